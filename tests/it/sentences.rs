//! Brains as sentences: what they say, and that nothing in a brain is out of their reach.

use std::collections::BTreeSet;

use petworld::internal::brain::{Brain, NodeId, Socket};
use petworld::internal::compile::ScopeId;
use petworld::internal::files::built_in;
use petworld::internal::sentences::Page;
use petworld::internal::sim::Species;

use crate::cli::petworld;
use crate::generate::random_brain;
use crate::support::*;

fn page(brain: Brain) -> Page {
    Page::new(&Species::new(brain).unwrap(), ScopeId::TOP)
}

#[test]
fn the_command_prints_careful() {
    let expected = "Brain: Walks toward the nearest foods that no monster is closer to.
  1. Take the trees that I see.
  2. Measure them by distance to the rivals that I see.
  3. Drop the trees from line 1 where distance to me is above what line 2 says of each.
  4. Weight them by distance to me, lowest best.
  5. Take the steps that are open.
  6. Weight them by nearness to the trees from line 4, highest best.
  The pet does the best of the steps from line 6.
";
    assert_eq!(petworld(&["sentences", "careful"]), (0, expected.to_owned(), String::new()));
}

#[test]
fn a_broken_brain_is_told_as_it_is() {
    let lines = page(brain("teleport to=@9; filter ranking=@3 by=wibble; filter ranking=@2")).as_text();
    let expected = [
        "1. Give nothing, for want of the node \"teleport\", with node 9, which is gone as its to.",
        "2. Keep line 3 where distance to me is below 5.",
        "3. Keep those where wibble is below 5.",
        "The pet does the best of line 2.",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn every_node_is_on_the_page_once_and_every_wire_has_a_blank() {
    for brain in built_in::brain_names().map(shipped).chain((0..40).map(random_brain)) {
        let species = Species::new(brain).unwrap();
        for (scope, _) in species.program().scopes() {
            let page = Page::new(&species, scope);
            let shown: Vec<NodeId> = page.lines.iter().flat_map(|line| page.nodes_of(line.node)).collect();
            assert_eq!(shown.iter().collect::<BTreeSet<_>>(), page.expert.nodes.keys().collect());
            assert_eq!(shown.len(), page.expert.nodes.len());
            let clauses =
                page.lines.iter().flat_map(|line| line.rows.iter().chain([&line.head])).chain([&page.answer]);
            let blanks: BTreeSet<&Socket> =
                clauses.flat_map(|it| &it.pieces).filter_map(|it| it.blank.as_ref()).collect();
            assert!(page.expert.wires().all(|(_, socket)| blanks.contains(&socket)), "{:?}", page.as_text());
        }
    }
}

#[test]
fn a_blank_offers_only_what_fits_and_each_offer_has_help() {
    let page = page(brain("see; feel; moves; filter ranking=@1; step things=@4"));
    let offered = |node: u32, port: &str| {
        let fillings = page.fillings(&Socket::Port(NodeId(node), port.to_owned()), &[]);
        assert!(fillings.iter().all(|it| !it.help.is_empty() && page.sandbox.after(&it.edit).is_ok()));
        fillings.into_iter().map(|it| it.words).collect::<Vec<_>>()
    };
    assert_eq!(
        offered(4, "than"),
        ["line 2", "my hunger", "my fear", "my injury", "my age", "the tick", "5"]
    );
    assert_eq!(offered(4, "is"), ["below", "above", "equal to"]);
    assert!(
        offered(4, "by").contains(&"meals".to_owned()) && !offered(4, "by").contains(&"injury".to_owned())
    );
    assert!(
        offered(5, "things").contains(&"my home".to_owned())
            && !offered(5, "things").iter().any(|it| it.contains("steps"))
    );
}

#[test]
fn an_action_is_offered_only_the_things_that_it_can_be_done_to() {
    let offered = |deed: &str| {
        let page = page(brain(&format!("see; filter ranking=@1; can do={deed}")));
        let fillings = page.fillings(&Socket::Port(NodeId(3), "things".to_owned()), &[]);
        fillings.into_iter().map(|it| it.words).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(
        offered("attack"),
        "the pets that I see; the rivals that I see; the pets of my kind that I see; the pets that I hear; the rivals that I hear; the pets of my kind that I hear; one in reach"
    );
    assert_eq!(offered("lift"), "the rocks that I see; one in reach");
    assert!(offered("eat").starts_with("the trees from line 2"));
    assert!(offered("drop").contains("my nest plan") && !offered("drop").contains("trees"));
}

#[test]
fn one_of_a_unit_is_singular() {
    let heads =
        |nodes: &str| page(brain(nodes)).lines.iter().map(|line| line.head.to_string()).collect::<String>();
    assert!(heads("turn degrees=1; history value=@1").contains("of 1 degree."));
    assert!(heads("rest; history value=@1").contains(", 1 tick ago"));
    assert!(heads("rest; history value=@1 ago=11").contains(", 11 ticks ago"));
}

#[test]
fn writing_over_a_phrase_leaves_no_stray_node() {
    let before = page(brain("see; step things=@1"));
    let fillings = before.fillings(&Socket::Port(NodeId(2), "things".to_owned()), &[]);
    let after =
        before.sandbox.after(&fillings.iter().find(|it| it.words == "my home").unwrap().edit).unwrap();
    assert_eq!(Page::new(after.species(), ScopeId::TOP).as_text()[..1], ["1. Offer a step toward my home."]);
    assert_eq!(after.species().brain().nodes().count(), 2);
}

#[test]
fn a_chain_of_twenty_thousand_nodes_is_put_in_order() {
    let chain: String = (1..20_000).map(|id| format!("filter ranking=@{}; ", id + 1)).collect();
    assert_eq!(page(brain(&format!("{chain}moves"))).as_text()[0], "1. Take the steps that are open.");
}
