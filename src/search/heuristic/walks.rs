//! The landmarks' bounds on the walks to, from and between links.

use super::alt::{RimBounds, Span};
use crate::grid::{Cell, Cost, View};
use crate::search::sweep::Sweeper;

pub struct Walks<'a> {
    view: View<'a>,
    bounds: &'a RimBounds<'a>,
    sweeper: &'a mut Sweeper,
    /// The start and the target whose spans were needed last. Each takes a sweep.
    recent: [Option<(Cell, Span)>; 2],
}

impl<'a> Walks<'a> {
    pub fn new(view: View<'a>, bounds: &'a RimBounds<'a>, sweeper: &'a mut Sweeper) -> Self {
        Self { view, bounds, sweeper, recent: [None; 2] }
    }

    pub fn between(&mut self, from: Cell, to: Cell) -> Cost {
        self.bounds.between(&self.span(from, 0), &self.span(to, 1)).into()
    }

    /// `end` is 0 where a walk begins, and 1 where it ends.
    #[inline]
    pub fn span(&mut self, cell: Cell, end: usize) -> Span {
        match &mut self.recent[end] {
            _ if self.view.links.touch(cell) => self.bounds.span_of_link_end(self.sweeper, cell),
            Some((known, span)) if *known == cell => *span,
            other => other.insert((cell, self.bounds.span_of(self.sweeper, cell))).1,
        }
    }
}
