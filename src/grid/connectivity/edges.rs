//! Each block's list of the pieces that its own are bonded to, with room for the longest list there can be.

use super::blocks::{Block, Side};
use crate::Result;
use crate::memory::{heap_bytes, zeroed};

/// Two bonded pieces, as the block of the near one lists them. Both are on a rim, so their labels are small.
///
/// ```text
/// | 15 .. 12 |  11 .. 6  |   5 .. 0   |
/// |   side   | far label | near label |
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Edge(u16);

impl Edge {
    pub fn new(near: u8, side: Side, far: u8) -> Self {
        Self((side as u16) << 12 | u16::from(far) << 6 | u16::from(near))
    }

    pub fn near(self) -> usize {
        usize::from(self.0) & 63
    }

    pub fn far(self) -> usize {
        usize::from(self.0) >> 6 & 63
    }

    pub fn side(self) -> Side {
        usize::from(self.0) >> 12
    }
}

const CHUNK: usize = 8;

pub struct Edges {
    /// The first few edges of every block, then the next few of every block, and so on. Most lists are short,
    /// so this keeps all that a flood reads together, and in the cache.
    chunks: Vec<[u16; CHUNK]>,
    lengths: Vec<u8>,
}
heap_bytes!(Edges: chunks, lengths);

impl Edges {
    pub fn new(block_count: usize, longest: usize) -> Result<Self> {
        Ok(Self { chunks: zeroed(block_count * longest.div_ceil(CHUNK))?, lengths: zeroed(block_count)? })
    }

    #[inline]
    pub fn of(&self, block: Block) -> impl Iterator<Item = Edge> {
        (0..self.lengths[block].into()).map(move |index| self.get(block, index))
    }

    /// Adds an edge, unless the block has it.
    pub fn insert(&mut self, block: Block, edge: Edge) {
        if self.of(block).all(|old| old != edge) {
            self.set(block, self.lengths[block].into(), edge);
            self.lengths[block] += 1;
        }
    }

    pub fn remove_side(&mut self, block: Block, side: Side) {
        for index in (0..self.lengths[block].into()).rev() {
            if self.get(block, index).side() == side {
                self.lengths[block] -= 1;
                self.set(block, index, self.get(block, self.lengths[block].into()));
            }
        }
    }

    pub fn clear(&mut self, block: Block) {
        self.lengths[block] = 0;
    }

    #[inline]
    fn get(&self, block: Block, index: usize) -> Edge {
        Edge(self.chunks[index / CHUNK * self.lengths.len() + block][index % CHUNK])
    }

    fn set(&mut self, block: Block, index: usize, edge: Edge) {
        self.chunks[index / CHUNK * self.lengths.len() + block][index % CHUNK] = edge.0;
    }
}
