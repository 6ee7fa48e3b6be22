//! A* over the jump points.
//!
//! The landmarks depend on bakes and on the history of edits, and the path must not. Two orders of search keep it so:
//! - [`Order::Landmarks`] expands every node that could lie on a shortest path, and then
//!   [chooses](super::ties) among the equal ways. However good the heuristic, the same ways are compared.
//! - [`Order::Distance`] stops at the first shortest path. Its order is that of the plain distance, and the landmarks
//!   only drop nodes that cannot lead to the goal in time, which leaves the order of the others as it was.
//!
//! The second is much faster among scattered walls, where countless paths tie, and slower where detours are long.
//! So there it is tried first, for paths up to a length that follows from the cells alone.
//! A bake's [hub labels](super::hubs) stand in for the first.
#![allow(clippy::inline_always, reason = "code gets a processor's newer instructions only where it is inlined")]

use super::JpsTables;
use super::hubs::{HubLabels, Joiner};
use super::nodes::{Memory, Node};
use super::rank::Position;
use super::scan::{ANY, BY_FANS, EVEN_FOUR_WAY, Jump, Landing, MOST_JUMPS, Scanner, Variant};
use super::straighten::Straightener;
use super::ties::Ties;
use crate::Result;
use crate::grid::{Cell, Cost, Layer, Moves, Ruler, STRAIGHT, View};
use crate::memory::{heap_bytes, prefetch};
use crate::search::heuristic::alt::{Alt, CellBounds};
use crate::search::path::Legs;
use crate::search::sweep::vectorized;
use crate::search::{Arrival, Doubt, Trip};
use crate::thresholds::{
    DETOUR_IN_CLUTTER, ISLANDS_FOR_TIES, NODES_PER_VISIT, VISITS_BEFORE_DOUBT, WALLS_PER_SMALL_ISLAND,
};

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
    pub hubs: Option<&'a HubLabels>,
}

#[derive(Default)]
pub struct Jps {
    nodes: Memory,
    ties: Ties,
    joiner: Joiner,
    straightener: Straightener,
    /// How many nodes it has made since this was last taken.
    pub work: usize,
    /// At how much work it begins to doubt that its goals can be reached.
    patience: usize,
}
heap_bytes!(Jps: nodes, ties, joiner, straightener);

/// What stays the same throughout the search for one goal.
struct Course<'a> {
    start: Cell,
    goal: Cell,
    ruler: Ruler,
    bounds: CellBounds<'a>,
    price: Cost,
    scanner: Scanner<'a>,
}

impl Jps {
    /// Finds a shortest way that takes no link, and leaves it in `legs`.
    #[inline]
    pub fn search(&mut self, jumps: Jumps, trip: Trip, doubt: Doubt, legs: &mut Legs) -> Result<Option<Arrival>> {
        let (Trip { start, targets, bound, .. }, view) = (trip, jumps.view);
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
        let (layer, ground) = (jumps.view.layer, jumps.view.layer.costs[ends[1]]);
        jumps.alt.inspect(|alt| alt.prefetch_cells(ends));
        jumps.hubs.inspect(|hubs| hubs.prefetch(ends));
        if let Some(legs) = jumps.tables.rays.direct_way(jumps.view, ends) {
            let Some(cost) = cost_below(layer, layer.lattice.distance(ends[0], ends[1]), bound) else {
                return Ok(None);
            };
            self.straightener.clear();
            self.straightener.prepend(&layer.lattice, legs, ground)?;
            return Ok(Some(cost));
        }
        let bounds = jumps.alt.and_then(|alt| alt.cell_bounds(ends[1], ground));
        let bounds = bounds.unwrap_or(CellBounds::NONE);
        self.search_with(jumps, ends, bound, doubt, bounds)
    }

