//! Flow fields: the cost and next step of every cell, to or from the closest of several sources.
//! A field is the block search without a heuristic, kept when it ends.

mod read;
mod repair;
mod seeds;

pub use repair::Orphans;
pub use seeds::Seeds;

use triomphe::Arc;

use super::blocks::{BlockSearch, Blocks, Hops, Labels, Sweeps, Wavefront};
use super::sweep::{Lane, Metric, NO_PARENT, Tile};
use crate::Result;
use crate::grid::{Chart, Cost, PITCH, SIDE, STRAIGHT};
use crate::memory::Grow;

/// What a field is computed from.
#[derive(Clone, Copy)]
pub struct Flow<'a> {
    pub blocks: Blocks<'a>,
    pub seeds: &'a Seeds,
    pub metric: Metric,
    /// Only cells that cost less belong to the field.
    pub bound: Cost,
}

pub struct FlowField {
    chart: Arc<Chart>,
    /// One of the two is empty.
    narrow: Labels<u32>,
    wide: Labels<u64>,
    /// For each slot of the labels, the direction on the chart in which each cell's next one lies.
    parents: Vec<Tile<u8>>,
    hops: Hops,
    pub seeds: Seeds,
    bound: Cost,
    /// For how many blocks it has memory; 0 if it cannot be repaired.
    room: usize,
}

impl Flow<'_> {
    /// The most blocks that such a field comes to, wherever its sources lie.
    fn room(&self) -> usize {
        let (layer, all) = (self.blocks.view.layer, self.blocks.view.layer.chart.block_count());
        let steps = self.bound / (STRAIGHT * Cost::from(layer.cheapest())) + layer.size as Cost;
        let across = (2 * steps / PITCH as Cost + 3).min(1 << 20) as usize;
        let around_sources = across.saturating_mul(across).saturating_mul(self.seeds.source_count);
        if self.blocks.view.links.is_empty() { around_sources.min(all) } else { all }
    }

    /// Spreads the seeds and what else is queued, and notes each visited block's parents.
    fn spread<T: Lane>(
        &self,
        front: &mut Wavefront<T>,
        parents: &mut Vec<Tile<u8>>,
        mut visited: impl FnMut(&Labels<T>, usize),
    ) -> Result<()> {
        self.seeds
            .iter()
            .filter(|seed| seed.cost < self.bound)
            .try_for_each(|seed| front.offer(seed.cell, seed.cost, 0))?;
        while let Some(block) = front.visit(self.bound, None)? {
            let slots = front.labels.blocks().len();
            if parents.len() < slots {
                parents.try_hold(slots)?;
                parents.resize(slots, [[NO_PARENT; SIDE]; SIDE]);
            }
            front.find_parents(block, parents);
            visited(front.labels, block);
        }
        Ok(())
    }

    /// Floods in the search's own memory. Tells whether every cost fitted its lanes.
    fn flood<T: Lane>(&self, sweeps: &mut Sweeps<T>, parents: &mut Vec<Tile<u8>>) -> Result<bool> {
        let (Blocks { view, tiles, .. }, room) = (self.blocks, self.room());
        sweeps.labels.clear();
        sweeps.labels.hold(view.layer.chart.block_count(), room)?;
        parents.try_hold(room)?;
        let mut front = Wavefront::new(view, tiles, self.metric, &mut sweeps.labels, &mut sweeps.tools)?;
        front.queue.hold(room + 4)?;
        self.spread(&mut front, parents, |_, _| ())?;
        Ok(self.bound <= T::FAR.into() || !sweeps.labels.may_have_overflowed())
    }

    fn find_hops<T: Lane>(&self, labels: &Labels<T>, hops: &mut Hops) -> Result<()> {
        let is_seed = |cell, cost| self.seeds.find(cell).is_some_and(|seed| seed.cost == cost);
        hops.find(labels.costs(self.blocks.view, self.metric), self.blocks.tiles, self.bound, is_seed)
    }
}

impl FlowField {
    /// A field that reaches no cell.
    pub fn new(chart: Arc<Chart>) -> Self {
        let (narrow, wide, parents, hops, seeds) = Default::default();
        Self { chart, narrow, wide, parents, hops, seeds, bound: 0, room: 0 }
    }

    /// Computes the field anew. A lack of memory leaves it as it was. `reserve` hears the most cells that it may reach.
    pub fn compute(
        &mut self,
        flow: Flow,
        search: &mut BlockSearch,
        parents: &mut Vec<Tile<u8>>,
        reserve: impl FnOnce(usize) -> Result<()>,
    ) -> Result<()> {
        let is_narrow = flow.flood(&mut search.narrow, parents)?;
        if !is_narrow {
            flow.flood(&mut search.wide, parents)?;
        }
        // A repair may come to as many new blocks as the field has.
        let (count, room) = (self.chart.block_count(), (2 * flow.room()).min(self.chart.block_count()));
        self.narrow.hold(count, room)?;
        if !is_narrow {
            self.wide.hold(count, room)?;
        }
        self.parents.try_hold(room)?;
        self.hops.hold(flow.blocks.view.links.len())?;
        reserve(room * PITCH * PITCH + flow.seeds.blocked_ends().len())?;
        self.seeds.copy_from(flow.seeds)?;

        self.clear();
        (self.bound, self.room) = (flow.bound, if is_narrow { room } else { 0 });
        let slots = if is_narrow { search.narrow.labels.blocks().len() } else { search.wide.labels.blocks().len() };
        self.parents.extend_from_slice(&parents[..slots]);
        if is_narrow {
            self.narrow.copy_from(&search.narrow.labels);
            flow.find_hops(&self.narrow, &mut self.hops)
        } else {
            self.wide.copy_from(&search.wide.labels);
            flow.find_hops(&self.wide, &mut self.hops)
        }
    }

    fn clear(&mut self) {
        self.narrow.clear();
        self.wide.clear();
        self.parents.clear();
        self.room = 0;
    }
}
