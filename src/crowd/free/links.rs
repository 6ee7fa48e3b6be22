//! Takes free units through links. One waits at the entrance for as long as the link costs, and then needs room at the exit.

use super::contacts::Discs;
use crate::crowd::Maps;
use crate::crowd::path::LINK;
use crate::crowd::space::line;
use crate::crowd::troops::Troops;
use crate::crowd::unit::Need;
use crate::grid::{Cell, directions};
use crate::route::{Fixed, ONE};

pub fn cross(troops: &mut Troops, maps: &Maps, discs: &mut Discs) {
    if maps.ground(0).links.is_empty() {
        return;
    }
    let mut arrivals = [(Fixed::default(), 0); 16];
    let mut count = 0;
    for slot in 0..troops.units.len() {
        let unit = &mut troops.units[slot];
        let Some(step) = troops.paths[slot].get(0).filter(|step| step.way() == LINK && unit.is_moving()) else {
            // One that is jostled off the entrance keeps its turn.
            if unit.push.transit > 0 && troops.paths[slot].iter().take(3).all(|step| step.way() != LINK) {
                unit.push.transit = 0;
            }
            continue;
        };
        let view = maps.view(unit.kind);
        let Some(cost) = view.link_cost(unit.cell, step.cell()).filter(|_| view.is_open(step.cell())) else {
            unit.ask(Need::Path);
            continue;
        };
        if unit.push.transit < cost as i64 * ONE / view.layer.lattice.unit.straight as i64 {
            (unit.push.transit, unit.waited) = (unit.push.transit + unit.speed, 0);
            continue;
        }
        let unit = &troops.units[slot];
        let has_room = |&cell: &Cell| {
            let at = unit.centre_on(troops.shape(), cell);
            let is_apart =
                |(other, radius): (Fixed, i64)| super::length(line(troops.shape(), at, other)) >= unit.radius + radius;
            let others =
                discs.near(troops, at, unit.radius).iter().filter_map(|who| who.slot()).filter(|&other| other != slot);
            others
                .map(|other| (troops.units[other].at, troops.units[other].radius))
                .chain(arrivals[..count].iter().copied())
                .all(is_apart)
        };
        let beside = directions(view.steps_from(step.cell())).map(|way| view.layer.lattice.neighbour(step.cell(), way));
        let Some(cell) = std::iter::once(step.cell()).chain(beside).find(has_room).filter(|_| count < arrivals.len())
        else {
            continue;
        };
        let at = unit.centre_on(troops.shape(), cell);
        (arrivals[count], count) = ((at, unit.radius), count + 1);
        troops.paths[slot].skip(1, &mut troops.board);
        let unit = &mut troops.units[slot];
        (unit.at, unit.cell, unit.push.transit, unit.push.sight) = (at, cell, 0, 0);
        unit.note_progress(-1);
    }
    if count > 0 {
        discs.survey(troops);
    }
}
