//! The positions closest to any goal in a straight line.
//!
//! Windows of the map wait in the order of the least gap that they could hold. A large one is split and a small one
//! is scanned, until none can match the best. After Hjaltason and Samet, "Distance Browsing in Spatial Databases" (1999).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::blocks::{Block, SIDE};
use super::footprint::Footprint;
use super::gaps::{Extent, Goal, Window};
use super::{Reach, Regions};
use crate::Result;
use crate::grid::{Cell, Layer, Point, View, ones};
use crate::memory::{Grow, heap_bytes, heap_sort};

/// A position, and the index of the first goal that is closest to it.
type Found = Vec<(Cell, usize)>;

#[derive(Default)]
pub struct Nearest {
    goals: Vec<Goal>,
    windows: BinaryHeap<Reverse<(u128, Window)>>,
    /// The least gap so far.
    least: u128,
    footprint: Footprint,
    /// How many windows have been split or scanned.
    pub(super) work: u64,
}
heap_bytes!(Nearest: goals, windows, footprint);

impl Nearest {
    /// Fills `found`, in the order of the cells, with the positions in `reach` whose [gap](super::gap) is the least.
    pub fn closest(
        &mut self,
        view: View,
        regions: &Regions,
        reach: &Reach,
        goals: &[Point],
        found: &mut Found,
    ) -> Result<()> {
        let (layer, blocks) = (view.layer, &regions.pieces.blocks);
        let accept = |cell| reach.contains(view, regions, cell);
        let may_hold = |window: Window| reach.touches(regions, blocks.locate_at(window.left, window.top).0);
        self.begin(layer, goals, found)?;
        self.offer(layer, Window::EVERYWHERE)?;
        // The search from the goals is slow if they are far from all that is reached, and listing the blocks that are
        // reached is slow if they are many. So the two take turns.
        self.footprint.begin(blocks)?;
        while self.footprint.grow(regions, reach)? {
            if !self.advance(layer, &may_hold, &accept, found)? {
                return Ok(());
            }
        }
        self.windows.clear();
        for index in 0..self.footprint.blocks.len() {
            self.offer(layer, blocks.window(self.footprint.blocks[index] as Block))?;
        }
        while self.advance(layer, &may_hold, &accept, found)? {}
        Ok(())
    }

    /// The same among the cells of `windows` that are accepted. Windows may have any size, and may overlap.
    pub fn closest_among(
        &mut self,
        layer: &Layer,
        goals: &[Point],
        windows: impl IntoIterator<Item = Window>,
        accept: impl Fn(Cell) -> bool,
        found: &mut Found,
    ) -> Result<()> {
        self.begin(layer, goals, found)?;
        windows.into_iter().try_for_each(|window| self.offer(layer, window))?;
        while self.advance(layer, &|_| true, &accept, found)? {}
        Ok(())
    }

    fn begin(&mut self, layer: &Layer, goals: &[Point], found: &mut Found) -> Result<()> {
        found.clear();
        self.least = u128::MAX;
        self.windows.clear();
        self.goals.clear();
        goals.iter().try_for_each(|&goal| self.goals.try_push(Goal::new(&layer.lattice.shape, goal)))
    }

    fn offer(&mut self, layer: &Layer, window: Window) -> Result<()> {
        let window = window.on_map(&layer.lattice.shape);
        if window.is_empty() {
            return Ok(());
        }
        let extent = Extent::over(layer, window);
        let bound = self.goals.iter().map(|&goal| extent.gap(&layer.lattice, goal)).min();
        if let Some(bound) = bound.filter(|&bound| bound <= self.least) {
            self.windows.try_reserve(1)?;
            self.windows.push(Reverse((bound, window)));
        }
        Ok(())
    }

    /// Deals with the most promising window. If none is left, completes `found` and gives false.
    fn advance(
        &mut self,
        layer: &Layer,
        may_hold: &dyn Fn(Window) -> bool,
        accept: &dyn Fn(Cell) -> bool,
        found: &mut Found,
    ) -> Result<bool> {
        let Some(Reverse((_, window))) = self.windows.pop().filter(|next| next.0.0 <= self.least) else {
            heap_sort(found);
            found.dedup_by_key(|&mut (cell, _)| cell);
            return Ok(false);
        };
        self.work += 1;
        if is_small(window) {
            self.scan(layer, window, accept, found)?;
        } else {
            for part in quarters(window).filter(|&part| !is_small(part) || may_hold(part)) {
                self.offer(layer, part)?;
            }
        }
        Ok(true)
    }

    fn scan(&mut self, layer: &Layer, window: Window, accept: &dyn Fn(Cell) -> bool, found: &mut Found) -> Result<()> {
        let (lattice, whole) = (&layer.lattice, Extent::over(layer, window));
        // A row's cells are tested only once a goal is close enough to it.
        let mut accepted = [None; SIDE];
        for (goal_index, &goal) in self.goals.iter().enumerate() {
            if whole.gap(lattice, goal) > self.least {
                continue;
            }
            for (y, cells) in window.rows(&lattice.shape).enumerate() {
                let row = window.top + y;
                if Extent::over(layer, Window { top: row, bottom: row + 1, ..window }).gap(lattice, goal) > self.least {
                    continue;
                }
                let test = || cells.clone().rfold(0, |bits, cell| bits << 1 | u16::from(accept(cell)));
                for x in ones(*accepted[y].get_or_insert_with(test)) {
                    let gap = Extent::at(lattice, layer.size, window.left + x, row).gap(lattice, goal);
                    if gap < self.least {
                        self.least = gap;
                        found.clear();
                    }
                    if gap == self.least {
                        found.try_push((cells.start + x, goal_index))?;
                    }
                }
            }
        }
        Ok(())
    }
}

fn is_small(window: Window) -> bool {
    window.width().max(window.height()) <= SIDE
}

/// Splits a window at whole blocks from its corner.
fn quarters(window: Window) -> impl Iterator<Item = Window> {
    let Window { left, top, right, bottom } = window;
    let middle = |first: usize, end: usize| end.min(first + (end - first).div_ceil(2).next_multiple_of(SIDE));
    let (column, row) = (middle(left, right), middle(top, bottom));
    let halves =
        move |(top, bottom)| [(left, column), (column, right)].map(|(left, right)| Window { left, top, right, bottom });
    [(top, row), (row, bottom)].into_iter().flat_map(halves).filter(|part| !part.is_empty())
}
