//! The line as a list of bends, and what it costs.

use super::super::body::Fixed;
use crate::Result;
use crate::grid::{Cost, Lattice};
use crate::memory::{Grow, heap_bytes};

/// The bits of fraction in the cost of a line.
pub const COST_BITS: u32 = 26;

/// An end of a straight piece. On a map that wraps, each piece goes the short way round.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bend {
    pub at: Fixed,
    /// Whether a link leads here, and no piece.
    pub is_link: bool,
    pub(super) price: Price,
}

/// What it takes to walk a piece.
#[derive(Clone, Copy, Debug, Default)]
pub struct Price {
    /// With the tolls.
    pub cost: u64,
    pub tolls: Cost,
    /// The highest cost of a cell that it enters.
    pub dearest: u8,
}

impl Price {
    /// `ground` is the cost of the cells alone.
    #[inline]
    pub fn new(lattice: &Lattice, ground: u64, dearest: u8, tolls: Cost) -> Self {
        let whole = if tolls == 0 { 0 } else { tolls / lattice.unit.straight };
        Self { cost: ground.saturating_add(whole.saturating_mul(1 << COST_BITS)), tolls, dearest }
    }

    /// For a piece over ground of one `cost`.
    #[inline]
    pub fn of(lattice: &Lattice, piece: Fixed, cost: u8, tolls: Cost) -> Self {
        Self::new(lattice, piece.fine_length(COST_BITS) * u64::from(cost), cost, tolls)
    }

    pub fn and(self, other: Self) -> Self {
        let cost = self.cost.saturating_add(other.cost);
        Self { cost, tolls: self.tolls + other.tolls, dearest: self.dearest.max(other.dearest) }
    }
}

#[derive(Default)]
pub struct Line {
    /// From the start to the end.
    pub bends: Vec<Bend>,
}
heap_bytes!(Line: bends);

impl Line {
    pub fn begin(&mut self, at: Fixed) -> Result<()> {
        self.bends.clear();
        self.bends.try_push(Bend { at, ..Bend::default() })
    }

    pub fn end(&self) -> Fixed {
        self.bends[self.bends.len() - 1].at
    }

    pub fn cost(&self) -> f64 {
        self.bends.iter().fold(0, |sum: u64, bend| sum.saturating_add(bend.price.cost)) as f64
            / f64::from(1 << COST_BITS)
    }

    /// Adds a piece over ground of one `cost`. One that goes straight on lengthens the last.
    #[inline]
    pub fn add(&mut self, lattice: &Lattice, at: Fixed, cost: u8, tolls: Cost) -> Result<()> {
        let piece = self.end().toward(at, lattice);
        if piece == Fixed::default() {
            return Ok(());
        }
        let price = Price::of(lattice, piece, cost, tolls);
        if let [.., before, last] = &mut self.bends[..] {
            let earlier = before.at.toward(last.at, lattice);
            let goes_on = earlier.cross(piece) == 0 && earlier.dot(piece) > 0 && last.price.dearest == cost;
            if goes_on && !last.is_link && (earlier + piece).is_short(lattice) {
                (last.at, last.price) = (at, last.price.and(price));
                return Ok(());
            }
        }
        self.bends.try_push(Bend { at, is_link: false, price })
    }

    /// Adds a piece that stays apart from the last, even if it goes straight on.
    pub fn append(&mut self, lattice: &Lattice, at: Fixed, cost: u8) -> Result<()> {
        self.bends.try_push(Bend {
            at,
            is_link: false,
            price: Price::of(lattice, self.end().toward(at, lattice), cost, 0),
        })
    }

    /// The same before the start.
    pub fn prepend(&mut self, lattice: &Lattice, at: Fixed, cost: u8) -> Result<()> {
        self.bends.try_reserve(1)?;
        self.bends[0].price = Price::of(lattice, at.toward(self.bends[0].at, lattice), cost, 0);
        self.bends.insert(0, Bend { at, ..Bend::default() });
        Ok(())
    }

    pub fn add_link(&mut self, lattice: &Lattice, at: Fixed, cost: Cost) -> Result<()> {
        self.bends.try_push(Bend { at, is_link: true, price: Price::new(lattice, 0, 0, cost) })
    }
}
