//! Chooses the search for a query, from the current cells alone.

mod both_ways;
mod exact;
mod tuned;

use super::job::{Arrival, Job, Phase};
use super::{Bake, Ground, Path, Query, Scratch};
use crate::grid::Cost;
use crate::{Error, Result};
use tuned::Verdict;

impl Scratch {
    #[inline]
    pub fn find_path<'a>(&'a mut self, ground: Ground<'a>, query: &Query) -> Result<Path<'a>> {
        Job::check(ground, query)?;
        if query.blind {
            return Err(Error::Unsupported);
        }
        self.job.begin(ground, query)?;
        let lattice = &ground.kind.layer.lattice;
        loop {
            if let Phase::Failed(outcome) = self.job.phase {
                return Ok(self.route.path(lattice, outcome.into()));
            }
            if let Some(arrival) = self.search(ground)? {
                let info = self.route.finish(ground.view(&self.job.obstacles), &self.job, arrival)?;
                return Ok(self.route.path(lattice, info));
            }
            self.job.miss();
        }
    }

    /// Runs the job's current phase, and leaves the way to the arrival in the route.
    #[inline]
    fn search(&mut self, ground: Ground) -> Result<Option<Arrival>> {
        if let Some(bound) = self.clutter_bound(ground) {
            let limit = std::mem::replace(&mut self.job.bound, bound);
            let arrival = self.search_one_way(ground, usize::MAX, &mut |_| false);
            self.job.bound = limit;
            if !matches!(arrival, Ok(None)) {
                return arrival;
            }
        }
        match self.search_tuned(ground)? {
            Verdict::Settled(arrival) => Ok(arrival),
            Verdict::Open => self.search_exactly(ground),
        }
    }

    /// On a cluttered map, the cost below which the general search gets the first try.
    #[inline]
    fn clutter_bound(&self, ground: Ground) -> Option<Cost> {
        let (layer, start) = (&ground.kind.layer, self.job.start);
        let index = ground
            .kind
            .jumps
            .as_ref()
            .filter(|index| index.is_cluttered(layer) && !matches!(ground.kind.bake, Some(Bake::Hubs(_))))?;
        let (&[target], true) = (&self.job.targets[..], layer.is_nearly_uniform() && ground.links.is_empty()) else {
            return None;
        };
        let distance = layer.lattice.distance(start, target.cell);
        let usual = distance + index.usual_detour(layer, distance);
        // The landmarks only spare a try that would fail.
        (index.towards(target.cell).estimate(start) <= usual)
            .then(|| self.job.bound.min(usual * Cost::from(layer.cheapest()) + target.rest + 1))
    }
}
