use astar::{Grid, Point, Query};
use godot::builtin::AnyArray;
use godot::prelude::*;

use super::AstarGrid;
use crate::arguments::{elements, integer};
use crate::crowd::AstarCrowd;
use crate::failure::{Failure, Fallback, Result};
use crate::field::AstarField;
use crate::field_query::AstarFieldQuery;
use crate::layout::Layout;
use crate::path::AstarPath;
use crate::query::{self, AstarQuery, Request};
use crate::search::AstarSearch;

#[godot_api(secondary)]
impl AstarGrid {
    /// Returns the cells of a shortest path, both ends included, or an empty array if there is none.
    /// With `allow_partial_path`, a goal that is blocked, cut off or off the map gives the path to the nearest cell.
    #[func(gd_self)]
    fn get_id_path(
        this: Gd<Self>,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = false)] allow_partial_path: bool,
    ) -> Result<Array<Vector2i>> {
        let (grid, layout) = Self::open(&this);
        Ok(layout.tiling.cells(&plain_path(&grid, &layout, from, to, allow_partial_path)?))
    }

    /// Like [method get_id_path], but returns the cells' positions: see [method get_point_position].
    #[func(gd_self)]
    fn get_point_path(
        this: Gd<Self>,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = false)] allow_partial_path: bool,
    ) -> Result<PackedVector2Array> {
        let (grid, layout) = Self::open(&this);
        Ok(layout.tiling.positions(&plain_path(&grid, &layout, from, to, allow_partial_path)?))
    }

    /// Answers a query with options. The result, which is never null, has the cost, and says why if there is no path.
    #[func(gd_self)]
    fn find_path(this: Gd<Self>, query: Option<Gd<AstarQuery>>) -> Result<Gd<AstarPath>> {
        let (grid, layout) = Self::open(&this);
        let request = Request::new(query.as_ref(), &layout)?;
        let mut points = Vec::new();
        let query = request.query();
        let info = if request.cost_only { grid.path_info(&query) } else { grid.find_path(&query, &mut points) }?;
        Ok(AstarPath::new(request.answer(info), points, layout.tiling))
    }

    /// Answers an array of [AstarQuery] on one state of the grid. Each has its own result, at the same index.
    #[func(gd_self)]
    fn find_paths(this: Gd<Self>, queries: AnyArray) -> Result<Array<Gd<AstarPath>>> {
        let (grid, layout) = Self::open(&this);
        let queries: Vec<Option<Gd<AstarQuery>>> = elements(&queries, "AstarQuery")?;
        let requests: Vec<_> = queries.iter().map(|query| Request::new(query.as_ref(), &layout)).collect();
        let (mut points, mut results) = (Vec::new(), Vec::new());
        grid.find_paths(&requests.iter().flatten().map(Request::query).collect::<Vec<_>>(), &mut points, &mut results)?;

        let (mut points, mut results) = (points.as_slice(), results.into_iter());
        let mut answer = |request: Result<Request>| {
            let request = request?;
            let info = results.next().ok_or(astar::Error::Internal)??;
            let path = points.split_off(..info.point_count).filter(|_| !request.cost_only).unwrap_or_default();
            Ok::<_, Failure>(AstarPath::new(request.answer(info), path.to_vec(), layout.tiling))
        };
        let refused = |failure: Failure| Gd::fallback(failure.report());
        Ok(requests.into_iter().map(|request| answer(request).unwrap_or_else(refused)).collect())
    }

    /// Returns a search that is run a few cells at a time, or null after an error.
    #[func(gd_self)]
    fn create_search(this: Gd<Self>, query: Option<Gd<AstarQuery>>) -> Result<Option<Gd<AstarSearch>>> {
        let Self { grid, layout, .. } = &*this.bind();
        AstarSearch::new(grid, layout.clone(), query.as_ref()).map(Some)
    }

    /// Returns a field for a crowd or a movement range, or null after an error.
    #[func(gd_self)]
    fn create_field(this: Gd<Self>, query: Option<Gd<AstarFieldQuery>>) -> Result<Option<Gd<AstarField>>> {
        let Self { grid, layout, .. } = &*this.bind();
        AstarField::new(grid, layout.clone(), query.as_ref()).map(Some)
    }

    /// Returns an empty crowd in one of the modes of [AstarCrowd], or null after an error.
    #[func(gd_self)]
    fn create_crowd(
        this: Gd<Self>,
        #[opt(default = AstarCrowd::MODE_FREE)] mode: i64,
    ) -> Result<Option<Gd<AstarCrowd>>> {
        let (grid, frame) = Self::framed(&this);
        AstarCrowd::new(&grid, frame, mode).map(Some)
    }

    /// Returns whether there is a path, without a search.
    #[func(gd_self)]
    fn is_reachable(this: Gd<Self>, from: Vector2i, to: Vector2i) -> Result<bool> {
        let (grid, layout) = Self::open(&this);
        Ok(grid.is_reachable(layout.point(from)?, layout.point(to)?)?)
    }

    /// Returns the cell closest to `cell` on which the unit can stand, whether or not it can get there, or
    /// [constant Vector2i.MAX] if there is none. `cell` may lie off the map.
    #[func(gd_self)]
    fn get_closest_open_cell(this: Gd<Self>, cell: Vector2i) -> Vector2i {
        let (grid, Layout { tiling, .. }) = Self::open(&this);
        let open = grid.closest_open(tiling.point(cell)).unwrap_or_else(|error| Failure::from(error).report_as(None));
        open.map_or(Vector2i::MAX, |point| tiling.cell(point))
    }

    /// Returns the cells that one legal step or link leads to from `cell`, each with its cost. A wall has none.
    #[func(gd_self)]
    fn get_steps(this: Gd<Self>, cell: Vector2i) -> Result<VarDictionary> {
        let (grid, layout) = Self::open(&this);
        let mut steps = Vec::new();
        grid.steps(layout.point(cell)?, &mut steps)?;
        // Of a step and a link to the same cell, the cheaper is entered last.
        steps.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        Ok(steps
            .into_iter()
            .map(|step| (layout.tiling.cell(step.point).to_variant(), step.cost.to_variant()))
            .collect())
    }

    /// Returns whether the unit could walk the straight line between two cells' centres, in both directions.
    /// This is walking, not seeing as in [method can_see]: whatever the unit cannot enter stops the line.
    #[func(gd_self)]
    fn has_line_of_sight(this: Gd<Self>, from: Vector2i, to: Vector2i) -> Result<bool> {
        let (grid, layout) = Self::open(&this);
        Ok(grid.line_of_sight(layout.point(from)?, layout.point(to)?)?)
    }

    /// Returns the index of the first of an old path's `cells` that can no longer be reached from the one before it,
    /// or -1 if the whole path is legal. `form` and `allow_blocked_goal` are those of the path's [AstarQuery].
    #[func(gd_self)]
    fn check_path(
        this: Gd<Self>,
        cells: AnyArray,
        #[opt(default = AstarQuery::FORM_CELLS)] form: i64,
        #[opt(default = false)] allow_blocked_goal: bool,
    ) -> Result<i64> {
        let (grid, layout) = Self::open(&this);
        Ok(grid.check_path(&layout.points(&cells)?, query::form(form)?, allow_blocked_goal)?.map_or(-1, integer))
    }

    /// Returns whether walls at `cells` would part `goal` from any of the `starts` that reach it now.
    /// Cells and starts off the map are left out. The grid is not changed.
    #[func(gd_self)]
    fn would_block(this: Gd<Self>, cells: AnyArray, starts: AnyArray, goal: Vector2i) -> Result<bool> {
        let (grid, layout) = Self::open(&this);
        Ok(grid.would_block(&layout.points_within(&cells)?, &layout.points_within(&starts)?, layout.point(goal)?)?)
    }

    /// Returns every cell for which alone [method would_block] is true, the goal and the starts included.
    /// It needs a unit of size 1, and a map without one-way steps or links.
    #[func(gd_self)]
    fn get_choke_points(this: Gd<Self>, starts: AnyArray, goal: Vector2i) -> Result<Array<Vector2i>> {
        let (grid, layout) = Self::open(&this);
        let mut points = Vec::new();
        grid.choke_points(&layout.points_within(&starts)?, layout.point(goal)?, &mut points)?;
        Ok(layout.tiling.cells(&points))
    }
}

fn plain_path(grid: &Grid, layout: &Layout, from: Vector2i, to: Vector2i, nearest: bool) -> Result<Vec<Point>> {
    let goal = if nearest { layout.tiling.point(to) } else { layout.point(to)? };
    let mut points = Vec::new();
    grid.find_path(&Query { nearest, ..Query::new(layout.point(from)?, goal) }, &mut points)?;
    Ok(points)
}
