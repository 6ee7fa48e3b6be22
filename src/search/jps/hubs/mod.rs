//! Hub labels, for even ground with diagonal steps. Each corner of a wall lists a few *hubs* that its paths lead to, and
//! a few that its paths come from, such that the path between any two corners has a hub on both lists. A query then
//! needs no search. Abraham, Delling, Goldberg and Werneck, "A Hub-Based Labeling Algorithm for Shortest Paths in Road
//! Networks" (2011).
//!
//! They hold the paths of the least [rank](super::rank), which are those that JPS finds.

mod direct;
mod graph;
mod join;
mod labelling;
mod labels;
mod order;

pub use join::Joiner;

use super::pruning::Pruning;
use super::rank::Position;
use crate::Result;
use crate::grid::{Bits, Cell, Change, Cost, Derived, Layer, Moves, STRAIGHT, View, opposite};
use crate::memory::{HeapBytes, boxed};
use crate::thresholds::{BAKE_BYTES_PER_STEP, SHORTEST_LABEL};
use direct::DirectCorners;
use graph::{Corner, Corners, Graph};
use labelling::Labelling;
use labels::{Entry, Hop, Labels};

/// Indices of the pairs below: what concerns the ways out of a cell, and the ways into it.
const OUT: usize = 0;
const IN: usize = 1;

const BYTES_PER_ENTRY: usize = size_of::<Entry>() + size_of::<Hop>();

pub struct HubLabels {
    positions: Vec<Position>,
    /// The corners at which a path from each cell first may turn, and those at which a path to it last may have.
    gates: [DirectCorners; 2],
    labels: [Labels; 2],
    /// The open cells of the map that they were made for, and how many cells differ from that now.
    open: Bits,
    differences: usize,
    /// The length of the shortest trip that they serve. Larger tables are seldom in the cache, and so pay later.
    shortest_trip: Cost,
}

impl HeapBytes for HubLabels {
    fn heap_bytes(&self) -> usize {
        let sides = [OUT, IN].map(|side| self.gates[side].heap_bytes() + self.labels[side].heap_bytes());
        self.positions.heap_bytes() + self.open.heap_bytes() + sides[OUT] + sides[IN]
    }
}

impl HubLabels {
    pub fn suit(layer: &Layer) -> bool {
        layer.is_even() && layer.lattice.moves.is_square() && layer.lattice.moves != Moves::Four
    }

    /// `None` if they outgrow `memory_limit` or their types, or if `proceed`, which hears of the progress, says no.
    pub fn new(layer: &Layer, memory_limit: usize, proceed: &mut dyn FnMut(f32) -> bool) -> Result<Option<Self>> {
        let pruning = &boxed(Pruning::new(layer.lattice.moves))?[0];
        let most_corners = memory_limit / (2 * SHORTEST_LABEL * BYTES_PER_ENTRY);
        let Some(corners) = Corners::new(layer, pruning, most_corners)? else { return Ok(None) };
        let gates = [
            DirectCorners::new(layer, &corners, true, &|way, around| pruning.is_stop(way, around))?,
            DirectCorners::new(layer, &corners, false, &|way, around| pruning.is_turn(opposite(way), around))?,
        ];
        let mut open = Bits::new(layer.costs.len())?;
        (0..layer.costs.len()).for_each(|cell| open.set(cell, layer.is_open(cell)));

        let graph = Graph::new(layer, pruning, &corners)?;
        let mut hubs = Self {
            positions: corners.positions,
            gates,
            labels: Default::default(),
            open,
            differences: 0,
            shortest_trip: 0,
        };
        let Some(room) = memory_limit.checked_sub(hubs.heap_bytes()) else { return Ok(None) };
        let most = (room / BYTES_PER_ENTRY).min(u32::MAX as usize / 8);
        let Some(wholes) = Labelling::new(&graph, &hubs.positions)?.label_all(most, proceed)? else { return Ok(None) };
        for (side, whole) in wholes.into_iter().enumerate() {
            hubs.labels[side] = Labels::new(layer, pruning, &hubs.positions, side, whole)?;
        }
        hubs.shortest_trip = (hubs.heap_bytes() / BAKE_BYTES_PER_STEP) as Cost * STRAIGHT;
        Ok(Some(hubs).filter(|hubs| hubs.heap_bytes() <= memory_limit))
    }

    /// Whether they serve a trip that costs at `least` so much. An edit sets them aside until it has been undone.
    #[inline]
    pub fn serves(&self, view: View, least: Cost) -> bool {
        let is_long = least >= self.shortest_trip * Cost::from(view.layer.cheapest());
        is_long && self.differences == 0 && view.layer.is_even() && view.obstacles.is_empty()
    }

    #[inline]
    pub fn prefetch(&self, ends: [Cell; 2]) {
        for side in [OUT, IN] {
            self.gates[side].prefetch(ends[side]);
        }
    }

    #[inline]
    fn position(&self, corner: Corner) -> Position {
        self.positions[usize::from(corner)]
    }
}

impl Derived for HubLabels {
    #[inline]
    fn follow(&mut self, layer: &Layer, change: Change) {
        match change {
            Change::Cost { cell, before } => {
                let differs = |cost: u8| usize::from((cost != 0) != self.open.get(cell));
                self.differences = self.differences + differs(layer.costs[cell]) - differs(before);
            }
            Change::Everything => {
                let cells = layer.lattice.shape.whole().cells();
                self.differences = cells.filter(|&cell| layer.is_open(cell) != self.open.get(cell)).count();
            }
            _ => (),
        }
    }
}
