//! The fast open list: a ring of stacks, each for a narrow band of f (Dial, 1969).
//!
//! A band is narrower than any rise in f that a step on the cheapest ground can cause, so cells are seldom closed twice.

use std::mem;

use super::OpenList;
use crate::Result;
use crate::grid::{Cell, Cost};
use crate::memory::{heap_bytes, zeroed};

/// Enough bands for the dearest step. What a dear link puts further ahead waits in the last band:
/// it comes up too early, which costs a little time but no accuracy.
const RING: usize = 2048;
/// Just under half a step.
const BAND_SHIFT: u32 = 14;

#[derive(Default)]
pub struct Buckets {
    /// The top entry of each band's stack; 0 for none.
    tops: Vec<u32>,
    /// A cell and the entry beneath it. Entry 0 is unused.
    entries: Vec<[u32; 2]>,
    /// The top of the stack of unused entries.
    spare: u32,
    waiting: usize,
    band: u64,
    shift: u32,
}
heap_bytes!(Buckets: tops, entries);

impl Buckets {
    #[inline]
    fn top(&mut self, band: u64) -> &mut u32 {
        &mut self.tops[band as usize % RING]
    }

    #[cold]
    fn grow(&mut self, count: usize) -> Result<()> {
        let old = self.entries.len();
        let new = (old + count + 1).max(2 * old).max(256);
        self.entries.try_reserve_exact(new - old)?;
        self.entries.resize(new, [0, 0]);
        for entry in (old.max(1)..new).rev() {
            self.entries[entry][1] = mem::replace(&mut self.spare, entry as u32);
        }
        Ok(())
    }
}

impl OpenList for Buckets {
    fn reset(&mut self, first: Cost, cheapest: u8) -> Result<()> {
        if self.tops.is_empty() {
            self.tops = zeroed(RING)?;
        }
        while self.peek(Cost::MAX).is_some() {
            self.pop();
        }
        self.shift = BAND_SHIFT + cheapest.ilog2();
        self.band = first >> self.shift;
        Ok(())
    }

    #[inline]
    fn reserve(&mut self, count: usize) -> Result<()> {
        if self.waiting + count >= self.entries.len() { self.grow(count) } else { Ok(()) }
    }

    #[inline]
    fn push(&mut self, cell: Cell, f: Cost) {
        let band = (f >> self.shift).max(self.band).min(self.band + RING as u64 - 1);
        let entry = self.spare;
        let beneath = mem::replace(self.top(band), entry);
        self.spare = mem::replace(&mut self.entries[entry as usize], [cell as u32, beneath])[1];
        self.waiting += 1;
    }

    #[inline]
    fn peek(&mut self, bound: Cost) -> Option<Cell> {
        if self.waiting == 0 {
            return None;
        }
        while *self.top(self.band) == 0 {
            self.band += 1;
        }
        let entry = *self.top(self.band);
        (self.band << self.shift < bound).then(|| self.entries[entry as usize][0] as Cell)
    }

    #[inline]
    fn pop(&mut self) {
        let entry = *self.top(self.band);
        *self.top(self.band) = mem::replace(&mut self.entries[entry as usize][1], self.spare);
        self.spare = entry;
        self.waiting -= 1;
    }
}
