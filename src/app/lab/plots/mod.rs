//! The plots of an experiment, one at a time. A click on any of them opens the run that is nearest to it.

mod heat_map;
mod pages;
mod scores;
mod stacks;
mod survival;

use egui::accesskit::Role;
use egui::{Align, Color32, ComboBox, Layout, Pos2, Ui};
use egui_plot::{GridMark, Line, LineStyle, Plot, PlotPoint, PlotResponse};

use crate::app::common::measure_menu::scoring_title;
use crate::app::common::printing::saving_picture;
use crate::app::state::request::{LabRequest, Requests};
use crate::app::state::viewing::Viewing;
use crate::app::ui::chart::{Axis, Pen};
use crate::app::ui::icons;
use crate::app::ui::print::Page;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::lab::Study;
use crate::language::{localised, tr, tr_n};

use pages::PlotPage;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Scores,
    Survival,
    Experts,
    Ends,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Scores, Self::Survival, Self::Experts, Self::Ends];

    fn label(self) -> &'static str {
        match self {
            Self::Scores => tr!("short name of a plot" => "Result"),
            Self::Survival => tr!("short name of a plot" => "Alive"),
            Self::Experts => tr!("short name of a plot" => "Experts"),
            Self::Ends => tr!("short name of a plot of how pets ended" => "Endings"),
        }
    }

    fn title(self, study: &Study) -> String {
        match self {
            Self::Scores => {
                let mut species = study.variants().iter().map(|it| it.species());
                let owner =
                    species.find(|it| study.scoring().metric().is_some_and(|metric| it.has(&metric.measure)));
                scoring_title(study.scoring(), owner.unwrap_or(study.variants()[0].species()))
            }
            Self::Survival => tr!("Pets alive, tick by tick (%)").to_owned(),
            Self::Experts => tr!("Which expert was in charge (% of the time)").to_owned(),
            Self::Ends => tr!("How the pets ended (%)").to_owned(),
        }
    }

    fn paint(self, ui: &mut Ui, study: &Study, page: &PlotPage) -> Option<Viewing> {
        match self {
            Self::Scores if study.variants()[0].settings.len() > 1 => {
                heat_map::show(ui, study, &page.variants)
            }
            Self::Scores => scores::show(ui, study, &page.variants, &self.title(study)),
            Self::Survival => survival::show(ui, study, &page.variants),
            Self::Experts => stacks::time_shares(ui, study, &page.variants),
            Self::Ends => stacks::ends(ui, study, &page.variants),
        }
    }
}

#[derive(Default)]
pub(super) struct Plots {
    kind: Kind,
    page: usize,
}

impl Plots {
    pub fn show(&mut self, ui: &mut Ui, study: &Study, requests: &mut Requests) {
        let chosen = Kind::ALL.iter().position(|kind| *kind == self.kind).unwrap_or(0);
        let (kind, pages) = (self.kind, pages::of(study, self.kind));
        self.page = self.page.min(pages.len() - 1);
        let (title, page) = (kind.title(study), &pages[self.page]);
        let world = &study.variants()[0].revision.world;
        let length = tr_n!("in: 5 seeds of …" => "{count} tick", "{count} ticks", count = world.goal.ticks);
        let setting = tr_n!(
            "{count} seed of {ticks}, in {world}",
            "{count} seeds of {ticks}, in {world}",
            count = study.seeds_done(),
            ticks = length,
            world = localised(&world.name)
        );
        ui.horizontal(|ui| {
            if let Some(index) = widgets::switch(ui, &Kind::ALL.map(Kind::label), chosen) {
                self.kind = Kind::ALL[index];
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.add(Pill::round(icons::CAMERA, &tr!("Save a picture of: {title}", title))).clicked() {
                    let subtitle = format!("{}. {setting}", page.label);
                    let paper = Page { title: title.clone(), subtitle, size: Page::LANDSCAPE };
                    requests.push(saving_picture(ui.ctx(), &paper, |ui| _ = kind.paint(ui, study, page)));
                }
            });
        });
        if pages.len() > 1 {
            let menu = ComboBox::from_id_salt("plot page").width(240.0).truncate();
            let menu = menu.show_index(ui, &mut self.page, pages.len(), |index| &pages[index].label);
            widgets::labelled(menu, tr!("Which part to plot"));
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(egui::Label::new(widgets::bold(title)).truncate());
        ui.add(
            egui::Label::new(widgets::small(tr!("{setting}. Click the plot to watch a run.", setting)))
                .truncate(),
        );
        if let Some(viewing) = kind.paint(ui, study, page) {
            requests.push(LabRequest::Watch(viewing));
        }
    }
}

