//! The steps that a unit could take, and what each does to its path.
//!
//! No unit has a table of distances. But steps commute: if the path has the same step a little later, and the stretch
//! before it can be shifted aside, then taking it now costs nothing.

use crate::crowd::path::{LINK, Path, Step};
use crate::crowd::troops::Troops;
use crate::crowd::tuning::REORDER_STEPS;
use crate::crowd::unit::{NO_CELL, Need};
use crate::grid::{Cell, Direction, View, directions, opposite};

#[derive(Clone, Copy, Default)]
pub enum Mend {
    /// So many steps are shifted aside. The one after them is dropped, or takes another direction.
    Shift(u8, Option<u8>),
    /// The path goes on with the step back.
    Return,
    /// There is no way back, or no path.
    #[default]
    Abandon,
}

#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub step: Step,
    /// By how much it makes the whole way longer, in 64ths of a step.
    pub loss: i32,
    pub mend: Mend,
}

impl Choice {
    /// The next step of the path.
    pub fn planned(step: Step) -> Self {
        Self { step, loss: 0, mend: Mend::Shift(0, None) }
    }

    pub fn new(view: View, path: &Path, from: Cell, way: Direction) -> Self {
        let lattice = &view.layer.lattice;
        let (moves, to) = (lattice.moves, lattice.neighbour(from, way));
        let (step, vector) = (Step::new(to, way, false), moves.vector(way));
        let length = |way: Direction| if moves.edges() >> way & 1 != 0 { 64 } else { 90 };
        let back = view.step(to, opposite(way)).is_some();
        let mut best = if back {
            Self { step, loss: 2 * length(way), mend: Mend::Return }
        } else {
            Self { step, loss: 16 * 64, mend: Mend::Abandon }
        };
        let mut cell = to;
        for (count, later) in path.iter().take(REORDER_STEPS).take_while(|step| step.way() != LINK).enumerate() {
            if later.way() == way {
                return Self { step, loss: 0, mend: Mend::Shift(count as u8, None) };
            }
            let (steps, wanted) = (view.steps_from(cell), moves.vector(later.way()));
            if moves.charted() != crate::Moves::Four {
                let rest = (wanted.0 - vector.0, wanted.1 - vector.1);
                if let Some(rest) = directions(steps).find(|&other| moves.vector(other) == rest) {
                    let loss = length(way) + length(rest) - length(later.way());
                    if loss < best.loss {
                        best = Self { step, loss, mend: Mend::Shift(count as u8, Some(rest as u8)) };
                    }
                }
            }
            if steps >> later.way() & 1 == 0 || view.layer.costs[cell] > view.layer.costs[later.cell()] {
                break;
            }
            cell = lattice.neighbour(cell, later.way());
        }
        best
    }

    pub fn is_off_its_way(self) -> bool {
        self.loss >= 64
    }

    /// Makes the unit's path lead on from the chosen step.
    pub fn mend_path(self, troops: &mut Troops, slot: usize) {
        let (unit, path, board) = (&mut troops.units[slot], &mut troops.paths[slot], &mut troops.board);
        let before = path.len() as i64;
        unit.walked += 1;
        match self.mend {
            Mend::Shift(0, None) => path.skip(1, board),
            Mend::Shift(count, rest) => {
                let (mut shifted, mut cell) = ([Step::default(); REORDER_STEPS], self.step.cell());
                let ways = path.iter().take(count.into()).map(Step::way).chain(rest.map(usize::from));
                for (step, way) in shifted.iter_mut().zip(ways) {
                    cell = troops.lattice.neighbour(cell, way);
                    *step = Step::new(cell, way, true);
                }
                path.skip(usize::from(count) + 1, board);
                let count = usize::from(count) + usize::from(rest.is_some());
                path.prepend_all(&shifted[..count], board);
            }
            _ if (unit.seat.anchor == NO_CELL || unit.standby > 0) && path.is_empty() => {}
            Mend::Return => {
                path.prepend(Step::new(unit.cell, opposite(self.step.way()), true), board);
                unit.walked += 2;
            }
            Mend::Abandon => {
                path.clear(board);
                unit.ask(Need::Path);
            }
        }
        unit.note_progress((path.len() as i64 - before).max(-1));
    }
}
