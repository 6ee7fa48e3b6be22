//! A query's blocked cells, sorted into their blocks.

use crate::Result;
use crate::grid::{SIDE, View};
use crate::memory::{Grow, heap_bytes, zeroed};
use crate::search::sweep::Tile;

struct Entry {
    block: u32,
    /// One more than the index of the block's previous entry; 0 for none.
    previous: u32,
    index: u8,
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
        if !view.obstacles.is_empty() && self.lasts.len() < chart.block_count() {
            self.lasts = zeroed(chart.block_count())?;
        }
        for spot in view.obstacles.cells().flat_map(|cell| chart.spots(cell)) {
            let (previous, index) = (self.lasts[spot.block], (spot.y * SIDE + spot.x) as u8);
            self.entries.try_push(Entry { block: spot.block as u32, previous, index })?;
            self.lasts[spot.block] = self.entries.len() as u32;
        }
        Ok(())
    }

    /// Turns the blocked cells of a block into walls.
    #[inline]
    pub fn apply(&self, block: usize, costs: &mut Tile<u8>) {
        let mut next = self.lasts.get(block).copied().unwrap_or(0);
        while let Some(entry) = next.checked_sub(1).map(|index| &self.entries[index as usize]) {
            (costs.as_flattened_mut()[usize::from(entry.index)], next) = (0, entry.previous);
        }
    }
}
