//! Questions that need no path.

use super::{Ground, Scratch};
use crate::Result;
use crate::grid::{Cell, Obstacles, Point, Window, can_see, gap};
use crate::search::path::{Form, first_illegal_point};

pub fn is_reachable(ground: Ground, start: Point, goal: Point, scratch: &mut Scratch) -> Result<bool> {
    let (layer, regions, reach) = (&ground.kind.layer, &ground.kind.regions, &mut scratch.prepared.reachability.reach);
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
    let (layer, prepared) = (&ground.kind.layer, &mut scratch.prepared);
    let goal = layer.lattice.shape.cell(goal)?;
    prepared.obstacles.set(layer, cells, &[])?;
    prepared.reachability.reach.would_block(ground.view(&prepared.obstacles), &ground.kind.regions, starts, goal)
}

/// The cells that `eye` can see within a `range`, row by row.
pub fn visible_cells<'a>(
    ground: Ground,
    eye: Point,
    range: f64,
    scratch: &'a mut Scratch,
) -> Result<impl Iterator<Item = Point> + Clone + use<'a>> {
    let (layer, lattice) = (&ground.kind.layer, &ground.kind.layer.lattice);
    let (shape, bound) = (lattice.shape, lattice.unit.bound_above(Some(range))?);
    let seen = scratch.prepared.sight.look(layer, shape.cell(eye)?, lattice.norm, bound)?;
    Ok(seen.iter().map(move |&cell| shape.point(cell as Cell)))
}

/// Of the positions whose body is closest to `point`, the one whose top left cell is; of equals the first.
pub fn closest_open(ground: Ground, point: Point, scratch: &mut Scratch) -> Result<Option<Point>> {
    let (layer, prepared) = (&ground.kind.layer, &mut scratch.prepared);
    let windows = (layer.open_count() > 0).then_some(Window::EVERYWHERE);
    prepared.nearest.closest_among(layer, &[point], windows, |cell| layer.is_open(cell), &mut prepared.closest)?;
    let closest = prepared.closest.iter().min_by_key(|&&(cell, _)| gap(&layer.lattice, 1, &[point], cell));
    Ok(closest.map(|&(cell, _)| layer.lattice.shape.point(cell)))
}

/// A legal step or link.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Step {
    /// Where it leads.
    pub point: Point,
    /// What it costs.
    pub cost: f64,
}

/// The ways out of a cell. A wall has none.
pub fn steps_from<'a>(
    ground: Ground<'a>,
    from: Point,
    scratch: &'a mut Scratch,
) -> Result<impl Iterator<Item = Step> + Clone> {
    let (layer, lattice, obstacles) = (&ground.kind.layer, &ground.kind.layer.lattice, &mut scratch.prepared.obstacles);
    obstacles.set(layer, &[], &[])?;
    obstacles.penalties.set(layer, &[])?;
    let (view, from) = (ground.view(obstacles), lattice.shape.cell(from)?);
    let ways = view.ways_out(from).filter(move |_| view.is_open(from));
    Ok(ways.map(|(to, _, cost)| Step { point: lattice.shape.point(to), cost: lattice.unit.as_float(cost) }))
}

impl Ground<'_> {
    pub fn can_see(self, from: Point, to: Point) -> Result<bool> {
        let shape = &self.kind.layer.lattice.shape;
        can_see(&self.kind.layer, shape.cell(from)?, shape.cell(to)?)
    }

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
