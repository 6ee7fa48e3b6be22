//! The blocks that wait for a visit, the least key first.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::Result;
use crate::grid::{Cost, Rim};
use crate::memory::{heap_bytes, zeroed};

/// ```text
/// 63              22 21     2 1       0
/// |  key, rounded   | block  | entrance |
/// ```
type Entry = u64;
const BLOCK_SHIFT: u32 = 2;
const KEY_SHIFT: u32 = 22;
/// The low bits of a key that do not fit. Rounding down keeps a key a lower bound.
const DROPPED_BITS: u32 = 6;

#[derive(Default)]
pub struct Queue {
    heap: BinaryHeap<Reverse<Entry>>,
    /// Each waiting block's least entry, inverted, and 0 for the others. Its other entries are outdated.
    current: Vec<Entry>,
}
heap_bytes!(Queue: heap, current);

fn block_of(entry: Entry) -> usize {
    ((entry % (1 << KEY_SHIFT)) >> BLOCK_SHIFT) as usize
}

impl Queue {
    /// Empties the queue, for a map of so many blocks.
    pub fn reset(&mut self, block_count: usize) -> Result<()> {
        self.clear();
        if self.current.len() < block_count {
            self.current = zeroed(block_count)?;
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        self.heap.drain().for_each(|Reverse(entry)| self.current[block_of(entry)] = 0);
    }

    /// Makes room for so many different blocks to wait.
    #[inline]
    pub fn hold(&mut self, blocks: usize) -> Result<()> {
        Ok(self.heap.try_reserve((2 * blocks).saturating_sub(self.heap.len()))?)
    }

    /// Queues a block, or lowers its key. It must be one of those that there is [room](Self::hold) for.
    #[inline]
    pub fn push(&mut self, block: usize, key: Cost, entrance: Rim) {
        let entry = key >> DROPPED_BITS << KEY_SHIFT | (block << BLOCK_SHIFT | entrance) as Entry;
        if !entry > self.current[block] {
            self.current[block] = !entry;
            if self.heap.len() == self.heap.capacity() {
                self.drop_outdated();
            }
            self.heap.push(Reverse(entry));
        }
    }

    #[cold]
    fn drop_outdated(&mut self) {
        self.heap.retain(|&Reverse(entry)| self.current[block_of(entry)] == !entry);
    }

    /// Removes the next block, and gives it with its entrance, if its key may be below `bound`.
    #[inline]
    pub fn pop(&mut self, bound: Cost) -> Option<(usize, Rim)> {
        loop {
            self.heap.peek().filter(|next| next.0 >> KEY_SHIFT << DROPPED_BITS < bound)?;
            let Reverse(entry) = self.heap.pop()?;
            if self.current[block_of(entry)] == !entry {
                self.current[block_of(entry)] = 0;
                return Some((block_of(entry), entry as Rim % 4));
            }
        }
    }
}
