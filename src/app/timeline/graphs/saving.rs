//! A graph as a picture to print, or as a table for a spreadsheet.

use egui::{Align2, Context, Ui, vec2};
use serde_json::Value;

use super::graph_row::GraphRow;
use super::line_plot::{self, LinePlot};
use super::{histogram, subjects};
use crate::app::common::pet_names::pet_name;
use crate::app::common::printing::saving_picture;
use crate::app::state::file_request::FileRequest;
use crate::app::state::request::Request;
use crate::app::timeline::scale::Scale;
use crate::app::ui::print::Page;
use crate::app::ui::theme::colours;
use crate::app::ui::{chart, fonts};
use crate::files::table::{self, Table};
use crate::language::{Language, Message, localised, msg, tr};
use crate::world::{PetId, Tick};

const UNFINISHED: Message =
    msg!("The graph is still filling in. Pause the world, and try again in a moment.");

impl GraphRow<'_> {
    /// A running world is always a tick or two ahead of its graphs.
    fn is_ready(&self, ctx: &Context) -> bool {
        const LAG: Tick = 10;
        self.graphing.is_complete()
            || self.last_tick(ctx) + LAG >= self.session.workspace.timeline().script().end
    }

    fn last_tick(&self, ctx: &Context) -> Tick {
        self.lines(ctx).iter().filter_map(|line| line.series.last_tick()).max().unwrap_or(0)
    }

    pub fn saving_picture(&self, ctx: &Context) -> Request {
        if !self.is_ready(ctx) {
            return Request::Notify(UNFINISHED.to_string());
        }
        let (now, distribution) = (self.session.workspace.now(), self.graphing.distribution(self.index));
        let (whose, world, seed) =
            (subjects::whose(self.graph, now), localised(&now.revision().world.name), now.seed());
        let subtitle = match distribution {
            Some(_) => tr!(
                "{pets}, in {world}, with seed {seed}, at tick {tick}",
                pets = whose,
                world,
                seed,
                tick = now.world().tick()
            ),
            None => tr!("{pets}, in {world}, with seed {seed}", pets = whose, world, seed),
        };
        let page = Page { title: self.title(), subtitle, size: Page::LANDSCAPE };
        saving_picture(ctx, &page, |ui| match distribution {
            Some(distribution) => {
                let room = ui.available_rect_before_wrap();
                histogram::paint(
                    ui.painter(),
                    room.shrink2(vec2(40.0, 0.0)).with_max_y(room.bottom() - 22.0),
                    distribution,
                );
                let ink = colours(ui.ctx()).faint_ink;
                ui.painter().text(
                    room.center_bottom(),
                    Align2::CENTER_BOTTOM,
                    &page.title,
                    fonts::bold(12.0),
                    ink,
                );
            }
            None => self.print_lines(ui, &page.title),
        })
    }

    fn print_lines(&self, ui: &mut Ui, title: &str) {
        chart::key(
            ui,
            self.lines(ui.ctx()).iter().map(|line| (line.name.clone(), chart::Swatch::Line(line.pen))),
        );
        ui.label(egui::RichText::new(title).font(fonts::bold(12.0)).weak());
        let room = ui.available_rect_before_wrap().shrink(14.0);
        let rect = room.with_min_x(room.left() + line_plot::LABEL_ROOM).with_max_y(room.bottom() - 8.0);
        let scale =
            Scale { first: 0.0, span: self.last_tick(ui.ctx()).max(1) as f64, across: rect.x_range() };
        LinePlot::new(ui.ctx(), self, scale, rect).paint(ui.painter());
        line_plot::paint_time_axis(ui.painter(), rect.bottom() + 4.0, scale);
    }

    pub fn saving_table(&self, ctx: &Context) -> Request {
        if !self.is_ready(ctx) {
            return Request::Notify(UNFINISHED.to_string());
        }
        // A spreadsheet's formulas may rely on the headings, so they are the same in every language.
        Language::ENGLISH.during(|| FileRequest::SaveTable(self.title(), self.table(ctx))).into()
    }

    fn table(&self, ctx: &Context) -> Table {
        let (now, title) = (self.session.workspace.now(), self.title());
        if let Some(distribution) = self.graphing.distribution(self.index) {
            let row = |(pet, value): &(PetId, f64)| {
                let species = now.world().body(*pet).map_or("", |body| &now.species_of(body).brain().name);
                vec![
                    now.world().tick().into(),
                    pet_name(now, *pet).into(),
                    species.into(),
                    table::amount(Some(*value)),
                ]
            };
            let headings = ["Tick", "Pet", "Species", &title].map(String::from).into();
            Table { headings, rows: distribution.values.iter().map(row).collect() }
        } else {
            let lines = self.lines(ctx);
            let names = lines.iter().map(|line| format!("{title}: {}", line.name));
            let longest = lines.iter().map(|line| line.series).max_by_key(|series| series.last_tick());
            let row = |(tick, _)| -> Vec<Value> {
                let values = lines.iter().map(|line| table::amount(line.series.at(tick).flatten()));
                std::iter::once(tick.into()).chain(values).collect()
            };
            Table {
                headings: std::iter::once("Tick".to_owned()).chain(names).collect(),
                rows: longest.into_iter().flat_map(|series| series.samples()).map(row).collect(),
            }
        }
    }
}
