//! What one kind of unit can do, and how the map that it walks on is put together.

use super::{Lengths, Moves, Shape};
use crate::{Error, Result};

/// The longest side that a unit may have, in cells.
pub const MAX_AGENT_SIZE: u32 = 64;

/// Which opposite sides of a map are neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wrap {
    /// The left and the right.
    pub x: bool,
    /// The top and the bottom, of each floor.
    pub y: bool,
}

impl Wrap {
    /// A flat map.
    pub const NONE: Self = Self { x: false, y: false };
    /// A cylinder, as the world of a 4X game is.
    pub const X: Self = Self { x: true, y: false };
    /// A cylinder that lies on its side.
    pub const Y: Self = Self { x: false, y: true };
    /// A torus.
    pub const BOTH: Self = Self { x: true, y: true };

    /// The wrap that the C ABI numbers `code` (`ASTAR_WRAP_*`).
    #[must_use]
    pub fn from_code(code: u32) -> Option<Self> {
        (code < 4).then_some(Self { x: code & 1 != 0, y: code & 2 != 0 })
    }

    pub(crate) fn code(self) -> u32 {
        u32::from(self.x) | u32::from(self.y) << 1
    }
}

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
    /// The extra cost of crossing an [edge](crate::Grid::set_edge), by the edge's value; 255 cannot be crossed.
    /// `None`: the value itself.
    pub edge_costs: Option<&'a [u8; 256]>,
    /// How many straight steps a diagonal one costs, from 1 to 2. `None`: √2. Only for moves that have diagonals.
    pub diagonal_cost: Option<f64>,
    /// This belongs to the map, so a [shared](crate::Grid::share) handle inherits it. On a hex or staggered map,
    /// the shifted lines that wrap round must be even in number.
    pub wrap: Wrap,
    /// Unless it is 0, the rows are floors of this height, joined by links only. The map's height is a multiple of it.
    /// A shared handle inherits it too.
    pub floor_height: u32,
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

    pub(crate) fn lengths(&self) -> Result<Lengths> {
        match self.diagonal_cost {
            None => Ok(Lengths::USUAL),
            Some(cost) if !(1.0..=2.0).contains(&cost) => Err(Error::InvalidArgument),
            Some(_) if self.moves.corners().is_none() => Err(Error::Unsupported),
            Some(cost) => Ok(Lengths::with_diagonal(cost)),
        }
    }

    /// Refuses rules that have no meaning on a map of this shape.
    pub(crate) fn check_against(&self, shape: &Shape) -> Result<()> {
        let is_own = [Wrap::NONE, shape.wrap].contains(&self.wrap)
            && [0, shape.floor_height()].contains(&(self.floor_height as usize));
        // Two shifted lines would meet at the seam.
        let is_odd = self.moves.stagger().is_some_and(|stagger| {
            if stagger.shifts_rows() {
                shape.wrap.y && shape.floor_height() % 2 == 1
            } else {
                shape.wrap.x && shape.bounds.width % 2 == 1
            }
        });
        if is_own && !is_odd { Ok(()) } else { Err(Error::Unsupported) }
    }
}
