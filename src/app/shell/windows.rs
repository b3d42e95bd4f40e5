//! The small windows that float over the canvas.

use egui::Context;

use crate::app::editor::canvas::Miniature;
use crate::app::editor::finder::Finder;
use crate::app::editor::naming::Naming;
use crate::app::state::player::Travel;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::timeline::pinned_wire::PinnedWire;
use crate::app::world_view::pet_panel;
use crate::workspace::{Trigger, Watch, WireRef};
use crate::world::PetId;

#[derive(Default)]
pub struct Windows {
    pub wires: Vec<PinnedWire>,
    pub pets: Vec<PetId>,
    pub expert: Option<Miniature>,
    pub finder: Option<Finder>,
    pub naming: Option<Naming>,
}

/// Adds the item, or takes it out if it is there already.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(index) => _ = list.remove(index),
        None => list.push(item),
    }
}

impl Windows {
    pub fn is_asking(&self) -> bool {
        self.finder.is_some() || self.naming.is_some()
    }

    pub fn toggle_pin(&mut self, wire: WireRef) {
        if self.wires.extract_if(.., |pinned| pinned.wire == wire).count() == 0 {
            self.wires.push(PinnedWire::new(wire));
        }
    }

    pub fn show(&mut self, ctx: &Context, session: &Session, travel: Travel, requests: &mut Requests) {
        self.wires.retain_mut(|pinned| pinned.show(ctx, session, requests));
        // With its window gone, a watch could not be switched off again.
        let is_orphan = |watch: &&Watch| {
            !matches!(watch.trigger, Trigger::RuleFires(_))
                && self.wires.iter().all(|it| it.wire != watch.wire)
        };
        session
            .watches
            .iter()
            .filter(is_orphan)
            .for_each(|watch| requests.push(Request::ToggleWatch(watch.clone())));
        let mut places = 0..;
        self.pets
            .retain(|pet| pet_panel::pet_window(ctx, session, *pet, places.next().unwrap_or(0), requests));
        self.expert.take_if(|expert| !expert.show(ctx, session, travel, requests));
        self.finder.take_if(|finder| !finder.show(ctx, session, requests));
        self.naming.take_if(|naming| !naming.show(ctx, requests));
    }
}
