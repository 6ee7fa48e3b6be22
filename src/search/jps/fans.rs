//! Which runs from the cells of a diagonal end at a corner, so that a sweep reads only those.
//!
//! A wall changes that for whole rows and columns, which is too much for an edit. So an edit only marks them as stale,
//! and sweeps go cell by cell until queries have [paid](Fans::catch_up) for the repair.
#![allow(clippy::inline_always, reason = "code gets a processor's newer instructions only where it is inlined")]

use super::runs::Runs;
use crate::Result;
use crate::grid::{Bits, Direction, Layer, Moves, Shape};
use crate::memory::{heap_bytes, zeroed};
use crate::thresholds::FAN_CELLS_PER_VISIT;

pub const CELLS: usize = 32;

/// Bits for so many cells of a diagonal. For sweep `4 + i`, they tell whether run `i` ends at a corner, whether run
/// `i + 1` does, and whether the sweep can go on.
pub type Fan = [u32; 3];
const GOES_ON: usize = 2;

/// For each sweep, the map in bands of [`CELLS`] rows, with a word for each diagonal that crosses the band.
pub struct Fans {
    words: Vec<Fan>,
    bands: usize,
    diagonals: usize,
    /// The columns, and then the rows.
    stale: Bits,
    stale_count: usize,
}
heap_bytes!(Fans: words, stale);

impl Fans {
    /// All lines are stale.
    pub fn new(layer: &Layer) -> Result<Self> {
        let shape = &layer.lattice.shape;
        let (bands, diagonals) = (shape.padded_height().div_ceil(CELLS), shape.stride + CELLS);
        let (words, stale) =
            (zeroed((4 * bands + 1) * diagonals + CELLS)?, Bits::new(shape.stride + shape.padded_height())?);
        let mut fans = Self { words, bands, diagonals, stale, stale_count: 0 };
        fans.mark_all(shape);
        Ok(fans)
    }

    #[inline]
    pub fn are_current(&self) -> bool {
        self.stale_count == 0
    }

    /// A cell's word, its bit there, and the next word of its diagonal.
    #[inline(always)]
    fn locate(&self, sweep: Direction, column: usize, row: usize) -> (usize, usize, usize) {
        // Masks, because a branch on the direction could not be predicted. Rows count in the way of the sweep.
        let (up, left) = (((sweep ^ sweep >> 1) % 2).wrapping_neg(), (sweep / 2 % 2).wrapping_sub(1));
        let along = (row ^ up).wrapping_add((self.bands * CELLS) & up);
        let sideways = |steps: usize| (steps ^ left).wrapping_sub(left);
        let diagonal = (column + (CELLS & !left)).wrapping_sub(sideways(along % CELLS));
        let index = (sweep % 4 * self.bands + along / CELLS) * self.diagonals + diagonal;
        (index, along % CELLS, (index + self.diagonals).wrapping_add(sideways(CELLS)))
    }

    /// The fan from a cell on, if they [are current](Self::are_current). Bits beyond a wall mean nothing.
    #[inline(always)]
    pub fn from(&self, sweep: Direction, column: usize, row: usize) -> Fan {
        let (index, shift, next) = self.locate(sweep, column, row);
        let (near, far) = (self.words[index], self.words[next]);
        [0, 1, 2].map(|plane| ((u64::from(far[plane]) << CELLS | u64::from(near[plane])) >> shift) as u32)
    }

    /// Follows a change to the runs of the 3×3 cells around a column and row.
    #[inline]
    pub fn mark_around(&mut self, shape: &Shape, column: usize, row: usize) {
        for middle in [column, shape.stride + row] {
            let fresh = !self.stale.word_at(middle - 1) as u32 & 0b111;
            self.stale.flip(middle - 1, fresh);
            self.stale_count += fresh.count_ones() as usize;
        }
    }

    pub fn mark_all(&mut self, shape: &Shape) {
        self.stale_count = shape.stride + shape.padded_height();
        (0..self.stale_count).for_each(|line| self.stale.set(line, true));
    }

