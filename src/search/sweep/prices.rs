//! What each step within a block costs. Every rule, wall and fence reaches the kernel as such a price.

use bytemuck::{Pod, Zeroable};

use super::lanes::{FAR, Row, Tile, Vector, saturating};
use crate::grid::{Corners, Cost, Lengths, Moves, PITCH, STRAIGHT};

/// Which costs a sweep adds up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Metric {
    /// Those from the sources: a step pays for the cell that the sweep comes to.
    Forward,
    /// Those to the sources: a step pays for the cell that the sweep comes from.
    Backward,
    /// The same in both directions, so that an ALT table serves from either side.
    ///
    /// A step into a dearer cell costs more than the step back. Taking [`TILT`] times the rise off every step evens
    /// out the straight ones, and changes the cost of a path by an amount that depends on its ends alone.
    /// A diagonal step is still a little dearer uphill, and gets the lower of its two prices.
    /// Every price is then stretched by so many 64ths. If it `has_tolls`, a step also pays the lower of its two.
    Symmetric { stretch: u32, has_tolls: bool },
}

pub const TILT: Cost = STRAIGHT / 2;

impl Metric {
    /// The [symmetric](Self::Symmetric) price of one step of this `length`, between cells of these `costs`.
    pub fn symmetric_price([one, other]: [u8; 2], length: Cost, stretch: u32) -> Cost {
        Cost::from(one.min(other)) * stretched(length, stretch)
            + Cost::from(one.abs_diff(other)) * stretched(TILT, stretch)
    }
}

#[inline]
fn stretched(length: Cost, stretch: u32) -> Cost {
    length + length * Cost::from(stretch) / 64
}

/// The steps from one row into the next, by the lane that they end in: straight, from the left and from the right.
/// One that is not allowed costs [`FAR`].
pub type Steps = [Row<u32>; 3];

/// The steps between a block's rows, or between its columns.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Prices {
    /// From row `y` to row `y + 1`.
    pub down: [Steps; PITCH],
    /// From row `y + 1` to row `y`.
    pub up: [Steps; PITCH],
}

impl Prices {
    #[inline(always)]
    pub fn fill<V: Vector>(&mut self, zero: V, costs: &Tile<u8>, moves: Moves, unit: Lengths, metric: Metric) {
        use Metric::{Backward, Forward, Symmetric};
        // The commonest cases get loops of their own, in which no rule or metric has to be told apart.
        match (moves.charted(), metric, V::IS_OUTDATED) {
            (Moves::Four, Forward, false) => self.fill_rows(Pricer::new(zero, Moves::Four, unit, Forward), costs),
            (Moves::Eight, Forward, false) => self.fill_rows(Pricer::new(zero, Moves::Eight, unit, Forward), costs),
            (Moves::Eight, Backward, false) => self.fill_rows(Pricer::new(zero, Moves::Eight, unit, Backward), costs),
            (Moves::Eight, Symmetric { .. }, false) => {
                self.fill_rows(Pricer::new(zero, Moves::Eight, unit, metric), costs);
            }
            (Moves::Hex(stagger), Forward, false) => {
                self.fill_rows(Pricer::new(zero, Moves::Hex(stagger), unit, Forward), costs);
            }
            (moves, ..) => self.fill_rows(Pricer::new(zero, moves, unit, metric), costs),
        }
    }

    #[inline(always)]
    fn fill_rows<V: Vector>(&mut self, pricer: Pricer<V>, costs: &Tile<u8>) {
        let mut upper = pricer.line(&costs[0]);
        for y in 0..PITCH {
            let lower = pricer.line(&costs[y + 1]);
            pricer.price(upper, lower, 0, &mut self.down[y]);
            pricer.price(lower, upper, 1, &mut self.up[y]);
            upper = lower;
        }
    }
}

/// A row of cells.
#[derive(Clone, Copy)]
struct Line<V> {
    costs: V,
    /// [`FAR`] at each wall.
    walls: V,
    /// Its costs times the two lengths of a step.
    straight: V,
    diagonal: V,
}

#[derive(Clone, Copy)]
struct Pricer<V> {
    zero: V,
    metric: Metric,
    corners: Option<Corners>,
    straight: V,
    diagonal: V,
    tilt: V,
    /// [`FAR`] if the rule lacks the steps down to the right and up to the left, as hexagons do.
    missing_pair: V,
}

impl<V: Vector> Pricer<V> {
    #[inline(always)]
    fn new(zero: V, moves: Moves, unit: Lengths, metric: Metric) -> Self {
        let is_hex = matches!(moves, Moves::Hex(_));
        let stretch = if let Metric::Symmetric { stretch, .. } = metric { stretch } else { 0 };
        let stretched = |length: Cost| saturating(stretched(length, stretch));
        Self {
            zero,
            metric,
            corners: if is_hex { Some(Corners::Squeezed) } else { moves.corners() },
            straight: zero.splat(stretched(unit.straight)),
            diagonal: zero.splat(stretched(if is_hex { unit.straight } else { unit.diagonal })),
            tilt: zero.splat(stretched(TILT)),
            missing_pair: zero.splat(if is_hex { FAR } else { 0 }),
        }
    }

    #[inline(always)]
    fn line(self, cells: &Row<u8>) -> Line<V> {
        let costs = self.zero.widen(cells);
        let straight = costs * self.straight;
        Line { costs, walls: costs.far_where_zero(), straight, diagonal: costs * self.diagonal }
    }

    /// `missing_side` is the side from which a hexagon has no step: 0 for the left, 1 for the right.
    #[inline(always)]
    fn price(self, from: Line<V>, to: Line<V>, missing_side: usize, steps: &mut Steps) {
        (self.pay([from.costs, to.costs], [from.straight, to.straight]) | to.walls).store(&mut steps[0]);
        let Some(corners) = self.corners else { return };
        for side in 0..2 {
            let (costs, diagonal, beside) = if side == 0 {
                (from.costs.left(), from.diagonal.left(), to.walls.left())
            } else {
                (from.costs.right(), from.diagonal.right(), to.walls.right())
            };
            let mut forbidden = to.walls | corners.forbid(self.zero, from.walls, beside);
            if side == missing_side {
                forbidden = forbidden | self.missing_pair;
            }
            (self.pay([costs, to.costs], [diagonal, to.diagonal]) | forbidden).store(&mut steps[1 + side]);
        }
    }

    /// The price of a step, from the costs of its two ends and what it costs to enter each.
    #[inline(always)]
    fn pay(self, costs: [V; 2], entries: [V; 2]) -> V {
        match self.metric {
            Metric::Forward => entries[1],
            Metric::Backward => entries[0],
            Metric::Symmetric { .. } => {
                // The lane that a shift has filled holds no cost, and must not overflow.
                let from = costs[0] & self.zero.splat(255);
                let rise = from.greater(costs[1]) - from.lesser(costs[1]);
                entries[0].lesser(entries[1]) + rise * self.tilt
            }
        }
    }
}
