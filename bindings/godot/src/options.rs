//! What the kinds of query have in common, and the library's form of it.

use astar::{Grid, Penalty};
use godot::obj::bounds::DeclUser;
use godot::obj::{Bounds, NewGd};
use godot::prelude::*;

use crate::arguments::whole;
use crate::failure::{Failure, Result};
use crate::grid::AstarGrid;
use crate::layout::Layout;

/// The `range` of a query that goes all the way.
pub const NO_RANGE: f64 = -1.0;

/// The object behind an argument that must not be null.
pub fn given<T: GodotClass>(query: Option<&Gd<T>>) -> Result<&Gd<T>> {
    query.ok_or_else(|| Failure::invalid("the query is null"))
}

pub fn limit(max_cost: f64) -> Option<f64> {
    (max_cost != f64::INFINITY).then_some(max_cost)
}

pub fn range(range: f64) -> Option<f64> {
    (range != NO_RANGE).then_some(range)
}

pub fn sight(grid: Option<&Gd<AstarGrid>>) -> Option<Grid> {
    grid.map(|grid| grid.bind().grid.clone())
}

/// Those on cells off the map are left out.
pub fn penalties(costs: &VarDictionary, layout: &Layout) -> Result<Vec<Penalty>> {
    let mut penalties = Vec::new();
    if costs.is_empty() {
        return Ok(penalties);
    }
    for (key, cost) in costs.iter_shared() {
        let cell = key.try_to().map_err(|_| Failure::invalid(format!("penalties has {key}, which is no Vector2i")))?;
        let cost = whole(&cost, "a penalty")?;
        if layout.contains(cell) {
            penalties.push(Penalty { point: layout.tiling.point(cell), cost });
        }
    }
    Ok(penalties)
}

/// A new query. Each `bind_mut` takes a lock, so all its fields are set under one.
pub fn new_query<T: Bounds<Declarer = DeclUser> + NewGd>(set: impl FnOnce(&mut T)) -> Gd<T> {
    let mut query = T::new_gd();
    set(&mut query.bind_mut());
    query
}
