//! Sweeps a block down and up, then right and left, until nothing changes.

use bytemuck::Zeroable;

use super::lanes::{FAR, Kernel, Row, Tile, Vector};
use super::prices::{Metric, Prices, Steps};
use super::{Tiles, run};
use crate::grid::{Layer, Lengths, Moves, PITCH, Rim, SIDE};

/// The working memory of the kernel. Each pair holds a block by rows, and then transposed, by columns.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub struct Sweeper {
    pub(super) prices: [Prices; 2],
    pub(super) columns: Tile<u32>,
    /// The costs of the block's cells. The caller fills in the rows, and [`Self::price`] the columns.
    pub cells: [Tile<u8>; 2],
    pub(super) has_diagonals: bool,
}

impl Sweeper {
    /// Prices the steps of `block`, whose [cells](Self::cells) have been filled in.
    pub fn price(&mut self, layer: &Layer, tiles: &Tiles, block: usize, metric: Metric) {
        self.has_diagonals = layer.lattice.moves.charted() != Moves::Four;
        run(Pricing { sweeper: self, moves: layer.lattice.moves, unit: layer.lattice.unit, metric });
        if layer.has_fences() || layer.has_tolls() {
            tiles.fenced(block).for_each(|spot| self.apply_edges(layer, spot, metric));
        }
    }

    /// Lowers the costs of a [priced](Self::price) block, and those of its `rims`, until no step gains anything.
    ///
    /// A tile that `is_new` holds nothing yet. The sweeps begin across `entrance`, the rim that has brought news.
    #[inline]
    pub fn settle(&mut self, tile: &mut Tile<u32>, is_new: bool, rims: &mut [Row<u32>; 4], entrance: Rim) {
        run(Settling { sweeper: self, tile, is_new, rims, first: entrance / 2 });
    }

    /// Prices a block, and gives the costs of its rims from the cells that have one in `tile`.
    pub fn walk_to_rims(
        &mut self,
        layer: &Layer,
        tiles: &Tiles,
        block: usize,
        metric: Metric,
        tile: &mut Tile<u32>,
    ) -> [Row<u32>; 4] {
        let mut rims = [[FAR; SIDE]; 4];
        self.price(layer, tiles, block, metric);
        self.settle(tile, false, &mut rims, 0);
        rims
    }

    /// The costs of the cells along a rim of the block that was priced last.
    #[inline]
    pub fn rim_cells(&self, rim: Rim) -> &Row<u8> {
        &self.cells[rim / 2 % 2][rim % 2 * PITCH]
    }
}

struct Pricing<'a> {
    sweeper: &'a mut Sweeper,
    moves: Moves,
    unit: Lengths,
    metric: Metric,
}

impl Kernel for Pricing<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        let Sweeper { prices, cells, .. } = self.sweeper;
        let [rows, columns] = cells;
        zero.transpose_bytes(rows, columns);
        for (prices, cells) in prices.iter_mut().zip(cells) {
            prices.fill(zero, cells, self.moves, self.unit, self.metric);
        }
    }
}

struct Settling<'a> {
    sweeper: &'a mut Sweeper,
    tile: &'a mut Tile<u32>,
    is_new: bool,
    rims: &'a mut [Row<u32>; 4],
    /// 0 to begin with the rows, 1 with the columns.
    first: usize,
}

impl Kernel for Settling<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        let Self { sweeper: Sweeper { prices, columns, has_diagonals, .. }, tile, is_new, rims, first } = self;
        // `lines` are swept, and `crosswise` holds the same block transposed.
        let (mut lines, mut crosswise) =
            if first == 0 { (&mut *tile, &mut *columns) } else { (&mut *columns, &mut *tile) };
        let (mut turned, mut passes) = (first % 2, 0);
        if is_new {
            *lines = [[FAR; SIDE]; SIDE];
        }
        loop {
            if passes > 0 || first == 1 && !is_new {
                zero.transpose(crosswise, lines);
            }
            let mut changes = zero;
            if passes < 2 {
                changes = lower(zero.load(&rims[2 * turned]), &mut lines[0], zero).1;
                changes = lower(zero.load(&rims[2 * turned + 1]), &mut lines[PITCH], changes).1;
            }
            let is_at_rest = if *has_diagonals {
                // A diagonal step of the last pass may have landed behind the sweep that came the other way.
                (changes | sweep::<_, true>(zero, lines, &prices[turned], passes)).is_zero()
                    && passes > 0
                    && !has_straight_gain(zero, crosswise, &prices[1 - turned])
            } else {
                (changes | sweep::<_, false>(zero, lines, &prices[turned], passes)).is_zero() && passes > 0
            };
            if is_at_rest {
                break;
            }
            (lines, crosswise, turned, passes) = (crosswise, lines, 1 - turned, passes + 1);
        }
        *rims = [tile[0], tile[PITCH], columns[0], columns[PITCH]];
    }
}

/// Sweeps down and up at once, so that each waits less for its last row. Gives the bits that changed.
#[inline(always)]
fn sweep<V: Vector, const DIAGONALS: bool>(zero: V, lines: &mut Tile<u32>, prices: &Prices, passes: usize) -> V {
    // After the first pass, the first rows seldom change. Until one does, no row has to wait for the one before it.
    let mut first = 0;
    while DIAGONALS && passes > 0 && first < PITCH {
        let (y, mut below, mut above) = (PITCH - 1 - first, lines[first + 1], lines[PITCH - 1 - first]);
        let changes = relax::<_, true>(zero.load(&lines[first]), &prices.down[first], &mut below, zero).1;
        if !relax::<_, true>(zero.load(&lines[y + 1]), &prices.up[y], &mut above, changes).1.is_zero() {
            break;
        }
        first += 1;
    }
    let (mut down, mut up, mut changes) = (zero.load(&lines[first]), zero.load(&lines[PITCH - first]), zero);
    for y in first..PITCH {
        (down, changes) = relax::<_, DIAGONALS>(down, &prices.down[y], &mut lines[y + 1], changes);
        (up, changes) = relax::<_, DIAGONALS>(up, &prices.up[PITCH - 1 - y], &mut lines[PITCH - 1 - y], changes);
    }
    changes
}

/// Takes every step from the row `from` into `row`. Gives the new row, and `changes` with the bits that changed.
#[inline(always)]
fn relax<V: Vector, const DIAGONALS: bool>(from: V, steps: &Steps, row: &mut Row<u32>, changes: V) -> (V, V) {
    let old = from.load(row);
    let mut new = old.lesser(from + from.load(&steps[0]));
    if DIAGONALS {
        new = new.lesser((from.left() + from.load(&steps[1])).lesser(from.right() + from.load(&steps[2])));
    }
    new.store(row);
    (new, changes | old ^ new)
}

#[inline(always)]
fn lower<V: Vector>(offer: V, row: &mut Row<u32>, changes: V) -> (V, V) {
    let old = offer.load(row);
    let new = old.lesser(offer);
    new.store(row);
    (new, changes | old ^ new)
}

#[inline(always)]
fn has_straight_gain<V: Vector>(zero: V, lines: &Tile<u32>, prices: &Prices) -> bool {
    let mut gains = zero;
    for y in 0..PITCH {
        let (upper, lower) = (zero.load(&lines[y]), zero.load(&lines[y + 1]));
        gains = gains | lower ^ lower.lesser(upper + zero.load(&prices.down[y][0]));
        gains = gains | upper ^ upper.lesser(lower + zero.load(&prices.up[y][0]));
    }
    !gains.is_zero()
}
