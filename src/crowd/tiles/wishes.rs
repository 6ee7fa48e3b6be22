//! The steps that a unit would rather take than stand, the best first.

use super::choices::{Choice, Mend};
use super::glide::is_sharp_turn;
use super::pibt::Turn;
use crate::crowd::corridor::Corridors;
use crate::crowd::path::{LINK, Step};
use crate::crowd::review::is_seat_taken;
use crate::crowd::table::Table;
use crate::crowd::troops::Troops;
use crate::crowd::tuning::{
    DISLIKE_BREAKING_STEP, DISLIKE_HINDERING, DISLIKE_ONCOMING, DISLIKE_PUSHING, DISLIKE_REORDERING, JAM_WAIT,
    SETTLING_STEPS,
};
use crate::crowd::unit::{Need, scramble};
use crate::grid::{Direction, View, directions};

/// The unit that wants the cell of the one that is choosing.
#[derive(Clone, Copy)]
pub struct Pusher {
    pub slot: usize,
    pub way: Direction,
    /// Whether it has been pushed off its own way.
    pub is_forced: bool,
}

#[derive(Default)]
pub struct Wishes {
    /// Each with its dislike, the best last.
    list: [(i32, Choice); 9],
    count: usize,
    /// The unit that this one backs out of a corridor for.
    pub trapped: Option<usize>,
}

impl Wishes {
    /// On the way, the unit may ask for a plan or trade seats with a mate.
    pub fn new(troops: &mut Troops, view: View, turns: &Table<Turn>, slot: usize, pusher: Option<Pusher>) -> Self {
        let mut wishes = Self::default();
        if let Some(step) = planned_step(troops, view, slot) {
            let square = troops.board[step.cell()];
            let holder = square.holder.slot().filter(|&other| other != slot);
            if troops.units[slot].is_buried {
                wishes.add(0, Choice::planned(step));
                return wishes;
            }
            let ahead = holder.or(square.other.slot()).filter(|_| pusher.is_none());
            if ahead.is_some_and(|other| looks_for_a_way_round(troops, slot, other)) {
                return wishes;
            }
            if pusher.is_none() && troops.paths[slot].len() == 1 && is_seat_taken(troops, slot) {
                troops.units[slot].ask(Need::Seat);
                return wishes;
            }
            let open = holder.filter(|&other| turns[other] == Turn::Open && step.way() != LINK);
            wishes.trapped = open.filter(|&other| meet(troops, view, slot, other));
        }
        let is_backing = wishes.trapped.is_some();
        let must_move = is_backing || pusher.is_some_and(|pusher| must_make_way(troops, turns, slot, pusher));
        wishes.weigh(troops, view, slot, pusher, must_move);
        wishes
    }

    pub fn best(&self) -> Option<Choice> {
        Some(self.list[self.count.checked_sub(1)?].1)
    }

    pub fn drop_best(&mut self) {
        self.count -= 1;
    }

    fn add(&mut self, dislike: i32, choice: Choice) {
        let mut index = self.count;
        while index > 0 && self.list[index - 1].0 < dislike {
            self.list[index] = self.list[index - 1];
            index -= 1;
        }
        (self.list[index], self.count) = ((dislike, choice), self.count + 1);
    }

    fn weigh(&mut self, troops: &Troops, view: View, slot: usize, pusher: Option<Pusher>, must_move: bool) {
        let (unit, path) = (&troops.units[slot], &troops.paths[slot]);
        let hindering = pusher.and_then(|pusher| troops.paths[pusher.slot].get(1)).map(Step::cell);
        let behind = pusher.map(|pusher| troops.units[pusher.slot].cell);
        let chance = scramble(unit.id.into(), troops.tick as u64);
        let ways = directions(view.steps_from(unit.cell))
            .filter(|&way| Some(view.layer.lattice.neighbour(unit.cell, way)) != behind);
        let link = path.get(0).filter(|step| step.way() == LINK).map(Choice::planned);
        for choice in ways.map(|way| Choice::new(view, path, unit.cell, way)).chain(link) {
            if choice.is_off_its_way() && !must_move {
                continue;
            }
            let (cell, is_planned) = (choice.step.cell(), matches!(choice.mend, Mend::Shift(0, None)));
            let mut dislike = choice.loss + (chance >> (2 * choice.step.way()) & 3) as i32;
            dislike += if is_planned { i32::from(self.trapped.is_some()) << 20 } else { DISLIKE_REORDERING };
            dislike += troops.board[cell].holder.slot().map_or(0, |_| DISLIKE_PUSHING);
            dislike += troops.board[cell].opposition(choice.step.way()) * DISLIKE_ONCOMING / 128;
            dislike += i32::from(breaks_step(troops, view, choice.step, pusher)) * DISLIKE_BREAKING_STEP;
            if let Some(pusher) = pusher.filter(|_| hindering == Some(cell)) {
                let corridors = Corridors { troops, view, slot: pusher.slot };
                dislike += if corridors.is_trap(1, slot) { 1 << 16 } else { DISLIKE_HINDERING };
            }
            self.add(dislike, choice);
        }
    }
}

