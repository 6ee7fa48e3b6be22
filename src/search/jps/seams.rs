//! The open cells beside which more than walls matters: a neighbour has another cost, or there is a fence.
//! Every jump ends at a seam, so all the cells that one jump enters cost the same.

use crate::Result;
use crate::grid::{Area, Bits, Cell, Layer, exits};
use crate::memory::heap_bytes;

#[derive(PartialEq)]
pub struct Seams {
    cells: Bits,
    pub count: usize,
}
heap_bytes!(Seams: cells);

impl Seams {
    pub fn new(layer: &Layer) -> Result<Self> {
        Ok(Self { cells: Bits::new(layer.costs.len())?, count: 0 })
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.get(cell)
    }

    /// Follows changes to the cells of `area`, and calls `changed` for each cell that became or ceased to be a seam.
    #[inline]
    pub fn update(&mut self, layer: &Layer, area: Area, mut changed: impl FnMut(&Self, Cell)) {
        if self.count == 0 && layer.is_even() {
            return;
        }
        for cell in area.with_rim().cells() {
            let is_seam = layer.is_open(cell) && (odd_neighbours(layer, cell) != 0 || layer.exits(cell) != exits::ALL);
            if is_seam != self.contains(cell) {
                self.cells.set(cell, is_seam);
                self.count = if is_seam { self.count + 1 } else { self.count - 1 };
                changed(self, cell);
            }
        }
    }
}

/// The directions of the open neighbours that cost more or less than `cell`, or lack an exit.
#[inline]
pub fn odd_neighbours(layer: &Layer, cell: Cell) -> u8 {
    let (offsets, own) = (layer.lattice.square_offsets(), layer.costs[cell]);
    let differs = |direction: usize| layer.costs[cell.wrapping_add_signed(offsets[direction])] != own;
    let mut odd = (0..8).fold(0, |mask, direction| mask | u8::from(differs(direction)) << direction);
    if layer.has_fences() {
        for (direction, &offset) in layer.lattice.square_offsets().iter().enumerate() {
            odd |= u8::from(layer.exits(cell.wrapping_add_signed(offset)) != exits::ALL) << direction;
        }
    }
    odd & layer.around[cell]
}
