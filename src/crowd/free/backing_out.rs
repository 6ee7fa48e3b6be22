//! Sends a free unit out of a corridor or a corner in which it would be shut in.

use super::contacts::Contact;
use crate::crowd::corridor::Corridors;
use crate::crowd::path::Step;
use crate::crowd::troops::Troops;
use crate::crowd::tuning::{CORNER_STEPS, CORRIDOR_CELLS, LOTS_WAIT, SOFT_CORE};
use crate::crowd::unit::{Member, Need, Status, scramble};
use crate::grid::{Cell, Moves, View};
use crate::route::ONE;

/// Whether the cell is in a passage one cell wide.
pub fn is_corridor(view: View, cell: Cell) -> bool {
    Moves::Eight.steps(view.around(cell)).count_ones() <= 2
}

/// Whether the unit is in one, and too wide to pass the other there.
pub fn is_single_file(view: View, unit: &Member, other: &Contact) -> bool {
    2 * other.radii * SOFT_CORE / 64 > ONE && is_corridor(view, unit.cell)
}

/// If the unit is being pushed to where it would be shut in, sends it out past the one that pushes.
pub fn back_out(troops: &mut Troops, view: View, slot: usize, boss: &Contact) {
    let (unit, other) = (&troops.units[slot], &troops.units[boss.slot]);
    if unit.push.is_backing_out || other.push.is_backing_out || unit.is_buried {
        return;
    }
    if !(unit.size == 1 && is_single_file(view, unit, boss) && leave_corridor(troops, view, slot, boss.slot)) {
        leave_corner(troops, view, slot, boss.slot);
    }
}

/// Tells whether it has to, and can.
fn leave_corridor(troops: &mut Troops, view: View, slot: usize, boss: usize) -> bool {
    let (cell, path) = (troops.units[slot].cell, &troops.paths[boss]);
    let corridors = Corridors { troops, view, slot: boss };
    let Some(ahead) = path.iter().take(3).position(|step| step.cell() == cell) else { return false };
    let behind = ahead.checked_sub(1).and_then(|ahead| path.get(ahead)).map_or(troops.units[boss].cell, Step::cell);
    let first = corridors.exits(0, cell).find(|step| step.cell() == behind);
    let Some(first) = first.filter(|_| corridors.is_trap(ahead, slot)) else { return false };
    let (mut steps, mut count) = ([first; CORRIDOR_CELLS + 2], 1);
    let note = |step| (steps[count], count) = (step, count + 1);
    let Some((behind, fork)) = corridors.find_fork(cell, behind, note) else { return false };
    // The other will be pushed straight on, so this one turns aside.
    let is_straight = |step: &Step| step.way() == steps[count - 1].way();
    let chance = |step: &Step| scramble(step.cell() as u64, troops.tick as u64);
    if let Some(aside) = corridors.exits(behind, fork).min_by_key(|step| (is_straight(step), chance(step))) {
        (steps[count], count) = (aside, count + 1);
    }
    set_out(troops, slot, &steps[..count]);
    true
}

/// If the other has long pushed it in vain just before its goal, it tries a few steps by chance.
fn leave_corner(troops: &mut Troops, view: View, slot: usize, boss: usize) {
    // One that has given up would try again afterwards, and a crowd with no room would never rest.
    if troops.units[slot].status == Status::Short {
        return;
    }
    let (other, path) = (&troops.units[boss], &troops.paths[boss]);
    let is_due = other.could_walk(LOTS_WAIT, other.in_vain) && path.is_whole && path.len() <= CORNER_STEPS;
    if !is_due || other.is_one_of_many() || other.has_range() || view.layer.around[troops.units[slot].cell] == u8::MAX {
        return;
    }
    let corridors = Corridors { troops, view, slot };
    let (mut steps, mut count) = ([Step::default(); CORNER_STEPS], 0);
    let (mut behind, mut cell) = (0, troops.units[slot].cell);
    let chance = |step: &Step| scramble(step.cell() as u64, troops.tick as u64);
    while let Some(step) = corridors.exits(behind, cell).min_by_key(chance).filter(|_| count < CORNER_STEPS) {
        (steps[count], count, behind, cell) = (step, count + 1, cell, step.cell());
    }
    if count > 0 {
        set_out(troops, slot, &steps[..count]);
    }
}

fn set_out(troops: &mut Troops, slot: usize, steps: &[Step]) {
    troops.drop_path(slot);
    troops.paths[slot].prepend_all(steps, &mut troops.board);
    troops.set_out(slot);
    let unit = &mut troops.units[slot];
    (unit.push.is_backing_out, unit.need, unit.returns) = (true, Need::Nothing, unit.returns + 1);
}
