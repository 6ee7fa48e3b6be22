//! Jump point search (JPS), for square maps on which most open cells cost the same.
//! Harabor and Grastien, "Online Graph Pruning for Pathfinding on Grid Maps" (2011).
//!
//! Of all shortest paths it follows only those that *sweep* first and *run* after: diagonal before straight,
//! or on a 4-way map vertical before horizontal. Such a path turns back from a run to a sweep only at the corner
//! of a wall, or at a boundary where the ground changes. Only those cells, the jump points, are queued.

mod boundaries;
mod fan_out;
mod fans;
mod hubs;
mod nodes;
mod pruning;
mod rank;
mod rays;
mod runs;
mod scan;
mod search;
mod straighten;
mod ties;

pub use hubs::HubLabels;
pub use search::{Jps, Jumps};

use crate::Result;
use crate::grid::{Cell, Change, Derived, Layer, Moves, exits};
use crate::memory::{boxed, heap_bytes};
use crate::thresholds::{CELLS_PER_BOUNDARY, CELLS_PER_ISLAND, CELLS_PER_ISLAND_4_WAY};
use boundaries::Boundaries;
use fans::Fans;
use pruning::Pruning;
use rays::Rays;
use runs::Runs;

/// What JPS knows of a map. It takes no note of links or tolls.
pub struct JpsTables {
    /// Boxed, because a new kind is copied several times on a stack that may have only 64 KB.
    pruning: Box<[Pruning; 1]>,
    boundaries: Boundaries,
    runs: Runs,
    rays: Rays,
    /// Only for a map that JPS has suited from the start, since the others need the memory.
    fans: Option<Fans>,
    /// How many patches of 3×3 cells have outdated runs and rays. A map with far too many boundaries for JPS keeps none
    /// up to date. As the boundaries get fewer, each edit refreshes a few patches, so all are ready when JPS needs them.
    stale_patches: usize,
    /// The islands of walls, less the regions: the open cells' Euler characteristic with its sign turned.
    islands: isize,
}
heap_bytes!(JpsTables: pruning, boundaries, runs, rays, fans);

impl JpsTables {
    pub fn new(layer: &Layer) -> Result<Self> {
        let pruning = boxed(Pruning::new(layer.lattice.moves))?;
        let (boundaries, runs, rays) = (Boundaries::new(layer)?, Runs::new(layer, &pruning[0])?, Rays::new(layer)?);
        let mut tables = Self { pruning, boundaries, runs, rays, fans: None, stale_patches: 0, islands: 0 };
        tables.follow(layer, Change::Everything);
        Ok(tables)
    }

    /// Whether the ground is even enough for JPS, with so many cells `near_obstacles`. Only then are the tables whole.
    #[inline]
    pub fn has_few_boundaries(&self, layer: &Layer, near_obstacles: usize) -> bool {
        self.boundaries.count + near_obstacles <= layer.open_count() / CELLS_PER_BOUNDARY
    }

    /// Whether very many obstacles can be passed on either side. Each adds to the ways that JPS must compare.
    #[inline]
    pub fn is_cluttered(&self, layer: &Layer) -> bool {
        let cells = if layer.lattice.moves == Moves::Four { CELLS_PER_ISLAND_4_WAY } else { CELLS_PER_ISLAND };
        self.islands.max(0) as usize * cells > layer.open_count()
    }

    /// Makes room for fans, if the map and its rule can use them. [`Self::catch_up`] fills them in.
    pub fn add_fans(&mut self, layer: &Layer) -> Result<()> {
        self.fans = (layer.is_even() && layer.lattice.moves == Moves::Eight).then(|| Fans::new(layer)).transpose()?;
        Ok(())
    }

    /// Whether [`Self::catch_up`] has nothing to do.
    #[inline]
    pub fn is_current(&self, layer: &Layer) -> bool {
        self.fans.as_ref().is_none_or(Fans::are_current) || !layer.is_even()
    }

    /// Repairs what edits have put off, for about `budget` visits to a block.
    pub fn catch_up(&mut self, layer: &Layer, budget: usize) {
        if let Some(fans) = self.fans.as_mut().filter(|_| layer.is_even()) {
            fans.catch_up(layer, &self.runs, budget);
        }
    }

    /// The most patches that may be stale. A boundary more or less changes it by 2.
    fn leeway(&self, layer: &Layer) -> usize {
        (2 * self.boundaries.count.saturating_sub(layer.open_count() / CELLS_PER_BOUNDARY)).min(patch_count(layer))
    }

