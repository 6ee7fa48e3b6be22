//! The graph of pieces: which piece each cell is in, and which pieces are bonded across the sides of their blocks.

use super::blocks::{Block, Blocks, SIDE, SPOTS, Spot};
use super::edges::{Edge, Edges};
use super::labels::{Labels, fenced, label};
use crate::Result;
use crate::grid::{Bits, Cell, Layer, directions};
use crate::memory::{heap_bytes, zeroed};

/// ```text
/// | 26 .. 8 | 7 .. 0 |
/// |  block  | label  |
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece(pub u32);

impl Piece {
    pub fn new(block: Block, label: usize) -> Self {
        Self((block << 8 | label) as u32)
    }

    pub fn block(self) -> Block {
        self.0 as usize >> 8
    }

    pub fn label(self) -> usize {
        self.0 as usize & 0xFF
    }
}

/// No block has more pieces on its rim than this, nor more than twice as many edges. Only fences and staggered maps
/// come near it, but with room for them from the start, the first fence is as cheap as any other.
pub const RIM_LIMIT: usize = 4 * SIDE;

pub struct Pieces {
    pub blocks: Blocks,
    pub labels: Vec<Labels>,
    /// How many pieces each block has, and all together.
    counts: Vec<u16>,
    pub total: usize,
    edges: Edges,
    /// The blocks into which a one-way step leads between pieces that have no bond. No other step can be a gate.
    pub gated: Bits,
}
heap_bytes!(Pieces: blocks, labels, counts, edges, gated);

impl Pieces {
    /// Room for the pieces of any cells. There are none until [`Self::relabel`].
    pub fn new(layer: &Layer) -> Result<Self> {
        let blocks = Blocks::new(&layer.lattice)?;
        let count = blocks.count();
        Ok(Self {
            blocks,
            labels: zeroed(count)?,
            counts: zeroed(count)?,
            total: 0,
            edges: Edges::new(count, 2 * RIM_LIMIT)?,
            gated: Bits::new(count)?,
        })
    }

    /// The piece of an open cell.
    #[inline]
    pub fn at(&self, cell: Cell) -> Piece {
        let (block, spot) = self.blocks.locate(cell);
        self.at_spot(block, spot)
    }

    #[inline]
    pub fn at_spot(&self, block: Block, spot: Spot) -> Piece {
        Piece::new(block, self.labels[block][spot % SPOTS].into())
    }

    pub fn of(&self, block: Block) -> impl ExactSizeIterator<Item = Piece> + use<> {
        (0..self.counts[block].into()).map(move |label| Piece::new(block, label))
    }

    /// The pairs of bonded pieces whose first is in `block`.
    #[inline]
    pub fn edges(&self, block: Block) -> impl Iterator<Item = (Piece, Piece)> {
        self.edges.of(block).map(move |edge| (Piece::new(block, edge.near()), self.far_end(block, edge)))
    }

    #[inline]
    pub fn neighbours(&self, piece: Piece) -> impl Iterator<Item = Piece> {
        let edges = self.edges.of(piece.block()).filter(move |edge| edge.near() == piece.label());
        edges.map(move |edge| self.far_end(piece.block(), edge))
    }

    #[inline]
    fn far_end(&self, block: Block, edge: Edge) -> Piece {
        Piece::new(self.blocks.beyond(block, edge.side()), edge.far())
    }

    /// Takes the pieces of a block anew from its cells, and leaves it without edges.
    pub fn relabel(&mut self, layer: &Layer, block: Block) {
        let count = label(layer, &self.blocks, block, &[0; SIDE], &mut self.labels[block], |_| ());
        self.total = self.total + count - usize::from(self.counts[block]);
        self.counts[block] = count as u16;
        self.edges.clear(block);
    }

    /// Removes the edges that lead into a block.
    pub fn disconnect(&mut self, block: Block) {
        self.blocks.neighbours(block).for_each(|(side, other)| self.edges.remove_side(other, 8 - side));
    }

    /// Adds the edges between a block and each neighbour that `is_wanted`.
    pub fn connect(&mut self, layer: &Layer, block: Block, is_wanted: impl Fn(Block) -> bool) {
        let window = self.blocks.window(block);
        for (side, other) in self.blocks.neighbours(block).filter(|&(_, other)| is_wanted(other)) {
            let (here, there, mut last) = (&self.labels[block], &self.labels[other], None);
            for (_, crossing) in self.blocks.border(layer, window, side) {
                let (near, far) = (here[usize::from(crossing.near)], there[usize::from(crossing.far)]);
                if last.replace((near, far)) != Some((near, far)) {
                    self.edges.insert(block, Edge::new(near, side, far));
                    self.edges.insert(other, Edge::new(far, 8 - side, near));
                }
            }
        }
    }

    /// Brings a block's bit of [`Self::gated`] up to date. The edges must be so already.
    pub fn find_gates(&mut self, layer: &Layer, block: Block) {
        let may_be_gate = |(from, to)| {
            let (from, to) = (self.at(from), self.at(to));
            from != to && self.neighbours(to).all(|other| other != from)
        };
        let is_gated = layer.has_fences() && self.one_way_steps(layer, block).any(may_be_gate);
        self.gated.set(block, is_gated);
    }

    /// The steps into the cells of a block that cannot be taken back.
    pub fn one_way_steps(&self, layer: &Layer, block: Block) -> impl Iterator<Item = (Cell, Cell)> {
        fenced(layer, self.blocks.window(block)).filter(|&(_, cell)| layer.is_open(cell)).flat_map(move |(_, cell)| {
            let closed = layer.flat_around(cell) & layer.lattice.moves.connecting() & !layer.exits(cell);
            directions(layer.entrances(cell, closed)).map(move |side| (layer.lattice.neighbour(cell, side), cell))
        })
    }
}
