//! The four plots of an experiment. A click on any of them opens the run that is nearest to it.

use egui::{Align, Color32, Layout, Pos2, Rect, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icons;
use egui_plot::{Bar, BarChart, GridMark, Line, Plot, PlotPoint, PlotResponse, Points};
use indexmap::IndexMap;

use crate::app::state::request::{LabRequest, Requests};
use crate::app::state::viewing::Viewing;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::digest::Digest;
use crate::lab::{Outcome, SpeciesResult, Study};
use crate::text::short_number;
use crate::world::Death;

type Painting = fn(&mut Ui, &Study) -> Option<Viewing>;

pub(super) fn show(ui: &mut Ui, study: &Study, requests: &mut Requests) {
    const GAP: f32 = 14.0;
    let plots: [(&str, Painting); 4] = [
        ("Pets that met the goal (%)", scores),
        ("Pets alive, tick by tick (%)", survival),
        ("Time under each expert (%)", time_shares),
        ("How the pets ended (%)", ends),
    ];
    let whole = ui.available_rect_before_wrap();
    let size = ((whole.size() - vec2(GAP, GAP)) / 2.0).max(vec2(120.0, 110.0));
    for ((name, paint), place) in
        plots.into_iter().zip([vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)])
    {
        let rect = Rect::from_min_size(whole.min + place * (size + vec2(GAP, GAP)), size);
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal(|ui| {
            ui.label(widgets::bold(name));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                // The button would be in its own picture.
                if !super::picture::is_being_taken(ui.ctx())
                    && ui
                        .add(Pill::round(icons::CAMERA, &format!("Save a picture of: {name}")).height(24.0))
                        .clicked()
                {
                    requests.push(LabRequest::SavePicture(name.to_owned(), rect.expand(6.0)));
                }
            });
        });
        paint(ui, study).into_iter().for_each(|viewing| requests.push(LabRequest::Watch(viewing)));
    }
}

/// Percentages, with none of the panning and zooming in which a plot can be lost.
pub(super) fn plot<'a>(ui: &Ui, name: &str) -> Plot<'a> {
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
        .y_grid_spacer(|_| {
            [0.0, 25.0, 50.0, 75.0, 100.0].map(|value| GridMark { value, step_size: 100.0 }).to_vec()
        })
        .default_y_bounds(-4.0, 104.0)
}

/// A column for each variant.
fn by_variant<'a>(ui: &Ui, name: &str, study: &'a Study) -> Plot<'a> {
    let count = study.variants().len();
    let letters = (ui.available_width() / count as f32 / 8.0) as usize;
    let label = move |mark: GridMark, _: &_| {
        let variant = study.variants().get(mark.value as usize);
        let words = variant
            .map(|it| it.setting.as_ref().map_or(it.name().to_owned(), |(_, value)| short_number(*value)));
        words.unwrap_or_default().chars().take(letters.max(1)).collect()
    };
    plot(ui, name)
        .default_x_bounds(-0.6, count as f64 - 0.4)
        .show_grid([false, true])
        .x_grid_spacer(move |_| {
            (0..count).map(|index| GridMark { value: index as f64, step_size: count as f64 }).collect()
        })
        .x_axis_formatter(label)
}

fn click(shown: &PlotResponse<()>, label: &str) -> Option<Pos2> {
    let response =
        widgets::labelled(shown.response.clone(), label).on_hover_cursor(egui::CursorIcon::PointingHand);
    response.interact_pointer_pos().filter(|_| response.clicked())
}

fn nearest<T>(shown: &PlotResponse<()>, to: Pos2, points: impl Iterator<Item = ([f64; 2], T)>) -> Option<T> {
    let distance = |[x, y]: [f64; 2]| shown.transform.position_from_point(&PlotPoint::new(x, y)).distance(to);
    points.min_by(|(a, _), (b, _)| distance(*a).total_cmp(&distance(*b))).map(|(_, it)| it)
}

