//! The exits and links that the caller has set: the same for every kind of unit.

use super::{Area, Cell, Lattice, Links, Shape, directions, exits};
use crate::Result;
use crate::memory::{heap_bytes, zeroed};

pub struct Terrain {
    pub shape: Shape,
    /// The exits that each cell lacks. Empty until one is closed.
    pub closed: Vec<u8>,
    pub links: Links,
}
heap_bytes!(Terrain: closed, links);

impl Terrain {
    pub fn new(shape: Shape) -> Self {
        Self { shape, closed: Vec::new(), links: Links::default() }
    }

    pub fn reserve_exits(&mut self) -> Result<()> {
        if self.closed.is_empty() {
            self.closed = zeroed(self.shape.length())?;
        }
        Ok(())
    }

    /// The steps from `cell` that closed exits forbid. One across a corner also needs both ways round that corner.
    pub fn closed_steps(&self, lattice: &Lattice, cell: Cell) -> u8 {
        let (moves, steps) = (lattice.moves, lattice.steps(exits::ALL));
        let is_closed =
            |first, then| (self.closed[cell] >> first | self.closed[lattice.neighbour(cell, first)] >> then) & 1;
        directions(steps & !moves.edges()).fold(self.closed[cell] & steps, |closed, corner| {
            let [one, other] = moves.sides(corner);
            closed | (is_closed(one, other) | is_closed(other, one)) << corner
        })
    }

    /// Whether an edge that is closed from both sides runs through the square of side `size` at `anchor`.
    pub fn has_fence_within(&self, anchor: Cell, size: usize) -> bool {
        let stride = self.shape.stride;
        let is_fence = |cell: Cell, offset: usize, out: u8, back: u8| {
            self.closed[cell] & out != 0 && self.closed[cell + offset] & back != 0
        };
        let has_fence = |(along, across): (usize, usize)| {
            is_fence(anchor + along * stride + across, 1, exits::RIGHT, exits::LEFT)
                || is_fence(anchor + across * stride + along, stride, exits::DOWN, exits::UP)
        };
        self.shape.fits(anchor, size)
            && (0..size).flat_map(|along| (0..size - 1).map(move |across| (along, across))).any(has_fence)
    }

    /// Tells how many cells changed. Needs [`Self::reserve_exits`].
    pub fn set_exits(&mut self, area: Area, exits: &[u8]) -> usize {
        area.cells()
            .zip(exits)
            .filter(|&(cell, &exits)| std::mem::replace(&mut self.closed[cell], !exits) != !exits)
            .count()
    }
}
