//! Rows of sixteen costs, and what the kernel does with them.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shr, Sub};

use crate::grid::{Cost, SIDE};

pub type Row<T> = [T; SIDE];
pub type Tile<T> = [Row<T>; SIDE];

/// Not reached. Every bit but the highest is set, so two of these add up without overflow, and `x | FAR` is `FAR`.
pub const FAR: u32 = u32::MAX / 2;

/// `cost`, or [`FAR`] if that is less.
#[inline]
pub fn saturating(cost: Cost) -> u32 {
    cost.min(FAR.into()) as u32
}

/// Work that is written once for every kind of vector.
pub trait Kernel {
    /// `zero` makes the other vectors. The method and all that it calls must be `#[inline(always)]`.
    fn run<V: Vector>(self, zero: V);
}

/// Arithmetic on one cost, or on a row of them at once. Where a method makes a new value, `self` only stands for the processor.
pub trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shr<u32, Output = Self>
{
    fn splat(self, value: u32) -> Self;
    fn lesser(self, other: Self) -> Self;
    fn greater(self, other: Self) -> Self;
    /// [`FAR`] in each lane that is 0, and 0 in the others.
    fn far_where_zero(self) -> Self;

    /// By how much it is greater, or 0.
    #[inline(always)]
    fn above(self, other: Self) -> Self {
        self.greater(other) - other
    }
}

impl Lanes for u32 {
    #[inline(always)]
    fn splat(self, value: u32) -> Self {
        value
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        self.min(other)
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        self.max(other)
    }

    #[inline(always)]
    fn far_where_zero(self) -> Self {
        if self == 0 { FAR } else { 0 }
    }
}

/// A row in the processor's registers.
pub trait Vector: Lanes {
    /// Whether so few processors end at these instructions that small code matters more than the last tenth of speed.
    const IS_OUTDATED: bool = false;

    fn load(self, row: &Row<u32>) -> Self;
    fn widen(self, row: &Row<u8>) -> Self;
    fn store(self, row: &mut Row<u32>);
    fn least(self) -> u32;
    fn is_zero(self) -> bool;
    /// Each lane takes the value on its left, and the first one [`FAR`].
    fn left(self) -> Self;
    /// The same from the right.
    fn right(self) -> Self;
    fn transpose(self, from: &Tile<u32>, to: &mut Tile<u32>);
    fn transpose_bytes(self, from: &Tile<u8>, to: &mut Tile<u8>);
}

/// Compiles an expression for AVX2 and for any processor, so that its inlined loops over rows become wide vector code.
/// Where it is given, x86 processors before AVX2 run `$older` in its place.
/// Code that hands rows to the kernel is also compiled for AVX-512, which stalls on a row that was written in halves.
macro_rules! vectorized {
    ($work:expr, also for AVX-512) => {{
        #[cfg(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64")))]
        let result = match fearless_simd::Level::new().as_avx512() {
            Some(simd) => fearless_simd::Simd::vectorize(
                simd,
                #[inline(always)]
                || $work,
            ),
            None => vectorized!($work),
        };
        #[cfg(not(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64"))))]
        let result = $work;
        result
    }};
    ($work:expr, before AVX2: $older:expr) => {{
        #[cfg(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64")))]
        let result = match fearless_simd::Level::new().as_avx2() {
            Some(simd) => fearless_simd::Simd::vectorize(
                simd,
                #[inline(always)]
                || $work,
            ),
            None => $older,
        };
        #[cfg(not(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64"))))]
        let result = $work;
        result
    }};
    ($work:expr) => {
        vectorized!($work, before AVX2: $work)
    };
}
pub(crate) use vectorized;

#[inline(always)]
pub fn differ(one: &Row<u32>, other: &Row<u32>) -> bool {
    let mut any = false;
    for (one, other) in one.iter().zip(other) {
        any |= one != other;
    }
    any
}

/// The costs of `new` that are lower than in `old`, and [`FAR`] for the others.
#[inline(always)]
pub fn fallen(old: &Row<u32>, new: &Row<u32>) -> Row<u32> {
    let mut fallen = *new;
    for (cost, old) in fallen.iter_mut().zip(old) {
        *cost = if *cost < *old { *cost } else { FAR };
    }
    fallen
}

/// The least of the values that `lane` gives for each lane of a row.
#[inline(always)]
pub fn least(lane: impl Fn(usize) -> u32) -> u32 {
    // Halving keeps the compiler from taking the lanes out one by one.
    let (mut half, mut quarter) = ([FAR; SIDE / 2], [FAR; SIDE / 4]);
    for (index, least) in half.iter_mut().enumerate() {
        *least = lane(index).min(lane(index + SIDE / 2));
    }
    for (index, least) in quarter.iter_mut().enumerate() {
        *least = half[index].min(half[index + SIDE / 4]);
    }
    quarter[0].min(quarter[2]).min(quarter[1].min(quarter[3]))
}
