//! The state that planning and moving share: the units, their paths and the board.

use super::board::Board;
use super::path::Path;
use super::request::CrowdMode;
use super::space::{cell_under, share_floor};
use super::table::Table;
use super::tuning::{KNOT_UNITS, KNOT_WAIT, LEEWAY, MOST_STANDBYS, PATIENCE, PATIENCE_PER_UNIT, SMALL_KNOT_UNITS};
use super::unit::{Duty, Member, Need, Seat, Status, scramble};
use crate::Result;
use crate::grid::{Cell, Lattice, Shape};
use crate::route::{Fixed, ONE};

pub struct Troops {
    pub mode: CrowdMode,
    /// That of kind 0, as of the last call. Every kind lays its cells out alike.
    pub lattice: Lattice,
    pub tick: i64,
    /// By slot. Slots of removed units stay, and are used again.
    pub units: Table<Member>,
    pub paths: Table<Path>,
    /// How many are alive.
    pub count: usize,
    pub board: Board,
}

impl Troops {
    pub fn new(mode: CrowdMode, lattice: &Lattice) -> Result<Self> {
        let board = Board::new(&lattice.shape)?;
        Ok(Self {
            mode,
            lattice: lattice.clone(),
            tick: 0,
            units: Table::default(),
            paths: Table::default(),
            count: 0,
            board,
        })
    }

    pub fn shape(&self) -> &Shape {
        &self.lattice.shape
    }

    pub fn is_tiled(&self) -> bool {
        self.mode == CrowdMode::Tiles
    }

    pub fn living(&self) -> impl Iterator<Item = (usize, &Member)> + Clone {
        self.units.iter().enumerate().filter(|(_, unit)| unit.is_alive)
    }

    /// Who holds `cell`, unless that is the unit in `slot` itself.
    #[inline]
    pub fn stranger(&self, slot: usize, cell: Cell) -> Option<&Member> {
        self.board[cell].holder.slot().filter(|&other| other != slot).map(|other| &self.units[other])
    }

    /// Whether a unit that it would cover on `cell` passes the test.
    pub fn meets(&self, slot: usize, cell: Cell, test: &dyn Fn(&Member, &Member) -> bool) -> bool {
        let unit = &self.units[slot];
        let passes = |cell| self.stranger(slot, cell).is_some_and(|other| test(unit, other));
        unit.footprint(self.shape(), cell).any(passes)
    }

    /// Whether it would cover a unit on `cell` that will not make way for it.
    pub fn is_barred(&self, slot: usize, cell: Cell) -> bool {
        self.meets(slot, cell, &Member::is_barred_by)
    }

    /// The cell from which its path leads on.
    pub fn origin(&self, slot: usize) -> Cell {
        let unit = &self.units[slot];
        if unit.glide.is_under_way() { unit.glide.next } else { unit.cell }
    }

    /// Where others look for it: on tiles, at the end of its step.
    pub fn whereabouts(&self, slot: usize) -> Fixed {
        let unit = &self.units[slot];
        if self.is_tiled() { unit.centre_on(self.shape(), self.origin(slot)) } else { unit.at }
    }

    pub fn drop_path(&mut self, slot: usize) {
        self.paths[slot].clear(&mut self.board);
        self.units[slot].push.sight = 0;
    }

    /// Makes it plan from the start.
    pub fn unseat(&mut self, slot: usize) {
        self.drop_path(slot);
        let unit = &mut self.units[slot];
        (unit.seat, unit.need, unit.standby, unit.push.is_backing_out) = (Seat::default(), Need::Path, 0, false);
    }

    pub fn set_out(&mut self, slot: usize) {
        let unit = &mut self.units[slot];
        (unit.status, unit.since, unit.waited, unit.setback) = (Status::Moving, self.tick, 0, 0);
        // Those that go the same way draw like lots, so that they pass a door together.
        let line = unit.line_to(&self.lattice.shape, unit.task.goal);
        let sign = |along: i64, across: i64| if 2 * along.abs() > across.abs() { along.signum() + 1 } else { 1 };
        let party = match unit.task.group {
            0 => (3 * sign(line.x, line.y) + sign(line.y, line.x)) as u64,
            group => 9 + u64::from(group % 64),
        };
        unit.lot = (party << 9 | scramble(unit.id.into(), self.tick as u64) & 511) as i64;
    }

    /// Of how many units a knot may be that holds it up; 0 if it has no cause to suspect one.
    /// Many units, or those of a group, are more likely a queue, which may take as long as the crowd is large.
    pub fn suspected_knot(&self, slot: usize) -> usize {
        let unit = &self.units[slot];
        // Against units that bar its way, waiting outside is no help.
        let could_help = || unit.is_moving() && unit.standby == 0 && unit.may_stand_by() && !unit.is_hemmed_in;
        if !(unit.has_tried_for(KNOT_WAIT) && could_help()) {
            0
        } else if unit.has_tried_for(self.patience() * 3 / 4) {
            KNOT_UNITS
        } else if unit.task.group == 0 {
            SMALL_KNOT_UNITS
        } else {
            0
        }
    }

