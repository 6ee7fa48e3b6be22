//! Chooses the search for a path.
//!
//! Each search has its own way to pick among equal paths. So the choice follows from the cells and the query alone,
//! never from a bake, the landmarks or the history of edits.

use super::{Ground, Kind};
use crate::grid::Obstacles;
use crate::search::Trip;
use crate::thresholds::MOST_JPS_TARGETS;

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

#[inline]
pub fn suits_jps(kind: &Kind, near_obstacles: usize) -> bool {
    kind.jps.as_ref().is_some_and(|tables| tables.suit(&kind.layer, near_obstacles))
}
