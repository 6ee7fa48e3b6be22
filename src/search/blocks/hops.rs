//! The way back from the cells that no step within a block leads to at their cost, but a link or a step round the
//! world does.

use super::Costs;
use crate::Result;
use crate::grid::{Cell, Cost, View, directions};
use crate::memory::{Grow, heap_bytes, heap_sort};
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
    /// Makes room for all that the map may need.
    pub fn hold(&mut self, view: View) -> Result<()> {
        self.parents.try_hold(2 * view.links.len() + view.layer.chart.seam.ports.len())?;
        self.known.try_hold(2 * view.links.len())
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
        if view.links.is_empty() && chart.seam.ports.is_empty() {
            return Ok(());
        }
        for port in costs.labels.blocks().iter().flat_map(|&block| &chart.seam.ports[chart.seam.of(block as usize)]) {
            let Some(at) = costs.cursor(port.cell).filter(|at| at.cost < bound) else { continue };
            if let Some(parent) = directions(port.ways & costs.ways_in(at.cell)).find_map(|way| costs.parent(&at, way))
            {
                self.parents.try_push((at.cell as u32, parent.cell as u32))?;
            }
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
        heap_sort(&mut self.parents);
        self.known.sort_unstable();
        let mut next = 0;
        while let Some(&parent) = self.known.get(next) {
            for (cell, cost) in view.open_links(parent as Cell, costs.is_backward) {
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
