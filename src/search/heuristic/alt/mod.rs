//! The ALT heuristic: tables of each cell's distance from a few far-flung landmarks. The difference between two cells
//! bounds the cost between them from below, and unlike the straight line it knows of walls and dear ground.
//! Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory" (2005).
//!
//! A table stays valid while no step is cheaper than the difference between its ends. So the tables are measured on
//! the *lowest* cost that each cell has had since, and a tower that comes and goes changes nothing. A cost that falls
//! lower still makes its block dirty, and a table is not used until its dirty blocks have been swept again.
//! Once the map has drifted far from those costs, all is measured afresh. No way that is measured takes a link.

mod cell_bounds;
mod link_ends;
mod link_sites;
mod measure;
mod rim_bounds;
mod seam;
mod storage;

pub use cell_bounds::CellBounds;
pub use rim_bounds::{RimBounds, Span};

use crate::Result;
use crate::grid::{Bits, Cell, Change, Cost, Derived, Layer, Spot};
use crate::memory::{heap_bytes, prefetch, zeroed, zeroed_box};
use crate::search::sweep::{Metric, Queue, Sweeper, Tile};
use crate::thresholds::{
    BLOCKS_FOR_FULL_REPAIRS, DRIFT_SHARE, FALLS_PER_STRETCH, FULL_GAIN, LEAST_DRIFT, LEAST_GAIN,
    LEAST_REPAIR_AMID_EDITS, LEAST_REPAIR_SHARE, MOST_STRETCH, REMEASURE_PATIENCE,
};
use link_ends::LinkEnds;
use measure::Stage;
pub use storage::Size;
use storage::Storage;

pub struct Alt {
    storage: Storage,
    /// The distances of the ports, one table after another.
    ports: Vec<u32>,
    link_ends: LinkEnds,
    /// Whether the landmarks [lie at the ends of links](link_sites), and whether some end may be new.
    is_at_links: bool,
    has_new_link: bool,
    /// The cheapest that each cell has been since the tables were measured.
    lowest: Vec<Tile<u8>>,
    /// By how many 64ths repairs overprice each step. The bounds lose as much, but a small saving then fades out within
    /// a few blocks, where it would spread to all that lies behind it.
    stretch: u32,
    /// How many costs have fallen below their lowest.
    falls: u32,
    /// How many thousandths the tables added to the plain distance when they were measured. On open ground, none.
    gain: Cost,
    /// How many changes the tables have not gained from, and how much searches have worked since the first.
    drift: usize,
    work_adrift: usize,
    /// For each table, the blocks to sweep again.
    dirty: Bits,
    /// The tables that have dirty blocks, one bit each.
    waiting: u64,
    stage: Stage,
    queue: Queue,
    sweeper: Box<Sweeper>,
}
heap_bytes!(Alt: storage, ports, link_ends, lowest, dirty, queue, sweeper);

impl Alt {
    /// Tables that are still to be [measured](Self::catch_up).
    pub fn new(layer: &Layer, size: Size) -> Result<Self> {
        let blocks = layer.chart.block_count();
        let mut queue = Queue::default();
        queue.reset(blocks)?;
        queue.hold(blocks)?;
        Ok(Self {
            storage: Storage::new(layer, size)?,
            ports: zeroed(size.most_tables() * layer.chart.seam.ports.len())?,
            link_ends: LinkEnds::new(layer.lattice.shape.floor_count())?,
            is_at_links: false,
            has_new_link: false,
            lowest: zeroed(blocks)?,
            gain: Cost::MAX,
            stretch: 0,
            falls: 0,
            drift: 0,
            work_adrift: 0,
            dirty: Bits::new(size.most_tables() * blocks)?,
            waiting: 0,
            stage: Stage::START,
            queue,
            sweeper: zeroed_box()?,
        })
    }

    /// The tables that may be used, one bit each.
    #[inline]
    fn usable(&self) -> u64 {
        let clean = if self.is_informative() { self.storage.all_tables() & !self.waiting } else { 0 };
        match self.stage {
            Stage::Done => clean,
            Stage::Repairing { table } => clean & !(1 << table),
            _ => 0,
        }
    }

    /// JPS searches the map without its tolls, so bounds that count them would mislead it.
    #[inline]
    fn metric(&self) -> Metric {
        Metric::Symmetric { stretch: self.stretch, has_tolls: !self.serves_jps() }
    }

    /// Whether [`Self::catch_up`] has nothing to do.
    #[inline]
    pub fn is_current(&self) -> bool {
        self.stage == Stage::Done && self.waiting == 0 && !self.has_new_link
    }

