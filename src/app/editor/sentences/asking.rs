//! A list that is open over the page.

use egui::{Context, Pos2};

use super::Spot;
use super::menus::Sources;
use crate::app::state::request::{Request, Requests};
use crate::app::state::search::{Findable, search};
use crate::app::ui::picker::{Choice, Outcome, Picker};
use crate::app::ui::theme::colours;
use crate::brain::NodeId;
use crate::nodes::Group;
use crate::text::fold;

#[derive(Clone)]
pub(super) enum Deed {
    Ask(Vec<Request>),
    /// Opens the list of lines that could follow this one.
    AddAfter(NodeId),
}

#[derive(Clone)]
pub(super) struct Entry {
    pub title: String,
    pub detail: String,
    /// Other words that find it.
    pub also_called: String,
    pub icon: &'static str,
    pub group: Option<Group>,
    pub deed: Deed,
}

pub(super) struct Asking {
    /// What it was opened from, which gets the keyboard back.
    pub spot: Spot,
    pub at: Pos2,
    pub picker: Picker,
    pub entries: Vec<Entry>,
}

impl Asking {
    /// Returns the list that is open afterwards, if any is.
    pub fn show(mut self, ctx: &Context, from: Sources, requests: &mut Requests) -> Option<Self> {
        let found = search(
            &self.entries,
            |it| Findable { title: &it.title, also_called: &it.also_called, help: &it.detail },
            &self.picker.query,
        );
        let typed =
            if let Spot::Blank(blank) = &self.spot { from.typed(blank, &self.picker.query) } else { None };
        let typed = typed.filter(|typed| found.iter().all(|entry| fold(&entry.title) != fold(&typed.title)));
        let listed: Vec<&Entry> = typed.iter().chain(found).collect();
        let choice = |entry: &&Entry| Choice {
            title: entry.title.clone(),
            detail: entry.detail.clone(),
            tint: colours(ctx).group(entry.group),
            icon: entry.icon,
        };
        match self.picker.show(ctx, &listed.iter().map(choice).collect::<Vec<Choice>>()) {
            Outcome::Open => Some(self),
            Outcome::Dismissed => None,
            Outcome::Picked(index) => match listed[index].deed.clone() {
                Deed::AddAfter(line) => Some(from.ask_for_line(Some(line), self.spot, self.at)),
                Deed::Ask(asked) => {
                    asked.into_iter().for_each(|request| requests.push(request));
                    None
                }
            },
        }
    }
}
