//! Range and sight, from the geometry on the screen.

use astar::{Point, Query, Rect};

use super::tiling::plus;
use super::{Model, points};

impl Model {
    /// The cost between two cells across open ground of cost 1, unless that is clearly more than `range`.
    fn distance(&self, from: Point, to: Point, range: f64) -> Option<f64> {
        let apart = |a: i32, b: i32, length: i32| {
            f64::from(a.abs_diff(b).min(length as u32 - a.abs_diff(b).min(length as u32)))
        };
        let lines = apart(from.x, to.x, self.bounds.width).max(apart(from.y, to.y, self.surface.floor_height));
        let way = *(lines <= 2.0 * range + 1.0).then(|| self.surface.shortest_ways(&self.tiling, from, to))?.first()?;
        Some(self.tiling.walk(self.tiling.vector_by(from, (way.x.into(), way.y.into())), self.diagonal))
    }

    /// Whether a line that is moved a hair to one side or the other misses every wall between the two cells.
    pub fn can_see(&self, from: Point, to: Point) -> bool {
        let ways = self.surface.shortest_ways(&self.tiling, from, to);
        ways.into_iter().any(|way| [-1e-4, 1e-4].into_iter().any(|shift| self.is_clear(from, way, shift)))
    }

    fn is_clear(&self, from: Point, way: Point, shift: f64) -> bool {
        // Close to (0, 0), where no coordinate overflows. An even shift keeps the tiling as it is.
        let first = Point::new(from.x & 1, from.y & 1);
        let (a, b) = (self.tiling.on_screen(first), self.tiling.on_screen(plus(first, way)));
        let (line, length) = ((b.0 - a.0, b.1 - a.1), (b.0 - a.0).hypot(b.1 - a.1).max(1.0));
        let a = (a.0 - shift * line.1 / length, a.1 + shift * line.0 / length);
        let is_crossed = |cell: Point| {
            let (centre, mut span) = (self.tiling.on_screen(cell), (0.0_f64, 1.0_f64));
            for side in self.tiling.neighbours(cell) {
                let other = self.tiling.on_screen(plus(cell, side.offset));
                let normal = (other.0 - centre.0, other.1 - centre.1);
                let room =
                    (centre.0.midpoint(other.0) - a.0) * normal.0 + (centre.1.midpoint(other.1) - a.1) * normal.1;
                match line.0 * normal.0 + line.1 * normal.1 {
                    speed if speed > 1e-9 => span.1 = span.1.min(room / speed),
                    speed if speed < -1e-9 => span.0 = span.0.max(room / speed),
                    _ if room < 0.0 => return false,
                    _ => (),
                }
            }
            span.0 < span.1
        };
        let around = Rect::new(way.x.min(0) - 1, way.y.min(0) - 1, way.x.abs() + 3, way.y.abs() + 3);
        let is_wall = |&offset: &Point| self.surface.go(from, offset).is_none_or(|cell| self.walls[self.at(cell)]);
        !points(around)
            .filter(|offset| ![Point::new(0, 0), way].contains(offset))
            .filter(is_wall)
            .any(|offset| is_crossed(plus(first, offset)))
    }

    pub fn visible_cells(&self, eye: Point, range: f64) -> Vec<Point> {
        self.cells_in_range(eye, range, Some(self))
    }

    fn cells_in_range(&self, goal: Point, range: f64, sight: Option<&Self>) -> Vec<Point> {
        let close = points(self.bounds)
            .filter(|&cell| self.distance(goal, cell, range).is_some_and(|distance| distance <= range * (1.0 + 1e-6)));
        close.filter(|&cell| sight.is_none_or(|sight| sight.can_see(cell, goal))).collect()
    }

    /// The open positions that a query with a range accepts for one goal.
    pub fn positions_in_range(&self, query: &Query, goal: Point, sight: Option<&Self>) -> Vec<Point> {
        let Some(range) = query.range.filter(|_| self.bounds.contains(goal)) else { return Vec::new() };
        let mut is_close = vec![false; self.walls.len()];
        self.cells_in_range(goal, range, sight).into_iter().for_each(|cell| is_close[self.at(cell)] = true);
        points(self.bounds)
            .filter(|&at| self.is_open(at) && self.body(at).any(|cell| is_close[self.at(cell)]))
            .collect()
    }
}
