//! Where a straight run ends, read from one word.
//!
//! Each direction that runs has its own copy of the map, in words of 24 cells. A word also knows how far beyond it
//! the next end lies, so a run needs no loop, and an edit rewrites only a word for every 24 cells behind it.

use super::boundaries::Boundaries;
use super::pruning::Pruning;
use crate::Result;
use crate::grid::{Cell, Direction, Layer, Moves, directions};
use crate::memory::{heap_bytes, prefetch, zeroed};

/// A word holds two bits for each cell, and the [`End`] of a run that enters it and meets none there.
///
/// ```text
/// 62       61       16      15 14     0
/// | 24th cell | ... | 1st cell | beyond |
/// ```
const CELLS: usize = 24;
const BEYOND_BITS: u32 = 15;
const BEYOND: u64 = (1 << BEYOND_BITS) - 1;
const WALL: u64 = 1;

/// Twice the number of open cells that a run passes before its end, plus 1 if that is a corner and not a wall.
#[derive(Clone, Copy)]
pub struct End(pub u32);

impl End {
    pub fn corner_after(steps: usize) -> Self {
        Self(2 * steps as u32 - 1)
    }

    /// The steps to the wall or corner.
    pub fn steps(self) -> usize {
        self.0 as usize / 2 + 1
    }

    pub fn is_corner(self) -> bool {
        self.0 % 2 == 1
    }

    /// For how many cells, from its first on, a run surely has this end. One that was too long for the bits has not.
    pub fn cells_alike(self) -> usize {
        if u64::from(self.0) < BEYOND - 2 * CELLS as u64 { self.steps() } else { 1 }
    }
}

/// A cell in one direction's copy of the map.
#[derive(Clone, Copy)]
pub struct Cursor {
    index: usize,
    /// The first bit past the cell's two.
    shift: u32,
}

/// What one step of a sweep does to a cursor.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pace {
    pub across: isize,
    along: u32,
    lines: usize,
}

impl Cursor {
    /// Only a diagonal sweep moves along the runs.
    #[inline]
    pub fn advance<const MAY_BE_DIAGONAL: bool>(&mut self, pace: Pace) {
        self.index = self.index.wrapping_add_signed(pace.across);
        if !MAY_BE_DIAGONAL {
            return;
        }
        self.shift += pace.along;
        if self.shift >= u64::BITS {
            (self.index, self.shift) = (self.index + pace.lines, BEYOND_BITS + 2);
        }
    }
}

/// Words of neighbouring lines lie side by side, so that a sweep finds its runs in few cache lines.
#[derive(Clone, Copy, Default, PartialEq)]
struct Layout {
    first: usize,
    lines: usize,
    length: usize,
}

#[derive(PartialEq)]
pub struct Runs {
    words: Vec<u64>,
    layouts: [Layout; 4],
    /// For each sweep, those of its two branches.
    paces: [[Pace; 2]; 8],
    /// The directions that run.
    axes: u8,
    /// The directions in which an open cell is a corner, by its open neighbours.
    corners: [u8; 256],
    corner_count: usize,
}
heap_bytes!(Runs: words);

impl Runs {
    pub fn new(layer: &Layer, pruning: &Pruning) -> Result<Self> {
        let shape = &layer.lattice.shape;
        let (axes, mut layouts, mut first) = (!pruning.sweeps & 0x0F, [Layout::default(); 4], 0);
        for direction in directions(axes) {
            let sides = [shape.stride, shape.padded_height()];
            let (lines, length) = (sides[direction % 2], sides[1 - direction % 2].next_multiple_of(CELLS));
            layouts[direction] = Layout { first, lines, length };
            first += lines * length / CELLS;
        }
        let paces = std::array::from_fn(|sweep| {
            let (right, down) = Moves::Eight.vector(sweep);
            pruning.branches[sweep].map(|run| Pace {
                across: if run % 2 == 0 { right } else { down } as isize,
                along: if sweep < 4 { 0 } else { 2 },
                lines: layouts[usize::from(run) % 4].lines,
            })
        });
        Ok(Self { words: zeroed(first)?, layouts, paces, axes, corners: pruning.corners, corner_count: 0 })
    }

