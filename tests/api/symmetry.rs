//! A mirrored or turned map gives the same statuses and costs. This needs no model, so it also judges the rules.

use std::collections::BTreeSet;

use astar::{Field, FieldQuery, Form, Grid, Moves, Outcome, Point, Query, Rect, Search, exits};
use fastrand::Rng;

use crate::model::{Map, Tiling, Unit, index, points, same_cost};

const SQUARE: [Moves; 4] = [Moves::Four, Moves::Eight, Moves::EightCutCorners, Moves::EightSqueeze];

/// One of the eight mirrors and turns about the cell (0, 0).
#[derive(Clone, Copy, Debug)]
struct Turn(u8);

impl Turn {
    fn cell(self, Point { x, y }: Point) -> Point {
        let (x, y) = (if self.0 & 1 == 0 { x } else { -x }, if self.0 & 2 == 0 { y } else { -y });
        if self.0 & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }
    }

    fn area(self, Rect { x, y, width, height }: Rect) -> Rect {
        let [a, b] = [(x, y), (x + width - 1, y + height - 1)].map(|corner| self.cell(corner.into()));
        Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
    }

    /// The top left cell of the turned square.
    fn square(self, (corner, side): Square) -> Point {
        let area = self.area(Rect::new(corner.x, corner.y, side, side));
        Point::new(area.x, area.y)
    }

    fn map(self, map: &Map) -> Map {
        let (mut turned, tiling) = (Map::new(self.area(map.bounds), map.values.clone()), Tiling::new(Moves::Eight));
        let origin = Point::new(0, 0);
        for (from, cell) in points(map.bounds).enumerate() {
            let to = index(turned.bounds, self.cell(cell)).unwrap();
            let open = tiling.neighbours(origin).iter().filter(|step| map.exits[from] & step.exit != 0);
            turned.exits[to] = open.map(|step| tiling.neighbour(origin, self.cell(step.offset)).unwrap().exit).sum();
            turned.values[to] = map.values[from];
        }
        turned
    }
}

/// A top left cell and a side: 1 for a cell, and the unit's size for a position.
type Square = (Point, i32);

fn spot(rng: &mut Rng, area: Rect, side: i32) -> Point {
    Point::new(area.x + rng.i32(0..=area.width - side), area.y + rng.i32(0..=area.height - side))
}

fn random_map(rng: &mut Rng, size: i32) -> Map {
    let bounds = Rect::new(0, 0, rng.i32(size + 3..16), rng.i32(size + 3..16));
    let (dearest, rarity) = (if rng.bool() { 1 } else { 4 }, 5 * size * size);
    let values = points(bounds).map(|_| if rng.i32(0..rarity) == 0 { 0 } else { rng.u8(1..=dearest) });
    let mut map = Map::new(bounds, values.collect());
    let sides = [(1, exits::RIGHT, exits::LEFT), (bounds.width as usize, exits::DOWN, exits::UP)];
    for _ in 0..rng.i32(0..=60 / (size * size)) {
        let (at, (offset, out, back)) = (index(bounds, spot(rng, bounds, 2)).unwrap(), sides[rng.usize(..2)]);
        // A fence, a ledge either way, or any exits at all.
        let (out, back) = [(out, back), (out, 0), (0, back), (rng.u8(..), 0)][rng.usize(..4)];
        map.exits[at] &= !out;
        map.exits[at + offset] &= !back;
    }
    map
}

#[derive(Debug)]
struct Trip {
    start: Square,
    goals: Vec<Square>,
    blocked: Vec<Point>,
    options: Query<'static>,
}

