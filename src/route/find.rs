//! A route: the shortest path between the cells of its ends, pulled taut.

use super::position::body_offset;
use super::{Bend, Body, Fixed};
use crate::grid::{Obstacles, Point};
use crate::query::{Ground, Scratch, find_path};
use crate::search::path::Pull;
use crate::search::path::body::LEAST_RADIUS;
use crate::{Error, Form, Outcome, PathInfo, Query, Result};

/// A request for a route, in fixed point.
#[derive(Clone, Copy)]
pub struct Trek<'a> {
    pub start: Fixed,
    pub goal: Fixed,
    pub radius: i64,
    /// All but its start, goal and form apply.
    pub options: Query<'a>,
    /// The cell that is meant, if it lies off the map. `goal` is then on the border.
    pub beyond: Option<Point>,
}

impl<'a> Trek<'a> {
    pub fn new(start: Fixed, goal: Fixed, radius: i64, options: Query<'a>) -> Self {
        Self { start, goal, radius, options, beyond: None }
    }
}

pub struct Route<'a> {
    pub info: PathInfo,
    /// Both ends included; none without a route.
    pub bends: &'a [Bend],
}

pub fn find_route<'a>(ground: Ground, scratch: &'a mut Scratch, trek: &Trek) -> Result<Route<'a>> {
    let (layer, none) = (&ground.kind.layer, Obstacles::default());
    let (lattice, body) = (&layer.lattice, Body::new(ground.view(&none), trek.radius));
    let failed = |outcome: Outcome| Ok(Route { info: outcome.into(), bends: &[] });
    let point = |at: Fixed| at.cell(lattice).map(|cell| lattice.shape.point(cell)).ok_or(Error::Internal);
    ground.kind.layer.lattice.unit.bound_above(trek.options.max_cost)?;
    let Some(start) = body.closest_fit(trek.start) else { return failed(Outcome::StartBlocked) };

    // A large unit cannot stand with its centre at the goal if a wall is within half its size.
    let near_goal = body.closest_fit_within(trek.goal, (layer.size as i64 / 2).max(1));
    let goal = near_goal.filter(|&fit| layer.size > 1 || is_within_rounding(fit, trek.goal));
    let goal_point = match (trek.beyond, goal) {
        (Some(beyond), _) => beyond,
        (None, Some(goal)) => point(goal)?,
        (None, None) => point(trek.goal + body_offset(layer))?,
    };
    if !trek.options.nearest && !goal.is_some_and(|fit| is_within_rounding(fit, trek.goal)) {
        return failed(Outcome::GoalBlocked);
    }
    let query = Query { start: point(start)?, goal: goal_point, form: Form::Waypoints, ..trek.options };
    let mut info = find_path(ground, &query, scratch)?.info;
    if info.point_count == 0 {
        return failed(info.outcome);
    }

    let (legs, obstacles) = scratch.last_path();
    let body = Body { view: ground.view(obstacles), ..body };
    let end = body.fit_in(legs.end(), trek.goal - Fixed::corner(&lattice.shape, legs.end()));
    if !is_within_rounding(end, trek.goal) {
        if !trek.options.nearest {
            return failed(Outcome::GoalBlocked);
        }
        info.outcome = Outcome::Partial;
    }
    let taut =
        legs.pull(Pull { body, ends: [body.fit_in(legs.start(), start.fraction()), end], cuts_corners: false })?;
    Ok(Route { info: PathInfo { point_count: taut.bends().len(), cost: taut.cost(), ..info }, bends: taut.bends() })
}

/// A position that only rounding keeps from fitting, as on the border of a wall, counts as one that fits.
pub(super) fn is_within_rounding(fit: Fixed, wish: Fixed) -> bool {
    let miss = fit - wish;
    miss.x.abs().max(miss.y.abs()) <= LEAST_RADIUS + 1
}
