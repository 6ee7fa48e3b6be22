//! All that is known of one unit, apart from its path.

use super::free::Push;
use super::request::UnitId;
use super::space::line;
use super::tiles::Glide;
use super::tuning::{HAIR, MOST_STANDBYS, PATH_STEPS, SHORT_STEP, STANDOFF_WAIT};
use crate::grid::{Cell, Shape, View};
use crate::route::{Body, Fixed, ONE};

/// Index 0 is always padding.
pub const NO_CELL: Cell = 0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Duty {
    #[default]
    Idle,
    Hold,
    Go,
    Follow,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Arrived,
    /// At rest, as near as it could get.
    Short,
    Moving,
}

/// What a unit wants of the planner, the least pressing first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    #[default]
    Nothing,
    /// A better way through the traffic ahead.
    Detour,
    /// A new path, since the map has changed or the old one runs out.
    Refresh,
    /// A way back to its path. From here on it cannot walk without the plan.
    Rejoin,
    /// Another place to rest, since its own is taken.
    Seat,
    Path,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Task {
    pub duty: Duty,
    /// Where the centre of its body was sent.
    pub goal: Fixed,
    pub range: i64,
    pub target: UnitId,
    /// The same for units that were ordered together, and else 0.
    pub group: u32,
}

/// Where a unit means to rest.
#[derive(Clone, Copy, Default)]
pub struct Seat {
    /// The cell nearest to the goal that it can reach. [`NO_CELL`] until it has planned.
    pub anchor: Cell,
    /// Where its path ends: the anchor, or for one of a group a cell near that.
    pub cell: Cell,
    /// For a free unit, the exact place.
    pub home: Fixed,
    /// Whether it was chosen since the first was taken.
    pub is_spare: bool,
    /// Whether the anchor falls short of the goal.
    pub is_short: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Member {
    /// The last id that its slot gave out.
    pub id: UnitId,
    pub is_alive: bool,
    pub kind: usize,
    /// That of its kind.
    pub size: usize,
    pub team: u32,
    pub speed: i64,
    pub radius: i64,
    /// The centre of its body.
    pub at: Fixed,
    pub push: Push,
    pub velocity: Fixed,
    pub cell: Cell,
    pub task: Task,
    pub seat: Seat,
    pub status: Status,
    pub need: Need,
    /// The tick in which it set out. The earlier has right of way.
    pub since: i64,
    /// Decides between units that set out in the same tick: 7 bits for its party, and below them 9 by chance.
    pub lot: i64,
    /// The tick of its last plan.
    pub planned: i64,
    /// For how many ticks it has come no nearer, or has rested.
    pub waited: i64,
    /// By how many steps it has been set back since it last came nearer.
    pub setback: i64,
    /// The fewest steps that it has had left to its seat, and for how many ticks it has been under way since.
    pub record: i64,
    pub in_vain: i64,
    /// Its steps since the last detour.
    pub walked: i64,
    /// How often it has had to return to its seat.
    pub returns: i64,
    /// For how many more ticks it stands by, and lets others go first. Any path then leads to open ground.
    pub standby: i64,
    /// How often it has stood by on this order.
    pub standbys: i64,
    /// Whether units that it cannot push stand in its way, so that its searches take them for walls.
    pub is_hemmed_in: bool,
    /// Whether it has been built over.
    pub is_buried: bool,
    pub glide: Glide,
}

impl Member {
    pub fn is_moving(&self) -> bool {
        self.status == Status::Moving
    }

    pub fn has_goal(&self) -> bool {
        matches!(self.task.duty, Duty::Go | Duty::Follow)
    }

    pub fn is_mate_of(&self, other: &Self) -> bool {
        self.task.group != 0 && self.task.group == other.task.group
    }

    /// Whether the two were sent to the same place one by one, or after the same unit.
    pub fn shares_goal_with(&self, other: &Self) -> bool {
        let goal = if self.task.duty == Duty::Follow { self.task.goal } else { other.task.goal };
        self.task.group == 0 && self.task == Task { goal, ..other.task }
    }

    /// Whether the two get equally near to a goal that they share.
    pub fn shares_anchor_with(&self, other: &Self) -> bool {
        (self.kind, self.seat.anchor) == (other.kind, other.seat.anchor)
    }

    /// Whether either could take the other's seat and path as they are.
    pub fn can_trade_with(&self, other: &Self) -> bool {
        let is_ready = |unit: &Self| unit.need < Need::Rejoin && !unit.is_buried && !unit.is_making_way();
        let is_alike = (self.size, self.team, self.seat.anchor) == (other.size, other.team, other.seat.anchor);
        (self.is_mate_of(other) || self.shares_goal_with(other))
            && is_alike
            && self.seat.anchor != NO_CELL
            && is_ready(self)
            && is_ready(other)
    }

    pub fn can_push(&self, other: &Self) -> bool {
        let is_its_target = self.task.duty == Duty::Follow && self.task.target == other.id;
        self.team == other.team && other.task.duty != Duty::Hold && !is_its_target
    }

    /// Whether there is no use in waiting for `other` to leave.
    pub fn is_barred_by(&self, other: &Self) -> bool {
        !self.can_push(other) && (!other.is_moving() || other.has_waited(STANDOFF_WAIT))
    }