    /// Repairs stale lines for about `budget` visits to a block.
    pub fn catch_up(&mut self, layer: &Layer, runs: &Runs, mut budget: usize) {
        let shape = &layer.lattice.shape;
        while budget > 0 {
            let Some(line) = self.stale.members().next() else { return };
            let length = if let Some(row) = line.checked_sub(shape.stride) {
                self.write_steps(layer, row);
                self.write_runs(layer, runs, 1, row);
                self.write_runs(layer, runs, 3, row);
                shape.stride
            } else {
                self.write_runs(layer, runs, 0, line);
                self.write_runs(layer, runs, 2, line);
                shape.padded_height()
            };
            self.stale.set(line, false);
            (self.stale_count, budget) =
                (self.stale_count - 1, budget.saturating_sub(1 + length / FAN_CELLS_PER_VISIT));
        }
    }

    fn write_steps(&mut self, layer: &Layer, row: usize) {
        let cells = &layer.around[row * layer.lattice.shape.stride..][..layer.lattice.shape.stride];
        for sweep in 4..8 {
            let (index, shift, _) = self.locate(sweep, 0, row);
            for (word, &around) in self.words[index..].iter_mut().zip(cells) {
                write(&mut word[GOES_ON], shift, layer.lattice.steps(around) >> sweep & 1 != 0);
            }
        }
    }

    /// Writes the bits of one direction's runs along a column or row, a stretch of like cells at a time.
    fn write_runs(&mut self, layer: &Layer, runs: &Runs, run: Direction, line: usize) {
        let (shape, is_vertical, is_forward) = (&layer.lattice.shape, run % 2 == 0, run % 3 == 0);
        let length = if is_vertical { shape.padded_height() } else { shape.stride };
        let position = |done: usize| {
            let along = if is_forward { done } else { length - 1 - done };
            if is_vertical { (line, along) } else { (along, line) }
        };
        let is_wall = |(column, row): (usize, usize)| !layer.is_open(row * shape.stride + column);
        let mut done = 0;
        while let Some(first) = (done..length).find(|&done| !is_wall(position(done))) {
            let end = runs.end(runs.cursor(run, position(first).0, position(first).1));
            done = first + end.cells_alike();
            for (sweep, side) in [(4 + run, 0), (4 + (run + 3) % 4, 1)] {
                if is_vertical {
                    self.fill_column(sweep, side, line, (first..done).map(|done| position(done).1), end.is_corner());
                } else {
                    let (index, shift, _) = self.locate(sweep, position(first).0.min(position(done - 1).0), line);
                    self.words[index..][..done - first]
                        .iter_mut()
                        .for_each(|word| write(&mut word[side], shift, end.is_corner()));
                }
            }
        }
    }

    /// The `rows` follow one another in the way of the sweep.
    #[inline]
    fn fill_column(
        &mut self,
        sweep: Direction,
        side: usize,
        column: usize,
        rows: impl Iterator<Item = usize>,
        is_set: bool,
    ) {
        let (mut index, mut shift, right) = (0, CELLS, Moves::Eight.vector(sweep).0 as isize);
        for row in rows {
            if shift == CELLS {
                (index, shift, _) = self.locate(sweep, column, row);
            }
            write(&mut self.words[index][side], shift, is_set);
            (index, shift) = (index.wrapping_add_signed(-right), shift + 1);
        }
    }

    /// Panics unless the bits of each open cell are those of the runs, if they are current.
    pub fn validate(&self, layer: &Layer, runs: &Runs) {
        let (shape, is_in_use) = (&layer.lattice.shape, self.are_current());
        for cell in shape.whole().cells().filter(|&cell| is_in_use && layer.is_open(cell)) {
            let (column, row) = shape.split(cell);
            let is_corner = |run: Direction| runs.end(runs.cursor(run % 4, column, row)).is_corner();
            for sweep in 4..8 {
                let right = [is_corner(sweep), is_corner(sweep + 1), layer.unfenced_steps(cell) >> sweep & 1 != 0];
                assert_eq!(self.from(sweep, column, row).map(|bits| bits & 1 != 0), right);
            }
        }
    }
}

#[inline]
fn write(word: &mut u32, bit: usize, is_set: bool) {
    *word = *word & !(1 << bit) | u32::from(is_set) << bit;
}
