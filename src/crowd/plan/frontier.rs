//! The memory of the crowd's own small searches. It never grows during one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::Result;
use crate::crowd::path::Step;
use crate::crowd::table::Table;
use crate::crowd::tuning::DETOUR_CELLS;
use crate::grid::{Cell, Shape};
use crate::memory::{Grow, zeroed};

#[derive(Clone, Copy)]
pub struct Node {
    /// The step by which the cell is reached.
    pub step: Step,
    pub cost: u32,
    pub parent: u32,
    is_closed: bool,
}

pub struct Frontier {
    /// For each cell, where its node may be. A stale entry is known by its node's cell, so nothing is ever cleared.
    places: Table<u32>,
    pub nodes: Table<Node>,
    /// The key, and below it the node's index inverted, so that the latest of equals comes first.
    open: BinaryHeap<Reverse<u64>>,
    /// How many more offers this search takes.
    room: usize,
}

/// Enough for a detour, and to find seats for a crowd with so many slots.
fn offers(slots: usize) -> usize {
    3 * DETOUR_CELLS + 6 * slots
}

impl Frontier {
    pub fn new(shape: &Shape) -> Result<Self> {
        Ok(Self { places: Table(zeroed(shape.length())?), nodes: Table::default(), open: BinaryHeap::new(), room: 0 })
    }

    pub fn reserve(&mut self, slots: usize) -> Result<()> {
        self.nodes.try_hold(offers(slots))?;
        self.open.clear();
        Ok(self.open.try_reserve(offers(slots))?)
    }

    /// Needs room for so many slots.
    pub fn begin(&mut self, cell: Cell, slots: usize) {
        self.nodes.clear();
        self.open.clear();
        self.room = offers(slots);
        self.offer(Step::new(cell, 0, false), 0, 0, 0);
    }

    #[inline]
    fn find(&self, cell: Cell) -> Option<usize> {
        let index = self.places[cell] as usize;
        self.nodes.get(index).filter(|node| node.step.cell() == cell).map(|_| index)
    }

    /// That of the best way to `cell` that the last search found.
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.find(cell).map(|index| self.nodes[index].cost)
    }

    /// Whether a way to `cell` at that cost would be news.
    #[inline]
    pub fn wants(&self, cell: Cell, cost: u32) -> bool {
        self.find(cell).is_none_or(|index| !self.nodes[index].is_closed && cost < self.nodes[index].cost)
    }

    /// Notes a way that it [wants](Self::wants).
    #[inline]
    pub fn offer(&mut self, step: Step, cost: u32, parent: usize, key: u32) {
        let Some(room) = self.room.checked_sub(1) else { return };
        let node = Node { step, cost, parent: parent as u32, is_closed: false };
        let index = self.find(step.cell()).unwrap_or(self.nodes.len());
        if index == self.nodes.len() {
            self.nodes.push(node);
        }
        (self.room, self.nodes[index], self.places[step.cell()]) = (room, node, index as u32);
        self.open.push(Reverse(u64::from(key) << 32 | u64::from(!(index as u32))));
    }

    /// Closes the open node with the least key.
    #[inline]
    pub fn take(&mut self) -> Option<(usize, Node)> {
        loop {
            let index = !(self.open.pop()?.0 as u32) as usize;
            if !std::mem::replace(&mut self.nodes[index].is_closed, true) {
                return Some((index, self.nodes[index]));
            }
        }
    }
}
