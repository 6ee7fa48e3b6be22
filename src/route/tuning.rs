//! The tuned numbers of routes.

/// How many walls one slide may follow. A body that rounds a corner into a passage meets three.
pub const MOST_SLIDES: usize = 3;

/// How many steps of a field are followed to aim a body. Each takes about 15 ns.
pub const MOST_STEPS_AHEAD: usize = 512;

/// How many steps are followed past the first real turn, so that the line rounds its corner.
pub const STEPS_PAST_A_TURN: usize = 3;
