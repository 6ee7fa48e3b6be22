//! One bit per cell, and the tricks that read such bits a word at a time.

use crate::Result;
use crate::memory::{heap_bytes, zeroed};

#[derive(Default, PartialEq)]
pub struct Bits {
    words: Vec<u64>,
}
heap_bytes!(Bits: words);

impl Bits {
    pub fn new(length: usize) -> Result<Self> {
        Ok(Self { words: zeroed(length.div_ceil(64))? })
    }

    /// Allocates the bits of a set that was left empty until needed.
    pub fn ensure(&mut self, length: usize) -> Result<()> {
        if self.words.is_empty() {
            *self = Self::new(length)?;
        }
        Ok(())
    }

    /// False for every index of a set that is not allocated.
    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.words.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 != 0)
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: bool) {
        #[cfg(test)]
        crate::panics::fault_point();
        let word = &mut self.words[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
    }

    /// The 64 bits from `first` on.
    #[inline]
    pub fn word_at(&self, first: usize) -> u64 {
        let word = |index: usize| u128::from(self.words.get(index).copied().unwrap_or(0));
        ((word(first / 64 + 1) << 64 | word(first / 64)) >> (first % 64)) as u64
    }

    /// Flips those of the 32 bits from `first` on that `mask` has.
    #[inline]
    pub fn flip(&mut self, first: usize, mask: u32) {
        let mask = u128::from(mask) << (first % 64);
        self.words[first / 64] ^= mask as u64;
        if let Some(next) = self.words.get_mut(first / 64 + 1) {
            *next ^= (mask >> 64) as u64;
        }
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// Clears the bits of a range, and visits those that were set.
    pub fn take_range(&mut self, range: std::ops::Range<usize>, mut visit: impl FnMut(usize)) {
        for word in range.start / 64..range.end.div_ceil(64) {
            for index in ones(self.words[word]).map(|bit| word * 64 + bit).filter(|index| range.contains(index)) {
                self.set(index, false);
                visit(index);
            }
        }
    }

    /// The indices of the set bits, in order.
    pub fn members(&self) -> impl Iterator<Item = usize> {
        let words = self.words.iter().enumerate().filter(|(_, word)| **word != 0);
        words.flat_map(|(index, &word)| ones(word).map(move |bit| index * 64 + bit))
    }
}

/// The numbers of a word's set bits, from the lowest.
#[inline]
pub fn ones(word: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = word.into();
    std::iter::from_fn(move || {
        let bit = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        bit
    })
}

const LOW_BITS: u64 = 0x7F7F_7F7F_7F7F_7F7F;

/// Sets the high bit of each of eight bytes that is not 0. The other bits mean nothing.
#[inline]
pub fn flag_nonzero(bytes: u64) -> u64 {
    ((bytes & LOW_BITS) + LOW_BITS) | bytes
}

/// The high bits of eight bytes. The product moves them into its top byte.
#[inline]
pub fn gather_flags(bytes: u64) -> u8 {
    ((bytes & !LOW_BITS).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
}
