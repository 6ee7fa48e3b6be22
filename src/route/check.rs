//! Whether an old route is still clear.

use super::disc::Disc;
use super::public::Position;
use super::{Body, Fixed, from_position};
use crate::Result;

/// The index of the first position that the body cannot get to from the one before it, or 0 if it does not fit at the first.
pub fn first_illegal_position(body: Body, radius: i64, positions: &[Position]) -> Result<Option<usize>> {
    let layer = body.view.layer;
    positions.iter().try_for_each(|&position| from_position(layer, position).map(drop))?;
    let (disc, mut previous) = (Disc { layer, radius, blocked: &[] }, None);
    Ok(positions.iter().flat_map(|&position| from_position(layer, position)).position(|at| {
        let fit = body.closest_fit_within(at, 1).filter(|&fit| body.is_as_good_as(fit, at));
        let (from, from_fit) = previous.replace((at, fit)).unwrap_or((at, fit));
        !from_fit.zip(fit).is_some_and(|(from, to)| body.is_clear(from, to) || is_link(body, from, to))
            && !disc.is_clear(from, at)
    }))
}

fn is_link(body: Body, from: Fixed, to: Fixed) -> bool {
    body.open_cell(from).zip(body.open_cell(to)).is_some_and(|(from, to)| body.view.link_cost(from, to).is_some())
}
