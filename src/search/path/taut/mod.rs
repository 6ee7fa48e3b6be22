//! Pulls a path of steps taut, for routes and for smooth paths.
//!
//! Each stretch of level ground becomes the shortest line through its corridor. Any other step pins the line to the
//! centres of its two cells, and shortcuts then take out what pins they can.

mod corridor;
mod funnel;
mod level;
mod line;
mod shortcuts;

pub use line::{Bend, Line};

use super::body::{Body, Fixed, ONE, signs};
use super::{LINK, Leg};
use crate::Result;
use crate::grid::{Cell, Direction, Moves};
use crate::memory::{Grow, heap_bytes};
use corridor::Corridor;
use level::Level;
use line::Price;
use shortcuts::take_shortcuts;

/// What is pulled through a path.
#[derive(Clone, Copy)]
pub struct Pull<'a> {
    pub body: Body<'a>,
    /// Positions at which the body fits, in the path's first and last cell.
    pub ends: [Fixed; 2],
    /// Whether the line may cut a wall's corner where a step does.
    pub cuts_corners: bool,
}

#[derive(Default)]
pub struct Taut {
    pub line: Line,
    corridor: Corridor,
    is_pinned: bool,
}
heap_bytes!(Taut: line, corridor);

impl Taut {
    /// `legs` run from the end back to `start`.
    pub(super) fn pull(&mut self, pull: Pull, start: Cell, legs: &[Leg]) -> Result<()> {
        self.line.begin(pull.ends[0])?;
        if legs.is_empty() && pull.ends[0] == pull.ends[1] {
            return Ok(());
        }
        if pull.body.lattice().moves.is_square() {
            self.pull_stretches(pull, start, legs)?;
        } else {
            self.pin_every_step(pull.body, start, legs)?;
        }
        if self.is_pinned {
            take_shortcuts(pull.body, &mut self.line.bends);
        }
        Ok(())
    }

    /// Hexagons and diamonds have no corridor of rows.
    fn pin_every_step(&mut self, body: Body, start: Cell, legs: &[Leg]) -> Result<()> {
        let (view, lattice) = (body.view, body.lattice());
        self.is_pinned = true;
        super::steps(start, legs, lattice).try_for_each(|(from, via, to)| {
            let (at, cost) = (Fixed::centre(&lattice.shape, to), view.layer.costs[to].max(1));
            if via == LINK {
                return self.line.add_link(lattice, at, view.link_cost(from, to).unwrap_or(0));
            }
            let step = Fixed::new(ONE, if lattice.moves.edges() >> via & 1 == 0 { ONE } else { 0 });
            let price = Price::of(lattice, step, cost, view.toll(from, via, to));
            self.line.bends.try_push(Bend { at, is_link: false, price })
        })
    }

    fn pull_stretches(&mut self, pull: Pull, mut cell: Cell, legs: &[Leg]) -> Result<()> {
        let (body, lattice) = (pull.body, pull.body.lattice());
        let mut level = Level::of(body, cell);
        self.line.add(lattice, level.make_room(cell, pull.ends[0]), level.cost, 0)?;
        self.is_pinned = self.line.bends.len() > 1;
        self.corridor.begin(cell, self.line.end());
        for leg in legs.iter().rev() {
            let via = usize::from(leg.via);
            if via != LINK && level.is_everywhere() && body.view.is_open(leg.to as Cell) {
                self.corridor.walk(signs(via), leg.steps as usize)?;
                cell = leg.to as Cell;
                continue;
            }
            for _ in 0..leg.steps {
                let next = if via == LINK { leg.to as Cell } else { lattice.neighbour(cell, via) };
                if via == LINK || !self.walk_on_level(pull, level, cell, via)? {
                    self.end_stretch(level, Fixed::centre(&lattice.shape, cell))?;
                    self.pin(pull, [cell, next], via)?;
                    level = Level::of(body, next);
                }
                cell = next;
            }
        }
        let end = level.make_room(cell, pull.ends[1]);
        self.is_pinned |= end != pull.ends[1];
        self.end_stretch(level, end)?;
        self.line.add(lattice, pull.ends[1], level.cost, 0)
    }

    /// Adds a step to the corridor, if it keeps to level ground.
    fn walk_on_level(&mut self, pull: Pull, level: Level, cell: Cell, via: Direction) -> Result<bool> {
        if !self.corridor.may_grow(signs(via), pull.body.lattice()) {
            return Ok(false);
        }
        if if via < 4 { level.joins(cell, via) } else { level.surrounds(cell, via) } {
            self.corridor.walk(signs(via), 1)?;
            return Ok(true);
        }
        let Some(ways) = pull.way_round(cell, via).filter(|&[first, then]| level.leads_round(cell, first, then)) else {
            return Ok(false);
        };
        ways.iter().try_for_each(|&way| self.corridor.walk(signs(way), 1)).map(|()| true)
    }

    fn end_stretch(&mut self, level: Level, end: Fixed) -> Result<()> {
        let (lattice, from) = (level.body.lattice(), self.line.end());
        if from == end {
            return Ok(());
        }
        let bends = self.corridor.pull(level, end.fraction())?;
        bends.iter().try_for_each(|&at| self.line.add(lattice, from.moved(at - from, lattice), level.cost, 0))
    }

    /// Takes a step or link from centre to centre, and begins a new stretch there.
    fn pin(&mut self, pull: Pull, [from, to]: [Cell; 2], via: usize) -> Result<()> {
        let (view, lattice) = (pull.body.view, pull.body.lattice());
        let (centre, cost) = (Fixed::centre(&lattice.shape, to), view.layer.costs[to].max(1));
        self.is_pinned = true;
        self.corridor.begin(to, centre);
        if via == LINK {
            return self.line.add_link(lattice, centre, view.link_cost(from, to).unwrap_or(0));
        }
        if let Some([first, then]) = pull.way_round(from, via) {
            let past_the_corner = signs(via).scaled(ONE, 2) + (signs(first) - signs(then)).scaled(pull.body.margin, 1);
            self.line.add(lattice, self.line.end().moved(past_the_corner, lattice), cost, 0)?;
        }
        self.line.add(lattice, centre, cost, view.toll(from, via, to))
    }
}

impl Pull<'_> {
    /// The two straight steps that a body needs in place of a step that cuts a corner.
    fn way_round(self, cell: Cell, via: Direction) -> Option<[Direction; 2]> {
        let (view, [one, other]) = (self.body.view, Moves::Eight.sides(via));
        let is_open = |first, then| view.step(cell, first).and_then(|side| view.step(side, then)).is_some();
        match (via >= 4 && !self.cuts_corners).then(|| [is_open(one, other), is_open(other, one)])? {
            [true, false] => Some([one, other]),
            [false, true] => Some([other, one]),
            _ => None,
        }
    }
}
