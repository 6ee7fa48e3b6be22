//! Rows of 32-bit costs in vector registers: AVX-512, AVX2 or SSE2, chosen at run time; NEON; WebAssembly SIMD.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u32x16};

use super::lanes::{FAR, Kernel, Lanes, Row, Tile, Vector};
use crate::grid::{PITCH, SIDE};

#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
#[inline]
pub fn run(kernel: impl Kernel) {
    fearless_simd::dispatch!(Level::new(), simd => run_on(simd, kernel));
}

/// Each set of instructions takes a copy of the kernel, and too few processors end at SSE4 for one of their own.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
#[inline]
pub fn run(kernel: impl Kernel) {
    match Level::new() {
        Level::Avx512(simd) => run_on(simd, kernel),
        Level::Avx2(simd) => run_on(simd, kernel),
        older => run_on(older.as_sse2().expect("every x86 target of Rust has SSE2"), kernel),
    }
}

#[inline(always)]
fn run_on<S: Simd>(simd: S, kernel: impl Kernel) {
    simd.vectorize(
        #[inline(always)]
        || kernel.run(simd.splat_u32x16(0)),
    );
}

impl<S: Simd> Lanes for u32x16<S> {
    #[inline(always)]
    fn splat(self, value: u32) -> Self {
        self.simd.splat_u32x16(value)
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        SimdBase::min(self, other)
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        SimdBase::max(self, other)
    }

    #[inline(always)]
    fn far_where_zero(self) -> Self {
        self.simd_eq(0).select(self.splat(FAR), self.splat(0))
    }
}

impl<S: Simd> Vector for u32x16<S> {
    const IS_OUTDATED: bool = cfg!(any(target_arch = "x86", target_arch = "x86_64")) && S::u32s::LEN == 4;

    #[inline(always)]
    fn load(self, row: &Row<u32>) -> Self {
        Self::load_array_ref(self.simd, row)
    }

    #[inline(always)]
    fn widen(self, row: &Row<u8>) -> Self {
        let mut wide = [0; SIDE];
        for (wide, &byte) in wide.iter_mut().zip(row) {
            *wide = byte.into();
        }
        self.load(&wide)
    }

    #[inline(always)]
    fn store(self, row: &mut Row<u32>) {
        self.store_array(row);
    }

    #[inline(always)]
    fn least(self) -> u32 {
        self.reduce_min()
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.simd_eq(0).all_true()
    }

    #[inline(always)]
    fn left(self) -> Self {
        self.splat(FAR).slide::<PITCH>(self)
    }

    #[inline(always)]
    fn right(self) -> Self {
        self.slide::<1>(FAR)
    }

    #[inline(always)]
    fn transpose(self, from: &Tile<u32>, to: &mut Tile<u32>) {
        transpose::<S, S::u32s>(self.simd, from, to);
    }

    #[inline(always)]
    fn transpose_bytes(self, from: &Tile<u8>, to: &mut Tile<u8>) {
        transpose::<S, u8x16<S>>(self.simd, from, to);
    }
}

/// Transposes each square that is one register wide, by interleaving its upper rows with its lower ones log2(n) times.
#[inline(always)]
fn transpose<S: Simd, V: SimdBase<S>>(simd: S, from: &Tile<V::Element>, to: &mut Tile<V::Element>) {
    let width = V::LEN;
    for square in 0..(SIDE / width).pow(2) {
        let (top, left) = (square / (SIDE / width) * width, square % (SIDE / width) * width);
        let mut rows = [V::from_slice(simd, &from[0][..width]); SIDE];
        for y in 0..width {
            rows[y] = V::from_slice(simd, &from[top + y][left..left + width]);
        }
        // Spelled out, because the compiler would keep a loop's rows in memory.
        rows = interleave_halves(interleave_halves(rows));
        if width >= 8 {
            rows = interleave_halves(rows);
        }
        if width >= 16 {
            rows = interleave_halves(rows);
        }
        for x in 0..width {
            rows[x].store_slice(&mut to[left + x][top..top + width]);
        }
    }
}

#[inline(always)]
fn interleave_halves<S: Simd, V: SimdBase<S>>(rows: [V; SIDE]) -> [V; SIDE] {
    let mut mixed = rows;
    for y in 0..V::LEN / 2 {
        (mixed[2 * y], mixed[2 * y + 1]) = rows[y].interleave(rows[y + V::LEN / 2]);
    }
    mixed
}
