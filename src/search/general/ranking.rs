//! The exact open list of the classic lesson: lowest f first, and among equals the newest.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{OpenList, Order};
use crate::Result;
use crate::grid::{Cell, Cost};
use crate::memory::{Grow, heap_bytes, sort};

type Entry = (Reverse<Cost>, u64, u32);

#[derive(Default)]
pub struct Ranking {
    heap: BinaryHeap<Entry>,
    pushes: u64,
    sorted: Vec<Entry>,
}
heap_bytes!(Ranking: heap, sorted);

impl Ranking {
    /// Every entry's cell and f, first to last.
    pub fn in_order(&mut self) -> Result<impl Iterator<Item = (Cell, Cost)> + Clone> {
        self.sorted.clear();
        self.sorted.try_hold(self.heap.capacity())?;
        self.sorted.extend(&self.heap);
        sort(&mut self.sorted);
        Ok(self.sorted.iter().rev().map(|&(Reverse(f), _, cell)| (cell as Cell, f)))
    }
}

impl OpenList for Ranking {
    fn reset(&mut self, _first: Cost, _step: Cost, _order: Order) -> Result<()> {
        self.heap.clear();
        Ok(())
    }

    fn reserve(&mut self, count: usize) -> Result<()> {
        Ok(self.heap.try_reserve(count)?)
    }

    fn push_if(&mut self, condition: bool, cell: Cell, f: Cost) {
        if !condition {
            return;
        }
        self.pushes += 1;
        self.heap.push((Reverse(f), self.pushes, cell as u32));
    }

    fn seek(&mut self, bound: Cost) -> bool {
        self.heap.peek().is_some_and(|entry| entry.0.0 < bound)
    }

    fn take(&mut self, _most: usize, mut visit: impl FnMut(Cell)) {
        if let Some((_, _, cell)) = self.heap.pop() {
            visit(cell as Cell);
        }
    }
}
