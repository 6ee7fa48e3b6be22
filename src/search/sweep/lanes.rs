//! Rows of sixteen costs, and what the kernel does with them. These plain arrays run anywhere.

use std::array;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Sub};

use bytemuck::Zeroable;

use crate::grid::{Cost, SIDE};

pub type Row<T> = [T; SIDE];
pub type Tile<T> = [Row<T>; SIDE];

/// The arithmetic that single costs and whole rows share.
pub trait Arithmetic:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
}

/// One cost in a row: `u32` as a rule, and `u64` for a way that costs more than about 900,000.
pub trait Lane: Arithmetic + Ord + Default + From<u32> + Into<Cost> + Zeroable + 'static {
    /// Not reached. Every bit but the highest is set, so two of these add up without overflow, and `x | FAR` is `FAR`.
    const FAR: Self;

    /// `cost`, or [`Self::FAR`] if that is less.
    fn saturating(cost: Cost) -> Self;

    /// Runs `kernel` on the widest vectors that this processor has.
    #[inline]
    fn run(kernel: impl Kernel<Self>) {
        kernel.run(Plain([Self::default(); SIDE]));
    }
}

impl Arithmetic for u32 {}
impl Lane for u32 {
    const FAR: Self = Self::MAX / 2;

    fn saturating(cost: Cost) -> Self {
        cost.min(Self::FAR.into()) as Self
    }

    #[cfg(feature = "simd")]
    #[inline]
    fn run(kernel: impl Kernel<Self>) {
        super::simd::run(kernel);
    }
}

impl Arithmetic for u64 {}
impl Lane for u64 {
    const FAR: Self = Self::MAX / 2;

    fn saturating(cost: Cost) -> Self {
        cost.min(Self::FAR)
    }
}

/// Work that is written once for every kind of vector.
pub trait Kernel<T> {
    /// `zero` makes the other vectors. The method and all that it calls must be `#[inline(always)]`.
    fn run<V: Vector<T>>(self, zero: V);
}

/// A row in the processor's registers. Where a method makes a new vector, `self` only stands for the processor.
pub trait Vector<T>: Arithmetic {
    fn splat(self, value: T) -> Self;
    fn load(self, row: &Row<T>) -> Self;
    fn widen(self, row: &Row<u8>) -> Self;
    fn store(self, row: &mut Row<T>);
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// [`Lane::FAR`] in each lane that is 0, and 0 in the others.
    fn far_where_zero(self) -> Self;
    fn is_zero(self) -> bool;
    /// Each lane takes the value on its left, and the first one [`Lane::FAR`].
    fn left(self) -> Self;
    /// The same from the right.
    fn right(self) -> Self;
    fn transpose(self, from: &Tile<T>, to: &mut Tile<T>);
    fn transpose_bytes(self, from: &Tile<u8>, to: &mut Tile<u8>);
}

#[derive(Clone, Copy)]
pub struct Plain<T>(Row<T>);

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),+) => {$(
        impl<T: Lane> $operator for Plain<T> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, T::$method)
            }
        }
    )+};
}
lane_by_lane!(Add add, Sub sub, Mul mul, BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<T: Lane> Plain<T> {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(T, T) -> T) -> Self {
        Self(array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

impl<T: Lane> Arithmetic for Plain<T> {}
impl<T: Lane> Vector<T> for Plain<T> {
    #[inline]
    fn splat(self, value: T) -> Self {
        Self([value; SIDE])
    }

    #[inline]
    fn load(self, row: &Row<T>) -> Self {
        Self(*row)
    }

    #[inline]
    fn widen(self, row: &Row<u8>) -> Self {
        Self(row.map(|byte| u32::from(byte).into()))
    }

    #[inline]
    fn store(self, row: &mut Row<T>) {
        *row = self.0;
    }

    #[inline]
    fn min(self, other: Self) -> Self {
        self.zip(other, T::min)
    }

    #[inline]
    fn max(self, other: Self) -> Self {
        self.zip(other, T::max)
    }

    #[inline]
    fn far_where_zero(self) -> Self {
        Self(self.0.map(|lane| if lane == T::default() { T::FAR } else { T::default() }))
    }

    #[inline]
    fn is_zero(self) -> bool {
        self.0.into_iter().fold(T::default(), T::bitor) == T::default()
    }

    #[inline]
    fn left(self) -> Self {
        Self(array::from_fn(|lane| self.0.get(lane.wrapping_sub(1)).copied().unwrap_or(T::FAR)))
    }

    #[inline]
    fn right(self) -> Self {
        Self(array::from_fn(|lane| self.0.get(lane + 1).copied().unwrap_or(T::FAR)))
    }

    fn transpose(self, from: &Tile<T>, to: &mut Tile<T>) {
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

/// Compiles an expression once for each kind of processor, so that its inlined loops over rows become vector code.
macro_rules! vectorized {
    ($work:expr) => {{
        #[cfg(feature = "simd")]
        let result = fearless_simd::dispatch!(fearless_simd::Level::new(), _ => $work);
        #[cfg(not(feature = "simd"))]
        let result = $work;
        result
    }};
}
pub(crate) use vectorized;

#[inline(always)]
pub fn differ<T: Lane>(one: &Row<T>, other: &Row<T>) -> bool {
    let mut any = false;
    for (one, other) in one.iter().zip(other) {
        any |= one != other;
    }
    any
}

/// The costs of `new` that are lower than in `old`, and [`Lane::FAR`] for the others.
#[inline(always)]
pub fn fallen<T: Lane>(old: &Row<T>, new: &Row<T>) -> Row<T> {
    let mut fallen = *new;
    for (cost, old) in fallen.iter_mut().zip(old) {
        *cost = if *cost < *old { *cost } else { T::FAR };
    }
    fallen
}

/// The least of the values that `lane` gives for each lane of a row.
#[inline(always)]
pub fn least<T: Lane>(lane: impl Fn(usize) -> T) -> T {
    // Halving keeps the compiler from taking the lanes out one by one.
    let (mut half, mut quarter) = ([T::FAR; SIDE / 2], [T::FAR; SIDE / 4]);
    for (index, least) in half.iter_mut().enumerate() {
        *least = lane(index).min(lane(index + SIDE / 2));
    }
    for (index, least) in quarter.iter_mut().enumerate() {
        *least = half[index].min(half[index + SIDE / 4]);
    }
    quarter[0].min(quarter[2]).min(quarter[1].min(quarter[3]))
}
