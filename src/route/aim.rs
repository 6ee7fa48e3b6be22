//! Aims a body along a field: the steps ahead of it are pulled taut, and it heads for the first bend.

use super::tuning::{MOST_STEPS_AHEAD, STEPS_PAST_A_TURN};
use super::{Body, Fixed};
use crate::Result;
use crate::grid::{Cell, directions, opposite};
use crate::search::path::{Legs, Pull};

/// Where a body should head, unless the field does not reach it. `next` gives the cell after each.
/// Where the steps end, at a source or a link, that is the centre of the cell.
pub fn aim(body: Body, legs: &mut Legs, at: Fixed, next: &dyn Fn(Cell) -> Option<Cell>) -> Result<Option<Fixed>> {
    let (view, lattice) = (body.view, &body.view.layer.lattice);
    let fit = body.closest_fit_within(at, view.layer.size as i64).and_then(|at| Some((body.open_cell(at)?, at)));
    let Some((cell, at)) = fit.filter(|&(cell, _)| next(cell).is_some()) else { return Ok(None) };
    let (mut ways, mut count, mut most) = ([0; MOST_STEPS_AHEAD], 0, MOST_STEPS_AHEAD);
    let (mut end, mut used) = (cell, 0u8);
    while count < most {
        let Some(ahead) = next(end) else { break };
        let offsets = lattice.offsets(end);
        let Some(way) = directions(view.steps_from(end)).find(|&way| end.wrapping_add_signed(offsets[way]) == ahead)
        else {
            break;
        };
        (ways[count], end, used) = (way as u8, ahead, used | 1 << way);
        count += 1;
        // Steps in two directions may all be one slanted line. A third direction is a turn.
        if used.count_ones() > 2 {
            most = most.min(count + STEPS_PAST_A_TURN);
        }
    }
    let ends = [at, Fixed::centre(&lattice.shape, end)];
    legs.end_at(end);
    for way in ways[..count].iter().rev().map(|&way| usize::from(way)) {
        legs.prepend(lattice.neighbour(legs.start(), opposite(way)), way, 1)?;
    }
    Ok(Some(legs.pull(Pull { body, ends, cuts_corners: false })?.bends().get(1).map_or(at, |bend| bend.at)))
}
