//! The first try: the tuned search, on the map as if it had walls and nothing else.
//!
//! Dear cells, fences and the query's obstacles can only make paths dearer. So a shortest path of the relaxed map
//! that meets none of them is a shortest path of the real one, as long as no link could beat it.

use super::exact::Hint;
use crate::Result;
use crate::grid::{Cell, Cost, STRAIGHT, UNLIMITED, View};
use crate::search::job::{Arrival, Phase, Target};
use crate::search::path::Route;
use crate::search::{Bake, Ground, Scratch};

/// One general search for all the targets is faster than a tuned one for each of more than this.
const MOST_TARGETS: usize = 256;
/// A shorter search is over before the survey has repaid its cache misses.
const SHORT: Cost = 80 * STRAIGHT;

pub enum Verdict {
    Settled(Option<Arrival>),
    Open(Hint),
}

impl Scratch {
    #[inline]
    pub(super) fn search_relaxed(&mut self, ground: Ground) -> Result<Verdict> {
        let Self { job, beacons, jumper, joiner, route, .. } = self;
        let (view, kind) = (ground.view(&job.obstacles), ground.kind);
        let Some(index) = &kind.jumps else { return Ok(Verdict::Open(Hint::Nothing)) };
        if job.phase == Phase::Anywhere || job.targets.len() > MOST_TARGETS || !view.layer.is_nearly_uniform() {
            return Ok(Verdict::Open(Hint::Nothing));
        }
        let mut by_link = UNLIMITED;
        if !view.links.is_empty() {
            if job.targets.iter().any(|target| kind.region(target.cell) != kind.region(job.start)) {
                return Ok(Verdict::Open(Hint::Nothing));
            }
            beacons.aim(view, &job.targets)?;
            by_link = beacons.least_by_link(view, job.start);
        }

        // The closest target sets a bound that rules out most of the others without a search.
        let distance = |target: &&Target| view.layer.lattice.distance(job.start, target.cell);
        let closest = if let [only] = &job.targets[..] { Some(only) } else { job.targets.iter().min_by_key(distance) };
        let others = job.targets.iter().filter(|&target| Some(target) != closest);
        let (price, mut bound, mut best) = (Cost::from(view.layer.cheapest()), job.bound.min(by_link + 1), None);
        for &target in closest.into_iter().chain(others) {
            let reach = bound.saturating_sub(target.rest);
            let reach = if price == 1 { reach } else { reach.div_ceil(price) };
            let ends = [job.start, target.cell];
            let gauge = index.towards(target.cell);
            let length = match &kind.bake {
                Some(Bake::Hubs(hubs)) => joiner.join(hubs, view.layer, index, ends, reach, route)?,
                Some(Bake::Survey(survey))
                    if survey.is_winding && view.layer.is_uniform() && distance(&&target) > SHORT =>
                {
                    let estimate = survey.estimates_to(view.layer, target.cell);
                    jumper.search(view.layer, index, |cell| estimate(cell) / price, ends, reach, route)?
                }
                _ => jumper.search(view.layer, index, move |cell| gauge.estimate(cell), ends, reach, route)?,
            };
            if let Some(length) = length {
                bound = length * price + target.rest;
                best = Some(Arrival { target, cost: bound, gap: 0 });
            }
        }
        Ok(match best {
            Some(_) if is_unhindered(view, route) => Verdict::Settled(best),
            Some(arrival) if view.links.is_empty() => Verdict::Open(Hint::Relaxed(arrival.cost)),
            None if by_link >= job.bound => Verdict::Settled(None),
            _ => Verdict::Open(Hint::Nothing),
        })
    }
}

#[inline]
fn is_unhindered(view: View, route: &Route) -> bool {
    let layer = view.layer;
    let is_uniform = layer.is_uniform() && !layer.has_fences();
    let is_free = |from: Cell, direction: usize, to: Cell| {
        is_uniform && !view.obstacles.is_near(from)
            || view.steps_from(from) >> direction & 1 != 0 && layer.costs[to] == layer.cheapest()
    };
    is_uniform && view.obstacles.is_empty() || route.all_steps(&layer.lattice, is_free)
}
