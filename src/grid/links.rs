//! Directed extra steps: teleporters, stairs, ladders.

use std::ops::Range;

use super::{Bits, Cell, Point};
use crate::memory::{copied, heap_bytes, zeroed};
use crate::{Error, Result};

/// The most links that a grid may have.
pub const MAX_LINKS: usize = 1 << 17;
/// The highest cost of a link.
pub const MAX_LINK_COST: u32 = 65_535;

/// A one-way step between any two cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// Where it begins.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// What it costs, in place of entering `to`.
    pub cost: u32,
    /// Its [edge value](crate::Grid::set_edge).
    pub edge: u8,
}

/// A link as it is stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Passage {
    from: u32,
    to: u32,
    pub cost: u16,
    pub edge: u8,
}

impl Passage {
    pub fn new(from: Cell, to: Cell, cost: u32, edge: u8) -> Result<Self> {
        Ok(Self { from: from as u32, to: to as u32, cost: cost.try_into().map_err(|_| Error::TooLarge)?, edge })
    }

    #[inline]
    pub fn from(self) -> Cell {
        self.from as Cell
    }

    #[inline]
    pub fn to(self) -> Cell {
        self.to as Cell
    }

    /// Its entrance and its exit, or with `backward` the other way round.
    #[inline]
    pub fn ends(self, backward: bool) -> (Cell, Cell) {
        if backward { (self.to(), self.from()) } else { (self.from(), self.to()) }
    }
}

#[derive(Default)]
pub struct Links {
    /// Sorted by their [ends](Passage::ends), so that the order in which links were set never shows.
    leaving: Vec<Passage>,
    arriving: Vec<Passage>,
    ends: Bits,
}
heap_bytes!(Links: leaving, arriving, ends);

impl Links {
    /// All at once, for an array of this `length`. The `links` are sorted, and no two have the same ends.
    pub fn new(links: Vec<Passage>, length: usize) -> Result<Self> {
        let (mut arriving, mut ends, mut order) = (copied(&links)?, Bits::default(), zeroed::<u64>(links.len())?);
        for (index, (key, link)) in order.iter_mut().zip(&links).enumerate() {
            *key = (link.to() as u64) << 32 | index as u64;
        }
        order.sort_unstable();
        arriving.iter_mut().zip(order).for_each(|(link, key)| *link = links[key as u32 as usize]);
        for link in &links {
            ends.ensure(length)?;
            ends.set(link.from(), true);
            ends.set(link.to(), true);
        }
        Ok(Self { leaving: links, arriving, ends })
    }

    pub fn len(&self) -> usize {
        self.leaving.len()
    }

    pub fn is_empty(&self) -> bool {
        self.leaving.is_empty()
    }

    #[inline]
    pub fn touch(&self, cell: Cell) -> bool {
        self.ends.get(cell)
    }

    pub fn all(&self) -> &[Passage] {
        &self.leaving
    }

    /// The links that leave `cell`, or with `backward` those that arrive there.
    #[inline]
    pub fn at(&self, cell: Cell, backward: bool) -> &[Passage] {
        if self.touch(cell) { self.among(cell..cell + 1, backward) } else { &[] }
    }

    /// The same for a run of cells.
    pub fn among(&self, cells: Range<Cell>, backward: bool) -> &[Passage] {
        let links = if backward { &self.arriving } else { &self.leaving };
        let before = |cell| links.partition_point(|link| link.ends(backward).0 < cell);
        &links[before(cells.start)..before(cells.end)]
    }

    pub fn get(&self, from: Cell, to: Cell) -> Option<Passage> {
        find(&self.leaving, (from, to), false).ok().map(|index| self.leaving[index])
    }

    /// Adds or changes the link between two cells or, with `None`, removes it. Tells whether anything changed.
    pub fn set(&mut self, from: Cell, to: Cell, link: Option<Passage>, length: usize) -> Result<bool> {
        let old = self.get(from, to);
        if old == link {
            return Ok(false);
        }
        if old.is_none() {
            if self.len() == MAX_LINKS {
                return Err(Error::TooLarge);
            }
            self.ends.ensure(length)?;
            self.leaving.try_reserve(1)?;
            self.arriving.try_reserve(1)?;
        }
        for (links, ends, backward) in [(&mut self.leaving, (from, to), false), (&mut self.arriving, (to, from), true)]
        {
            match (find(links, ends, backward), link) {
                (Ok(index), Some(link)) => links[index] = link,
                (Ok(index) | Err(index), None) => drop(links.remove(index)),
                (Err(index), Some(link)) => links.insert(index, link),
            }
        }
        for cell in [from, to] {
            let is_used = [false, true].into_iter().any(|backward| !self.among(cell..cell + 1, backward).is_empty());
            self.ends.set(cell, is_used);
        }
        Ok(true)
    }
}

fn find(links: &[Passage], ends: (Cell, Cell), backward: bool) -> std::result::Result<usize, usize> {
    links.binary_search_by_key(&ends, |link| link.ends(backward))
}
