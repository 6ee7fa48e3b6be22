//! The main class: here its creation, and beside this file its edits, queries, routes and bake.
//!
//! A `Callable` does not keep its object alive, so a script can drop a grid that a worker thread is using. Methods that
//! can take long therefore receive `this`, a counted reference, in place of `&self`.

mod baking;
mod edits;
mod passages;
mod queries;
mod routes;
mod sight;

use astar::{CLOSED_EDGE, Grid, Moves, exits};
use godot::prelude::*;

use crate::arguments::{Bytes, Optional, integer, object};
use crate::failure::Result;
use crate::layout::{Layout, SharedLayout, Tiling};
use crate::rules::{self, AstarRules};
use crate::{save, tile_map};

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
///
/// A grid is a [Resource]: [ResourceSaver] writes it, and a scene can export it. [method Resource.duplicate] gives a grid
/// with cells of its own. `AstarGrid.new()` is a single wall, so begin with [method create].
#[derive(GodotClass)]
#[class(tool, base = Resource)]
pub struct AstarGrid {
    pub(crate) grid: Grid,
    layout: SharedLayout,
    /// What the resource stores: see [method save_to_bytes]. Assigning it replaces the whole grid.
    #[var(get = save_to_bytes, set = set_data, usage_flags = [STORAGE])]
    data: PhantomVar<PackedByteArray>,
}

#[godot_api]
impl IResource for AstarGrid {
    /// The engine makes a resource first, and gives it its `data` afterwards.
    fn init(_: Base<Resource>) -> Self {
        let layout = Layout::new(Tiling::PLAIN, Rect2i::from_components(0, 0, 1, 1)).expect("one cell is a region");
        Self::new(Grid::new(layout.bounds, &[0], Moves::Four).expect("there is memory for one cell"), layout)
    }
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
    /// The value of an edge that cannot be crossed. See [method set_edge].
    #[constant]
    const EDGE_CLOSED: u8 = CLOSED_EDGE;

    /// Returns the version of astar.
    #[func]
    fn get_version() -> GString {
        env!("CARGO_PKG_VERSION").into()
    }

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
        if !values.is_empty() && !layout.tiling.is_renumbered() {
            return Self::with_values(layout, values.as_slice(), rules);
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

    /// Returns the grid that [method save_to_bytes] saved, or null after an error.
    #[func]
    fn from_bytes(bytes: PackedByteArray) -> Result<Option<Gd<Self>>> {
        let (grid, layout) = save::read(bytes.as_slice())?;
        Ok(Some(Gd::from_object(Self::new(grid, layout))))
    }

    /// Returns all that was put into the grid: its region, tile shape, cells, exits, edges, links and rules.
    /// Grids from [method share] and bakes are not part of it.
    #[func]
    fn save_to_bytes(&self) -> PackedByteArray {
        save::write(&self.grid, &self.layout.get()).unwrap_or_else(|failure| failure.report_as(PackedArray::new()))
    }

    #[func]
    fn set_data(&mut self, bytes: PackedByteArray) {
        match save::read(bytes.as_slice()) {
            Ok((grid, layout)) => *self = Self::new(grid, layout),
            Err(failure) => failure.report_as(()),
        }
    }

    /// Returns a grid for another kind of unit over the same cells, exits, edges and links, or null after an error.
    /// An edit through either grid shows in both.
    #[func(gd_self)]
    fn share(this: Gd<Self>, rules: Option<Gd<AstarRules>>) -> Result<Option<Gd<Self>>> {
        let Self { grid, layout, .. } = &*this.bind();
        let grid = rules::apply(rules, &layout.get().tiling, |rules| grid.share(rules))?;
        Ok(Some(Gd::from_object(Self { grid, layout: layout.clone(), data: PhantomVar::default() })))
    }

    /// Returns the rectangle of the grid's cells.
    #[func]
    fn get_region(&self) -> Rect2i {
        self.layout.get().region
    }

    /// Returns whether `cell` lies in [method get_region].
    #[func]
    fn is_in_bounds(&self, cell: Vector2i) -> bool {
        self.layout.get().contains(cell)
    }

    /// Returns the centre of `cell`, as [method TileMapLayer.map_to_local] does. On a grid that was made without a
    /// [TileSet], a cell's position is its coordinates.
    #[func]
    fn get_point_position(&self, cell: Vector2i) -> Vector2 {
        self.layout.get().tiling.position(cell)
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
    fn new(grid: Grid, layout: Layout) -> Self {
        Self { grid, layout: SharedLayout::new(layout), data: PhantomVar::default() }
    }

    fn open(this: &Gd<Self>) -> (Grid, Layout) {
        let this = this.bind();
        (this.grid.clone(), this.layout.get())
    }

    fn with_values(layout: Layout, values: &[u8], rules: Optional<AstarRules>) -> Result<Option<Gd<Self>>> {
        let grid = rules::apply(rules.get(), &layout.tiling, |rules| Grid::new(layout.bounds, values, rules))?;
        Ok(Some(Gd::from_object(Self::new(grid, layout))))
    }
}
