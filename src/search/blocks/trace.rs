//! Picks one of the shortest paths by walking back from its end: on squares one with few turns, on hexagons one that
//! keeps to the straight line. It looks only at cells that lie on a shortest path, whose costs are exact.

use super::costs::Cursor;
use super::{Costs, Hops};
use crate::grid::{Cell, Direction, Moves, UNLIMITED, directions, opposite};
use crate::search::LINK;
use crate::search::path::Legs;
use crate::search::sweep::Tiles;
use crate::{Error, Result};

/// Steps back in one direction, and where they end.
struct Run<'a> {
    way: Direction,
    steps: usize,
    end: Cursor<'a>,
}

pub fn trace(costs: Costs, tiles: &Tiles, [start, end]: [Cell; 2], hops: &mut Hops, legs: &mut Legs) -> Result<()> {
    let is_hex = matches!(costs.view.layer.lattice.moves, Moves::Hex(_));
    let (mut at, mut anchor, mut has_hops) = (costs.cursor(end).ok_or(Error::Internal)?, end, false);
    legs.end_at(end);
    while at.cell != start {
        let run = if is_hex { step_along_line(&costs, &at, &mut anchor, start) } else { longest_run(&costs, &at) };
        if let Some(Run { way, steps, end }) = run {
            legs.prepend(end.cell, opposite(way), steps)?;
            at = end;
            continue;
        }
        if !std::mem::replace(&mut has_hops, true) {
            hops.find(costs, tiles, UNLIMITED, |cell, _| cell == start)?;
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
        let Some(end) = costs.parent(at, way) else { continue };
        let mut run = Run { way, steps: 1, end };
        while costs.ways_in(run.end.cell) >> way & 1 != 0 {
            let Some(end) = costs.parent(&run.end, way) else { break };
            run = Run { way, steps: run.steps + 1, end };
        }
        if longest.as_ref().is_none_or(|longest| run.steps > longest.steps) {
            longest = Some(run);
        }
    }
    longest
}

/// The step that ends closest to the line from `anchor` to `start`. Where the map forces the path off that line,
/// a new one begins.
fn step_along_line<'a>(costs: &Costs<'a>, at: &Cursor<'a>, anchor: &mut Cell, start: Cell) -> Option<Run<'a>> {
    let lattice = &costs.view.layer.lattice;
    let (from, to) = (lattice.place(*anchor), lattice.place(start));
    let line = (to.0 - from.0, to.1 - from.1);
    let stray = |cell: Cell| {
        let (u, v) = lattice.place(cell);
        ((u - from.0) * line.1 - (v - from.1) * line.0).abs()
    };
    let steps =
        directions(costs.ways_in(at.cell)).filter_map(|way| Some(Run { way, steps: 1, end: costs.parent(at, way)? }));
    let step = steps.min_by_key(|step| stray(step.end.cell))?;
    if stray(step.end.cell) > 2 * line.0.abs().max(line.1.abs()) {
        *anchor = step.end.cell;
    }
    Some(step)
}
