//! Chooses the landmarks of a survey, and fills its tables.

use super::format::{Format, MOST_INTERLEAVED, MOST_TABLES, NARROW};
use super::levelled::Levelled;
use super::{Places, Survey, read};
use crate::grid::{Bits, Cell, Cost, Obstacles, STRAIGHT, UNLIMITED, View};
use crate::memory::{Grow, HeapBytes, zeroed};
use crate::search::bake::{Snapshot, default_limit};
use crate::search::general::{Buckets, Frontier};
use crate::{Error, Result};

/// A search in a smaller region is quick without help.
const SMALLEST_REGION: usize = 64;
/// The most that one read takes.
const RECORD: usize = NARROW * MOST_INTERLEAVED;

impl Survey {
    pub fn new(snapshot: &Snapshot, memory_limit: usize, proceed: &dyn Fn(f32) -> bool) -> Result<Option<Self>> {
        let (layer, obstacles) = (&snapshot.layer, Obstacles::default());
        let places = Places::new(layer)?;
        // The search from the goal needs 8 bytes a cell for its labels, and both searches need queues.
        let usual = default_limit(layer);
        let bytes = memory_limit.min(usual - (11 * layer.costs.len()).min(usual / 2));
        let room = bytes.saturating_sub(places.heap_bytes() + 2 * RECORD) / places.count.max(1);
        if room < NARROW {
            return Err(Error::TooLarge);
        }
        let view = View { layer, links: &snapshot.links, obstacles: &obstacles };
        let mut surveyor = Surveyor { view, frontier: Frontier::default(), proceed, done: 0, floods: 1 + MOST_TABLES };
        let Some(outline) = surveyor.outline()? else { return Ok(None) };
        let format = Format::choose(view, &outline, room, snapshot.suits_jumps);
        surveyor.floods = 1 + format.tables;
        let bytes: Vec<u8> = zeroed(places.count * format.width * format.tables + 2 * RECORD)?;
        let first = bytes.as_ptr().align_offset(RECORD).min(RECORD);
        let mut survey = Self { bytes, first, places, format, is_winding: outline.is_winding };
        Ok(surveyor.fill(&mut survey, &outline.outposts)?.then_some(survey))
    }
}

/// What one flood of each region shows.
pub struct Outline {
    /// A far cell of each region that is worth a survey.
    outposts: Vec<Cell>,
    /// No two cells of a region are further apart on the levelled map.
    pub span: Cost,
    /// Whether the longest way has more than twice the cells of one across a square of the same area.
    pub has_corridors: bool,
    is_winding: bool,
}

struct Surveyor<'a> {
    view: View<'a>,
    frontier: Frontier<Buckets>,
    proceed: &'a dyn Fn(f32) -> bool,
    /// The cells that floods have closed, and at most how often they will close each.
    done: usize,
    floods: usize,
}

impl Surveyor<'_> {
    fn outline(&mut self) -> Result<Option<Outline>> {
        let layer = self.view.layer;
        let (mut seen, mut outposts) = (Bits::new(layer.costs.len())?, Vec::new());
        let (mut longest, mut all_prices, mut all_costs, mut all_distances) = (0, 0, 0u128, 0u128);
        for source in (0..layer.costs.len()).filter(|&cell| layer.is_open(cell)) {
            if seen.get(source) {
                continue;
            }
            let (mut size, mut last) = (0, source);
            let go_on = self.flood(source, None, &mut |cell, cost| {
                seen.set(cell, true);
                all_prices += Cost::from(layer.costs[cell]);
                all_costs += u128::from(cost);
                all_distances += u128::from(2 * layer.lattice.distance(source, cell) * Cost::from(layer.cheapest()));
                (size, last, longest) = (size + 1, cell, longest.max(cost));
            })?;
            if !go_on {
                return Ok(None);
            }
            if size >= SMALLEST_REGION {
                outposts.try_push(last)?;
            }
        }
        let area = layer.open_count() as Cost;
        let steps = longest / (2 * STRAIGHT * all_prices / area.max(1)).max(1);
        Ok(Some(Outline {
            outposts,
            span: 2 * longest,
            has_corridors: steps.saturating_mul(steps) > 4 * area,
            is_winding: 50 * all_costs > 51 * all_distances,
        }))
    }

    /// Gives each region its own landmarks, every one far from those before it.
    fn fill(&mut self, survey: &mut Survey, outposts: &[Cell]) -> Result<bool> {
        let format = survey.format;
        // For each place, the greatest of its entries so far and their sum, in at most 24 bits each.
        let mut closeness: Vec<[u32; 2]> = zeroed(survey.places.count)?;
        for &outpost in outposts {
            let (mut landmark, mut farthest) = (outpost, (0, outpost));
            for table in 0..format.tables {
                let backward = format.is_directed.then_some(table % 2 == 1);
                if backward != Some(true) {
                    landmark = farthest.1;
                }
                farthest.0 = u32::MAX;
                let start = survey.table_start(table);
                let go_on = self.flood(landmark, backward, &mut |cell, cost| {
                    let entry = format.greatest().saturating_sub(cost / format.unit);
                    survey.format.is_exact &= cost % format.unit == 0;
                    let at = start + survey.offset(cell);
                    let word = read(&survey.bytes, at, !format.greatest()) as u64 | entry;
                    survey.bytes[at..at + 8].copy_from_slice(&word.to_le_bytes());
                    let [most, sum] = &mut closeness[survey.places.of(cell)];
                    let entry = (entry >> (8 * format.width).saturating_sub(24)) as u32;
                    (*most, *sum) = (entry.max(*most), sum.saturating_add(entry));
                    // A landmark helps most from behind the goal, so the mean draws them to the rim.
                    // A search that picks a few tables gains more from an even spread.
                    let pull = if format.is_interleaved { *sum * 2 } else { *sum / 2 };
                    farthest = farthest.min(((*most * (table as u32 + 1)).saturating_add(pull), cell));
                })?;
                if !go_on {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Gives `visit` twice the cost of each cell: from `source` or `backward` to it, or else on the levelled map.
    /// Tells whether the bake may go on.
    #[inline(never)]
    fn flood(&mut self, source: Cell, backward: Option<bool>, visit: &mut dyn FnMut(Cell, Cost)) -> Result<bool> {
        const SLICE: usize = 1 << 16;
        let Self { view, frontier, done, .. } = self;
        frontier.labels.reset(view.layer.costs.len(), 2 * view.links.len())?;
        frontier.begin(*view, [source], UNLIMITED)?;
        loop {
            let arrive = &mut |round: &[(Cell, Cost)], _: &mut Cost| {
                *done += round.len();
                for &(cell, cost) in round {
                    visit(cell, cost << u8::from(backward.is_some()));
                }
                Ok(())
            };
            let ended = match backward {
                Some(backward) => frontier.flood(*view, backward, SLICE, arrive)?,
                None => frontier.advance(&Levelled::new(*view), SLICE, |_, cost| cost, arrive)?,
            };
            let go_on = (self.proceed)((*done as f32 / view.layer.open_count() as f32 / self.floods as f32).min(1.0));
            if ended || !go_on {
                return Ok(go_on);
            }
        }
    }
}
