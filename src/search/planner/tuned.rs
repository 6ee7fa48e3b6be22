//! The first try: the jump search or the hubs, on the map as if it had no links. Their path stands if no link could beat it.

use crate::Result;
use crate::grid::{Cell, Cost, STRAIGHT, UNLIMITED, View};
use crate::search::job::{Arrival, Phase, Target};
use crate::search::jump::JumpIndex;
use crate::search::path::Route;
use crate::search::{Bake, Ground, Scratch};

/// One general search for all the targets is faster than a tuned one for each of more than this.
const MOST_TARGETS: usize = 256;
/// A shorter search is over before the survey has repaid its cache misses.
const SHORT: Cost = 100 * STRAIGHT;

pub enum Verdict {
    Settled(Option<Arrival>),
    Open,
}

impl Scratch {
    #[inline]
    pub(super) fn search_tuned(&mut self, ground: Ground) -> Result<Verdict> {
        let Self { job, beacons, .. } = self;
        let (view, kind) = (ground.view(&job.obstacles), ground.kind);
        let Some(index) = &kind.jumps else { return Ok(Verdict::Open) };
        if job.phase == Phase::Anywhere
            || job.targets.len() > MOST_TARGETS
            || !index.suits(view.layer, view.obstacles.surroundings().len())
        {
            return Ok(Verdict::Open);
        }
        let mut by_link = UNLIMITED;
        if !view.links.is_empty() {
            if job.targets.iter().any(|target| kind.region(target.cell) != kind.region(job.start)) {
                return Ok(Verdict::Open);
            }
            beacons.aim(view, &job.targets)?;
            by_link = beacons.least_by_link(view, job.start);
        }

        // The closest target sets a bound that rules out most of the others without a search.
        let count = job.targets.len();
        let distance = |&number: &usize| view.layer.lattice.distance(job.start, job.targets[number].cell);
        let closest = if count == 1 { Some(0) } else { (0..count).min_by_key(distance) };
        let (mut bound, mut best) = (job.bound.min(by_link + 1), None);
        for number in closest.into_iter().chain((0..count).filter(|&number| Some(number) != closest)) {
            let target = self.job.targets[number];
            if let Some(cost) = self.search_for(ground, index, target, bound.saturating_sub(target.rest))? {
                bound = cost + target.rest;
                best = Some(Arrival { target, cost: bound, gap: 0 });
            }
        }
        Ok(if best.is_some() || by_link >= self.job.bound { Verdict::Settled(best) } else { Verdict::Open })
    }

    /// The cost of a shortest way to one target, if that is below `bound`. A miss spares an earlier target's route.
    #[inline]
    fn search_for(&mut self, ground: Ground, index: &JumpIndex, target: Target, bound: Cost) -> Result<Option<Cost>> {
        let Self { job, jumper, joiner, route, .. } = self;
        let (view, ends) = (ground.view(&job.obstacles), [job.start, target.cell]);
        let mut surveyed = None;
        match &ground.kind.bake {
            // The hubs know nothing of obstacles, so their path may fall through, and must not replace another target's.
            Some(Bake::Hubs(hubs)) if view.obstacles.is_empty() || job.targets.len() == 1 => {
                let price = Cost::from(view.layer.cheapest());
                let bound = if price == 1 { bound } else { bound.div_ceil(price) };
                let length = joiner.join(hubs, view, index, ends, bound, route)?;
                if length.is_none() || view.obstacles.is_empty() || avoids_obstacles(view, route) {
                    return Ok(length.map(|length| length * price));
                }
            }
            Some(Bake::Survey(survey))
                if survey.guides_jumps() && view.layer.lattice.distance(ends[0], ends[1]) > SHORT =>
            {
                surveyed = Some(survey.estimates_to(view.layer, target.cell));
            }
            _ => (),
        }
        let gauge = index.towards(target.cell);
        let estimate = |cell| surveyed.as_ref().map_or_else(|| gauge.estimate(cell), |estimate| estimate(cell));
        jumper.search(view, index, estimate, ends, bound, route)
    }
}

fn avoids_obstacles(view: View, route: &Route) -> bool {
    let is_free = |from: Cell, direction| !view.obstacles.is_near(from) || view.step(from, direction).is_some();
    route.all_steps(&view.layer.lattice, is_free)
}
