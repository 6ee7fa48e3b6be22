use astar::Grid;
use godot::global::Error as Code;
use godot::prelude::*;

use super::{AstarGrid, VALUE};
use crate::arguments::{Bytes, whole};
use crate::failure::Result;
use crate::layout::{Layout, filled};

#[godot_api(secondary)]
impl AstarGrid {
    /// Returns the value of `cell`.
    #[func]
    fn get_cell(&self, cell: Vector2i) -> Result<i64> {
        let mut value = [0];
        self.grid.get_cells(self.layout.get().point(cell)?, &mut value)?;
        Ok(value[0].into())
    }

    /// Returns the values of `area`, row by row.
    #[func(gd_self)]
    fn get_cells(this: Gd<Self>, area: Rect2i) -> Result<PackedByteArray> {
        let (grid, layout) = Self::open(&this);
        let mut values = filled(layout.count(area)?, 0)?;
        layout.for_each_piece(area, values.len(), |piece, part| grid.get_cells(piece, &mut values[part]))?;
        Ok(values.into())
    }

    /// Gives `cell` a value: 0 for a wall, or else the cost of entering it, up to 255.
    #[func(gd_self)]
    fn set_cell(this: Gd<Self>, cell: Vector2i, value: Variant) -> Result<Code> {
        let (grid, layout) = Self::open(&this);
        grid.set_cells(layout.point(cell)?, &[whole(&value, VALUE)?])?;
        Ok(Code::OK)
    }

    /// Gives the cells of `area` new values, row by row, from a [PackedByteArray] or any array of whole numbers.
    #[func(gd_self)]
    fn set_cells(this: Gd<Self>, area: Rect2i, values: Bytes) -> Result<Code> {
        let (grid, layout) = Self::open(&this);
        write(&grid, &layout, area, values.get(VALUE)?.as_slice())
    }

    /// Gives every cell of `area` the same value.
    #[func(gd_self)]
    fn fill_cells(this: Gd<Self>, area: Rect2i, value: Variant) -> Result<Code> {
        let (grid, layout) = Self::open(&this);
        write(&grid, &layout, area, &filled(layout.count(area)?, whole(&value, VALUE)?)?)
    }

    /// Gives the map another region, for every grid that shares it. Cells keep their coordinates and values, new cells
    /// are walls, and links that lose an end go. It takes as long as creating the grid, and drops its bakes.
    #[func(gd_self)]
    fn resize(this: Gd<Self>, region: Rect2i) -> Result<Code> {
        let Self { grid, layout, .. } = &*this.bind();
        layout.resize(grid, region)?;
        Ok(Code::OK)
    }
}

fn write(grid: &Grid, layout: &Layout, area: Rect2i, values: &[u8]) -> Result<Code> {
    layout.for_each_piece(area, values.len(), |piece, part| grid.set_cells(piece, &values[part]))?;
    Ok(Code::OK)
}
