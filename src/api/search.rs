//! The handle of a stepped search.

use super::Grid;
use super::queries::{refill, write_path};
use crate::query::{Ground, Path, Stepper};
use crate::{Outcome, PathInfo, Point, Query, Result, SearchNode};

/// A search that can be paused and watched: plain A*, a few cells at a time.
///
/// One [`Grid::find_path`] is usually faster than a single frame's share of a stepped search. Step to show a search,
/// or to bound each frame's work on a huge map.
///
/// ```
/// # use astar::{Grid, Moves, Outcome, Query, Rect, Search};
/// let grid = Grid::new(Rect::new(0, 0, 5, 1), &[1; 5], Moves::Four)?;
/// let mut search = Search::new(&grid, &Query::new((0, 0), (4, 0)))?;
/// assert_eq!(search.step(2)?, Outcome::InProgress);
/// assert_eq!(search.step(3)?, Outcome::Found);
/// # Ok::<(), astar::Error>(())
/// ```
pub struct Search {
    grid: Grid,
    /// Whether an edit has outdated it, or memory has run out in mid-change.
    is_stale: bool,
    /// The version of the map, if the search rests on what another handle sees. Any edit may change that.
    sight_version: Option<u64>,
    stepper: Stepper,
}

impl Search {
    /// Opens the start, and closes no cell yet. The search keeps the grid alive.
    ///
    /// # Errors
    /// As [`Grid::find_path`], except that a blind query is welcome.
    pub fn new(grid: &Grid, query: &Query) -> Result<Self> {
        let mut search = Self { grid: grid.clone(), is_stale: true, sight_version: None, stepper: Stepper::default() };
        search.restart(query)?;
        Ok(search)
    }

    /// Starts over with a new query on the grid as it is now, in the memory that the search has.
    ///
    /// # Errors
    /// As [`Self::new`]. A bad query leaves the search as it was; a lack of memory leaves it stale.
    pub fn restart(&mut self, query: &Query) -> Result<()> {
        let state = self.grid.read()?;
        let ground = state.ground(self.grid.handle.slot);
        Stepper::check(ground, query)?;
        self.is_stale = true;
        self.stepper.restart(ground, query)?;
        (self.is_stale, self.sight_version) = (false, query.sight.map(|_| self.grid.handle.world.version()));
        Ok(())
    }

    /// Closes up to `budget` cells. Gives `InProgress` until the search ends, and `Stale` after an edit that
    /// may affect it. One that lies away from the goals and from all that it has opened leaves it running.
    ///
    /// # Errors
    /// [`OutOfMemory`](crate::Error::OutOfMemory), which leaves the search stale.
    pub fn step(&mut self, budget: usize) -> Result<Outcome> {
        let outcome = self.unless_stale(|ground, stepper| stepper.step(ground, budget));
        self.is_stale |= outcome.is_err();
        Ok(outcome?.unwrap_or(Outcome::Stale))
    }

    /// Replaces the contents of `points` with the path, which is empty unless the search has ended with one.
    ///
    /// # Errors
    /// [`OutOfMemory`](crate::Error::OutOfMemory).
    pub fn path(&mut self, points: &mut Vec<Point>) -> Result<PathInfo> {
        self.with_path(|path| write_path(path, points, 0))
    }

    /// Replaces the contents of `nodes` with the open list, first to last. A stale search has none.
    ///
    /// # Errors
    /// [`OutOfMemory`](crate::Error::OutOfMemory).
    pub fn open(&mut self, nodes: &mut Vec<SearchNode>) -> Result<()> {
        self.unless_stale(|ground, stepper| refill(nodes, stepper.open(&ground.kind.layer)?))?
            .unwrap_or_else(|| nodes.clear());
        Ok(())
    }

    /// Replaces the contents of `nodes` with the closed cells, in the order of their closing. A stale search has none.
    ///
    /// # Errors
    /// [`OutOfMemory`](crate::Error::OutOfMemory).
    pub fn closed(&mut self, nodes: &mut Vec<SearchNode>) -> Result<()> {
        self.unless_stale(|ground, stepper| refill(nodes, stepper.closed(&ground.kind.layer)))?
            .unwrap_or_else(|| nodes.clear());
        Ok(())
    }

    /// Notes whether the edits since the last call have outdated it, and tells `work` so.
    fn follow_edits<T>(&mut self, work: impl FnOnce(Ground, &mut Stepper, bool) -> Result<T>) -> Result<T> {
        let state = self.grid.read()?;
        let ground = state.ground(self.grid.handle.slot);
        let has_lost_sight = self.sight_version.is_some_and(|version| version != self.grid.handle.world.version());
        self.is_stale = self.is_stale || has_lost_sight || !self.stepper.survives_edits(ground);
        work(ground, &mut self.stepper, self.is_stale)
    }

    pub(crate) fn with_path<T>(&mut self, work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
        self.follow_edits(|ground, stepper, is_stale| {
            let mut path = stepper.path(ground);
            if is_stale {
                path.info = Outcome::Stale.into();
            }
            work(&path)
        })
    }

    pub(crate) fn unless_stale<T>(
        &mut self,
        work: impl FnOnce(Ground, &mut Stepper) -> Result<T>,
    ) -> Result<Option<T>> {
        self.follow_edits(|ground, stepper, is_stale| (!is_stale).then(|| work(ground, stepper)).transpose())
    }
}
