//! Seeded random use of up to two windows on one computer, against a model of what must be kept and
//! for whom. `SOAK_SEEDS=200` tries more.
//!
//! Each edit gives one part of a project a value that has never been used. The model works out what
//! every project must hold from the edits alone, and takes only the ids of entries from the program.

use std::collections::{BTreeMap, HashMap};

use egui::Key;
use petworld::internal::app::{ClassRequest, Mode, Newcomer, OpenRequest, Page, PupilRequest, Request};
use petworld::internal::brain::Edit;
use petworld::internal::files::{link, project_file};
use petworld::internal::keeping::{self, EntryId, Keeper, Luggage, Owner};
use petworld::internal::lessons::PupilId;
use petworld::internal::sim::{BranchId, Project};
use petworld::internal::workspace::{ProjectEdit, WorldEdit};
use petworld::internal::world::{Base, Build, Rule, Tweak, WorldPlan};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::driver::*;
use crate::lessons::lesson;
use crate::support::*;

/// The parts of a project that the edits change.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
struct Work {
    name: String,
    sight: f64,
    speed: f64,
    view: f64,
    seed: u64,
    placements: usize,
}

impl Work {
    fn of(project: &Project) -> Self {
        let (brain, world) = (project.brain(), &project.world);
        let (name, view, placements) =
            (brain.name.clone(), world.rules().view, world.drawing.placements().len());
        Self {
            name,
            sight: brain.build.sight,
            speed: brain.build.speed,
            view,
            seed: project.seed,
            placements,
        }
    }
}

/// One project, as one window has it open.
#[derive(Clone)]
struct View {
    id: EntryId,
    /// As the window opened it or last kept it, and as it should be now.
    base: Work,
    work: Work,
    /// What its entry held then. A lesson may be stored under an older name than the pet that plays it has.
    stored: Work,
    past: Vec<Work>,
    future: Vec<Work>,
}

