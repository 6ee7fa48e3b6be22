use astar::{Grid, RouteQuery};
use godot::prelude::*;

use crate::cell_list::CellList;
use crate::failure::Result;
use crate::grid::AstarGrid;
use crate::layout::{Frame, Layout};
use crate::options;
use crate::route::AstarRoute;

/// A request for a route at any angle, with all its options.
///
/// Pass it to [method AstarGrid.find_route]. Its positions are those of [method AstarGrid.get_point_position].
#[derive(GodotClass)]
#[class(init, tool)]
pub struct AstarRouteQuery {
    /// Where the centre of the body is. If it overlaps a wall there, the route begins at the closest place that fits.
    #[var]
    start: Vector2,
    /// Where the route ends.
    #[var]
    goal: Vector2,
    /// The body's radius in cells: from 0, which is a point, to half of [member AstarRules.agent_size].
    #[var]
    radius: f64,
    /// If the body cannot get to the goal, end as close to it as it can. The goal may then lie off the map.
    #[var]
    nearest: bool,
    /// See [member AstarQuery.blocked].
    #[var]
    blocked: CellList,
    /// See [member AstarQuery.penalties].
    #[var]
    penalties: VarDictionary,
    /// The most that the path of cells may cost from which the route is made.
    #[var]
    #[init(val = f64::INFINITY)]
    max_cost: f64,
    /// See [member AstarQuery.range]. The route then ends at the centre of a cell.
    #[var]
    #[init(val = options::NO_RANGE)]
    range: f64,
    /// See [member AstarQuery.sight].
    #[var]
    sight: Option<Gd<AstarGrid>>,
}

#[godot_api]
impl AstarRouteQuery {
    /// Returns the plain query for a body of `radius` cells.
    #[func]
    fn create(start: Vector2, goal: Vector2, #[opt(default = 0.0)] radius: f64) -> Gd<Self> {
        options::new_query(|query: &mut Self| (query.start, query.goal, query.radius) = (start, goal, radius))
    }
}

impl AstarRouteQuery {
    pub fn answer(&self, grid: &Grid, layout: &Layout) -> Result<AstarRoute> {
        let (frame, sight) = (Frame::new(layout), options::sight(self.sight.as_ref()));
        let query = RouteQuery {
            start: frame.in_cells(self.start)?,
            goal: frame.in_cells(self.goal)?,
            radius: frame.safe_radius(self.radius),
            blocked: &layout.points_within(&self.blocked.0)?,
            max_cost: options::limit(self.max_cost),
            nearest: self.nearest,
            range: options::range(self.range),
            sight: sight.as_ref(),
            penalties: &options::penalties(&self.penalties, layout)?,
        };
        let mut positions = Vec::new();
        let info = grid.find_route(&query, &mut positions)?;
        Ok(AstarRoute::new(info, &positions, &frame))
    }
}
