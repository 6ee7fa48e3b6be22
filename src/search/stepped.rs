//! The general search, run a few cells at a time and open to view.

use super::general::{Beacons, Detailed, Frontier, Labels, OpenList, Order, Ranking};
use super::job::{Arrival, Job, Phase};
use super::path::Route;
use super::{Ground, Outcome, Path, PathInfo, Query};
use crate::Result;
use crate::grid::{Cell, Layer, Point, cost_as_float};
use crate::memory::Grow;

/// What a stepped search knows of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct SearchNode {
    /// The cell.
    pub point: Point,
    /// The cell before it on the best way so far. The start is its own parent.
    pub parent: Point,
    /// `g + h`.
    pub f: f64,
    /// The cost from the start.
    pub g: f64,
    /// The estimate of the cost that remains.
    pub h: f64,
}

#[derive(Default)]
pub struct Stepper {
    job: Job,
    frontier: Frontier<Ranking>,
    beacons: Beacons,
    blind: bool,
    closed: Vec<u32>,
    best: Option<Arrival>,
    route: Route,
    info: PathInfo,
}

impl Stepper {
    pub fn check(ground: Ground, query: &Query) -> Result<()> {
        Job::check(ground, query)
    }

    /// Takes on a checked query.
    pub fn restart(&mut self, ground: Ground, query: &Query) -> Result<()> {
        // Room for all that a query is likely to need, so that restarting seldom allocates.
        let shape = &ground.kind.layer.lattice.shape;
        let perimeter = 2 * (shape.stride + shape.padded_height());
        self.closed.clear();
        self.closed.try_hold(shape.length())?;
        self.frontier.open.reset(0, 1, Order::default())?;
        self.frontier.open.reserve(8 * perimeter)?;
        self.route.reserve(perimeter)?;
        self.job.begin(ground, query)?;
        (self.blind, self.best) = (query.blind, None);
        self.begin_phase(ground)
    }

    fn begin_phase(&mut self, ground: Ground) -> Result<()> {
        if let Phase::Failed(outcome) = self.job.phase {
            self.info = outcome.into();
            return Ok(());
        }
        let view = ground.view(&self.job.obstacles);
        self.beacons.aim(view, if self.blind { &[] } else { &self.job.targets })?;
        self.frontier.begin_at(
            view,
            self.job.start,
            self.beacons.estimate(view.layer, self.job.start),
            self.job.bound,
            Order::default(),
        )?;
        self.closed.clear();
        self.info = Outcome::InProgress.into();
        Ok(())
    }

    /// Closes up to `budget` cells.
    pub fn step(&mut self, ground: Ground, mut budget: usize) -> Result<Outcome> {
        let layer = &ground.kind.layer;
        while self.info.outcome == Outcome::InProgress {
            let Self { job, frontier, beacons, closed, best, .. } = self;
            let view = ground.view(&job.obstacles);
            let rank = |cell, cost| cost + beacons.estimate(layer, cell);
            let ended = frontier.advance(&Detailed { view, backward: false }, budget, rank, &mut |round, bound| {
                budget -= round.len();
                job.arrive(layer, round, bound, best);
                round.iter().try_for_each(|&(cell, _)| closed.try_push(cell as u32))
            })?;
            if !ended {
                break;
            }
            if let Some(arrival) = self.best {
                self.route.trace(&layer.lattice, &frontier.labels, arrival.target.cell)?;
                self.info = self.route.finish(view, job, arrival)?;
            } else {
                self.job.miss();
                self.begin_phase(ground)?;
            }
        }
        Ok(self.info.outcome)
    }

    pub fn path<'a>(&'a self, ground: Ground<'a>) -> Path<'a> {
        self.route.path(&ground.kind.layer.lattice, self.info)
    }

    /// The open list, first to last.
    pub fn open(&mut self, layer: &Layer) -> Result<impl Iterator<Item = SearchNode> + Clone> {
        let (Frontier { labels, open, .. }, beacons) = (&mut self.frontier, &self.beacons);
        let labels = &*labels;
        let is_current =
            move |&(cell, f): &_| labels.open_cost(cell).is_some_and(|g| g + beacons.estimate(layer, cell) == f);
        Ok(open.in_order()?.filter(is_current).map(move |(cell, _)| node(layer, labels, beacons, cell)))
    }

    /// The closed cells, in the order of their closing.
    pub fn closed(&self, layer: &Layer) -> impl Iterator<Item = SearchNode> + Clone {
        self.closed.iter().map(|&cell| node(layer, &self.frontier.labels, &self.beacons, cell as Cell))
    }
}

fn node(layer: &Layer, labels: &Labels, beacons: &Beacons, cell: Cell) -> SearchNode {
    let shape = &layer.lattice.shape;
    let (g, h) = (labels.cost(cell).unwrap_or(0), beacons.estimate(layer, cell));
    let parent = shape.point(labels.parent(&layer.lattice, cell).0);
    SearchNode { point: shape.point(cell), parent, f: cost_as_float(g + h), g: cost_as_float(g), h: cost_as_float(h) }
}
