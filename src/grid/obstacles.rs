//! What one query lays over the map: cells that count as walls, and its penalties.

use super::{Bits, Cell, Direction, Lattice, Layer, Penalties, Point, Shape};
use crate::Result;
use crate::memory::{heap_bytes, zeroed};

#[derive(Default)]
pub struct Obstacles {
    /// The positions that the unit cannot take.
    cells: Vec<u32>,
    blocked: Bits,
    /// The blocked cells and their neighbours. Everywhere else, one bit shows that the steps are as usual.
    near: Bits,
    /// The members of `near`, to clear it by.
    marked: Vec<u32>,
    /// For each [line](Shape::line): where along it the last member of `near` is, and the first one inverted.
    extents: Vec<[u16; 2]>,
    pub penalties: Penalties,
}
heap_bytes!(Obstacles: cells, blocked, near, marked, extents, penalties);

impl Obstacles {
    /// Whether no cell is blocked.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(|&cell| cell as Cell)
    }

    /// The blocked cells and their neighbours.
    pub fn surroundings(&self) -> impl ExactSizeIterator<Item = Cell> {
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

    /// Whether a [line](Shape::line) has a cell that is [near](Self::is_near).
    #[inline]
    pub fn is_near_line(&self, line: usize) -> bool {
        self.extents.get(line).is_some_and(|&extent| extent != [0; 2])
    }

    /// In how many steps, from 1 to `most`, a straight run on a square map first comes [near](Self::is_near).
    pub fn first_near(&self, lattice: &Lattice, cell: Cell, direction: Direction, most: usize) -> Option<usize> {
        let (line, along) = lattice.shape.line(cell, direction);
        let ([last, first], offset) = (self.extents[line], lattice.square_offsets()[direction % 4]);
        let (first, last) = (usize::from(!first), usize::from(last));
        let (nearest, farthest) = if offset > 0 {
            (first.saturating_sub(along), last.saturating_sub(along))
        } else {
            (along.saturating_sub(last), along.saturating_sub(first))
        };
        (nearest.max(1)..=farthest.min(most))
            .find(|&steps| self.is_near(cell.wrapping_add_signed(offset * steps as isize)))
    }

    /// Blocks `points` alone, except those on which a unit at one of `spared` stands. A refusal changes nothing.
    /// Points off the map are left out.
    #[inline]
    pub fn set(&mut self, layer: &Layer, points: &[Point], spared: &[Point]) -> Result<()> {
        if points.is_empty() && self.is_empty() { Ok(()) } else { self.replace(layer, points, spared) }
    }

    fn replace(&mut self, layer: &Layer, points: &[Point], spared: &[Point]) -> Result<()> {
        let shape = &layer.lattice.shape;
        let most = points.len().saturating_mul(layer.size * layer.size).min(shape.length());
        self.blocked.ensure(shape.length())?;
        self.near.ensure(shape.length())?;
        if self.extents.is_empty() {
            self.extents = zeroed(shape.stride + shape.padded_height())?;
        }
        self.cells.try_reserve(most.saturating_sub(self.cells.len()))?;
        self.marked.try_reserve((9 * most).min(shape.length()).saturating_sub(self.marked.len()))?;

        for cell in self.cells.drain(..) {
            self.blocked.set(cell as Cell, false);
            for_each_line(shape, cell as Cell, |line, _| self.extents[line] = [0; 2]);
        }
        self.marked.drain(..).for_each(|cell| self.near.set(cell as Cell, false));
        // Until the end, `near` marks the cells under the spared units.
        self.mark_footprints(layer, spared, true);
        for cell in points.iter().flat_map(|&point| shape.cell(point)).filter(|&cell| !self.near.get(cell)) {
            shape.anchors(cell, layer.size).for_each(|anchor| add(&mut self.blocked, &mut self.cells, anchor));
        }
        self.mark_footprints(layer, spared, false);
        for &cell in &self.cells {
            for_each_line(shape, cell as Cell, |line, along| {
                let [last, first] = &mut self.extents[line];
                (*last, *first) = ((along + 1).max(*last), (!(along - 1)).max(*first));
            });
            for &offset in layer.lattice.offsets(cell as Cell).iter().chain(&[0]) {
                add(&mut self.near, &mut self.marked, (cell as Cell).wrapping_add_signed(offset));
            }
        }
        Ok(())
    }

    fn mark_footprints(&mut self, layer: &Layer, units: &[Point], value: bool) {
        let shape = &layer.lattice.shape;
        // Of several units, one in a wall does not count. One that is alone may be about to walk out.
        let counts = |&anchor: &Cell| units.len() == 1 || layer.is_open(anchor);
        for anchor in units.iter().flat_map(|&point| shape.cell(point)).filter(counts) {
            shape.body(anchor, layer.size).for_each(|cell| self.near.set(cell, value));
        }
    }
}

/// Visits the columns and rows through and beside `cell`, each with the cell's place along it.
#[inline]
fn for_each_line(shape: &Shape, cell: Cell, mut visit: impl FnMut(usize, u16)) {
    for (middle, along) in [0, 1].map(|direction| shape.line(cell, direction)) {
        (middle - 1..middle + 2).for_each(|line| visit(line, along as u16));
    }
}

#[inline]
fn add(set: &mut Bits, members: &mut Vec<u32>, cell: Cell) {
    if !set.get(cell) {
        set.set(cell, true);
        members.push(cell as u32);
    }
}
