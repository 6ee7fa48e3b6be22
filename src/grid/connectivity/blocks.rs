//! How blocks tile the map, and how the lattice's steps fall within and between them.

use std::{array, ops::Range};

use super::Window;
use crate::Result;
use crate::grid::{Cell, Direction, Lattice, Layer, Shape, directions};
use crate::memory::{Grow, heap_bytes};

pub const SIDE: usize = 16;
pub const SPOTS: usize = SIDE * SIDE;

/// Blocks are numbered row by row.
pub type Block = usize;
/// A cell's number within its block, row by row.
pub type Spot = usize;
/// One of the 3×3 blocks around a block, row by row. The opposite side is `8 - side`.
pub type Side = usize;
const INSIDE: Side = 4;

/// A step from a spot of one block to a spot of another.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub near: u8,
    pub far: u8,
    pub direction: u8,
}

pub struct Blocks {
    shape: Shape,
    across: usize,
    down: usize,
    /// What each side adds to a block's number.
    offsets: [isize; 9],
    /// The columns and rows that each direction moves by, from an even or odd row and an even or odd column.
    vectors: [[[(i8, i8); 8]; 2]; 2],
    /// For each spot, the directions that lead out of the block.
    leaving: [u8; SPOTS],
    crossings: Vec<Crossing>,
    /// The crossings of each side.
    borders: [Range<usize>; 9],
}
heap_bytes!(Blocks: crossings);

impl Blocks {
    pub fn new(lattice: &Lattice) -> Result<Self> {
        let shape = lattice.shape;
        let [across, down] = [shape.bounds.width as usize, shape.inner_height()].map(|cells| cells.div_ceil(SIDE));
        let mut blocks = Self {
            shape,
            across,
            down,
            offsets: array::from_fn(|side| (side as isize / 3 - 1) * across as isize + side as isize % 3 - 1),
            vectors: [0, 1].map(|y| [0, 1].map(|x| array::from_fn(|direction| vector(lattice, x, y, direction)))),
            leaving: [0; SPOTS],
            crossings: Vec::new(),
            borders: Default::default(),
        };
        for spot in 0..SPOTS {
            let leaving = (0..8).filter(|&direction| blocks.step(spot, direction).0 != INSIDE);
            blocks.leaving[spot] = leaving.fold(0, |mask, direction| mask | 1 << direction);
        }
        for side in 0..9 {
            let first = blocks.crossings.len();
            for near in 0..SPOTS {
                for direction in directions(blocks.leaving[near] & lattice.moves.connecting()) {
                    let (to, far) = blocks.step(near, direction);
                    if to == side {
                        let crossing = Crossing { near: near as u8, far: far as u8, direction: direction as u8 };
                        blocks.crossings.try_push(crossing)?;
                    }
                }
            }
            blocks.borders[side] = first..blocks.crossings.len();
        }
        Ok(blocks)
    }

    pub fn count(&self) -> usize {
        self.across * self.down
    }

    #[inline]
    pub fn locate(&self, cell: Cell) -> (Block, Spot) {
        let (column, row) = self.shape.split(cell);
        self.locate_at(column, row)
    }

    #[inline]
    pub fn locate_at(&self, column: usize, row: usize) -> (Block, Spot) {
        let (x, y) = (column - Shape::LEFT, row - Shape::TOP);
        (y / SIDE * self.across + x / SIDE, y % SIDE * SIDE + x % SIDE)
    }

    /// The cells of a block. Those at the right and bottom of the map may have fewer than 16 a side.
    #[inline]
    pub fn window(&self, block: Block) -> Window {
        let (left, top) = (Shape::LEFT + block % self.across * SIDE, Shape::TOP + block / self.across * SIDE);
        Window { left, top, right: left + SIDE, bottom: top + SIDE }.on_map(&self.shape)
    }

    /// The block at a side, which must have one.
    #[inline]
    pub fn beyond(&self, block: Block, side: Side) -> Block {
        block.wrapping_add_signed(self.offsets[side])
    }

    /// Up to eight blocks, in order.
    pub fn neighbours(&self, block: Block) -> impl Iterator<Item = (Side, Block)> {
        let (x, y) = (block % self.across, block / self.across);
        let exists = move |&side: &Side| {
            side != INSIDE && (1..=self.across).contains(&(x + side % 3)) && (1..=self.down).contains(&(y + side / 3))
        };
        (0..9).filter(exists).map(move |side| (side, self.beyond(block, side)))
    }

    #[inline]
    pub fn leaving(&self, spot: Spot) -> u8 {
        self.leaving[spot]
    }

    #[inline]
    pub fn vector(&self, spot: Spot, direction: Direction) -> (i8, i8) {
        self.vectors[spot / SIDE % 2][spot % 2][direction]
    }

    /// Where a step from a spot ends.
    #[inline]
    pub fn step(&self, spot: Spot, direction: Direction) -> (Side, Spot) {
        let (dx, dy) = self.vector(spot, direction);
        let x = (SIDE + spot % SIDE).wrapping_add_signed(dx.into());
        let y = (SIDE + spot / SIDE).wrapping_add_signed(dy.into());
        (y / SIDE * 3 + x / SIDE, y % SIDE * SIDE + x % SIDE)
    }

    /// The bonds that cross one side of a block, each with the cell at its near end.
    #[inline]
    pub fn border(&self, layer: &Layer, window: Window, side: Side) -> impl Iterator<Item = (Cell, Crossing)> {
        self.crossings[self.borders[side].clone()].iter().filter_map(move |&crossing| {
            let near = usize::from(crossing.near);
            let (column, row) = (window.left + near % SIDE, window.top + near / SIDE);
            let cell = row * self.shape.stride + column;
            let is_bond = column < window.right
                && row < window.bottom
                && layer.is_open(cell)
                && layer.entrances(cell, layer.flat_around(cell) & layer.exits(cell) & 1 << crossing.direction) != 0;
            is_bond.then_some((cell, crossing))
        })
    }
}

/// The columns and rows that a step moves by, from the map's column `x` and row `y`.
fn vector(lattice: &Lattice, x: usize, y: usize, direction: Direction) -> (i8, i8) {
    let (column, row) = ((Shape::LEFT + x) as i64, (Shape::TOP + y) as i64);
    let (from, (du, dv)) = (lattice.place_at(column, row), lattice.moves.vector(direction));
    let mut nearby = (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy)));
    let arrives = |&(dx, dy): &(i8, i8)| {
        lattice.place_at(column + i64::from(dx), row + i64::from(dy)) == (from.0 + du, from.1 + dv)
    };
    nearby.find(arrives).expect("a step moves by at most two cells")
}
