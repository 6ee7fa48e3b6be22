use godot::global::Error as Code;
use godot::prelude::*;

use super::{AstarGrid, VALUE};
use crate::arguments::{Bytes, whole};
use crate::failure::Result;
use crate::layout::filled;

#[godot_api(secondary)]
impl AstarGrid {
    /// Returns the value of `cell`.
    #[func]
    fn get_cell(&self, cell: Vector2i) -> Result<i64> {
        let mut value = [0];
        self.grid.get_cells(self.layout.point(cell)?, &mut value)?;
        Ok(value[0].into())
    }

    /// Returns the values of `area`, row by row.
    #[func(gd_self)]
    fn get_cells(this: Gd<Self>, area: Rect2i) -> Result<PackedByteArray> {
        let Self { grid, layout } = &*this.bind();
        let mut values = filled(layout.count(area)?, 0)?;
        layout.for_each_piece(area, values.len(), |piece, part| grid.get_cells(piece, &mut values[part]))?;
        Ok(values.into())
    }

    /// Gives `cell` a value: 0 for a wall, or else the cost of entering it, up to 255.
    #[func(gd_self)]
    fn set_cell(this: Gd<Self>, cell: Vector2i, value: Variant) -> Result<Code> {
        let Self { grid, layout } = &*this.bind();
        grid.set_cells(layout.point(cell)?, &[whole(&value, VALUE)?])?;
        Ok(Code::OK)
    }

    /// Gives the cells of `area` new values, row by row, from a [PackedByteArray] or any array of whole numbers.
    #[func(gd_self)]
    fn set_cells(this: Gd<Self>, area: Rect2i, values: Bytes) -> Result<Code> {
        this.bind().write(area, values.get(VALUE)?.as_slice())
    }

    /// Gives every cell of `area` the same value.
    #[func(gd_self)]
    fn fill_cells(this: Gd<Self>, area: Rect2i, value: Variant) -> Result<Code> {
        let this = this.bind();
        this.write(area, &filled(this.layout.count(area)?, whole(&value, VALUE)?)?)
    }

    /// Sets the steps that may leave each cell of `area`, row by row, as masks of [constant EXIT_DOWN] and the other
    /// directions on the screen. A fence closes an exit on each side, and a ledge on one.
    /// Closing the exits across an edge stops diagonal steps and lines there too.
    #[func(gd_self)]
    fn set_exits(this: Gd<Self>, area: Rect2i, exits: Bytes) -> Result<Code> {
        let Self { grid, layout } = &*this.bind();
        let exits = exits.get("a mask of exits (0 to 255)")?;
        let exits: Vec<u8> = exits.as_slice().iter().map(|&mask| layout.tiling.exits(mask)).collect();
        layout.for_each_piece(area, exits.len(), |piece, part| grid.set_exits(piece, &exits[part]))?;
        Ok(Code::OK)
    }

    /// Adds a one-way step between any two cells, or changes its cost. It can be taken while both cells are open, and
    /// `cost`, from 0 to 65535, replaces the cost of entering `to`.
    #[func(gd_self)]
    fn set_link(this: Gd<Self>, from: Vector2i, to: Vector2i, cost: Variant) -> Result<Code> {
        let Self { grid, layout } = &*this.bind();
        grid.set_link(layout.point(from)?, layout.point(to)?, whole(&cost, "a link's cost")?)?;
        Ok(Code::OK)
    }

    /// Removes the link from `from` to `to`, if there is one.
    #[func(gd_self)]
    fn remove_link(this: Gd<Self>, from: Vector2i, to: Vector2i) -> Result<Code> {
        let Self { grid, layout } = &*this.bind();
        grid.remove_link(layout.point(from)?, layout.point(to)?)?;
        Ok(Code::OK)
    }
}

impl AstarGrid {
    fn write(&self, area: Rect2i, values: &[u8]) -> Result<Code> {
        self.layout.for_each_piece(area, values.len(), |piece, part| self.grid.set_cells(piece, &values[part]))?;
        Ok(Code::OK)
    }
}
