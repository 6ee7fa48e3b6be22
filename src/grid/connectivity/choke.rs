//! Choke points: the cut vertices between the starts and the goal, by depth-first search.
//!
//! After Hopcroft and Tarjan, "Algorithm 447: Efficient Algorithms for Graph Manipulation" (1973).

use crate::grid::{Cell, Layer, Point, View, directions};
use crate::memory::{Grow, heap_bytes, zeroed};
use crate::{Error, Result};

/// A cell on the search's stack.
struct Frame {
    cell: u32,
    /// The earliest visit that the cell's subtree has an edge to.
    low: u32,
    next_link: u32,
    untried_steps: u8,
    holds_start: bool,
}

#[derive(Default)]
pub struct ChokePoints {
    /// When each cell was visited. The clock runs on from call to call, so nothing has to be cleared.
    visits: Vec<u32>,
    pub(super) clock: u32,
    stack: Vec<Frame>,
    pub found: Vec<u32>,
}
heap_bytes!(ChokePoints: visits, stack, found);

impl ChokePoints {
    /// Refuses a unit or map whose choke points are no cut vertices.
    pub fn check(view: View) -> Result<()> {
        if view.layer.size > 1 || !is_two_way(view) { Err(Error::Unsupported) } else { Ok(()) }
    }

    /// Finds the cells whose wall alone would part a start from the goal, on a [checked](Self::check) map.
    /// Starts off the map are left out.
    pub fn find(&mut self, view: View, starts: &[Point], goal: Cell) -> Result<()> {
        self.found.clear();
        if view.layer.is_open(goal) {
            self.mark_starts(view.layer, starts)?;
            self.search(view, goal)?;
        }
        self.sort();
        Ok(())
    }

    /// Orders the cells that were found row by row, and drops repeats.
    pub fn sort(&mut self) {
        self.found.sort_unstable();
        self.found.dedup();
    }

    /// Gives the starts a time that is later than all of the last call's visits, and earlier than this one's.
    fn mark_starts(&mut self, layer: &Layer, starts: &[Point]) -> Result<()> {
        if self.visits.len() < layer.costs.len() {
            self.visits = zeroed(layer.costs.len())?;
        }
        if self.clock > u32::MAX / 2 {
            self.visits.fill(0);
            self.clock = 0;
        }
        self.clock += 1;
        starts
            .iter()
            .flat_map(|&start| layer.lattice.shape.cell(start))
            .for_each(|start| self.visits[start] = self.clock);
        Ok(())
    }

    fn search(&mut self, view: View, root: Cell) -> Result<()> {
        let (layer, began) = (view.layer, self.clock);
        self.stack.clear();
        let mut top = self.visit(layer, root, began)?;
        loop {
            match top.next_neighbour(view) {
                Some(cell) if self.visits[cell] > began => top.low = top.low.min(self.visits[cell]),
                Some(cell) if layer.is_open(cell) => {
                    self.stack.try_push(top)?;
                    top = self.visit(layer, cell, began)?;
                }
                Some(_) => (),
                None => {
                    let Some(parent) = self.stack.pop() else { return Ok(()) };
                    if top.holds_start && top.low >= self.visits[parent.cell as Cell] {
                        self.found.try_push(parent.cell)?;
                    }
                    let (low, holds_start) = (parent.low.min(top.low), parent.holds_start || top.holds_start);
                    top = Frame { low, holds_start, ..parent };
                }
            }
        }
    }

    #[inline]
    fn visit(&mut self, layer: &Layer, cell: Cell, began: u32) -> Result<Frame> {
        self.clock += 1;
        let holds_start = std::mem::replace(&mut self.visits[cell], self.clock) == began;
        if holds_start {
            self.found.try_push(cell as u32)?;
        }
        // No step is one-way, so the cell's own exits tell its bonds.
        let untried_steps = layer.around[cell] & layer.lattice.moves.connecting() & layer.exits(cell);
        Ok(Frame { cell: cell as u32, low: self.clock, next_link: 0, untried_steps, holds_start })
    }
}

impl Frame {
    #[inline]
    fn next_neighbour(&mut self, view: View) -> Option<Cell> {
        if let Some(direction) = directions(self.untried_steps).next() {
            self.untried_steps ^= 1 << direction;
            return Some(view.layer.lattice.neighbour(self.cell as Cell, direction));
        }
        self.next_link += 1;
        let link = *view.links.at(self.cell as Cell, false).get(self.next_link as usize - 1)?;
        // A link that is closed to this unit counts as one to the cell itself, which changes nothing.
        Some(view.link_price(link).map_or(link.from(), |_| link.to()))
    }
}

/// Whether every step and link between open cells can be taken back.
fn is_two_way(view: View) -> bool {
    let (layer, mut links_in_use) = (view.layer, view.usable(view.links.all()));
    let mut fenced = layer.fenced().filter(|&cell| layer.is_open(cell));
    links_in_use.all(|(from, to, _)| view.link_cost(to, from).is_some())
        && fenced.all(|cell| {
            // The search goes by the exits, which count a step past the end of a closed edge as closed.
            let closed = layer.unfenced_steps(cell) & layer.lattice.moves.connecting() & !layer.exits(cell);
            layer.entrances(cell, closed) | view.steps_into(cell) & !view.steps_from(cell) == 0
        })
}
