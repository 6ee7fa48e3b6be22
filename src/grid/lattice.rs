//! A move rule laid over a shape: which cell lies in which direction, and how far apart cells are.

use std::array;

use super::{Cell, Cost, Direction, Moves, Norm, Point, STRAIGHT, Shape, Stagger};

/// Where a cell's centre is. On hex and staggered maps the shifted axis counts half tiles,
/// so that a direction is the same vector from every cell.
pub type Place = (i64, i64);

#[derive(Clone)]
pub struct Lattice {
    pub shape: Shape,
    pub moves: Moves,
    /// Added to a padded row or column number, this is odd on the shifted lines.
    parity: i64,
    /// The distance in the array to each neighbour, from a line that is not shifted and from one that is.
    offsets: [[isize; 8]; 2],
    /// [`Moves::steps`] as a table.
    steps: [u8; 256],
    /// [`Moves::length`] as a table.
    pub lengths: [Cost; 8],
    pub norm: Norm,
}

impl Lattice {
    pub fn new(shape: Shape, moves: Moves) -> Self {
        let parity = moves.stagger().map_or(0, |stagger| {
            let (origin, padding) =
                if stagger.shifts_rows() { (shape.bounds.y, Shape::TOP) } else { (shape.bounds.x, Shape::LEFT) };
            i64::from(origin) - padding as i64 + i64::from(!stagger.shifts_odd())
        });
        let offset = |shift: i64, direction| {
            let (du, dv) = moves.vector(direction);
            let (dx, dy) = match moves.stagger() {
                None => (du, dv),
                Some(stagger) if stagger.shifts_rows() => ((du + shift) >> 1, dv),
                Some(_) => (du, (dv + shift) >> 1),
            };
            dy as isize * shape.stride as isize + dx as isize
        };
        let offsets = [0, 1].map(|shift| array::from_fn(|direction| offset(shift, direction)));
        let (steps, lengths) =
            (array::from_fn(|open| moves.steps(open as u8)), array::from_fn(|way| moves.length(way)));
        Self { shape, moves, parity, offsets, steps, lengths, norm: moves.norm() }
    }

    #[inline]
    pub fn steps(&self, open: u8) -> u8 {
        self.steps[usize::from(open)]
    }

    /// The offsets of every cell of a square map.
    #[inline]
    pub fn square_offsets(&self) -> &[isize; 8] {
        &self.offsets[0]
    }

    #[inline]
    pub fn offsets(&self, cell: Cell) -> &[isize; 8] {
        self.moves.stagger().map_or(self.square_offsets(), |stagger| self.staggered_offsets(cell, stagger))
    }

    fn staggered_offsets(&self, cell: Cell, stagger: Stagger) -> &[isize; 8] {
        let (column, row) = self.shape.split(cell);
        &self.offsets[self.shift(if stagger.shifts_rows() { row } else { column } as i64) as usize]
    }

    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        cell.wrapping_add_signed(self.offsets(cell)[direction])
    }

    #[inline]
    pub fn place(&self, cell: Cell) -> Place {
        let (column, row) = self.shape.split(cell);
        self.place_at(column as i64, row as i64)
    }

    /// The padded column and row of a point, which may lie off the map.
    pub fn position(&self, point: Point) -> (i64, i64) {
        let bounds = self.shape.bounds;
        let padded = |at: i32, origin: i32, padding: usize| i64::from(at) - i64::from(origin) + padding as i64;
        (padded(point.x, bounds.x, Shape::LEFT), padded(point.y, bounds.y, Shape::TOP))
    }

    #[inline]
    pub fn place_at(&self, column: i64, row: i64) -> Place {
        match self.moves.stagger() {
            None => (column, row),
            Some(stagger) if stagger.shifts_rows() => (2 * column + self.shift(row), row),
            Some(_) => (column, 2 * row + self.shift(column)),
        }
    }

    /// The padded column and row of a place. They are rounded down where no centre lies there.
    #[inline]
    pub fn position_of(&self, (u, v): Place) -> (i64, i64) {
        match self.moves.stagger() {
            None => (u, v),
            Some(stagger) if stagger.shifts_rows() => (u >> 1, v),
            Some(_) => (u, v >> 1),
        }
    }

    /// The cost from one cell to another across open ground of cost 1.
    pub fn distance(&self, from: Cell, to: Cell) -> Cost {
        let (from, to) = (self.place(from), self.place(to));
        self.distance_across(from.0.abs_diff(to.0), from.1.abs_diff(to.1))
    }

    /// The same between places that are `du` and `dv` apart.
    #[inline]
    pub fn distance_across(&self, du: u64, dv: u64) -> Cost {
        self.norm.of(du as u32, dv as u32).into()
    }

    /// The same for every cell to one `goal`, on a square map.
    #[inline]
    pub fn ruler(&self, goal: Cell) -> Ruler {
        Ruler { shape: self.shape, goal: self.shape.split(goal), turn: self.distance_across(1, 1) - STRAIGHT }
    }

    /// Grows with the straight-line distance between two places.
    pub fn squared_distance(&self, from: Place, to: Place) -> u128 {
        let (across, down) = self.moves.metric();
        let square = |weight: i64, difference: u64| weight as u128 * u128::from(difference).pow(2);
        square(across, from.0.abs_diff(to.0)) + square(down, from.1.abs_diff(to.1))
    }

    #[inline]
    fn shift(&self, line: i64) -> i64 {
        (line + self.parity) & 1
    }
}

/// [`Lattice::distance`] to one cell of a square map, without a branch.
#[derive(Clone, Copy)]
pub struct Ruler {
    shape: Shape,
    /// Its column and row.
    pub goal: (usize, usize),
    /// What it adds to a straight step to move one cell sideways as well.
    turn: Cost,
}

impl Ruler {
    #[inline]
    pub fn distance(&self, cell: Cell) -> Cost {
        let (column, row) = self.shape.split(cell);
        let (across, down) = (column.abs_diff(self.goal.0) as Cost, row.abs_diff(self.goal.1) as Cost);
        across.max(down) * STRAIGHT + across.min(down) * self.turn
    }
}
