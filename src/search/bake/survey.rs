//! Each cell's cost from a few far-flung landmarks. The difference between two cells bounds the cost between them
//! from below (Goldberg and Harrelson, 2005), which is a far better estimate on weighted maps than distance.

use std::array;

use super::Snapshot;
use crate::grid::{Bits, Cell, Cost, Layer, Obstacles, STRAIGHT, UNLIMITED, View};
use crate::memory::{Grow, heap_bytes, zeroed};
use crate::search::general::{Buckets, Frontier, Graph};
use crate::{Error, Result};

/// As many as one estimate can compare quickly. A memory limit may allow fewer.
const MOST_LANDMARKS: usize = 16;
/// A search in a smaller region is quick without help.
const SMALLEST_REGION: usize = 64;

pub struct Survey {
    /// `landmarks` for each cell, in multiples of `unit`, rounded down. Spare ones at the end keep every read in bounds.
    costs: Vec<u16>,
    landmarks: usize,
    /// Where they begin, so that no cell's costs lie across two cache lines.
    first: usize,
    unit: Cost,
    tilt: Cost,
    /// Whether paths cost on average 2% more than the plain distance says. If not, the survey adds little to that.
    pub is_winding: bool,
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
    fn offsets(&self, cell: Cell) -> &[isize; 8] {
        self.view.layer.lattice.offsets(cell)
    }

