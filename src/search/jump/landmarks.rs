//! Each cell's distance from four far-flung landmarks. The difference between two cells bounds the distance
//! between them from below (Goldberg and Harrelson, 2005), and unlike the straight line it knows of the walls.
//!
//! Distances are measured through every cell that has ever been open, so a new wall, or the removal of one, costs
//! nothing. Only a cell that opens for the first time can shorten them. That news spreads a slice at a time,
//! and until it has arrived everywhere the landmarks are not used.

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
        Ok(Self { marks: zeroed(length)?, strides, unit, pending: Bits::new(length)?, pending_count: 0, queue })
    }

    /// Gives each region its own landmarks, every one as far as can be from those before it.
    /// The regions must have been rebuilt just before.
    pub fn rebuild(&mut self, layer: &Layer, regions: &Regions) {
        self.pending.clear();
        self.pending_count = 0;
        self.queue.clear();
        for (marks, &cost) in self.marks.iter_mut().zip(&layer.costs) {
            *marks = if cost == 0 { NEVER_OPEN } else { FAR };
        }
        for first in regions.first_cells(layer) {
            let mut landmark = first;
            for lane in 0..FAR.len() {
                let mut farthest = (i16::MIN, landmark);
                self.marks[landmark][lane] = AT_LANDMARK;
                self.postpone(landmark);
                while let Some(cell) = self.next_pending() {
                    let nearest = self.marks[cell].into_iter().fold(i16::MAX, i16::min);
                    farthest = if nearest > farthest.0 { (nearest, cell) } else { farthest };
                    self.spread(layer, cell, layer.around[cell]);
                }
                landmark = farthest.1;
            }
        }
    }

    /// Takes note of a cell that has just opened.
    #[inline]
    pub fn open(&mut self, layer: &Layer, cell: Cell) {
        if self.marks[cell] == NEVER_OPEN {
            self.marks[cell] = FAR;
            for side in directions(self.ever_open_around(layer, cell)) {
                self.postpone(layer.lattice.neighbour(cell, side));
            }
        }
    }

    /// Spreads shorter distances from up to `budget` cells.
    pub fn heal(&mut self, layer: &Layer, budget: usize) {
        for _ in 0..budget {
            let Some(cell) = self.next_pending() else { return };
            self.spread(layer, cell, self.ever_open_around(layer, cell));
        }
    }

    #[inline]
    pub fn is_sound(&self) -> bool {
        self.pending_count == 0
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
