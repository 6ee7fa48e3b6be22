use astar::{Grid, Position, RouteQuery, Stop};
use godot::prelude::*;

use super::AstarGrid;
use crate::arguments::integer;
use crate::failure::Result;
use crate::layout::Frame;
use crate::options::given;
use crate::route::AstarRoute;
use crate::route_query::AstarRouteQuery;

#[godot_api(secondary)]
impl AstarGrid {
    /// Returns straight lines at any angle, along which a round body overlaps no wall, or an empty array if there are
    /// none. Positions are those of [method get_point_position], and `radius` is in cells, up to half the unit's size.
    /// Pass `allow_partial_path` for a player's click: the route then ends as close to `to` as the body can get.
    ///
    /// Routes need square tiles, or isometric ones in a diamond or stairs layout.
    #[func(gd_self)]
    fn get_route(
        this: Gd<Self>,
        from: Vector2,
        to: Vector2,
        #[opt(default = 0.0)] radius: f64,
        #[opt(default = false)] allow_partial_path: bool,
    ) -> Result<PackedVector2Array> {
        let (grid, frame) = Self::framed(&this);
        let plain = RouteQuery::new(frame.in_cells(from)?, frame.in_cells(to)?, frame.safe_radius(radius));
        let mut positions = Vec::new();
        let info = grid.find_route(&RouteQuery { nearest: allow_partial_path, ..plain }, &mut positions)?;
        Ok(AstarRoute::new(info, &positions, &frame).get_points())
    }

    /// Like [method get_route], with options. The result, which is never null, has the cost and the status.
    #[func(gd_self)]
    fn find_route(this: Gd<Self>, query: Option<Gd<AstarRouteQuery>>) -> Result<Gd<AstarRoute>> {
        let (grid, layout) = Self::open(&this);
        Ok(Gd::from_object(given(query.as_ref())?.bind().answer(&grid, &layout)?))
    }

    /// Returns the index of the first of an old route's `points` that the body can no longer get to from the one
    /// before it, or -1 if the whole route is clear.
    #[func(gd_self)]
    fn check_route(this: Gd<Self>, points: PackedVector2Array, #[opt(default = 0.0)] radius: f64) -> Result<i64> {
        let ((grid, frame), points) = (Self::framed(&this), points.as_slice());
        let positions = points.iter().map(|&point| frame.in_cells(point)).collect::<Result<Vec<_>>>()?;
        // A route runs right along the walls, so the rounding to a Vector2 must not count as an overlap.
        let radius = if radius > 0.0 { (radius - frame.rounding).max(0.0) } else { radius };
        Ok(grid.check_route(&positions, radius)?.map_or(-1, integer))
    }

    /// Returns the position closest to `position` at which a body fits, or [constant Vector2.INF] if there is none.
    #[func(gd_self)]
    fn get_closest_position(this: Gd<Self>, position: Vector2, #[opt(default = 0.0)] radius: f64) -> Vector2 {
        let (grid, frame) = Self::framed(&this);
        let fit = frame.in_cells(position).and_then(|position| Ok(grid.closest_position(position, radius)?));
        fit.unwrap_or_else(|failure| failure.report_as(None)).map_or(Vector2::INF, |fit| frame.on_screen(fit))
    }

    /// Returns how far a body gets along the line from `from` to `to`. That is exactly `to` if nothing is in its way.
    /// A body that overlaps a wall is first moved clear, and makes the same move from there.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, from: Vector2, to: Vector2, #[opt(default = 0.0)] radius: f64) -> Vector2 {
        Self::move_body(&this, from, to, |grid, from, to| grid.advance(from, to, radius))
    }

    /// Like [method advance], but at a wall the body goes on with the part of its move that runs along that wall.
    #[func(gd_self)]
    fn slide(this: Gd<Self>, from: Vector2, to: Vector2, #[opt(default = 0.0)] radius: f64) -> Vector2 {
        Self::move_body(&this, from, to, |grid, from, to| grid.slide(from, to, radius))
    }
}

impl AstarGrid {
    pub(super) fn framed(this: &Gd<Self>) -> (Grid, Frame) {
        let (grid, layout) = Self::open(this);
        (grid, Frame::new(&layout))
    }

    /// The body stays where it is if it fits nowhere, and after an error.
    fn move_body(
        this: &Gd<Self>,
        from: Vector2,
        to: Vector2,
        make_move: impl FnOnce(&Grid, Position, Position) -> astar::Result<Option<Stop>>,
    ) -> Vector2 {
        let (grid, frame) = Self::framed(this);
        let end = || -> Result<Vector2> {
            let goal = frame.in_cells(to)?;
            let Some(stop) = make_move(&grid, frame.in_cells(from)?, goal)? else { return Ok(from) };
            let miss = (stop.position.x - goal.x).abs().max((stop.position.y - goal.y).abs());
            Ok(if stop.has_arrived && miss <= 2.0 * frame.rounding { to } else { frame.on_screen(stop.position) })
        };
        end().unwrap_or_else(|failure| failure.report_as(from))
    }
}
