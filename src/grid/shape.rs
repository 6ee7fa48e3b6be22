//! How the caller's coordinates map to indices of flat, padded arrays.

use std::ops::Range;

use super::{Area, Direction, Point, Rect, Wrap};
use crate::{Error, Result};

/// The most cells that a grid may have on one side.
pub const MAX_SIDE: i32 = 1 << 15;
/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 1 << 26;

/// An index into a padded array; below 2^27. Index 0 is always padding.
pub type Cell = usize;

/// Two rows of walls lie above and below each floor, and two columns between the rows. So no step leaves the array,
/// and nothing but a link leads from one floor to another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub bounds: Rect,
    pub stride: usize,
    /// `2^43 / stride`, rounded up: dividing by multiplication is exact for every cell.
    reciprocal: u64,
    floor_height: u32,
    floor_count: u16,
    pub wrap: Wrap,
}

impl Shape {
    pub const LEFT: usize = 1;
    pub const TOP: usize = 2;

    /// A map of one floor that does not wrap.
    pub fn new(bounds: Rect) -> Result<Self> {
        Self::with_floors(bounds, 0, Wrap::NONE)
    }

    /// A `floor_height` of 0 makes one floor. The padding between floors counts towards the limits.
    pub fn with_floors(bounds: Rect, floor_height: u32, wrap: Wrap) -> Result<Self> {
        if bounds.width <= 0 || bounds.height <= 0 || bounds.height as u32 % floor_height.max(1) != 0 {
            return Err(Error::InvalidArgument);
        }
        let (width, height) = (bounds.width as u64, bounds.height as u64);
        let floor_count = height.checked_div(floor_height.into()).unwrap_or(1);
        let rows = height + Self::TOP as u64 * (floor_count - 1);
        if width.max(rows) > MAX_SIDE as u64 || width * rows > MAX_CELLS as u64 {
            return Err(Error::TooLarge);
        }
        bounds.last()?;
        let stride = width as usize + 2 * Self::LEFT;
        let reciprocal = (1u64 << 43).div_ceil(stride as u64);
        Ok(Self { bounds, stride, reciprocal, floor_height, floor_count: floor_count as u16, wrap })
    }

    /// The same floors and wrap over other `bounds`, which must keep each row on its floor.
    pub fn resized(&self, bounds: Rect) -> Result<Self> {
        let shape = Self::with_floors(bounds, self.floor_height, self.wrap)?;
        let is_aligned = bounds.y.abs_diff(self.bounds.y) % self.floor_height.max(1) == 0;
        if is_aligned { Ok(shape) } else { Err(Error::InvalidArgument) }
    }

    /// As it was given: 0 if the map is not cut into floors.
    pub fn given_floor_height(&self) -> u32 {
        self.floor_height
    }

    #[inline]
    pub fn floor_height(&self) -> usize {
        if self.has_floors() { self.floor_height as usize } else { self.bounds.height as usize }
    }

    pub fn floor_count(&self) -> usize {
        self.floor_count.into()
    }

    #[inline]
    pub fn has_floors(&self) -> bool {
        self.floor_count > 1
    }

    #[inline]
    pub fn wraps(&self) -> bool {
        self.wrap != Wrap::NONE
    }

    /// The rows from the map's first to its last, with the padding between floors.
    #[inline]
    pub fn inner_height(&self) -> usize {
        self.bounds.height as usize + Self::TOP * (self.floor_count() - 1)
    }

    #[inline]
    pub fn padded_height(&self) -> usize {
        self.inner_height() + 2 * Self::TOP
    }

    /// The length of a padded array.
    pub fn length(&self) -> usize {
        self.stride * self.padded_height()
    }

    #[inline]
    pub fn cell(&self, point: Point) -> Result<Cell> {
        let Rect { x, y, width, height } = self.bounds;
        let (column, row) = (point.x.wrapping_sub(x) as u32, point.y.wrapping_sub(y) as u32);
        if column >= width as u32 || row >= height as u32 {
            return Err(Error::OutOfBounds);
        }
        Ok(self.cell_at(column as usize, row as usize))
    }

    /// The cell that lies so many columns and rows from the corner of the bounds.
    #[inline]
    pub(super) fn cell_at(&self, x: usize, y: usize) -> Cell {
        let floor = if self.has_floors() { y / self.floor_height() } else { 0 };
        (y + (floor + 1) * Self::TOP) * self.stride + x + Self::LEFT
    }

    /// The inverse of [`Self::cell_at`].
    #[inline]
    pub(super) fn coordinates(&self, cell: Cell) -> (usize, usize) {
        let (column, row) = self.split(cell);
        (column - Self::LEFT, row - (self.floor_of_row(row) + 1) * Self::TOP)
    }

    #[inline]
    pub fn point(&self, cell: Cell) -> Point {
        let (x, y) = self.coordinates(cell);
        Point::new(self.bounds.x + x as i32, self.bounds.y + y as i32)
    }

    /// A cell's number within the bounds, row by row.
    pub fn number(&self, cell: Cell) -> u32 {
        let (x, y) = self.coordinates(cell);
        (y * self.bounds.width as usize + x) as u32
    }