impl View {
    fn of(window: &Window, work: Work) -> Self {
        Self {
            id: window.session().entry.id().clone(),
            base: work.clone(),
            stored: work.clone(),
            work,
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    fn played_by(mut self, pet: &Self) -> Self {
        self.work.name.clone_from(&pet.work.name);
        self.base.name.clone_from(&pet.work.name);
        self
    }
}

struct Seat {
    window: Window,
    pupil: PupilId,
    view: View,
    /// The pupil's own project, while a lesson or a copy has the screen.
    parked: Option<View>,
    /// Each entry that was changed since the pupil sat down, as it was and as this window left it.
    since_start: HashMap<EntryId, (Option<Work>, Work)>,
}

type Store = HashMap<(u64, EntryId), Work>;

struct Model {
    dice: Pcg64Mcg,
    seats: Vec<Seat>,
    pupils: Vec<PupilId>,
    kept: Store,
    serial: u32,
    log: Vec<&'static str>,
}

fn sorted(works: impl Iterator<Item = (u64, Work)>) -> Vec<(u64, Work)> {
    let mut works: Vec<(u64, Work)> = works.collect();
    works.sort_by(|a, b| a.partial_cmp(b).unwrap());
    works
}

impl Model {
    fn new(seed: u64) -> Self {
        let mut window = Window::in_world(shipped("wanderer"), WorldPlan::new(Base::Garden), LAPTOP);
        window.click("No thanks");
        let pupils = vec![window.app().keeper().pupil().id];
        let mut model = Self {
            dice: Pcg64Mcg::seed_from_u64(seed),
            seats: Vec::new(),
            pupils,
            kept: Store::new(),
            serial: 0,
            log: Vec::new(),
        };
        model.sit_at(window);
        model
    }

    /// The seat that the next step is taken at is the last.
    fn seat(&mut self) -> &mut Seat {
        self.seats.last_mut().unwrap()
    }

    fn window(&mut self) -> &mut Window {
        &mut self.seat().window
    }

    fn fresh(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    /// What a stranger to every window finds in storage.
    fn stored(&mut self) -> Store {
        let keeper = Keeper::open(&self.window().path("home"), Box::new(chrono::Utc::now));
        let entries = self
            .pupils
            .iter()
            .flat_map(|pupil| keeper.entries(Owner::Pupil(*pupil)).into_iter().map(move |it| (pupil.0, it)));
        entries
            .filter(|(_, it)| !it.is_binned)
            .map(|(pupil, it)| ((pupil, it.id.clone()), Work::of(it.content.unwrap().project().unwrap())))
            .collect()
    }

    /// The view of something that has just come on the screen, which must be as the model has it.
    fn arrive(&mut self, window: &Window) -> View {
        let (pupil, entry) = (window.app().keeper().pupil().id, &window.session().entry);
        let work = match entry.is_stored() {
            true => self
                .kept
                .get(&(pupil.0, entry.id().clone()))
                .expect("it opened what is not this pupil's")
                .clone(),
            false => Work::of(&window.project()),
        };
        View::of(window, work)
    }

    fn sit_at(&mut self, mut window: Window) {
        if window.shows("That's me") {
            window.click("That's me");
        }
        let mut view = self.arrive(&window);
        let mut parked = None;
        if !matches!(window.app().mode(), Mode::Project) {
            // The project that waits behind a lesson can only be seen by going to it.
            let Mode::Lesson(open) = window.app().mode() else { panic!("a copy outlasted a start") };
            let lesson = open.lesson.clone();
            window.request(Request::GoTo(Page::Editor));
            parked = Some(self.arrive(&window));
            window.request(ClassRequest::Open(lesson));
            view = self.arrive(&window).played_by(parked.as_ref().unwrap());
        }
        let pupil = window.app().keeper().pupil().id;
        self.seats.push(Seat { window, pupil, view, parked, since_start: HashMap::new() });
    }

    fn expect(&mut self, change: impl FnOnce(&mut Work)) {
        let view = &mut self.seat().view;
        view.past.push(view.work.clone());
        view.future.clear();
        change(&mut view.work);
    }

    fn note_kept(&mut self, id: EntryId, work: Work) {
        let pupil = self.seat().pupil.0;
        let before = self.kept.insert((pupil, id.clone()), work.clone());
        self.seat().since_start.entry(id).or_insert((before, work.clone())).1 = work.clone();
    }

    /// Lets a second pass, by which time `work` must be kept.
    fn settle_on(&mut self, work: Work) {
        self.window().wait(1.0);
        let Seat { window, pupil, view, .. } = self.seats.last_mut().unwrap();
        if work != view.base {
            let id = window.session().entry.id().clone();
            let is_contested = self
                .kept
                .get(&(pupil.0, view.id.clone()))
                .is_some_and(|it| *it != view.stored && *it != work);
            assert_eq!(id != view.id, is_contested, "just the later of two windows makes a copy");
            (view.id, view.base, view.stored) = (id.clone(), work.clone(), work.clone());
            self.note_kept(id, work);
        }
        assert_eq!(self.stored(), self.kept, "what is stored, and for whom");
    }

    fn settle(&mut self) {
        let work = self.seat().view.work.clone();
        assert_eq!(Work::of(&self.window().project()), work, "the project that is open");
        self.settle_on(work);
    }

    fn edit_brain(&mut self) {
        let (value, sets_sight) = (0.5 + f64::from(self.fresh()) / 1000.0, self.dice.random());
        let (shown, latest) = (self.window().brain().clone(), self.seat().view.clone());
        let build = if sets_sight {
            Build { sight: value, ..shown.build }
        } else {
            Build { speed: value, ..shown.build }
        };
        let was_stored = self.window().session().entry.is_stored();
        self.window().request(ProjectEdit::Brain { expert: shown.top.clone(), edit: Edit::SetBuild(build) });
        self.expect(|work| {
            (work.name, work.sight, work.speed) = (shown.name.clone(), build.sight, build.speed)
        });
        let Work { name, sight, speed, .. } = &latest.work;
        if was_stored && (&shown.name, shown.build.sight, shown.build.speed) != (name, *sight, *speed) {
            let versions = self.window().app().keeper().versions(&latest.id);
            let is_it = |it: &keeping::Version| {
                it.is_set_aside && Work::of(it.creation.project().unwrap()) == latest.work
            };
            assert!(versions.iter().any(is_it), "what an edit in the past set aside is a version");
        }
    }

    fn edit_world(&mut self) {
        let serial = self.fresh();
        if self.dice.random_bool(0.7) {
            let view = 100.0 + f64::from(serial) / 10.0;
            self.window().request(WorldEdit::SetRule(Rule::View, view));
            self.expect(|work| work.view = view);
        } else {
            self.window().request(ProjectEdit::Seed(100 + u64::from(serial)));
            self.expect(|work| work.seed = 100 + u64::from(serial));
        }
    }

    /// Types half a name, and then finishes, gives up, goes on to something else, or is killed.
    fn type_a_name(&mut self) {
        let name = format!("Pet{}", self.fresh());
        self.window().click("Pet's name");
        self.window().type_text(&name);
        let draft = Work { name: name.clone(), ..self.seat().view.work.clone() };
        self.settle_on(draft);
        match self.dice.random_range(0..4) {
            0 => return self.window().key(Key::Escape),
            1 => return self.restart_program(),
            2 => self.window().key(Key::Enter),
            _ => self.window().request(Request::Select(None)),
        }
        self.expect(|work| work.name.clone_from(&name));
        if matches!(self.window().app().mode(), Mode::Lesson(_)) {
            self.rename_waiting_pet(name);
        }
    }

    /// A name that is given in a lesson is the name of the pupil's own pet.
    fn rename_waiting_pet(&mut self, name: String) {
        let (mut own, pupil) = (self.seat().parked.take().unwrap(), self.seat().pupil.0);
        own.past.push(own.work.clone());
        own.future.clear();
        own.work.name = name;
        if self.kept.get(&(pupil, own.id.clone())).is_some_and(|it| *it != own.stored) {
            let copy = self
                .stored()
                .into_iter()
                .find(|(key, work)| *work == own.work && !self.kept.contains_key(key));
            own.id = copy.expect("the later of two windows makes a copy").0.1;
        }
        (own.base, own.stored) = (own.work.clone(), own.work.clone());
        self.note_kept(own.id.clone(), own.work.clone());
        self.seat().parked = Some(own);
    }

    fn draw(&mut self) {
        let is_at_start = self.dice.random_bool(0.5);
        let tick = if is_at_start { 0 } else { self.window().tick() };
        self.window().seek(tick);
        let world = self.seats.last().unwrap().window.session().world();
        let square =
            world.ground().size().squares().filter(|it| world.is_vacant(*it)).choose(&mut self.dice).unwrap();
        self.window().request(Request::ForgetPlacements);
        let was_stored = self.window().session().entry.is_stored();
        self.window().request(Request::Tweak(Tweak::PutRock(square)));
        if tick > 0 && self.dice.random_bool(0.7) {
            // The rock is on offer, and an example, lesson or copy gets an entry for the offer to wait in.
            if !was_stored {
                let View { id, work, .. } = self.seat().view.clone();
                self.note_kept(id, work);
            }
            return;
        }
        if tick > 0 {
            self.window().request(Request::KeepPlacements);
        }
        self.expect(|work| work.placements += 1);
    }

    fn travel(&mut self) {
        let timeline = self.seats.last().unwrap().window.session().workspace.timeline();
        let (end, branches) = (timeline.script().end, timeline.branches().len());
        let (tick, branch) = (self.dice.random_range(0..=end), BranchId(self.dice.random_range(0..branches)));
        match self.dice.random_range(0..7) {
            0..3 => self.window().seek(tick),
            3 | 4 => (0..4).for_each(|_| self.window().key(Key::Period)),
            5 => self.window().request(Request::SwitchBranch(branch)),
            _ => self.window().chord(CTRL, Key::R),
        }
    }

    /// A step may have been a poke, which leaves the project as it is.
    fn undo_or_redo(&mut self) {
        let is_undo = self.dice.random_bool(0.7);
        self.window().chord(if is_undo { CTRL } else { CTRL_SHIFT }, Key::Z);
        let Seat { window, view, .. } = self.seat();
        let old_name = view.work.name.clone();
        if Work::of(&window.project()) != view.work {
            let (from, to) =
                if is_undo { (&mut view.past, &mut view.future) } else { (&mut view.future, &mut view.past) };
            to.push(std::mem::replace(&mut view.work, from.pop().expect("there was no edit to take back")));
        }
        let name = view.work.name.clone();
        if name != old_name && matches!(window.app().mode(), Mode::Lesson(_)) {
            self.rename_waiting_pet(name);
        }
    }

    /// Notes that the screen now holds a lesson or a copy, or else the pupil's own project.
    fn follow_opening(&mut self) {
        let seat = self.seats.pop().unwrap();
        let arrived = self.arrive(&seat.window);
        let own = seat.parked.clone().unwrap_or(seat.view.clone());
        let (view, parked) = match seat.window.app().mode() {
            Mode::Project if arrived.id == own.id && Work::of(&seat.window.project()) == own.work => {
                (own, None)
            }
            Mode::Project => (arrived, None),
            Mode::Lesson(_) => (arrived.played_by(&own), Some(own)),
            Mode::Copy(_) => (arrived, Some(own)),
        };
        self.seats.push(Seat { view, parked, ..seat });
    }

    fn open_something(&mut self) {
        let pupil = self.seat().pupil.0;
        let ids: BTreeMap<String, EntryId> = self
            .kept
            .iter()
            .filter(|((owner, _), _)| *owner == pupil)
            .map(|((_, id), work)| (format!("{work:?}"), id.clone()))
            .collect();
        let other = Project::new(
            shipped("idle").renamed(["Gift", "Present"].choose(&mut self.dice).unwrap()),
            WorldPlan::new(Base::Garden),
            1,
        );
        match (self.dice.random_range(0..7), ids.into_values().choose(&mut self.dice)) {
            (0, _) => self.window().chord(CTRL, Key::N),
            (1, _) => self.window().request(OpenRequest::Example("gardener")),
            (2, _) => self.window().request(ClassRequest::LookAt("Classmate".into(), other)),
            (3, _) => {
                let link =
                    link::pack("https://school.example/", &project_file::write(&other), link::Packing::Plain)
                        .unwrap();
                self.window().request(OpenRequest::Link(link));
                let id = self.window().session().entry.id().clone();
                if !self.kept.iter().any(|((owner, _), work)| *owner == pupil && *work == Work::of(&other)) {
                    self.note_kept(id, Work::of(&other));
                }
            }
            (4 | 5, Some(id)) => self.window().request(OpenRequest::Entry(id)),
            _ => self.window().request(Request::GoTo(Page::Editor)),
        }
        self.follow_opening();
    }

    fn open_lesson(&mut self) {
        let lesson = lesson(["walk", "eat"].choose(&mut self.dice).unwrap());
        self.window().request(ClassRequest::Open(lesson));
        self.follow_opening();
    }

    fn change_pupil(&mut self) {
        let (old, takes_along) = (self.seat().pupil, self.dice.random_bool(0.4));
        let known = self.pupils.iter().copied().filter(|it| *it != old).choose(&mut self.dice);
        let newcomer = match known.filter(|_| self.pupils.len() > 2) {
            Some(id) => Newcomer::Known(id),
            None => Newcomer::Named(format!("Pupil {}", self.fresh())),
        };
        let luggage = if takes_along { Luggage::TakeAlong } else { Luggage::Leave };
        self.window().request(PupilRequest::Switch(newcomer, Some(luggage)));
        let Seat { window, since_start, .. } = self.seats.last().unwrap();
        let (new, mut taken) = (window.app().keeper().pupil().id, Vec::new());
        for (id, (before, after)) in
            since_start.iter().filter(|(_, (before, after))| takes_along && before.as_ref() != Some(after))
        {
            taken.push((new.0, after.clone()));
            let key = (old.0, id.clone());
            match before {
                _ if self.kept.get(&key) != Some(after) => {}
                Some(before) => _ = self.kept.insert(key, before.clone()),
                None => _ = self.kept.remove(&key),
            }
        }
        if !self.pupils.contains(&new) {
            self.pupils.push(new);
        }
        let (stored, owned) = (self.stored(), |store: &Store| {
            store.iter().map(|((pupil, _), work)| (*pupil, work.clone())).collect::<Vec<_>>()
        });
        assert_eq!(
            sorted(owned(&stored).into_iter()),
            sorted(owned(&self.kept).into_iter().chain(taken)),
            "what each pupil has after a change of pupil"
        );
        let arrivals = stored.iter().filter(|(key, _)| key.0 == new.0 && !self.kept.contains_key(key));
        let since_start = arrivals.map(|((_, id), work)| (id.clone(), (None, work.clone()))).collect();
        self.kept = stored;
        let window = self.seats.pop().unwrap().window;
        self.sit_at(window);
        self.seat().since_start = since_start;
    }

    /// The window gets no chance to tidy up.
    fn restart_program(&mut self) {
        let seat = self.seats.pop().unwrap();
        let window = seat.window.start_again();
        let is_alone = self.seats.is_empty();
        if is_alone
            && matches!(seat.window.app().mode(), Mode::Project | Mode::Lesson(_))
            && seat.window.session().entry.is_stored()
        {
            let mut opened = Work::of(&window.project());
            // `sit_at` checks that a lesson takes its name from the pet.
            if matches!(window.app().mode(), Mode::Lesson(_)) {
                opened.name.clone_from(&seat.view.base.name);
            }
            assert_eq!(
                (window.app().keeper().pupil().id, opened),
                (seat.pupil, seat.view.base),
                "starting opens what was last open"
            );
        }
        self.sit_at(window);
    }

    /// A kill on the very frame of an edit may lose that edit, and nothing else.
    fn kill_in_mid_edit(&mut self) {
        self.edit_world();
        self.edit_brain();
        let (stored, seat) = (self.stored(), self.seats.last().unwrap());
        let (key, candidates) = (
            (seat.pupil.0, seat.window.session().entry.id().clone()),
            &seat.view.past[seat.view.past.len() - 2..],
        );
        let kept = stored.get(&key).expect("the first change after a quiet second is kept at once").clone();
        assert!(candidates.contains(&kept) || kept == seat.view.work);
        self.kept.insert(key, kept.clone());
        assert_eq!(stored, self.kept, "what is stored after a kill");
        self.seat().view.base = kept;
        self.restart_program();
    }

    fn use_other_window(&mut self) {
        if self.seats.len() == 1 {
            let window = self.window().start_again();
            self.sit_at(window);
        } else {
            self.seats.reverse();
        }
    }

    /// On a copy, since it would move the run on to the project's brain, and so hide the past.
    fn check_undo_then_redo(&self) {
        let workspace = &self.seats.last().unwrap().window.session().workspace;
        if workspace.can_undo() {
            let mut copy = workspace.clone();
            copy.undo().unwrap();
            copy.redo().unwrap();
            assert!(copy.project().is_same_as(&workspace.project()), "Undo then Redo changes nothing");
        }
    }
}

type Action = (&'static str, usize, fn(&mut Model));

const ACTIONS: [Action; 12] = [
    ("edit the brain", 6, Model::edit_brain),
    ("edit the world", 2, Model::edit_world),
    ("type", 2, Model::type_a_name),
    ("draw", 4, Model::draw),
    ("travel", 9, Model::travel),
    ("undo or redo", 3, Model::undo_or_redo),
    ("open", 3, Model::open_something),
    ("lesson", 1, Model::open_lesson),
    ("change pupil", 1, Model::change_pupil),
    ("other window", 2, Model::use_other_window),
    ("restart", 1, Model::restart_program),
    ("kill in mid-edit", 1, Model::kill_in_mid_edit),
];

impl Drop for Model {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("after {} steps: {:?}", self.log.len(), &self.log[self.log.len().saturating_sub(15)..]);
        }
    }
}

#[test]
fn each_pupils_latest_work_is_theirs_alone_whatever_is_done_and_wherever_it_is_killed() {
    let mut done = BTreeMap::new();
    for seed in 0..std::env::var("SOAK_SEEDS").map_or(8, |it| it.parse().unwrap()) {
        println!("seed {seed}");
        let mut model = Model::new(seed);
        for _ in 0..120 {
            let weighted = ACTIONS.iter().flat_map(|action| std::iter::repeat_n(action, action.1));
            let (name, _, act) = weighted.choose(&mut model.dice).unwrap();
            model.log.push(name);
            *done.entry(name).or_insert(0) += 1;
            act(&mut model);
            model.settle();
            model.check_undo_then_redo();
        }
    }
    assert!(done.len() == ACTIONS.len() && done.values().all(|count| *count > 5), "{done:?}");
}
