//! Answers a query for a path: runs the chosen search for each of its phases.

use super::choice::{Algorithm, choose};
use super::prepared::{Phase, PreparedQuery};
use super::{Ground, Kind, PathInfo, Query, Scratch};
use crate::grid::{Cost, Lattice, Links, Point, STRAIGHT, View};
use crate::search::blocks::Blocks;
use crate::search::heuristic::Alt;
use crate::search::jps::Jumps;
use crate::search::path::Legs;
use crate::search::{Arrival, Target, Trip};
use crate::thresholds::{SHARE_WITHOUT_BAKE, SHORT_CUT_SHARE, STEPS_WITHOUT_BAKE};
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
    PreparedQuery::check(ground, query)?;
    if query.blind {
        return Err(Error::Unsupported);
    }
    scratch.prepared.begin(ground, query)?;
    let info = loop {
        let arrival = match scratch.prepared.phase {
            Phase::Failed(outcome) => break outcome.into(),
            Phase::Anywhere => flood_to_the_limit(ground, scratch)?,
            _ => search(ground, scratch)?,
        };
        match arrival {
            Some(arrival) => break scratch.prepared.finish(ground, arrival, &mut scratch.legs)?,
            None => scratch.prepared.miss(ground, false)?,
        }
    };
    Ok(Path { legs: &scratch.legs, lattice: &ground.kind.layer.lattice, info })
}

/// Leaves the way to the arrival in the scratch's legs.
#[inline]
fn search(ground: Ground, scratch: &mut Scratch) -> Result<Option<Arrival>> {
    if ground.links.is_empty() {
        search_without_links(ground, ground.links, scratch)
    } else {
        search_with_links(ground, scratch)
    }
}

#[inline]
fn search_without_links(ground: Ground, no_links: &Links, scratch: &mut Scratch) -> Result<Option<Arrival>> {
    let Scratch { prepared, jps, legs, algorithm, .. } = scratch;
    let PreparedQuery { start, escape, targets, bound, obstacles, reachability, .. } = prepared;
    let (view, trip) = (ground.view(obstacles), Trip { start: *start, exits: &escape.exits, targets, bound: *bound });
    if let (Algorithm::Jps, Some(tables)) = (*algorithm.insert(choose(ground, obstacles, trip)), &ground.kind.jps) {
        let alt = bake_for(ground.kind, trip).filter(|bake| bake.serves_jps()).or(ground.kind.alt.as_ref());
        let doubt = &mut |cell| reachability.contains(ground, view, trip, cell);
        let arrival = jps.search(Jumps { view, tables, alt, hubs: ground.kind.hubs.as_ref() }, trip, doubt, legs)?;
        // Tolls only add, so a shortest path that meets none is still one.
        if arrival.is_none() || !view.has_tolls() || !legs.pays_toll(view) {
            return Ok(arrival);
        }
    }
    let bound = *bound;
    search_blocks(ground, no_links, bound, scratch)
}

/// Unless a link is clearly a short cut, the way without any is found first, since the heuristics know that best.
/// A way by a link then wins only if it is cheaper. So it does not show whether landmarks spared the second search.
fn search_with_links(ground: Ground, scratch: &mut Scratch) -> Result<Option<Arrival>> {
    let (kind, layer, trip) = (ground.kind, &ground.kind.layer, scratch.prepared.trip());
    let (view, bound) = (ground.view(&scratch.prepared.obstacles), trip.bound);
    let distance = trip.targets.iter().map(|target| layer.lattice.distance(trip.start, target.cell)).min().unwrap_or(0);
    let short_cut = Trip { bound: distance * Cost::from(layer.cheapest()) / SHORT_CUT_SHARE, ..trip };
    if !trip.exits.is_empty()
        || trip.targets.iter().any(|target| !kind.are_joined(trip.start, target.cell))
        || scratch.shortcuts.may_exist(view, short_cut, None)?
    {
        return search_blocks(ground, ground.links, bound, scratch);
    }
    let walk = search_without_links(ground, &Links::default(), scratch)?;

    let Scratch { prepared, shortcuts, blocks, .. } = scratch;
    let trip = Trip { bound: walk.map_or(bound, |walk| walk.cost), ..prepared.trip() };
    let view = ground.view(&prepared.obstacles);
    if !shortcuts.may_exist(view, trip, None)? {
        return Ok(walk);
    }
    if let Some(bounds) =
        kind.current_link_alt().or(kind.alt.as_ref()).and_then(|alt| alt.rim_bounds(layer, &kind.tiles))
    {
        if !shortcuts.may_exist(view, trip, Some((&bounds, blocks.tools.sweeper()?)))? {
            return Ok(walk);
        }
    }
    Ok(search_blocks(ground, ground.links, trip.bound, scratch)?.or(walk))
}