/// Only a unit that stands can be pushed, so a crush moves best if all keep in step. A diagonal takes longer than the
/// other steps, and after a sharp turn the pusher has to wait.
fn breaks_step(troops: &Troops, view: View, step: Step, pusher: Option<Pusher>) -> bool {
    let (lattice, way) = (&view.layer.lattice, step.way());
    let is_in_a_crush = pusher.is_some() || troops.board[step.cell()].holder.slot().is_some();
    let turns_sharply = |pusher: Pusher| pusher.way != LINK && is_sharp_turn(lattice, [pusher.way, way]);
    way != LINK && is_in_a_crush && (lattice.moves.edges() >> way & 1 == 0 || pusher.is_some_and(turns_sharply))
}

/// The next step of its path, if the map still allows that.
fn planned_step(troops: &mut Troops, view: View, slot: usize) -> Option<Step> {
    let (step, unit) = (troops.paths[slot].get(0)?, &troops.units[slot]);
    let is_legal = match step.way() {
        LINK => view.link_cost(unit.cell, step.cell()).is_some() && view.is_open(step.cell()),
        way if unit.is_buried => view.layer.lattice.neighbour(unit.cell, way) == step.cell(),
        way => view.step(unit.cell, way) == Some(step.cell()),
    };
    if !is_legal {
        troops.drop_path(slot);
        troops.units[slot].ask(Need::Path);
    }
    is_legal.then_some(step)
}

/// Whether it asks for a detour round a unit that is slow or will not yield, in place of a step.
fn looks_for_a_way_round(troops: &mut Troops, slot: usize, other: usize) -> bool {
    let (unit, other) = (&troops.units[slot], &troops.units[other]);
    let is_obstructed = !unit.can_push(other) || other.is_moving() && unit.outpaces(other);
    let is_due = is_obstructed && unit.need < Need::Detour && unit.could_walk(1, troops.tick - unit.planned - 1);
    if is_due {
        troops.units[slot].ask(Need::Detour);
    }
    is_due
}

/// Deals with the unit on its next cell. Tells whether the two must first back out of a corridor.
fn meet(troops: &mut Troops, view: View, slot: usize, other: usize) -> bool {
    let (unit, them) = (&troops.units[slot], &troops.units[other]);
    if them.glide.is_under_way() || !unit.can_push(them) || them.is_buried {
        return false;
    }
    let corridors = Corridors { troops, view, slot };
    let is_trap = corridors.is_trap(0, other);
    if unit.can_trade_with(them) {
        let (path, theirs) = (&troops.paths[slot], &troops.paths[other]);
        let is_head_on = theirs.get(0).is_some_and(|step| step.cell() == unit.cell);
        let stops_sooner = theirs.is_whole && theirs.len() + 1 < path.len() && theirs.len() < SETTLING_STEPS;
        if is_trap || is_head_on || stops_sooner {
            trade_seats(troops, slot, other);
        }
        return false;
    }
    is_trap && unit.size + them.size == 2 && corridors.find_fork(them.cell, unit.cell, |_| ()).is_some()
}

/// The mate on its next cell goes on in its stead.
fn trade_seats(troops: &mut Troops, slot: usize, other: usize) {
    let Some(step) = troops.paths[slot].get(0) else { return };
    troops.paths[slot].skip(1, &mut troops.board);
    troops.trade_seats(slot, other);
    if troops.paths[slot].get(0).is_some_and(|back| back.cell() == troops.units[slot].cell) {
        troops.paths[slot].skip(1, &mut troops.board);
    } else {
        troops.paths[slot].prepend(step, &mut troops.board);
    }
}

/// Whether a pushed unit has to leave its way if need be. One that is merely ahead in its party's queue does not.
fn must_make_way(troops: &Troops, turns: &Table<Turn>, slot: usize, pusher: Pusher) -> bool {
    let (unit, other) = (&troops.units[slot], &troops.units[pusher.slot]);
    if unit.can_trade_with(other) && troops.paths[slot].len() < SETTLING_STEPS && !pusher.is_forced {
        return other.has_waited(JAM_WAIT);
    }
    let Some(step) = troops.paths[slot].get(0) else { return true };
    let is_stuck = |ahead: usize| turns[ahead] == Turn::Choosing || !unit.can_push(&troops.units[ahead]);
    let is_in_line = unit.party() == other.party() && unit.size + other.size == 2 && !pusher.is_forced;
    !is_in_line || troops.board[step.cell()].holder.slot().is_some_and(is_stuck)
}
