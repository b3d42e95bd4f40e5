//! What a pet says of its next move, and the answers to "Why?" and "Why didn't you…?".

mod reckoning;

use std::collections::{BTreeSet, HashSet};
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use petworld::internal::brain::{Brain, Expert, NodeId};
use petworld::internal::explain::fact::Claim;
use petworld::internal::explain::{Explainer, Fact};
use petworld::internal::files::built_in;
use petworld::internal::sim::Simulation;
use petworld::internal::value::Kind;
use petworld::internal::workspace::Workspace;
use petworld::internal::world::{Base, Heading, PetId, Rule, Tweak, WorldPlan};

use crate::generate::{random_brain, random_living_brain, random_signalling_brain};
use crate::support::*;
use reckoning::Reckoner;

/// Three pets at close quarters, with plenty to see, lift and fight over.
const CROWD: &str = "..o..T.. .>.o..<. T..o.... .o..^.o. ...T.... o.....o.";

fn asked<T>(simulation: &Simulation, pet: PetId, ask: impl FnOnce(Explainer, &Reckoner) -> T) -> T {
    let (body, trace) = (simulation.world().body(pet).unwrap(), &simulation.watch(pet).unwrap());
    let (species, senses) = (simulation.species_of(body), simulation.world().senses(body));
    ask(Explainer { species, trace }, &Reckoner { now: simulation, species, trace, senses })
}

fn fault_in(voice: &str) -> Option<&'static str> {
    let words: Vec<&str> =
        voice.split(' ').map(|word| word.trim_matches(|it: char| !it.is_alphanumeric())).collect();
    let is_number = |word: &str| word.parse::<f64>().is_ok();
    let is_compass = |word: &&str| {
        Heading::all().any(|heading| heading.initials() == *word || heading.to_string() == *word)
    };
    let has_pair =
        |is_bad: &dyn Fn(&str, &str) -> bool| words.windows(2).any(|pair| is_bad(pair[0], pair[1]));
    // Names are the learner's own, and may hold anything.
    let unquoted: String = voice.split('"').step_by(2).collect();
    let faults = [
        (words.len() > 22, "too long"),
        (!words.iter().any(|word| ["I", "I'm"].contains(word)), "not in the first person"),
        (!voice.ends_with('.') || unquoted.contains(". "), "not one sentence"),
        (
            has_pair(&|a, b| ["rule", "part", "option"].contains(&a.to_lowercase().as_str()) && is_number(b)),
            "a rule's number",
        ),
        (words.iter().filter(|word| unquoted.contains(**word)).any(is_compass), "a compass point"),
        (has_pair(&|a, b| is_number(a) && is_number(b)), "coordinates"),
        (has_pair(&|a, b| ["gave", "gives"].contains(&a) && b == "nothing"), "gave nothing"),
    ];
    faults.into_iter().find(|(is_there, _)| *is_there).map(|(_, fault)| fault)
}

/// Every fact of the voice, of Why? to its full depth, and of each "Why didn't you…?".
fn all_facts(explainer: Explainer, reckoner: &Reckoner) -> Vec<Fact> {
    let voice = explainer.voice();
    let mut waiting: Vec<Fact> = [voice.reasons, vec![voice.doing], explainer.why()].concat();
    for kind in explainer.kinds_not_chosen() {
        let answers = explainer.why_not(kind);
        assert!(!answers.is_empty(), "there is no answer about {kind:?}");
        waiting.extend(answers);
    }
    let (mut facts, mut seen) = (Vec::new(), BTreeSet::new());
    while let Some(fact) = waiting.pop() {
        if seen.insert((fact.slot, fact.to_string())) {
            for ground in explainer.because(&fact) {
                assert!(ground != fact, "\"{fact}\" is its own reason");
                assert!(
                    reckoner.feeds(ground.slot.unwrap(), fact.slot.unwrap()),
                    "\"{ground}\" has no bearing on \"{fact}\""
                );
                waiting.push(ground);
            }
            facts.push(fact);
        }
    }
    facts
}

#[derive(Default)]
struct Audit {
    voices: BTreeSet<String>,
    facts: usize,
    sorts: HashSet<Discriminant<Claim>>,
}