/// A miss leaves the legs as they were.
fn search_blocks(ground: Ground, links: &Links, bound: Cost, scratch: &mut Scratch) -> Result<Option<Arrival>> {
    let Scratch { prepared, blocks, legs, algorithm, .. } = scratch;
    let PreparedQuery { start, escape, targets, obstacles, reachability, .. } = prepared;
    let (kind, view, trip) =
        (ground.kind, ground.view(obstacles), Trip { start: *start, exits: &escape.exits, targets, bound });
    let (alt, link_alt) = (bake_for(kind, trip).or(kind.alt.as_ref()), kind.current_link_alt());
    let (map, visits) =
        (Blocks { view: View { links, ..view }, tiles: &kind.tiles, alt, link_alt }, blocks.tools.visits);
    *algorithm = Some(Algorithm::Blocks);
    let doubt = &mut |cell| reachability.contains(ground, view, trip, cell);
    let arrival = blocks.search(map, trip, doubt)?;
    kind.note_link_work(links, blocks.tools.visits - visits);
    let Some(arrival) = arrival else { return Ok(None) };
    blocks.trace(map, trip, arrival.target.cell, legs)?;
    Ok(Some(arrival))
}

#[inline]
fn bake_for<'a>(kind: &'a Kind, trip: Trip) -> Option<&'a Alt> {
    let is_long = || {
        let (lattice, bounds) = (&kind.layer.lattice, kind.layer.lattice.shape.bounds);
        let steps = STEPS_WITHOUT_BAKE.max((bounds.width + bounds.height) as u64 / SHARE_WITHOUT_BAKE);
        lattice.distance(trip.start, trip.targets[0].cell) > steps * STRAIGHT
    };
    kind.bake.as_ref().filter(|bake| bake.is_current() && is_long())
}

/// Like [`search`], for the cell within the query's limit that is closest to a goal.
fn flood_to_the_limit(ground: Ground, scratch: &mut Scratch) -> Result<Option<Arrival>> {
    let Scratch { prepared, blocks, legs, .. } = scratch;
    let (layer, trip) = (
        &ground.kind.layer,
        Trip { start: prepared.start, exits: &prepared.escape.exits, targets: &[], bound: prepared.bound },
    );
    let map = Blocks::unguided(ground.view(&prepared.obstacles), &ground.kind.tiles);
    blocks.search(map, trip, &mut |_| Ok(true))?;

    let cost = |cell| blocks.cost(layer.chart.home(cell));
    let windows = blocks.windows(&layer.chart);
    prepared.nearest.closest_among(
        layer,
        &prepared.wishes,
        windows,
        |cell| cost(cell) < trip.bound,
        &mut prepared.closest,
    )?;
    let cheapest = prepared.closest.iter().map(|&(cell, goal_index)| (cost(cell), cell, goal_index)).min();
    let Some((cost, cell, goal_index)) = cheapest else { return Ok(None) };
    blocks.trace(map, trip, cell, legs)?;
    Ok(Some(Arrival { target: Target::at(cell, goal_index), cost }))
}
