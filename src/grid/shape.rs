//! How the caller's coordinates map to indices of flat, padded arrays.

use std::ops::Range;

use super::{Direction, Point, Rect};
use crate::{Error, Result};

/// The most cells that a grid may have on one side.
pub const MAX_SIDE: i32 = 1 << 15;
/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 1 << 26;

/// An index into a padded array; below 2^27. Index 0 is always padding.
pub type Cell = usize;

/// Two rows of walls lie above and below the map and two columns between its rows, so no step leaves the array.
#[derive(Clone, Copy)]
pub struct Shape {
    pub bounds: Rect,
    pub stride: usize,
    /// `2^43 / stride`, rounded up: dividing by multiplication is exact for every cell.
    reciprocal: u64,
}

impl Shape {
    pub const LEFT: usize = 1;
    pub const TOP: usize = 2;

    pub fn new(bounds: Rect) -> Result<Self> {
        let positive = bounds.width > 0 && bounds.height > 0;
        if positive && (bounds.width.max(bounds.height) > MAX_SIDE || bounds.cell_count() > MAX_CELLS as u64) {
            return Err(Error::TooLarge);
        }
        bounds.last()?;
        let stride = bounds.width as usize + 2 * Self::LEFT;
        Ok(Self { bounds, stride, reciprocal: (1u64 << 43).div_ceil(stride as u64) })
    }

    pub fn padded_height(&self) -> usize {
        self.bounds.height as usize + 2 * Self::TOP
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
        Ok((row as usize + Self::TOP) * self.stride + column as usize + Self::LEFT)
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

    /// The number of the column or row that leads from `cell` in a straight `direction`, and the cell's place along it.
    /// The rows are counted on from the columns.
    #[inline]
    pub fn line(&self, cell: Cell, direction: Direction) -> (usize, usize) {
        let (column, row) = self.split(cell);
        if direction % 2 == 0 { (column, row) } else { (self.stride + row, column) }
    }

    #[inline]
    pub fn point(&self, cell: Cell) -> Point {
        let (column, row) = self.split(cell);
        Point::new(self.bounds.x + (column - Self::LEFT) as i32, self.bounds.y + (row - Self::TOP) as i32)
    }

    /// Checks that `area` lies on the map, and that an array of `count` items covers it exactly.
    pub fn area(&self, area: Rect, count: usize) -> Result<Area> {
        self.cell(area.last()?)?;
        let first = self.cell(Point::new(area.x, area.y))?;
        if area.cell_count() != count as u64 {
            return Err(Error::InvalidArgument);
        }
        Ok(Area { first, width: area.width as usize, height: area.height as usize, stride: self.stride })
    }

    pub fn whole(&self) -> Area {
        let (width, height) = (self.bounds.width as usize, self.bounds.height as usize);
        Area { first: Self::TOP * self.stride + Self::LEFT, width, height, stride: self.stride }
    }

    /// The top left cells of all the squares of side `size` that overlap `area`.
    pub fn anchors(&self, area: Area, size: usize) -> Area {
        let (column, row) = self.split(area.first);
        let (left, up) = ((size - 1).min(column - Self::LEFT), (size - 1).min(row - Self::TOP));
        Area { first: area.first - up * self.stride - left, width: area.width + left, height: area.height + up, ..area }
    }

    /// The top left cells of all the squares of side `size` that cover `cell` and lie on the map.
    pub fn covering(&self, cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
        self.anchors(self.single(cell), size).cells().filter(move |&anchor| self.fits(anchor, size))
    }

    /// `area` with the cells around it, as far as they lie on the map.
    pub fn surroundings(&self, area: Area) -> Area {
        let (column, row) = self.split(area.first);
        let right = usize::from(column + area.width < self.stride - Self::LEFT);
        let below = usize::from(row + area.height < self.padded_height() - Self::TOP);
        self.anchors(Area { width: area.width + right, height: area.height + below, ..area }, 2)
    }

    /// Whether a square of side `size` with its top left corner at `cell` lies on the map.
    pub fn fits(&self, cell: Cell, size: usize) -> bool {
        let (column, row) = self.split(cell);
        column + size <= self.stride - Self::LEFT && row + size <= self.padded_height() - Self::TOP
    }

    /// What lies on the map of the square that begins so many columns and rows from the map's corner.
    #[inline]
    pub fn clipped(&self, column: usize, row: usize, side: usize) -> Area {
        let whole = self.whole();
        let (width, height) = (side.min(whole.width - column), side.min(whole.height - row));
        Area { first: whole.first + row * self.stride + column, width, height, ..whole }
    }

    pub fn single(&self, cell: Cell) -> Area {
        Area { first: cell, width: 1, height: 1, stride: self.stride }
    }
}

/// A rectangle that is known to lie on the map.
#[derive(Clone, Copy)]
pub struct Area {
    first: Cell,
    pub width: usize,
    height: usize,
    stride: usize,
}

impl Area {
    pub fn cell_count(self) -> usize {
        self.width * self.height
    }

    pub fn rows(self) -> impl Iterator<Item = Range<Cell>> {
        (0..self.height).map(move |row| self.first + row * self.stride).map(move |first| first..first + self.width)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows().flatten()
    }
}
