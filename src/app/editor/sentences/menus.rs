//! What each list offers.

use egui::Pos2;

use super::Spot;
use super::asking::{Asking, Deed, Entry};
use crate::app::editor::offers::{OfferList, Rank};
use crate::app::state::palette_item::{PaletteItem, PaletteSource};
use crate::app::state::request::Request;
use crate::app::state::session::Session;
use crate::app::ui::icons;
use crate::app::ui::picker::Picker;
use crate::brain::{Brain, Edit, NodeId, Position, Socket};
use crate::language::tr;
use crate::nodes::{Group, RULES};
use crate::sentences::{Filling, Page, is_phrase};
use crate::workspace::compound_edits::{dial_name, row_edits};
use crate::workspace::{Place, Trigger, Watch, WireRef, quick_fix_for};

#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub page: &'a Page,
    pub session: &'a Session,
    pub palette_items: &'a [PaletteItem],
}

fn plain(title: &str, detail: &str, deed: Deed) -> Entry {
    Entry { group: Some(Group::Rankings), ..Entry::new(title, detail, icons::DOT_OUTLINE, deed) }
}

fn entry(title: &str, detail: &str, request: Request) -> Entry {
    plain(title, detail, Deed::Ask(request))
}

impl Sources<'_> {
    fn editing(self, title: &str, detail: &str, edit: Edit) -> Entry {
        plain(title, detail, Deed::Edit(edit))
    }

    fn offering(self, title: &str, palette_item: &PaletteItem, edit: Edit) -> Entry {
        Entry::of_item(title, palette_item, Deed::Edit(edit))
    }

    fn filling(self, filling: Filling) -> Entry {
        self.editing(&filling.words, &filling.help, filling.edit)
    }

    pub fn ask(self, spot: Spot, at: Pos2) -> Asking {
        let (prompt, help, entries) = match &spot {
            Spot::Blank(blank) => {
                (self.page.typing_prompt(blank), self.page.help_for(blank), self.for_blank(blank))
            }
            Spot::Line(node) => {
                (tr!("Do what with this line?"), self.help_for_line(*node), self.for_line(*node))
            }
            Spot::Row(node, row) => (tr!("Do what with this row?"), "", self.for_row(*node, *row)),
            Spot::Top | Spot::AddLine | Spot::AddRow(_) => {
                return self.ask_for_line(self.page.lines.last().map(|it| it.node), spot, at);
            }
        };
        let mut picker = Picker::new(prompt, at);
        picker.help = help;
        Asking { spot, at, list: OfferList::new(picker, entries) }
    }

    pub fn ask_for_line(self, before: Option<NodeId>, spot: Spot, at: Pos2) -> Asking {
        let adding = |palette_item: &PaletteItem| {
            self.offering(
                &palette_item.title,
                palette_item,
                self.page.add_line_after(before, palette_item.edit(Position::default())),
            )
        };
        let mut picker = Picker::new(tr!("Add a line…"), at);
        picker.help = tr!("The new line carries on from the one before it, where it can.");
        let entries = PaletteItem::without_doubles(self.palette_items).map(adding).collect();
        Asking { spot, at, list: OfferList::new(picker, entries) }
    }

    pub fn typed(self, blank: &Socket, text: &str) -> Option<Entry> {
        let brains: Vec<&Brain> = self.session.brains().collect();
        self.page.typed_filling(blank, text, &brains).map(|filling| self.filling(filling))
    }

    fn for_blank(self, blank: &Socket) -> Vec<Entry> {
        let fillings = self.page.fillings(blank, &self.session.species_names());
        let wanted = self.page.sandbox.wants(blank);
        let phrases = self.palette_items.iter().filter_map(|item| {
            let phrase = item.phrase.as_ref().filter(|phrase| wanted.has(phrase.gives))?;
            let edit = self.page.add_line_for(blank, item.edit(Position::default()))?;
            Some(Entry::of_phrase(phrase, item, Deed::Edit(edit)))
        });
        let mut entries: Vec<Entry> =
            phrases.chain(fillings.into_iter().map(|filling| self.filling(filling))).collect();
        if let (Some(value), Socket::Port(node, port)) = (self.page.number_in(blank), blank) {
            let name = dial_name(&self.page.expert, *node, port);
            let make = Edit::MakeDial { socket: blank.clone(), name, value, at: Position::default() };
            let edit = self.page.unplaced(make);
            entries.push(self.editing(
                tr!("a new dial"),
                tr!("A slider beside the world, starting at this number."),
                edit,
            ));
        }
        let needs_a_line = |palette_item: &&PaletteItem| {
            palette_item.phrase.is_none()
                && !matches!(&palette_item.source, PaletteSource::Node(node) if is_phrase(node))
        };
        entries.extend(self.palette_items.iter().filter(needs_a_line).filter_map(|palette_item| {
            let edit = self.page.add_line_for(blank, palette_item.edit(Position::default()))?;
            Some(Entry {
                rank: Rank::Node,
                ..self.offering(&tr!("a new line: {title}", title = palette_item.title), palette_item, edit)
            })
        }));
        entries
    }

    fn help_for_line(self, id: NodeId) -> &'static str {
        self.page.expert.nodes[&id].kind().map_or("", |kind| kind.help.text())
    }

    fn for_line(self, id: NodeId) -> Vec<Entry> {
        let (page, program) = (self.page, self.session.program());
        let node = &page.expert.nodes[&id];
        let problems = self.session.problems.iter().filter(|problem| problem.node == Some(id));
        let mends = problems.filter_map(|it| {
            quick_fix_for(self.session.brain(), it)
                .map(|mend| entry(&mend.label, &it.to_string(), mend.edit.into()))
        });
        let mut entries: Vec<Entry> = Vec::new();
        if let Some(inner) = program.scope(page.sandbox.scope()).inner.get(&id) {
            entries.push(entry(
                tr!("Look inside"),
                tr!("Read this expert's own lines."),
                Request::Show(Place::of(program, *inner), None),
            ));
        }
        let pin = Request::TogglePin(WireRef { place: self.session.place.clone(), node: id });
        entries.push(plain(
            tr!("Add a line after this"),
            tr!("It carries on from this one, where it can."),
            Deed::AddAfter(id),
        ));
        entries.extend(mends);
        entries.push(entry(
            tr!("Name it"),
            tr!("Other lines, and your pet, will use the name."),
            Request::NameNode(id),
        ));
        entries.push(entry(tr!("Show its whole value"), tr!("In a window that stays open."), pin));
        let switch = Edit::SwitchOff { node: id, row: None, is_off: !node.is_off };
        let edits = [
            (
                tr!("Make it the answer"),
                tr!("This expert will give what this line gives."),
                Edit::wire(id, Socket::Answer),
            ),
            (
                if node.is_off { tr!("Switch on") } else { tr!("Switch off") },
                tr!("Try the brain with and without it."),
                switch,
            ),
            (
                tr!("Delete"),
                tr!("What came before is joined to what came after, where it fits."),
                page.sandbox.delete_healing(&page.nodes_of(id)),
            ),
            (
                tr!("Make an expert"),
                tr!("Of this line, and the lines that only it uses."),
                Edit::Group(page.nodes_behind(id)),
            ),
            (tr!("Unpack"), tr!("Put the expert's lines here in its place."), Edit::Ungroup(id)),
            (
                tr!("Make my own copy"),
                tr!("So that a change inside reaches no other use."),
                Edit::OwnCopy(id),
            ),
        ];
        let possible = edits.into_iter().filter(|(.., edit)| page.sandbox.after(edit).is_ok());
        entries.extend(possible.map(|(title, detail, edit)| self.editing(title, detail, edit)));
        entries
    }

    fn for_row(self, id: NodeId, row: u32) -> Vec<Entry> {
        let node = &self.page.expert.nodes[&id];
        let edits = row_edits(id, node, row)
            .into_iter()
            .filter_map(|(title, edit)| Some(self.editing(title, "", edit?)));
        let mut entries: Vec<Entry> = edits.collect();
        if node.kind() == Some(&RULES) {
            let watch = Watch {
                wire: WireRef { place: self.session.place.clone(), node: id },
                trigger: Trigger::RuleFires(row),
            };
            let title = if self.session.watches.contains(&watch) {
                tr!("Stop pausing when it wins")
            } else {
                tr!("Pause when it wins")
            };
            entries.push(entry(title, "", Request::ToggleWatch(watch.clone())));
            entries.push(entry(tr!("Go back to when it last won"), "", Request::SearchBack(watch)));
        }
        entries
    }
}
