//! Reading and changing the map. An edit checks and reserves first, so it happens whole or not at all.

use super::Grid;
use crate::{Error, Point, Rect, Result, exits};

impl Grid {
    /// Copies the values of `area`, row by row, into `cells`.
    ///
    /// # Errors
    /// As [`Self::set_cells`].
    pub fn get_cells(&self, area: impl Into<Rect>, cells: &mut [u8]) -> Result<()> {
        let area = self.handle.shape.area(area.into(), cells.len())?;
        let state = self.read()?;
        let rows = state.ground(self.handle.slot).kind.layer.rows(area);
        cells.chunks_mut(area.width).zip(rows).for_each(|(cells, row)| cells.copy_from_slice(row));
        Ok(())
    }

    /// Gives the cells of `area`, or the one at a [`Point`], new values.
    ///
    /// # Errors
    /// [`Error::OutOfBounds`] if `area` leaves the grid; [`Error::InvalidArgument`] if it is empty, overflows or does not match `cells`.
    pub fn set_cells(&self, area: impl Into<Rect>, cells: &[u8]) -> Result<()> {
        let area = self.handle.shape.area(area.into(), cells.len())?;
        let state = &mut *self.write()?;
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
        let area = self.handle.shape.area(area.into(), exits.len())?;
        let fenced = exits.iter().filter(|&&open| open != exits::ALL).count();
        let state = &mut *self.write()?;
        state.terrain.reserve_exits()?;
        state.kinds.iter_mut().try_for_each(|kind| kind.reserve_exits(fenced))?;
        let differences = state.terrain.set_exits(area, exits);
        if differences > 0 {
            self.handle.world.note_edit();
            state.kinds.iter_mut().for_each(|kind| kind.update_exits(&state.terrain, area, differences));
        }
        Ok(())
    }

    /// Adds a one-way step between any two cells, or changes its cost. It can be taken while both cells are open,
    /// and its cost, which may be 0, replaces that of entering `to`.
    ///
    /// # Errors
    /// [`Error::OutOfBounds`]; [`Error::InvalidArgument`] if the ends are the same;
    /// [`Error::TooLarge`] past [`MAX_LINK_COST`](crate::MAX_LINK_COST) or [`MAX_LINKS`](crate::MAX_LINKS).
    pub fn set_link(&self, from: impl Into<Point>, to: impl Into<Point>, cost: u32) -> Result<()> {
        self.change_link(from.into(), to.into(), Some(cost))
    }

    /// Removes the link from `from` to `to`, if there is one.
    ///
    /// # Errors
    /// As [`Self::set_link`] for the ends.
    pub fn remove_link(&self, from: impl Into<Point>, to: impl Into<Point>) -> Result<()> {
        self.change_link(from.into(), to.into(), None)
    }

    fn change_link(&self, from: Point, to: Point, cost: Option<u32>) -> Result<()> {
        let shape = &self.handle.shape;
        let (from, to) = (shape.cell(from)?, shape.cell(to)?);
        if from == to {
            return Err(Error::InvalidArgument);
        }
        let state = &mut *self.write()?;
        if state.terrain.links.set(from, to, cost, shape.length())? {
            self.handle.world.note_edit();
            state.kinds.iter_mut().for_each(|kind| kind.update_link(&state.terrain.links, [from, to]));
        }
        Ok(())
    }
}
