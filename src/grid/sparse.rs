//! A value for each of a few cells, found without hashing.

use super::Cell;
use crate::Result;
use crate::memory::{Grow, HeapBytes, copied, zeroed};

const PAGE: usize = 32;

#[derive(Default)]
pub struct Sparse<T> {
    /// For each run of [`PAGE`] cells, one more than the index of its page; 0 for none. A slot for every cell would
    /// take milliseconds to clear on a large map. Empty until there is room for an entry.
    directory: Vec<u32>,
    /// One more than the index of each cell's entry; 0 for none.
    pages: Vec<[u32; PAGE]>,
    entries: Vec<(u32, T)>,
}

impl<T> HeapBytes for Sparse<T> {
    fn heap_bytes(&self) -> usize {
        self.directory.heap_bytes() + self.pages.heap_bytes() + self.entries.heap_bytes()
    }
}

impl<T: Copy + Default> Sparse<T> {
    /// Makes room for `more` entries, in an array of this `length`.
    pub fn reserve(&mut self, length: usize, more: usize) -> Result<()> {
        if more > 0 && self.directory.is_empty() {
            self.directory = zeroed(length.div_ceil(PAGE))?;
        }
        self.pages.try_hold(self.pages.len().max(self.entries.len()).saturating_add(more).min(self.directory.len()))?;
        self.entries.try_hold(self.entries.len().saturating_add(more).min(length))
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { directory: copied(&self.directory)?, pages: copied(&self.pages)?, entries: copied(&self.entries)? })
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
    fn index(&self, cell: Cell) -> Option<usize> {
        let page = self.directory.get(cell / PAGE)?.checked_sub(1)?;
        (self.pages[page as usize][cell % PAGE] as usize).checked_sub(1)
    }

    #[inline]
    fn slot(&mut self, cell: Cell) -> &mut u32 {
        let page = &mut self.directory[cell / PAGE];
        if *page == 0 {
            self.pages.push([0; PAGE]);
            *page = self.pages.len() as u32;
        }
        &mut self.pages[*page as usize - 1][cell % PAGE]
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        Some(&self.entries[self.index(cell)?].1)
    }

    /// The cell's value, which is made if it has none. There must be [room](Self::reserve) for it.
    pub fn entry(&mut self, cell: Cell) -> &mut T {
        let index = self.index(cell).unwrap_or_else(|| {
            self.entries.push((cell as u32, T::default()));
            *self.slot(cell) = self.entries.len() as u32;
            self.entries.len() - 1
        });
        &mut self.entries[index].1
    }

    /// Like [`Self::entry`], but keeps no entry for the default value. Gives the value before.
    pub fn replace(&mut self, cell: Cell, value: T) -> T
    where
        T: PartialEq,
    {
        if value != T::default() {
            return std::mem::replace(self.entry(cell), value);
        }
        let Some(index) = self.index(cell) else { return value };
        let (_, old) = self.entries.swap_remove(index);
        if let Some(&(moved, _)) = self.entries.get(index) {
            *self.slot(moved as Cell) = index as u32 + 1;
        }
        *self.slot(cell) = 0;
        old
    }

    /// For a table from which no entry has been removed.
    pub fn clear(&mut self) {
        self.entries.drain(..).for_each(|(cell, _)| self.directory[cell as usize / PAGE] = 0);
        self.pages.clear();
    }
}
