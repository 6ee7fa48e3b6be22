//! Boundaries: the open cells that lie beside a fence, or beside a cell of another cost.
//! Every jump ends at a boundary, so all the cells that one jump enters cost the same.

use std::ops::Range;

use crate::Result;
use crate::grid::{Bits, Cell, Layer, exits, flag_nonzero, gather_flags, ones};
use crate::memory::heap_bytes;

#[derive(PartialEq)]
pub struct Boundaries {
    cells: Bits,
    pub count: usize,
}
heap_bytes!(Boundaries: cells);

impl Boundaries {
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

    /// Looks at some `rows` of cells anew, and calls `changed` for each cell that became or ceased to be a boundary.
    #[inline]
    pub fn update(
        &mut self,
        layer: &Layer,
        rows: impl Iterator<Item = Range<Cell>>,
        mut changed: impl FnMut(&Self, Cell),
    ) {
        if self.count == 0 && layer.is_even() {
            return;
        }
        let (stride, costs) = (layer.lattice.shape.stride, &layer.costs);
        for row in rows {
            for first in row.clone().step_by(8) {
                let (count, mut boundaries) = ((row.end - first).min(8), cost_boundaries(costs, first, stride));
                for cell in (first..first + count).filter(|&cell| layer.has_fences() && layer.is_open(cell)) {
                    boundaries |= u32::from(odd_neighbours(layer, cell) != 0 || layer.exits(cell) != exits::ALL)
                        << (cell - first);
                }
                let flips = (boundaries ^ self.word_at(first) as u32) & u32::MAX >> (32 - count);
                self.count = self.count + (flips & boundaries).count_ones() as usize
                    - (flips & !boundaries).count_ones() as usize;
                self.cells.flip(first, flips);
                ones(flips).for_each(|bit| changed(self, first + bit));
            }
        }
    }
}

/// One bit for each of the 8 cells from `first` on that is open, beside an open cell of another cost.
#[inline]
fn cost_boundaries(costs: &[u8], first: Cell, stride: usize) -> u32 {
    let cells_from = |first: Cell| match costs[first..].first_chunk() {
        Some(&cells) => u64::from_le_bytes(cells),
        None => costs[first..].iter().rfold(0, |cells, &cost| cells << 8 | u64::from(cost)),
    };
    let (own, mut boundaries) = (cells_from(first), 0);
    for middle in [first - stride, first, first + stride] {
        for others in [middle - 1, middle, middle + 1].map(cells_from) {
            boundaries |= flag_nonzero(others) & flag_nonzero(others ^ own);
        }
    }
    gather_flags(boundaries & flag_nonzero(own)).into()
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
