//! Points and rectangles in the caller's coordinates.

use crate::{Error, Result};

/// A cell's position. "Down" is +y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(C)]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Point {
    /// The cell in column `x` and row `y`.
    #[must_use]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

/// A rectangle of cells. Arrays over it run row by row from `(x, y)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Rect {
    /// The first column, which may be negative.
    pub x: i32,
    /// The first row, which may be negative.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Rect {
    /// The rectangle whose top left cell is `(x, y)`.
    #[must_use]
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// Whether the point is one of the rectangle's cells.
    #[must_use]
    pub fn contains(self, point: Point) -> bool {
        let within =
            |at: i32, first: i32, length: i32| (0..length.into()).contains(&(i64::from(at) - i64::from(first)));
        within(point.x, self.x, self.width) && within(point.y, self.y, self.height)
    }

    /// The bottom right cell, unless the rectangle is empty or runs past the end of `i32`.
    pub(crate) fn last(self) -> Result<Point> {
        let end = |first: i32, length: i32| if length > 0 { first.checked_add(length - 1) } else { None };
        end(self.x, self.width).zip(end(self.y, self.height)).map(Point::from).ok_or(Error::InvalidArgument)
    }

    /// The cells that two valid rectangles have in common.
    pub(crate) fn overlap(self, other: Self) -> Option<Self> {
        let (x, y, one, other) = (self.x.max(other.x), self.y.max(other.y), self.last().ok()?, other.last().ok()?);
        let (right, bottom) = (one.x.min(other.x), one.y.min(other.y));
        (x <= right && y <= bottom).then(|| Self::new(x, y, right - x + 1, bottom - y + 1))
    }

    pub(crate) fn cell_count(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    /// The cells of a valid rectangle, row by row.
    #[cfg(test)]
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Point::new(self.x + column, self.y + row)))
    }
}

/// The rectangle of one cell.
impl From<Point> for Rect {
    fn from(point: Point) -> Self {
        Self::new(point.x, point.y, 1, 1)
    }
}