    /// The inverse of [`Self::number`].
    pub fn numbered(&self, number: u32) -> Result<Cell> {
        let (x, y) = (number % self.bounds.width as u32, number / self.bounds.width as u32);
        if y < self.bounds.height as u32 { Ok(self.cell_at(x as usize, y as usize)) } else { Err(Error::OutOfBounds) }
    }

    /// False for padding.
    pub fn is_on_the_map(&self, cell: Cell) -> bool {
        let (column, row) = self.split(cell);
        let floor = self.floor_of_row(row).min(self.floor_count() - 1);
        (Self::LEFT..self.stride - Self::LEFT).contains(&column) && self.floor_rows(floor).contains(&row)
    }

    pub fn check_points(&self, points: &[Point]) -> Result<()> {
        points.iter().try_for_each(|&point| self.cell(point).map(drop))
    }

    /// A cell's column and row in the padded array.
    #[inline]
    pub fn split(&self, cell: Cell) -> (usize, usize) {
        #[cfg(test)]
        crate::panics::fault_point();
        let row = ((cell as u64 * self.reciprocal) >> 43) as usize;
        (cell - row * self.stride, row)
    }

    /// The floor of a padded row. Padding counts to the floor below it.
    #[inline]
    pub fn floor_of_row(&self, row: usize) -> usize {
        if self.has_floors() { (row as u32 / (self.floor_height + Self::TOP as u32)) as usize } else { 0 }
    }

    #[inline]
    pub fn floor(&self, cell: Cell) -> usize {
        self.floor_of_row(self.split(cell).1)
    }

    /// The padded rows of a floor.
    #[inline]
    pub fn floor_rows(&self, floor: usize) -> Range<usize> {
        let first = floor * (self.floor_height() + Self::TOP) + Self::TOP;
        first..first + self.floor_height()
    }

    /// The cell so many columns and rows away on the same floor, round the world if the map wraps.
    pub fn shifted(&self, cell: Cell, right: i64, down: i64) -> Option<Cell> {
        let fold = |at: i64, span: Range<usize>, wraps: bool| {
            let (along, length) = (at - span.start as i64, span.len() as i64);
            if (0..length).contains(&along) {
                Some(at as usize)
            } else {
                wraps.then(|| span.start + wrapped(along, length))
            }
        };
        let (column, row) = self.split(cell);
        let column = fold(column as i64 + right, Self::LEFT..self.stride - Self::LEFT, self.wrap.x)?;
        Some(fold(row as i64 + down, self.floor_rows(self.floor_of_row(row)), self.wrap.y)? * self.stride + column)
    }

    /// How many columns or rows lie between a cell and the closest side of its floor.
    pub fn margin(&self, cell: Cell) -> usize {
        let (column, row) = self.split(cell);
        let rows = self.floor_rows(self.floor_of_row(row));
        (column - Self::LEFT).min(self.stride - Self::LEFT - 1 - column).min(row - rows.start).min(rows.end - 1 - row)
    }

    /// The number of the column or row that leads from `cell` in a straight `direction`, and the cell's place along it.
    /// The rows are counted on from the columns.
    #[inline]
    pub fn line(&self, cell: Cell, direction: Direction) -> (usize, usize) {
        let (column, row) = self.split(cell);
        if direction % 2 == 0 { (column, row) } else { (self.stride + row, column) }
    }

    /// Checks that `area` lies on the map, and that an array of `count` items covers it exactly.
    pub fn area(&self, area: Rect, count: usize) -> Result<Area> {
        self.cell(area.last()?)?;
        self.cell(Point::new(area.x, area.y))?;
        if area.cell_count() != count as u64 {
            return Err(Error::InvalidArgument);
        }
        let (x, y) = ((area.x - self.bounds.x) as usize, (area.y - self.bounds.y) as usize);
        Ok(self.area_of(x..x + area.width as usize, y..y + area.height as usize))
    }

    /// Whether a square of side `size` with its top left corner at `cell` lies on the map.
    #[inline]
    pub fn fits(&self, cell: Cell, size: usize) -> bool {
        self.shifted(cell, size as i64 - 1, size as i64 - 1).is_some()
    }

    /// The cells of such a square, as far as they lie on the map.
    pub fn body(&self, cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
        (0..size * size).filter_map(move |index| self.shifted(cell, (index % size) as i64, (index / size) as i64))
    }

    /// The top left cells of all the squares of side `size` that cover `cell`, whether or not they fit.
    #[inline]
    pub fn anchors(&self, cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
        let others = (1..size * size).rev().map(move |index| ((index % size) as i64, (index / size) as i64));
        others.filter_map(move |(left, up)| self.shifted(cell, -left, -up)).chain([cell])
    }

    /// Those of them that fit.
    pub fn covering(&self, cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
        self.anchors(cell, size).filter(move |&anchor| self.fits(anchor, size))
    }
}

#[cold]
fn wrapped(along: i64, length: i64) -> usize {
    along.rem_euclid(length) as usize
}
