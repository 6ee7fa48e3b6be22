//! A* over the jump points.
//!
//! The landmarks depend on bakes and on the history of edits, and the path must not. Two orders of search keep it so:
//! - [`Order::Landmarks`] expands every node that could lie on a shortest path, and of equal ways into a node keeps
//!   the least jump. However good the heuristic, the same ways are compared.
//! - [`Order::Distance`] stops at the first shortest path. Its order is that of the plain distance, and the landmarks
//!   only drop nodes that cannot lead to the goal in time, which leaves the order of the others as it was.
//!
//! The second is much faster among scattered walls, where countless paths tie, and slower where detours are long.
//! So it is tried first, for paths up to a length that follows from the cells alone.

use std::mem;

use super::JpsTables;
use super::buckets::Buckets;
use super::nodes::{Node, Nodes};
use super::scan::{Jump, MOST_JUMPS, Scanner};
use super::straighten::Straightener;
use crate::Result;
use crate::grid::{Cell, Cost, Layer, Moves, Ruler, STRAIGHT, View};
use crate::memory::{Grow, heap_bytes};
use crate::search::heuristic::Alt;
use crate::search::path::Legs;
use crate::search::{Arrival, Doubt, Trip};
use crate::thresholds::{BAKED_LANDMARKS_FOR_JPS, LANDMARKS_FOR_JPS, NODES_PER_VISIT, VISITS_BEFORE_DOUBT};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Distance,
    Landmarks,
}

/// What JPS runs on.
#[derive(Clone, Copy)]
pub struct Jumps<'a> {
    pub view: View<'a>,
    pub tables: &'a JpsTables,
    pub alt: Option<&'a Alt>,
}

#[derive(Default)]
pub struct Jps {
    nodes: Nodes,
    open: Buckets,
    landings: Vec<Node>,
    straightener: Straightener,
    /// How many nodes it has made since this was last taken.
    pub work: usize,
    /// At how much work it begins to doubt that its goals can be reached.
    patience: usize,
}
heap_bytes!(Jps: nodes, open, landings, straightener);

/// What stays the same throughout the search for one goal.
struct Course<'a, E> {
    start: Cell,
    goal: Cell,
    ruler: Ruler,
    /// The landmarks' lower bound for a cell of some cost.
    estimate: E,
    price: Cost,
    scanner: Scanner<'a>,
}

impl Jps {
    /// Finds a shortest way that takes no link, and leaves it in `legs`.
    #[inline]
    pub fn search(&mut self, jumps: Jumps, trip: Trip, doubt: Doubt, legs: &mut Legs) -> Result<Option<Arrival>> {
        let (Trip { start, targets, bound }, view) = (trip, jumps.view);
        self.patience =
            if view.obstacles.is_empty() { usize::MAX } else { self.work + VISITS_BEFORE_DOUBT * NODES_PER_VISIT };
        // The closest target sets a bound that rules out most of the others without a search.
        let distance = |&number: &usize| view.layer.lattice.distance(start, targets[number].cell);
        let closest = if targets.len() == 1 { Some(0) } else { (0..targets.len()).min_by_key(distance) };
        let mut best: Option<(Cost, usize)> = None;
        for number in closest.into_iter().chain((0..targets.len()).filter(|&number| Some(number) != closest)) {
            let bound = best.map_or(bound, |(cost, winner)| cost + Cost::from(number < winner));
            let target = targets[number];
            if let Some(cost) =
                self.search_for(jumps, [start, target.cell], bound.saturating_sub(target.rest), doubt)?
            {
                best = Some((cost + target.rest, number));
            }
        }
        let Some((cost, number)) = best else { return Ok(None) };
        self.straightener.write(view, &jumps.tables.rays, targets[number].cell, legs)?;
        Ok(Some(Arrival { target: targets[number], cost }))
    }

    /// The cost of a shortest way to one goal, if that is below `bound`. A miss spares an earlier goal's path.
    #[inline]
    fn search_for(&mut self, jumps: Jumps, ends: [Cell; 2], bound: Cost, doubt: Doubt) -> Result<Option<Cost>> {
        if let Some(bounds) = jumps.alt.and_then(|alt| alt.cell_bounds::<{ LANDMARKS_FOR_JPS / 4 }>(ends[1])) {
            self.search_with(jumps, ends, bound, doubt, |cell, cost| bounds.at(cell, cost))
        } else if let Some(bounds) =
            jumps.alt.and_then(|alt| alt.cell_bounds::<{ BAKED_LANDMARKS_FOR_JPS / 4 }>(ends[1]))
        {
            self.search_with(jumps, ends, bound, doubt, |cell, cost| bounds.at(cell, cost))
        } else {
            self.search_with(jumps, ends, bound, doubt, |_, _| 0)
        }
    }

