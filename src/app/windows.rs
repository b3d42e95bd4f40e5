//! The small windows that float over the canvas.

use egui::Context;

use super::canvas::Miniature;
use super::finder::Finder;
use super::player::Travel;
use super::request::Requests;
use super::session::{Session, WireRef};
use super::{pet_panel, value_view};
use crate::world::PetId;

#[derive(Default)]
pub struct Windows {
    pub wires: Vec<WireRef>,
    pub pets: Vec<PetId>,
    pub expert: Option<Miniature>,
    pub finder: Option<Finder>,
}

/// Adds the item, or takes it out if it is there already.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(index) => _ = list.remove(index),
        None => list.push(item),
    }
}

impl Windows {
    pub fn show(&mut self, ctx: &Context, session: &Session, travel: Travel, requests: &mut Requests) {
        self.wires.retain(|wire| value_view::show_pinned(ctx, session, wire));
        let mut places = 0..;
        self.pets.retain(|pet| pet_panel::pet_window(ctx, session, *pet, places.next().unwrap_or(0)));
        self.expert.take_if(|expert| !expert.show(ctx, session, travel, requests));
        self.finder.take_if(|finder| !finder.show(ctx, session, requests));
    }
}
