//! How a map's cells hang together: its floors, and the sides that wrap.

use astar::{Point, Rect, Wrap};

use super::Tiling;

#[derive(Clone, Copy)]
pub struct Surface {
    pub bounds: Rect,
    pub wrap: Wrap,
    pub floor_height: i32,
}

impl Surface {
    /// That of the closest row, for a point off the map.
    pub fn floor(self, point: Point) -> i128 {
        let row = (i128::from(point.y) - i128::from(self.bounds.y)).clamp(0, (self.bounds.height - 1).into());
        row / i128::from(self.floor_height)
    }

    fn top(self, floor: i128) -> i128 {
        i128::from(self.bounds.y) + floor * i128::from(self.floor_height)
    }

    /// Where an `offset` leads from a cell of the map, unless that is off its floor.
    pub fn go(self, cell: Point, offset: Point) -> Option<Point> {
        let along = |at: i32, by: i32, first: i64, length: i32, wraps: bool| {
            let to = i64::from(at) + i64::from(by) - first;
            let to = if wraps { to.rem_euclid(length.into()) } else { to };
            (0..length.into()).contains(&to).then(|| (first + to) as i32)
        };
        let top = i64::from(cell.y) - i64::from((cell.y - self.bounds.y) % self.floor_height);
        let x = along(cell.x, offset.x, self.bounds.x.into(), self.bounds.width, self.wrap.x)?;
        Some(Point::new(x, along(cell.y, offset.y, top, self.floor_height, self.wrap.y)?))
    }

    /// The columns and rows from a cell to the copies of `goal` around it, as if that lay on the cell's floor.
    fn copies(self, cell: Point, goal: Point) -> impl Iterator<Item = (i128, i128)> {
        let along = |apart: i128, length: i32, wraps: bool| {
            let ahead = apart.rem_euclid(length.into());
            if wraps { [ahead, ahead - i128::from(length)] } else { [apart; 2] }
        };
        let down = i128::from(goal.y) - self.top(self.floor(goal)) - (i128::from(cell.y) - self.top(self.floor(cell)));
        let downs = along(down, self.floor_height, self.wrap.y);
        let rights = along(i128::from(goal.x) - i128::from(cell.x), self.bounds.width, self.wrap.x);
        rights.into_iter().flat_map(move |right| downs.map(|down| (right, down)))
    }

    /// The floors between a cell and any point, and the squared distance as if the floors were stacked.
    pub fn gap(self, tiling: &Tiling, cell: Point, goal: Point) -> (i128, i128) {
        let squared =
            self.copies(cell, goal).map(|offset| tiling.vector_by(cell, offset)).map(|way| tiling.dot(way, way));
        ((self.floor(cell) - self.floor(goal)).abs(), squared.min().unwrap())
    }

    /// The offsets of the shortest straight ways between two cells of one floor. One that crosses no seam comes first.
    pub fn shortest_ways(self, tiling: &Tiling, from: Point, to: Point) -> Vec<Point> {
        let is_shortest = |&offset: &(i128, i128)| {
            let way = tiling.vector_by(from, offset);
            (0, tiling.dot(way, way)) == self.gap(tiling, from, to)
        };
        let mut ways: Vec<_> =
            self.copies(from, to).filter(is_shortest).map(|(x, y)| Point::new(x as i32, y as i32)).collect();
        ways.sort_by_key(|way| (way.x != to.x - from.x, way.y != to.y - from.y));
        ways.dedup();
        ways
    }
}