impl Trip {
    fn random(rng: &mut Rng, map: &Map, grid: &Grid, size: i32) -> Self {
        let (bounds, start) = (map.bounds, spot(rng, map.bounds, size));
        let around = Rect::new(-1, -1, bounds.width + 2, bounds.height + 2);
        let blocked: Vec<_> = (0..rng.usize(..4)).map(|_| spot(rng, around, 1)).collect();
        let options = Query {
            max_cost: (rng.u8(..3) == 0).then(|| f64::from(rng.u8(..15))),
            form: [Form::Cells, Form::Waypoints, Form::Smooth][rng.usize(..3)],
            nearest: rng.bool(),
            allow_blocked_goal: rng.bool(),
            blind: rng.bool(),
            ..Query::default()
        };
        let is_solid = |&cell: &Point| {
            index(bounds, cell).is_none_or(|at| map.values[at] == 0)
                || blocked.contains(&cell) && !Rect::new(start.x, start.y, size, size).contains(cell)
        };
        let solid: Vec<_> = points(around).filter(is_solid).collect();
        let on_map: Vec<_> = solid.iter().copied().filter(|&cell| bounds.contains(cell)).collect();
        let mut goals = Vec::new();
        for _ in 0..rng.usize(1..4) {
            let place = spot(rng, bounds, size);
            // A position that is not reached counts as its top left cell alone, which no turn keeps.
            let is_reached = || {
                let query = Query { blocked: &blocked, max_cost: options.max_cost, ..Query::new(start, place) };
                let is_free = !blocked.iter().any(|&cell| Rect::new(place.x, place.y, size, size).contains(cell));
                is_free && grid.path_info(&query).unwrap().outcome == Outcome::Found
            };
            if rng.bool() && (size == 1 || !(options.nearest || options.allow_blocked_goal) || is_reached()) {
                goals.push((place, size));
            } else {
                let cells = if rng.u8(..4) == 0 { &solid } else { &on_map };
                goals.extend(rng.choice(cells).map(|&cell| (cell, 1)));
            }
        }
        Self { start: (start, size), goals, blocked, options }
    }

    /// The outcomes of a path and of a field each way, and their costs.
    fn answers(&self, grid: &Grid, bounds: Rect, turn: Turn) -> (Vec<Outcome>, Vec<f64>) {
        let (start, size) = (turn.square(self.start), self.start.1);
        let goals: Vec<_> = self.goals.iter().map(|&goal| turn.square(goal)).collect();
        let blocked: Vec<_> = self.blocked.iter().map(|&cell| turn.cell(cell)).collect();
        let query = Query { start, goals: &goals, goal_list: true, blocked: &blocked, ..self.options };
        let found = grid.path_info(&Query { blind: false, ..query }).unwrap();
        let mut search = Search::new(grid, &Query { form: Form::Cells, ..query }).unwrap();
        let mut outcomes = vec![found.outcome, search.step(usize::MAX).unwrap()];
        let mut costs = vec![search.path(&mut Vec::new()).unwrap().cost];
        // What smoothing saves depends on which of equal paths it was given.
        costs.extend((query.form != Form::Smooth).then_some(found.cost));

        let (Query { max_cost, allow_blocked_goal, .. }, starts) = (query, [start]);
        let toward = FieldQuery { max_cost, allow_blocked_goal, blocked: &blocked, ..FieldQuery::toward(&goals) };
        let away = FieldQuery { sources: &starts, from_sources: true, allow_blocked_goal: false, ..toward };
        for query in [toward, away] {
            let field = Field::new(grid, &query).unwrap();
            outcomes.push(field.outcome());
            let places = points(Rect::new(0, 0, bounds.width - size + 1, bounds.height - size + 1));
            costs.extend(places.map(|place| field.cost(turn.square((place, size))).unwrap().unwrap_or(f64::INFINITY)));
        }
        (outcomes, costs)
    }
}

#[test]
fn a_turned_map_gives_the_same_statuses_and_costs() {
    for size in 1..=4 {
        let mut seen = BTreeSet::new();
        for (seed, moves) in SQUARE.repeat(20).into_iter().enumerate() {
            let mut rng = Rng::with_seed(seed as u64);
            let (map, unit) = (random_map(&mut rng, size), Unit { size: size as u32, ..moves.into() });
            let grids: Vec<_> = (0..8).map(|turn| Turn(turn).map(&map).grid(&unit)).collect();
            for _ in 0..20 {
                let trip = Trip::random(&mut rng, &map, &grids[0], size);
                let (outcomes, costs) = trip.answers(&grids[0], map.bounds, Turn(0));
                seen.insert(outcomes[0] as u8);
                for (turn, grid) in (0..8).map(Turn).zip(&grids).skip(1) {
                    let (turned_outcomes, turned_costs) = trip.answers(grid, map.bounds, turn);
                    assert_eq!(turned_outcomes, outcomes, "seed {seed}, {turn:?}, {trip:?}");
                    let odd = costs.iter().zip(&turned_costs).enumerate().find(|(_, (a, b))| !same_cost(**a, **b));
                    assert_eq!(odd, None, "seed {seed}, {turn:?}, {trip:?}");
                }
            }
        }
        assert_eq!(seen.len(), 6, "size {size} meets every outcome of a path");
    }
}
