//! Spreads costs from block to block. Paths and flow fields differ only in what guides it and when they stop.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use super::Labels;
use super::overlay::Overlay;
use crate::Result;
use crate::grid::{Cell, Cost, Port, Rim, SIDE, Spot, View, directions, opposite};
use crate::memory::{heap_bytes, zeroed_box};
use crate::search::heuristic::Guide;
use crate::search::sweep::{
    FAR, Metric, Queue, Sweeper, Tile, Tiles, WINDOW, differ, fallen, is_past_window, least, vectorized,
};

/// The working memory of a wavefront, apart from its labels.
#[derive(Default)]
pub struct Tools {
    sweeper: Option<Box<Sweeper>>,
    queue: Queue,
    overlay: Overlay,
    pub visits: usize,
}

heap_bytes!(Tools: sweeper, queue, overlay);

impl Tools {
    pub fn sweeper(&mut self) -> Result<&mut Sweeper> {
        lazily(&mut self.sweeper)
    }
}

#[inline]
fn lazily(sweeper: &mut Option<Box<Sweeper>>) -> Result<&mut Sweeper> {
    match sweeper {
        Some(sweeper) => Ok(sweeper),
        none => Ok(none.insert(zeroed_box()?)),
    }
}

pub struct Wavefront<'a> {
    pub(super) view: View<'a>,
    tiles: &'a Tiles,
    metric: Metric,
    pub labels: &'a mut Labels,
    pub(super) sweeper: &'a mut Sweeper,
    pub queue: &'a mut Queue,
    overlay: &'a Overlay,
    visits: &'a mut usize,
}

impl<'a> Wavefront<'a> {
    /// Goes on from the costs in `labels`, with no block queued.
    #[inline]
    pub fn new(
        view: View<'a>,
        tiles: &'a Tiles,
        metric: Metric,
        labels: &'a mut Labels,
        tools: &'a mut Tools,
    ) -> Result<Self> {
        let Tools { sweeper, queue, overlay, visits } = tools;
        let sweeper = lazily(sweeper)?;
        queue.reset(view.layer.chart.block_count())?;
        overlay.set(view)?;
        Ok(Self { view, tiles, metric, labels, sweeper, queue, overlay, visits })
    }

    /// Lends the sweeper between two visits.
    pub fn sweeper(&mut self) -> &mut Sweeper {
        self.sweeper
    }

    /// Notes the parents of the block that was visited last, in the place of its slot.
    pub fn find_parents(&mut self, block: usize, parents: &mut [Tile<u8>]) {
        match self.labels.find_filled(block) {
            Some(slot) if self.labels.is_wide() => self.find_wide_parents(slot, &mut parents[slot]),
            Some(slot) => self.sweeper.find_parents(&self.labels.slots[slot].tile, &mut parents[slot]),
            None => (),
        }
    }

    /// Lowers an open cell's cost to `cost`, if it was higher.
    pub fn offer(&mut self, cell: Cell, cost: Cost) -> Result<()> {
        let spot = self.view.layer.chart.home(cell);
        if cost < self.labels.cost(spot) { self.lower(spot, cost, cost) } else { Ok(()) }
    }

    /// Gives a cell in its home block a lower cost. No way through it costs less than `key`.
    #[inline]
    fn lower(&mut self, spot: Spot, cost: Cost, key: Cost) -> Result<()> {
        self.labels.set(spot, cost)?;
        self.queue.hold(self.labels.blocks().len())?;
        self.queue.push(spot.block, key, 0);
        Ok(())
    }

    /// Visits the next block through which a way could cost less than `bound`, and gives its number.
    #[inline]
    pub fn visit(&mut self, bound: Cost, mut guide: Option<&mut Guide>) -> Result<Option<usize>> {
        let Some((block, entrance)) = self.queue.pop(bound) else { return Ok(None) };
        *self.visits += 1;
        vectorized!(self.sweep(block, entrance, bound, guide.as_deref()), also for AVX-512)?;
        if !self.view.links.is_empty() {
            self.follow_links(block, bound, guide.as_deref_mut())?;
        }
        if self.view.layer.lattice.shape.wraps() {
            self.cross_seam(block, bound, guide.as_deref())?;
        }
        Ok(Some(block))
    }

