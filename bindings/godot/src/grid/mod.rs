//! The main class: here its creation, and beside this file its edits, queries and bake.
//!
//! A `Callable` does not keep its object alive, so a script can drop a grid that a worker thread is using. Methods that
//! can take long therefore receive `this`, a counted reference, in place of `&self`.

mod baking;
mod edits;
mod queries;

use astar::{Grid, exits};
use godot::prelude::*;

use crate::arguments::{Bytes, Optional, integer, object};
use crate::failure::Result;
use crate::layout::{Layout, Tiling};
use crate::rules::{self, AstarRules};
use crate::tile_map;

const VALUE: &str = "a cell's value (0 to 255)";

/// A map that finds shortest paths, as one kind of unit sees it.
///
/// Each cell has a value from 0 to 255: 0 is a wall, and any other is the cost of entering the cell.
///
/// ```gdscript
/// var grid := AstarGrid.create(Rect2i(0, 0, 32, 32))
/// grid.set_cell(Vector2i(1, 0), 0)
/// print(grid.get_id_path(Vector2i(0, 0), Vector2i(2, 0)))
/// ```
///
/// Any thread may call any method. A call with a bad argument pushes an error and changes nothing.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct AstarGrid {
    pub(crate) grid: Grid,
    layout: Layout,
}

#[godot_api]
impl AstarGrid {
    /// The exit toward the bottom of the screen. See [method set_exits].
    #[constant]
    const EXIT_DOWN: u8 = exits::DOWN;
    /// The exit toward the left of the screen.
    #[constant]
    const EXIT_LEFT: u8 = exits::LEFT;
    /// The exit toward the top of the screen.
    #[constant]
    const EXIT_UP: u8 = exits::UP;
    /// The exit toward the right of the screen.
    #[constant]
    const EXIT_RIGHT: u8 = exits::RIGHT;
    /// The exit between down and left.
    #[constant]
    const EXIT_DOWN_LEFT: u8 = exits::DOWN_LEFT;
    /// The exit between up and left.
    #[constant]
    const EXIT_UP_LEFT: u8 = exits::UP_LEFT;
    /// The exit between up and right.
    #[constant]
    const EXIT_UP_RIGHT: u8 = exits::UP_RIGHT;
    /// The exit between down and right.
    #[constant]
    const EXIT_DOWN_RIGHT: u8 = exits::DOWN_RIGHT;
    /// Every exit, as on a new grid.
    #[constant]
    const EXIT_ALL: u8 = exits::ALL;

    /// Returns a grid over `region`, or null after an error. `values` holds the cells row by row; if it is empty, every
    /// cell is 1. A [TileSet] in `tile_set` gives the cells its shape, layout and size; without one they are squares.
    #[func]
    fn create(
        region: Rect2i,
        #[opt(default = Bytes::default())] values: Bytes,
        #[opt(default = Optional::NULL)] rules: Optional<AstarRules>,
        #[opt(default = Optional::NULL)] tile_set: Optional<Resource>,
    ) -> Result<Option<Gd<Self>>> {
        let tile_set = tile_set.get().map(|tile_set| object(&tile_set.to_variant(), "TileSet")).transpose()?;
        let layout = Layout::new(tile_set.as_ref().map_or(Tiling::PLAIN, Tiling::of), region)?;
        let values = values.get(VALUE)?;
        if !values.is_empty() {
            layout.check_length(region, values.len())?;
        }
        let values = values.as_slice().iter().copied().chain(std::iter::repeat(1));
        Self::with_values(layout, &layout.scatter(layout.area(region)?.zip(values).map(Ok))?, rules)
    }

    /// Returns a grid over the used cells of the [TileMapLayer] `layer`, in any tile shape and layout, or null after an
    /// error. Later changes to the layer do not reach the grid.
    ///
    /// Empty cells are walls. `wall_data` and `cost_data` may name custom data layers of the [TileSet]: a tile is a wall
    /// where the first is true, and else costs the second, a whole number up to 255. A cost left at 0 counts as 1.
    #[func]
    fn from_tile_map_layer(
        layer: Variant,
        #[opt(default = "")] wall_data: GString,
        #[opt(default = "")] cost_data: GString,
        #[opt(default = Optional::NULL)] rules: Optional<AstarRules>,
    ) -> Result<Option<Gd<Self>>> {
        let (layout, values) = tile_map::read(&layer, &wall_data, &cost_data)?;
        Self::with_values(layout, &values, rules)
    }

    /// Returns a grid for another kind of unit over the same cells, exits and links, or null after an error.
    /// An edit through either grid shows in both.
    #[func(gd_self)]
    fn share(this: Gd<Self>, rules: Option<Gd<AstarRules>>) -> Result<Option<Gd<Self>>> {
        let Self { grid, layout } = &*this.bind();
        let grid = rules::apply(rules, &layout.tiling, |rules| grid.share(rules))?;
        Ok(Some(Gd::from_object(Self { grid, layout: *layout })))
    }

    /// Returns the rectangle of the grid's cells.
    #[func]
    fn get_region(&self) -> Rect2i {
        self.layout.region
    }

    /// Returns whether `cell` lies in [method get_region].
    #[func]
    fn is_in_bounds(&self, cell: Vector2i) -> bool {
        self.layout.contains(cell)
    }

    /// Returns the centre of `cell`, as [method TileMapLayer.map_to_local] does. On a grid that was made without a
    /// [TileSet], a cell's position is its coordinates.
    #[func]
    fn get_point_position(&self, cell: Vector2i) -> Vector2 {
        self.layout.tiling.position(cell)
    }

    /// Returns the bytes held for the cells, for every grid that shares them, and for their bakes and searches.
    #[func(gd_self)]
    fn get_memory_usage(this: Gd<Self>) -> Result<i64> {
        Ok(integer(this.bind().grid.memory_usage()?))
    }

    /// Gives back the scratch memory that queries have grown. Later ones allocate what they need again.
    #[func(gd_self)]
    fn trim_memory(this: Gd<Self>) -> Result<godot::global::Error> {
        this.bind().grid.trim_memory()?;
        Ok(godot::global::Error::OK)
    }
}

impl AstarGrid {
    fn with_values(layout: Layout, values: &[u8], rules: Optional<AstarRules>) -> Result<Option<Gd<Self>>> {
        let grid = rules::apply(rules.get(), &layout.tiling, |rules| Grid::new(layout.bounds, values, rules))?;
        Ok(Some(Gd::from_object(Self { grid, layout })))
    }
}
