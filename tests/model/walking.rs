//! Steps, links, and what Dijkstra makes of them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use astar::{Form, Point, Rect};

use super::tiling::{Neighbour, plus};
use super::{Map, Tiling, Unit, index, points};

/// A map as one kind of unit meets it. Its arrays run over `bounds`, by the unit's top left cell.
#[derive(Clone)]
pub struct Model {
    pub bounds: Rect,
    pub tiling: Tiling,
    size: i32,
    open: Vec<bool>,
    prices: Vec<u8>,
    exits: Vec<u8>,
    links: Vec<(Point, Point, f64)>,
}

fn footprint(anchor: Point, size: i32) -> impl Iterator<Item = Point> {
    points(Rect::new(0, 0, size, size)).map(move |offset| plus(anchor, offset))
}

impl Map {
    /// Whether the exit towards a neighbour is open. Off the map, all are.
    fn has_exit(&self, tiling: &Tiling, from: Point, to: Point) -> bool {
        index(self.bounds, from).is_none_or(|at| self.exits[at] & tiling.neighbour(from, to).unwrap().exit != 0)
    }

    fn has_fence(&self, tiling: &Tiling, one: Point, other: Point) -> bool {
        tiling.neighbour(one, other).is_some_and(|neighbour| neighbour.beside.is_none())
            && !self.has_exit(tiling, one, other)
            && !self.has_exit(tiling, other, one)
    }

    /// A cell's exits, less those across a corner that a closed exit on either way round spoils.
    fn usable_exits(&self, tiling: &Tiling, cell: Point) -> u8 {
        let is_usable = |neighbour: &&Neighbour| {
            let to = plus(cell, neighbour.offset);
            let mut sides = neighbour.beside.iter().flatten().map(|&side| plus(cell, side));
            self.has_exit(tiling, cell, to)
                && sides.all(|side| self.has_exit(tiling, cell, side) && self.has_exit(tiling, side, to))
        };
        tiling.neighbours(cell).iter().filter(is_usable).map(|neighbour| neighbour.exit).sum()
    }
}

impl Model {
    pub fn new(map: &Map, unit: &Unit) -> Self {
        let (bounds, size, tiling) = (map.bounds, unit.size.max(1) as i32, Tiling::new(unit.moves));
        let (mut open, mut prices, mut exits) = (Vec::new(), Vec::new(), Vec::new());
        for anchor in points(bounds) {
            let (mut fits, mut dearest, mut shared_exits) = (true, 0, u8::MAX);
            for cell in footprint(anchor, size) {
                let under = index(bounds, cell);
                fits &= !footprint(anchor, size).any(|other| map.has_fence(&tiling, cell, other));
                let value = under.map(|at| map.values[at]);
                let cost =
                    value.map_or(0, |value| unit.costs.as_ref().map_or(value, |table| table[usize::from(value)]));
                (fits, dearest) = (fits && cost != 0, dearest.max(cost));
                shared_exits &= map.usable_exits(&tiling, cell);
            }
            open.push(fits);
            prices.push(if fits { dearest } else { 1 });
            exits.push(shared_exits);
        }
        let links = map.links.iter().map(|(&(from, to), &cost)| (from, to, f64::from(cost))).collect();
        Self { bounds, tiling, size, open, prices, exits, links }
    }

    /// The same with walls at `blocked`, except under a unit that stands at one of `spared`.
    pub fn without(&self, blocked: &[Point], spared: &[Point]) -> Self {
        let standing = spared.iter().filter(|&&anchor| self.is_open(anchor));
        let spared: Vec<_> = standing.flat_map(|&anchor| footprint(anchor, self.size)).collect();
        let mut model = self.clone();
        for &cell in blocked.iter().filter(|&&cell| self.bounds.contains(cell) && !spared.contains(&cell)) {
            let anchors = footprint(plus(cell, Point::new(1 - self.size, 1 - self.size)), self.size);
            anchors.filter_map(|anchor| index(self.bounds, anchor)).for_each(|at| model.open[at] = false);
        }
        model
    }

    pub fn body(&self, anchor: Point) -> impl Iterator<Item = Point> + use<> {
        footprint(anchor, self.size)
    }

    fn is_on_the_map(&self, anchor: Point) -> bool {
        self.body(anchor).all(|cell| self.bounds.contains(cell))
    }

    /// The positions at which a way to `goal` may end.
    pub fn ends(&self, goal: Point, allow_blocked_goal: bool) -> Vec<Point> {
        if self.is_open(goal) {
            return vec![goal];
        }
        let covering = footprint(plus(goal, Point::new(1 - self.size, 1 - self.size)), self.size);
        covering.filter(|&anchor| allow_blocked_goal && self.is_on_the_map(anchor)).collect()
    }

    /// The squared distance to `goal` from the closest cell of the body.
    pub fn gap(&self, anchor: Point, goal: Point) -> i128 {
        self.body(anchor).map(|cell| self.tiling.squared_distance(cell, goal)).min().unwrap()
    }

    pub fn at(&self, cell: Point) -> usize {
        index(self.bounds, cell).unwrap_or_else(|| panic!("{cell:?} is off the map"))
    }

    pub fn is_open(&self, cell: Point) -> bool {
        index(self.bounds, cell).is_some_and(|at| self.open[at])
    }

    /// The cost of entering a cell. A wall, as the end of a path, costs 1.
    pub fn price(&self, cell: Point) -> f64 {
        self.prices[self.at(cell)].into()
    }

