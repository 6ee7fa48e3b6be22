//! Round bodies that move at any angle.
//!
//! Units move one after another. Each heads for the furthest step of its path that it sees (`sight`), learns from the
//! units close by (`contacts`) who has right of way (`precedence`), and takes what room is left to it (`steering`).

mod arrival;
mod backing_out;
mod contacts;
mod links;
mod precedence;
mod sight;
mod steering;
mod surround;
mod swerve;

pub use arrival::takes_home;
pub use contacts::for_each_covered;

use self::contacts::{Contact, Discs};
use super::Maps;
use super::review::set_buried;
use super::table::Table;
use super::troops::Troops;
use super::tuning::{
    DOZING_TICKS, FASTEST_SLEEPER, JAM_WAIT, MOST_CONTACTS, MOST_SHORT_STEPPERS, NEAR_SIGHT, PAUSE, PAUSE_IN_TRAFFIC,
    SETTLING_TICKS, SHORT_STEP, SLEEPING_TICKS,
};
use super::unit::{Duty, Member};
use crate::Result;
use crate::grid::Lattice;
use crate::memory::Grow;
use crate::route::{Body, Fixed, ONE};

/// What a free unit carries from tick to tick.
#[derive(Clone, Copy, Default)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Push {
    /// Where it heads, and how many steps of its path lead there. With 0 it has yet to look.
    pub target: Fixed,
    pub sight: usize,
    /// Whether it has left the straight line to its target.
    pub is_astray: bool,
    /// Toward its target, of length [`ONE`]. Zero at rest.
    pub heading: Fixed,
    /// The direction in which it presses on others: its heading, or the way that it is being pushed.
    pub intent: Fixed,
    /// The best rank in the stream that it moves with, and through how many units that has come.
    pub banner: i64,
    pub hops: i64,
    /// The banner and rank with which it presses, and through how many units it is pushed with those.
    pub power: [i64; 2],
    pub depth: i64,
    /// For how many more ticks it minds its neighbours while at rest.
    pub alert: i64,
    /// How far it could walk before it tries again, after it was driven back.
    pub pause: i64,
    /// How much it bears to the right, out of [`ONE`], since others have blocked it in the open.
    pub swerve: i64,
    /// How far it could have walked while it was stuck at the head of its queue.
    pub stuck: i64,
    /// How far it has got through a link.
    pub transit: i64,
    /// Whether it has been standing in a queue.
    pub is_standing: bool,
    pub is_home: bool,
    /// Whether its path leads out of a corridor, for another unit's sake.
    pub is_backing_out: bool,
}

#[derive(Default)]
pub struct Free {
    discs: Discs,
    contacts: Vec<Contact>,
    /// The slots of those that have half of their tick left.
    short_steppers: Vec<usize>,
}

impl Free {
    pub fn reserve(&mut self, slots: usize) -> Result<()> {
        self.discs.reserve(slots)?;
        self.short_steppers.try_hold(MOST_SHORT_STEPPERS)?;
        self.contacts.try_hold(MOST_CONTACTS)
    }

    /// Notes on the board where the units are now.
    pub fn survey(&mut self, troops: &mut Troops) {
        self.discs.survey(troops);
    }

    /// Drops what it has noted on a board that is gone.
    pub fn forget(&mut self) {
        self.discs.forget();
    }

    /// A push passes along a queue by one unit a step, so a fast unit takes two short ones in a tick.
    pub fn step(&mut self, troops: &mut Troops, maps: &Maps) {
        links::cross(troops, maps, &mut self.discs);
        for slot in 0..troops.units.len() {
            let unit = &mut troops.units[slot];
            unit.push.is_home = false;
            let takes_short_steps = unit.speed > SHORT_STEP && self.short_steppers.len() < MOST_SHORT_STEPPERS;
            let is_dozing = unit.push.is_standing && !takes_short_steps && dozes(unit, troops.tick + slot as i64);
            if !is_awake(unit) || is_dozing {
                unit.velocity = Fixed::default();
            } else if takes_short_steps {
                self.short_steppers.push(slot);
                self.move_unit(troops, maps, slot, 2);
            } else {
                self.move_unit(troops, maps, slot, 1);
            }
        }
        for index in 0..self.short_steppers.len() {
            let slot = self.short_steppers[index];
            let unit = &troops.units[slot];
            if is_awake(unit) && !unit.push.is_standing && !unit.push.is_home {
                self.move_unit(troops, maps, slot, 2);
            }
            troops.units[slot].velocity = -troops.line_to(slot, self.discs.start(slot));
        }
        self.short_steppers.clear();
    }

