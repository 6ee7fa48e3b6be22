//! Any map drawn on squares, and cut into blocks of 16×16.
//!
//! Hexagons are drawn in axial coordinates, where they are squares with one pair of diagonals. Staggered diamonds are
//! turned by 45°. Blocks overlap by a row and a column, so that every step lies inside a block:
//!
//! ```text
//! 0            15            30
//! +-------------+-------------+    A block's four outer lines are its rims.
//! |   block 0   |   block 1   |    Column 15 is the right rim of block 0 and the left rim of block 1.
//! +-------------+-------------+    A cell's home is the block that has it on neither its right nor its bottom rim.
//! ```

use std::iter;

use super::{Area, Cell, Direction, Lattice, Moves, Place, Seam, Shape, Window, directions, exits};
use crate::Result;
use crate::memory::{Grow, heap_bytes, zeroed};

/// The cells along a block's side.
pub const SIDE: usize = 16;
/// How far a block is from the next, and the number of its last row and column.
pub const PITCH: usize = SIDE - 1;

/// A block's rims are numbered top, bottom, left, right.
pub type Rim = usize;

/// A column and a row of the chart.
pub type Square = (usize, usize);

/// A cell within one of the blocks that hold it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub block: usize,
    pub y: usize,
    pub x: usize,
}

#[derive(Clone, Copy)]
struct Block {
    /// Its top left square.
    corner: (u32, u32),
    /// The block beyond each rim, or [`NO_BLOCK`].
    neighbours: [u32; 4],
}

const NO_BLOCK: u32 = u32::MAX;

/// A row of blocks. Only those that touch the map exist.
#[derive(Clone, Copy)]
struct Band {
    first_block: u32,
    first_column: u32,
    length: u32,
}

pub struct Chart {
    pub lattice: Lattice,
    /// The place of square (0, 0).
    origin: Place,
    /// What one column and one row add to a place.
    pub axes: [Place; 2],
    /// For each direction on the map, the same on the chart.
    pub charted: [Direction; 8],
    /// For each direction on the chart, the same on the map.
    pub mapped: [Direction; 8],
    pub seam: Seam,
    bands: Vec<Band>,
    blocks: Vec<Block>,
}
heap_bytes!(Chart: seam, bands, blocks);

impl Chart {
    pub fn new(lattice: &Lattice) -> Result<Self> {
        let axes = match lattice.moves {
            Moves::Hex(stagger) if stagger.shifts_rows() => [(2, 0), (1, 1)],
            Moves::Hex(_) => [(1, 1), (0, 2)],
            Moves::Staggered(_) | Moves::StaggeredCorners(_) => [(1, 1), (-1, 1)],
            _ => [(1, 0), (0, 1)],
        };
        let origin = lattice.place_at(Shape::LEFT as i64, Shape::TOP as i64);
        let (charted, mapped, seam, bands, blocks) = Default::default();
        let mut chart = Self { lattice: lattice.clone(), origin, axes, charted, mapped, seam, bands, blocks };
        for way in directions(lattice.steps(exits::ALL)) {
            let is_same =
                |&on_chart: &Direction| chart.along(Moves::Eight.vector(on_chart)) == lattice.moves.vector(way);
            if let Some(on_chart) = (0..8).find(is_same) {
                (chart.charted[way], chart.mapped[on_chart]) = (on_chart, way);
            }
        }
        let squares = border(&lattice.shape).map(|cell| chart.signed_square(cell));
        let shift = chart.along(squares.fold((0, 0), |least, (a, b)| (least.0.min(a), least.1.min(b))));
        chart.origin = (origin.0 + shift.0, origin.1 + shift.1);
        chart.cut_blocks()?;
        chart.seam = Seam::new(&chart)?;
        Ok(chart)
    }

    fn cut_blocks(&mut self) -> Result<()> {
        let squares = border(&self.lattice.shape).map(|cell| self.square(cell));
        let band_count = squares.clone().map(|(_, row)| row / PITCH + 1).max().unwrap_or(0);
        let mut spans: Vec<[usize; 2]> = zeroed(band_count)?;
        spans.fill([usize::MAX, 0]);
        for (column, row) in squares {
            for [first, last] in &mut spans[row.saturating_sub(1) / PITCH..=row / PITCH] {
                (*first, *last) = ((column.saturating_sub(1) / PITCH).min(*first), (column / PITCH).max(*last));
            }
        }
        let mut count = 0;
        for &[first, last] in &spans {
            let length = (last + 1 - first) as u32;
            self.bands.try_push(Band { first_block: count, first_column: first as u32, length })?;
            count += length;
        }
        self.blocks.try_reserve_exact(count as usize)?;
        for (row, &[first, last]) in spans.iter().enumerate() {
            for column in first..=last {
                let beside = [
                    (column, row.wrapping_sub(1)),
                    (column, row + 1),
                    (column.wrapping_sub(1), row),
                    (column + 1, row),
                ];
                let neighbours =
                    beside.map(|(column, row)| self.block(column, row).map_or(NO_BLOCK, |block| block as u32));
                self.blocks.push(Block { corner: ((column * PITCH) as u32, (row * PITCH) as u32), neighbours });
            }
        }
        Ok(())
    }

    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    #[inline]
    fn block(&self, column: usize, row: usize) -> Option<usize> {
        let band = self.bands.get(row)?;
        let along = column.wrapping_sub(band.first_column as usize);
        (along < band.length as usize).then(|| band.first_block as usize + along)
    }

