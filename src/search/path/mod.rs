//! A found path: kept as straight legs, and written out in the form that was asked for.

mod check;
mod smooth;

pub use check::first_illegal_point;

use super::general::{LINK, Labels, ORIGIN};
use super::job::{Arrival, Job, Phase};
use super::{Form, Outcome, PathInfo};
use crate::Result;
use crate::grid::{Cell, Cost, Lattice, Moves, Point, View, cost_as_float};
use crate::memory::{Grow, heap_bytes};

/// Steps in one direction, or one link.
#[derive(Clone, Copy)]
struct Leg {
    to: u32,
    via: u16,
    steps: u16,
}

#[derive(Default)]
pub struct Route {
    start: Cell,
    /// From the end back to the start, which is the order in which searches find them.
    legs: Vec<Leg>,
    step_count: usize,
    form: Form,
    /// For smoothing: every cell, and the cost up to it.
    walked: Vec<(u32, Cost)>,
}
heap_bytes!(Route: legs, walked);

impl Route {
    pub fn reserve(&mut self, legs: usize) -> Result<()> {
        self.legs.try_hold(legs)
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    /// Starts over, as a path of no steps at `end`.
    #[inline]
    pub fn end_at(&mut self, end: Cell) {
        self.legs.clear();
        (self.start, self.step_count) = (end, 0);
    }

    /// Puts steps from `from` before the route's start.
    #[inline]
    pub fn prepend(&mut self, from: Cell, via: usize, steps: usize) -> Result<()> {
        match self.legs.last_mut() {
            Some(leg) if usize::from(leg.via) == via && via != LINK => leg.steps += steps as u16,
            _ => self.legs.try_push(Leg { to: self.start as u32, via: via as u16, steps: steps as u16 })?,
        }
        self.start = from;
        self.step_count += steps;
        Ok(())
    }

    /// [`Self::prepend`] for two legs on a square map, the later first. Each is a direction and its steps, if any.
    #[inline]
    pub fn prepend_legs(&mut self, lattice: &Lattice, legs: [(usize, usize); 2]) -> Result<()> {
        for (direction, steps) in legs {
            if steps > 0 {
                self.prepend(
                    self.start.wrapping_add_signed(-lattice.square_offsets()[direction] * steps as isize),
                    direction,
                    steps,
                )?;
            }
        }
        Ok(())
    }

    /// Follows a general search's parents back from `end`.
    pub fn trace(&mut self, lattice: &Lattice, labels: &Labels, end: Cell) -> Result<()> {
        self.end_at(end);
        self.prepend_parents(lattice, labels)
    }

    /// The same from the route's start.
    pub fn prepend_parents(&mut self, lattice: &Lattice, labels: &Labels) -> Result<()> {
        loop {
            match labels.parent(lattice, self.start) {
                (_, ORIGIN) => return Ok(()),
                (parent, via) => self.prepend(parent, via, 1)?,
            }
        }
    }

    /// Whether `accept` holds for the first cell and direction of every step, on a square map without links.
    #[inline]
    pub fn all_steps(&self, lattice: &Lattice, accept: impl Fn(Cell, usize) -> bool) -> bool {
        self.legs.iter().all(|leg| {
            let (direction, mut from) = (usize::from(leg.via) % 8, leg.to as Cell);
            (0..leg.steps).all(|_| {
                from = from.wrapping_add_signed(-lattice.square_offsets()[direction]);
                accept(from, direction)
            })
        })
    }

    /// Completes the way to `arrival` into the answer to `job`.
    #[inline]
    pub fn finish(&mut self, view: View, job: &Job, arrival: Arrival) -> Result<PathInfo> {
        let (via, goal) = arrival.target.last_step;
        if via != ORIGIN {
            self.append(via, goal)?;
        }
        self.form = job.form;
        let mut cost = cost_as_float(arrival.cost);
        if job.form == Form::Smooth {
            cost = cost.min(self.smooth(view)?);
        }
        Ok(PathInfo {
            outcome: if job.phase == Phase::Goals { Outcome::Found } else { Outcome::Partial },
            point_count: 1 + if job.form == Form::Cells { self.step_count } else { self.legs.len() },
            cost,
            goal_index: arrival.target.goal_index,
        })
    }

    fn append(&mut self, via: usize, to: Cell) -> Result<()> {
        if via == LINK || self.legs.first().is_none_or(|leg| usize::from(leg.via) != via) {
            self.legs.try_reserve(1)?;
            self.legs.insert(0, Leg { to: 0, via: via as u16, steps: 0 });
        }
        self.legs[0] = Leg { to: to as u32, steps: self.legs[0].steps + 1, ..self.legs[0] };
        self.step_count += 1;
        Ok(())
    }

    pub fn path<'a>(&'a self, lattice: &'a Lattice, info: PathInfo) -> Path<'a> {
        Path { route: self, lattice, info }
    }
}

/// Every step's first cell, way and last cell, from the start.
fn steps(start: Cell, legs: &[Leg], lattice: &Lattice) -> impl Iterator<Item = (Cell, usize, Cell)> {
    let legs = legs.iter().rev().flat_map(|leg| std::iter::repeat_n(leg, leg.steps.into()));
    legs.scan(start, |at, leg| {
        let via = usize::from(leg.via);
        let to = if via == LINK { leg.to as Cell } else { lattice.neighbour(*at, via) };
        Some((std::mem::replace(at, to), via, to))
    })
}

/// An answer whose points have not been written yet.
pub struct Path<'a> {
    route: &'a Route,
    lattice: &'a Lattice,
    pub info: PathInfo,
}

impl Path<'_> {
    /// Fills `points`, whose length is the path's `point_count`.
    pub fn write(&self, points: &mut [Point]) {
        let Self { route, lattice, .. } = *self;
        let Some((first, rest)) = points.split_first_mut() else { return };
        *first = lattice.shape.point(route.start);
        let legs = route.legs.iter().rev();
        if route.form != Form::Cells {
            rest.iter_mut().zip(legs).for_each(|(point, leg)| *point = lattice.shape.point(leg.to as Cell));
        } else if lattice.moves.is_square() {
            let (mut at, mut written) = (*first, 0);
            for leg in legs {
                let (end, steps) = (lattice.shape.point(leg.to as Cell), usize::from(leg.steps));
                let (right, down) = Moves::Eight.vector(usize::from(leg.via) % 8);
                write_run(&mut rest[written..], at, Point::new(right as i32, down as i32), steps);
                written += steps;
                (at, rest[written - 1]) = (end, end);
            }
        } else {
            rest.iter_mut()
                .zip(steps(route.start, &route.legs, lattice))
                .for_each(|(point, (.., cell))| *point = lattice.shape.point(cell));
        }
    }
}

/// Writes the `count` points that follow `from` at the front of `points`, and may overwrite those behind them.
/// Whole blocks spare most short legs a branch on their length.
#[inline]
fn write_run(points: &mut [Point], mut from: Point, step: Point, count: usize) {
    let mut advance = |point: &mut Point| {
        from = Point::new(from.x.wrapping_add(step.x), from.y.wrapping_add(step.y));
        *point = from;
    };
    match points.get_mut(..count.next_multiple_of(8)) {
        Some(blocks) => blocks.chunks_exact_mut(8).for_each(|block| block.iter_mut().for_each(&mut advance)),
        None => points[..count].iter_mut().for_each(advance),
    }
}
