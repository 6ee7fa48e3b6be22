//! The heuristic that needs no table: the distance across the cheapest open ground, to a goal or to a link that helps.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use crate::Result;
use crate::grid::{Cell, Cost, Lattice, Layer, Place, SIDE, View};
use crate::memory::{Grow, heap_bytes};
use crate::search::Target;
use crate::search::sweep::{FAR, Row, differ, saturating};
use crate::thresholds::{MOST_SEPARATE_GOALS, MOST_SEPARATE_LINKS};

/// A box of places that a way may head for.
#[derive(Clone, Copy)]
struct Aim {
    /// The cell, or one of those in the box.
    cell: Cell,
    low: Place,
    high: Place,
    /// Where its first floor begins and its last one ends, on the second axis. No walk leads to it from elsewhere.
    floors: (i64, i64),
    /// At least this much remains from there.
    rest: Cost,
}

impl Aim {
    #[inline]
    fn at(layer: &Layer, cell: Cell, rest: Cost) -> Self {
        let (lattice, shape) = (&layer.lattice, &layer.lattice.shape);
        let (place, rows, down) =
            (lattice.place(cell), shape.floor_rows(shape.floor(cell)), lattice.moves.places_per_cell().1);
        Self { cell, low: place, high: place, floors: (down * rows.start as i64, down * rows.end as i64), rest }
    }

    fn union(self, other: Self) -> Self {
        Self {
            cell: self.cell,
            low: (self.low.0.min(other.low.0), self.low.1.min(other.low.1)),
            high: (self.high.0.max(other.high.0), self.high.1.max(other.high.1)),
            floors: (self.floors.0.min(other.floors.0), self.floors.1.max(other.floors.1)),
            rest: self.rest.min(other.rest),
        }
    }

    /// The distance from a place across open ground of cost 1, or [`FAR`] from another floor.
    /// A map that `IS_FLAT` has one floor and does not wrap.
    #[inline(always)]
    fn distance<const IS_FLAT: bool>(&self, lattice: &Lattice, u: i32, v: i32) -> u32 {
        let gap = |at: i32, low: i64, high: i64, period: i64| {
            let direct = (low as i32 - at).max(at - high as i32);
            (if IS_FLAT { direct } else { direct.min((period - (high - low)) as i32 - direct) }).max(0) as u32
        };
        let (du, dv) =
            (gap(u, self.low.0, self.high.0, lattice.periods.0), gap(v, self.low.1, self.high.1, lattice.periods.1));
        let distance = lattice.norm.of(du, dv);
        if IS_FLAT || (v >= self.floors.0 as i32) & (v < self.floors.1 as i32) { distance } else { FAR }
    }

    #[inline]
    fn estimate(&self, layer: &Layer, (u, v): Place) -> Cost {
        Cost::from(self.distance::<false>(&layer.lattice, u as i32, v as i32)) * Cost::from(layer.cheapest())
            + self.rest
    }

    /// Lowers `estimates` to this aim's, for the places from `first` on that lie a `step` apart.
    #[inline(always)]
    fn lower(&self, layer: &Layer, first: Place, step: Place, estimates: &mut Row<u32>) {
        let shape = &layer.lattice.shape;
        if !shape.has_floors() && !shape.wraps() {
            self.lower_lanes::<true>(layer, first, step, estimates);
        } else if first.1 < self.floors.1 && first.1 + SIDE as i64 * step.1 >= self.floors.0 {
            self.lower_lanes::<false>(layer, first, step, estimates);
        }
    }

    #[inline(always)]
    fn lower_lanes<const IS_FLAT: bool>(&self, layer: &Layer, first: Place, step: Place, estimates: &mut Row<u32>) {
        let price = u32::from(layer.cheapest());
        let (longest, rest) = (FAR >> price.next_power_of_two().ilog2(), saturating(self.rest));
        for (lane, estimate) in (0..SIDE as i32).zip(estimates) {
            let (u, v) = (first.0 as i32 + lane * step.0 as i32, first.1 as i32 + lane * step.1 as i32);
            *estimate = (self.distance::<IS_FLAT>(&layer.lattice, u, v).min(longest) * price + rest).min(*estimate);
        }
    }
}

/// A link that may help.
struct Candidate {
    from: Cell,
    to: Cell,
    exit: Place,
    cost: Cost,
    /// The least that remains from its entrance.
    rest: Cost,
}

/// A second lower bound on the walk from the exit of a link to the entrance of another, or for `None` to the goals.
pub type Walk<'a> = &'a mut dyn FnMut(Cell, Option<Cell>) -> Option<Cost>;

#[derive(Default)]
pub struct Distance {
    /// The goals, and then the entrances of links.
    aims: Vec<Aim>,
    goal_count: usize,
    candidates: Vec<Candidate>,
}
heap_bytes!(Distance: aims, candidates);

