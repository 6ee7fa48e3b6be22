//! The fast open list: a ring of stacks, each for a narrow band of f (Dial, 1969).
//!
//! Cells of one band come out in no exact order, so one may be closed before its cheapest way is known.
//! It is then simply opened again.

use std::mem;

use super::OpenList;
use crate::Result;
use crate::grid::{Cell, Cost};
use crate::memory::{HeapBytes, zeroed};

/// The default ring has enough bands for the dearest step. What lies further ahead waits in the last band:
/// it comes up too early, which costs a little time but no accuracy.
#[derive(Default)]
pub struct Buckets<const RING: usize = 2048> {
    /// The top entry of each band's stack; 0 for none.
    tops: Vec<u32>,
    /// A cell and the entry beneath it. Entry 0 is unused.
    entries: Vec<[u32; 2]>,
    /// The top of the stack of used entries that are free again; 0 for none.
    spare: u32,
    /// The first entry that this search has not used.
    fresh: u32,
    waiting: usize,
    band: u64,
    first_band: u64,
    shift: u32,
}

impl<const RING: usize> HeapBytes for Buckets<RING> {
    fn heap_bytes(&self) -> usize {
        self.tops.heap_bytes() + self.entries.heap_bytes()
    }
}

impl<const RING: usize> Buckets<RING> {
    #[inline]
    fn top(&mut self, band: u64) -> &mut u32 {
        &mut self.tops[band as usize % RING]
    }

    #[cold]
    fn grow(&mut self, count: usize) -> Result<()> {
        let mut entries = zeroed((self.entries.len() + count + 1).next_power_of_two().max(256))?;
        entries[..self.entries.len()].copy_from_slice(&self.entries);
        self.entries = entries;
        Ok(())
    }
}

impl<const RING: usize> OpenList for Buckets<RING> {
    #[inline]
    fn reset(&mut self, first: Cost, grain: Cost) -> Result<()> {
        if self.tops.is_empty() {
            self.tops = zeroed(RING)?;
        } else if self.waiting > 0 {
            self.tops.fill(0);
        }
        (self.spare, self.fresh, self.waiting) = (0, 1, 0);
        self.shift = grain.ilog2();
        self.band = first >> self.shift;
        self.first_band = self.band;
        Ok(())
    }

    #[inline]
    fn reserve(&mut self, count: usize) -> Result<()> {
        if self.waiting + count >= self.entries.len() { self.grow(count) } else { Ok(()) }
    }

    #[inline]
    fn push(&mut self, cell: Cell, f: Cost) {
        let band = (f >> self.shift).max(self.band).min(self.band + RING as u64 - 1);
        let is_fresh = u32::from(self.spare == 0);
        let entry = self.spare | self.fresh & is_fresh.wrapping_neg();
        let beneath = mem::replace(self.top(band), entry);
        self.spare =
            mem::replace(&mut self.entries[entry as usize], [cell as u32, beneath])[1] & is_fresh.wrapping_sub(1);
        self.fresh += is_fresh;
        self.waiting += 1;
    }

    #[inline]
    fn seek(&mut self, bound: Cost) -> bool {
        while self.waiting > 0 && *self.top(self.band) == 0 {
            self.band += 1;
        }
        self.waiting > 0 && self.band << self.shift < bound
    }

    #[inline]
    fn take(&mut self, most: usize, mut visit: impl FnMut(Cell)) {
        // While f has hardly risen, the newest cell alone tends to lead straight to the goal.
        let most = most.min(1 + (self.band - self.first_band) as usize);
        let first = *self.top(self.band);
        let (mut last, mut next, mut count) = (first, first, 0);
        while next != 0 && count < most {
            let [cell, beneath] = self.entries[next as usize];
            visit(cell as Cell);
            (last, next, count) = (next, beneath, count + 1);
        }
        *self.top(self.band) = next;
        self.entries[last as usize][1] = mem::replace(&mut self.spare, first);
        self.waiting -= count;
    }
}
