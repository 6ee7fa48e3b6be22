//! The jumps from one cell: to the corners that it reaches by a sweep, a run, or a sweep and then a run.
#![allow(clippy::inline_always, reason = "code gets a processor's newer instructions only where it is inlined")]

use super::JpsTables;
use super::boundaries::{Boundaries, odd_neighbours};
use super::fans::Fans;
use super::pruning::{Pruning, SweepEnd};
use super::runs::{End, Runs};
use crate::grid::{Cell, Cost, DIAGONAL, Direction, Layer, Moves, Ruler, STRAIGHT, View, directions, exits, opposite};

/// A sweep ends as if at a corner after this many steps, so that a search can give up one that leads the wrong way.
/// A 4-way map has half as many sweeps, which may be twice as long.
const LONGEST_SWEEP: usize = 15;
const LONGEST_SWEEP_TO_GOAL: usize = 48;
/// Two runs from each cell of the sweeps and four more from the origin, rounded up. Four fans have no more.
pub const MOST_JUMPS: usize = (4 * (LONGEST_SWEEP + LONGEST_SWEEP_TO_GOAL) + 4).next_power_of_two();
const _: () = assert!(4 * 2 * super::fans::CELLS <= MOST_JUMPS);

/// Some steps of a sweep and then some of a run, packed so that jumps have a fixed order.
///
/// ```text
/// 30           28  26     24 23         16 15            0
/// | last direction | sweep  | sweep steps | the run's End |
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Jump(u32);

impl Jump {
    const SWEEP_STEP: u32 = 1 << 16;

    #[inline]
    pub fn sweep(sweep: Direction, steps: usize) -> Self {
        Self(((sweep << 24 | sweep << 28) + steps * Self::SWEEP_STEP as usize) as u32)
    }

    /// The jump that goes on with a run to `end`, if that is a corner.
    #[inline]
    pub fn and_run(self, run: Direction, end: End) -> Self {
        Self((self.0 & !(7 << 28) | (run as u32) << 28) + end.0)
    }

    /// The direction of the last step.
    #[inline]
    fn last(self) -> Direction {
        (self.0 >> 28 & 7) as Direction
    }

    /// The direction and steps of the sweep, and those of the run.
    #[inline]
    pub fn legs(self) -> [(Direction, usize); 2] {
        let run_steps = (self.0 as usize & 0xFFFF).div_ceil(2);
        [((self.0 >> 24 & 7) as Direction, (self.0 >> 16 & 0xFF) as usize), (self.last(), run_steps)]
    }
}

/// Where a jump lands.
pub struct Landing {
    pub jump: Jump,
    pub cell: Cell,
    pub length: Cost,
    /// The cost of the cells that the jump enters.
    pub ground: u8,
    /// From there to the goal, across open ground of cost 1.
    pub distance: Cost,
}

/// The commonest searches get code of their own: those by fans, and those on even ground without diagonals.
pub type Variant = u8;
pub const ANY: Variant = 0;
pub const BY_FANS: Variant = 1;
pub const EVEN_FOUR_WAY: Variant = 2;

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    layer: &'a Layer,
    pub view: View<'a>,
    pruning: &'a Pruning,
    boundaries: &'a Boundaries,
    pub(super) runs: &'a Runs,
    /// If they are current, and the ground is even.
    pub fans: Option<&'a Fans>,
    sweep_cost: Cost,
    /// Whether the map's walls are all that matters.
    is_even: bool,
}

type Jumps = [Jump; MOST_JUMPS];

impl<'a> Scanner<'a> {
    #[inline]
    pub fn new(view: View<'a>, JpsTables { pruning, boundaries, runs, fans, .. }: &'a JpsTables) -> Self {
        let (layer, is_even) = (view.layer, view.layer.is_even() && view.obstacles.is_empty());
        let sweep_cost = if layer.lattice.moves == Moves::Four { STRAIGHT } else { DIAGONAL };
        let fans = fans.as_ref().filter(|fans| is_even && fans.are_current());
        Self { layer, view, pruning: &pruning[0], boundaries, runs, fans, sweep_cost, is_even }
    }

    #[inline]
    pub fn is_even_four_way(&self) -> bool {
        self.is_even && self.is_four_way()
    }

    /// A copy in which what the variant knows is constant.
    #[inline(always)]
    pub fn specialised<const VARIANT: Variant>(&self) -> Self {
        let sweep_cost = if VARIANT == EVEN_FOUR_WAY { STRAIGHT } else { self.sweep_cost };
        Self { is_even: VARIANT != ANY || self.is_even, sweep_cost, ..*self }
    }

