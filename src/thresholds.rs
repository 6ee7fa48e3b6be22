//! Every number that was tuned, with the benchmark that set it. Those under "which search" also decide which of
//! several equal paths is found, so changing one changes the golden hash. The others affect speed and memory alone.

// Which search

/// With more targets, one block search beats a JPS for each. (`timings`, 64 goals)
pub const MOST_JPS_TARGETS: usize = 256;
/// The same if more than so many are at most a quarter further off than the closest. (`report -- features`, ranges)
pub const MOST_JPS_RIVALS: usize = 16;
/// JPS needs at least this many open cells for each cell on a boundary between costs. (`timings`, ponds and ledges)
pub const CELLS_PER_BOUNDARY: usize = 16;
/// JPS needs at least this many open cells for each obstacle that can be passed on either side. (`report -- clutter`)
pub const CELLS_PER_ISLAND: usize = 22;
pub const CELLS_PER_ISLAND_4_WAY: usize = 14;
/// Among more obstacles, JPS is still faster for a trip of up to so many steps. (`report -- short`, noise)
pub const JPS_STEPS_IN_CLUTTER: u64 = 16;
/// The way without links is not tried first if one by a link may cost less than this share of the distance. (`timings`, links)
pub const SHORT_CUT_SHARE: u64 = 2;
/// After so many tries, it is quicker to search than to prove that no link helps. (`timings`, stairs)
pub const MOST_LINK_TRIALS: usize = 1024;
/// There it takes the first shortest path, if that is at most so many steps longer than the distance. (`report -- short`, noise)
pub const DETOUR_IN_CLUTTER: u64 = 16;
/// With diagonals, JPS first looks for a path as short as the distance if so many islands lie between the ends, or if
/// the map's islands have at most so many walls each. (yardstick `eight` and `baked`; `report -- short`, meadow)
pub const ISLANDS_FOR_TIES: u64 = 16;
pub const WALLS_PER_SMALL_ISLAND: u64 = 8;
/// How many legs one turn may replace. (yardstick `looks`)
pub const LONGEST_SHORTCUT: usize = 256;

// Heuristics

/// Beyond these, one box around all the goals, or around the worse links, stands in for them. (`timings`, 64 goals and 64 links)
pub const MOST_SEPARATE_GOALS: usize = 32;
pub const MOST_SEPARATE_LINKS: usize = 128;
/// With up to so many links, the landmarks also bound the walks to them and between them. A map with floors may have
/// so many for each floor, up to so many in all. (`report -- features`)
pub const MOST_LINKS_WITH_LANDMARKS: usize = 32;
pub const LINKS_PER_FLOOR: usize = 16;
pub const MOST_STAIRS: usize = 2048;
/// A link then gets no aim of its own if the way from it is so many eighths longer than the trip seems. (the same)
pub const LINK_DETOUR_EIGHTHS: u64 = 2;
/// On a map with floors, so many ends of links in each region become landmarks too. (the same)
pub const LANDMARKS_AT_LINKS: usize = 8;
/// The landmarks of an unbaked grid, which must be created in 50 ms per million cells. (yardstick `frames create`)
pub const LANDMARKS_FOR_BLOCKS: usize = 6;
pub const LANDMARKS_FOR_JPS: usize = 4;
/// The most landmarks of a bake. More cost more to read than they save. (`report -- bake`; yardstick `baked`)
pub const BAKED_LANDMARKS_FOR_BLOCKS: usize = 16;
pub const BAKED_LANDMARKS_FOR_JPS: usize = 16;
/// The block search of a smaller map is over before landmarks have paid for themselves. (`report -- short`)
pub const FEWEST_BLOCKS_FOR_LANDMARKS: usize = 16;
/// A region that is flooded in fewer visits gets one landmark only. (`timings`, creation of noise)
pub const FEWEST_VISITS_FOR_LANDMARKS: usize = 6;
/// Landmarks are used if they add so many thousandths to the plain distance. (`report -- bake`, meadow)
pub const LEAST_GAIN: u64 = 2;
/// Those of a bake are kept if they add so many thousandths to the others. (`report -- bake`, weighted maze and noise)
pub const LEAST_BAKE_GAIN: u64 = 8;
/// Consulting the landmarks takes a sweep for each block with a target. It is put off for so many visits, unless the trip is
/// longer than so many steps, and left out for targets in more than so many blocks. (`report -- short`)
pub const VISITS_WITHOUT_LANDMARKS: usize = 6;
pub const STEPS_WITHOUT_LANDMARKS: u64 = 20;
pub const MOST_LANDMARK_BLOCKS: usize = 16;
/// A large bake is seldom in the cache. So hub labels are read only for a trip of a step for each so many of their bytes.
/// Landmarks are read for one of so many steps, and of this share of the map's width plus height. (`report -- bake`)
pub const BAKE_BYTES_PER_STEP: usize = 200_000;
pub const STEPS_WITHOUT_BAKE: u64 = 120;
pub const SHARE_WITHOUT_BAKE: u64 = 4;

