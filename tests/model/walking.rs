//! Steps and links, and what each costs.

use std::f64::consts::SQRT_2;

use astar::{Form, Penalty, Point, Rect};

use super::tiling::Neighbour;
use super::{Map, Surface, Tiling, Unit, index, points};

/// A map as one kind of unit meets it. Its arrays run over `bounds`, by the unit's top left cell.
#[derive(Clone)]
pub struct Model {
    pub bounds: Rect,
    pub surface: Surface,
    pub tiling: Tiling,
    size: i32,
    pub(super) diagonal: f64,
    /// Whether the cell itself is a wall.
    pub(super) walls: Vec<bool>,
    open: Vec<bool>,
    prices: Vec<u8>,
    exits: Vec<u8>,
    /// By the number of the exit's bit; infinite for a closed edge.
    tolls: Vec<[f64; 8]>,
    unset_toll: f64,
    has_edges: bool,
    penalties: Vec<f64>,
    pub(super) links: Vec<(Point, Point, f64)>,
}

fn square(size: i32) -> impl Iterator<Item = Point> {
    points(Rect::new(0, 0, size, size))
}

impl Unit {
    fn toll(&self, value: u8) -> f64 {
        let cost = self.edge_costs.map_or(value, |table| table[usize::from(value)]);
        if cost == 255 { f64::INFINITY } else { cost.into() }
    }
}

impl Map {
    /// Whether the exit towards a neighbour is open. Off the map, all are.
    fn has_exit(&self, from: Option<Point>, neighbour: &Neighbour) -> bool {
        from.is_none_or(|from| self.exits[index(self.bounds, from).unwrap()] & neighbour.exit != 0)
    }

    fn toll(&self, unit: &Unit, from: Point, neighbour: &Neighbour) -> f64 {
        unit.toll(self.edges.get(&(from, neighbour.exit)).copied().unwrap_or(0))
    }

    /// Whether something that is closed both ways lies between two cells of a body.
    fn has_fence_within(&self, tiling: &Tiling, unit: &Unit, anchor: Point, size: i32) -> bool {
        let is_closed = |from: Point, to: Point| {
            let (cell, edge) =
                (self.surface().go(anchor, from), tiling.neighbour(from, to).filter(|it| it.beside.is_none()));
            cell.zip(edge).is_some_and(|(cell, edge)| {
                !self.has_exit(Some(cell), edge) || self.toll(unit, cell, edge).is_infinite()
            })
        };
        let pairs =
            square(size).flat_map(|one| [(one, Point::new(one.x + 1, one.y)), (one, Point::new(one.x, one.y + 1))]);
        pairs
            .filter(|pair| pair.1.x.max(pair.1.y) < size)
            .any(|(one, other)| is_closed(one, other) && is_closed(other, one))
    }

    /// A cell's exits, less those across a corner that a closed exit on either way round spoils.
    fn usable_exits(&self, tiling: &Tiling, cell: Point) -> u8 {
        let is_usable = |neighbour: &&Neighbour| {
            let is_open = |[first, then]: [&Neighbour; 2]| {
                self.has_exit(Some(cell), first) && self.has_exit(self.surface().go(cell, first.offset), then)
            };
            self.has_exit(Some(cell), neighbour) && tiling.ways_round(cell, neighbour).all(is_open)
        };
        tiling.neighbours(cell).iter().filter(is_usable).map(|neighbour| neighbour.exit).sum()
    }
}

