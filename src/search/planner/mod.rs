//! Chooses the search for a query, from the current cells alone.

mod exact;
mod relaxed;

use super::job::{Arrival, Job, Phase};
use super::{Ground, Path, Query, Scratch};
use crate::{Error, Result};
use relaxed::Verdict;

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
        match self.search_relaxed(ground)? {
            Verdict::Settled(arrival) => Ok(arrival),
            Verdict::AtLeast(cost) => self.search_exactly(ground, Some(cost)),
            Verdict::Unknown => self.search_exactly(ground, None),
        }
    }
}
