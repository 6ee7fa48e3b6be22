//! The open list: a ring of stacks, each for a band of f about one step wide.
//! Dial, "Algorithm 360: Shortest-Path Forest with Topological Ordering" (1969).
//!
//! Nodes of one band come out in no exact order, so one may be expanded before its cheapest way is known.
//! It is then simply queued again.

use crate::Result;
use crate::grid::Cost;
use crate::memory::{Grow, heap_bytes, zeroed};

/// What lies further ahead waits in the last band. It comes up too early, which costs a little time but no accuracy.
const RING: usize = 256;

#[derive(Default)]
pub struct Buckets {
    /// The top entry of each band's stack, where `filled` has its bit.
    tops: Vec<u32>,
    filled: [u64; RING / 64],
    /// A node and the entry beneath it. Entry 0 stands for none.
    entries: Vec<[u32; 2]>,
    band: u64,
    shift: u32,
}
heap_bytes!(Buckets: tops, entries);

impl Buckets {
    /// Empties the list for a search whose f starts at `first`, and whose cheapest step costs `step`.
    #[inline]
    pub fn reset(&mut self, first: Cost, step: Cost) -> Result<()> {
        if self.tops.is_empty() {
            self.tops = zeroed(RING)?;
        }
        self.entries.clear();
        (self.filled, self.shift) = ([0; RING / 64], step.ilog2());
        self.band = first >> self.shift;
        self.entries.try_push([0; 2])
    }

    #[inline]
    pub fn push(&mut self, node: usize, f: Cost) -> Result<()> {
        let slot = (self.band + (f >> self.shift).saturating_sub(self.band).min(RING as u64 - 1)) as usize % RING;
        let is_filled = self.filled[slot / 64] >> (slot % 64) & 1;
        let top = self.entries.len() as u32;
        self.entries.try_push([node as u32, self.tops[slot] * is_filled as u32])?;
        self.tops[slot] = top;
        self.filled[slot / 64] |= 1 << (slot % 64);
        Ok(())
    }

    /// Removes the next node, if its f may be below `bound`.
    #[inline]
    pub fn pop(&mut self, bound: Cost) -> Option<usize> {
        let mut ahead = self.filled[self.band as usize / 64 % 4] >> (self.band % 64);
        while ahead == 0 {
            if self.filled == [0; RING / 64] {
                return None;
            }
            self.band = (self.band + 1).next_multiple_of(64);
            ahead = self.filled[self.band as usize / 64 % 4];
        }
        self.band += u64::from(ahead.trailing_zeros());
        if self.band << self.shift >= bound {
            return None;
        }
        let slot = self.band as usize % RING;
        let [node, beneath] = self.entries[self.tops[slot] as usize];
        self.tops[slot] = beneath;
        self.filled[slot / 64] ^= u64::from(beneath == 0) << (slot % 64);
        Some(node as usize)
    }
}
