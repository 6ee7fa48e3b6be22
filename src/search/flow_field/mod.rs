//! Flow fields: the cost and next step of every cell, to or from the closest of several sources.
//! A field is the block search without a heuristic, kept when it ends.

mod flee;
mod read;
mod repair;
mod seeds;

pub use flee::Refuges;
pub use repair::Orphans;
pub use seeds::Seeds;

use triomphe::Arc;

use super::blocks::{BlockSearch, Blocks, Hops, Labels, Wavefront};
use super::sweep::{Metric, NO_PARENT, Tile, WINDOW};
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
    pub chart: Arc<Chart>,
    labels: Labels,
    /// For each slot of the labels, the direction on the chart in which each cell's next one lies.
    parents: Vec<Tile<u8>>,
    hops: Hops,
    pub seeds: Seeds,
    bound: Cost,
    /// For how many blocks it has memory.
    room: usize,
}

impl Flow<'_> {
    /// The most blocks that such a field comes to, wherever its sources lie.
    fn room(&self) -> usize {
        let (layer, all) = (self.blocks.view.layer, self.blocks.view.layer.chart.block_count());
        let steps = self.bound / (STRAIGHT * Cost::from(layer.cheapest())) + layer.size as Cost;
        let across = (2 * steps / PITCH as Cost + 3).min(1 << 20) as usize;
        let around_sources = across.saturating_mul(across).saturating_mul(self.seeds.source_count);
        if self.blocks.view.links.is_empty() && !layer.lattice.shape.wraps() { around_sources.min(all) } else { all }
    }

    /// Spreads the seeds and what else is queued, and notes each visited block's parents.
    fn spread(&self, front: &mut Wavefront, parents: &mut Vec<Tile<u8>>) -> Result<()> {
        self.seeds
            .iter()
            .filter(|seed| seed.cost < self.bound)
            .try_for_each(|seed| front.offer(seed.cell, seed.cost))?;
        while let Some(block) = front.visit(self.bound, None)? {
            let slots = front.labels.blocks().len();
            if parents.len() < slots {
                parents.try_hold(slots)?;
                parents.resize(slots, [[NO_PARENT; SIDE]; SIDE]);
            }
            front.find_parents(block, parents);
        }
        Ok(())
    }

    /// Floods in the search's own memory.
    fn flood(&self, BlockSearch { labels, tools, .. }: &mut BlockSearch, parents: &mut Vec<Tile<u8>>) -> Result<()> {
        let (Blocks { view, tiles, .. }, room) = (self.blocks, self.room());
        labels.clear();
        labels.hold(view.layer.chart.block_count(), room)?;
        parents.try_hold(room)?;
        let mut front = Wavefront::new(view, tiles, self.metric, labels, tools)?;
        front.queue.hold(room + 4)?;
        self.spread(&mut front, parents)
    }

    fn find_hops(&self, labels: &Labels, hops: &mut Hops) -> Result<()> {
        let is_seed = |cell, cost| self.seeds.find(cell).is_some_and(|seed| seed.cost == cost);
        hops.find(labels.costs(self.blocks.view, self.metric), self.blocks.tiles, self.bound, is_seed)
    }
}

impl FlowField {
    /// A field that reaches no cell.
    pub fn new(chart: Arc<Chart>) -> Self {
        let (labels, parents, hops, seeds) = Default::default();
        Self { chart, labels, parents, hops, seeds, bound: 0, room: 0 }
    }

    /// Computes the field anew. A lack of memory leaves it as it was. `reserve` hears the most cells that it may reach.
    pub fn compute(
        &mut self,
        flow: Flow,
        search: &mut BlockSearch,
        parents: &mut Vec<Tile<u8>>,
        reserve: &mut dyn FnMut(usize) -> Result<()>,
    ) -> Result<()> {
        flow.flood(search, parents)?;
        // A repair may come to as many new blocks as the field has, and to any cost within the bound.
        let (count, room) = (self.chart.block_count(), (2 * flow.room()).min(self.chart.block_count()));
        self.labels.hold(count, room)?;
        self.labels.hold_wide(if flow.bound > WINDOW { room } else { 0 })?;
        self.parents.try_hold(room)?;
        self.hops.hold(flow.blocks.view)?;
        reserve(room * PITCH * PITCH + flow.seeds.blocked_ends().len())?;
        self.seeds.copy_from(flow.seeds)?;

        (self.bound, self.room) = (flow.bound, room);
        self.parents.clear();
        self.parents.extend_from_slice(&parents[..search.labels.blocks().len()]);
        self.labels.copy_from(&search.labels);
        flow.find_hops(&self.labels, &mut self.hops)
    }
}
