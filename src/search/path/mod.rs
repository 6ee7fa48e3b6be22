//! A found path: kept as straight legs, and written out in the form that was asked for.

pub mod body;
mod check;
mod taut;

pub use check::first_illegal_point;
pub use taut::{Bend, Line, Pull};

use super::{Arrival, LINK, ORIGIN};
use crate::grid::{Cell, Lattice, Moves, Point, View};
use crate::memory::{Grow, heap_bytes};
use crate::{Error, Result};
use body::{Body, Fixed, ONE};
use taut::Taut;

/// Which points describe a path. Every form holds both ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// Every cell.
    #[default]
    Cells,
    /// The cells where the path turns, and both ends of any link or step round the world.
    Waypoints,
    /// Points joined by straight lines at any angle, which cost no more than the steps.
    /// On a square map they keep as clear of the walls as the steps do. Each goes the short way round the world.
    Smooth,
}

/// Steps in one direction, or one link.
#[derive(Clone, Copy)]
struct Leg {
    to: u32,
    via: u16,
    steps: u32,
}

#[derive(Default)]
pub struct Legs {
    start: Cell,
    /// From the end back to the start, which is the order in which searches find them.
    list: Vec<Leg>,
    step_count: usize,
    form: Form,
    taut: Taut,
}
heap_bytes!(Legs: list, taut);

impl Legs {
    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn end(&self) -> Cell {
        self.list.first().map_or(self.start, |leg| leg.to as Cell)
    }

    /// Starts over, as a path of no steps at `end`.
    #[inline]
    pub fn end_at(&mut self, end: Cell) {
        self.list.clear();
        (self.start, self.step_count) = (end, 0);
    }

    /// Puts steps from `from` before the start.
    #[inline]
    pub fn prepend(&mut self, from: Cell, via: usize, steps: usize) -> Result<()> {
        match self.list.last_mut() {
            Some(leg) if usize::from(leg.via) == via && via != LINK => leg.steps += steps as u32,
            _ => self.list.try_push(Leg { to: self.start as u32, via: via as u16, steps: steps as u32 })?,
        }
        self.start = from;
        self.step_count += steps;
        Ok(())
    }

    /// Completes the way to `arrival`, brings it into a form, and gives its cost.
    #[inline]
    pub fn finish(&mut self, view: View, arrival: Arrival, form: Form) -> Result<f64> {
        let (via, goal) = arrival.target.last_step;
        if via != ORIGIN {
            self.append(via, goal)?;
        }
        self.form = form;
        let cost = view.layer.lattice.unit.as_float(arrival.cost);
        Ok(if self.is_smooth() { cost.min(self.smooth(view)?) } else { cost })
    }

    /// The path pulled taut. The legs stay as they are.
    pub fn pull(&mut self, pull: Pull) -> Result<&mut Line> {
        self.taut.pull(pull, self.start, &self.list)?;
        Ok(&mut self.taut.line)
    }

    /// Turns the legs into lines, and returns their cost. A body as wide as its cells bends only at their centres.
    fn smooth(&mut self, view: View) -> Result<f64> {
        let (lattice, body) = (&view.layer.lattice, Body { view, margin: ONE / 2 });
        let ends = [self.start, self.end()].map(|cell| Fixed::centre(&lattice.shape, cell));
        self.pull(Pull { body, ends, cuts_corners: true })?;
        self.list.clear();
        for bend in self.taut.line.bends[1..].iter().rev() {
            let to = bend.at.cell(lattice).ok_or(Error::Internal)? as u32;
            self.list.try_push(Leg { to, via: LINK as u16, steps: 1 })?;
        }
        Ok(self.taut.line.cost())
    }

    /// Whether any of its steps costs more than the ground.
    pub fn pays_toll(&self, view: View) -> bool {
        steps(self.start, &self.list, &view.layer.lattice).any(|(from, way, to)| view.toll(from, way, to) > 0)
    }

    /// Makes a leg of each step round the world, so that a game can tell which way the path goes.
    pub fn split_at_seams(&mut self, lattice: &Lattice) -> Result<()> {
        let (count, mut at, mut was_apart) = (self.list.len(), self.start, true);
        for index in (0..count).rev() {
            let Leg { to: end, via, steps } = self.list[index];
            for step in 0..steps {
                let is_link = usize::from(via) == LINK;
                let is_apart = is_link || lattice.crossings(at) >> via & 1 != 0;
                at = if is_link { end as Cell } else { lattice.neighbour(at, via.into()) };
                match self.list[count..].last_mut() {
                    Some(last) if step > 0 && !is_apart && !was_apart => {
                        (last.to, last.steps) = (at as u32, last.steps + 1);
                    }
                    _ => self.list.try_push(Leg { to: at as u32, via, steps: 1 })?,
                }
                was_apart = is_apart;
            }
        }
        self.list.drain(..count);
        self.list.reverse();
        Ok(())
    }

    pub fn is_smooth(&self) -> bool {
        self.form == Form::Smooth
    }

    pub fn point_count(&self) -> usize {
        1 + if self.form == Form::Cells { self.step_count } else { self.list.len() }
    }

    fn append(&mut self, via: usize, to: Cell) -> Result<()> {
        if via == LINK || self.list.first().is_none_or(|leg| usize::from(leg.via) != via) {
            self.list.try_reserve(1)?;
            self.list.insert(0, Leg { to: 0, via: via as u16, steps: 0 });
        }
        self.list[0] = Leg { to: to as u32, steps: self.list[0].steps + 1, ..self.list[0] };
        self.step_count += 1;
        Ok(())
    }
}

/// Every step's first cell, way and last cell, from the start.
fn steps(start: Cell, legs: &[Leg], lattice: &Lattice) -> impl Iterator<Item = (Cell, usize, Cell)> {
    let legs = legs.iter().rev().flat_map(|leg| std::iter::repeat_n(leg, leg.steps as usize));
    legs.scan(start, |at, leg| {
        let via = usize::from(leg.via);
        let to = if via == LINK { leg.to as Cell } else { lattice.neighbour(*at, via) };
        Some((std::mem::replace(at, to), via, to))
    })
}

impl Legs {
    /// Fills `points`, of which there are [as many](Self::point_count) as the path has, or none.
    pub fn write(&self, lattice: &Lattice, points: &mut [Point]) {
        let Some((first, rest)) = points.split_first_mut() else { return };
        *first = lattice.shape.point(self.start);
        let legs = self.list.iter().rev();
        if self.form != Form::Cells {
            rest.iter_mut().zip(legs).for_each(|(point, leg)| *point = lattice.shape.point(leg.to as Cell));
        } else if lattice.moves.is_square() && !lattice.shape.wraps() {
            let (mut at, mut written) = (*first, 0);
            for leg in legs {
                let (end, steps) = (lattice.shape.point(leg.to as Cell), leg.steps as usize);
                let (right, down) = Moves::Eight.vector(usize::from(leg.via) % 8);
                write_run(&mut rest[written..], at, Point::new(right as i32, down as i32), steps);
                written += steps;
                (at, rest[written - 1]) = (end, end);
            }
        } else {
            rest.iter_mut()
                .zip(steps(self.start, &self.list, lattice))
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
