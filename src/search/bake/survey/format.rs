//! How a survey spends its memory. Open ground needs many landmarks and forgives rounding.
//! In corridors a few landmarks know nearly every way, and a search need not stray from it if they know it exactly.

use super::levelled::Levelled;
use super::surveyor::Outline;
use crate::grid::{Cost, STRAIGHT, View};

/// More tables take longer to choose among than they save.
const MOST_TABLES: usize = 32;
/// As many as one estimate can compare at once.
pub const MOST_INTERLEAVED: usize = 16;
/// Fewer wide tables are no match for twice as many narrow ones.
const FEWEST_WIDE: usize = 8;

#[derive(Clone, Copy)]
pub struct Format {
    pub tables: usize,
    /// The bytes of an entry: 2 or 4.
    pub width: usize,
    /// Whether a cell's entries lie side by side, for the jump search, which reads them all for scattered cells.
    /// If not, each table is in one piece, for the general search, which reads a few for whole areas.
    pub is_interleaved: bool,
    /// Whether tables take turns to hold the costs from a landmark and to it.
    /// If not, they are of the [`Levelled`] map, and serve both ways.
    pub is_directed: bool,
    /// That of the levelled map; 0 for directed tables.
    pub tilt: Cost,
    /// Twice the cost that 1 in an entry stands for.
    pub unit: Cost,
    /// Whether no cost has been rounded.
    pub is_exact: bool,
}

impl Format {
    /// `room` is the bytes for each place, at least 2.
    pub fn choose(view: View, outline: &Outline, room: usize, is_interleaved: bool) -> Self {
        let (layer, lattice) = (view.layer, &view.layer.lattice);
        let has_corner_steps = lattice.steps(u8::MAX) != lattice.moves.edges();
        // Every doubled cost is a multiple of this, unless levelling has changed a step across a corner.
        let grain = if has_corner_steps { 2 } else { STRAIGHT };
        let is_level = (layer.is_uniform() || !has_corner_steps) && !layer.has_fences() && view.links.is_empty();
        let is_narrow_exact = is_level && outline.span / grain <= u16::MAX.into();
        let is_wide = outline.has_corridors && !is_narrow_exact && !is_interleaved && room >= 4 * FEWEST_WIDE;
        let (width, is_directed) = (if is_wide { 4 } else { 2 }, is_wide && !is_level);
        Self {
            tables: (room / width).min(if is_interleaved { MOST_INTERLEAVED } else { MOST_TABLES }),
            width,
            is_interleaved,
            is_directed,
            tilt: if is_directed { 0 } else { Levelled::new(view).tilt },
            unit: outline.span.div_ceil((1 << (8 * width)) - 1).max(grain),
            is_exact: true,
        }
    }

    /// The entry at a landmark.
    #[inline]
    pub fn greatest(&self) -> u32 {
        u32::MAX >> (32 - 8 * self.width)
    }

    /// How far apart the entries of one table are.
    #[inline]
    pub fn place_bytes(&self) -> usize {
        self.width * if self.is_interleaved { self.tables } else { 1 }
    }
}
