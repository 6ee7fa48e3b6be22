//! Finds the units near a place. Each band of columns and of rows has a bit for every slot, set if that unit is in it.
//!
//! Unlike lists for each cell, the bits give the units by slot, however they came to be where they are.

use super::request::UnitId;
use super::space::share_floor;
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
fn ones(word: u64) -> impl Iterator<Item = usize> {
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

    pub fn near<'a>(&'a self, troops: &'a Troops, at: Fixed, distance: i64) -> Near<'a> {
        let (shape, reach) = (troops.shape(), (distance / ONE + 1).min(WIDTH * COUNT as i64));
        let (mut bands, lines) = ([0; 2], [at.column(), at.row()]);
        let rounds = [
            i64::from(shape.wrap.x) * i64::from(shape.bounds.width),
            i64::from(shape.wrap.y) * shape.floor_height() as i64,
        ];
        for axis in 0..2 {
            for middle in [lines[axis] - rounds[axis], lines[axis], lines[axis] + rounds[axis]] {
                bands[axis] |= bands_between(middle - reach, middle + reach);
            }
        }
        Near { pages: &self.0, troops, at, distance, bands, page: 0, candidates: 0 }
    }
}

/// A bit for the band of each line from `first` to `last`.
fn bands_between(first: i64, last: i64) -> u64 {
    let further = (last.div_euclid(WIDTH) - first.div_euclid(WIDTH)).min(63);
    (u64::MAX >> (63 - further)).rotate_left(band(first) as u32)
}

/// The ids of the units on the floor of `at` whose centres are within `distance` of it, by slot.
#[derive(Clone)]
pub struct Near<'a> {
    pages: &'a [Page],
    troops: &'a Troops,
    at: Fixed,
    distance: i64,
    /// For each axis, those within the distance.
    bands: [u64; 2],
    /// The next page, and the slots of the one before it that lie in those bands and have not been looked at.
    page: usize,
    candidates: u64,
}

impl Iterator for Near<'_> {
    type Item = UnitId;

    fn next(&mut self) -> Option<UnitId> {
        loop {
            while self.candidates == 0 {
                let bits = &self.pages.get(self.page)?.bits;
                let union = |axis: usize| ones(self.bands[axis]).fold(0, |union, band| union | bits[axis][band]);
                (self.candidates, self.page) = (union(0) & union(1), self.page + 1);
            }
            let unit = &self.troops.units[64 * (self.page - 1) + self.candidates.trailing_zeros() as usize];
            self.candidates &= self.candidates - 1;
            let (shape, off) = (self.troops.shape(), unit.line_to(self.troops.shape(), self.at));
            let is_near = off.x.abs().max(off.y.abs()) <= self.distance && off.length() <= self.distance;
            if unit.is_alive && is_near && share_floor(shape, self.at, Fixed::corner(shape, unit.cell)) {
                return Some(unit.id);
            }
        }
    }
}
