//! Each cell's cost from a few far-flung landmarks. The difference between two cells bounds the cost between them
//! from below (Goldberg and Harrelson, 2005), which is a far better estimate on weighted maps than distance.

use super::Snapshot;
use crate::grid::{Bits, Cell, Cost, Layer, Obstacles, STRAIGHT, UNLIMITED, View};
use crate::memory::{Grow, heap_bytes, zeroed};
use crate::search::general::{Buckets, Frontier, Graph};
use crate::{Error, Result};

const LANDMARKS: usize = 16;
/// A search in a smaller region is quick without help.
const SMALLEST_REGION: usize = 64;

pub struct Survey {
    /// In multiples of `unit`, rounded down.
    costs: Vec<[u16; LANDMARKS]>,
    unit: Cost,
    tilt: Cost,
}
heap_bytes!(Survey: costs);

/// The map with every way open in both directions at one cost, so that a landmark serves from either side.
///
/// A step pays for the cell that it enters, so uphill costs more than downhill. Taking `tilt` times the rise off
/// every step changes a path's cost by an amount that depends on its ends alone, and nearly evens the two out.
struct Levelled<'a> {
    view: View<'a>,
    tilt: Cost,
}

impl Graph for Levelled<'_> {
    #[inline]
    fn steps(&self, cell: Cell) -> u8 {
        self.view.layer.unfenced_steps(cell)
    }

    #[inline]
    fn step(&self, cell: Cell, direction: usize) -> (Cell, Cost) {
        let layer = self.view.layer;
        let next = layer.lattice.neighbour(cell, direction);
        let (here, there) = (Cost::from(layer.costs[cell]), Cost::from(layer.costs[next]));
        (next, here.min(there) * layer.lattice.moves.length(direction) + here.abs_diff(there) * self.tilt)
    }

    fn links(&self, cell: Cell) -> impl Iterator<Item = (Cell, Cost)> {
        self.view.open_links(cell, false).chain(self.view.open_links(cell, true))
    }

    fn link_count(&self) -> usize {
        2 * self.view.links.len()
    }
}

impl Survey {
    pub fn new(snapshot: &Snapshot, memory_limit: usize, proceed: &dyn Fn(f32) -> bool) -> Result<Option<Self>> {
        let layer = &snapshot.layer;
        if layer.costs.len().saturating_mul(size_of::<[u16; LANDMARKS]>()) > memory_limit {
            return Err(Error::TooLarge);
        }
        let obstacles = Obstacles::default();
        let view = View { layer, links: &snapshot.links, obstacles: &obstacles };
        // A link could be cheaper than the tilt that it would have to give up.
        let graph = Levelled { view, tilt: if view.links.is_empty() { STRAIGHT / 2 } else { 0 } };
        let mut frontier = Frontier::<Buckets>::default();
        let mut done = 0;
        let mut flood = |source: Cell, visit: &mut dyn FnMut(Cell, Cost)| -> Result<bool> {
            frontier.labels.reset(layer.costs.len(), 2 * view.links.len())?;
            frontier.begin(view, [source], 0, UNLIMITED)?;
            loop {
                let ended = frontier.advance(
                    &graph,
                    1 << 16,
                    |_, cost| cost,
                    |cell, cost, _| {
                        done += 1;
                        visit(cell, cost);
                        Ok(())
                    },
                )?;
                let go_on = proceed((done as f32 / (layer.open_count() * (LANDMARKS + 1)) as f32).min(1.0));
                if ended || !go_on {
                    return Ok(go_on);
                }
            }
        };

        let mut seen = Bits::new(layer.costs.len())?;
        let (mut outposts, mut longest) = (Vec::new(), 0);
        for cell in layer.lattice.shape.whole().cells().filter(|&cell| layer.is_open(cell)) {
            if seen.get(cell) {
                continue;
            }
            let (mut size, mut last) = (0, cell);
            let go_on = flood(cell, &mut |cell, cost| {
                seen.set(cell, true);
                (size, last, longest) = (size + 1, cell, longest.max(cost));
            })?;
            if !go_on {
                return Ok(None);
            }
            if size >= SMALLEST_REGION {
                outposts.try_push(last)?;
            }
        }

        // No two cells of a region are further apart than twice the longest cost from one of them.
        let mut survey = Self { costs: zeroed(layer.costs.len())?, unit: 2 * longest / 65_535 + 1, tilt: graph.tilt };
        for mut landmark in outposts {
            for lane in 0..LANDMARKS {
                let mut farthest = (0, landmark);
                let go_on = flood(landmark, &mut |cell, cost| {
                    let costs = &mut survey.costs[cell];
                    costs[lane] = (cost / survey.unit).min(65_535) as u16;
                    farthest = farthest.max((costs[..=lane].iter().copied().fold(u16::MAX, u16::min), cell));
                })?;
                if !go_on {
                    return Ok(None);
                }
                landmark = farthest.1;
            }
        }
        Ok(Some(survey))
    }

    pub fn bounds<'a>(&'a self, layer: &'a Layer, goal: Cell) -> Bounds<'a> {
        Bounds { survey: self, layer, goal: self.costs[goal], goal_height: self.tilt * Cost::from(layer.costs[goal]) }
    }
}

/// Lower bounds on the cost to one goal.
pub struct Bounds<'a> {
    survey: &'a Survey,
    layer: &'a Layer,
    goal: [u16; LANDMARKS],
    goal_height: Cost,
}

impl Bounds<'_> {
    #[inline]
    pub fn estimate(&self, cell: Cell) -> Cost {
        let Survey { costs, unit, tilt } = self.survey;
        let gap = costs[cell].iter().zip(&self.goal).map(|(here, goal)| here.abs_diff(*goal)).fold(0, u16::max);
        // Rounding can widen a gap by one.
        (Cost::from(gap.saturating_sub(1)) * unit + self.goal_height)
            .saturating_sub(tilt * Cost::from(self.layer.costs[cell]))
    }
}
