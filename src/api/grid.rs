//! The handle, and its creation.

use std::fmt;
use std::sync::atomic::AtomicU32;
use std::sync::{PoisonError, RwLockReadGuard, RwLockWriteGuard};

use triomphe::Arc;

use super::world::{State, World};
use crate::grid::{Layer, Shape, Terrain};
use crate::memory::shared;
use crate::query::{Ground, Kind, Scratch};
use crate::{Error, Rect, Result, Rules};

/// A map, as one kind of unit sees it.
///
/// Any thread may call any method. Queries run in parallel, and an edit waits for those that are running.
/// A clone is a second handle to the same map and rules.
#[derive(Clone)]
pub struct Grid {
    pub(super) handle: Arc<Handle>,
}

pub(super) struct Handle {
    pub world: Arc<World>,
    pub slot: usize,
    /// The bits of an `f32`.
    pub bake_progress: AtomicU32,
}

/// Where a new handle finds the cells' values.
#[derive(Clone, Copy)]
pub(super) enum Values<'a> {
    Given(&'a [u8]),
    OfSlot(usize),
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.world.state.read().unwrap_or_else(PoisonError::into_inner).kinds.abandon(self.slot);
        if let Ok(mut state) = self.world.state.try_write() {
            state.kinds.drop_abandoned();
        }
    }
}

impl Grid {
    /// Copies `cells`, which run row by row over `bounds`. 0 is a wall, and any other value is the cost of entering.
    ///
    /// # Errors
    /// [`TooLarge`](crate::Error::TooLarge) past [`MAX_SIDE`](crate::MAX_SIDE), [`MAX_CELLS`](crate::MAX_CELLS) or
    /// [`MAX_AGENT_SIZE`](crate::MAX_AGENT_SIZE); [`InvalidArgument`](crate::Error::InvalidArgument) if `bounds` is empty,
    /// overflows or does not match `cells` or the floors, or for a bad diagonal cost; [`Unsupported`](crate::Error::Unsupported)
    /// for [`Rules`] that have no meaning together, such as a size on a map that is not square.
    pub fn new<'a>(bounds: Rect, cells: &[u8], rules: impl Into<Rules<'a>>) -> Result<Self> {
        let rules = rules.into();
        let terrain = Terrain::new(Shape::with_floors(bounds, rules.floor_height, rules.wrap)?);
        terrain.shape.area(bounds, cells.len())?;
        Self::join(shared(World::new(terrain))?, rules, Values::Given(cells))
    }

    /// A handle for another kind of unit over the same cells, exits, edges and links. An edit through either shows in both.
    ///
    /// # Errors
    /// As [`Self::new`] for the rules. Their wrap and floors may be left out, but may not differ from the map's.
    pub fn share<'a>(&self, rules: impl Into<Rules<'a>>) -> Result<Self> {
        Self::join(self.handle.world.clone(), rules.into(), Values::OfSlot(self.handle.slot))
    }

    pub(super) fn join(world: Arc<World>, rules: Rules, values: Values) -> Result<Self> {
        let state = world.state.read()?;
        let whole = state.terrain.shape.whole();
        let layer = match values {
            Values::Given(cells) => Layer::new(&state.terrain, rules, &mut cells.chunks(whole.width)),
            Values::OfSlot(slot) => Layer::new(&state.terrain, rules, &mut state.ground(slot).kind.layer.rows(whole)),
        };
        let kind = Kind::new(layer?, &state.terrain.links)?;
        let slot = state.kinds.add(kind)?;
        drop(state);
        Ok(Self { handle: shared(Handle { world, slot, bake_progress: AtomicU32::new(0) })? })
    }

    /// The rectangle that the grid covers.
    #[must_use]
    pub fn bounds(&self) -> Rect {
        self.handle.world.state.read().unwrap_or_else(PoisonError::into_inner).terrain.shape.bounds
    }

    /// The bytes held for the cells, every kind of unit that shares them, their bakes, and the queries' scratch.
    /// That of queries which are running just now is not counted.
    ///
    /// # Errors
    /// [`Internal`](crate::Error::Internal) only.
    pub fn memory_usage(&self) -> Result<usize> {
        Ok(self.read()?.memory_usage())
    }

    /// Gives back the scratch memory that queries have grown, apart from that of those which are running.
    /// Later queries allocate what they need again.
    ///
    /// # Errors
    /// [`Internal`](crate::Error::Internal) only.
    pub fn trim_memory(&self) -> Result<()> {
        self.keep_up();
        self.read()?.pool.empty()
    }

    #[inline]
    pub(super) fn read(&self) -> Result<RwLockReadGuard<'_, State>> {
        Ok(self.handle.world.state.read()?)
    }

    #[inline]
    pub(super) fn write(&self) -> Result<RwLockWriteGuard<'_, State>> {
        Ok(self.handle.world.state.write()?)
    }

    /// Runs `work` on one state of the grid, beside any other queries.
    #[inline]
    pub(crate) fn query<T>(&self, work: impl FnOnce(Ground, &mut Scratch) -> Result<T>) -> Result<T> {
        let (mut work, mut answer) = (Some(work), Err(Error::Internal));
        self.run_query(&mut |ground, scratch| work.take().into_iter().for_each(|work| answer = work(ground, scratch)))?;
        answer
    }

    /// The part that is the same for every type of answer.
    fn run_query(&self, work: &mut dyn FnMut(Ground, &mut Scratch)) -> Result<()> {
        let mut state = self.read()?;
        if state.kinds.get(self.handle.slot).wants_upkeep() || state.kinds.has_abandoned() {
            drop(state);
            self.keep_up();
            state = self.read()?;
        }
        let ground = state.ground(self.handle.slot);
        state.pool.lend(|scratch| {
            work(ground, scratch);
            ground.kind.note_work(scratch.take_work());
            Ok(())
        })
    }

    /// Only if the grid is idle: a query never waits for this.
    #[cold]
    fn keep_up(&self) {
        if let Ok(mut state) = self.handle.world.state.try_write() {
            state.kinds.drop_abandoned();
            state.kinds.get_mut(self.handle.slot).keep_up();
        }
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Grid").field("bounds", &self.bounds()).finish_non_exhaustive()
    }
}
