//! Small maps, drawn as text.

use astar::{Grid, Moves, Outcome, PathInfo, Point, Query, Rect};

use crate::model::{Map, Unit, points};

/// `/` parts the rows, `#` is a wall, a digit is its cost, and anything else costs 1.
pub struct Picture {
    pub map: Map,
    symbols: Vec<char>,
}

impl Picture {
    pub fn new(text: &str) -> Self {
        let symbols: Vec<_> = text.chars().filter(|&symbol| symbol != '/').collect();
        let height = text.split('/').count();
        let value = |&symbol: &char| if symbol == '#' { 0 } else { symbol.to_digit(10).unwrap_or(1) as u8 };
        let bounds = Rect::new(0, 0, (symbols.len() / height) as i32, height as i32);
        Self { map: Map::new(bounds, symbols.iter().map(value).collect()), symbols }
    }

    /// Gives the cell with this symbol another value.
    pub fn with(mut self, symbol: char, value: u8) -> Self {
        self.map.set_cells(self.find(symbol).into(), &[value]);
        self
    }

    pub fn find(&self, symbol: char) -> Point {
        points(self.map.bounds).zip(&self.symbols).find(|(_, other)| **other == symbol).unwrap().0
    }

    pub fn grid(&self, unit: impl Into<Unit>) -> Grid {
        self.map.grid(&unit.into())
    }

    /// From `S` to `G`.
    pub fn query(&self) -> Query<'static> {
        Query::new(self.find('S'), self.find('G'))
    }

    pub fn cost(&self, unit: impl Into<Unit>) -> Option<f64> {
        cost(&self.grid(unit), &self.query())
    }
}

pub fn open_ground(width: i32, height: i32, moves: Moves) -> Grid {
    Grid::new(Rect::new(0, 0, width, height), &vec![1; (width * height) as usize], moves).unwrap()
}

pub fn find(grid: &Grid, query: &Query) -> (PathInfo, Vec<(i32, i32)>) {
    let mut path = Vec::new();
    (grid.find_path(query, &mut path).unwrap(), pairs(&path))
}

pub fn cost(grid: &Grid, query: &Query) -> Option<f64> {
    Some(find(grid, query).0).filter(|info| info.outcome == Outcome::Found).map(|info| info.cost)
}

pub fn pairs(points: &[Point]) -> Vec<(i32, i32)> {
    points.iter().map(|point| (point.x, point.y)).collect()
}
