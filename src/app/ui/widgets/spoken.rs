//! What screen readers, and tests, are told about the window.

use egui::accesskit::{Affine, Live, Role};
use egui::emath::TSTransform;
use egui::{Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType};

/// Names something that is painted by hand. It is a button if it can be clicked.
pub fn labelled(response: Response, label: &str) -> Response {
    let role = if response.sense.senses_click() { Role::Button } else { Role::Group };
    labelled_as(role, response, label)
}

pub fn labelled_as(role: Role, response: Response, label: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, response.enabled(), label));
    response.ctx.accesskit_node_builder(response.id, |node| node.set_role(role));
    response
}

/// Makes a label one of the headings that a screen reader can jump between.
pub fn as_heading(label: Response) {
    label.ctx.accesskit_node_builder(label.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(node.value().unwrap_or_default().to_owned());
    });
}

/// Names all that is in this `Ui` as one part of the window.
pub fn landmark(ui: &Ui, role: Role, label: &str) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(role);
        node.set_label(label);
    });
}

/// A landmark that keeps a screen reader from all that is behind it.
pub fn modal_dialog(ui: &Ui, label: &str) {
    landmark(ui, Role::Dialog, label);
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_modal());
}

/// Says how this `Ui` is panned and zoomed. egui gives the places of its controls without that.
pub fn tell_transform(ui: &Ui, to_screen: TSTransform) {
    let TSTransform { scaling, translation } = to_screen;
    let matrix = [scaling, 0.0, 0.0, scaling, translation.x, translation.y].map(f64::from);
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_transform(Affine::new(matrix)));
}

/// Words that are not shown, and that a screen reader speaks whenever they change.
pub fn announce(ui: &Ui, words: &str) {
    let response = ui.interact(
        Rect::from_min_size(ui.cursor().min, Vec2::ZERO),
        ui.id().with("announcement"),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
    speak(response);
}

/// Has a screen reader speak a label when it appears or changes.
pub fn speak(label: Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}
