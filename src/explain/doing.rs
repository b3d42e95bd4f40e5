//! What the pet's next action amounts to: not "step NNE", but "walking to the fullest tree".

use super::Explainer;
use super::fact::{Claim, Doing, Fact, Noun, Pick, Target};
use super::reading::pick_of;
use crate::brain::{Cue, Expert};
use crate::mind::Decision;
use crate::nodes::gist::{Best, By, Deed, Measure, Reduction, Way};
use crate::nodes::{Gist, Slot};
use crate::value::{Entry, Item};
use crate::world::{Action, Heading, Point, Thing};

impl Explainer<'_> {
    /// The ops that the action came through, from the answer down to where it began.
    pub(super) fn route(self) -> Vec<Slot> {
        match (self.trace.decision, self.program().answer()) {
            (Decision::Act(_), Some(answer)) => self.trace.route(self.program(), answer),
            _ => Vec::new(),
        }
    }

    /// The `voice` of the outermost expert on the route that has one.
    pub(super) fn doing_as_worded(self, route: &[Slot], plainly: &Fact) -> Option<Fact> {
        // An expert's own words give way where the step belies them.
        let is_belied = |expert: &Expert| match plainly.claim {
            Claim::Doing(Doing::Approaching { target, .. }) => {
                expert.cue == Some(Cue::Frightened) && matches!(target.noun, Noun::Pet | Noun::Rival)
            }
            Claim::Doing(Doing::Fleeing { gains, .. }) => !gains,
            _ => false,
        };
        route.iter().find_map(|slot| {
            let expert =
                self.expert_used(*slot).filter(|_| self.node(*slot).is_some_and(|node| !node.is_off))?;
            let words = self.filled_in(*slot, &expert.wording.voice).filter(|_| !is_belied(expert))?;
            Some(Fact::at(*slot, Claim::Doing(Doing::Worded(words))))
        })
    }

    /// What the trace alone says, at the op that gave the action its shape.
    pub(super) fn doing(self, route: &[Slot]) -> Fact {
        let (Decision::Act(action), Some(&origin)) = (self.trace.decision, route.last()) else {
            return Fact::of_brain(Claim::Doing(Doing::Waiting));
        };
        let is_fresh = matches!(self.gist(origin), Gist::Can { .. });
        let deed = |deed: Deed| (origin, if is_fresh { Doing::Deed(deed) } else { Doing::Attempt(deed) });
        let (slot, doing) = match action {
            Action::Graze(_) if is_fresh => (origin, Doing::Grazing),
            Action::Catch(..) if is_fresh => (origin, Doing::Pouncing),
            Action::Eat(..) | Action::Graze(_) | Action::Catch(..) => deed(Deed::Eat),
            Action::Breed(..) => deed(Deed::Breed),
            Action::Attack(..) => deed(Deed::Attack),
            Action::Lift(_) => deed(Deed::Lift),
            Action::Drop(_) => deed(Deed::Drop),
            Action::Step(heading) => self.walk(route, heading).unwrap_or((origin, Doing::Walking)),
            Action::Turn(turn) => (origin, Doing::Turning(turn)),
            Action::Rest => (origin, Doing::Resting),
        };
        Fact::at(slot, Claim::Doing(doing))
    }

    fn walk(self, route: &[Slot], heading: Heading) -> Option<(Slot, Doing)> {
        let courses = || route.iter().filter_map(|slot| Some((*slot, self.course(*slot, heading)?)));
        let gains = |(_, doing): &(Slot, Doing)| {
            !matches!(doing, Doing::Approaching { gains: false, .. } | Doing::Fleeing { gains: false, .. })
        };
        let by_chance = || {
            let on_path = self.program().slots().filter(|slot| self.trace.is_on_path(*slot));
            let mut suspects = route.iter().copied().chain(on_path);
            Some((suspects.find(|slot| self.draws_lots(*slot))?, Doing::Wandering))
        };
        let straight = || {
            let is_straight = self.trace.has_front && heading == self.trace.viewpoint.facing;
            Some((*route.last().filter(|_| is_straight)?, Doing::WalkingStraight))
        };
        courses().find(gains).or_else(|| courses().next()).or_else(by_chance).or_else(straight)
    }

    /// Whether the op ranks its items by chance, or holds on to items that were ranked so.
    pub(super) fn draws_lots(self, slot: Slot) -> bool {
        let weighs_by_chance = |slot: Slot| {
            matches!(self.gist(slot), Gist::Weight { measure: Measure { by: Some(By::Chance), .. }, .. })
        };
        match self.gist(slot) {
            Gist::Hold { value: Some(value), .. } => weighs_by_chance(self.maker(value)),
            _ => weighs_by_chance(slot),
        }
    }

    /// What an op steers toward or away from, if it does.
    fn course(self, slot: Slot, heading: Heading) -> Option<Doing> {
        let at = self.trace.viewpoint.at;
        let distance =
            |entry: &Entry| entry.place().map_or(f64::INFINITY, |place| place.distance(at + heading.way()));
        let (way, things, goal) = match self.gist(slot) {
            Gist::Step { way, things } => (way, things?, self.best(things?)?),
            Gist::Weight { measure: Measure { amounts: Some(amounts), .. }, best, .. } => {
                return self.sniffing(self.maker(amounts), best, heading);
            }
            Gist::Weight { measure: Measure { by: Some(By::SameWay), to, .. }, .. } => {
                return self.falling_in(to?, heading);
            }
            Gist::Weight { measure: Measure { by, to, .. }, best, .. } => {
                let (to, goals) = (to?, self.entries(to?).iter());
                let pull = |entry: &Entry| entry.weight / (1.0 + distance(entry));
                let (nearer, goal) = match by? {
                    By::Distance => (Best::Lowest, goals.min_by(|a, b| distance(a).total_cmp(&distance(b)))?),
                    By::Nearness => (Best::Highest, goals.max_by(|a, b| pull(a).total_cmp(&pull(b)))?),
                    _ => (Best::Highest, self.best(to)?),
                };
                (if best == nearer { Way::Toward } else { Way::Away }, to, goal)
            }
            _ => return None,
        };
        let target = self.target(things, goal.item().thing()?);
        let headway = heading.way().dot(target.thing.at() - at);
        Some(match way {
            Way::Toward => Doing::Approaching { target, gains: headway > 0.0 },
            Way::Away => Doing::Fleeing { target, gains: headway <= 0.0 },
        })
    }

    /// Said only of a step that does lead to the most of some scent, or to the least.
    fn sniffing(self, smell: Slot, best: Best, heading: Heading) -> Option<Doing> {
        let (Gist::Smell { scent, .. }, value) = (self.gist(smell), self.trace.value(smell)) else {
            return None;
        };
        let amounts = || value.entries().iter().filter_map(|entry| value.scalar_for(entry).number());
        let own = value.scalar_for(value.entry(Item::Action(Action::Step(heading)).key())?).number()?;
        let (way, is_first) = match best {
            Best::Highest => (Way::Toward, amounts().all(|other| other <= own)),
            Best::Lowest => (Way::Away, amounts().all(|other| other >= own)),
        };
        let scent = scent.name()?.to_string();
        (is_first && amounts().any(|amount| amount > 0.0)).then_some(Doing::Sniffing { smell, scent, way })
    }

    /// Said only of a step that is within 45 degrees of the way that the pets face on average.
    fn falling_in(self, pets: Slot, heading: Heading) -> Option<Doing> {
        let facing = |entry: &Entry| match entry.item() {
            Item::Thing(Thing::Pet { looks, .. }) => looks.facing.map(Heading::way),
            _ => None,
        };
        let sum = self.entries(pets).iter().filter_map(facing).fold(Point::default(), |sum, way| sum + way);
        (sum.cosine(heading.way())? > 0.7).then_some(Doing::FallingIn(pets))
    }

    fn target(self, slot: Slot, thing: Thing) -> Target {
        if let Gist::Reduce { ranking: Some(group), to: Reduction::Centre } = self.gist(self.maker(slot)) {
            let (things, only) =
                (self.things(group), self.entries(group).first().and_then(|it| it.item().thing()));
            match (things.count, only) {
                (1, Some(only)) => {
                    return Target { slot: group, thing: only, noun: things.noun, pick: None };
                }
                (_, Some(_)) => return Target { slot, thing, noun: things.noun, pick: Some(Pick::Middle) },
                (_, None) => {}
            }
        }
        let trail: Vec<Slot> = self.trail(slot, Item::Thing(thing).key()).collect();
        let origin = trail.last().copied().unwrap_or(slot);
        // A Filter may have dropped a nearer or a fuller one, so the thing is judged among all that are known.
        let known = trail.iter().copied().find(|slot| self.remembers_a_sense(*slot)).unwrap_or(origin);
        let is_whole = self.remembers_a_sense(known) || !matches!(self.gist(known), Gist::Recent { .. });
        let intended = trail.iter().filter_map(|slot| match self.gist(*slot) {
            Gist::Weight { measure, best, .. } => pick_of(measure, best),
            _ => None,
        });
        let by_default = (self.entries(known).len() > 1).then_some(Pick::Nearest);
        let noun = self.things(origin).noun;
        let pick = intended
            .chain(by_default)
            .find(|pick| noun.is_sensed() && is_whole && self.stands_out(thing, known, *pick));
        Target { slot, thing, noun, pick }
    }

    fn stands_out(self, thing: Thing, among: Slot, pick: Pick) -> bool {
        let score = |thing: &Thing| match (pick, thing) {
            (Pick::Nearest, _) => Some(-thing.at().distance(self.trace.viewpoint.at)),
            (Pick::Furthest, _) => Some(thing.at().distance(self.trace.viewpoint.at)),
            (Pick::Fullest, Thing::Tree(tree)) => Some(tree.meals),
            (Pick::Emptiest, Thing::Tree(tree)) => Some(-tree.meals),
            (Pick::MostHurt, Thing::Pet { looks, .. }) => Some(looks.injury),
            (Pick::LeastHurt, Thing::Pet { looks, .. }) => Some(-looks.injury),
            _ => None,
        };
        let mut others = self.entries(among).iter().filter_map(|entry| score(&entry.item().thing()?));
        score(&thing).is_some_and(|own| others.all(|other| other <= own))
    }
}
