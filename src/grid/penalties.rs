//! Cells that cost more for one query only.

use super::{Cell, Layer, Point, Sparse};
use crate::memory::heap_bytes;
use crate::{Error, Result};

/// The highest penalty of a cell.
pub const MAX_PENALTY: u32 = 65_535;

/// An extra cost for each step into a cell.
///
/// Those of one cell add up, to at most [`MAX_PENALTY`]. A large unit pays the highest under its body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Penalty {
    /// The cell. One off the map is left out.
    pub point: Point,
    /// Up to [`MAX_PENALTY`].
    pub cost: u32,
}

#[derive(Default)]
pub struct Penalties {
    /// By the unit's position.
    positions: Sparse<u32>,
    /// For a large unit, the same by cell.
    cells: Sparse<u32>,
}
heap_bytes!(Penalties: positions, cells);

impl Penalties {
    #[inline]
    pub fn check(penalties: &[Penalty]) -> Result<()> {
        if penalties.iter().any(|penalty| penalty.cost > MAX_PENALTY) { Err(Error::TooLarge) } else { Ok(()) }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> u32 {
        self.positions.get(cell).copied().unwrap_or(0)
    }

    /// Each position that has a penalty, with it.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, u32)> {
        self.positions.entries().iter().map(|&(cell, cost)| (cell as Cell, cost))
    }

    /// Takes [checked](Self::check) `penalties` in place of those that it had.
    #[inline]
    pub fn set(&mut self, layer: &Layer, penalties: &[Penalty]) -> Result<()> {
        if penalties.is_empty() && self.is_empty() { Ok(()) } else { self.replace(layer, penalties) }
    }

    fn replace(&mut self, layer: &Layer, penalties: &[Penalty]) -> Result<()> {
        let (shape, size) = (&layer.lattice.shape, layer.size);
        self.positions.clear();
        self.cells.clear();
        let sums = if size == 1 { &mut self.positions } else { &mut self.cells };
        sums.reserve(shape.length(), penalties.len())?;
        for penalty in penalties.iter().filter(|penalty| penalty.cost > 0) {
            if let Ok(cell) = shape.cell(penalty.point) {
                let sum = sums.entry(cell);
                *sum = (*sum + penalty.cost).min(MAX_PENALTY);
            }
        }
        for &(cell, cost) in self.cells.entries() {
            self.positions.reserve(shape.length(), size * size)?;
            for anchor in shape.anchors(cell as Cell, size) {
                let highest = self.positions.entry(anchor);
                *highest = cost.max(*highest);
            }
        }
        Ok(())
    }
}
