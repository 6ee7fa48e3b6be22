//! Level ground: cells of one cost with nothing between them, across which a line may be pulled freely.

use std::ops::RangeInclusive;

use super::super::body::{Body, DOWN, Fixed, LEFT, ONE, RIGHT, UP, direction};
use crate::grid::{Cell, Direction, Moves, opposite};

#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub body: Body<'a>,
    pub cost: u8,
    /// Whether the costs alone tell what is level.
    is_bare: bool,
}

impl<'a> Level<'a> {
    /// The ground that `cell` belongs to.
    pub fn of(body: Body<'a>, cell: Cell) -> Self {
        let view = body.view;
        Self { body, cost: view.layer.costs[cell], is_bare: !view.layer.has_fences() && view.obstacles.is_empty() }
    }

    /// Whether every legal step on the map is level, and so are the cells beside it.
    pub fn is_everywhere(self) -> bool {
        let layer = self.body.view.layer;
        self.is_bare && layer.is_uniform() && matches!(layer.lattice.moves, Moves::Four | Moves::Eight)
    }

    fn beside(self, cell: Cell, way: Direction) -> Cell {
        self.body.view.layer.lattice.neighbour(cell, way)
    }

    /// Whether the ground goes on from one of its cells to a neighbour, and nothing hinders the way back.
    #[inline]
    pub fn joins(self, cell: Cell, way: Direction) -> bool {
        let (view, next) = (self.body.view, self.beside(cell, way));
        let is_free = || (view.layer.exits(cell) >> way & view.layer.exits(next) >> opposite(way)) & 1 != 0;
        view.layer.costs[next] == self.cost && (self.is_bare || is_free() && view.is_open(next))
    }

    /// Whether it holds all four cells around a corner of one of its cells.
    #[inline]
    pub fn surrounds(self, cell: Cell, corner: Direction) -> bool {
        let [one, other] = Moves::Eight.sides(corner);
        let is_across = || self.joins(self.beside(cell, one), 4 + (corner + 1) % 4);
        self.leads_round(cell, one, other)
            && self.leads_round(cell, other, one)
            && (self.is_bare || self.joins(cell, corner) && is_across())
    }

    pub fn leads_round(self, cell: Cell, first: Direction, then: Direction) -> bool {
        self.joins(cell, first) && self.joins(self.beside(cell, first), then)
    }

    /// A position close by in the same cell, at which the square around the body is on level ground.
    pub fn make_room(self, cell: Cell, at: Fixed) -> Fixed {
        let (margin, wish) = (self.body.margin, at.fraction());
        let overhang = |at: i64| i64::from(at > ONE - margin) - i64::from(at < margin);
        let toward = Fixed::new(overhang(wish.x), overhang(wish.y));
        if toward == Fixed::default() {
            return at;
        }
        let (across, down) = (if toward.x < 0 { LEFT } else { RIGHT }, if toward.y < 0 { UP } else { DOWN });
        let mut sides = u8::from(!self.joins(cell, across)) << across | u8::from(!self.joins(cell, down)) << down;
        if sides == 0 && toward.x != 0 && toward.y != 0 && !self.surrounds(cell, direction(toward)) {
            sides = 1 << if (wish.x - ONE / 2).abs() < (wish.y - ONE / 2).abs() { across } else { down };
        }
        at - wish + self.body.clear_of_sides(sides, wish)
    }

    /// How far the opening between `upper` and the cell below it extends: in columns from there, within `limits`.
    #[inline]
    pub fn opening(self, upper: Cell, limits: RangeInclusive<i64>) -> (i64, i64) {
        let layer = self.body.view.layer;
        let (rows, most) = ([upper, upper + layer.lattice.shape.stride], [-limits.start(), *limits.end()]);
        let left = equal_run::<true>(&layer.costs, rows, self.cost, most[0] as usize);
        let right = equal_run::<false>(&layer.costs, rows, self.cost, most[1] as usize);
        if self.is_bare {
            return (-(left as i64), right as i64);
        }
        (-self.unhindered(upper, LEFT, left), self.unhindered(upper, RIGHT, right))
    }

    /// Cuts a run of equal costs short at the first fence or blocked cell.
    fn unhindered(self, mut upper: Cell, way: Direction, length: usize) -> i64 {
        let (view, corner) = (self.body.view, if way == LEFT { 4 } else { 7 });
        let is_marked = |cell| view.layer.exits(cell) != u8::MAX || view.obstacles.is_near(cell);
        let mut was_marked = is_marked(upper) || is_marked(self.beside(upper, DOWN));
        for count in 0..length {
            let next = self.beside(upper, way);
            let marked = is_marked(next) || is_marked(self.beside(next, DOWN));
            if (marked || was_marked) && !self.surrounds(upper, corner) {
                return count as i64;
            }
            (upper, was_marked) = (next, marked);
        }
        length as i64
    }
}

/// For how many cells beside `firsts`, and at `most`, both rows have this `cost`. It compares a word at a time.
#[inline]
fn equal_run<const LEFTWARD: bool>(costs: &[u8], firsts: [Cell; 2], cost: u8, most: usize) -> usize {
    const WORD: usize = size_of::<u128>();
    let level = u128::from_le_bytes([cost; WORD]);
    let mut count = 0;
    while count < most {
        let word = |first: Cell| {
            let bytes = if LEFTWARD {
                costs.get(..first - count)?.last_chunk()
            } else {
                costs.get(first + count + 1..)?.first_chunk()
            };
            bytes.map(|&bytes| u128::from_le_bytes(bytes) ^ level)
        };
        let [Some(upper), Some(lower)] = firsts.map(word) else {
            let is_level = |count: &usize| {
                firsts.iter().all(|&first| costs[if LEFTWARD { first - count } else { first + count }] == cost)
            };
            return count + (count + 1..=most).take_while(is_level).count();
        };
        let odd = upper | lower;
        if odd != 0 {
            return most.min(count + if LEFTWARD { odd.leading_zeros() } else { odd.trailing_zeros() } as usize / 8);
        }
        count += WORD;
    }
    most
}
