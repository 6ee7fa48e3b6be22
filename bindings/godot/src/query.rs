use astar::{Form, Grid, PathInfo, Penalty, Point, Query};
use godot::builtin::AnyArray;
use godot::prelude::*;

use crate::cell_list::CellList;
use crate::failure::{Failure, Result};
use crate::grid::AstarGrid;
use crate::layout::Layout;
use crate::options;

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
    /// Where the path ends, unless [member goals] has cells or was assigned later.
    #[var(set = set_goal)]
    goal: Vector2i,
    /// Several goals in place of [member goal]. The cheapest to reach wins: see [member AstarPath.goal_index].
    /// Those off the map are left out, and an empty list finds no path.
    #[var(set = set_goals)]
    goals: CellList,
    /// Whether `goal` was assigned, and later than `goals`.
    has_goal: bool,
    /// Cells that are walls for this query only, such as those of other units. The start is never blocked.
    #[var]
    blocked: CellList,
    /// Cells that cost more for this query only, such as those under fire: `{Vector2i(3, 4): 10}`, each up to 65535.
    #[var]
    penalties: VarDictionary,
    /// Unless it is -1, the path ends at the cheapest place within this range of a goal, which may be a wall.
    /// Range is what the way would cost across open ground, so 1 means a neighbouring cell.
    #[var]
    #[init(val = options::NO_RANGE)]
    range: f64,
    /// With [member range]: that place must also see the goal on this grid, which is the one that is asked or one from
    /// [method AstarGrid.share]. See [method AstarGrid.can_see].
    #[var]
    sight: Option<Gd<AstarGrid>>,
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
    /// Let a unit that stands in a wall walk out of it, by the fewest steps.
    #[var]
    allow_blocked_start: bool,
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
    pub const FORM_CELLS: i64 = Form::Cells as i64;
    /// The ends, the cells where the path turns, and both ends of any link.
    #[constant]
    const FORM_WAYPOINTS: i64 = Form::Waypoints as i64;
    /// Cells joined by straight lines at any angle, which cross no wall and cost no more than the grid path.
    #[constant]
    const FORM_SMOOTH: i64 = Form::Smooth as i64;

    /// Returns the plain query from `start` to `goal`.
    #[func]
    fn create(start: Vector2i, goal: Vector2i) -> Gd<Self> {
        options::new_query(|query: &mut Self| (query.start, query.goal, query.has_goal) = (start, goal, true))
    }

    /// Returns the query for whichever cell in `goals` is the cheapest to reach. With none, there is no path.
    #[func]
    fn to_any(start: Vector2i, goals: AnyArray) -> Result<Option<Gd<Self>>> {
        let goals = CellList::copy(&goals)?;
        Ok(Some(options::new_query(|query: &mut Self| (query.start, query.goals) = (start, goals))))
    }

    #[func]
    fn set_goal(&mut self, goal: Vector2i) {
        (self.goal, self.has_goal) = (goal, true);
    }

    #[func]
    fn set_goals(&mut self, goals: AnyArray) {
        match CellList::copy(&goals) {
            Ok(copy) => (self.goals, self.has_goal) = (copy, false),
            Err(failure) => failure.report_as(()),
        }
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

/// A copy of a query in the library's points, which owns its lists.
pub struct Request {
    options: Query<'static>,
    goals: Vec<Point>,
    /// Where each of `goals` stands in the script's list, which may hold cells that were left out.
    goal_indices: Vec<usize>,
    blocked: Vec<Point>,
    penalties: Vec<Penalty>,
    sight: Option<Grid>,
    pub cost_only: bool,
}

impl Request {
    pub fn new(query: Option<&Gd<AstarQuery>>, layout: &Layout) -> Result<Self> {
        let query = options::given(query)?.bind();
        // A path that may end on a wall must not end on the padding.
        let off_map = query.nearest && !(query.allow_blocked_goal && layout.tiling.is_renumbered());
        let goal = |cell| if off_map { Ok(layout.tiling.point(cell)) } else { layout.point(cell) };
        let listed = query.goals.0.iter_shared().enumerate().filter(|&(_, cell)| off_map || layout.contains(cell));
        let (goal_indices, goals) = listed.map(|(index, cell)| (index, layout.tiling.point(cell))).unzip();
        let start = layout.point(query.start)?;
        let ends = if query.has_goal && query.goals.0.is_empty() {
            Query::new(start, goal(query.goal)?)
        } else {
            Query::to_any(start, &[])
        };
        let options = Query {
            max_cost: options::limit(query.max_cost),
            range: options::range(query.range),
            form: form(query.form)?,
            nearest: query.nearest,
            allow_blocked_goal: query.allow_blocked_goal,
            allow_blocked_start: query.allow_blocked_start,
            blind: query.blind,
            ..ends
        };
        let blocked = layout.points_within(&query.blocked.0)?;
        let (penalties, sight) = (options::penalties(&query.penalties, layout)?, options::sight(query.sight.as_ref()));
        Ok(Self { options, goals, goal_indices, blocked, penalties, sight, cost_only: query.cost_only })
    }

    /// The library's answer, with the goal's index in the script's list.
    pub fn answer(&self, info: PathInfo) -> PathInfo {
        let index = self.goal_indices.get(info.goal_index).filter(|_| info.point_count > 0);
        PathInfo { goal_index: index.copied().unwrap_or(0), ..info }
    }

    pub fn query(&self) -> Query<'_> {
        let Self { goals, blocked, penalties, sight, .. } = self;
        Query { goals, blocked, penalties, sight: sight.as_ref(), ..self.options }
    }
}
