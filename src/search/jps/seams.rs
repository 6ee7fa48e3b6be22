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

    /// One bit for each of the 64 cells from `first` on.
    #[inline]
    pub fn word_at(&self, first: Cell) -> u64 {
        self.cells.word_at(first)
    }

    /// Follows changes to the cells of `area`, and calls `changed` for each cell that became or ceased to be a seam.
    #[inline]
    pub fn update(&mut self, layer: &Layer, area: Area, mut changed: impl FnMut(&Self, Cell)) {
        if self.count == 0 && layer.is_even() {
            return;
        }
        let (stride, costs) = (layer.lattice.shape.stride, &layer.costs);
        for row in layer.lattice.shape.grown(area, 1, 1).flat_map(Area::rows) {
            for first in row.clone().step_by(32) {
                let count = (row.end - first).min(32);
                let [above, level, below] =
                    [first - stride, first, first + stride].map(|middle| &costs[middle - 1..][..count + 2]);
                let mut seams = 0;
                for index in 0..count {
                    let is_other = |cost: u8| (cost != 0) & (cost != level[index + 1]);
                    let any_other =
                        |cells: &[u8]| is_other(cells[index]) | is_other(cells[index + 1]) | is_other(cells[index + 2]);
                    seams |=
                        u32::from((level[index + 1] != 0) & (any_other(above) | any_other(level) | any_other(below)))
                            << index;
                }
                for cell in (first..first + count).filter(|&cell| layer.has_fences() && layer.is_open(cell)) {
                    seams |= u32::from(odd_neighbours(layer, cell) != 0 || layer.exits(cell) != exits::ALL)
                        << (cell - first);
                }
                let mut flips = (seams ^ self.word_at(first) as u32) & u32::MAX >> (32 - count);
                self.count =
                    self.count + (flips & seams).count_ones() as usize - (flips & !seams).count_ones() as usize;
                self.cells.flip(first, flips);
                while flips != 0 {
                    changed(self, first + flips.trailing_zeros() as usize);
                    flips &= flips - 1;
                }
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
