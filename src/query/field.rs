//! A request for a flow field, and the choice between repairing the last one and starting over.

use std::iter;

use triomphe::Arc;

use super::prepared::PreparedQuery;
use super::{Ground, Outcome, Scratch};
use crate::grid::{Cost, MAX_PENALTY, Obstacles, Penalties, Penalty, Point};
use crate::memory::Grow;
use crate::search::blocks::Blocks;
use crate::search::flow_field::{Flow, FlowField};
use crate::search::sweep::Metric;
use crate::{Error, Result};

/// A request for a [`Field`](crate::Field).
#[derive(Clone, Copy, Debug, Default)]
pub struct FieldQuery<'a> {
    /// The cells that costs are counted to, or from. Those that are blocked or off the map are left out.
    pub sources: &'a [Point],
    /// Count the cost of leaving the sources (where can this unit move), not of reaching them (a crowd and its base).
    pub from_sources: bool,
    /// Leave out cells that cost more.
    pub max_cost: Option<f64>,
    /// Cells that are walls for this field only. With `from_sources`, those under a unit at a source are left out.
    pub blocked: &'a [Point],
    /// Let the way end on a source that is blocked. It has no meaning with `from_sources`.
    pub allow_blocked_goal: bool,
    /// Empty, or a cost to start from for each source, up to [`MAX_PENALTY`].
    pub source_costs: &'a [u32],
    /// Cells that cost more for this field only.
    pub penalties: &'a [Penalty],
    /// The sources are threats, and the field leads away from them. See [`Self::flee`].
    pub flee: bool,
}

impl<'a> FieldQuery<'a> {
    /// The field that leads to `sources` from everywhere.
    #[must_use]
    pub fn toward(sources: &'a [Point]) -> Self {
        Self { sources, ..Self::default() }
    }

    /// The field that leads away from `threats`: out through a door rather than into a corner, and never through a threat.
    ///
    /// It holds the cells that a threat can reach, within `max_cost` if that is set. Elsewhere a unit is safe already.
    /// A cell's cost is the lower the safer it is, and where there is nowhere better to go, the next cell is itself.
    #[must_use]
    pub fn flee(threats: &'a [Point]) -> Self {
        Self { sources: threats, flee: true, ..Self::default() }
    }

    /// The cells that a unit at one of `sources` reaches for at most `max_cost`.
    #[must_use]
    pub fn range(sources: &'a [Point], max_cost: f64) -> Self {
        Self { sources, from_sources: true, max_cost: Some(max_cost), ..Self::default() }
    }

    /// Gives its bound.
    fn check(&self, ground: Ground) -> Result<Cost> {
        let meanings = [self.from_sources, self.allow_blocked_goal, self.flee];
        if meanings.into_iter().filter(|&is_set| is_set).count() > 1 {
            return Err(Error::Unsupported);
        }
        if ![0, self.sources.len()].contains(&self.source_costs.len()) {
            return Err(Error::InvalidArgument);
        }
        if self.source_costs.iter().any(|&cost| cost > MAX_PENALTY) {
            return Err(Error::TooLarge);
        }
        Penalties::check(self.penalties)?;
        ground.kind.layer.lattice.unit.bound_above(self.max_cost)
    }
}

/// A field, and what it was computed from.
pub struct FieldState {
    pub field: FlowField,
    pub outcome: Outcome,
    metric: Metric,
    bound: Cost,
    blocked: Vec<Point>,
    penalties: Vec<Penalty>,
    /// Where the edit log stood, unless there is nothing to repair.
    mark: Option<u64>,
    /// For fleeing: what the threats reach, and the cells that the unit shuns.
    danger: FlowField,
    shunned: Vec<Point>,
}

impl FieldState {
    pub fn new(ground: Ground) -> Self {
        let [field, danger] = [(); 2].map(|()| FlowField::new(ground.kind.layer.chart.clone()));
        let (blocked, penalties, shunned) = Default::default();
        Self {
            field,
            outcome: Outcome::NoPath,
            metric: Metric::Forward,
            bound: 0,
            blocked,
            penalties,
            mark: None,
            danger,
            shunned,
        }
    }

    /// Gives `obstacles` the blocked cells and the penalties that the field was computed with.
    pub fn restore(&self, ground: Ground, obstacles: &mut Obstacles) -> Result<()> {
        obstacles.set(&ground.kind.layer, &self.blocked, &[])?;
        obstacles.penalties.set(&ground.kind.layer, &self.penalties)
    }

