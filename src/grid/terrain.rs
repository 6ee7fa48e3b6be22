//! What the caller stored: the same for every kind of unit.

use super::{Area, Links, Shape};
use crate::Result;
use crate::memory::{heap_bytes, zeroed};

pub struct Terrain {
    pub shape: Shape,
    pub values: Vec<u8>,
    /// The exits that each cell lacks. Empty until one is closed.
    pub closed: Vec<u8>,
    pub links: Links,
}
heap_bytes!(Terrain: values, closed, links);

impl Terrain {
    pub fn new(shape: Shape, values: &[u8]) -> Result<Self> {
        let area = shape.area(shape.bounds, values.len())?;
        let mut terrain = Self { shape, values: zeroed(shape.length())?, closed: Vec::new(), links: Links::default() };
        terrain.set_values(area, values);
        Ok(terrain)
    }

    pub fn get_values(&self, area: Area, values: &mut [u8]) {
        area.rows()
            .zip(values.chunks_mut(area.width))
            .for_each(|(row, values)| values.copy_from_slice(&self.values[row]));
    }

    /// Tells whether anything changed.
    pub fn set_values(&mut self, area: Area, values: &[u8]) -> bool {
        overwrite(&mut self.values, area, values, 0)
    }

    pub fn reserve_exits(&mut self) -> Result<()> {
        if self.closed.is_empty() {
            self.closed = zeroed(self.shape.length())?;
        }
        Ok(())
    }

    /// Tells whether anything changed. Needs [`Self::reserve_exits`].
    pub fn set_exits(&mut self, area: Area, exits: &[u8]) -> bool {
        overwrite(&mut self.closed, area, exits, u8::MAX)
    }
}

#[inline]
fn overwrite(plane: &mut [u8], area: Area, mut items: &[u8], flipped_bits: u8) -> bool {
    let mut difference = 0;
    for row in area.rows() {
        for (old, &item) in plane[row].iter_mut().zip(items) {
            difference |= *old ^ item ^ flipped_bits;
            *old = item ^ flipped_bits;
        }
        items = &items[area.width..];
    }
    difference != 0
}
