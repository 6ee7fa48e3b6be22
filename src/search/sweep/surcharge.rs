//! What changes the prices of a block once its ground has been priced: fences, edges and penalties.

use super::lanes::{FAR, Kernel, Tile, Vector};
use super::prices::{Metric, Prices};
use super::{Sweeper, run};
use crate::grid::{Direction, Layer, Moves, PITCH, Spot, directions, opposite};

impl Sweeper {
    /// Closes the steps that the cell at a spot lacks, and adds the tolls of its edges.
    #[inline]
    pub(super) fn apply_edges(&mut self, layer: &Layer, spot: Spot, metric: Metric) {
        let (lattice, cell) = (&layer.lattice, layer.chart.cell(spot));
        let closed = |cell| !layer.exits(cell) & !layer.tolls(cell).map_or(0, |tolls| tolls.ajar);
        let is_symmetric = matches!(metric, Metric::Symmetric { .. });
        for way in directions(closed(cell)) {
            if !is_symmetric || closed(lattice.neighbour(cell, way)) >> opposite(way) & 1 != 0 {
                self.raise(spot, beside(layer, spot, way), metric, FAR);
            }
        }
        let is_free = matches!(metric, Metric::Symmetric { has_tolls: false, .. });
        let Some(tolls) = layer.tolls(cell).filter(|_| !is_free) else { return };
        for way in directions(tolls.directions) {
            let is_open = |side| {
                let (x, y) = beside(layer, spot, side);
                x | y <= PITCH && self.cells[0][y][x] != 0
            };
            let toll = if is_symmetric {
                let back = layer.tolls(lattice.neighbour(cell, way)).map_or(0, |tolls| tolls.least(opposite(way)));
                Some(tolls.least(way).min(back))
            } else {
                tolls.price(way, || lattice.moves.sides(way).map(is_open))
            };
            let toll = toll.map_or(FAR, |toll| u32::from(toll) * lattice.unit.straight as u32);
            self.raise(spot, beside(layer, spot, way), metric, toll);
        }
    }

    /// Raises the price of one step, if it lies within the block.
    #[inline]
    fn raise(&mut self, spot: Spot, end: (usize, usize), metric: Metric, amount: u32) {
        let [from, to] = if metric == Metric::Backward { [end, (spot.x, spot.y)] } else { [(spot.x, spot.y), end] };
        let [rows, columns] = &mut self.prices;
        for price in [rows.step(from, to), columns.step((from.1, from.0), (to.1, to.0))].into_iter().flatten() {
            *price = (*price + amount).min(FAR);
        }
    }

    /// Raises the price of each step by the penalty of the cell that it enters.
    pub fn apply_penalties(&mut self, penalties: &Tile<u32>, metric: Metric) {
        run(Penalising { sweeper: self, penalties, is_backward: metric == Metric::Backward });
    }
}

/// The column and row of a neighbour, which may lie outside the block.
#[inline]
fn beside(layer: &Layer, spot: Spot, way: Direction) -> (usize, usize) {
    let (right, down) = Moves::Eight.vector(layer.chart.charted[way]);
    (spot.x.wrapping_add(right as usize), spot.y.wrapping_add(down as usize))
}

struct Penalising<'a> {
    sweeper: &'a mut Sweeper,
    penalties: &'a Tile<u32>,
    is_backward: bool,
}

impl Kernel for Penalising<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        let Sweeper { prices, columns, .. } = self.sweeper;
        zero.transpose(self.penalties, columns);
        for (Prices { down, up }, penalties) in prices.iter_mut().zip([self.penalties, columns]) {
            for y in 0..PITCH {
                for (steps, from, to) in [(&mut down[y], y, y + 1), (&mut up[y], y + 1, y)] {
                    // A backward sweep runs against the step, which enters the cell that the sweep comes from.
                    let entered = zero.load(&penalties[if self.is_backward { from } else { to }]);
                    let by_side =
                        if self.is_backward { [entered, entered.left(), entered.right()] } else { [entered; 3] };
                    for (row, penalty) in steps.iter_mut().zip(by_side) {
                        (zero.load(row) + penalty).min(zero.splat(FAR)).store(row);
                    }
                }
            }
        }
    }
}
