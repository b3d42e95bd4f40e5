//! Offers a page as a picture to save.

use egui::{Context, Ui};

use crate::app::state::file_request::{Export, FileRequest};
use crate::app::state::request::Request;
use crate::app::ui::print::Page;
use crate::language::tr;

pub fn saving_picture(ctx: &Context, page: &Page, contents: impl FnMut(&mut Ui)) -> Request {
    match page.png(ctx, contents) {
        Ok(bytes) => FileRequest::from(Export::new(page.title.clone(), "png", bytes)).into(),
        Err(error) => Request::Notify(tr!("The picture could not be made: {error}", error)),
    }
}
