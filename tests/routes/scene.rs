//! A random map that is edited as a game would, with its walls and fences as plain boxes.

use std::collections::BTreeMap;

use astar::{Grid, Moves, Point, Position, Rect, Rules, Wrap, exits};
use fastrand::Rng;

use crate::geometry::{Block, CELL, HAIR, Vector, cross, dot, exact, minus, units};
use crate::model::{index, points};

const SIDES: [((i32, i32), u8, u8); 2] = [((1, 0), exits::RIGHT, exits::LEFT), ((0, 1), exits::DOWN, exits::UP)];

#[allow(clippy::struct_excessive_bools, reason = "each is a feature that the map may have")]
#[derive(Debug)]
pub struct Scene {
    pub rng: Rng,
    pub grid: Grid,
    /// If it has floors, the scene is the middle one of three, and the others are open.
    pub rules: Rules<'static>,
    pub bounds: Rect,
    values: Vec<u8>,
    exits: Vec<u8>,
    edges: BTreeMap<(Point, Point), u8>,
    links: BTreeMap<(Point, Point), u32>,
    pub is_weighted: bool,
    pub has_fences: bool,
    pub has_ledges: bool,
    pub has_links: bool,
    /// Edges with a toll, or closed ones.
    pub has_rivers: bool,
}

fn open_grid(bounds: Rect, rules: Rules) -> Grid {
    let more = rules.floor_height as i32;
    let all = Rect { y: bounds.y - more, height: bounds.height + 2 * more, ..bounds };
    Grid::new(all, &vec![1; (all.width * all.height) as usize], rules).unwrap()
}