/// A dot for each run, and the mean with its 95% interval. A sweep's means are joined, brain by brain.
fn scores(ui: &mut Ui, study: &Study) -> Option<Viewing> {
    let (colours, variants) = (colours(ui.ctx()), study.variants());
    let target = variants[0].setting.as_ref().map(|(target, _)| target.name().to_owned());
    let dots = |index: usize| {
        study.outcomes(index).map(move |run| {
            let scatter = (Digest::new().with(run.case.seed).fraction() - 0.5) * 0.5;
            ([index as f64 + scatter, run.results[0].score], run)
        })
    };
    let shown =
        by_variant(ui, "scores", study).x_axis_label(target.clone().unwrap_or_default()).show(ui, |plot| {
            for index in (0..variants.len()).filter(|_| study.score(0).runs > 0) {
                let (x, score, colour) = (index as f64, study.score(index), colours.series(index));
                let margin = score.margin.unwrap_or(0.0);
                plot.points(
                    Points::new("", dots(index).map(|(at, _)| at).collect::<Vec<_>>())
                        .radius(2.5)
                        .color(colour.gamma_multiply(0.35)),
                );
                if target.is_some() && index > 0 && variants[index - 1].name() == variants[index].name() {
                    plot.line(
                        Line::new("", vec![[x - 1.0, study.score(index - 1).mean], [x, score.mean]])
                            .color(colours.faint_ink),
                    );
                }
                let ends = [score.mean - margin, score.mean + margin].map(|y| y.clamp(0.0, 100.0));
                plot.line(Line::new("", ends.map(|y| [x, y]).to_vec()).color(colours.ink).width(2.0));
                ends.into_iter().for_each(|y| {
                    plot.line(Line::new("", vec![[x - 0.06, y], [x + 0.06, y]]).color(colours.ink).width(2.0))
                });
                plot.points(Points::new("", vec![[x, score.mean]]).radius(4.5).color(colours.ink));
            }
        });
    let run = nearest(&shown, click(&shown, "Plot of scores")?, (0..variants.len()).flat_map(dots))?;
    Some(Viewing::at_first_death(&run.case, &run.results[0]))
}

fn survival(ui: &mut Ui, study: &Study) -> Option<Viewing> {
    const POINTS: u64 = 80;
    const MOST_IN_KEY: usize = 6;
    let (colours, count) = (colours(ui.ctx()), study.variants().len());
    let ticks = study.variants()[0].revision.world.goal.ticks;
    let curve = |index: usize| {
        let runs = study.results(index).len().max(1) as f64;
        let at = move |tick: u64| {
            [tick as f64, study.results(index).map(|result| result.surviving(tick)).sum::<f64>() / runs]
        };
        (0..=POINTS).map(move |point| at(point * ticks / POINTS))
    };
    key(ui, (0..count.min(MOST_IN_KEY)).map(|index| (study.short_label(index), index)));
    let shown = plot(ui, "survival").default_x_bounds(0.0, ticks as f64 * 1.03).show(ui, |plot| {
        (0..count).for_each(|it| {
            plot.line(Line::new("", curve(it).collect::<Vec<_>>()).color(colours.series(it)).width(2.2))
        });
    });
    let points = (0..count).flat_map(|index| curve(index).map(move |at| (at, (index, at[0] as u64))));
    let (index, tick) = nearest(&shown, click(&shown, "Plot of survival")?, points)?;
    let deaths =
        study.outcomes(index).flat_map(|run| run.results[0].deaths.iter().map(move |death| (run, death)));
    let nearest = deaths.min_by_key(|(_, (at, ..))| at.abs_diff(tick));
    let viewing = nearest.map(|(run, (tick, pet, _))| Viewing {
        case: run.case.clone(),
        place: 0,
        death: Some((*tick, *pet)),
    });
    viewing.or_else(|| Some(Viewing::from_the_start(&study.outcomes(index).next()?.case, 0)))
}

fn key(ui: &mut Ui, entries: impl Iterator<Item = (String, usize)>) {
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (14.0, 0.0);
        for (name, index) in entries {
            let name = widgets::one_line(ui.ctx(), &name, crate::app::ui::fonts::bold(12.0), 170.0);
            let (rect, _) = ui.allocate_exact_size(name.size() + vec2(14.0, 0.0), egui::Sense::hover());
            ui.painter().circle_filled(
                rect.left_center() + vec2(5.0, 0.0),
                4.5,
                colours(ui.ctx()).series(index),
            );
            ui.painter().galley(rect.min + vec2(13.0, 0.0), name, colours(ui.ctx()).faint_ink);
        }
    });
}

