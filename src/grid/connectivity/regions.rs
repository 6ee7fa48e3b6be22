//! Regions, and how they follow edits without allocating.
//!
//! A change that is not [harmless](super::harmless) only marks its block as stale. The end of the edit labels those
//! blocks anew, joins the regions that their edges connect, and parts those that no longer hold together.

use super::blocks::Block;
use super::harmless::harmless_bonds;
use super::names::Names;
use super::pieces::{Piece, Pieces, RIM_LIMIT};
use crate::Result;
use crate::grid::{Bits, Cell, Change, Derived, Layer};
use crate::memory::{Grow, heap_bytes, heap_sort, prefetch};

pub struct Regions {
    pub(super) pieces: Pieces,
    pub(super) names: Names,
    stale: Vec<u32>,
    is_stale: Bits,
    /// The pieces in and beside the stale blocks, with their names. Every part of a broken region has one of them.
    /// It never grows: once it is full, naming all regions anew costs no more than the edit already has.
    seeds: Vec<(u32, Piece)>,
}
heap_bytes!(Regions: pieces, names, stale, is_stale, seeds);

impl Regions {
    pub fn new(layer: &Layer) -> Result<Self> {
        let pieces = Pieces::new(layer)?;
        let (names, count) = (Names::new(&pieces)?, pieces.blocks.count());
        let mut regions = Self { pieces, names, stale: Vec::new(), is_stale: Bits::new(count)?, seeds: Vec::new() };
        regions.stale.try_hold(count)?;
        regions.seeds.try_hold(count + 64)?;
        regions.rebuild(layer);
        Ok(regions)
    }

    /// 0 for a wall. Names depend on earlier edits, so they may only be compared for equality.
    #[inline]
    pub fn name(&self, layer: &Layer, cell: Cell) -> u32 {
        if layer.is_open(cell) { self.names.get(self.pieces.at(cell)) } else { 0 }
    }

    /// Derives everything anew from the layer.
    fn rebuild(&mut self, layer: &Layer) {
        let blocks = 0..self.pieces.blocks.count();
        for block in blocks.clone() {
            self.pieces.relabel(layer, block);
            self.pieces.connect(layer, block, |other| other < block);
        }
        blocks.for_each(|block| self.pieces.find_gates(layer, block));
        self.names.name_all(&self.pieces);
        self.forget_stale();
    }

    /// Follows a cell that has just opened or closed.
    #[inline]
    fn toggle(&mut self, layer: &Layer, cell: Cell) {
        let Pieces { blocks, labels, .. } = &mut self.pieces;
        let (block, spot) = blocks.locate(cell);
        let bonds = harmless_bonds(layer, blocks, cell, spot);
        if bonds == 0 {
            self.mark_stale(block);
        } else if layer.is_open(cell) {
            let label = labels[block][blocks.step(spot, bonds.trailing_zeros() as usize).1];
            labels[block][spot] = label;
            // A piece that grows out to the rim needs one of the low labels.
            if usize::from(label) >= RIM_LIMIT {
                self.mark_stale(block);
            }
        }
    }

    fn mark_stale(&mut self, block: Block) {
        if !self.is_stale.get(block) {
            self.is_stale.set(block, true);
            self.stale.push(block as u32);
        }
    }

    fn forget_stale(&mut self) {
        self.stale.drain(..).for_each(|block| self.is_stale.set(block as Block, false));
        self.seeds.clear();
    }

    fn mend_pieces(&mut self, layer: &Layer) {
        let Self { pieces, stale, is_stale, seeds, .. } = self;
        let stale = || stale.iter().map(|&block| block as Block);
        for block in stale() {
            sow(seeds, pieces.edges(block).map(|(_, far)| far).filter(|far| !is_stale.get(far.block())));
            pieces.disconnect(block);
            pieces.relabel(layer, block);
            sow(seeds, pieces.of(block).take(RIM_LIMIT));
        }
        stale().for_each(|block| pieces.connect(layer, block, |other| other < block || !is_stale.get(other)));
        // Without room for fences there has never been a gate.
        for block in stale().filter(|_| layer.takes_fences()) {
            pieces.find_gates(layer, block);
            let mut beside = [None; 9];
            pieces.blocks.neighbours(block).for_each(|(side, other)| beside[side] = Some(other));
            for other in beside.into_iter().flatten().filter(|&other| !is_stale.get(other)) {
                pieces.find_gates(layer, other);
            }
        }
    }

    /// Gives up as soon as naming all regions anew is cheaper.
    fn mend_names(&mut self) -> Option<()> {
        let Self { pieces, names, stale, seeds, .. } = self;
        if seeds.len() == seeds.capacity() || names.are_running_out() {
            return None;
        }
        let work_limit = names.work + 2 * pieces.total as u64;
        let race = |names: &mut Names, one, other| (names.work <= work_limit).then(|| names.race(pieces, one, other));
        let stale = || stale.iter().map(|&block| block as Block);

        stale().flat_map(|block| pieces.of(block).take(RIM_LIMIT)).for_each(|piece| names.name_anew(piece));
        for (near, far) in stale().flat_map(|block| pieces.edges(block)) {
            if names.get(near) != names.get(far) {
                race(names, near, far)?;
            }
        }

        // Now each region has one name, but the parts of a broken one still share theirs.
        for (name, seed) in seeds.iter_mut() {
            *name = names.get(*seed);
        }
        heap_sort(seeds);
        seeds.dedup();
        for namesakes in seeds.chunk_by(|a, b| a.0 == b.0) {
            let (name, mut keeper) = namesakes[0];
            for &(_, seed) in &namesakes[1..] {
                if names.get(seed) == name {
                    race(names, seed, keeper)?;
                }
                if names.get(seed) == name {
                    keeper = seed;
                }
            }
        }
        Some(())
    }
}

impl Derived for Regions {
    #[inline]
    fn prefetch(&self, _layer: &Layer, cell: Cell) {
        let (block, spot) = self.pieces.blocks.locate(cell);
        prefetch(&self.pieces.labels[block], spot);
    }

    #[inline]
    fn follow(&mut self, layer: &Layer, change: Change) {
        match change {
            Change::Cost { cell, before } if (before != 0) != layer.is_open(cell) => self.toggle(layer, cell),
            Change::Exits { cell, .. } => self.mark_stale(self.pieces.blocks.locate(cell).0),
            Change::Everything => self.rebuild(layer),
            Change::Cost { .. } | Change::Tolls { .. } | Change::Link { .. } => (),
        }
    }

    /// Until then, names may be wrong.
    #[inline]
    fn finish(&mut self, layer: &Layer) {
        if self.stale.is_empty() {
            return;
        }
        // Past this share of the map, starting afresh is cheaper.
        if self.stale.len() > 4 + self.pieces.blocks.count() / 4 {
            return self.rebuild(layer);
        }
        self.mend_pieces(layer);
        if self.mend_names().is_none() {
            self.names.name_all(&self.pieces);
        }
        self.forget_stale();
    }
}

/// Adds as many seeds as there is room for.
fn sow(seeds: &mut Vec<(u32, Piece)>, pieces: impl Iterator<Item = Piece>) {
    seeds.extend(pieces.take(seeds.capacity() - seeds.len()).map(|piece| (0, piece)));
}
