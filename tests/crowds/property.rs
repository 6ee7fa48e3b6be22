//! Random maps, orders and edits. `ASTAR_SEEDS=0..500` runs more of them.

use astar::{CrowdMode, Moves, Order, Outcome, Point, Position, Rect, Unit, UnitId, Wrap};
use fastrand::Rng;

use crate::stage::{MODES, Stage, centre, distance};

pub fn seeds(count: u64) -> std::ops::Range<u64> {
    let Ok(text) = std::env::var("ASTAR_SEEDS") else { return 0..count };
    let (first, end) = text.split_once("..").expect("a range");
    first.parse().unwrap()..end.parse().unwrap()
}

pub fn for_each_game(count: u64, play: impl Fn(&mut Game) + std::panic::RefUnwindSafe) {
    play_seeds(seeds(count), play);
}

/// Plays the seeds in both modes, and names all that fail.
fn play_seeds(seeds: impl IntoIterator<Item = u64>, play: impl Fn(&mut Game) + std::panic::RefUnwindSafe) {
    let games = seeds.into_iter().flat_map(|seed| MODES.map(|mode| (seed, mode)));
    let failed: Vec<_> =
        games.filter(|&(seed, mode)| std::panic::catch_unwind(|| play(&mut Game::new(seed, mode))).is_err()).collect();
    assert_eq!(failed, []);
}

pub struct Game {
    pub stage: Stage,
    pub rng: Rng,
}

impl Game {
    pub fn new(seed: u64, mode: CrowdMode) -> Self {
        Self::on(seed, mode, Wrap::NONE)
    }

    /// Another game of the same mode, on a map that wraps.
    pub fn round_the_world(&mut self) -> Self {
        let (x, y) = self.rng.choice([(true, false), (false, true), (true, true)]).unwrap();
        Self::on(self.rng.u64(..), self.stage.mode, Wrap { x, y })
    }

    fn on(seed: u64, mode: CrowdMode, wrap: Wrap) -> Self {
        let mut rng = Rng::with_seed(seed);
        // Hexagons need an even number of lines round the world.
        let even = |side: i32, wraps: bool| if wraps { side / 2 * 2 } else { side };
        let bounds =
            Rect::new(rng.i32(-20..20), rng.i32(-20..20), even(rng.i32(12..36), wrap.x), even(rng.i32(12..36), wrap.y));
        let (walls, mud) = (rng.u8(0..25), rng.u8(0..3) / 2 * 20);
        let cell = |_| if rng.u8(0..100) < walls { 0 } else { 1 + u8::from(rng.u8(0..100) < mud) };
        let cells: Vec<u8> = (0..bounds.width * bounds.height).map(cell).collect();
        let codes = if mode == CrowdMode::Tiles && rng.bool() { 0..16 } else { 0..3 };
        let moves = Moves::from_code(rng.i32(codes)).unwrap();
        let mut game = Self { stage: Stage::new(bounds, &cells, moves, wrap, mode), rng };
        (0..game.rng.u8(0..3)).for_each(|_| game.build_wall_with_door());
        let (count, is_uniform) = (game.rng.usize(2..cells.len() / 12), game.rng.bool());
        for point in game.open_cells(count) {
            let (speed, radius) =
                if is_uniform { (0.25, 0.4) } else { (0.1 + game.rng.f64() * 0.9, 0.15 + game.rng.f64() * 0.3) };
            game.stage.enlist(Unit::new(centre(point.x, point.y), speed, radius));
        }
        game
    }

    fn point(&mut self) -> Point {
        let bounds = self.stage.grid.bounds();
        Point::new(bounds.x + self.rng.i32(0..bounds.width), bounds.y + self.rng.i32(0..bounds.height))
    }

    fn position(&mut self) -> Position {
        let point = self.point();
        Position::new(f64::from(point.x) + self.rng.f64(), f64::from(point.y) + self.rng.f64())
    }

    fn build_wall_with_door(&mut self) {
        let (door, bounds) = (self.point(), self.stage.grid.bounds());
        self.stage.build(Rect::new(door.x, bounds.y, 1, bounds.height), 0);
        self.stage.build(door.into(), 1);
    }

    fn all_open_cells(&self) -> Vec<Point> {
        let Rect { x, y, width, height } = self.stage.grid.bounds();
        let points = (0..width * height).map(|index| Point::new(x + index % width, y + index / width));
        points.filter(|&point| !self.stage.is_wall(point)).collect()
    }

    fn open_cells(&mut self, count: usize) -> Vec<Point> {
        let mut points = self.all_open_cells();
        self.rng.shuffle(&mut points);
        points.truncate(count);
        points
    }

    fn some_units(&mut self) -> Vec<UnitId> {
        let share = self.rng.u8(1..8);
        self.stage.actors.iter().map(|actor| actor.id).filter(|_| self.rng.u8(0..share) == 0).collect()
    }