    /// The step that the unit wishes for. Sets its heading.
    fn stride(&mut self, troops: &mut Troops, body: Body, slot: usize, pace: i64) -> Fixed {
        let stride = sight::stride(troops, body, slot, pace);
        let Some(heading) = surround::way_round(troops, &mut self.discs, body, slot) else { return stride };
        let push = &mut troops.units[slot].push;
        (push.heading, push.is_astray) = (heading, true);
        times(heading, pace.min(ONE / 4))
    }

    /// Takes one of so many `steps` that make up the unit's tick.
    fn move_unit(&mut self, troops: &mut Troops, maps: &Maps, slot: usize, steps: i64) {
        let unit = &troops.units[slot];
        let body = unit.body(maps.view(unit.kind));
        let pace = match body.view.layer.costs[unit.cell] {
            0 | 1 if steps == 1 => unit.speed,
            cost => (unit.speed / (steps * i64::from(cost.max(1)))).max(2),
        };
        let stride = if unit.is_moving() { self.stride(troops, body, slot, pace) } else { Fixed::default() };
        self.discs.gather(troops, slot, &mut self.contacts);
        let boss = precedence::settle(troops, slot, &mut self.contacts).map(|index| &self.contacts[index]);
        if let Some(boss) = boss.filter(|boss| !boss.is_pushed) {
            backing_out::back_out(troops, body.view, slot, boss);
        }
        let wish = if pauses(&mut troops.units[slot], boss, pace) { Fixed::default() } else { stride };
        let wish = swerve::bear_right(troops, body, slot, &self.contacts, wish, pace);
        let unit = &troops.units[slot];
        let (step, intent) = if unit.task.duty == Duty::Hold && !unit.is_buried {
            Default::default()
        } else {
            steering::Steering { units: &troops.units, unit, body, contacts: &self.contacts, boss, pace }.steer(wish)
        };

        let unit = &mut troops.units[slot];
        let corner = unit.corner().moved(step, &troops.lattice);
        (unit.at, unit.velocity, unit.push.intent) = (corner + unit.bulk(), times(step, steps * ONE), intent);
        let is_far = troops.paths[slot].len() > NEAR_SIGHT;
        unit.push.is_standing = boss.is_none() && !self.contacts.is_empty() && is_queueing(unit, steps * pace, is_far);
        unit.push.is_astray |= step != stride && step != Fixed::default();
        unit.cell = corner.cell(&troops.lattice).unwrap_or(unit.cell);
        alert(&mut troops.units, slot, &self.contacts, boss.is_some());
        if troops.units[slot].is_buried {
            set_buried(troops, slot, !fits(&troops.units[slot], body));
        } else if troops.units[slot].is_moving() {
            arrival::check_home(troops, slot, &self.contacts);
            arrival::trade_seats(troops, slot, &self.contacts);
        }
    }
}

fn is_awake(unit: &Member) -> bool {
    unit.is_moving() || unit.push.alert > 0
}

/// Whether its last step has got it nowhere. Far from its goal, a shuffle sideways counts as that.
fn is_queueing(unit: &Member, pace: i64, is_far: bool) -> bool {
    let (step, push) = (unit.velocity, &unit.push);
    let is_still = push.stuck == 0 && 16 * step.dot(step) < pace * pace;
    let shuffles = is_far && push.stuck <= ONE && unit.has_waited(2) && 4 * along(step, push.heading) < pace;
    unit.is_moving() && unit.has_waited(1) && (is_still || shuffles)
}