impl Audit {
    /// Checks every pet on so many ticks, with a gap after each.
    fn run(&mut self, name: &str, mut simulation: Simulation, looks: u32, gap: u64) {
        for _ in 0..looks {
            for body in simulation.world().living() {
                let place = format!("{name}, {}, tick {}", body.id, simulation.world().senses(body).tick());
                asked(&simulation, body.id, |explainer, reckoner| {
                    let voice = explainer.voice().to_string();
                    assert_eq!(fault_in(&voice), None, "{place}: {voice}");
                    self.voices.insert(voice);
                    for fact in all_facts(explainer, reckoner) {
                        assert!(reckoner.is_true(&fact), "{place}: \"{fact}\" is false: {fact:?}");
                        self.facts += 1;
                        self.sorts.insert(discriminant(&fact.claim));
                    }
                });
            }
            advance(&mut simulation, gap);
        }
    }

    fn report(&self) -> String {
        format!(
            "{} facts of {} sorts, and {} different voices",
            self.facts,
            self.sorts.len(),
            self.voices.len()
        )
    }
}

#[test]
fn every_shipped_brain_speaks_briefly_and_truly() {
    let mut audit = Audit::default();
    for name in built_in::brain_names() {
        let home = built_in::example(name).unwrap();
        audit.run(name, Workspace::open(&home).unwrap().now().clone(), 20, 19);
        audit.run(name, simulation(map(CROWD), [shipped(name)], 1), 20, 4);
    }
    println!("{}\n{:#?}", audit.report(), audit.voices);
    assert!(
        audit.facts > 50_000 && audit.sorts.len() > 30,
        "too little was said to test much: {}",
        audit.report()
    );
}

/// The brain with some nodes switched off, some named and some without a wire.
fn meddled_with(mut brain: Brain, seed: u64) -> Brain {
    for expert in brain.experts.values_mut() {
        for (id, node) in &mut Arc::make_mut(expert).nodes {
            match (u64::from(id.0) * 7 + seed) % 23 {
                0 | 1 => node.is_off = true,
                2 | 3 => node.label = Some("I feel like it".into()),
                4 => node.label = Some(["a long name"; 7].join(" ")),
                5 => _ = node.ports.pop_last(),
                _ => {}
            }
        }
    }
    brain
}

#[test]
fn every_generated_brain_speaks_briefly_and_truly() {
    let mut audit = Audit::default();
    for seed in 0..200 {
        let world = if seed % 4 == 0 { plains(CROWD) } else { map(CROWD) };
        audit.run(&format!("seed {seed}"), simulation(world.clone(), [random_brain(seed)], seed), 5, 3);
        if seed % 2 == 1 {
            audit.run(
                &format!("seed {seed}, meddled with"),
                simulation(world, [meddled_with(random_brain(seed), seed)], seed),
                2,
                3,
            );
        }
    }
    println!("{}", audit.report());
    assert!(
        audit.facts > 50_000 && audit.sorts.len() > 30,
        "too little was said to test much: {}",
        audit.report()
    );
}

#[test]
fn the_checks_can_fail() {
    for (voice, fault) in [
        ("I follow rule 8.", "a rule's number"),
        ("I'm stepping NNE.", "a compass point"),
        ("I'm walking to Spot 2.5, 2.5.", "coordinates"),
        ("Nest gave nothing, so I'm resting.", "gave nothing"),
        ("It rests.", "not in the first person"),
        (&format!("I'm {}hungry.", "very ".repeat(21)), "too long"),
    ] {
        assert_eq!(fault_in(voice), Some(fault));
    }
    // What was true of one moment is mostly false of another.
    let (before, after) =
        (start(shipped("forager"), map(">...T"), 0.0), start(shipped("forager"), map(">T.<"), 60.0));
    let facts = asked(&before, PetId(0), all_facts);
    let false_now: Vec<String> = asked(&after, PetId(0), |_, reckoner| {
        facts.iter().filter(|it| !reckoner.is_true(it)).map(Fact::to_string).collect()
    });
    for line in [
        "I'm not hungry.",
        "I'm wandering about.",
        "I follow rule 3 (\"wander about\").",
        "I feel my fear: 0 out of 100.",
    ] {
        assert!(false_now.iter().any(|it| it == line), "{line} {false_now:#?}");
    }
}

fn start(brain: Brain, world: WorldPlan, hunger: f64) -> Simulation {
    let mut workspace = Workspace::new(brain, world, 1).unwrap();
    workspace.tweak(Tweak::SetHunger(PetId(0), hunger)).unwrap();
    workspace.now().clone()
}

fn voice(simulation: &Simulation) -> String {
    asked(simulation, PetId(0), |explainer, reckoner| {
        assert!(all_facts(explainer, reckoner).iter().all(|fact| reckoner.is_true(fact)));
        explainer.voice().to_string()
    })
}