    fn search_with(
        &mut self,
        jumps: Jumps,
        [start, goal]: [Cell; 2],
        bound: Cost,
        doubt: Doubt,
        estimate: impl Fn(Cell, u8) -> Cost,
    ) -> Result<Option<Cost>> {
        let (Jumps { view, tables, .. }, layer) = (jumps, jumps.view.layer);
        let (ruler, price) = (layer.lattice.ruler(goal), Cost::from(layer.cheapest()));
        let distance = ruler.distance(start) * price;
        let least = distance.max(estimate(start, layer.costs[start]));
        // Among scattered walls, countless 4-way paths tie that are a little longer than the distance.
        let clutter = if layer.lattice.moves == Moves::Four { tables.runs.stop_count() as Cost } else { 0 };
        let short = distance
            + if clutter > 0 { distance / STRAIGHT * clutter / layer.open_count() as Cost * STRAIGHT } else { 0 };
        let course = Course { start, goal, ruler, estimate, price, scanner: Scanner::new(view, tables) };
        for (order, bound) in [(Order::Distance, bound.min(short + 1)), (Order::Landmarks, bound)] {
            if least >= bound || self.work >= self.patience && !doubt(goal)? {
                continue;
            }
            self.begin(view, start, if order == Order::Distance { distance } else { least })?;
            let is_whole = self.run(&course, order, bound, doubt)?;
            self.work += self.nodes.list.len();
            if let (last @ 1.., true) = (self.nodes.find(goal), is_whole) {
                return self.trace(layer, last).map(Some);
            }
        }
        Ok(None)
    }

    #[inline]
    fn begin(&mut self, view: View, start: Cell, f: Cost) -> Result<()> {
        if self.landings.is_empty() {
            self.landings.try_hold(MOST_JUMPS)?;
            self.landings.resize(MOST_JUMPS, Node::default());
        }
        let steps = view.steps_from(start);
        self.nodes.reset(view.layer.costs.len())?;
        self.open.reset(f, STRAIGHT * Cost::from(view.layer.cheapest()))?;
        self.open
            .push(self.nodes.add(Node { cell: start as u32, onward: steps, unscanned: steps, ..Node::default() }), f)
    }

    /// Gives false if it has found that the goal is sealed in.
    fn run(
        &mut self,
        course: &Course<impl Fn(Cell, u8) -> Cost>,
        order: Order,
        limit: Cost,
        doubt: Doubt,
    ) -> Result<bool> {
        let Course { start, goal, ruler, ref estimate, price, ref scanner } = *course;
        let Self { nodes, open, landings, .. } = self;
        let mut jumps = [Jump::default(); MOST_JUMPS];
        let (mut bound, mut patience) =
            (if start == goal { 0 } else { limit }, self.patience.saturating_sub(self.work));
        while let Some(parent) = open.pop(bound) {
            let steps = mem::take(&mut nodes.list[parent].unscanned);
            let from = nodes.list[parent];
            if steps == 0 || from.f() >= bound {
                continue;
            }
            if nodes.list.len() > patience {
                if !doubt(goal)? {
                    return Ok(false);
                }
                patience = usize::MAX;
            }
            let jumps = scanner.scan(from.cell as Cell, steps, ruler.goal, &mut jumps);
            nodes.reserve(jumps.len())?;
            // A loop of its own lets the cache misses of all the landings overlap.
            let mut count = 0;
            for &jump in jumps {
                let (cell, length, ground, onward) = scanner.land(from.cell as Cell, jump);
                let (cost, plain) = (from.cost + length * Cost::from(ground), ruler.distance(cell) * price);
                let informed = plain.max(estimate(cell, ground));
                landings[count] = Node {
                    cost,
                    estimate: if order == Order::Distance { plain } else { informed }.min(u32::MAX.into()) as u32,
                    cell: cell as u32,
                    parent: parent as u32,
                    rival: 0,
                    jump,
                    onward,
                    unscanned: onward,
                };
                count += usize::from(cost + informed < limit);
            }
            for new in &landings[..count] {
                let (index, is_goal) = (nodes.find(new.cell as Cell), new.cell as Cell == goal);
                let old = &mut nodes.list[index];
                if new.cost > old.cost || new.f() >= bound {
                    continue;
                }
                if new.cost == old.cost {
                    if old.absorb(new) && !is_goal {
                        open.push(index, new.f())?;
                    }
                    continue;
                }
                old.unscanned = 0;
                let index = nodes.add(*new);
                if is_goal {
                    bound = new.cost + Cost::from(order == Order::Landmarks);
                } else {
                    open.push(index, new.f())?;
                }
            }
        }
        Ok(true)
    }

    /// Hands the way to a node to the straightener, and gives its cost.
    fn trace(&mut self, layer: &Layer, last: usize) -> Result<Cost> {
        let mut node = &self.nodes.list[last];
        self.straightener.clear();
        while node.parent != 0 {
            let price = Cost::from(if layer.is_uniform() { layer.cheapest() } else { layer.costs[node.cell as Cell] });
            for (direction, steps) in node.jump.legs().into_iter().rev() {
                self.straightener.prepend(
                    direction,
                    steps,
                    steps as Cost * layer.lattice.lengths[direction] * price,
                )?;
            }
            node = &self.nodes.list[node.parent as usize];
        }
        Ok(self.nodes.list[last].cost)
    }
}
