//! How far a straight line of steps runs over plain ground, 32 cells at a time.
#![allow(clippy::inline_always, reason = "code gets a processor's newer instructions only where it is inlined")]

use super::boundaries::Boundaries;
use super::rank::Position;
use crate::Result;
use crate::grid::{Cell, Corners, Direction, Layer, Moves, View, opposite};
use crate::memory::{heap_bytes, prefetch, zeroed};

/// The cells of a word.
const CELLS: usize = 32;

/// The map four times, one bit a cell: by columns, by rows, and by either diagonal. A bit is set for an open cell that
/// is no boundary. The words of neighbouring lines lie side by side, and each line has an empty word at both ends.
#[derive(PartialEq)]
pub struct Rays {
    words: Vec<u32>,
    axes: usize,
    corners: Option<Corners>,
    headings: [Heading; 8],
}
heap_bytes!(Rays: words);

/// How to find the bits of a direction without a branch.
#[derive(Clone, Copy, Default, PartialEq)]
struct Heading {
    first: usize,
    /// From one word of a line to the next.
    pitch: usize,
    /// A cell's line is its column and its row times these.
    weights: (usize, usize),
    is_along_a_row: bool,
    is_forward: bool,
    step: (isize, isize),
}

impl Heading {
    /// A cell's line, and its place along that, counting the empty word.
    #[inline(always)]
    fn locate(&self, (column, row): (usize, usize)) -> (usize, usize) {
        let line = (column * self.weights.0).wrapping_add(row.wrapping_mul(self.weights.1));
        (line, CELLS + if self.is_along_a_row { column } else { row })
    }

    #[inline(always)]
    fn index(&self, (line, along): (usize, usize)) -> usize {
        (self.first + along / CELLS * self.pitch).wrapping_add(line)
    }
}

/// A direction of each axis.
const AXES: [Direction; 4] = [0, 3, 4, 7];

impl Rays {
    pub fn new(layer: &Layer) -> Result<Self> {
        let (columns, rows, moves) =
            (layer.lattice.shape.stride, layer.lattice.shape.padded_height(), layer.lattice.moves);
        let (mut headings, mut first) = ([Heading::default(); 8], 0);
        let axes = if moves == Moves::Four { 2 } else { 4 };
        for direction in AXES.into_iter().take(axes) {
            // From one band of rows to the next, the numbers of the diagonals that cross it shift by a word's cells.
            let (lines, pitch, weights, length) = match direction {
                0 => (columns, columns, (1, 0), rows),
                3 => (rows, rows, (0, 1), columns),
                4 => (columns + CELLS, columns, (1, 1), rows),
                _ => (columns + CELLS, columns + 2 * CELLS, (1, usize::MAX), rows),
            };
            for way in [direction, opposite(direction)] {
                let (right, down) = Moves::Eight.vector(way);
                let (is_along_a_row, is_forward, step) = (down == 0, way == direction, (right as isize, down as isize));
                headings[way] = Heading { first, pitch, weights, is_along_a_row, is_forward, step };
            }
            first += lines * (length.div_ceil(CELLS) + 2);
        }
        Ok(Self { words: zeroed(first + 2 * CELLS)?, axes, corners: moves.corners(), headings })
    }

    pub fn rebuild(&mut self, layer: &Layer, boundaries: &Boundaries) {
        self.words.fill(0);
        for (row, cells) in layer.costs.chunks(layer.lattice.shape.stride).enumerate() {
            for (column, costs) in (0..).step_by(CELLS).zip(cells.chunks(CELLS)) {
                let open = costs.iter().rev().fold(0, |bits, &cost| bits << 1 | u32::from(cost != 0));
                let plain = open & !boundaries.word_at(row * cells.len() + column) as u32;
                for heading in AXES[..if plain == 0 { 0 } else { self.axes }].iter().map(|&way| &self.headings[way]) {
                    let words = &mut self.words[heading.index(heading.locate((column, row)))..];
                    if heading.is_along_a_row {
                        words[0] = plain;
                    } else {
                        spread(plain, row % CELLS, &mut words[..costs.len()]);
                    }
                }
            }
        }
    }

