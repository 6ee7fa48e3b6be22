//! The gap between a unit and a goal: the squared straight-line distance from the closest cell of its body.

use std::ops::Range;

use crate::grid::{Cell, Lattice, Layer, Place, Point, Shape};

/// A rectangle of padded columns and rows. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Window {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Window {
    pub const EVERYWHERE: Self = Self { left: 0, top: 0, right: usize::MAX, bottom: usize::MAX };

    /// The part that is not padding.
    #[inline]
    pub(super) fn on_map(self, shape: &Shape) -> Self {
        Self {
            left: self.left.max(Shape::LEFT),
            top: self.top.max(Shape::TOP),
            right: self.right.min(shape.stride - Shape::LEFT),
            bottom: self.bottom.min(shape.padded_height() - Shape::TOP),
        }
    }

    pub(super) fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub(super) fn width(self) -> usize {
        self.right - self.left
    }

    pub(super) fn height(self) -> usize {
        self.bottom - self.top
    }

    #[inline]
    pub(super) fn rows(self, shape: &Shape) -> impl Iterator<Item = Range<Cell>> + use<> {
        let stride = shape.stride;
        (self.top..self.bottom).map(move |row| row * stride + self.left..row * stride + self.right)
    }
}

/// A rectangle of places, with its corners.
#[derive(Clone, Copy)]
pub struct Extent {
    first: Place,
    last: Place,
}

impl Extent {
    /// What a unit covers from one position.
    #[inline]
    pub fn at(layer: &Layer, column: usize, row: usize) -> Self {
        let (first, more) = (layer.lattice.place_at(column as i64, row as i64), layer.size as i64 - 1);
        Self { first, last: (first.0 + more, first.1 + more) }
    }

    /// Holds all that a unit covers from any position in a window, whichever of its lines are shifted.
    #[inline]
    pub fn over(layer: &Layer, window: Window) -> Self {
        let (across, down) = match layer.lattice.moves.stagger() {
            None => (1, 1),
            Some(stagger) if stagger.shifts_rows() => (2, 1),
            Some(_) => (1, 2),
        };
        let more = layer.size as i64 - 1;
        Self {
            first: (across * window.left as i64, down * window.top as i64),
            last: (across * window.right as i64 - 1 + more, down * window.bottom as i64 - 1 + more),
        }
    }

    #[inline]
    pub fn gap(self, lattice: &Lattice, goal: Place) -> u128 {
        let closest = (goal.0.max(self.first.0).min(self.last.0), goal.1.max(self.first.1).min(self.last.1));
        lattice.squared_distance(closest, goal)
    }
}

/// The place of a point, which may lie far off the map.
pub fn place(lattice: &Lattice, point: Point) -> Place {
    let (column, row) = lattice.position(point);
    lattice.place_at(column, row)
}

/// How far a unit at `cell` is from the closest of the goals, and which that is; the first, if several are.
pub fn gap(layer: &Layer, goals: &[Point], cell: Cell) -> (u128, usize) {
    let (lattice, (column, row)) = (&layer.lattice, layer.lattice.shape.split(cell));
    let body = Extent::at(layer, column, row);
    goals.iter().map(|&goal| body.gap(lattice, place(lattice, goal))).zip(0..).min().unwrap_or_default()
}
