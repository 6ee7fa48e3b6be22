//! Routes, and the moves of a round body. All are for square maps.

use super::Grid;
use super::queries::refill;
use crate::grid::Obstacles;
use crate::route::{
    Body, Route, clamped_position, find_route, first_illegal_position, fixed_radius, from_position, line_between,
    to_position,
};
use crate::{PathInfo, Position, Result, RouteQuery, Stop};

impl Grid {
    /// Finds a route, and replaces the contents of `positions` with it, both ends included.
    /// It is a shortest path pulled taut, so it can be a little longer than the shortest line.
    ///
    /// ```
    /// # use astar::{Grid, Moves, Position, Rect, RouteQuery};
    /// let grid = Grid::new(Rect::new(0, 0, 3, 2), &[1, 0, 1, 1, 1, 1], Moves::Eight)?;
    /// let mut route = Vec::new();
    /// grid.find_route(&RouteQuery::new((0.5, 0.5), (2.5, 0.5), 0.25), &mut route)?;
    /// assert_eq!(route[1..3], [Position::new(0.75, 1.25), Position::new(2.25, 1.25)]);
    /// # Ok::<(), astar::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`InvalidArgument`](crate::Error::InvalidArgument) for a position that is not finite, a radius that is not from 0 to
    /// half the unit's size, or a bad limit; [`OutOfBounds`](crate::Error::OutOfBounds) for a position off the map;
    /// [`Unsupported`](crate::Error::Unsupported) on a hex or staggered map, or one that wraps in less than three cells.
    pub fn find_route(&self, query: &RouteQuery, positions: &mut Vec<Position>) -> Result<PathInfo> {
        self.query(|ground, scratch| {
            let layer = &ground.kind.layer;
            let Route { info, bends } = find_route(ground, scratch, &query.checked(layer)?)?;
            refill(positions, bends.iter().map(|bend| to_position(layer, bend.at)))?;
            Ok(info)
        })
    }

    /// The index of the first position of an old route that the body can no longer get to from the one before it,
    /// or 0 if it does not fit at the first. `None` if the whole route is clear.
    ///
    /// # Errors
    /// As [`Self::find_route`].
    pub fn check_route(&self, positions: &[Position], radius: f64) -> Result<Option<usize>> {
        self.with_body(radius, |body| first_illegal_position(body, fixed_radius(body.view.layer, radius)?, positions))
    }

    /// The closest position at which a body fits, unless it fits nowhere. A position off the map counts from its border.
    ///
    /// # Errors
    /// As [`Self::find_route`].
    pub fn closest_position(&self, position: impl Into<Position>, radius: f64) -> Result<Option<Position>> {
        let position = position.into();
        self.with_body(radius, |body| {
            let layer = body.view.layer;
            Ok(body.closest_fit(clamped_position(layer, position)?.0).map(|fit| to_position(layer, fit)))
        })
    }

    /// How far a body gets along the line to `to`, which may lie off the map. `None` if it fits nowhere.
    /// One that does not fit at `from` is first moved clear, and makes the same move from there.
    ///
    /// # Errors
    /// As [`Self::find_route`]; [`TooLarge`](crate::Error::TooLarge) for a move of more than [`MAX_SIDE`](crate::MAX_SIDE).
    pub fn advance(&self, from: impl Into<Position>, to: impl Into<Position>, radius: f64) -> Result<Option<Stop>> {
        self.move_body([from.into(), to.into()], radius, false)
    }

    /// As [`Self::advance`], but at a wall the body goes on with the part of its move that runs along that wall.
    ///
    /// # Errors
    /// As [`Self::advance`].
    pub fn slide(&self, from: impl Into<Position>, to: impl Into<Position>, radius: f64) -> Result<Option<Stop>> {
        self.move_body([from.into(), to.into()], radius, true)
    }

    fn move_body(&self, [from, to]: [Position; 2], radius: f64, slides: bool) -> Result<Option<Stop>> {
        self.with_body(radius, |body| {
            let layer = body.view.layer;
            let (start, line) = (from_position(layer, from)?, line_between(from, to)?);
            Ok(body.closest_fit(start).map(|from| {
                let end = if slides { body.slide(from, from + line) } else { body.advance(from, from + line) };
                Stop { position: to_position(layer, end), has_arrived: end == from.moved(line, &layer.lattice) }
            }))
        })
    }

    fn with_body<T>(&self, radius: f64, work: impl FnOnce(Body) -> Result<T>) -> Result<T> {
        let (state, obstacles) = (self.read()?, Obstacles::default());
        let view = state.ground(self.handle.slot).view(&obstacles);
        work(Body::new(view, fixed_radius(view.layer, radius)?))
    }
}
