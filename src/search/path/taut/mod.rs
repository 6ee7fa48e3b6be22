//! Pulls a path of steps taut, for routes and for smooth paths.
//!
//! Each stretch of level ground becomes the shortest line through its corridor. Any other step pins the line to the
//! centres of its two cells, and shortcuts then take out what pins they can.

mod corridor;
mod funnel;
mod level;
mod shortcuts;

use super::body::{Body, Fixed, signs};
use super::{LINK, Leg};
use crate::Result;
use crate::grid::{Cell, Cost, Direction, Moves, STRAIGHT};
use crate::memory::{Grow, heap_bytes};
use corridor::Corridor;
use level::Level;

/// The bits of fraction in the cost of a line.
const COST_BITS: u32 = 26;

/// An end of a line.
#[derive(Clone, Copy, Debug)]
pub struct Bend {
    pub at: Fixed,
    /// Whether a link leads here, and no line.
    pub is_link: bool,
    /// The highest cost of a cell that the line to here enters.
    dearest: u8,
    /// From the start.
    cost: u64,
}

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
    bends: Vec<Bend>,
    corridor: Corridor,
    is_pinned: bool,
}
heap_bytes!(Taut: bends, corridor);

impl Taut {
    /// From the start to the end.
    pub fn bends(&self) -> &[Bend] {
        &self.bends
    }

    pub fn cost(&self) -> f64 {
        self.last().cost as f64 / f64::from(1 << COST_BITS)
    }

    /// `legs` run from the end back to `start`.
    pub(super) fn pull(&mut self, pull: Pull, start: Cell, legs: &[Leg]) -> Result<()> {
        self.bends.clear();
        self.bends.try_push(Bend { at: pull.ends[0], is_link: false, dearest: 0, cost: 0 })?;
        self.is_pinned = false;
        if legs.is_empty() && pull.ends[0] == pull.ends[1] {
            return Ok(());
        }
        if pull.body.view.layer.lattice.moves.is_square() {
            self.pull_stretches(pull, start, legs)?;
        } else {
            self.pin_every_step(pull.body, start, legs)?;
        }
        if self.is_pinned {
            self.take_shortcuts(pull.body);
        }
        Ok(())
    }

    /// Hexagons and diamonds have no corridor of rows.
    fn pin_every_step(&mut self, body: Body, start: Cell, legs: &[Leg]) -> Result<()> {
        let (view, lattice) = (body.view, &body.view.layer.lattice);
        self.is_pinned = true;
        super::steps(start, legs, lattice).try_for_each(|(from, via, to)| {
            let cost = if via == LINK { view.link_cost(from, to).unwrap_or(0) } else { view.entry_cost(to, via) };
            self.jump_to(Fixed::centre(&lattice.shape, to), via == LINK, view.layer.costs[to], cost)
        })
    }

    fn pull_stretches(&mut self, pull: Pull, mut cell: Cell, legs: &[Leg]) -> Result<()> {
        let (body, lattice) = (pull.body, &pull.body.view.layer.lattice);
        let mut level = Level::of(body, cell);
        self.line_to(level.make_room(cell, pull.ends[0]), level.cost)?;
        self.is_pinned = self.bends.len() > 1;
        self.corridor.begin(pull.ends[0]);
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
        self.line_to(pull.ends[1], level.cost)
    }

    /// Adds a step to the corridor, if it keeps to level ground.
    fn walk_on_level(&mut self, pull: Pull, level: Level, cell: Cell, via: Direction) -> Result<bool> {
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
        let from = self.last().at;
        if from == end {
            return Ok(());
        }
        let bends = self.corridor.pull(level, [from, end])?;
        bends.iter().try_for_each(|&at| add_line(&mut self.bends, at, level.cost))
    }

    /// Takes a step or link from centre to centre, and begins a new stretch there.
    fn pin(&mut self, pull: Pull, [from, to]: [Cell; 2], via: usize) -> Result<()> {
        let (view, centre) = (pull.body.view, Fixed::centre(&pull.body.view.layer.lattice.shape, to));
        let price = view.layer.costs[to].max(1);
        self.is_pinned = true;
        self.corridor.begin(centre);
        if via == LINK {
            return self.jump_to(centre, true, price, view.link_cost(from, to).unwrap_or(0));
        }
        if let Some([first, then]) = pull.way_round(from, via) {
            let corner = self.last().at + signs(via).scaled(super::body::ONE, 2);
            self.line_to(corner + (signs(first) - signs(then)).scaled(pull.body.margin, 1), price)?;
        }
        self.line_to(centre, price)
    }

    fn last(&self) -> Bend {
        self.bends[self.bends.len() - 1]
    }

    fn line_to(&mut self, at: Fixed, price: u8) -> Result<()> {
        add_line(&mut self.bends, at, price)
    }

    fn jump_to(&mut self, at: Fixed, is_link: bool, dearest: u8, cost: Cost) -> Result<()> {
        let cost = self.last().cost.saturating_add((cost << COST_BITS) / STRAIGHT);
        self.bends.try_push(Bend { at, is_link, dearest, cost })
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

/// Adds a line at one price. One that goes straight on lengthens the last.
#[inline]
fn add_line(bends: &mut Vec<Bend>, at: Fixed, price: u8) -> Result<()> {
    let last = bends[bends.len() - 1];
    let line = at - last.at;
    if line == Fixed::default() {
        return Ok(());
    }
    if let [.., before, _] = bends[..] {
        let earlier = last.at - before.at;
        if earlier.cross(line) == 0 && earlier.dot(line) > 0 && last.dearest == price && !last.is_link {
            bends.pop();
        }
    }
    let cost = last.cost.saturating_add(line.fine_length(COST_BITS) * u64::from(price));
    bends.try_push(Bend { at, is_link: false, dearest: price, cost })
}
