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
        let stretches = self.stretches(from, to);
        let can_pass = |pair: &[Stretch]| {
            pair[0].cells.iter().all(|&cell| pair[1].cells.iter().all(|&next| self.can_pass(cell, next)))
        };
        if !self.is_open(from) || !stretches.windows(2).all(can_pass) {
            return None;
        }
        let price = |&cell: &Point| self.price(if cell == from { to } else { cell });
        let cost = |part: &Stretch| (part.end - part.begin) * part.cells.iter().map(price).fold(0.0, f64::max);
        let length = (self.tiling.squared_distance(from, to) as f64 / self.tiling.squared_step() as f64).sqrt();
        Some(length * stretches.iter().map(cost).sum::<f64>())
    }

    fn can_pass(&self, cell: Point, next: Point) -> bool {
        let can_step = |from, to| self.step(from, to).is_some() && self.is_open(to);
        match self.tiling.neighbour(cell, next).expect("a line has no gaps").beside {
            Some(beside) if self.tiling.corner_needs().is_none() => {
                beside.iter().map(|&side| plus(cell, side)).all(|side| can_step(cell, side) && can_step(side, next))
            }
            _ => can_step(cell, next),
        }
    }

    fn stretches(&self, from: Point, to: Point) -> Vec<Stretch> {
        // Close to (0, 0), where no neighbour's coordinate overflows. An even shift keeps the tiling as it is.
        let (origin, first) = (Point::new(from.x & !1, from.y & !1), Point::new(from.x & 1, from.y & 1));
        let (across, down) = (to.x - from.x, to.y - from.y);
        let last = plus(first, Point::new(across, down));
        let around = Rect::new(across.min(0) - 1, down.min(0) - 1, across.abs() + 3, down.abs() + 3);
        let mut parts: Vec<_> =
            points(around).filter_map(|offset| self.clip(first, last, plus(first, offset))).collect();
        for part in &mut parts {
            part.cells[0] = plus(origin, part.cells[0]);
        }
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
