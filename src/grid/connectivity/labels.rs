//! Finds the pieces of one block: a row at a time as bits, joining the runs of each row to those of the next.
//!
//! After He, Chao and Suzuki, "A Run-Based Two-Scan Labeling Algorithm" (2008).

use std::array;

use super::Window;
use super::blocks::{Block, Blocks, SIDE, SPOTS, Spot};
use crate::grid::{Cell, Layer, directions, flag_nonzero, gather_flags, ones};

/// One bit for each spot of a block. Bit 0 is the left column.
pub type Rows = [u16; SIDE];
/// The number of each spot's piece within its block. That of a wall means nothing.
pub type Labels = [u8; SPOTS];

/// The bonds inside a block, each as a bit at its upper or left end.
struct Bonds {
    right: Rows,
    /// To the lower left, straight down, and to the lower right.
    down: [Rows; 3],
}

/// Labels the pieces that remain of a block without the `blocked` spots, and counts them.
/// Those on the rim come first. `found` is given one spot of each piece, in order.
pub fn label(
    layer: &Layer,
    blocks: &Blocks,
    block: Block,
    blocked: &Rows,
    labels: &mut Labels,
    mut found: impl FnMut(Spot),
) -> usize {
    let window = blocks.window(block);
    let mut open = [0; SIDE];
    for (y, row) in window.rows(&layer.lattice.shape).enumerate() {
        open[y] = nonzero(&layer.costs[row]) & !blocked[y];
    }
    let bonds = Bonds::new(layer, blocks, window, &open);
    // A run is known by its first spot.
    let starts: Rows = array::from_fn(|y| open[y] & !(bonds.right[y] << 1));
    let run = |x: usize, y: usize| y * SIDE + x - (starts[y] << (SIDE - 1 - x)).leading_zeros() as usize;

    let mut parents: [u8; SPOTS] = array::from_fn(|spot| spot as u8);
    for (slant, down) in bonds.down.iter().enumerate() {
        for y in (0..SIDE - 1).filter(|&y| down[y] != 0) {
            // A bond beside another adds nothing, unless a new run starts at one of its ends.
            let repeats = down[y] << 1 & !starts[y] & !above(starts[y + 1], slant);
            for x in ones(down[y] & !repeats) {
                let (upper, lower) = (root(&mut parents, run(x, y)), root(&mut parents, run(x + slant - 1, y + 1)));
                parents[upper.max(lower)] = upper.min(lower) as u8;
            }
        }
    }

    let (mut numbers, mut count) = ([None; SPOTS], 0);
    let mut number = |run: Spot| {
        *numbers[root(&mut parents, run)].get_or_insert_with(|| {
            found(run);
            count += 1;
            (count - 1) as u8
        })
    };
    let (last_column, last_row) = (window.width() - 1, window.height() - 1);
    for y in 0..=last_row {
        let rim = if y == 0 || y == last_row { starts[y] } else { open[y] & (1 | 1 << last_column) };
        ones(rim).for_each(|x| _ = number(run(x, y)));
    }
    // Writing a whole row's length is quickest, and later runs overwrite the excess.
    let mut written = [0; SPOTS + SIDE];
    for (y, &starts) in starts.iter().enumerate() {
        ones(starts).map(|x| y * SIDE + x).for_each(|run| written[run..run + SIDE].fill(number(run)));
    }
    labels.copy_from_slice(&written[..SPOTS]);
    count
}

impl Bonds {
    fn new(layer: &Layer, blocks: &Blocks, window: Window, open: &Rows) -> Self {
        let connecting = layer.lattice.moves.connecting();
        // The columns of an even and of an odd row that have a step to the right, and each of the steps down.
        let mut steps = [[0; 4]; 2];
        for (y, x) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            for direction in directions(connecting) {
                match blocks.vector(y * SIDE + x, direction) {
                    (1, 0) => steps[y][3] |= 0x5555 << x,
                    (dx, 1) => steps[y][(dx + 1) as usize] |= 0x5555 << x,
                    _ => (),
                }
            }
        }
        let below: Rows = array::from_fn(|y| open.get(y + 1).copied().unwrap_or(0));
        let mut bonds = Self {
            right: array::from_fn(|y| steps[y % 2][3] & open[y] & open[y] >> 1),
            down: array::from_fn(|slant| array::from_fn(|y| steps[y % 2][slant] & open[y] & above(below[y], slant))),
        };
        if layer.has_fences() {
            for (spot, cell) in fenced(layer, window) {
                for direction in directions(connecting & !layer.exits(cell) & !blocks.leaving(spot)) {
                    bonds.remove(spot, blocks.step(spot, direction).1);
                }
            }
        }
        bonds
    }

    fn remove(&mut self, one: Spot, other: Spot) {
        let (first, apart) = (one.min(other), one.abs_diff(other));
        let rows = if apart == 1 { &mut self.right } else { &mut self.down[apart + 1 - SIDE] };
        rows[first / SIDE] &= !(1 << (first % SIDE));
    }
}

/// The cells of a block that lack an exit. The layer must have fences.
pub fn fenced(layer: &Layer, window: Window) -> impl Iterator<Item = (Spot, Cell)> {
    window
        .rows(&layer.lattice.shape)
        .enumerate()
        .flat_map(|(y, row)| ones(nonzero(layer.closed_exits(row.clone()))).map(move |x| (y * SIDE + x, row.start + x)))
}

/// The columns of the row above from which a step down, of this slant, ends on a bit of `row`.
fn above(row: u16, slant: usize) -> u16 {
    (u32::from(row) << 1 >> slant) as u16
}

fn root(parents: &mut [u8; SPOTS], run: Spot) -> Spot {
    let mut run = run as u8;
    while parents[usize::from(run)] != run {
        parents[usize::from(run)] = parents[usize::from(parents[usize::from(run)])];
        run = parents[usize::from(run)];
    }
    run.into()
}

/// One bit for each of up to 16 bytes, set if the byte is not 0.
fn nonzero(bytes: &[u8]) -> u16 {
    let Ok(bytes) = bytes.try_into() else {
        return bytes.iter().rfold(0, |row, &byte| row << 1 | u16::from(byte != 0));
    };
    let gather = |word: u64| u16::from(gather_flags(flag_nonzero(word)));
    let bytes = u128::from_le_bytes(bytes);
    gather(bytes as u64) | gather((bytes >> 64) as u64) << 8
}
