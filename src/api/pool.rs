//! Scratch memory: one for each query that has run at the same time.

use std::sync::{Mutex, PoisonError};

use crate::Result;
use crate::memory::{Grow, HeapBytes, boxed};
use crate::query::Scratch;

#[derive(Default)]
pub struct Pool(Mutex<Shelf>);

#[derive(Default)]
struct Shelf {
    /// Each with the stack address of the query that used it last.
    idle: Vec<(usize, Box<[Scratch; 1]>)>,
    lent: usize,
}

impl Pool {
    /// Lends a scratch. A panic drops it, so no later query meets it half written.
    #[inline]
    pub fn lend<T>(&self, work: impl FnOnce(&mut Scratch) -> Result<T>) -> Result<T> {
        let stack = (&raw const work).addr();
        let mut scratch = self.0.lock()?.take(stack)?;
        let result = work(&mut scratch[0]);
        self.0.lock()?.put_back(stack, scratch);
        result
    }

    /// Frees each scratch that is not in use. Queries need not wait while the memory is returned.
    pub fn empty(&self) -> Result<()> {
        let count = self.0.lock()?.idle.len();
        for _ in 0..count {
            let scratch = self.0.lock()?.idle.pop();
            drop(scratch);
        }
        Ok(())
    }
}

impl Shelf {
    /// The nearest stack is most likely the same thread's, whose core still has that scratch in its cache.
    #[inline]
    fn take(&mut self, stack: usize) -> Result<Box<[Scratch; 1]>> {
        let scratch = match (0..self.idle.len()).min_by_key(|&index| self.idle[index].0.abs_diff(stack)) {
            Some(index) => self.idle.swap_remove(index).1,
            None => self.create()?,
        };
        self.lent += 1;
        Ok(scratch)
    }

    #[cold]
    fn create(&mut self) -> Result<Box<[Scratch; 1]>> {
        // With room for all of them, putting one back cannot fail.
        self.idle.try_hold(self.lent + 1)?;
        boxed(Scratch::default())
    }

    #[inline]
    fn put_back(&mut self, stack: usize, scratch: Box<[Scratch; 1]>) {
        self.idle.push((stack, scratch));
        self.lent -= 1;
    }
}

impl HeapBytes for Pool {
    fn heap_bytes(&self) -> usize {
        let idle = &self.0.lock().unwrap_or_else(PoisonError::into_inner).idle;
        idle.heap_bytes()
            + idle.iter().map(|(_, scratch)| scratch.heap_bytes() + scratch[0].heap_bytes()).sum::<usize>()
    }
}
