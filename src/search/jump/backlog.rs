//! A queue of numbers that never allocates, so that no edit can fail.

use crate::Result;
use crate::grid::Bits;
use crate::memory::{HeapBytes, zeroed};
use crate::search::round::WIDEST;

/// First in, first out, as long as the ring has room. What does not fit waits as a bit until the ring is empty.
/// One bit serves a `GROUP` of neighbouring numbers, which then all come back.
pub struct Backlog<const GROUP: usize> {
    ring: Vec<u32>,
    head: usize,
    tail: usize,
    spilled: Bits,
    has_spilled: bool,
}

impl<const GROUP: usize> HeapBytes for Backlog<GROUP> {
    fn heap_bytes(&self) -> usize {
        self.ring.heap_bytes() + self.spilled.heap_bytes()
    }
}

impl<const GROUP: usize> Backlog<GROUP> {
    pub fn new(room: usize, group_count: usize) -> Result<Self> {
        let ring = zeroed(room.next_power_of_two().max(16 * WIDEST))?;
        Ok(Self { ring, head: 0, tail: 0, spilled: Bits::new(group_count)?, has_spilled: false })
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.head == self.tail && !self.has_spilled
    }

    /// How many numbers the ring holds.
    pub fn len(&self) -> usize {
        self.tail.wrapping_sub(self.head)
    }

    pub fn clear(&mut self) {
        self.spilled.clear();
        (self.head, self.has_spilled) = (self.tail, false);
    }

    /// Adds the numbers that come with a yes, without a branch on that. They are at most as many as a round has steps.
    #[inline]
    pub fn extend(&mut self, numbers: impl ExactSizeIterator<Item = (usize, bool)>) {
        if self.len() + numbers.len() > self.ring.len() {
            self.spill(numbers.len());
        }
        let (ring, mut tail) = (&mut self.ring[..], self.tail);
        for (number, is_wanted) in numbers {
            ring[tail & (ring.len() - 1)] = number as u32;
            tail = tail.wrapping_add(is_wanted.into());
        }
        self.tail = tail;
    }

    /// Removes the numbers of the next round into `numbers`, and gives them.
    #[inline]
    pub fn take<'a>(&mut self, numbers: &'a mut [usize; WIDEST]) -> &'a [usize] {
        if self.head == self.tail && self.has_spilled {
            self.refill();
        }
        let numbers = &mut numbers[..self.len().min(WIDEST)];
        for number in numbers.iter_mut() {
            *number = self.ring[self.head & (self.ring.len() - 1)] as usize;
            self.head = self.head.wrapping_add(1);
        }
        numbers
    }

    #[cold]
    fn spill(&mut self, count: usize) {
        for _ in 0..count {
            self.tail = self.tail.wrapping_sub(1);
            self.spilled.set(self.ring[self.tail & (self.ring.len() - 1)] as usize / GROUP, true);
        }
        self.has_spilled = true;
    }

    #[cold]
    fn refill(&mut self) {
        let (room, mut count) = (self.ring.len() / 2 / GROUP * GROUP, 0);
        for group in self.spilled.members().take(room / GROUP) {
            self.ring[count..][..GROUP]
                .iter_mut()
                .zip((group * GROUP) as u32..)
                .for_each(|(slot, number)| *slot = number);
            count += GROUP;
        }
        self.ring[..count].iter().for_each(|&number| self.spilled.set(number as usize / GROUP, false));
        (self.head, self.tail, self.has_spilled) = (0, count, count == room);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_lost_when_the_ring_overflows() {
        let mut backlog = Backlog::<1>::new(0, 1000).unwrap();
        (0..125).for_each(|block| backlog.extend((0..8).map(|index| (8 * block + index, index != 3))));
        let mut numbers = Vec::new();
        while !backlog.is_empty() {
            numbers.extend_from_slice(backlog.take(&mut [0; WIDEST]));
        }
        numbers.sort_unstable();
        assert!(numbers.into_iter().eq((0..1000).filter(|number| number % 8 != 3)));
    }
}
