//! Jump point search (Harabor and Grastien, 2011), for square maps on which every open cell costs the same.
//!
//! Of all shortest paths it follows only those that *sweep* first and *run* after: diagonal before straight,
//! or on a 4-way map vertical before horizontal. Such a path turns back from a run to a sweep only at the corner
//! of a wall, so only corners are queued.

mod backlog;
mod canonical;
mod direct;
mod landmarks;
mod nodes;
mod pruning;
mod runs;
mod scan;
mod search;

pub use {
    canonical::Canonical,
    pruning::{Pruning, SweepEnd},
    runs::Runs,
    scan::Scanner,
    search::Jumper,
};

use crate::Result;
use crate::grid::{Cell, Cost, Layer, Moves, Regions};
use crate::memory::heap_bytes;
use landmarks::{Gauge, Landmarks};

/// The tables of one layer. They take note of its walls, and of nothing else.
pub struct JumpIndex {
    pruning: Pruning,
    runs: Runs,
    landmarks: Landmarks,
}
heap_bytes!(JumpIndex: runs, landmarks);

impl JumpIndex {
    pub fn new(layer: &Layer, regions: &Regions) -> Result<Self> {
        let pruning = Pruning::new(layer.lattice.moves);
        let mut index = Self { runs: Runs::new(layer, &pruning)?, landmarks: Landmarks::new(layer)?, pruning };
        index.rebuild(layer, regions);
        Ok(index)
    }

    /// The regions must have been rebuilt just before.
    pub fn rebuild(&mut self, layer: &Layer, regions: &Regions) {
        self.runs.rebuild(layer);
        self.landmarks.rebuild(layer, regions);
    }

    /// Follows a cell that has just opened or closed.
    #[inline]
    pub fn toggle(&mut self, layer: &Layer, cell: Cell) {
        self.runs.toggle(layer, cell);
        self.landmarks.toggle(layer, cell);
    }

    #[inline]
    pub fn scanner<'a>(&'a self, layer: &'a Layer) -> Scanner<'a> {
        Scanner::new(layer, &self.runs, &self.pruning)
    }

    /// Lower bounds on the length of any way to `goal`. They depend on the history of edits.
    pub fn towards(&self, goal: Cell) -> Gauge<'_> {
        self.landmarks.towards(goal)
    }

    /// How much longer than `distance` a path tends to be where scattered walls make countless paths tie.
    /// With diagonal moves, only those as short as the distance do.
    #[inline]
    pub fn usual_detour(&self, layer: &Layer, distance: Cost) -> Cost {
        if layer.lattice.moves == Moves::Four {
            distance / 2 * self.runs.corner_count() as Cost / layer.open_count() as Cost
        } else {
            0
        }
    }

    /// Whether corners are so dense on a 4-way map that going cell by cell is faster, unless the detour is long.
    #[inline]
    pub fn is_cluttered(&self, layer: &Layer) -> bool {
        layer.lattice.moves == Moves::Four && 4 * self.runs.corner_count() > layer.open_count()
    }

    /// Works off up to `budget` cells of the repair that edits have made necessary.
    #[inline]
    pub fn heal(&mut self, layer: &Layer, budget: usize, home: Option<Cell>) {
        if !self.landmarks.is_sound() {
            self.landmarks.heal(layer, budget, home);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::grid::{Layer, Point, Rect, Rules, STRAIGHT, Shape, Terrain};
    use crate::search::Kind;

    #[test]
    fn landmarks_catch_up_with_a_maze_that_is_built_and_breached_cell_by_cell() {
        let shape = Shape::new(Rect::new(0, 0, 41, 41)).unwrap();
        let mut kind =
            Kind::new(Layer::new(&Terrain::new(shape), Rules::default(), &mut [1; 41 * 41].chunks(41)).unwrap())
                .unwrap();
        let cell = |x, y| shape.cell(Point::new(x, y)).unwrap();
        let steps_once_healed = |kind: &mut Kind| {
            (0..1000).for_each(|_| kind.heal(16, Some(cell(0, 0))));
            kind.jumps.as_ref().unwrap().towards(cell(0, 40)).estimate(cell(0, 0)) / STRAIGHT
        };
        for y in (1..41).step_by(2) {
            let gap = if y % 4 == 1 { 40 } else { 0 };
            (0..41).filter(|&x| x != gap).for_each(|x| kind.update_costs(shape.single(cell(x, y)), &[0]));
        }
        assert_eq!(steps_once_healed(&mut kind), 20 * 42);
        kind.update_costs(shape.single(cell(0, 1)), &[1]);
        assert!((18 * 42..=18 * 42 + 4).contains(&steps_once_healed(&mut kind)));
    }
}
