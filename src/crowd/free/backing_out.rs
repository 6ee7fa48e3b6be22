//! Sends a free unit out of a corridor in which it would be shut in.

use super::contacts::Contact;
use crate::crowd::corridor::Corridors;
use crate::crowd::path::Step;
use crate::crowd::troops::Troops;
use crate::crowd::tuning::{CORRIDOR_CELLS, SOFT_CORE};
use crate::crowd::unit::{Need, scramble};
use crate::grid::{Cell, Moves, View};
use crate::route::ONE;

/// Whether the cell is in a passage one cell wide.
pub fn is_corridor(view: View, cell: Cell) -> bool {
    Moves::Eight.steps(view.around(cell)).count_ones() <= 2
}

/// If the unit is being pushed into a corridor that it would be shut in, sends it out past the one that pushes.
pub fn back_out(troops: &mut Troops, view: View, slot: usize, boss: &Contact) {
    let (unit, other) = (&troops.units[slot], &troops.units[boss.slot]);
    let is_narrow = is_corridor(view, unit.cell) && 2 * boss.radii * SOFT_CORE / 64 > ONE;
    if !is_narrow || unit.push.is_backing_out || other.push.is_backing_out || unit.is_buried || unit.size > 1 {
        return;
    }
    let path = &troops.paths[boss.slot];
    let corridors = Corridors { troops, view, slot: boss.slot };
    let Some(ahead) = path.iter().take(3).position(|step| step.cell() == unit.cell) else { return };
    let behind = ahead.checked_sub(1).and_then(|ahead| path.get(ahead)).map_or(other.cell, Step::cell);
    let Some(first) = corridors.exits(0, unit.cell).find(|step| step.cell() == behind) else { return };
    if !corridors.is_trap(ahead, slot) {
        return;
    }
    let (mut steps, mut count) = ([first; CORRIDOR_CELLS + 2], 1);
    let note = |step| (steps[count], count) = (step, count + 1);
    let Some((behind, fork)) = corridors.find_fork(unit.cell, behind, note) else { return };
    // The other will be pushed straight on, so this one turns aside.
    let is_straight = |step: &Step| step.way() == steps[count - 1].way();
    let chance = |step: &Step| scramble(step.cell() as u64, troops.tick as u64);
    let aside = corridors.exits(behind, fork).min_by_key(|step| (is_straight(step), chance(step)));
    troops.drop_path(slot);
    for &step in steps[..count].iter().chain(&aside).rev() {
        troops.paths[slot].prepend(step, &mut troops.board);
    }
    troops.set_out(slot);
    let unit = &mut troops.units[slot];
    (unit.push.is_backing_out, unit.need, unit.returns) = (true, Need::Nothing, unit.returns + 1);
}
