//! Asks what a node or a newly made expert is called. Without it, a name that is typed straight away would
//! run as shortcuts.

use egui::{Area, Context, Frame, Id, Key, Modifiers, Order, Ui, vec2};

use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill, Typed};
use crate::brain::{Edit, EditError, NodeId};
use crate::language::{localised, tr};

pub enum Subject {
    NewExpert(String),
    Node(NodeId),
}

pub struct Naming {
    subject: Subject,
    typed: String,
}

impl Naming {
    pub fn new(subject: Subject, session: &Session) -> Self {
        let typed = match subject {
            Subject::Node(id) => session.brain().node(id).and_then(|node| node.label.as_deref()),
            Subject::NewExpert(_) => None,
        };
        Self { subject, typed: localised(typed.unwrap_or_default()).into_owned() }
    }

    /// `None` if what is typed would change nothing.
    fn edit(&self, session: &Session) -> Option<Edit> {
        match &self.subject {
            Subject::NewExpert(_) if self.typed.trim().is_empty() => None,
            Subject::NewExpert(from) => {
                Some(Edit::RenameExpert { from: from.clone(), to: self.typed.clone() })
            }
            Subject::Node(id) => {
                let old = session.brain().node(*id)?.label.as_deref().unwrap_or_default();
                (localised(old) != self.typed).then(|| Edit::Label(*id, self.typed.clone()))
            }
        }
    }

    fn refusal(&self, session: &Session) -> Option<EditError> {
        session.brain().edited(session.expert_name(), &self.edit(session)?).err()
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, session: &Session, requests: &mut Requests) -> bool {
        let [enter, escape] = [Key::Enter, Key::Escape]
            .map(|key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let at = ctx.content_rect().center_top() + vec2(-380.0, 90.0);
        let area = Area::new(Id::new("naming"))
            .order(Order::Foreground)
            .fixed_pos(at)
            .show(ctx, |ui| Frame::popup(ui.style()).show(ui, |ui| self.contents(ui, session)).inner);
        let is_refused = self.refusal(session).is_some();
        let is_done =
            ((enter || area.inner) && !is_refused) || widgets::is_press_outside(ctx, area.response.rect);
        let typed = match self.edit(session).filter(|_| !escape) {
            Some(edit) if is_done => Typed::Finished(edit),
            Some(edit) if !is_refused => Typed::Draft(edit),
            _ => Typed::Unchanged,
        };
        requests.typed_edit(session.expert_name(), typed);
        !(is_done || escape)
    }

    /// Returns whether its button was clicked.
    fn contents(&mut self, ui: &mut Ui, session: &Session) -> bool {
        ui.set_width(300.0);
        let (prompt, help) = match &self.subject {
            Subject::NewExpert(name) => (
                tr!("Name your new expert…"),
                tr!("Or press Enter to keep \"{name}\".", name = localised(name)),
            ),
            Subject::Node(_) => (
                tr!("Name this node…"),
                tr!("Say what it means, like \"I'm hungry\". Your rules and your pet will use those words.")
                    .to_owned(),
            ),
        };
        widgets::keep_focus(&widgets::search_box(ui, &mut self.typed, prompt));
        match self.refusal(session) {
            Some(refusal) => {
                widgets::speak(ui.label(widgets::small(refusal.to_string()).color(colours(ui.ctx()).problem)))
            }
            None => _ = ui.label(widgets::small(help)),
        }
        ui.add(Pill::new(tr!("OK")).strong(true)).clicked()
    }
}