    /// In cells that could have been walked meanwhile.
    pub fn patience(&self) -> i64 {
        PATIENCE + PATIENCE_PER_UNIT * self.count as i64
    }

    /// Makes it forget its seat for so many ticks.
    pub fn stand_by(&mut self, slot: usize, ticks: i64) {
        self.drop_path(slot);
        self.set_out(slot);
        let unit = &mut self.units[slot];
        (unit.standby, unit.standbys, unit.returns) = (ticks, (unit.standbys + 1).min(MOST_STANDBYS), 0);
        (unit.need, unit.push.is_backing_out) = (Need::Nothing, false);
    }

    pub fn rest(&mut self, slot: usize, status: Status) {
        self.drop_path(slot);
        self.paths[slot].is_whole = true;
        let origin = self.origin(slot);
        let unit = &mut self.units[slot];
        (unit.status, unit.need, unit.waited, unit.push.is_backing_out) = (status, Need::Nothing, 0, false);
        (unit.standby, unit.push.heading) = (0, Fixed::default());
        if !unit.has_goal() {
            unit.seat = Seat::default();
        } else if self.mode == CrowdMode::Tiles || !unit.is_near_home(&self.lattice.shape, 2 * LEEWAY) {
            (unit.seat.cell, unit.seat.home) = (origin, unit.at);
        }
    }

    /// Two of a group need not pass each other. See Okumura and Défago, "Solving Simultaneous Target Assignment and
    /// Path Planning Efficiently with Time-Independent Execution" (2022).
    pub fn trade_seats(&mut self, slot: usize, other: usize) {
        let units = &mut self.units;
        self.paths.swap(slot, other);
        (units[slot].seat, units[other].seat) = (units[other].seat, units[slot].seat);
        (units[other].status, units[other].since, units[other].lot) =
            (Status::Moving, units[slot].since, units[slot].lot);
        (units[other].waited, units[other].setback) = (0, 0);
    }

    /// The cell on which it stands when its centre is at `at`, or else the nearest of that floor.
    pub fn cell_under(&self, unit: &Member, at: Fixed) -> Cell {
        cell_under(self.shape(), at - unit.bulk(), at)
    }

    /// The unit that it follows.
    pub fn target_of(&self, slot: usize) -> Option<usize> {
        let task = &self.units[slot].task;
        self.slot_of(task.target).ok().filter(|_| task.duty == Duty::Follow)
    }

    /// The place that a free unit has to be near, and how near. `well` leaves it room to be jostled in.
    pub fn free_range(&self, slot: usize, well: bool) -> (Fixed, i64) {
        let (unit, other) = (&self.units[slot], self.target_of(slot).map(|target| &self.units[target]));
        let touching = other.map_or(0, |other| unit.radius + other.radius + if well { ONE / 8 } else { ONE / 4 });
        let range = unit.task.range - if well { (unit.task.range / 8).min(ONE / 2) } else { 0 };
        (other.map_or(unit.task.goal, |other| other.at), range.max(touching).max(1))
    }

    /// Whether its order has a range, and it is within that. `well` is as for [`Self::free_range`].
    pub fn is_in_range(&self, maps: &super::Maps, slot: usize, well: bool) -> bool {
        let (unit, target) = (&self.units[slot], self.target_of(slot));
        let other = target.map(|target| &self.units[target]);
        if unit.task.range == 0 && other.is_none() || unit.is_buried {
            return false;
        }
        if !self.is_tiled() {
            let (goal, range) = self.free_range(slot, well);
            return self.line_to(slot, goal).length() <= range && share_floor(self.shape(), unit.at, goal);
        }
        let goal = target.map_or(unit.task.goal, |target| self.whereabouts(target));
        let lattice = &maps.ground(unit.kind).kind.layer.lattice;
        let (from, to) = (self.origin(slot), self.cell_under(unit, goal));
        let (du, dv) = lattice.offset(from, to);
        let sizes = other.map_or(0, |other| (unit.size + other.size).div_ceil(2) as i64);
        let touches = lattice.moves.is_square() && sizes > 1 && du.abs().max(dv.abs()) <= sizes;
        let range = unit.task.range.max(sizes * ONE) + 1;
        let is_near = lattice.distance(from, to) as i64 * ONE <= range * lattice.unit.straight as i64;
        (touches || is_near) && share_floor(self.shape(), unit.at, goal)
    }

    /// From the unit to a place.
    #[inline]
    pub fn line_to(&self, slot: usize, place: Fixed) -> Fixed {
        self.units[slot].line_to(self.shape(), place)
    }
}