    /// Anything that a game might do between two ticks.
    pub fn meddle(&mut self) {
        let (mut ids, position, point) = (self.some_units(), self.position(), self.point());
        let has_a_place = self.has_a_place(position);
        let (one, crowd) = (ids.pop(), &mut self.stage.crowd);
        match (self.rng.u8(0..14), one) {
            (0..3, _) => crowd.order(&ids, Order::to(position)).unwrap(),
            (3, _) => crowd.order(&ids, Order::Go { goal: position, range: self.rng.f64() * 6.0 }).unwrap(),
            (4, Some(target)) => crowd.order(&ids, Order::Follow { target, range: self.rng.f64() * 3.0 }).unwrap(),
            (5, Some(id)) => crowd.order(&[id], Order::Hold).unwrap(),
            (6, _) => crowd.order(&ids, Order::Stop).unwrap(),
            (7, Some(id)) => crowd.remove(id).unwrap(),
            (8, Some(id)) if has_a_place => crowd.place(id, position).unwrap(),
            (9, _) if has_a_place => {
                self.stage.enlist(Unit { team: self.rng.u32(0..2), ..Unit::new(position, 0.3, 0.35) });
            }
            (10, _) => ids.iter().for_each(|&id| crowd.order(&[id], Order::to(position)).unwrap()),
            _ => self.stage.build(point.into(), self.rng.u8(0..3) / 2),
        }
        self.stage.catch_up();
    }

    pub fn play(&mut self, rounds: usize) {
        for _ in 0..rounds {
            self.meddle();
            self.stage.run(self.rng.usize(0..16));
        }
    }

    /// On tiles, a unit is refused in a closed room that is full.
    fn has_a_place(&self, position: Position) -> bool {
        let point = Point::new(position.x.floor() as i32, position.y.floor() as i32);
        let (cells, units) = self.census(point);
        self.stage.mode == CrowdMode::Free || self.stage.is_wall(point) || cells > 2 * units
    }

    /// The cells and the units of the region of open ground that holds the point.
    fn census(&self, point: Point) -> (usize, usize) {
        let is_joined = |&other: &Point| self.stage.grid.is_reachable(point, other).unwrap();
        let units = self.stage.actors.iter().filter(|actor| is_joined(&actor.state.next)).count();
        (self.all_open_cells().into_iter().filter(is_joined).count(), units)
    }

    /// Whether a region of open ground has room to pass: it is large, and at most a quarter full.
    fn has_room(&self, point: Point) -> bool {
        let (cells, units) = self.census(point);
        cells >= (4 * units).max(40)
    }
}

#[test]
fn whatever_a_game_does_the_crowd_stays_valid_and_comes_to_rest() {
    for_each_game(40, |game| {
        game.play(40);
        game.stage.settle(20_000);
        assert!(
            game.stage.states().iter().all(|state| !game.stage.is_wall(state.cell) || state.status == Outcome::Partial)
        );
    });
}

#[test]
fn near_agrees_with_a_look_at_every_unit() {
    for_each_game(10, |game| {
        if game.rng.bool() {
            *game = game.round_the_world();
        }
        let mut near = Vec::new();
        for _ in 0..40 {
            game.meddle();
            game.stage.run(game.rng.usize(0..3));
            let (position, within) = (game.position(), game.rng.f64() * 9.0);
            game.stage.crowd.near(position, within, &mut near).unwrap();
            for actor in &game.stage.actors {
                let beyond = game.stage.distance(actor.state.position, position) - within;
                assert!(beyond.abs() < 0.001 || near.contains(&actor.id) == (beyond < 0.0), "{:?}", actor.state);
            }
            assert!(near.iter().all(|&id| game.stage.crowd.contains(id)));
        }
    });
}

/// After some play, sends each unit to a cell of its own.
fn all_arrive(game: &mut Game) {
    game.play(10);
    let enemies: Vec<_> = game.stage.actors.iter().filter(|actor| actor.unit.team != 0).map(|actor| actor.id).collect();
    enemies.into_iter().for_each(|id| game.stage.crowd.remove(id).unwrap());
    game.stage.catch_up();
    let ids: Vec<_> = game.stage.actors.iter().map(|actor| actor.id).collect();
    game.stage.crowd.order(&ids, Order::Stop).unwrap();
    game.stage.settle(8000);

    let mut trips = Vec::new();
    for (id, goal) in ids.iter().copied().zip(game.open_cells(ids.len())) {
        if game.stage.grid.is_reachable(game.stage.state(id).cell, goal).unwrap() && game.has_room(goal) {
            game.stage.send(&[id], goal.x, goal.y);
            trips.push((id, goal));
        }
    }
    game.stage.settle(8000);
    trips.into_iter().for_each(|(id, goal)| game.stage.assert_at(id, goal.x, goal.y));
}

#[test]
fn wherever_there_is_room_to_pass_everybody_arrives() {
    for_each_game(40, all_arrive);
}

#[test]
fn everybody_arrives_round_the_world() {
    for_each_game(20, |game| all_arrive(&mut game.round_the_world()));
}

#[test]
fn units_that_tangle_in_tight_spots_arrive() {
    play_seeds(
        [199, 248, 249, 315, 430, 891, 1100, 1857, 1872, 2021, 3330, 3841, 21356, 24626, 33976, 42516, 42690, 44508],
        all_arrive,
    );
}

#[test]
fn wherever_there_is_room_a_group_settles() {
    for_each_game(40, |game| {
        let goal = game.open_cells(1)[0];
        let is_joined = |&id: &UnitId| game.stage.grid.is_reachable(game.stage.state(id).cell, goal).unwrap();
        let group: Vec<_> = game.stage.actors.iter().map(|actor| actor.id).filter(is_joined).collect();
        game.stage.send(&group, goal.x, goal.y);
        game.stage.settle(4000);
        for state in group.iter().map(|&id| game.stage.state(id)) {
            // In the worst case they stand in one line.
            assert!(
                state.status == Outcome::Found
                    && distance(state.position, centre(goal.x, goal.y)) < 2.0 * group.len() as f64,
                "{state:?}"
            );
        }
    });
}
