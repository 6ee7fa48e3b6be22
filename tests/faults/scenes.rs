//! Maps of any size, one for each search that the library may choose.

use astar::{Grid, Moves, Point, Query, Rect, Stagger, exits};
use fastrand::Rng;

use crate::model::{Map, Unit, index, points};

pub struct Scene {
    pub name: &'static str,
    pub map: Map,
    pub unit: Unit,
}

impl Scene {
    pub fn new(name: &'static str, side: i32) -> Self {
        let (bounds, mut random) = (Rect::new(0, 0, side, side), Rng::with_seed(1));
        let value = |Point { x, y }| match name {
            "open" => 1,
            "rooms" | "large unit" | "links and fences" => {
                u8::from(x % 12 != 11 && y % 12 != 11 || random.u8(..5) == 0 || x % 12 < 2 || y % 12 < 2)
            }
            "noise, 4-way" | "noise, 8-way" => u8::from(random.u8(..4) > 0),
            "puddles" => [0, 0, 0, 5].get(random.usize(..30)).copied().unwrap_or(1),
            "few puddles" => [0, 5].get(random.usize(..80)).copied().unwrap_or(1),
            "weighted" | "hex" => random.u8(..10),
            _ => unreachable!("{name}"),
        };
        let mut map = Map::new(bounds, points(bounds).map(value).collect());
        if name == "links and fences" {
            for at in (1..side).step_by(side as usize / 5) {
                map.links.insert((Point::new(at, 0), Point::new(0, at)), at as u32);
                map.set_exits(Point::new(at, at).into(), &[exits::UP | exits::LEFT]);
            }
        }
        let moves = match name {
            "noise, 4-way" => Moves::Four,
            "puddles" => Moves::EightCutCorners,
            "hex" => Moves::Hex(Stagger::OddRows),
            _ => Moves::Eight,
        };
        Self { name, map, unit: Unit { size: if name == "large unit" { 2 } else { 1 }, ..moves.into() } }
    }

    pub fn all(side: i32) -> impl Iterator<Item = Self> {
        [
            "open",
            "rooms",
            "noise, 4-way",
            "noise, 8-way",
            "puddles",
            "few puddles",
            "weighted",
            "hex",
            "large unit",
            "links and fences",
        ]
        .into_iter()
        .map(move |name| Self::new(name, side))
    }

    pub fn grid(&self) -> Grid {
        self.map.grid(&self.unit)
    }

    /// A wall, or on a map without any its first cell.
    pub fn wall(&self) -> Point {
        points(self.map.bounds).zip(&self.map.values).find(|cell| *cell.1 == 0).map_or(Point::default(), |cell| cell.0)
    }

    /// Cells that are not walls, all over the map.
    pub fn spots(&self, count: usize) -> Vec<Point> {
        let (bounds, mut random) = (self.map.bounds, Rng::with_seed(2));
        let anywhere = std::iter::repeat_with(|| Point::new(random.i32(0..bounds.width), random.i32(0..bounds.height)));
        anywhere.filter(|&cell| self.map.values[index(bounds, cell).unwrap()] != 0).take(count).collect()
    }
}

/// One query with each feature, between the first two of at least eight spots.
pub fn every_query(spots: &[Point]) -> [Query<'_>; 8] {
    let plain = Query::new(spots[0], spots[1]);
    [
        plain,
        Query { form: astar::Form::Waypoints, ..plain },
        Query { form: astar::Form::Smooth, ..plain },
        Query { goals: &spots[1..4], ..plain },
        Query { blocked: &spots[2..8], ..plain },
        Query { blocked: &spots[1..2], allow_blocked_goal: true, ..plain },
        Query { goal: Point::new(-5, -5), nearest: true, ..plain },
        Query { max_cost: Some(20.0), nearest: true, ..plain },
    ]
}
