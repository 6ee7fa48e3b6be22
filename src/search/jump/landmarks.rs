//! Each cell's distance from four far-flung landmarks. The difference between two cells bounds the distance
//! between them from below (Goldberg and Harrelson, 2005), and unlike the straight line it knows of the walls.
//!
//! Distances are measured through every cell that has ever been open, so a new wall, or the removal of one, costs
//! nothing. Only a cell that opens for the first time can shorten them. That news spreads a slice at a time,
//! and until it has arrived everywhere the landmarks are not used. Once new walls are so many that the distances
//! say little, they are measured afresh in the same way.

use std::array;

use super::backlog::Backlog;
use crate::Result;
use crate::grid::{Cell, Cost, DIAGONAL, Direction, Layer, Moves, Regions, STRAIGHT};
use crate::memory::{heap_bytes, zeroed};
use crate::search::general::Neighbours;
use crate::search::round::{Steps, WIDEST};

const LANDMARKS: usize = 4;

/// A cell's distance from each landmark.
type Marks = [u16; LANDMARKS];

/// The mark of a cell that has never been open. No distance is lower, so none spreads into it.
const NEVER_OPEN: u16 = 0;
const AT_LANDMARK: u16 = 1;
const FAR: Marks = [u16::MAX; LANDMARKS];

pub struct Landmarks {
    marks: Vec<Marks>,
    /// What a straight and a diagonal step add to a mark, and the least that 1 in a mark stands for.
    strides: [u16; 2],
    unit: Cost,
    /// The marks that may be too low for their neighbours', numbered through all cells.
    pending: Backlog<LANDMARKS>,
    /// The walls that count as open.
    ignored_walls: usize,
    /// While measuring afresh: the cells that are still to be wiped, then the landmarks that are still to be placed,
    /// and the best place so far with its distance from the others.
    unwiped: usize,
    unplaced: usize,
    farthest: (u16, Cell),
}
heap_bytes!(Landmarks: marks, pending);

impl Landmarks {
    pub fn new(layer: &Layer) -> Result<Self> {
        let (length, shape) = (layer.costs.len(), &layer.lattice.shape);
        let span = shape.stride + shape.padded_height();
        // Finer strides are closer to √2, but fill 16 bits sooner.
        let strides = match layer.lattice.moves {
            Moves::Four => [1, 1],
            _ if span < 4200 => [12, 17],
            _ => [5, 7],
        };
        let unit = (STRAIGHT / Cost::from(strides[0])).min(DIAGONAL / Cost::from(strides[1]));
        let pending = Backlog::new((4 * span).min(length / 32), length)?;
        Ok(Self {
            marks: zeroed(length)?,
            strides,
            unit,
            pending,
            ignored_walls: 0,
            unwiped: 0,
            unplaced: 0,
            farthest: (0, 0),
        })
    }

    /// Gives each region its own landmarks, every one as far as can be from those before it.
    /// The regions must have been rebuilt just before.
    pub fn rebuild(&mut self, layer: &Layer, regions: &Regions) {
        self.pending.clear();
        (self.unwiped, self.unplaced) = (self.marks.len(), 0);
        self.wipe(layer, usize::MAX);
        for first in regions.first_cells(layer) {
            (self.unplaced, self.farthest) = (LANDMARKS, (u16::MAX, first));
            self.spread(layer, usize::MAX, false);
        }
    }

    /// Takes note of a cell that has just opened or closed.
    #[inline]
    pub fn toggle(&mut self, layer: &Layer, cell: Cell) {
        if !layer.is_open(cell) {
            self.ignored_walls += 1;
            if self.ignored_walls > 256 + layer.open_count() / 16 {
                (self.unwiped, self.ignored_walls) = (self.marks.len(), 0);
            }
        } else if self.marks[cell][0] == NEVER_OPEN {
            self.marks[cell] = FAR;
            let beside = |index| layer.lattice.neighbour(cell, index / LANDMARKS) * LANDMARKS + index % LANDMARKS;
            self.pending.extend((0..8 * LANDMARKS).map(|index| (beside(index), true)));
        } else {
            self.ignored_walls = self.ignored_walls.saturating_sub(1);
        }
    }

    /// Spreads shorter distances from up to `budget` cells.
    ///
    /// Measuring afresh waits for a query, by when a map that is built cell by cell is likely to be whole.
    /// The new landmarks serve the region of its start, `home`.
    pub fn heal(&mut self, layer: &Layer, budget: usize, home: Option<Cell>) {
        if self.unwiped > 0 {
            if let Some(home) = home.filter(|&home| layer.is_open(home)) {
                self.wipe(layer, 16 * budget);
                (self.unplaced, self.farthest) = (LANDMARKS, (u16::MAX, home));
            }
            return;
        }
        self.spread(layer, budget, true);
    }

