//! Threads query, edit, bake, share and free at once. Each answer must be right for a state that the grid had meanwhile.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;

use astar::{
    BakeOptions, Field, FieldQuery, Grid, Moves, Outcome, PathInfo, Point, Query, Rect, Search, Stagger, exits,
};
use fastrand::Rng;

use crate::model::{Map, Model, Unit, points, same_cost};
use crate::scenes::Scene;

const SIDE: i32 = 40;
/// Each of two editors goes round so many phases, by one call each. A state is a pair of phases.
const PHASES: usize = 4;
const EDITS: usize = 1500;
/// Under a quarter of the map, so that it is mended cell by cell and leaves repairs to the queries.
const BAND: Rect = Rect::new(14, 0, 9, SIDE);
const FENCE: Rect = Rect::new(30, 0, 1, SIDE - 1);
const LINK: (Point, Point) = (Point::new(1, 1), Point::new(37, 37));

type Path = (PathInfo, Vec<Point>);

fn band(phase: usize) -> Vec<u8> {
    let mut random = Rng::with_seed(phase as u64);
    points(BAND).map(|_| if random.u8(..5) == 0 { 0 } else { 1 + random.u8(..5) * u8::from(phase == 3) }).collect()
}

fn fence(phase: usize) -> [u8; SIDE as usize - 1] {
    [if phase == 3 { exits::LEFT } else { exits::ALL }; SIDE as usize - 1]
}

/// The first editor rewrites the band. The second sets the link, removes it, raises the fence and takes it down.
fn edit(grid: &Grid, editor: usize, phase: usize) -> astar::Result<()> {
    match (editor, phase) {
        (0, _) => grid.set_cells(BAND, &band(phase)),
        (_, 1) => grid.set_link(LINK.0, LINK.1, 2),
        (_, 2) => grid.remove_link(LINK.0, LINK.1),
        _ => grid.set_exits(FENCE, &fence(phase)),
    }
}

fn map_in(state: usize) -> Map {
    let mut map = Scene::new("rooms", SIDE).map;
    map.set_cells(BAND, &band(state / PHASES));
    map.set_exits(FENCE, &fence(state % PHASES));
    map.links.extend((state % PHASES == 1).then_some((LINK, 2)));
    map
}

fn queries() -> [Query<'static>; 4] {
    [((0, 0), (39, 39)), ((2, 37), (38, 3)), ((38, 20), (3, 14)), ((5, 26), (26, 5))]
        .map(|(from, to)| Query::new(from, to))
}

fn batch(grid: &Grid) -> Vec<Path> {
    let (mut points, mut results) = (Vec::new(), Vec::new());
    grid.find_paths(&queries(), &mut points, &mut results).unwrap();
    results.into_iter().map(Result::unwrap).map(|info| (info, points.drain(..info.point_count).collect())).collect()
}

/// The answers to the queries in one state, as the model has approved them. A bake must not change them.
fn right_answers(state: usize, unit: &Unit) -> Vec<Path> {
    let map = map_in(state);
    let (grid, model) = (map.grid(unit), Model::new(&map, unit));
    let answers = batch(&grid);
    queries().iter().zip(&answers).for_each(|(query, (info, path))| model.assert_path(query, *info, path));
    answers
}

struct Crowd {
    units: [Unit; 3],
    /// By unit and state.
    right: Vec<Vec<Vec<Path>>>,
    /// For each editor.
    begun: [AtomicUsize; 2],
    ended: [AtomicUsize; 2],
    /// How many answers have been judged. The editors keep pace with it.
    answers: AtomicUsize,
    is_over: AtomicBool,
}

/// Ends the game when a thread leaves it, also by a panic.
struct Leaving<'a>(&'a Crowd);

impl Drop for Leaving<'_> {
    fn drop(&mut self) {
        self.0.is_over.store(true, SeqCst);
    }
}

