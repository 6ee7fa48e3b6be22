//! What a caller asks of a search, and what it answers.

use crate::Grid;
use crate::grid::{Penalty, Point};
use crate::search::path::Form;

/// A request for a shortest path.
///
/// ```
/// # use astar::{Form, Query};
/// let query = Query { form: Form::Waypoints, nearest: true, ..Query::new((0, 0), (9, 4)) };
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag of the C ABI")]
pub struct Query<'a> {
    /// Where the path begins.
    pub start: Point,
    /// Where it ends, unless `goal_list` is set or `goals` has points.
    pub goal: Point,
    /// Several goals in place of `goal`. The cheapest to reach wins, and those off the map are left out.
    pub goals: &'a [Point],
    /// `goals` is meant even if it is empty, which finds no path. [`Self::to_any`] sets it.
    pub goal_list: bool,
    /// Cells that are walls for this query only. Those off the map or under the unit at `start` are left out.
    pub blocked: &'a [Point],
    /// The most that the path may cost, inclusive. It holds to 1e-6 of its value.
    pub max_cost: Option<f64>,
    /// Which points describe the path.
    pub form: Form,
    /// If no goal can be reached, go to the reachable cell closest to one in a straight line, the cheapest of equals.
    /// Goals may then lie off the map. For a large unit, the distance counts from the closest cell of its body.
    pub nearest: bool,
    /// Let the path end on a goal that is blocked. Entering a wall costs 1.
    /// A large unit that cannot stand at the goal ends where its body first covers it; its last step may enter anything.
    pub allow_blocked_goal: bool,
    /// Let a unit that stands in a wall walk out: by the fewest steps, and of those ways by the best for its goal.
    /// A step within the wall costs as on ground of cost 1.
    pub allow_blocked_start: bool,
    /// Stop at the cheapest place from which a cell of the unit's body is within this range of a goal, which may be a wall.
    /// Range is the cost of the way across open ground of cost 1.
    pub range: Option<f64>,
    /// With `range`: that cell must also [see](Grid::can_see) the goal, on this handle of the same map.
    pub sight: Option<&'a Grid>,
    /// Cells that cost more for this query only.
    pub penalties: &'a [Penalty],
    /// Search without an estimate, to show blind search beside A*. Only a [`Search`](crate::Search) takes it.
    pub blind: bool,
}

impl<'a> Query<'a> {
    /// The plain query for every cell of a shortest path.
    pub fn new(start: impl Into<Point>, goal: impl Into<Point>) -> Self {
        Self { start: start.into(), goal: goal.into(), ..Self::default() }
    }

    /// The query for whichever of `goals` is the cheapest to reach. With none, there is no path.
    pub fn to_any(start: impl Into<Point>, goals: &'a [Point]) -> Self {
        Self { start: start.into(), goals, goal_list: true, ..Self::default() }
    }

    pub(crate) fn has_goal_list(&self) -> bool {
        self.goal_list || !self.goals.is_empty()
    }

    pub(crate) fn all_goals(&self) -> &[Point] {
        if self.has_goal_list() { self.goals } else { std::slice::from_ref(&self.goal) }
    }
}

/// How a search ended. The numbers are those of the C ABI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// A shortest path to a goal was found.
    Found = 0,
    /// No goal can be reached.
    #[default]
    NoPath = 1,
    /// No goal can be reached, and the path leads to the nearest cell.
    Partial = 2,
    /// The unit cannot stand at the start.
    StartBlocked = 3,
    /// The unit cannot stand at any goal.
    GoalBlocked = 4,
    /// A stepped search has not ended yet.
    InProgress = 5,
    /// The grid was edited while a stepped search or a bake was under way.
    Stale = 6,
    /// There is a way to a goal, but none within the cost limit.
    TooFar = 7,
}

/// The answer to a [`Query`], apart from its points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PathInfo {
    /// Whether there is a path, and if not, why.
    pub outcome: Outcome,
    /// The number of points; 0 without a path.
    pub point_count: usize,
    /// The sum of the steps' costs; 0 without a path.
    pub cost: f64,
    /// Which of the query's `goals` the path leads to, or closest to.
    pub goal_index: usize,
}

impl From<Outcome> for PathInfo {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, ..Self::default() }
    }
}
