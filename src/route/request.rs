//! What a caller asks of a route, and what a move answers.

use super::position::{Position, point_at};
use super::{RouteRequest, clamped_position, fixed_radius, from_position};
use crate::grid::{Layer, Penalty, Point};
use crate::{Error, Grid, Query, Result};

/// A request for a route: straight lines at any angle, along which a round body overlaps no wall.
///
/// ```
/// # use astar::RouteQuery;
/// let query = RouteQuery { nearest: true, ..RouteQuery::new((0.5, 0.5), (9.2, 4.7), 0.4) };
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct RouteQuery<'a> {
    /// Where the body is. If it does not fit there, the route begins at the closest position where it does.
    pub start: Position,
    /// Where the route ends.
    pub goal: Position,
    /// From 0, which is a point, to half the unit's size.
    pub radius: f64,
    /// As [`Query::blocked`].
    pub blocked: &'a [Point],
    /// As [`Query::max_cost`]. It applies to the path of steps that the route is made from.
    pub max_cost: Option<f64>,
    /// If the body cannot get to the goal, end as close to it as it can. The goal may then lie off the map.
    pub nearest: bool,
    /// As [`Query::range`], between cells. The route ends at the centre of its last cell, or at once if the start is in range.
    pub range: Option<f64>,
    /// As [`Query::sight`].
    pub sight: Option<&'a Grid>,
    /// As [`Query::penalties`].
    pub penalties: &'a [Penalty],
}

impl<'a> RouteQuery<'a> {
    /// The plain query.
    pub fn new(start: impl Into<Position>, goal: impl Into<Position>, radius: f64) -> Self {
        Self { start: start.into(), goal: goal.into(), radius, ..Self::default() }
    }

    pub(crate) fn checked(&self, layer: &Layer) -> Result<RouteRequest<'a>> {
        let (radius, start) = (fixed_radius(layer, self.radius)?, from_position(layer, self.start)?);
        let (goal, is_on_the_map) = clamped_position(layer, self.goal)?;
        if !is_on_the_map && !self.nearest {
            return Err(Error::OutOfBounds);
        }
        let Self { blocked, max_cost, nearest, range, sight, penalties, .. } = *self;
        let options = Query { blocked, max_cost, nearest, range, sight, penalties, ..Query::default() };
        let beyond = if is_on_the_map { None } else { Some(point_at(self.goal.rounded()?)) };
        Ok(RouteRequest { beyond, ..RouteRequest::new(start, goal, radius, options) })
    }
}

/// How a body's move has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    /// Where the body is now.
    pub position: Position,
    /// Whether nothing was in its way.
    pub has_arrived: bool,
}
