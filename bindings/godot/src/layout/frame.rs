//! From positions on the screen to the library's, which are measured in cells, and back.

#![expect(clippy::cast_possible_truncation, reason = "the engine's positions are floats")]

use astar::{Point, Position, UnitState};
use godot::prelude::*;

use super::{Layout, Tiling, corners};
use crate::failure::{Failure, Result};

/// Where the library's cell (0, 0) and its axes lie on the screen.
pub struct Frame {
    pub tiling: Tiling,
    first: Vector2,
    across: Vector2,
    down: Vector2,
    /// The most, in cells, by which the engine's floats can miss a position on the map.
    pub rounding: f64,
}

impl Frame {
    pub fn new(layout: &Layout) -> Self {
        let Layout { tiling, region, .. } = *layout;
        let centre = |x, y| tiling.centre(Point::new(x, y));
        let first = centre(0, 0);
        // Over two cells, since every other line may be shifted.
        let (across, down) = ((centre(2, 0) - first) / 2.0, (centre(0, 2) - first) / 2.0);
        let reach = |vector: Vector2| vector.x.abs() + vector.y.abs();
        let last = region.position + (region.size - Vector2i::ONE);
        let farthest =
            corners(region.position, last).map(|cell| reach(tiling.position(cell))).into_iter().fold(0.0, real::max);
        let in_cells = farthest * real::EPSILON * (reach(across) + reach(down)) / across.cross(down).abs();
        Self { tiling, first, across, down, rounding: (f64::from(in_cells) + 1.0 / 65536.0).min(0.25) }
    }

    /// The radius to plan a route with, so that even a point's route is not rounded into a wall.
    pub fn safe_radius(&self, radius: f64) -> f64 {
        if radius >= 0.0 { radius.max(2.0 * self.rounding) } else { radius }
    }

    /// Unless the library sees squares, this is the centre of the cell under the position.
    pub fn in_cells(&self, position: Vector2) -> Result<Position> {
        if !position.is_finite() {
            return Err(Failure::invalid(format!("the position {position} is not finite")));
        }
        let [at, first, across, down] = [position, self.first, self.across, self.down].map(wide);
        let cross = |[x, y]: [f64; 2], [other_x, other_y]: [f64; 2]| x * other_y - y * other_x;
        let off = [at[0] - first[0], at[1] - first[1]];
        let [x, y] = [cross(off, down), cross(across, off)].map(|area| area / cross(across, down) + 0.5);
        if self.tiling.has_squares() {
            return Ok(Position::new(x, y));
        }
        let around = (0..9).map(|index| {
            Point::new((x + f64::from(index % 3 - 1)).floor() as i32, (y + f64::from(index / 3 - 1)).floor() as i32)
        });
        let gap = |point: Point| self.tiling.regular(self.tiling.centre(point) - position).length_squared();
        let nearest = around.min_by(|&one, &other| gap(one).total_cmp(&gap(other)));
        Ok(Position::centre(nearest.unwrap_or_default(), 1))
    }

    /// For a tiling in which the library sees squares.
    #[inline]
    pub fn on_screen(&self, position: Position) -> Vector2 {
        self.moved(self.first, position.x - 0.5, position.y - 0.5)
    }

    #[inline]
    pub fn position_of(&self, unit: &UnitState) -> Vector2 {
        if self.tiling.has_squares() {
            return self.on_screen(unit.position);
        }
        let centre = self.tiling.centre(unit.cell);
        self.step_of(unit).map_or(centre, |(step, _)| centre + step * unit.progress as real)
    }

    #[inline]
    pub fn velocity_of(&self, unit: &UnitState) -> Vector2 {
        let Position { x, y } = unit.velocity;
        match (!self.tiling.has_squares()).then(|| self.step_of(unit)).flatten() {
            Some((step, length)) => step * (x.hypot(y) / length) as real,
            None => self.moved(Vector2::ZERO, x, y),
        }
    }

    /// The step that a unit on tiles is taking: on the screen, and its length in the library's coordinates.
    /// It is read from the unit's position, since the next cell may lie beyond a link or round the world.
    fn step_of(&self, unit: &UnitState) -> Option<(Vector2, f64)> {
        let centre = Position::centre(unit.cell, 1);
        let off = [unit.position.x - centre.x, unit.position.y - centre.y];
        (unit.position != centre && unit.progress > 0.0).then(|| {
            let [x, y] = off.map(|along| (along / unit.progress).round());
            let next = Point::new(unit.cell.x.saturating_add(x as i32), unit.cell.y.saturating_add(y as i32));
            (self.tiling.centre(next) - self.tiling.centre(unit.cell), x.hypot(y).max(1.0))
        })
    }

    #[inline]
    fn moved(&self, from: Vector2, x: f64, y: f64) -> Vector2 {
        let [from, across, down] = [from, self.across, self.down].map(wide);
        Vector2::from_array([0, 1].map(|axis| (from[axis] + across[axis] * x + down[axis] * y) as real))
    }
}

/// Sums are made in doubles, so that a position is rounded only once.
#[inline]
fn wide(vector: Vector2) -> [f64; 2] {
    vector.to_array().map(f64::from)
}
