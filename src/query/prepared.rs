//! A query as a series of searches: for the goals, then for the cells nearest to them, then over all within its limit.

use super::range::Range;
use super::{Ground, Outcome, PathInfo, Query};
use crate::grid::{Cell, Cost, Nearest, Obstacles, Penalties, Point, Reach, Sight, View};
use crate::memory::{Grow, heap_bytes};
use crate::search::escape::Escape;
use crate::search::path::{Form, Legs};
use crate::search::{Arrival, LINK, Target, Trip};
use crate::{Error, Result};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Phase {
    /// The targets are the goals.
    #[default]
    Goals,
    /// No goal can be reached, and the targets are the reachable cells nearest to one.
    Nearest,
    /// The limit keeps the unit from the targets, so every cell within it is a candidate.
    Anywhere,
    Failed(Outcome),
}

/// What the start can reach. It is explored when it is first needed, which for most queries is never.
#[derive(Default)]
pub struct Reachability {
    pub reach: Reach,
    is_explored: bool,
}
heap_bytes!(Reachability: reach);

impl Reachability {
    fn explore(&mut self, ground: Ground, view: View, trip: Trip) -> Result<&Reach> {
        if !self.is_explored {
            self.reach.explore_all(view, &ground.kind.regions, trip.origins().map(|(cell, _)| cell))?;
            self.is_explored = true;
        }
        Ok(&self.reach)
    }

    pub fn contains(&mut self, ground: Ground, view: View, trip: Trip, cell: Cell) -> Result<bool> {
        Ok(self.explore(ground, view, trip)?.contains(view, &ground.kind.regions, cell))
    }
}

#[derive(Default)]
pub struct PreparedQuery {
    pub start: Cell,
    pub escape: Escape,
    form: Form,
    /// The least cost that is past the query's limit.
    pub bound: Cost,
    pub phase: Phase,
    /// Sorted.
    pub targets: Vec<Target>,
    /// Whether some were left out as unreachable.
    pub has_dropped_targets: bool,
    pub obstacles: Obstacles,
    pub reachability: Reachability,
    /// The goals, if the query settles for the nearest cell.
    pub wishes: Vec<Point>,
    pub nearest: Nearest,
    pub closest: Vec<(Cell, usize)>,
    pub sight: Sight,
}
heap_bytes!(PreparedQuery: escape, sight, targets, obstacles, reachability, wishes, nearest, closest);

impl PreparedQuery {
    /// Finds all that is wrong with a query.
    #[inline]
    pub fn check(ground: Ground, query: &Query) -> Result<()> {
        let shape = &ground.kind.layer.lattice.shape;
        shape.cell(query.start)?;
        if !query.nearest && !query.has_goal_list() {
            shape.cell(query.goal)?;
        }
        Penalties::check(query.penalties)?;
        Range::of(ground, query)?;
        ground.kind.layer.lattice.unit.bound_above(query.max_cost).map(drop)
    }

    /// Takes on a [checked](Self::check) query.
    #[inline]
    pub fn begin(&mut self, ground: Ground, query: &Query) -> Result<()> {
        let layer = &ground.kind.layer;
        self.start = layer.lattice.shape.cell(query.start)?;
        (self.form, self.bound, self.phase) =
            (query.form, layer.lattice.unit.bound_above(query.max_cost)?, Phase::Goals);
        self.obstacles.set(layer, query.blocked, &[query.start])?;
        self.obstacles.penalties.set(layer, query.penalties)?;
        (self.reachability.is_explored, self.has_dropped_targets) = (false, false);
        self.targets.clear();
        self.wishes.clear();
        self.escape.exits.clear();
        if query.allow_blocked_start && !layer.is_open(self.start) {
            self.escape.search(ground.view(&self.obstacles), self.start)?;
        }
        if !layer.is_open(self.start) && self.escape.exits.is_empty() {
            self.phase = Phase::Failed(Outcome::StartBlocked);
            return Ok(());
        }
        if query.nearest {
            query.all_goals().iter().try_for_each(|&goal| self.wishes.try_push(goal))?;
        }
        self.aim_at_goals(ground, query)?;
        if let Some(range) = Range::of(ground, query)? {
            self.aim_within(ground, query, range)?;
        }
        if self.targets.is_empty() {
            let is_on_the_map = |&goal: &Point| layer.lattice.shape.bounds.contains(goal);
            let are_goals_blocked =
                !query.allow_blocked_goal && query.range.is_none() && query.all_goals().iter().any(is_on_the_map);
            return self.give_up_goals(ground, if are_goals_blocked { Outcome::GoalBlocked } else { Outcome::NoPath });
        }
        if self.targets.len() > 1 {
            self.targets.sort_unstable();
            self.targets.dedup_by_key(|target| target.cell);
        }
        if self.targets.iter().all(|target| ground.kind.are_joined(self.start, target.cell)) {
            return Ok(());
        }
        self.drop_unreachable_targets(ground)
    }

    #[inline]
    fn aim_at_goals(&mut self, ground: Ground, query: &Query) -> Result<()> {
        let view = ground.view(&self.obstacles);
        let (lattice, size) = (&view.layer.lattice, view.layer.size);
        for (goal_index, &point) in query.all_goals().iter().enumerate() {
            let Ok(goal) = lattice.shape.cell(point) else { continue };
            let is_under_foot = || {
                let mut body = lattice.shape.body(self.start, size);
                view.is_open(self.start) && body.any(|cell| cell == goal) && query.blocked.contains(&point)
            };
            if query.allow_blocked_goal && is_under_foot() {
                self.targets.try_push(Target::at(self.start, goal_index))?;
            } else if view.is_open(goal) {
                self.targets.try_push(Target::at(goal, goal_index))?;
            } else if query.allow_blocked_goal {
                lattice
                    .shape
                    .covering(goal, size)
                    .try_for_each(|end| aim_at_end(view, end, goal_index, &mut self.targets))?;
            }
        }
        Ok(())
    }

