//! My pets, versions, sharing and files.

pub mod filing;
