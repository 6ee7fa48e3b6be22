//! Where a field begins: at its open sources, and beside the blocked ones.

use crate::Result;
use crate::grid::{Cell, Cost, Point, View, directions};
use crate::memory::{Grow, heap_bytes};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seed {
    pub cell: Cell,
    pub cost: Cost,
    /// Whether `next` is a blocked source. An open one goes before a free link into such a source.
    is_beside: bool,
    pub next: Cell,
}

#[derive(Default, PartialEq, Eq)]
pub struct Seeds {
    /// Sorted, one for a cell.
    list: Vec<Seed>,
    /// The places where a way may end although the unit cannot stand there. Sorted.
    blocked_ends: Vec<Cell>,
    /// How many of the sources lie on the map.
    pub source_count: usize,
}
heap_bytes!(Seeds: list, blocked_ends);

impl Seeds {
    pub fn set(&mut self, view: View, sources: &[Point], allow_blocked: bool) -> Result<()> {
        let (lattice, shape) = (&view.layer.lattice, &view.layer.lattice.shape);
        self.list.clear();
        self.blocked_ends.clear();
        self.source_count = 0;
        for source in sources.iter().flat_map(|&point| shape.cell(point)) {
            self.source_count += 1;
            for end in shape.covering(source, if view.is_open(source) || !allow_blocked { 1 } else { view.layer.size })
            {
                if view.is_open(end) {
                    self.list.try_push(Seed { cell: end, cost: 0, is_beside: false, next: end })?;
                } else if allow_blocked {
                    self.blocked_ends.try_push(end)?;
                    let steps = directions(view.steps_into(end))
                        .map(|side| (lattice.neighbour(end, side), view.entry_cost(end, side)));
                    for (cell, cost) in steps.chain(view.open_links(end, true)) {
                        self.list.try_push(Seed { cell, cost, is_beside: true, next: end })?;
                    }
                }
            }
        }
        self.list.sort_unstable();
        self.list.dedup_by_key(|seed| seed.cell);
        self.blocked_ends.sort_unstable();
        self.blocked_ends.dedup();
        Ok(())
    }

    /// A lack of memory changes nothing.
    pub fn copy_from(&mut self, other: &Self) -> Result<()> {
        self.list.try_hold(other.list.capacity())?;
        self.blocked_ends.try_hold(other.blocked_ends.capacity())?;
        self.list.clone_from(&other.list);
        self.blocked_ends.clone_from(&other.blocked_ends);
        self.source_count = other.source_count;
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.blocked_ends.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Seed> {
        self.list.iter()
    }

    pub fn find(&self, cell: Cell) -> Option<&Seed> {
        self.list.binary_search_by_key(&cell, |seed| seed.cell).ok().map(|index| &self.list[index])
    }

    pub fn blocked_ends(&self) -> &[Cell] {
        &self.blocked_ends
    }
}
