//! The exits and links that the caller has set: the same for every kind of unit.

use super::{Area, Links, Shape};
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

    /// Tells whether anything changed. Needs [`Self::reserve_exits`].
    pub fn set_exits(&mut self, area: Area, exits: &[u8]) -> bool {
        let changed = |(cell, &exits): (usize, &u8)| std::mem::replace(&mut self.closed[cell], !exits) != !exits;
        area.cells().zip(exits).map(changed).fold(false, |any, changed| any | changed)
    }
}
