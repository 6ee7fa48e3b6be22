//! Where units come to rest: the cells around a goal, nearest first, on its side of any wall.

use super::flood::{Measure, STEP, flood, passable};
use super::frontier::Frontier;
use super::{Plan, sort_by_key};
use crate::crowd::review::keeps_place;
use crate::crowd::space::line;
use crate::crowd::troops::Troops;
use crate::crowd::unit::{Member, NO_CELL, Need, Seat};
use crate::grid::{Cell, Lattice, View, directions};
use crate::route::{Fixed, ONE};

/// The cell nearest to `cell` on which the unit would cover no other, if need be in a wall.
pub fn nearest_vacancy(
    frontier: &mut Frontier,
    troops: &Troops,
    view: View,
    unit: &Member,
    cell: Cell,
) -> Option<Cell> {
    let (lattice, mut found) = (&view.layer.lattice, None);
    let is_vacant = |cell| {
        let is_empty = |cell: Cell| {
            let square = &troops.board[cell];
            [square.holder, square.other]
                .iter()
                .all(|who| who.slot().is_none_or(|slot| troops.units[slot].id == unit.id))
        };
        unit.footprint(&lattice.shape, cell).all(is_empty)
    };
    let steps = |cell| if view.is_open(cell) { view.steps_from(cell) } else { steps_on_the_map(lattice, cell) };
    flood(frontier, troops, (cell, Measure::Lines), &steps, &mut |cell, _| {
        found = Some(cell).filter(|&cell| is_vacant(cell));
        found.is_none()
    });
    found
}

fn steps_on_the_map(lattice: &Lattice, cell: Cell) -> u8 {
    let is_on_the_map = |&way: &usize| lattice.displaced(cell, lattice.moves.vector(way)).is_some();
    directions(lattice.moves.edges()).filter(is_on_the_map).fold(0, |mask, way| mask | 1 << way)
}

/// The range for a search that ends where the unit is surely in range of its goal.
pub fn range_in_cells(troops: &Troops, unit: &Member) -> Option<f64> {
    // A free unit may stand anywhere in its cell, as may its goal, and a search counts from the edge of a large body.
    let margin = if troops.is_tiled() { 0 } else { ONE } + 2 * (unit.size as i64 - 1) * ONE;
    (unit.task.range >= margin + ONE).then(|| (unit.task.range - margin) as f64 / ONE as f64)
}

