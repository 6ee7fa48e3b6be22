//! Reads a field: one cell, an area, or all that it reaches.

use super::FlowField;
use crate::grid::{Area, Cell, Cost, PITCH, SIDE, Spot};
use crate::search::sweep::NO_PARENT;

impl FlowField {
    #[inline]
    fn label(&self, slot: usize, at: Spot) -> Option<Cost> {
        Some(self.labels.cost_in(slot, at)).filter(|&cost| cost < self.bound)
    }

    #[inline]
    fn parent(&self, slot: usize, at: Spot) -> Option<u8> {
        Some(self.parents[slot][at.y % SIDE][at.x % SIDE]).filter(|&parent| parent != NO_PARENT)
    }

    /// A cell's cost and the next cell on its way, if the field reaches it.
    #[inline]
    pub fn at(&self, cell: Cell) -> Option<(Cost, Cell)> {
        let home = self.chart.home(cell);
        self.at_home(cell, home, self.labels.find_filled(home.block))
    }

    #[inline]
    fn at_home(&self, cell: Cell, home: Spot, slot: Option<usize>) -> Option<(Cost, Cell)> {
        let Some((slot, cost)) = slot.and_then(|slot| Some((slot, self.label(slot, home)?))) else {
            return self.seeds.blocked_end(cell).map(|cost| (cost, cell));
        };
        Some((cost, self.parent(slot, home).map_or_else(|| self.next_beyond_home(cell), |way| self.step(cell, way))))
    }

    #[inline]
    fn step(&self, cell: Cell, way: u8) -> Cell {
        self.chart.lattice.neighbour(cell, self.chart.mapped[usize::from(way) % 8])
    }

    /// On a rim, the step may lie in another of the cell's blocks. Else the way goes on by a link, or ends.
    #[cold]
    fn next_beyond_home(&self, cell: Cell) -> Cell {
        let way =
            self.chart.spots(cell).skip(1).find_map(|spot| self.parent(self.labels.find_filled(spot.block)?, spot));
        let next = way.map(|way| self.step(cell, way)).or_else(|| self.hops.parent(cell));
        next.or_else(|| Some(self.seeds.find(cell)?.next)).unwrap_or(cell)
    }

    /// Visits the cells of `area` row by row, each with what [`Self::at`] gives.
    #[inline]
    pub fn read(&self, area: Area, mut visit: impl FnMut(Cell, Option<(Cost, Cell)>)) {
        let is_square = self.chart.lattice.moves.is_square();
        for mut row in area.rows() {
            while !row.is_empty() {
                // A row of a square map runs along the blocks' rows, so one look-up serves a strip of cells.
                let home = self.chart.home(row.start);
                let (slot, end) = (self.labels.find_filled(home.block), if is_square { PITCH } else { home.x + 1 });
                for (x, cell) in (home.x..end).zip(&mut row) {
                    visit(cell, self.at_home(cell, Spot { x, ..home }, slot));
                }
            }
        }
    }

    /// Visits every cell that the field reaches, block by block, and then its blocked sources.
    pub fn for_each_cell(&self, mut visit: impl FnMut(Cell)) {
        self.for_each_spot(|_, spot| visit(self.chart.cell(spot)));
        self.seeds.blocked_ends().iter().for_each(|&(cell, _)| visit(cell));
    }

    /// Visits every open cell that the field reaches, with its cost and the next cell.
    pub fn for_each_entry(&self, mut visit: impl FnMut(Cell, Cost, Cell)) {
        self.for_each_spot(|slot, spot| {
            let cell = self.chart.cell(spot);
            self.at_home(cell, spot, Some(slot)).inspect(|&(cost, next)| visit(cell, cost, next));
        });
    }

    fn for_each_spot(&self, mut visit: impl FnMut(usize, Spot)) {
        for block in self.labels.filled_blocks() {
            let Some(slot) = self.labels.find_filled(block) else { continue };
            let spots = (0..PITCH).flat_map(|y| (0..PITCH).map(move |x| Spot { block, y, x }));
            spots.filter(|&spot| self.label(slot, spot).is_some()).for_each(|spot| visit(slot, spot));
        }
    }
}