    #[inline]
    pub fn neighbour(&self, block: usize, rim: Rim) -> Option<usize> {
        Some(self.blocks[block].neighbours[rim]).filter(|&other| other != NO_BLOCK).map(|other| other as usize)
    }

    /// The block that stores a rim, and which of its two that is. Each block stores its top and its left rim.
    #[inline]
    pub fn rim_owner(&self, block: usize, rim: Rim) -> Option<(usize, usize)> {
        if rim % 2 == 0 { Some(block) } else { self.neighbour(block, rim) }.map(|owner| (owner, rim / 2))
    }

    /// The difference of places across so many columns and rows.
    #[inline]
    fn along(&self, (columns, rows): (i64, i64)) -> Place {
        let [across, down] = self.axes;
        (columns * across.0 + rows * down.0, columns * across.1 + rows * down.1)
    }

    #[inline]
    fn signed_square(&self, cell: Cell) -> (i64, i64) {
        let (place, [across, down]) = (self.lattice.place(cell), self.axes);
        let (u, v) = (place.0 - self.origin.0, place.1 - self.origin.1);
        // The inverse of `along`, whose determinant is 2 where lines are shifted.
        if self.lattice.moves.is_square() {
            (u, v)
        } else {
            ((down.1 * u - down.0 * v) >> 1, (across.0 * v - across.1 * u) >> 1)
        }
    }

    #[inline]
    pub fn square(&self, cell: Cell) -> Square {
        let (column, row) = self.signed_square(cell);
        (column as usize, row as usize)
    }

    /// A square in its home block, unless that lies off the map.
    #[inline]
    pub fn spot(&self, (column, row): Square) -> Option<Spot> {
        Some(Spot { block: self.block(column / PITCH, row / PITCH)?, x: column % PITCH, y: row % PITCH })
    }

    /// A cell of the map in its home block.
    #[inline]
    pub fn home(&self, cell: Cell) -> Spot {
        self.spot(self.square(cell)).expect("the blocks cover the map")
    }

    /// A cell of the map in each of the up to four blocks that hold it, its home first.
    #[inline]
    pub fn spots(&self, cell: Cell) -> impl Iterator<Item = Spot> {
        let home = self.home(cell);
        // Bit 0 of `copy` stands for the block on the left, and bit 1 for the one above.
        let (rims, mut copies) = (usize::from(home.x == 0) | usize::from(home.y == 0) << 1, 1..4);
        let mut other = move || {
            copies.by_ref().filter(|copy| copy & !rims == 0).find_map(|copy| {
                let spot =
                    if copy & 1 == 0 { home } else { Spot { block: self.neighbour(home.block, 2)?, x: PITCH, ..home } };
                Some(if copy & 2 == 0 {
                    spot
                } else {
                    Spot { block: self.neighbour(spot.block, 0)?, y: PITCH, ..spot }
                })
            })
        };
        iter::once(home).chain(iter::from_fn(move || if rims == 0 { None } else { other() }))
    }

    #[inline]
    pub fn corner(&self, block: usize) -> Square {
        let (column, row) = self.blocks[block].corner;
        (column as usize, row as usize)
    }

    #[inline]
    pub fn place(&self, spot: Spot) -> Place {
        let corner = self.corner(spot.block);
        let (u, v) = self.along(((corner.0 + spot.x) as i64, (corner.1 + spot.y) as i64));
        (self.origin.0 + u, self.origin.1 + v)
    }

    /// The cells of a block, on a square map.
    #[inline]
    pub fn area(&self, block: usize) -> Area {
        let (column, row) = self.corner(block);
        self.lattice.shape.clipped(column, row, SIDE)
    }

    /// A window that holds the cells of the blocks from `first` to `last` in one row.
    pub fn window(&self, first: usize, last: usize) -> Window {
        let corners = [(first, 0, 0), (last, PITCH, 0), (first, 0, PITCH), (last, PITCH, PITCH)];
        let corners = corners.map(|(block, x, y)| self.lattice.position_of(self.place(Spot { block, y, x })));
        let (columns, rows) =
            (corners.map(|corner| corner.0.max(0) as usize), corners.map(|corner| corner.1.max(0) as usize));
        let [(left, right), (top, bottom)] = [columns, rows]
            .map(|ends| ends.into_iter().fold((usize::MAX, 0), |span, end| (span.0.min(end), span.1.max(end + 1))));
        Window { left, top, right, bottom }
    }

    /// The cell at a spot that lies on the map.
    #[inline]
    pub fn cell(&self, spot: Spot) -> Cell {
        let (column, row) = self.lattice.position_of(self.place(spot));
        row as usize * self.lattice.shape.stride + column as usize
    }
}

/// The spot of one of the cells along a rim.
#[inline]
pub fn rim_spot(block: usize, rim: Rim, along: usize) -> Spot {
    let across = rim % 2 * PITCH;
    if rim < 2 { Spot { block, x: along, y: across } } else { Spot { block, x: across, y: along } }
}

/// The outer two rows and columns of a map, which hold the ends of every line of the chart.
fn border(shape: &Shape) -> impl Iterator<Item = Cell> + Clone + use<> {
    let (width, height, stride) = (shape.bounds.width as usize, shape.inner_height(), shape.stride);
    let outer = |length: usize| [0, 1.min(length - 1), length.saturating_sub(2), length - 1];
    let rows = (0..width).flat_map(move |column| outer(height).map(|row| (column, row)));
    let columns = (0..height).flat_map(move |row| outer(width).map(|column| (column, row)));
    rows.chain(columns).map(move |(column, row)| (row + Shape::TOP) * stride + column + Shape::LEFT)
}
