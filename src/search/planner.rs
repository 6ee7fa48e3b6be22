//! Chooses the search for a query, from the current cells alone.

use super::general::{Beacons, Buckets, Detailed, Frontier, Graph, Plain};
use super::job::{Arrival, Job, Phase};
use super::{Ground, Path, Query, Scratch};
use crate::grid::{Cell, Cost, Moves};
use crate::{Error, Result};

impl Scratch {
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
    fn search(&mut self, ground: Ground) -> Result<Option<Arrival>> {
        let Self { job, frontier, beacons, route, .. } = self;
        let arrival = search_generally(ground, job, frontier, beacons)?;
        if let Some(arrival) = arrival {
            route.trace(&ground.kind.layer.lattice, &frontier.labels, arrival.target.cell)?;
        }
        Ok(arrival)
    }
}

fn search_generally(
    ground: Ground,
    job: &Job,
    frontier: &mut Frontier<Buckets>,
    beacons: &mut Beacons,
) -> Result<Option<Arrival>> {
    let view = ground.view(&job.obstacles);
    let (layer, lattice) = (view.layer, &view.layer.lattice);
    let bounds = ground.kind.bake.as_ref().and_then(|bake| bake.bounds(layer, &job.targets));
    let search = Search { ground, job, frontier };
    if let (&[target], true) = (&job.targets[..], view.is_plain()) {
        let (column, row) = lattice.shape.split(target.cell);
        let towards = |moves: Moves, cell| {
            let (x, y) = lattice.shape.split(cell);
            moves.distance(x.abs_diff(column) as u64, y.abs_diff(row) as u64) * Cost::from(layer.cheapest())
        };
        return match (lattice.moves, bounds) {
            (Moves::Four, None) => search.run(&Plain::<4>::new(layer, false), |cell| towards(Moves::Four, cell)),
            (_, None) => search.run(&Plain::<8>::new(layer, false), |cell| towards(Moves::Eight, cell)),
            (moves, Some(bounds)) => {
                search.run(&Plain::<8>::new(layer, false), |cell| bounds.estimate(cell).max(towards(moves, cell)))
            }
        };
    }
    beacons.aim(view, job.aims())?;
    let estimate = |cell| beacons.estimate(layer, cell).max(bounds.as_ref().map_or(0, |bounds| bounds.estimate(cell)));
    search.run(&Detailed { view, backward: false }, estimate)
}

struct Search<'a> {
    ground: Ground<'a>,
    job: &'a Job,
    frontier: &'a mut Frontier<Buckets>,
}

impl Search<'_> {
    fn run(self, graph: &impl Graph, estimate: impl Fn(Cell) -> Cost) -> Result<Option<Arrival>> {
        let Self { ground, job, frontier } = self;
        let mut best = None;
        frontier.begin(ground.view(&job.obstacles), [job.start], estimate(job.start), job.bound)?;
        let only_target = if let [target] = job.targets[..] { Some(target.cell) } else { None };
        frontier.advance(graph, usize::MAX, estimate, |cell, cost, bound| {
            if only_target.is_none_or(|target| target == cell) {
                job.arrive(&ground.kind.layer.lattice, cell, cost, bound, &mut best);
            }
            Ok(())
        })?;
        Ok(best)
    }
}
