//! The best known cost of each cell. Only the blocks that a search comes to take memory.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use crate::Result;
use crate::grid::{Cell, Chart, Cost, SIDE, Spot, UNLIMITED};
use crate::memory::{Grow, heap_bytes, zeroed};
use crate::search::sweep::{FAR, Row, Tile, UNREACHED};

#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub struct Slot<T> {
    pub tile: Tile<T>,
    /// The block's top and left rim, as the blocks on both sides last left them.
    pub rims: [Row<T>; 2],
}

impl<T: Copy> Slot<T> {
    fn overwrite(&mut self, Spot { x, y, .. }: Spot, value: T) {
        self.tile[y][x] = value;
        for (rim, along) in [(0, x), (1, y)].into_iter().filter(|&(rim, _)| [y, x][rim] == 0) {
            self.rims[rim][along] = value;
        }
    }
}

#[derive(Default)]
pub struct Labels {
    /// For each block, twice the number of its slot, counted from 1, plus 1 once its tile is filled in. 0 for none.
    directory: Vec<u32>,
    /// The block of each slot in use. The slots beyond are left from earlier searches.
    blocks: Vec<u32>,
    pub(super) slots: Vec<Slot<u32>>,
    /// The high bits of each slot in use. Empty until a cost nears the end of its lane.
    pub(super) highs: Vec<Slot<u16>>,
}
heap_bytes!(Labels: directory, blocks, slots, highs);

/// The 31 bits of a cost that its lane holds, and the 16 above them.
#[inline(always)]
pub(super) fn split(cost: Cost) -> (u32, u16) {
    const { assert!(UNREACHED == (1 << 47) - 1) };
    (cost as u32 & FAR, (cost >> 31) as u16)
}

#[inline(always)]
pub(super) fn join(low: u32, high: u16) -> Cost {
    Cost::from(low) | Cost::from(high) << 31
}

const UNREACHED_HIGHS: Slot<u16> = Slot { tile: [[u16::MAX; SIDE]; SIDE], rims: [[u16::MAX; SIDE]; 2] };

impl Labels {
    /// Forgets every cost, for a map of so many blocks.
    pub fn reset(&mut self, block_count: usize) -> Result<()> {
        self.clear();
        self.hold(block_count, 0)
    }

    pub fn clear(&mut self) {
        self.blocks.drain(..).for_each(|block| self.directory[block as usize] = 0);
        self.highs.clear();
    }

    /// Makes room for so many slots on a map of so many blocks.
    pub fn hold(&mut self, block_count: usize, slots: usize) -> Result<()> {
        if self.directory.len() < block_count {
            self.blocks.clear();
            self.directory = zeroed(block_count)?;
        }
        self.blocks.try_hold(slots)?;
        Ok(self.slots.try_reserve_exact(slots.saturating_sub(self.slots.len()))?)
    }

    /// Becomes a copy of `other`, for which it has [room](Self::hold).
    pub fn copy_from(&mut self, other: &Self) {
        self.clear();
        self.blocks.extend_from_slice(&other.blocks);
        self.blocks.iter().for_each(|&block| self.directory[block as usize] = other.directory[block as usize]);
        self.slots.clear();
        self.slots.extend_from_slice(&other.slots[..other.blocks.len()]);
        self.highs.extend_from_slice(&other.highs);
    }

    pub fn blocks(&self) -> &[u32] {
        &self.blocks
    }

    /// The blocks whose tiles are filled in, in order.
    pub fn filled_blocks(&self) -> impl Iterator<Item = usize> + Clone {
        let (first, last) = (self.blocks.iter().min().unwrap_or(&1), self.blocks.iter().max().unwrap_or(&0));
        (*first as usize..=*last as usize).filter(|&block| self.find_filled(block).is_some())
    }

    #[inline]
    pub fn find(&self, block: usize) -> Option<usize> {
        (*self.directory.get(block)? as usize / 2).checked_sub(1)
    }

    /// The slot of a block whose tile is filled in.
    #[inline]
    pub fn find_filled(&self, block: usize) -> Option<usize> {
        self.directory.get(block).filter(|&entry| entry % 2 == 1).map(|&entry| entry as usize / 2 - 1)
    }

