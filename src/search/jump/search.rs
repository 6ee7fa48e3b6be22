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
use super::scan::{Jump, MOST_JUMPS, Scanner};
use crate::Result;
use crate::grid::{Cell, Cost, Layer, Ruler, STRAIGHT};
use crate::memory::{Grow, heap_bytes};
use crate::search::general::{Buckets, Labels, ORIGIN, OpenList};
use crate::search::path::Route;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Distance,
    Landmarks,
}

/// One way to a cell. A cheaper way gets a new node.
#[derive(Clone, Copy, Default)]
struct Node {
    cost: Cost,
    /// What it is queued by.
    f: Cost,
    cell: u32,
    /// 0 for the start.
    parent: u32,
    jump: Jump,
    /// The steps that follow any of the equal ways here, and those of them that are still to be scanned.
    onward: u8,
    unscanned: u8,
}

#[derive(Default)]
pub struct Jumper {
    /// Node 0 stands for every cell that has none.
    nodes: Vec<Node>,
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
    scanner: Scanner<'a>,
}

impl Jumper {
    /// Finds the shortest way that costs less than `bound`, as if every open cell cost 1, and leaves it in `route`.
    /// `estimate` gives the landmarks' lower bound for a cell.
    #[inline]
    #[allow(clippy::too_many_arguments, reason = "they are borrowed from different owners")]
    pub fn search(
        &mut self,
        layer: &Layer,
        index: &JumpIndex,
        estimate: impl Fn(Cell) -> Cost,
        labels: &mut Labels,
        [start, goal]: [Cell; 2],
        bound: Cost,
        route: &mut Route,
    ) -> Result<Option<Cost>> {
        let ruler = layer.lattice.ruler(goal);
        let trip = Trip { start, goal, ruler, estimate, scanner: index.scanner(layer) };
        let distance = ruler.distance(start);
        let least = distance.max((trip.estimate)(start));
        let short = distance + if index.is_cluttered(layer) { 0 } else { index.usual_detour(layer, distance) };
        for (order, bound) in [(Order::Distance, bound.min(short + 1)), (Order::Landmarks, bound)] {
            if least >= bound {
                continue;
            }
            self.run(&trip, labels, order, bound)?;
            self.unguided_nodes += if index.landmarks.is_sound() { 0 } else { self.nodes.len() };
            if let Some(last) = labels.cost(goal) {
                return self.trace(layer, last as usize, route).map(Some);
            }
        }
        Ok(None)
    }

    /// Labels each cell that it reaches with the index of its node.
    fn run(
        &mut self,
        trip: &Trip<impl Fn(Cell) -> Cost>,
        labels: &mut Labels,
        order: Order,
        limit: Cost,
    ) -> Result<()> {
        let Trip { start, goal, ruler, ref estimate, ref scanner } = *trip;
        // What a way is queued by, or the most that there is if it cannot stay within the limit.
        let rank = |cell: Cell, cost: Cost| {
            let plain = cost + ruler.distance(cell);
            let informed = plain.max(cost + estimate(cell));
            (if order == Order::Distance { plain } else { informed }) | Cost::from(informed >= limit).wrapping_neg()
        };
        self.begin(scanner.layer, labels, start, rank(start, 0))?;
        let Self { nodes, open, landings, .. } = self;
        let mut jumps = [Jump::default(); MOST_JUMPS];
        let mut bound = if start == goal { 0 } else { limit };
        while open.seek(bound) {
            let mut parent = 0;
            open.take(1, |node| parent = node);
            let steps = mem::take(&mut nodes[parent].unscanned);
            let Node { cost, f, cell, .. } = nodes[parent];
            if steps == 0 || f >= bound {
                continue;
            }
            let jumps = scanner.scan(cell as Cell, steps, ruler.goal, &mut jumps);
            if nodes.capacity() - nodes.len() < jumps.len() {
                // Doubling would add bytes for each cell of a cluttered map.
                nodes.try_reserve_exact(nodes.len() / 8 + 2 * MOST_JUMPS)?;
            }
            open.reserve(jumps.len())?;
            // A loop of its own lets the cache misses of all the landings overlap.
            for (landing, &jump) in landings.iter_mut().zip(jumps) {
                let (cell, length) = scanner.land(cell as Cell, jump);
                let (cost, onward) = (cost + length, scanner.onward(cell, jump));
                *landing = Node {
                    cost,
                    f: rank(cell, cost),
                    cell: cell as u32,
                    parent: parent as u32,
                    jump,
                    onward,
                    unscanned: onward,
                };
            }
            for new in &landings[..jumps.len()] {
                let cell = new.cell as Cell;
                let index = labels.cost(cell).unwrap_or(0) as usize;
                let old = &mut nodes[index];
                if new.cost > old.cost || new.f >= bound {
                    continue;
                }
                if new.cost == old.cost {
                    if old.absorb(new) && cell != goal {
                        open.push(index, new.f);
                    }
                    continue;
                }
                old.unscanned = 0;
                labels.set(cell, nodes.len() as Cost, ORIGIN, cell);
                if cell == goal {
                    bound = new.cost + Cost::from(order == Order::Landmarks);
                } else {
                    open.push(nodes.len(), new.f);
                }
                nodes.push(*new);
            }
        }
        Ok(())
    }

    #[inline]
    fn begin(&mut self, layer: &Layer, labels: &mut Labels, start: Cell, f: Cost) -> Result<()> {
        if self.landings.is_empty() {
            self.nodes.try_hold(256)?;
            self.landings.try_hold(MOST_JUMPS)?;
            self.landings.resize(MOST_JUMPS, Node::default());
        }
        let steps = layer.unfenced_steps(start);
        labels.reset(layer.costs.len(), 0)?;
        labels.set(start, 1, ORIGIN, start);
        self.nodes.clear();
        self.nodes.push(Node { cost: Cost::MAX, ..Node::default() });
        self.nodes.push(Node { f, cell: start as u32, onward: steps, unscanned: steps, ..Node::default() });
        self.open.reset(f, STRAIGHT)?;
        self.open.reserve(1)?;
        self.open.push(1, f);
        Ok(())
    }

    fn trace(&self, layer: &Layer, last: usize, route: &mut Route) -> Result<Cost> {
        let mut node = &self.nodes[last];
        route.end_at(node.cell as Cell);
        while node.parent != 0 {
            let [sweep, run] = node.jump.legs();
            route.prepend_legs(&layer.lattice, [run, sweep])?;
            node = &self.nodes[node.parent as usize];
        }
        Ok(self.nodes[last].cost)
    }
}

impl Node {
    /// Takes in another way of the same cost, and tells whether the node must be queued again for it.
    #[inline]
    fn absorb(&mut self, other: &Self) -> bool {
        if other.jump < self.jump {
            (self.jump, self.parent) = (other.jump, other.parent);
        }
        let (new_steps, was_queued) = (other.onward & !self.onward, self.unscanned != 0);
        self.onward |= new_steps;
        self.unscanned |= new_steps;
        new_steps != 0 && !was_queued
    }
}
