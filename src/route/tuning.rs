//! The tuned numbers of routes.

/// How many walls one slide may follow. A body that rounds a corner into a passage meets three.
pub const MOST_SLIDES: usize = 3;

/// How many steps of a field are followed to aim a body. Each takes about 15 ns.
pub const MOST_STEPS_AHEAD: usize = 512;

/// How many cells at the start of the line to a field's target must lead toward the source: those of a move of one cell.
pub const CELLS_KEPT_DOWNHILL: usize = 2;
