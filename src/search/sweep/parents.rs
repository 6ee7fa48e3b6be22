//! For each cell of a settled block, the neighbour that its cost comes from.

use super::Sweeper;
use super::lanes::{Kernel, Lane, Tile, Vector};
use super::prices::Prices;
use crate::grid::{PITCH, SIDE};

/// For a cell whose cost comes from no step within the block.
pub const NO_PARENT: u8 = 8;

impl<T: Lane> Sweeper<T> {
    /// Fills `parents` with directions on the chart, for a [priced](Self::price) block. Of equals it takes the lowest.
    pub fn find_parents(&mut self, tile: &Tile<T>, parents: &mut Tile<u8>) {
        T::run(Finding { sweeper: self, tile, parents });
    }
}

struct Finding<'a, T> {
    sweeper: &'a mut Sweeper<T>,
    tile: &'a Tile<T>,
    parents: &'a mut Tile<u8>,
}

impl<T: Lane> Kernel<T> for Finding<'_, T> {
    #[inline(always)]
    fn run<V: Vector<T>>(self, zero: V) {
        let Self { sweeper: Sweeper { prices, columns, has_diagonals, .. }, tile, parents } = self;
        let (mut sideways, mut by_columns) = ([[0; SIDE]; SIDE], [[0; SIDE]; SIDE]);
        zero.transpose(tile, columns);
        // Left and right; then up, up left, up right, and the same down.
        find(zero, columns, &prices[1], &[[1], [3]], &mut by_columns);
        if *has_diagonals {
            find(zero, tile, &prices[0], &[[2, 5, 6], [0, 4, 7]], parents);
        } else {
            find(zero, tile, &prices[0], &[[2], [0]], parents);
        }
        zero.transpose_bytes(&by_columns, &mut sideways);
        for (parent, &other) in parents.as_flattened_mut().iter_mut().zip(sideways.as_flattened()) {
            *parent = other.min(*parent);
        }
    }
}

/// `names` are the directions in which the first `N` steps down, and those up, come from.
#[inline(always)]
fn find<T: Lane, V: Vector<T>, const N: usize>(
    zero: V,
    lines: &Tile<T>,
    prices: &Prices<T>,
    names: &[[u32; N]; 2],
    parents: &mut Tile<u8>,
) {
    for y in 0..SIDE {
        let (here, mut best) = (zero.load(&lines[y]), zero.splat(u32::from(NO_PARENT).into()));
        for (way, names) in names.iter().enumerate() {
            let (from, steps) = match way {
                0 if y > 0 => (zero.load(&lines[y - 1]), &prices.down[y - 1]),
                1 if y < PITCH => (zero.load(&lines[y + 1]), &prices.up[y]),
                _ => continue,
            };
            for (side, &name) in names.iter().enumerate() {
                let offer = [from, from.left(), from.right()][side] + zero.load(&steps[side]);
                let far_unless_equal = (offer ^ here).far_where_zero() ^ zero.splat(T::FAR);
                best = best.min(zero.splat(name.into()) | far_unless_equal);
            }
        }
        let mut row = [T::default(); SIDE];
        best.store(&mut row);
        for (parent, name) in parents[y].iter_mut().zip(row) {
            *parent = name.into() as u8;
        }
    }
}
