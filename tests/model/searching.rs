//! What Dijkstra makes of the steps and links.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use astar::Point;

use super::Model;

impl Model {
    /// The least cost from any source to each cell, or with `backward` from each cell to any source; else infinite.
    /// A way may end in a wall, but not leave one.
    pub fn costs(&self, sources: &[Point], backward: bool) -> Vec<f64> {
        self.costs_from(&sources.iter().map(|&source| (source, 0.0)).collect::<Vec<_>>(), backward)
    }

    /// The same where each source has a cost to start from.
    pub fn costs_from(&self, sources: &[(Point, f64)], backward: bool) -> Vec<f64> {
        let mut costs = vec![f64::INFINITY; self.walls.len()];
        let mut offers = costs.clone();
        // Floats of one sign are ordered as their bits.
        let mut queue: BinaryHeap<_> =
            sources.iter().map(|&(source, cost)| Reverse((cost.to_bits(), source))).collect();
        while let Some(Reverse((bits, cell))) = queue.pop() {
            let cost = f64::from_bits(bits);
            if costs[self.at(cell)].is_finite() {
                continue;
            }
            costs[self.at(cell)] = cost;
            let mut offer = |next: Point, hop: Option<f64>| {
                if let Some(sum) = hop.map(|hop| cost + hop).filter(|&sum| sum < offers[self.at(next)]) {
                    offers[self.at(next)] = sum;
                    queue.push(Reverse((sum.to_bits(), next)));
                }
            };
            for neighbour in self.tiling.neighbours(cell) {
                let next = self.surface.go(cell, neighbour.offset);
                let Some(next) = next.filter(|&next| costs[self.at(next)].is_infinite()) else { continue };
                let step = if backward {
                    self.step_to(next, self.tiling.back(next, neighbour))
                } else {
                    self.step_to(cell, neighbour)
                };
                offer(next, step.map(|step| step.1));
            }
            for &(from, to, _) in self.links.iter().filter(|link| cell == if backward { link.1 } else { link.0 }) {
                offer(if backward { from } else { to }, self.link(from, to));
            }
        }
        costs
    }

    /// The open cells that a unit in a wall reaches by the fewest steps, each at its least cost, and how many steps that is.
    pub fn ways_out(&self, start: Point) -> (Vec<(Point, f64)>, usize) {
        let (mut ring, mut seen) = (BTreeMap::from([(start, 0.0)]), vec![false; self.walls.len()]);
        for steps in 0.. {
            if ring.is_empty() || ring.keys().any(|&cell| self.is_open(cell)) {
                return (ring.into_iter().filter(|&(cell, _)| self.is_open(cell)).collect(), steps);
            }
            for &cell in ring.keys() {
                seen[self.at(cell)] = true;
            }
            for (cell, cost) in std::mem::take(&mut ring) {
                for (next, step) in self.steps_in_a_wall(cell).filter(|step| !seen[self.at(step.0)]) {
                    let least = ring.entry(next).or_insert(f64::INFINITY);
                    *least = least.min(cost + step);
                }
            }
        }
        unreachable!()
    }

    /// Which of `starts` have a path to `goal`.
    pub fn reaching(&self, starts: &[Point], goal: Point) -> Vec<bool> {
        let costs = self.costs(&[goal], true);
        starts
            .iter()
            .map(|&start| self.is_open(goal) && self.is_open(start) && costs[self.at(start)].is_finite())
            .collect()
    }

    pub fn is_reachable(&self, start: Point, goal: Point) -> bool {
        self.reaching(&[start], goal)[0]
    }

    pub fn would_block(&self, cells: &[Point], starts: &[Point], goal: Point) -> bool {
        self.reaching(starts, goal) != self.without(cells, &[]).reaching(starts, goal)
    }
}