    #[inline]
    pub fn is_sound(&self) -> bool {
        self.pending.is_empty() && self.unwiped | self.unplaced == 0
    }

    #[inline(never)]
    fn wipe(&mut self, layer: &Layer, count: usize) {
        let cells = self.unwiped.saturating_sub(count)..self.unwiped;
        (self.unwiped, self.ignored_walls) = (cells.start, 0);
        for (marks, &cost) in self.marks[cells.clone()].iter_mut().zip(&layer.costs[cells]) {
            *marks = if cost == 0 { [NEVER_OPEN; LANDMARKS] } else { FAR };
        }
    }

    /// Lower bounds on the distance to `goal`.
    #[inline]
    pub fn towards(&self, goal: Cell) -> Gauge<'_> {
        Gauge { marks: &self.marks, goal: self.marks[goal], unit: if self.is_sound() { self.unit } else { 0 } }
    }

    /// Passes on about `budget` pending marks, and places a landmark whenever none is left.
    fn spread(&mut self, layer: &Layer, mut budget: usize, through_walls: bool) {
        let (stride, offsets, marks) =
            (layer.lattice.shape.stride, layer.lattice.square_offsets(), &mut self.marks[..]);
        let (mut round, mut offers, mut steps) = ([0; WIDEST], [[0; 2]; WIDEST], Steps::new());
        // Diagonal steps would race ahead and be corrected over and over, the more the larger the map. So in a
        // rebuild, marks above a horizon go to the back again, and it rises by one step for each pass of the queue.
        let (mut horizon, mut rest_of_pass) = (u16::MAX, 0usize);
        while budget > 0 {
            if rest_of_pass == 0 {
                (horizon, rest_of_pass) = (horizon.saturating_add(self.strides[0]), self.pending.len());
            }
            let indices = self.pending.take(&mut round);
            rest_of_pass = rest_of_pass.saturating_sub(indices.len());
            let is_early = |&index: &usize| marks.as_flattened()[index] > horizon;
            self.pending.extend(indices.iter().map(|index| (*index, is_early(index))));
            if indices.is_empty() {
                horizon = if through_walls { u16::MAX } else { 2 * self.strides[1] };
                let Some(lane) = self.unplaced.checked_sub(1) else { return };
                (self.unplaced, self.farthest.0) = (lane, 0);
                marks[self.farthest.1][lane] = AT_LANDMARK;
                self.pending.extend([(self.farthest.1 * LANDMARKS + lane, true)].into_iter());
            }
            for (place, index) in indices.iter().enumerate() {
                let (cell, lane) = (index / LANDMARKS, index % LANDMARKS);
                let here = marks[cell];
                if here[lane] == NEVER_OPEN || here[lane] > horizon {
                    continue;
                }
                let nearest = here.into_iter().fold(u16::MAX, u16::min);
                self.farthest = if nearest > self.farthest.0 { (nearest, cell) } else { self.farthest };
                let (around, offer) = (
                    Neighbours::of(marks, cell, stride),
                    self.strides.map(|stride| marks[cell][lane].saturating_add(stride)),
                );
                let open =
                    if through_walls { mask(|side| around.get(side)[lane] != NEVER_OPEN) } else { layer.around[cell] };
                steps.add(place, layer.lattice.steps(open) & mask(|side| offer[side / 4] < around.get(side)[lane]));
                offers[place] = offer;
            }
            let marks = marks.as_flattened_mut();
            self.pending.extend(steps.drain().map(|(place, side)| {
                let (next, offer) =
                    (indices[place].wrapping_add_signed(offsets[side] * LANDMARKS as isize), offers[place][side / 4]);
                let old = marks[next];
                marks[next] = old.min(offer);
                (next, offer < old)
            }));
            budget = budget.saturating_sub(indices.len());
        }
    }
}

#[inline]
fn mask(holds: impl Fn(Direction) -> bool) -> u8 {
    (0..8).rev().fold(0u32, |mask, side| 2 * mask + u32::from(holds(side))) as u8
}

#[derive(Clone, Copy)]
pub struct Gauge<'a> {
    marks: &'a [Marks],
    goal: Marks,
    unit: Cost,
}

impl Gauge<'_> {
    #[inline]
    pub fn estimate(&self, cell: Cell) -> Cost {
        let gaps: Marks = array::from_fn(|lane| self.marks[cell][lane].abs_diff(self.goal[lane]));
        Cost::from(gaps.into_iter().fold(0, u16::max)) * self.unit
    }
}
