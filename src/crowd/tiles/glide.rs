//! Moves units from centre to centre.
//!
//! A unit may enter a cell that another is still leaving, but is never further along than that one. So their centres
//! stay 0.7 cells apart even round a corner. Where that would not be enough, it waits until the cell is empty.

use crate::crowd::Maps;
use crate::crowd::board::Who;
use crate::crowd::path::LINK;
use crate::crowd::review::set_buried;
use crate::crowd::space::line;
use crate::crowd::table::Table;
use crate::crowd::troops::Troops;
use crate::crowd::unit::{Member, NO_CELL};
use crate::grid::{Cell, Direction, Lattice, View, opposite};
use crate::route::{Fixed, ONE};

/// The progress of a finished step.
pub const WHOLE: i64 = 1 << 30;

/// The step that a unit is taking.
#[derive(Clone, Copy, Default)]
pub struct Glide {
    /// [`NO_CELL`] while it stands.
    pub next: Cell,
    /// That of its last step while it stands.
    pub way: Direction,
    pub progress: i64,
    /// The progress of one tick.
    pub rate: i64,
}

impl Glide {
    pub fn is_under_way(&self) -> bool {
        self.next != NO_CELL
    }
}

/// What a unit does in this tick.
#[derive(Clone, Copy)]
pub struct Stride {
    /// The share of the tick that it has not used yet, out of [`ONE`].
    time: i64,
    /// Its progress, as far as is known, or more than [`WHOLE`] if it has time to spare.
    reach: i64,
    /// The way of its step at the start of the tick.
    way: Direction,
}

impl Stride {
    pub fn has_time(&self) -> bool {
        self.time > 0
    }
}

/// Notes the unit on the board.
pub fn occupy(troops: &mut Troops, slot: usize) {
    let (unit, origin) = (&troops.units[slot], troops.origin(slot));
    for cell in unit.footprint(&troops.lattice.shape, origin) {
        troops.board[cell].holder = Who::unit(slot);
    }
    if unit.glide.is_under_way() {
        unit.footprint(&troops.lattice.shape, unit.cell).for_each(|cell| troops.board[cell].other = Who::unit(slot));
    }
}

/// Takes it off the board.
pub fn vacate(troops: &mut Troops, slot: usize) {
    let (unit, shape) = (&troops.units[slot], &troops.lattice.shape);
    for cell in unit.footprint(shape, troops.origin(slot)) {
        troops.board[cell].holder.forget(slot);
    }
    unit.footprint(shape, unit.cell).for_each(|cell| troops.board[cell].other.forget(slot));
}

/// Begins a step into a cell that nobody holds.
pub fn start(troops: &mut Troops, view: View, slot: usize, next: Cell, way: Direction) {
    let (unit, lattice) = (&mut troops.units[slot], &view.layer.lattice);
    let cost =
        if way == LINK { view.link_cost(unit.cell, next).unwrap_or(0) } else { view.step_cost(unit.cell, way, next) };
    let rate = match cost {
        _ if cost == lattice.unit.straight => unit.speed * (WHOLE / ONE),
        _ => (unit.speed as u64 * (WHOLE / ONE) as u64 * lattice.unit.straight).div_ceil(cost.max(1)).min(WHOLE as u64)
            as i64,
    };
    let glide = Glide { next, way, progress: 0, rate };
    if unit.size > 1 {
        vacate(troops, slot);
        troops.units[slot].glide = glide;
        return occupy(troops, slot);
    }
    let (left, me) = (&mut troops.board[unit.cell], Who::unit(slot));
    // In a ring of units, another has already been promised this cell.
    left.holder.forget(slot);
    (left.other, unit.glide) = (me, glide);
    troops.board[next].holder = me;
}

/// Turns a unit round whose step has been walled up, unless another follows it or leads it.
pub fn turn_back(troops: &mut Troops, maps: &Maps, slot: usize) {
    let (unit, shape) = (&troops.units[slot], troops.shape());
    let (view, Glide { next, way, progress, rate }) = (maps.view(unit.kind), unit.glide);
    if !unit.glide.is_under_way() || view.is_open(next) || !view.is_open(unit.cell) {
        return;
    }
    let is_own = |who: Who| who.slot().is_none_or(|other| other == slot);
    let mut cells = unit.footprint(shape, unit.cell).chain(unit.footprint(shape, next));
    if cells.all(|cell| is_own(troops.board[cell].holder) && is_own(troops.board[cell].other)) {
        vacate(troops, slot);
        let unit = &mut troops.units[slot];
        if way == LINK || progress == 0 {
            unit.glide = Glide::default();
        } else {
            unit.glide = Glide { next: unit.cell, way: opposite(way), progress: WHOLE - progress, rate };
            unit.cell = next;
        }
        occupy(troops, slot);
        crate::crowd::orders::restart(troops, slot);
    }
}

