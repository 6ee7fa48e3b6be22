//! The general search for a job, with the fastest graph and the best estimate that fit it.

use crate::Result;
use crate::grid::{Cell, Cost, Moves, STRAIGHT};
use crate::search::general::{Arrive, Buckets, Detailed, Frontier, Never, Order, Plain, Rings};
use crate::search::job::{Arrival, Job};
use crate::search::path::Route;
use crate::search::{Bake, Ground, Scratch};

/// On a baked map, how many cells a search closes before it consults the survey.
const HEAD_START: usize = 400;
/// On weighted ground, a trip of this many steps is never over that soon.
const FAR: usize = 96;
/// The survey is used only if it adds this much to the plain distance.
const SMALLEST_GAIN: Cost = 24 * STRAIGHT;

impl Scratch {
    pub(super) fn search_exactly(&mut self, ground: Ground) -> Result<Option<Arrival>> {
        let (layer, start) = (&ground.kind.layer, self.job.start);
        let (survey, target) = match (&ground.kind.bake, &self.job.targets[..]) {
            (Some(Bake::Survey(survey)), &[target]) if survey.is_winding => (survey, target),
            _ => return self.search_one_way(ground, usize::MAX, &mut |_| false),
        };
        // The survey's tables are seldom in the cache, so a search that is over soon is faster without them.
        let (distance, price) = (layer.lattice.distance(start, target.cell), Cost::from(layer.cheapest()));
        let head_start = match (distance / STRAIGHT) as usize {
            steps if layer.is_nearly_uniform() => HEAD_START + 2 * steps,
            ..FAR => HEAD_START,
            _ => 0,
        };
        let mut helpful = None;
        let arrival = self.search_one_way(ground, head_start, &mut |f| {
            // If f has to rise twice as far as it has, about three quarters of the work are still to come.
            let enough = (2 * f).saturating_sub(distance * price).max((distance + SMALLEST_GAIN) * price);
            helpful = Some(survey.bounds(layer, start, target.cell)).filter(|bounds| bounds.least > enough);
            helpful.is_some()
        })?;
        helpful.map_or(Ok(arrival), |bounds| self.search_both_ways(ground, &bounds, target))
    }

    /// After closing `budget` cells it asks once, with the f that it has come to, whether to `give_up`.
    #[inline(never)]
    pub(super) fn search_one_way(
        &mut self,
        ground: Ground,
        budget: usize,
        give_up: &mut dyn FnMut(Cost) -> bool,
    ) -> Result<Option<Arrival>> {
        let layer = &ground.kind.layer;
        let Self { job, frontier, beacons, route, .. } = self;
        let view = ground.view(&job.obstacles);
        let order = if layer.is_nearly_uniform() { Order::Fine } else { Order::Rough };
        let mut run = Run { ground, job, frontier, route, order, budget, give_up };

        let (&[target], true) = (&job.targets[..], layer.lattice.moves.is_square() && view.links.is_empty()) else {
            beacons.aim(view, &job.targets)?;
            return run.in_detail(&|cell, cost| cost + beacons.estimate(layer, cell));
        };
        let rings = Rings::new(layer, job.start, target.cell);
        run.on_squares(|cell, cost| cost + rings.estimate(cell))
    }
}

struct Run<'a> {
    ground: Ground<'a>,
    job: &'a Job,
    frontier: &'a mut Frontier<Buckets>,
    route: &'a mut Route,
    order: Order,
    budget: usize,
    give_up: &'a mut dyn FnMut(Cost) -> bool,
}

impl Run<'_> {
    fn on_squares(&mut self, rank: impl Copy + Fn(Cell, Cost) -> Cost) -> Result<Option<Arrival>> {
        let (view, f) = (self.ground.view(&self.job.obstacles), rank(self.job.start, 0));
        match view.layer.lattice.moves {
            _ if !view.is_plain() => self.in_detail(&rank),
            Moves::Four => self.by(f, &|frontier, budget, arrive| {
                frontier.advance(&Plain::<4, _> { layer: view.layer, backward: Never }, budget, rank, arrive)
            }),
            _ => self.by(f, &|frontier, budget, arrive| {
                frontier.advance(&Plain::<8, _> { layer: view.layer, backward: Never }, budget, rank, arrive)
            }),
        }
    }

    #[inline(never)]
    fn in_detail(&mut self, rank: &dyn Fn(Cell, Cost) -> Cost) -> Result<Option<Arrival>> {
        let graph = Detailed { view: self.ground.view(&self.job.obstacles), backward: false };
        self.by(rank(self.job.start, 0), &|frontier, budget, arrive| {
            frontier.advance_in_detail(&graph, budget, rank, arrive)
        })
    }

    /// Opens the start at `f`, lets `advance` run to the end, and traces the route.
    #[inline(never)]
    fn by(&mut self, f: Cost, advance: &Advance) -> Result<Option<Arrival>> {
        let Self { ground, job, frontier, route, order, budget, give_up } = self;
        let (lattice, mut best) = (&ground.kind.layer.lattice, None);
        frontier.begin_at(ground.view(&job.obstacles), job.start, f, job.bound, *order)?;
        let arrive = &mut |closed: &[(Cell, Cost)], bound: &mut Cost| {
            job.arrive(&ground.kind.layer, closed, bound, &mut best);
            Ok(())
        };
        if !advance(frontier, *budget, arrive)? {
            if give_up(frontier.open.floor()) {
                return Ok(None);
            }
            advance(frontier, usize::MAX, arrive)?;
        }
        if let Some(arrival) = best {
            route.trace(lattice, &frontier.labels, arrival.target.cell)?;
        }
        Ok(best)
    }
}

type Advance<'a> = dyn Fn(&mut Frontier<Buckets>, usize, Arrive) -> Result<bool> + 'a;
