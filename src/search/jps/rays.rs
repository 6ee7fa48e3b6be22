//! How far a straight line of steps runs over plain ground, 64 cells at a time.

use super::seams::Seams;
use crate::Result;
use crate::grid::{Cell, Corners, Direction, Layer, Moves, View};
use crate::memory::{heap_bytes, zeroed};

/// The map four times, one bit a cell: by columns, by rows, and by either diagonal. A bit is set for an open cell that
/// is no seam. The words of neighbouring lines lie side by side.
#[derive(PartialEq)]
pub struct Rays {
    words: Vec<u64>,
    /// For each axis, its first word and how many lines it has.
    layouts: [(usize, usize); 4],
    axes: usize,
}
heap_bytes!(Rays: words);

impl Rays {
    pub fn new(layer: &Layer) -> Result<Self> {
        let (columns, rows) = (layer.lattice.shape.stride, layer.lattice.shape.padded_height());
        // Diagonals wrap around, so that there are about as many as columns.
        let diagonals = (columns.next_power_of_two(), rows);
        let axes = if layer.lattice.moves == Moves::Four { 2 } else { 4 };
        let (mut layouts, mut count) = ([(0, 1); 4], 0);
        for (layout, (lines, length)) in
            layouts.iter_mut().zip([(columns, rows), (rows, columns), diagonals, diagonals]).take(axes)
        {
            *layout = (count, lines);
            count += lines * length.div_ceil(64);
        }
        Ok(Self { words: zeroed(count)?, layouts, axes })
    }

    /// The line of an axis that a cell lies on, and its place along that.
    #[inline]
    fn locate(&self, axis: usize, column: usize, row: usize) -> (usize, usize) {
        let last_diagonal = self.layouts[2].1 - 1;
        let lines = [column, row, (column + row) & last_diagonal, column.wrapping_sub(row) & last_diagonal];
        (lines[axis % 4], if axis == 1 { column } else { row })
    }

    pub fn rebuild(&mut self, layer: &Layer, seams: &Seams) {
        layer.lattice.shape.whole().cells().for_each(|cell| self.refresh(layer, seams, cell));
    }

    #[inline]
    pub fn refresh(&mut self, layer: &Layer, seams: &Seams, cell: Cell) {
        let ((column, row), is_plain) = (layer.lattice.shape.split(cell), layer.is_open(cell) && !seams.contains(cell));
        for axis in (0..4).filter(|&axis| axis < self.axes) {
            let ((line, along), (first, lines)) = (self.locate(axis, column, row), self.layouts[axis]);
            let word = &mut self.words[first + along / 64 * lines + line];
            *word = *word & !(1 << (along % 64)) | u64::from(is_plain) << (along % 64);
        }
    }

    /// How many legal steps in one direction, up to `most`, lead from `cell` onto plain ground.
    #[inline]
    pub fn length(&self, view: View, cell: Cell, direction: Direction, most: usize) -> usize {
        let (lattice, (right, down)) = (&view.layer.lattice, Moves::Eight.vector(direction));
        let (axis, is_forward) = (direction % 2 + direction / 4 * 2, if down == 0 { right > 0 } else { down > 0 });
        let (column, row) = lattice.shape.split(cell);
        let (next_column, next_row) = (column.wrapping_add(right as usize), row.wrapping_add(down as usize));
        let mut length = self.run(axis, self.locate(axis, next_column, next_row), is_forward, most);
        let corners = lattice.moves.corners().filter(|_| direction >= 4);
        if corners == Some(Corners::Rounded) && length > 0 {
            length = self.run(axis, self.locate(axis, next_column, row), is_forward, length);
            length = self.run(axis, self.locate(axis, column, next_row), is_forward, length);
        }
        if corners == Some(Corners::Cut) || !view.obstacles.is_empty() {
            let offset = lattice.square_offsets()[direction];
            let is_illegal = |steps: &usize| {
                view.steps_from(cell.wrapping_add_signed(offset * *steps as isize)) >> direction & 1 == 0
            };
            length = (0..length).find(is_illegal).unwrap_or(length);
        }
        length
    }

    /// How many bits in a row are set, up to `most`. The padding around the map ends every run.
    #[inline]
    fn run(&self, axis: usize, (line, along): (usize, usize), is_forward: bool, most: usize) -> usize {
        let (first, lines) = self.layouts[axis % 4];
        let mut index = first + along / 64 * lines + line;
        let (mut skipped, mut length) = (if is_forward { along % 64 } else { 63 - along % 64 }, 0);
        loop {
            let stops = !self.words[index];
            let clear =
                if is_forward { (stops >> skipped).trailing_zeros() } else { (stops << skipped).leading_zeros() };
            length += (clear as usize).min(64 - skipped);
            if clear < 64 || length >= most {
                return length.min(most);
            }
            (index, skipped) = (if is_forward { index + lines } else { index - lines }, 0);
        }
    }
}
