//! A list that is open over the page.

use egui::{Context, Pos2};

use super::Spot;
use super::menus::Sources;
use crate::app::editor::offers::{Offer, OfferList};
use crate::app::state::request::{Request, Requests};
use crate::brain::{Edit, NodeId};

#[derive(Clone)]
pub(super) enum Deed {
    Ask(Request),
    Edit(Edit),
    /// Opens the list of lines that could follow this one.
    AddAfter(NodeId),
}

pub(super) type Entry = Offer<Deed>;

pub(super) struct Asking {
    /// What it was opened from, which gets the keyboard back.
    pub spot: Spot,
    pub at: Pos2,
    pub list: OfferList<Deed>,
}

impl Asking {
    /// Returns the list that is open afterwards, if any is.
    pub fn show(mut self, ctx: &Context, from: Sources, requests: &mut Requests) -> Option<Self> {
        let typed = if let Spot::Blank(blank) = &self.spot {
            from.typed(blank, &self.list.picker.query)
        } else {
            None
        };
        let Some(taken) = self.list.show(ctx, typed) else { return Some(self) };
        let taken = taken?;
        match taken.deed.clone() {
            Deed::AddAfter(line) => return Some(from.ask_for_line(Some(line), self.spot, self.at)),
            Deed::Ask(request) => requests.push(request),
            Deed::Edit(edit) => {
                let newest = from.page.sandbox.with_new_node(&edit).map(|(_, node)| node);
                requests.edit(from.session.expert_name(), taken.with_amount(edit, newest));
            }
        }
        None
    }
}
