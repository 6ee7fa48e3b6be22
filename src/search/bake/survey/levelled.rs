//! The map with every way that is open in one direction open in both, at one cost, so that a landmark serves from either side.

use crate::grid::{Cell, Cost, STRAIGHT, View};
use crate::search::general::Graph;

/// A step pays for the cell that it enters, so uphill costs more than downhill. Taking half a straight step times the
/// rise off every step changes a path's cost by an amount that depends on its ends alone. It evens out straight steps,
/// and leaves a diagonal one a little dearer uphill, which is ignored. All costs are doubled, to keep them whole.
pub struct Levelled<'a> {
    view: View<'a>,
    /// What is taken off the doubled cost for each unit of rise.
    pub tilt: Cost,
}

impl<'a> Levelled<'a> {
    pub fn new(view: View<'a>) -> Self {
        // A link could be cheaper than the tilt that it would have to give up.
        Self { view, tilt: if view.links.is_empty() { STRAIGHT } else { 0 } }
    }
}

impl Graph for Levelled<'_> {
    #[inline]
    fn steps(&self, cell: Cell) -> u8 {
        self.view.steps_from(cell) | self.view.steps_into(cell)
    }

    #[inline]
    fn offsets(&self, cell: Cell) -> &[isize; 8] {
        self.view.layer.lattice.offsets(cell)
    }

    #[inline]
    fn length(&self, cell: Cell, direction: usize, next: Cell) -> Cost {
        let layer = self.view.layer;
        let (here, there) = (Cost::from(layer.costs[cell]), Cost::from(layer.costs[next]));
        2 * here.min(there) * layer.lattice.lengths[direction] + here.abs_diff(there) * self.tilt
    }

    fn links(&self, cell: Cell) -> impl Iterator<Item = (Cell, Cost)> {
        let links = self.view.open_links(cell, false).chain(self.view.open_links(cell, true));
        links.map(|(other, cost)| (other, 2 * cost))
    }

    fn link_count(&self) -> usize {
        2 * self.view.links.len()
    }
}
