//! What one kind of unit can do.

use super::Moves;
use crate::{Error, Result};

/// The longest side that a unit may have, in cells.
pub const MAX_AGENT_SIZE: u32 = 64;

/// How one kind of unit moves over the cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules<'a> {
    /// The steps that it may take.
    pub moves: Moves,
    /// The cost of entering a cell, by the cell's value; 0 cannot be entered. `None`: the value itself.
    pub costs: Option<&'a [u8; 256]>,
    /// The side of its square footprint, in cells; 0 means 1. Square maps only.
    ///
    /// Its position is its top left cell. It pays for the dearest cell under it, and needs the exit of every one.
    /// It cannot stand across a fence.
    pub agent_size: u32,
}

impl From<Moves> for Rules<'_> {
    fn from(moves: Moves) -> Self {
        Self { moves, ..Self::default() }
    }
}

impl Rules<'_> {
    pub(crate) fn size(&self) -> Result<usize> {
        match self.agent_size {
            0 | 1 => Ok(1),
            _ if !self.moves.is_square() => Err(Error::Unsupported),
            size @ ..=MAX_AGENT_SIZE => Ok(size as usize),
            _ => Err(Error::TooLarge),
        }
    }
}
