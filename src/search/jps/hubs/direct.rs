//! The corners that each cell sees along a *trunk* in one of four directions, and then along a *branch* at 45° to that.
//!
//! A cell sees what the next cell of its trunk sees, and two branches more. So the cells of a line share one list, and
//! each only records where its part begins.

use std::array;

use super::graph::{Corner, Corners, NO_CORNER};
use crate::Result;
use crate::grid::{Cell, Direction, Layer};
use crate::memory::{Grow, copied, heap_bytes, prefetch, zeroed};

/// So many cells of a line count their offsets from one base. Each adds at most four entries.
const STRETCH: usize = 64;

pub struct DirectCorners {
    /// The distance in the array between two cells of a line, for each trunk.
    pitches: [u32; 4],
    bases: Vec<[u32; 4]>,
    offsets: Vec<[u8; 4]>,
    /// A cell's part ends at the next [`NO_CORNER`].
    lists: Vec<Corner>,
}
heap_bytes!(DirectCorners: bases, offsets, lists);

/// Whether a line in some direction ends at a corner with these open neighbours. A straight trunk sees it, and goes on.
type IsEnd<'a> = &'a dyn Fn(Direction, u8) -> bool;

impl DirectCorners {
    pub fn new(layer: &Layer, corners: &Corners, has_diagonal_trunks: bool, is_end: IsEnd) -> Result<Self> {
        let (steps, length) = (layer.lattice.square_offsets(), layer.costs.len());
        // The second branch turns the same way from each trunk.
        let ways = |trunk: usize| {
            if has_diagonal_trunks {
                [4 + trunk, trunk, (trunk + 1) % 4]
            } else {
                [trunk, 4 + (trunk + 3) % 4, 4 + trunk]
            }
        };
        let pitches = array::from_fn(|trunk| steps[ways(trunk)[0]].unsigned_abs() as u32);
        let bases = zeroed(length / STRETCH + layer.lattice.shape.stride + 2)?;
        let mut direct = Self { pitches, bases, offsets: zeroed(length)?, lists: Vec::new() };
        let mut ends = [zeroed(length)?, zeroed(length)?];
        for (trunk, pitch) in pitches.map(|pitch| pitch as usize).into_iter().enumerate() {
            let [way, one, other] = ways(trunk);
            find_ends(layer, corners, one, is_end, &mut ends[0]);
            find_ends(layer, corners, other, is_end, &mut ends[1]);
            for line in 0..pitch {
                let (count, mut is_seen, mut stretch) = ((length - line).div_ceil(pitch), false, usize::MAX);
                for along in (0..count).map(|along| if steps[way] > 0 { along } else { count - 1 - along }) {
                    let cell = line + along * pitch;
                    if !layer.is_open(cell) {
                        continue;
                    }
                    let lists = &mut direct.lists;
                    let base = &mut direct.bases[along / STRETCH * pitch + line][trunk];
                    if std::mem::replace(&mut stretch, along / STRETCH) != along / STRETCH {
                        *base = lists.len() as u32;
                    }
                    lists.try_hold(lists.len() + 4)?;
                    let branch = |side: usize| Some(ends[side][cell]).filter(|&end| end != NO_CORNER);
                    if is_seen && is_end(way, layer.around[cell]) {
                        lists.push(corners.number(cell));
                        lists.extend(if has_diagonal_trunks { Some(NO_CORNER) } else { branch(0) });
                    } else if is_seen {
                        lists.extend(branch(0));
                    }
                    // The cell itself has only its second branch, since its first is the second of another trunk.
                    direct.offsets[cell][trunk] = (lists.len() - *base as usize) as u8;
                    lists.extend(branch(1));
                    is_seen = layer.unfenced_steps(cell) >> way & 1 != 0;
                    lists.extend((!is_seen).then_some(NO_CORNER));
                }
            }
        }
        direct.lists = copied(&direct.lists)?;
        Ok(direct)
    }

    #[inline]
    fn base_index(&self, cell: Cell, trunk: usize) -> usize {
        let pitch = self.pitches[trunk];
        let (along, line) = (cell as u32 / pitch, cell as u32 % pitch);
        (along / STRETCH as u32 * pitch + line) as usize
    }

    #[inline]
    pub fn prefetch(&self, cell: Cell) {
        prefetch(&self.offsets, cell);
        (0..4).for_each(|trunk| prefetch(&self.bases, self.base_index(cell, trunk)));
    }

    /// Where the cell's part of each trunk's list begins.
    #[inline]
    pub fn starts(&self, cell: Cell) -> [usize; 4] {
        array::from_fn(|trunk| {
            let start =
                self.bases[self.base_index(cell, trunk)][trunk] as usize + usize::from(self.offsets[cell][trunk]);
            prefetch(&self.lists, start);
            start
        })
    }

    #[inline]
    pub fn for_each(&self, starts: [usize; 4], mut visit: impl FnMut(Corner) -> Result<()>) -> Result<()> {
        for start in starts {
            self.lists[start..].iter().take_while(|&&corner| corner != NO_CORNER).try_for_each(|&end| visit(end))?;
        }
        Ok(())
    }
}

/// For each open cell, the corner at which a line from there ends, if it ends at one.
fn find_ends(layer: &Layer, corners: &Corners, way: Direction, is_end: IsEnd, ends: &mut [Corner]) {
    let (step, last) = (layer.lattice.square_offsets()[way], ends.len() - 1);
    for cell in (0..=last).map(|cell| if step < 0 { cell } else { last - cell }).filter(|&cell| layer.is_open(cell)) {
        let next = cell.wrapping_add_signed(step);
        ends[cell] = match layer.unfenced_steps(cell) >> way & 1 {
            0 => NO_CORNER,
            _ if corners.number(next) != NO_CORNER && is_end(way, layer.around[next]) => corners.number(next),
            _ => ends[next],
        };
    }
}