/// With none of the panning and zooming in which a plot can be lost.
pub(super) fn plot<'a>(ui: &Ui, name: &str, axis: Axis) -> Plot<'a> {
    let (span, margin) = (axis.high - axis.low, (axis.high - axis.low) * 0.04);
    Plot::new(name)
        .reset()
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .grid_color(colours(ui.ctx()).line)
        .cursor_color(Color32::TRANSPARENT)
        .y_axis_min_width(28.0)
        .y_grid_spacer(move |_| axis.marks().map(|value| GridMark { value, step_size: span }).collect())
        .y_axis_formatter(move |mark, _| axis.label(mark.value))
        .default_y_bounds(axis.low - margin, axis.high + margin)
}

/// Puts a place for each label along the bottom. Where they do not all fit, some are left out and none is cut.
fn with_columns<'a>(plot: Plot<'a>, ui: &Ui, labels: Vec<String>) -> Plot<'a> {
    let count = labels.len();
    let every = (widest(&labels) / column_width(ui, count)).ceil().max(1.0) as usize;
    let mark = move |index: usize| GridMark { value: index as f64, step_size: count as f64 };
    plot.default_x_bounds(-0.6, count as f64 - 0.4)
        .show_grid([false, true])
        .x_grid_spacer(move |_| (0..count).step_by(every).map(mark).collect())
        .x_axis_formatter(move |mark, _| labels.get(mark.value as usize).cloned().unwrap_or_default())
}

fn widest(labels: &[String]) -> f32 {
    labels.iter().map(|label| label.chars().count()).max().unwrap_or(0) as f32 * 8.0 + 8.0
}

fn column_width(ui: &Ui, count: usize) -> f32 {
    (ui.available_width() - 70.0) / (count as f32 + 0.2)
}

/// A column for each of these variants: by the value of the last sweep, or by name, or by number in the table.
fn by_variant<'a>(plot: Plot<'a>, ui: &Ui, study: &Study, variants: &[usize]) -> Plot<'a> {
    let all = || variants.iter().map(|index| &study.variants()[*index]);
    if let Some((target, _)) = all().find_map(|it| it.settings.last()) {
        let values = all().filter_map(|it| it.settings.last()).map(|(_, value)| pages::value_label(*value));
        return with_columns(plot, ui, values.collect())
            .x_axis_label(super::experiment::form::target_title(target));
    }
    let names: Vec<String> = all().map(|it| it.brain_label()).collect();
    if widest(&names) <= column_width(ui, names.len()) {
        return with_columns(plot, ui, names);
    }
    with_columns(plot, ui, variants.iter().map(|index| (index + 1).to_string()).collect())
        .x_axis_label(tr!("Brains, by their numbers in the table"))
}

fn line<'a>(points: Vec<[f64; 2]>, pen: Pen) -> Line<'a> {
    let style = pen.dash_length().map_or(LineStyle::Solid, |length| LineStyle::Dashed { length });
    Line::new("", points).color(pen.colour).width(pen.width).style(style)
}

fn click(shown: &PlotResponse<()>, label: &str) -> Option<Pos2> {
    let response = widgets::labelled_as(Role::Image, shown.response.clone(), label)
        .on_hover_cursor(egui::CursorIcon::PointingHand);
    response.interact_pointer_pos().filter(|_| response.clicked())
}

fn nearest<T>(shown: &PlotResponse<()>, to: Pos2, points: impl Iterator<Item = ([f64; 2], T)>) -> Option<T> {
    let distance = |[x, y]: [f64; 2]| shown.transform.position_from_point(&PlotPoint::new(x, y)).distance(to);
    points.min_by(|(a, _), (b, _)| distance(*a).total_cmp(&distance(*b))).map(|(_, it)| it)
}
