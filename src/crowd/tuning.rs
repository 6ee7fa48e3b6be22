//! Every tuned number of the crowds. The yardstick's `scenes` and `traffic` set them.
//!
//! A change to any of them changes how crowds move, and so the golden hash.

use crate::route::ONE;

// Units.

pub const DEFAULT_SPEED: i64 = ONE / 10;
pub const LEAST_SPEED: i64 = ONE / 4096;
pub const LEAST_RADIUS: i64 = ONE / 16;
/// By how much the widest body clears the walls of a corridor.
pub const HAIR: i64 = 16;
/// The most steps of its path that a unit keeps.
pub const PATH_STEPS: usize = 256;

// The budget of planning. One piece of work is about what it takes to expand a cell.

/// The work of one tick, while units wait for a path.
pub const WORK_PER_TICK: i64 = 32_000;
/// Of that, better paths for units that have one get this much for each unit on tiles. Free units need less.
pub const POLISH_PER_UNIT: i64 = 7;
pub const LEAST_POLISH: i64 = 4000;
pub const FREE_POLISH: i64 = 2000;
pub const MOST_POLISH: i64 = 13_000;
/// A search that is dearer than this lends its path to the rest of the group.
pub const WORK_WORTH_SHARING: i64 = 1500;

// Detours.

/// How many steps ahead a detour joins the path again.
pub const HORIZON: usize = 56;
/// The same for a unit that has only lost sight of its path.
pub const SHORT_HORIZON: usize = 8;
/// The most cells that the search for a detour expands.
pub const DETOUR_CELLS: usize = 3000;
/// A unit on tiles looks at the traffic again after so many steps.
pub const STEPS_PER_DETOUR: i64 = 24;

// What the search for a detour adds to a step, in 64ths of a step.

/// The estimate is this much too high, which trades a little length for much time.
pub const GREED: u32 = 48;
/// For each unit that means to cross the cell; twice that if it comes the other way.
pub const CROSSING_COST: u32 = 12;
pub const MOST_TRAFFIC_COST: u32 = 640;
/// For a unit that rests there.
pub const RESTING_COST: u32 = 160;
/// For an enemy or a slower unit close by.
pub const OBSTRUCTION_COST: u32 = 256;
/// For each cell that the unit there could have walked while it has been held up.
pub const JAM_COST: u32 = 12;
pub const MOST_JAM_COST: u32 = 256;

// Waiting, in cells that the unit could have walked meanwhile.

/// Then it looks for a way round, and again at such intervals.
pub const JAM_WAIT: i64 = 4;
/// Then a unit counts as a wall to its enemies.
pub const STANDOFF_WAIT: i64 = 6;
/// A unit that is hemmed in by others looks for a way at such intervals.
pub const RETRY_WAIT: i64 = 8;
/// Then a unit that is close to a crowded goal makes do with where it is.
pub const SEATING_WAIT: i64 = 24;
/// Then it looks whether it is in a knot. Those that have waited nearly as long may be part of it.
pub const KNOT_WAIT: i64 = 32;
/// Then it gives up. A queue may be as long as the crowd, so each unit adds to it.
pub const PATIENCE: i64 = 96;
pub const PATIENCE_PER_UNIT: i64 = 6;
/// A free unit that touches one that bars its way loses its patience so many times as fast.
pub const IMPATIENCE: i64 = 8;
/// A unit that is pushed off its goal so often, with no rest of `PEACE` between, stands by or gives up.
pub const MOST_RETURNS: i64 = 24;
/// The same for one that need only be in range, where there may be no room for all.
pub const MOST_RETURNS_TO_RANGE: i64 = 8;
pub const PEACE: i64 = 32;

// Knots.

/// Units that rest within so many steps are part of one.
pub const KNOT_RADIUS: u32 = 3;
/// Within so many steps, no unit may be getting on.
pub const KNOT_SURVEY: u32 = 12;
/// The most units in one at first, and when a unit is close to giving up.
pub const SMALL_KNOT_UNITS: usize = 12;
pub const KNOT_UNITS: usize = 32;
/// How often a unit stands by on one order.
pub const MOST_STANDBYS: i64 = 8;

// Tiles.

