//! Finds the units near a place. Each band of columns and of rows has a bit for every slot, set if that unit is in it.
//!
//! Unlike lists for each cell, the bits give the units by slot, however they came to be where they are.

use super::troops::Troops;
use super::unit::Member;
use crate::Result;
use crate::memory::Grow;
use crate::route::{Fixed, ONE};

/// A band is so many cells wide. A larger map uses the bands over again.
const WIDTH: i64 = 4;
const COUNT: usize = 64;

fn band(line: i64) -> usize {
    line.div_euclid(WIDTH) as usize % COUNT
}

/// The numbers of the bits that are set, the lowest first.
fn ones(word: u64) -> impl Iterator<Item = usize> + Clone {
    let words = std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)));
    words.take_while(|&word| word != 0).map(|word| word.trailing_zeros() as usize)
}

/// For 64 slots, and for each of the two axes.
struct Page {
    bits: [[u64; COUNT]; 2],
    bands: [[u8; 2]; 64],
}

#[derive(Default)]
pub struct Bands(Vec<Page>);

impl Bands {
    pub fn reserve(&mut self, slots: usize) -> Result<()> {
        while 64 * self.0.len() < slots {
            self.0.try_push(Page { bits: [[0; COUNT]; 2], bands: [[0; 2]; 64] })?;
        }
        Ok(())
    }

    /// Notes where the unit is now.
    pub fn note(&mut self, slot: usize, unit: &Member) {
        let (page, index) = (&mut self.0[slot / 64], slot % 64);
        for (axis, now) in [band(unit.at.column()), band(unit.at.row())].into_iter().enumerate() {
            let before = std::mem::replace(&mut page.bands[index][axis], now as u8);
            page.bits[axis][usize::from(before) % COUNT] &= !(1 << index);
            page.bits[axis][now] |= 1 << index;
        }
    }

    /// Among others, the slots of all units within `distance` of `at`.
    pub fn around(&self, troops: &Troops, at: Fixed, distance: i64) -> impl Iterator<Item = usize> + Clone {
        let (shape, reach) = (troops.shape(), (distance / ONE + 1).min(WIDTH * COUNT as i64));
        let bands = |line: i64, round: i64| {
            let lines = (line - reach..=line + reach).flat_map(|line| [line - round, line, line + round]);
            lines.fold(0u64, |bands, line| bands | 1 << band(line))
        };
        let columns = bands(at.column(), i64::from(shape.wrap.x) * i64::from(shape.bounds.width));
        let rows = bands(at.row(), i64::from(shape.wrap.y) * shape.floor_height() as i64);
        let union = |bits: &[u64; COUNT], bands| ones(bands).fold(0, |union, band| union | bits[band]);
        self.0.iter().enumerate().flat_map(move |(number, page)| {
            ones(union(&page.bits[0], columns) & union(&page.bits[1], rows)).map(move |index| 64 * number + index)
        })
    }
}
