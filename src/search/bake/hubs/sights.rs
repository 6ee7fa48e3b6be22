//! The corners that one jump reaches from each cell, ready to read.
//!
//! A sweep from a cell sees what the sweep from the next cell sees, and two runs more. So the cells of a line share
//! one list, and each only records where its part begins.

use super::corners::{Corner, Corners, NO_CORNER};
use crate::Result;
use crate::grid::{Cell, Direction, Layer, Moves, directions};
use crate::memory::{Grow, copied, heap_bytes, zeroed};
use crate::search::jump::{Pruning, Runs, Seams, SweepEnd};

pub struct Sights {
    /// Where each cell's part begins in its line's list, for each sweep.
    offsets: Vec<[u16; 4]>,
    /// Where each line's list begins, for each sweep.
    lines: Vec<[u32; 4]>,
    /// A cell's part ends at the next [`NO_CORNER`].
    lists: Vec<Corner>,
    sweeps: u8,
}
heap_bytes!(Sights: offsets, lines, lists);

impl Sights {
    /// `None` if a line's list is too long.
    pub fn new(layer: &Layer, pruning: &Pruning, corners: &Corners) -> Result<Option<Self>> {
        let (shape, offsets) = (&layer.lattice.shape, layer.lattice.square_offsets());
        let mut runs = Runs::new(layer, pruning)?;
        runs.rebuild(layer, &Seams::default());
        let (lines, sweeps) = (zeroed(shape.stride + shape.padded_height())?, pruning.sweeps);
        let mut sights = Self { offsets: zeroed(layer.costs.len())?, lines, lists: Vec::new(), sweeps };
        let run_end = |mut cell: Cell, run: u8| loop {
            let end = runs.end_from(layer, cell, run.into());
            cell = cell.wrapping_add_signed(offsets[usize::from(run)] * end.steps() as isize);
            if !end.is_corner() || corners.number(cell).is_some() {
                break corners.number(cell);
            }
        };
        for sweep in directions(sweeps) {
            let [one, other] = pruning.branches[sweep];
            let on_map = |cell: &Cell| shape.contains(*cell);
            let border = shape.whole().cells().filter(|cell| !on_map(&cell.wrapping_add_signed(-offsets[sweep])));
            for first in border {
                let (line_start, mut is_sweeping) = (sights.lists.len(), false);
                sights.lines[line(layer, first, sweep)][sweep % 4] = line_start as u32;
                let cells = std::iter::successors(Some(first), |cell| {
                    Some(cell.wrapping_add_signed(offsets[sweep])).filter(on_map)
                });
                for cell in cells.filter(|&cell| layer.is_open(cell)) {
                    let lists = &mut sights.lists;
                    lists.try_reserve(4)?;
                    if is_sweeping && pruning.sweep_ends[sweep][usize::from(layer.around[cell])] == SweepEnd::Corner {
                        lists.extend(corners.number(cell).into_iter().chain([NO_CORNER]));
                    } else if is_sweeping {
                        lists.extend(run_end(cell, one));
                    }
                    // Each of a cell's own runs is the second branch of exactly one sweep.
                    let Ok(offset) = u16::try_from(lists.len() - line_start) else { return Ok(None) };
                    sights.offsets[cell][sweep % 4] = offset;
                    lists.extend(run_end(cell, other));
                    is_sweeping = layer.unfenced_steps(cell) >> sweep & 1 != 0;
                    if !is_sweeping {
                        lists.try_push(NO_CORNER)?;
                    }
                }
            }
        }
        sights.lists = copied(&sights.lists)?;
        Ok(Some(sights))
    }

    pub fn for_each(&self, layer: &Layer, cell: Cell, mut visit: impl FnMut(Corner) -> Result<()>) -> Result<()> {
        for sweep in directions(self.sweeps) {
            let first =
                self.lines[line(layer, cell, sweep)][sweep % 4] as usize + usize::from(self.offsets[cell][sweep % 4]);
            self.lists[first..]
                .iter()
                .take_while(|&&corner| corner != NO_CORNER)
                .try_for_each(|&corner| visit(corner))?;
        }
        Ok(())
    }
}

/// A number that the cells along a sweep have in common.
#[inline]
fn line(layer: &Layer, cell: Cell, sweep: Direction) -> usize {
    let ((column, row), (right, down)) = (layer.lattice.shape.split(cell), Moves::Eight.vector(sweep));
    let slant = (right * down) as isize;
    (column + layer.lattice.shape.padded_height() * usize::from(slant > 0)).wrapping_add_signed(-slant * row as isize)
}
