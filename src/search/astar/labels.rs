//! What A* knows of each cell, in pages, so that a short search is small on any map.

use crate::Result;
use crate::grid::{Cell, Cost};
use crate::memory::{Grow, zeroed};

const PAGE: usize = 64;

#[derive(Clone, Copy)]
pub struct Label {
    pub cost: Cost,
    /// The cell before it on the best way so far, and the direction of that step. The start is its own parent.
    pub parent: u32,
    pub via: u8,
    pub is_closed: bool,
}

impl Label {
    pub fn new(cost: Cost, parent: Cell, via: usize) -> Self {
        Self { cost, parent: parent as u32, via: via as u8, is_closed: false }
    }
}

#[derive(Default)]
pub struct Labels {
    /// For each run of [`PAGE`] cells, one more than the index of its page; 0 for none.
    directory: Vec<u32>,
    /// Each with the number of its run.
    pages: Vec<(usize, [Option<Label>; PAGE])>,
}

impl Labels {
    pub fn reset(&mut self, cell_count: usize) -> Result<()> {
        self.pages.drain(..).for_each(|(run, _)| self.directory[run] = 0);
        if self.directory.is_empty() {
            self.directory = zeroed(cell_count.div_ceil(PAGE))?;
        }
        Ok(())
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Label> {
        self.pages[(self.directory[cell / PAGE] as usize).checked_sub(1)?].1[cell % PAGE]
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, label: Label) -> Result<()> {
        if self.directory[cell / PAGE] == 0 {
            self.pages.try_push((cell / PAGE, [None; PAGE]))?;
            self.directory[cell / PAGE] = self.pages.len() as u32;
        }
        self.pages[self.directory[cell / PAGE] as usize - 1].1[cell % PAGE] = Some(label);
        Ok(())
    }

    pub fn close(&mut self, cell: Cell) {
        if let Some(label) = &mut self.pages[self.directory[cell / PAGE] as usize - 1].1[cell % PAGE] {
            label.is_closed = true;
        }
    }
}
