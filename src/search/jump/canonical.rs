//! The pruning without the jumps, for floods from open cells over a plain, uniform map (Sturtevant and Rabin, 2016).
//! A cell then has little more than one step to try, and the way out costs what the way back does.

use super::JumpIndex;
use super::pruning::Pruning;
use crate::grid::{Cell, Cost, Direction, Layer, exits};
use crate::search::general::{Graph, Labels};

pub struct Canonical<'a> {
    layer: &'a Layer,
    pruning: &'a Pruning,
    lengths: [Cost; 8],
}

impl<'a> Canonical<'a> {
    pub fn new(layer: &'a Layer, index: &'a JumpIndex) -> Self {
        let lengths = layer.lattice.lengths.map(|length| length * Cost::from(layer.cheapest()));
        Self { layer, pruning: &index.pruning, lengths }
    }
}

impl Graph for Canonical<'_> {
    /// The gains are legal already.
    #[inline]
    fn steps(&self, _cell: Cell) -> u8 {
        exits::ALL
    }

    #[inline]
    fn offsets(&self, _cell: Cell) -> &[isize; 8] {
        self.layer.lattice.square_offsets()
    }

    #[inline]
    fn length(&self, _cell: Cell, direction: Direction, _next: Cell) -> Cost {
        self.lengths[direction]
    }

    #[inline]
    fn gains(&self, cell: Cell, _cost: Cost, labels: &Labels) -> u8 {
        match self.pruning.onward.get(labels.via(cell)) {
            Some(onward) => onward[usize::from(self.layer.around[cell])],
            None => self.layer.unfenced_steps(cell),
        }
    }
}
