//! The timeline: stripes for who was in charge, markers above them, and the old future below.

use std::collections::BTreeMap;

use egui::accesskit::Role;
use egui::{Align2, Color32, Painter, Pos2, Rangef, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::scale::Scale;
use crate::app::common::event_icons::{colour_of, icon_of};
use crate::app::common::pet_names::pet_name;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::language::{localised, tr};

use crate::app::ui::{fonts, icons, widgets};
use crate::brain::{Brain, Node};
use crate::mind::Leader;
use crate::sim::{Branch, Change};
use crate::world::{EventKind, Tick};

/// A short run is not stretched to fill the strip, so that it can be seen to grow.
const SHORTEST_SPAN: f64 = 300.0;
const MARKER_WIDTH: f32 = 13.0;
const BAR_HEIGHT: f32 = 12.0;
const KNOB_RADIUS: f32 = 9.0;

struct Marker {
    tick: Tick,
    icon: &'static str,
    colour: Color32,
    words: String,
    is_named: bool,
}

#[derive(Default)]
pub struct Scrubber {
    /// The first tick and the span in view, once the learner has zoomed in.
    zoomed: Option<(f64, f64)>,
    /// As it was last shown. The graphs share it.
    pub shown_scale: Option<Scale>,
}

impl Scrubber {
    /// The tick is written under the playhead if `counts_ticks`.
    pub fn show(&mut self, ui: &mut Ui, session: &Session, counts_ticks: bool, requests: &mut Requests) {
        let (rect, response) =
            ui.allocate_exact_size(ui.available_size().max(vec2(60.0, 40.0)), Sense::click_and_drag());
        let response = widgets::labelled_as(Role::Slider, response, tr!("Timeline"));
        let timeline = session.workspace.timeline();
        let ghost = session.workspace.ghost.and_then(|id| Some((id, timeline.branches().get(id.0)?)));
        let longest = ghost.map_or(0, |(_, branch)| branch.script().end).max(timeline.script().end);
        let scale = self.scale(&response, longest, timeline.destination());
        self.shown_scale = Some(scale);
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(longest as f64);
            node.set_numeric_value(timeline.destination() as f64);
        });
        let bar =
            Rect::from_x_y_ranges(scale.across, Rangef::point(rect.center().y).expand(BAR_HEIGHT / 2.0));
        let painter = ui.painter_at(rect.expand2(vec2(4.0, 4.0)));
        paint_stripes(&painter, bar, scale, session);
        let markers = paint_markers(&painter, bar, scale, session);
        let (playhead, ink) = (scale.x(timeline.destination()), colours(ui.ctx()).ink);
        let tag_at = pos2(playhead.min(rect.right() - 40.0).max(rect.left() + 30.0), bar.bottom() + 13.0);
        if let Some((id, branch)) = ghost {
            let label = if id.0 < timeline.current().0 {
                tr!("before your change")
            } else {
                tr!("after your change")
            };
            let across = Rangef::new(
                scale.x(branch.script().forked_at.max(timeline.script().forked_at)),
                scale.x(branch.script().end),
            );
            let area = paint_other_future(&painter, bar, across, tag_at, label);
            let other =
                widgets::labelled(ui.interact(area, response.id.with("other"), Sense::click()), label);
            if other.on_hover_text(tr!("Click to see that try")).clicked() {
                requests.push(Request::SwitchBranch(id));
            }
        }
        let knob = Stroke::new(1.5, colours(ui.ctx()).panel);
        painter.circle(pos2(playhead, bar.center().y), KNOB_RADIUS, ink, knob);
        if counts_ticks {
            let (count, font) = (tr!("tick {tick}", tick = timeline.destination()), fonts::bold(12.0));
            painter.text(tag_at, Align2::CENTER_CENTER, count, font, ink);
        }
        let Some(pointer) = response.interact_pointer_pos().or(response.hover_pos()) else { return };
        let is_pointed_at = |marker: &&Marker| {
            pointer.y < bar.top() && (scale.x(marker.tick) - pointer.x).abs() < MARKER_WIDTH / 2.0 + 1.0
        };
        let marker = markers.iter().find(is_pointed_at).filter(|_| !response.dragged());
        let tick = marker.map_or(scale.tick(pointer.x), |marker| marker.tick).min(timeline.script().end);
        if response.clicked() || response.dragged() {
            requests.push(Request::Seek(tick));
        }
        let leader = || {
            leader_name(timeline.branch(), tick, session)
                .map(|(_, name)| tr!("{expert} was in charge", expert = localised(name)))
        };
        let words = marker.map(|marker| marker.words.clone()).or_else(leader);
        response.on_hover_text_at_pointer(match words {
            Some(words) if counts_ticks => tr!("Tick {tick}: {event}", tick, event = words),
            Some(words) => words,
            None => tr!("Drag to go back in time").to_owned(),
        });
    }

    /// Scrolling zooms in on the playhead, and the view then keeps the playhead in sight.
    fn scale(&mut self, response: &egui::Response, longest: Tick, playhead: Tick) -> Scale {
        let (whole, playhead) = ((longest as f64).max(SHORTEST_SPAN), playhead as f64);
        let (first, span) = self.zoomed.unwrap_or((0.0, whole));
        let factor =
            response.ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 200.0).exp());
        let new_span = (span / if response.hovered() { f64::from(factor) } else { 1.0 }).clamp(40.0, whole);
        let first = (playhead - (playhead - first) * new_span / span)
            .clamp(playhead - new_span, playhead)
            .clamp(0.0, whole - new_span);
        self.zoomed = (new_span < whole).then_some((first, new_span));
        Scale { first, span: new_span, across: response.rect.shrink(KNOB_RADIUS + 1.0).x_range() }
    }
}

