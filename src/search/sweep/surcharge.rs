//! What changes the prices of a block once its ground has been priced: fences, edges and penalties.
#![allow(clippy::inline_always, reason = "a call would take longer than the step that it prices")]

use super::Sweeper;
use super::lanes::FAR;
use super::prices::Metric;
use crate::grid::{Direction, Layer, Moves, PITCH, SIDE, Spot, directions, opposite};

/// The prices of the steps from one line into the next, and of all the steps between rows or between columns.
const LINE: usize = 3 * SIDE;
const PLANE: usize = 2 * PITCH * LINE;

/// Where the price of a step lies among all of a block's, relative to the cell that it is reckoned from.
#[derive(Clone, Copy)]
struct Address {
    is_between_columns: bool,
    offset: isize,
}

impl Address {
    /// For a step by `vector` that begins `shift` from that cell.
    const fn new(is_between_columns: bool, shift: (i64, i64), vector: (i64, i64)) -> Self {
        let (shift, (along, across)) =
            if is_between_columns { ((shift.1, shift.0), (vector.1, vector.0)) } else { (shift, vector) };
        let (line, side) = (shift.1 + if across > 0 { 0 } else { PITCH as i64 - 1 }, if along < 0 { 2 } else { along });
        Self { is_between_columns, offset: (line * LINE as i64 + side * SIDE as i64 + shift.0 + along) as isize }
    }
}

/// For each direction on the chart, the places of the step that goes out and of the one that comes back.
/// A diagonal step has two, and a straight one the same twice.
const ADDRESSES: [[[Address; 2]; 2]; 8] = {
    const fn both(shift: (i64, i64), vector: (i64, i64)) -> [Address; 2] {
        [Address::new(vector.1 == 0, shift, vector), Address::new(vector.0 != 0, shift, vector)]
    }
    let (mut addresses, mut way) = ([[both((0, 0), (0, 0)); 2]; 8], 0);
    while way < 8 {
        let (right, down) = Moves::Eight.vector(way);
        addresses[way] = [both((0, 0), (right, down)), both((right, down), (-right, -down))];
        way += 1;
    }
    addresses
};

impl Sweeper {
    /// Closes the steps that the cell at a spot lacks, and adds the tolls of its edges.
    #[inline]
    pub(super) fn apply_edges(&mut self, layer: &Layer, spot: Spot, metric: Metric) {
        let (lattice, charted, cell) = (&layer.lattice, &layer.chart.charted, layer.chart.cell(spot));
        let closed = |cell| !layer.exits(cell) & !layer.tolls(cell).map_or(0, |tolls| tolls.ajar);
        let (is_symmetric, is_backward) = (matches!(metric, Metric::Symmetric { .. }), metric == Metric::Backward);
        for way in directions(if layer.has_fences() { closed(cell) } else { 0 }) {
            if !is_symmetric || closed(lattice.neighbour(cell, way)) >> opposite(way) & 1 != 0 {
                self.raise(spot, charted[way], is_backward, FAR);
            }
        }
        let is_free = matches!(metric, Metric::Symmetric { has_tolls: false, .. });
        let Some(tolls) = layer.tolls(cell).filter(|_| !is_free) else { return };
        for way in directions(tolls.directions) {
            let toll = if is_symmetric {
                let back = layer.tolls(lattice.neighbour(cell, way)).map_or(0, |tolls| tolls.least(opposite(way)));
                Some(tolls.least(way).min(back))
            } else {
                let is_open =
                    |side: Direction| beside(spot, charted[side]).is_some_and(|at| self.cells[0][at.y][at.x] != 0);
                tolls.price(way, || lattice.moves.sides(way).map(is_open))
            };
            let toll = toll.map_or(FAR, |toll| u32::from(toll) * lattice.unit.straight as u32);
            self.raise(spot, charted[way], is_backward, toll);
        }
    }

    /// Raises the price of each step into the cell at a spot.
    #[inline]
    pub fn apply_penalty(&mut self, spot: Spot, metric: Metric, penalty: u32) {
        for way in 0..if self.has_diagonals { 8 } else { 4 } {
            self.raise(spot, way, metric != Metric::Backward, penalty);
        }
    }

    /// Raises the price of the sweep's step from a spot in a direction on the chart, or of the one that comes back.
    #[inline(always)]
    fn raise(&mut self, spot: Spot, way: Direction, is_back: bool, amount: u32) {
        if beside(spot, way).is_none() {
            return;
        }
        let (in_rows, in_columns) = (spot.y * LINE + spot.x, PLANE + spot.x * LINE + spot.y);
        let index =
            |at: Address| if at.is_between_columns { in_columns } else { in_rows }.wrapping_add_signed(at.offset);
        let [one, other] = ADDRESSES[way % 8][usize::from(is_back)];
        let prices = bytemuck::cast_slice_mut::<_, u32>(&mut self.prices);
        let price = (prices[index(one)] + amount).min(FAR);
        (prices[index(one)], prices[index(other)]) = (price, price);
    }
}

/// The neighbour in a direction on the chart, if it lies within the block.
#[inline(always)]
fn beside(spot: Spot, way: Direction) -> Option<Spot> {
    let (right, down) = Moves::Eight.vector(way % 8);
    let (x, y) = (spot.x.wrapping_add(right as usize), spot.y.wrapping_add(down as usize));
    (x | y <= PITCH).then_some(Spot { y, x, ..spot })
}
