//! Level ground: cells of one cost with nothing between them, across which a line may be pulled freely.

use super::super::body::{Body, DOWN, DOWN_LEFT, DOWN_RIGHT, Fixed, LEFT, ONE, RIGHT, UP, direction, equal_run};
use crate::grid::{Cell, Direction, Moves, View, exits, opposite};

#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub body: Body<'a>,
    pub cost: u8,
    /// Whether the costs alone tell what is level, and rows end at the border.
    pub is_bare: bool,
}

impl<'a> Level<'a> {
    /// The ground that `cell` belongs to.
    pub fn of(body: Body<'a>, cell: Cell) -> Self {
        let view = body.view;
        let is_marked = view.layer.has_fences() || !view.obstacles.is_empty() || view.has_tolls();
        Self { body, cost: view.layer.costs[cell], is_bare: !is_marked && !body.lattice().shape.wraps() }
    }

    /// Whether every legal step on the map is level, and so are the cells beside it.
    pub fn is_everywhere(self) -> bool {
        let layer = self.body.view.layer;
        self.is_bare && layer.is_uniform() && matches!(layer.lattice.moves, Moves::Four | Moves::Eight)
    }

    fn beside(self, cell: Cell, way: Direction) -> Cell {
        self.body.lattice().neighbour(cell, way)
    }

    /// Whether the ground goes on from one of its cells to a neighbour, and nothing hinders the way back.
    #[inline]
    pub fn joins(self, cell: Cell, way: Direction) -> bool {
        let (view, next) = (self.body.view, self.beside(cell, way));
        let is_free = || (view.layer.exits(cell) >> way & view.layer.exits(next) >> opposite(way)) & 1 != 0;
        let is_tolled = || view.has_tolls() && view.toll(cell, way, next) + view.toll(next, opposite(way), cell) > 0;
        view.layer.costs[next] == self.cost && (self.is_bare || is_free() && view.is_open(next) && !is_tolled())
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

    /// For how many columns beside `cell`, and at `most`, the cost stays the same.
    #[inline]
    pub fn run<const LEFTWARD: bool>(self, cell: Cell, most: usize) -> usize {
        equal_run::<LEFTWARD>(&self.body.view.layer.costs, cell, self.cost, most)
    }

    /// The same for the opening between `upper` and the cell below it, on ground that is not bare.
    /// It skips the cells that have nothing but their cost, and takes a close look at each of the others.
    pub fn opening<const LEFTWARD: bool>(self, mut upper: Cell, most: usize) -> usize {
        let (way, corner) = if LEFTWARD { (LEFT, DOWN_LEFT) } else { (RIGHT, DOWN_RIGHT) };
        let mut count = 0;
        while count < most {
            let rows = [upper, self.beside(upper, DOWN)];
            let run = rows.into_iter().fold(most - count, |most, cell| self.unmarked_run::<LEFTWARD>(cell, most));
            if run > 0 && rows.into_iter().all(|cell| self.is_unmarked(cell)) {
                (upper, count) = (if LEFTWARD { upper - run } else { upper + run }, count + run);
            }
            if count == most || !self.surrounds(upper, corner) {
                break;
            }
            (upper, count) = (self.beside(upper, way), count + 1);
        }
        count
    }

    fn is_unmarked(self, cell: Cell) -> bool {
        let View { layer, obstacles, .. } = self.body.view;
        layer.exits(cell) == exits::ALL && layer.tolls(cell).is_none() && obstacles.penalties.at(cell) == 0
    }

    fn unmarked_run<const LEFTWARD: bool>(self, cell: Cell, most: usize) -> usize {
        let (View { layer, obstacles, .. }, mut run) = (self.body.view, self.run::<LEFTWARD>(cell, most));
        if layer.has_fences() {
            run = equal_run::<LEFTWARD>(layer.closed_exits(0..layer.costs.len()), cell, 0, run);
        }
        if !obstacles.is_empty() {
            let near = obstacles.first_near(&layer.lattice, cell, if LEFTWARD { LEFT } else { RIGHT }, run);
            run = near.map_or(run, |steps| steps - 1);
        }
        // Tolls are looked up in their list or cell by cell, whichever is shorter.
        let tolled = layer.tolled().chain(obstacles.penalties.iter().map(|(cell, _)| cell));
        if tolled.size_hint().0 <= run {
            let between = |other: Cell| {
                if LEFTWARD { cell.wrapping_sub(other) } else { other.wrapping_sub(cell) }.wrapping_sub(1)
            };
            return tolled.map(between).fold(run, usize::min);
        }
        (1..=run).take_while(|steps| self.is_unmarked(if LEFTWARD { cell - steps } else { cell + steps })).count()
    }
}
