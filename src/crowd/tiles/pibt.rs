//! Who steps where. The unit that set out first chooses first, and a unit in its way must choose next and get out of it.
//!
//! This is Okumura et al., "Priority Inheritance with Backtracking for Iterative Multi-agent Path Finding" (2022),
//! for units that need not reach their cells at the same time. In a jam its recursion goes hundreds deep, so it keeps
//! a stack of its own.

use super::choices::Choice;
use super::glide;
use super::wishes::{Pusher, Wishes};
use crate::Moves;
use crate::crowd::Maps;
use crate::crowd::path::{LINK, Step};
use crate::crowd::table::Table;
use crate::crowd::troops::Troops;
use crate::crowd::tuning::PUSH_DEPTH;
use crate::grid::{Cell, View, directions};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Open,
    Choosing,
    Over,
}

/// A unit that is choosing. All but the last wait to hear whether the next one makes room.
pub struct Bid {
    slot: usize,
    wishes: Wishes,
    /// Whether its step and all before it could be part of a ring.
    is_plain: bool,
    /// Whether it or any before it is larger than a cell.
    is_large: bool,
    has_pushed: bool,
}

enum Answer {
    Granted,
    Refused,
    /// That unit has to make room first.
    Ask(usize),
}

pub struct Pibt<'a> {
    pub troops: &'a mut Troops,
    pub maps: &'a Maps<'a>,
    pub turns: &'a mut Table<Turn>,
    pub bids: &'a mut Table<Bid>,
    /// Whether some units are between two cells while the others choose.
    pub is_out_of_step: bool,
}

