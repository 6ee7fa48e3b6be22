//! Where the distances are kept.
//!
//! The block search reads them on the blocks' rims, in 32 bits, one table after another. JPS reads them for scattered
//! cells, so for it each cell also has them rounded to 16 bits, side by side. One buffer serves either layout, so that
//! a map can change its character without allocating.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use crate::Result;
use crate::grid::{Area, Layer, SIDE};
use crate::memory::{heap_bytes, zeroed};
use crate::search::sweep::{FAR, Row, Tile};

/// A block's top and left rim.
pub type Rims = [Row<u32>; 2];
const WORDS_PER_BLOCK: usize = size_of::<Rims>() / size_of::<u64>();
/// A word holds a cell's distances from so many landmarks, the first in its low bits.
pub const TABLES_PER_WORD: usize = 4;

/// How many tables there are in either layout. The second is a multiple of [`TABLES_PER_WORD`], or 0 to do without it.
#[derive(Clone, Copy)]
pub struct Size {
    pub for_blocks: usize,
    pub for_jps: usize,
}

impl Size {
    pub fn most_tables(self) -> usize {
        self.for_blocks.max(self.for_jps)
    }

    fn words(self, layer: &Layer) -> usize {
        let rims = layer.chart.block_count() * WORDS_PER_BLOCK;
        (self.for_blocks * rims).max(self.for_jps * rims + self.for_jps / TABLES_PER_WORD * layer.costs.len())
    }

    /// At least what an [`Alt`](super::Alt) of this size takes.
    pub fn bytes(self, layer: &Layer) -> usize {
        let upkeep = layer.chart.block_count() * (size_of::<Tile<u8>>() + 32) + 15_000;
        let upkeep = upkeep + self.most_tables() * layer.chart.seam.ports.len() * size_of::<u32>();
        self.words(layer).saturating_mul(size_of::<u64>()).saturating_add(upkeep)
    }
}

pub struct Storage {
    words: Vec<u64>,
    /// The first word that begins a cache line.
    first: usize,
    size: Size,
    blocks: usize,
    pub tables: usize,
    /// 0 in the layout for the block search.
    pub words_per_cell: usize,
    /// The low bits that a cell's distances lack.
    pub shift: u32,
}
heap_bytes!(Storage: words);

impl Storage {
    pub fn new(layer: &Layer, size: Size) -> Result<Self> {
        let words: Vec<u64> = zeroed(size.words(layer) + 8)?;
        let first = words.as_ptr().align_offset(64).min(8);
        Ok(Self { words, first, size, blocks: layer.chart.block_count(), tables: 0, words_per_cell: 0, shift: 0 })
    }

    /// Every block must be [wiped](Self::wipe) afterwards.
    pub fn lay_out(&mut self, for_jps: bool) {
        let is_for_jps = for_jps && self.size.for_jps > 0;
        self.tables = if is_for_jps { self.size.for_jps } else { self.size.for_blocks };
        self.words_per_cell = if is_for_jps { self.tables / TABLES_PER_WORD } else { 0 };
    }

    #[inline]
    pub fn all_tables(&self) -> u64 {
        u64::MAX.checked_shr(u64::BITS - self.tables as u32).unwrap_or(0)
    }

    #[inline]
    fn table_start(&self, table: usize) -> usize {
        self.first + table * self.blocks * WORDS_PER_BLOCK
    }

    #[inline]
    pub fn rims(&self, table: usize) -> &[Rims] {
        bytemuck::cast_slice(&self.words[self.table_start(table)..self.table_start(table + 1)])
    }

    #[inline]
    pub fn all_rims(&self) -> &[Rims] {
        bytemuck::cast_slice(&self.words[self.first..self.table_start(self.tables)])
    }

    #[inline]
    pub fn rims_mut(&mut self, table: usize) -> &mut [Rims] {
        let words = self.table_start(table)..self.table_start(table + 1);
        bytemuck::cast_slice_mut(&mut self.words[words])
    }

    #[inline]
    pub fn cells(&self) -> &[u64] {
        &self.words[self.table_start(self.tables)..]
    }

    /// Puts a block out of every landmark's reach.
    pub fn wipe(&mut self, layer: &Layer, block: usize) {
        (0..self.tables).for_each(|table| self.rims_mut(table)[block] = [[FAR; SIDE]; 2]);
        let (start, width) = (self.table_start(self.tables), self.words_per_cell);
        if width > 0 {
            for row in layer.chart.area(block).rows() {
                self.words[start + row.start * width..start + row.end * width].fill(u64::MAX);
            }
        }
    }

    /// Gives the cells of a block's `area` their distances in one table.
    #[inline(always)]
    pub fn write_cells(&mut self, area: Area, table: usize, tile: &Tile<u32>) {
        let (start, width, shift) = (self.table_start(self.tables), self.words_per_cell, self.shift);
        let lane = 16 * (table % TABLES_PER_WORD);
        let merged =
            |word: u64, distance: u32| word & !(0xFFFF << lane) | u64::from((distance >> shift).min(0xFFFF)) << lane;
        for (row, distances) in area.rows().zip(tile) {
            let words = &mut self.words[start + row.start * width..start + row.end * width];
            match <&mut Row<u64>>::try_from(&mut *words) {
                Ok(words) if width == 1 => {
                    for (word, &distance) in words.iter_mut().zip(distances) {
                        *word = merged(*word, distance);
                    }
                }
                _ => {
                    for (word, &distance) in words[table / TABLES_PER_WORD..].iter_mut().step_by(width).zip(distances) {
                        *word = merged(*word, distance);
                    }
                }
            }
        }
    }
}