/// Much of a jam stands still, and loses little by looking round only now and then.
fn dozes(unit: &Member, turn: i64) -> bool {
    let is_asleep = unit.speed <= FASTEST_SLEEPER && unit.has_waited(JAM_WAIT);
    if is_asleep { turn % SLEEPING_TICKS != 0 } else { turn % DOZING_TICKS != 0 }
}

/// Whether it stands back for a while, so as not to rush into each gap in the stream that has driven it back.
fn pauses(unit: &mut Member, boss: Option<&Contact>, pace: i64) -> bool {
    let is_driven_back = boss.is_some_and(|boss| boss.ahead > ONE / 2);
    if unit.has_been_unsettled() && precedence::is_pushed_by_strangers(unit) {
        unit.push.pause = PAUSE_IN_TRAFFIC;
    }
    unit.push.pause = (unit.push.pause - pace).max(if is_driven_back { PAUSE } else { 0 });
    unit.push.pause > PAUSE || unit.push.pause > 0 && unit.has_waited(2)
}

/// Units at rest are passed over, unless one that walks or is pushed comes near, or they overlap.
/// Those that doze wake when they are pressed.
fn alert(units: &mut Table<Member>, slot: usize, contacts: &[Contact], is_pushed: bool) {
    let unit = &mut units[slot];
    let is_active = unit.is_moving() || is_pushed;
    let overlaps = !unit.is_moving() && contacts.iter().any(Contact::overlaps);
    let alert = if overlaps { unit.push.alert - 1 } else { unit.push.alert.min(2) - 1 };
    unit.push.alert = if is_active { alert.max(SETTLING_TICKS) } else { alert };
    if unit.push.alert == 0 {
        unit.push.intent = Fixed::default();
    }
    if is_pushed || unit.push.stuck > ONE {
        let intent = unit.push.intent;
        let is_pressed = |contact: &&Contact| contact.gap() < 0 && along(intent, contact.normal) < -ONE / 2;
        contacts.iter().filter(is_pressed).for_each(|contact| units[contact.slot].push.is_standing = false);
    }
    for contact in contacts.iter().filter(|contact| contact.is_resting && contact.gap() < ONE / 4) {
        let theirs = &mut units[contact.slot].push.alert;
        *theirs = (*theirs).max(if contact.overlaps() { alert } else { 0 }).max(2 * i64::from(is_active));
    }
}

/// Whether free units can walk on such a map. As for routes, it takes three cells to tell the short way round the world.
pub fn suits(lattice: &Lattice) -> bool {
    let (shape, (across, down)) = (&lattice.shape, lattice.periods);
    // Else a unit across the seam could not be told from one on the next floor.
    let has_plain_seams = !(shape.wrap.y && shape.has_floors());
    lattice.moves.is_square() && across.min(down) >= 3 && has_plain_seams
}

/// Whether no wall stops the unit along the line.
fn can_walk(unit: &Member, body: Body, line: Fixed) -> bool {
    body.is_clear(unit.corner(), unit.corner().moved(line, body.lattice()))
}

pub fn fits(unit: &Member, body: Body) -> bool {
    body.fits(unit.corner())
}

/// Rounded down, or nearly. A square root is the same on every platform, and far quicker than one in integers.
#[inline]
fn length(vector: Fixed) -> i64 {
    (vector.dot(vector) as f64).sqrt() as i64
}

/// The vector at another length. Zero stays zero.
#[inline]
fn resized(vector: Fixed, to: i64) -> Fixed {
    let from = length(vector) + 1;
    Fixed::new(vector.x * to / from, vector.y * to / from)
}

/// A vector of length [`ONE`] at another length.
#[inline]
fn times(direction: Fixed, length: i64) -> Fixed {
    Fixed::new(direction.x * length / ONE, direction.y * length / ONE)
}

/// The part of a vector that lies along a direction of length [`ONE`].
#[inline]
fn along(vector: Fixed, direction: Fixed) -> i64 {
    vector.dot(direction) >> ONE.ilog2()
}

/// Turned a quarter clockwise on the screen.
fn to_the_right(vector: Fixed) -> Fixed {
    Fixed::new(-vector.y, vector.x)
}