    #[inline]
    fn length(&self, cell: Cell, direction: usize, next: Cell) -> Cost {
        let layer = self.view.layer;
        let (here, there) = (Cost::from(layer.costs[cell]), Cost::from(layer.costs[next]));
        here.min(there) * layer.lattice.moves.length(direction) + here.abs_diff(there) * self.tilt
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
        let landmarks = ((memory_limit / size_of::<u16>()).saturating_sub(2 * MOST_LANDMARKS) / layer.costs.len())
            .min(MOST_LANDMARKS);
        if landmarks == 0 {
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
            frontier.begin(view, [source], UNLIMITED)?;
            loop {
                let ended = frontier.advance(&graph, 1 << 16, |_, cost| cost, &mut |round, _| {
                    done += round.len();
                    for &(cell, cost) in round {
                        visit(cell, cost);
                    }
                    Ok(())
                })?;
                let go_on = proceed((done as f32 / (layer.open_count() * (landmarks + 1)) as f32).min(1.0));
                if ended || !go_on {
                    return Ok(go_on);
                }
            }
        };

        let mut seen = Bits::new(layer.costs.len())?;
        let (mut outposts, mut longest, mut all_costs, mut all_distances) = (Vec::new(), 0, 0u128, 0u128);
        for cell in layer.lattice.shape.whole().cells().filter(|&cell| layer.is_open(cell)) {
            if seen.get(cell) {
                continue;
            }
            let (mut size, mut last, source) = (0, cell, cell);
            let go_on = flood(cell, &mut |cell, cost| {
                seen.set(cell, true);
                all_costs += u128::from(cost);
                all_distances += u128::from(layer.lattice.distance(source, cell) * Cost::from(layer.cheapest()));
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
        let costs: Vec<u16> = zeroed(layer.costs.len() * landmarks + 2 * MOST_LANDMARKS)?;
        let first = costs.as_ptr().align_offset(size_of::<[u16; MOST_LANDMARKS]>()).min(MOST_LANDMARKS);
        let mut survey = Self {
            costs,
            landmarks,
            first,
            unit: 2 * longest / 65_535 + 1,
            tilt: graph.tilt,
            is_winding: 50 * all_costs > 51 * all_distances,
        };
        for mut landmark in outposts {
            for lane in 0..landmarks {
                let mut farthest = (0u32, landmark);
                let go_on = flood(landmark, &mut |cell, cost| {
                    let costs = &mut survey.costs[survey.first + cell * landmarks..][..=lane];
                    costs[lane] = (cost / survey.unit).min(65_535) as u16;
                    // A landmark helps most from behind the goal, so the mean draws them to the rim.
                    let nearest = u32::from(costs.iter().copied().fold(u16::MAX, u16::min));
                    let mean = costs.iter().map(|&cost| u32::from(cost)).sum::<u32>() / costs.len() as u32;
                    farthest = farthest.max((if nearest == 0 { 0 } else { nearest + 2 * mean }, cell));
                })?;
                if !go_on {
                    return Ok(None);
                }
                landmark = farthest.1;
            }
        }
        Ok(Some(survey))
    }

    /// Whether it knows enough more than the plain distance to repay the general search for its slower estimates.
    /// A short search is over too soon for that.
    #[inline(never)]
    pub fn helps(&self, layer: &Layer, start: Cell, goal: Cell) -> bool {
        let distance = layer.lattice.distance(start, goal);
        let short_way = 16 * STRAIGHT * Cost::from(layer.costs[start].max(layer.costs[goal]));
        let enough = short_way.max((distance + 24 * STRAIGHT) * Cost::from(layer.cheapest()));
        self.is_winding && distance > 8 * STRAIGHT && self.costs_to(layer, goal).estimate(start) > enough
    }

    /// Lower bounds on the cost to `goal`.
    pub fn costs_to<'a>(&'a self, layer: &'a Layer, goal: Cell) -> Bounds<'a> {
        let in_use = array::from_fn(|lane| if lane < self.landmarks { u16::MAX } else { 0 });
        Bounds {
            survey: self,
            layer,
            goal: *self.at(goal),
            in_use,
            unit: self.unit,
            goal_height: self.tilt * Cost::from(layer.costs[goal]),
        }
    }

    /// The same on a uniform map, as if every open cell cost 1.
    pub fn lengths_to<'a>(&'a self, layer: &'a Layer, goal: Cell) -> Bounds<'a> {
        Bounds { unit: self.unit / Cost::from(layer.cheapest()), ..self.costs_to(layer, goal) }
    }

    /// For each cell, half of its estimate to `goal` less its estimate from `start`, give or take a constant.
    /// Along any way it falls by no more than the way's cost and [`Self::error`].
    pub fn balance<'a>(&'a self, layer: &'a Layer, start: Cell, goal: Cell) -> impl Fn(Cell) -> i64 + Copy {
        let (from_start, to_goal) = (self.costs_to(layer, start), self.costs_to(layer, goal));
        move |cell| {
            let gaps = i64::from(to_goal.gap(cell)) - i64::from(from_start.gap(cell));
            ((gaps * self.unit as i64) >> 1) - self.tilt as i64 * i64::from(layer.costs[cell])
        }
    }

    pub fn error(&self) -> Cost {
        self.unit + 1
    }

    /// The cell's costs, followed by whatever comes after them.
    #[inline]
    fn at(&self, cell: Cell) -> &[u16; MOST_LANDMARKS] {
        self.costs[self.first + cell * self.landmarks..].first_chunk().expect("there are spare costs at the end")
    }
}

#[derive(Clone, Copy)]
pub struct Bounds<'a> {
    survey: &'a Survey,
    layer: &'a Layer,
    goal: [u16; MOST_LANDMARKS],
    in_use: [u16; MOST_LANDMARKS],
    unit: Cost,
    goal_height: Cost,
}

impl Bounds<'_> {
    #[inline]
    pub fn estimate(&self, cell: Cell) -> Cost {
        // Rounding can widen a gap by one.
        let level = Cost::from(self.gap(cell).saturating_sub(1)) * self.unit;
        (level + self.goal_height).saturating_sub(self.survey.tilt * Cost::from(self.layer.costs[cell]))
    }

    #[inline]
    fn gap(&self, cell: Cell) -> u16 {
        let here = self.survey.at(cell);
        let gaps: [u16; MOST_LANDMARKS] =
            array::from_fn(|lane| here[lane].abs_diff(self.goal[lane]) & self.in_use[lane]);
        gaps.into_iter().fold(0, u16::max)
    }
}