    #[inline]
    pub fn refresh(&mut self, layer: &Layer, boundaries: &Boundaries, cell: Cell) {
        let (position, is_plain) = (layer.lattice.shape.split(cell), layer.is_open(cell) && !boundaries.contains(cell));
        for heading in AXES[..self.axes].iter().map(|&way| &self.headings[way]) {
            let (line, along) = heading.locate(position);
            let word = &mut self.words[heading.index((line, along))];
            *word = *word & !(1 << (along % CELLS)) | u32::from(is_plain) << (along % CELLS);
        }
    }

    #[inline]
    pub fn prefetch(&self, position: (usize, usize)) {
        for heading in AXES[..self.axes].iter().map(|&way| &self.headings[way]) {
            prefetch(&self.words, heading.index(heading.locate(position)));
        }
    }

    /// The diagonal steps and then the straight ones between two cells, if the ground is even and nothing is in their way.
    #[inline]
    pub fn direct_way(&self, view: View, ends: [Cell; 2]) -> Option<[(Direction, usize); 2]> {
        let lattice = &view.layer.lattice;
        if self.corners.is_none() || !view.layer.is_even() {
            return None;
        }
        let legs = Position::of(&lattice.shape, ends[0]).legs_to(Position::of(&lattice.shape, ends[1]));
        let bend = ends[0].wrapping_add_signed(lattice.square_offsets()[legs[0].0] * legs[0].1 as isize);
        let is_clear = |cell, (way, steps)| self.length(view, cell, way, steps) == steps;
        (is_clear(ends[0], legs[0]) && is_clear(bend, legs[1])).then_some(legs)
    }

    /// How many legal steps in one direction, up to `most`, lead from `cell` onto plain ground.
    #[inline]
    pub fn length(&self, view: View, cell: Cell, direction: Direction, most: usize) -> usize {
        let (lattice, (right, down)) = (&view.layer.lattice, self.headings[direction % 8].step);
        let (mut position, mut length) = (lattice.shape.split(cell), 0);
        loop {
            let part = self.short_length(position, direction, CELLS);
            length += part;
            if part < CELLS || length >= most {
                break;
            }
            position = (
                position.0.wrapping_add_signed(right * CELLS as isize),
                position.1.wrapping_add_signed(down * CELLS as isize),
            );
        }
        length = length.min(most);
        if view.obstacles.is_empty() {
            return length;
        }
        let offset = lattice.square_offsets()[direction];
        let is_illegal =
            |steps: &usize| view.steps_from(cell.wrapping_add_signed(offset * *steps as isize)) >> direction & 1 == 0;
        (0..length).find(is_illegal).unwrap_or(length)
    }

    /// The same from a column and row, for at most 32 steps, and whatever a query blocks.
    #[inline(always)]
    fn short_length(&self, (column, row): (usize, usize), direction: Direction, most: usize) -> usize {
        let heading = &self.headings[direction % 8];
        let next = (column.wrapping_add_signed(heading.step.0), row.wrapping_add_signed(heading.step.1));
        let mut stops = self.stops(heading, next);
        if let Some(corners) = self.corners.filter(|_| direction >= 4) {
            stops |= corners.forbid(0, self.stops(heading, (next.0, row)), self.stops(heading, (column, next.1)));
        }
        let (forward, backward) = (stops.trailing_zeros(), stops.leading_zeros());
        (if heading.is_forward { forward } else { backward } as usize).min(most)
    }

    /// A bit for each of 32 cells that is not plain: from `position` on, or backward those that end with it.
    #[inline(always)]
    fn stops(&self, heading: &Heading, position: (usize, usize)) -> u32 {
        let (line, along) = heading.locate(position);
        let along = along - (CELLS - 1) * usize::from(!heading.is_forward);
        let index = heading.index((line, along));
        !((u64::from(self.words[index + heading.pitch]) << CELLS | u64::from(self.words[index])) >> (along % CELLS))
            as u32
    }
}

/// Hands one of `bits` to each word, at one place.
#[inline]
fn spread(bits: u32, place: usize, words: &mut [u32]) {
    for (index, word) in words.iter_mut().enumerate() {
        *word |= (bits >> index & 1) << place;
    }
}
