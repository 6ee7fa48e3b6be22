//! A route: the shortest path between the cells of its ends, pulled taut.

use super::disc::Disc;
use super::{Bend, Body, Fixed};
use crate::grid::{Obstacles, Point};
use crate::query::{Ground, Scratch, check_query, find_path};
use crate::search::path::Pull;
use crate::{Error, Form, Outcome, PathInfo, Query, Result};

/// A request for a route, in fixed point.
#[derive(Clone, Copy)]
pub struct RouteRequest<'a> {
    pub start: Fixed,
    pub goal: Fixed,
    pub radius: i64,
    /// All but its start, goal and form apply.
    pub options: Query<'a>,
    /// The cell that is meant, if it lies off the map. `goal` is then on the border.
    pub beyond: Option<Point>,
}

impl<'a> RouteRequest<'a> {
    pub fn new(start: Fixed, goal: Fixed, radius: i64, options: Query<'a>) -> Self {
        Self { start, goal, radius, options, beyond: None }
    }
}

pub struct Route<'a> {
    pub info: PathInfo,
    /// Both ends included; none without a route.
    pub bends: &'a [Bend],
}

impl From<Outcome> for Route<'_> {
    fn from(outcome: Outcome) -> Self {
        Self { info: outcome.into(), bends: &[] }
    }
}

pub fn find_route<'a>(ground: Ground, scratch: &'a mut Scratch, request: &RouteRequest) -> Result<Route<'a>> {
    let (layer, none, options) = (&ground.kind.layer, Obstacles::default(), request.options);
    let (lattice, body) = (&layer.lattice, Body::new(ground.view(&none), request.radius));
    let disc = Disc { layer, radius: request.radius, blocked: options.blocked };
    let point = |at: Fixed| at.cell(lattice).map(|cell| lattice.shape.point(cell)).ok_or(Error::Internal);
    let under = |at: Fixed| point(at.moved(Fixed::body_offset(layer), lattice));

    // A large unit cannot stand at the goal if a wall is within half its size. It then heads for where it can.
    let stand = body.closest_fit_within(request.goal, layer.size as i64).filter(|_| options.range.is_none());
    let is_reached = |end: Fixed| body.is_as_good_as(end, request.goal) || disc.is_clear(end, request.goal);
    let goal = match (request.beyond, stand.filter(|&stand| layer.size > 1 || is_reached(stand))) {
        (Some(beyond), _) => beyond,
        (None, Some(stand)) => point(stand)?,
        (None, None) => under(request.goal)?,
    };
    let (query, is_strict) =
        (Query { goal, form: Form::Cells, ..options }, !options.nearest && options.range.is_none());
    let start = body.closest_fit(request.start);
    let Some(start) = start.filter(|_| !is_strict || stand.is_some_and(is_reached)) else {
        check_query(ground, &Query { start: under(request.start)?, ..query })?;
        return Ok(if start.is_none() { Outcome::StartBlocked } else { Outcome::GoalBlocked }.into());
    };
    let info = find_path(ground, &Query { start: point(start)?, ..query }, scratch)?.info;
    if info.point_count == 0 {
        return Ok(info.outcome.into());
    }

    let (legs, obstacles) = scratch.last_path();
    let (body, cells) = (Body { view: ground.view(obstacles), ..body }, [legs.start(), legs.end()]);
    let (start, centre) = (body.fit_in(cells[0], start.fraction()), Fixed::centre(&lattice.shape, cells[1]));
    let is_in_range = options.range.is_some() && info.outcome == Outcome::Found;
    let end = match (is_in_range, info.point_count) {
        (true, 1) => start,
        (true, _) => centre,
        (false, _) => body.fit_in(cells[1], centre.fraction() + centre.toward(request.goal, lattice)),
    };
    let arrives = !is_in_range && request.beyond.is_none() && is_reached(end);
    if is_strict && !arrives {
        return Ok(Outcome::GoalBlocked.into());
    }
    let line = legs.pull(Pull { body, ends: [start, end], cuts_corners: false })?;
    let goal = if arrives && !body.is_as_good_as(end, request.goal) { request.goal } else { end };
    disc.lengthen(line, [request.start, if is_in_range && start == end { request.start } else { goal }], cells)?;
    let outcome = if is_in_range || arrives { Outcome::Found } else { Outcome::Partial };
    Ok(Route {
        info: PathInfo { outcome, point_count: line.bends.len(), cost: line.cost(), ..info },
        bends: &line.bends,
    })
}
