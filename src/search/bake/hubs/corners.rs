//! The graph of a map's corners, joined where one can jump to another (Uras, Koenig and Hernández, 2013).
//! It has the map's own distances, and far fewer vertices.

use super::sights::Sights;
use crate::Result;
use crate::grid::{Cell, Layer};
use crate::memory::{Grow, zeroed};
use crate::search::jump::Pruning;

/// A corner's number. Small numbers keep the labels small, and a map with more corners would seldom fit anyway.
pub type Corner = u16;
pub const NO_CORNER: Corner = Corner::MAX;

pub struct Corners {
    pub cells: Vec<u32>,
    /// One more than each cell's number; 0 for a cell that is no corner.
    numbers: Vec<Corner>,
}

impl Corners {
    /// `None` if there are more than `most`, or too many to number.
    pub fn new(layer: &Layer, most: usize) -> Result<Option<Self>> {
        let pruning = Pruning::at_every_corner(layer.lattice.moves);
        let mut corners = Self { cells: Vec::new(), numbers: zeroed(layer.costs.len())? };
        for cell in 0..layer.costs.len() {
            if layer.is_open(cell) && pruning.corners[usize::from(layer.around[cell])] != 0 {
                if corners.cells.len() == most.min(NO_CORNER.into()) {
                    return Ok(None);
                }
                corners.cells.try_push(cell as u32)?;
                corners.numbers[cell] = corners.cells.len() as Corner;
            }
        }
        Ok(Some(corners))
    }

    #[inline]
    pub fn number(&self, cell: Cell) -> Option<Corner> {
        self.numbers[cell].checked_sub(1)
    }
}

pub struct CornerGraph {
    /// Where each corner's edges begin, and where the last one's end.
    starts: Vec<usize>,
    /// The far corner and the length.
    edges: Vec<(Corner, u32)>,
}

impl CornerGraph {
    /// `sights` must end at every corner.
    pub fn new(layer: &Layer, corners: &Corners, sights: &Sights) -> Result<Self> {
        let mut graph = Self { starts: Vec::new(), edges: Vec::new() };
        let cell = |corner: Corner| corners.cells[usize::from(corner)] as Cell;
        let mut detoured: Vec<Corner> = zeroed(corners.cells.len())?;
        for corner in 0..corners.cells.len() as Corner {
            let ruler = layer.lattice.ruler(cell(corner));
            // An edge that two shorter ones add up to only slows the searches down.
            sights.for_each(layer, cell(corner), |middle| {
                let (so_far, onward) = (ruler.distance(cell(middle)), layer.lattice.ruler(cell(middle)));
                sights.for_each(layer, cell(middle), |far| {
                    if so_far + onward.distance(cell(far)) == ruler.distance(cell(far)) {
                        detoured[usize::from(far)] = corner + 1;
                    }
                    Ok(())
                })
            })?;
            graph.starts.try_push(graph.edges.len())?;
            sights.for_each(layer, cell(corner), |far| {
                let is_needed = detoured[usize::from(far)] != corner + 1;
                if is_needed { graph.edges.try_push((far, ruler.distance(cell(far)) as u32)) } else { Ok(()) }
            })?;
        }
        graph.starts.try_push(graph.edges.len())?;
        Ok(graph)
    }

    pub fn corner_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn edges(&self, corner: usize) -> &[(Corner, u32)] {
        &self.edges[self.starts[corner]..self.starts[corner + 1]]
    }
}
