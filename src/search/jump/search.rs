//! A* over the corners.
//!
//! The landmarks depend on the history of edits, and the path must not. Two orders of search keep it so:
//! - [`Order::Landmarks`] expands every node that could lie on a shortest path, and of equal ways into a node keeps
//!   the least jump. However good the estimate, the same ways are compared.
//! - [`Order::Distance`] stops at the first shortest path. Its order is that of the plain distance, and the landmarks
//!   only drop nodes that cannot lead to the goal in time, which leaves the order of the others as it was.
//!
//! The second is much faster among scattered walls, where countless paths tie, and slower where detours are long.
//! So it is tried first, for paths up to a length that follows from the cells alone.

use std::mem;

use super::JumpIndex;
use super::nodes::{Node, Nodes};
use super::scan::{Jump, MOST_JUMPS, Scanner};
use crate::Result;
use crate::grid::{Cell, Cost, Layer, Ruler, STRAIGHT, View};
use crate::memory::{Grow, heap_bytes};
use crate::search::general::{self, Buckets, OpenList};
use crate::search::path::Route;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Distance,
    Landmarks,
}

#[derive(Default)]
pub struct Jumper {
    nodes: Nodes,
    open: Buckets<256>,
    landings: Vec<Node>,
    /// The nodes that searches have made without the landmarks' help, since this was last taken.
    pub unguided_nodes: usize,
}
heap_bytes!(Jumper: nodes, open, landings);

/// What stays the same throughout a search.
struct Trip<'a, E> {
    start: Cell,
    goal: Cell,
    ruler: Ruler,
    estimate: E,
    price: Cost,
    scanner: Scanner<'a>,
}

impl Jumper {
    /// Finds the shortest way without links that costs less than `bound`, and leaves it in `route`.
    /// `estimate` gives the landmarks' lower bound for a cell, in multiples of the cheapest cost.
    #[inline]
    pub fn search(
        &mut self,
        view: View,
        index: &JumpIndex,
        estimate: impl Fn(Cell) -> Cost,
        [start, goal]: [Cell; 2],
        bound: Cost,
        route: &mut Route,
    ) -> Result<Option<Cost>> {
        let (layer, price) = (view.layer, Cost::from(view.layer.cheapest()));
        let ruler = layer.lattice.ruler(goal);
        let distance = ruler.distance(start);
        let least = distance.max(estimate(start)) * price;
        let short = distance + if index.is_cluttered(layer) { 0 } else { index.usual_detour(layer, distance) };
        let trip = Trip { start, goal, ruler, estimate, price, scanner: Scanner::new(view, index) };
        for (order, bound) in [(Order::Distance, bound.min(short * price + 1)), (Order::Landmarks, bound)] {
            if least >= bound {
                continue;
            }
            self.begin(view, start, if order == Order::Distance { distance * price } else { least })?;
            self.run(&trip, order, bound)?;
            self.unguided_nodes += if index.landmarks.is_sound() { 0 } else { self.nodes.list.len() };
            if let last @ 1.. = self.nodes.find(goal) {
                return self.trace(layer, last, route).map(Some);
            }
        }
        Ok(None)
    }

    fn begin(&mut self, view: View, start: Cell, f: Cost) -> Result<()> {
        if self.landings.is_empty() {
            self.landings.try_hold(MOST_JUMPS)?;
            self.landings.resize(MOST_JUMPS, Node::default());
        }
        let steps = view.steps_from(start);
        self.nodes.reset(view.layer.costs.len())?;
        self.open.reset(f, STRAIGHT * Cost::from(view.layer.cheapest()), general::Order::Rough)?;
        self.open.reserve(1)?;
        self.open
            .push(self.nodes.add(Node { cell: start as u32, onward: steps, unscanned: steps, ..Node::default() }), f);
        Ok(())
    }

    #[inline(never)]
    fn run(&mut self, trip: &Trip<impl Fn(Cell) -> Cost>, order: Order, limit: Cost) -> Result<()> {
        let Trip { start, goal, ruler, ref estimate, price, ref scanner } = *trip;
        let Self { nodes, open, landings, .. } = self;
        let mut jumps = [Jump::default(); MOST_JUMPS];
        let mut bound = if start == goal { 0 } else { limit };
        while open.seek(bound) {
            let mut parent = 0;
            open.take(1, |node| parent = node);
            let steps = mem::take(&mut nodes.list[parent].unscanned);
            let from = nodes.list[parent];
            if steps == 0 || from.f(price) >= bound {
                continue;
            }
            let jumps = scanner.scan(from.cell as Cell, steps, ruler.goal, &mut jumps);
            nodes.reserve(jumps.len())?;
            open.reserve(jumps.len())?;
            // A loop of its own lets the cache misses of all the landings overlap.
            let mut count = 0;
            for &jump in jumps {
                let (cell, cost, onward) = scanner.land(from.cell as Cell, jump);
                let (cost, plain) = (from.cost + cost, ruler.distance(cell));
                let informed = plain.max(estimate(cell)).min(u32::MAX.into());
                let estimate = if order == Order::Distance { plain } else { informed } as u32;
                landings[count] = Node {
                    cost,
                    estimate,
                    cell: cell as u32,
                    parent: parent as u32,
                    rival: 0,
                    jump,
                    onward,
                    unscanned: onward,
                };
                count += usize::from(cost + informed * price < limit);
            }
            for new in &landings[..count] {
                let (index, is_goal) = (nodes.find(new.cell as Cell), new.cell as Cell == goal);
                let old = &mut nodes.list[index];
                if new.cost > old.cost || new.f(price) >= bound {
                    continue;
                }
                if new.cost == old.cost {
                    if old.absorb(new) && !is_goal {
                        open.push(index, new.f(price));
                    }
                    continue;
                }
                old.unscanned = 0;
                let index = nodes.add(*new);
                if is_goal {
                    bound = new.cost + Cost::from(order == Order::Landmarks);
                } else {
                    open.push(index, new.f(price));
                }
            }
        }
        Ok(())
    }

    fn trace(&self, layer: &Layer, last: usize, route: &mut Route) -> Result<Cost> {
        let mut node = &self.nodes.list[last];
        route.end_at(node.cell as Cell);
        while node.parent != 0 {
            let [sweep, run] = node.jump.legs();
            route.prepend_legs(&layer.lattice, [run, sweep])?;
            node = &self.nodes.list[node.parent as usize];
        }
        Ok(self.nodes.list[last].cost)
    }
}
