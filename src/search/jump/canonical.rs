//! The pruning without the jumps, for floods over a plain, uniform map (Sturtevant and Rabin, 2016).
//! A cell then has little more than one step to try.

use super::Pruning;
use crate::grid::{Cell, Cost, Direction};
use crate::search::general::{Graph, Labels, Plain};

pub struct Canonical<'a> {
    pub plain: Plain<'a, 8, bool>,
    pub pruning: &'a Pruning,
}

impl Graph for Canonical<'_> {
    #[inline]
    fn steps(&self, cell: Cell) -> u8 {
        self.plain.steps(cell)
    }

    #[inline]
    fn offsets(&self, cell: Cell) -> &[isize; 8] {
        self.plain.offsets(cell)
    }

    #[inline]
    fn length(&self, cell: Cell, direction: Direction, next: Cell) -> Cost {
        self.plain.length(cell, direction, next)
    }

    #[inline]
    fn gains(&self, cell: Cell, _cost: Cost, labels: &Labels) -> u8 {
        let around = usize::from(self.plain.layer.around[cell]);
        self.pruning.onward.get(labels.via(cell)).map_or(u8::MAX, |onward| onward[around])
    }
}
