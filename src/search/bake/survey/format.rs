//! How a survey spends its memory. Open ground needs many landmarks and forgives rounding.
//! In corridors a few landmarks know nearly every way, and a search need not stray from it if they know it exactly.

use super::levelled::Levelled;
use super::surveyor::Outline;
use crate::grid::{Cost, STRAIGHT, UNLIMITED, View};

/// More tables take longer to choose among than they save.
pub const MOST_TABLES: usize = 32;
/// As many as one estimate can compare at once.
pub const MOST_INTERLEAVED: usize = 16;
/// The bytes of an entry that need not be exact.
pub const NARROW: usize = 2;
/// Fewer exact tables are no match for many narrow ones.
const FEWEST_EXACT: usize = 6;
/// An exact entry can stand for up to 256 times the span, which must stay within the range of costs.
const LONGEST_EXACT: Cost = UNLIMITED / 256;

#[derive(Clone, Copy)]
pub struct Format {
    pub tables: usize,
    /// The bytes of an entry, at most 6.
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
    /// `room` is the bytes for each place, at least [`NARROW`].
    pub fn choose(view: View, outline: &Outline, room: usize, is_interleaved: bool) -> Self {
        let (layer, lattice) = (view.layer, &view.layer.lattice);
        let has_corner_steps = lattice.steps(u8::MAX) != lattice.moves.edges();
        // Every doubled cost is a multiple of this, unless levelling has changed a step across a corner.
        let grain = if has_corner_steps { 2 } else { STRAIGHT };
        let is_level = (layer.is_uniform() || !has_corner_steps) && !layer.has_fences() && view.links.is_empty();
        let exact_width = ((outline.span / grain).max(1).ilog2() as usize / 8 + 1).max(NARROW);
        let wants_exact = outline.has_corridors
            && !is_interleaved
            && room >= exact_width * FEWEST_EXACT
            && outline.span < LONGEST_EXACT;
        let (width, is_directed) = (if wants_exact { exact_width } else { NARROW }, wants_exact && !is_level);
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
    pub fn greatest(&self) -> u64 {
        (1 << (8 * self.width)) - 1
    }

    /// How far apart the entries of one table are.
    #[inline]
    pub fn place_bytes(&self) -> usize {
        self.width * if self.is_interleaved { self.tables } else { 1 }
    }
}
