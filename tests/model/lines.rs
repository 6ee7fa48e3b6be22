//! Straight lines, by clipping the line to every cell near it.

use astar::{Point, Rect};

use super::tiling::plus;
use super::{Model, points};

/// A part of a line, in fractions of its length, and the cell that it crosses or the two whose border it follows.
struct Stretch {
    begin: f64,
    end: f64,
    cells: Vec<Point>,
}

impl Model {
    pub fn line_of_sight(&self, from: Point, to: Point) -> bool {
        self.line(from, to).is_some() && self.line(to, from).is_some()
    }

    /// The cost of walking straight from one open cell to another.
    pub fn line(&self, from: Point, to: Point) -> Option<f64> {
        let way = *self.surface.shortest_ways(&self.tiling, from, to).first()?;
        // The line is drawn close to (0, 0), where no coordinate overflows. An even shift keeps the tiling as it is.
        let first = Point::new(from.x & 1, from.y & 1);
        let on_map = |cell: Point| self.surface.go(from, Point::new(cell.x - first.x, cell.y - first.y));
        let can_step = |cell: Point, next: Point| {
            let step = on_map(cell).and_then(|at| self.step_to(at, self.tiling.neighbour(cell, next)?));
            step.is_some_and(|step| self.is_open(step.0))
        };
        let can_pass =
            |cell: Point, next: Point| match self.tiling.neighbour(cell, next).expect("a line has no gaps").beside {
                Some(beside) if self.tiling.corner_needs().is_none() => {
                    beside.iter().map(|&side| plus(cell, side)).all(|side| can_step(cell, side) && can_step(side, next))
                }
                _ => can_step(cell, next),
            };
        let stretches = self.stretches(first, way);
        let is_joined =
            |pair: &[Stretch]| pair[0].cells.iter().all(|&cell| pair[1].cells.iter().all(|&next| can_pass(cell, next)));
        if !self.is_open(from) || !stretches.windows(2).all(is_joined) {
            return None;
        }
        let price = |&cell: &Point| self.price(if cell == first { to } else { on_map(cell).unwrap() });
        let cost = |part: &Stretch| (part.end - part.begin) * part.cells.iter().map(price).fold(0.0, f64::max);
        let length =
            (self.tiling.squared_distance(first, plus(first, way)) as f64 / self.tiling.squared_step() as f64).sqrt();
        Some(length * stretches.iter().map(cost).sum::<f64>())
    }

    fn stretches(&self, first: Point, way: Point) -> Vec<Stretch> {
        let around = Rect::new(way.x.min(0) - 1, way.y.min(0) - 1, way.x.abs() + 3, way.y.abs() + 3);
        let mut parts: Vec<_> =
            points(around).filter_map(|offset| self.clip(first, plus(first, way), plus(first, offset))).collect();
        parts.sort_by(|a, b| a.begin.total_cmp(&b.begin));
        parts.dedup_by(|part, before| {
            let is_border = part.begin < before.end;
            if is_border {
                before.cells.append(&mut part.cells);
            }
            is_border
        });
        parts
    }

    /// Where the line is at least as close to the centre of `cell` as to that of any neighbour.
    /// Each end is one division of integers, so ends that are equal come out equal.
    fn clip(&self, from: Point, to: Point, cell: Point) -> Option<Stretch> {
        let tiling = &self.tiling;
        let (mut begin, mut end) = (0.0_f64, 1.0_f64);
        for other in tiling.neighbours(cell).iter().map(|neighbour| plus(cell, neighbour.offset)) {
            let lead = (tiling.squared_distance(from, other) - tiling.squared_distance(from, cell)) as f64;
            let loss = 2 * tiling.dot(tiling.vector(cell, other), tiling.vector(from, to));
            match loss {
                1.. => end = end.min(lead / loss as f64),
                ..0 => begin = begin.max(lead / loss as f64),
                0 if lead < 0.0 => return None,
                0 => (),
            }
            if begin >= end {
                return None;
            }
        }
        Some(Stretch { begin, end, cells: vec![cell] })
    }
}