// Hub labels

/// Labels are seldom shorter than this, so a map with too many corners for that is not worth a try. (`report -- bake`)
pub const SHORTEST_LABEL: usize = 8;
/// The size of a sample of paths, and the share of it that is left when a new one is drawn. (yardstick `baked`)
pub const SAMPLE_NODES_PER_CORNER: usize = 32;
pub const SAMPLE_USED_UP: usize = 10;
/// So many entries of a label take as long as one JPS node. (yardstick `baked`)
pub const LABEL_ENTRIES_PER_NODE: usize = 16;

// Upkeep, counted in visits to a block

/// So many JPS nodes take as long as one visit. (yardstick `eight`)
pub const NODES_PER_VISIT: usize = 8;
/// So many cells of a line of fans are repaired in the time of one visit, for this share of the work of queries. (yardstick `edits`)
pub const FAN_CELLS_PER_VISIT: usize = 256;
pub const FAN_REPAIR_SHARE: usize = 8;
/// Queries earn as much in repairs as they work, if the landmarks add so many thousandths to the plain distance.
/// Else they earn less, down to this share. (yardstick `weighted-edits` and `frames trip-digging`)
pub const FULL_GAIN: u64 = 250;
pub const LEAST_REPAIR_SHARE: usize = 16;
/// While edits keep coming, they earn nothing on a map of fewer blocks, or if it would be less than this. (the same)
pub const BLOCKS_FOR_FULL_REPAIRS: usize = 100;
pub const LEAST_REPAIR_AMID_EDITS: usize = 24;
/// The most repairs that a query makes after short ones, and the most that may be saved up. (yardstick `frames trip-digging`)
pub const REPAIR_SLICE: usize = 32;
pub const MOST_CREDIT: usize = 512;
/// Setting a link pays for so many visits towards its landmarks, and queries pay for the rest. So many blocks are looked
/// through for links in the time of one visit. (`report -- features`)
pub const VISITS_PER_NEW_LINK: usize = 2048;
pub const BLOCKS_SEEN_PER_VISIT: usize = 64;
/// Repairs overprice steps by one 64th for so many fallen costs, up to so many 64ths. (yardstick `weighted-edits`)
pub const FALLS_PER_STRETCH: u32 = 2;
pub const MOST_STRETCH: u32 = 4;
/// Landmarks are measured afresh after so many edits plus this share of the open cells, or once queries
/// have worked this many times as long as that takes. (`report -- edits`)
pub const LEAST_DRIFT: usize = 256;
pub const DRIFT_SHARE: usize = 16;
pub const REMEASURE_PATIENCE: usize = 64;
/// After so many visits, a search among blocked cells checks that they have not sealed its goals in. (yardstick `frames surrounded`)
pub const VISITS_BEFORE_DOUBT: usize = 24;

// Fleeing

/// Each step further from a threat is worth so many fifths of a step's cost. At 5 a unit would not move, and with
/// fewer than 8 it more often settles for the corner of a room. (`tests/api/fleeing.rs`)
pub const FLEE_FIFTHS: u64 = 8;

// Choke points

/// Trying a path's cells one by one may take a visit for each so many open cells, which is about half the time of reading
/// them all. Each trial counts as so many visits, beside its floods. (`report -- hunt`)
pub const CELLS_PER_CHOKE_VISIT: usize = 32;
pub const VISITS_PER_CHOKE_TRIAL: usize = 8;
/// A flood spreads from so many pieces in the time of one visit. (yardstick `frames door`)
pub const PIECES_PER_VISIT: u64 = 12;

// Edits

/// An edit of more than this share of the map builds every table anew. (`report -- edits`)
pub const REBUILD_SHARE: usize = 4;
/// On a map of more cells, an edit prefetches what it will touch. (yardstick `edits`)
pub const CELLS_IN_CACHE: usize = 200_000;
/// A field or a stepped search that is more changes behind starts over.
pub const LOGGED_CHANGES: usize = 1024;
/// A field starts over if more cells for each of its blocks have lost their way. (yardstick `frames field-after-a-tower`)
pub const ORPHANS_PER_BLOCK: usize = 4;
