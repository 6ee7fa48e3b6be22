//! A visit to a block, once some cost has come near the end of its lane. That takes a way of about 450,000.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use std::array;

use super::labels::{join, split};
use super::wavefront::Wavefront;
use crate::Result;
use crate::grid::{Cost, Rim, SIDE, UNLIMITED};
use crate::search::heuristic::Guide;
use crate::search::sweep::{Row, Tile, UNREACHED, saturating, vectorized};

impl Wavefront<'_> {
    /// Settles a priced block, and passes its rims on.
    #[cold]
    pub(super) fn sweep_wide(&mut self, block: usize, entrance: Rim, bound: Cost, guide: Option<&Guide>) -> Result<()> {
        let (chart, labels) = (&*self.view.layer.chart, &mut *self.labels);
        let (slot, mut old) = (labels.filled_slot(block)?, [[UNREACHED; SIDE]; 4]);
        for (rim, row) in old.iter_mut().enumerate() {
            if let Some(owner) = chart.rim_owner(block, rim).and_then(|(owner, _)| labels.find(owner)) {
                read(&labels.slots[owner].rims[rim / 2], &labels.highs[owner].rims[rim / 2], row);
            }
        }
        let (lows, highs, mut rims) = (&mut labels.slots[slot].tile, &mut labels.highs[slot].tile, old);
        vectorized!({
            let mut tile = read_tile(lows, highs);
            self.sweeper.settle_wide(&mut tile, &mut rims, entrance);
            write(tile.as_flattened(), lows.as_flattened_mut(), highs.as_flattened_mut());
        });

        self.queue.hold((self.labels.blocks().len() + 4).min(chart.block_count()))?;
        for rim in 0..4 {
            let Some(next) = chart.neighbour(block, rim).filter(|_| old[rim] != rims[rim]) else { continue };
            let fallen: Row<Cost> =
                array::from_fn(|lane| if rims[rim][lane] < old[rim][lane] { rims[rim][lane] } else { UNLIMITED });
            let base = fallen.into_iter().fold(UNLIMITED, Cost::min);
            let reached = || fallen.map(|cost| saturating(cost - base));
            let key = base
                + Cost::from(
                    guide.map_or(0, |guide| guide.key(block, rim, self.sweeper.rim_cells(rim), base, &reached())),
                );
            if key < bound {
                let (next_slot, labels) = (self.labels.slot(next)?, &mut *self.labels);
                let owner = if rim % 2 == 0 { slot } else { next_slot };
                write(&rims[rim], &mut labels.slots[owner].rims[rim / 2], &mut labels.highs[owner].rims[rim / 2]);
                self.queue.push(next, key, rim);
            }
        }
        Ok(())
    }

    pub(super) fn find_wide_parents(&mut self, slot: usize, parents: &mut Tile<u8>) {
        let (lows, highs) = (&self.labels.slots[slot].tile, &self.labels.highs[slot].tile);
        vectorized!(self.sweeper.find_wide_parents(&read_tile(lows, highs), parents));
    }
}

#[inline(always)]
fn read_tile(lows: &Tile<u32>, highs: &Tile<u16>) -> Tile<Cost> {
    let mut tile = [[0; SIDE]; SIDE];
    read(lows.as_flattened(), highs.as_flattened(), tile.as_flattened_mut());
    tile
}

#[inline(always)]
fn read(lows: &[u32], highs: &[u16], costs: &mut [Cost]) {
    for (cost, (&low, &high)) in costs.iter_mut().zip(lows.iter().zip(highs)) {
        *cost = join(low, high);
    }
}

#[inline(always)]
fn write(costs: &[Cost], lows: &mut [u32], highs: &mut [u16]) {
    for (&cost, (low, high)) in costs.iter().zip(lows.iter_mut().zip(highs)) {
        (*low, *high) = split(cost);
    }
}
