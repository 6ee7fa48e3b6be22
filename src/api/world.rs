//! What all the handles over one set of cells share.

use std::sync::RwLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Grid;
use super::kinds::Kinds;
use super::pool::Pool;
use crate::grid::Terrain;
use crate::memory::HeapBytes;
use crate::query::{Ground, Kind, OtherKinds};

pub struct World {
    pub state: RwLock<State>,
    /// Counts the edits. It changes only under the write lock, and can be read without it.
    version: AtomicU64,
}

impl World {
    pub fn new(terrain: Terrain) -> Self {
        let state = State { terrain, kinds: Kinds::default(), pool: Pool::default() };
        Self { state: RwLock::new(state), version: AtomicU64::new(0) }
    }

    pub fn version(&self) -> u64 {
        self.version.load(Ordering::Acquire)
    }

    /// Outdates fields, stepped searches and a bake that is under way. Needs the write lock.
    pub fn note_edit(&self) {
        self.version.store(self.version() + 1, Ordering::Release);
    }
}

pub struct State {
    pub terrain: Terrain,
    pub kinds: Kinds,
    pub pool: Pool,
}

impl State {
    #[inline]
    pub fn ground(&self, slot: usize) -> Ground<'_> {
        Ground { kind: self.kinds.get(slot), links: &self.terrain.links, others: self }
    }

    pub fn memory_usage(&self) -> usize {
        size_of::<World>() + self.terrain.heap_bytes() + self.kinds.heap_bytes() + self.pool.heap_bytes()
    }
}

impl OtherKinds for State {
    fn of(&self, other: &Grid) -> Option<&Kind> {
        // Its lock must not be taken again, so the map is known by where it lies.
        let world = (&raw const *other.handle.world).addr();
        (world..world + size_of::<World>())
            .contains(&(&raw const *self).addr())
            .then(|| self.kinds.get(other.handle.slot))
    }
}
