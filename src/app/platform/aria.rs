//! Turns egui's accessibility tree into the elements and ARIA attributes that web/mirror.js puts in the page.

use std::collections::BTreeMap;

use egui::accesskit::{Action, Affine, Live, Node, NodeId, Role, Toggled, TreeUpdate};
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::language::Language;

/// An element's id must start with a letter.
const ID_PREFIX: &str = "control-";

#[derive(Debug, Serialize)]
pub struct AriaTree {
    language: &'static str,
    pub elements: Vec<Element>,
    pub focus: Option<String>,
    /// What a screen reader should say unasked, if it has not already.
    #[serde(skip)]
    pub live: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Element {
    pub id: String,
    pub text: String,
    /// Left, top, width and height, in the page's pixels.
    pub place: [i32; 4],
    pub attributes: BTreeMap<&'static str, String>,
    pub children: Vec<Element>,
}

struct Walk<'a> {
    nodes: FxHashMap<NodeId, &'a Node>,
}

impl AriaTree {
    /// While a dialog is up, nothing behind it can be reached, so only the dialog is given.
    pub fn new(update: &TreeUpdate, zoom: f32) -> Self {
        let nodes = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let walk = Walk { nodes };
        let root = update.tree.as_ref().map(|tree| tree.root);
        let dialog = update.nodes.iter().find(|(_, node)| node.is_modal()).map(|(id, _)| *id);
        let mut tree = Self {
            language: Language::current().code(),
            elements: dialog
                .or(root)
                .map(|top| walk.elements(top, Affine::scale(zoom.into())))
                .unwrap_or_default(),
            focus: None,
            live: root.map(|root| walk.live(root)).unwrap_or_default(),
        };
        let focus = element_id(update.focus);
        tree.focus = tree.find(&|element| element.id == focus).is_some().then_some(focus);
        tree
    }

    /// The first, in reading order.
    pub fn find(&self, is_it: &dyn Fn(&Element) -> bool) -> Option<&Element> {
        fn search<'a>(elements: &'a [Element], is_it: &dyn Fn(&Element) -> bool) -> Option<&'a Element> {
            elements.iter().find_map(|it| if is_it(it) { Some(it) } else { search(&it.children, is_it) })
        }
        search(&self.elements, is_it)
    }
}

impl Element {
    pub fn label(&self) -> Option<&str> {
        self.attributes.get("aria-label").map(String::as_str)
    }

    /// The node that the element with this id stands for.
    pub fn node_of(id: &str) -> Option<NodeId> {
        id.strip_prefix(ID_PREFIX)?.parse().ok().map(NodeId)
    }
}

fn element_id(node: NodeId) -> String {
    format!("{ID_PREFIX}{}", node.0)
}

fn words_of(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

impl Walk<'_> {
    /// A node that has nothing to say is only layout, and its children take its place.
    fn elements(&self, id: NodeId, to_page: Affine) -> Vec<Element> {
        let Some(node) = self.nodes.get(&id).filter(|node| node.role() != Role::TextRun) else {
            return Vec::new();
        };
        let inside = |child: &NodeId| {
            let transform = self.nodes.get(child).and_then(|child| child.transform());
            self.elements(*child, to_page * transform.copied().unwrap_or(Affine::IDENTITY))
        };
        let mut children: Vec<Element> = node.children().iter().flat_map(inside).collect();
        if words_of(node).trim().is_empty() || is_icon(words_of(node)) {
            return children;
        }
        let text = match node.role() {
            Role::Label | Role::Heading => words_of(node),
            Role::TextInput | Role::MultilineTextInput => node.value().unwrap_or_default(),
            _ => "",
        };
        let bounds = to_page.transform_rect_bbox(node.bounds().unwrap_or_default());
        let mut element = Element {
            id: element_id(id),
            text: text.to_owned(),
            place: [bounds.x0, bounds.y0, bounds.width(), bounds.height()]
                .map(|pixels| pixels.round() as i32),
            attributes: attributes(node),
            children: Vec::new(),
        };
        // ARIA hides whatever is inside a control, so what egui puts there follows it instead.
        if matches!(
            node.role(),
            Role::Dialog | Role::Window | Role::Navigation | Role::Region | Role::ListBox
        ) {
            element.children = std::mem::take(&mut children);
        }
        std::iter::once(element).chain(children).collect()
    }

    fn live(&self, id: NodeId) -> Vec<String> {
        let Some(node) = self.nodes.get(&id) else { return Vec::new() };
        let is_live = node.live().is_some_and(|live| live != Live::Off);
        let own = is_live.then(|| words_of(node).to_owned());
        own.into_iter().chain(node.children().iter().flat_map(|child| self.live(*child))).collect()
    }
}