    #[inline]
    fn is_four_way(&self) -> bool {
        self.sweep_cost == STRAIGHT
    }

    /// Visits the jumps from `cell` that begin with one of `steps`, which must be legal.
    #[inline(always)]
    pub fn for_each_jump<const VARIANT: Variant>(
        &self,
        cell: Cell,
        steps: u8,
        ruler: &Ruler,
        jumps: &mut Jumps,
        mut visit: impl FnMut(Landing),
    ) {
        let (layer, offsets) = (self.layer, self.layer.lattice.square_offsets());
        if VARIANT == BY_FANS {
            return self.fan_out(self.fans.expect("the search has asked for them"), cell, steps, ruler, visit);
        }
        for &jump in self.scan(cell, steps, ruler.goal, jumps) {
            let [(sweep, sweep_steps), (run, run_steps)] = jump.legs();
            let cell =
                cell.wrapping_add_signed(offsets[sweep] * sweep_steps as isize + offsets[run] * run_steps as isize);
            let length = sweep_steps as Cost * self.sweep_cost + run_steps as Cost * STRAIGHT;
            let ground = if self.is_even { layer.cheapest() } else { layer.costs[cell] };
            visit(Landing { jump, cell, length, ground, distance: ruler.distance(cell) });
        }
    }

    /// The steps that may follow the jump that has landed in `cell`.
    #[inline(always)]
    pub fn onward(&self, cell: Cell, jump: Jump) -> u8 {
        if self.is_even {
            self.pruning.onward[jump.last()][usize::from(self.layer.around[cell])]
        } else {
            self.uneven_onward(cell, jump.last())
        }
    }

    fn uneven_onward(&self, cell: Cell, direction: Direction) -> u8 {
        let around = self.view.around(cell);
        if !self.boundaries.contains(cell) {
            return self.pruning.onward[direction][usize::from(around)];
        }
        let (layer, back) = (self.layer, opposite(direction));
        let steps = self.view.steps_from(cell) & !(1 << back);
        // The pruning counts on the cell before having all its other steps.
        if layer.exits(cell.wrapping_add_signed(layer.lattice.square_offsets()[back])) != exits::ALL {
            return steps;
        }
        steps & self.pruning.onward_at_boundary(direction, around, odd_neighbours(layer, cell))
    }

    /// Makes a corner of the first cell beside an obstacle, if a run from `cell` meets one before its `end`.
    #[inline]
    fn cut_short(&self, cell: Cell, run: Direction, end: End) -> End {
        self.view.obstacles.first_near(&self.layer.lattice, cell, run, end.steps() - 1).map_or(end, End::corner_after)
    }

