//! Ids and slots.
//!
//! ```text
//!  31..17                            16..0
//!  how often the slot has been used  slot
//! ```
//! A slot whose count has run out is never used again, so no id is given twice.

use super::path::Path;
use super::request::{MAX_UNITS, UnitId};
use super::troops::Troops;
use super::unit::Member;
use crate::memory::Grow;
use crate::{Error, Result};

pub const MOST_SLOTS: usize = 1 << 17;

impl Troops {
    #[inline]
    pub fn slot_of(&self, id: UnitId) -> Result<usize> {
        let slot = id as usize % MOST_SLOTS;
        self.units.get(slot).filter(|unit| unit.is_alive && unit.id == id).map(|_| slot).ok_or(Error::InvalidArgument)
    }

    /// The first slot from `first` on that a new unit can have, and its id there.
    pub fn vacancy(&self, first: usize) -> Result<(usize, UnitId)> {
        let id_in = |slot: usize| match self.units.get(slot) {
            Some(unit) => unit.id.checked_add(MOST_SLOTS as u32).filter(|_| !unit.is_alive),
            None => Some((MOST_SLOTS + slot) as u32),
        };
        let vacancy = (first..MOST_SLOTS).find_map(|slot| Some((slot, id_in(slot)?)));
        vacancy.filter(|_| self.count < MAX_UNITS).ok_or(Error::TooLarge)
    }

    pub fn reserve(&mut self, slots: usize) -> Result<()> {
        self.units.try_hold(slots)?;
        while self.paths.len() < slots {
            self.paths.try_push(Path::new()?)?;
        }
        Ok(())
    }

    /// Needs a [vacancy](Self::vacancy), and [room](Self::reserve) for it.
    pub fn enlist(&mut self, slot: usize, unit: &Member) {
        if slot == self.units.len() {
            self.units.push(*unit);
        } else {
            self.units[slot] = *unit;
        }
        self.count += usize::from(unit.is_alive);
    }

    pub fn discharge(&mut self, slot: usize) {
        self.drop_path(slot);
        let unit = &mut self.units[slot];
        *unit = Member { id: unit.id, ..Member::default() };
        self.count -= 1;
    }
}