/// Icons are letters of Unicode's private use area, which no screen reader can say.
fn is_icon(words: &str) -> bool {
    words.chars().all(|letter| ('\u{e000}'..='\u{f8ff}').contains(&letter))
}

/// Plain text has none.
fn aria_role(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Label => return None,
        Role::Button | Role::ColorWell => "button",
        Role::CheckBox => "checkbox",
        Role::ComboBox => "combobox",
        Role::Dialog | Role::Window => "dialog",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Link => "link",
        Role::ListBox => "listbox",
        Role::ListBoxOption => "option",
        Role::Navigation => "navigation",
        Role::ProgressIndicator => "progressbar",
        Role::RadioButton => "radio",
        Role::Region => "region",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::Splitter => "separator",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        _ => "group",
    })
}

fn attributes(node: &Node) -> BTreeMap<&'static str, String> {
    let Some(role) = aria_role(node.role()) else { return BTreeMap::new() };
    let when = |is_so: bool, value: &str| is_so.then(|| value.to_owned());
    let number = |value: Option<f64>| value.map(|it| it.to_string());
    let is_on = node.toggled().map(|toggled| (toggled == Toggled::True).to_string());
    let has_range = matches!(node.role(), Role::Slider | Role::SpinButton);
    let pairs: [(&str, Option<String>); 15] = [
        ("role", Some(role.to_owned())),
        ("aria-label", when(node.role() != Role::Heading, words_of(node))),
        ("aria-level", when(node.role() == Role::Heading, &node.level().map_or(2, |it| it + 1).to_string())),
        ("aria-description", node.description().map(str::to_owned)),
        ("aria-disabled", when(node.is_disabled(), "true")),
        ("aria-readonly", when(node.is_read_only(), "true")),
        ("aria-modal", when(node.is_modal(), "true")),
        (if node.role() == Role::Button { "aria-pressed" } else { "aria-checked" }, is_on),
        ("aria-selected", node.is_selected().map(|it| it.to_string())),
        ("aria-expanded", node.is_expanded().map(|it| it.to_string())),
        ("aria-valuenow", number(node.numeric_value())),
        ("aria-valuemin", number(node.min_numeric_value())),
        ("aria-valuemax", number(node.max_numeric_value())),
        ("aria-valuetext", node.value().filter(|_| has_range).map(str::to_owned)),
        // A screen reader may move to it, but Tab is egui's to handle.
        ("tabindex", when(node.supports_action(Action::Focus), "-1")),
    ];
    pairs.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

#[cfg(test)]
mod tests {
    use egui::{Context, RawInput, Ui};

    use super::*;

    fn tree_of(mut show: impl FnMut(&mut Ui)) -> AriaTree {
        let ctx = Context::default();
        ctx.enable_accesskit();
        let mut output = ctx.run_ui(RawInput::default(), |ui| show(ui));
        output.textures_delta.clear();
        AriaTree::new(&output.platform_output.accesskit_update.unwrap(), 2.0)
    }

    fn lines(elements: &[Element]) -> Vec<String> {
        let line = |it: &Element| {
            let role = it.attributes.get("role").map_or("text", String::as_str);
            format!("{role}: {}", it.label().unwrap_or(&it.text))
        };
        elements.iter().map(line).collect()
    }

    #[test]
    fn controls_keep_their_order_roles_and_states_and_layout_is_left_out() {
        let tree = tree_of(|ui| {
            ui.horizontal(|ui| {
                ui.label("\u{e100}");
                ui.label("<b>Pip</b>");
                ui.checkbox(&mut true, "Dark");
            });
            ui.add_enabled(false, egui::Button::new("Undo"));
        });
        assert_eq!(lines(&tree.elements), ["text: <b>Pip</b>", "checkbox: Dark", "button: Undo"]);
        assert_eq!(tree.elements[1].attributes["aria-checked"], "true");
        assert_eq!(tree.elements[2].attributes["aria-disabled"], "true");
        assert_eq!(element_id(Element::node_of(&tree.elements[1].id).unwrap()), tree.elements[1].id);
    }

    #[test]
    fn a_dialog_hides_what_is_behind_it_but_does_not_silence_it() {
        let tree = tree_of(|ui| {
            let news = ui.label("Saved");
            ui.ctx().accesskit_node_builder(news.id, |node| node.set_live(Live::Polite));
            ui.scope(|ui| {
                ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
                    node.set_role(Role::Dialog);
                    node.set_label("Share");
                    node.set_modal();
                });
                _ = ui.button("Close");
            });
        });
        assert_eq!(lines(&tree.elements), ["dialog: Share"]);
        assert_eq!(lines(&tree.elements[0].children), ["button: Close"]);
        assert_eq!(tree.live, ["Saved"]);
    }
}
