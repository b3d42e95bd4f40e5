//! The pieces that panels of several layers are made of, and that know about pets.

pub mod goal_form;
pub mod reasons;
pub mod value_view;
