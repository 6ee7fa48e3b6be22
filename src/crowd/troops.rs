//! The state that planning and moving share: the units, their paths and the board.

use super::board::Board;
use super::path::Path;
use super::request::CrowdMode;
use super::tuning::{LEEWAY, MOST_STANDBYS};
use super::unit::{Duty, Member, Need, Seat, Status, scramble};
use crate::grid::{Cell, Lattice, Shape};
use crate::route::{Fixed, ONE};
use crate::{Error, Point, Position, Result};

pub struct Troops {
    pub mode: CrowdMode,
    /// That of kind 0, as of the last call. Every kind lays its cells out alike.
    pub lattice: Lattice,
    pub tick: i64,
    /// By slot. Slots of removed units stay, and are used again.
    pub units: Vec<Member>,
    pub paths: Vec<Path>,
    /// How many are alive.
    pub count: usize,
    pub board: Board,
}

impl Troops {
    pub fn new(mode: CrowdMode, lattice: &Lattice) -> Result<Self> {
        let board = Board::new(&lattice.shape)?;
        Ok(Self { mode, lattice: lattice.clone(), tick: 0, units: Vec::new(), paths: Vec::new(), count: 0, board })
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
    #[inline]
    pub fn meets(&self, slot: usize, cell: Cell, test: impl Fn(&Member, &Member) -> bool) -> bool {
        let unit = &self.units[slot];
        let passes = |cell| self.stranger(slot, cell).is_some_and(|other| test(unit, other));
        if unit.size == 1 { passes(cell) } else { unit.footprint(self.shape(), cell).any(passes) }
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
        let line = unit.task.goal - unit.at;
        let sign = |along: i64, across: i64| if 2 * along.abs() > across.abs() { along.signum() + 1 } else { 1 };
        let party = match unit.task.group {
            0 => (3 * sign(line.x, line.y) + sign(line.y, line.x)) as u64,
            group => 9 + u64::from(group % 64),
        };
        unit.lot = (party << 9 | scramble(unit.id.into(), self.tick as u64) & 511) as i64;
    }

    /// Makes it forget its seat for so many ticks, and then start afresh.
    pub fn stand_by(&mut self, slot: usize, ticks: i64) {
        self.drop_path(slot);
        self.set_out(slot);
        let unit = &mut self.units[slot];
        (unit.standby, unit.standbys, unit.returns) = (ticks, (unit.standbys + 1).min(MOST_STANDBYS), 0);
        (unit.need, unit.push.is_backing_out) = (Need::Nothing, false);
        unit.take_heart();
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
        } else if self.mode == CrowdMode::Tiles || !unit.is_near_home(2 * LEEWAY) {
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

    /// Unlike a route's, a crowd's positions also lie on hex maps, and are those of the bodies' centres.
    pub fn fixed(&self, Position { x, y }: Position) -> Result<Fixed> {
        if !(x.is_finite() && y.is_finite()) {
            return Err(Error::InvalidArgument);
        }
        let [x, y] = [x, y].map(|at| (at * ONE as f64).floor() as i64);
        let whole = |at: i64| i32::try_from(at.div_euclid(ONE)).map_err(|_| Error::OutOfBounds);
        let cell = self.shape().cell(Point::new(whole(x)?, whole(y)?))?;
        Ok(Fixed::centre(self.shape(), cell) + Fixed::new(x.rem_euclid(ONE) - ONE / 2, y.rem_euclid(ONE) - ONE / 2))
    }

    /// The caller's position of `at`, which lies at or near `cell`.
    #[inline]
    pub fn position(&self, cell: Cell, at: Fixed) -> Position {
        let (point, off) = (self.shape().point(cell), at - Fixed::centre(self.shape(), cell));
        let along = |whole: i32, off: i64| f64::from(whole) + 0.5 + off as f64 / ONE as f64;
        Position { x: along(point.x, off.x), y: along(point.y, off.y) }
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
            return (goal - unit.at).length() <= range && self.share_floor(unit.at, goal);
        }
        let goal = target.map_or(unit.task.goal, |target| self.whereabouts(target));
        let lattice = &maps.ground(unit.kind).kind.layer.lattice;
        let (from, to) = (self.origin(slot), self.cell_under(unit, goal));
        let (du, dv) = lattice.offset(from, to);
        let sizes = other.map_or(0, |other| (unit.size + other.size).div_ceil(2) as i64);
        let touches = lattice.moves.is_square() && sizes > 1 && du.abs().max(dv.abs()) <= sizes;
        let range = unit.task.range.max(sizes * ONE) + 1;
        let is_near = lattice.distance(from, to) as i64 * ONE <= range * lattice.unit.straight as i64;
        (touches || is_near) && self.share_floor(unit.at, goal)
    }

    pub fn share_floor(&self, one: Fixed, other: Fixed) -> bool {
        self.shape().floor_of_row(one.row() as usize) == self.shape().floor_of_row(other.row() as usize)
    }

    /// The shortest of the lines that lead to the same place as `line`, if the map wraps.
    pub fn shortest(&self, line: Fixed) -> Fixed {
        let shape = self.shape();
        let fold = |along: i64, wraps: bool, cells: usize| {
            let round = cells as i64 * ONE;
            if wraps { (along + round / 2).rem_euclid(round) - round / 2 } else { along }
        };
        Fixed::new(
            fold(line.x, shape.wrap.x, shape.bounds.width as usize),
            fold(line.y, shape.wrap.y, shape.floor_height()),
        )
    }
}

/// The cell nearest to `corner` on the floor of `at`.
pub fn cell_under(shape: &Shape, corner: Fixed, at: Fixed) -> Cell {
    let rows = shape.floor_rows(shape.floor_of_row(at.row() as usize).min(shape.floor_count() - 1));
    let within = |line: i64, first: usize, end: usize| line.clamp(first as i64, end as i64 - 1) as usize;
    within(corner.row(), rows.start, rows.end) * shape.stride
        + within(corner.column(), Shape::LEFT, shape.stride - Shape::LEFT)
}
