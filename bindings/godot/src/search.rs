use astar::{Grid, Search, SearchNode};
use godot::global::Error as Code;
use godot::prelude::*;

use crate::arguments::narrow;
use crate::failure::Result;
use crate::layout::SharedLayout;
use crate::path::AstarPath;
use crate::query::{AstarQuery, Request};
use crate::records::records;

/// A search that can be spread over frames, or watched.
///
/// It comes from [method AstarGrid.create_search], and is plain A*. Where most cells cost the same, one call of
/// [method AstarGrid.find_path] is usually faster than a single frame's share of this search.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct AstarSearch {
    search: Search,
    layout: SharedLayout,
    request: Request,
}

#[godot_api]
impl AstarSearch {
    /// Closes up to `budget` cells. Returns [constant AstarPath.STATUS_IN_PROGRESS] until the search ends, then the
    /// status of its path, and [constant AstarPath.STATUS_STALE] after an edit that may affect it.
    #[func(gd_self)]
    fn step(mut this: Gd<Self>, budget: i64) -> i64 {
        let outcome = narrow(budget, "budget").and_then(|budget| Ok(this.bind_mut().search.step(budget)?));
        outcome.map_or_else(|failure| failure.report_as(AstarPath::STATUS_REFUSED), |outcome| outcome as i64)
    }

    /// Starts over with `query` on the grid as it is now, in the memory that the search has.
    #[func(gd_self)]
    fn restart(mut this: Gd<Self>, query: Option<Gd<AstarQuery>>) -> Result<Code> {
        let mut this = this.bind_mut();
        let request = Request::new(query.as_ref(), &this.layout.get())?;
        this.search.restart(&request.query())?;
        this.request = request;
        Ok(Code::OK)
    }

    /// Returns the result so far. It has cells only once the search has ended with a path.
    #[func]
    fn get_path(&mut self) -> Result<Gd<AstarPath>> {
        let mut points = Vec::new();
        let info = self.search.path(&mut points)?;
        Ok(AstarPath::new(self.request.answer(info), points, self.layout.get().tiling))
    }

    /// Returns the open list, first to last. Each entry has `cell`, `parent`, the cost so far `g`, the estimate `h`,
    /// and their sum `f`.
    #[func]
    fn get_open(&mut self) -> Result<Array<VarDictionary>> {
        self.nodes(Search::open)
    }

    /// Returns the closed cells in the order of their closing, with entries like those of [method get_open].
    #[func]
    fn get_closed(&mut self) -> Result<Array<VarDictionary>> {
        self.nodes(Search::closed)
    }
}

impl AstarSearch {
    pub fn new(grid: &Grid, layout: SharedLayout, query: Option<&Gd<AstarQuery>>) -> Result<Gd<Self>> {
        let request = Request::new(query, &layout.get())?;
        let search = Search::new(grid, &request.query())?;
        Ok(Gd::from_object(Self { search, layout, request }))
    }

    fn nodes(
        &mut self,
        list: fn(&mut Search, &mut Vec<SearchNode>) -> astar::Result<()>,
    ) -> Result<Array<VarDictionary>> {
        let mut nodes = Vec::new();
        list(&mut self.search, &mut nodes)?;
        let tiling = self.layout.get().tiling;
        let entry = |node: SearchNode| {
            let (cell, parent) = (tiling.cell(node.point), tiling.cell(node.parent));
            [cell.to_variant(), parent.to_variant(), node.f.to_variant(), node.g.to_variant(), node.h.to_variant()]
        };
        Ok(records(["cell", "parent", "f", "g", "h"], nodes.into_iter().map(entry)))
    }
}