    #[cold]
    fn refresh_patch(&mut self, layer: &Layer, patch: usize) {
        let (columns, rows) = (layer.lattice.shape.stride, layer.lattice.shape.padded_height());
        let (left, top) =
            ((patch % columns.div_ceil(3) * 3).min(columns - 3), (patch / columns.div_ceil(3) * 3).min(rows - 3));
        self.runs.refresh_around(layer, &self.boundaries, left + 1, top + 1);
        (0..9).for_each(|index| {
            self.rays.refresh(layer, &self.boundaries, (top + index / 3) * columns + left + index % 3);
        });
    }

    /// Panics unless the tables are those of a new map.
    pub fn validate(&self, layer: &Layer) -> Result<()> {
        let new = Self::new(layer)?;
        assert!(
            self.boundaries == new.boundaries
                && self.islands == new.islands
                && self.stale_patches <= self.leeway(layer)
        );
        assert!(self.stale_patches > 0 || self.runs == new.runs && self.rays == new.rays);
        self.fans.iter().for_each(|fans| fans.validate(layer, &self.runs));
        Ok(())
    }

    fn rebuild(&mut self, layer: &Layer) {
        let whole = layer.lattice.shape.whole();
        self.boundaries.update(layer, whole.rows(), |_, _| ());
        self.stale_patches = if self.leeway(layer) == patch_count(layer) { patch_count(layer) } else { 0 };
        if self.stale_patches == 0 {
            self.runs.rebuild(layer, &self.boundaries);
            self.rays.rebuild(layer, &self.boundaries);
        }
        if let Some(fans) = &mut self.fans {
            fans.mark_all(&layer.lattice.shape);
        }
        // As if the cells were opened one by one, row by row.
        let earlier = exits::LEFT | exits::UP | exits::UP_LEFT | exits::UP_RIGHT;
        let opened = |cell| if layer.is_open(cell) { new_islands(layer.around[cell] & earlier) } else { 0 };
        self.islands = whole.rows().map(|row| row.map(opened).sum::<isize>()).sum();
    }
}

/// How many islands it adds to open a cell with these open neighbours: the steps gained, less the 2×2 squares, less 1.
#[inline]
fn new_islands(around: u8) -> isize {
    const TABLE: [i8; 256] = {
        let (mut table, mut around) = ([0; 256], 0);
        while around < 256 {
            let steps = Moves::Eight.steps(around as u8);
            table[around] = (steps & 0x0F).count_ones() as i8 - (steps >> 4).count_ones() as i8 - 1;
            around += 1;
        }
        table
    };
    TABLE[usize::from(around)].into()
}

impl Derived for JpsTables {
    #[inline]
    fn prefetch(&self, layer: &Layer, cell: Cell) {
        if self.stale_patches == 0 {
            let position = layer.lattice.shape.split(cell);
            self.runs.prefetch(position);
            self.rays.prefetch(position);
        }
    }

    #[inline]
    fn follow(&mut self, layer: &Layer, change: Change) {
        let (cell, is_toggle) = match change {
            Change::Cost { cell, before } => (cell, (before != 0) != layer.is_open(cell)),
            Change::Exits { cell, .. } => (cell, false),
            Change::Tolls { .. } | Change::Link { .. } => return,
            Change::Everything => return self.rebuild(layer),
        };
        let (is_kept, mut is_changed) = (self.stale_patches == 0 || self.stale_patches < patch_count(layer), is_toggle);
        // The padding that is left out has no cells above it to compare with.
        let stride = layer.lattice.shape.stride;
        let around =
            (0..3).map(|row| (cell + row * stride - stride - 1).max(stride + 1)..cell + row * stride - stride + 2);
        self.boundaries.update(layer, around, |boundaries, cell| {
            is_changed = true;
            if is_kept {
                self.rays.refresh(layer, boundaries, cell);
            }
        });
        if is_toggle {
            self.islands += new_islands(layer.around[cell]) * if layer.is_open(cell) { 1 } else { -1 };
        }
        if is_kept && is_changed {
            let (column, row) = layer.lattice.shape.split(cell);
            self.rays.refresh(layer, &self.boundaries, cell);
            self.runs.refresh_around(layer, &self.boundaries, column, row);
            if let Some(fans) = &mut self.fans {
                fans.mark_around(&layer.lattice.shape, column, row);
            }
        }
    }

    #[inline]
    fn finish(&mut self, layer: &Layer) {
        if self.boundaries.count == 0 && self.stale_patches == 0 {
            return;
        }
        let leeway = self.leeway(layer);
        if leeway > 0 || layer.has_fences() {
            self.fans = None;
        }
        (leeway..self.stale_patches).for_each(|patch| self.refresh_patch(layer, patch));
        self.stale_patches = if leeway == patch_count(layer) { leeway } else { self.stale_patches.min(leeway) };
    }
}

#[inline]
fn patch_count(layer: &Layer) -> usize {
    layer.lattice.shape.stride.div_ceil(3) * layer.lattice.shape.padded_height().div_ceil(3)
}
