//! Who is at the computer: their name, and changing to someone else.

use egui::{Align, Label, Layout, RichText, ScrollArea, Ui, vec2};

use super::dialog::{Question, Showing, button, closable_heading};
use crate::app::state::command::FileCommand;
use crate::app::state::request::{Newcomer, PetsRequest, PupilRequest, Request, Requests};
use crate::app::ui::{fonts, icons, widgets};
use crate::keeping::{EntryId, Keeper, Luggage, Owner};
use crate::language::{localised, tr, tr_n};
use crate::lessons::{Pupil, PupilId};
use crate::text::{fold, squeeze};

const LONGEST_NAME: usize = 40;

/// A page's title, with whose page it is and their buttons.
pub fn title_row(ui: &mut Ui, title: &str, pupil: &Pupil, requests: &mut Requests) {
    ui.horizontal(|ui| {
        ui.set_height(36.0);
        ui.spacing_mut().item_spacing.x = 6.0;
        widgets::as_heading(ui.label(RichText::new(title).font(fonts::bold(22.0))));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let hand_in = ui.add(button(tr!("button" => "Hand in")).icon(icons::TRAY_ARROW_UP).strong(true));
            if hand_in
                .on_hover_text(tr!("Saves one file with your name and all your work, for your teacher."))
                .clicked()
            {
                requests.push(FileCommand::HandIn);
            }
            if ui.add(button(tr!("Someone else")).icon(icons::USERS)).clicked() {
                requests.push(PupilRequest::AskWho);
            }
            if !pupil.name.is_empty() {
                ui.add_space(6.0);
                ui.add(
                    Label::new(RichText::new(tr!("You are {name}.", name = pupil.name)).size(15.0))
                        .truncate(),
                );
            } else if ui.add(button(tr!("Add your name")).icon(icons::PENCIL_SIMPLE)).clicked() {
                requests.push(PupilRequest::AskName);
            }
        });
    });
}

/// Asks a newcomer whether some of the work of the pupil who is `here` is really theirs.
pub fn luggage_question(here: &Pupil, pets: &[String], newcomer: Newcomer, offer: Luggage) -> Question {
    const MOST_NAMED: usize = 6;
    let (title, leave) = match (offer, here.name.as_str()) {
        (Luggage::TakeAll, _) => {
            (tr!("Is the work on this computer yours too?"), tr!("No, leave it here").to_owned())
        }
        (_, "") => (tr!("Did you make this?"), tr!("No, leave it here").to_owned()),
        (_, name) => (tr!("Did you make this?"), tr!("No, it is {name}'s", name)),
    };
    let mut lines: Vec<String> =
        pets.iter().take(MOST_NAMED).map(|name| localised(name).into_owned()).collect();
    match pets.len() {
        0 => lines.push(tr!("Work on lessons, or on the shelf").to_owned()),
        1..=MOST_NAMED => {}
        all => {
            let count = all - MOST_NAMED;
            lines.push(tr_n!("ends a list of pets" => "and {count} more", "and {count} more", count));
        }
    }
    let lines: Vec<String> = lines.iter().map(|line| format!("•  {line}")).collect();
    Question::new(title, lines.join("\n"))
        .answer(leave, PupilRequest::Switch(newcomer.clone(), Some(Luggage::Leave)))
        .answer(tr!("Yes, take it with me"), PupilRequest::Switch(newcomer, Some(offer)))
        .or_just(tr!("Cancel"))
}

/// For someone who typed a name that is known here, in place of clicking it.
pub fn namesake_question(keeper: &Keeper, typed: &str) -> Option<Question> {
    let pupils = keeper.other_pupils().into_iter().chain([keeper.pupil().clone()]);
    let namesakes: Vec<Pupil> = pupils.filter(|it| fold(&it.name) == fold(typed)).collect();
    let name = &namesakes.first()?.name;
    let mut question = Question::new(
        tr!("Have you been here before?"),
        tr!("Someone called {name} has used this computer.", name),
    );
    for pupil in &namesakes {
        let label = match keeper.pet_names(Owner::Pupil(pupil.id)).first() {
            Some((_, pet)) => tr!("Yes, I made {pet}", pet = localised(pet)),
            None => tr!("Yes, that is me").to_owned(),
        };
        question = question.answer(label, PupilRequest::Switch(Newcomer::Known(pupil.id), None));
    }
    let newcomer = Newcomer::Named(typed.to_owned());
    Some(question.answer(tr!("No, I am new"), PupilRequest::Switch(newcomer, None)).or_just(tr!("Cancel")))
}

/// Returns the tidied name, once Enter or the button is pressed.
fn name_row(ui: &mut Ui, typed: &mut String, prompt: &str, label: &str, takes_focus: bool) -> Option<String> {
    let row = ui.horizontal(|ui| {
        let (field, is_entered) = widgets::entry_box(ui, typed, prompt, 310.0);
        if takes_focus {
            widgets::focus_if_idle(&field);
        }
        ui.add_enabled(!typed.trim().is_empty(), button(label).strong(true)).clicked() || is_entered
    });
    *typed = typed.chars().take(LONGEST_NAME).collect();
    Some(squeeze(typed)).filter(|name| row.inner && !name.is_empty())
}

