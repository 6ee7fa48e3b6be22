//! The ways out of a wall, by breadth-first search: the fewest steps, and of those the cheapest to each open cell.
//!
//! Within the wall no corner stops a diagonal step, but fences and closed edges hold.

use super::path::Legs;
use crate::Result;
use crate::grid::{Cell, Cost, Sparse, View, directions, exits, opposite};
use crate::memory::{Grow, heap_bytes, heap_sort};

/// How a cell was reached.
#[derive(Clone, Copy, Default)]
struct Label {
    cost: Cost,
    steps: u32,
    way: u8,
}

#[derive(Default)]
pub struct Escape {
    labels: Sparse<Label>,
    /// The open cells at which the ways end, each with its cost. Sorted.
    pub exits: Vec<(Cell, Cost)>,
}
heap_bytes!(Escape: labels, exits);

impl Escape {
    pub fn search(&mut self, view: View, start: Cell) -> Result<()> {
        let (layer, lattice) = (view.layer, &view.layer.lattice);
        let (length, fits) = (layer.costs.len(), |&cell: &Cell| lattice.shape.fits(cell, layer.size));
        self.exits.clear();
        self.labels.clear();
        self.labels.reserve(length, 1)?;
        self.labels.entry(start);
        let (mut next, mut fewest) = (0, if layer.open_count() == 0 { 0 } else { u32::MAX });
        while let Some(&(cell, label)) = self.labels.entries().get(next).filter(|(_, label)| label.steps < fewest) {
            let (cell, steps) = (cell as Cell, label.steps + 1);
            self.labels.reserve(length, 8)?;
            for way in directions(lattice.steps(exits::ALL) & layer.exits(cell)) {
                // A body that hangs over the edge of the map may come further onto it.
                let to = lattice.displaced(cell, lattice.moves.vector(way));
                let Some(to) = to.filter(|to| fits(to) || !fits(&cell)) else { continue };
                let ground = if view.is_open(to) { view.entry_cost(to, way) } else { lattice.lengths[way] };
                let cost = label.cost + ground + view.toll(cell, way, to);
                if self.labels.get(to).is_none_or(|known| (steps, cost) < (known.steps, known.cost)) {
                    *self.labels.entry(to) = Label { cost, steps, way: way as u8 };
                    fewest = if view.is_open(to) { steps } else { fewest };
                }
            }
            next += 1;
        }
        for &(cell, label) in self.labels.entries()[next..].iter().filter(|&&(cell, _)| view.is_open(cell as Cell)) {
            self.exits.try_push((cell as Cell, label.cost))?;
        }
        heap_sort(&mut self.exits);
        Ok(())
    }

    /// What it costs to come to the exit at which `legs` begin.
    pub fn cost(&self, legs: &Legs) -> Cost {
        self.labels.get(legs.start()).map_or(0, |label| label.cost)
    }

    /// Puts the way to that exit before them.
    pub fn trace(&self, view: View, legs: &mut Legs) -> Result<()> {
        while let Some(label) = self.labels.get(legs.start()).filter(|label| label.steps > 0) {
            let way = usize::from(label.way);
            legs.prepend(view.layer.lattice.neighbour(legs.start(), opposite(way)), way, 1)?;
        }
        Ok(())
    }
}
