//! The distance across the cheapest open ground to one box of places, from one cell or from a row of them at once.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use crate::grid::{Cell, Cost, Lattice, Layer, Place, SIDE};
use crate::search::sweep::{FAR, Lanes, Vector, saturating};

/// A box of places that a way may head for.
#[derive(Clone, Copy)]
pub struct Aim {
    low: Place,
    high: Place,
    /// Where its first floor begins and its last one ends, on the second axis. No walk leads to it from elsewhere.
    floors: (i64, i64),
    /// At least this much remains from there.
    pub rest: Cost,
    /// If it is the entrance of one link, the ends of that. Else both are 0.
    pub link: [u32; 2],
}

impl Aim {
    #[inline]
    pub(super) fn at(layer: &Layer, cell: Cell, rest: Cost) -> Self {
        let (lattice, shape) = (&layer.lattice, &layer.lattice.shape);
        let (place, rows, down) =
            (lattice.place(cell), shape.floor_rows(shape.floor(cell)), lattice.moves.places_per_cell().1);
        Self { low: place, high: place, floors: (down * rows.start as i64, down * rows.end as i64), rest, link: [0; 2] }
    }

    pub(super) fn at_link(layer: &Layer, ends: [Cell; 2], rest: Cost) -> Self {
        Self { link: ends.map(|cell| cell as u32), ..Self::at(layer, ends[0], rest) }
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self {
            low: (self.low.0.min(other.low.0), self.low.1.min(other.low.1)),
            high: (self.high.0.max(other.high.0), self.high.1.max(other.high.1)),
            floors: (self.floors.0.min(other.floors.0), self.floors.1.max(other.floors.1)),
            rest: self.rest.min(other.rest),
            link: [0; 2],
        }
    }

    /// The distance across open ground of cost 1, or [`FAR`] from another floor. `u` and `v` are places plus [`BIAS`].
    #[inline(always)]
    fn distance<L: Lanes>(&self, lattice: &Lattice, u: L, v: L) -> L {
        let (shape, [one, other]) = (&lattice.shape, lattice.norm.0);
        let (mut du, mut dv) = (outside(u, self.low.0, self.high.0), outside(v, self.low.1, self.high.1));
        if shape.wraps() {
            du = du.lesser(u.splat((lattice.periods.0 - (self.high.0 - self.low.0)) as u32).above(du));
            dv = dv.lesser(u.splat((lattice.periods.1 - (self.high.1 - self.low.1)) as u32).above(dv));
        }
        let (one, other) =
            (du * u.splat(one[0]) + dv * u.splat(one[1]), du * u.splat(other[0]) + dv * u.splat(other[1]));
        let distance = one.greater(other) >> 1;
        if shape.has_floors() {
            distance | outside(v, self.floors.0, self.floors.1 - 1).far_where_zero() ^ u.splat(FAR)
        } else {
            distance
        }
    }

    #[inline]
    pub fn estimate(&self, layer: &Layer, (u, v): Place) -> Cost {
        let distance = self.distance(&layer.lattice, (u + BIAS) as u32, (v + BIAS) as u32);
        Cost::from(distance) * Cost::from(layer.cheapest()) + self.rest
    }

    /// False only if no walk leads to it from the places from `first` on that lie a `step` apart.
    #[inline(always)]
    pub fn shares_a_floor(&self, first: Place, step: Place) -> bool {
        first.1 < self.floors.1 && first.1 + SIDE as i64 * step.1 >= self.floors.0
    }

    /// The estimates for a row of [`places`]. They may be above [`FAR`].
    #[inline(always)]
    pub fn estimates<V: Vector>(&self, layer: &Layer, [u, v]: [V; 2]) -> V {
        let price = u32::from(layer.cheapest());
        let distance = self.distance(&layer.lattice, u, v).lesser(u.splat(FAR >> price.next_power_of_two().ilog2()));
        distance * u.splat(price) + u.splat(saturating(self.rest))
    }
}

/// Makes the places of a block that hangs over the map's edge positive.
const BIAS: i64 = 1 << 10;

/// The places from `first` on that lie a `step` apart.
#[inline(always)]
pub fn places<V: Vector>(zero: V, first: Place, step: Place) -> [V; 2] {
    let lanes = zero.load(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    // A step may be -1.
    let u = zero.splat((first.0 + BIAS) as u32) + lanes * zero.splat((step.0 + 1) as u32) - lanes;
    [u, zero.splat((first.1 + BIAS) as u32) + lanes * zero.splat(step.1 as u32)]
}

/// How far a place plus [`BIAS`] lies outside a range of places.
#[inline(always)]
fn outside<L: Lanes>(at: L, low: i64, high: i64) -> L {
    at.greater(at.splat((low + BIAS) as u32)) - at.lesser(at.splat((high + BIAS) as u32))
}
