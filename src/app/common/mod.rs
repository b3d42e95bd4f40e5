//! The pieces that panels of several layers are made of, and that know about pets.

pub mod command_button;
pub mod event_icons;
pub mod goal_form;
pub mod item_words;
pub mod measure_menu;
pub mod pet_colours;
pub mod pet_names;
pub mod pet_sprite;
pub mod printing;
pub mod scenery_colours;
pub mod sprites;
pub mod world_menu;

pub mod reasons;
pub mod value_view;
