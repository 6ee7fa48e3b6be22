//! The map as one query sees it: a layer, the links, and the query's own obstacles.

use super::{Cell, Cost, Direction, Layer, Links, Obstacles, directions};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub layer: &'a Layer,
    pub links: &'a Links,
    pub obstacles: &'a Obstacles,
}

impl View<'_> {
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.layer.is_open(cell) && !self.obstacles.contains(cell)
    }

    /// The directions of the legal steps that leave `cell`.
    #[inline]
    pub fn steps_from(&self, cell: Cell) -> u8 {
        self.unfenced_steps(cell) & self.layer.exits(cell)
    }

    /// The directions of the neighbours that can step into `cell`, or could if it were open.
    #[inline]
    pub fn steps_into(&self, cell: Cell) -> u8 {
        self.layer.entrances(cell, self.unfenced_steps(cell))
    }

    /// Where a step leads, if it is legal.
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        (self.steps_from(cell) >> direction & 1 != 0).then(|| self.layer.lattice.neighbour(cell, direction))
    }

    /// The cost of a step in `direction` that ends in `cell`. A wall, as the end of a path, costs 1.
    #[inline]
    pub fn entry_cost(&self, cell: Cell, direction: Direction) -> Cost {
        Cost::from(self.layer.costs[cell].max(1)) * self.layer.lattice.lengths[direction]
    }

    /// [`Links::at`], without those whose far end is blocked.
    pub fn open_links(&self, cell: Cell, backward: bool) -> impl Iterator<Item = (Cell, Cost)> {
        self.links.at(cell, backward).filter(|&(other, _)| self.is_open(other))
    }

    /// The directions in which the neighbours of `cell` are open.
    #[inline]
    pub fn around(&self, cell: Cell) -> u8 {
        if self.obstacles.is_near(cell) { self.around_obstacles(cell) } else { self.layer.around[cell] }
    }

    #[inline]
    fn unfenced_steps(&self, cell: Cell) -> u8 {
        self.layer.lattice.steps(self.around(cell))
    }

    fn around_obstacles(&self, cell: Cell) -> u8 {
        let mut around = self.layer.around[cell];
        for direction in directions(around) {
            around ^= u8::from(self.obstacles.contains(self.layer.lattice.neighbour(cell, direction))) << direction;
        }
        around
    }
}
