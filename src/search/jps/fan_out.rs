//! The jumps from one cell on even ground, for the rule without cut corners. That is the commonest search, and there
//! only a wall ends a sweep. So one [fan](super::fans) tells all the jumps of a sweep and of the two runs beside it.
#![allow(clippy::inline_always, reason = "code gets a processor's newer instructions only where it is inlined")]

use super::fans::{CELLS, Fans};
use super::runs::End;
use super::scan::{Jump, Landing, Scanner};
use crate::grid::{Cell, Cost, DIAGONAL, Direction, Moves, Ruler, STRAIGHT};

/// A sweep ends as if at a corner in the last cell of its fan.
const LONGEST: usize = CELLS - 1;

type Position = (usize, usize);

#[inline(always)]
fn moved((column, row): Position, direction: Direction, steps: usize) -> Position {
    let (right, down) = Moves::Eight.vector(direction);
    let along = |at: usize, sign: i64| at.wrapping_add_signed(sign as isize * steps as isize);
    (along(column, right), along(row, down))
}

impl Scanner<'_> {
    /// [`Self::for_each_jump`] on such a map. Where one jump leads to the goal, it is the last.
    #[inline(always)]
    pub(super) fn fan_out(
        &self,
        fans: &Fans,
        cell: Cell,
        mut steps: u8,
        ruler: &Ruler,
        mut visit: impl FnMut(Landing),
    ) {
        let (shape, runs) = (&self.view.layer.lattice.shape, self.runs);
        let (from, goal) = (shape.split(cell), ruler.goal);
        let (across, along) = (from.0.abs_diff(goal.0), from.1.abs_diff(goal.1));
        let (to_goal, rest) = (across.min(along), across.abs_diff(along));
        let end_from = |(column, row): Position, run: Direction| runs.end(runs.cursor(run, column, row));
        while steps != 0 {
            // A run that is left without its sweep goes as the first side of a sweep of no steps.
            let first = steps.ilog2() as Direction % 4;
            let (sweep, sides) = (4 + first, u32::from(((steps % 16) * 0x11) >> first & 0b11));
            let [one, other, goes_on] = fans.from(sweep, from.0, from.1);
            let length = if steps >= 16 { (goes_on & u32::MAX >> 1).trailing_ones() as usize } else { 0 };
            steps &= !(1 << sweep | 1 << first | 1 << ((first + 1) % 4));

            let bend = moved(from, sweep, to_goal);
            let is_towards = bend.0.abs_diff(goal.0).wrapping_add(bend.1.abs_diff(goal.1)) == rest;
            if (to_goal <= length) & is_towards {
                let side = (first + usize::from(bend.1 == goal.1)) % 2;
                let run = (first + side) % 4;
                let may_run = to_goal > 0 || sides >> side & 1 != 0;
                if may_run && moved(bend, run, rest) == goal && rest <= end_from(bend, run).steps() {
                    return visit(self.landing(ruler, [(sweep, to_goal), (run, rest)], goal));
                }
            }

            // Each side begins with the origin's own run. The first bit of the last cell stands for that cell itself.
            let within = |side: u32| (u32::MAX >> (LONGEST - length)) & (u32::MAX >> 1) & (sides >> side | !1);
            let last = u32::from(length == LONGEST) << LONGEST;
            let mut bits = u64::from(one & within(0) | last) << CELLS | u64::from(other & within(1));
            while bits != 0 {
                let bit = bits.trailing_zeros() as usize;
                let (sweep_steps, run) = (bit % CELLS, (first + 1 - bit / CELLS) % 4);
                let bend = moved(from, sweep, sweep_steps);
                let run_steps = end_from(bend, run).steps() * usize::from(sweep_steps < LONGEST);
                visit(self.landing(ruler, [(sweep, sweep_steps), (run, run_steps)], moved(bend, run, run_steps)));
                bits &= bits - 1;
            }
        }
    }

    #[inline(always)]
    fn landing(&self, ruler: &Ruler, legs: [(Direction, usize); 2], (column, row): Position) -> Landing {
        let ([(sweep, sweep_steps), (run, run_steps)], layer) = (legs, self.view.layer);
        let jump = Jump::sweep(sweep, sweep_steps);
        Landing {
            jump: if run_steps == 0 { jump } else { jump.and_run(run, End::corner_after(run_steps)) },
            cell: row * layer.lattice.shape.stride + column,
            length: sweep_steps as Cost * DIAGONAL + run_steps as Cost * STRAIGHT,
            ground: layer.cheapest(),
            distance: ruler.distance_from(column, row),
        }
    }
}