pub fn begin_tick(troops: &mut Troops, strides: &mut Table<Stride>) {
    strides.clear();
    for unit in troops.units.iter_mut() {
        unit.velocity = Fixed::default();
        strides.push(Stride {
            time: ONE,
            reach: 0,
            way: if unit.glide.is_under_way() { unit.glide.way } else { LINK },
        });
    }
}

/// Lets every unit that is under way use its time.
pub fn advance(troops: &mut Troops, maps: &Maps, strides: &mut Table<Stride>) {
    let mut count = 0;
    for (slot, (unit, stride)) in troops.units.iter().zip(strides.iter_mut()).enumerate() {
        if unit.glide.is_under_way() {
            // Within one tick, a very fast unit would cut the corner too close to the one behind it.
            let is_swerving = unit.speed > ONE / 2 && stride.way != LINK && stride.way != unit.glide.way;
            let time = if is_swerving || must_wait(troops, slot) { 0 } else { stride.time };
            stride.reach = unit.glide.progress + unit.glide.rate * time / ONE;
            count += 1;
        }
    }
    if count == 0 {
        return;
    }
    for mut leader in (0..strides.len()).filter(|&slot| troops.units[slot].glide.is_under_way()) {
        let most = strides[leader].reach;
        while let Some(follower) = troops.board[troops.units[leader].cell].holder.slot() {
            if most >= WHOLE || strides[follower].reach <= most {
                break;
            }
            (strides[follower].reach, leader) = (most, follower);
        }
    }
    for (slot, stride) in strides.iter_mut().enumerate() {
        if troops.units[slot].glide.is_under_way() {
            let spare = (stride.reach - WHOLE).max(0);
            stride.time = if spare == 0 { 0 } else { spare * ONE / troops.units[slot].glide.rate };
            move_to(troops, maps, slot, stride.reach.min(WHOLE));
        }
    }
}

/// Whether it has to let another unit leave its next cell first.
fn must_wait(troops: &Troops, slot: usize) -> bool {
    let unit = &troops.units[slot];
    let is_in_the_way = |cell: Cell| {
        let leader = troops.board[cell].other.slot().filter(|&other| other != slot);
        leader.is_some_and(|leader| !can_follow(&troops.lattice, unit, &troops.units[leader]))
    };
    unit.footprint(troops.shape(), unit.glide.next).any(is_in_the_way)
}

fn can_follow(lattice: &Lattice, unit: &Member, leader: &Member) -> bool {
    let ways = [unit.glide.way, leader.glide.way];
    unit.size + leader.size == 2 && !ways.contains(&LINK) && !is_sharp_turn(lattice, ways)
}

/// Whether two directions are more than a right angle apart.
pub fn is_sharp_turn(lattice: &Lattice, ways: [Direction; 2]) -> bool {
    let ([one, other], (across, down)) = (ways.map(|way| lattice.moves.vector(way % 8)), lattice.moves.metric());
    across * one.0 * other.0 + down * one.1 * other.1 < 0
}

fn move_to(troops: &mut Troops, maps: &Maps, slot: usize, progress: i64) {
    let (unit, shape) = (&troops.units[slot], &troops.lattice.shape);
    let (from, to) = (unit.centre_on(shape, unit.cell), unit.centre_on(shape, unit.glide.next));
    let line = line(shape, from, to);
    let unit = &mut troops.units[slot];
    let step = if unit.glide.way == LINK { Fixed::default() } else { line };
    let at = from + Fixed::new(step.x * progress / WHOLE, step.y * progress / WHOLE);
    (unit.velocity, unit.at, unit.glide.progress) = (unit.velocity + at - unit.at, at, progress);
    if progress == WHOLE {
        unit.footprint(shape, unit.cell).for_each(|cell| troops.board[cell].other = Who::NOBODY);
        (unit.at, unit.cell, unit.glide.next, unit.glide.progress) = (to, unit.glide.next, NO_CELL, 0);
        let is_buried = !maps.view(unit.kind).is_open(unit.cell);
        set_buried(troops, slot, is_buried);
    }
}
