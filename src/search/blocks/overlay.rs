//! A query's blocked cells and penalties, sorted into their blocks.

use std::iter;

use crate::Result;
use crate::grid::{Layer, SIDE, Spot, View};
use crate::memory::{Grow, heap_bytes, zeroed};
use crate::search::sweep::{Metric, Sweeper, Tiles};

struct Entry {
    block: u32,
    /// One more than the index of the block's previous entry; 0 for none.
    previous: u32,
    index: u8,
    /// 0 for a blocked cell.
    penalty: u16,
}

#[derive(Default)]
pub struct Overlay {
    /// One more than the index of each block's last entry; 0 for none.
    lasts: Vec<u32>,
    entries: Vec<Entry>,
}
heap_bytes!(Overlay: lasts, entries);

impl Overlay {
    pub fn set(&mut self, view: View) -> Result<()> {
        let chart = &view.layer.chart;
        self.entries.drain(..).for_each(|entry| self.lasts[entry.block as usize] = 0);
        if view.obstacles.is_empty() && view.obstacles.penalties.is_empty() {
            return Ok(());
        }
        if self.lasts.len() < chart.block_count() {
            self.lasts = zeroed(chart.block_count())?;
        }
        for (cell, penalty) in view.obstacles.cells().map(|cell| (cell, 0)).chain(view.obstacles.penalties.iter()) {
            for spot in chart.spots(cell) {
                let (previous, index) = (self.lasts[spot.block], (spot.y * SIDE + spot.x) as u8);
                self.entries.try_push(Entry { block: spot.block as u32, previous, index, penalty: penalty as u16 })?;
                self.lasts[spot.block] = self.entries.len() as u32;
            }
        }
        Ok(())
    }

    /// Prices a block as the query sees it.
    #[inline]
    pub fn price(&self, layer: &Layer, tiles: &Tiles, block: usize, metric: Metric, sweeper: &mut Sweeper) {
        sweeper.cells[0] = tiles.costs[block];
        if self.lasts.get(block).is_none_or(|&last| last == 0) {
            sweeper.price(layer, tiles, block, metric);
        } else {
            self.price_overlaid(layer, tiles, block, metric, sweeper);
        }
    }

    fn price_overlaid(&self, layer: &Layer, tiles: &Tiles, block: usize, metric: Metric, sweeper: &mut Sweeper) {
        let entry = |number: u32| number.checked_sub(1).map(|index| &self.entries[index as usize]);
        let entries = iter::successors(entry(self.lasts[block]), |last| entry(last.previous));
        for entry in entries.clone().filter(|entry| entry.penalty == 0) {
            sweeper.cells[0].as_flattened_mut()[usize::from(entry.index)] = 0;
        }
        sweeper.price(layer, tiles, block, metric);
        for &Entry { index, penalty, .. } in entries.filter(|entry| entry.penalty != 0) {
            let spot = Spot { block, y: usize::from(index) / SIDE, x: usize::from(index) % SIDE };
            sweeper.apply_penalty(spot, metric, u32::from(penalty) * layer.lattice.unit.straight as u32);
        }
    }
}
