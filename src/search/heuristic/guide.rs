//! All the heuristics of one block search: the plain distance, and once they have been consulted the landmarks.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use super::Distance;
use super::aim::places;
use super::alt::{RimBounds, Span};
use super::walks::Walks;
use crate::Result;
use crate::grid::{Cell, Cost, Rim, UNLIMITED, View, rim_spot};
use crate::memory::{Grow, heap_bytes};
use crate::search::Trip;
use crate::search::homes::Homes;
use crate::search::sweep::{FAR, Kernel, Row, Sweeper, Vector, run, saturating};
use crate::thresholds::MOST_SEPARATE_LINKS;

/// The low bits of an entry in the order of links.
const AIM_BITS: u32 = 8;
const _: () = assert!(MOST_SEPARATE_LINKS < 1 << AIM_BITS);

/// What a guide knows of the links.
#[derive(Default)]
pub struct LinkNotes {
    /// For each aim at one link, the span of its entrance. Empty unless the landmarks serve links too.
    entrances: Vec<Span>,
    /// For each aim at a link, the least cost of a way that takes it before any other, and below that its index. Sorted.
    order: Vec<Cost>,
}
heap_bytes!(LinkNotes: entrances, order);

pub struct Guide<'a> {
    view: View<'a>,
    trip: Trip<'a>,
    distance: &'a mut Distance,
    /// The tables, and the span of the targets.
    landmarks: Option<(RimBounds<'a>, Span)>,
    /// The tables that the spans of the links are from.
    link_landmarks: Option<RimBounds<'a>>,
    links: &'a mut LinkNotes,
    /// The least cost of a way by any link that the search has taken so far.
    by_link: Cost,
}

impl<'a> Guide<'a> {
    /// `distance` has been aimed at the trip's targets. On a map with links, [`Self::consult`] must come first.
    pub fn new(view: View<'a>, trip: Trip<'a>, distance: &'a mut Distance, links: &'a mut LinkNotes) -> Self {
        links.entrances.clear();
        links.order.clear();
        Self { view, trip, distance, landmarks: None, link_landmarks: None, links, by_link: UNLIMITED }
    }

    /// Uses the `landmarks` from now on, and any that lie `at_links` for the ways by those. `homes` are the targets'.
    pub fn consult(
        &mut self,
        [landmarks, at_links]: [Option<RimBounds<'a>>; 2],
        sweeper: &mut Sweeper,
        homes: &Homes,
    ) -> Result<()> {
        let (view, trip) = (self.view, self.trip);
        let mut with_targets = |bounds: Option<RimBounds<'a>>| bounds.zip(bounds?.span(sweeper, homes));
        self.landmarks = with_targets(landmarks);
        if view.links.is_empty() {
            return Ok(());
        }
        let for_links = with_targets(at_links).or(self.landmarks);
        let Some((bounds, targets)) = for_links.filter(|(bounds, _)| bounds.alt.serves_links(view.links.len())) else {
            self.distance.aim_at_links(view, trip, None)?;
            return self.order_links(None);
        };
        self.link_landmarks = Some(bounds);
        let mut walks = Walks::new(view, &bounds, sweeper);
        let mut walk = |from: Cell, to: Option<Cell>| {
            if let Some(to) = to {
                return walks.between(from, to);
            }
            let exit = walks.span(from, 0);
            if homes.within(exit.block as usize).next().is_some() { 0 } else { bounds.between(&exit, &targets).into() }
        };
        self.distance.aim_at_links(view, trip, Some(&mut walk))?;
        self.order_links(Some(&mut walks))
    }

    fn order_links(&mut self, mut walks: Option<&mut Walks>) -> Result<()> {
        let (layer, trip, LinkNotes { entrances, order }) = (self.view.layer, self.trip, &mut *self.links);
        for (aim, index) in self.distance.aims().1.iter().zip(0..) {
            let plain = trip.origins().map(|(cell, cost)| cost + aim.estimate(layer, layer.lattice.place(cell)));
            let mut least = plain.min().unwrap_or(0);
            if let (Some(walks), entrance @ 1..) = (&mut walks, aim.link[0] as Cell) {
                entrances.try_push(walks.span(entrance, 1))?;
                if trip.exits.is_empty() && least < FAR.into() {
                    least = least.max(walks.between(trip.start, entrance) + aim.rest);
                }
            }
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

    #[inline]
    pub fn prefetch(&self, block: usize) {
        if let Some((bounds, _)) = &self.landmarks {
            bounds.prefetch(block);
        }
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
        let links = &self.distance.aims().1[..self.links.entrances.len()];
        let aim = links.iter().find(|aim| aim.link == [from as u32, to as u32]);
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
        let (mut landmarks, mut rest) = (guide.landmarks.as_ref().map(|(bounds, targets)| (bounds, targets)), 0);
        loop {
            let mut estimates = zero.splat(FAR);
            for aim in aims {
                estimates = estimates.lesser(aim.estimates(layer, places));
            }
            if let Some((bounds, span)) = landmarks {
                let informed = bounds.along(block, rim, zero.widen(costs), span) + zero.splat(rest);
                estimates = estimates.greater(informed.lesser(zero.splat(FAR)));
            }
            *key = (reached + estimates).least().min(*key);
            if links.is_empty() {
                return;
            }
            let (least, key) = (Cost::from(reached.least()), Cost::from(*key));
            let cheaper = order.by_ref().take_while(|&entry| guide.by_link.min(entry >> AIM_BITS) < base + key);
            let mut cheaper = cheaper.map(|entry| (entry % (1 << AIM_BITS)) as usize);
            let may_help = |&index: &usize| least + links[index].rest < key && links[index].shares_a_floor(first, step);
            let Some(index) = cheaper.find(may_help) else { return };
            (aims, rest) = (&links[index..=index], saturating(links[index].rest));
            landmarks = guide.link_landmarks.as_ref().zip(guide.links.entrances.get(index));
        }
    }
}
