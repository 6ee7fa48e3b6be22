//! Finds the parts of regions that a query's obstacles seal off, and gives each a name of its own.
//!
//! A *wound* is a connected set of damaged pieces and sealed parts. The groups around a wound race each other, two at
//! a time, until at most one is left that is not sealed. Any old way through the wound can then go round it in that
//! group. So all that is not sealed still holds together and keeps its region's name, without ever being flooded.

use std::mem;

use super::Regions;
use super::blocks::Block;
use super::groups::Node;
use super::names::NAME_LIMIT;
use super::overlay::Overlay;
use super::pieces::{Piece, Pieces};
use crate::Result;
use crate::grid::{Cell, View};
use crate::memory::{Grow, heap_bytes};

#[derive(Default)]
pub struct Cuts {
    pub overlay: Overlay,
    /// For the nodes up to the last that is sealed or in a wound: the name of its sealed part, [`IN_WOUND`], or 0.
    marks: Vec<u32>,
    has_sealed: bool,
    /// The damaged pieces of the current wound whose surroundings are still to be listed.
    wound: Vec<Piece>,
    /// The nodes around the current wound that are still to race.
    rivals: Vec<Node>,
    /// How many pieces floods have spread from.
    pub work: u64,
}
heap_bytes!(Cuts: overlay, marks, wound, rivals);

const IN_WOUND: u32 = 1;

impl Cuts {
    pub fn find(&mut self, view: View, regions: &Regions) -> Result<()> {
        let pieces = &regions.pieces;
        self.has_sealed = false;
        self.marks.clear();
        self.wound.clear();
        self.rivals.clear();
        self.overlay.lay(view, pieces)?;
        for index in 0.. {
            let Some(block) = self.overlay.damaged_block(index) else { break };
            for piece in pieces.of(block) {
                self.add_to_wound(pieces, piece)?;
                self.close_wound(pieces)?;
            }
        }
        Ok(())
    }

    /// Whether any region is parted.
    pub fn has_sealed(&self) -> bool {
        self.has_sealed
    }

    /// As [`Regions::name`], but with the obstacles as walls.
    #[inline]
    pub fn name(&self, view: View, regions: &Regions, cell: Cell) -> u32 {
        if !view.is_open(cell) {
            return 0;
        }
        let (block, spot) = regions.pieces.blocks.locate(cell);
        let node = if self.has_sealed { self.overlay.node_at(&regions.pieces, block, spot) } else { None };
        self.name_of(regions, regions.pieces.at_spot(block, spot), node)
    }

    /// Whether `is_wanted` holds for the name of any part of a block.
    pub fn any_name(&self, regions: &Regions, block: Block, is_wanted: impl Fn(u32) -> bool) -> bool {
        match if self.has_sealed { self.overlay.nodes(&regions.pieces, block) } else { None } {
            Some(mut nodes) => {
                nodes.any(|node| is_wanted(self.name_of(regions, self.overlay.groups.piece(node), Some(node))))
            }
            None => regions.pieces.of(block).any(|piece| is_wanted(regions.names.get(piece))),
        }
    }

    #[inline]
    fn name_of(&self, regions: &Regions, piece: Piece, node: Option<Node>) -> u32 {
        node.map(|node| self.mark(node)).filter(|&name| name != 0).unwrap_or_else(|| regions.names.get(piece))
    }

    /// Passes over a piece that is whole, or in a wound already.
    fn add_to_wound(&mut self, pieces: &Pieces, piece: Piece) -> Result<()> {
        if self.overlay.is_damaged(piece.block()) {
            let node = self.overlay.node(pieces, piece)?;
            if self.mark(node) == 0 {
                self.set_mark(node, IN_WOUND)?;
                self.wound.try_push(piece)?;
            }
        }
        Ok(())
    }

    fn close_wound(&mut self, pieces: &Pieces) -> Result<()> {
        let mut survivor = None;
        while let Some(piece) = self.wound.pop() {
            self.list_rivals(pieces, piece)?;
            while let Some(rival) = self.rivals.pop() {
                if self.mark(rival) == 0 {
                    survivor = Some(self.race(pieces, rival, survivor.unwrap_or(rival))?);
                }
            }
        }
        Ok(())
    }

    /// Lists what remains of a damaged piece and of its neighbours.
    fn list_rivals(&mut self, pieces: &Pieces, piece: Piece) -> Result<()> {
        for far in pieces.neighbours(piece) {
            if self.overlay.is_damaged(far.block()) {
                self.add_to_wound(pieces, far)?;
            } else {
                self.rivals.try_push(self.overlay.node(pieces, far)?)?;
            }
        }
        let fragments = self.overlay.nodes(pieces, piece.block()).unwrap_or_default();
        fragments
            .filter(|&node| self.overlay.groups.piece(node) == piece)
            .try_for_each(|node| self.rivals.try_push(node))
    }

    /// Floods from two groups in turn, until they meet or one is sealed. Gives a node of the one that remains.
    fn race(&mut self, pieces: &Pieces, mut running: Node, mut waiting: Node) -> Result<Node> {
        let overlay = &mut self.overlay;
        loop {
            (running, waiting) = (overlay.groups.root(running), overlay.groups.root(waiting));
            if running == waiting {
                return Ok(waiting);
            }
            let Some(piece) = overlay.groups.pop(running) else { break };
            self.work += 1;
            for far in pieces.neighbours(piece) {
                if !overlay.is_damaged(far.block()) {
                    let node = overlay.node(pieces, far)?;
                    overlay.groups.absorb(running, node);
                }
            }
            mem::swap(&mut running, &mut waiting);
        }
        self.seal(pieces, running)?;
        Ok(waiting)
    }

    /// Names a group whose flood has ended. It joins the wound, and so do the damaged pieces that it touches.
    fn seal(&mut self, pieces: &Pieces, root: Node) -> Result<()> {
        self.has_sealed = true;
        let mut node = root;
        while self.mark(node) == 0 {
            self.set_mark(node, NAME_LIMIT + root)?;
            let piece = self.overlay.groups.piece(node);
            self.add_to_wound(pieces, piece)?;
            pieces.neighbours(piece).try_for_each(|far| self.add_to_wound(pieces, far))?;
            node = self.overlay.groups.next_member(node);
        }
        Ok(())
    }

    #[inline]
    fn mark(&self, node: Node) -> u32 {
        self.marks.get(node as usize).copied().unwrap_or(0)
    }

    fn set_mark(&mut self, node: Node, mark: u32) -> Result<()> {
        let length = self.overlay.groups.next_node() as usize;
        self.marks.try_hold(length)?;
        self.marks.resize(length, 0);
        self.marks[node as usize] = mark;
        Ok(())
    }
}