impl Model {
    pub fn new(map: &Map, unit: &Unit) -> Self {
        let (bounds, surface, size, tiling) =
            (map.bounds, map.surface(), unit.size.max(1) as i32, Tiling::new(unit.moves));
        let cost = |cell| {
            let value = map.values[index(bounds, cell).unwrap()];
            unit.costs.as_ref().map_or(value, |table| table[usize::from(value)])
        };
        let usable_exits: Vec<_> = points(bounds).map(|cell| map.usable_exits(&tiling, cell)).collect();
        let (mut open, mut prices, mut exits, mut tolls) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for anchor in points(bounds) {
            let body: Vec<_> = square(size).filter_map(|offset| surface.go(anchor, offset)).collect();
            let is_whole = body.len() == (size * size) as usize;
            let fits = is_whole
                && body.iter().all(|&cell| cost(cell) != 0)
                && !map.has_fence_within(&tiling, unit, anchor, size);
            open.push(fits);
            prices.push(if fits { body.iter().map(|&cell| cost(cell)).max().unwrap() } else { 1 });
            exits.push(body.iter().fold(u8::MAX, |all, &cell| all & usable_exits[index(bounds, cell).unwrap()]));
            let mut dearest = [0.0; 8];
            for side in tiling.neighbours(anchor).iter().filter(|side| side.beside.is_none()) {
                dearest[side.exit.ilog2() as usize] =
                    body.iter().map(|&cell| map.toll(unit, cell, side)).fold(0.0, f64::max);
            }
            tolls.push(dearest);
        }
        let link_cost = |ends, cost| f64::from(cost) + unit.toll(map.link_edges.get(ends).copied().unwrap_or(0));
        let links = map.links.iter().map(|(ends, &cost)| (ends.0, ends.1, link_cost(ends, cost)));
        Self {
            links: links.filter(|link| link.2.is_finite()).collect(),
            diagonal: unit.diagonal_cost.unwrap_or(SQRT_2),
            walls: points(bounds).map(|cell| cost(cell) == 0).collect(),
            unset_toll: unit.toll(0),
            has_edges: tolls.as_flattened().iter().any(|&toll| toll > 0.0),
            penalties: vec![0.0; open.len()],
            bounds,
            surface,
            tiling,
            size,
            open,
            prices,
            exits,
            tolls,
        }
    }

    /// The same with walls at `blocked`, except under a unit that stands at one of `spared`.
    pub fn without(&self, blocked: &[Point], spared: &[Point]) -> Self {
        let standing =
            spared.iter().filter(|&&anchor| self.is_open(anchor) || spared.len() == 1 && self.bounds.contains(anchor));
        let spared: Vec<_> = standing.flat_map(|&anchor| self.body(anchor)).collect();
        let mut model = self.clone();
        for &cell in blocked.iter().filter(|&&cell| self.bounds.contains(cell) && !spared.contains(&cell)) {
            self.covering(cell).for_each(|anchor| model.open[self.at(anchor)] = false);
        }
        model
    }

    pub fn with_penalties(mut self, penalties: &[Penalty]) -> Self {
        for &Penalty { point, .. } in penalties.iter().filter(|penalty| index(self.bounds, penalty.point).is_some()) {
            let sum: u32 = penalties.iter().filter(|other| other.point == point).map(|other| other.cost).sum();
            for at in self.covering(point).map(|anchor| self.at(anchor)).collect::<Vec<_>>() {
                self.penalties[at] = self.penalties[at].max(sum.min(65_535).into());
            }
        }
        self
    }

    /// Whether nothing but the ground decides what a line costs, and no line goes round the world.
    pub fn is_plain(&self) -> bool {
        let is_free = !self.has_edges && self.penalties.iter().all(|&penalty| penalty == 0.0);
        is_free && self.diagonal.to_bits() == SQRT_2.to_bits() && self.surface.wrap == astar::Wrap::NONE
    }

    /// Its cells, as far as they lie on the map.
    pub fn body(&self, anchor: Point) -> impl Iterator<Item = Point> + use<> {
        let surface = self.surface;
        square(self.size).filter_map(move |offset| surface.go(anchor, offset))
    }

    fn covering(&self, cell: Point) -> impl Iterator<Item = Point> {
        square(self.size).filter_map(move |offset| self.surface.go(cell, Point::new(-offset.x, -offset.y)))
    }

    pub(super) fn is_on_the_map(&self, anchor: Point) -> bool {
        self.bounds.contains(anchor) && self.body(anchor).count() == (self.size * self.size) as usize
    }

