//! The kinds of unit over one map, one for each handle.
//!
//! Waiting for the write lock would hold up every query behind it. So a kind is added under the read lock, and that of a
//! freed handle is only marked, to be dropped by whoever next has the map alone.

use std::iter;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Result;
use crate::memory::{HeapBytes, boxed};
use crate::query::Kind;

const SLOTS: usize = 8;

#[derive(Default)]
struct Slot {
    kind: OnceLock<Box<[Kind; 1]>>,
    is_abandoned: AtomicBool,
}

/// A list of slots that can grow while it is being read.
#[derive(Default)]
pub struct Kinds {
    slots: [Slot; SLOTS],
    more: OnceLock<Box<[Self; 1]>>,
    /// Whether any slot of the whole list is abandoned.
    has_abandoned: AtomicBool,
}

impl Kinds {
    #[inline]
    fn parts(&self) -> impl Iterator<Item = &Self> {
        iter::successors(Some(self), |part| part.more.get().map(|more| &more[0]))
    }

    #[inline]
    fn slot(&self, number: usize) -> Option<&Slot> {
        let part = if number < SLOTS { self } else { self.parts().nth(number / SLOTS)? };
        Some(&part.slots[number % SLOTS])
    }

    #[inline]
    fn slots_mut(&mut self) -> impl Iterator<Item = &mut Slot> {
        let mut next = Some(self);
        let parts = iter::from_fn(move || {
            let Self { slots, more, .. } = next.take()?;
            next = more.get_mut().map(|more| &mut more[0]);
            Some(slots)
        });
        parts.flatten()
    }

    /// Gives the number of its slot.
    pub fn add(&self, kind: Kind) -> Result<usize> {
        let (mut kind, mut part, mut number) = (boxed(kind)?, self, 0);
        loop {
            for slot in &part.slots {
                let Err(refused) = slot.kind.set(kind) else { return Ok(number) };
                (kind, number) = (refused, number + 1);
            }
            let more = if let Some(more) = part.more.get() {
                more
            } else {
                let new = boxed(Self::default())?;
                part.more.get_or_init(|| new)
            };
            part = &more[0];
        }
    }

    #[inline]
    pub fn get(&self, number: usize) -> &Kind {
        &self.slot(number).and_then(|slot| slot.kind.get()).expect("a live handle has its kind")[0]
    }

    pub fn get_mut(&mut self, number: usize) -> &mut Kind {
        &mut self.slots_mut().nth(number).and_then(|slot| slot.kind.get_mut()).expect("a live handle has its kind")[0]
    }

    /// Every kind, after dropping the abandoned ones.
    #[inline]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Kind> {
        self.drop_abandoned();
        self.slots_mut().filter_map(|slot| Some(&mut slot.kind.get_mut()?[0]))
    }

    pub fn abandon(&self, number: usize) {
        self.slot(number).inspect(|slot| slot.is_abandoned.store(true, Ordering::Relaxed));
        self.has_abandoned.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn has_abandoned(&self) -> bool {
        self.has_abandoned.load(Ordering::Relaxed)
    }

    #[inline]
    pub fn drop_abandoned(&mut self) {
        if std::mem::take(self.has_abandoned.get_mut()) {
            for slot in self.slots_mut() {
                if *slot.is_abandoned.get_mut() {
                    *slot = Slot::default();
                }
            }
        }
    }
}

impl HeapBytes for Kinds {
    fn heap_bytes(&self) -> usize {
        let kinds = self.parts().flat_map(|part| &part.slots).filter_map(|slot| slot.kind.get());
        (self.parts().count() - 1) * size_of::<Self>()
            + kinds.map(|kind| kind.heap_bytes() + kind[0].heap_bytes()).sum::<usize>()
    }
}
