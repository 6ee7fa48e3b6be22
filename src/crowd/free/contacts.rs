//! Finds the units that are close to one. Each cell of the board heads a list of those whose centres it holds.

use std::ops::Range;

use super::{along, length};
use crate::Result;
use crate::crowd::board::Who;
use crate::crowd::space::{cell_under, line};
use crate::crowd::table::Table;
use crate::crowd::troops::Troops;
use crate::crowd::tuning::{HARD_CORE, MOST_CONTACTS, MOST_SCANNED, PUSHED_SPEED, STANDOFF_WAIT};
use crate::crowd::unit::Member;
use crate::grid::{Cell, Shape};
use crate::memory::Grow;
use crate::route::{Fixed, ONE};

/// A unit as it was at the start of the tick.
#[derive(Clone, Copy, Default)]
struct Disc {
    at: Fixed,
    /// The cell that holds its centre, and so lists it.
    cell: u32,
    /// Its radius and its longest step. 0 for an empty slot.
    reach: i32,
    /// How far around it cells are marked as held.
    cover: i32,
    next: Who,
}

#[derive(Default)]
pub struct Discs {
    list: Table<Disc>,
    longest_reach: i64,
    /// What `near` has found. It has one spare place, since `near` writes first and only then decides to keep.
    found: Vec<Who>,
}

/// A unit close by.
#[derive(Clone, Copy)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Contact {
    pub slot: usize,
    /// From its centre to that of the unit that moves, now and at the start of the tick.
    pub away: Fixed,
    pub away_before: Fixed,
    /// `away` at length [`ONE`].
    pub normal: Fixed,
    pub distance: i64,
    pub radii: i64,
    /// The cosines between the heading of the unit that moves, and the way to this one or its heading. Out of [`ONE`].
    pub ahead: i64,
    pub alignment: i64,
    pub intent: Fixed,
    pub is_pushed: bool,
    pub is_resting: bool,
    pub can_be_pushed: bool,
    /// How close the unit that moves may come. `precedence` fills in this and the next.
    pub clearance: i64,
    /// Whether the two go the same way of their own accord.
    pub is_in_stream: bool,
}

impl Contact {
    pub fn gap(&self) -> i64 {
        self.distance - self.radii
    }

    /// How close the two may come at the very most.
    pub fn core(&self) -> i64 {
        if self.can_be_pushed { self.radii * HARD_CORE / 64 } else { self.radii - self.radii / 80 }
    }

    pub fn overlaps(&self) -> bool {
        self.gap() < -self.radii / 64
    }
}

/// The columns or rows of the map from `low` to `high`. The second run is the part that lies across a seam.
fn runs(low: i64, high: i64, all: Range<usize>, wraps: bool) -> [Range<usize>; 2] {
    let (first, length) = (all.start as i64, all.len() as i64);
    let (mut start, mut end) = (low - first, high + 1 - first);
    if wraps {
        (start, end) = (start.rem_euclid(length), start.rem_euclid(length) + (end - start).min(length));
    }
    let on_the_map = |along: i64| (first + along.max(0).min(length)) as usize;
    [on_the_map(start)..on_the_map(end), all.start..on_the_map(if wraps { end - length } else { 0 })]
}

/// Visits the cells of the square that reaches so far around `at`, a piece of a row at a time.
#[inline]
fn for_each_row(shape: &Shape, at: Fixed, reach: i64, mut visit: impl FnMut(Range<Cell>)) {
    let (low, high) = (at - Fixed::new(reach, reach), at + Fixed::new(reach, reach));
    let [columns, across] = runs(low.column(), high.column(), Shape::LEFT..shape.stride - Shape::LEFT, shape.wrap.x);
    for rows in runs(low.row(), high.row(), Shape::TOP..shape.padded_height() - Shape::TOP, shape.wrap.y) {
        for columns in [&columns, &across].into_iter().take(1 + usize::from(!across.is_empty())) {
            rows.clone().for_each(|row| visit(row * shape.stride + columns.start..row * shape.stride + columns.end));
        }
    }
}

/// A unit that stands fast also bars the cells beside it in whose centres another would touch it.
fn cover(unit: &Member) -> i64 {
    if unit.is_moving() && !unit.has_waited(STANDOFF_WAIT) { 0 } else { unit.radius + ONE / 2 - 1 }
}

/// Visits the cells whose centres are within `cover` of `at`.
fn for_each_within(shape: &Shape, at: Fixed, cover: i64, visit: &mut dyn FnMut(Cell)) {
    let is_covered = |&cell: &Cell| {
        let off = line(shape, at, Fixed::centre(shape, cell));
        off.dot(off) < cover * cover
    };
    for_each_row(shape, at, cover - ONE / 2, |row| row.filter(is_covered).for_each(&mut *visit));
}

/// Visits the cells that a search has to keep out of to avoid the unit. They may lie between two floors.
pub fn for_each_covered(shape: &Shape, unit: &Member, visit: &mut dyn FnMut(Cell)) {
    visit(bucket(shape, unit));
    for_each_within(shape, unit.at, cover(unit), visit);
}

