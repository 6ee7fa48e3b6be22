//! Lists the blocks that a [`Reach`] touches, a few at a time.

use super::blocks::{Block, Blocks};
use super::{Reach, Regions};
use crate::Result;
use crate::grid::Bits;
use crate::memory::{Grow, heap_bytes};

#[derive(Default)]
pub struct Footprint {
    pub blocks: Vec<u32>,
    is_listed: Bits,
    /// How many blocks `is_listed` has room for.
    room: usize,
    /// How many of the reach's entries have been listed, and how many blocks have had their neighbours listed.
    entered: usize,
    spread: usize,
}
heap_bytes!(Footprint: blocks, is_listed);

impl Footprint {
    pub fn begin(&mut self, blocks: &Blocks) -> Result<()> {
        self.blocks.drain(..).for_each(|block| self.is_listed.set(block as Block, false));
        (self.entered, self.spread) = (0, 0);
        if self.room < blocks.count() {
            (self.is_listed, self.room) = (Bits::new(blocks.count())?, blocks.count());
        }
        Ok(())
    }

    /// Does a little of the work, and tells whether there was any left.
    pub fn grow(&mut self, regions: &Regions, reach: &Reach) -> Result<bool> {
        let blocks = &regions.pieces.blocks;
        if let Some(&block) = self.blocks.get(self.spread) {
            self.spread += 1;
            for (_, other) in blocks.neighbours(block as Block) {
                if !self.is_listed.get(other) && reach.touches(regions, other) {
                    self.list(other)?;
                }
            }
        } else if let Some(cell) = reach.entry(self.entered) {
            self.entered += 1;
            self.list(blocks.locate(cell).0)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn list(&mut self, block: Block) -> Result<()> {
        if !self.is_listed.get(block) {
            self.blocks.try_push(block as u32)?;
            self.is_listed.set(block, true);
        }
        Ok(())
    }
}
