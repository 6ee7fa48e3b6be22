//! Rows of costs in plain arrays, which run anywhere.

use std::array;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shr, Sub};

use super::lanes::{FAR, Kernel, Lanes, Row, Tile, Vector};
use crate::grid::SIDE;

#[inline]
pub fn run(kernel: impl Kernel) {
    kernel.run(Plain([0; SIDE]));
}

#[derive(Clone, Copy)]
struct Plain(Row<u32>);

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Plain {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u32::$method)
            }
        }
    )+};
}
lane_by_lane!(Add add, Sub sub, Mul mul, BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Shr<u32> for Plain {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0.map(|lane| lane >> bits))
    }
}

impl Plain {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

impl Lanes for Plain {
    #[inline]
    fn splat(self, value: u32) -> Self {
        Self([value; SIDE])
    }

    #[inline]
    fn lesser(self, other: Self) -> Self {
        self.zip(other, u32::min)
    }

    #[inline]
    fn greater(self, other: Self) -> Self {
        self.zip(other, u32::max)
    }

    #[inline]
    fn far_where_zero(self) -> Self {
        Self(self.0.map(|lane| if lane == 0 { FAR } else { 0 }))
    }
}

impl Vector for Plain {
    #[inline]
    fn load(self, row: &Row<u32>) -> Self {
        Self(*row)
    }

    #[inline]
    fn widen(self, row: &Row<u8>) -> Self {
        Self(row.map(u32::from))
    }

    #[inline]
    fn store(self, row: &mut Row<u32>) {
        *row = self.0;
    }

    #[inline]
    fn least(self) -> u32 {
        self.0.into_iter().fold(u32::MAX, u32::min)
    }

    #[inline]
    fn is_zero(self) -> bool {
        self.0.into_iter().fold(0, u32::bitor) == 0
    }

    #[inline]
    fn left(self) -> Self {
        Self(array::from_fn(|lane| self.0.get(lane.wrapping_sub(1)).copied().unwrap_or(FAR)))
    }

    #[inline]
    fn right(self) -> Self {
        Self(array::from_fn(|lane| self.0.get(lane + 1).copied().unwrap_or(FAR)))
    }

    fn transpose(self, from: &Tile<u32>, to: &mut Tile<u32>) {
        transpose(from, to);
    }

    fn transpose_bytes(self, from: &Tile<u8>, to: &mut Tile<u8>) {
        transpose(from, to);
    }
}

fn transpose<T: Copy>(from: &Tile<T>, to: &mut Tile<T>) {
    for (x, column) in to.iter_mut().enumerate() {
        *column = array::from_fn(|y| from[y][x]);
    }
}
