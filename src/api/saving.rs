//! Saving and loading.

use super::Grid;
use super::grid::Values;
use super::world::World;
use crate::Result;
use crate::memory::shared;
use crate::save::map::{Saved, read, write};

impl Grid {
    /// Replaces the contents of `bytes` with all that was put into the grid: bounds, cells, exits, edges, links and
    /// this handle's rules. They are the same bytes on every platform, and every later version loads them.
    ///
    /// # Errors
    /// [`OutOfMemory`](crate::Error::OutOfMemory).
    pub fn save(&self, bytes: &mut Vec<u8>) -> Result<()> {
        let state = self.read()?;
        *bytes = write(&state.terrain, &state.kinds.get(self.handle.slot).layer)?;
        Ok(())
    }

    /// The grid that was [saved](Self::save) in `bytes`.
    ///
    /// # Errors
    /// [`Corrupt`](crate::Error::Corrupt), or [`NewerFormat`](crate::Error::NewerFormat).
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let Saved { terrain, rules, cells } = read(bytes)?;
        Self::join(shared(World::new(terrain))?, rules, Values::Given(cells))
    }
}
