//! A queue of cells that never allocates, so that no edit can fail.

use crate::Result;
use crate::grid::{Bits, Cell};
use crate::memory::{heap_bytes, zeroed};
use crate::search::round::WIDEST;

/// First in, first out, as long as the ring has room. What does not fit waits as a bit until the ring is empty.
pub struct Backlog {
    ring: Vec<u32>,
    head: usize,
    tail: usize,
    spilled: Bits,
    has_spilled: bool,
}
heap_bytes!(Backlog: ring, spilled);

impl Backlog {
    pub fn new(room: usize, cell_count: usize) -> Result<Self> {
        let ring = zeroed(room.next_power_of_two().max(16 * WIDEST))?;
        Ok(Self { ring, head: 0, tail: 0, spilled: Bits::new(cell_count)?, has_spilled: false })
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.head == self.tail && !self.has_spilled
    }

    pub fn clear(&mut self) {
        self.spilled.clear();
        (self.head, self.has_spilled) = (self.tail, false);
    }

    /// Adds the cells that come with a yes, without a branch on that. They are at most as many as a round has steps.
    #[inline]
    pub fn extend(&mut self, cells: impl ExactSizeIterator<Item = (Cell, bool)>) {
        if self.tail.wrapping_sub(self.head) + cells.len() > self.ring.len() {
            self.spill(cells.len());
        }
        let (ring, mut tail) = (&mut self.ring[..], self.tail);
        for (cell, is_wanted) in cells {
            ring[tail & (ring.len() - 1)] = cell as u32;
            tail = tail.wrapping_add(is_wanted.into());
        }
        self.tail = tail;
    }

    /// Removes the cells of the next round into `cells`, and gives them.
    #[inline]
    pub fn take<'a>(&mut self, cells: &'a mut [Cell; WIDEST]) -> &'a [Cell] {
        if self.head == self.tail && self.has_spilled {
            self.refill();
        }
        let cells = &mut cells[..self.tail.wrapping_sub(self.head).min(WIDEST)];
        for cell in cells.iter_mut() {
            *cell = self.ring[self.head & (self.ring.len() - 1)] as Cell;
            self.head = self.head.wrapping_add(1);
        }
        cells
    }

    #[cold]
    fn spill(&mut self, count: usize) {
        for _ in 0..count {
            self.tail = self.tail.wrapping_sub(1);
            self.spilled.set(self.ring[self.tail & (self.ring.len() - 1)] as Cell, true);
        }
        self.has_spilled = true;
    }

    #[cold]
    fn refill(&mut self) {
        let room = self.ring.len() / 2;
        let count =
            self.ring[..room].iter_mut().zip(self.spilled.members()).map(|(slot, cell)| *slot = cell as u32).count();
        self.ring[..count].iter().for_each(|&cell| self.spilled.set(cell as Cell, false));
        (self.head, self.tail, self.has_spilled) = (0, count, count == room);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_lost_when_the_ring_overflows() {
        let mut backlog = Backlog::new(0, 1000).unwrap();
        (0..125).for_each(|block| backlog.extend((0..8).map(|index| (8 * block + index, index != 3))));
        let mut cells = Vec::new();
        while !backlog.is_empty() {
            cells.extend_from_slice(backlog.take(&mut [0; WIDEST]));
        }
        cells.sort_unstable();
        assert!(cells.into_iter().eq((0..1000).filter(|cell| cell % 8 != 3)));
    }
}
