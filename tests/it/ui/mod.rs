//! The window, driven by pointer and keys alone, with no display.

mod building;
mod classroom;
mod driver;
mod experts;
mod filing;
mod first_brain;
mod gestures;
mod graphs;
mod keeping;
mod keeping_model;
mod lab;
mod layout;
mod legibility;
mod life;
mod manual_pictures;
mod monkey;
mod my_pets;
mod raster;
mod screens;
mod sentences;
mod signals;
mod species;
mod time_machine;
mod voice;
mod watching;
mod world_view;
