//! Which cells touch, worked out from where their centres lie on the screen.

use astar::{Moves, Point, Rect, Stagger, exits};

/// A cell that touches another by an edge or, if it has cells `beside` the step, by a corner.
#[derive(Clone, Copy)]
pub struct Neighbour {
    pub offset: Point,
    pub vector: (i128, i128),
    pub exit: u8,
    pub beside: Option<[Point; 2]>,
}

#[derive(Clone)]
pub struct Tiling {
    pub moves: Moves,
    /// For each of the four pairs of odd and even coordinates.
    neighbours: [Vec<Neighbour>; 4],
}

/// Wraps around at the ends of `i32`, which lands far off any map.
pub fn plus(point: Point, offset: Point) -> Point {
    Point::new(point.x.wrapping_add(offset.x), point.y.wrapping_add(offset.y))
}

fn minus(point: Point, origin: Point) -> Point {
    Point::new(point.x - origin.x, point.y - origin.y)
}

impl Tiling {
    pub fn new(moves: Moves) -> Self {
        let mut tiling = Self { moves, neighbours: Default::default() };
        tiling.neighbours = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|cell| tiling.look_around(cell.into()));
        tiling
    }

    fn look_around(&self, cell: Point) -> Vec<Neighbour> {
        let nearby = || super::points(Rect::new(cell.x - 2, cell.y - 2, 5, 5));
        let shares_edge = |a, b| self.squared_distance(a, b) == self.squared_step();
        let touches =
            |&other: &Point| shares_edge(cell, other) || self.squared_distance(cell, other) == 2 * self.squared_step();
        let describe = |other| {
            let mut between = nearby().filter(|&side| shares_edge(cell, side) && shares_edge(side, other));
            let beside = (!shares_edge(cell, other)).then(|| [(); 2].map(|()| minus(between.next().unwrap(), cell)));
            let vector = self.vector(cell, other);
            Neighbour { offset: minus(other, cell), vector, exit: exit_towards(vector), beside }
        };
        nearby().filter(touches).map(describe).collect()
    }

    pub fn neighbours(&self, cell: Point) -> &[Neighbour] {
        &self.neighbours[((cell.x & 1) + 2 * (cell.y & 1)) as usize]
    }

    pub fn neighbour(&self, cell: Point, other: Point) -> Option<&Neighbour> {
        self.neighbours(cell).iter().find(|neighbour| plus(cell, neighbour.offset) == other)
    }

    /// The neighbour of `cell` that leads back along another's step.
    pub fn back(&self, cell: Point, step: &Neighbour) -> &Neighbour {
        self.neighbours(cell).iter().find(|back| back.vector == (-step.vector.0, -step.vector.1)).unwrap()
    }

    /// For a step across a corner, the two pairs of steps that lead round it.
    pub fn ways_round(&self, cell: Point, corner: &Neighbour) -> impl Iterator<Item = [&Neighbour; 2]> {
        let to = plus(cell, corner.offset);
        let sides = corner.beside.into_iter().flatten().map(move |side| plus(cell, side));
        sides.map(move |side| [self.neighbour(cell, side).unwrap(), self.neighbour(side, to).unwrap()])
    }

    /// What it costs to walk a `vector` on open ground: it lies between two steps, and is so many of each.
    pub fn walk(&self, vector: (i128, i128), diagonal: f64) -> f64 {
        let steps = || self.neighbours[0].iter().filter(|step| step.beside.is_none() || self.corner_needs().is_some());
        let cross = |a: (i128, i128), b: (i128, i128)| (a.0 * b.1 - a.1 * b.0) as f64;
        let price = |step: &Neighbour| if step.beside.is_some() { diagonal } else { 1.0 };
        let mixes = steps().flat_map(|one| steps().map(move |other| (one, other))).filter_map(|(one, other)| {
            let area = Some(cross(one.vector, other.vector)).filter(|&area| area > 0.0)?;
            let counts = (cross(vector, other.vector) / area, cross(one.vector, vector) / area);
            (counts.0 >= 0.0 && counts.1 >= 0.0).then(|| counts.0 * price(one) + counts.1 * price(other))
        });
        mixes.fold(f64::INFINITY, f64::min)
    }

    /// How many of the two cells beside a step across a corner must be open, if the rule has such steps.
    pub fn corner_needs(&self) -> Option<usize> {
        match self.moves {
            Moves::Eight | Moves::StaggeredCorners(_) => Some(2),
            Moves::EightCutCorners => Some(1),
            Moves::EightSqueeze => Some(0),
            Moves::Four | Moves::Hex(_) | Moves::Staggered(_) => None,
        }
    }

    /// The way from one centre to another, in half tiles along the shifted axis.
    pub fn vector(&self, from: Point, to: Point) -> (i128, i128) {
        self.vector_by(from, (i128::from(to.x) - i128::from(from.x), i128::from(to.y) - i128::from(from.y)))
    }

    /// The same to the cell that lies so many columns and rows away.
    pub fn vector_by(&self, from: Point, (right, down): (i128, i128)) -> (i128, i128) {
        let (x, y) = (i128::from(from.x), i128::from(from.y));
        let (from, to) = (self.centre(x, y), self.centre(x + right, y + down));
        (to.0 - from.0, to.1 - from.1)
    }

    pub fn on_screen(&self, cell: Point) -> (f64, f64) {
        let ((u, v), scale) = (self.centre(cell.x.into(), cell.y.into()), |axis| (self.dot(axis, axis) as f64).sqrt());
        (u as f64 * scale((1, 0)), v as f64 * scale((0, 1)))
    }

    fn centre(&self, x: i128, y: i128) -> (i128, i128) {
        let (Moves::Hex(stagger) | Moves::Staggered(stagger) | Moves::StaggeredCorners(stagger)) = self.moves else {
            return (x, y);
        };
        match stagger {
            Stagger::OddRows => (2 * x + (y & 1), y),
            Stagger::EvenRows => (2 * x + (!y & 1), y),
            Stagger::OddColumns => (x, 2 * y + (x & 1)),
            Stagger::EvenColumns => (x, 2 * y + (!x & 1)),
        }
    }

    /// Lines of regular hexagons lie √3 half tiles apart.
    pub fn dot(&self, a: (i128, i128), b: (i128, i128)) -> i128 {
        match self.moves {
            Moves::Hex(Stagger::OddRows | Stagger::EvenRows) => a.0 * b.0 + 3 * a.1 * b.1,
            Moves::Hex(_) => 3 * a.0 * b.0 + a.1 * b.1,
            _ => a.0 * b.0 + a.1 * b.1,
        }
    }

    pub fn squared_distance(&self, from: Point, to: Point) -> i128 {
        let vector = self.vector(from, to);
        self.dot(vector, vector)
    }

    /// The squared distance between cells that share an edge.
    pub fn squared_step(&self) -> i128 {
        match self.moves {
            Moves::Hex(_) => 4,
            Moves::Staggered(_) | Moves::StaggeredCorners(_) => 2,
            _ => 1,
        }
    }
}

fn exit_towards((across, down): (i128, i128)) -> u8 {
    let compass = [
        [exits::UP_LEFT, exits::UP, exits::UP_RIGHT],
        [exits::LEFT, 0, exits::RIGHT],
        [exits::DOWN_LEFT, exits::DOWN, exits::DOWN_RIGHT],
    ];
    compass[(down.signum() + 1) as usize][(across.signum() + 1) as usize]
}
