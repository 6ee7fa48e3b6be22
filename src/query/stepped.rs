//! A query for A*, run a few cells at a time and open to view.

use super::prepared::{Phase, PreparedQuery};
use super::{Ground, Outcome, Path, PathInfo, Query};
use crate::Result;
use crate::grid::{Cell, Cost, Lattice, Layer, Point, Rect, gap};
use crate::memory::Grow;
use crate::search::astar::AStar;
use crate::search::path::Legs;
use crate::search::{Arrival, Target, Trip};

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
    prepared: PreparedQuery,
    astar: AStar,
    blind: bool,
    /// The best end so far, and in [`Phase::Anywhere`] its [gap] from the goal.
    best: Option<(u128, Arrival)>,
    legs: Legs,
    info: PathInfo,
    /// The goals that lie on the map.
    goals: Vec<Cell>,
    /// How far from one of them an edit can change the targets.
    reach: Cost,
    /// What its arrays were made for.
    bounds: Rect,
    /// Whether the regions had no say in the targets, so that only edits close by can matter.
    is_local: bool,
    /// Where the edit log stood, and the cheapest cost, when the search was last known to be right.
    mark: u64,
    cheapest: u8,
}

impl Stepper {
    pub fn check(ground: Ground, query: &Query) -> Result<()> {
        PreparedQuery::check(ground, query)
    }

    /// Takes on a checked query.
    pub fn restart(&mut self, ground: Ground, query: &Query) -> Result<()> {
        let layer = &ground.kind.layer;
        let Lattice { shape, unit, .. } = &layer.lattice;
        if self.bounds != shape.bounds {
            *self = Self { bounds: shape.bounds, ..Self::default() };
        }
        self.prepared.begin(ground, query)?;
        self.astar.clear();
        self.goals.clear();
        query.all_goals().iter().flat_map(|&goal| shape.cell(goal)).try_for_each(|goal| self.goals.try_push(goal))?;
        self.reach = unit.bound_above(query.range.or(Some(0.0)))? + (layer.size as Cost + 1) * 2 * unit.straight;
        (self.blind, self.best, self.mark, self.cheapest) =
            (query.blind, None, ground.kind.log.mark(), layer.cheapest());
        self.is_local = self.prepared.phase == Phase::Goals
            && !self.prepared.has_dropped_targets
            && self.prepared.escape.exits.is_empty();
        self.begin_phase(ground)
    }

    fn begin_phase(&mut self, ground: Ground) -> Result<()> {
        if let Phase::Failed(outcome) = self.prepared.phase {
            self.info = outcome.into();
            return Ok(());
        }
        let trip = Trip { targets: if self.blind { &[] } else { &self.prepared.targets }, ..self.prepared.trip() };
        self.info = Outcome::InProgress.into();
        self.astar.begin(ground.view(&self.prepared.obstacles), trip)
    }

    /// Whether the edits since the last call leave all that the search has done right. It then goes on over the new map.
    pub fn survives_edits(&mut self, ground: Ground) -> bool {
        let (kind, layer) = (ground.kind, &ground.kind.layer);
        let Some(mut changed) = kind.log.since(self.mark) else { return false };
        let matters = |cell: Cell| {
            // A cell that the limit kept from being opened still lies beside one that was.
            (0..8)
                .map(|way| layer.lattice.neighbour(cell, way))
                .chain([cell])
                .any(|near| self.astar.label(near).is_some())
                || self.goals.iter().any(|&goal| layer.lattice.distance(goal, cell) <= self.reach)
                || ground.links.touch(cell)
        };
        let survives = self.mark == kind.log.mark()
            || self.is_local
                && layer.cheapest() == self.cheapest
                && self.mark >= kind.log.last_link_change()
                && !changed.any(matters);
        if survives {
            self.mark = kind.log.mark();
        }
        survives
    }

    /// Closes up to `budget` cells.
    pub fn step(&mut self, ground: Ground, mut budget: usize) -> Result<Outcome> {
        while self.info.outcome == Outcome::InProgress {
            let Some((cell, cost)) = self.astar.peek(self.bound()) else {
                self.end_phase(ground)?;
                continue;
            };
            let Some(rest) = budget.checked_sub(1) else { break };
            self.arrive(&ground.kind.layer, cell, cost);
            self.astar.close(ground.view(&self.prepared.obstacles), (cell, cost), self.bound())?;
            budget = rest;
        }
        Ok(self.info.outcome)
    }

    /// Only paths that cost less are still of interest.
    fn bound(&self) -> Cost {
        self.best
            .filter(|_| self.prepared.phase != Phase::Anywhere)
            .map_or(self.prepared.bound, |(_, arrival)| arrival.cost)
    }

    fn arrive(&mut self, layer: &Layer, cell: Cell, cost: Cost) {
        let targets = &self.prepared.targets;
        if self.prepared.phase == Phase::Anywhere {
            let (gap, goal_index) = gap(&layer.lattice, layer.size, &self.prepared.wishes, cell);
            if self.best.is_none_or(|best| (gap, cost) < (best.0, best.1.cost)) {
                self.best = Some((gap, Arrival { target: Target::at(cell, goal_index), cost }));
            }
        } else if let Some(&target) = targets.get(targets.partition_point(|target| target.cell < cell)) {
            if target.cell == cell && cost + target.rest < self.bound() {
                self.best = Some((0, Arrival { target, cost: cost + target.rest }));
            }
        }
    }

    fn end_phase(&mut self, ground: Ground) -> Result<()> {
        let Some((_, arrival)) = self.best else {
            self.is_local = false;
            self.prepared.miss(ground, true)?;
            return self.begin_phase(ground);
        };
        self.astar.trace(arrival.target.cell, &mut self.legs)?;
        self.info = self.prepared.finish(ground, arrival, &mut self.legs)?;
        // A smoothed line may cross cells that the search never saw.
        self.is_local &= !self.legs.is_smooth();
        Ok(())
    }

    pub fn path<'a>(&'a self, ground: Ground<'a>) -> Path<'a> {
        Path { legs: &self.legs, lattice: &ground.kind.layer.lattice, info: self.info }
    }

    /// The open list, first to last.
    pub fn open(&mut self, layer: &Layer) -> Result<impl Iterator<Item = SearchNode> + Clone> {
        self.astar.sort_open_cells()?;
        let astar = &self.astar;
        Ok(astar.open_cells(layer).filter_map(move |cell| node(layer, astar, cell)))
    }

    /// The closed cells, in the order of their closing.
    pub fn closed(&self, layer: &Layer) -> impl Iterator<Item = SearchNode> + Clone {
        self.astar.closed_cells().filter_map(|cell| node(layer, &self.astar, cell))
    }
}

fn node(layer: &Layer, astar: &AStar, cell: Cell) -> Option<SearchNode> {
    let (shape, label) = (&layer.lattice.shape, astar.label(cell)?);
    let [f, g, h] = [label.cost + astar.estimate(layer, cell), label.cost, astar.estimate(layer, cell)]
        .map(|cost| layer.lattice.unit.as_float(cost));
    Some(SearchNode { point: shape.point(cell), parent: shape.point(label.parent as Cell), f, g, h })
}
