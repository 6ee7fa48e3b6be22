//! A*, cell by cell, as the lesson teaches it: the lowest f first, and among equals the newest. It can be paused and
//! watched. Hart, Nilsson and Raphael, "A Formal Basis for the Heuristic Determination of Minimum Cost Paths" (1968).

mod labels;

use std::{cmp::Reverse, collections::BinaryHeap};

use super::heuristic::Distance;
use super::path::Legs;
use super::{LINK, ORIGIN, Trip};
use crate::Result;
use crate::grid::{Cell, Cost, Layer, View};
use crate::memory::{Grow, heap_sort};
pub use labels::Label;
use labels::Labels;

/// A cell's f, how many entries were made before this one, and the cell.
type Entry = (Reverse<Cost>, u64, u32);

#[derive(Default)]
pub struct AStar {
    labels: Labels,
    open: BinaryHeap<Entry>,
    entries_made: u64,
    /// The cells in the order of their closing.
    closed: Vec<u32>,
    distance: Distance,
    sorted: Vec<Entry>,
}

impl AStar {
    /// Empties the open and the closed list.
    pub fn clear(&mut self) {
        self.open.clear();
        self.closed.clear();
    }

    /// Forgets the last search, and opens the start. Without targets, the heuristic is 0.
    pub fn begin(&mut self, view: View, trip: Trip) -> Result<()> {
        self.clear();
        self.labels.reset(view.layer.costs.len())?;
        self.distance.aim_at_goals(view, trip.targets)?;
        self.distance.aim_at_links(view, trip, None)?;
        // The start is open even if the goals lie past the limit.
        let bound = if trip.exits.is_empty() { Cost::MAX } else { trip.bound };
        trip.origins().try_for_each(|(cell, cost)| self.offer(view.layer, cell, Label::new(cost, cell, ORIGIN), bound))
    }

    fn offer(&mut self, layer: &Layer, cell: Cell, label: Label, bound: Cost) -> Result<()> {
        if self.labels.get(cell).is_some_and(|known| known.cost <= label.cost) {
            return Ok(());
        }
        let f = label.cost + self.estimate(layer, cell);
        if f < bound {
            self.open.try_reserve(1)?;
            self.labels.set(cell, label)?;
            self.entries_made += 1;
            self.open.push((Reverse(f), self.entries_made, cell as u32));
        }
        Ok(())
    }

    /// The next cell to close and its cost, if a way through it could cost less than `bound`.
    pub fn peek(&mut self, bound: Cost) -> Option<(Cell, Cost)> {
        loop {
            let &(.., cell) = self.open.peek().filter(|entry| entry.0.0 < bound)?;
            match self.labels.get(cell as Cell) {
                Some(label) if !label.is_closed => return Some((cell as Cell, label.cost)),
                _ => self.open.pop(),
            };
        }
    }

    /// Closes the cell that [`Self::peek`] gave, and opens its neighbours.
    pub fn close(&mut self, view: View, (cell, cost): (Cell, Cost), bound: Cost) -> Result<()> {
        self.closed.try_push(cell as u32)?;
        self.open.pop();
        self.labels.close(cell);
        for (next, way, price) in view.ways_out(cell) {
            self.offer(view.layer, next, Label::new(cost + price, cell, way.unwrap_or(LINK)), bound)?;
        }
        Ok(())
    }

    /// What is known of a cell that has been opened.
    pub fn label(&self, cell: Cell) -> Option<Label> {
        self.labels.get(cell)
    }

    pub fn estimate(&self, layer: &Layer, cell: Cell) -> Cost {
        self.distance.estimate(layer, cell)
    }

    /// Follows the parents back from `end`.
    pub fn trace(&self, end: Cell, legs: &mut Legs) -> Result<()> {
        legs.end_at(end);
        while let Some(label) = self.label(legs.start()).filter(|label| usize::from(label.via) != ORIGIN) {
            legs.prepend(label.parent as Cell, label.via.into(), 1)?;
        }
        Ok(())
    }

    /// Prepares [`Self::open_cells`].
    pub fn sort_open_cells(&mut self) -> Result<()> {
        self.sorted.clear();
        self.sorted.try_hold(self.open.capacity())?;
        self.sorted.extend(&self.open);
        heap_sort(&mut self.sorted);
        Ok(())
    }

    /// The open list, first to last.
    pub fn open_cells(&self, layer: &Layer) -> impl Iterator<Item = Cell> + Clone {
        let is_current = move |&&(Reverse(f), _, cell): &&Entry| {
            let label = self.label(cell as Cell);
            label.is_some_and(|label| !label.is_closed && label.cost + self.estimate(layer, cell as Cell) == f)
        };
        self.sorted.iter().rev().filter(is_current).map(|entry| entry.2 as Cell)
    }

    pub fn closed_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.closed.iter().map(|&cell| cell as Cell)
    }
}
