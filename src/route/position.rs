//! The caller's positions, and their rounding to fixed point.

use super::{Fixed, ONE};
use crate::grid::{Layer, MAX_SIDE, Point, Rect};
use crate::{Error, Result};

/// A place on a square map, measured in cells: cell (x, y) covers x to x + 1 and y to y + 1.
///
/// It is the centre of a body, also for a large unit. Each call rounds it to 1/65536 of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Position {
    /// Along the columns.
    pub x: f64,
    /// Along the rows.
    pub y: f64,
}

impl Position {
    /// The position `(x, y)`.
    #[must_use]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// Where the centre of a unit of this `size` is while it stands at `cell`.
    #[must_use]
    pub fn centre(cell: impl Into<Point>, size: u32) -> Self {
        let (cell, half) = (cell.into(), f64::from(size.max(1)) / 2.0);
        Self::new(f64::from(cell.x) + half, f64::from(cell.y) + half)
    }

    /// Still in the caller's coordinates. What lies far beyond any map is cut short.
    pub(super) fn rounded(self) -> Result<Fixed> {
        const FAR: f64 = (1u64 << 40) as f64;
        let round = |at: f64| at.is_finite().then(|| to_units(at.clamp(-FAR, FAR))).ok_or(Error::InvalidArgument);
        Ok(Fixed::new(round(self.x)?, round(self.y)?))
    }
}

impl From<(f64, f64)> for Position {
    fn from((x, y): (f64, f64)) -> Self {
        Self { x, y }
    }
}

/// To the nearest unit, and halves upward wherever the map lies.
fn to_units(cells: f64) -> i64 {
    let halves = cells * (2 * ONE) as f64;
    let floor = halves as i64 - i64::from((halves as i64) as f64 > halves);
    (floor + 1) >> 1
}

/// The cell that holds a rounded position, which may lie off the map.
pub(super) fn point_at(rounded: Fixed) -> Point {
    let narrow = |at: i64| at.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
    Point::new(narrow(rounded.column()), narrow(rounded.row()))
}

/// Lines go the short way round the world, which needs three cells to be told from the long way.
fn check_map(layer: &Layer) -> Result<()> {
    let (moves, (across, down)) = (layer.lattice.moves, layer.lattice.periods);
    if moves.is_square() && across.min(down) >= 3 { Ok(()) } else { Err(Error::Unsupported) }
}

/// The closest position on the map, and whether that is the one that was given.
/// The far borders belong to the map, and so does what lies past a seam, unless it could be meant for another floor.
pub fn clamped_position(layer: &Layer, position: Position) -> Result<(Fixed, bool)> {
    check_map(layer)?;
    let (shape, given) = (&layer.lattice.shape, position.rounded()?);
    let Rect { x, y, width, height } = shape.bounds;
    let clamp = |at: i64, first: i32, length: i32, wraps: bool| {
        let (first, length) = (i64::from(first) * ONE, i64::from(length) * ONE);
        let along = if wraps { (at - first).rem_euclid(length) } else { at - first };
        (first + along.clamp(0, length - 1), (0..=length).contains(&along))
    };
    let across = clamp(given.x, x, width, shape.wrap.x);
    let down = clamp(given.y, y, height, shape.wrap.y && !shape.has_floors());
    let at = Fixed::new(across.0, down.0);
    let centre = Fixed::corner(shape, shape.cell(point_at(at))?) + at.fraction();
    Ok((centre.moved(-Fixed::body_offset(layer), &layer.lattice), across.1 && down.1))
}

pub fn from_position(layer: &Layer, position: Position) -> Result<Fixed> {
    let (at, is_on_the_map) = clamped_position(layer, position)?;
    if is_on_the_map { Ok(at) } else { Err(Error::OutOfBounds) }
}

/// For a position whose body has its centre on the map.
pub fn to_position(layer: &Layer, at: Fixed) -> Position {
    let (shape, at) = (&layer.lattice.shape, at.moved(Fixed::body_offset(layer), &layer.lattice));
    let point = shape.point(at.row() as usize * shape.stride + at.column() as usize);
    let cells = |cell: i32, fraction: i64| (i64::from(cell) * ONE + fraction) as f64 / ONE as f64;
    Position::new(cells(point.x, at.fraction().x), cells(point.y, at.fraction().y))
}

/// The way from one position to another, which may lie off the map.
pub fn line_between(from: Position, to: Position) -> Result<Fixed> {
    let line = to.rounded()? - from.rounded()?;
    if line.x.abs().max(line.y.abs()) > i64::from(MAX_SIDE) * ONE { Err(Error::TooLarge) } else { Ok(line) }
}

pub fn fixed_radius(layer: &Layer, radius: f64) -> Result<i64> {
    check_map(layer)?;
    if (0.0..=layer.size as f64 / 2.0).contains(&radius) { Ok(to_units(radius)) } else { Err(Error::InvalidArgument) }
}
