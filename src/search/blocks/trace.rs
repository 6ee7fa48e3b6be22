//! Picks one of the shortest paths by walking back from its end: on squares one with few turns, on hexagons one that
//! keeps to the straight line. It looks only at cells that lie on a shortest path, whose costs are exact.

use super::costs::Cursor;
use super::{Costs, Hops};
use crate::grid::{Cell, Direction, Lattice, Moves, UNLIMITED, directions, opposite};
use crate::search::path::Legs;
use crate::search::sweep::Tiles;
use crate::search::{LINK, Trip};
use crate::{Error, Result};

/// Steps back in one direction, and where they end.
struct Run<'a> {
    way: Direction,
    steps: usize,
    end: Cursor<'a>,
}

pub fn trace(costs: Costs, tiles: &Tiles, trip: Trip, end: Cell, hops: &mut Hops, legs: &mut Legs) -> Result<()> {
    let Lattice { moves, unit, .. } = &costs.view.layer.lattice;
    // Where a diagonal costs no more than a straight step, the longest run could stray far to one side.
    let keeps_to_line = matches!(moves, Moves::Hex(_)) || unit.diagonal == unit.straight;
    let (mut at, mut anchor, mut has_hops) = (costs.cursor(end).ok_or(Error::Internal)?, end, false);
    legs.end_at(end);
    while !trip.is_origin(at.cell, at.cost) {
        let run = if keeps_to_line {
            step_along_line(&costs, &at, &mut anchor, trip.start)
        } else {
            longest_run(&costs, &at)
        };
        if let Some(Run { way, steps, end }) = run {
            legs.prepend(end.cell, opposite(way), steps)?;
            at = end;
            continue;
        }
        if !std::mem::replace(&mut has_hops, true) {
            hops.find(costs, tiles, UNLIMITED, |cell, cost| trip.is_origin(cell, cost))?;
        }
        at = hops.parent(at.cell).and_then(|parent| costs.cursor(parent)).ok_or(Error::Internal)?;
        anchor = at.cell;
        legs.prepend(at.cell, LINK, 1)?;
    }
    Ok(())
}

#[inline]
fn longest_run<'a>(costs: &Costs<'a>, at: &Cursor<'a>) -> Option<Run<'a>> {
    let mut longest: Option<Run> = None;
    for way in directions(costs.likely_ways_in(at)) {
        let (end, steps) = costs.run(*at, way);
        if steps > longest.as_ref().map_or(0, |longest| longest.steps) {
            longest = Some(Run { way, steps, end });
        }
    }
    longest
}

/// The step that ends closest to the line from `anchor` to `start`. Where the map forces the path off that line,
/// a new one begins.
fn step_along_line<'a>(costs: &Costs<'a>, at: &Cursor<'a>, anchor: &mut Cell, start: Cell) -> Option<Run<'a>> {
    let lattice = &costs.view.layer.lattice;
    let (from, line) = (*anchor, lattice.offset(*anchor, start));
    let stray = |cell: Cell| {
        let (du, dv) = lattice.offset(from, cell);
        (du * line.1 - dv * line.0).abs()
    };
    let ways = directions(costs.likely_ways_in(at));
    let steps = ways.filter_map(|way| Some(Run { way, steps: 1, end: costs.parent(at, way)? }));
    let step = steps.min_by_key(|step| stray(step.end.cell))?;
    if stray(step.end.cell) > 2 * line.0.abs().max(line.1.abs()) {
        *anchor = step.end.cell;
    }
    Some(step)
}