const HUNGRY: &str = "feel; compare value=@1 than=30; see";

#[test]
fn small_brains_say_what_they_do_and_why() {
    let fullest =
        format!("{HUNGRY}; weight ranking=@3 by=meals best=highest; step things=@4; rules when1=@2 then1=@5");
    let eater =
        format!("{HUNGRY}; can; step things=@3; turn; rules when1=@2 then1=@4 when2=@2 then2=@5 then3=@6");
    let shy = "see what=pets; filter ranking=@1 than=3; reduce ranking=@2 to=any; step way=away things=@2; rest; rules when1=@3 then1=@4 then2=@5";
    #[rustfmt::skip]
    let cases: &[(&str, &str, f64, &str)] = &[
        (">..T.T", &fullest, 62.0, "I'm hungry, so I'm walking to the fullest tree."),
        (">....", &fullest, 62.0, "I'm hungry but I can't see any trees, so I'm just waiting."),
        (">..T", &fullest, 0.0, "I'm not hungry, so I'm just waiting."),
        (">T", &eater, 62.0, "I'm hungry, so I'm eating."),
        (">..T.T", &eater, 62.0, "I'm hungry, so I'm walking to the nearest tree."),
        (">....", &eater, 62.0, "I'm hungry but I can't see any trees, so I'm turning right."),
        (">..T", &eater, 25.0, "I'm not too hungry, so I'm turning right."),
        ("..>.<", shy, 0.0, "I can see a pet within 3 squares, so I'm running away from it."),
        (">....<", shy, 0.0, "I can't see any pets within 3 squares, so I'm resting."),
        (">..T.T", "see; step things=@1", 0.0, "I can see some trees, so I'm walking to the nearest one."),
        (">..T.T", "see; filter ranking=@1 is=above than=4; step things=@2", 0.0, "I can see a tree more than 4 squares away, so I'm walking to it."),
        (">", "turn degrees=-45", 0.0, "I'm turning left, just as my brain says."),
        (">", "can", 0.0, "I can't reach any trees, so I'm just waiting."),
        (">", "can do=drop", 0.0, "I'm not carrying a rock, so I'm just waiting."),
        (">", "sniff", 0.0, "\"sniff\" has a problem, so I'm just waiting."),
        (">", "filter; step things=@1", 0.0, "\"Filter\" still needs a wire, so I'm just waiting."),
        (">T", "see", 0.0, "No move is wired to \"Pet does\" yet, so I'm just waiting."),
    ];
    for (rows, outline, hunger, said) in cases {
        assert_eq!(voice(&start(brain(outline), map(rows), *hunger)), *said, "{outline}");
    }
    let mut empty = brain("rest");
    change(&mut empty, "Brain", |top| *top = Default::default());
    assert_eq!(voice(&start(empty, map(">"), 0.0)), "My brain is empty, so I'm just waiting.");
}

#[test]
fn a_tree_is_called_the_fullest_only_if_it_is() {
    // The Filter drops the tree beside the pet, and the other pet takes a meal from the far one.
    let picky =
        "see; filter ranking=@1 is=above than=4; weight ranking=@2 by=meals best=highest; step things=@3";
    let mut world = map(">.......... ...T.....T< ...........");
    world.set(Rule::TreeMeals, 9.0).unwrap();
    assert!(voice(&run(world.clone(), &[picky, "can"], 0)).ends_with("so I'm walking to it."));
    let labelled = format!("{picky}; feel; compare value=@5 is=below than=90; rules when1=@6 then1=@4");
    let said = |ticks: u64| voice(&run(world.clone(), &[&labelled, "can"], ticks));
    assert_eq!(
        [said(0), said(1)],
        ["I'm not hungry, so I'm walking to the fullest tree.", "I'm not hungry, so I'm walking to a tree."]
    );
}

fn change(brain: &mut Brain, expert: &str, change: impl FnOnce(&mut Expert)) {
    change(Arc::make_mut(brain.experts.get_mut(expert).unwrap()));
}