fn leader_name<'a>(branch: &'a Branch, tick: Tick, session: &Session) -> Option<(&'a Brain, &'a str)> {
    let brain = branch.script().revision_at(tick).species[session.body()?.species.0].brain();
    let name = match branch.leader(tick, session.pet)? {
        Leader::NoOne => return None,
        Leader::Top => &brain.top,
        Leader::Expert(node) => brain.node(node).and_then(Node::expert).unwrap_or(&brain.top),
    };
    Some((brain, name))
}

fn paint_stripes(painter: &Painter, bar: Rect, scale: Scale, session: &Session) {
    const SLIVER: f32 = 2.0;
    let (colours, branch) = (colours(painter.ctx()), session.workspace.timeline().branch());
    painter.rect_filled(bar, BAR_HEIGHT / 2.0, colours.field);
    let end = scale.x(branch.script().end).min(bar.right());
    let lefts =
        (0..((end - bar.left()) / SLIVER).ceil() as u32).map(|index| bar.left() + index as f32 * SLIVER);
    let colour_at = |left: f32| {
        let tick = scale.tick(left).min(branch.script().end.saturating_sub(1));
        leader_name(branch, tick, session).map_or(colours.line, |(brain, name)| {
            colours.expert(brain, name).lerp_to_gamma(colours.panel, 0.42)
        })
    };
    let slivers: Vec<(f32, Color32)> = lefts.map(|left| (left, colour_at(left))).collect();
    for stripe in slivers.chunk_by(|(_, one), (_, next)| one == next) {
        let ((left, colour), width) = (stripe[0], stripe.len() as f32 * SLIVER);
        let gap = if width > 6.0 { 1.5 } else { 0.0 };
        painter.rect_filled(
            Rect::from_x_y_ranges(left..=end.min(left + width - gap), bar.y_range()),
            3.0,
            colour,
        );
    }
}

