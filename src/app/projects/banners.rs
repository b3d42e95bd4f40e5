//! The strips that say whose work this is, and that it is not being kept.

use egui::{Color32, Frame, Label, Margin, RichText, Ui};

use crate::app::state::file_request::{FileRequest, OpenRequest};
use crate::app::state::mode::{CopyMode, CopySource};
use crate::app::state::request::{PupilRequest, Request, Requests};
use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::files::FileError;
use crate::keeping::EntryId;
use crate::language::{localised, tr};
use crate::lessons::Pupil;

fn banner(
    ui: &mut Ui,
    id: &'static str,
    fill: Color32,
    words: &str,
    buttons: Vec<(Pill, Request)>,
    requests: &mut Requests,
) {
    let frame = Frame::NONE.fill(fill).inner_margin(Margin::symmetric(14, 6));
    egui::Panel::top(id).frame(frame).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.set_min_height(28.0);
            ui.spacing_mut().interact_size.y = 28.0;
            widgets::speak(ui.add(Label::new(RichText::new(words))));
            for (pill, request) in buttons {
                if ui.add(pill).clicked() {
                    requests.push(request);
                }
            }
        });
    });
}

/// It stays up for as long as the trouble lasts.
pub fn not_kept(ui: &mut Ui, trouble: &FileError, requests: &mut Requests) {
    let colours = colours(ui.ctx());
    let save =
        Pill::new(tr!("Save all to a file")).icon(icons::FLOPPY_DISK).strong(true).colour(colours.problem);
    let fill = colours.panel.lerp_to_gamma(colours.problem, 0.16);
    banner(
        ui,
        "not kept",
        fill,
        &not_kept_words(trouble),
        vec![(save, FileRequest::BackUp.into())],
        requests,
    );
}

pub fn not_kept_words(trouble: &FileError) -> String {
    tr!(
        "the reason is a whole sentence" =>
        "Your work is not being kept. {reason} Save it to a file before you go.",
        reason = trouble.cause.briefly(),
    )
}

/// The first thing that is shown where pupils have been named.
pub fn greeting(ui: &mut Ui, pupil: &Pupil, requests: &mut Requests) {
    let colours = colours(ui.ctx());
    let words = match pupil.name.as_str() {
        "" => tr!("Hello! This work has no name on it yet.").to_owned(),
        name => tr!("Hello, {name}! This is your work.", name),
    };
    let buttons = vec![
        (
            Pill::new(tr!("That's me")).icon(icons::CHECK).strong(true).colour(colours.selection),
            PupilRequest::DismissGreeting.into(),
        ),
        (Pill::new(tr!("Not you?")).icon(icons::USERS).strong(true), PupilRequest::AskWho.into()),
    ];
    banner(ui, "greeting", colours.panel.lerp_to_gamma(colours.selection, 0.14), &words, buttons, requests);
}

pub fn copy(ui: &mut Ui, mode: &CopyMode, requests: &mut Requests) {
    let words = match &mode.source {
        _ if mode.session.entry.is_stored() => tr!("Your changed copy is kept in My pets.").to_owned(),
        CopySource::Lab => {
            tr!("This is a copy from the lab. Change it, and it is kept in My pets.").to_owned()
        }
        CopySource::Classmate(name) => tr!("This is a copy of {name}'s work. Theirs stays as it is.", name),
    };
    let label =
        if mode.source == CopySource::Lab { tr!("Back to the lab") } else { tr!("Back to the class") };
    let back = (Pill::new(label).icon(icons::ARROW_LEFT).strong(true), Request::GoTo(mode.source.page()));
    banner(ui, "copy", colours(ui.ctx()).lit_wash, &words, vec![back], requests);
}

/// Over an example that has not been changed, with the way back to the pet that was open before.
pub fn example(ui: &mut Ui, (id, name): &(EntryId, String), requests: &mut Requests) {
    let label = tr!("Back to {pet}", pet = localised(name));
    let back =
        (Pill::new(&label).icon(icons::ARROW_LEFT).strong(true), OpenRequest::Entry(id.clone()).into());
    banner(
        ui,
        "copy",
        colours(ui.ctx()).lit_wash,
        tr!("This is an example. Change it to make it yours."),
        vec![back],
        requests,
    );
}
