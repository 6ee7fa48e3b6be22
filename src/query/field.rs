//! A request for a flow field, and the choice between repairing the last one and starting over.

use super::{Ground, Outcome, Scratch};
use crate::grid::{Cost, Point, bound_above};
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
}

impl<'a> FieldQuery<'a> {
    /// The field that leads to `sources` from everywhere.
    #[must_use]
    pub fn toward(sources: &'a [Point]) -> Self {
        Self { sources, ..Self::default() }
    }

    /// The cells that a unit at one of `sources` reaches for at most `max_cost`.
    #[must_use]
    pub fn range(sources: &'a [Point], max_cost: f64) -> Self {
        Self { sources, from_sources: true, max_cost: Some(max_cost), ..Self::default() }
    }
}

/// A field, and what it was computed from.
pub struct FieldState {
    pub field: FlowField,
    pub outcome: Outcome,
    metric: Metric,
    bound: Cost,
    blocked: Vec<Point>,
    /// Where the edit log stood, unless there is nothing to repair.
    mark: Option<u64>,
}

impl FieldState {
    pub fn new(ground: Ground) -> Self {
        let field = FlowField::new(ground.kind.layer.chart.clone());
        Self { field, outcome: Outcome::NoPath, metric: Metric::Forward, bound: 0, blocked: Vec::new(), mark: None }
    }

    /// Makes it the field of `query` on the map as it is. `cells` gets room for all that the field may reach.
    pub fn update(
        &mut self,
        ground: Ground,
        query: &FieldQuery,
        scratch: &mut Scratch,
        cells: &mut Vec<Point>,
    ) -> Result<()> {
        let Scratch { job, seeds, blocks: search, parents, orphans, .. } = scratch;
        let (kind, bound) = (ground.kind, bound_above(query.max_cost)?);
        if query.from_sources && query.allow_blocked_goal {
            return Err(Error::Unsupported);
        }
        job.obstacles.set(&kind.layer, query.blocked, if query.from_sources { query.sources } else { &[] })?;
        let blocks = Blocks { view: ground.view(&job.obstacles), tiles: &kind.tiles, alt: None };
        seeds.set(blocks.view, query.sources, query.allow_blocked_goal)?;
        let metric = if query.from_sources { Metric::Forward } else { Metric::Backward };
        let flow = Flow { blocks, seeds, metric, bound };

        let is_same =
            (metric, bound, query.blocked) == (self.metric, self.bound, &self.blocked) && *seeds == self.field.seeds;
        let is_repaired = match self.mark.filter(|_| is_same).and_then(|mark| kind.log.since(mark)) {
            Some(changed) => self.field.repair(flow, changed, &mut search.tools, orphans)?,
            None => false,
        };
        if !is_repaired {
            self.blocked.try_hold(query.blocked.len())?;
            self.field.compute(flow, search, parents, |count| cells.try_hold(count))?;
            self.blocked.clear();
            self.blocked.extend_from_slice(query.blocked);
        }
        (self.metric, self.bound, self.mark) = (metric, bound, Some(kind.log.mark()));
        self.outcome = match (seeds.is_empty(), query.from_sources) {
            (false, _) => Outcome::Found,
            _ if seeds.source_count == 0 => Outcome::NoPath,
            (true, true) => Outcome::StartBlocked,
            (true, false) => Outcome::GoalBlocked,
        };
        Ok(())
    }
}
