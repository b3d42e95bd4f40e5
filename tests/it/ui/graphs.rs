//! Graphs, histograms, tables of rankings, versions side by side, and pictures to print.

use std::path::Path;

use egui::{Key, vec2};
use petworld::internal::app::{FileRequest, Request};
use petworld::internal::brain::Brain;

use petworld::internal::sim::{Graph, GraphKind, Subject};
use petworld::internal::world::{Measure, SpeciesId};

use super::driver::*;
use super::lab::window;
use crate::cli::petworld;
use crate::support::*;

/// Fails for a blank one.
pub fn size_of_picture(path: &Path) -> (u32, u32) {
    let mut reader =
        png::Decoder::new(std::io::BufReader::new(std::fs::File::open(path).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    let inked = pixels[pixels.len() / 4..].iter().filter(|it| **it < 200).count();
    assert!(pixels[0] == 255 && inked > 10_000, "{inked}");
    (info.width, info.height)
}

fn saved_table(window: &mut Window, graph: &str, name: &str) -> String {
    window.will_choose(name);
    window.clicks([&format!("More for the graph of {graph}"), "Save for a spreadsheet…"]);
    std::fs::read_to_string(window.path(name)).unwrap()
}

#[test]
fn a_graph_fills_in_the_past_is_what_trace_prints_and_goes_to_a_click() {
    let mut window = window("forager");
    window.run_to(120);
    let hash = window.session().workspace.now().report().hash;
    window.click("Graph hunger");
    window.request(FileRequest::SetDecimalComma(false));
    let csv = saved_table(&mut window, "Hunger", "hunger.csv");
    let (_, traced, _) =
        petworld(&["trace", "forager", "--measure", "hunger", "--pet", "0", "--ticks", "120", "--csv"]);
    assert!(csv.starts_with("\u{feff}Tick,Hunger: Forager\n"));
    assert_eq!(
        Vec::from_iter(csv.lines().skip(1)),
        Vec::from_iter(traced.replace(",Forager", "").lines().skip(1))
    );
    assert_eq!(window.session().workspace.now().report().hash, hash);

    let (graph, timeline) = (window.rect("Graph of Hunger: "), window.rect("Timeline"));
    assert!(
        (graph.center().x - timeline.center().x).abs() < 1.0
            && graph.top() > window.rect("The world").bottom()
    );
    window.click_at(graph.lerp_inside(vec2(0.2, 0.5)));
    assert!(
        window.tick() == 60
            && window.shows(&format!("Graph of Hunger: {}", window.session().body().unwrap().hunger))
    );
    assert!(window.start_again().shows("Graph of Hunger"));
}

#[test]
fn a_table_for_a_german_spreadsheet_has_semicolons_and_commas_and_keeps_its_text() {
    let mut window = window("forager");
    window.fill("Pet's name", "=Zoë");
    window.request(FileRequest::SetDecimalComma(true));
    let subject = Some(Subject::Species(SpeciesId(0)));
    window.request(Request::AddGraph(Graph {
        measure: Measure::Hunger,
        subject,
        kind: GraphKind::Histogram,
    }));
    window.seek(0);
    window.run_to(6);
    let csv = saved_table(&mut window, "Hunger", "zoe.csv");
    assert!(csv.starts_with("\u{feff}Tick;Pet;Species;Hunger\n6;'=Zoë;'=Zoë;2,4\n"), "{csv}");
}

#[test]
fn a_graph_whose_wire_is_deleted_says_so_and_returns_on_undo() {
    let mut window = Window::paused("clock; rest");
    window.run_to(20);
    window.clicks(["Clock node 1 gives ", "Graph this"]);
    window.select("Clock node 1");
    window.key(Key::Delete);
    assert!(window.shows("This wire is gone. Undo brings it back."));
    window.click("Undo");
    assert!(
        !window.shows("This wire is gone")
            && window.labels().iter().any(|it| it.starts_with("Graph of") && it.ends_with(": 20"))
    );
    window.click("Undo");
    assert!(!window.shows("Graph of"));
}

#[test]
fn a_change_in_the_past_puts_the_old_line_beside_the_new() {
    let mut window = window("forager");
    window.run_to(150);
    window.clicks(["Graph", "Meals for each pet"]);
    window.seek(20);
    window.select("Forage node 9");
    window.key(Key::M);
    window.run_to(150);
    window.request(FileRequest::SetDecimalComma(false));
    assert!(window.shows("Key: Forager average, before your change"));
    let csv = saved_table(&mut window, "Meals for each pet", "meals.csv");
    let last: Vec<f64> = csv.lines().last().unwrap().split(',').map(|it| it.parse().unwrap()).collect();
    assert!(last[0] == 150.0 && last[1] < last[2], "{last:?}");
    window.clicks(["More for the graph of Meals for each pet", "Test my change in the lab"]);
    window.fill("How many seeds", "6");
    window.click("Run the experiment");
    window.wait_for("Forager 2 (before) did better than Forager (yours)");
    window.click("Average");
    assert!(window.shows("These results are from before your last change"));
}

#[test]
fn a_histogram_counts_every_living_pet_and_a_bar_selects_one_of_its_own() {
    let mut window = window("forager");
    window.run_to(100);
    window.clicks(["Graph hunger", "More for the graph of Hunger", "Histogram, and colour the pets"]);
    let bars: Vec<String> = window.labels().into_iter().filter(|it| it.starts_with("From ")).collect();
    let count = |bar: &String| bar.split(' ').nth(4).unwrap().parse::<usize>().unwrap();
    assert_eq!((bars.len(), bars.iter().map(count).sum::<usize>()), (10, 10));
    let fullest = bars.iter().rposition(|bar| count(bar) > 0).unwrap();
    window.click(&bars[fullest]);
    assert_eq!(window.session().body().unwrap().hunger as usize / 10, fullest);
    assert_eq!(
        window.background().graphing.colouring().unwrap().1.shade_of(window.session().pet),
        Some(fullest as f32 / 9.0)
    );
}

#[test]
fn a_pinned_ranking_shows_which_node_dropped_an_item_and_which_moved_it() {
    let outline = "see what=trees; filter ranking=@1 by=distance is=below than=6; weight ranking=@2 by=distance best=highest; step things=@3";
    let mut window = Window::in_world(brain(outline), map(">.T.T....T"), LAPTOP);
    window.clicks(["No thanks", "Pause"]);
    window.seek(0);
    window.clicks(["Weight node 3 gives ", "Table"]);
    let rows = window.labels().into_iter().filter_map(|it| Some(it.split_once(": place")?.1.to_owned()));
    assert_eq!(
        Vec::from_iter(rows),
        [" 2, place 2, place 1", " 1, place 1, place 2", " 3, dropped, not there"]
    );
}

#[test]
fn two_versions_are_shown_side_by_side_with_their_differences_in_words() {
    let mut window = window("forager");
    window.pick("Rules node 11, then 3", "rest");
    window.request(Request::CompareWith("Before".into(), shipped("forager").into()));
    window.frames(3);
    assert!(
        window.shows("the \"then 3\" of Rules was \"wander about\", and is now \"rest\"")
            && window.shows("\"rest\" is new")
    );
    window.key(Key::Escape);
    let moved = Brain { layout: Default::default(), ..window.brain().clone() };
    window.request(Request::CompareWith("Before".into(), moved.into()));
    window.frames(3);
    assert!(window.shows("The two brains work the same way."));
}

#[test]
fn the_brain_the_world_and_a_graph_are_saved_as_pictures_fit_to_print() {
    let mut window = window("forager");
    window.chord(CTRL_SHIFT, Key::L);
    window.run_to(60);
    window.click("Graph hunger");
    for (name, way) in [
        ("brain.png", &["File", "Export ", "A picture of the brain… "][..]),
        ("world.png", &["File", "Export ", "A picture of the world, with paths… "]),
        ("graph.png", &["More for the graph of Hunger", "Save as a picture…"]),
    ] {
        window.will_choose(name);
        way.iter().for_each(|label| window.click(label));
        let (width, height) = size_of_picture(&window.path(name));
        assert!(width.max(height) >= 2399, "{name}");
    }
}

#[test]
fn each_pet_can_have_a_line_and_whole_numbers_get_a_bar_each() {
    let mut window = window("forager");
    window.run_to(200);
    window.clicks(["Graph", "Meals for each pet", "Forager average", "8 Forager pets"]);
    assert_eq!(window.labels().iter().filter(|it| it.starts_with("Key: ")).count(), 8);
    window.clicks(["8 Forager pets", "Bars of how the pets differ"]);
    let two = window.session().world().living().filter(|body| body.tally.meals == 2).count();
    assert!(two > 1 && window.shows(&format!("Exactly 2: {two} pets")));
}