    fn search_with(
        &mut self,
        jumps: Jumps,
        [start, goal]: [Cell; 2],
        bound: Cost,
        doubt: Doubt,
        bounds: CellBounds,
    ) -> Result<Option<Cost>> {
        let (Jumps { view, tables, .. }, layer) = (jumps, jumps.view.layer);
        let (ruler, price) = (layer.lattice.ruler(goal), Cost::from(layer.cheapest()));
        let distance = ruler.distance(start) * price;
        let least = (distance as i64).max(bounds.at(start, layer.costs[start])) as Cost;
        let short = longest_first_try(jumps, [start, goal], distance).map_or(0, |longest| bound.min(longest + 1));
        let course = Course { start, goal, ruler, bounds, price, scanner: Scanner::new(view, tables) };
        for (order, bound) in [(Order::Distance, short), (Order::Landmarks, bound)] {
            if least >= bound || self.work >= self.patience && !doubt(goal)? {
                continue;
            }
            if let (Order::Landmarks, Some(hubs)) = (order, jumps.hubs.filter(|hubs| hubs.serves(view, least))) {
                return self.join(hubs, jumps, [start, goal], bound);
            }
            let first = if order == Order::Distance { distance } else { least };
            // Fans come and go with edits, and stop sweeps in other cells. That could change which path is found first.
            let found = if order == Order::Landmarks && course.scanner.fans.is_some() {
                vectorized!(self.run::<BY_FANS>(&course, Order::Landmarks, first, bound, doubt), before AVX2: self.run_any(&course, order, first, bound, doubt))
            } else if course.scanner.is_even_four_way() {
                vectorized!(self.run::<EVEN_FOUR_WAY>(&course, order, first, bound, doubt), before AVX2: self.run_any(&course, order, first, bound, doubt))
            } else {
                vectorized!(self.run::<ANY>(&course, order, first, bound, doubt), before AVX2: self.run_any(&course, order, first, bound, doubt))
            };
            if let Some(last) = found? {
                return self.trace(layer, last).map(Some);
            }
        }
        Ok(None)
    }

    /// Every variant finds the same path, so old processors make do with one copy.
    #[cfg(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64")))]
    #[cold]
    fn run_any(
        &mut self,
        course: &Course,
        order: Order,
        first: Cost,
        limit: Cost,
        doubt: Doubt,
    ) -> Result<Option<usize>> {
        self.run::<ANY>(course, order, first, limit, doubt)
    }

    /// Gives the goal's node, if a way costs less than `limit`. The start's f is `first`.
    #[inline(always)]
    fn run<const VARIANT: Variant>(
        &mut self,
        course: &Course,
        order: Order,
        first: Cost,
        limit: Cost,
        doubt: Doubt,
    ) -> Result<Option<usize>> {
        let Course { start, goal, ruler, ref bounds, price, ref scanner } = *course;
        let scanner = scanner.specialised::<VARIANT>();
        let mut nodes = self.nodes.begin(scanner.view.layer.costs.len(), first, STRAIGHT * price)?;
        let mut jumps = [Jump::default(); MOST_JUMPS];
        let (mut bound, mut patience, mut last) = (limit, self.patience.saturating_sub(self.work), None);
        nodes.reserve()?;
        let (origin, first_steps) = (Node { cell: start as u32, ..Node::default() }, scanner.view.steps_from(start));
        // The node that is due next stays out of the open list, so the processor can start on it before its f is known.
        let mut due = Some((nodes.add(origin), origin));
        while let Some((number, from)) = if due.is_some() { due.take() } else { nodes.pop(bound) } {
            if from.f() >= bound {
                continue;
            }
            let cell = from.cell as Cell;
            let onward = if from.parent == 0 { first_steps } else { scanner.onward(cell, from.jump) };
            let (parent, steps) = nodes.settle(number, &from, onward);
            if from.cell as Cell == goal {
                (last, bound) = (Some(parent), if order == Order::Landmarks { from.cost + 1 } else { from.cost });
                continue;
            }
            if steps == 0 {
                continue;
            }
            if VARIANT == ANY && nodes.count > patience {
                if !doubt(goal)? {
                    break;
                }
                patience = usize::MAX;
            }
            nodes.reserve()?;
            scanner.for_each_jump::<VARIANT>(
                cell,
                steps,
                &ruler,
                &mut jumps,
                #[inline(always)]
                |Landing { jump, cell, length, ground, distance }| {
                    let (cost, plain) = (from.cost + length * Cost::from(ground), distance * price);
                    let informed = (plain as i64).max(bounds.at(cell, ground)) as Cost;
                    let estimate = if order == Order::Distance { plain } else { informed }.min(u32::MAX.into()) as u32;
                    let node =
                        Node { cost, estimate, cell: cell as u32, parent: parent as u32, jump, ..Node::default() };
                    if cost + informed >= bound {
                        return;
                    }
                    let number = nodes.add(node);
                    prefetch(&scanner.view.layer.around, cell);
                    if !nodes.is_due(node.f()) {
                        nodes.push(number, node.f());
                    } else if let Some((earlier, _)) = due.replace((number, node)) {
                        nodes.push(earlier, 0);
                    }
                },
            );
        }
        self.work += nodes.count;
        Ok(last)
    }

