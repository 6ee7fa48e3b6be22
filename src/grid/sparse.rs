//! A value for each of a few cells, found without hashing.

use super::Cell;
use crate::Result;
use crate::memory::{Grow, HeapBytes, copied, zeroed};

#[derive(Default)]
pub struct Sparse<T> {
    /// One more than the index of each cell's entry; 0 for none. Empty until there is room for an entry.
    slots: Vec<u32>,
    entries: Vec<(u32, T)>,
}

impl<T> HeapBytes for Sparse<T> {
    fn heap_bytes(&self) -> usize {
        self.slots.heap_bytes() + self.entries.heap_bytes()
    }
}

impl<T: Copy + Default> Sparse<T> {
    /// Makes room for `more` entries, in an array of this `length`.
    #[inline]
    pub fn reserve(&mut self, length: usize, more: usize) -> Result<()> {
        if more > 0 && self.slots.is_empty() {
            self.slots = zeroed(length)?;
        }
        self.entries.try_hold(self.entries.len().saturating_add(more).min(length))
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { slots: copied(&self.slots)?, entries: copied(&self.entries)? })
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// In the order in which they were made, as long as none has been removed.
    pub fn entries(&self) -> &[(u32, T)] {
        &self.entries
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        Some(&self.entries[self.slots.get(cell)?.checked_sub(1)? as usize].1)
    }

    /// The cell's value, which is made if it has none. There must be [room](Self::reserve) for it.
    #[inline]
    pub fn entry(&mut self, cell: Cell) -> &mut T {
        if self.slots[cell] == 0 {
            self.entries.push((cell as u32, T::default()));
            self.slots[cell] = self.entries.len() as u32;
        }
        &mut self.entries[self.slots[cell] as usize - 1].1
    }

    /// Like [`Self::entry`], but keeps no entry for the default value. Gives the value before.
    pub fn replace(&mut self, cell: Cell, value: T) -> T
    where
        T: PartialEq,
    {
        if value != T::default() {
            return std::mem::replace(self.entry(cell), value);
        }
        let Some(index) = self.slots.get(cell).and_then(|slot| slot.checked_sub(1)) else { return value };
        let (_, old) = self.entries.swap_remove(index as usize);
        if let Some(&(moved, _)) = self.entries.get(index as usize) {
            self.slots[moved as usize] = index + 1;
        }
        self.slots[cell] = 0;
        old
    }

    #[inline]
    pub fn clear(&mut self) {
        self.entries.drain(..).for_each(|(cell, _)| self.slots[cell as usize] = 0);
    }
}