impl Scene {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let moves =
            [Moves::Four, Moves::Eight, Moves::Eight, Moves::EightCutCorners, Moves::EightSqueeze][rng.usize(..5)];
        let bounds = Rect::new(rng.i32(-30..9), rng.i32(-30..9), rng.i32(3..28), rng.i32(3..22));
        let [is_weighted, has_fences, has_ledges, has_links, has_rivers, x, y, has_floors, has_diagonal_cost] =
            [4, 4, 6, 8, 6, 6, 6, 5, 8].map(|odds| rng.u8(..odds) == 0);
        let rules = Rules {
            agent_size: [1, 1, 1, 2, 3][rng.usize(..5)],
            wrap: Wrap { x, y },
            floor_height: if has_floors { bounds.height as u32 } else { 0 },
            diagonal_cost: (has_diagonal_cost && moves != Moves::Four).then(|| [1.0, 1.5, 2.0][rng.usize(..3)]),
            ..moves.into()
        };
        let (count, grid) = ((bounds.width * bounds.height) as usize, open_grid(bounds, rules));
        let (values, exits, (edges, links)) = (vec![1; count], vec![exits::ALL; count], Default::default());
        let mut scene = Self {
            rng,
            grid,
            rules,
            bounds,
            values,
            exits,
            edges,
            links,
            is_weighted,
            has_fences,
            has_ledges,
            has_links,
            has_rivers,
        };
        (0..scene.rng.usize(..=count / 3 / rules.agent_size.pow(2) as usize)).for_each(|_| scene.edit());
        scene
    }

    /// A grid with the same contents and no history.
    pub fn twin(&self) -> Grid {
        let grid = open_grid(self.bounds, self.rules);
        grid.set_cells(self.bounds, &self.values).unwrap();
        grid.set_exits(self.bounds, &self.exits).unwrap();
        self.edges.iter().for_each(|(&(from, to), &value)| grid.set_edge(from, to, value).unwrap());
        self.links.iter().for_each(|(&(from, to), &cost)| grid.set_link(from, to, cost).unwrap());
        grid
    }

    pub fn size(&self) -> u32 {
        self.rules.agent_size
    }

    pub fn cell(&mut self) -> Point {
        let Rect { x, y, width, height } = self.bounds;
        Point::new(x + self.rng.i32(0..width), y + self.rng.i32(0..height))
    }

    /// Round numbers, which put a body exactly on a border or diagonal, come often.
    pub fn position(&mut self) -> Position {
        let (cell, parts) = (self.cell(), [2, 2, 4, 8, 1 << 16, 1 << 16][self.rng.usize(..6)]);
        let mut at = |first: i32| f64::from(first) + f64::from(self.rng.u32(..parts)) / f64::from(parts);
        Position::new(at(cell.x), at(cell.y))
    }

    pub fn radius(&mut self) -> f64 {
        let most = f64::from(self.size()) / 2.0;
        [0.0, most, most - 0.25, most - self.rng.f64() / 2.0, most * self.rng.f64()][self.rng.usize(..5)]
    }

    pub fn edit(&mut self) {
        let (cell, bounds, ((right, down), out, back)) = (self.cell(), self.bounds, SIDES[self.rng.usize(..2)]);
        let next = self.wrapped(Point::new(cell.x + right, cell.y + down));
        match self.rng.u8(..9) {
            0 | 1 if self.has_fences => {
                self.close(cell, out);
                self.close(next, back);
            }
            2 if self.has_ledges => {
                let exit = 1 << self.rng.u8(..8);
                self.close(cell, exit);
            }
            3 if self.has_links && !self.has_rivers && self.links.len() < 4 => {
                let (to, cost) = (self.cell(), self.rng.u32(..6));
                if to != cell {
                    self.grid.set_link(cell, to, cost).unwrap();
                    self.links.insert((cell, to), cost);
                }
            }
            1 | 8 if self.has_rivers && bounds.contains(next) => {
                let value = [1, 4, 255][self.rng.usize(..3)];
                for ends in [(cell, next), (next, cell)].into_iter().skip((self.has_ledges && self.rng.bool()).into()) {
                    self.grid.set_edge(ends.0, ends.1, value).unwrap();
                    self.edges.insert(ends, value);
                }
            }
            kind => {
                let value = if self.is_weighted && kind % 2 == 0 { self.rng.u8(1..6) } else { u8::from(kind == 7) };
                let mut side = |room: i32| if value == 0 && kind != 5 { 1 } else { self.rng.i32(1..5).min(room) };
                let (width, height) = (side(bounds.x + bounds.width - cell.x), side(bounds.y + bounds.height - cell.y));
                let area = Rect::new(cell.x, cell.y, width, height);
                self.grid.set_cells(area, &vec![value; (width * height) as usize]).unwrap();
                points(area).for_each(|cell| self.values[index(bounds, cell).unwrap()] = value);
            }
        }
    }

    fn close(&mut self, cell: Point, exit: u8) {
        let Some(at) = index(self.bounds, cell) else { return };
        self.exits[at] &= !exit;
        self.grid.set_exits(cell, &[self.exits[at]]).unwrap();
    }

    /// How far it is round the world along each axis, or 0.
    fn periods(&self) -> [i32; 2] {
        [i32::from(self.rules.wrap.x) * self.bounds.width, i32::from(self.rules.wrap.y) * self.bounds.height]
    }

    pub fn wrapped(&self, cell: Point) -> Point {
        let fold =
            |at: i32, first: i32, period: i32| if period == 0 { at } else { first + (at - first).rem_euclid(period) };
        Point::new(fold(cell.x, self.bounds.x, self.periods()[0]), fold(cell.y, self.bounds.y, self.periods()[1]))
    }

    /// The copy of a position that lies the short way round from another.
    pub fn seen_from(&self, from: Position, to: Position) -> Position {
        let shortest = |from: f64, to: f64, period: f64| {
            if period > 0.0 && 2.0 * (to - from).abs() > period {
                to - ((to - from) / period).round() * period
            } else {
                to
            }
        };
        let [across, down] = self.periods().map(f64::from);
        Position::new(shortest(from.x, to.x, across), shortest(from.y, to.y, down))
    }

    pub fn lines(&self, route: &[Position]) -> Vec<[Vector; 2]> {
        route.windows(2).map(|line| [exact(line[0]), exact(self.seen_from(line[0], line[1]))]).collect()
    }

    pub fn value(&self, cell: Point) -> u8 {
        index(self.bounds, self.wrapped(cell)).map_or(0, |at| self.values[at])
    }

    fn is_closed(&self, cell: Point, next: Point, exit: u8) -> bool {
        let ends = (self.wrapped(cell), self.wrapped(next));
        index(self.bounds, ends.0).is_some_and(|at| self.exits[at] & exit == 0) || self.edges.get(&ends) == Some(&255)
    }

    /// The map with a ring of cells around it, and as much of its copies as a line can reach.
    pub fn plane(&self) -> impl Iterator<Item = Point> + use<> {
        let (Rect { x, y, width, height }, [across, down]) = (self.bounds, self.periods().map(|period| period / 2 + 3));
        points(Rect::new(x - across, y - down, width + 2 * across, height + 2 * down))
    }

    /// Each edge between two cells, with whether it is closed toward +x or +y, and back.
    fn borders(&self) -> impl Iterator<Item = (Block, Vector, [bool; 2])> {
        self.plane().flat_map(move |cell| {
            SIDES.map(|((right, down), out, back)| {
                let next = Point::new(cell.x + right, cell.y + down);
                let closed = [self.is_closed(cell, next, out), self.is_closed(next, cell, back)];
                (Block::cells(next.x, next.y, down, right), [right.into(), down.into()], closed)
            })
        })
    }

    /// The walls, the border, the fences, and `blocked`.
    pub fn blocks(&self, blocked: &[Point]) -> Vec<Block> {
        let walls = self.plane().filter(|&cell| self.value(cell) == 0 || blocked.contains(&self.wrapped(cell)));
        let fences = self.borders().filter(|border| border.2 == [true; 2]).map(|border| border.0);
        walls.map(|cell| Block::cells(cell.x, cell.y, 1, 1)).chain(fences).collect()
    }

    /// Whether a line passes through the middle of an edge in a direction that is closed.
    pub fn climbs_a_ledge(&self, line: [Vector; 2]) -> bool {
        self.has_ledges
            && self.borders().any(|(edge, way, closed)| {
                let [from, to] = line.map(|end| dot(minus(end, edge.low), way));
                let sides =
                    [edge.low, edge.high].map(|end| cross(minus(line[1], line[0]), minus(end, line[0])).signum());
                sides[0] * sides[1] < 0 && (closed[0] && from < 0 && to > 0 || closed[1] && from > 0 && to < 0)
            })
    }

    /// From the centre of the unit's top left cell to that of its body.
    pub fn half(&self) -> i128 {
        i128::from(self.size() - 1) * CELL / 2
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
        self.rules.moves == Moves::EightSqueeze && (is_on(1) || is_on(-1))
    }

    /// The top left cell of the unit whose body is there.
    pub fn anchor(&self, at: Vector) -> Point {
        let [x, y] = at.map(|at| (at - self.half()).div_euclid(CELL) as i32);
        self.wrapped(Point::new(x, y))
    }

    /// Where the unit's body is while it stands at a cell.
    pub fn centre(&self, cell: Point) -> Position {
        let middle = self.wrapped(Point::new(cell.x + self.size() as i32 / 2, cell.y + self.size() as i32 / 2));
        let rest = f64::from(self.size() % 2) / 2.0;
        Position::new(f64::from(middle.x) + rest, f64::from(middle.y) + rest)
    }

    pub fn is_link(&self, [from, to]: [Vector; 2]) -> bool {
        self.links.contains_key(&(self.anchor(from), self.anchor(to)))
    }
}
