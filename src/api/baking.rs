//! Baking, beside running queries and edits.

use std::sync::atomic::{AtomicU32, Ordering};

use super::Grid;
use crate::query::Snapshot;
use crate::{BakeOptions, Result};

/// Shows a bake's progress, and goes back to 0 however the bake ends.
struct Meter<'a>(&'a AtomicU32);

impl Meter<'_> {
    fn show(&self, progress: f32) {
        self.0.store(progress.to_bits(), Ordering::Relaxed);
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.show(0.0);
    }
}

impl Grid {
    /// Spends time and memory now to make this kind of unit's queries faster. It never changes a path.
    /// On even ground with diagonal steps it keeps hub labels, which rest while the map differs from the baked one.
    /// Elsewhere it keeps landmarks, which follow later edits, but fit the map less closely after each.
    ///
    /// Other threads may query and edit meanwhile. Returns false if an edit made it give up.
    ///
    /// # Errors
    /// [`TooLarge`](crate::Error::TooLarge) if no table fits in the memory limit.
    pub fn bake(&self, options: BakeOptions) -> Result<bool> {
        let (world, slot) = (&self.handle.world, self.handle.slot);
        let (snapshot, version) = {
            let state = self.read()?;
            (Snapshot::new(state.ground(slot))?, world.version())
        };
        let meter = Meter(&self.handle.bake_progress);
        let bake = snapshot.bake(options, |progress| {
            meter.show(progress.min(0.999));
            world.version() == version
        });
        let mut state = self.write()?;
        let bake = bake?;
        if world.version() != version {
            return Ok(false);
        }
        state.kinds.get_mut(slot).keep_bake(bake);
        Ok(true)
    }

    /// Whether this kind of unit has been baked since the last edit.
    ///
    /// # Errors
    /// [`Internal`](crate::Error::Internal) only.
    pub fn is_baked(&self) -> Result<bool> {
        Ok(self.read()?.ground(self.handle.slot).kind.is_baked)
    }

    /// How far a running [bake](Self::bake) has come, from 0 to 1. With none running: 1 if the grid is baked, else 0.
    ///
    /// # Errors
    /// [`Internal`](crate::Error::Internal) only.
    pub fn bake_progress(&self) -> Result<f32> {
        let state = self.read()?;
        let running = f32::from_bits(self.handle.bake_progress.load(Ordering::Relaxed));
        Ok(if running == 0.0 && state.ground(self.handle.slot).kind.is_baked { 1.0 } else { running })
    }
}
