//! A graph over time, for the dock and for paper. It is painted by hand so that its ticks lie exactly over
//! the timeline's.

use egui::{Align2, Color32, Context, Painter, Pos2, Rect, pos2};

use super::graph_row::GraphRow;
use super::subjects::line_name;
use crate::app::common::pet_colours::pet_colour;
use crate::app::state::graphing::fixed_axis;
use crate::app::timeline::scale::Scale;
use crate::app::ui::chart::{Axis, Dashes, Pen, Swatch, round_step};
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::language::tr;
use crate::sim::Subject;
use crate::workspace::{Sample, Series};
use crate::world::{Measure, Tick};

/// To the left of a plot, for the numbers of its axis.
pub(super) const LABEL_ROOM: f32 = 46.0;
/// Each column shows the lowest and the highest of its ticks.
const COLUMN_WIDTH: f32 = 3.0;

/// With more lines than this, their ghosts could not be told apart.
const MOST_WITH_GHOSTS: usize = 3;

pub(super) struct Line<'a> {
    pub name: String,
    /// The words for all of the ghost's lines at once, if this is one of them.
    ghost_name: Option<&'static str>,
    pub pen: Pen,
    pub series: &'a Series,
}

pub(super) struct LinePlot<'a> {
    pub lines: Vec<Line<'a>>,
    outlines: Vec<Vec<Sample>>,
    scale: Scale,
    axis: Axis,
    rect: Rect,
}

impl<'a> GraphRow<'a> {
    /// Those of this branch, and then the ghost's.
    pub fn lines(&self, ctx: &Context) -> Vec<Line<'a>> {
        let (workspace, measure) = (&self.session.workspace, &self.graph.measure);
        let subjects = self.graph.subjects(workspace.now());
        let is_earlier = workspace.ghost.is_some_and(|ghost| ghost.0 < workspace.timeline().current().0);
        let (mut lines, mut ghosts): (Vec<Line>, Vec<Line>) = Default::default();
        for (index, subject) in subjects.iter().enumerate() {
            let (name, pen) = (line_name(self.graph, workspace.now(), *subject), Pen::nth(ctx, index));
            let pen = match subjects.len() {
                1 => Pen { colour: colours(ctx).series(self.index), width: 1.8, ..pen },
                _ => Pen {
                    colour: self.species_colour(ctx, *subject).unwrap_or(pen.colour),
                    width: 1.8,
                    ..pen
                },
            };
            if let Some(series) = self
                .graphing
                .ghost_lines()
                .filter(|_| subjects.len() <= MOST_WITH_GHOSTS)
                .and_then(|it| it.line(measure, *subject))
            {
                let (name, ghost_name) = if is_earlier {
                    (tr!("{name}, before your change", name), Some(tr!("Before your change")))
                } else {
                    (tr!("{name}, after your change", name), Some(tr!("After your change")))
                };
                let colour = pen.colour.lerp_to_gamma(colours(ctx).line, 0.45);
                let pen = Pen { colour, dashes: Dashes::Short, width: 1.3 };
                ghosts.push(Line { name, ghost_name, pen, series });
            }
            lines.extend(self.graphing.lines.line(measure, *subject).map(|series| Line {
                name,
                ghost_name: None,
                pen,
                series,
            }));
        }
        lines.into_iter().chain(ghosts).collect()
    }
}

impl GraphRow<'_> {
    /// Beside a crowd, a species' line has its pets' colour, shaded until it stands out from the panel.
    fn species_colour(&self, ctx: &Context, subject: Subject) -> Option<Color32> {
        let (now, colours) = (self.session.workspace.now(), colours(ctx));
        let Subject::Species(species) = subject else { return None };
        let own =
            pet_colour(now.revision().species.get(species.0).filter(|_| now.world().has_turnover())?.brain());
        let mut shades = (0..=10_u8).map(|step| own.lerp_to_gamma(colours.ink, f32::from(step) / 10.0));
        shades.find(|shade| (shade.intensity() - colours.panel.intensity()).abs() > 0.42)
    }
}

