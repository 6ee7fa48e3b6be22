//! Stepped searches.

use astar::ffi::*;
use astar::{Grid, Outcome, Search, SearchNode};

use super::paths::{PATH_FLAGS, Request, assert_reported};
use super::{Done, Session};
use crate::model::{Model, Unit};

type ListCall = unsafe extern "C" fn(*const AstarSearch, *mut AstarSearchNode, usize, *mut usize) -> AstarStatus;

pub struct Handle {
    raw: *mut AstarSearch,
    pub unit: Unit,
    pub run: Run,
}

impl Drop for Handle {
    fn drop(&mut self) {
        unsafe { astar_search_free(self.raw) }
    }
}

/// A search since its last restart.
pub struct Run {
    request: Request,
    /// The twin's own grid. It gets every edit that succeeds, so the twin knows which ones a search outlives.
    pub ground: Grid,
    twin: Search,
    /// That of the map at the restart. `None` once the search has been stale, which it must remain.
    version: Option<u32>,
}

impl Session {
    fn search(&mut self) -> (usize, *mut AstarSearch) {
        self.choose(self.searches.len(), |session, at| session.searches[at].raw)
    }

    fn begin(&self, unit: &Unit, request: Request) -> Run {
        let ground = self.map.grid(unit);
        Run { twin: Search::new(&ground, &request.query()).unwrap(), request, ground, version: Some(self.version) }
    }

    /// A call that changes a search, and leaves it stale if memory runs out.
    fn advance(&mut self, at: usize, call: impl FnOnce() -> AstarStatus) -> Option<AstarStatus> {
        let mut ran_out = false;
        let status = self.call(|| {
            let status = call();
            ran_out = status == ASTAR_ERROR_OUT_OF_MEMORY;
            status
        });
        if ran_out {
            self.searches[at].run.version = None;
        }
        status
    }

    /// The run, unless it is stale, as `status` must say. An edit that panicked may have made it so.
    #[track_caller]
    fn current(&mut self, at: usize, status: AstarStatus) -> Option<&mut Run> {
        let (has_panicked, run) = (self.has_panicked(), &mut self.searches[at].run);
        let is_stale = run.version.is_none_or(|version| {
            version != self.version && run.twin.path(&mut Vec::new()).unwrap().outcome == Outcome::Stale
        });
        assert!(is_stale == (status == ASTAR_STALE) || !is_stale && has_panicked, "{status}");
        run.version = run.version.filter(|_| status != ASTAR_STALE);
        run.version.map(|_| run)
    }

    pub fn search_create(&mut self) -> Done {
        let ((at, grid), request) = (self.grid(), self.request(PATH_FLAGS | ASTAR_BLIND));
        let mut query = self.versioned(&request.raw, 24);
        let query = self.pointer(query.raw());
        let (status, raw) = self.make(|out| unsafe { astar_search_create(grid, query, out) })?;
        assert_eq!(status, ASTAR_OK);
        let unit = self.grids[at].unit.clone();
        self.searches.insert(0, Handle { raw, run: self.begin(&unit, request), unit });
        self.searches.truncate(2);
        Some(())
    }

    pub fn search_restart(&mut self) -> Done {
        let ((at, search), request) = (self.search(), self.request(PATH_FLAGS | ASTAR_BLIND));
        let mut query = self.versioned(&request.raw, 24);
        let query = self.pointer(query.raw());
        assert_eq!(self.advance(at, || unsafe { astar_search_restart(search, query) })?, ASTAR_OK);
        self.searches[at].run = self.begin(&self.searches[at].unit, request);
        Some(())
    }

    pub fn search_free(&mut self) -> Done {
        self.release(|session| &mut session.searches)
    }

    pub fn search_step(&mut self) -> Done {
        let ((at, search), budget) = (self.search(), self.dice.pick(&[0, 1, 5, 40, u32::MAX, u32::MAX]));
        let status = self.advance(at, || unsafe { astar_search_step(search, budget) })?;
        assert_eq!(status, self.current(at, status)?.twin.step(budget as usize).unwrap() as AstarStatus);
        Some(())
    }

    pub fn search_path(&mut self) -> Done {
        let ((at, search), mut room, mut info) = (self.search(), self.room(), self.info());
        let (points, capacity, out_info) = (self.array(&mut room), room.len(), self.pointer(info.raw()));
        let status = self.call(|| unsafe { astar_search_path(search, points, capacity, out_info) })?;
        // A search that has outlived an edit must be right for the map as it is now.
        let model = Model::new(&self.map, &self.searches[at].unit);
        let (Run { request, twin, .. }, mut path) = (self.current(at, status)?, Vec::new());
        let right = twin.path(&mut path).unwrap();
        if right.outcome != Outcome::InProgress {
            model.assert_path(&request.query(), right, &path);
        }
        assert_reported(status, &info, request.expect(&(right, path), &room, 0));
        Some(())
    }

    pub fn search_open(&mut self) -> Done {
        self.search_nodes(astar_search_open, Search::open)
    }

    pub fn search_closed(&mut self) -> Done {
        self.search_nodes(astar_search_closed, Search::closed)
    }

    fn search_nodes(
        &mut self,
        call: ListCall,
        right: fn(&mut Search, &mut Vec<SearchNode>) -> astar::Result<()>,
    ) -> Done {
        let ((at, search), mut nodes) = (self.search(), Vec::new());
        let listing = self.list(|nodes, capacity, count| unsafe { call(search, nodes, capacity, count) })?;
        right(&mut self.current(at, listing.status)?.twin, &mut nodes).unwrap();
        listing.assert_holds(ASTAR_OK, &nodes);
        Some(())
    }
}