/// The longest chain of units that one unit pushes.
pub const PUSH_DEPTH: usize = 1024;
/// How far along its path a unit looks for a step that it could take first.
pub const REORDER_STEPS: usize = 6;
/// What a unit dislikes in a step, in 64ths of a step of added way.
pub const DISLIKE_HINDERING: i32 = 48;
pub const DISLIKE_PUSHING: i32 = 24;
pub const DISLIKE_BREAKING_STEP: i32 = 512;
/// For a cell whose traffic all comes the other way.
pub const DISLIKE_ONCOMING: i32 = 48;
pub const DISLIKE_REORDERING: i32 = 24;
/// With fewer steps left, a unit of a group is settling.
pub const SETTLING_STEPS: usize = 16;
/// How far a corridor is followed in search of a place to pass.
pub const CORRIDOR_CELLS: usize = 96;

// Free units. Shares are in 64ths.

/// No unit moves closer to another than this share of their radii.
pub const HARD_CORE: i64 = 54;
/// How close a unit presses on one that must give way.
pub const SOFT_CORE: i64 = 56;
/// The gap that a unit leaves to the one that it queues behind, and to the one that pushes it, as shares of their radii.
pub const QUEUE_GAP: i64 = 12;
pub const PUSH_GAP: i64 = 8;
/// Within this gap, a unit that heads for another presses on it.
pub const PRESSING_GAP: i64 = 10;
/// The cosine of the widest angle at which one unit presses on another, and at which it queues behind it.
pub const PRESSING_COSINE: i64 = 28;
pub const QUEUEING_COSINE: i64 = 44;
/// How far a stuck unit could have walked before it presses on its own stream, and before it presses on all around it.
pub const WEDGED: i64 = ONE * 5 / 4;
pub const PINNED: i64 = 2 * WEDGED;
/// The same before it steps back to loosen those ahead, and before it goes forward again.
pub const EASING_OFF: i64 = ONE * 8;
pub const EASED_OFF: i64 = ONE * 9;
/// How far it could walk while it stands back after being driven back. Longer pauses also hold for a unit that is getting on.
pub const PAUSE: i64 = ONE / 2;
/// The same after others have pushed it off its place in a group, and after it has left a corridor for another.
pub const PAUSE_IN_TRAFFIC: i64 = ONE * 3 / 2;
pub const PAUSE_AFTER_BACKING_OUT: i64 = ONE * 3;
/// The greatest share of its step that a unit turns to the right, and what it loses of that with each cell.
pub const MOST_SWERVE: i64 = 26;
pub const SWERVE_DECAY: i64 = 8;
/// At what intervals it thinks about that.
pub const SWERVE_TICKS: i64 = 3;
/// A unit is in the open if it heads for a place so many cells away.
pub const OPEN_GROUND: i64 = 12;
/// A unit that is faster than this takes two steps in a tick, but only so many do.
pub const SHORT_STEP: i64 = ONE / 4;
pub const MOST_SHORT_STEPPERS: usize = 512;
/// The speed of a pushed unit, as a share of its own.
pub const PUSHED_SPEED: i64 = 92;
/// Through how many units a stream's banner is handed on, and a push.
pub const MOST_HOPS: i64 = 24;
pub const MOST_DEPTH: i64 = 64;
/// The most units that one unit looks at in a tick, and that it reckons with.
pub const MOST_SCANNED: usize = 1024;
pub const MOST_CONTACTS: usize = 64;
/// How many steps of its path a unit looks ahead, and at how few it looks again.
pub const FAR_SIGHT: usize = PATH_STEPS;
pub const NEAR_SIGHT: usize = 10;
/// The same on a way round other units, which a straight line would lead into.
pub const DETOUR_SIGHT: usize = 2;
/// How many places to each side, half a radius apart, a unit tries at the edge of its range.
pub const SURROUND_PLACES: usize = 16;
/// How far a resting unit may be pushed from its goal before it returns.
pub const LEEWAY: i64 = ONE / 8;
/// At what intervals a unit that stands in a queue looks round, and a slow one that has stood for long.
pub const DOZING_TICKS: i64 = 3;
pub const SLEEPING_TICKS: i64 = 7;
pub const FASTEST_SLEEPER: i64 = ONE / 5;
/// At what intervals a unit checks that it still sees its target, if it has left the line to that.
pub const LOOKING_TICKS: i64 = 24;
/// For how many ticks after a push resting units still move apart.
pub const SETTLING_TICKS: i64 = 6;
/// The same for units that the game has put on top of each other.
pub const SPREADING_TICKS: i64 = 600;
