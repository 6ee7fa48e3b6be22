//! Choke points: the cut vertices between the starts and the goal, by depth-first search (Hopcroft and Tarjan, 1973).

use crate::grid::{Cell, Cost, Point, directions, one_way_steps};
use crate::memory::{Grow, sort};
use crate::search::general::ORIGIN;
use crate::search::{Ground, Scratch};
use crate::{Error, Result};

/// A cell on the depth-first search's stack.
pub struct Frame {
    cell: u32,
    /// The earliest visit that the cell's subtree has an edge to.
    low: u32,
    next_link: u32,
    untried_steps: u8,
    holds_start: bool,
}

/// Visits count from 1, which leaves this label for a start that waits for its own.
const UNVISITED_START: Cost = 0;

impl Scratch {
    /// The cells whose wall alone would part a start from the goal, row by row.
    pub fn choke_points(
        &mut self,
        ground: Ground,
        starts: &[Point],
        goal: Point,
    ) -> Result<impl Iterator<Item = Point> + Clone> {
        let layer = &ground.kind.layer;
        let shape = layer.lattice.shape;
        let root = shape.cell(goal)?;
        let mut links = ground.links.iter().filter(|&(from, to, _)| layer.is_open(from) && layer.is_open(to));
        let has_one_way_link = links.any(|(from, to, _)| ground.links.cost(to, from).is_none());
        if layer.size > 1 || has_one_way_link || one_way_steps(layer).next().is_some() {
            return Err(Error::Unsupported);
        }
        self.cells.clear();
        if layer.is_open(root) {
            self.find_cut_vertices(ground, starts, root)?;
        }
        sort(&mut self.cells);
        self.cells.dedup();
        Ok(self.cells.iter().map(move |&cell| shape.point(cell as Cell)))
    }

    fn find_cut_vertices(&mut self, ground: Ground, starts: &[Point], root: Cell) -> Result<()> {
        let layer = &ground.kind.layer;
        let Self { frontier, stack, cells, .. } = self;
        let labels = &mut frontier.labels;
        labels.reset(layer.costs.len(), 0)?;
        for start in starts.iter().flat_map(|&start| layer.lattice.shape.cell(start)) {
            labels.set(start, UNVISITED_START, ORIGIN, start);
        }
        stack.clear();
        let (mut visits, mut next) = (0, Some(root));
        loop {
            match next.map(|cell| (cell, labels.cost(cell))) {
                Some((cell, _)) if !layer.is_open(cell) => (),
                Some((cell, label @ (None | Some(UNVISITED_START)))) => {
                    visits += 1;
                    labels.set(cell, visits, ORIGIN, cell);
                    let untried_steps = layer.bonds(cell);
                    let (cell, holds_start) = (cell as u32, label.is_some());
                    stack.try_push(Frame { cell, low: visits as u32, next_link: 0, untried_steps, holds_start })?;
                    if holds_start {
                        cells.try_push(cell)?;
                    }
                }
                Some((_, Some(visit))) => {
                    if let Some(top) = stack.last_mut() {
                        top.low = top.low.min(visit as u32);
                    }
                }
                None => {
                    let (Some(child), Some(parent)) = (stack.pop(), stack.last_mut()) else { return Ok(()) };
                    if child.holds_start && Some(child.low.into()) >= labels.cost(parent.cell as Cell) {
                        cells.try_push(parent.cell)?;
                    }
                    parent.low = parent.low.min(child.low);
                    parent.holds_start |= child.holds_start;
                }
            }
            next = stack.last_mut().and_then(|top| top.next_neighbour(ground));
        }
    }
}

impl Frame {
    fn next_neighbour(&mut self, ground: Ground) -> Option<Cell> {
        if let Some(direction) = directions(self.untried_steps).next() {
            self.untried_steps ^= 1 << direction;
            return Some(ground.kind.layer.lattice.neighbour(self.cell as Cell, direction));
        }
        self.next_link += 1;
        ground.links.exit(self.cell as Cell, self.next_link as usize - 1)
    }
}