    /// Makes it the field of `query` on the map as it is. `cells` gets room for all that the field may reach.
    pub fn update(
        &mut self,
        ground: Ground,
        query: &FieldQuery,
        scratch: &mut Scratch,
        cells: &mut Vec<Point>,
    ) -> Result<()> {
        let (layer, bound) = (&ground.kind.layer, query.check(ground)?);
        if !Arc::ptr_eq(&self.field.chart, &layer.chart) {
            // The map has been resized.
            let mut new = Self::new(ground);
            return new.update(ground, query, scratch, cells).map(|()| *self = new);
        }
        self.blocked.try_hold(query.blocked.len() + if query.flee { query.sources.len() } else { 0 })?;
        self.penalties.try_hold(query.penalties.len())?;

        let Scratch { prepared: PreparedQuery { obstacles, .. }, seeds, .. } = scratch;
        let is_forward = query.from_sources || query.flee;
        obstacles.set(layer, query.blocked, if is_forward { query.sources } else { &[] })?;
        obstacles.penalties.set(layer, if query.flee { &[] } else { query.penalties })?;
        let costs = query
            .source_costs
            .iter()
            .chain(iter::repeat(&0))
            .map(|&cost| Cost::from(cost) * layer.lattice.unit.straight);
        let mut sources = query
            .sources
            .iter()
            .zip(costs)
            .filter_map(|(&point, cost)| Some((layer.lattice.shape.cell(point).ok()?, cost)));
        seeds.set(ground.view(obstacles), &mut sources, bound, query.allow_blocked_goal)?;
        let outcome = match (seeds.has_end, is_forward) {
            (true, _) => Outcome::Found,
            _ if seeds.source_count == 0 => Outcome::NoPath,
            (false, true) => Outcome::StartBlocked,
            (false, false) => Outcome::GoalBlocked,
        };
        let metric = if is_forward { Metric::Forward } else { Metric::Backward };
        if query.flee {
            self.flee(ground, query, bound, scratch, cells)?;
        } else {
            self.spread(ground, query, (metric, bound), scratch, cells)?;
        }
        (self.outcome, self.metric, self.bound) = (outcome, metric, bound);
        self.mark = (!query.flee).then(|| ground.kind.log.mark());
        self.blocked.clear();
        self.blocked.extend_from_slice(if query.flee { &self.shunned } else { query.blocked });
        self.penalties.clear();
        self.penalties.extend_from_slice(query.penalties);
        Ok(())
    }

    /// Spreads the scratch's seeds: by repairing the last field, if that was of the same query.
    fn spread(
        &mut self,
        ground: Ground,
        query: &FieldQuery,
        (metric, bound): (Metric, Cost),
        scratch: &mut Scratch,
        cells: &mut Vec<Point>,
    ) -> Result<()> {
        let Scratch { prepared, seeds, blocks: search, parents, orphans, .. } = scratch;
        let flow = Flow { blocks: blocks(ground, &prepared.obstacles), seeds, metric, bound };
        let is_same = (metric, bound, query.blocked, query.penalties)
            == (self.metric, self.bound, &self.blocked, &self.penalties)
            && *seeds == self.field.seeds;
        let is_repaired = match self.mark.filter(|_| is_same).and_then(|mark| ground.kind.log.since(mark)) {
            Some(changed) => self.field.repair(flow, changed, &mut search.tools, orphans)?,
            None => false,
        };
        if is_repaired { Ok(()) } else { self.field.compute(flow, search, parents, &mut |count| cells.try_hold(count)) }
    }

    /// Spreads the scratch's seeds as threats, and then the refuges from them.
    fn flee(
        &mut self,
        ground: Ground,
        query: &FieldQuery,
        bound: Cost,
        scratch: &mut Scratch,
        cells: &mut Vec<Point>,
    ) -> Result<()> {
        let Scratch { prepared: PreparedQuery { obstacles, .. }, seeds, blocks: search, parents, refuges, .. } =
            scratch;
        let flow = Flow { blocks: blocks(ground, obstacles), seeds, metric: Metric::Forward, bound };
        self.danger.compute(flow, search, parents, &mut |_| Ok(()))?;

        self.shunned.clear();
        query.blocked.iter().chain(query.sources).try_for_each(|&point| self.shunned.try_push(point))?;
        obstacles.set(&ground.kind.layer, &self.shunned, &[])?;
        obstacles.penalties.set(&ground.kind.layer, query.penalties)?;
        let blocks = blocks(ground, obstacles);
        let bound = refuges.find(&self.danger, blocks.view)?;
        seeds.set(blocks.view, &mut refuges.list.iter().copied(), bound, false)?;
        let flow = Flow { blocks, seeds, metric: Metric::Backward, bound };
        self.field.compute(flow, search, parents, &mut |count| cells.try_hold(count))?;
        self.field.keep_within(&self.danger);
        Ok(())
    }
}

fn blocks<'a>(ground: Ground<'a>, obstacles: &'a Obstacles) -> Blocks<'a> {
    Blocks::unguided(ground.view(obstacles), &ground.kind.tiles)
}