impl Plan<'_> {
    /// Seats the unit at `anchor`, or its whole group around that. Gives its own seat.
    pub fn take_seat(&mut self, anchor: Cell, is_reached: bool) -> Cell {
        let (own, unit) = (self.slot, self.troops.units[self.slot]);
        let (kind, origin) = (self.maps.ground(unit.kind).kind, self.troops.origin(own));
        if unit.task.group == 0 {
            self.planner.members.clear();
            self.planner.members.push(own as u64);
        } else {
            self.muster(&|troops, _, slot| {
                let other = &troops.units[slot];
                let is_alike = unit.is_mate_of(other) && other.size == unit.size;
                slot == own || is_alike && other.seat.anchor == NO_CELL && kind.are_joined(origin, other.cell)
            });
        }
        for &slot in &self.planner.members {
            let home = self.home(&self.troops.units[slot as usize], anchor);
            let other = &mut self.troops.units[slot as usize];
            other.seat = Seat { anchor, cell: anchor, home, is_spare: false, is_short: !is_reached };
            (other.is_hemmed_in, other.need) = (unit.is_hemmed_in, Need::Path);
        }
        if unit.task.group != 0 {
            self.hand_out_seats(anchor);
        }
        self.troops.units[self.slot].seat.cell
    }

    /// The place in `cell` that is nearest to a free unit's goal.
    fn home(&self, unit: &Member, cell: Cell) -> Fixed {
        let centre = Fixed::centre(self.troops.shape(), cell);
        if self.troops.is_tiled() || unit.task.group != 0 {
            return centre + unit.bulk();
        }
        let (off, most) = (line(self.troops.shape(), centre + unit.bulk(), unit.task.goal), ONE / 2 - 1);
        let wish = centre + Fixed::new(off.x.clamp(-most - 1, most), off.y.clamp(-most - 1, most));
        let view = self.maps.view(unit.kind);
        let fit = view.is_open(cell).then(|| unit.body(view).closest_fit(wish)).flatten();
        fit.unwrap_or(centre) + unit.bulk()
    }

    /// Gives each member a place of its own. Those in front get the far ones, and each keeps to its side.
    fn hand_out_seats(&mut self, anchor: Cell) {
        let super::Planner { frontier, members, seats, .. } = &mut *self.planner;
        let (troops, unit) = (&*self.troops, &self.troops.units[self.slot]);
        let (view, size) = (self.maps.view(unit.kind), unit.size as i64);
        // Small bodies sit in rows within a cell.
        let widest = members.iter().map(|&slot| troops.units[slot as usize].radius).max().unwrap_or(ONE);
        let rows = if troops.is_tiled() { 1 } else { (ONE / (2 * widest)).clamp(1, 4) as usize };
        // A seat is its cell, and below that four bits for its place within the cell.
        seats.clear();
        let steps = |cell| passable(troops, view, self.slot, cell);
        let work = flood(frontier, troops, (anchor, Measure::Lines), &steps, &mut |cell, _| {
            let (du, dv) = troops.lattice.offset(anchor, cell);
            if du % size == 0 && dv % size == 0 && !troops.meets(self.slot, cell, &keeps_place) {
                for part in 0..(rows * rows).min(members.len() - seats.len()) {
                    seats.push((cell << 4 | part) as u64);
                }
            }
            seats.len() < members.len()
        });
        let place = |cell| {
            let (du, dv) = troops.lattice.offset(anchor, cell);
            Fixed::new(du, dv)
        };
        let behind = members.iter().fold(Fixed::default(), |sum, &slot| sum + place(troops.units[slot as usize].cell));
        let axis = behind.scaled(64, behind.length().max(1));
        sort_into_ranks(members, axis, &|slot| place(troops.units[slot].cell));
        sort_into_ranks(seats, axis, &|seat| place(seat >> 4));
        for (&slot, &seat) in members.iter().zip(&*seats) {
            let (unit, cell, part) = (&mut self.troops.units[slot as usize], seat as Cell >> 4, seat as usize % 16);
            let within = |row: usize| (2 * row as i64 + 1) * ONE / (2 * rows as i64) - ONE / 2;
            let off = Fixed::new(within(part % rows), within(part / rows));
            (unit.seat.cell, unit.seat.home) = (cell, unit.centre_on(&self.troops.lattice.shape, cell) + off);
        }
        let count = members.len();
        self.charge(work + 4 * count);
    }

    /// Finds another seat near the anchor: of the nearest few, the one on the unit's side.
    pub fn change_seat(&mut self) -> Need {
        let (troops, unit) = (&*self.troops, &self.troops.units[self.slot]);
        let (view, origin) = (self.maps.view(unit.kind), troops.origin(self.slot));
        if !view.is_open(unit.seat.anchor) {
            self.troops.unseat(self.slot);
            return Need::Path;
        }
        if unit.task.group == 0 && !unit.seat.is_spare && self.seat_rivals() {
            return Need::Path;
        }
        let (troops, unit) = (&*self.troops, &self.troops.units[self.slot]);
        let (mut best, mut nearest) = ((u64::MAX, origin), None);
        let (start, steps) = ((unit.seat.anchor, Measure::Lines), |cell| passable(troops, view, self.slot, cell));
        let work = flood(&mut self.planner.frontier, troops, start, &steps, &mut |cell, distance| {
            if nearest.is_some_and(|nearest| distance > nearest + STEP / 3) {
                return false;
            }
            if !troops.meets(self.slot, cell, &keeps_place) {
                nearest.get_or_insert(distance);
                best = best.min((troops.lattice.distance(origin, cell), cell));
            }
            true
        });
        self.charge(work);
        self.troops.drop_path(self.slot);
        let home = self.troops.units[self.slot].centre_on(self.troops.shape(), best.1);
        let seat = &mut self.troops.units[self.slot].seat;
        (seat.cell, seat.home, seat.is_spare) = (best.1, home, true);
        Need::Path
    }

    /// Seats all who were sent to the unit's goal one by one as if they were a group. Tells whether there are others.
    fn seat_rivals(&mut self) -> bool {
        let unit = self.troops.units[self.slot];
        self.muster(&|troops, _, slot| {
            let other = &troops.units[slot];
            other.is_moving() && unit.shares_goal_with(other) && unit.shares_anchor_with(other)
        });
        let (troops, members) = (&mut *self.troops, &self.planner.members);
        if members.len() < 2 || !troops.is_tiled() && unit.has_range() {
            return false;
        }
        for &slot in members {
            troops.drop_path(slot as usize);
            let other = &mut troops.units[slot as usize];
            (other.seat.is_spare, other.need) = (true, Need::Path);
        }
        self.hand_out_seats(unit.seat.anchor);
        true
    }

    /// The unit can no longer reach its seat.
    pub fn lose_seat(&mut self) -> Need {
        let unit = &self.troops.units[self.slot];
        let Seat { anchor, cell, .. } = unit.seat;
        let kind = self.maps.ground(unit.kind).kind;
        let origin = self.troops.origin(self.slot);
        let is_anchor_in_reach = kind.layer.is_open(anchor) && kind.are_joined(origin, anchor);
        if cell != anchor && is_anchor_in_reach && !kind.are_joined(origin, cell) {
            return Need::Seat;
        }
        self.unseat_mates();
        Need::Path
    }

    /// Lets the unit plan from the start, and with it those of its group that fare as it does.
    pub fn unseat_mates(&mut self) {
        let (unit, origin) = (self.troops.units[self.slot], self.troops.origin(self.slot));
        self.troops.unseat(self.slot);
        if unit.task.group == 0 || unit.is_hemmed_in {
            return;
        }
        let kind = self.maps.ground(unit.kind).kind;
        self.muster(&|troops, _, slot| {
            let other = &troops.units[slot];
            let is_alike = unit.is_mate_of(other) && unit.shares_anchor_with(other) && other.status == unit.status;
            is_alike && kind.are_joined(origin, other.cell)
        });
        self.planner.members.iter().for_each(|&slot| self.troops.unseat(slot as usize));
    }
}

/// Sorts by the distance along `axis`, and then each rank from side to side.
fn sort_into_ranks(items: &mut [u64], axis: Fixed, place: &dyn Fn(usize) -> Fixed) {
    let sort = |items: &mut [u64], axis: Fixed| sort_by_key(items, &|item| (place(item).dot(axis) + (1 << 30)) as u32);
    sort(items, axis);
    let width = items.len().isqrt().max(1);
    items.chunks_mut(width).for_each(|rank| sort(rank, Fixed::new(-axis.y, axis.x)));
}
