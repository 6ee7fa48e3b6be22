//! The nodes of one jump search, found by their cell.

use super::scan::{Jump, MOST_JUMPS};
use crate::Result;
use crate::grid::{Cell, Cost};
use crate::memory::{heap_bytes, zeroed};

/// One way to a cell. A cheaper way gets a new node.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub cost: Cost,
    /// What is added to the cost to queue it.
    pub estimate: u32,
    pub cell: u32,
    /// 0 for the start.
    pub parent: u32,
    /// The node before it with the same slot.
    pub rival: u32,
    pub jump: Jump,
    /// The steps that follow any of the equal ways here, and those of them that are still to be scanned.
    pub onward: u8,
    pub unscanned: u8,
}

impl Node {
    #[inline]
    pub fn f(&self) -> Cost {
        self.cost + Cost::from(self.estimate)
    }

    /// Takes in another way of the same cost, and tells whether the node must be queued again for it.
    #[inline]
    pub fn absorb(&mut self, other: &Self) -> bool {
        if other.jump < self.jump {
            (self.jump, self.parent) = (other.jump, other.parent);
        }
        let (new_steps, was_queued) = (other.onward & !self.onward, self.unscanned != 0);
        self.onward |= new_steps;
        self.unscanned |= new_steps;
        new_steps != 0 && !was_queued
    }
}

/// A slot for every cell would miss the cache on a large map, so about 32 cells share one.
#[derive(Default)]
pub struct Nodes {
    /// Node 0 stands for every cell that has none.
    pub list: Vec<Node>,
    /// `base` plus the index of each slot's newest node. Raising `base` empties them all.
    slots: Vec<u32>,
    base: u32,
}
heap_bytes!(Nodes: list, slots);

impl Nodes {
    #[inline]
    pub fn reset(&mut self, cell_count: usize) -> Result<()> {
        if self.slots.is_empty() {
            self.slots = zeroed((cell_count / 40).next_power_of_two().max(1024))?;
        }
        self.base += self.list.len() as u32;
        if self.base >= 1 << 30 {
            self.slots.fill(0);
            self.base = 0;
        }
        self.list.clear();
        self.reserve(2)?;
        self.list.push(Node { cost: Cost::MAX, ..Node::default() });
        Ok(())
    }

    /// Makes room for the jumps from one node.
    #[inline]
    pub fn reserve(&mut self, count: usize) -> Result<()> {
        if self.list.capacity() - self.list.len() < count {
            // Doubling would add bytes for each cell of a cluttered map.
            self.list.try_reserve_exact(self.list.len() / 8 + MOST_JUMPS)?;
        }
        Ok(())
    }

    #[inline]
    fn newest(&self, cell: Cell) -> u32 {
        self.slots[cell & (self.slots.len() - 1)].saturating_sub(self.base)
    }

    /// The index of the cell's newest node, or 0.
    #[inline]
    pub fn find(&self, cell: Cell) -> usize {
        let mut index = self.newest(cell) as usize;
        while index != 0 && self.list[index].cell as Cell != cell {
            index = self.list[index].rival as usize;
        }
        index
    }

    /// Adds a node, for which room has been reserved, and gives its index.
    #[inline]
    pub fn add(&mut self, node: Node) -> usize {
        let (index, slot) = (self.list.len(), node.cell as usize & (self.slots.len() - 1));
        self.list.push(Node { rival: self.newest(node.cell as Cell), ..node });
        self.slots[slot] = self.base + index as u32;
        index
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_node_outlives_a_reset_when_the_base_wraps() {
        let mut nodes = Nodes { base: (1 << 30) - 7, ..Nodes::default() };
        for cell in 1..10 {
            nodes.reset(100).unwrap();
            assert!((1..10).all(|cell| nodes.find(cell) == 0));
            let index = nodes.add(Node { cell: cell as u32, ..Node::default() });
            assert_eq!(nodes.find(cell), index);
        }
        assert!(nodes.base < 20);
    }
}
