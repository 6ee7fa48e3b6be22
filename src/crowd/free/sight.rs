//! Follows a path of cells at any angle: a unit heads for the furthest step that it can walk to in a straight line.

use super::{length, times};
use crate::crowd::path::{LINK, Path, Step};
use crate::crowd::space::line;
use crate::crowd::troops::Troops;
use crate::crowd::tuning::{DETOUR_SIGHT, FAR_SIGHT, LOOKING_TICKS, NEAR_SIGHT, PAUSE_AFTER_BACKING_OUT, RETRY_WAIT};
use crate::crowd::unit::{Member, Need};
use crate::grid::{Cell, Shape, directions};
use crate::route::{Body, Fixed, ONE};

/// The step that the unit would take if it were alone. Sets its heading.
pub fn stride(troops: &mut Troops, body: Body, slot: usize, pace: i64) -> Fixed {
    let target =
        if troops.units[slot].is_buried { way_out_of_the_wall(troops, body, slot) } else { follow(troops, body, slot) };
    let line = target.map_or(Fixed::default(), |target| troops.line_to(slot, target));
    let unit = &mut troops.units[slot];
    let distance = length(line);
    unit.push.heading = if distance == 0 { line } else { Fixed::new(line.x * ONE / distance, line.y * ONE / distance) };
    if distance <= pace { line } else { times(unit.push.heading, pace) }
}

fn way_out_of_the_wall(troops: &mut Troops, body: Body, slot: usize) -> Option<Fixed> {
    let (unit, path) = (&troops.units[slot], &mut troops.paths[slot]);
    let (is_half_out, is_standing_by) = (body.view.is_open(unit.cell), unit.standby > 0);
    if is_half_out && !is_standing_by {
        return Some(body.closest_fit(unit.corner())? + unit.bulk());
    }
    let passed = path.iter().take(2).position(|step| step.cell() == unit.cell);
    path.skip(passed.map_or(0, |ahead| ahead + 1), &mut troops.board);
    let next = path.get(0).filter(|step| step.way() != LINK).map(Step::cell);
    // With no way to a clearing, it draws back from those who are making room for it.
    let refuge = (is_standing_by && !is_half_out).then_some(unit.cell);
    next.or(refuge).map(|cell| unit.centre_on(&troops.lattice.shape, cell))
}

/// Drops the steps that lie behind the unit, and gives its target.
fn follow(troops: &mut Troops, body: Body, slot: usize) -> Option<Fixed> {
    let Troops { units, paths, board, lattice, tick, .. } = troops;
    let (unit, path, shape) = (&mut units[slot], &mut paths[slot], &lattice.shape);
    let before = path.len();
    while let Some(step) = path.get(0).filter(|step| step.way() != LINK) {
        let is_behind =
            || unit.line_to(shape, unit.centre_on(shape, step.cell())).dot(unit.line_to(shape, unit.push.target)) <= 0;
        if step.cell() != unit.cell && !(unit.push.sight > 1 && is_behind()) {
            break;
        }
        path.skip(1, board);
        unit.push.sight = unit.push.sight.saturating_sub(1);
    }
    let has_advanced = path.len() < before;
    unit.note_progress(path.len() as i64 - before as i64);
    if unit.push.is_backing_out && (path.is_empty() || unit.has_waited(2 * RETRY_WAIT)) {
        path.clear(board);
        (unit.push.is_backing_out, unit.since, unit.push.pause) = (false, *tick, PAUSE_AFTER_BACKING_OUT);
    }
    let Some(next) = path.get(0) else {
        let is_near = path.is_whole && unit.has_goal() && body.is_clear(unit.corner(), unit.seat.home - unit.bulk());
        if !(is_near || path.is_whole && unit.cell == unit.seat.cell) {
            path.is_whole = false;
            return None;
        }
        unit.push.target = unit.seat.home;
        return Some(unit.seat.home);
    };
    if next.way() == LINK {
        return Some(unit.centre_on(shape, unit.cell));
    }
    // Units take turns to check their sight, unless they have come to a new step.
    let is_due =
        || (*tick + slot as i64) % if unit.push.sight > NEAR_SIGHT { LOOKING_TICKS } else { LOOKING_TICKS / 2 } == 0;
    if unit.push.sight == 0
        || unit.push.is_astray && is_due()
        || has_advanced && unit.push.sight < NEAR_SIGHT.min(path.len())
    {
        look(unit, path, body, shape);
    }
    (unit.push.sight > 0).then_some(unit.push.target)
}

/// Chooses the target.
fn look(unit: &mut Member, path: &Path, body: Body, shape: &Shape) {
    let is_plain = body.view.layer.is_uniform();
    let ground = body.view.layer.costs[unit.cell];
    let most = if unit.push.sight == 0 { FAR_SIGHT } else { unit.push.sight + NEAR_SIGHT };
    let (mut limit, mut detours) = (0, 0);
    for step in path.iter().take(most.min(FAR_SIGHT)).take_while(|step| step.way() != LINK) {
        (limit, detours) = (limit + 1, detours + usize::from(step.is_detour()));
        if detours == DETOUR_SIGHT || !is_plain && body.view.layer.costs[step.cell()] != ground {
            break;
        }
    }
    let place = |count: usize| match path.get(count - 1) {
        Some(step) if count < path.len() || !path.is_whole => unit.centre_on(shape, step.cell()),
        _ => unit.seat.home,
    };
    let from = unit.corner();
    let is_visible = |count: usize| {
        let to = place(count) - unit.bulk();
        body.is_clear(from, to) && (is_plain || count == 1 || stays_on(body, ground, from, to))
    };
    // What it saw before, it still sees if it has kept to the line.
    let known = unit.push.sight.min(limit);
    let (mut seen, mut hidden) = match known {
        0 => (0, limit + 1),
        _ if !unit.push.is_astray || is_visible(known) => {
            (known, if known < NEAR_SIGHT { limit + 1 } else { known + 1 })
        }
        _ => (0, known),
    };
    let mut guess = if seen == 0 { hidden - 1 } else { seen + 1 };
    while seen + 1 < hidden {
        let is_first_step = seen == known && known > 0;
        if is_visible(guess) {
            seen = guess;
        } else {
            hidden = guess;
        }
        guess = if is_first_step && seen == guess { hidden - 1 } else { seen.midpoint(hidden) };
    }
    // A neighbouring cell is reached by sliding along the wall.
    let is_next_door = |cell: Cell| {
        directions(body.view.steps_from(unit.cell)).any(|way| body.view.layer.lattice.neighbour(unit.cell, way) == cell)
    };
    if seen == 0 {
        seen = path.iter().take(limit.min(2)).map(Step::cell).position(is_next_door).map_or(0, |ahead| ahead + 1);
    }
    if seen > 0 {
        unit.push.target = place(seen);
    } else {
        unit.ask(Need::Rejoin);
    }
    (unit.push.sight, unit.push.is_astray) = (seen, false);
}

/// Whether a line crosses no ground that is dearer than `cost`, up to its last cell.
fn stays_on(body: Body, cost: u8, from: Fixed, to: Fixed) -> bool {
    let (layer, line) = (body.view.layer, line(&body.lattice().shape, from, to));
    let count = 2 * length(line) / ONE;
    let cells =
        (1..count).filter_map(|index| from.moved(line.scaled(index, count), &layer.lattice).cell(&layer.lattice));
    cells.filter(|&cell| Some(cell) != to.cell(&layer.lattice)).all(|cell| layer.costs[cell] <= cost)
}
