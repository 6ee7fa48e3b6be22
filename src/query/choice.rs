//! Chooses the search for a path.
//!
//! Each search has its own way to pick among equal paths. So the choice follows from the cells and the query alone,
//! never from a bake, the landmarks or the history of edits.

use super::{Ground, Kind};
use crate::grid::{Obstacles, STRAIGHT};
use crate::search::Trip;
use crate::thresholds::{JPS_STEPS_IN_CLUTTER, MOST_JPS_RIVALS, MOST_JPS_TARGETS};

/// A search for paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// Jump point search. It knows no tolls, so the block search follows if its path meets one.
    Jps,
    /// The block search, which serves every map and query.
    Blocks,
}

/// For a trip that takes no link.
#[inline]
pub fn choose(ground: Ground, obstacles: &Obstacles, trip: Trip) -> Algorithm {
    let (kind, layer) = (ground.kind, &ground.kind.layer);
    let Some(tables) = &kind.jps else { return Algorithm::Blocks };
    let distances = trip.targets.iter().map(|target| layer.lattice.distance(trip.start, target.cell));
    let is_short = || distances.clone().all(|distance| distance <= JPS_STEPS_IN_CLUTTER * STRAIGHT);
    // JPS searches for each target that could be the cheapest, and those in range of a far goal all could.
    let has_few_rivals = || {
        let closest = distances.clone().min().unwrap_or(0);
        closest <= JPS_STEPS_IN_CLUTTER * STRAIGHT
            || distances.clone().filter(|&distance| distance <= closest + closest / 4).count() <= MOST_JPS_RIVALS
    };
    let suits_jps = tables.has_few_boundaries(layer, obstacles.surroundings().len())
        && trip.targets.len() <= MOST_JPS_TARGETS
        && (trip.targets.len() <= MOST_JPS_RIVALS || has_few_rivals())
        && (!tables.is_cluttered(layer) || is_short())
        && trip.exits.is_empty();
    if suits_jps { Algorithm::Jps } else { Algorithm::Blocks }
}

/// Whether JPS is the choice for a plain, long trip.
pub fn suits_jps(Kind { layer, jps, .. }: &Kind) -> bool {
    jps.as_ref().is_some_and(|tables| tables.has_few_boundaries(layer, 0) && !tables.is_cluttered(layer))
}
