//! Where a straight run ends, read from one word.
//!
//! Each direction that runs has its own copy of the map, in words of 24 cells. A word also knows how far beyond it
//! the next end lies, so a run needs no loop, and an edit rewrites only a word for every 24 cells behind it.

use super::pruning::Pruning;
use super::seams::Seams;
use crate::Result;
use crate::grid::{Cell, Direction, Layer, Moves, directions, opposite};
use crate::memory::{heap_bytes, zeroed};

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
const CORNER: u64 = 2;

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
    #[inline]
    pub fn advance(&mut self, pace: Pace) {
        self.index = self.index.wrapping_add_signed(pace.across);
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
            let (lines, length) = (sides[direction % 2], sides[1 - direction % 2]);
            layouts[direction] = Layout { first, lines, length };
            first += lines * length.div_ceil(CELLS);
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

    /// How many cells end a run without being walls, on average over the directions.
    pub fn stop_count(&self) -> usize {
        self.corner_count >> if self.axes == 0x0F { 2 } else { 1 }
    }

    pub fn rebuild(&mut self, layer: &Layer, seams: &Seams) {
        self.corner_count = 0;
        for direction in directions(self.axes) {
            let Layout { first, lines, length } = self.layouts[direction];
            let step = layer.lattice.square_offsets()[direction];
            let across = if direction % 2 == 0 { 1 } else { layer.lattice.shape.stride };
            let origin = if step < 0 { (length - 1) * step.unsigned_abs() } else { 0 };
            for block in (0..length.div_ceil(CELLS)).rev() {
                for line in 0..lines {
                    let mut word = 0;
                    for along in (block * CELLS..length.min((block + 1) * CELLS)).rev() {
                        let cell = (origin + line * across).wrapping_add_signed(along as isize * step);
                        word = word << 2 | self.bits(layer, seams, cell, direction);
                    }
                    self.corner_count += (word & 0xAAAA_AAAA_AAAA).count_ones() as usize;
                    let index = first + block * lines + line;
                    let beyond = if (block + 1) * CELLS < length { beyond(self.words[index + lines]) } else { 0 };
                    self.words[index] = word << BEYOND_BITS | beyond;
                }
            }
        }
    }

    /// Follows a cell that has just opened or closed.
    #[inline]
    pub fn toggle(&mut self, layer: &Layer, seams: &Seams, cell: Cell) {
        self.refresh(layer, seams, cell, self.axes);
        for side in directions(layer.around[cell]) {
            let neighbour = cell.wrapping_add_signed(layer.lattice.square_offsets()[side]);
            let around = layer.around[neighbour];
            let [now, before] = [around, around ^ 1 << opposite(side)].map(|around| self.corners[usize::from(around)]);
            if now != before {
                self.refresh(layer, seams, neighbour, now ^ before);
            }
        }
    }

    /// Writes a cell's bits anew, for those of `mask`'s directions that run.
    pub fn refresh(&mut self, layer: &Layer, seams: &Seams, cell: Cell, mask: u8) {
        let (column, row) = layer.lattice.shape.split(cell);
        for direction in directions(mask & self.axes) {
            self.set(direction, column, row, self.bits(layer, seams, cell, direction));
        }
    }

    #[inline]
    fn bits(&self, layer: &Layer, seams: &Seams, cell: Cell, direction: Direction) -> u64 {
        let is_corner = self.corners[usize::from(layer.around[cell])] >> direction & 1 != 0;
        if layer.is_open(cell) { u64::from(is_corner | seams.contains(cell)) * CORNER } else { WALL }
    }

    #[inline]
    fn set(&mut self, direction: Direction, column: usize, row: usize, bits: u64) {
        let (Cursor { mut index, shift }, Layout { first, lines, .. }) =
            (self.cursor(direction, column, row), self.layouts[direction % 4]);
        let (old, shift) = (self.words[index], shift - 2);
        let mut word = old & !(3 << shift) | bits << shift;
        self.words[index] = word;
        self.corner_count = self.corner_count + (bits / CORNER) as usize - (old >> shift >> 1 & 1) as usize;
        let mut is_hidden = word & ((1 << shift) - 1) > BEYOND;
        while index >= first + lines && !is_hidden {
            index -= lines;
            word = self.words[index] & !BEYOND | beyond(word);
            self.words[index] = word;
            is_hidden = word > BEYOND;
        }
    }

    #[inline]
    pub fn cursor(&self, direction: Direction, column: usize, row: usize) -> Cursor {
        let Layout { first, lines, length } = self.layouts[direction % 4];
        let (line, along) = if direction % 2 == 0 { (column, row) } else { (row, column) };
        let along = if direction % 3 == 0 { along } else { length.wrapping_sub(1 + along) } as u32;
        let (block, offset) = (along / CELLS as u32, along % CELLS as u32);
        Cursor { index: first + line + block as usize * lines, shift: BEYOND_BITS + 2 * (offset + 1) }
    }

    #[inline]
    pub fn paces(&self, sweep: Direction) -> [Pace; 2] {
        self.paces[sweep]
    }

    /// The end of the run that starts at the cursor's cell.
    #[inline]
    pub fn end(&self, Cursor { index, shift }: Cursor) -> End {
        let word = self.words[index];
        let beyond = ((word & BEYOND) as u32 + BEYOND_BITS).wrapping_sub(shift);
        End(if word >> shift == 0 { beyond } else { (word >> shift).trailing_zeros() })
    }
}

/// What the word before `next` holds in its low bits.
#[inline]
fn beyond(next: u64) -> u64 {
    let end = if next > BEYOND { (next >> BEYOND_BITS).trailing_zeros().into() } else { next };
    // A run that is too long for the bits ends as if at a corner.
    (end + 2 * CELLS as u64).min(BEYOND)
}
