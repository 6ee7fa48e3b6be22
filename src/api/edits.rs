//! Reading and changing the cells and their exits. An edit checks and reserves first, so it happens whole or not at all.

use super::Grid;
use super::pool::Pool;
use crate::grid::Lattice;
use crate::memory::{Grow, boxed, zeroed};
use crate::{Rect, Result, exits};

impl Grid {
    /// Copies the values of `area`, row by row, into `cells`.
    ///
    /// # Errors
    /// As [`Self::set_cells`].
    pub fn get_cells(&self, area: impl Into<Rect>, cells: &mut [u8]) -> Result<()> {
        let state = self.read()?;
        let area = state.terrain.shape.area(area.into(), cells.len())?;
        let rows = state.ground(self.handle.slot).kind.layer.rows(area);
        cells.chunks_mut(area.width).zip(rows).for_each(|(cells, row)| cells.copy_from_slice(row));
        Ok(())
    }

    /// Gives the cells of `area`, or the one at a [`Point`](crate::Point), new values.
    ///
    /// # Errors
    /// [`OutOfBounds`](crate::Error::OutOfBounds) if `area` leaves the grid; [`InvalidArgument`](crate::Error::InvalidArgument)
    /// if it is empty, overflows or does not match `cells`.
    pub fn set_cells(&self, area: impl Into<Rect>, cells: &[u8]) -> Result<()> {
        let state = &mut *self.write()?;
        let area = state.terrain.shape.area(area.into(), cells.len())?;
        let rows = state.kinds.get(self.handle.slot).layer.rows(area).zip(cells.chunks(area.width));
        let differing = rows.filter(|(old, new)| old.len() == 1 || old != new);
        let differences = differing.map(|(old, new)| old.iter().zip(new).filter(|(old, new)| old != new).count()).sum();
        if differences > 0 {
            self.handle.world.note_edit();
            state.kinds.iter_mut().for_each(|kind| kind.update_costs(area, cells, differences));
        }
        Ok(())
    }

    /// Sets the steps that may leave each cell of `area`, as masks of [`exits`](crate::exits). Links are not affected.
    ///
    /// A fence closes an exit on each side, and a ledge on one. A step across a corner needs its own exit and those
    /// of both ways round that corner, so closing the straight exits stops diagonal steps and lines too.
    ///
    /// # Errors
    /// As [`Self::set_cells`].
    pub fn set_exits(&self, area: impl Into<Rect>, exits: &[u8]) -> Result<()> {
        let fenced = exits.iter().filter(|&&open| open != exits::ALL).count();
        let state = &mut *self.write()?;
        let area = state.terrain.shape.area(area.into(), exits.len())?;
        state.terrain.reserve_exits()?;
        state.kinds.iter_mut().try_for_each(|kind| kind.reserve_exits(fenced, 0))?;
        let differences = state.terrain.set_exits(area, exits);
        if differences > 0 {
            self.handle.world.note_edit();
            state.kinds.iter_mut().for_each(|kind| kind.update_exits(&state.terrain, area, differences));
        }
        Ok(())
    }

    /// Copies the [exits](Self::set_exits) of `area`, row by row.
    ///
    /// # Errors
    /// As [`Self::set_cells`].
    pub fn get_exits(&self, area: impl Into<Rect>, exits: &mut [u8]) -> Result<()> {
        let terrain = &self.read()?.terrain;
        let cells = terrain.shape.area(area.into(), exits.len())?.cells();
        exits.iter_mut().zip(cells).for_each(|(exits, cell)| *exits = terrain.exits(cell));
        Ok(())
    }

    /// Gives the map other bounds. Cells keep their coordinates, and new ones have the value 0. Links that lose an end
    /// go, and so do edges whose far cell goes or changes. It takes as long as creating each handle did, and drops bakes.
    ///
    /// # Errors
    /// As [`Self::new`] for the bounds, under the rules of every handle. Floors are added or removed whole.
    pub fn resize(&self, bounds: Rect) -> Result<()> {
        let state = &mut *self.write()?;
        let layer = &state.kinds.get(self.handle.slot).layer;
        let (before, shape) = (&layer.lattice, state.terrain.shape.resized(bounds)?);
        if shape == before.shape {
            return Ok(());
        }
        layer.rules().check_against(&shape)?;
        let terrain = state.terrain.resized(before, &Lattice::new(shape, before.moves, before.unit))?;
        let mut values = zeroed(shape.whole().cell_count())?;
        if let Some(kept) = bounds.overlap(before.shape.bounds) {
            let corner = (kept.y - bounds.y) as usize * bounds.width as usize + (kept.x - bounds.x) as usize;
            let rows = layer.rows(before.shape.area(kept, kept.cell_count() as usize)?);
            values[corner..]
                .chunks_mut(bounds.width as usize)
                .zip(rows)
                .for_each(|(new, old)| new[..old.len()].copy_from_slice(old));
        }
        let mut kinds = Vec::new();
        state.kinds.iter_mut().try_for_each(|kind| kinds.try_push(boxed(kind.moved(&terrain, &values)?)?))?;

        self.handle.world.note_edit();
        state.kinds.iter_mut().zip(&mut kinds).for_each(|(old, new)| std::mem::swap(old, &mut new[0]));
        (state.terrain, state.pool) = (terrain, Pool::default());
        Ok(())
    }
}