    /// The same for units that set out together and go the same way. The lower has right of way.
    pub fn party(&self) -> (i64, i64) {
        (self.since, party_of(self.lot))
    }

    pub fn outpaces(&self, other: &Self) -> bool {
        3 * self.speed > 4 * other.speed
    }

    /// Whether it could have walked so many cells in that many ticks.
    pub fn could_walk(&self, cells: i64, ticks: i64) -> bool {
        ticks * self.speed >= cells * ONE
    }

    pub fn has_waited(&self, cells: i64) -> bool {
        self.could_walk(cells, self.waited)
    }

    /// The speed by which it times its tries. A push needs some ticks to pass along a queue, however fast the unit is.
    pub fn shoving_speed(&self) -> i64 {
        self.speed.min(SHORT_STEP)
    }

    /// Whether it has come no nearer for the time of so many cells.
    pub fn has_tried_for(&self, cells: i64) -> bool {
        self.in_vain * self.shoving_speed() >= cells * ONE
    }

    #[inline]
    pub fn line_to(&self, shape: &Shape, place: Fixed) -> Fixed {
        line(shape, self.at, place)
    }

    pub fn is_near_home(&self, shape: &Shape, distance: i64) -> bool {
        let off = self.line_to(shape, self.seat.home);
        off.x.abs().max(off.y.abs()) <= distance && off.dot(off) <= distance * distance
    }

    /// Whether any place near its goal would do.
    pub fn is_one_of_many(&self) -> bool {
        self.task.group != 0 || self.seat.is_spare
    }

    /// Whether it has had its place in a group, and been pushed off it.
    pub fn has_been_unsettled(&self) -> bool {
        self.task.group != 0 && self.returns > 0
    }

    /// Whether it is then close enough to its place not to fight its mates for it.
    pub fn is_content_nearby(&self, shape: &Shape) -> bool {
        self.has_been_unsettled() && self.is_near_home(shape, 2 * ONE)
    }

    pub fn has_range(&self) -> bool {
        self.task.range > 0 || self.task.duty == Duty::Follow
    }

    /// Whether its path leads away from its seat, for the sake of others.
    pub fn is_making_way(&self) -> bool {
        self.push.is_backing_out || self.standby > 0
    }

    pub fn may_stand_by(&self) -> bool {
        self.standbys < MOST_STANDBYS && !self.has_range()
    }

    /// Forgets how long it has tried in vain.
    pub fn take_heart(&mut self) {
        (self.record, self.in_vain) = (PATH_STEPS as i64, 0);
    }

    pub fn ask(&mut self, need: Need) {
        self.need = self.need.max(need);
    }

    /// Notes that its path has grown by so many steps, or shrunk.
    pub fn note_progress(&mut self, growth: i64) {
        self.setback += growth;
        if self.setback < 0 {
            (self.setback, self.waited) = (0, 0);
        }
    }

    /// As the walls see it. One that filled a corridor exactly would catch on a corner by rounding, so it is a hair thinner.
    pub fn body<'a>(&self, view: View<'a>) -> Body<'a> {
        Body::new(view, self.radius.min(self.size as i64 * ONE / 2 - HAIR))
    }

    /// From the centre of its top left cell to that of its body.
    pub fn bulk(&self) -> Fixed {
        let half = (self.size as i64 - 1) * ONE / 2;
        Fixed::new(half, half)
    }

    /// Its position as [`Body`] takes it. Unlike the centre of a large body, that never lies beyond a seam.
    pub fn corner(&self) -> Fixed {
        self.at - self.bulk()
    }

    /// The centre of its body when it stands on `cell`.
    pub fn centre_on(&self, shape: &Shape, cell: Cell) -> Fixed {
        Fixed::centre(shape, cell) + self.bulk()
    }

    /// The cells that it covers when it stands on `cell`.
    pub fn footprint<'a>(&self, shape: &'a Shape, cell: Cell) -> Footprint<'a> {
        Footprint { shape, cell, size: self.size, count: 0 }
    }
}

pub struct Footprint<'a> {
    shape: &'a Shape,
    cell: Cell,
    size: usize,
    /// How many places of the square it has passed.
    count: usize,
}

impl Footprint<'_> {
    /// The next of a large unit's other cells that lies on the map.
    #[cold]
    fn next_beside(&mut self) -> Option<Cell> {
        let mut found = None;
        while found.is_none() && self.count < self.size * self.size {
            found = self.shape.shifted(self.cell, (self.count % self.size) as i64, (self.count / self.size) as i64);
            self.count += 1;
        }
        found
    }
}

impl Iterator for Footprint<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        if self.count == 0 {
            self.count = 1;
            return Some(self.cell);
        }
        if self.size == 1 { None } else { self.next_beside() }
    }
}

/// The bits of a [lot](Member::lot) that those share who go the same way.
pub fn party_of(lot: i64) -> i64 {
    (lot & 0xFFFF) >> 9
}

/// Breaks ties by chance, but alike on every platform.
pub fn scramble(one: u64, other: u64) -> u64 {
    let mixed = (one ^ other.wrapping_mul(0x9E37_79B9_7F4A_7C15)).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    (mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 32
}
