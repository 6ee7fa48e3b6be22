//! The fields of a unit and of its path, in the order of the save. Their ranges keep all arithmetic on them in bounds.

use super::LAST_TICK;
use super::codec::Codec;
use crate::crowd::Maps;
use crate::crowd::free::Push;
use crate::crowd::orders::LONGEST;
use crate::crowd::path::{LINK, Step};
use crate::crowd::tiles::{Glide, WHOLE};
use crate::crowd::troops::Troops;
use crate::crowd::tuning::{LEAST_RADIUS, LEAST_SPEED, MOST_STANDBYS, PATH_STEPS};
use crate::crowd::unit::{Duty, Member, Need, Status};
use crate::grid::{Cell, Shape};
use crate::route::ONE;
use crate::{Error, Result};

pub fn unit(codec: &mut Codec, troops: &Troops, maps: &Maps, unit: &mut Member) -> Result<()> {
    let shape = troops.shape();
    codec.word(&mut unit.id)?;
    // Version 1 never sets the last flag, and differs in nothing else.
    let mut has_stood_by = unit.standbys > 0;
    let Member { is_alive, is_hemmed_in, is_buried, seat, .. } = unit;
    codec.flags(&mut [is_alive, is_hemmed_in, is_buried, &mut seat.is_short, &mut seat.is_spare, &mut has_stood_by])?;
    if !unit.is_alive {
        return Ok(());
    }
    codec.index(&mut unit.kind, maps.kind_count - 1)?;
    unit.size = maps.ground(unit.kind).kind.layer.size;
    codec.word(&mut unit.team)?;
    codec.number(&mut unit.speed, LEAST_SPEED..=ONE)?;
    codec.number(&mut unit.radius, LEAST_RADIUS..=unit.size as i64 * ONE / 2)?;
    codec.place(&mut unit.at, shape)?;
    codec.vector(&mut unit.velocity, LONGEST)?;
    codec.cell(&mut unit.cell, shape)?;

    codec.choice(&mut unit.task.duty, &[Duty::Idle, Duty::Hold, Duty::Go, Duty::Follow])?;
    codec.place(&mut unit.task.goal, shape)?;
    codec.number(&mut unit.task.range, 0..=LONGEST)?;
    codec.word(&mut unit.task.target)?;
    codec.word(&mut unit.task.group)?;
    codec.cell(&mut unit.seat.anchor, shape)?;
    codec.cell(&mut unit.seat.cell, shape)?;
    codec.place(&mut unit.seat.home, shape)?;

    codec.choice(&mut unit.status, &[Status::Arrived, Status::Short, Status::Moving])?;
    codec
        .choice(&mut unit.need, &[Need::Nothing, Need::Detour, Need::Refresh, Need::Rejoin, Need::Seat, Need::Path])?;
    let Member { since, planned, waited, setback, walked, returns, record, in_vain, .. } = unit;
    for count in [since, planned, waited, setback, walked, returns, record, in_vain] {
        codec.number(count, 0..=LAST_TICK)?;
    }
    codec.number(&mut unit.lot, 0..=0xFFFF)?;
    if has_stood_by {
        codec.number(&mut unit.standbys, 1..=MOST_STANDBYS)?;
        codec.number(&mut unit.standby, 0..=LAST_TICK)?;
    }
    if troops.is_tiled() { glide(codec, shape, &mut unit.glide) } else { push(codec, shape, &mut unit.push) }
}

fn glide(codec: &mut Codec, shape: &Shape, glide: &mut Glide) -> Result<()> {
    codec.cell(&mut glide.next, shape)?;
    if glide.is_under_way() {
        codec.index(&mut glide.way, LINK)?;
        codec.number(&mut glide.progress, 0..=WHOLE)?;
        codec.number(&mut glide.rate, 1..=WHOLE)?;
    }
    Ok(())
}

fn push(codec: &mut Codec, shape: &Shape, push: &mut Push) -> Result<()> {
    codec.flags(&mut [&mut push.is_astray, &mut push.is_standing, &mut push.is_home, &mut push.is_backing_out])?;
    codec.place(&mut push.target, shape)?;
    codec.index(&mut push.sight, PATH_STEPS)?;
    codec.vector(&mut push.heading, 2 * ONE)?;
    codec.vector(&mut push.intent, 2 * ONE)?;
    let Push { banner, power: [first, second], hops, depth, alert, pause, stuck, transit, swerve, .. } = push;
    for rank in [banner, first, second] {
        codec.number(rank, i64::MIN..=i64::MAX)?;
    }
    for count in [hops, depth, alert, pause, stuck, transit] {
        codec.number(count, 0..=LAST_TICK)?;
    }
    codec.number(swerve, 0..=ONE)
}

/// A step is its way and whether it is a detour. Its cell follows only if it is not where the step before it led.
pub fn steps(codec: &mut Codec, troops: &Troops, steps: &mut [Step]) -> Result<()> {
    let (lattice, mut cell): (_, Cell) = (&troops.lattice, 0);
    for step in steps {
        let neighbour = |way| (cell != 0 && way != LINK).then(|| lattice.neighbour(cell, way));
        let is_jump = neighbour(step.way()) != Some(step.cell());
        let mut code = step.way() << 2 | usize::from(is_jump) << 1 | usize::from(step.is_detour());
        codec.index(&mut code, LINK << 2 | 3)?;
        cell = neighbour(code >> 2).filter(|_| code & 2 == 0).unwrap_or(step.cell());
        if code & 2 != 0 {
            codec.cell(&mut cell, &lattice.shape)?;
        }
        if !lattice.shape.is_on_the_map(cell) {
            return Err(Error::Corrupt);
        }
        *step = Step::new(cell, code >> 2, code & 1 != 0);
    }
    Ok(())
}
