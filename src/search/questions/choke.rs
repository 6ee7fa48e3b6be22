//! Choke points: the cut vertices between the starts and the goal, by depth-first search (Hopcroft and Tarjan, 1973).

use crate::grid::{Bits, Cell, Cost, Layer, Obstacles, Point, UNLIMITED, directions, one_way_steps};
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
        shape.check_points(starts)?;
        let mut links = ground.links.iter().filter(|&(from, to, _)| layer.is_open(from) && layer.is_open(to));
        let has_one_way_link = links.any(|(from, to, _)| ground.links.cost(to, from).is_none());
        if layer.size > 1 || has_one_way_link || one_way_steps(layer).next().is_some() {
            return Err(Error::Unsupported);
        }
        self.cells.clear();
        if layer.is_open(root) {
            self.find_cut_vertices(ground, starts, root)?;
            if layer.has_fences() {
                self.find_cut_corners(ground, starts, goal)?;
            }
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
                    let untried_steps =
                        layer.bonds(cell) & layer.lattice.moves.connecting() | essential_corners(layer, cell);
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

    /// A wall also forbids the corner steps beside it, which matters where fences leave no way round such a step.
    /// Only a wall on or next to the present ways can part them, and each of those is tried.
    fn find_cut_corners(&mut self, ground: Ground, starts: &[Point], goal: Point) -> Result<()> {
        let (layer, lattice) = (&ground.kind.layer, &ground.kind.layer.lattice);
        let obstacles = Obstacles::default();
        let view = ground.view(&obstacles);
        self.frontier.begin(view, lattice.shape.cell(goal), UNLIMITED)?;
        self.frontier.flood(view, true, usize::MAX, &mut |_, _| Ok(()))?;
        let (mut walked, mut suspects) = (Bits::new(layer.costs.len())?, Bits::new(layer.costs.len())?);
        for mut cell in starts.iter().flat_map(|&start| lattice.shape.cell(start)) {
            while self.frontier.labels.cost(cell).is_some() && !walked.get(cell) {
                walked.set(cell, true);
                for side in directions(layer.around[cell]).map(|side| lattice.neighbour(cell, side)).chain([cell]) {
                    suspects.set(side, true);
                }
                cell = self.frontier.labels.parent(lattice, cell).0;
            }
        }
        let is_beside_essential_corner = |&cell: &Cell| {
            directions(layer.around[cell]).any(|side| essential_corners(layer, lattice.neighbour(cell, side)) != 0)
        };
        for cell in suspects.members().filter(is_beside_essential_corner) {
            if self.would_block(ground, &[lattice.shape.point(cell)], starts, goal)? {
                self.cells.try_push(cell as u32)?;
            }
        }
        Ok(())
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

/// The corner steps from `cell` that depend on the cells beside them, and that a fence keeps from going round one.
#[inline]
fn essential_corners(layer: &Layer, cell: Cell) -> u8 {
    let (moves, bonds) = (layer.lattice.moves, layer.bonds(cell));
    let is_fenced = |side: usize, onward: usize| {
        let beside = layer.lattice.neighbour(cell, side);
        layer.is_open(beside) && bonds >> side & layer.bonds(beside) >> onward & 1 == 0
    };
    directions(bonds & !moves.connecting()).fold(0, |essential, corner| {
        let [one, other] = moves.sides(corner);
        essential | u8::from(is_fenced(one, other) || is_fenced(other, one)) << corner
    })
}
