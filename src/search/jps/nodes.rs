//! The nodes of one search: the open list, and the best node of each cell that has been expanded.
//!
//! The open list is a ring of stacks, each for a band of f about half a step wide. Dial, "Algorithm 360: Shortest-Path
//! Forest with Topological Ordering" (1969). Nodes of one band come out in no exact order, so a cell may be expanded
//! before its cheapest way is known. It is then simply expanded again.
#![allow(clippy::inline_always, reason = "as calls these take a fifth of a search's time")]

use super::scan::{Jump, MOST_JUMPS};
use crate::Result;
use crate::grid::{Cell, Cost};
use crate::memory::{heap_bytes, zeroed};

/// What lies further ahead waits in the last band. It comes up too early, which costs a little time but no accuracy.
const RING: usize = 256;

/// One way to a cell. Nodes are numbered from 1.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub cost: Cost,
    /// While it waits, what is added to the cost to queue it. Afterwards, its [tie](Self::tie).
    pub estimate: u32,
    pub cell: u32,
    /// 0 for the start.
    pub parent: u32,
    /// While it waits, the node beneath it in its band. Afterwards, the one before it in its slot.
    /// Once it is ranked, the index of its rank.
    pub next: u32,
    pub jump: Jump,
    /// The steps from the cell that have been scanned, at this cost.
    pub scanned: u8,
    pub is_ranked: bool,
}

impl Node {
    #[inline]
    pub fn f(&self) -> Cost {
        self.cost + Cost::from(self.estimate)
    }

    /// For an expanded node, the next that has come to its cell at the same cost; 0 for none.
    #[inline]
    pub fn tie(&self) -> usize {
        self.estimate as usize
    }
}

#[derive(Default)]
pub struct Memory {
    nodes: Vec<Node>,
    /// The top of each band's stack, and then the slots. A slot for every cell would miss the cache on a large map,
    /// so about 32 cells share one. It holds `base` plus its newest node's number.
    heads: Vec<u32>,
    /// Raising it empties every slot.
    base: u32,
}
heap_bytes!(Memory: nodes, heads);

impl Memory {
    pub fn nodes(&mut self) -> &mut [Node] {
        &mut self.nodes
    }

    /// Forgets the last search, for one whose f starts at `first` and whose cheapest step costs `step`.
    #[inline(always)]
    pub fn begin(&mut self, cell_count: usize, first: Cost, step: Cost) -> Result<Nodes<'_>> {
        if self.heads.is_empty() {
            self.heads = zeroed(RING + (cell_count / 40).next_power_of_two().max(1024))?;
        }
        self.base += self.nodes.len() as u32;
        if self.base >= 1 << 30 {
            self.heads.fill(0);
            self.base = 0;
        }
        let (tops, slots) = self.heads.split_first_chunk_mut().expect("the heads begin with the ring");
        let (shift, base) = (step.ilog2() - 1, self.base);
        Ok(Nodes {
            list: &mut self.nodes,
            count: 1,
            tops,
            filled: [0; RING / 64],
            band: first >> shift,
            shift,
            slots,
            base,
        })
    }
}

pub struct Nodes<'a> {
    list: &'a mut Vec<Node>,
    pub count: usize,
    /// Only those count that have their bit in `filled`.
    tops: &'a mut [u32; RING],
    filled: [u64; RING / 64],
    band: u64,
    shift: u32,
    slots: &'a mut [u32],
    base: u32,
}

impl Nodes<'_> {
    /// Makes room for the jumps from one node.
    #[inline(always)]
    pub fn reserve(&mut self) -> Result<()> {
        if self.list.len() < self.count + MOST_JUMPS { grow(self.list) } else { Ok(()) }
    }

    /// Gives a node its number. It is not queued yet.
    #[inline(always)]
    pub fn add(&mut self, node: Node) -> usize {
        self.list[self.count] = node;
        self.count += 1;
        self.count - 1
    }

    /// Whether a node of this `f` would be the next to come up.
    #[inline(always)]
    pub fn is_due(&self, f: Cost) -> bool {
        f >> self.shift <= self.band
    }

    #[inline(always)]
    pub fn push(&mut self, number: usize, f: Cost) {
        let slot = (f >> self.shift).max(self.band).min(self.band + (RING as u64 - 1)) as usize % RING;
        self.list[number].next = self.tops[slot] * (self.filled[slot / 64] >> (slot % 64) & 1) as u32;
        self.tops[slot] = number as u32;
        self.filled[slot / 64] |= 1 << (slot % 64);
    }

    /// Removes the next node and gives it with its number, if its f may be below `bound`.
    #[inline(always)]
    pub fn pop(&mut self, bound: Cost) -> Option<(usize, Node)> {
        let mut ahead = self.filled[self.band as usize % RING / 64] >> (self.band % 64);
        while ahead == 0 {
            if self.filled.iter().fold(0, |any, word| any | word) == 0 {
                return None;
            }
            self.band = (self.band | 63) + 1;
            ahead = self.filled[self.band as usize % RING / 64];
        }
        self.band += u64::from(ahead.trailing_zeros());
        if self.band << self.shift >= bound {
            return None;
        }
        let (slot, number) = (self.band as usize % RING, self.tops[self.band as usize % RING] as usize);
        let node = self.list[number];
        self.tops[slot] = node.next;
        self.filled[slot / 64] ^= u64::from(node.next == 0) << (slot % 64);
        Some((number, node))
    }

    /// Compares a popped node with the best of its cell. Gives the number of the best now, and those of the
    /// `onward` steps that have not been scanned.
    #[inline(always)]
    pub fn settle(&mut self, number: usize, node: &Node, onward: u8) -> (usize, u8) {
        let slot = &mut self.slots[node.cell as Cell & (self.slots.len() - 1)];
        let newest = slot.saturating_sub(self.base);
        let mut rival = newest as usize;
        while rival != 0 {
            let known = &mut self.list[rival];
            if known.cell != node.cell {
                rival = known.next as usize;
            } else if known.cost < node.cost {
                return (rival, 0);
            } else if known.cost == node.cost {
                let steps = onward & !known.scanned;
                known.scanned |= steps;
                self.list[number].estimate = std::mem::replace(&mut known.estimate, number as u32);
                return (rival, steps);
            } else {
                break;
            }
        }
        (self.list[number].next, *slot) = (newest, self.base + number as u32);
        (self.list[number].scanned, self.list[number].estimate) = (onward, 0);
        (number, onward)
    }
}

#[cold]
fn grow(list: &mut Vec<Node>) -> Result<()> {
    // Doubling would add bytes for each cell of a cluttered map.
    let more = list.len() / 8 + 2 * MOST_JUMPS;
    list.try_reserve_exact(more)?;
    list.resize(list.len() + more, Node::default());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_node_outlives_its_search_when_the_base_wraps() {
        let mut memory = Memory { base: (1 << 30) - 2000, ..Memory::default() };
        for cost in 1..10 {
            let mut nodes = memory.begin(100, 0, 2).unwrap();
            nodes.reserve().unwrap();
            for node in [Node { cell: 7, cost, ..Node::default() }, Node { cell: 7, ..Node::default() }] {
                let number = nodes.add(node);
                assert_eq!(nodes.settle(number, &node, 1), (number, 1));
            }
        }
        assert!(memory.base < 1 << 20);
    }
}
