//! Each cell's distance from four far-flung landmarks. The difference between two cells bounds the distance
//! between them from below (Goldberg and Harrelson, 2005), and unlike the straight line it knows of the walls.
//!
//! Distances are measured through every cell that has ever been open, so a new wall, or the removal of one, costs
//! nothing. Only a cell that opens for the first time can shorten them. That news spreads a slice at a time,
//! and until it has arrived everywhere the landmarks are not used. Once new walls are so many that the distances
//! say little, they are measured afresh in the same way.

use std::{array, collections::VecDeque};

use crate::Result;
use crate::grid::{Bits, Cell, Cost, DIAGONAL, Layer, Moves, Regions, STRAIGHT, directions};
use crate::memory::{heap_bytes, zeroed};

/// Signed, because every processor has a vector minimum for that type.
pub type Marks = [i16; 4];

/// The marks of a cell that has never been open. No distance is lower, so none spreads into it.
const NEVER_OPEN: Marks = [i16::MIN; 4];
const AT_LANDMARK: i16 = i16::MIN + 1;
const FAR: Marks = [i16::MAX; 4];

pub struct Landmarks {
    marks: Vec<Marks>,
    /// What a straight and a diagonal step add to a mark, and the least that 1 in a mark stands for.
    strides: [i16; 2],
    unit: Cost,
    /// The cells whose marks may be too low for their neighbours'.
    pending: Bits,
    pending_count: usize,
    /// As many of them as fit, oldest first. It never grows, so that no edit can fail.
    queue: VecDeque<u32>,
    /// The walls that count as open.
    ignored_walls: usize,
    /// While measuring afresh: the cells that are still to be wiped, then the landmarks that are still to be placed,
    /// and the best place so far with its distance from the others.
    unwiped: usize,
    unplaced: usize,
    farthest: (i16, Cell),
}
heap_bytes!(Landmarks: marks, pending, queue);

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
        let unit = (STRAIGHT / strides[0] as Cost).min(DIAGONAL / strides[1] as Cost);
        let mut queue = VecDeque::new();
        queue.try_reserve_exact((8 * span).min(length / 8))?;
        Ok(Self {
            marks: zeroed(length)?,
            strides,
            unit,
            pending: Bits::new(length)?,
            pending_count: 0,
            queue,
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
        self.pending_count = 0;
        self.queue.clear();
        (self.unwiped, self.unplaced) = (self.marks.len(), 0);
        self.wipe(layer, usize::MAX);
        for first in regions.first_cells(layer) {
            (self.unplaced, self.farthest) = (FAR.len(), (i16::MAX, first));
            while let Some(cell) = self.next_to_spread() {
                self.spread(layer, cell, layer.around[cell]);
            }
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
        } else if self.marks[cell] == NEVER_OPEN {
            self.marks[cell] = FAR;
            for side in directions(self.ever_open_around(layer, cell)) {
                self.postpone(layer.lattice.neighbour(cell, side));
            }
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
                (self.unplaced, self.farthest) = (FAR.len(), (i16::MAX, home));
            }
            return;
        }
        for _ in 0..budget {
            let Some(cell) = self.next_to_spread() else { return };
            self.spread(layer, cell, self.ever_open_around(layer, cell));
        }
    }

    #[inline]
    pub fn is_sound(&self) -> bool {
        self.pending_count | self.unwiped | self.unplaced == 0
    }

    fn wipe(&mut self, layer: &Layer, count: usize) {
        let cells = self.unwiped.saturating_sub(count)..self.unwiped;
        (self.unwiped, self.ignored_walls) = (cells.start, 0);
        for (marks, &cost) in self.marks[cells.clone()].iter_mut().zip(&layer.costs[cells]) {
            *marks = if cost == 0 { NEVER_OPEN } else { FAR };
        }
    }

    /// The next pending cell, which is a new landmark once the last one's distances have settled.
    #[inline]
    fn next_to_spread(&mut self) -> Option<Cell> {
        loop {
            if let Some(cell) = self.next_pending() {
                // A wipe can leave a wall behind in the queue.
                if self.marks[cell] == NEVER_OPEN {
                    continue;
                }
                let nearest = self.marks[cell].into_iter().fold(i16::MAX, i16::min);
                self.farthest = if nearest > self.farthest.0 { (nearest, cell) } else { self.farthest };
                return Some(cell);
            }
            self.unplaced = self.unplaced.checked_sub(1)?;
            self.farthest.0 = i16::MIN;
            self.marks[self.farthest.1][self.unplaced] = AT_LANDMARK;
            self.postpone(self.farthest.1);
        }
    }

    /// Lower bounds on the distance to `goal`.
    #[inline]
    pub fn towards(&self, goal: Cell) -> Gauge<'_> {
        Gauge { marks: &self.marks, goal: self.marks[goal], unit: if self.is_sound() { self.unit } else { 0 } }
    }

    fn ever_open_around(&self, layer: &Layer, cell: Cell) -> u8 {
        let offsets = layer.lattice.square_offsets();
        (0..8).fold(0, |around, side| {
            around | u8::from(self.marks[cell.wrapping_add_signed(offsets[side])] != NEVER_OPEN) << side
        })
    }

    #[inline]
    fn spread(&mut self, layer: &Layer, cell: Cell, around: u8) {
        let offers = self.strides.map(|stride| self.marks[cell].map(|mark| mark.saturating_add(stride)));
        let lower = |marks: &[Marks], side: usize| {
            let next = cell.wrapping_add_signed(layer.lattice.square_offsets()[side]);
            (next, array::from_fn(|lane| marks[next][lane].min(offers[side / 4][lane])))
        };
        let mut lowered = 0;
        for side in 0..8 {
            let (next, marks) = lower(&self.marks, side);
            lowered |= u8::from(marks != self.marks[next]) << side;
        }
        for side in directions(lowered & layer.lattice.steps(around)) {
            let (next, marks) = lower(&self.marks, side);
            self.marks[next] = marks;
            self.postpone(next);
        }
    }

    #[inline]
    fn postpone(&mut self, cell: Cell) {
        if !self.pending.get(cell) {
            self.pending.set(cell, true);
            self.pending_count += 1;
            if self.queue.len() < self.queue.capacity() {
                self.queue.push_back(cell as u32);
            }
        }
    }

    #[inline]
    fn next_pending(&mut self) -> Option<Cell> {
        if self.queue.is_empty() && self.pending_count > 0 {
            self.refill();
        }
        let cell = self.queue.pop_front()? as Cell;
        self.pending.set(cell, false);
        self.pending_count -= 1;
        Some(cell)
    }

    #[cold]
    fn refill(&mut self) {
        let room = self.queue.capacity().min(self.pending_count);
        self.queue.extend(self.pending.members().take(room).map(|cell| cell as u32));
    }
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
        let gaps: [u16; 4] = array::from_fn(|lane| self.marks[cell][lane].abs_diff(self.goal[lane]));
        Cost::from(gaps.into_iter().fold(0, u16::max)) * self.unit
    }
}
