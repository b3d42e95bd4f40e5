//! The search that opens on the canvas. If a wire opened it, it lists only what fits that wire.

use egui::{Context, Pos2};

use super::graph_view::GraphView;
use crate::app::editor::pictures::icon_of;
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::search::search;
use crate::app::ui::picker::{Choice, Picker, PickerState};
use crate::app::ui::theme::colours;
use crate::brain::{Edit, Position};
use crate::language::tr;
use crate::workspace::compound_edits::Anchor;

pub struct NodeSearch {
    picker: Picker,
    /// Each item, with the edit that adds it and wires it in.
    choices: Vec<(PaletteItem, Edit)>,
}

impl NodeSearch {
    pub fn new(
        graph_view: &GraphView,
        palette_items: &[PaletteItem],
        anchor: Option<&Anchor>,
        at: Position,
        on_screen: Pos2,
    ) -> Self {
        let sandbox = graph_view.sandbox();
        let edit_for = |palette_item: &PaletteItem| match anchor {
            Some(anchor) => sandbox.add_joined(palette_item.edit(at), anchor),
            None => Some(palette_item.edit(at)),
        };
        let choices: Vec<(PaletteItem, Edit)> = PaletteItem::without_doubles(palette_items)
            .filter_map(|palette_item| Some((palette_item.clone(), edit_for(palette_item)?)))
            .collect();
        Self {
            picker: Picker::new(
                if anchor.is_some() { tr!("What fits here…") } else { tr!("Add a node…") },
                on_screen,
            ),
            choices,
        }
    }

    /// `None` while it stays open, and then the edit that was picked, if any.
    pub fn show(&mut self, ctx: &Context) -> Option<Option<Edit>> {
        let found = search(&self.choices, |(palette_item, _)| palette_item.findable(), &self.picker.query);
        let choice = |(palette_item, _): &&(PaletteItem, Edit)| Choice {
            title: palette_item.title.clone(),
            detail: palette_item.help.clone(),
            tint: colours(ctx).group(palette_item.group()),
            icon: icon_of(palette_item.picture),
            opens: false,
        };
        match self.picker.show(ctx, &found.iter().map(choice).collect::<Vec<Choice>>()) {
            PickerState::Open => None,
            PickerState::Dismissed => Some(None),
            PickerState::Picked(index) => Some(Some(found[index].1.clone())),
        }
    }
}
