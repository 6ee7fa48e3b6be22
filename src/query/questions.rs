//! Questions that need no path.

use super::{Ground, Scratch};
use crate::Result;
use crate::grid::{Obstacles, Point};
use crate::search::path::{Form, first_illegal_point};

pub fn is_reachable(ground: Ground, start: Point, goal: Point, scratch: &mut Scratch) -> Result<bool> {
    let (layer, regions, reach) = (&ground.kind.layer, &ground.kind.regions, &mut scratch.job.reachability.reach);
    let (start, goal) = (layer.lattice.shape.cell(start)?, layer.lattice.shape.cell(goal)?);
    if ground.kind.are_joined(start, goal) {
        return Ok(layer.is_open(start));
    }
    let obstacles = Obstacles::default();
    reach.explore(ground.view(&obstacles), regions, start, false)?;
    Ok(reach.contains(ground.view(&obstacles), regions, goal))
}

/// Whether walls at `cells` would part `goal` from any of the `starts` that reach it now.
pub fn would_block(
    ground: Ground,
    cells: &[Point],
    starts: &[Point],
    goal: Point,
    scratch: &mut Scratch,
) -> Result<bool> {
    let (layer, job) = (&ground.kind.layer, &mut scratch.job);
    let goal = layer.lattice.shape.cell(goal)?;
    job.obstacles.set(layer, cells, &[])?;
    job.reachability.reach.would_block(ground.view(&job.obstacles), &ground.kind.regions, starts, goal)
}

impl Ground<'_> {
    pub fn line_of_sight(self, from: Point, to: Point) -> Result<bool> {
        let obstacles = Obstacles::default();
        let view = self.view(&obstacles);
        let (from, to) = (view.layer.lattice.shape.cell(from)?, view.layer.lattice.shape.cell(to)?);
        // Only exits can make the way back differ.
        Ok(view.is_open(from)
            && view.line(from, to).is_some()
            && (!view.layer.has_fences() || view.line(to, from).is_some()))
    }

    pub fn check_path(self, points: &[Point], form: Form, allow_blocked_goal: bool) -> Result<Option<usize>> {
        first_illegal_point(self.view(&Obstacles::default()), points, form, allow_blocked_goal)
    }
}
