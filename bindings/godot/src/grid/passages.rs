//! What lies between two cells: exits, edges and links.

use astar::Link;
use godot::global::Error as Code;
use godot::prelude::*;

use super::AstarGrid;
use crate::arguments::{Bytes, whole};
use crate::failure::Result;
use crate::layout::filled;
use crate::records::records;

#[godot_api(secondary)]
impl AstarGrid {
    /// Sets the steps that may leave each cell of `area`, row by row, as masks of [constant EXIT_DOWN] and the other
    /// directions on the screen. A fence closes an exit on each side, and a ledge on one.
    /// Closing the exits across an edge stops diagonal steps and lines there too.
    #[func(gd_self)]
    fn set_exits(this: Gd<Self>, area: Rect2i, exits: Bytes) -> Result<Code> {
        let (grid, layout) = Self::open(&this);
        let exits = exits.get("a mask of exits (0 to 255)")?;
        let exits: Vec<u8> = exits.as_slice().iter().map(|&mask| layout.tiling.exits(mask)).collect();
        layout.for_each_piece(area, exits.len(), |piece, part| grid.set_exits(piece, &exits[part]))?;
        Ok(Code::OK)
    }

    /// Returns the masks of [method set_exits] for each cell of `area`, row by row.
    #[func(gd_self)]
    fn get_exits(this: Gd<Self>, area: Rect2i) -> Result<PackedByteArray> {
        let (grid, layout) = Self::open(&this);
        let mut exits = filled(layout.count(area)?, 0)?;
        layout.for_each_piece(area, exits.len(), |piece, part| grid.get_exits(piece, &mut exits[part]))?;
        for mask in &mut exits {
            *mask = layout.tiling.exits_on_screen(*mask);
        }
        Ok(exits.into())
    }

    /// Gives a value from 0 to 255 to the edge that a step from `from` to `to` crosses: a river, a gate or a cliff.
    /// The cells must share a side or a link, and the way back has a value of its own.
    /// A step costs that much more, and [constant EDGE_CLOSED] stops it, unless [member AstarRules.edge_costs] differs.
    #[func(gd_self)]
    fn set_edge(this: Gd<Self>, from: Vector2i, to: Vector2i, value: Variant) -> Result<Code> {
        let (grid, layout) = Self::open(&this);
        grid.set_edge(layout.point(from)?, layout.point(to)?, whole(&value, "an edge's value (0 to 255)")?)?;
        Ok(Code::OK)
    }

    /// Returns the value of [method set_edge], which is 0 at first.
    #[func(gd_self)]
    fn get_edge(this: Gd<Self>, from: Vector2i, to: Vector2i) -> Result<i64> {
        let (grid, layout) = Self::open(&this);
        Ok(grid.edge(layout.point(from)?, layout.point(to)?)?.into())
    }

    /// Adds a one-way step between any two cells, or changes its cost. It can be taken while both cells are open, and
    /// `cost`, from 0 to 65535, replaces the cost of entering `to`.
    #[func(gd_self)]
    fn set_link(this: Gd<Self>, from: Vector2i, to: Vector2i, cost: Variant) -> Result<Code> {
        let (grid, layout) = Self::open(&this);
        grid.set_link(layout.point(from)?, layout.point(to)?, whole(&cost, "a link's cost")?)?;
        Ok(Code::OK)
    }

    /// Removes the link from `from` to `to`, if there is one.
    #[func(gd_self)]
    fn remove_link(this: Gd<Self>, from: Vector2i, to: Vector2i) -> Result<Code> {
        let (grid, layout) = Self::open(&this);
        grid.remove_link(layout.point(from)?, layout.point(to)?)?;
        Ok(Code::OK)
    }

    /// Returns every link. Each entry has `from`, `to`, `cost`, and `edge`, the value of [method set_edge].
    #[func(gd_self)]
    fn get_links(this: Gd<Self>) -> Result<Array<VarDictionary>> {
        let (grid, layout) = Self::open(&this);
        let mut links = Vec::new();
        grid.links(&mut links)?;
        let entry = |Link { from, to, cost, edge }| {
            let [from, to] = [from, to].map(|point| layout.tiling.cell(point));
            [from.to_variant(), to.to_variant(), cost.to_variant(), edge.to_variant()]
        };
        Ok(records(["from", "to", "cost", "edge"], links.into_iter().map(entry)))
    }
}