    /// The cost of one step from an open cell. It may end in a wall.
    pub fn step(&self, from: Point, to: Point) -> Option<f64> {
        self.step_to(from, self.tiling.neighbour(from, to)?)
    }

    fn step_to(&self, from: Point, neighbour: &Neighbour) -> Option<f64> {
        let (here, there) = (index(self.bounds, from)?, index(self.bounds, plus(from, neighbour.offset))?);
        if !self.open[here] || self.exits[here] & neighbour.exit == 0 {
            return None;
        }
        let price = f64::from(self.prices[there]);
        let Some(beside) = neighbour.beside else { return Some(price) };
        let needed = self.tiling.corner_needs()?;
        (beside.iter().filter(|&&side| self.is_open(plus(from, side))).count() >= needed).then_some(price * SQRT_2)
    }

    /// The cost of the link from an open cell. It may end in a wall.
    pub fn link(&self, from: Point, to: Point) -> Option<f64> {
        self.links.iter().find(|link| (link.0, link.1) == (from, to) && self.is_open(from)).map(|link| link.2)
    }

    /// The cost of the cheaper of the step and the link.
    pub fn hop(&self, from: Point, to: Point) -> Option<f64> {
        self.step(from, to).into_iter().chain(self.link(from, to)).reduce(f64::min)
    }

    /// The cost of any number of steps in one direction.
    pub fn run(&self, mut from: Point, to: Point) -> Option<f64> {
        let line = self.tiling.vector(from, to);
        let mut cost = 0.0;
        while from != to {
            let is_on_the_way = |neighbour: &&Neighbour| {
                let step = neighbour.vector;
                step.0 * line.1 == step.1 * line.0 && self.tiling.dot(step, line) > 0
            };
            let neighbour = self.tiling.neighbours(from).iter().find(is_on_the_way)?;
            cost += self.step_to(from, neighbour)?;
            from = plus(from, neighbour.offset);
        }
        Some(cost)
    }

    /// The cost of each way by which a path of this form may get from one of its points to the next.
    pub fn legs(&self, from: Point, to: Point, form: Form) -> Vec<f64> {
        let walk = if form == Form::Cells { self.step(from, to) } else { self.run(from, to) };
        let line = if form == Form::Smooth { self.line(from, to) } else { None };
        [walk, line, self.link(from, to)].into_iter().flatten().collect()
    }

    /// The least cost from any source to each cell, or with `backward` from each cell to any source; else infinite.
    /// A way may end in a wall, but not leave one.
    pub fn costs(&self, sources: &[Point], backward: bool) -> Vec<f64> {
        let mut costs = vec![f64::INFINITY; self.open.len()];
        // Floats of one sign are ordered as their bits.
        let mut queue: BinaryHeap<_> = sources.iter().map(|&source| Reverse((0, source))).collect();
        for &source in sources {
            costs[self.at(source)] = 0.0;
        }
        while let Some(Reverse((bits, cell))) = queue.pop() {
            let cost = f64::from_bits(bits);
            if cost > costs[self.at(cell)] {
                continue;
            }
            let mut offer = |next: Point, hop: Option<f64>| {
                if let Some(total) = hop.map(|hop| cost + hop).filter(|&total| total < costs[self.at(next)]) {
                    costs[self.at(next)] = total;
                    queue.push(Reverse((total.to_bits(), next)));
                }
            };
            for neighbour in self.tiling.neighbours(cell) {
                let next = plus(cell, neighbour.offset);
                offer(next, if backward { self.step(next, cell) } else { self.step_to(cell, neighbour) });
            }
            for &(from, to, link) in &self.links {
                if cell == if backward { to } else { from } {
                    offer(if backward { from } else { to }, self.is_open(from).then_some(link));
                }
            }
        }
        costs
    }

    /// Which of `starts` have a path to `goal`.
    pub fn reaching(&self, starts: &[Point], goal: Point) -> Vec<bool> {
        let costs = self.costs(&[goal], true);
        starts
            .iter()
            .map(|&start| self.is_open(goal) && self.is_open(start) && costs[self.at(start)].is_finite())
            .collect()
    }

    pub fn is_reachable(&self, start: Point, goal: Point) -> bool {
        self.reaching(&[start], goal)[0]
    }

    pub fn would_block(&self, cells: &[Point], starts: &[Point], goal: Point) -> bool {
        self.reaching(starts, goal) != self.without(cells, &[]).reaching(starts, goal)
    }

    pub fn supports_choke_points(&self) -> bool {
        let is_two_way = |from, to, way: fn(&Self, Point, Point) -> Option<f64>| {
            !self.is_open(from) || !self.is_open(to) || way(self, from, to).is_some() == way(self, to, from).is_some()
        };
        let steps_are_two_way = |cell| {
            self.tiling.neighbours(cell).iter().all(|next| is_two_way(cell, plus(cell, next.offset), Self::step))
        };
        self.size == 1
            && self.links.iter().all(|&(from, to, _)| is_two_way(from, to, Self::link))
            && points(self.bounds).all(steps_are_two_way)
    }

    /// As [`astar::Grid::check_path`].
    pub fn check_path(&self, path: &[Point], form: Form, allow_blocked_goal: bool) -> Option<usize> {
        (0..path.len()).find(|&at| {
            let may_stand = self.is_open(path[at])
                || allow_blocked_goal && at > 0 && at + 1 == path.len() && self.is_on_the_map(path[at]);
            !may_stand || at > 0 && path[at - 1] != path[at] && self.legs(path[at - 1], path[at], form).is_empty()
        })
    }
}
