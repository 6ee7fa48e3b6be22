//! Positions in fixed point.

use std::ops::{Add, Neg, Sub};

use crate::grid::{Cell, Lattice, Layer, Shape};

const FRACTION_BITS: u32 = 16;
/// The side of a cell.
pub const ONE: i64 = 1 << FRACTION_BITS;

/// A position in padded columns and rows, or the difference of two.
///
/// It is that of the unit's top left cell, so the centre of a cell is where any unit stands on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fixed {
    pub x: i64,
    pub y: i64,
}

impl Fixed {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The top left corner of a cell.
    pub fn corner(shape: &Shape, cell: Cell) -> Self {
        let (column, row) = shape.split(cell);
        Self::new(column as i64 * ONE, row as i64 * ONE)
    }

    pub fn centre(shape: &Shape, cell: Cell) -> Self {
        Self::corner(shape, cell) + Self::new(ONE / 2, ONE / 2)
    }

    /// From the centre of a unit's top left cell to that of its body.
    pub fn body_offset(layer: &Layer) -> Self {
        Self::new(1, 1).scaled((layer.size as i64 - 1) * ONE, 2)
    }

    /// The position so far away, round the world if the map wraps.
    #[inline]
    pub fn moved(self, by: Self, lattice: &Lattice) -> Self {
        let (shape, to) = (&lattice.shape, self + by);
        if !shape.wraps() {
            return to;
        }
        let fold = |at: i64, first: usize, period: i64| {
            first as i64 * ONE + (at - first as i64 * ONE).rem_euclid(period * ONE)
        };
        let top = || shape.floor_rows(shape.floor_of_row(self.row() as usize)).start;
        let x = if shape.wrap.x { fold(to.x, Shape::LEFT, lattice.periods.0) } else { to.x };
        Self::new(x, if shape.wrap.y { fold(to.y, top(), lattice.periods.1) } else { to.y })
    }

    /// The short way to another position. Half way round the world, it is the one that crosses no seam.
    #[inline]
    pub fn toward(self, to: Self, lattice: &Lattice) -> Self {
        let (flat, (across, down)) = (to - self, lattice.periods);
        if !lattice.shape.wraps() {
            return flat;
        }
        let shortest =
            |flat: i64, period: i64| flat - flat.signum() * ((flat.abs() + period / 2 - 1) / period * period);
        Self::new(shortest(flat.x, across * ONE), shortest(flat.y, down * ONE))
    }

    /// Whether a line goes less than half way round the world, so that its ends tell its way.
    #[inline]
    pub fn is_short(self, lattice: &Lattice) -> bool {
        2 * self.x.abs() < lattice.periods.0 * ONE && 2 * self.y.abs() < lattice.periods.1 * ONE
    }

    pub fn column(self) -> i64 {
        self.x >> FRACTION_BITS
    }

    pub fn row(self) -> i64 {
        self.y >> FRACTION_BITS
    }

    /// Where it lies within its cell.
    pub fn fraction(self) -> Self {
        Self::new(self.x & (ONE - 1), self.y & (ONE - 1))
    }

    /// The cell that holds it, unless that lies off the map.
    pub fn cell(self, lattice: &Lattice) -> Option<Cell> {
        let shape = &lattice.shape;
        let is_within = |at: i64, padding: usize, length: usize| (padding..length - padding).contains(&(at as usize));
        (is_within(self.column(), Shape::LEFT, shape.stride)
            && is_within(self.row(), Shape::TOP, shape.padded_height()))
        .then(|| self.row() as usize * shape.stride + self.column() as usize)
    }

    pub fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points clockwise of it on the screen.
    pub fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }

    /// Rounded down.
    pub fn length(self) -> i64 {
        self.fine_length(FRACTION_BITS) as i64
    }

    /// The length with so many `bits` of fraction, right to 2^-31 of itself.
    pub fn fine_length(self, bits: u32) -> u64 {
        let square = self.x.unsigned_abs().pow(2) + self.y.unsigned_abs().pow(2);
        let spare = (square | 1).leading_zeros() / 2;
        (square << (2 * spare)).isqrt() << (bits - FRACTION_BITS) >> spare
    }

    /// Rounded toward 0.
    pub fn scaled(self, numerator: i64, denominator: i64) -> Self {
        let scale = |value: i64| match value.checked_mul(numerator) {
            Some(product) => product / denominator,
            None => (i128::from(value) * i128::from(numerator) / i128::from(denominator)) as i64,
        };
        Self::new(scale(self.x), scale(self.y))
    }

    pub fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }
}

impl Add for Fixed {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Fixed {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Fixed {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}