    #[inline(always)]
    fn sweep(&mut self, block: usize, entrance: Rim, bound: Cost, guide: Option<&Guide>) -> Result<()> {
        let (layer, chart) = (self.view.layer, &*self.view.layer.chart);
        if let Some(guide) = guide {
            guide.prefetch(block);
        }
        self.overlay.price(layer, self.tiles, block, self.metric, self.sweeper);
        if self.labels.is_wide() {
            return self.sweep_wide(block, entrance, bound, guide);
        }

        let (slot, mut old) = (self.labels.slot(block)?, [[FAR; SIDE]; 4]);
        for (rim, row) in old.iter_mut().enumerate() {
            if let Some(owner) = chart.rim_owner(block, rim).and_then(|(owner, _)| self.labels.find(owner)) {
                *row = self.labels.slots[owner].rims[rim / 2];
            }
        }
        let (mut rims, is_new) = (old, self.labels.begin_filling(block));
        self.sweeper.settle(&mut self.labels.slots[slot].tile, is_new, &mut rims, entrance);
        if bound > WINDOW && is_past_window(&self.labels.slots[slot].tile) {
            self.labels.widen()?;
            return self.sweep_wide(block, entrance, bound, guide);
        }

        self.queue.hold((self.labels.blocks().len() + 4).min(chart.block_count()))?;
        for rim in 0..4 {
            let (Some(next), true) = (chart.neighbour(block, rim), differ(&old[rim], &rims[rim])) else { continue };
            let fallen = fallen(&old[rim], &rims[rim]);
            let key = Cost::from(match guide {
                Some(guide) => guide.key(block, rim, self.sweeper.rim_cells(rim), 0, &fallen),
                None => least(|lane| fallen[lane]),
            });
            // A rim that cannot help stays as it was, so that it counts as fallen at the next visit too.
            if key < bound {
                let next_slot = self.labels.slot(next)?;
                self.tiles.prefetch_block(next);
                self.labels.slots[if rim % 2 == 0 { slot } else { next_slot }].rims[rim / 2] = rims[rim];
                self.queue.push(next, key, rim);
            }
        }
        Ok(())
    }

    fn cross_seam(&mut self, block: usize, bound: Cost, guide: Option<&Guide>) -> Result<()> {
        let (view, ports) = (self.view, &self.view.layer.chart.seam.ports);
        let is_backward = self.metric == Metric::Backward;
        for (number, port) in view.layer.chart.seam.of(block).map(|number| (number, &ports[number])) {
            let (so_far, mut key) = (self.labels.cost(port.home), None);
            if so_far >= bound {
                continue;
            }
            let legal = if is_backward { view.steps_into(port.cell) } else { view.steps_from(port.cell) };
            for way in directions(port.ways & legal) {
                let Port { cell: next, home, .. } = ports[port.partners[way] as usize];
                let step = if is_backward { (next, opposite(way), port.cell) } else { (port.cell, way, next) };
                let cost = so_far + view.step_cost(step.0, step.1, step.2);
                if cost < self.labels.cost(home).min(bound) {
                    // One estimate from this side serves all its steps.
                    let key = *key.get_or_insert_with(|| so_far + guide.map_or(0, |guide| guide.at_port(number)));
                    if key >= bound {
                        break;
                    }
                    self.lower(home, cost, key.max(cost))?;
                }
            }
        }
        Ok(())
    }

    fn follow_links(&mut self, block: usize, bound: Cost, mut guide: Option<&mut Guide>) -> Result<()> {
        let (view, chart) = (self.view, &self.view.layer.chart);
        for spot in self.tiles.linked(block) {
            let (cell, so_far) = (chart.cell(spot), self.labels.cost(spot));
            for (next, price) in view.open_links(cell, self.metric == Metric::Backward) {
                let (home, cost) = (chart.home(next), so_far + price);
                if cost < self.labels.cost(home).min(bound) {
                    let key = guide.as_mut().map_or(cost, |guide| guide.take_link([cell, next], so_far, price));
                    self.lower(home, cost, key)?;
                }
            }
        }
        Ok(())
    }
}
