//! Answers a query for a path: runs the chosen search for each phase of its job.

use super::choice::{Algorithm, choose};
use super::job::{Job, Phase};
use super::{Ground, PathInfo, Query, Scratch};
use crate::grid::{Cost, Lattice, Point, STRAIGHT, UNLIMITED};
use crate::search::blocks::Blocks;
use crate::search::jps::Jumps;
use crate::search::path::Legs;
use crate::search::{Arrival, Trip};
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
        match scratch.job.phase {
            Phase::Failed(outcome) => break outcome.into(),
            Phase::Anywhere => flood_to_the_limit(ground, scratch)?,
            _ => match search(ground, scratch)? {
                Some(arrival) => break scratch.job.finish(ground, arrival, &mut scratch.legs)?,
                None => scratch.job.miss(ground, false)?,
            },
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
    let bake = kind.bake.as_ref().filter(|bake| bake.is_current());

    let choice = *algorithm.insert(choose(ground, obstacles, trip));
    if choice == Algorithm::Blocks || !view.links.is_empty() {
        distance.aim(view, trip.targets)?;
    }
    if let (Algorithm::Jps, Some(tables)) = (choice, &kind.jps) {
        let by_link = if view.links.is_empty() { UNLIMITED } else { distance.least_by_link(view, trip.start) };
        let is_long =
            || kind.layer.lattice.distance(trip.start, trip.targets[0].cell) > STEPS_WITHOUT_BAKE as Cost * STRAIGHT;
        let jumps =
            Jumps { view, tables, alt: bake.filter(|bake| bake.serves_jps() && is_long()).or(kind.alt.as_ref()) };
        let arrival = jps.search(jumps, Trip { bound: trip.bound.min(by_link + 1), ..trip }, doubt, legs)?;
        if arrival.is_some() || by_link >= trip.bound {
            return Ok(arrival);
        }
        *algorithm = Some(Algorithm::Blocks);
    }
    blocks.search(Blocks { view, tiles: &kind.tiles, alt: bake.or(kind.alt.as_ref()) }, trip, distance, doubt, legs)
}

/// Gives the job as targets the cells within its limit that are closest to a goal.
fn flood_to_the_limit(ground: Ground, scratch: &mut Scratch) -> Result<()> {
    let Scratch { job, distance, blocks, legs, .. } = scratch;
    let (view, chart, bound) = (ground.view(&job.obstacles), &ground.kind.layer.chart, job.bound);
    let trip = Trip { start: job.start, targets: &[], bound };
    distance.aim(view, &[])?;
    blocks.search(Blocks { view, tiles: &ground.kind.tiles, alt: None }, trip, distance, &mut |_| Ok(true), legs)?;
    let windows = blocks.reached_blocks().iter().map(|&block| chart.window(block as usize));
    job.settle_among(ground, windows, |cell| blocks.cost(chart.home(cell)) < bound)
}