    /// The block's slot, which is made if it has none.
    #[inline]
    pub fn slot(&mut self, block: usize) -> Result<usize> {
        if let Some(slot) = self.find(block) {
            return Ok(slot);
        }
        let slot = self.blocks.len();
        if slot == self.slots.len() {
            self.grow()?;
        }
        self.blocks.try_hold(slot + 1)?;
        if self.is_wide() {
            self.highs.try_push(UNREACHED_HIGHS)?;
        }
        self.blocks.push(block as u32);
        self.directory[block] = 2 * (slot as u32 + 1);
        self.slots[slot].rims = [[FAR; SIDE]; 2];
        Ok(slot)
    }

    #[cold]
    fn grow(&mut self) -> Result<()> {
        if self.slots.len() == self.slots.capacity() {
            let count = self.directory.len();
            self.hold(count, (2 * self.slots.len()).max(16).min(count))?;
        }
        self.slots.push(Slot::default());
        Ok(())
    }

    /// Notes that the tile of a block with a slot is about to be filled in. Tells whether it was not yet.
    #[inline]
    pub fn begin_filling(&mut self, block: usize) -> bool {
        let is_new = self.directory[block] % 2 == 0;
        self.directory[block] |= 1;
        is_new
    }

    /// The block's slot, with a tile that is filled in.
    pub fn filled_slot(&mut self, block: usize) -> Result<usize> {
        let slot = self.slot(block)?;
        if self.begin_filling(block) {
            self.slots[slot].tile = [[FAR; SIDE]; SIDE];
            if let Some(highs) = self.highs.get_mut(slot) {
                highs.tile = UNREACHED_HIGHS.tile;
            }
        }
        Ok(slot)
    }

    /// [`UNLIMITED`] where none is known.
    #[inline]
    pub fn cost(&self, spot: Spot) -> Cost {
        self.find_filled(spot.block).map_or(UNLIMITED, |slot| self.cost_in(slot, spot))
    }

    /// The same, for a spot whose block is known to be in this filled `slot`.
    #[inline]
    pub fn cost_in(&self, slot: usize, at: Spot) -> Cost {
        let (x, y) = (at.x % SIDE, at.y % SIDE);
        let low = self.slots[slot].tile[y][x];
        match self.highs.get(slot) {
            Some(highs) => Some(join(low, highs.tile[y][x])).filter(|&cost| cost < UNREACHED),
            None => (low < FAR).then_some(low.into()),
        }
        .unwrap_or(UNLIMITED)
    }

    /// Gives a spot a cost, and its block a slot with a tile.
    pub fn set(&mut self, Spot { block, x, y }: Spot, cost: Cost) -> Result<()> {
        let ((low, high), slot) = (split(cost), self.filled_slot(block)?);
        self.slots[slot].tile[y][x] = low;
        if let Some(highs) = self.highs.get_mut(slot) {
            highs.tile[y][x] = high;
        }
        Ok(())
    }

    /// Forgets the cost of a cell, or with a `cost` puts it back.
    pub fn overwrite(&mut self, chart: &Chart, cell: Cell, cost: Cost) {
        let (low, high) = split(cost.min(UNREACHED));
        for spot in chart.spots(cell) {
            let Some(slot) = self.find(spot.block) else { continue };
            self.slots[slot].overwrite(spot, low);
            if let Some(highs) = self.highs.get_mut(slot) {
                highs.overwrite(spot, high);
            }
        }
    }

    /// Forgets the costs at the spots that are not to be kept. The rims are left as they are.
    pub fn retain(&mut self, keep: impl Fn(Spot) -> bool) {
        for (slot, &block) in self.blocks.iter().enumerate() {
            let spots = (0..SIDE * SIDE).map(|index| Spot { block: block as usize, x: index % SIDE, y: index / SIDE });
            for Spot { x, y, .. } in spots.filter(|&spot| !keep(spot)) {
                self.slots[slot].tile[y][x] = FAR;
                if let Some(highs) = self.highs.get_mut(slot) {
                    highs.tile[y][x] = u16::MAX;
                }
            }
        }
    }

    #[inline]
    pub fn is_wide(&self) -> bool {
        !self.highs.is_empty()
    }

    /// Makes room for so many slots to be wide.
    pub fn hold_wide(&mut self, slots: usize) -> Result<()> {
        self.highs.try_hold(slots)
    }

    /// Keeps the high bits of every cost from now on.
    #[cold]
    pub fn widen(&mut self) -> Result<()> {
        self.hold_wide(self.blocks.len())?;
        let highs = |row: Row<u32>| row.map(|low| if low < FAR { 0 } else { u16::MAX });
        for slot in &self.slots[..self.blocks.len()] {
            self.highs.push(Slot { tile: slot.tile.map(highs), rims: slot.rims.map(highs) });
        }
        Ok(())
    }
}
