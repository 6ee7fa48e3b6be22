use astar::FieldQuery;
use godot::builtin::AnyArray;
use godot::prelude::*;

use crate::arguments::narrow;
use crate::cell_list::CellList;
use crate::failure::{Failure, Result};
use crate::layout::Layout;
use crate::options;

/// A request for an [AstarField].
#[derive(GodotClass)]
#[class(init, tool)]
pub struct AstarFieldQuery {
    /// The cells that costs are counted to, or from. Those that are blocked or off the map are left out.
    #[var]
    sources: CellList,
    /// Empty, or a cost to start from for each of [member sources], up to 65535. A dear source is a less tempting one.
    #[var]
    source_costs: PackedInt64Array,
    /// The sources are threats, and the field leads away from them: see [method away_from].
    #[var]
    flee: bool,
    /// Count the cost of leaving the sources (where can this unit move), not of reaching them (a crowd and its base).
    #[var]
    from_sources: bool,
    /// Leave out cells that cost more.
    #[var]
    #[init(val = f64::INFINITY)]
    max_cost: f64,
    /// Cells that are walls for this field only. Those off the map are left out.
    #[var]
    blocked: CellList,
    /// See [member AstarQuery.penalties].
    #[var]
    penalties: VarDictionary,
    /// Let the way end on a source that is blocked. It cannot be combined with [member from_sources] or [member flee].
    #[var]
    allow_blocked_goal: bool,
}

#[godot_api]
impl AstarFieldQuery {
    /// Returns the query for a field that leads to the cells in `sources` from everywhere.
    #[func]
    fn toward(sources: AnyArray) -> Result<Option<Gd<Self>>> {
        Self::create(&sources, |_| ())
    }

    /// Returns the query for the cells that a unit at one of `sources` reaches for at most `max_cost`.
    #[func]
    fn within(sources: AnyArray, max_cost: f64) -> Result<Option<Gd<Self>>> {
        Self::create(&sources, |query| (query.from_sources, query.max_cost) = (true, max_cost))
    }

    /// Returns the query for a field that leads away from `threats`: out through a door rather than into a corner.
    /// It holds the cells that a threat can reach, within [member max_cost]. Elsewhere a unit is safe already.
    #[func]
    fn away_from(threats: AnyArray) -> Result<Option<Gd<Self>>> {
        Self::create(&threats, |query| query.flee = true)
    }
}

impl AstarFieldQuery {
    fn create(sources: &AnyArray, adjust: impl FnOnce(&mut Self)) -> Result<Option<Gd<Self>>> {
        let sources = CellList::copy(sources)?;
        Ok(Some(options::new_query(|query: &mut Self| {
            query.sources = sources;
            adjust(query);
        })))
    }

    /// The costs of the sources that lie on the map.
    fn costs_within(&self, layout: &Layout) -> Result<Vec<u32>> {
        let (costs, count) = (self.source_costs.as_slice(), self.sources.0.len());
        if ![0, count].contains(&costs.len()) {
            return Err(Failure::invalid(format!("{count} sources need as many source_costs, not {}", costs.len())));
        }
        let kept = costs.iter().zip(self.sources.0.iter_shared()).filter(|&(_, cell)| layout.contains(cell));
        kept.map(|(&cost, _)| narrow(cost, "a source's cost")).collect()
    }
}

/// Runs `work` on the library's form of a query.
pub fn with_query<T>(
    query: Option<&Gd<AstarFieldQuery>>,
    layout: &Layout,
    work: impl FnOnce(&FieldQuery) -> astar::Result<T>,
) -> Result<T> {
    let query = options::given(query)?.bind();
    Ok(work(&FieldQuery {
        sources: &layout.points_within(&query.sources.0)?,
        from_sources: query.from_sources,
        max_cost: options::limit(query.max_cost),
        blocked: &layout.points_within(&query.blocked.0)?,
        allow_blocked_goal: query.allow_blocked_goal,
        source_costs: &query.costs_within(layout)?,
        penalties: &options::penalties(&query.penalties, layout)?,
        flee: query.flee,
    })?)
}
