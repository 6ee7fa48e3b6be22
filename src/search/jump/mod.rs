//! Jump point search (Harabor and Grastien, 2011), for square maps on which most open cells cost the same.
//!
//! Of all shortest paths it follows only those that *sweep* first and *run* after: diagonal before straight,
//! or on a 4-way map vertical before horizontal. Such a path turns back from a run to a sweep only at the corner
//! of a wall, or where the ground changes, so only those cells are queued.

mod backlog;
mod canonical;
mod direct;
mod landmarks;
mod nodes;
mod pruning;
mod runs;
mod scan;
mod seams;
mod search;

pub use {
    canonical::Canonical,
    pruning::{Pruning, SweepEnd},
    runs::Runs,
    scan::Scanner,
    seams::Seams,
    search::Jumper,
};

use crate::Result;
use crate::grid::{Area, Cell, Cost, Layer, Moves, Regions, exits};
use crate::memory::heap_bytes;
use landmarks::{Gauge, Landmarks};

/// The tables of one layer. They take no note of links.
pub struct JumpIndex {
    pruning: Pruning,
    seams: Seams,
    runs: Runs,
    landmarks: Landmarks,
}
heap_bytes!(JumpIndex: seams, runs, landmarks);

impl JumpIndex {
    pub fn new(layer: &Layer, regions: &Regions) -> Result<Self> {
        let pruning = Pruning::new(layer.lattice.moves);
        let mut index = Self {
            seams: Seams::new(layer)?,
            runs: Runs::new(layer, &pruning)?,
            landmarks: Landmarks::new(layer)?,
            pruning,
        };
        index.rebuild(layer, regions);
        Ok(index)
    }

    /// The regions must have been rebuilt just before.
    pub fn rebuild(&mut self, layer: &Layer, regions: &Regions) {
        self.seams.update(layer, layer.lattice.shape.whole(), &mut |_, _| ());
        self.runs.rebuild(layer, &self.seams);
        self.landmarks.rebuild(layer, regions);
    }

    /// Follows a cell that has just opened or closed.
    #[inline]
    pub fn toggle(&mut self, layer: &Layer, cell: Cell) {
        self.runs.toggle(layer, &self.seams, cell);
        self.landmarks.toggle(layer, cell);
    }

    /// Follows new costs or exits in `area`, once its toggles have been followed.
    #[inline]
    pub fn update_seams(&mut self, layer: &Layer, area: Area) {
        self.seams.update(layer, area, &mut |seams, cell| self.runs.refresh(layer, seams, cell, exits::ALL));
    }

    /// Whether the jump search beats the general one, with so many cells `near_obstacles`.
    ///
    /// The landmarks know only of walls, so anything else can make it search the whole map. A stop takes as long as
    /// about eight of the other's cells. The more cells are dear, the more of the map it has to search.
    #[inline(never)]
    pub fn suits(&self, layer: &Layer, near_obstacles: usize) -> bool {
        let [open, dear, seams, stops] = [
            layer.open_count(),
            layer.dear_count(),
            self.seams.count + near_obstacles,
            self.runs.stop_count() + near_obstacles,
        ]
        .map(|count| count as u64);
        seams + dear == 0 || 8 * seams <= open && 6 * stops <= open && 32 * dear * stops <= open * open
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
            distance * self.runs.stop_count() as Cost / layer.open_count() as Cost
        } else {
            0
        }
    }

    /// Whether corners are so dense on a 4-way map that going cell by cell is faster, unless the detour is long.
    #[inline]
    pub fn is_cluttered(&self, layer: &Layer) -> bool {
        layer.lattice.moves == Moves::Four && 8 * self.runs.stop_count() > layer.open_count()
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
