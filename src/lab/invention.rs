//! Makes up new experts and conditions at random. Every wire that it lays has the type that its pin takes.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use crate::brain::{Brain, Clause, Edit, EditError, Node, NodeId, Setting, Socket};
use crate::language::stored;
use crate::nodes::kind_named;
use crate::text::capitalised;

/// What goes in a port.
#[derive(Clone, Copy)]
enum Filling {
    OneOf(&'static [&'static str]),
    /// A whole number in this range.
    Between(i32, i32),
    Wire(&'static [Recipe]),
}

use Filling::{Between, OneOf, Wire};

/// A kind of node, words for it with a `{port}` for each blank, and how to fill its ports. The words name the
/// expert in its file, so they are English, and are translated as they are displayed.
struct Recipe(&'static str, &'static str, &'static [(&'static str, Filling)]);

const SENSED: &[Recipe] = &[
    Recipe("see", "{what}", &[("what", OneOf(&["trees", "rocks", "rivals"]))]),
    Recipe("hear", "{what}", &[("what", OneOf(&["rivals"]))]),
];

const THINGS: &[Recipe] = &[
    Recipe("see", "{what}", &[("what", OneOf(&["trees", "rocks", "rivals"]))]),
    Recipe("hear", "{what}", &[("what", OneOf(&["rivals"]))]),
    Recipe("place", "{what}", &[("what", OneOf(&["home"]))]),
    Recipe("nest", "the nest", &[]),
    Recipe("recent", "recent {ranking}", &[("ranking", Wire(SENSED)), ("ticks", Between(10, 300))]),
    Recipe("filter", "near {ranking}", &[("ranking", Wire(SENSED)), ("than", Between(2, 10))]),
];

const MOVES: &[Recipe] = &[Recipe("moves", "steps", &[])];

const RANKED_STEPS: &[Recipe] = &[
    Recipe("weight", "go toward {to}", &[("ranking", Wire(MOVES)), ("to", Wire(THINGS))]),
    Recipe(
        "weight",
        "keep from {to}",
        &[("ranking", Wire(MOVES)), ("to", Wire(THINGS)), ("best", OneOf(&["highest"]))],
    ),
    Recipe("weight", "go by {by}", &[("ranking", Wire(MOVES)), ("by", OneOf(&["bearing", "chance"]))]),
];

const ACTIONS: &[Recipe] = &[
    Recipe("can", "{do}", &[("do", OneOf(&["eat", "attack", "lift", "drop"]))]),
    Recipe(
        "can",
        "drop on {things}",
        &[("do", OneOf(&["drop"])), ("things", Wire(&[Recipe("nest", "the nest", &[])]))],
    ),
    Recipe("step", "step {way} {things}", &[("way", OneOf(&["toward", "away"])), ("things", Wire(THINGS))]),
    Recipe("weight", "go toward {to}", &[("ranking", Wire(MOVES)), ("to", Wire(THINGS))]),
    Recipe(
        "weight",
        "keep from {to}",
        &[("ranking", Wire(MOVES)), ("to", Wire(THINGS)), ("best", OneOf(&["highest"]))],
    ),
    Recipe("turn", "turn", &[("degrees", Between(-180, 180))]),
    Recipe("rest", "rest", &[]),
    Recipe(
        "merge",
        "{ranking 1}, {ranking 2}",
        &[
            ("ranking 1", Wire(RANKED_STEPS)),
            ("emphasis 1", Between(1, 5)),
            ("ranking 2", Wire(RANKED_STEPS)),
        ],
    ),
];

const GAUGES: &[Recipe] = &[Recipe("feel", "{what}", &[("what", OneOf(&["hunger", "fear", "injury"]))])];

const CONDITIONS: &[Recipe] = &[
    Recipe(
        "compare",
        "",
        &[("value", Wire(GAUGES)), ("is", OneOf(&["above", "below"])), ("than", Between(5, 80))],
    ),
    Recipe("reduce", "", &[("ranking", Wire(SENSED)), ("to", OneOf(&["any"]))]),
    Recipe("feel", "", &[("what", OneOf(&["carrying", "bumped"]))]),
];

/// Each name that an invented expert can have, for the catalogues. A merge's is two of them.
pub fn invented_names() -> Vec<String> {
    let simple = ACTIONS.iter().filter(|Recipe(kind, ..)| *kind != "merge");
    simple.chain(RANKED_STEPS).flat_map(every_wording).map(|words| capitalised(&words)).collect()
}

fn every_wording(Recipe(_, words, ports): &Recipe) -> Vec<String> {
    let mut wordings: Vec<String> = vec![(*words).to_owned()];
    for (port, filling) in *ports {
        let options: Vec<String> = match filling {
            OneOf(choices) => choices.iter().map(|word| (*word).to_owned()).collect(),
            Between(..) => continue,
            Wire(recipes) => recipes.iter().flat_map(every_wording).collect(),
        };
        let blank = &format!("{{{port}}}");
        wordings =
            wordings.iter().flat_map(|words| options.iter().map(|said| words.replace(blank, said))).collect();
    }
    wordings
}

pub(super) struct Inventor<'a> {
    pub brain: &'a mut Brain,
    pub dice: &'a mut Pcg64Mcg,
}

impl Inventor<'_> {
    /// Adds a new expert, and returns a rule that uses it.
    pub fn clause(&mut self) -> Result<Clause, EditError> {
        const LONGEST_NAME: usize = 36;
        let (top, draft) = (self.brain.top.clone(), self.brain.add_expert("New idea"));
        let (answer, words) = self.make(&draft, ACTIONS)?;
        let words: String = capitalised(&words).chars().take(LONGEST_NAME).collect();
        let name = self.brain.unused_expert_name(words.trim());
        let finish = vec![
            Edit::wire(answer, Socket::Answer),
            Edit::Describe(stored!("Made up by Evolve.").to_owned()),
            Edit::RenameExpert { from: draft.clone(), to: name.clone() },
        ];
        *self.brain = self.brain.edited(&draft, &Edit::All(finish))?;
        Ok(Clause { then: self.brain.add_unplaced(&top, Node::using(&name))?, when: self.condition()? })
    }

    /// Half the time, no condition at all.
    pub fn condition(&mut self) -> Result<Option<Setting>, EditError> {
        let top = self.brain.top.clone();
        self.dice.random_bool(0.5).then(|| Ok(Setting::Wire(self.make(&top, CONDITIONS)?.0))).transpose()
    }

    /// Adds a node and all that feeds it, and returns it with words that say what it does.
    fn make(&mut self, host: &str, recipes: &[Recipe]) -> Result<(NodeId, String), EditError> {
        let Recipe(kind, words, ports) = recipes.choose(self.dice).ok_or(EditError::Gone)?;
        let (mut node, mut words) = (Node::of(kind_named(kind).ok_or(EditError::Gone)?), (*words).to_owned());
        for (port, filling) in *ports {
            let (setting, said) = match *filling {
                OneOf(choices) => {
                    let word = *choices.choose(self.dice).ok_or(EditError::Gone)?;
                    (Setting::word(word), word.to_owned())
                }
                Between(low, high) => {
                    (Setting::Number(self.dice.random_range(low..=high).into()), String::new())
                }
                Wire(recipes) => self.make(host, recipes).map(|(id, said)| (Setting::Wire(id), said))?,
            };
            (node, words) = (node.with(port, setting), words.replace(&format!("{{{port}}}"), &said));
        }
        Ok((self.brain.add_unplaced(host, node)?, words))
    }
}
