//! The steps to take from a few cells at once.
//!
//! A loop over one cell's steps ends at a count that cannot be predicted. Listing the steps of many cells
//! without a branch, and then taking them in one loop, runs about half again as fast.

use crate::grid::Direction;

/// The most cells in a round. A cell's place in it and a direction fit in one byte.
pub const WIDEST: usize = 32;

/// For each mask, the numbers of its bits, one to a byte, and how many there are.
static BITS: [([u8; 8], u8); 256] = {
    let mut table = [([0; 8], 0); 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (mask, bit) = (index / 8, index % 8);
        if mask >> bit & 1 != 0 {
            table[mask].0[table[mask].1 as usize] = bit as u8;
            table[mask].1 += 1;
        }
        index += 1;
    }
    table
};

pub struct Steps {
    list: [u8; 8 * WIDEST + 8],
    count: usize,
}

impl Steps {
    #[inline]
    pub fn new() -> Self {
        Self { list: [0; 8 * WIDEST + 8], count: 0 }
    }

    /// Adds the directions of `mask` for the cell at `place` in the round.
    #[inline]
    pub fn add(&mut self, place: usize, mask: u8) {
        let (directions, count) = BITS[usize::from(mask)];
        let steps = u64::from_ne_bytes(directions) + place as u64 * 0x0808_0808_0808_0808;
        self.list[self.count % (8 * WIDEST)..][..8].copy_from_slice(&steps.to_ne_bytes());
        self.count += usize::from(count);
    }

    /// Removes every step, as a place and a direction.
    #[inline]
    pub fn drain(&mut self) -> impl ExactSizeIterator<Item = (usize, Direction)> {
        self.list[..std::mem::take(&mut self.count)].iter().map(|step| (usize::from(step / 8), usize::from(step % 8)))
    }
}
