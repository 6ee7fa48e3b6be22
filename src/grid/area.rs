//! Rectangles of cells, as rows of a padded array.

use std::ops::Range;

use super::{Cell, Shape};

/// A rectangle that is known to lie on the map.
#[derive(Clone, Copy)]
pub struct Area {
    pub(super) first: Cell,
    pub width: usize,
    height: usize,
    stride: usize,
    /// Its rows on the first of its floors, and on each of the others.
    upper_rows: u32,
    floor_height: u32,
}

impl Area {
    pub fn cell_count(self) -> usize {
        self.width * self.height
    }

    #[inline]
    pub fn rows(self) -> impl Iterator<Item = Range<Cell>> {
        (0..self.height).map(move |row| {
            let floors = (row as u32).checked_sub(self.upper_rows).map_or(0, |row| row / self.floor_height + 1);
            let first = self.first + (row + floors as usize * Shape::TOP) * self.stride;
            first..first + self.width
        })
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows().flatten()
    }
}

impl Shape {
    /// These columns and rows, counted from the corner of the bounds.
    #[inline]
    pub(super) fn area_of(&self, columns: Range<usize>, rows: Range<usize>) -> Area {
        let floor_height = self.floor_height() as u32;
        let upper_rows = floor_height - if self.has_floors() { rows.start as u32 % floor_height } else { 0 };
        let (first, stride) = (self.cell_at(columns.start, rows.start), self.stride);
        Area { first, width: columns.len(), height: rows.len(), stride, upper_rows, floor_height }
    }

    pub fn whole(&self) -> Area {
        self.area_of(0..self.bounds.width as usize, 0..self.bounds.height as usize)
    }

    #[inline]
    pub fn single(&self, cell: Cell) -> Area {
        Area { first: cell, width: 1, height: 1, stride: self.stride, upper_rows: u32::MAX, floor_height: 1 }
    }

    /// So many cells of one row.
    pub fn run(&self, first: Cell, width: usize) -> Area {
        Area { width, ..self.single(first) }
    }

    /// What lies on the map of the square that begins so many columns and rows from its corner. The padding between
    /// floors is a part of it.
    #[inline]
    pub fn clipped(&self, column: usize, row: usize, side: usize) -> Area {
        let (width, height) = (side.min(self.bounds.width as usize - column), side.min(self.inner_height() - row));
        Area { width, height, ..self.single((row + Self::TOP) * self.stride + column + Self::LEFT) }
    }

    /// Visits the two outer rows and columns of every floor, row by row.
    pub fn for_each_outer_cell<E>(&self, mut visit: impl FnMut(Cell) -> Result<(), E>) -> Result<(), E> {
        let height = self.floor_height();
        self.whole().rows().enumerate().try_for_each(|(y, row)| {
            let is_outer = y % height < 2 || y % height + 2 >= height || row.len() <= 4;
            let inner = if is_outer { row.end..row.end } else { row.start + 2..row.end - 2 };
            (row.start..inner.start).chain(inner.end..row.end).try_for_each(&mut visit)
        })
    }

    /// `area` with so many columns and rows before it and after it. Where the map wraps, that is up to four areas.
    pub fn grown(&self, area: Area, before: usize, after: usize) -> impl Iterator<Item = Area> + use<> {
        let (shape, (x, y), height) = (*self, self.coordinates(area.first), self.floor_height());
        let floors =
            if self.has_floors() { y - y % height..(y + area.height).next_multiple_of(height) } else { 0..height };
        let rows = if self.wrap.y && floors.len() > height { floors.clone() } else { y..y + area.height };
        let columns = widen(x..x + area.width, [before, after], 0..self.bounds.width as usize, self.wrap.x);
        let rows = widen(rows, [before, after], floors, self.wrap.y);
        (0..4)
            .map(move |part| (columns[part % 2].clone(), rows[part / 2].clone()))
            .filter(|(columns, rows)| !columns.is_empty() && !rows.is_empty())
            .map(move |(columns, rows)| shape.area_of(columns, rows))
    }
}

/// The part of a widened span that lies within `whole`, and the part that comes in again at its other end.
#[inline]
fn widen(span: Range<usize>, [before, after]: [usize; 2], whole: Range<usize>, wraps: bool) -> [Range<usize>; 2] {
    let (short, over) =
        ((whole.start + before).saturating_sub(span.start), (span.end + after).saturating_sub(whole.end));
    let within = span.start + short - before..span.end + after - over;
    match (wraps, short) {
        (false, _) => [within, 0..0],
        _ if span.len() + before + after >= whole.len() => [whole, 0..0],
        (true, 0) => [within, whole.start..whole.start + over],
        (true, _) => [within, whole.end - short..whole.end],
    }
}
