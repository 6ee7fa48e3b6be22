//! A query as a series of searches: for the goals, then for the cells nearest to them, then over all that is reachable.

use super::general::{LINK, ORIGIN};
use super::{Form, Ground, Outcome, Query, nearest};
use crate::Result;
use crate::grid::{Cell, Cost, Layer, Obstacles, Point, Reach, Rect, UNLIMITED, bound_above, directions, opposite};
use crate::memory::{Grow, heap_bytes, sort};

/// A cell at which a search may stop.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    pub cell: Cell,
    /// The cost of the last step, from `cell` onto a blocked goal.
    pub rest: Cost,
    pub goal_index: usize,
    /// The way of that step and the goal; [`ORIGIN`] if the path ends at `cell`.
    pub last_step: (usize, Cell),
}

impl Target {
    pub fn at(cell: Cell, goal_index: usize) -> Self {
        Self { cell, rest: 0, goal_index, last_step: (ORIGIN, cell) }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Phase {
    /// The targets are the goals.
    #[default]
    Goals,
    /// The targets are the cells nearest to the goals among those that the grid connects to the start.
    Nearest,
    /// The limit or the obstacles keep the unit from the targets, so every cell that it can reach is a candidate.
    Anywhere,
    Failed(Outcome),
}

/// The best end of a path so far.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub target: Target,
    pub cost: Cost,
    /// Its [squared distance](nearest::gap) from the goal, in [`Phase::Anywhere`].
    pub gap: u128,
}

#[derive(Default)]
pub struct Job {
    pub start: Cell,
    pub form: Form,
    /// The least cost that is past the query's limit.
    pub bound: Cost,
    pub phase: Phase,
    /// Sorted.
    pub targets: Vec<Target>,
    pub obstacles: Obstacles,
    pub reach: Reach,
    /// The goals, if the query settles for the nearest cell.
    wishes: Vec<Point>,
}
heap_bytes!(Job: targets, obstacles, reach, wishes);

impl Job {
    /// Finds all that is wrong with a query.
    #[inline(never)]
    pub fn check(ground: Ground, query: &Query) -> Result<()> {
        let shape = &ground.kind.layer.lattice.shape;
        shape.cell(query.start)?;
        if !query.nearest && !query.has_goal_list() {
            shape.cell(query.goal)?;
        }
        bound_above(query.max_cost).map(drop)
    }

    /// Takes on a [checked](Self::check) query.
    pub fn begin(&mut self, ground: Ground, query: &Query) -> Result<()> {
        let layer = &ground.kind.layer;
        self.start = layer.lattice.shape.cell(query.start)?;
        (self.form, self.bound, self.phase) = (query.form, bound_above(query.max_cost)?, Phase::Goals);
        self.obstacles.set(layer, query.blocked, &[query.start])?;
        self.targets.clear();
        self.wishes.clear();
        if !layer.is_open(self.start) {
            self.phase = Phase::Failed(Outcome::StartBlocked);
            return Ok(());
        }
        self.aim_at_goals(ground, query)?;
        let are_goals_blocked = self.targets.is_empty()
            && !query.allow_blocked_goal
            && query.all_goals().iter().any(|&goal| layer.lattice.shape.bounds.contains(goal));
        let regions = &ground.kind.regions;
        if self.targets.is_empty() && query.nearest
            || self.targets.iter().any(|target| ground.kind.region(target.cell) != ground.kind.region(self.start))
        {
            self.reach.explore(layer, ground.links, regions, self.start, false)?;
            self.targets.retain(|target| self.reach.contains(layer, regions, target.cell));
        }
        if query.nearest {
            query.all_goals().iter().try_for_each(|&goal| self.wishes.try_push(goal))?;
        }
        if self.targets.is_empty() && !self.wishes.is_empty() {
            self.phase = Phase::Nearest;
            let reachable = |cell| self.reach.contains(layer, regions, cell) && !self.obstacles.contains(cell);
            nearest::find(layer, &self.wishes, reachable, &mut self.targets)?;
        } else if self.targets.is_empty() {
            self.phase = Phase::Failed(if are_goals_blocked { Outcome::GoalBlocked } else { Outcome::NoPath });
        }
        sort(&mut self.targets);
        Ok(())
    }

    fn aim_at_goals(&mut self, ground: Ground, query: &Query) -> Result<()> {
        let view = ground.view(&self.obstacles);
        let (lattice, size) = (&view.layer.lattice, view.layer.size);
        let body = Rect::new(query.start.x, query.start.y, size as i32, size as i32);
        for (goal_index, &point) in query.all_goals().iter().enumerate() {
            let Ok(goal) = lattice.shape.cell(point) else { continue };
            if query.allow_blocked_goal && body.contains(point) && query.blocked.contains(&point) {
                self.targets.try_push(Target::at(self.start, goal_index))?;
            } else if view.is_open(goal) {
                self.targets.try_push(Target::at(goal, goal_index))?;
            } else if query.allow_blocked_goal {
                for end in lattice.shape.covering(goal, size) {
                    if view.is_open(end) {
                        self.targets.try_push(Target::at(end, goal_index))?;
                        continue;
                    }
                    let steps = directions(view.steps_into(end))
                        .map(|side| (lattice.neighbour(end, side), view.entry_cost(end, side), opposite(side)));
                    let links = view.open_links(end, true).map(|(cell, cost)| (cell, cost, LINK));
                    for (cell, rest, via) in steps.chain(links) {
                        self.targets.try_push(Target { cell, rest, goal_index, last_step: (via, end) })?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Moves on after a search that reached no target.
    pub fn miss(&mut self) {
        self.targets.clear();
        self.phase = match (self.wishes.is_empty(), self.bound) {
            (false, _) => Phase::Anywhere,
            (true, UNLIMITED) => Phase::Failed(Outcome::NoPath),
            (true, _) => Phase::Failed(Outcome::TooFar),
        };
    }

    /// Keeps in `best` the best end among the cells that a search closes, and lowers its bound to match.
    #[inline]
    pub fn arrive(&self, layer: &Layer, closed: &[(Cell, Cost)], bound: &mut Cost, best: &mut Option<Arrival>) {
        let only_target = if let [target] = self.targets[..] { Some(target.cell) } else { None };
        for &(cell, cost) in closed.iter().filter(|&&(cell, _)| only_target.is_none_or(|target| target == cell)) {
            self.arrive_at(layer, cell, cost, bound, best);
        }
    }

    #[inline(never)]
    fn arrive_at(&self, layer: &Layer, cell: Cell, cost: Cost, bound: &mut Cost, best: &mut Option<Arrival>) {
        if self.phase == Phase::Anywhere {
            let (gap, goal_index) = nearest::gap(layer, &self.wishes, cell);
            if best.is_none_or(|best| (gap, cost) < (best.gap, best.cost)) {
                *best = Some(Arrival { target: Target::at(cell, goal_index), cost, gap });
            }
        } else if let Some(&target) = self.targets.get(self.targets.partition_point(|target| target.cell < cell)) {
            if target.cell == cell && cost + target.rest < *bound {
                *bound = cost + target.rest;
                *best = Some(Arrival { target, cost: *bound, gap: 0 });
            }
        }
    }
}
