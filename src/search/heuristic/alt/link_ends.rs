//! The spans of the ends of links. Each takes a sweep, and every query on a map with stairs needs the same few.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Span;
use crate::Result;
use crate::grid::Cell;
use crate::memory::heap_bytes;
use crate::thresholds::{LINKS_PER_FLOOR, MOST_LINKS_WITH_LANDMARKS, MOST_STAIRS};

/// A hash table that queries fill side by side. Once it is full, other cells are not remembered.
pub struct LinkEnds {
    slots: Vec<OnceLock<(Cell, Span)>>,
    is_used: AtomicBool,
}
heap_bytes!(LinkEnds: slots);

impl LinkEnds {
    pub fn new(floor_count: usize) -> Result<Self> {
        let most_links =
            (LINKS_PER_FLOOR * floor_count).clamp(MOST_LINKS_WITH_LANDMARKS, MOST_STAIRS).next_power_of_two();
        let mut slots = Vec::new();
        slots.try_reserve_exact(2 * most_links)?;
        slots.resize_with(2 * most_links, OnceLock::new);
        Ok(Self { slots, is_used: AtomicBool::new(false) })
    }

    pub fn most_links(&self) -> usize {
        self.slots.len() / 2
    }

    pub fn get_or_find(&self, cell: Cell, find: impl FnOnce() -> Span) -> Span {
        let first = (cell as u32).wrapping_mul(2_654_435_761) as usize >> 16;
        for slot in (first..first + self.slots.len()).map(|slot| &self.slots[slot & (self.slots.len() - 1)]) {
            match slot.get() {
                Some(&(known, span)) if known == cell => return span,
                Some(_) => (),
                None => {
                    // Found first, so that no other query has to wait for the slot.
                    let span = find();
                    self.is_used.store(true, Ordering::Relaxed);
                    _ = slot.set((cell, span));
                    return span;
                }
            }
        }
        find()
    }

    #[inline]
    pub fn forget(&mut self) {
        if std::mem::take(self.is_used.get_mut()) {
            self.slots.fill_with(OnceLock::new);
        }
    }
}
