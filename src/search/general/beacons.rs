//! The estimate for several goals and for links: the least, over a few beacons, of the distance there plus what remains.

use crate::Result;
use crate::grid::{Cell, Cost, Layer, Place, UNLIMITED, View};
use crate::memory::{Grow, heap_bytes};
use crate::search::job::Target;

/// Beyond this many goals or links, one box around them all stands in for them.
const MOST: usize = 32;

#[derive(Clone, Copy)]
struct Beacon {
    low: Place,
    high: Place,
    /// At least this much remains from the beacon.
    rest: Cost,
}

impl Beacon {
    #[inline(never)]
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
        let distance = layer.lattice.moves.distance(gap(u, self.low.0, self.high.0), gap(v, self.low.1, self.high.1));
        distance * Cost::from(layer.cheapest()) + self.rest
    }
}

#[derive(Default)]
pub struct Beacons {
    /// Those of the goals, then those of the links' entrances.
    beacons: Vec<Beacon>,
}
heap_bytes!(Beacons: beacons);

impl Beacons {
    /// With no goals, every estimate is 0.
    pub fn aim(&mut self, view: View, goals: &[Target]) -> Result<()> {
        let (layer, goal_count) = (view.layer, goals.len());
        self.beacons.clear();
        self.beacons.try_hold(2 * MOST)?;
        let goals = goals.iter().map(|goal| Beacon::at(layer, goal.cell, goal.rest));
        if goal_count <= MOST {
            self.beacons.extend(goals);
        } else {
            self.beacons.extend(goals.reduce(Beacon::union));
        }
        if goal_count == 0 || view.links.is_empty() {
            return Ok(());
        }
        let links = view.links.iter().filter(|&(from, to, _)| layer.is_open(from) && layer.is_open(to));
        if view.links.len() > MOST {
            let all = links.map(|(from, to, cost)| Beacon::at(layer, from, cost + self.estimate(layer, to)));
            self.beacons.extend(all.reduce(Beacon::union));
            return Ok(());
        }
        // Dijkstra over the links: each round adds the one with the least remaining cost, of those that are a gain.
        let gains = &mut [None; MOST][..view.links.len()];
        for (gain, (from, to, cost)) in gains.iter_mut().zip(links) {
            *gain = Some((cost + self.estimate(layer, to), from, to, cost));
        }
        while let Some((rest, from, ..)) = gains.iter_mut().filter(|gain| gain.is_some()).min().and_then(Option::take) {
            if rest < self.estimate(layer, from) {
                let beacon = Beacon::at(layer, from, rest);
                self.beacons.push(beacon);
                for (rest, _, to, cost) in gains.iter_mut().flatten() {
                    *rest = (*cost + beacon.estimate(layer, layer.lattice.place(*to))).min(*rest);
                }
            }
        }
        Ok(())
    }

    #[inline(never)]
    pub fn estimate(&self, layer: &Layer, cell: Cell) -> Cost {
        let place = layer.lattice.place(cell);
        self.beacons.iter().map(|beacon| beacon.estimate(layer, place)).min().unwrap_or(0)
    }

    /// No way from `start` that takes a link costs less.
    pub fn least_by_link(&self, view: View, start: Cell) -> Cost {
        let layer = view.layer;
        let to_entrance = |from| layer.lattice.distance(start, from) * Cost::from(layer.cheapest());
        view.links
            .iter()
            .map(|(from, to, cost)| to_entrance(from) + cost + self.estimate(layer, to))
            .fold(UNLIMITED, Cost::min)
    }
}
