//! `petworld trace`. Each row is printed as it is measured, so a long run takes no more memory than a short one.

use std::io::{self, Write};

use indexmap::IndexMap;
use serde_json::Value;

use super::args::TraceArgs;
use super::columns::{flush_right, width_of};
use super::{CliError, Status, language_flag, running};
use crate::files::table::{self, CsvWriter, Dialect};
use crate::language::{localised, tr};
use crate::sim::{Simulation, Subject, check_measure};
use crate::text::short_number;
use crate::world::{Measure, PetId, SpeciesId, Tick};

const LEAST_COLUMN_WIDTH: usize = 9;

pub(super) fn trace(args: &TraceArgs, out: &mut (impl Write + Send)) -> Result<Status, CliError> {
    let start = running::start(&args.run)?;
    let species = &start.revision().species;
    let subjects: Vec<(SpeciesId, Subject)> = match args.pet.map(PetId) {
        Some(pet) => vec![(running::body_of(&start, pet)?.species, Subject::Pet(pet))],
        None => (0..species.len()).map(SpeciesId).map(|id| (id, Subject::Species(id))).collect(),
    };
    // A name that is given twice is one column, since JSON has no room for two.
    let measures: IndexMap<String, &Measure> = args.measure.iter().map(|it| (it.to_string(), it)).collect();
    for measure in measures.values() {
        check_measure(measure, subjects.iter().map(|(id, _)| &species[id.0]))?;
    }
    let is_for_scripts = args.csv || args.run.json;
    let wording = language_flag::of_output(is_for_scripts);
    let names: Vec<String> =
        wording.during(|| species.iter().map(|it| localised(&it.brain().name).into_owned()).collect());
    let first_headings = if is_for_scripts {
        ["tick", "species"]
    } else {
        [tr!("heading of a column" => "tick"), tr!("heading of a column" => "species")]
    };
    let headings: Vec<&str> = first_headings.into_iter().chain(measures.keys().map(String::as_str)).collect();
    let mut printer = match (args.csv, args.run.json) {
        (true, _) => Printer::Csv(Box::new(CsvWriter::new(out, Dialect::Script, &headings)?)),
        (_, true) => Printer::json(out, &headings, start.seed())?,
        _ => Printer::text(out, &headings, &names)?,
    };
    let mut print = |state: &Simulation| {
        let tick = state.world().tick();
        for (species, subject) in subjects.iter().filter(|_| tick.is_multiple_of(args.every)) {
            printer.row(
                tick,
                &names[species.0],
                measures.values().map(|it| state.meter().read(it, *subject)),
            )?;
        }
        Ok(())
    };
    print(&start)?;
    running::advance(start, &args.run, args.ticks, Some(&mut print))?;
    printer.finish()?;
    Ok(Status::Done)
}

enum Printer<'a, W: Write> {
    Csv(Box<CsvWriter<W>>),
    Json {
        out: W,
        headings: &'a [&'a str],
        separator: &'static str,
    },
    /// It keeps its word for no value, since the rows are printed on a thread that speaks English.
    Text {
        out: W,
        widths: Vec<usize>,
        nothing: &'static str,
    },
}

impl<'a, W: Write> Printer<'a, W> {
    fn json(mut out: W, headings: &'a [&'a str], seed: u64) -> io::Result<Self> {
        write!(out, "{{\"seed\":{seed},\"rows\":[")?;
        Ok(Self::Json { out, headings, separator: "" })
    }

    fn text(mut out: W, headings: &[&str], species: &[String]) -> io::Result<Self> {
        let nothing = tr!("in place of a number that has no value" => "nothing");
        let mut widths: Vec<usize> =
            headings.iter().map(|heading| width_of([*heading, nothing]).max(LEAST_COLUMN_WIDTH)).collect();
        widths[1] = widths[1].max(width_of(species));
        write_line(&mut out, headings.iter().map(ToString::to_string), &widths)?;
        Ok(Self::Text { out, widths, nothing })
    }

    fn row(
        &mut self,
        tick: Tick,
        species: &str,
        amounts: impl Iterator<Item = Option<f64>>,
    ) -> io::Result<()> {
        let first: [Value; 2] = [tick.into(), species.into()];
        match self {
            Self::Csv(writer) => writer.row(first.into_iter().chain(amounts.map(table::amount))),
            Self::Json { out, headings, separator } => {
                let cells = first.into_iter().chain(amounts.map(table::amount));
                let row: IndexMap<&str, Value> = headings.iter().copied().zip(cells).collect();
                out.write_all(std::mem::replace(separator, ",").as_bytes())?;
                Ok(serde_json::to_writer(out, &row)?)
            }
            Self::Text { out, widths, nothing } => {
                let amounts = amounts.map(|amount| amount.map_or(nothing.to_string(), short_number));
                write_line(out, [tick.to_string(), species.to_owned()].into_iter().chain(amounts), widths)
            }
        }
    }

    fn finish(self) -> io::Result<()> {
        match self {
            Self::Csv(writer) => writer.finish().map(drop),
            Self::Json { mut out, .. } => writeln!(out, "]}}"),
            Self::Text { .. } => Ok(()),
        }
    }
}

fn write_line(out: &mut impl Write, cells: impl Iterator<Item = String>, widths: &[usize]) -> io::Result<()> {
    let cells = cells.zip(widths).map(|(cell, width)| flush_right(&cell, *width));
    writeln!(out, "{}", Vec::from_iter(cells).join("  "))
}