#[test]
fn labels_and_an_experts_wording_are_used_while_they_fit() {
    let outline = "Close squares=1; Dance; rest; rules when1=@1 then1=@2 then2=@3 \
        | Close: input name=squares; hear; filter ranking=@6 than=@5; reduce ranking=@7 to=any | Dance: turn";
    let said = |rows: &str, squares: &str, label: Option<&str>, voice_of_dance: &str| {
        let mut brain = brain(&outline.replace("squares=1", &format!("squares={squares}")));
        change(&mut brain, "Close", |close| {
            close.wording.phrase = "a pet is within {squares} squares".into();
            close.wording.opposite = "no pet is within {squares} squares".into();
        });
        change(&mut brain, "Dance", |dance| dance.wording.voice = voice_of_dance.into());
        change(&mut brain, "Brain", |top| {
            top.nodes.get_mut(&NodeId(1)).unwrap().label = label.map(String::from)
        });
        voice(&start(brain, map(rows), 0.0))
    };
    assert_eq!(said(">.<", "4", None, "I'm dancing"), "A pet is within 4 squares, so I'm dancing.");
    assert_eq!(said(">.<", "4", None, ""), "A pet is within 4 squares, so I'm turning right.");
    assert_eq!(said(">.<", "1", None, "I'm dancing"), "No pet is within 1 square, so I'm resting.");
    assert_eq!(said(">.<", "4", Some("I have company"), ""), "I have company, so I'm turning right.");
    assert_eq!(said(">.<", "4", Some("Company?"), ""), "\"Company?\" says yes, so I'm turning right.");
    assert_eq!(
        said(">.<", "1", Some("I have company"), ""),
        "I can't hear any pets within 1 square, so I'm resting."
    );
    let speech = format!("I'm dancing{}", " and dancing".repeat(12));
    assert_eq!(said(">.<", "4", None, &speech), "A pet is within 4 squares, so I'm turning right.");
    assert_eq!(said(">.<", "4", Some(&speech), "I'm dancing"), "I'm dancing, just as my brain says.");
}

/// The whole of Why?, with each level one space further in.
fn unfolded(explainer: Explainer, facts: Vec<Fact>, depth: usize) -> String {
    let line = |fact: Fact| {
        format!("{:depth$}{fact}\n{}", "", unfolded(explainer, explainer.because(&fact), depth + 1))
    };
    facts.into_iter().map(line).collect()
}

#[test]
fn why_unfolds_down_to_the_senses() {
    let outline = format!(
        "{HUNGRY}; weight ranking=@3 by=meals best=highest; step things=@4; can; rules then1=@6 when2=@2 then2=@5"
    );
    let simulation = start(brain(&outline), map(">..T.T"), 62.4);
    let expected = r#"I'm hungry.
 My hunger is 62, which is above 30.
  I feel my hunger: about 62 out of 100.
I follow rule 2 ("Step").
 I'm hungry.
  My hunger is 62, which is above 30.
   I feel my hunger: about 62 out of 100.
 I skip rule 1 ("Eat").
  I can't reach any trees.
I'm walking to the fullest tree.
 I like the fullest trees best.
  I can see 2 trees.
"#;
    assert_eq!(
        asked(&simulation, PetId(0), |explainer, _| unfolded(explainer, explainer.why(), 0)),
        expected
    );
}

#[test]
fn why_not_names_what_stopped_that_kind_of_action() {
    #[rustfmt::skip]
    let cases = [
        (">T", "rest", "Nothing in my brain tells me to eat."),
        (">T", "can; rest", "The move from \"Eat\" has no way to get to \"Pet does\"."),
        (">T", "can; rest; rules then1=@2 then2=@1", "Rule 2 would, but rule 1 (\"Rest\") comes first."),
        (">..T", "can; rest; rules then1=@1 then2=@2", "I can't reach any trees."),
        (">..", "see; can things=@1; rest; rules then1=@2 then2=@3", "I can't see any trees."),
        (">T", "feel; compare value=@1; can; rest; rules when1=@2 then1=@3 then2=@4", "I'm not hungry."),
        (">T", "can; rest; rules when1=no then1=@1 then2=@2", "Rule 1 is set to never."),
        (">T", "can; rest; merge ranking1=@1 ranking2=@2 emphasis2=3", "\"Merge\" puts resting ahead of eating."),
        (">T", "can; rest; merge ranking1=@1 ranking2=@2; filter ranking=@3 by=is_a_rest is=yes", "\"Filter\" throws out the idea of eating."),
        (">T", "can; rest; sequence do1=@2 do2=@1", "\"Eat\" has to wait its turn."),
        (">T", "place; can things=@1; rest; rules then1=@2 then2=@3", "I can only eat from trees."),
    ];
    for (rows, outline, answer) in cases {
        asked(&run(map(rows), &[outline], 0), PetId(0), |explainer, reckoner| {
            let answers = explainer.why_not(Kind::Eat);
            assert_eq!(answers.iter().map(Fact::to_string).collect::<Vec<_>>(), [answer], "{outline}");
            assert!(reckoner.is_true(&answers[0]), "{outline}");
        });
    }
}

