//! A path from hub labels: it leaves the start through a *gate*, a corner in sight, and comes to the goal through
//! another. The labels of the gates tell the rest.

use std::mem;

use super::super::rank::{Position, Rank};
use super::graph::Corner;
use super::labels::{Entry, heading};
use super::{HubLabels, IN, OUT};
use crate::Result;
use crate::grid::{Cell, Cost, Shape};
use crate::memory::{Grow, HeapBytes, zeroed};
use crate::thresholds::LABEL_ENTRIES_PER_NODE;

#[derive(Clone, Copy)]
struct Gate {
    corner: Corner,
    way: u8,
    /// From the gate's end of the path.
    length: u32,
    /// No path through it is shorter.
    least: u32,
}

/// Above any length that the labels give, and no sum with one overflows.
const NO_WAY: u32 = u32::MAX / 2;

#[derive(Default)]
pub struct Joiner {
    gates: [Vec<Gate>; 2],
    /// For each hub, [`NO_WAY`] less the length of the best way there from the start. All 0 between queries.
    to_hubs: Vec<u32>,
    /// The best route so far, and the one that is compared with it.
    routes: [Vec<Position>; 2],
}

impl HeapBytes for Joiner {
    fn heap_bytes(&self) -> usize {
        let pairs = [0, 1].map(|index| self.gates[index].heap_bytes() + self.routes[index].heap_bytes());
        pairs[0] + pairs[1] + self.to_hubs.heap_bytes()
    }
}

impl Joiner {
    /// The length of the path between two cells, and the cells between which it jumps. The path must turn at a corner.
    pub fn join(
        &mut self,
        hubs: &HubLabels,
        shape: &Shape,
        cells: [Cell; 2],
        work: &mut usize,
    ) -> Result<Option<(Cost, &[Position])>> {
        if self.to_hubs.len() < hubs.positions.len() {
            self.to_hubs = zeroed(hubs.positions.len())?;
        }
        let ends = cells.map(|cell| Position::of(shape, cell));
        let starts = [OUT, IN].map(|side| hubs.gates[side].starts(cells[side]));
        for side in [OUT, IN] {
            let gates = &mut self.gates[side];
            gates.clear();
            hubs.gates[side]
                .for_each(starts[side], |corner| gates.try_push(Gate { corner, way: 0, length: 0, least: 0 }))?;
            let mut first = u64::MAX;
            for (gate, index) in gates.iter_mut().zip(0..) {
                let position = hubs.position(gate.corner);
                gate.way = heading(1 - side, position, ends[side]) as u8;
                gate.length = position.length_to(ends[side]);
                gate.least = gate.length + position.length_to(ends[1 - side]);
                hubs.labels[side].prefetch(gate.corner, gate.way.into());
                first = first.min(u64::from(gate.least) << 32 | index);
            }
            if gates.is_empty() {
                return Ok(None);
            }
            gates.swap(0, first as u32 as usize);
        }
        let length = self.meet(hubs);
        let found = if length < NO_WAY { self.choose(hubs, ends, length) } else { Ok(()) };
        for gate in &self.gates[OUT] {
            let label = hubs.labels[OUT].of(gate.corner, gate.way.into());
            for entry in label {
                self.to_hubs[usize::from(entry.hub)] = 0;
            }
            *work += 1 + label.len() / LABEL_ENTRIES_PER_NODE;
        }
        found.map(|()| (length < NO_WAY).then_some((length.into(), &self.routes[0][..])))
    }

    /// Gives the path's length. It joins the most promising gate of each side, and then only those that could do as well.
    /// The start keeps those gates, and each of the goal's learns a closer bound.
    fn meet(&mut self, hubs: &HubLabels) -> u32 {
        let ([starts, goals], to_hubs) = (&mut self.gates, &mut self.to_hubs[..]);
        let spread = |gate: &Gate, to_hubs: &mut [u32]| {
            for entry in hubs.labels[OUT].of(gate.corner, gate.way.into()) {
                let best = &mut to_hubs[usize::from(entry.hub)];
                *best = (NO_WAY - gate.length - entry.distance).max(*best);
            }
        };
        let gather = |gate: &Gate, to_hubs: &[u32]| {
            let lengths = hubs.labels[IN].of(gate.corner, gate.way.into()).iter();
            gate.length + lengths.fold(NO_WAY, |least, &entry| least.min(through(to_hubs, entry)))
        };
        spread(&starts[0], to_hubs);
        let mut best = gather(&goals[0], to_hubs);
        starts.retain(|gate| gate.least <= best);
        starts.iter().skip(1).for_each(|gate| spread(gate, to_hubs));
        for gate in goals {
            if gate.least <= best {
                gate.least = gather(gate, to_hubs);
                best = best.min(gate.least);
            }
        }
        best
    }

    /// Of the ways of this `length` through a hub, keeps the route of the least rank.
    fn choose(&mut self, hubs: &HubLabels, ends: [Position; 2], length: u32) -> Result<()> {
        let Self { gates: [starts, goals], to_hubs, routes: [best, other] } = self;
        let rank = |route: &[Position]| route.windows(2).map(|jump| jump[0].rank_to(jump[1])).sum::<Rank>();
        let mut least = None;
        best.clear();
        for goal in goals.iter().filter(|gate| gate.least == length) {
            let label = hubs.labels[IN].of(goal.corner, goal.way.into());
            for &last in label.iter().filter(|&&entry| goal.length + through(to_hubs, entry) == length) {
                for start in starts.iter().filter(|gate| gate.least <= length) {
                    let label = hubs.labels[OUT].of(start.corner, start.way.into());
                    let Ok(index) = label.binary_search_by_key(&last.hub, |entry| entry.hub) else { continue };
                    if start.length + label[index].distance + last.distance + goal.length != length {
                        continue;
                    }
                    trace(hubs, ends, [label[index], last], other)?;
                    if !best.is_empty() {
                        let (least, rank) = (least.get_or_insert_with(|| rank(best)), rank(other));
                        if *least <= rank {
                            continue;
                        }
                        *least = rank;
                    }
                    mem::swap(best, other);
                }
            }
        }
        Ok(())
    }
}

/// The length of the best way from the start through an entry's hub to its corner.
#[inline]
fn through(to_hubs: &[u32], entry: Entry) -> u32 {
    NO_WAY - to_hubs[usize::from(entry.hub)] + entry.distance
}

fn trace(hubs: &HubLabels, ends: [Position; 2], entries: [Entry; 2], route: &mut Vec<Position>) -> Result<()> {
    route.clear();
    let mut first = 0;
    for side in [OUT, IN] {
        first = route.len();
        route.try_push(ends[side])?;
        hubs.labels[side]
            .trees
            .way_to_hub(entries[side])
            .try_for_each(|corner| route.try_push(hubs.position(corner)))?;
    }
    // Both halves end with the hub.
    route.pop();
    route[first..].reverse();
    Ok(())
}
