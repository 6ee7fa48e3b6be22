//! Jump point search (JPS), for square maps on which most open cells cost the same.
//! Harabor and Grastien, "Online Graph Pruning for Pathfinding on Grid Maps" (2011).
//!
//! Of all shortest paths it follows only those that *sweep* first and *run* after: diagonal before straight,
//! or on a 4-way map vertical before horizontal. Such a path turns back from a run to a sweep only at the corner
//! of a wall, or at a seam where the ground changes. Only those cells, the jump points, are queued.

mod buckets;
mod nodes;
mod pruning;
mod rays;
mod runs;
mod scan;
mod seams;
mod search;
mod straighten;

pub use search::{Jps, Jumps};

use crate::Result;
use crate::grid::{Change, Derived, Layer, exits};
use crate::memory::heap_bytes;
use pruning::Pruning;
use rays::Rays;
use runs::Runs;
use seams::Seams;

/// What JPS knows of a map. It takes no note of links.
pub struct JpsTables {
    pruning: Pruning,
    seams: Seams,
    runs: Runs,
    rays: Rays,
    /// The islands of walls, less the regions: the open cells' Euler characteristic with its sign turned.
    islands: isize,
}
heap_bytes!(JpsTables: seams, runs, rays);

impl JpsTables {
    pub fn new(layer: &Layer) -> Result<Self> {
        let pruning = Pruning::new(layer.lattice.moves);
        let (seams, runs, rays) = (Seams::new(layer)?, Runs::new(layer, &pruning)?, Rays::new(layer)?);
        let mut tables = Self { pruning, seams, runs, rays, islands: 0 };
        tables.follow(layer, Change::Everything);
        Ok(tables)
    }

    /// How many open cells lie beside other ground or a fence.
    pub fn seam_count(&self) -> usize {
        self.seams.count
    }

    /// About how many obstacles can be passed on either side. Each doubles the ways that JPS must compare.
    pub fn island_count(&self) -> usize {
        self.islands.max(0) as usize
    }

    /// Panics unless the tables are those of a new map.
    pub fn validate(&self, layer: &Layer) -> Result<()> {
        let new = Self::new(layer)?;
        assert!(self.seams == new.seams && self.runs == new.runs && self.rays == new.rays);
        assert_eq!(self.islands, new.islands);
        Ok(())
    }

    fn rebuild(&mut self, layer: &Layer) {
        let whole = layer.lattice.shape.whole();
        self.seams.update(layer, whole, |_, _| ());
        self.runs.rebuild(layer, &self.seams);
        self.rays.rebuild(layer, &self.seams);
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
            let steps = crate::grid::Moves::Eight.steps(around as u8);
            table[around] = (steps & 0x0F).count_ones() as i8 - (steps >> 4).count_ones() as i8 - 1;
            around += 1;
        }
        table
    };
    TABLE[usize::from(around)].into()
}

impl Derived for JpsTables {
    #[inline]
    fn follow(&mut self, layer: &Layer, change: Change) {
        let cell = match change {
            Change::Cost { cell, before } if (before != 0) != layer.is_open(cell) => {
                self.runs.toggle(layer, &self.seams, cell);
                self.rays.refresh(layer, &self.seams, cell);
                self.islands += new_islands(layer.around[cell]) * if before == 0 { 1 } else { -1 };
                cell
            }
            Change::Cost { cell, .. } | Change::Exits { cell } => cell,
            Change::Link { .. } => return,
            Change::Everything => return self.rebuild(layer),
        };
        self.seams.update(layer, layer.lattice.shape.single(cell), |seams, cell| {
            self.runs.refresh(layer, seams, cell, exits::ALL);
            self.rays.refresh(layer, seams, cell);
        });
    }
}
