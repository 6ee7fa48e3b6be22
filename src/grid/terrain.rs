//! The exits, edges and links that the caller has set: the same for every kind of unit.

use super::{Area, CLOSED_EDGE, Cell, Direction, Lattice, Link, Links, Passage, Shape, Sparse, directions, exits};
use crate::Result;
use crate::memory::{Grow, heap_bytes, zeroed};

pub struct Terrain {
    pub shape: Shape,
    /// The exits that each cell lacks. Empty until one is closed.
    pub closed: Vec<u8>,
    /// The value of the edge by which each direction leaves a cell.
    pub edges: Sparse<[u8; 8]>,
    pub links: Links,
}
heap_bytes!(Terrain: closed, edges, links);

impl Terrain {
    pub fn new(shape: Shape) -> Self {
        Self { shape, closed: Vec::new(), edges: Sparse::default(), links: Links::default() }
    }

    pub fn reserve_exits(&mut self) -> Result<()> {
        if self.closed.is_empty() {
            self.closed = zeroed(self.shape.length())?;
        }
        Ok(())
    }

    pub fn exits(&self, cell: Cell) -> u8 {
        !self.closed.get(cell).unwrap_or(&0)
    }

    #[inline]
    pub fn edge(&self, cell: Cell, way: Direction) -> u8 {
        self.edges.get(cell).map_or(0, |values| values[way % 8])
    }

    /// The exits that a cell lacks, and with a table of `edge_costs` also the edges that are closed.
    #[inline]
    fn barriers(&self, lattice: &Lattice, cell: Cell, edge_costs: Option<&[u8; 256]>) -> u8 {
        let closed = edge_costs.map_or(0, |costs| {
            let values = self.edges.get(cell).unwrap_or(&[0; 8]);
            (0..8).fold(0, |mask, way| mask | u8::from(costs[usize::from(values[way])] == CLOSED_EDGE) << way)
        });
        !self.exits(cell) | closed & lattice.moves.edges()
    }

    /// The steps from `cell` that its barriers forbid. One across a corner also needs both ways round that corner.
    pub fn closed_steps(&self, lattice: &Lattice, cell: Cell, edge_costs: Option<&[u8; 256]>) -> u8 {
        let (moves, steps) = (lattice.moves, lattice.steps(exits::ALL));
        let own = self.barriers(lattice, cell, edge_costs);
        let is_closed = |first, then| {
            (own >> first | self.barriers(lattice, lattice.neighbour(cell, first), edge_costs) >> then) & 1
        };
        directions(steps & !moves.edges()).fold(own & steps, |closed, corner| {
            let [one, other] = moves.sides(corner);
            closed | (is_closed(one, other) | is_closed(other, one)) << corner
        })
    }

    /// Whether a barrier that is closed from both sides runs through the square of side `size` at `anchor`.
    pub fn has_fence_within(
        &self,
        lattice: &Lattice,
        anchor: Cell,
        size: usize,
        edge_costs: Option<&[u8; 256]>,
    ) -> bool {
        let is_closed = |right: usize, down: usize, exit: u8| {
            let cell = self.shape.shifted(anchor, right as i64, down as i64);
            cell.is_some_and(|cell| self.barriers(lattice, cell, edge_costs) & exit != 0)
        };
        let has_fence = |(along, across): (usize, usize)| {
            is_closed(across, along, exits::RIGHT) && is_closed(across + 1, along, exits::LEFT)
                || is_closed(along, across, exits::DOWN) && is_closed(along, across + 1, exits::UP)
        };
        self.shape.fits(anchor, size)
            && (0..size).flat_map(|along| (0..size - 1).map(move |across| (along, across))).any(has_fence)
    }

    /// Tells how many cells changed. Needs [`Self::reserve_exits`].
    pub fn set_exits(&mut self, area: Area, exits: &[u8]) -> usize {
        area.cells()
            .zip(exits)
            .filter(|&(cell, &exits)| std::mem::replace(&mut self.closed[cell], !exits) != !exits)
            .count()
    }

    /// In the order of their entrances, row by row, and then of their exits.
    pub fn list_links(&self) -> impl ExactSizeIterator<Item = Link> + Clone {
        self.links.all().iter().map(|link| Link {
            from: self.shape.point(link.from()),
            to: self.shape.point(link.to()),
            cost: link.cost.into(),
            edge: link.edge,
        })
    }

    /// What remains on another shape. An edge goes if the cell beyond it is another than `before`.
    pub fn resized(&self, before: &Lattice, after: &Lattice) -> Result<Self> {
        let (mut new, length) = (Self::new(after.shape), after.shape.length());
        let moved = |cell| after.shape.cell(self.shape.point(cell)).ok();
        for cell in self.shape.whole().cells().take(self.closed.len()).filter(|&cell| self.closed[cell] != 0) {
            if let Some(moved) = moved(cell) {
                new.reserve_exits()?;
                new.closed[moved] = self.closed[cell];
            }
        }
        new.edges.reserve(length, self.edges.entries().len())?;
        for &(cell, mut values) in self.edges.entries() {
            let Some(here) = moved(cell as Cell) else { continue };
            for way in directions(before.moves.edges()) {
                let step = before.moves.vector(way);
                let far = before.displaced(cell as Cell, step).and_then(moved);
                if far.is_none() || far != after.displaced(here, step) {
                    values[way] = 0;
                }
            }
            new.edges.replace(here, values);
        }
        let mut links = Vec::new();
        for link in self.links.all() {
            if let Some((from, to)) = moved(link.from()).zip(moved(link.to())) {
                links.try_push(Passage::new(from, to, link.cost.into(), link.edge)?)?;
            }
        }
        Ok(Self { links: Links::new(links, length)?, ..new })
    }
}
