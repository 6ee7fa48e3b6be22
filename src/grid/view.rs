//! The map as one query sees it: a layer, the links, and the query's own obstacles and penalties.

use super::{CLOSED_EDGE, Cell, Cost, Direction, Layer, Links, Obstacles, Passage, directions, mask, opposite};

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
        let (steps, exits) = (self.unfenced_steps(cell), self.layer.exits(cell));
        if steps & !exits == 0 { steps } else { steps & exits | self.steps_ajar(cell, steps & !exits) }
    }

    /// The directions of the neighbours that can step into `cell`, or could if it were open.
    #[inline]
    pub fn steps_into(&self, cell: Cell) -> u8 {
        let steps = self.unfenced_steps(cell);
        let entrances = self.layer.entrances(cell, steps);
        if entrances == steps { steps } else { entrances | self.entrances_ajar(cell, steps & !entrances) }
    }

    /// Those of the `steps` that pass the end of a closed edge.
    #[cold]
    fn steps_ajar(&self, cell: Cell, steps: u8) -> u8 {
        let Some(tolls) = self.layer.tolls(cell) else { return 0 };
        let is_legal = |&way: &Direction| tolls.price(way, || self.sides(cell, way)).is_some();
        mask(directions(steps & tolls.ajar).filter(is_legal))
    }

    #[cold]
    fn entrances_ajar(&self, cell: Cell, sides: u8) -> u8 {
        let is_legal =
            |&side: &Direction| self.steps_ajar(self.layer.lattice.neighbour(cell, side), 1 << opposite(side)) != 0;
        mask(directions(sides).filter(is_legal))
    }

    /// Whether each of the two cells beside a step across a corner is open.
    #[inline]
    pub fn sides(&self, cell: Cell, corner: Direction) -> [bool; 2] {
        let around = self.around(cell);
        self.layer.lattice.moves.sides(corner).map(|side| around >> side & 1 != 0)
    }

    /// Where a step leads, if it is legal.
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        (self.steps_from(cell) >> direction & 1 != 0).then(|| self.layer.lattice.neighbour(cell, direction))
    }

    /// What the ground costs for a step in `direction` that ends in `cell`. A wall costs 1.
    #[inline]
    pub fn entry_cost(&self, cell: Cell, direction: Direction) -> Cost {
        Cost::from(self.layer.costs[cell].max(1)) * self.layer.lattice.lengths[direction]
    }

    /// Whether any step costs more than its ground.
    #[inline]
    pub fn has_tolls(&self) -> bool {
        self.layer.has_tolls() | !self.obstacles.penalties.is_empty()
    }

    /// What a legal step costs beyond its ground: its edges, and the penalty of the cell that it enters.
    pub fn toll(&self, from: Cell, way: Direction, to: Cell) -> Cost {
        let edges = self.layer.tolls(from).and_then(|tolls| tolls.price(way, || self.sides(from, way)));
        (Cost::from(edges.unwrap_or(0)) + Cost::from(self.obstacles.penalties.at(to)))
            * self.layer.lattice.unit.straight
    }

    /// All that a legal step costs.
    #[inline]
    pub fn step_cost(&self, from: Cell, way: Direction, to: Cell) -> Cost {
        self.entry_cost(to, way) + if self.has_tolls() { self.toll(from, way, to) } else { 0 }
    }

    /// All that a link costs, unless its edge is closed to this kind of unit.
    #[inline]
    pub fn link_price(&self, link: Passage) -> Option<Cost> {
        let edge = Some(self.layer.edge_costs[usize::from(link.edge)]).filter(|&cost| cost != CLOSED_EDGE)?;
        let cost = Cost::from(link.cost) + Cost::from(edge) + Cost::from(self.obstacles.penalties.at(link.to()));
        Some(cost * self.layer.lattice.unit.straight)
    }

    pub fn link_cost(&self, from: Cell, to: Cell) -> Option<Cost> {
        self.link_price(self.links.get(from, to)?)
    }

    /// The entrance, exit and cost of each of the `links` that can be taken.
    pub fn usable(self, links: &[Passage]) -> impl Iterator<Item = (Cell, Cell, Cost)> {
        let open = links.iter().filter(move |link| self.is_open(link.from()) && self.is_open(link.to()));
        open.filter_map(move |&link| Some((link.from(), link.to(), self.link_price(link)?)))
    }

    /// The far ends and costs of the links that leave `cell`, or with `backward` of those that arrive there.
    /// Those whose far end is blocked are left out.
    pub fn open_links(self, cell: Cell, backward: bool) -> impl Iterator<Item = (Cell, Cost)> + Clone {
        let links = self.links.at(cell, backward).iter().filter(move |link| self.is_open(link.ends(backward).1));
        links.filter_map(move |&link| Some((link.ends(backward).1, self.link_price(link)?)))
    }

    /// Every step and link that leaves `cell`: its far end, its direction unless it is a link, and its cost.
    pub fn ways_out(self, cell: Cell) -> impl Iterator<Item = (Cell, Option<Direction>, Cost)> + Clone {
        let steps = directions(self.steps_from(cell)).map(move |way| {
            let next = self.layer.lattice.neighbour(cell, way);
            (next, Some(way), self.step_cost(cell, way, next))
        });
        self.open_links(cell, false).map(|(next, cost)| (next, None, cost)).chain(steps)
    }

    /// The same for those that lead into `cell`, or could if it were open.
    pub fn ways_in(&self, cell: Cell) -> impl Iterator<Item = (Cell, Option<Direction>, Cost)> {
        let steps = directions(self.steps_into(cell)).map(move |side| {
            let from = self.layer.lattice.neighbour(cell, side);
            (from, Some(opposite(side)), self.step_cost(from, opposite(side), cell))
        });
        steps.chain(self.open_links(cell, true).map(|(from, cost)| (from, None, cost)))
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
