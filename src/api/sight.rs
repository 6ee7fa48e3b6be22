//! Seeing, as apart from walking.

use super::Grid;
use super::queries::refill;
use crate::query::visible_cells;
use crate::{Point, Result};

impl Grid {
    /// Whether two cells see each other. Only this handle's walls stop sight, and either end may be one.
    /// The line between the centres may graze a corner, but not pass between two walls that touch.
    ///
    /// # Errors
    /// [`OutOfBounds`](crate::Error::OutOfBounds).
    pub fn can_see(&self, from: impl Into<Point>, to: impl Into<Point>) -> Result<bool> {
        self.read()?.ground(self.handle.slot).can_see(from.into(), to.into())
    }

    /// Replaces the contents of `points` with the cells that `eye` [can see](Self::can_see) within a
    /// [range](crate::Query::range), row by row.
    ///
    /// # Errors
    /// [`OutOfBounds`](crate::Error::OutOfBounds); [`InvalidArgument`](crate::Error::InvalidArgument) for a range
    /// that is negative or not a number.
    pub fn visible_cells(&self, eye: impl Into<Point>, range: f64, points: &mut Vec<Point>) -> Result<()> {
        self.query(|ground, scratch| refill(points, visible_cells(ground, eye.into(), range, scratch)?))
    }
}
