//! The general search for a job, with the fastest graph and the best estimate that fit it.

use crate::Result;
use crate::grid::{Cell, Cost, Moves, STRAIGHT, UNLIMITED};
use crate::search::general::{Arrive, Buckets, Detailed, Frontier, Never, Order, Plain};
use crate::search::job::{Arrival, Job};
use crate::search::path::Route;
use crate::search::{Bake, Ground, Scratch};

/// How many steps longer than the relaxed path the real one is guessed to be, in turn.
const DETOURS: [Cost; 3] = [2, 8, 32];

/// What is known before the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Nothing,
    /// The relaxed map's path costs this much, and there are no links.
    Relaxed(Cost),
    /// The bound is so tight that the plain distance is a good estimate.
    Clutter,
}

impl Scratch {
    pub(super) fn search_exactly(&mut self, ground: Ground, hint: Hint) -> Result<Option<Arrival>> {
        let layer = &ground.kind.layer;
        let survey = match (&ground.kind.bake, &self.job.targets[..]) {
            (Some(Bake::Survey(survey)), &[target]) if hint != Hint::Clutter => Some((survey, target)),
            _ => None,
        }
        .filter(|(survey, target)| survey.helps(layer, self.job.start, target.cell));
        if let Some((survey, target)) = survey {
            // On even ground, two searches would both have to close every cell that ties.
            if target.rest == 0 && !layer.is_nearly_uniform() && ground.view(&self.job.obstacles).is_plain() {
                return Ok(self.search_both_ways(ground, survey, target.cell)?.map(|cost| Arrival {
                    target,
                    cost,
                    gap: 0,
                }));
            }
        }
        let Self { job, frontier, beacons, route, .. } = self;
        let view = ground.view(&job.obstacles);
        let (price, moves) = (Cost::from(layer.cheapest()), layer.lattice.moves);
        let bounds = survey.map(|(survey, target)| survey.costs_to(layer, target.cell));
        let order = if bounds.is_some() || layer.is_nearly_uniform() { Order::Fine } else { Order::Rough };
        let mut run = Run { ground, job, frontier, route, order };

        let (&[target], true) = (&job.targets[..], moves.is_square() && view.links.is_empty()) else {
            beacons.aim(view, &job.targets)?;
            let baked = |cell| bounds.as_ref().map_or(0, |bounds| bounds.estimate(cell));
            return run.in_detail(&|cell, cost| cost + beacons.estimate(layer, cell).max(baked(cell)));
        };
        let ruler = layer.lattice.ruler(target.cell);
        let plain = move |cell: Cell, cost: Cost| cost + ruler.distance(cell) * price;
        if let Some(bounds) = bounds {
            return run.in_detail(&|cell, cost| plain(cell, cost).max(cost + bounds.estimate(cell)));
        }
        if let (Hint::Relaxed(relaxed), Some(index)) = (hint, &ground.kind.jumps) {
            // The landmarks drop the cells that a path within the guess cannot use. They must not affect the order,
            // or which cells share a round, or the path would depend on the history of edits.
            let gauge = index.towards(target.cell);
            run.order = Order::OneByOne;
            for guess in DETOURS.map(|detour| relaxed + detour * STRAIGHT * price - target.rest) {
                let is_within = |cell, cost| plain(cell, cost).max(cost + gauge.estimate(cell) * price) <= guess;
                let arrival =
                    run.in_detail(&|cell, cost| if is_within(cell, cost) { plain(cell, cost) } else { UNLIMITED })?;
                if arrival.is_some() {
                    return Ok(arrival);
                }
            }
            run.order = order;
        }
        run.on_squares(plain)
    }
}

struct Run<'a> {
    ground: Ground<'a>,
    job: &'a Job,
    frontier: &'a mut Frontier<Buckets>,
    route: &'a mut Route,
    order: Order,
}

impl Run<'_> {
    fn on_squares(&mut self, rank: impl Copy + Fn(Cell, Cost) -> Cost) -> Result<Option<Arrival>> {
        let (view, f) = (self.ground.view(&self.job.obstacles), rank(self.job.start, 0));
        match view.layer.lattice.moves {
            _ if !view.is_plain() => self.in_detail(&rank),
            Moves::Four => self.by(f, &|frontier, arrive| {
                frontier.advance(&Plain::<4, _> { layer: view.layer, backward: Never }, usize::MAX, rank, arrive)
            }),
            _ => self.by(f, &|frontier, arrive| {
                frontier.advance(&Plain::<8, _> { layer: view.layer, backward: Never }, usize::MAX, rank, arrive)
            }),
        }
    }

    fn in_detail(&mut self, rank: &dyn Fn(Cell, Cost) -> Cost) -> Result<Option<Arrival>> {
        let graph = Detailed { view: self.ground.view(&self.job.obstacles), backward: false };
        self.by(rank(self.job.start, 0), &|frontier, arrive| {
            frontier.advance_in_detail(&graph, usize::MAX, rank, arrive)
        })
    }

    /// Opens the start at `f`, lets `advance` run to the end, and traces the route.
    fn by(&mut self, f: Cost, advance: &Advance) -> Result<Option<Arrival>> {
        let Self { ground, job, frontier, route, order } = self;
        let (lattice, mut best) = (&ground.kind.layer.lattice, None);
        frontier.begin_at(ground.view(&job.obstacles), job.start, f, job.bound, *order)?;
        advance(frontier, &mut |closed, bound| {
            job.arrive(lattice, closed, bound, &mut best);
            Ok(())
        })?;
        if let Some(arrival) = best {
            route.trace(lattice, &frontier.labels, arrival.target.cell)?;
        }
        Ok(best)
    }
}

type Advance<'a> = dyn Fn(&mut Frontier<Buckets>, Arrive) -> Result<bool> + 'a;
