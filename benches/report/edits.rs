//! How long an edit holds up a frame, and the query after it, which may pay for repairs.

use std::time::Duration;

use astar::{Grid, Moves, Point, Query, Rect};
use fastrand::Rng;

use crate::maps::Map;
use crate::{find_all, heading, percentile, timed};

const SIDE: i32 = 1024;
const QUERIES: usize = 50;

struct Trial {
    grid: Grid,
    queries: Vec<Query<'static>>,
    edits: Vec<Duration>,
    next_queries: Vec<Duration>,
}

impl Trial {
    fn new(map: &Map) -> Self {
        let grid = map.grid(Moves::Eight);
        let queries = map.journeys(&grid, QUERIES);
        find_all(&grid, &queries);
        Self { grid, queries, edits: Vec::new(), next_queries: Vec::new() }
    }

    fn edit(&mut self, area: impl Into<Rect>, cells: &[u8]) {
        self.edits.push(timed(|| self.grid.set_cells(area, cells).unwrap()).0);
    }

    /// Times the next of the journeys that the edits have left possible.
    fn query(&mut self) {
        let mut waiting = self.queries.iter().cycle().skip(self.next_queries.len()).take(QUERIES);
        let query = waiting.find(|query| self.grid.is_reachable(query.start, query.goal).unwrap()).unwrap();
        self.next_queries.push(timed(|| self.grid.path_info(query).unwrap()).0);
    }

    fn print(self, map: &Map, name: &str) {
        let edits = [50, 99, 100].map(|percent| format!("{:.1?}", percentile(self.edits.clone(), percent)));
        let queries = [50, 100].map(|percent| format!("{:.1?}", percentile(self.next_queries.clone(), percent)));
        println!("| {} | {name} | {} | {} | {} |", map.name, self.edits.len(), edits.join(" | "), queries.join(" | "));
    }
}

pub fn report() {
    heading(
        "Edits on 1024², 8-way. Each time includes one reading of the clock. A query follows 50 of the edits, or all.",
        &["Map", "Edit", "Count", "Median", "99th percentile", "Worst", "Next query, median", "Worst"],
    );
    for map in [Map::town, Map::rooms, Map::noise, Map::weighted].map(|generate| generate(SIDE)) {
        creation(&map);
        scattered(&map, "build a tower", Map::open_cell);
        scattered(&map, "toggle any cell", Map::cell);
        gate(&map, "cut the map in two", 0, false);
        gate(&map, "join the two halves", 1, false);
        gate(&map, "close a short cut", 0, true);
        gate(&map, "open a short cut", 1, true);
        whole_map(&map);
    }
}

fn creation(map: &Map) {
    let mut trial = Trial::new(map);
    for _ in 0..5 {
        let time;
        (time, trial.grid) = timed(|| map.grid(Moves::Eight));
        trial.edits.push(time);
        trial.query();
    }
    trial.print(map, "(create the grid)");
}

fn scattered(map: &Map, name: &str, choose: fn(&Map, &mut Rng) -> Point) {
    let (mut trial, mut map, mut rng) = (Trial::new(map), map.clone(), Rng::with_seed(8));
    for _ in 0..QUERIES {
        for _ in 0..100 {
            let cell = choose(&map, &mut rng);
            let value = u8::from(map.value(cell) == 0);
            map.fill(cell.into(), value);
            trial.edit(cell, &[value]);
        }
        trial.query();
    }
    trial.print(&map, name);
}

/// Sets the gate of a wall that runs down the middle of the map between two roads, and may have a gap at its far end.
fn gate(map: &Map, name: &str, value: u8, has_gap: bool) {
    let (mut map, gate) = (map.clone(), Point::new(SIDE / 2, SIDE / 8));
    map.fill(Rect::new(gate.x - 1, 0, 3, SIDE), 1);
    map.fill(Rect::new(gate.x, 0, 1, SIDE - i32::from(has_gap)), 0);
    map.fill(gate.into(), 1 - value);
    let mut trial = Trial::new(&map);
    for round in 0..10 {
        trial.edit(gate, &[value]);
        let is_joined = trial.grid.is_reachable((gate.x - 1, gate.y), (gate.x + 1, gate.y));
        assert_eq!(is_joined, Ok(has_gap || value == 1));
        trial.query();
        trial.grid.set_cells(gate, &[1 - value]).unwrap();
        find_all(&trial.grid, &trial.queries[round..round + 2]);
    }
    trial.print(&map, name);
}

fn whole_map(map: &Map) {
    let (mut trial, turned) = (Trial::new(map), map.cells.iter().rev().copied().collect());
    for cells in [&turned, &map.cells].repeat(3) {
        trial.edit(map.bounds(), cells);
        trial.query();
    }
    trial.print(map, "the whole map");
}
