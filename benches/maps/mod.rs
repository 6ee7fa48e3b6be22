//! Seeded maps of the kinds that games have, and journeys on them.

#![allow(dead_code, reason = "each benchmark uses a part of it")]

use astar::{Grid, Point, Query, Rect, Rules};
use fastrand::Rng;

#[derive(Clone)]
pub struct Map {
    pub name: &'static str,
    pub side: i32,
    pub cells: Vec<u8>,
}

impl Map {
    pub fn from_fn(name: &'static str, side: i32, mut value: impl FnMut(i32, i32) -> u8) -> Self {
        Self { name, side, cells: (0..side * side).map(|at| value(at % side, at / side)).collect() }
    }

    /// Open ground with buildings on about a quarter of it.
    pub fn town(side: i32) -> Self {
        let (mut map, mut rng) = (Self::from_fn("town", side, |_, _| 1), Rng::with_seed(1));
        let longest = (side / 6).min(24);
        for _ in 0..side * side / (longest * longest) {
            let (width, height) = (rng.i32(2..=longest), rng.i32(2..=longest));
            map.fill(Rect::new(rng.i32(0..=side - width), rng.i32(0..=side - height), width, height), 0);
        }
        map
    }

    /// Rooms of 15 by 15 cells, with a door in most walls.
    pub fn rooms(side: i32) -> Self {
        let mut map = Self::from_fn("rooms", side, |x, y| u8::from(x % 16 != 0 && y % 16 != 0));
        let mut rng = Rng::with_seed(2);
        for (x, y) in (0..side).step_by(16).flat_map(|y| (0..side).step_by(16).map(move |x| (x, y))) {
            for door in [Point::new(x + rng.i32(1..16), y), Point::new(x, y + rng.i32(1..16))] {
                map.fill(door.into(), u8::from(rng.f64() < 0.85));
            }
        }
        map
    }

    /// One cell in five is a wall.
    pub fn noise(side: i32) -> Self {
        Self::scattered("noise", side, 5)
    }

    /// One cell in 500 is a wall.
    pub fn meadow(side: i32) -> Self {
        Self::scattered("meadow", side, 500)
    }

    pub fn scattered(name: &'static str, side: i32, cells_per_wall: u32) -> Self {
        let mut rng = Rng::with_seed(3);
        Self::from_fn(name, side, |_, _| u8::from(rng.f64() >= 1.0 / f64::from(cells_per_wall)))
    }

    /// The town, on patches of ground that cost 1 to 8.
    pub fn weighted(side: i32) -> Self {
        Self::town(side).on_patches("weighted")
    }

    /// A maze of corridors that are 7 cells wide, on the same patches.
    pub fn weighted_maze(side: i32) -> Self {
        let (mut maze, mut rng) = (Self::from_fn("maze", side, |_, _| 0), Rng::with_seed(9));
        let mut trail = vec![Point::new(0, 0)];
        while let Some(&here) = trail.last() {
            let mut ways = [(8, 0), (-8, 0), (0, 8), (0, -8)].map(|(x, y)| Point::new(here.x + x, here.y + y));
            rng.shuffle(&mut ways);
            match ways.into_iter().find(|&next| maze.bounds().contains(next) && maze.value(next) == 0) {
                Some(next) => {
                    let (width, height) = (7 + (next.x - here.x).abs(), 7 + (next.y - here.y).abs());
                    maze.fill(Rect::new(here.x.min(next.x), here.y.min(next.y), width, height), 1);
                    trail.push(next);
                }
                None => _ = trail.pop(),
            }
        }
        maze.on_patches("weighted maze")
    }

    fn on_patches(&self, name: &'static str) -> Self {
        let patch = |x: i32, y: i32| Rng::with_seed(((x + y / 3) / 12 * self.side + y / 12) as u64).u8(1..=8);
        Self::from_fn(name, self.side, |x, y| self.value(Point::new(x, y)) * patch(x, y))
    }

    /// The town, with one open cell in a thousand at cost 5.
    pub fn few_dear(side: i32) -> Self {
        let (mut map, mut rng) = (Self { name: "few-dear", ..Self::town(side) }, Rng::with_seed(4));
        for _ in 0..(side * side / 1000).max(2) {
            map.fill(map.open_cell(&mut rng).into(), 5);
        }
        map
    }

    /// The town, with round ponds of cost 4 on about a twentieth of it.
    pub fn ponds(side: i32) -> Self {
        let (town, mut rng) = (Self::town(side), Rng::with_seed(10));
        let (radius, mut map) = ((side / 8).min(12), Self { name: "ponds", ..town.clone() });
        for _ in 0..side * side / (60 * radius * radius) {
            let centre = map.cell(&mut rng);
            for (x, y) in (-radius..=radius).flat_map(|y| (-radius..=radius).map(move |x| (x, y))) {
                let cell = Point::new(centre.x + x, centre.y + y);
                if x * x + y * y <= radius * radius && town.value(cell) != 0 {
                    map.fill(cell.into(), 4);
                }
            }
        }
        map
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.side, self.side)
    }

    /// 0 off the map.
    pub fn value(&self, Point { x, y }: Point) -> u8 {
        let is_inside = (0..self.side).contains(&x) && (0..self.side).contains(&y);
        if is_inside { self.cells[(y * self.side + x) as usize] } else { 0 }
    }

    pub fn fill(&mut self, area: Rect, value: u8) {
        for first in (area.y..area.y + area.height).map(|y| (y * self.side + area.x) as usize) {
            self.cells[first..first + area.width as usize].fill(value);
        }
    }

    pub fn grid<'a>(&self, rules: impl Into<Rules<'a>>) -> Grid {
        Grid::new(self.bounds(), &self.cells, rules).unwrap()
    }

    pub fn cell(&self, rng: &mut Rng) -> Point {
        Point::new(rng.i32(0..self.side), rng.i32(0..self.side))
    }

    pub fn open_cell(&self, rng: &mut Rng) -> Point {
        std::iter::repeat_with(|| self.cell(rng)).find(|&cell| self.value(cell) != 0).unwrap()
    }

    /// Random pairs of cells that `grid` connects.
    pub fn journeys(&self, grid: &Grid, count: usize) -> Vec<Query<'static>> {
        self.journeys_within(grid, count, self.side)
    }

    /// The same, at most `reach` columns and rows apart.
    pub fn journeys_within(&self, grid: &Grid, count: usize, reach: i32) -> Vec<Query<'static>> {
        let mut rng = Rng::with_seed(5);
        let pairs = std::iter::repeat_with(|| Query::new(self.open_cell(&mut rng), self.open_cell(&mut rng)))
            .filter(|Query { start, goal, .. }| (start.x - goal.x).abs().max((start.y - goal.y).abs()) <= reach);
        pairs.filter(|query| grid.is_reachable(query.start, query.goal).unwrap()).take(count).collect()
    }
}
