//! Positions on a map that may wrap and have floors. Unlike a route's, they also lie on hexagons.

use crate::grid::{Cell, Shape};
use crate::route::{Fixed, ONE};
use crate::{Error, Point, Position, Result};

/// The line from one place to another, the short way round if the map wraps.
#[inline]
pub fn line(shape: &Shape, from: Fixed, to: Fixed) -> Fixed {
    if shape.wraps() { shortest(shape, to - from) } else { to - from }
}

/// The shortest of the lines that lead to the same place as `line`.
#[cold]
fn shortest(shape: &Shape, line: Fixed) -> Fixed {
    let fold = |along: i64, wraps: bool, cells: usize| {
        let round = cells as i64 * ONE;
        if wraps { (along + round / 2).rem_euclid(round) - round / 2 } else { along }
    };
    Fixed::new(
        fold(line.x, shape.wrap.x, shape.bounds.width as usize),
        fold(line.y, shape.wrap.y, shape.floor_height()),
    )
}

pub fn share_floor(shape: &Shape, one: Fixed, other: Fixed) -> bool {
    shape.floor_of_row(one.row() as usize) == shape.floor_of_row(other.row() as usize)
}

/// The cell that holds `corner`, or else the nearest on the floor of `at`.
pub fn cell_under(shape: &Shape, corner: Fixed, at: Fixed) -> Cell {
    let rows = shape.floor_rows(shape.floor_of_row(at.row() as usize).min(shape.floor_count() - 1));
    let within = |line: i64, first: usize, end: usize, wraps: bool| {
        let (along, length) = (line - first as i64, (end - first) as i64);
        first + if wraps { along.rem_euclid(length) } else { along.max(0).min(length - 1) } as usize
    };
    within(corner.row(), rows.start, rows.end, shape.wrap.y) * shape.stride
        + within(corner.column(), Shape::LEFT, shape.stride - Shape::LEFT, shape.wrap.x)
}

/// A caller's position in fixed point.
pub fn fixed(shape: &Shape, Position { x, y }: Position) -> Result<Fixed> {
    if !(x.is_finite() && y.is_finite()) {
        return Err(Error::InvalidArgument);
    }
    let [x, y] = [x, y].map(|at| (at * ONE as f64).floor() as i64);
    let whole = |at: i64| i32::try_from(at.div_euclid(ONE)).map_err(|_| Error::OutOfBounds);
    let cell = shape.cell(Point::new(whole(x)?, whole(y)?))?;
    Ok(Fixed::corner(shape, cell) + Fixed::new(x, y).fraction())
}

/// The caller's position of `at`, which lies at or near `cell`.
#[inline]
pub fn position(shape: &Shape, cell: Cell, at: Fixed) -> Position {
    let (point, off) = (shape.point(cell), at - Fixed::corner(shape, cell));
    let along = |whole: i32, off: i64| f64::from(whole) + off as f64 / ONE as f64;
    Position { x: along(point.x, off.x), y: along(point.y, off.y) }
}
