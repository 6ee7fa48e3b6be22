use astar::{Form, Point, Query};
use godot::prelude::*;

use crate::cell_list::CellList;
use crate::failure::{Failure, Result};
use crate::layout::Layout;

/// A request for a shortest path, with all its options.
///
/// Pass it to [method AstarGrid.find_path] or [method AstarGrid.create_search]. It can be changed and used again.
#[derive(GodotClass)]
#[class(init, tool)]
#[expect(clippy::struct_excessive_bools, reason = "each is a property")]
pub struct AstarQuery {
    /// Where the path begins.
    #[var]
    start: Vector2i,
    /// Where the path ends, unless [member goals] has cells.
    #[var]
    goal: Vector2i,
    /// Several goals in place of [member goal]. The cheapest to reach wins: see [member AstarPath.goal_index].
    #[var]
    goals: CellList,
    /// Cells that are walls for this query only, such as those of other units. The start is never blocked.
    #[var]
    blocked: CellList,
    /// The most that the path may cost, inclusive.
    #[var]
    #[init(val = f64::INFINITY)]
    max_cost: f64,
    /// Which cells describe the path: [constant FORM_CELLS], [constant FORM_WAYPOINTS] or [constant FORM_SMOOTH].
    #[var]
    form: i64,
    /// If no goal can be reached, go to the reachable cell closest to one. Goals may then lie off the map.
    #[var]
    nearest: bool,
    /// Let the path end on a goal that is blocked, to attack or open it. Entering a wall costs 1.
    #[var]
    allow_blocked_goal: bool,
    /// Let [method AstarGrid.find_path] give the status and cost, and no cells.
    #[var]
    cost_only: bool,
    /// Search without an estimate, to show blind search beside A*. Only an [AstarSearch] takes it.
    #[var]
    blind: bool,
}

#[godot_api]
impl AstarQuery {
    /// Every cell of the path.
    #[constant]
    pub const FORM_CELLS: i64 = 0;
    /// The ends, the cells where the path turns, and both ends of any link.
    #[constant]
    const FORM_WAYPOINTS: i64 = 1;
    /// Cells joined by straight lines at any angle, which cross no wall and cost no more than the grid path.
    #[constant]
    const FORM_SMOOTH: i64 = 2;

    /// Returns the plain query from `start` to `goal`.
    #[func]
    fn create(start: Vector2i, goal: Vector2i) -> Gd<Self> {
        let mut query = Self::new_gd();
        query.bind_mut().start = start;
        query.bind_mut().goal = goal;
        query
    }
}

pub fn form(constant: i64) -> Result<Form> {
    match constant {
        AstarQuery::FORM_CELLS => Ok(Form::Cells),
        AstarQuery::FORM_WAYPOINTS => Ok(Form::Waypoints),
        AstarQuery::FORM_SMOOTH => Ok(Form::Smooth),
        _ => Err(Failure::invalid(format!("{constant} is not a form"))),
    }
}

/// The library's form of a `max_cost` property.
pub fn limit(max_cost: f64) -> Option<f64> {
    (max_cost != f64::INFINITY).then_some(max_cost)
}

/// A copy of a query in the library's points, which owns its lists.
pub struct Request {
    options: Query<'static>,
    goals: Vec<Point>,
    blocked: Vec<Point>,
    pub cost_only: bool,
}

impl Request {
    pub fn new(query: Option<&Gd<AstarQuery>>, layout: &Layout) -> Result<Self> {
        let query = query.ok_or_else(|| Failure::invalid("the query is null"))?.bind();
        // A path that may end on a wall must not end on the padding.
        let off_map = query.nearest && !(query.allow_blocked_goal && layout.tiling.is_renumbered());
        let goal = |cell| if off_map { Ok(layout.tiling.point(cell)) } else { layout.point(cell) };
        let goals: Vec<Point> = query.goals.0.iter_shared().map(goal).collect::<Result<_>>()?;
        let options = Query {
            max_cost: limit(query.max_cost),
            form: form(query.form)?,
            nearest: query.nearest,
            allow_blocked_goal: query.allow_blocked_goal,
            blind: query.blind,
            ..Query::new(
                layout.point(query.start)?,
                goals.first().map_or_else(|| goal(query.goal), |&first| Ok(first))?,
            )
        };
        Ok(Self { options, goals, blocked: layout.points(&query.blocked.0)?, cost_only: query.cost_only })
    }

    pub fn query(&self) -> Query<'_> {
        Query { goals: &self.goals, blocked: &self.blocked, ..self.options }
    }
}
