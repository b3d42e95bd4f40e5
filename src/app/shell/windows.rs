//! The small windows that float over the canvas.

use egui::Context;

use crate::app::editor::canvas::{Miniature, SideBySide};
use crate::app::editor::finder::Finder;
use crate::app::editor::naming::Naming;
use crate::app::state::player::Travel;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::timeline::pinned_wire::PinnedWire;
use crate::app::world_view::pet_window;
use crate::workspace::{Trigger, Watch, WireRef};
use crate::world::PetId;

#[derive(Default)]
pub struct Windows {
    pub wires: Vec<PinnedWire>,
    pub pets: Vec<PetId>,
    pub expert: Option<Miniature>,
    pub side_by_side: Option<SideBySide>,
    pub finder: Option<Finder>,
    pub naming: Option<Naming>,
}

impl Windows {
    pub fn is_asking(&self) -> bool {
        self.finder.is_some() || self.side_by_side.is_some() || self.naming.is_some()
    }

    pub fn toggle_pin(&mut self, wire: WireRef) {
        if self.wires.extract_if(.., |pinned| pinned.wire == wire).count() == 0 {
            self.wires.push(PinnedWire::new(wire));
        }
    }

    pub fn show(&mut self, ctx: &Context, session: &Session, travel: Travel, requests: &mut Requests) {
        // With its window gone, a watch could not be switched off again.
        let is_orphan = |watch: &&Watch| {
            !matches!(watch.trigger, Trigger::RuleFires(_))
                && self.wires.iter().all(|it| it.wire != watch.wire)
        };
        for watch in session.watches.iter().filter(is_orphan) {
            requests.push(Request::ToggleWatch(watch.clone()));
        }
        let mut places = 0..;
        self.pets.retain(|pet| pet_window::show(ctx, session, *pet, places.next().unwrap_or(0), requests));
        self.expert.take_if(|expert| !expert.show(ctx, session, travel, requests));
        self.side_by_side.take_if(|pair| !pair.show(ctx));
        self.finder.take_if(|finder| !finder.show(ctx, session, requests));
        self.naming.take_if(|naming| !naming.show(ctx, session, requests));
    }
}
