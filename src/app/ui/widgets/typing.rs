//! What a field reports while it is typed in, so that half a word can be kept before it counts.

use egui::{Context, DragValue, Id, Key, Response, Ui, WidgetInfo};

use crate::language::tr;
use crate::text::{exact_number, typed_number};

#[derive(Clone, Debug, PartialEq)]
pub enum Typed<T> {
    /// The field is not in use.
    Nothing,
    /// It is in use, or has just been left, and is as it was.
    Unchanged,
    Draft(T),
    Finished(T),
}

impl<T> Typed<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Typed<U> {
        self.filter_map(|value| Some(change(value)))
    }

    pub fn filter_map<U>(self, change: impl FnOnce(T) -> Option<U>) -> Typed<U> {
        match self {
            Self::Nothing => Typed::Nothing,
            Self::Unchanged => Typed::Unchanged,
            Self::Draft(value) => change(value).map_or(Typed::Unchanged, Typed::Draft),
            Self::Finished(value) => change(value).map_or(Typed::Unchanged, Typed::Finished),
        }
    }

    /// Of two fields, the one with more to report.
    pub fn or(self, other: Self) -> Self {
        match (&self, &other) {
            (Self::Finished(_), _) | (_, Self::Nothing) | (Self::Draft(_), Self::Unchanged) => self,
            _ => other,
        }
    }

    pub fn finished(self) -> Option<T> {
        if let Self::Finished(value) = self { Some(value) } else { None }
    }

    pub fn latest(self) -> Option<T> {
        if let Self::Draft(value) | Self::Finished(value) = self { Some(value) } else { None }
    }
}

/// What has been typed in a field so far, in egui's memory under the field's id.
#[derive(Clone, Default)]
pub(super) struct Draft<T>(pub T);

/// Takes the keyboard from any field, and forgets what was typed there.
pub fn abandon_typing(ctx: &Context) {
    ctx.memory_mut(egui::Memory::stop_text_input);
    ctx.data_mut(|data| {
        data.remove_by_type::<Draft<String>>();
        data.remove_by_type::<Draft<f64>>();
    });
}

/// Adds a field for a number, which says so when what was typed is not one.
pub(super) fn add_number(ui: &mut Ui, field: DragValue) -> Response {
    const SECONDS_SHOWN: f64 = 5.0;
    let (ctx, id) = (ui.ctx().clone(), ui.next_auto_id().with("not a number since"));
    let now = ctx.input(|input| input.time);
    let parser = move |text: &str| {
        let number = typed_number(text);
        let is_begun = matches!(text.trim(), "" | "-" | "−" | "." | "," | "-.");
        ctx.data_mut(|data| data.insert_temp(id, (number.is_none() && !is_begun).then_some(now)));
        number
    };
    let response = ui.add(field.custom_parser(parser).custom_formatter(|it, _| exact_number(it)));
    let since: Option<f64> = ui.data(|data| data.get_temp(id)).flatten();
    if since.is_some_and(|since| now - since < SECONDS_SHOWN || response.has_focus()) {
        ui.ctx().request_repaint_after_secs(1.0);
        let mut tooltip = egui::Tooltip::for_widget(&response);
        tooltip.popup = tooltip.popup.open(true);
        tooltip.show(|ui| super::speak(ui.label(tr!("This needs a number, like 4 or 2.5."))));
    }
    response
}

/// A number that is dragged or typed. A drag is finished on every frame.
pub fn number_field(
    ui: &mut Ui,
    label: &str,
    value: f64,
    style: impl FnOnce(DragValue) -> DragValue,
) -> (Response, Typed<f64>) {
    let id: Id = ui.next_auto_id();
    let draft = ui.data_mut(|data| data.remove_temp::<Draft<f64>>(id));
    let mut number = draft.as_ref().map_or(value, |draft| draft.0);
    let response = add_number(ui, style(DragValue::new(&mut number)));
    response
        .widget_info(|| WidgetInfo { label: Some(label.to_owned()), ..WidgetInfo::drag_value(true, value) });
    let is_typing = ui.memory(|memory| memory.has_focus(id));
    if is_typing {
        ui.data_mut(|data| data.insert_temp(id, Draft(number)));
    }
    let is_cancelled = draft.is_some() && ui.input(|input| input.key_pressed(Key::Escape));
    let typed = if !is_typing && draft.is_none() && !response.changed() {
        Typed::Nothing
    } else if number == value || is_cancelled {
        Typed::Unchanged
    } else if is_typing {
        Typed::Draft(number)
    } else {
        Typed::Finished(number)
    };
    (response, typed)
}
