//! The search that opens on the canvas. If a wire opened it, it lists only what fits that wire.

use egui::{Context, Pos2};

use super::sheet::Sheet;
use crate::app::state::offer::{self, Offer};
use crate::app::ui::picker::{Choice, Outcome, Picker};
use crate::app::ui::theme::colours;
use crate::brain::{Edit, Position};
use crate::workspace::recipes::Anchor;

pub struct NodeSearch {
    picker: Picker,
    /// Each offer, with the edit that adds it and wires it in.
    choices: Vec<(Offer, Edit)>,
}

impl NodeSearch {
    pub fn new(
        sheet: &Sheet,
        offers: &[Offer],
        anchor: Option<&Anchor>,
        at: Position,
        on_screen: Pos2,
    ) -> Self {
        let bench = sheet.bench();
        let edit_for = |offer: &Offer| match anchor {
            Some(anchor) => bench.add_joined(offer.edit(at), anchor),
            None => Some(offer.edit(at)),
        };
        let choices: Vec<(Offer, Edit)> = Offer::without_doubles(offers)
            .filter_map(|offer| Some((offer.clone(), edit_for(offer)?)))
            .collect();
        Self {
            picker: Picker::new(if anchor.is_some() { "What fits here…" } else { "Add a node…" }, on_screen),
            choices,
        }
    }

    /// `None` while it stays open, and then the edit that was picked, if any.
    pub fn show(&mut self, ctx: &Context) -> Option<Option<Edit>> {
        let found = offer::search(&self.choices, |(offer, _)| offer, &self.picker.query);
        let choice = |(offer, _): &&(Offer, Edit)| Choice {
            title: offer.title.clone(),
            detail: offer.help.replace('`', "\""),
            tint: colours(ctx).group(offer.group()),
        };
        match self.picker.show(ctx, &found.iter().map(choice).collect::<Vec<Choice>>()) {
            Outcome::Open => None,
            Outcome::Dismissed => Some(None),
            Outcome::Picked(index) => Some(Some(found[index].1.clone())),
        }
    }
}