/// A stack for each variant. Returns the variant and the layer that were clicked.
fn stacks(
    ui: &mut Ui,
    study: &Study,
    label: &str,
    layers: &IndexMap<String, Vec<f64>>,
) -> Option<(usize, usize)> {
    key(ui, layers.keys().cloned().zip(0..));
    let (colours, count) = (colours(ui.ctx()), study.variants().len());
    let base = |variant: usize, layer: usize| {
        layers.values().take(layer).map(|heights| heights[variant]).sum::<f64>()
    };
    let shown = by_variant(ui, label, study).show(ui, |plot| {
        for (layer, heights) in layers.values().enumerate() {
            let bar = |variant: usize| {
                Bar::new(variant as f64, heights[variant])
                    .base_offset(base(variant, layer))
                    .width(0.6)
                    .fill(colours.series(layer))
                    .stroke(egui::Stroke::NONE)
            };
            plot.bar_chart(BarChart::new("", (0..count).map(bar).collect()).allow_hover(false));
        }
    });
    let at = shown.transform.value_from_position(click(&shown, label)?);
    let variant = (at.x.round() as usize).min(count - 1);
    Some((variant, (1..layers.len()).filter(|layer| base(variant, *layer) <= at.y.min(99.99)).count()))
}

/// The run that has most of something.
fn most(study: &Study, variant: usize, amount: impl Fn(&SpeciesResult) -> f64) -> Option<&Outcome> {
    study.outcomes(variant).min_by(|a, b| amount(&b.results[0]).total_cmp(&amount(&a.results[0])))
}

fn time_shares(ui: &mut Ui, study: &Study) -> Option<Viewing> {
    const MOST_LAYERS: usize = 8;
    let (count, mut layers) = (study.variants().len(), IndexMap::<String, Vec<f64>>::new());
    for variant in 0..count {
        for (expert, share) in study.time_shares(variant) {
            layers.entry(expert).or_insert_with(|| vec![0.0; count])[variant] = share;
        }
    }
    if layers.len() > MOST_LAYERS {
        layers.sort_by(|_, a, _, b| b.iter().sum::<f64>().total_cmp(&a.iter().sum()));
        let least = layers.split_off(MOST_LAYERS - 1);
        layers.insert(
            "All others".to_owned(),
            (0..count).map(|it| least.values().map(|heights| heights[it]).sum()).collect(),
        );
    }
    let (variant, layer) = stacks(ui, study, "Plot of experts", &layers)?;
    let (expert, brain) = (layers.get_index(layer)?.0, study.variants()[variant].revision.species[0].brain());
    let share = |result: &SpeciesResult| {
        result.time_shares(brain).filter(|(name, _)| name == expert).map(|(_, share)| share).sum()
    };
    Some(Viewing::from_the_start(&most(study, variant, share)?.case, 0))
}

fn ends(ui: &mut Ui, study: &Study) -> Option<Viewing> {
    const ENDS: [(&str, Option<Death>); 3] =
        [("Starved", Some(Death::Starved)), ("Killed", Some(Death::Killed)), ("Alive", None)];
    let share = |result: &SpeciesResult, end: Option<Death>| {
        result.percent_of_pets(end.map_or(result.report.alive, |end| {
            result.deaths.iter().filter(|(.., death)| *death == end).count() as u64
        }))
    };
    let heights = |end: Option<Death>| {
        (0..study.variants().len()).map(|it| study.estimate(it, |result| share(result, end)).mean).collect()
    };
    let (variant, layer) =
        stacks(ui, study, "Plot of deaths", &ENDS.map(|(name, end)| (name.to_owned(), heights(end))).into())?;
    let (_, end) = ENDS[layer];
    let run = most(study, variant, |result| share(result, end))?;
    let death = run.results[0]
        .deaths
        .iter()
        .find(|(.., death)| Some(*death) == end)
        .map(|(tick, pet, _)| (*tick, *pet));
    Some(Viewing { case: run.case.clone(), place: 0, death })
}