    #[inline]
    pub fn is_informative(&self) -> bool {
        self.gain >= LEAST_GAIN
    }

    #[inline]
    pub fn serves_jps(&self) -> bool {
        self.storage.words_per_cell > 0
    }

    /// Whether the tables serve the ends of so many links.
    #[inline]
    pub fn serves_links(&self, count: usize) -> bool {
        count <= self.link_ends.most_links()
    }

    /// Whether the tables have met an edit that measuring afresh could make use of.
    #[inline]
    pub fn is_adrift(&self) -> bool {
        self.drift > 0
    }

    /// Counts the work of searches, in visits to a block. Enough of it pays for measuring afresh.
    pub fn count_work(&mut self, work: usize) {
        self.work_adrift = if self.is_adrift() { self.work_adrift.saturating_add(work) } else { 0 };
        if self.work_adrift / REMEASURE_PATIENCE > self.lowest.len() * self.storage.tables {
            self.start_afresh();
        }
    }

    /// How much to spend on repairs for so much `work` of searches: up to as much again, if the tables save a lot.
    /// On a small map, or for short searches, a repair costs more than it saves before the next edit.
    /// So there it waits until the map `is_quiet`.
    pub fn worth(&self, work: usize, is_quiet: bool) -> usize {
        let worth = ((work as Cost * self.gain.min(FULL_GAIN) / FULL_GAIN) as usize).max(work / LEAST_REPAIR_SHARE);
        let pays = self.lowest.len() >= BLOCKS_FOR_FULL_REPAIRS && worth >= LEAST_REPAIR_AMID_EDITS;
        if is_quiet || pays { worth } else { 0 }
    }

    fn start_afresh(&mut self) {
        self.link_ends.forget();
        (self.stage, self.gain, self.drift, self.work_adrift) = (Stage::START, Cost::MAX, 0, 0);
    }

    fn mark_dirty(&mut self, block: usize) {
        // Tables that nobody reads wait to be measured afresh.
        if !self.is_informative() {
            return;
        }
        self.link_ends.forget();
        (0..self.storage.tables).for_each(|table| self.dirty.set(table * self.lowest.len() + block, true));
        self.waiting = self.storage.all_tables();
    }
}

impl Derived for Alt {
    #[inline]
    fn prefetch(&self, layer: &Layer, cell: Cell) {
        let Spot { block, y, .. } = layer.chart.home(cell);
        prefetch(&self.lowest[block], y);
    }

    #[inline]
    fn follow(&mut self, layer: &Layer, change: Change) {
        match change {
            Change::Cost { cell, before } => {
                // A wall costs 0. Subtracting 1 turns that into 255, so that a wall compares as the dearest ground.
                let [cost, before] = [layer.costs[cell], before].map(|cost| cost.wrapping_sub(1));
                let lowest = |Spot { block, x, y }| self.lowest[block][y][x].wrapping_sub(1);
                if cost > before {
                    self.drift += 1;
                } else if layer.chart.spots(cell).all(|spot| cost >= lowest(spot)) {
                    self.drift = self.drift.saturating_sub(1);
                } else {
                    for spot in layer.chart.spots(cell) {
                        self.lowest[spot.block][spot.y][spot.x] = layer.costs[cell];
                        self.mark_dirty(spot.block);
                    }
                    self.drift += 1;
                    // Landmarks at links are of use only while they are exact, so they are never stretched.
                    self.falls = self.falls.saturating_add((!self.is_at_links).into());
                    self.stretch = (self.falls / FALLS_PER_STRETCH).min(MOST_STRETCH);
                }
            }
            Change::Tolls { .. } if self.serves_jps() => (),
            Change::Exits { has_fallen: false, .. } | Change::Tolls { has_fallen: false, .. } => self.drift += 1,
            // No lowest value is kept for fences and tolls: a block is swept with those that it has.
            Change::Exits { cell, .. } | Change::Tolls { cell, .. } => {
                layer.chart.spots(cell).for_each(|spot| self.mark_dirty(spot.block));
                self.drift += 1;
            }
            Change::Link { is_linked, .. } => {
                self.link_ends.forget();
                self.has_new_link |= is_linked && self.is_at_links;
            }
            Change::Everything => self.start_afresh(),
        }
    }

    #[inline]
    fn finish(&mut self, layer: &Layer) {
        if self.drift > LEAST_DRIFT + layer.open_count() / DRIFT_SHARE {
            self.start_afresh();
        }
    }
}
