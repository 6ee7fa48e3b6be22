//! Questions that need no path.

mod choke;

pub use choke::Frame;

use super::path::first_illegal_point;
use super::{Form, Ground, Scratch};
use crate::Result;
use crate::grid::{Cell, Obstacles, Point, UNLIMITED, View, directions, is_dispensable};

impl Scratch {
    pub fn is_reachable(&mut self, ground: Ground, start: Point, goal: Point) -> Result<bool> {
        let (layer, regions) = (&ground.kind.layer, &ground.kind.regions);
        let (start, goal) = (layer.lattice.shape.cell(start)?, layer.lattice.shape.cell(goal)?);
        if ground.kind.region(start) == ground.kind.region(goal) {
            return Ok(layer.is_open(start));
        }
        self.job.reach.explore(layer, ground.links, regions, start, false)?;
        Ok(self.job.reach.contains(layer, regions, goal))
    }

    /// Whether walls at `cells` would part `goal` from any of the `starts` that reach it now.
    pub fn would_block(&mut self, ground: Ground, cells: &[Point], starts: &[Point], goal: Point) -> Result<bool> {
        let (layer, regions) = (&ground.kind.layer, &ground.kind.regions);
        let shape = &layer.lattice.shape;
        let goal = shape.cell(goal)?;
        shape.check_points(starts)?;
        let Self { job, frontier, .. } = self;
        job.obstacles.set(layer, cells, &[])?;
        job.reach.explore(layer, ground.links, regions, goal, true)?;
        let view = ground.view(&job.obstacles);
        let starts = starts
            .iter()
            .flat_map(|&start| shape.cell(start))
            .filter(|&start| job.reach.contains(layer, regions, start));
        if starts.clone().any(|start| !view.is_open(start) || !view.is_open(goal)) {
            return Ok(true);
        }
        if are_obstacles_dispensable(view) {
            return Ok(false);
        }
        frontier.begin(view, [goal], UNLIMITED)?;
        for start in starts {
            while frontier.labels.cost(start).is_none() {
                if frontier.flood(view, true, 64, &mut |_, _| Ok(()))? && frontier.labels.cost(start).is_none() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

/// Whether the obstacles, walled one by one in the order of the array, each leave all else connected.
fn are_obstacles_dispensable(view: View) -> bool {
    let layer = view.layer;
    let is_harmless = |cell: Cell| {
        let is_gone = |&side: &usize| {
            Some(layer.lattice.neighbour(cell, side)).is_some_and(|other| other < cell && !view.is_open(other))
        };
        let around =
            directions(layer.around[cell]).filter(|side| !is_gone(side)).fold(0, |mask, side| mask | 1 << side);
        !layer.is_open(cell) || is_dispensable(around) && !view.links.touch(cell)
    };
    layer.lattice.moves.is_square() && !layer.has_fences() && view.obstacles.cells().all(is_harmless)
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
