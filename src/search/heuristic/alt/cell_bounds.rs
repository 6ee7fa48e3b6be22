//! Lower bounds for JPS, from the tables' copy of each cell's distances.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use super::Alt;
use super::storage::TABLES_PER_WORD;
use crate::grid::Cell;
use crate::search::sweep::TILT;

impl Alt {
    /// Bounds for JPS, if the tables are laid out for it with so many words a cell, to a `goal` of this `cost`.
    #[inline]
    pub fn cell_bounds<const WORDS: usize>(&self, goal: Cell, cost: u8) -> Option<CellBounds<'_, WORDS>> {
        let usable = Some(self.usable()).filter(|&usable| usable != 0 && self.storage.words_per_cell == WORDS)?;
        let cells = self.storage.cells();
        let lanes = |word: usize| {
            let is_usable = |lane: usize| usable >> (word * TABLES_PER_WORD + lane) & 1;
            (0..TABLES_PER_WORD).map(|lane| (is_usable(lane) * 0xFFFF) << (16 * lane)).sum()
        };
        let unit = i64::from(64 - self.stretch) << self.storage.shift;
        Some(CellBounds {
            cells,
            mask: Cell::MAX,
            goal: *cells[goal * WORDS..].first_chunk()?,
            usable: std::array::from_fn(lanes),
            unit,
            // Rounding can have widened a gap by one.
            level: i64::from(cost) * TILT as i64 * 64 - unit,
        })
    }
}

#[derive(Clone, Copy)]
pub struct CellBounds<'a, const WORDS: usize> {
    cells: &'a [u64],
    /// 0 makes every cell read the first.
    mask: Cell,
    goal: [u64; WORDS],
    usable: [u64; WORDS],
    /// What a gap of 64 stands for.
    unit: i64,
    /// 64 times what the goal's cost adds to every bound.
    level: i64,
}

impl<const WORDS: usize> CellBounds<'_, WORDS> {
    /// Bounds that tell nothing, so that a search without landmarks needs no code of its own.
    pub const NONE: Self =
        Self { cells: &[0; WORDS], mask: 0, goal: [0; WORDS], usable: [0; WORDS], unit: 0, level: 0 };

    /// The bound from a cell of this `cost`. It may be negative.
    #[inline(always)]
    pub fn at(&self, cell: Cell, cost: u8) -> i64 {
        let here: &[u16] = bytemuck::cast_slice(&self.cells[(cell & self.mask) * WORDS..][..WORDS]);
        let (goal, usable): (&[u16], &[u16]) = (bytemuck::cast_slice(&self.goal), bytemuck::cast_slice(&self.usable));
        let mut gap = 0;
        for lane in 0..WORDS * TABLES_PER_WORD {
            gap = gap.max(here[lane].abs_diff(goal[lane]) & usable[lane]);
        }
        (i64::from(gap) * self.unit + (self.level - i64::from(cost) * TILT as i64 * 64)) >> 6
    }
}
