//! Small maps and small brains, written in a line or two.

use std::path::PathBuf;
use std::sync::Arc;

use petworld::internal::brain::Brain;
use petworld::internal::files::{self, Contents};
use petworld::internal::sim::{Habitat, Revision, Simulation, Species};
use petworld::internal::world::{Base, PetId, WorldPlan};

/// Turns `see what=trees; step things=@1` into a brain file. Nodes are numbered from 1 through the
/// whole text, and an expert's last node is its answer. `| Name: …` starts another expert, a
/// capitalised kind uses one, `then1` is the port `then 1`, and `_` stands for a space.
pub fn brain_text(outline: &str) -> String {
    let mut id = 0;
    let mut experts = String::new();
    for (index, part) in outline.split('|').enumerate() {
        let (name, nodes) = if index == 0 { ("Brain", part) } else { part.split_once(':').unwrap() };
        let mut lines = String::new();
        for node in nodes.split(';') {
            id += 1;
            let mut words = node.split_whitespace();
            let kind = words.next().unwrap();
            let sort = if kind.starts_with(char::is_uppercase) { "Expert" } else { "Node" };
            let ports: Vec<String> = words.map(port_text).collect();
            lines += &format!("{id}: {sort}({kind:?}, {{{}}}),\n", ports.join(", "));
        }
        experts += &format!("{:?}: (says: {id}, nodes: {{\n{lines}}}),\n", name.trim());
    }
    format!("Brain(format: 1, name: \"Test\", top: \"Brain\", experts: {{\n{experts}}})")
}

fn port_text(assignment: &str) -> String {
    let (port, value) = assignment.split_once('=').unwrap();
    let (stem, row) = port.split_at(port.find(|it: char| it.is_ascii_digit()).unwrap_or(port.len()));
    let setting = match value.strip_prefix('@') {
        Some(id) => format!("Wire({id})"),
        None if value.parse::<f64>().is_ok() => format!("Number({value})"),
        None => format!("Word({:?})", value.replace('_', " ")),
    };
    format!("{:?}: {setting}", format!("{stem} {row}").trim())
}

pub fn brain(outline: &str) -> Brain {
    files::read_brain("test", &brain_text(outline)).unwrap().brain
}

pub fn shipped(name: &str) -> Brain {
    files::built_in::brain(name).unwrap().brain
}

/// A meadow with this map, whose rows are separated by spaces, in which no tree grows or sprouts.
pub fn map(rows: &str) -> WorldPlan {
    map_with(rows, &[])
}

pub fn map_with(rows: &str, rules: &[(&str, f64)]) -> WorldPlan {
    map_on("meadow", rows, rules)
}

pub fn plains(rows: &str) -> WorldPlan {
    map_on("plains", rows, &[])
}

pub fn map_on(base: &str, rows: &str, rules: &[(&str, f64)]) -> WorldPlan {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let text = format!("World(format: 1, based_on: {base:?}, map: {rows:?})");
    let mut plan = Contents::read("test", text.as_bytes()).unwrap().into_world("test").unwrap().habitat.plan;
    for (rule, value) in [("tree_spawn", 0.0), ("tree_growth", 0.0)].iter().chain(rules) {
        plan.set(petworld::internal::world::Rule::named(rule).unwrap(), *value).unwrap();
    }
    plan
}

/// A pen with grass, walls and a tree, where babies come fast. Each brain that is brought gets two pets of four.
pub fn pen(parents: f64) -> WorldPlan {
    let rules = [
        ("parents", parents),
        ("birth_gap", 3.0),
        ("most_pets", 9.0),
        ("grass_regrowth", 8.0),
        ("newcomers", 0.05),
    ];
    map_on("field", ",,#,,T,, ,>#,>,,, ,,,>>#,, ,o,,#,,, ,,,,,,.,", &rules)
}

pub fn meadow() -> WorldPlan {
    WorldPlan::new(Base::Meadow)
}

pub fn simulation(
    world: impl Into<Habitat>,
    brains: impl IntoIterator<Item = Brain>,
    seed: u64,
) -> Simulation {
    let species = brains.into_iter().map(|brain| Species::new(brain).unwrap()).collect();
    Simulation::new(Arc::new(Revision::new(world, species)), seed).unwrap()
}

pub fn advance(simulation: &mut Simulation, ticks: u64) {
    (0..ticks).for_each(|_| simulation.step().unwrap());
}

/// A run of a map whose pets take these brains in turn.
pub fn run(world: WorldPlan, outlines: &[&str], ticks: u64) -> Simulation {
    let mut simulation = simulation(world, outlines.iter().map(|outline| brain(outline)), 1);
    advance(&mut simulation, ticks);
    simulation
}

/// What a wire of pet 0 carries now.
pub fn wire(simulation: &Simulation, path: &str) -> String {
    simulation.inspect(PetId(0)).unwrap().wire(path).unwrap().to_string()
}

/// Checks what the last node of a brain gives on the first tick.
#[track_caller]
pub fn check(rows: &str, outline: &str, expected: &str) {
    let last = outline.split('|').next().unwrap().split(';').count();
    assert_eq!(wire(&run(map(rows), &[outline], 0), &last.to_string()), expected, "{outline}");
}

/// Checks what a node gives on each tick. The ticks are separated by ` / `.
#[track_caller]
pub fn check_ticks(rows: &str, outline: &str, path: &str, expected: &str) {
    let mut simulation = run(map(rows), &[outline], 0);
    let mut read_and_step = |_| {
        let value = wire(&simulation, path);
        advance(&mut simulation, 1);
        value
    };
    let values: Vec<String> = expected.split(" / ").map(&mut read_and_step).collect();
    assert_eq!(values.join(" / "), expected, "{outline}");
}

pub fn project_path(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file in one of the project's folders.
pub fn files_in(folder: &str) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        std::fs::read_dir(project_path(folder)).unwrap().map(|it| it.unwrap().path()).collect();
    paths.retain(|path| path.is_file());
    paths.sort();
    assert!(!paths.is_empty());
    paths
}
