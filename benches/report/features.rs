//! What each feature of a query or a map adds to a trip, and what the calls that need no path take.

use std::time::Duration;

use astar::{Field, FieldQuery, Grid, Moves, Penalty, Point, Query, Rect, Rules, Wrap};
use fastrand::Rng;

use crate::maps::Map;
use crate::{find_all, heading, median_of};

const TRIPS: usize = 200;

type Case = fn(&Map, &[Query]) -> Duration;

fn time(grid: &Grid, queries: &[Query]) -> Duration {
    median_of(3, || find_all(grid, queries)) / queries.len() as u32
}

fn with_rules(map: &Map, queries: &[Query], rules: Rules) -> Duration {
    time(&map.grid(Rules { moves: Moves::Eight, ..rules }), queries)
}

fn in_range(map: &Map, queries: &[Query], range: f64, needs_sight: bool) -> Duration {
    let grid = map.grid(Moves::Eight);
    let sight = needs_sight.then_some(&grid);
    time(&grid, &queries.iter().map(|&query| Query { range: Some(range), sight, ..query }).collect::<Vec<_>>())
}

/// 64 penalties for each trip: scattered, or in a square half way along it.
fn penalised(map: &Map, queries: &[Query], are_in_the_way: bool) -> Duration {
    let (grid, mut rng, mut path) = (map.grid(Moves::Eight), Rng::with_seed(1), Vec::new());
    let draw = |query: &Query| {
        grid.find_path(query, &mut path).unwrap();
        let middle = path[path.len() / 2];
        let square = |index: i32| Point::new(middle.x - 4 + index % 8, middle.y - 4 + index / 8);
        let cells = (0..64).map(|index| if are_in_the_way { square(index) } else { map.cell(&mut rng) });
        cells.filter(|cell| are_in_the_way || !path.contains(cell)).map(|point| Penalty { point, cost: 4 }).collect()
    };
    let lists: Vec<Vec<_>> = queries.iter().map(draw).collect();
    time(&grid, &queries.iter().zip(&lists).map(|(&query, penalties)| Query { penalties, ..query }).collect::<Vec<_>>())
}

/// A river of cost 3 beside every so many columns.
fn rivers(map: &Map, queries: &[Query], spacing: usize) -> Duration {
    let (grid, side) = (map.grid(Moves::Eight), map.bounds().width);
    for (x, y) in (0..side - 1).step_by(spacing).flat_map(|x| (0..side).map(move |y| (x, y))) {
        grid.set_edge((x, y), (x + 1, y), 3).unwrap();
        grid.set_edge((x + 1, y), (x, y), 3).unwrap();
    }
    time(&grid, queries)
}

/// The map is the middle one of some floors, with so many stairs from each to the next.
fn between_floors(map: &Map, queries: &[Query], floors: i32, stairs: usize, climbs: bool) -> Duration {
    let (side, mut rng) = (map.bounds().width, Rng::with_seed(2));
    let rules = Rules { floor_height: side as u32, ..Moves::Eight.into() };
    let bounds = Rect::new(0, -(floors / 2) * side, side, floors * side);
    let grid = Grid::new(bounds, &map.cells.repeat(floors as usize), rules).unwrap();
    for top in (1..floors).flat_map(|floor| [bounds.y + floor * side].repeat(stairs)) {
        let Point { x, y } = queries[rng.usize(..queries.len())].goal;
        grid.set_link((x, top + y), (x, top + y - side), 2).unwrap();
        grid.set_link((x, top + y - side), (x, top + y), 2).unwrap();
    }
    let rise = if climbs { side } else { 0 };
    time(
        &grid,
        &queries.iter().map(|query| Query::new(query.start, (query.goal.x, query.goal.y + rise))).collect::<Vec<_>>(),
    )
}

fn from_a_wall(map: &Map, queries: &[Query]) -> Duration {
    let grid = map.grid(Moves::Eight);
    queries.iter().step_by(4).for_each(|query| grid.set_cells(query.start, &[0]).unwrap());
    time(
        &grid,
        &queries.iter().step_by(4).map(|&query| Query { allow_blocked_start: true, ..query }).collect::<Vec<_>>(),
    )
}

