//! Chooses the search for a path.
//!
//! Each search has its own way to pick among equal paths. So the choice follows from the cells and the query alone,
//! never from a bake, the landmarks or the history of edits.

use super::{Ground, Kind};
use crate::grid::Obstacles;
use crate::search::Trip;
use crate::thresholds::{CELLS_PER_ISLAND, CELLS_PER_SEAM, MOST_JPS_TARGETS};

/// A search for paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// Jump point search. It takes no link, so the block search follows if a link could beat its path.
    Jps,
    /// The block search, which serves every map and query.
    Blocks,
}

#[inline]
pub fn choose(ground: Ground, obstacles: &Obstacles, trip: Trip) -> Algorithm {
    let kind = ground.kind;
    let needs_link =
        !ground.links.is_empty() && trip.targets.iter().any(|target| !kind.are_joined(trip.start, target.cell));
    if suits_jps(kind, obstacles.surroundings().len()) && trip.targets.len() <= MOST_JPS_TARGETS && !needs_link {
        Algorithm::Jps
    } else {
        Algorithm::Blocks
    }
}

/// Whether the map has long stretches to jump over, with so many cells `near_obstacles`.
#[inline]
pub fn suits_jps(kind: &Kind, near_obstacles: usize) -> bool {
    let open = kind.layer.open_count();
    kind.jps.as_ref().is_some_and(|tables| {
        tables.seam_count() + near_obstacles <= open / CELLS_PER_SEAM
            && tables.island_count() <= open / CELLS_PER_ISLAND
    })
}
