//! All the heuristics of one block search: the plain distance, and once they have been consulted the landmarks.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use std::slice;

use super::Distance;
use super::alt::{RimBounds, Span};
use super::distance::places;
use crate::Result;
use crate::grid::{Cell, Cost, Rim, UNLIMITED, View, rim_spot};
use crate::memory::{Grow, heap_bytes};
use crate::search::Trip;
use crate::search::homes::Homes;
use crate::search::sweep::{FAR, Kernel, Row, Sweeper, Vector, run, saturating};
use crate::thresholds::{MOST_LINKS_WITH_LANDMARKS, MOST_SEPARATE_LINKS};

/// The low bits of an entry in the order of links.
const AIM_BITS: u32 = 8;
const _: () = assert!(MOST_SEPARATE_LINKS < 1 << AIM_BITS);

/// What a guide knows of the links.
#[derive(Default)]
pub struct LinkNotes {
    /// The spans of each link's entrance and exit. Empty unless the landmarks serve links too.
    ends: Vec<[Span; 2]>,
    /// For each aim at a link, the least cost of a way that takes it before any other, and below that its index. Sorted.
    order: Vec<Cost>,
}
heap_bytes!(LinkNotes: ends, order);

pub struct Guide<'a> {
    view: View<'a>,
    trip: Trip<'a>,
    distance: &'a mut Distance,
    /// The tables, and the span of the targets.
    landmarks: Option<(RimBounds<'a>, Span)>,
    links: &'a mut LinkNotes,
    /// The least cost of a way by any link that the search has taken so far.
    by_link: Cost,
}

impl<'a> Guide<'a> {
    /// `distance` has been aimed at the trip's targets.
    pub fn new(view: View<'a>, trip: Trip<'a>, distance: &'a mut Distance, links: &'a mut LinkNotes) -> Result<Self> {
        links.ends.clear();
        let mut guide = Self { view, trip, distance, landmarks: None, links, by_link: UNLIMITED };
        guide.order_links(None)?;
        Ok(guide)
    }

    /// Uses the landmarks from now on. `homes` are those of the targets.
    pub fn consult(&mut self, bounds: RimBounds<'a>, sweeper: &mut Sweeper, homes: &Homes) -> Result<()> {
        let Some(targets) = bounds.span(sweeper, homes) else { return Ok(()) };
        let (bounds, targets) = &*self.landmarks.insert((bounds, targets));
        if !(1..=MOST_LINKS_WITH_LANDMARKS).contains(&self.view.links.len()) {
            return Ok(());
        }
        let ends = &mut self.links.ends;
        for link in self.view.links.all() {
            ends.try_push([link.from(), link.to()].map(|cell| bounds.span_of_link_end(sweeper, cell)))?;
        }
        let walk = |from: usize, to: Option<usize>| match to {
            Some(to) => bounds.between(&ends[from][1], &ends[to][0]).into(),
            None if homes.within(ends[from][1].block as usize).next().is_some() => 0,
            None => bounds.between(&ends[from][1], targets).into(),
        };
        self.distance.aim_at_links(self.view, Some(&walk))?;
        let start = self.trip.exits.is_empty().then(|| bounds.span_of(sweeper, self.trip.start));
        self.order_links(start.as_ref())
    }

    fn order_links(&mut self, start: Option<&Span>) -> Result<()> {
        let (layer, LinkNotes { ends, order }) = (self.view.layer, &mut *self.links);
        order.clear();
        for (aim, index) in self.distance.aims().1.iter().zip(0..) {
            let plain = self.trip.origins().map(|(cell, cost)| cost + aim.estimate(layer, layer.lattice.place(cell)));
            let informed = self.landmarks.as_ref().zip(start);
            let walk = informed.map_or(0, |((bounds, _), start)| bounds.between(start, &ends[aim.link][0]));
            let least = plain.min().unwrap_or(0).max(Cost::from(walk) + aim.rest);
            order.try_push(least.min(UNLIMITED) << AIM_BITS | index)?;
        }
        order.sort_unstable();
        Ok(())
    }

    /// The least cost of a way through a rim, whose cells cost `costs` and have been `reached` at some cost.
    /// Both that and the answer are counted from `base`.
    #[inline]
    pub fn key(&self, block: usize, rim: Rim, costs: &Row<u8>, base: Cost, reached: &Row<u32>) -> u32 {
        let mut key = u32::MAX;
        run(Keying { guide: self, block, rim, costs, base, reached, key: &mut key });
        key
    }

    /// The least that remains from a port of the seam.
    pub fn at_port(&self, port: usize) -> Cost {
        let layer = self.view.layer;
        let by_landmarks = self.landmarks.as_ref().map_or(0, |(bounds, targets)| bounds.at_port(port, targets));
        self.distance.estimate_with(layer, layer.chart.seam.ports[port].cell, by_landmarks.into())
    }

    /// Notes that the search takes a link of this `price`, after it has come to the entrance for `so_far`.
    /// Gives the least cost of a way that does.
    pub fn take_link(&mut self, [from, to]: [Cell; 2], so_far: Cost, price: Cost) -> Cost {
        let links = if self.links.ends.is_empty() { &[] } else { self.distance.aims().1 };
        let aim = links.iter().find(|aim| self.view.links.all()[aim.link].ends(false) == (from, to));
        let key = so_far + aim.map_or_else(|| price + self.distance.estimate(self.view.layer, to), |aim| aim.rest);
        self.by_link = self.by_link.min(key);
        key
    }
}

struct Keying<'a> {
    guide: &'a Guide<'a>,
    block: usize,
    rim: Rim,
    costs: &'a Row<u8>,
    base: Cost,
    reached: &'a Row<u32>,
    key: &'a mut u32,
}

impl Kernel for Keying<'_> {
    /// Tries the goals, and then each link by which a way could cost less still.
    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        let Self { guide, block, rim, costs, base, reached, key } = self;
        let (layer, (mut aims, links)) = (guide.view.layer, guide.distance.aims());
        let (first, step) = (layer.chart.place(rim_spot(block, rim, 0)), layer.chart.axes[rim / 2]);
        let (places, reached, mut order) = (places(zero, first, step), zero.load(reached), guide.links.order.iter());
        let (mut span, mut rest) = (guide.landmarks.as_ref().map(|(_, targets)| targets), 0);
        loop {
            let mut estimates = zero.splat(FAR);
            for aim in aims {
                estimates = estimates.lesser(aim.estimates(layer, places));
            }
            if let (Some((bounds, _)), Some(span)) = (&guide.landmarks, span) {
                let informed = bounds.along(block, rim, zero.widen(costs), span) + zero.splat(rest);
                estimates = estimates.greater(informed.lesser(zero.splat(FAR)));
            }
            *key = (reached + estimates).least().min(*key);
            if links.is_empty() {
                return;
            }
            let (least, key) = (Cost::from(reached.least()), Cost::from(*key));
            let cheaper = order.by_ref().take_while(|&entry| guide.by_link.min(entry >> AIM_BITS) < base + key);
            let mut cheaper = cheaper.map(|entry| &links[(entry % (1 << AIM_BITS)) as usize]);
            let Some(link) = cheaper.find(|link| least + link.rest < key && link.shares_a_floor(first, step)) else {
                return;
            };
            (aims, rest) = (slice::from_ref(link), saturating(link.rest));
            span = guide.links.ends.get(link.link).map(|[entrance, _]| entrance);
        }
    }
}
