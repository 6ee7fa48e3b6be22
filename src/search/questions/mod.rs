//! Questions that need no path.

mod choke;

pub use choke::Frame;

use super::general::{Buckets, Frontier};
use super::path::first_illegal_point;
use super::{Form, Ground, Scratch};
use crate::Result;
use crate::grid::{Cell, Links, Obstacles, Point, UNLIMITED, View};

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
        let Self { job, frontier, .. } = self;
        job.obstacles.set(layer, cells, &[])?;
        job.reach.explore(layer, ground.links, regions, goal, true)?;
        let view = ground.view(&job.obstacles);
        let mut starts = starts
            .iter()
            .flat_map(|&start| shape.cell(start))
            .filter(|&start| job.reach.contains(layer, regions, start));
        if starts.clone().any(|start| !view.is_open(start) || !view.is_open(goal)) {
            return Ok(true);
        }
        // Most towers can be walked around close by, which is far quicker to see than the way from every start.
        let (mut beside, no_links) =
            (view.obstacles.surroundings().filter(|&cell| view.is_open(cell)), Links::default());
        let is_two_way = !layer.has_fences() && !view.obstacles.cells().any(|cell| view.links.touch(cell));
        if is_two_way && all_reach(frontier, View { links: &no_links, ..view }, beside.next(), &mut beside)? {
            return Ok(false);
        }
        Ok(!all_reach(frontier, view, Some(goal), &mut starts)?)
    }
}

/// Floods backward from `goal`, and no further than it must.
fn all_reach(
    frontier: &mut Frontier<Buckets>,
    view: View,
    goal: Option<Cell>,
    starts: &mut dyn Iterator<Item = Cell>,
) -> Result<bool> {
    frontier.begin(view, goal, UNLIMITED)?;
    for start in starts {
        while frontier.labels.cost(start).is_none() {
            if frontier.flood(view, true, 8, &mut |_, _| Ok(()))? && frontier.labels.cost(start).is_none() {
                return Ok(false);
            }
        }
    }
    Ok(true)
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
