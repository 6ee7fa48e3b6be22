//! The fast open list: a ring of stacks, each for a narrow band of f (Dial, 1969).
//!
//! Cells of one band come out in no exact order, so one may be closed before its cheapest way is known.
//! It is then simply opened again.

use std::{iter, mem};

use super::{OpenList, Order};
use crate::Result;
use crate::grid::{Cell, Cost};
use crate::memory::{Grow, HeapBytes, zeroed};

/// The default ring has enough bands for all but the steepest rises of f. What lies further ahead waits in the last
/// band: it comes up too early, which costs a little time but no accuracy.
#[derive(Default)]
pub struct Buckets<const RING: usize = 2048> {
    /// The top entry of each band's stack; 0 for none.
    tops: Vec<u32>,
    /// A cell and the entry beneath it. Entry 0 is unused.
    entries: Vec<[u32; 2]>,
    /// The top of the stack of free entries.
    spare: u32,
    /// How many entries this search has put to use.
    used: usize,
    waiting: usize,
    band: u64,
    first_band: u64,
    /// The entry that the last round left on top of this band, and how many it took.
    rest: u32,
    width: usize,
    /// How many rounds have come from this band.
    rounds: i32,
    shift: u32,
    order: Order,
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

    /// The lower edge of the band that `seek` has come to.
    pub fn floor(&self) -> Cost {
        self.band << self.shift
    }

    pub fn len(&self) -> usize {
        self.waiting
    }

    /// How many rounds have come from the band that `seek` has come to; below 0 if that was split off.
    pub fn rounds(&self) -> i32 {
        self.rounds
    }

    /// Gives the cells with the least f a band of their own, just before the one that `seek` has come to, and returns
    /// that f. Later ties join them if they are pushed with an f of 0. `f` gives `None` for a cell that no longer waits.
    #[inline(never)]
    pub fn split_off_least(&mut self, f: &dyn Fn(Cell) -> Option<Cost>) -> Option<Cost> {
        let top = *self.top(self.band);
        let stack = iter::successors(Some(top), |&entry| Some(self.entries[entry as usize][1]));
        let cells = stack.take_while(|&entry| entry != 0).map(|entry| self.entries[entry as usize][0] as Cell);
        // A cell that has come up too early says nothing of those in later bands.
        let least = cells.filter_map(f).min().filter(|least| least >> self.shift == self.band)?;
        let mut next = mem::take(self.top(self.band));
        while next != 0 {
            let [cell, beneath] = self.entries[next as usize];
            let band = self.band - u64::from(f(cell as Cell) == Some(least));
            self.entries[next as usize][1] = mem::replace(self.top(band), next);
            next = beneath;
        }
        (self.band, self.rounds, self.rest) = (self.band - 1, i32::MIN, 0);
        Some(least)
    }

    /// Adds at least `count` entries to the free ones.
    #[inline(never)]
    fn grow(&mut self, count: usize) -> Result<()> {
        let fresh = self.used + 1..self.used + 1 + count.max(self.used / 4).max(32);
        self.entries.try_hold(fresh.end.max(512))?;
        self.entries.resize(self.entries.len().max(fresh.end), [0; 2]);
        self.used += fresh.len();
        self.entries[fresh.clone()]
            .iter_mut()
            .zip(fresh.start as u32 + 1..)
            .for_each(|(entry, next)| *entry = [0, next]);
        self.entries[fresh.end - 1][1] = mem::replace(&mut self.spare, fresh.start as u32);
        Ok(())
    }
}

impl<const RING: usize> OpenList for Buckets<RING> {
    #[inline]
    fn reset(&mut self, first: Cost, step: Cost, order: Order) -> Result<()> {
        if self.tops.is_empty() {
            self.tops = zeroed(RING)?;
        } else if self.waiting > 0 {
            self.tops.fill(0);
        }
        (self.spare, self.used, self.waiting, self.rounds) = (0, 0, 0, 0);
        self.shift = step.ilog2() - u32::from(order == Order::Fine);
        self.band = first >> self.shift;
        (self.order, self.first_band, self.rest, self.width) = (order, self.band, 0, 1);
        Ok(())
    }

    #[inline]
    fn reserve(&mut self, count: usize) -> Result<()> {
        if self.waiting + count > self.used { self.grow(count) } else { Ok(()) }
    }

    #[inline]
    fn push_if(&mut self, condition: bool, cell: Cell, f: Cost) {
        let band = self.band + (f >> self.shift).saturating_sub(self.band).min(RING as u64 - 1);
        let (entry, beneath) = (self.spare, *self.top(band));
        let next_spare = self.entries[entry as usize][1];
        let (top, link, spare) = if condition { (entry, beneath, next_spare) } else { (beneath, next_spare, entry) };
        self.entries[entry as usize] = [cell as u32, link];
        (*self.top(band), self.spare) = (top, spare);
        self.waiting += usize::from(condition);
    }

    #[inline]
    fn seek(&mut self, bound: Cost) -> bool {
        while self.waiting > 0 && *self.top(self.band) == 0 {
            (self.band, self.rounds, self.width) = (self.band + 1, 0, usize::MAX);
        }
        self.waiting > 0 && self.band << self.shift < bound
    }

    #[inline]
    fn take(&mut self, most: usize, mut visit: impl FnMut(Cell)) {
        let first = *self.top(self.band);
        let (most, end) = match self.order {
            // While f has hardly risen, the newest cell alone tends to lead straight to the goal.
            Order::Rough => (most.min(1 + (self.band - self.first_band) as usize), 0),
            // Only the ties that the last round has found, and no more than it took, until they come to a dead end.
            _ if first != self.rest => (most.min(self.width), self.rest),
            // A small search would overshoot with a full round.
            Order::Fine => (most.min(1 + self.waiting / 8), 0),
            Order::Quarters => (most, 0),
        };
        let (mut last, mut next, mut count) = (first, first, 0);
        while next != end && count < most {
            let [cell, beneath] = self.entries[next as usize];
            visit(cell as Cell);
            (last, next, count) = (next, beneath, count + 1);
        }
        *self.top(self.band) = next;
        (self.rest, self.width) = (next, count);
        self.entries[last as usize][1] = mem::replace(&mut self.spare, first);
        (self.waiting, self.rounds) = (self.waiting - count, self.rounds.wrapping_add(1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_least_f_of_all_is_split_off() {
        let (mut open, f) = (Buckets::<4>::default(), [100, 41, 42, 41, 60]);
        let next = |open: &mut Buckets<4>| {
            assert!(open.seek(Cost::MAX));
            let (least, mut cells) = (open.split_off_least(&|cell| Some(f[cell])), Vec::new());
            open.take(8, |cell| cells.push(cell));
            (least, cells)
        };
        open.reset(8, 8, Order::Quarters).unwrap();
        open.reserve(f.len()).unwrap();
        // This is beyond the ring, so it comes up before lower ones.
        open.push(0, f[0]);
        assert!(open.seek(Cost::MAX));
        (1..f.len()).for_each(|cell| open.push(cell, f[cell]));
        assert_eq!(next(&mut open), (None, vec![0]));
        assert_eq!(next(&mut open), (Some(41), vec![1, 3]));
        assert_eq!(next(&mut open), (Some(42), vec![2]));
    }
}