#[test]
fn a_very_long_chain_is_explained_without_running_out_of_stack() {
    let outline = (1..5_000)
        .fold("feel what=carrying".to_owned(), |text, id| text + &format!("; logic how=or a=@{id} b=@{id}"));
    let simulation =
        run(map(">"), &[&format!("{outline}; turn; rest; rules when1=@5000 then1=@5001 then2=@5002")], 0);
    assert_eq!(
        asked(&simulation, PetId(0), |explainer, _| explainer.voice().to_string()),
        "\"Logic\" says no, so I'm resting."
    );
}

#[test]
fn a_pet_claims_no_more_than_it_knows() {
    let said = |rows: &str, outline: &str, hunger: f64| voice(&start(brain(outline), map(rows), hunger));
    let sifted = |test: &str| format!("see; filter ranking=@1 {test}; recent ranking=@2; step things=@3");
    assert_eq!(said(">..T....T", &sifted("than=2"), 0.0), "\"Recent\" has no trees, so I'm just waiting.");
    assert!(!said(">..T..T.T", &sifted("is=above than=4"), 0.0).contains("nearest"));
    let fussy = "feel; compare value=@1 than=98; can; turn; rules when1=@2 then1=@3 then2=@4";
    assert_eq!(said(">", fussy, 50.0), "I'm not too hungry, so I'm turning right.");
    assert!(!said(">", fussy, 96.0).contains("not too"));
}

#[test]
fn a_frightened_expert_that_steps_toward_a_pet_does_not_say_that_it_runs_away() {
    let said = |way: &str| {
        let mut brain = brain(&format!("Flee | Flee: see what=pets; step way={way} things=@2"));
        change(&mut brain, "Flee", |flee| {
            flee.cue = Some(petworld::internal::brain::Cue::Frightened);
            flee.wording.voice = "I'm off".into();
        });
        voice(&start(brain, map("..>..<"), 0.0))
    };
    assert_eq!(said("away"), "I can see a pet, so I'm off.");
    assert_eq!(said("toward"), "I can see a pet, so I'm walking to it.");
}

#[test]
fn all_that_is_said_of_grass_hunting_and_births_is_true() {
    let mut audit = Audit::default();
    audit.run("woods", simulation(built_in::world(Base::Woods).unwrap(), [shipped("rabbit")], 1), 6, 10);
    for seed in 0..60 {
        let brain = random_living_brain(seed);
        let run = simulation(pen(1.0 + (seed % 2) as f64), [brain.renamed("Other"), brain], seed);
        audit.run(&format!("living brain {seed}"), run, 4, 3);
    }
    for voice in ["so I'm eating grass.", "so I'm pouncing.", "so I'm having a baby."] {
        assert!(
            audit.voices.iter().any(|it| it.ends_with(voice)),
            "{voice} is not among {:#?}",
            audit.voices
        );
    }
}

#[test]
fn all_that_is_said_of_scents_glows_and_flocks_is_true() {
    let mut audit = Audit::default();
    for name in ["ant", "bird", "firefly", "sniffler", "slime", "termite", "deer", "scout"] {
        let file = built_in::brain(name).unwrap();
        audit.run(name, simulation(file.made_in.habitat().unwrap(), [file.brain], 1), 2, 60);
    }
    for seed in 0..40 {
        audit.run(
            &format!("signalling brain {seed}"),
            simulation(pen(0.0), [random_signalling_brain(seed)], seed),
            4,
            3,
        );
    }
    let said = |outline: &str| {
        let run = run(map_on("field", "..... .>... ..>.. .....", &[]), &[outline], 1);
        asked(&run, PetId(0), |explainer, _| explainer.voice().to_string())
    };
    assert_eq!(
        said("mark; moves; smell ranking=@2; weight ranking=@2 by=@3 best=highest"),
        "I can smell \"trail\", so I'm following the \"trail\" scent."
    );
    assert_eq!(
        said("moves; see what=kin; weight ranking=@1 by=same_way to=@2 best=highest"),
        "I can see a pet of my kind, so I'm heading the same way."
    );
    assert_eq!(
        said(
            "show; hear; filter ranking=@2 by=shows is=above than=0; reduce ranking=@3 to=any; rest; rules when1=@4 then1=@5"
        ),
        "I can hear a pet calling, so I'm resting, and I'm giving my signal."
    );
    assert_eq!(said("mark; rest"), "I'm resting, and I'm leaving a trail.");
}
