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

/// A point that may lie far off the map: its closest floor, and its column and its row on that floor.
#[derive(Clone, Copy)]
pub struct Goal {
    floor: usize,
    column: i64,
    row: i64,
}

impl Goal {
    pub fn new(shape: &Shape, point: Point) -> Self {
        let (bounds, height) = (shape.bounds, shape.floor_height() as i64);
        let (x, y) = (i64::from(point.x) - i64::from(bounds.x), i64::from(point.y) - i64::from(bounds.y));
        let floor = (y / height).clamp(0, shape.floor_count() as i64 - 1);
        let fold = |at: i64, length: i64, wraps: bool| if wraps { at.rem_euclid(length) } else { at };
        let column = fold(x, bounds.width.into(), shape.wrap.x) + Shape::LEFT as i64;
        Self { floor: floor as usize, column, row: fold(y - floor * height, height, shape.wrap.y) }
    }
}

/// A rectangle of places, with its corners, and the first and the last floor that it lies on.
#[derive(Clone, Copy)]
pub struct Extent {
    first: Place,
    last: Place,
    floors: [usize; 2],
}

impl Extent {
    /// What a unit of this `size` covers from one position.
    #[inline]
    pub fn at(lattice: &Lattice, size: usize, column: usize, row: usize) -> Self {
        let (first, more) = (lattice.place_at(column as i64, row as i64), size as i64 - 1);
        Self { first, last: (first.0 + more, first.1 + more), floors: [lattice.shape.floor_of_row(row); 2] }
    }

    /// Holds all that a unit covers from any position in a window, whichever of its lines are shifted.
    #[inline]
    pub fn over(layer: &Layer, window: Window) -> Self {
        let ((across, down), more) = (layer.lattice.moves.places_per_cell(), layer.size as i64 - 1);
        Self {
            first: (across * window.left as i64, down * window.top as i64),
            last: (across * window.right as i64 - 1 + more, down * window.bottom as i64 - 1 + more),
            floors: [window.top, window.bottom - 1].map(|row| layer.lattice.shape.floor_of_row(row)),
        }
    }

    /// Each floor between the two counts for more than any distance. The floors are thought of as stacked.
    #[inline]
    pub fn gap(self, lattice: &Lattice, goal: Goal) -> u128 {
        let (shape, floor) = (&lattice.shape, goal.floor.max(self.floors[0]).min(self.floors[1]));
        let place = lattice.place_at(goal.column, shape.floor_rows(floor).start as i64 + goal.row);
        let apart = |at: i64, first: i64, last: i64, period: i64, wraps: bool| {
            let direct = |at: i64| (first - at).max(at - last).max(0) as u64;
            if wraps { direct(at).min(direct(at - period)).min(direct(at + period)) } else { direct(at) }
        };
        let du = apart(place.0, self.first.0, self.last.0, lattice.periods.0, shape.wrap.x);
        let dv = apart(place.1, self.first.1, self.last.1, lattice.periods.1, shape.wrap.y);
        (floor.abs_diff(goal.floor) as u128) << 96 | lattice.squared_distance(du, dv)
    }
}

/// How far a unit of this `size` at `cell` is from the closest of the goals, and which that is; the first, if several are.
pub fn gap(lattice: &Lattice, size: usize, goals: &[Point], cell: Cell) -> (u128, usize) {
    let (column, row) = lattice.shape.split(cell);
    let body = Extent::at(lattice, size, column, row);
    goals.iter().map(|&goal| body.gap(lattice, Goal::new(&lattice.shape, goal))).zip(0..).min().unwrap_or_default()
}
