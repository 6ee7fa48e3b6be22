//! What the header promises, in the plainest code: Dijkstra in `f64`, and brute force.
//!
//! It takes only plain data types from the library, so the two cannot share a mistake.
//! Mirror each edit in a [`Map`], take a [`Model`] of it, and hand the library's answers to the `assert_*` methods.

#![allow(dead_code, reason = "each binary that includes the model uses a part of it")]

mod lines;
mod tiling;
mod verdicts;
mod walking;

use std::collections::BTreeMap;

use astar::{Grid, Moves, Point, Rect, Rules, exits};

pub use tiling::Tiling;
pub use walking::Model;

/// What a caller has stored in a grid.
#[derive(Clone, Debug)]
pub struct Map {
    pub bounds: Rect,
    pub values: Vec<u8>,
    pub exits: Vec<u8>,
    pub links: BTreeMap<(Point, Point), u32>,
}

/// [`Rules`] that own their table.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    pub moves: Moves,
    pub costs: Option<[u8; 256]>,
    pub size: u32,
}

impl Unit {
    pub fn rules(&self) -> Rules<'_> {
        Rules { moves: self.moves, costs: self.costs.as_ref(), agent_size: self.size, ..Rules::default() }
    }
}

impl From<Moves> for Unit {
    fn from(moves: Moves) -> Self {
        Self { moves, ..Self::default() }
    }
}

impl Map {
    pub fn new(bounds: Rect, values: Vec<u8>) -> Self {
        Self { bounds, exits: vec![exits::ALL; values.len()], values, links: BTreeMap::new() }
    }

    pub fn set_cells(&mut self, area: Rect, values: &[u8]) {
        points(area).zip(values).for_each(|(point, &value)| self.values[index(self.bounds, point).unwrap()] = value);
    }

    pub fn set_exits(&mut self, area: Rect, exits: &[u8]) {
        points(area).zip(exits).for_each(|(point, &mask)| self.exits[index(self.bounds, point).unwrap()] = mask);
    }

    /// A grid with these contents and no history.
    pub fn grid(&self, unit: &Unit) -> Grid {
        let grid = Grid::new(self.bounds, &self.values, unit.rules()).unwrap();
        if self.exits.iter().any(|&mask| mask != exits::ALL) {
            grid.set_exits(self.bounds, &self.exits).unwrap();
        }
        self.links.iter().for_each(|(&(from, to), &cost)| grid.set_link(from, to, cost).unwrap());
        grid
    }
}

/// The cells of a rectangle, row by row.
pub fn points(area: Rect) -> impl Iterator<Item = Point> {
    (0..area.height).flat_map(move |row| (0..area.width).map(move |column| Point::new(area.x + column, area.y + row)))
}

/// Where a point stands in an array over a rectangle.
pub fn index(area: Rect, point: Point) -> Option<usize> {
    let (column, row) = (i64::from(point.x) - i64::from(area.x), i64::from(point.y) - i64::from(area.y));
    let (width, height) = (i64::from(area.width), i64::from(area.height));
    (column >= 0 && column < width && row >= 0 && row < height).then(|| (row * width + column) as usize)
}

/// Whether two costs agree, ten times more closely than the library promises.
pub fn same_cost(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-7 * a.min(b) || a.is_infinite() && b.is_infinite()
}
