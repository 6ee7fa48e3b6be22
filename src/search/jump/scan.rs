//! The jumps from one cell: to the corners that it reaches by a sweep, a run, or a sweep and then a run.

use super::pruning::{Pruning, SweepEnd};
use super::runs::{Cursor, End, Runs};
use crate::grid::{Cell, Cost, DIAGONAL, Direction, Layer, Moves, STRAIGHT, directions};

/// A sweep ends as if at a corner after this many steps, so that a search can give up one that leads the wrong way.
const LONGEST_SWEEP: usize = 15;
const LONGEST_SWEEP_TO_GOAL: usize = 48;
/// Two runs from each cell of four sweeps and four more from the origin, rounded up.
pub const MOST_JUMPS: usize = (2 * (3 * LONGEST_SWEEP + LONGEST_SWEEP_TO_GOAL) + 4).next_power_of_two();

/// Some steps of a sweep and then some of a run, packed so that jumps have a fixed order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Jump(u32);

impl Jump {
    const SWEEP_STEP: u32 = 1 << 16;

    #[inline]
    fn sweep(sweep: Direction, steps: usize) -> Self {
        Self(((sweep << 24 | sweep << 28) + steps * Self::SWEEP_STEP as usize) as u32)
    }

    /// The jump that goes on with a run to `end`, if that is a corner.
    #[inline]
    fn and_run(self, run: Direction, end: End) -> Self {
        Self((self.0 & !(7 << 28) | (run as u32) << 28) + end.0)
    }

    /// The direction of the last step.
    #[inline]
    pub fn last(self) -> Direction {
        (self.0 >> 28 & 7) as Direction
    }

    /// The direction and steps of the sweep, and those of the run.
    #[inline]
    pub fn legs(self) -> [(Direction, usize); 2] {
        let run_steps = (self.0 as usize & 0xFFFF).div_ceil(2);
        [((self.0 >> 24 & 7) as Direction, (self.0 >> 16 & 0xFF) as usize), (self.last(), run_steps)]
    }
}

pub struct Scanner<'a> {
    pub layer: &'a Layer,
    pruning: &'a Pruning,
    pub(super) runs: &'a Runs,
    sweep_cost: Cost,
}

type Jumps = [Jump; MOST_JUMPS];

impl<'a> Scanner<'a> {
    #[inline]
    pub fn new(layer: &'a Layer, runs: &'a Runs, pruning: &'a Pruning) -> Self {
        let moves = layer.lattice.moves;
        Self { layer, runs, pruning, sweep_cost: if moves == Moves::Four { STRAIGHT } else { DIAGONAL } }
    }

    #[inline]
    pub fn is_four_way(&self) -> bool {
        self.sweep_cost == STRAIGHT
    }

    /// Where a jump lands, and its cost.
    #[inline]
    pub fn land(&self, cell: Cell, jump: Jump) -> (Cell, Cost) {
        let ([(sweep, sweep_steps), (run, run_steps)], offsets) = (jump.legs(), self.layer.lattice.square_offsets());
        let offset = offsets[sweep] * sweep_steps as isize + offsets[run] * run_steps as isize;
        (cell.wrapping_add_signed(offset), sweep_steps as Cost * self.sweep_cost + run_steps as Cost * STRAIGHT)
    }

    /// The steps that may follow a jump that has landed on `cell`.
    #[inline]
    pub fn onward(&self, cell: Cell, jump: Jump) -> u8 {
        self.pruning.onward[jump.last()][usize::from(self.layer.around[cell])]
    }

    /// The jumps that begin with one of `steps`, which must be legal. The column and row of `goal` count as a corner.
    ///
    /// Each possible jump is written down and then counted or not, which spares a branch that cannot be predicted.
    #[inline]
    pub fn scan<'j>(&self, cell: Cell, steps: u8, goal: (usize, usize), jumps: &'j mut Jumps) -> &'j [Jump] {
        let (column, row) = self.layer.lattice.shape.split(cell);
        let cursors = [0, 1, 2, 3].map(|run| self.runs.cursor(run, column, row));
        let (towards, distance) =
            self.first_leg(goal.0.wrapping_sub(column) as isize, goal.1.wrapping_sub(row) as isize);
        let mut count = 0;
        for run in directions(steps & !self.pruning.sweeps) {
            let end = self.runs.end(cursors[run % 4]);
            let end = if (run == towards) & (distance <= end.steps()) { End::corner_after(distance) } else { end };
            jumps[count % MOST_JUMPS] = Jump::default().and_run(run, end);
            count += usize::from(end.is_corner());
        }
        for sweep in directions(steps & self.pruning.sweeps) {
            let longest = if sweep == towards { distance.min(LONGEST_SWEEP_TO_GOAL) } else { LONGEST_SWEEP };
            count = self.sweep(cell, sweep, longest, &cursors, jumps, count);
        }
        &jumps[..count]
    }

    /// The direction and steps with which a path over open ground begins.
    #[inline]
    fn first_leg(&self, right: isize, down: isize) -> (Direction, usize) {
        const TOWARDS: [[u8; 3]; 3] = [[5, 2, 6], [1, 8, 3], [4, 0, 7]];
        let right = if self.is_four_way() && down != 0 { 0 } else { right };
        let direction = TOWARDS[(down.signum() + 1) as usize][(right.signum() + 1) as usize];
        // Less one, a distance of 0 is the greatest.
        (
            direction.into(),
            right.unsigned_abs().wrapping_sub(1).min(down.unsigned_abs().wrapping_sub(1)).wrapping_add(1),
        )
    }

    #[inline(never)]
    fn sweep(
        &self,
        mut cell: Cell,
        sweep: Direction,
        longest: usize,
        cursors: &[Cursor; 4],
        jumps: &mut Jumps,
        mut count: usize,
    ) -> usize {
        let sweep = sweep % 8;
        let sides = self.pruning.branches[sweep].map(|run| Direction::from(run) % 4);
        let (mut cursors, paces) = (sides.map(|run| cursors[run]), self.runs.paces(sweep));
        let (offset, ends) = (self.layer.lattice.square_offsets()[sweep], &self.pruning.sweep_ends[sweep]);
        let mut prefixes = sides.map(|run| Jump::sweep(sweep, 0).and_run(run, End(0)).0);
        let mut steps = 0;
        loop {
            cell = cell.wrapping_add_signed(offset);
            steps += 1;
            let end = ends[usize::from(self.layer.around[cell])];
            if steps == longest || end == SweepEnd::Corner {
                jumps[count % MOST_JUMPS] = Jump::sweep(sweep, steps);
                return count + 1;
            }
            for side in 0..2 {
                cursors[side].advance(paces[side]);
                prefixes[side] += Jump::SWEEP_STEP;
                let end = self.runs.end(cursors[side]);
                jumps[count % MOST_JUMPS] = Jump(prefixes[side] + end.0);
                count += usize::from(end.is_corner());
            }
            if end == SweepEnd::Wall {
                return count;
            }
        }
    }
}
