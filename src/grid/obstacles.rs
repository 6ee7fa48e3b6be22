//! Cells that count as walls for one query only.

use super::{Bits, Cell, Layer, Point};
use crate::Result;
use crate::memory::heap_bytes;

#[derive(Default)]
pub struct Obstacles {
    /// The positions that the unit cannot take.
    cells: Vec<u32>,
    blocked: Bits,
    /// The blocked cells and their neighbours. Everywhere else, one bit shows that the steps are as usual.
    near: Bits,
    /// The members of `near`, to clear it by.
    marked: Vec<u32>,
}
heap_bytes!(Obstacles: cells, blocked, near, marked);

impl Obstacles {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(|&cell| cell as Cell)
    }

    /// The blocked cells and their neighbours.
    pub fn surroundings(&self) -> impl Iterator<Item = Cell> {
        self.marked.iter().map(|&cell| cell as Cell)
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.blocked.get(cell)
    }

    #[inline]
    pub fn is_near(&self, cell: Cell) -> bool {
        self.near.get(cell)
    }

    /// Blocks `points` alone, except those on which a unit at one of `spared` stands. A refusal changes nothing.
    /// The caller has checked that all of them lie on the map.
    #[inline]
    pub fn set(&mut self, layer: &Layer, points: &[Point], spared: &[Point]) -> Result<()> {
        if points.is_empty() && self.is_empty() { Ok(()) } else { self.replace(layer, points, spared) }
    }

    fn replace(&mut self, layer: &Layer, points: &[Point], spared: &[Point]) -> Result<()> {
        let shape = &layer.lattice.shape;
        let most = points.len().saturating_mul(layer.size * layer.size).min(shape.length());
        self.blocked.ensure(shape.length())?;
        self.near.ensure(shape.length())?;
        self.cells.try_reserve(most.saturating_sub(self.cells.len()))?;
        self.marked.try_reserve((9 * most).min(shape.length()).saturating_sub(self.marked.len()))?;

        self.cells.drain(..).for_each(|cell| self.blocked.set(cell as Cell, false));
        self.marked.drain(..).for_each(|cell| self.near.set(cell as Cell, false));
        // Until the end, `near` marks the cells under the spared units.
        self.mark_footprints(layer, spared, true);
        for cell in points.iter().flat_map(|&point| shape.cell(point)).filter(|&cell| !self.near.get(cell)) {
            for anchor in shape.anchors(shape.single(cell), layer.size).cells() {
                add(&mut self.blocked, &mut self.cells, anchor);
            }
        }
        self.mark_footprints(layer, spared, false);
        for &cell in &self.cells {
            for &offset in layer.lattice.offsets(cell as Cell).iter().chain(&[0]) {
                add(&mut self.near, &mut self.marked, (cell as Cell).wrapping_add_signed(offset));
            }
        }
        Ok(())
    }

    fn mark_footprints(&mut self, layer: &Layer, units: &[Point], value: bool) {
        let shape = &layer.lattice.shape;
        for anchor in units.iter().flat_map(|&point| shape.cell(point)).filter(|&anchor| layer.is_open(anchor)) {
            for row in (0..layer.size).map(|down| anchor + down * shape.stride) {
                (row..row + layer.size).for_each(|cell| self.near.set(cell, value));
            }
        }
    }
}

#[inline]
fn add(set: &mut Bits, members: &mut Vec<u32>, cell: Cell) {
    if !set.get(cell) {
        set.set(cell, true);
        members.push(cell as u32);
    }
}
