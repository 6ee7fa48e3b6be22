use astar::{Outcome, PathInfo, Point};
use godot::global::Error as Code;
use godot::prelude::*;

use crate::arguments::integer;
use crate::failure::Fallback;
use crate::layout::Tiling;

/// The answer to an [AstarQuery]: a path, or the reason why there is none.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct AstarPath {
    /// How the search ended: one of the constants below.
    #[var(no_set)]
    status: i64,
    /// The sum of the steps' costs. It is 0 without a path.
    #[var(no_set)]
    cost: f64,
    /// Which of the [member AstarQuery.goals] the path leads to, or closest to.
    #[var(no_set)]
    goal_index: i64,
    points: Vec<Point>,
    tiling: Tiling,
}

#[godot_api]
impl AstarPath {
    /// The query was refused, and an error was pushed that says why.
    #[constant]
    pub const STATUS_REFUSED: i64 = -1;
    /// A shortest path to a goal was found.
    #[constant]
    const STATUS_FOUND: i64 = Outcome::Found as i64;
    /// No goal can be reached.
    #[constant]
    const STATUS_NO_PATH: i64 = Outcome::NoPath as i64;
    /// No goal can be reached, and the path leads to the nearest cell.
    #[constant]
    const STATUS_PARTIAL: i64 = Outcome::Partial as i64;
    /// The unit cannot stand at the start.
    #[constant]
    const STATUS_START_BLOCKED: i64 = Outcome::StartBlocked as i64;
    /// The unit cannot stand at any goal.
    #[constant]
    const STATUS_GOAL_BLOCKED: i64 = Outcome::GoalBlocked as i64;
    /// An [AstarSearch] has not ended yet.
    #[constant]
    const STATUS_IN_PROGRESS: i64 = Outcome::InProgress as i64;
    /// An edit of the grid may have affected an [AstarSearch].
    #[constant]
    const STATUS_STALE: i64 = Outcome::Stale as i64;
    /// No path stays within [member AstarQuery.max_cost].
    #[constant]
    const STATUS_TOO_FAR: i64 = Outcome::TooFar as i64;

    /// Returns a new array of the path's cells, both ends included. It is empty without a path.
    #[func]
    fn get_cells(&self) -> Array<Vector2i> {
        self.tiling.cells(&self.points)
    }

    /// Returns a new array of the cells' positions, as [method AstarGrid.get_point_position] gives them.
    #[func]
    fn get_points(&self) -> PackedVector2Array {
        self.tiling.positions(&self.points)
    }
}

impl AstarPath {
    pub fn new(info: PathInfo, points: Vec<Point>, tiling: Tiling) -> Gd<Self> {
        let (status, goal_index) = (info.outcome as i64, integer(info.goal_index));
        Gd::from_object(Self { status, cost: info.cost, goal_index, points, tiling })
    }
}

impl Fallback for Gd<AstarPath> {
    fn fallback(_: Code) -> Self {
        let mut path = AstarPath::new(PathInfo::default(), Vec::new(), Tiling::PLAIN);
        path.bind_mut().status = AstarPath::STATUS_REFUSED;
        path
    }
}
