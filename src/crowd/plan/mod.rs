//! Planning, within a budget of work for each tick.
//!
//! The library's own search gives a unit a shortest path (`shortest`). A small A* then bends the first stretch of it
//! round other units (`detour`). `seats` decides where the units of a group come to rest, and `knot` is the
//! last resort for units that keep getting in each other's way.
//!
//! The budget counts only what follows from the cells and the units, never from landmarks, a bake or a clock.

mod detour;
mod flood;
mod frontier;
mod knot;
mod seats;
mod shortest;

pub use seats::nearest_vacancy;

use super::Maps;
use super::troops::Troops;
use super::tuning::{FREE_POLISH, HORIZON, LEAST_POLISH, MOST_POLISH, POLISH_PER_UNIT, SHORT_HORIZON, WORK_PER_TICK};
use super::unit::{Member, Need};
use crate::grid::Shape;
use crate::memory::Grow;
use crate::query::Scratch;
use crate::{Point, Result};
pub use frontier::Frontier;

/// Where planning stands. It is saved, and lets a tick that ran out of memory go on as if it had not.
#[derive(Clone, Copy, Default)]
pub struct Agenda {
    /// The work of this tick so far, and what earlier ones overspent.
    pub spent: i64,
    /// Whether this tick has served all who cannot walk without a plan.
    pub is_polishing: bool,
    /// The slots at which the two rounds go on.
    pub cursors: [usize; 2],
    /// The unit whose dear path others of its group may copy.
    pub lender: u32,
}

pub struct Planner {
    pub agenda: Agenda,
    pub frontier: Frontier,
    points: Vec<Point>,
    blocked: Vec<Point>,
    /// The slots of the units that plan together, and the seats of a group.
    members: Vec<u64>,
    seats: Vec<u64>,
}

/// One unit's plan in the making.
struct Plan<'a> {
    planner: &'a mut Planner,
    troops: &'a mut Troops,
    maps: &'a Maps<'a>,
    slot: usize,
}

impl Planner {
    pub fn new(shape: &Shape) -> Result<Self> {
        let (agenda, points, blocked, members, seats) = Default::default();
        Ok(Self { agenda, frontier: Frontier::new(shape)?, points, blocked, members, seats })
    }

    pub fn reserve(&mut self, slots: usize) -> Result<()> {
        self.frontier.reserve(slots)?;
        self.members.try_hold(slots)?;
        self.seats.try_hold(slots)
    }

    pub fn run(&mut self, troops: &mut Troops, maps: &Maps, scratch: &mut Scratch) -> Result<()> {
        if !self.agenda.is_polishing {
            self.serve(troops, maps, scratch, WORK_PER_TICK)?;
            self.agenda.is_polishing = true;
        }
        let polish = if troops.is_tiled() {
            (POLISH_PER_UNIT * troops.count as i64).clamp(LEAST_POLISH, MOST_POLISH)
        } else {
            FREE_POLISH
        };
        self.serve(troops, maps, scratch, polish)?;
        self.agenda.is_polishing = false;
        self.agenda.spent = (self.agenda.spent - WORK_PER_TICK).max(0);
        Ok(())
    }

    /// Goes round the units until none is in need or the budget is spent.
    fn serve(&mut self, troops: &mut Troops, maps: &Maps, scratch: &mut Scratch, budget: i64) -> Result<()> {
        let (round, count) = (usize::from(self.agenda.is_polishing), troops.units.len());
        let least = if self.agenda.is_polishing { Need::Detour } else { Need::Rejoin };
        while self.agenda.spent < budget {
            let first = self.agenda.cursors[round].min(count);
            let Some(slot) = (first..count).chain(0..first).find(|&slot| troops.units[slot].need >= least) else {
                break;
            };
            Plan { planner: self, troops, maps, slot }.make(scratch)?;
            // A plan may call for another, which is best made at once.
            self.agenda.cursors[round] = slot + usize::from(troops.units[slot].need < least);
        }
        Ok(())
    }
}

impl Plan<'_> {
    /// Changes nothing if memory runs out.
    fn make(&mut self, scratch: &mut Scratch) -> Result<()> {
        let Member { need, standby, .. } = self.troops.units[self.slot];
        let next = match need {
            Need::Refresh | Need::Seat | Need::Path if standby > 0 => Need::Nothing,
            Need::Nothing => Need::Nothing,
            _ if self.untangle() => Need::Nothing,
            Need::Detour => self.improve(HORIZON),
            Need::Rejoin => self.rejoin(SHORT_HORIZON),
            Need::Seat => self.change_seat(),
            Need::Refresh | Need::Path => self.find_path(scratch)?,
        };
        let unit = &mut self.troops.units[self.slot];
        (unit.need, unit.planned) = (next, self.troops.tick);
        self.charge(20);
        Ok(())
    }

    /// Makes the units that pass the test the planner's members.
    fn muster(&mut self, test: &dyn Fn(&Troops, &Frontier, usize) -> bool) {
        let Planner { members, frontier, .. } = &mut *self.planner;
        members.clear();
        for (slot, _) in self.troops.living() {
            if test(self.troops, frontier, slot) {
                members.push(slot as u64);
            }
        }
        self.charge(self.troops.units.len() / 8);
    }

    fn charge(&mut self, work: usize) {
        self.planner.agenda.spent += work as i64;
    }
}

/// Sorts items that fit in 32 bits. Each key is worked out once, and meanwhile kept in the item's upper half.
fn sort_by_key(items: &mut [u64], key: &dyn Fn(usize) -> u32) {
    for item in &mut *items {
        *item |= u64::from(key(*item as usize)) << 32;
    }
    items.sort_unstable();
    for item in items {
        *item &= u64::from(u32::MAX);
    }
}
