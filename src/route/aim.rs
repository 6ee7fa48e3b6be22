//! Aims a body along a field: the steps ahead of it are pulled taut, and it heads for the first bend.

use super::tuning::{CELLS_KEPT_DOWNHILL, MOST_STEPS_AHEAD};
use super::{Body, Fixed};
use crate::Result;
use crate::grid::{Cell, Cost, directions, opposite};
use crate::search::path::body::{Crossings, signs};
use crate::search::path::{Legs, Pull};

/// A cell's cost and next cell, if the field reaches it.
pub type Read<'a> = &'a dyn Fn(Cell) -> Option<(Cost, Cell)>;

/// Where a body should head, unless the field does not reach it.
/// Where the steps end, at a source or a link, that is the centre of the cell.
pub fn aim(body: Body, legs: &mut Legs, at: Fixed, field: Read) -> Result<Option<Fixed>> {
    let fit = body.closest_fit_within(at, body.view.layer.size as i64).and_then(|at| Some((body.open_cell(at)?, at)));
    let Some((cell, at)) = fit.filter(|&(cell, _)| field(cell).is_some()) else { return Ok(None) };
    let mut most = MOST_STEPS_AHEAD;
    loop {
        let (count, covered) = look_ahead(body, legs, cell, most, field)?;
        let ends = [at, Fixed::centre(&body.view.layer.lattice.shape, legs.end())];
        let bends = &legs.pull(Pull { body, ends, cuts_corners: false })?.bends[1..];
        // A bend in its own cell may lie behind the body, to keep it off dearer ground. It would walk to and fro.
        let beyond = bends.iter().position(|bend| body.open_cell(bend.at) != Some(cell));
        let index = beyond.filter(|&index| index == 0 || body.is_clear(at, bends[index].at)).unwrap_or(0);
        let target = bends.get(index).map_or(at, |bend| bend.at);
        let line = at.toward(target, body.lattice());
        if count <= 1 || line.dot(covered) > 0 && leads_downhill(body, cell, at, line, field) {
            return Ok(Some(target));
        }
        most = count / 2;
    }
}

/// Makes `legs` the steps from `cell` up to where they turn back, and gives their number and sum.
fn look_ahead(body: Body, legs: &mut Legs, cell: Cell, most: usize, field: Read) -> Result<(usize, Fixed)> {
    let (view, lattice) = (body.view, &body.view.layer.lattice);
    let (mut ways, mut count, mut end, mut covered) = ([0; MOST_STEPS_AHEAD], 0, cell, Fixed::default());
    while let Some((_, ahead)) = field(end).filter(|_| count < most) {
        let leads_ahead = |&way: &usize| lattice.neighbour(end, way) == ahead;
        let goes_on = |&way: &usize| signs(way).x * covered.x >= 0 && signs(way).y * covered.y >= 0;
        let Some(way) = directions(view.steps_from(end)).find(leads_ahead).filter(goes_on) else { break };
        (ways[count], end, covered) = (way as u8, ahead, covered + signs(way));
        count += 1;
    }
    legs.end_at(end);
    for way in ways[..count].iter().rev().map(|&way| usize::from(way)) {
        legs.prepend(lattice.neighbour(legs.start(), opposite(way)), way, 1)?;
    }
    Ok((count, covered))
}

/// Whether the line's first cells are closer to the source. From any other, the field might send the body back.
fn leads_downhill(body: Body, mut cell: Cell, at: Fixed, line: Fixed, field: Read) -> bool {
    let (cost, mut crossings) = (|cell| field(cell).map_or(Cost::MAX, |(cost, _)| cost), Crossings::new(at, line));
    let here = cost(cell);
    (0..CELLS_KEPT_DOWNHILL).map_while(|_| crossings.advance().way).all(|way| {
        cell = body.view.layer.lattice.neighbour(cell, way);
        cost(cell) <= here
    })
}