/// The cell that holds its centre.
fn bucket(shape: &Shape, unit: &Member) -> Cell {
    if unit.size == 1 { unit.cell } else { cell_under(shape, unit.at, unit.corner()) }
}

impl Discs {
    pub fn reserve(&mut self, slots: usize) -> Result<()> {
        self.found.try_hold(MOST_SCANNED + 1)?;
        self.found.resize(MOST_SCANNED + 1, Who::NOBODY);
        self.list.try_hold(slots)
    }

    pub fn forget(&mut self) {
        self.list.clear();
    }

    pub fn survey(&mut self, troops: &mut Troops) {
        let Troops { units, board, lattice, .. } = troops;
        let shape = &lattice.shape;
        for disc in self.list.drain(..).filter(|disc| disc.reach > 0) {
            (board[disc.cell as Cell].holder, board[disc.cell as Cell].other) = (Who::NOBODY, Who::NOBODY);
            if disc.cover > 0 {
                for_each_within(shape, disc.at, disc.cover.into(), &mut |cell| board[cell].holder = Who::NOBODY);
            }
        }
        self.longest_reach = 0;
        for (slot, unit) in units.iter().enumerate() {
            let mut disc = Disc::default();
            if unit.is_alive {
                let (reach, cover) = (unit.radius + (unit.speed * PUSHED_SPEED / 64).max(unit.radius / 4), cover(unit));
                let (cell, me) = (bucket(shape, unit), Who::unit(slot));
                let next = std::mem::replace(&mut board[cell].other, me);
                disc = Disc { at: unit.at, cell: cell as u32, reach: reach as i32, cover: cover as i32, next };
                self.longest_reach = self.longest_reach.max(reach);
                if cover > 0 {
                    for_each_within(shape, unit.at, cover, &mut |cell| board[cell].holder = me);
                }
                if cover > 0 || board[cell].holder == Who::NOBODY {
                    board[cell].holder = me;
                }
            }
            self.list.push(disc);
        }
    }

    /// Lists the units that could come within `reach` of `at` in this tick. It has few branches, since none could be predicted.
    pub fn near(&mut self, troops: &Troops, at: Fixed, reach: i64) -> &[Who] {
        let (found, mut count) = (&mut self.found[..], 0);
        for_each_row(troops.shape(), at, reach + self.longest_reach, |row| {
            for square in troops.board.row(row) {
                found[count] = square.other;
                count += usize::from((square.other != Who::NOBODY) & (count < MOST_SCANNED));
            }
        });
        let (mut scanned, mut kept) = (0, 0);
        while scanned < count {
            let who = found[scanned];
            let disc = &self.list[who.slot().unwrap_or(0)];
            let (away, both) = (line(troops.shape(), disc.at, at), reach + i64::from(disc.reach));
            found[count] = disc.next;
            count += usize::from((disc.next != Who::NOBODY) & (count < MOST_SCANNED));
            found[kept] = who;
            kept += usize::from(away.dot(away) < both * both);
            scanned += 1;
        }
        &found[..kept]
    }

    /// Where the unit was at the start of the tick.
    pub fn start(&self, slot: usize) -> Fixed {
        self.list[slot].at
    }

    pub fn gather(&mut self, troops: &Troops, slot: usize, contacts: &mut Vec<Contact>) {
        let (unit, start) = (&troops.units[slot], self.start(slot));
        contacts.clear();
        for index in 0..self.near(troops, start, self.list[slot].reach.into()).len() {
            let Some(other) = self.found[index].slot().filter(|&other| other != slot) else { continue };
            let away_before = line(troops.shape(), self.start(other), start);
            let them = &troops.units[other];
            let away = them.line_to(troops.shape(), unit.at);
            let distance = length(away);
            if contacts.len() == MOST_CONTACTS {
                let Some(furthest) = (0..MOST_CONTACTS).max_by_key(|&index| contacts[index].gap()) else { return };
                if contacts[furthest].gap() <= distance - unit.radius - them.radius {
                    continue;
                }
                contacts.swap_remove(furthest);
            }
            let normal = match distance {
                0..16 => apart(slot, other),
                _ => super::times(away, ONE * ONE / distance),
            };
            contacts.push(Contact {
                slot: other,
                away,
                away_before,
                normal,
                distance,
                radii: unit.radius + them.radius,
                ahead: -along(normal, unit.push.heading),
                alignment: along(them.push.heading, unit.push.heading),
                intent: them.push.intent,
                is_pushed: them.push.depth > 0,
                is_resting: !them.is_moving(),
                can_be_pushed: unit.can_push(them),
                clearance: unit.radius + them.radius,
                is_in_stream: false,
            });
        }
    }
}

/// The direction in which one of two units on the same spot leaves the other.
fn apart(slot: usize, other: usize) -> Fixed {
    let chance = crate::crowd::unit::scramble(slot.min(other) as u64, slot.max(other) as u64) as i64;
    let direction = super::resized(Fixed::new((chance & 0xFFFE) - 0x7FFF, (chance >> 16 & 0xFFFE) - 0x7FFF), ONE);
    if slot < other { direction } else { -direction }
}
