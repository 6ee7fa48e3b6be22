//! Where each open cell has its entry in a table. Most walls have none, so a map of corridors has room for more tables.

use crate::Result;
use crate::grid::{Cell, Layer};
use crate::memory::{Grow, heap_bytes, sort, zeroed};

/// So many cells in a row share one shift. The walls at both ends of such a strip are left out.
const STRIP: usize = 16;
/// Strips are stacked this high, so that a search finds the cells around it in few pages of memory.
const STACK: usize = 32;

pub struct Places {
    /// For each strip, what to add to a cell to get its place.
    shifts: Vec<u32>,
    pub count: usize,
}
heap_bytes!(Places: shifts);

impl Places {
    pub fn new(layer: &Layer) -> Result<Self> {
        let (shape, strips) = (&layer.lattice.shape, layer.costs.len().div_ceil(STRIP));
        let mut order = Vec::new();
        for strip in 0..strips {
            let (column, row) = shape.split(strip * STRIP);
            order.try_push(((row / STACK * shape.stride + column / STRIP) as u32, strip as u32))?;
        }
        sort(&mut order);
        let mut places = Self { shifts: zeroed(strips)?, count: 0 };
        for strip in order.iter().map(|&(_, strip)| strip as usize) {
            let mut open = (strip * STRIP..layer.costs.len()).take(STRIP).filter(|&cell| layer.is_open(cell));
            if let Some(first) = open.next() {
                places.shifts[strip] = places.count.wrapping_sub(first) as u32;
                places.count += open.next_back().unwrap_or(first) - first + 1;
            }
        }
        Ok(places)
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> usize {
        (cell as u32).wrapping_add(self.shifts[cell / STRIP]) as usize
    }
}
