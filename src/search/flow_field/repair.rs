//! Brings a field up to date after a few edits, to exactly what a new one would be.
//!
//! First it forgets the *orphans*: the cells that no neighbour leads to at their cost any more, and then theirs in turn.
//! Then it sweeps their blocks and those of the edits again. Ramalingam and Reps, "An Incremental Algorithm for a
//! Generalization of the Shortest-Path Problem" (1996).

use super::{Flow, FlowField};
use crate::Result;
use crate::grid::{Cell, Cost, UNLIMITED};
use crate::memory::{Grow, heap_bytes};
use crate::search::blocks::{Blocks, Labels, Tools, Wavefront};
use crate::search::sweep::Metric;
use crate::thresholds::ORPHANS_PER_BLOCK;

#[derive(Default)]
pub struct Orphans {
    /// Each with the cost that it had.
    found: Vec<(Cell, Cost)>,
    suspects: Vec<Cell>,
}
heap_bytes!(Orphans: found, suspects);

impl Orphans {
    /// Forgets the costs that the `changed` cells have made too low. Gives false, with some forgotten, if they are too many.
    fn forget(&mut self, flow: Flow, labels: &mut Labels, changed: impl Iterator<Item = Cell>) -> Result<bool> {
        let (view, most) = (flow.blocks.view, 64 + ORPHANS_PER_BLOCK * labels.blocks().len());
        let (lattice, is_backward) = (&view.layer.lattice, flow.metric == Metric::Backward);
        let around =
            |cell: Cell| (0..8).map(move |way| lattice.neighbour(cell, way)).filter(|&other| view.layer.is_open(other));
        self.found.clear();
        self.suspects.clear();
        // Room for the usual repair, so that it allocates nothing.
        self.found.try_hold(most)?;
        self.suspects.try_hold(most)?;
        changed.flat_map(|cell| around(cell).chain([cell])).try_for_each(|cell| self.suspects.try_push(cell))?;
        while let Some(cell) = self.suspects.pop() {
            let costs = labels.costs(view, flow.metric);
            let Some(at) = costs.cursor(cell).filter(|at| at.cost < flow.bound) else { continue };
            let is_seed = || flow.seeds.find(cell).is_some_and(|seed| seed.cost <= at.cost);
            if view.is_open(cell)
                && (costs.has_parent_step(&at) || costs.parent_links(&at).next().is_some() || is_seed())
            {
                continue;
            }
            if self.found.len() == most {
                return Ok(false);
            }
            for other in
                around(cell).chain(view.links.at(cell, is_backward).iter().map(|link| link.ends(is_backward).1))
            {
                if (at.cost..flow.bound).contains(&costs.of(other)) {
                    self.suspects.try_push(other)?;
                }
            }
            self.found.push((cell, at.cost));
            labels.overwrite(&view.layer.chart, cell, UNLIMITED);
        }
        Ok(true)
    }
}

impl FlowField {
    /// Follows the `changed` cells, for the flow that the field was computed with. Gives false if it must be computed anew.
    /// Then, and after a lack of memory, it is as it was.
    pub fn repair(
        &mut self,
        flow: Flow,
        changed: impl Iterator<Item = Cell> + Clone,
        tools: &mut Tools,
        orphans: &mut Orphans,
    ) -> Result<bool> {
        let Blocks { view, tiles, .. } = flow.blocks;
        let chart = &view.layer.chart;
        let room = (self.labels.blocks().len() + flow.room()).min(chart.block_count());
        // Cells that are joined by free links could vouch for each other.
        if room > self.room || view.links.all().iter().any(|link| link.cost == 0) {
            return Ok(false);
        }
        self.hops.hold(view)?;
        let mut front = Wavefront::new(view, tiles, flow.metric, &mut self.labels, tools)?;
        front.queue.hold(room + 4)?;
        let is_worthwhile = orphans.forget(flow, front.labels, changed.clone());
        if is_worthwhile != Ok(true) {
            orphans.found.iter().for_each(|&(cell, cost)| front.labels.overwrite(chart, cell, cost));
            return is_worthwhile;
        }
        for (cell, key) in orphans.found.iter().copied().chain(changed.map(|cell| (cell, 0))) {
            let (lattice, is_forward) = (&view.layer.lattice, flow.metric != Metric::Backward);
            let link_ends = view.links.at(cell, is_forward).iter().map(|link| link.ends(is_forward).1);
            let beyond_seam = (0..if lattice.is_at_seam(cell) { 8 } else { 0 }).map(|way| lattice.neighbour(cell, way));
            let others =
                link_ends.chain(beyond_seam.filter(|&other| view.layer.is_open(other))).map(|other| chart.home(other));
            for spot in chart.spots(cell).chain(others).filter(|spot| front.labels.find(spot.block).is_some()) {
                front.queue.push(spot.block, key, 0);
            }
        }
        flow.spread(&mut front, &mut self.parents)?;
        flow.find_hops(&self.labels, &mut self.hops).map(|()| true)
    }
}
