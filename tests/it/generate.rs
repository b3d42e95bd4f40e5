//! Makes random brains that are well typed, with experts inside experts and loops through History.

use petworld::internal::brain::{Brain, Dial};
use petworld::internal::world::{Build, Diet};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// A recipe is the type that it gives and a node's outline. In the outline, `N`, `Y`, `T`, `A`, `n`
/// and `y` after `=` stand for a number, a yes/no, things, actions, and a number or a yes/no for each
/// thing. `*` stands for the recipe's own type, `<` for a wire of it from anywhere in the expert,
/// and `a,b` for either word.
const RECIPES: &[(&str, &str)] = &[
    ("T", "see what=trees,rocks,pets,rivals"),
    ("T", "hear"),
    ("T", "place what=me,home,ahead"),
    ("T", "nest"),
    ("T", "around"),
    ("N", "feel what=hunger,fear,injury"),
    ("Y", "feel what=carrying,bumped"),
    ("N", "chance"),
    ("N", "clock"),
    ("A", "moves"),
    ("A", "did"),
    ("A", "rest"),
    ("A", "can do=eat,attack,lift,drop"),
    ("A", "can do=eat,attack,lift,drop things=T"),
    ("A", "step way=toward,away things=T"),
    ("A", "turn degrees=N"),
    ("n", "measure ranking=T by=distance,nearness,alignment,bearing,chance,weight,x to=T"),
    ("y", "measure ranking=T by=in_view,in_my_nest,is_a_tree"),
    ("TA", "filter ranking=* mode=keep,drop by=distance,bearing,chance,weight is=below,above,equal than=N"),
    ("T", "filter ranking=T mode=keep,drop by=n is=below,above than=n"),
    ("T", "filter ranking=T mode=keep,drop by=y is=yes,no"),
    ("A", "filter ranking=A mode=keep,drop by=is_a_step,is_a_turn is=yes,no"),
    ("TA", "weight ranking=* by=distance,nearness,alignment,chance to=T best=lowest,highest"),
    ("TA", "weight ranking=* by=N"),
    ("T", "weight ranking=T by=n best=lowest,highest"),
    ("TA", "merge how=blend,blend,best,both ranking1=* emphasis1=N ranking2=* emphasis2=N ranking4=*"),
    ("TA", "remove ranking=* without=*"),
    ("TA", "reduce ranking=* to=best,worst,nth,top n=N"),
    ("T", "reduce ranking=T to=centre"),
    ("N", "reduce ranking=T to=count,sum,mean,lowest,highest"),
    ("N", "reduce ranking=n to=count,sum,mean,lowest,highest"),
    ("Y", "reduce ranking=A to=any,all"),
    ("Y", "reduce ranking=y to=any,all"),
    ("T", "map ranking=A to=landing,target"),
    ("T", "map ranking=T"),
    ("T", "shift things=T from=T times=N"),
    ("NYTAny", "history value=* ago=N"),
    ("NYTA", "history value=< ago=1,3"),
    ("TA", "recent ranking=* ticks=N"),
    ("T", "learn heading=a,b how=add,add,replace,forget value=T when=Y"),
    ("T", "recall heading=a,b"),
    ("N", "streak when=Y"),
    ("Y", "latch on=Y off=Y"),
    ("NYTA", "hold value=* when=Y ticks=N"),
    ("A", "sequence do1=A times1=N do2=A do3=A times3=2"),
    ("A", "manager reward=N ticks=1,3 option1=A option2=A option3=A"),
    ("NYTAA", "rules when1=Y then1=* when2=Y then2=* then3=*"),
    ("Y", "compare value=N is=above,below,equal than=N"),
    ("y", "compare value=n is=above,below than=N"),
    ("Y", "logic how=and,or,not,known a=Y b=Y"),
    ("y", "logic how=and,or a=Y b=y"),
    ("N", "maths how=add,subtract,multiply,divide,min,remainder a=N b=N"),
    ("n", "maths how=add,divide a=n b=n"),
];

/// For worlds with grass, hunters and births. They are kept apart so that the other brains stay as they were frozen.
const RECIPES_OF_LIFE: &[(&str, &str)] = &[
    ("T", "see what=grass,grass,kin,walls,rivals"),
    ("T", "hear what=kin,rivals"),
    ("N", "feel what=age"),
    ("N", "dial name=Gene,Fixed"),
    ("A", "can do=eat,breed"),
    ("A", "can do=eat,eat,breed things=T"),
    ("y", "measure ranking=T by=is_grass,is_a_wall"),
    ("A", "filter ranking=A mode=keep,drop by=is_a_breed,is_an_eat is=yes,no"),
];

/// `M`, `P` and `S` stand for the steps, the pets and the smell of each step that `SIGNALS_OPENING` gives.
const RECIPES_OF_SIGNALS: &[(&str, &str)] = &[
    ("A", "weight ranking=M by=S best=lowest,highest"),
    ("N", "show value=N when=Y"),
    ("N", "show value=N"),
    ("N", "mark scent=a,b amount=N when=Y"),
    ("N", "mark scent=a,b amount=N"),
    ("N", "smell scent=a,b"),
    ("n", "smell scent=a,b ranking=T"),
    ("A", "weight ranking=M by=same_way to=T best=lowest,highest"),
    ("T", "filter ranking=P mode=keep by=shows is=above than=0,2"),
    ("n", "measure ranking=P by=shows,same_way to=T"),
];
const SIGNALS_OPENING: [(char, &str); 3] = [('M', "moves"), ('P', "hear"), ('S', "smell scent=a ranking=M")];