    /// The positions at which a way to `goal` may end.
    pub fn ends(&self, goal: Point, allow_blocked_goal: bool) -> Vec<Point> {
        if self.is_open(goal) {
            return vec![goal];
        }
        let covering = (allow_blocked_goal && self.bounds.contains(goal)).then(|| self.covering(goal));
        covering.into_iter().flatten().filter(|&anchor| self.is_on_the_map(anchor)).collect()
    }

    /// The floors to `goal`, and the squared distance to it from the closest cell of the body.
    pub fn gap(&self, anchor: Point, goal: Point) -> (i128, i128) {
        self.body(anchor).map(|cell| self.surface.gap(&self.tiling, cell, goal)).min().unwrap()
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

    /// Every step from an open cell, with its cost. It may end in a wall.
    pub fn steps(&self, from: Point) -> impl Iterator<Item = (Point, f64)> {
        self.tiling.neighbours(from).iter().filter_map(move |neighbour| self.step_to(from, neighbour))
    }

    /// The cost of one step from an open cell. It may end in a wall.
    pub fn step(&self, from: Point, to: Point) -> Option<f64> {
        self.steps(from).filter(|step| step.0 == to).map(|step| step.1).reduce(f64::min)
    }

    pub(super) fn step_to(&self, from: Point, neighbour: &Neighbour) -> Option<(Point, f64)> {
        let to =
            self.surface.go(index(self.bounds, from).filter(|&at| self.open[at]).map(|_| from)?, neighbour.offset)?;
        let (length, toll, open_sides) = self.terms(from, neighbour)?;
        let is_legal = neighbour.beside.is_none() || open_sides >= self.tiling.corner_needs()?;
        is_legal.then(|| (to, self.price(to) * length + toll))
    }

    /// A step's length, its toll with the penalty, and how many cells beside it are open; unless something closes it.
    fn terms(&self, from: Point, neighbour: &Neighbour) -> Option<(f64, f64, usize)> {
        let to = self.surface.go(from, neighbour.offset).filter(|_| self.exits[self.at(from)] & neighbour.exit != 0)?;
        let is_open =
            |[first, _]: &[&Neighbour; 2]| self.surface.go(from, first.offset).is_some_and(|side| self.is_open(side));
        if !self.has_edges {
            let open_sides = neighbour.beside.iter().flatten().filter_map(|&side| self.surface.go(from, side));
            let length = if neighbour.beside.is_some() { self.diagonal } else { 1.0 };
            return Some((length, self.penalties[self.at(to)], open_sides.filter(|&side| self.is_open(side)).count()));
        }
        let ways: Vec<_> =
            self.tiling.ways_round(from, neighbour).map(|way| (is_open(&way), self.toll_round(from, way))).collect();
        let open_sides = ways.iter().filter(|way| way.0).count();
        // Where a rule needs both sides open, only a unit in a wall gets past a closed one. It pays as others do.
        let has_both_ways = open_sides == 0 || self.tiling.corner_needs() == Some(2);
        let cheapest = ways.iter().filter(|way| way.0 || has_both_ways).map(|way| way.1).reduce(f64::min);
        let toll = cheapest.unwrap_or_else(|| self.toll(from, neighbour));
        let is_closed = toll.is_infinite() || open_sides == 0 && ways.iter().any(|way| way.1.is_infinite());
        (!is_closed).then(|| {
            (if ways.is_empty() { 1.0 } else { self.diagonal }, toll + self.penalties[self.at(to)], open_sides)
        })
    }

    fn toll(&self, from: Point, side: &Neighbour) -> f64 {
        self.tolls[self.at(from)][side.exit.ilog2() as usize]
    }

    fn toll_round(&self, from: Point, [first, then]: [&Neighbour; 2]) -> f64 {
        self.toll(from, first)
            + self.surface.go(from, first.offset).map_or(self.unset_toll, |side| self.toll(side, then))
    }

    /// The steps of a unit that is stuck in a wall. Corners do not stop it, but a closed edge on either way round does.
    pub(super) fn steps_in_a_wall(&self, from: Point) -> impl Iterator<Item = (Point, f64)> {
        let neighbours = self.tiling.neighbours(from).iter();
        neighbours.filter(|neighbour| neighbour.beside.is_none() || self.tiling.corner_needs().is_some()).filter_map(
            move |neighbour| {
                let to = self
                    .surface
                    .go(from, neighbour.offset)
                    .filter(|&to| self.is_on_the_map(to) || !self.is_on_the_map(from))?;
                let is_shut =
                    self.tiling.ways_round(from, neighbour).any(|way| self.toll_round(from, way).is_infinite());
                let (length, toll, _) = self.terms(from, neighbour).filter(|_| !is_shut)?;
                Some((to, length * if self.is_open(to) { self.price(to) } else { 1.0 } + toll))
            },
        )
    }

    /// The cost of the link from an open cell. It may end in a wall.
    pub fn link(&self, from: Point, to: Point) -> Option<f64> {
        let link = self.links.iter().find(|link| (link.0, link.1) == (from, to) && self.is_open(from));
        link.map(|link| link.2 + self.penalties[self.at(to)])
    }

    /// The cost of the cheaper of the step and the link.
    pub fn hop(&self, from: Point, to: Point) -> Option<f64> {
        self.step(from, to).into_iter().chain(self.link(from, to)).reduce(f64::min)
    }

    /// The cost of any number of steps in one direction, none of them round the world.
    pub fn run(&self, mut from: Point, to: Point) -> Option<f64> {
        let line = self.tiling.vector(from, to);
        let mut cost = 0.0;
        while from != to {
            let is_on_the_way = |neighbour: &&Neighbour| {
                let step = neighbour.vector;
                step.0 * line.1 == step.1 * line.0 && self.tiling.dot(step, line) > 0
            };
            let neighbour = self.tiling.neighbours(from).iter().find(is_on_the_way)?;
            let (next, step) =
                self.step_to(from, neighbour).filter(|step| self.tiling.vector(from, step.0) == neighbour.vector)?;
            (from, cost) = (next, cost + step);
        }
        Some(cost)
    }

    /// The cost of each way by which a path of this form may get from one of its points to the next.
    pub fn legs(&self, from: Point, to: Point, form: Form) -> Vec<f64> {
        let run = if form == Form::Cells { None } else { self.run(from, to) };
        let line = if form == Form::Smooth { self.line(from, to) } else { None };
        [self.step(from, to), run, line, self.link(from, to)].into_iter().flatten().collect()
    }

    /// As [`astar::Grid::check_path`].
    pub fn check_path(&self, path: &[Point], form: Form, allow_blocked_goal: bool) -> Option<usize> {
        (0..path.len()).find(|&at| {
            let may_stand = self.is_open(path[at])
                || allow_blocked_goal && at > 0 && at + 1 == path.len() && self.is_on_the_map(path[at]);
            !may_stand || at > 0 && path[at - 1] != path[at] && self.legs(path[at - 1], path[at], form).is_empty()
        })
    }

    pub fn supports_choke_points(&self) -> bool {
        let is_two_way = |cell: Point, side: &Neighbour| {
            let Some(next) =
                self.surface.go(cell, side.offset).filter(|&next| self.is_open(cell) && self.is_open(next))
            else {
                return true;
            };
            self.step_to(cell, side).is_some() == self.step_to(next, self.tiling.back(next, side)).is_some()
        };
        let is_in_use = |&&(from, to, _): &&(Point, Point, f64)| self.is_open(from) && self.is_open(to);
        self.size == 1
            && self.links.iter().filter(is_in_use).all(|&(from, to, _)| self.link(to, from).is_some())
            && points(self.bounds).all(|cell| self.tiling.neighbours(cell).iter().all(|side| is_two_way(cell, side)))
    }
}