struct NamelessPet {
    id: EntryId,
    name: String,
    is_theirs: bool,
}

pub struct NameDialog {
    typed: String,
    is_first_name: bool,
    /// Others may have used the computer before anyone gave a name.
    pets: Vec<NamelessPet>,
    /// What the name was needed for.
    then: Option<Request>,
}

impl NameDialog {
    pub fn new(keeper: &Keeper, then: Option<Request>) -> Self {
        let (name, pets) = (keeper.pupil().name.clone(), keeper.pet_names(keeper.owner()));
        let asks_which = name.is_empty() && pets.len() > 1;
        let pets = pets.into_iter().filter(|_| asks_which).map(|(id, name)| NamelessPet {
            id,
            name,
            is_theirs: true,
        });
        Self { is_first_name: name.is_empty(), typed: name, pets: pets.collect(), then }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, requests: &mut Requests) -> Showing {
        let (title, words) = match self.is_first_name {
            true if !self.pets.is_empty() => (
                tr!("What is your name?"),
                tr!("Did you make all these pets? Untick any that someone else made."),
            ),
            true => (tr!("What is your name?"), tr!("It goes on all the work that is in My pets now.")),
            false => (
                tr!("How is your name spelt?"),
                tr!(
                    "All this work stays with this name. If you are someone else, close this and press Someone else."
                ),
            ),
        };
        let is_closed = closable_heading(ui, title);
        ui.label(words);
        if !self.pets.is_empty() {
            ScrollArea::vertical().max_height(160.0).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                for pet in &mut self.pets {
                    ui.checkbox(&mut pet.is_theirs, localised(&pet.name));
                }
            });
        }
        let Some(name) = name_row(ui, &mut self.typed, tr!("Your name"), tr!("button" => "Done"), true)
        else {
            return Showing::unless(is_closed);
        };
        for pet in self.pets.iter().filter(|pet| !pet.is_theirs) {
            requests.push(PetsRequest::Disclaim(pet.id.clone()));
        }
        requests.push(PupilRequest::Rename(name));
        if let Some(then) = self.then.take() {
            requests.push(then);
        }
        Showing::Closed
    }
}

pub struct WhoDialog {
    current: String,
    /// Each with a label that tells them from others of their name.
    others: Vec<(PupilId, String)>,
    typed: String,
}

impl WhoDialog {
    pub fn new(keeper: &Keeper) -> Self {
        let (current, others) = (keeper.pupil(), keeper.other_pupils());
        let label = |pupil: &Pupil| {
            let name = pupil.name_or_stand_in();
            let namesakes =
                others.iter().chain([current]).filter(|it| fold(it.name_or_stand_in()) == fold(name));
            if namesakes.count() == 1 {
                return name.to_owned();
            }
            match keeper.pet_names(Owner::Pupil(pupil.id)).first() {
                Some((_, pet)) => tr!("{name}, who made {pet}", name, pet = localised(pet)),
                None => format!("{name} ({})", pupil.id.tag()),
            }
        };
        let others = others.iter().map(|pupil| (pupil.id, label(pupil))).collect();
        Self { current: current.name.clone(), others, typed: String::new() }
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.others.iter().map(|(_, label)| label.as_str())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, requests: &mut Requests) -> Showing {
        let is_closed = closable_heading(ui, tr!("Who are you?"));
        let mut request: Option<PupilRequest> = None;
        if !self.others.is_empty() {
            widgets::heading(ui, tr!("Been here before? Click your name."));
            ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
                    for (id, label) in &self.others {
                        if ui.add(button(label).icon(icons::USER)).clicked() {
                            request = Some(PupilRequest::Switch(Newcomer::Known(*id), None));
                        }
                    }
                });
            });
        }
        widgets::heading(ui, tr!("New here? Type your name, and start with your own pets."));
        if let Some(name) = name_row(
            ui,
            &mut self.typed,
            tr!("New pupil's name"),
            tr!("button" => "Start"),
            self.others.is_empty(),
        ) {
            request = Some(PupilRequest::Introduce(name));
        }
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            let (words, label) = match self.current.as_str() {
                "" => (tr!("The work that is open has no name on it.").to_owned(), tr!("Put my name on it")),
                name => (tr!("All of {name}'s work stays safe.", name), tr!("Fix how my name is spelt")),
            };
            ui.label(widgets::small(words));
            if ui.link(RichText::new(label).size(12.5)).clicked() {
                request = Some(PupilRequest::AskName);
            }
        });
        let Some(request) = request else { return Showing::unless(is_closed) };
        requests.push(request);
        Showing::Closed
    }
}