    /// How many cells end a run without being walls, on average over the two directions. 0 with diagonal steps.
    pub fn stop_count(&self) -> usize {
        self.corner_count / 2
    }

    pub fn rebuild(&mut self, layer: &Layer, boundaries: &Boundaries) {
        self.words.fill(0);
        for row in 0..layer.lattice.shape.padded_height() {
            for column in (0..layer.lattice.shape.stride).step_by(CELLS) {
                self.fill_in(layer, boundaries, column, row);
            }
        }
        if self.axes != 0x0F {
            self.corner_count = self.words.iter().map(|word| count_corners(word >> BEYOND_BITS)).sum();
        }
        for Layout { first, lines, length } in directions(self.axes).map(|direction| self.layouts[direction]) {
            for index in (first..first + (length / CELLS - 1) * lines).rev() {
                self.words[index] |= beyond(self.words[index + lines]);
            }
        }
    }

    /// Writes the bits of one word's cells of a row, into words that are still empty there.
    #[inline]
    fn fill_in(&mut self, layer: &Layer, boundaries: &Boundaries, column: usize, row: usize) {
        let stride = layer.lattice.shape.stride;
        let (first, count) = (row * stride + column, CELLS.min(stride - column));
        let mut cells = [0; CELLS];
        self.encode(layer, boundaries, first, &mut cells[..count]);
        for direction in directions(if cells == [0; CELLS] { 0 } else { self.axes }) {
            let Cursor { index, shift } = self.cursor(direction, column, row);
            let bits = cells.iter().map(|&cell| u64::from(cell >> (2 * direction) & 3));
            match direction {
                1 => self.words[index] = bits.fold(0, |word, bits| word << 2 | bits) << BEYOND_BITS,
                3 => self.words[index] = bits.rfold(0, |word, bits| word << 2 | bits) << BEYOND_BITS,
                _ => self.words[index..][..count]
                    .iter_mut()
                    .zip(bits)
                    .for_each(|(word, bits)| *word |= bits << (shift - 2)),
            }
        }
    }

    /// Starts to load the words of a cell, and the first of those behind it.
    #[inline]
    pub fn prefetch(&self, (column, row): (usize, usize)) {
        for direction in (0..4).filter(|direction| self.axes >> direction & 1 != 0) {
            let (index, lines) = (self.cursor(direction, column, row).index, self.layouts[direction].lines);
            (0..5).for_each(|back| prefetch(&self.words, index.wrapping_sub(back * lines)));
        }
    }

    /// Writes the bits of the 3×3 cells around a column and row anew.
    #[inline]
    pub fn refresh_around(&mut self, layer: &Layer, boundaries: &Boundaries, column: usize, row: usize) {
        let (stride, mut cells) = (layer.lattice.shape.stride, [[0; 3]; 3]);
        for (down, cells) in cells.iter_mut().enumerate() {
            self.encode(layer, boundaries, (row + down - 1) * stride + column - 1, cells);
        }
        let packed = |[first, second, third]: [u8; 3]| u32::from_le_bytes([first, second, third, 0]);
        let [left, centre, right] = [0, 1, 2].map(|x| packed([cells[0][x], cells[1][x], cells[2][x]]));
        self.rewrite(1, [right, centre, left], (column + 1, row - 1));
        self.rewrite(3, [left, centre, right], (column - 1, row - 1));
        if self.axes == 0x0F {
            let [upper, middle, lower] = cells.map(packed);
            self.rewrite(0, [upper, middle, lower], (column - 1, row - 1));
            self.rewrite(2, [lower, middle, upper], (column - 1, row + 1));
        }
    }

    /// Gives cells that lie side by side their two bits for each of the four directions.
    #[inline]
    fn encode(&self, layer: &Layer, boundaries: &Boundaries, first: Cell, cells: &mut [u8]) {
        const WALLS: u8 = 0x55;
        const CORNERS: [u8; 16] = [0, 2, 8, 10, 32, 34, 40, 42, 128, 130, 136, 138, 160, 162, 168, 170];
        let (boundaries, costs, around) =
            (boundaries.word_at(first), &layer.costs[first..][..cells.len()], &layer.around[first..][..cells.len()]);
        for (index, cell) in cells.iter_mut().enumerate() {
            let corners = self.corners[usize::from(around[index])] | 0u8.wrapping_sub((boundaries >> index & 1) as u8);
            *cell = if costs[index] == 0 { WALLS } else { CORNERS[usize::from(corners % 16)] };
        }
    }

