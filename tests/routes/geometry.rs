//! Exact distances between a line and boxes, by brute force in wide integers. It shares nothing with the library.

use astar::Position;

/// Units to a cell: the library's positions are whole numbers of them.
pub const CELL: i128 = 1 << 16;
/// The library keeps a point this far from the walls.
pub const HAIR: i128 = 4;

pub type Vector = [i128; 2];

pub fn units(cells: f64) -> i128 {
    (cells * CELL as f64).round() as i128
}

pub fn exact(position: Position) -> Vector {
    [units(position.x), units(position.y)]
}

pub fn minus(a: Vector, b: Vector) -> Vector {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn dot(a: Vector, b: Vector) -> i128 {
    a[0] * b[0] + a[1] * b[1]
}

pub fn cross(a: Vector, b: Vector) -> i128 {
    a[0] * b[1] - a[1] * b[0]
}

pub fn distance(a: Position, b: Position) -> f64 {
    (a.x - b.x).hypot(a.y - b.y)
}

/// Whether a point is less than `radius` from a line.
pub fn is_near([from, to]: [Vector; 2], point: Vector, radius: i128) -> bool {
    let (line, away) = (minus(to, from), minus(point, from));
    if (1..dot(line, line)).contains(&dot(line, away)) {
        return cross(line, away).pow(2) < radius * radius * dot(line, line);
    }
    [away, minus(point, to)].iter().any(|&gap| dot(gap, gap) < radius * radius)
}

/// A rectangle with its border. A fence is one without width.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub low: Vector,
    pub high: Vector,
}

impl Block {
    pub fn cells(x: i32, y: i32, width: i32, height: i32) -> Self {
        let at = |x: i32, y: i32| [i128::from(x) * CELL, i128::from(y) * CELL];
        Self { low: at(x, y), high: at(x + width, y + height) }
    }

    pub fn grown(self, by: i128) -> Self {
        Self { low: self.low.map(|at| at - by), high: self.high.map(|at| at + by) }
    }

    pub fn corners(self) -> [Vector; 4] {
        [self.low, [self.high[0], self.low[1]], self.high, [self.low[0], self.high[1]]]
    }

    /// By separating axes: those of the block, and the line's normal.
    pub fn meets(self, [from, to]: [Vector; 2]) -> bool {
        let sides = self.corners().map(|corner| cross(minus(to, from), minus(corner, from)));
        (0..2).all(|axis| from[axis].min(to[axis]) <= self.high[axis] && from[axis].max(to[axis]) >= self.low[axis])
            && sides.iter().any(|&side| side <= 0)
            && sides.iter().any(|&side| side >= 0)
    }

    /// Whether a disc overlaps it anywhere along a line.
    pub fn stops(self, line: [Vector; 2], radius: i128) -> bool {
        let is_close = |end: Vector| {
            let gap = minus(end, [0, 1].map(|axis| end[axis].clamp(self.low[axis], self.high[axis])));
            dot(gap, gap) < radius * radius
        };
        self.grown(radius).meets(line)
            && (self.meets(line)
                || line.into_iter().any(is_close)
                || self.corners().into_iter().any(|corner| is_near(line, corner, radius)))
    }
}
