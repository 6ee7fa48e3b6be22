//! The memory that is lent to one query at a time. It grows with the searches, so a warm query allocates nothing.

use super::Algorithm;
use super::prepared::PreparedQuery;
use crate::grid::{ChokePoints, Obstacles, Point};
use crate::memory::heap_bytes;
use crate::search::blocks::BlockSearch;
use crate::search::flow_field::{Orphans, Refuges, Seeds};
use crate::search::heuristic::Shortcuts;
use crate::search::jps::Jps;
use crate::search::path::Legs;
use crate::search::sweep::Tile;
use crate::thresholds::NODES_PER_VISIT;

#[derive(Default)]
pub struct Scratch {
    pub(super) prepared: PreparedQuery,
    pub(super) shortcuts: Shortcuts,
    pub(super) jps: Jps,
    pub(super) blocks: BlockSearch,
    pub(super) legs: Legs,
    pub(super) seeds: Seeds,
    pub(super) parents: Vec<Tile<u8>>,
    pub(super) orphans: Orphans,
    pub(super) refuges: Refuges,
    pub(super) chokes: ChokePoints,
    /// The path along which choke points are looked for.
    pub(super) way: Vec<Point>,
    /// The search that ran last.
    pub algorithm: Option<Algorithm>,
}
heap_bytes!(Scratch: prepared, shortcuts, jps, blocks, legs, seeds, parents, orphans, refuges, chokes, way);

impl Scratch {
    /// The last path, and the obstacles that it was found among.
    pub fn last_path(&mut self) -> (&mut Legs, &mut Obstacles) {
        (&mut self.legs, &mut self.prepared.obstacles)
    }

    /// The work of the searches since it was last taken, in visits to a block.
    #[inline]
    pub fn work(&self) -> usize {
        self.jps.work / NODES_PER_VISIT + self.blocks.tools.visits
    }

    #[inline]
    pub fn take_work(&mut self) -> usize {
        let work = self.work();
        (self.jps.work, self.blocks.tools.visits) = (0, 0);
        work
    }
}
