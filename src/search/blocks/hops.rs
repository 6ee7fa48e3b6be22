//! The way back from the cells that no step leads to at their cost, but a link does.

use super::Costs;
use crate::Result;
use crate::grid::{Cell, Cost};
use crate::memory::{Grow, heap_bytes};
use crate::search::sweep::Tiles;

/// No cell has this index.
const UNKNOWN: u32 = 0;

#[derive(Default)]
pub struct Hops {
    /// Each such cell and the far end of its link, sorted.
    parents: Vec<(u32, u32)>,
    /// The cells whose way back is known, in the order in which it became so.
    known: Vec<u32>,
}
heap_bytes!(Hops: parents, known);

impl Hops {
    /// Makes room for a map with so many links.
    pub fn hold(&mut self, links: usize) -> Result<()> {
        self.parents.try_hold(2 * links)?;
        self.known.try_hold(2 * links)
    }

    /// Finds the links of all the cells that cost less than `bound`, and that are not seeds at their cost.
    ///
    /// Links that cost nothing could lead round in a circle. So those are chosen breadth first, from the cells that
    /// have another way back.
    pub fn find(
        &mut self,
        costs: Costs,
        tiles: &Tiles,
        bound: Cost,
        is_seed: impl Fn(Cell, Cost) -> bool,
    ) -> Result<()> {
        let (view, chart) = (costs.view, &costs.view.layer.chart);
        self.parents.clear();
        self.known.clear();
        if view.links.is_empty() {
            return Ok(());
        }
        let ends = costs.labels.blocks().iter().flat_map(|&block| tiles.linked(block as usize));
        for at in ends.filter_map(|spot| costs.cursor(chart.cell(spot))).filter(|at| at.cost < bound) {
            let mut is_known = is_seed(at.cell, at.cost) || costs.has_parent_step(&at);
            if !is_known {
                let parent = costs.parent_links(&at).find(|&(_, cost)| cost > 0);
                self.parents.try_push((at.cell as u32, parent.map_or(UNKNOWN, |(parent, _)| parent as u32)))?;
                is_known = parent.is_some();
            }
            if is_known {
                self.known.try_push(at.cell as u32)?;
            }
        }
        self.parents.sort_unstable();
        self.known.sort_unstable();
        let mut next = 0;
        while let Some(&parent) = self.known.get(next) {
            for (cell, cost) in view.links.at(parent as Cell, costs.is_backward) {
                let is_free = cost == 0 && costs.of(cell) == costs.of(parent as Cell);
                if let Some(index) = self.index(cell).filter(|&index| is_free && self.parents[index].1 == UNKNOWN) {
                    self.parents[index].1 = parent;
                    self.known.try_push(cell as u32)?;
                }
            }
            next += 1;
        }
        Ok(())
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.parents.binary_search_by_key(&(cell as u32), |hop| hop.0).ok()
    }

    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        self.index(cell).map(|index| self.parents[index].1 as Cell)
    }
}
