//! Straight lines between cell centres, on every kind of map.
//!
//! A cell holds the points nearest to its centre, so a line leaves it through the edge whose bisector it meets first.
//! All decisions are made in integers, which makes the walk the same from both ends and on every platform.

use std::cmp::Ordering;

use super::{Cell, Cost, Direction, Moves, Place, View, directions};

/// What it takes to walk a line.
pub struct Line {
    /// That of its ground, with 1 for a straight step into a cell of cost 1.
    pub cost: f64,
    pub tolls: Cost,
    /// The highest cost of a cell that the line enters.
    pub dearest: u8,
}

/// An edge ahead, which the line meets after `numerator / denominator` of its length.
#[derive(Clone, Copy, Default)]
struct Edge {
    direction: Direction,
    numerator: i64,
    denominator: i64,
}

impl Edge {
    fn compare(&self, other: &Self) -> Ordering {
        (self.numerator * other.denominator).cmp(&(other.numerator * self.denominator))
    }

    fn fraction(&self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

/// The edges that face along a line, as the line passes from cell to cell.
struct Edges {
    ahead: [Edge; 3],
    count: usize,
    /// What a step through one edge adds to each numerator.
    advance: [[i64; 3]; 3],
}

impl Edges {
    fn new(moves: Moves, line: Place) -> Self {
        let (mut edges, mut count) = ([Edge::default(); 3], 0);
        for direction in directions(moves.edges()) {
            let step = moves.vector(direction);
            if dot(moves, step, line) > 0 {
                edges[count] =
                    Edge { direction, numerator: dot(moves, step, step), denominator: 2 * dot(moves, step, line) };
                count += 1;
            }
        }
        let vectors = edges.map(|edge| moves.vector(edge.direction));
        Self { ahead: edges, count, advance: vectors.map(|step| vectors.map(|other| 2 * dot(moves, step, other))) }
    }

    /// The edge that comes first, and a second one if the line leaves through their corner.
    fn next(&self) -> (usize, Option<usize>) {
        (1..self.count).fold((0, None), |(first, tied), other| match self.ahead[other].compare(&self.ahead[first]) {
            Ordering::Less => (other, None),
            Ordering::Equal => (first, Some(other)),
            Ordering::Greater => (first, tied),
        })
    }

    fn pass(&mut self, index: usize) -> Edge {
        let passed = self.ahead[index];
        self.ahead.iter_mut().zip(self.advance[index]).for_each(|(edge, advance)| edge.numerator += advance);
        passed
    }
}

fn dot(moves: Moves, a: Place, b: Place) -> i64 {
    let (across, down) = moves.metric();
    across * a.0 * b.0 + down * a.1 * b.1
}

impl View<'_> {
    /// Walks straight from one open cell to another, unless a wall, a closed exit or the corner rule forbids it.
    ///
    /// Each cell costs its value times the line's length in it. The first is priced as the last,
    /// so that a single step costs what it does on the grid.
    pub fn line(&self, from: Cell, to: Cell) -> Option<Line> {
        let (lattice, costs) = (&self.layer.lattice, &self.layer.costs);
        let moves = lattice.moves;
        // Round the world, the line would never end.
        if lattice.shape.floor(from) != lattice.shape.floor(to) {
            return None;
        }
        let line = lattice.offset(from, to);
        let mut edges = Edges::new(moves, line);
        let (mut cell, mut price, mut dearest) = (from, costs[to], costs[to]);
        let (mut walked, mut sum, mut tolls) = (0.0, 0.0, 0);
        let mut enter = |edge: Edge, cost: u8| {
            if cost != price {
                sum += (edge.fraction() - walked) * f64::from(price);
                (walked, price, dearest) = (edge.fraction(), cost, dearest.max(cost));
            }
        };
        while cell != to {
            let (first, tied) = edges.next();
            let slope = |index: usize| edges.ahead[index].denominator;
            let edge = match tied {
                // Through a corner of four cells, or along the border of two hexagons.
                Some(second) if !matches!(moves, Moves::Hex(_)) || slope(first) == slope(second) => {
                    let (one, other) = (edges.pass(first), edges.pass(second));
                    if matches!(moves, Moves::Hex(_)) {
                        let beside = [one, other].map(|edge| costs[lattice.neighbour(cell, edge.direction)]);
                        enter(one, beside[0].max(beside[1]));
                    }
                    let next = self.pass_between(cell, one.direction, other.direction)?;
                    tolls += if self.has_tolls() { self.toll_between(cell, one.direction, other.direction) } else { 0 };
                    cell = next;
                    other
                }
                _ => {
                    let edge = edges.pass(tied.filter(|&second| slope(second) > slope(first)).unwrap_or(first));
                    let next = self.step(cell, edge.direction)?;
                    tolls += if self.has_tolls() { self.toll(cell, edge.direction, next) } else { 0 };
                    cell = next;
                    edge
                }
            };
            enter(edge, costs[cell]);
        }
        let step = moves.vector(moves.edges().trailing_zeros() as Direction);
        let length = (dot(moves, line, line) as f64 / dot(moves, step, step) as f64).sqrt();
        Some(Line { cost: (sum + (1.0 - walked) * f64::from(price)) * length, tolls, dearest })
    }

    /// The cell beyond two neighbours: by the rule's own step across that corner, or else if both ways round are legal.
    pub fn pass_between(&self, cell: Cell, one: Direction, other: Direction) -> Option<Cell> {
        if let Some(corner) = self.corner_between(one, other) {
            return self.step(cell, corner);
        }
        self.step(self.step(cell, one)?, other).and(self.step(self.step(cell, other)?, one))
    }

    /// The toll of that step, or else of the dearer way round.
    pub fn toll_between(&self, cell: Cell, one: Direction, other: Direction) -> Cost {
        let toll = |from, way| self.toll(from, way, self.layer.lattice.neighbour(from, way));
        let round = |first, then| toll(cell, first) + toll(self.layer.lattice.neighbour(cell, first), then);
        self.corner_between(one, other)
            .map_or_else(|| round(one, other).max(round(other, one)), |corner| toll(cell, corner))
    }

    fn corner_between(&self, one: Direction, other: Direction) -> Option<Direction> {
        let lattice = &self.layer.lattice;
        let mut corners = directions(lattice.steps(u8::MAX) & !lattice.moves.edges());
        corners.find(|&corner| [[one, other], [other, one]].contains(&lattice.moves.sides(corner)))
    }
}