    /// The jumps for any rule and ground. The column and row of `goal` count as a corner.
    ///
    /// Each possible jump is written down and then counted or not, which spares a branch that cannot be predicted.
    #[inline(always)]
    fn scan<'j>(&self, cell: Cell, steps: u8, goal: (usize, usize), jumps: &'j mut Jumps) -> &'j [Jump] {
        let (column, row) = self.layer.lattice.shape.split(cell);
        let (towards, distance) =
            self.first_leg(goal.0.wrapping_sub(column) as isize, goal.1.wrapping_sub(row) as isize);
        let mut count = 0;
        for run in directions(steps & !self.pruning.sweeps) {
            let end = self.runs.end(self.runs.cursor(run, column, row));
            let end = if self.is_even || self.view.obstacles.is_empty() { end } else { self.cut_short(cell, run, end) };
            let end = if (run == towards) & (distance <= end.steps()) { End::corner_after(distance) } else { end };
            jumps[count % MOST_JUMPS] = Jump::default().and_run(run, end);
            count += usize::from(end.is_corner());
        }
        for sweep in directions(steps & self.pruning.sweeps) {
            let scale = if self.is_four_way() { 2 } else { 1 };
            let longest =
                if sweep == towards { distance.min(LONGEST_SWEEP_TO_GOAL * scale) } else { LONGEST_SWEEP * scale };
            count = match (self.is_even, self.layer.lattice.moves) {
                (true, _) if self.is_four_way() => {
                    self.sweep_to_wall::<false>((column, row), sweep, longest, jumps, count)
                }
                (true, Moves::Eight) => self.sweep_to_wall::<true>((column, row), sweep, longest, jumps, count),
                (true, _) => self.sweep::<true>(cell, sweep, longest, jumps, count),
                (false, _) => self.sweep::<false>(cell, sweep, longest, jumps, count),
            };
        }
        &jumps[..count]
    }

    /// The direction and steps with which a path over open ground begins.
    #[inline(always)]
    fn first_leg(&self, right: isize, down: isize) -> (Direction, usize) {
        const TOWARDS: [[u8; 3]; 3] = [[5, 2, 6], [1, 8, 3], [4, 0, 7]];
        let right = if self.is_four_way() && down != 0 { 0 } else { right };
        let direction = TOWARDS[(down.signum() + 1) as usize][(right.signum() + 1) as usize];
        let (across, along) = (right.unsigned_abs(), down.unsigned_abs());
        (direction.into(), if across == 0 || along == 0 { across + along } else { across.min(along) })
    }

    /// [`Self::sweep`] where only a wall can end it. The words of the runs show that, so it reads nothing else.
    #[inline(always)]
    fn sweep_to_wall<const IS_DIAGONAL: bool>(
        &self,
        (column, row): (usize, usize),
        sweep: Direction,
        longest: usize,
        jumps: &mut Jumps,
        mut count: usize,
    ) -> usize {
        let sides = self.pruning.branches[sweep % 8].map(|run| Direction::from(run) % 4);
        let paces = self.runs.paces(sweep % 8);
        let mut cursors = [self.runs.cursor(sides[0], column, row), self.runs.cursor(sides[1], column, row)];
        let mut prefixes = sides.map(|run| Jump::sweep(sweep, 0).and_run(run, End(0)).0);
        for steps in 1.. {
            cursors[0].advance::<IS_DIAGONAL>(paces[0]);
            cursors[1].advance::<IS_DIAGONAL>(paces[1]);
            if self.runs.is_wall(cursors[0]) {
                break;
            }
            if steps == longest {
                jumps[count % MOST_JUMPS] = Jump::sweep(sweep, steps);
                return count + 1;
            }
            let ends = [self.runs.end(cursors[0]), self.runs.end(cursors[1])];
            for side in 0..2 {
                prefixes[side] += Jump::SWEEP_STEP;
                jumps[count % MOST_JUMPS] = Jump(prefixes[side] + ends[side].0);
                count += usize::from(ends[side].is_corner());
            }
            if IS_DIAGONAL && ends[0].0.min(ends[1].0) == 0 {
                break;
            }
        }
        count
    }

    /// Adds the jumps that begin with a sweep of at most `longest` steps, and gives the new count.
    /// It is out of line, so that the usual search stays small.
    #[inline(never)]
    fn sweep<const IS_EVEN: bool>(
        &self,
        mut cell: Cell,
        sweep: Direction,
        longest: usize,
        jumps: &mut Jumps,
        mut count: usize,
    ) -> usize {
        let (sweep, (column, row)) = (sweep % 8, self.layer.lattice.shape.split(cell));
        let sides = self.pruning.branches[sweep].map(|run| Direction::from(run) % 4);
        let (mut cursors, paces) = (
            [self.runs.cursor(sides[0], column, row), self.runs.cursor(sides[1], column, row)],
            self.runs.paces(sweep),
        );
        let (offset, ends) = (self.layer.lattice.square_offsets()[sweep], &self.pruning.sweep_ends[sweep]);
        let mut prefixes = sides.map(|run| Jump::sweep(sweep, 0).and_run(run, End(0)).0);
        let (mut steps, mut lines) =
            (0, sides.map(|run| if IS_EVEN { 0 } else { self.layer.lattice.shape.line(cell, run).0 }));
        loop {
            cell = cell.wrapping_add_signed(offset);
            steps += 1;
            let end = ends[usize::from(self.layer.around[cell])];
            let is_boundary = !IS_EVEN && (self.boundaries.contains(cell) || self.view.obstacles.is_near(cell));
            if steps == longest || end == SweepEnd::Corner || is_boundary {
                jumps[count % MOST_JUMPS] = Jump::sweep(sweep, steps);
                return count + 1;
            }
            for side in 0..2 {
                cursors[side].advance::<true>(paces[side]);
                prefixes[side] += Jump::SWEEP_STEP;
                lines[side] = lines[side].wrapping_add_signed(paces[side].across);
                let mut end = self.runs.end(cursors[side]);
                if !IS_EVEN && self.view.obstacles.is_near_line(lines[side]) {
                    end = self.cut_short(cell, sides[side], end);
                }
                jumps[count % MOST_JUMPS] = Jump(prefixes[side] + end.0);
                count += usize::from(end.is_corner());
            }
            if end == SweepEnd::Wall {
                return count;
            }
        }
    }
}
