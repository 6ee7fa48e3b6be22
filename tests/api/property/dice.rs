//! Random maps and units.

use astar::{Moves, Point, Rect};
use fastrand::Rng;

use crate::model::{Map, Tiling, Unit, points};

pub struct Dice(pub Rng);

/// What the open cells of a map hold.
#[derive(Clone, Copy, Debug)]
pub enum Ground {
    Uniform(u8),
    /// One value, and here and there a cell or a pond of another.
    NearlyUniform(u8),
    /// Any value up to this one.
    Weighted(u8),
}

impl Dice {
    pub fn chance(&mut self, chance: f64) -> bool {
        self.0.f64() < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())]
    }

    pub fn point(&mut self, area: Rect) -> Point {
        Point::new(area.x + self.0.i32(0..area.width), area.y + self.0.i32(0..area.height))
    }

    /// A point of `bounds` at most `reach` cells from `centre`.
    pub fn near(&mut self, bounds: Rect, centre: Point, reach: i32) -> Point {
        let mut vary = |at: i32, first: i32, length: i32| {
            at.saturating_add(self.0.i32(-reach..=reach)).clamp(first, first + (length - 1))
        };
        Point::new(vary(centre.x, bounds.x, bounds.width), vary(centre.y, bounds.y, bounds.height))
    }

    pub fn area(&mut self, bounds: Rect, width: i32, height: i32) -> Rect {
        let corner = self.point(bounds);
        let width = self.0.i32(1..=width).min(bounds.width - (corner.x - bounds.x));
        let height = self.0.i32(1..=height).min(bounds.height - (corner.y - bounds.y));
        Rect::new(corner.x, corner.y, width, height)
    }

    /// A row or a column of cells.
    pub fn strip(&mut self, bounds: Rect) -> Rect {
        if self.chance(0.5) { self.area(bounds, bounds.width, 1) } else { self.area(bounds, 1, bounds.height) }
    }

    pub fn bounds(&mut self, width: i32, height: i32) -> Rect {
        let mut origin = |length: i32| match self.0.u8(..16) {
            0 => i32::MIN,
            1 => i32::MAX - (length - 1),
            2..8 => 0,
            _ => self.0.i32(-length - 3..4),
        };
        Rect::new(origin(width), origin(height), width, height)
    }

    pub fn ground(&mut self, tuned: bool) -> Ground {
        let base = self.pick(&[1, 1, 1, 2, 7, 255]);
        match self.0.u8(..if tuned { 4 } else { 8 }) {
            0 | 1 => Ground::Uniform(base),
            2 | 3 => Ground::NearlyUniform(base),
            _ => Ground::Weighted(self.pick(&[2, 4, 9, 255])),
        }
    }

    pub fn open_value(&mut self, ground: Ground, odd_chance: f64) -> u8 {
        match ground {
            Ground::NearlyUniform(base) if self.chance(odd_chance) => {
                self.pick(&[base.saturating_add(1), base.saturating_mul(3), 255, base.div_ceil(2)])
            }
            Ground::Uniform(base) | Ground::NearlyUniform(base) => base,
            Ground::Weighted(most) => self.0.u8(1..=most),
        }
    }

    pub fn values(&mut self, bounds: Rect, ground: Ground) -> Vec<u8> {
        let odd_chance = self.pick(&[0.0, 3.0 / f64::from(bounds.width * bounds.height + 30), 0.008]);
        let mut map = Map::new(bounds, points(bounds).map(|_| self.open_value(ground, odd_chance)).collect());
        for _ in 0..if matches!(ground, Ground::NearlyUniform(_)) { self.0.u8(..4) } else { 0 } {
            let (pond, value) =
                (self.area(bounds, 1 + bounds.width / 4, 1 + bounds.height / 4), self.open_value(ground, 1.0));
            if self.chance(0.3) {
                let (x, y) = (pond.x.saturating_sub(1).max(bounds.x), pond.y.saturating_sub(1).max(bounds.y));
                let (right, bottom) = (bounds.width - (x - bounds.x), bounds.height - (y - bounds.y));
                let bank = Rect::new(x, y, (pond.width + 2).min(right), (pond.height + 2).min(bottom));
                map.set_cells(bank, &vec![0; points(bank).count()]);
            }
            map.set_cells(pond, &vec![value; points(pond).count()]);
        }
        let (style, period) = (self.0.u8(..6), self.0.i32(2..12));
        let density = self.pick(&[0.0, 0.01, 0.05, 0.15, 0.3, 0.42]);
        for (cell, value) in points(Rect { x: 0, y: 0, ..bounds }).zip(&mut map.values) {
            let is_wall = match style {
                0 | 1 => self.chance(density),
                // Rooms with doors, and at the shortest period a maze.
                2 => (cell.x % period == 1 || cell.y % period == 1) && self.chance(1.0 - 1.0 / f64::from(period)),
                3 => (cell.x + cell.y) % (2 * period) == 0 && self.chance(0.9),
                _ => false,
            };
            *value *= u8::from(!is_wall);
        }
        for _ in 0..if style < 4 { 0 } else { self.0.i32(0..=(bounds.width + bounds.height) / 4) } {
            let area = if style == 4 { self.strip(bounds) } else { self.area(bounds, period, period) };
            let value = if matches!(ground, Ground::Weighted(_)) && self.chance(0.5) { self.0.u8(..) } else { 0 };
            map.set_cells(area, &vec![value; points(area).count()]);
        }
        map.values
    }

    pub fn unit(&mut self, square: bool, tables: bool, sizes: bool) -> Unit {
        let code = self.0.i32(0..if square { 4 } else { 16 });
        let costs = (tables && self.chance(0.7)).then(|| self.table());
        let size = if sizes && code < 4 { self.pick(&[1, 2, 2, 3, 5]) } else { self.pick(&[0, 1]) };
        Unit { moves: Moves::from_code(code).unwrap(), costs, size, ..Unit::default() }
    }

    /// Now and then, even the edges that were never set cost something.
    pub fn edge_costs(&mut self) -> [u8; 256] {
        let mut table = [0; 256].map(|_| self.pick(&[0, 1, 3, 20, 254, 255, 255]));
        table[0] = if self.chance(0.05) { self.pick(&[1, 255]) } else { 0 };
        table
    }

    pub fn diagonal_cost(&mut self, moves: Moves) -> Option<f64> {
        let cost = self.pick(&[1.0, 1.0, 1.001, 1.25, 1.4, 1.414, 1.5, 2.0]);
        Tiling::new(moves).corner_needs().map(|_| cost)
    }

    /// A height that cuts the rows into floors.
    pub fn floor_height(&mut self, height: i32) -> u32 {
        let counts: Vec<_> = (1..=height.min(12)).filter(|count| height % count == 0).collect();
        (height / self.pick(&counts)) as u32
    }

    /// Other bounds for a map, which keep its floors whole and its odd sides odd.
    pub fn resized(&mut self, map: &Map) -> Rect {
        let mut vary = |first: i32, length: i32, unit: i32| {
            let mut by =
                || if self.chance(0.4) { 0 } else { unit * self.0.i32(-(6 / unit).max(1)..=(6 / unit).max(1)) };
            let (shift, growth) = (by(), by());
            let fits = |&moved: &i32| length + growth > 0 && moved.checked_add(length + growth - 1).is_some();
            first.checked_add(shift).filter(fits).map_or((first, length), |moved| (moved, length + growth))
        };
        let (x, width) = vary(map.bounds.x, map.bounds.width, 1 + i32::from(map.wrap.x));
        let rows = if map.floor_height > 0 { map.floor_height as i32 } else { 1 + i32::from(map.wrap.y) };
        let (y, height) = vary(map.bounds.y, map.bounds.height, rows);
        Rect::new(x, y, width, height)
    }

    fn table(&mut self) -> [u8; 256] {
        let flat = self.chance(0.5).then(|| self.pick(&[1, 3, 255]));
        let most = self.pick(&[3, 255]);
        let mut table = [0; 256].map(|_| if self.chance(0.1) { 0 } else { flat.unwrap_or(self.0.u8(1..=most)) });
        table[0] *= u8::from(self.chance(0.25));
        table
    }
}