    /// Writes three steps along three lines of one direction, and passes the news back along those lines.
    /// Each of the `steps` has a byte for each line.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "a fixed direction halves its time")]
    fn rewrite(&mut self, direction: Direction, steps: [u32; 3], (column, row): (usize, usize)) {
        let (cursor, Layout { first, lines, .. }) = (self.cursor(direction, column, row), self.layouts[direction]);
        let bits = |step: usize| (steps[step] >> (2 * direction) & 0x03_0303) << (2 * step);
        let (bits, nearest, mut index) = (bits(0) | bits(1) | bits(2), cursor.index, cursor.index);
        let room = u64::BITS - 1 - (cursor.shift - 2);
        self.write_lines(index, cursor.shift - 2, bits, room.min(6));
        if room < 6 {
            index += lines;
            self.write_lines(index, BEYOND_BITS, bits >> room, 6 - room);
        }
        let mut is_news = true;
        while index >= first + lines && (is_news || index >= nearest) {
            let (before, after) = self.words[index - lines..][..lines + 3].split_at_mut(lines);
            is_news = false;
            for (word, &next) in before.iter_mut().zip(&after[..3]) {
                let new = *word & !BEYOND | beyond(next);
                // What lies beyond a word matters further back only if nothing in it ends the run.
                is_news |= (new != *word) & (new <= BEYOND);
                *word = new;
            }
            index -= lines;
        }
    }

    /// Writes the `count` low bits of three bytes into three words that lie side by side.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "a call would take as long as its work")]
    fn write_lines(&mut self, index: usize, shift: u32, bytes: u32, count: u32) {
        let (mask, counts_corners) = ((1 << count) - 1, self.axes != 0x0F);
        for (word, byte) in self.words[index..][..3].iter_mut().zip(bytes.to_le_bytes()) {
            let (old, new) = (*word >> shift & mask, u64::from(byte) & mask);
            *word ^= (old ^ new) << shift;
            if counts_corners {
                self.corner_count = self.corner_count + count_corners(new) - count_corners(old);
            }
        }
    }

    #[inline]
    pub fn cursor(&self, direction: Direction, column: usize, row: usize) -> Cursor {
        let Layout { first, lines, length } = self.layouts[direction % 4];
        // Masks, because a branch on the direction could not be predicted. Left and up count from the far end.
        let (swap, flip) =
            ((column ^ row) & (direction % 2).wrapping_neg(), ((direction ^ (direction >> 1)) % 2).wrapping_neg());
        let (line, along) = (column ^ swap, row ^ swap);
        let along = ((along ^ flip).wrapping_add(length & flip)) as u32;
        let (block, offset) = (along / CELLS as u32, along % CELLS as u32);
        Cursor { index: first + line + block as usize * lines, shift: BEYOND_BITS + 2 * (offset + 1) }
    }

    #[inline]
    pub fn paces(&self, sweep: Direction) -> [Pace; 2] {
        self.paces[sweep]
    }

    #[inline]
    pub fn is_wall(&self, Cursor { index, shift }: Cursor) -> bool {
        self.words[index] >> (shift - 2) & WALL != 0
    }

    /// The end of the run that starts at the cursor's cell.
    #[inline]
    pub fn end(&self, Cursor { index, shift }: Cursor) -> End {
        let word = self.words[index];
        let beyond = ((word & BEYOND) as u32 + BEYOND_BITS).wrapping_sub(shift);
        End(if word >> shift == 0 { beyond } else { (word >> shift).trailing_zeros() })
    }
}

/// For the bits of some cells, without what lies beyond them.
#[inline]
fn count_corners(cells: u64) -> usize {
    (cells & 0xAAAA_AAAA_AAAA).count_ones() as usize
}

/// What the word before `next` holds in its low bits.
#[inline]
fn beyond(next: u64) -> u64 {
    let end = if next > BEYOND { (next >> BEYOND_BITS).trailing_zeros().into() } else { next };
    // A run that is too long for the bits ends as if at a corner.
    (end + 2 * CELLS as u64).min(BEYOND)
}
