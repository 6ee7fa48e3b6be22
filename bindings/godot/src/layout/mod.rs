//! From Godot's cells to the library's points, and back.
//!
//! Square, stacked and isometric diamond maps are numbered alike in both. The other layouts of a `TileSet` are
//! slanted against every move rule, so their cells are renumbered, and walls pad them out to a rectangle.

mod frame;
mod tiling;

use std::sync::{Arc, PoisonError, RwLock};

use astar::{Error, Grid, MAX_CELLS, MAX_SIDE, Point, Rect};
use godot::builtin::AnyArray;
use godot::prelude::*;

use crate::arguments::elements;
use crate::failure::{Failure, Result};
pub use frame::Frame;
pub use tiling::Tiling;

/// A region of a tiling.
#[derive(Clone, Copy)]
pub struct Layout {
    pub tiling: Tiling,
    pub region: Rect2i,
    /// The library's rectangle around the region.
    pub bounds: Rect,
}

impl Layout {
    pub fn new(tiling: Tiling, region: Rect2i) -> Result<Self> {
        let corners = corners(region.position, last_cell(region)?);
        let points = corners.map(|corner| tiling.point(corner));
        let span = |along: [i32; 4]| {
            let (low, high) =
                along.into_iter().fold((i32::MAX, i32::MIN), |(low, high), at| (low.min(at), high.max(at)));
            (low, high.saturating_sub(low).saturating_add(1))
        };
        let ((x, width), (y, height)) = (span(points.map(|point| point.x)), span(points.map(|point| point.y)));
        let fits = width.max(height) <= MAX_SIDE && (width * height).unsigned_abs() as usize <= MAX_CELLS;
        if !fits || points.map(|point| tiling.cell(point)) != corners {
            return Err(Error::TooLarge.into());
        }
        Ok(Self { tiling, region, bounds: Rect::new(x, y, width, height) })
    }

    pub fn contains(&self, cell: Vector2i) -> bool {
        rect(self.region).contains(Point::new(cell.x, cell.y))
    }

    /// The point of a cell in the region.
    pub fn point(&self, cell: Vector2i) -> Result<Point> {
        if self.contains(cell) { Ok(self.tiling.point(cell)) } else { Err(Failure::outside(cell, self.region)) }
    }

    pub fn points(&self, cells: &AnyArray) -> Result<Vec<Point>> {
        elements(cells, "Vector2i")?.into_iter().map(|cell| self.point(cell)).collect()
    }

    /// The points of those cells that lie in the region. The library would take the others for walls of the padding.
    pub fn points_within(&self, cells: &AnyArray) -> Result<Vec<Point>> {
        let cells = elements(cells, "Vector2i")?.into_iter().filter(|&cell| self.contains(cell));
        Ok(cells.map(|cell| self.tiling.point(cell)).collect())
    }

    /// The number of cells of an area inside the region.
    pub fn count(&self, area: Rect2i) -> Result<usize> {
        if !(self.contains(last_cell(area)?) && self.contains(area.position)) {
            return Err(Failure::outside(area, self.region));
        }
        Ok(area.area().unsigned_abs() as usize)
    }

    /// The points of an area, in the order of its cells: row by row.
    pub fn area(&self, area: Rect2i) -> Result<impl Iterator<Item = Point>> {
        self.count(area)?;
        let cells = (0..area.size.y).flat_map(move |y| (0..area.size.x).map(move |x| Vector2i::new(x, y)));
        Ok(cells.map(move |cell| self.tiling.point(area.position + cell)))
    }

    /// Checks that an array has one value for each cell of an area inside the region.
    pub fn check_length(&self, area: Rect2i, length: usize) -> Result<()> {
        let count = self.count(area)?;
        if count == length {
            Ok(())
        } else {
            Err(Failure::invalid(format!("{area} needs {count} values, not {length}")))
        }
    }

    /// Splits an area into the library's rectangles, each with its part of an array over the area.
    pub fn for_each_piece(
        &self,
        area: Rect2i,
        length: usize,
        mut visit: impl FnMut(Rect, std::ops::Range<usize>) -> astar::Result<()>,
    ) -> Result<()> {
        self.check_length(area, length)?;
        if self.tiling.is_renumbered() {
            Ok(self.area(area)?.enumerate().try_for_each(|(index, point)| visit(point.into(), index..index + 1))?)
        } else {
            Ok(visit(rect(area), 0..length)?)
        }
    }

    /// An array over the bounds, which holds the given values and walls elsewhere.
    pub fn scatter(&self, values: impl Iterator<Item = Result<(Point, u8)>>) -> Result<Vec<u8>> {
        let Rect { x, y, width, height } = self.bounds;
        let mut plane = filled((width * height).unsigned_abs() as usize, 0)?;
        for value in values {
            let (point, value) = value?;
            plane[((point.y - y) * width + (point.x - x)).unsigned_abs() as usize] = value;
        }
        Ok(plane)
    }
}

/// The layout of all the grids over one map, which a resize changes for all of them.
#[derive(Clone)]
pub struct SharedLayout(Arc<RwLock<Layout>>);

impl SharedLayout {
    pub fn new(layout: Layout) -> Self {
        Self(Arc::new(RwLock::new(layout)))
    }

    pub fn get(&self) -> Layout {
        *self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn resize(&self, grid: &Grid, region: Rect2i) -> Result<()> {
        let mut layout = self.0.write().unwrap_or_else(PoisonError::into_inner);
        let new = Layout::new(layout.tiling, region)?;
        // Cells that were cut off would live on in the padding.
        if layout.tiling.is_renumbered() && new.count(layout.region).is_err() {
            return Err(Failure::unsupported("walls pad this tile layout, so its region can only grow"));
        }
        grid.resize(new.bounds)?;
        *layout = new;
        Ok(())
    }
}

/// A vector whose allocation may fail.
pub fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(length).map_err(Error::from)?;
    items.resize(length, value);
    Ok(items)
}

fn corners(first: Vector2i, last: Vector2i) -> [Vector2i; 4] {
    [first, Vector2i::new(last.x, first.y), Vector2i::new(first.x, last.y), last]
}

fn rect(area: Rect2i) -> Rect {
    Rect::new(area.position.x, area.position.y, area.size.x, area.size.y)
}

fn last_cell(area: Rect2i) -> Result<Vector2i> {
    let end = |first: i32, length: i32| if length > 0 { first.checked_add(length - 1) } else { None };
    let last = end(area.position.x, area.size.x).zip(end(area.position.y, area.size.y));
    last.map(Vector2i::from_tuple).ok_or_else(|| Failure::invalid(format!("{area} is empty, or overflows")))
}