impl Crowd {
    /// Passes if `is_right` holds for the answer to `ask` in any state that the grid may have had during it.
    #[track_caller]
    fn check<T>(&self, unit: usize, ask: impl FnOnce() -> T, is_right: impl Fn(&T, &[Path]) -> bool) {
        let first = self.ended.each_ref().map(|count| count.load(SeqCst));
        let answer = ask();
        let last = self.begun.each_ref().map(|count| count.load(SeqCst));
        let phases = |editor: usize| (first[editor]..=last[editor]).take(PHASES).map(|count| count % PHASES);
        let states = phases(0).flat_map(|band| phases(1).map(move |rest| band * PHASES + rest));
        let mut candidates = states.map(|state| &self.right[unit][state]);
        assert!(candidates.any(|right| is_right(&answer, right)), "unit {unit}, edits {first:?} to {last:?}");
        self.answers.fetch_add(1, SeqCst);
    }

    fn edit(&self, editor: usize, grid: &Grid) {
        let _leaving = Leaving(self);
        for count in 1..=EDITS {
            while self.answers.load(SeqCst) < 3 * count && !self.is_over.load(SeqCst) {
                thread::yield_now();
            }
            self.begun[editor].store(count, SeqCst);
            edit(grid, editor, count % PHASES).unwrap();
            self.ended[editor].store(count, SeqCst);
        }
    }

    fn play(&self, seed: u64, common: &Grid) {
        let _leaving = Leaving(self);
        let mut random = Rng::with_seed(seed);
        let (mut unit, mut grid) = (0, common.clone());
        while !self.is_over.load(SeqCst) {
            let at = random.usize(..4);
            let query = queries()[at];
            let has_the_cost = |cost: &Option<f64>, right: &[Path]| {
                cost.map_or(right[at].0.outcome != Outcome::Found, |cost| same_cost(cost, right[at].0.cost))
            };
            match random.u8(..40) {
                0 => (unit, grid) = (0, common.clone()),
                1 => {
                    unit = random.usize(..self.units.len());
                    grid = grid.share(self.units[unit].rules()).unwrap();
                }
                2 => _ = grid.bake(BakeOptions::default()).unwrap(),
                3 => assert!(grid.memory_usage().unwrap() > 0 && (0.0..=1.0).contains(&grid.bake_progress().unwrap())),
                4..8 => self.check(unit, || field_cost(&grid, &query), has_the_cost),
                8..12 => self.check(
                    unit,
                    || stepped_cost(&grid, &query),
                    |cost, right| cost.is_none_or(|cost| has_the_cost(&cost, right)),
                ),
                12..20 => self.check(unit, || batch(&grid), |paths, right| paths == right),
                _ => self.check(unit, || path(&grid, &query), |path, right| *path == right[at]),
            }
            thread::yield_now();
        }
    }
}

fn path(grid: &Grid, query: &Query) -> Path {
    let mut points = Vec::new();
    (grid.find_path(query, &mut points).unwrap(), points)
}

fn field_cost(grid: &Grid, query: &Query) -> Option<f64> {
    Field::new(grid, &FieldQuery::toward(&[query.goal])).unwrap().cost(query.start).unwrap()
}

/// `None` if an edit came between its steps.
#[allow(clippy::option_option)]
fn stepped_cost(grid: &Grid, query: &Query) -> Option<Option<f64>> {
    let mut search = Search::new(grid, query).unwrap();
    while search.step(100) == Ok(Outcome::InProgress) {}
    let info = search.path(&mut Vec::new()).unwrap();
    (info.outcome != Outcome::Stale).then_some((info.outcome == Outcome::Found).then_some(info.cost))
}

#[test]
fn each_answer_is_right_for_a_state_that_the_grid_had() {
    let units = [Moves::Eight, Moves::Four, Moves::Hex(Stagger::EvenColumns)].map(Unit::from);
    let right =
        units.iter().map(|unit| (0..PHASES * PHASES).map(|state| right_answers(state, unit)).collect()).collect();
    let grid = &map_in(0).grid(&units[0]);
    let (begun, ended, answers, is_over) = Default::default();
    let crowd = &Crowd { units, right, begun, ended, answers, is_over };
    thread::scope(|scope| {
        for seed in 0..4 {
            scope.spawn(move || crowd.play(seed, grid));
        }
        scope.spawn(|| crowd.edit(0, grid));
        scope.spawn(|| crowd.edit(1, &grid.share(Moves::EightSqueeze).unwrap()));
    });
}
