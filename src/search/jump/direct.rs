//! The one jump, of any length, that leads from a given cell to another.

use super::scan::Scanner;
use crate::Result;
use crate::grid::{Cell, Direction, opposite};
use crate::search::path::Route;

/// So many columns to the right and rows down.
type Span = (isize, isize);

impl Scanner<'_> {
    #[inline]
    fn span(&self, from: Cell, to: Cell) -> Span {
        let (from, to) = (self.layer.lattice.shape.split(from), self.layer.lattice.shape.split(to));
        (to.0.wrapping_sub(from.0) as isize, to.1.wrapping_sub(from.1) as isize)
    }

    /// The direction and steps of the sweep and of the run that cover a span. Either may have none.
    #[inline]
    fn legs(&self, (right, down): Span) -> [(Direction, usize); 2] {
        let (across, along) = (right.unsigned_abs(), down.unsigned_abs());
        let (horizontal, vertical) = (if right < 0 { 1 } else { 3 }, if down < 0 { 2 } else { 0 });
        if self.is_four_way() {
            return [(vertical, along), (horizontal, across)];
        }
        let diagonal = [[7, 4], [6, 5]][usize::from(down < 0)][usize::from(right < 0)];
        [(diagonal, across.min(along)), (if across > along { horizontal } else { vertical }, across.abs_diff(along))]
    }

    /// Whether a sweep and then a run lead from one cell to another.
    #[inline(never)]
    pub fn can_jump(&self, mut from: Cell, to: Cell) -> bool {
        let (layer, [(sweep, sweep_steps), (run, mut run_steps)]) = (self.layer, self.legs(self.span(from, to)));
        let offsets = layer.lattice.square_offsets();
        for _ in 0..sweep_steps {
            if layer.unfenced_steps(from) >> sweep & 1 == 0 {
                return false;
            }
            from = from.wrapping_add_signed(offsets[sweep]);
        }
        loop {
            let end = self.runs.end_from(layer, from, run);
            if end.steps() > run_steps || !end.is_corner() {
                return end.steps() > run_steps;
            }
            (from, run_steps) =
                (from.wrapping_add_signed(offsets[run] * end.steps() as isize), run_steps - end.steps());
        }
    }

    /// Puts the jump from `cell` before the route's start, or if `reversed` the jump to `cell` walked backward.
    #[inline]
    pub fn prepend_jump(&self, route: &mut Route, cell: Cell, reversed: bool) -> Result<()> {
        let legs = if reversed {
            self.legs(self.span(route.start(), cell)).map(|(direction, steps)| (opposite(direction), steps))
        } else {
            let [sweep, run] = self.legs(self.span(cell, route.start()));
            [run, sweep]
        };
        route.prepend_legs(&self.layer.lattice, legs)
    }
}