/// Paints as many markers as there is room for, the more important first, and returns those.
fn paint_markers(painter: &Painter, bar: Rect, scale: Scale, session: &Session) -> Vec<Marker> {
    let (colours, branch) = (colours(painter.ctx()), session.workspace.timeline().branch());
    let (script, in_view) = (branch.script(), scale.tick(bar.left())..=scale.tick(bar.right()));
    let (mut taken, mut markers): (Vec<Rangef>, Vec<Marker>) = (Vec::new(), Vec::new());
    let mut offer = |tick: Tick, make: &dyn Fn() -> Marker| {
        let room = Rangef::point(scale.x(tick)).expand(MARKER_WIDTH / 2.0);
        if in_view.contains(&tick) && !taken.iter().any(|other| other.intersects(room)) {
            let (marker, at) = (make(), pos2(room.center(), bar.top() - 11.0));
            painter.text(at, Align2::CENTER_CENTER, marker.icon, fonts::solid_icon(14.0), marker.colour);
            let name = widgets::one_line(
                painter.ctx(),
                if marker.is_named { &marker.words } else { "" },
                fonts::plain(12.0),
                90.0,
            );
            taken.push(Rangef::new(room.min, room.max + name.size().x));
            widgets::paint_line(painter, at + vec2(8.0, 0.0), Align2::LEFT_CENTER, name, colours.ink);
            markers.push(marker);
        }
    };
    for (&tick, name) in script.bookmarks.iter().rev() {
        offer(tick, &|| Marker {
            tick,
            icon: icons::FLAG,
            colour: colours.selection,
            words: localised(name).into_owned(),
            is_named: true,
        });
    }
    // A long recording has far more events than pixels, so each pixel puts forward its best.
    let mut best_by_pixel: BTreeMap<i32, (EventKind, Tick)> = BTreeMap::new();
    for event in branch.events(*in_view.start(), *in_view.end(), session.pet) {
        let best = best_by_pixel.entry(scale.x(event.tick) as i32).or_insert((event.kind, event.tick));
        *best = (*best).max((event.kind, event.tick));
    }
    let mut events: Vec<(EventKind, Tick)> = best_by_pixel.into_values().collect();
    events.sort_by_key(|(happening, _)| std::cmp::Reverse(*happening));
    let name = pet_name(session.workspace.now(), session.pet);
    let event_marker = |happening: EventKind, tick: Tick| Marker {
        tick,
        icon: icon_of(happening),
        colour: colour_of(painter.ctx(), happening),
        words: tr!("a pet and what it did, as in: Pip ate" => "{pet} {did}", pet = name, did = happening),
        is_named: false,
    };
    let (deaths, others) =
        events.split_at(events.partition_point(|(happening, _)| *happening == EventKind::Died));
    for (happening, tick) in deaths {
        offer(*tick, &|| event_marker(*happening, *tick));
    }
    for (tick, change) in &script.log {
        let words = if matches!(change, Change::Tweak(_)) {
            tr!("You changed the world")
        } else {
            tr!("You made a change")
        };
        offer(*tick, &|| Marker {
            tick: *tick,
            icon: icons::PENCIL_SIMPLE,
            colour: colours.ink,
            words: words.to_owned(),
            is_named: false,
        });
    }
    for (happening, tick) in others {
        offer(*tick, &|| event_marker(*happening, *tick));
    }
    markers
}

/// Returns the area of the label, which keeps clear of the playhead's tag.
fn paint_other_future(painter: &Painter, bar: Rect, across: Rangef, tag_at: Pos2, label: &str) -> Rect {
    const TAG_REACH: f32 = 48.0;
    let (colours, y) = (colours(painter.ctx()), tag_at.y);
    let (from, to) = (across.min.max(bar.left() - 20.0), across.max.min(bar.right()));
    let points = vec![
        pos2(from, bar.bottom()),
        pos2(from + 2.0, y - 3.0),
        pos2(from + 8.0, y),
        pos2(to.max(from + 8.0), y),
    ];
    painter.line(points, Stroke::new(3.0, colours.faint_ink.gamma_multiply(0.55)));
    let text = widgets::one_line(painter.ctx(), label, fonts::plain(12.0), 160.0);
    let width = text.size().x;
    let lefts = [(to + 6.0).min(bar.right() - width), tag_at.x + TAG_REACH, tag_at.x - TAG_REACH - width];
    let is_clear = |left: &f32| {
        left + width <= bar.right() && (*left >= tag_at.x + TAG_REACH || left + width <= tag_at.x - TAG_REACH)
    };
    let words = Rect::from_min_size(
        pos2(lefts.into_iter().find(is_clear).unwrap_or(lefts[2]), y - text.size().y / 2.0),
        text.size(),
    );
    painter.rect_filled(words.expand2(vec2(4.0, 0.0)), 0.0, colours.panel);
    painter.galley(words.min, text, colours.faint_ink);
    words
}
