//! Lower bounds for JPS, from the tables' copy of each cell's distances.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use super::Alt;
use super::storage::TABLES_PER_WORD;
use crate::grid::Cell;
use crate::memory::prefetch;
use crate::search::sweep::TILT;
use crate::thresholds::{BAKED_LANDMARKS_FOR_JPS, LANDMARKS_FOR_JPS};

const WORDS: usize = LANDMARKS_FOR_JPS / TABLES_PER_WORD;
const BAKED_WORDS: usize = BAKED_LANDMARKS_FOR_JPS / TABLES_PER_WORD;

#[derive(Clone, Copy)]
pub struct CellBounds<'a> {
    cells: &'a [u64],
    /// 0 makes every cell read the first.
    mask: Cell,
    is_baked: bool,
    goal: [u64; BAKED_WORDS],
    usable: [u64; BAKED_WORDS],
    /// What a gap of 64 stands for.
    unit: i64,
    /// 64 times what the goal's cost adds to every bound.
    level: i64,
}

impl Alt {
    #[inline]
    pub fn prefetch_cells(&self, cells: [Cell; 2]) {
        for cell in cells {
            prefetch(self.storage.cells(), cell * self.storage.words_per_cell);
        }
    }

    /// The bounds to a `goal` of this `cost`, if the tables are laid out for JPS.
    #[inline]
    pub fn cell_bounds(&self, goal: Cell, cost: u8) -> Option<CellBounds<'_>> {
        let (words, cells) = (self.storage.words_per_cell, self.storage.cells());
        let usable = Some(self.usable()).filter(|&usable| usable != 0 && matches!(words, WORDS | BAKED_WORDS))?;
        let unit = i64::from(64 - self.stretch) << self.storage.shift;
        // Rounding can have widened a gap by one.
        let level = i64::from(cost) * TILT as i64 * 64 - unit;
        let mut bounds =
            CellBounds { cells, mask: Cell::MAX, is_baked: words > WORDS, unit, level, ..CellBounds::NONE };
        for word in 0..words {
            let is_usable = |lane: usize| usable >> (word * TABLES_PER_WORD + lane) & 1;
            bounds.usable[word] = (0..TABLES_PER_WORD).map(|lane| (is_usable(lane) * 0xFFFF) << (16 * lane)).sum();
            bounds.goal[word] = cells[goal * words + word];
        }
        Some(bounds)
    }
}

impl CellBounds<'_> {
    /// Bounds that tell nothing, so that a search without landmarks needs no code of its own.
    pub const NONE: Self = Self {
        cells: &[0; WORDS],
        mask: 0,
        is_baked: false,
        goal: [0; BAKED_WORDS],
        usable: [0; BAKED_WORDS],
        unit: 0,
        level: 0,
    };

    /// The bound from a cell of this `cost`. It may be negative.
    #[inline(always)]
    pub fn at(&self, cell: Cell, cost: u8) -> i64 {
        let gap = if self.is_baked { self.gap::<BAKED_WORDS>(cell) } else { self.gap::<WORDS>(cell) };
        (i64::from(gap) * self.unit + (self.level - i64::from(cost) * TILT as i64 * 64)) >> 6
    }

    #[inline(always)]
    fn gap<const WORDS: usize>(&self, cell: Cell) -> u16 {
        let here: &[u16] = bytemuck::cast_slice(&self.cells[(cell & self.mask) * WORDS..][..WORDS]);
        let (goal, usable): (&[u16], &[u16]) = (bytemuck::cast_slice(&self.goal), bytemuck::cast_slice(&self.usable));
        let mut gap = 0;
        for lane in 0..WORDS * TABLES_PER_WORD {
            gap = gap.max(here[lane].abs_diff(goal[lane]) & usable[lane]);
        }
        gap
    }
}