/// Every expert starts with one input or sense of each type, so that any recipe can be wired.
const OPENING: [(char, &str); 6] = [
    ('N', "input name=amount"),
    ('T', "input name=things"),
    ('A', "moves"),
    ('Y', "feel what=carrying"),
    ('n', "measure ranking=T"),
    ('y', "measure ranking=T by=in_view"),
];

struct Generator {
    dice: Pcg64Mcg,
    recipes: Vec<(&'static str, &'static str)>,
    /// The id and the type of each node so far in this expert.
    nodes: Vec<(usize, char)>,
    next_id: usize,
}

impl Generator {
    fn wire(&mut self, wanted: char) -> String {
        let fitting: Vec<usize> =
            self.nodes.iter().filter(|(_, given)| *given == wanted).map(|(id, _)| *id).collect();
        // Leaning to the newest makes long chains.
        let index = self.dice.random_range(0..fitting.len()).max(self.dice.random_range(0..fitting.len()));
        format!("@{}", fitting[index])
    }

    fn node(&mut self, gives: char, recipe: &str) -> String {
        let filled = recipe.split(' ').map(|word| match word.split_once('=') {
            None => word.to_owned(),
            Some((port, "N")) if self.dice.random_bool(0.5) => {
                format!("{port}={}", [1.0, 1.5, 2.0, 5.0, 40.0].choose(&mut self.dice).unwrap())
            }
            Some((port, "*")) => format!("{port}={}", self.wire(gives)),
            Some((port, "<")) => format!("{port}=<{gives}"),
            Some((port, wanted @ ("N" | "Y" | "T" | "A" | "n" | "y" | "M" | "P" | "S"))) => {
                format!("{port}={}", self.wire(wanted.parse().unwrap()))
            }
            Some((port, words)) => {
                format!("{port}={}", words.split(',').collect::<Vec<_>>().choose(&mut self.dice).unwrap())
            }
        });
        let outline = filled.collect::<Vec<_>>().join(" ");
        self.nodes.push((self.next_id, gives));
        self.next_id += 1;
        outline
    }

    /// An expert that gives actions, and may use the experts with these numbers.
    fn expert(&mut self, is_top: bool, usable: std::ops::Range<u32>) -> String {
        self.nodes.clear();
        let senses = [('N', "feel what=fear"), ('T', "see what=rocks")];
        let mut opening = if is_top { [&senses, &OPENING[2..]].concat() } else { OPENING.to_vec() };
        opening.extend(SIGNALS_OPENING.into_iter().filter(|_| self.recipes.ends_with(RECIPES_OF_SIGNALS)));
        let mut lines: Vec<String> =
            opening.iter().map(|(gives, recipe)| self.node(*gives, recipe)).collect();
        for _ in 0..self.dice.random_range(5..25) {
            let (types, recipe) = *self.recipes.choose(&mut self.dice).unwrap();
            let gives = *types.chars().collect::<Vec<_>>().choose(&mut self.dice).unwrap();
            lines.push(self.node(gives, recipe));
            if !usable.is_empty() && self.dice.random_bool(0.1) {
                let used = self.dice.random_range(usable.clone());
                lines.push(self.node('A', &format!("E{used} amount=N things=T")));
            }
        }
        lines.push(self.node('A', "sequence do1=A times1=2 do2=A"));
        lines.push(self.node('A', "merge ranking1=A emphasis1=N ranking2=A"));
        lines.push(self.node('A', "rules when1=Y then1=A then2=A then3=A"));
        "NYTA"
            .chars()
            .fold(lines.join("; "), |text, gives| text.replace(&format!("<{gives}"), &self.wire(gives)))
    }
}

pub fn random_outline(seed: u64) -> String {
    outline_from(RECIPES.to_vec(), seed)
}

/// One that eats anything, and has a dial that varies.
pub fn random_living_brain(seed: u64) -> Brain {
    let mut brain =
        crate::support::brain(&outline_from([RECIPES, &RECIPES_OF_LIFE.repeat(4)].concat(), seed));
    brain.dials.insert("Gene".to_owned(), Dial { varies: 2.0, stream: Some(3), ..Dial::new(2.0, 0.0, 9.0) });
    brain.dials.insert("Fixed".to_owned(), Dial::new(2.0, 0.0, 9.0));
    brain.build =
        Build { eats: Diet::ALL[seed as usize % 3], speed_varies: 0.5, sight_varies: 0.5, ..Build::USUAL };
    brain
}

pub fn random_signalling_brain(seed: u64) -> Brain {
    crate::support::brain(&outline_from([RECIPES, &RECIPES_OF_SIGNALS.repeat(4)].concat(), seed))
}

fn outline_from(recipes: Vec<(&'static str, &'static str)>, seed: u64) -> String {
    let mut generator =
        Generator { dice: Pcg64Mcg::seed_from_u64(seed), recipes, nodes: Vec::new(), next_id: 1 };
    let top = generator.expert(true, 1..4);
    (1..4).fold(top, |text, number| format!("{text} | E{number}: {}", generator.expert(false, number + 1..4)))
}

pub fn random_brain(seed: u64) -> Brain {
    crate::support::brain(&random_outline(seed))
}
