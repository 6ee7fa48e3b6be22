//! Sends a free unit out of a corridor in which it would be shut in.

use super::contacts::Contact;
use crate::crowd::corridor::Corridors;
use crate::crowd::path::Step;
use crate::crowd::troops::Troops;
use crate::crowd::tuning::{CORRIDOR_CELLS, SOFT_CORE};
use crate::crowd::unit::{Member, NO_CELL, Need, scramble};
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
    let (unit, other, path) = (&troops.units[slot], &troops.units[boss.slot], &troops.paths[boss.slot]);
    let is_busy = unit.push.is_backing_out || other.push.is_backing_out || unit.is_buried;
    if is_busy || unit.size > 1 || !is_single_file(view, unit, boss) {
        return;
    }
    let corridors = Corridors { troops, view, slot: boss.slot };
    let Some(ahead) = path.iter().take(3).position(|step| step.cell() == unit.cell) else { return };
    let behind = corridors.cell_before(ahead);
    let first = corridors.exits(NO_CELL, unit.cell).find(|step| step.cell() == behind);
    let Some(first) = first.filter(|_| corridors.is_trap(ahead, slot)) else { return };
    let (mut steps, mut count) = ([first; CORRIDOR_CELLS + 2], 1);
    let note = |step| (steps[count], count) = (step, count + 1);
    let Some((behind, fork)) = corridors.find_fork(unit.cell, behind, note) else { return };
    // The other will be pushed straight on, so this one turns aside.
    let is_straight = |step: &Step| step.way() == steps[count - 1].way();
    let chance = |step: &Step| scramble(step.cell() as u64, troops.tick as u64);
    if let Some(aside) = corridors.exits(behind, fork).min_by_key(|step| (is_straight(step), chance(step))) {
        (steps[count], count) = (aside, count + 1);
    }
    troops.drop_path(slot);
    troops.paths[slot].prepend_all(&steps[..count], &mut troops.board);
    troops.set_out(slot);
    let unit = &mut troops.units[slot];
    (unit.push.is_backing_out, unit.need, unit.returns) = (true, Need::Nothing, unit.returns + 1);
}