    /// Hands the way to a node to the straightener, and gives its cost.
    fn trace(&mut self, layer: &Layer, last: usize) -> Result<Cost> {
        let (nodes, mut number) = (self.nodes.nodes(), last);
        self.straightener.clear();
        while nodes[number].parent != 0 {
            if nodes[number].tie() != 0 {
                self.ties.settle(&layer.lattice, nodes, number)?;
            }
            let node = &nodes[number];
            let price = if layer.is_uniform() { layer.cheapest() } else { layer.costs[node.cell as Cell] };
            self.straightener.prepend(&layer.lattice, node.jump.legs(), price)?;
            number = node.parent as usize;
        }
        Ok(nodes[last].cost)
    }

    /// The same for the way that the hub labels give, if it costs less than `bound`.
    fn join(&mut self, hubs: &HubLabels, jumps: Jumps, ends: [Cell; 2], bound: Cost) -> Result<Option<Cost>> {
        let (layer, price) = (jumps.view.layer, jumps.view.layer.cheapest());
        let Some((length, route)) = self.joiner.join(hubs, &layer.lattice.shape, ends, &mut self.work)? else {
            return Ok(None);
        };
        let Some(cost) = cost_below(layer, length, bound) else { return Ok(None) };
        self.straightener.clear();
        for jump in route.windows(2).rev() {
            self.straightener.prepend(&layer.lattice, jump[0].legs_to(jump[1]), price)?;
        }
        Ok(Some(cost))
    }
}

/// The highest cost of a path for which [`Order::Distance`] is tried, unless too few paths can tie for it to pay.
#[inline]
fn longest_first_try(Jumps { view, tables, .. }: Jumps, ends: [Cell; 2], distance: Cost) -> Option<Cost> {
    let (layer, shape) = (view.layer, &view.layer.lattice.shape);
    let (open, is_cluttered) = (layer.open_count() as Cost, tables.is_cluttered(layer));
    let longest = distance + if is_cluttered { DETOUR_IN_CLUTTER * STRAIGHT * Cost::from(layer.cheapest()) } else { 0 };
    if layer.lattice.moves == Moves::Four {
        // Among scattered walls, countless 4-way paths tie that are a little longer than the distance.
        return Some(longest + distance / STRAIGHT * tables.runs.stop_count() as Cost / open * STRAIGHT);
    }
    // The paths that are no longer than the distance fill a parallelogram, and part at each island in it.
    let [(_, diagonal), (_, straight)] = Position::of(shape, ends[0]).legs_to(Position::of(shape, ends[1]));
    let (islands, walls) = (tables.islands.max(0) as Cost, shape.bounds.cell_count() - open);
    let has_many_ties = (diagonal * straight) as Cost * islands >= ISLANDS_FOR_TIES * open;
    (is_cluttered || has_many_ties || walls <= islands * WALLS_PER_SMALL_ISLAND).then_some(longest)
}

/// The cost of a way of this `length` on even ground, if that is below `bound`.
fn cost_below(layer: &Layer, length: Cost, bound: Cost) -> Option<Cost> {
    Some(length * Cost::from(layer.cheapest())).filter(|&cost| cost < bound)
}
