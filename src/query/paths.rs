//! Answers a query for a path: runs the chosen search for each phase of its job.

use super::choice::{Algorithm, choose};
use super::job::{Job, Phase};
use super::{Ground, PathInfo, Query, Scratch};
use crate::grid::{Lattice, Point, STRAIGHT, UNLIMITED};
use crate::search::blocks::Blocks;
use crate::search::jps::Jumps;
use crate::search::path::Legs;
use crate::search::{Arrival, Target, Trip};
use crate::thresholds::STEPS_WITHOUT_BAKE;
use crate::{Error, Result};

/// An answer whose points have not been written yet.
pub struct Path<'a> {
    pub(super) legs: &'a Legs,
    pub(super) lattice: &'a Lattice,
    pub info: PathInfo,
}

impl Path<'_> {
    /// Fills `points`, whose length is the path's `point_count`.
    #[inline]
    pub fn write(&self, points: &mut [Point]) {
        self.legs.write(self.lattice, points);
    }
}

#[inline]
pub fn find_path<'a>(ground: Ground<'a>, query: &Query, scratch: &'a mut Scratch) -> Result<Path<'a>> {
    Job::check(ground, query)?;
    if query.blind {
        return Err(Error::Unsupported);
    }
    scratch.job.begin(ground, query)?;
    let info = loop {
        let arrival = match scratch.job.phase {
            Phase::Failed(outcome) => break outcome.into(),
            Phase::Anywhere => flood_to_the_limit(ground, scratch)?,
            _ => search(ground, scratch)?,
        };
        match arrival {
            Some(arrival) => break scratch.job.finish(ground, arrival, &mut scratch.legs)?,
            None => scratch.job.miss(ground, false)?,
        }
    };
    Ok(Path { legs: &scratch.legs, lattice: &ground.kind.layer.lattice, info })
}

/// Leaves the way to the arrival in the scratch's legs.
#[inline]
fn search(ground: Ground, scratch: &mut Scratch) -> Result<Option<Arrival>> {
    let Scratch {
        job: Job { start, targets, bound, obstacles, reachability, .. },
        distance,
        jps,
        blocks,
        legs,
        algorithm,
        ..
    } = scratch;
    let (kind, view, trip) = (ground.kind, ground.view(obstacles), Trip { start: *start, targets, bound: *bound });
    let doubt = &mut |cell| reachability.contains(ground, view, trip.start, cell);
    let is_long = || kind.layer.lattice.distance(trip.start, trip.targets[0].cell) > STEPS_WITHOUT_BAKE * STRAIGHT;
    let bake = kind.bake.as_ref().filter(|bake| bake.is_current() && is_long());

    let choice = *algorithm.insert(choose(ground, obstacles, trip));
    if choice == Algorithm::Blocks || !view.links.is_empty() {
        distance.aim(view, trip.targets)?;
    }
    if let (Algorithm::Jps, Some(tables)) = (choice, &kind.jps) {
        let by_link = if view.links.is_empty() { UNLIMITED } else { distance.least_by_link(view, trip.start) };
        let alt = bake.filter(|bake| bake.serves_jps()).or(kind.alt.as_ref());
        let jumps = Jumps { view, tables, alt, hubs: kind.hubs.as_ref() };
        let arrival = jps.search(jumps, Trip { bound: trip.bound.min(by_link + 1), ..trip }, doubt, legs)?;
        if arrival.is_some() || by_link >= trip.bound {
            return Ok(arrival);
        }
        *algorithm = Some(Algorithm::Blocks);
    }
    let map = Blocks { view, tiles: &kind.tiles, alt: bake.or(kind.alt.as_ref()) };
    let Some(arrival) = blocks.search(map, trip, distance, doubt)? else { return Ok(None) };
    blocks.trace(map, [trip.start, arrival.target.cell], legs)?;
    Ok(Some(arrival))
}

/// Like [`search`], for the cell within the job's limit that is closest to a goal.
fn flood_to_the_limit(ground: Ground, scratch: &mut Scratch) -> Result<Option<Arrival>> {
    let Scratch { job, distance, blocks, legs, .. } = scratch;
    let (layer, trip) = (&ground.kind.layer, Trip { start: job.start, targets: &[], bound: job.bound });
    let map = Blocks { view: ground.view(&job.obstacles), tiles: &ground.kind.tiles, alt: None };
    distance.aim(map.view, &[])?;
    blocks.search(map, trip, distance, &mut |_| Ok(true))?;

    let cost = |cell| blocks.cost(layer.chart.home(cell));
    let windows = blocks.windows(&layer.chart);
    job.nearest.closest_among(layer, &job.wishes, windows, |cell| cost(cell) < trip.bound, &mut job.closest)?;
    let cheapest = job.closest.iter().map(|&(cell, goal_index)| (cost(cell), cell, goal_index)).min();
    let Some((cost, cell, goal_index)) = cheapest else { return Ok(None) };
    blocks.trace(map, [trip.start, cell], legs)?;
    Ok(Some(Arrival { target: Target::at(cell, goal_index), cost }))
}
