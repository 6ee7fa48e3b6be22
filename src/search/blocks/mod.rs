//! The block search: A* over blocks of 16×16 cells, for any costs, rules and links.
//!
//! A visit [sweeps](super::sweep) a block to rest and passes its rims on. The search goes on until no block could hold
//! even a tie, and then [traces](trace) the path back by a fixed rule. So the path follows from the map alone,
//! however good the heuristic was.

mod costs;
mod hops;
mod labels;
mod overlay;
mod trace;
mod wavefront;
mod wide;

pub use costs::Costs;
pub use hops::Hops;
pub use labels::Labels;
pub use wavefront::{Tools, Wavefront};

use std::iter;

use super::heuristic::{Alt, Distance, Guide, LinkNotes};
use super::homes::Homes;
use super::path::Legs;
use super::sweep::{Metric, Tiles};
use super::{Arrival, Doubt, Target, Trip};
use crate::Result;
use crate::grid::{Cell, Chart, Cost, STRAIGHT, Spot, View, Window};
use crate::memory::heap_bytes;
use crate::thresholds::{STEPS_WITHOUT_LANDMARKS, VISITS_BEFORE_DOUBT, VISITS_WITHOUT_LANDMARKS};

#[derive(Default)]
pub struct BlockSearch {
    pub labels: Labels,
    pub tools: Tools,
    homes: Homes,
    distance: Distance,
    links: LinkNotes,
    hops: Hops,
}
heap_bytes!(BlockSearch: labels, tools, homes, distance, links, hops);

/// What the block search runs on.
#[derive(Clone, Copy)]
pub struct Blocks<'a> {
    pub view: View<'a>,
    pub tiles: &'a Tiles,
    pub alt: Option<&'a Alt>,
    pub link_alt: Option<&'a Alt>,
}

impl<'a> Blocks<'a> {
    /// For a flood, which needs no landmarks.
    pub fn unguided(view: View<'a>, tiles: &'a Tiles) -> Self {
        Self { view, tiles, alt: None, link_alt: None }
    }
}

impl BlockSearch {
    /// Finds the cheapest target. Without targets it floods all that lies within the bound.
    pub fn search(&mut self, blocks: Blocks, trip: Trip, doubt: Doubt) -> Result<Option<Arrival>> {
        let Self { labels, tools, homes, distance, links, .. } = self;
        homes.set(&blocks.view.layer.chart, trip.targets)?;

        let (Blocks { view, tiles, alt, link_alt }, Trip { start, targets, mut bound, .. }) = (blocks, trip);
        distance.aim_at_goals(view, targets)?;
        let is_far = distance.estimate(view.layer, start)
            > STEPS_WITHOUT_LANDMARKS * STRAIGHT * Cost::from(view.layer.cheapest());
        let landmarks_due = if is_far || !view.links.is_empty() { 0 } else { VISITS_WITHOUT_LANDMARKS };

        labels.reset(view.layer.chart.block_count())?;
        let mut front = Wavefront::new(view, tiles, Metric::Forward, labels, tools)?;
        trip.origins().try_for_each(|(cell, cost)| front.offer(cell, cost))?;
        let mut guide = (!targets.is_empty()).then(|| Guide::new(view, trip, distance, links));
        let mut best = None;
        for visits in 0.. {
            if let Some(guide) = guide.as_mut().filter(|_| visits == landmarks_due) {
                guide.consult([alt, link_alt].map(|alt| alt?.rim_bounds(view.layer, tiles)), front.sweeper(), homes)?;
            }
            let is_in_doubt = visits == VISITS_BEFORE_DOUBT && best.is_none() && !view.obstacles.is_empty();
            if is_in_doubt && guide.is_some() && !reaches_any(targets, doubt)? {
                break;
            }
            let Some(block) = front.visit(bound, guide.as_mut())? else { break };
            for (spot, number) in homes.within(block) {
                let cost = front.labels.cost(spot) + targets[number].rest;
                if cost < bound && best.is_none_or(|best| (cost, number) < best) {
                    (best, bound) = (Some((cost, number)), cost + 1);
                }
            }
        }
        Ok(best.map(|(cost, number)| Arrival { target: targets[number], cost }))
    }

    /// Leaves in `legs` the way that the last search found for the `trip`, up to `end`.
    pub fn trace(&mut self, Blocks { view, tiles, .. }: Blocks, trip: Trip, end: Cell, legs: &mut Legs) -> Result<()> {
        trace::trace(self.labels.costs(view, Metric::Forward), tiles, trip, end, &mut self.hops, legs)
    }

    /// Windows that hold all the cells that the last search came to, each for a few blocks in a row.
    pub fn windows(&self, chart: &Chart) -> impl Iterator<Item = Window> {
        let mut blocks = self.labels.filled_blocks().peekable();
        iter::from_fn(move || {
            let (first, mut last) = blocks.next().map(|block| (block, block))?;
            while let Some(next) = blocks.next_if(|&next| chart.neighbour(last, 3) == Some(next) && next < first + 16) {
                last = next;
            }
            Some(chart.window(first, last))
        })
    }

    /// What the last search found for a cell. After a flood, that is exact below the bound.
    pub fn cost(&self, spot: Spot) -> Cost {
        self.labels.cost(spot)
    }
}

fn reaches_any(targets: &[Target], doubt: Doubt) -> Result<bool> {
    targets.iter().try_fold(false, |any, target| Ok(any || doubt(target.cell)?))
}
