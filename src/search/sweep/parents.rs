//! For each cell of a settled block, the neighbour that its cost comes from.

use super::lanes::{FAR, Kernel, Tile, Vector};
use super::prices::Prices;
use super::{Sweeper, run};
use crate::grid::{PITCH, SIDE};

/// For a cell whose cost comes from no step within the block.
pub const NO_PARENT: u8 = 8;

impl Sweeper {
    /// Fills `parents` with directions on the chart, for a [priced](Self::price) block. Of equals it takes the lowest.
    pub fn find_parents(&mut self, tile: &Tile<u32>, parents: &mut Tile<u8>) {
        run(Finding { sweeper: self, tile, parents });
    }
}

struct Finding<'a> {
    sweeper: &'a mut Sweeper,
    tile: &'a Tile<u32>,
    parents: &'a mut Tile<u8>,
}

impl Kernel for Finding<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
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
fn find<V: Vector, const N: usize>(
    zero: V,
    lines: &Tile<u32>,
    prices: &Prices,
    names: &[[u32; N]; 2],
    parents: &mut Tile<u8>,
) {
    for y in 0..SIDE {
        let (here, mut best) = (zero.load(&lines[y]), zero.splat(NO_PARENT.into()));
        for (way, names) in names.iter().enumerate() {
            let (from, steps) = match way {
                0 if y > 0 => (zero.load(&lines[y - 1]), &prices.down[y - 1]),
                1 if y < PITCH => (zero.load(&lines[y + 1]), &prices.up[y]),
                _ => continue,
            };
            for (side, &name) in names.iter().enumerate() {
                let offer = [from, from.left(), from.right()][side] + zero.load(&steps[side]);
                let far_unless_equal = (offer ^ here).far_where_zero() ^ zero.splat(FAR);
                best = best.lesser(zero.splat(name) | far_unless_equal);
            }
        }
        let mut row = [0; SIDE];
        best.store(&mut row);
        for (parent, name) in parents[y].iter_mut().zip(row) {
            *parent = name as u8;
        }
    }
}
