//! The graph of pieces as a query's obstacles leave it, kept only for the blocks that the query looks at.
//!
//! A block is *damaged* if it holds an obstacle that is not harmless. Its pieces are then replaced by *fragments*.

use std::ops::Range;

use super::blocks::{Block, SIDE, SPOTS, Spot};
use super::groups::{Groups, Node};
use super::harmless::harmless_bonds;
use super::labels::{Labels, Rows, label};
use super::pieces::{Piece, Pieces};
use crate::Result;
use crate::grid::View;
use crate::memory::{Grow, heap_bytes, zeroed};

struct Damage {
    block: Block,
    blocked: Rows,
    labels: Labels,
    /// Each has, as its piece, the one that it is a part of.
    fragments: Range<Node>,
}

#[derive(Default)]
pub struct Overlay {
    pub groups: Groups,
    /// For each block, one more than the node of its first piece, or 0 if it has not been looked at.
    first_nodes: Vec<Node>,
    looked_at: Vec<u32>,
    /// For each block, one more than its place in `damages`, or 0 if it is whole.
    damage_numbers: Vec<u32>,
    damages: Vec<Damage>,
}
heap_bytes!(Overlay: groups, first_nodes, looked_at, damage_numbers, damages);

impl Overlay {
    /// Breaks the damaged blocks into fragments, each in one group with all that it is bonded to.
    pub fn lay(&mut self, view: View, pieces: &Pieces) -> Result<()> {
        self.groups.clear();
        self.looked_at.drain(..).for_each(|block| self.first_nodes[block as Block] = 0);
        self.damages.drain(..).for_each(|damage| self.damage_numbers[damage.block] = 0);
        self.find_damage(view, pieces)?;
        for Damage { block, blocked, labels, fragments } in &mut self.damages {
            let (first, mut added) = (self.groups.next_node(), Ok(()));
            label(view.layer, &pieces.blocks, *block, blocked, labels, |spot| {
                added = added.and_then(|()| self.groups.add(pieces.at_spot(*block, spot), false));
            });
            added?;
            *fragments = first..self.groups.next_node();
        }
        (0..self.damages.len()).try_for_each(|index| self.connect(view, pieces, self.damages[index].block))
    }

    fn find_damage(&mut self, view: View, pieces: &Pieces) -> Result<()> {
        let (layer, blocks) = (view.layer, &pieces.blocks);
        if !view.obstacles.is_empty() && self.first_nodes.len() < blocks.count() {
            (self.first_nodes, self.damage_numbers) = (zeroed(blocks.count())?, zeroed(blocks.count())?);
        }
        let obstacles = || view.obstacles.cells().filter(|&cell| layer.is_open(cell));
        for cell in obstacles() {
            let (block, spot) = blocks.locate(cell);
            // The way round a harmless obstacle must be free of others.
            let is_harmless =
                || view.around(cell) == layer.around[cell] && harmless_bonds(layer, blocks, cell, spot) != 0;
            if !self.is_damaged(block) && !is_harmless() {
                self.damages.try_push(Damage { block, blocked: [0; SIDE], labels: [0; SPOTS], fragments: 0..0 })?;
                self.damage_numbers[block] = self.damages.len() as u32;
            }
        }
        for (block, spot) in obstacles().map(|cell| blocks.locate(cell)) {
            if let Some(index) = self.damage_numbers[block].checked_sub(1) {
                self.damages[index as usize].blocked[spot / SIDE] |= 1 << (spot % SIDE);
            }
        }
        Ok(())
    }

    fn connect(&mut self, view: View, pieces: &Pieces, block: Block) -> Result<()> {
        let window = pieces.blocks.window(block);
        for (side, other) in pieces.blocks.neighbours(block) {
            if other > block && self.is_damaged(other) {
                continue;
            }
            self.look_at(pieces, other)?;
            let mut last = None;
            for (cell, crossing) in pieces.blocks.border(view.layer, window, side) {
                let ends = self.node_at(pieces, block, crossing.near.into());
                let ends = ends.zip(self.node_at(pieces, other, crossing.far.into()));
                let beyond = || view.layer.lattice.neighbour(cell, crossing.direction.into());
                if let Some((near, far)) = ends.filter(|_| ends != last && view.is_open(cell) && view.is_open(beyond()))
                {
                    let root = self.groups.root(near);
                    self.groups.absorb(root, far);
                    last = ends;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn look_at(&mut self, pieces: &Pieces, block: Block) -> Result<Node> {
        if self.first_nodes[block] == 0 {
            let first = self.groups.next_node();
            pieces.of(block).try_for_each(|piece| self.groups.add(piece, true))?;
            self.looked_at.try_push(block as u32)?;
            self.first_nodes[block] = first + 1;
        }
        Ok(self.first_nodes[block] - 1)
    }

    /// The node of a whole piece. In a damaged block, that node is bonded to nothing.
    #[inline]
    pub fn node(&mut self, pieces: &Pieces, piece: Piece) -> Result<Node> {
        Ok(self.look_at(pieces, piece.block())? + piece.label() as Node)
    }

    /// The node of the fragment or piece at an open spot, if its block has been looked at.
    #[inline]
    pub fn node_at(&self, pieces: &Pieces, block: Block, spot: Spot) -> Option<Node> {
        let labels = self.damage(block).map_or(&pieces.labels[block], |damage| &damage.labels);
        Some(self.nodes(pieces, block)?.start + Node::from(labels[spot]))
    }

    /// The nodes of a block's fragments or pieces, if it has been looked at.
    #[inline]
    pub fn nodes(&self, pieces: &Pieces, block: Block) -> Option<Range<Node>> {
        if let Some(damage) = self.damage(block) {
            return Some(damage.fragments.clone());
        }
        let first = self.first_nodes[block].checked_sub(1)?;
        Some(first..first + pieces.of(block).len() as Node)
    }

    #[inline]
    pub fn is_damaged(&self, block: Block) -> bool {
        self.damage_numbers[block] != 0
    }

    /// The damaged blocks are numbered from 0.
    pub fn damaged_block(&self, index: usize) -> Option<Block> {
        self.damages.get(index).map(|damage| damage.block)
    }

    #[inline]
    fn damage(&self, block: Block) -> Option<&Damage> {
        Some(&self.damages[self.damage_numbers[block].checked_sub(1)? as usize])
    }
}
