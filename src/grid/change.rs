//! The record of what an edit changed, and the protocol by which every derived table follows it.

use super::{Cell, Layer};
use crate::Result;
use crate::memory::{heap_bytes, zeroed};
use crate::thresholds::LOGGED_CHANGES;

/// One change, as one kind of unit meets it.
#[derive(Clone, Copy)]
pub enum Change {
    /// The cell has another cost than `before`. A wall's is 0.
    Cost { cell: Cell, before: u8 },
    /// The cell has other exits. It tells whether any step has opened, or has a lower toll.
    Exits { cell: Cell, has_fallen: bool },
    /// The same steps leave the cell, but with other tolls. It tells whether the [least](super::Tolls::least) of any is lower.
    Tolls { cell: Cell, has_fallen: bool },
    /// A link that begins or ends at the cell was added, removed or repriced.
    Link { cell: Cell, is_linked: bool },
    /// So many cells have other costs that it is cheaper to start afresh.
    Everything,
}

/// A table that is derived from a [`Layer`]. It follows an edit without allocating, so an edit is never left half done.
pub trait Derived {
    /// May be called before a cell gets another cost. It starts to load what following that will touch.
    #[inline]
    fn prefetch(&self, _layer: &Layer, _cell: Cell) {}

    /// Called right after each change, before the next is made.
    fn follow(&mut self, layer: &Layer, change: Change);

    /// Called once all the changes of an edit have been followed.
    fn finish(&mut self, _layer: &Layer) {}
}

impl<T: Derived> Derived for Option<T> {
    #[inline]
    fn prefetch(&self, layer: &Layer, cell: Cell) {
        if let Some(table) = self {
            table.prefetch(layer, cell);
        }
    }

    #[inline]
    fn follow(&mut self, layer: &Layer, change: Change) {
        if let Some(table) = self {
            table.follow(layer, change);
        }
    }

    #[inline]
    fn finish(&mut self, layer: &Layer) {
        if let Some(table) = self {
            table.finish(layer);
        }
    }
}

/// No table at all, for a layer that is still being made.
impl Derived for () {
    fn follow(&mut self, _layer: &Layer, _change: Change) {}
}

/// The cells that changed last, for fields and stepped searches, which catch up when they are next used.
pub struct EditLog {
    ring: Vec<u32>,
    count: u64,
    last_link_change: u64,
}
heap_bytes!(EditLog: ring);

impl EditLog {
    pub fn new() -> Result<Self> {
        Ok(Self { ring: zeroed(LOGGED_CHANGES)?, count: 0, last_link_change: 0 })
    }

    /// Goes on from the log of a map that this one replaces.
    pub fn succeed(&mut self, old: &Self) {
        self.count = old.count + LOGGED_CHANGES as u64 + 1;
    }

    /// The present moment, for [`Self::since`].
    pub fn mark(&self) -> u64 {
        self.count
    }

    /// The mark just after a link last changed.
    pub fn last_link_change(&self) -> u64 {
        self.last_link_change
    }

    /// The cells that have changed since `mark`, unless they are too many to remember.
    pub fn since(&self, mark: u64) -> Option<impl Iterator<Item = Cell> + Clone> {
        let cells = (mark..self.count).map(|number| self.ring[number as usize % LOGGED_CHANGES] as Cell);
        (self.count - mark <= LOGGED_CHANGES as u64).then_some(cells)
    }
}

impl Derived for EditLog {
    #[inline]
    fn follow(&mut self, _layer: &Layer, change: Change) {
        match change {
            Change::Cost { cell, .. }
            | Change::Exits { cell, .. }
            | Change::Tolls { cell, .. }
            | Change::Link { cell, .. } => {
                self.ring[self.count as usize % LOGGED_CHANGES] = cell as u32;
                self.count += 1;
                if matches!(change, Change::Link { .. }) {
                    self.last_link_change = self.count;
                }
            }
            Change::Everything => self.count += LOGGED_CHANGES as u64 + 1,
        }
    }
}
