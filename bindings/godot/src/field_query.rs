use astar::FieldQuery;
use godot::builtin::AnyArray;
use godot::prelude::*;

use crate::cell_list::CellList;
use crate::failure::{Failure, Result};
use crate::layout::Layout;
use crate::query::limit;

/// A request for an [AstarField].
#[derive(GodotClass)]
#[class(init, tool)]
pub struct AstarFieldQuery {
    /// The cells that costs are counted to, or from. Those that are blocked or off the map are left out.
    #[var]
    sources: CellList,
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
    /// Let the way end on a source that is blocked. It cannot be combined with [member from_sources].
    #[var]
    allow_blocked_goal: bool,
}

#[godot_api]
impl AstarFieldQuery {
    /// Returns the query for a field that leads to the cells in `sources` from everywhere.
    #[func]
    fn toward(sources: AnyArray) -> Result<Option<Gd<Self>>> {
        Self::create(&sources, false, f64::INFINITY).map(Some)
    }

    /// Returns the query for the cells that a unit at one of `sources` reaches for at most `max_cost`.
    #[func]
    fn within(sources: AnyArray, max_cost: f64) -> Result<Option<Gd<Self>>> {
        Self::create(&sources, true, max_cost).map(Some)
    }
}

impl AstarFieldQuery {
    fn create(sources: &AnyArray, from_sources: bool, max_cost: f64) -> Result<Gd<Self>> {
        let (sources, blocked) = (CellList::copy(sources)?, CellList::default());
        Ok(Gd::from_object(Self { sources, from_sources, max_cost, blocked, allow_blocked_goal: false }))
    }
}

/// Runs `work` on the library's form of a query.
pub fn with_query<T>(
    query: Option<&Gd<AstarFieldQuery>>,
    layout: &Layout,
    work: impl FnOnce(&FieldQuery) -> astar::Result<T>,
) -> Result<T> {
    let query = query.ok_or_else(|| Failure::invalid("the query is null"))?.bind();
    Ok(work(&FieldQuery {
        sources: &layout.points_within(&query.sources.0)?,
        from_sources: query.from_sources,
        max_cost: limit(query.max_cost),
        blocked: &layout.points_within(&query.blocked.0)?,
        allow_blocked_goal: query.allow_blocked_goal,
    })?)
}
