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
            for first in row.clone().step_by(8) {
                let (count, mut seams) = ((row.end - first).min(8), cost_seams(costs, first, stride));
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

/// One bit for each of the 8 cells from `first` on that is open, beside an open cell of another cost.
#[inline]
fn cost_seams(costs: &[u8], first: Cell, stride: usize) -> u32 {
    const LOW_BITS: u64 = 0x7F7F_7F7F_7F7F_7F7F;
    let cells_from = |first: Cell| match costs[first..].first_chunk() {
        Some(&cells) => u64::from_le_bytes(cells),
        None => costs[first..].iter().rfold(0, |cells, &cost| cells << 8 | u64::from(cost)),
    };
    // Sets the high bit of each byte that is not 0.
    let nonzero = |cells: u64| ((cells & LOW_BITS) + LOW_BITS) | cells;
    let (own, mut seams) = (cells_from(first), 0);
    for middle in [first - stride, first, first + stride] {
        for others in [middle - 1, middle, middle + 1].map(cells_from) {
            seams |= nonzero(others) & nonzero(others ^ own);
        }
    }
    // The product moves the eight high bits into the top byte.
    ((seams & nonzero(own) & !LOW_BITS).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32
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
