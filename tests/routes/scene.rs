//! A random map that is edited as a game would, with its walls and fences as plain boxes.

use astar::{Grid, Moves, Point, Position, Rect, exits};
use fastrand::Rng;

use crate::geometry::{Block, CELL, HAIR, Vector, cross, dot, minus, units};
use crate::model::{Map, Unit, index, points};

const SIDES: [((i32, i32), u8, u8); 2] = [((1, 0), exits::RIGHT, exits::LEFT), ((0, 1), exits::DOWN, exits::UP)];

#[allow(clippy::struct_excessive_bools, reason = "each is a feature that the map may have")]
pub struct Scene {
    pub rng: Rng,
    pub map: Map,
    pub unit: Unit,
    pub grid: Grid,
    pub is_weighted: bool,
    pub has_fences: bool,
    pub has_ledges: bool,
    pub has_links: bool,
}

impl Scene {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let moves =
            [Moves::Four, Moves::Eight, Moves::Eight, Moves::EightCutCorners, Moves::EightSqueeze][rng.usize(..5)];
        let unit = Unit { size: [1, 1, 1, 2, 3][rng.usize(..5)], ..moves.into() };
        let bounds = Rect::new(rng.i32(-30..9), rng.i32(-30..9), rng.i32(3..28), rng.i32(3..22));
        let map = Map::new(bounds, vec![1; (bounds.width * bounds.height) as usize]);
        let [is_weighted, has_fences, has_ledges, has_links] = [4, 4, 6, 8].map(|odds| rng.u8(..odds) == 0);
        let mut scene = Self { grid: map.grid(&unit), rng, map, unit, is_weighted, has_fences, has_ledges, has_links };
        for _ in 0..scene.rng.usize(..=scene.map.values.len() / 3 / scene.unit.size.pow(2) as usize) {
            scene.edit();
        }
        scene
    }

    pub fn cell(&mut self) -> Point {
        let Rect { x, y, width, height } = self.map.bounds;
        Point::new(x + self.rng.i32(0..width), y + self.rng.i32(0..height))
    }

    /// Round numbers, which put a body exactly on a border or diagonal, come often.
    pub fn position(&mut self) -> Position {
        let (cell, parts) = (self.cell(), [2, 2, 4, 8, 1 << 16, 1 << 16][self.rng.usize(..6)]);
        let mut at = |first: i32| f64::from(first) + f64::from(self.rng.u32(..parts)) / f64::from(parts);
        Position::new(at(cell.x), at(cell.y))
    }

    pub fn radius(&mut self) -> f64 {
        let most = f64::from(self.unit.size) / 2.0;
        [0.0, most, most - 0.25, most - self.rng.f64() / 2.0, most * self.rng.f64()][self.rng.usize(..5)]
    }

    pub fn edit(&mut self) {
        let (cell, bounds) = (self.cell(), self.map.bounds);
        match self.rng.u8(..8) {
            0 | 1 if self.has_fences => {
                let ((right, down), out, back) = SIDES[self.rng.usize(..2)];
                self.close(cell, out);
                self.close(Point::new(cell.x + right, cell.y + down), back);
            }
            2 if self.has_ledges => {
                let exit = 1 << self.rng.u8(..8);
                self.close(cell, exit);
            }
            3 if self.has_links && self.map.links.len() < 4 => {
                let (to, cost) = (self.cell(), self.rng.u32(..6));
                if to != cell {
                    self.grid.set_link(cell, to, cost).unwrap();
                    self.map.links.insert((cell, to), cost);
                }
            }
            kind => {
                let value = if self.is_weighted && kind % 2 == 0 { self.rng.u8(1..6) } else { u8::from(kind == 7) };
                let mut side = |room: i32| if value == 0 && kind != 5 { 1 } else { self.rng.i32(1..5).min(room) };
                let (width, height) = (side(bounds.x + bounds.width - cell.x), side(bounds.y + bounds.height - cell.y));
                let (area, values) = (Rect::new(cell.x, cell.y, width, height), vec![value; (width * height) as usize]);
                self.grid.set_cells(area, &values).unwrap();
                self.map.set_cells(area, &values);
            }
        }
    }

    fn close(&mut self, cell: Point, exit: u8) {
        let Some(at) = index(self.map.bounds, cell) else { return };
        self.map.exits[at] &= !exit;
        self.grid.set_exits(cell, &[self.map.exits[at]]).unwrap();
    }

    pub fn value(&self, cell: Point) -> u8 {
        index(self.map.bounds, cell).map_or(0, |at| self.map.values[at])
    }

    fn is_closed(&self, cell: Point, exit: u8) -> bool {
        index(self.map.bounds, cell).is_some_and(|at| self.map.exits[at] & exit == 0)
    }

    /// Each edge between two cells, with whether it is closed toward +x or +y, and back.
    fn edges(&self) -> impl Iterator<Item = (Block, Vector, [bool; 2])> {
        points(self.map.bounds).flat_map(move |cell| {
            SIDES.map(|((right, down), out, back)| {
                let next = Point::new(cell.x + right, cell.y + down);
                let closed = [self.is_closed(cell, out), self.is_closed(next, back)];
                (Block::cells(next.x, next.y, down, right), [right.into(), down.into()], closed)
            })
        })
    }

    /// The walls, the ring of cells around the map, the fences, and `blocked`.
    pub fn blocks(&self, blocked: &[Point]) -> Vec<Block> {
        let Rect { x, y, width, height } = self.map.bounds;
        let walls = points(Rect::new(x - 1, y - 1, width + 2, height + 2))
            .filter(|cell| self.value(*cell) == 0 || blocked.contains(cell))
            .map(|cell| Block::cells(cell.x, cell.y, 1, 1));
        walls.chain(self.edges().filter(|edge| edge.2 == [true; 2]).map(|edge| edge.0)).collect()
    }

    /// Whether a line passes through the middle of an edge in a direction that is closed.
    pub fn climbs_a_ledge(&self, line: [Vector; 2]) -> bool {
        self.edges().any(|(edge, way, closed)| {
            let [from, to] = line.map(|end| dot(minus(end, edge.low), way));
            let sides = [edge.low, edge.high].map(|end| cross(minus(line[1], line[0]), minus(end, line[0])).signum());
            sides[0] * sides[1] < 0 && (closed[0] && from < 0 && to > 0 || closed[1] && from > 0 && to < 0)
        })
    }

    /// From the centre of the unit's top left cell to that of its body.
    pub fn half(&self) -> i128 {
        i128::from(self.unit.size - 1) * CELL / 2
    }

    /// The room that a body keeps: a square for a large unit, grown by what is left of the radius.
    pub fn is_clear(&self, blocks: &[Block], line: [Vector; 2], radius: f64, spare: i128) -> bool {
        let margin = (units(radius) - self.half()).max(HAIR) + spare;
        !blocks.iter().any(|block| block.grown(self.half()).stops(line, margin))
    }

    /// Whether the line is one along which the rule lets a body squeeze between two walls.
    pub fn may_squeeze(&self, line: [Vector; 2]) -> bool {
        let ([from, to], shift) = (line, self.half());
        let way = minus(to, from);
        let is_on = |slope: i128| way[1] == slope * way[0] && (from[1] - shift - slope * (from[0] - shift)) % CELL == 0;
        self.unit.moves == Moves::EightSqueeze && (is_on(1) || is_on(-1))
    }

    /// The top left cell of the unit whose body is there.
    pub fn anchor(&self, at: Vector) -> Point {
        let [x, y] = at.map(|at| (at - self.half()).div_euclid(CELL) as i32);
        Point::new(x, y)
    }

    pub fn is_link(&self, [from, to]: [Vector; 2]) -> bool {
        self.map.links.contains_key(&(self.anchor(from), self.anchor(to)))
    }
}
