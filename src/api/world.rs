//! What all the handles over one set of cells share.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError, RwLock};

use crate::Result;
use crate::grid::Terrain;
use crate::memory::{Grow, HeapBytes, boxed};
use crate::search::{Ground, Kind, Scratch};

pub struct World {
    pub state: RwLock<State>,
    /// Counts the edits. It changes only under the write lock, and can be read without it.
    version: AtomicU64,
}

impl World {
    pub fn new(terrain: Terrain) -> Self {
        let state = State { terrain, kinds: Vec::new(), pool: Mutex::default() };
        Self { state: RwLock::new(state), version: AtomicU64::new(0) }
    }

    pub fn version(&self) -> u64 {
        self.version.load(Ordering::Acquire)
    }

    /// Outdates all that was computed from the old state: bakes, fields and stepped searches.
    #[inline(never)]
    pub fn note_edit(&self, state: &mut State) {
        self.version.store(self.version() + 1, Ordering::Release);
        state.kinds.iter_mut().flatten().for_each(|kind| kind.bake = None);
    }
}

pub struct State {
    pub terrain: Terrain,
    /// Each handle owns one slot. That of a freed handle is empty.
    pub kinds: Vec<Option<Kind>>,
    pool: Mutex<Pool>,
}

/// One scratch for each query that has ever run at the same time.
#[derive(Default)]
struct Pool {
    /// Each with the stack address of the query that used it last.
    idle: Vec<(usize, Box<[Scratch; 1]>)>,
    created: usize,
}

impl State {
    pub fn add_kind(&mut self, kind: Kind) -> Result<usize> {
        let slot = self.kinds.iter().position(Option::is_none).unwrap_or(self.kinds.len());
        if slot == self.kinds.len() {
            self.kinds.try_reserve_exact(1)?;
            self.kinds.push(None);
        }
        self.kinds[slot] = Some(kind);
        Ok(slot)
    }

    #[inline(never)]
    pub fn ground(&self, slot: usize) -> Ground<'_> {
        Ground { kind: self.kinds[slot].as_ref().expect("a live handle has its kind"), links: &self.terrain.links }
    }

    pub fn kind_mut(&mut self, slot: usize) -> &mut Kind {
        self.kinds[slot].as_mut().expect("a live handle has its kind")
    }

    /// Lends a scratch. A panic drops it, so no later query meets it half written.
    #[inline]
    pub fn with_scratch<T>(&self, work: impl FnOnce(&mut Scratch) -> Result<T>) -> Result<T> {
        let stack = (&raw const work).addr();
        let mut scratch = self.lend(stack)?;
        let result = work(&mut scratch[0]);
        self.take_back(stack, scratch)?;
        result
    }

    #[inline(never)]
    fn lend(&self, stack: usize) -> Result<Box<[Scratch; 1]>> {
        self.pool.lock()?.take(stack)
    }

    #[inline(never)]
    fn take_back(&self, stack: usize, scratch: Box<[Scratch; 1]>) -> Result<()> {
        self.pool.lock()?.idle.push((stack, scratch));
        Ok(())
    }

    pub fn memory_usage(&mut self) -> usize {
        let idle = &self.pool.get_mut().unwrap_or_else(PoisonError::into_inner).idle;
        let scratch = idle.iter().map(|(_, scratch)| size_of::<Scratch>() + scratch[0].heap_bytes());
        let kinds = self.kinds.iter().map(HeapBytes::heap_bytes);
        let own = size_of::<World>() + self.terrain.heap_bytes() + self.kinds.heap_bytes() + idle.heap_bytes();
        own + scratch.chain(kinds).sum::<usize>()
    }
}

impl Pool {
    /// The nearest stack is most likely the same thread's, whose core still has that scratch in its cache.
    #[inline]
    fn take(&mut self, stack: usize) -> Result<Box<[Scratch; 1]>> {
        match (0..self.idle.len()).min_by_key(|&index| self.idle[index].0.abs_diff(stack)) {
            Some(index) => Ok(self.idle.swap_remove(index).1),
            None => self.create(),
        }
    }

    #[cold]
    fn create(&mut self) -> Result<Box<[Scratch; 1]>> {
        // With room for all of them, giving one back cannot fail.
        self.idle.try_hold(self.created + 1)?;
        let scratch = boxed(Scratch::default())?;
        self.created += 1;
        Ok(scratch)
    }
}