const CASES: [(&str, Case); 17] = [
    ("Plain", |map, queries| with_rules(map, queries, Rules::default())),
    ("Range 1.5", |map, queries| in_range(map, queries, 1.5, false)),
    ("Range 6", |map, queries| in_range(map, queries, 6.0, false)),
    ("Range 6, in sight", |map, queries| in_range(map, queries, 6.0, true)),
    ("64 penalties off the path", |map, queries| penalised(map, queries, false)),
    ("64 penalties on it", |map, queries| penalised(map, queries, true)),
    ("A start in a wall", from_a_wall),
    ("Diagonals at 1", |map, queries| with_rules(map, queries, Rules { diagonal_cost: Some(1.0), ..Rules::default() })),
    ("Diagonals at 1.5", |map, queries| {
        with_rules(map, queries, Rules { diagonal_cost: Some(1.5), ..Rules::default() })
    }),
    ("A river along the map's side", |map, queries| rivers(map, queries, usize::MAX)),
    ("A river every 24 columns", |map, queries| rivers(map, queries, 24)),
    ("Wrap on x", |map, queries| with_rules(map, queries, Rules { wrap: Wrap::X, ..Rules::default() })),
    ("Wrap on both axes", |map, queries| with_rules(map, queries, Rules { wrap: Wrap::BOTH, ..Rules::default() })),
    ("Within a floor, 1 staircase each way", |map, queries| between_floors(map, queries, 3, 1, false)),
    ("Within a floor, 4 each way", |map, queries| between_floors(map, queries, 3, 4, false)),
    ("To the next floor, 4 each way", |map, queries| between_floors(map, queries, 3, 4, true)),
    ("The same among 9 floors", |map, queries| between_floors(map, queries, 9, 4, true)),
];

pub fn report() {
    let maps = [Map::weighted(64), Map::weighted(512), Map::town(64), Map::town(512)];
    let columns = ["", "Weighted 64²", "Weighted 512²", "Town 64²", "Town 512²"];
    let journeys = maps.each_ref().map(|map| map.journeys(&map.grid(Moves::Eight), TRIPS));
    let row = |name: &str, measure: &dyn Fn(&Map, &[Query]) -> Duration| {
        let times = maps
            .iter()
            .zip(&journeys)
            .map(|(map, queries)| format!("{:.1}", measure(map, queries).as_secs_f64() * 1e6));
        println!("| {name} | {} |", times.collect::<Vec<_>>().join(" | "));
    };
    heading("A trip between random cells, 8-way, in µs", &columns);
    for (name, case) in &CASES {
        row(name, case);
    }

    heading("Other calls, in µs", &columns);
    let each = |call: fn(&Grid, &Query)| {
        move |map: &Map, queries: &[Query]| {
            let grid = map.grid(Moves::Eight);
            median_of(3, || queries[..20].iter().for_each(|query| call(&grid, query))) / 20
        }
    };
    row("can_see", &each(|grid, query| _ = grid.can_see(query.start, query.goal)));
    row("visible_cells within 10", &each(|grid, query| _ = grid.visible_cells(query.start, 10.0, &mut Vec::new())));
    row("closest_open", &each(|grid, query| _ = grid.closest_open((query.start.x, query.goal.y))));
    row(
        "set_edge",
        &each(|grid, query| {
            (1..3).for_each(|value| _ = grid.set_edge(query.start, (query.start.x ^ 1, query.start.y), value));
        }),
    );
    row("A field", &each(|grid, query| _ = Field::new(grid, &FieldQuery::toward(&[query.start]))));
    row("A field to flee by", &each(|grid, query| _ = Field::new(grid, &FieldQuery::flee(&[query.start]))));
    row(
        "The same within 20",
        &each(|grid, query| {
            _ = Field::new(grid, &FieldQuery { max_cost: Some(20.0), ..FieldQuery::flee(&[query.start]) });
        }),
    );
    row("save", &each(|grid, _| _ = grid.save(&mut Vec::new())));
    row("load", &|map, _| {
        let mut bytes = Vec::new();
        map.grid(Moves::Eight).save(&mut bytes).unwrap();
        median_of(3, || _ = Grid::load(&bytes))
    });
    row("resize", &|map, _| {
        let (grid, mut bounds) = (map.grid(Moves::Eight), map.bounds());
        median_of(3, || {
            bounds.width += 1;
            grid.resize(bounds).unwrap();
        })
    });
}
