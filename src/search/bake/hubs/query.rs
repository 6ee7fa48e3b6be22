//! A shortest path from hub labels: jump from each end to the corners in sight, and join their labels.

use super::{Corner, Hubs};
use crate::Result;
use crate::grid::{Cell, Cost, Layer, View};
use crate::memory::{Grow, heap_bytes, zeroed};
use crate::search::jump::{JumpIndex, Scanner};
use crate::search::path::Route;

/// A corner that one jump from an end of the path reaches.
#[derive(Clone, Copy)]
struct Gate {
    /// No path through it costs less.
    least: Cost,
    cost: Cost,
    corner: Corner,
}

/// A cost above 16 bits that tell ways apart, so that the least is the cheapest, and the same of equals in any order.
type Way = u64;
const NO_WAY: Way = 1 << 62;

/// A path through a hub.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Meeting {
    cost: Cost,
    hub: Corner,
    /// The places of the two gates in the hub's tree.
    start_twig: u16,
    goal_twig: u16,
}

#[derive(Default)]
pub struct Joiner {
    start_gates: Vec<Gate>,
    goal_gates: Vec<Gate>,
    /// For each hub, `NO_WAY` less the best way there from the start. All 0 between queries.
    from_start: Vec<Way>,
    cells: Vec<u32>,
}
heap_bytes!(Joiner: start_gates, goal_gates, from_start, cells);

impl Joiner {
    /// Finds the shortest way below `bound` as if the map had only walls and cells of cost 1, and leaves it in `route`.
    #[inline(never)]
    pub fn join(
        &mut self,
        hubs: &Hubs,
        view: View,
        index: &JumpIndex,
        [start, goal]: [Cell; 2],
        bound: Cost,
        route: &mut Route,
    ) -> Result<Option<Cost>> {
        let layer = view.layer;
        let (scanner, ruler) = (Scanner::new(view, index), layer.lattice.ruler(goal));
        if ruler.distance(start).max(index.towards(goal).estimate(start)) >= bound {
            return Ok(None);
        }
        if scanner.can_jump(start, goal) {
            route.end_at(goal);
            scanner.prepend_jump(route, start, false)?;
            return Ok(Some(ruler.distance(start)));
        }
        find_gates(hubs, layer, index, start, goal, &mut self.start_gates)?;
        find_gates(hubs, layer, index, goal, start, &mut self.goal_gates)?;
        let meeting = self.meet(hubs)?;

        // A jump from the goal may reach one of the start's gates without that being a corner from its side.
        let (mut best, mut shared) = (meeting.map_or(bound, |meeting| meeting.cost.min(bound)), None);
        for gate in &self.start_gates {
            let cell = hubs.cells[usize::from(gate.corner)] as Cell;
            let is_better = (gate.least, Some(cell)) < (best, shared);
            if is_better && gate.least == gate.cost + ruler.distance(cell) && scanner.can_jump(goal, cell) {
                (best, shared) = (gate.least, Some(cell));
            }
        }
        if best == bound {
            return Ok(None);
        }
        route.end_at(goal);
        match (shared, meeting) {
            (None, Some(meeting)) => self.trace(hubs, &scanner, meeting, route)?,
            _ => shared.into_iter().try_for_each(|cell| scanner.prepend_jump(route, cell, true))?,
        }
        scanner.prepend_jump(route, start, false)?;
        Ok(Some(best))
    }

    /// Joins the most promising gate of each side, and then only those others that could do as well.
    fn meet(&mut self, hubs: &Hubs) -> Result<Option<Meeting>> {
        if self.from_start.len() < hubs.cells.len() {
            self.from_start = zeroed(hubs.cells.len())?;
        }
        let (Some((&first_start, starts)), Some((&first_goal, goals))) =
            (self.start_gates.split_first(), self.goal_gates.split_first())
        else {
            return Ok(None);
        };
        let table = &mut self.from_start[..];
        spread(hubs, first_start, table);
        let mut best = gather(hubs, first_goal, table);
        let first_cost = best.cost;
        let rivals = starts.iter().filter(|gate| gate.least <= first_cost);
        if rivals.clone().map(|&gate| spread(hubs, gate, table)).count() > 0 {
            best = gather(hubs, first_goal, table);
        }
        for &gate in goals {
            if gate.least <= best.cost {
                best = best.min(gather(hubs, gate, table));
            }
        }
        for gate in rivals.chain([&first_start]) {
            hubs.label(gate.corner).iter().for_each(|entry| table[usize::from(entry.hub)] = 0);
        }
        Ok((best.cost < NO_WAY >> 16).then_some(best))
    }

    /// Walks back from the goal to its gate, up the hub's tree, and down it to the start's gate.
    fn trace(&mut self, hubs: &Hubs, scanner: &Scanner, meeting: Meeting, route: &mut Route) -> Result<()> {
        for (cell, count) in hubs.way_to_hub(meeting.hub, meeting.goal_twig).zip(0..) {
            scanner.prepend_jump(route, cell as Cell, count == 0)?;
        }
        self.cells.clear();
        hubs.way_to_hub(meeting.hub, meeting.start_twig).try_for_each(|cell| self.cells.try_push(cell))?;
        self.cells.iter().rev().try_for_each(|&cell| scanner.prepend_jump(route, cell as Cell, true))
    }
}

/// The gates of `here` on the way to `there`, the most promising first.
#[inline]
fn find_gates(
    hubs: &Hubs,
    layer: &Layer,
    index: &JumpIndex,
    here: Cell,
    there: Cell,
    gates: &mut Vec<Gate>,
) -> Result<()> {
    gates.clear();
    hubs.sights.for_each(layer, here, |corner| gates.try_push(Gate { least: 0, cost: 0, corner }))?;
    // The landmarks only rule out gates that are strictly worse, so their history does not show.
    let (near, far, gauge) = (layer.lattice.ruler(here), layer.lattice.ruler(there), index.towards(there));
    let mut first = u64::MAX;
    for (gate, place) in gates.iter_mut().zip(0..) {
        let cell = hubs.cells[usize::from(gate.corner)] as Cell;
        gate.cost = near.distance(cell);
        gate.least = gate.cost + far.distance(cell).max(gauge.estimate(cell));
        first = first.min(gate.least << 24 | place);
    }
    if !gates.is_empty() {
        gates.swap(0, first as usize % (1 << 24));
    }
    Ok(())
}

#[inline]
fn spread(hubs: &Hubs, gate: Gate, table: &mut [Way]) {
    for entry in hubs.label(gate.corner) {
        let (best, way) = (
            &mut table[usize::from(entry.hub)],
            (gate.cost + Cost::from(entry.distance)) << 16 | Way::from(entry.twig),
        );
        *best = (NO_WAY - way).max(*best);
    }
}

#[inline]
fn gather(hubs: &Hubs, gate: Gate, table: &[Way]) -> Meeting {
    let label = hubs.label(gate.corner);
    let to_hub = |hub: Corner| NO_WAY - table[usize::from(hub)];
    let ways = label
        .iter()
        .zip(0..)
        .map(|(entry, place)| ((to_hub(entry.hub) >> 16) + Cost::from(entry.distance)) << 16 | place);
    // A label holds at least one hub, if only the corner itself.
    let best = ways.fold(Way::MAX, Way::min);
    let entry = label[usize::from(best as u16)];
    Meeting {
        cost: (best >> 16) + gate.cost,
        hub: entry.hub,
        start_twig: to_hub(entry.hub) as u16,
        goal_twig: entry.twig,
    }
}
