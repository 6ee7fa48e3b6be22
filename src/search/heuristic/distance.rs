//! The heuristic that needs no table: the distance across the cheapest open ground, to a goal or to a link that helps.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use crate::Result;
use crate::grid::{Cell, Cost, Layer, Place, SIDE, UNLIMITED, View};
use crate::memory::{Grow, heap_bytes};
use crate::search::Target;
use crate::search::sweep::{FAR, Row, saturating};
use crate::thresholds::{MOST_SEPARATE_GOALS, MOST_SEPARATE_LINKS};

/// A box of places that a way may head for.
#[derive(Clone, Copy)]
struct Aim {
    low: Place,
    high: Place,
    /// At least this much remains from there.
    rest: Cost,
}

impl Aim {
    fn at(layer: &Layer, cell: Cell, rest: Cost) -> Self {
        let place = layer.lattice.place(cell);
        Self { low: place, high: place, rest }
    }

    fn union(self, other: Self) -> Self {
        Self {
            low: (self.low.0.min(other.low.0), self.low.1.min(other.low.1)),
            high: (self.high.0.max(other.high.0), self.high.1.max(other.high.1)),
            rest: self.rest.min(other.rest),
        }
    }

    #[inline]
    fn estimate(&self, layer: &Layer, (u, v): Place) -> Cost {
        let gap = |at: i64, low: i64, high: i64| (low - at).max(at - high).max(0) as u64;
        let distance = layer.lattice.distance_across(gap(u, self.low.0, self.high.0), gap(v, self.low.1, self.high.1));
        distance * Cost::from(layer.cheapest()) + self.rest
    }

    /// Lowers `estimates` to this aim's, for the places from `first` on that lie a `step` apart.
    #[inline(always)]
    fn lower(&self, layer: &Layer, first: Place, step: Place, estimates: &mut Row<u32>) {
        let (norm, price) = (layer.lattice.norm, u32::from(layer.cheapest()));
        let (longest, rest) = (FAR >> price.next_power_of_two().ilog2(), saturating(self.rest));
        for (lane, estimate) in (0..SIDE as i32).zip(estimates) {
            let (u, v) = (first.0 as i32 + lane * step.0 as i32, first.1 as i32 + lane * step.1 as i32);
            let du = (self.low.0 as i32 - u).max(u - self.high.0 as i32).max(0) as u32;
            let dv = (self.low.1 as i32 - v).max(v - self.high.1 as i32).max(0) as u32;
            *estimate = (norm.of(du, dv).min(longest) * price + rest).min(*estimate);
        }
    }
}

#[derive(Default)]
pub struct Distance {
    /// The goals, and then the entrances of links.
    aims: Vec<Aim>,
    goal_count: usize,
    /// While aiming: each link that may help, with the least that remains from its entrance.
    candidates: Vec<(Cost, Cell, Place, Cost)>,
}
heap_bytes!(Distance: aims, candidates);

impl Distance {
    /// With no goals, every estimate is 0.
    pub fn aim(&mut self, view: View, goals: &[Target]) -> Result<()> {
        self.aims.clear();
        self.aims.try_hold(MOST_SEPARATE_GOALS + view.links.len().min(MOST_SEPARATE_LINKS))?;
        let aims = goals.iter().map(|goal| Aim::at(view.layer, goal.cell, goal.rest));
        if goals.len() <= MOST_SEPARATE_GOALS {
            self.aims.extend(aims);
        } else {
            self.aims.extend(aims.reduce(Aim::union));
        }
        self.goal_count = self.aims.len();
        if goals.is_empty() || view.links.is_empty() { Ok(()) } else { self.aim_at_links(view) }
    }

    fn aim_at_links(&mut self, View { layer, links, .. }: View) -> Result<()> {
        let open = links.iter().filter(|&(from, to, _)| layer.is_open(from) && layer.is_open(to));
        if links.len() > MOST_SEPARATE_LINKS {
            let all = open.map(|(from, to, cost)| Aim::at(layer, from, cost + self.estimate(layer, to)));
            self.aims.extend(all.reduce(Aim::union));
            return Ok(());
        }
        self.candidates.clear();
        for (from, to, cost) in open {
            self.candidates.try_push((cost + self.estimate(layer, to), from, layer.lattice.place(to), cost))?;
        }
        // Dijkstra's algorithm over the links, which drops those that another link beats. One that the straight line
        // beats must stay, since it may still beat the landmarks' bound.
        while let Some(best) = (0..self.candidates.len()).min_by_key(|&index| self.candidates[index].0) {
            let (rest, from, ..) = self.candidates.swap_remove(best);
            if self.aims[self.goal_count..].iter().all(|aim| rest < aim.estimate(layer, layer.lattice.place(from))) {
                let aim = Aim::at(layer, from, rest);
                self.aims.push(aim);
                for (rest, _, exit, cost) in &mut self.candidates {
                    *rest = (*cost + aim.estimate(layer, *exit)).min(*rest);
                }
            }
        }
        Ok(())
    }

    pub fn estimate(&self, layer: &Layer, cell: Cell) -> Cost {
        let place = layer.lattice.place(cell);
        self.aims.iter().map(|aim| aim.estimate(layer, place)).min().unwrap_or(0)
    }

    /// The estimates along a row of places. `without_links` is a second lower bound on the ways that take no link.
    #[inline(always)]
    pub fn along(&self, layer: &Layer, first: Place, step: Place, without_links: &Row<u32>) -> Row<u32> {
        let (mut estimates, (goals, links)) = ([FAR; SIDE], self.aims.split_at(self.goal_count));
        for aim in goals {
            aim.lower(layer, first, step, &mut estimates);
        }
        for (estimate, &other) in estimates.iter_mut().zip(without_links) {
            *estimate = other.max(*estimate);
        }
        for aim in links {
            aim.lower(layer, first, step, &mut estimates);
        }
        estimates
    }

    /// No way from `start` that takes a link costs less.
    pub fn least_by_link(&self, View { layer, links, .. }: View, start: Cell) -> Cost {
        let to_entrance = |from| layer.lattice.distance(start, from) * Cost::from(layer.cheapest());
        links
            .iter()
            .map(|(from, to, cost)| to_entrance(from) + cost + self.estimate(layer, to))
            .fold(UNLIMITED, Cost::min)
    }
}