impl Distance {
    /// With no goals, every estimate is 0.
    pub fn aim(&mut self, view: View, goals: &[Target]) -> Result<()> {
        self.aims.clear();
        self.aims.try_hold(MOST_SEPARATE_GOALS + view.links.len().min(MOST_SEPARATE_LINKS) + 1)?;
        let aims = goals.iter().map(|goal| Aim::at(view.layer, goal.cell, goal.rest));
        if goals.len() <= MOST_SEPARATE_GOALS {
            self.aims.extend(aims);
        } else {
            self.aims.extend(aims.reduce(Aim::union));
        }
        self.goal_count = self.aims.len();
        if goals.is_empty() || view.links.is_empty() { Ok(()) } else { self.aim_at_links(view, None) }
    }

    /// Dijkstra's algorithm over the links, from the goals. Of very many it settles the best few, and one box with the
    /// least rest of the others stands in for those.
    pub fn aim_at_links(&mut self, view: View, mut walk: Option<Walk>) -> Result<()> {
        let (layer, has_walk) = (view.layer, walk.is_some());
        let mut walk = |from, to| walk.as_mut().and_then(|walk| walk(from, to)).unwrap_or(0);
        self.aims.truncate(self.goal_count);
        self.candidates.clear();
        for (from, to, cost) in view.usable(view.links.all()) {
            let plain = self.estimate(layer, to);
            let rest = cost + if plain < FAR.into() { plain.max(walk(to, None)) } else { plain };
            self.candidates.try_push(Candidate { from, to, exit: layer.lattice.place(to), cost, rest })?;
        }
        for _ in 0..MOST_SEPARATE_LINKS.min(MOST_SEPARATE_LINKS.pow(2) / view.links.len()) {
            let Some(best) = (0..self.candidates.len()).min_by_key(|&index| self.candidates[index].rest) else { break };
            let Candidate { from, rest, .. } = self.candidates.swap_remove(best);
            // One that another link beats by the plain distance is dropped. A second bound may make it the better one.
            let entrance = layer.lattice.place(from);
            if !has_walk && self.aims[self.goal_count..].iter().any(|aim| aim.estimate(layer, entrance) <= rest) {
                continue;
            }
            let aim = Aim::at(layer, from, rest);
            self.aims.push(aim);
            for other in &mut self.candidates {
                let plain = other.cost + aim.estimate(layer, other.exit);
                if plain < other.rest {
                    other.rest = plain.max(other.cost + walk(other.to, Some(from)) + rest).min(other.rest);
                }
            }
        }
        self.aims.extend(self.candidates.iter().map(|link| Aim::at(layer, link.from, link.rest)).reduce(Aim::union));
        Ok(())
    }

    /// The entrances that it aims at.
    pub fn link_entrances(&self) -> impl Iterator<Item = Cell> {
        self.aims[self.goal_count..].iter().map(|aim| aim.cell)
    }

    pub fn estimate(&self, layer: &Layer, cell: Cell) -> Cost {
        self.estimate_with(layer, cell, 0)
    }

    /// `without_links` is a second lower bound on the ways that take no link.
    #[inline]
    pub fn estimate_with(&self, layer: &Layer, cell: Cell, without_links: Cost) -> Cost {
        let (place, (goals, links)) = (layer.lattice.place(cell), self.aims.split_at(self.goal_count));
        let direct = goals.iter().map(|aim| aim.estimate(layer, place)).min().unwrap_or(0).max(without_links);
        links.iter().map(|aim| aim.estimate(layer, place)).fold(direct, Cost::min)
    }

    /// The estimates along a row of places. `walks` gives second lower bounds on the walks from there: for 0 to the
    /// goals, and from 1 on to the [entrance of a link](Self::link_entrances).
    #[inline(always)]
    pub fn along(&self, layer: &Layer, first: Place, step: Place, walks: impl Fn(usize) -> Row<u32>) -> Row<u32> {
        let (mut estimates, mut aims, mut rest) = ([FAR; SIDE], &self.aims[..self.goal_count], 0);
        for number in 0.. {
            let mut plain = estimates;
            for aim in aims {
                aim.lower(layer, first, step, &mut plain);
            }
            if differ(&plain, &estimates) {
                for (estimate, (&plain, &walk)) in estimates.iter_mut().zip(plain.iter().zip(&walks(number))) {
                    *estimate = plain.max(walk + rest).min(*estimate);
                }
            }
            let Some(link) = self.aims.get(self.goal_count + number) else { break };
            (aims, rest) = (std::slice::from_ref(link), saturating(link.rest));
        }
        estimates
    }
}