    fn aim_within(&mut self, ground: Ground, query: &Query, range: Range) -> Result<()> {
        let Self { start, escape, obstacles, targets, sight, .. } = self;
        let (view, trip) = (ground.view(obstacles), origins(*start, escape));
        let goals = query.all_goals().iter().enumerate();
        let goals = goals.filter_map(|(index, &point)| Some((index, view.layer.lattice.shape.cell(point).ok()?)));
        for (goal_index, goal) in goals.clone() {
            for (cell, cost) in trip.origins() {
                if range.holds(view.layer, cell, goal)? {
                    // No place is cheaper than the start, however many are in range.
                    if cost == 0 {
                        targets.clear();
                        return targets.try_push(Target::at(cell, goal_index));
                    }
                    targets.try_push(Target::at(cell, goal_index))?;
                }
            }
        }
        for (goal_index, goal) in goals {
            range.for_each_entrance(view, goal, sight, &mut |cell| targets.try_push(Target::at(cell, goal_index)))?;
        }
        Ok(())
    }

    fn drop_unreachable_targets(&mut self, ground: Ground) -> Result<()> {
        let view = ground.view(&self.obstacles);
        let reach = self.reachability.explore(ground, view, origins(self.start, &self.escape))?;
        let count = self.targets.len();
        self.targets.retain(|target| reach.contains(view, &ground.kind.regions, target.cell));
        self.has_dropped_targets = self.targets.len() < count;
        if self.targets.is_empty() { self.give_up_goals(ground, Outcome::NoPath) } else { Ok(()) }
    }

    /// Goes on to the nearest cells, or fails with `outcome`.
    fn give_up_goals(&mut self, ground: Ground, outcome: Outcome) -> Result<()> {
        if self.wishes.is_empty() {
            self.phase = Phase::Failed(outcome);
            return Ok(());
        }
        let view = ground.view(&self.obstacles);
        let reach = self.reachability.explore(ground, view, origins(self.start, &self.escape))?;
        self.nearest.closest(view, &ground.kind.regions, reach, &self.wishes, &mut self.closest)?;
        self.phase = Phase::Nearest;
        self.targets.clear();
        self.closest.iter().try_for_each(|&(cell, goal_index)| self.targets.try_push(Target::at(cell, goal_index)))
    }

    pub fn trip(&self) -> Trip<'_> {
        Trip { targets: &self.targets, bound: self.bound, ..origins(self.start, &self.escape) }
    }

    /// Moves on after a search that reached no target. The map may have been edited since a stepped one began.
    pub fn miss(&mut self, ground: Ground, may_be_edited: bool) -> Result<()> {
        self.reachability.is_explored &= !may_be_edited;
        if self.phase == Phase::Goals && (may_be_edited || !self.obstacles.is_empty()) {
            self.drop_unreachable_targets(ground)?;
            if self.phase != Phase::Goals {
                return Ok(());
            }
        }
        self.targets.clear();
        self.phase = match self.phase {
            Phase::Goals if self.wishes.is_empty() => Phase::Failed(Outcome::TooFar),
            Phase::Goals | Phase::Nearest => Phase::Anywhere,
            // Even the way out of the wall is past the limit.
            Phase::Anywhere if !self.escape.exits.is_empty() => Phase::Failed(Outcome::TooFar),
            _ => return Err(Error::Internal),
        };
        Ok(())
    }

    /// Completes the `legs` that lead to `arrival` into the answer.
    #[inline]
    pub fn finish(&self, ground: Ground, arrival: Arrival, legs: &mut Legs) -> Result<PathInfo> {
        let (view, lattice) = (ground.view(&self.obstacles), &ground.kind.layer.lattice);
        let cost = if self.escape.exits.is_empty() {
            legs.finish(view, arrival, self.form)?
        } else {
            let escape = self.escape.cost(legs);
            let rest = legs.finish(view, Arrival { cost: arrival.cost - escape, ..arrival }, self.form)?;
            self.escape.trace(view, legs)?;
            lattice.unit.as_float(escape) + rest
        };
        if self.form == Form::Waypoints && lattice.shape.wraps() {
            legs.split_at_seams(lattice)?;
        }
        let outcome = if self.phase == Phase::Goals { Outcome::Found } else { Outcome::Partial };
        Ok(PathInfo { outcome, point_count: legs.point_count(), cost, goal_index: arrival.target.goal_index })
    }
}

/// Refuses what a search would.
pub fn check_query(ground: Ground, query: &Query) -> Result<()> {
    PreparedQuery::check(ground, query)
}

/// Adds the targets for a path that may end at `end`, even if the unit cannot stand there.
fn aim_at_end(view: View, end: Cell, goal_index: usize, targets: &mut Vec<Target>) -> Result<()> {
    if view.is_open(end) {
        return targets.try_push(Target::at(end, goal_index));
    }
    view.ways_in(end).try_for_each(|(cell, way, rest)| {
        targets.try_push(Target { cell, rest, goal_index, last_step: (way.unwrap_or(LINK), end) })
    })
}

/// A trip that has no targets yet.
#[inline]
fn origins(start: Cell, escape: &Escape) -> Trip<'_> {
    Trip { start, exits: &escape.exits, targets: &[], bound: 0 }
}