impl Pibt<'_> {
    /// Lets a unit choose of its own accord, unless it has been pushed already.
    pub fn lead(&mut self, slot: usize) {
        if self.turns[slot] != Turn::Open || self.walks_on(slot) {
            return;
        }
        self.open_bid(slot, None);
        while let Some(bid) = self.bids.last_mut() {
            let (slot, Some(choice)) = (bid.slot, bid.wishes.best()) else {
                self.turns[bid.slot] = Turn::Over;
                self.bids.pop();
                self.bids.last_mut().into_iter().for_each(|pusher| pusher.wishes.drop_best());
                continue;
            };
            match self.ask(slot, choice.step) {
                Answer::Ask(other) => self
                    .open_bid(other, Some(Pusher { slot, way: choice.step.way(), is_forced: choice.is_off_its_way() })),
                Answer::Refused => self.bids.last_mut().into_iter().for_each(|bid| bid.wishes.drop_best()),
                Answer::Granted => {
                    self.begin_step(slot, choice);
                    if let Some(trapped) = self.bids.pop().and_then(|bid| bid.wishes.trapped) {
                        self.pull(trapped, slot);
                        self.troops.units[slot].waited = 0;
                    }
                }
            }
        }
    }

    /// The usual case: its next cell is empty.
    fn walks_on(&mut self, slot: usize) -> bool {
        let (troops, unit) = (&*self.troops, &self.troops.units[slot]);
        let view = self.maps.view(unit.kind);
        let Some(step) = troops.paths[slot].get(0).filter(|step| step.way() != LINK && unit.size == 1) else {
            return false;
        };
        let square = &troops.board[step.cell()];
        let is_empty = square.holder.slot().is_none()
            && square.other.slot().is_none_or(|other| !unit.outpaces(&troops.units[other]));
        let is_clear = is_empty
            && view.step(unit.cell, step.way()) == Some(step.cell())
            && !self.crosses(view, slot, step)
            && !self.is_spoken_for(view, slot, step.cell());
        if is_clear {
            self.begin_step(slot, Choice::planned(step));
        }
        is_clear
    }

    fn open_bid(&mut self, slot: usize, pusher: Option<Pusher>) {
        self.turns[slot] = Turn::Choosing;
        let view = self.maps.view(self.troops.units[slot].kind);
        let wishes = Wishes::new(self.troops, view, self.turns, slot, pusher);
        let is_large = self.troops.units[slot].size > 1 || self.bids.last().is_some_and(|bid| bid.is_large);
        self.bids.push(Bid { slot, wishes, is_plain: false, is_large, has_pushed: false });
    }

    fn begin_step(&mut self, slot: usize, choice: Choice) {
        self.turns[slot] = Turn::Over;
        choice.mend_path(self.troops, slot);
        glide::start(
            self.troops,
            self.maps.view(self.troops.units[slot].kind),
            slot,
            choice.step.cell(),
            choice.step.way(),
        );
    }

    /// Whether the last bid can have its step.
    fn ask(&mut self, slot: usize, step: Step) -> Answer {
        let (troops, unit, depth) = (&*self.troops, &self.troops.units[slot], self.bids.len() - 1);
        let view = self.maps.view(unit.kind);
        let moves = view.layer.lattice.moves;
        let is_square = step.way() != LINK && moves.edges() >> step.way() & 1 != 0 && !matches!(moves, Moves::Hex(_));
        let is_plain = unit.size == 1 && is_square && (depth == 0 || self.bids[depth - 1].is_plain);
        self.bids[depth].is_plain = is_plain;
        if self.bids[depth].is_large && self.is_promised(slot, step.cell())
            || self.crosses(view, slot, step)
            || depth == 0 && !self.bids[0].has_pushed && self.is_spoken_for(view, slot, step.cell())
        {
            return Answer::Refused;
        }
        let holder = |cell: Cell| troops.board[cell].holder.slot().filter(|&other| other != slot);
        let Some(other) = unit.footprint(troops.shape(), step.cell()).find_map(holder) else { return Answer::Granted };
        let them = &troops.units[other];
        if is_plain && depth > 1 && other == self.bids[0].slot {
            Answer::Granted
        } else if self.turns[other] == Turn::Open
            && !them.glide.is_under_way()
            && unit.can_push(them)
            && depth + 1 < PUSH_DEPTH
        {
            self.bids[depth].has_pushed = true;
            Answer::Ask(other)
        } else {
            Answer::Refused
        }
    }

    /// Whether a unit that pushes this one has bid for any of the cells that it would cover.
    fn is_promised(&self, slot: usize, cell: Cell) -> bool {
        let units = &self.troops.units;
        self.bids.iter().filter(|bid| bid.slot != slot).any(|bid| {
            let (du, dv) =
                self.troops.lattice.offset(cell, bid.wishes.best().map_or(cell, |choice| choice.step.cell()));
            let overlap = 1 - units[bid.slot].size as i64..units[slot].size as i64;
            overlap.contains(&du) && overlap.contains(&dv)
        })
    }

    /// Whether the step is diagonal, and another unit is on the other diagonal.
    #[inline]
    fn crosses(&self, view: View, slot: usize, step: Step) -> bool {
        let (lattice, troops) = (&view.layer.lattice, &*self.troops);
        if step.way() == LINK || lattice.moves.edges() >> step.way() & 1 != 0 {
            return false;
        }
        let [one, other] =
            lattice.moves.sides(step.way()).map(|side| &troops.board[lattice.neighbour(troops.units[slot].cell, side)]);
        [(one, other), (other, one)]
            .iter()
            .any(|(from, to)| from.other.slot().is_some_and(|who| who != slot) && from.other == to.holder)
    }

    /// Whether a unit with right of way is about to arrive beside `cell`, and wants it next.
    #[inline]
    fn is_spoken_for(&self, view: View, slot: usize, cell: Cell) -> bool {
        let (troops, unit) = (&*self.troops, &self.troops.units[slot]);
        let wants_it = |holder: usize| {
            let (other, path) = (&troops.units[holder], &troops.paths[holder]);
            let is_first = other.can_push(unit) && other.party() < unit.party() && !unit.outpaces(other);
            is_first && other.glide.is_under_way() && path.get(0).is_some_and(|step| step.cell() == cell)
        };
        let holder = |side| troops.board[view.layer.lattice.neighbour(cell, side)].holder.slot();
        self.is_out_of_step && directions(view.steps_into(cell)).filter_map(holder).any(wants_it)
    }

    /// Lets a unit follow the one that backs out of a corridor for it.
    fn pull(&mut self, slot: usize, leader: usize) {
        let (unit, cell) = (&self.troops.units[slot], self.troops.units[leader].cell);
        let view = self.maps.view(unit.kind);
        let is_vacant = self.bids.is_empty() && self.troops.board[cell].holder.slot().is_none();
        let way =
            directions(view.steps_from(unit.cell)).find(|&way| view.layer.lattice.neighbour(unit.cell, way) == cell);
        if let Some(way) = way.filter(|_| is_vacant && self.turns[slot] == Turn::Open) {
            let choice = Choice::new(view, &self.troops.paths[slot], unit.cell, way);
            if !self.crosses(view, slot, choice.step) {
                self.begin_step(slot, choice);
            }
        }
    }
}