impl<'a> LinePlot<'a> {
    pub fn new(ctx: &Context, row: &GraphRow<'a>, scale: Scale, rect: Rect) -> Self {
        let (lines, columns) = (row.lines(ctx), (rect.width() / COLUMN_WIDTH) as usize);
        let outlines: Vec<Vec<Sample>> =
            lines.iter().map(|line| line.series.outline(scale.ticks(), columns)).collect();
        let steps = ((rect.height() / 34.0) as usize).clamp(2, 8);
        let amounts = || outlines.iter().flatten().filter_map(|(_, value)| *value);
        let axis = match fixed_axis(row.graph, row.session.workspace.now(), amounts()) {
            Some(axis) if steps < 4 => Axis { step: 50.0, ..axis },
            Some(axis) => axis,
            // A hair's breadth of drift must not look like a plunge.
            None if matches!(row.graph.measure, Measure::Dial(_) | Measure::Speed | Measure::Sight) => {
                Axis::around(amounts().flat_map(|it| [it * 0.95, it * 1.05]), steps.max(5))
            }
            None => Axis::around(amounts(), steps.max(5)),
        };
        Self { lines, outlines, scale, axis, rect }
    }

    /// Several ghosts share one entry, so that it fits on a line.
    pub fn key(&self) -> impl Iterator<Item = (String, Swatch)> {
        let own = self.lines.iter().filter(|line| line.ghost_name.is_none()).count();
        self.lines.iter().take(own + 1).map(move |line| {
            let shared = line.ghost_name.filter(|_| own > 1);
            (shared.unwrap_or(&line.name).to_owned(), Swatch::Line(line.pen))
        })
    }

    pub fn paint(&self, painter: &Painter) {
        paint_amount_axis(painter, self.rect, self.axis);
        let painter = &painter.with_clip_rect(self.rect.expand(2.0));
        let place = |(tick, value): &Sample| {
            Some(pos2(
                self.scale.x(*tick),
                self.rect.bottom() - self.axis.fraction((*value)?) * self.rect.height(),
            ))
        };
        for (line, outline) in self.lines.iter().zip(&self.outlines).rev() {
            for unbroken in outline.split(|(_, value)| value.is_none()) {
                line.pen.paint(painter, &unbroken.iter().filter_map(place).collect::<Vec<Pos2>>());
            }
        }
    }
}

/// A line across the plot for each mark, with its number on the left where there is room.
pub(super) fn paint_amount_axis(painter: &Painter, rect: Rect, axis: Axis) {
    let (colours, last) = (colours(painter.ctx()), axis.marks().len() - 1);
    let has_room_for_all = rect.height() / last.max(1) as f32 >= 14.0;
    for (index, mark) in axis.marks().enumerate() {
        let y = rect.bottom() - axis.fraction(mark) * rect.height();
        painter.hline(rect.x_range(), y, (1.0, if index == 0 { colours.line } else { colours.field }));
        if has_room_for_all || index == 0 || index == last {
            let label =
                widgets::one_line(painter.ctx(), &axis.label(mark), fonts::plain(12.0), LABEL_ROOM - 6.0);
            widgets::paint_line(
                painter,
                pos2(rect.left() - 6.0, y),
                Align2::RIGHT_CENTER,
                label,
                colours.faint_ink,
            );
        }
    }
}

/// The ticks' numbers, hanging from `top`.
pub(super) fn paint_time_axis(painter: &Painter, top: f32, scale: Scale) {
    let (ink, font) = (colours(painter.ctx()).faint_ink, fonts::plain(12.0));
    let step = round_step((scale.span * f64::from(80.0 / scale.across.span())).max(1.0)) as Tick;
    let first = (scale.first.ceil() as Tick).next_multiple_of(step);
    for tick in (first..=(scale.first + scale.span) as Tick).step_by(step as usize) {
        painter.vline(scale.x(tick), top - 2.0..=top + 3.0, (1.0, ink));
        painter.text(pos2(scale.x(tick), top + 5.0), Align2::CENTER_TOP, tick, font.clone(), ink);
    }
    painter.text(
        pos2(scale.across.min - 30.0, top + 5.0),
        Align2::RIGHT_TOP,
        tr!("Ticks"),
        fonts::bold(12.0),
        ink,
    );
}
