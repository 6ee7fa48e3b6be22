//! Whether an old route is still clear.

use super::find::is_within_rounding;
use super::public::Position;
use super::{Body, Fixed, from_position};
use crate::Result;

/// The index of the first position that the body cannot get to from the one before it, or 0 if it does not fit at the first.
pub fn first_illegal_position(body: Body, positions: &[Position]) -> Result<Option<usize>> {
    let layer = body.view.layer;
    positions.iter().try_for_each(|&position| from_position(layer, position).map(drop))?;
    let mut previous = None;
    Ok(positions.iter().flat_map(|&position| from_position(layer, position)).position(|wish| {
        let Some(to) = body.closest_fit_within(wish, 1).filter(|&fit| is_within_rounding(fit, wish)) else {
            return true;
        };
        previous.replace(to).is_some_and(|from| !body.is_clear(from, to) && !is_link(body, from, to))
    }))
}

fn is_link(body: Body, from: Fixed, to: Fixed) -> bool {
    body.open_cell(from).zip(body.open_cell(to)).is_some_and(|(from, to)| body.view.link_cost(from, to).is_some())
}
