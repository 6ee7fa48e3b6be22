//! Lower bounds on the cost of a way without links, from the tables.
//!
//! The tables hold [`Metric::Symmetric`] distances. A real way costs [`TILT`] more for each unit by which the cell at
//! its end is dearer than the one at its start.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use super::Alt;
use super::measure::read_rims;
use super::storage::{Rims, TABLES_PER_WORD};
use crate::grid::{Cell, Cost, Layer, Rim, SIDE};
use crate::search::Target;
use crate::search::sweep::{FAR, Metric, Row, Sweeper, TILT, Tiles, vectorized};
use crate::thresholds::{BAKED_LANDMARKS_FOR_BLOCKS, BAKED_LANDMARKS_FOR_JPS};

const MOST_TABLES: usize = BAKED_LANDMARKS_FOR_BLOCKS;
const _: () = assert!(BAKED_LANDMARKS_FOR_JPS <= MOST_TABLES);

/// One table, and the least and greatest distance that it has for a target.
#[derive(Clone, Copy, Default)]
struct Active<'a> {
    rims: &'a [Rims],
    span: [u32; 2],
}

/// Bounds for the block search.
pub struct RimBounds<'a> {
    tables: [Active<'a>; MOST_TABLES],
    count: usize,
    /// [`TILT`] times the cost of the cheapest target.
    target_level: u32,
    stretch: u32,
}

impl Alt {
    /// Bounds on the way to the closest of the `targets`. It takes a sweep for each target.
    pub fn rim_bounds(
        &self,
        layer: &Layer,
        tiles: &Tiles,
        sweeper: &mut Sweeper,
        targets: &[Target],
    ) -> Option<RimBounds<'_>> {
        let usable = Some(self.usable()).filter(|&usable| usable != 0)?;
        let (mut spans, mut cheapest) = ([[u32::MAX, 0]; MOST_TABLES], u8::MAX);
        for target in targets {
            let spot = layer.chart.home(target.cell);
            let (mut tile, mut rims) = ([[FAR; SIDE]; SIDE], [[FAR; SIDE]; 4]);
            (tile[spot.y][spot.x], cheapest) = (0, cheapest.min(layer.costs[target.cell]));
            sweeper.cells[0] = self.floor[spot.block];
            sweeper.price(layer, tiles, spot.block, Metric::Symmetric { stretch: self.stretch });
            sweeper.settle(&mut tile, false, &mut rims, 0);
            vectorized!(self.widen_spans(layer, spot.block, &rims, &mut spans));
        }
        let mut tables = [Active::default(); MOST_TABLES];
        for (active, table) in tables.iter_mut().zip((0..MOST_TABLES).filter(|table| usable >> table & 1 != 0)) {
            *active = Active { rims: self.storage.rims(table), span: spans[table] };
        }
        let count = usable.count_ones() as usize;
        Some(RimBounds { tables, count, target_level: u32::from(cheapest) * TILT as u32, stretch: self.stretch })
    }

    /// Takes in a target that is so far from the rims of its block.
    #[inline(always)]
    fn widen_spans(&self, layer: &Layer, block: usize, to_rims: &[Row<u32>; 4], spans: &mut [[u32; 2]]) {
        for (table, [low, high]) in spans.iter_mut().enumerate().take(self.storage.tables) {
            let (rims, mut distance) = (read_rims(&layer.chart, self.storage.rims(table), block), FAR);
            for (&rim, &to_rim) in rims.as_flattened().iter().zip(to_rims.as_flattened()) {
                distance = distance.min(rim + to_rim);
            }
            (*low, *high) = (distance.min(*low), distance.max(*high));
        }
    }

    /// Bounds for JPS, if the tables are laid out for it with so many words a cell, to a `goal` of this `cost`.
    #[inline]
    pub fn cell_bounds<const WORDS: usize>(&self, goal: Cell, cost: u8) -> Option<CellBounds<'_, WORDS>> {
        let usable = Some(self.usable()).filter(|&usable| usable != 0 && self.storage.words_per_cell == WORDS)?;
        let cells = self.storage.cells();
        let lanes = |word: usize| {
            let is_usable = |lane: usize| usable >> (word * TABLES_PER_WORD + lane) & 1;
            (0..TABLES_PER_WORD).map(|lane| (is_usable(lane) * 0xFFFF) << (16 * lane)).sum()
        };
        Some(CellBounds {
            cells,
            goal: *cells[goal * WORDS..].first_chunk()?,
            usable: std::array::from_fn(lanes),
            unit: (Cost::from(64 - self.stretch) << self.storage.shift),
            goal_level: Cost::from(cost) * TILT,
        })
    }
}

impl RimBounds<'_> {
    /// The bounds along a rim, whose cells have these `costs`.
    #[inline(always)]
    pub fn along(&self, layer: &Layer, block: usize, rim: Rim, costs: &Row<u8>) -> Row<u32> {
        let mut bounds = [0; SIDE];
        let Some((owner, index)) = layer.chart.rim_owner(block, rim) else { return bounds };
        for &Active { rims, span: [low, high] } in &self.tables[..self.count] {
            for (bound, &distance) in bounds.iter_mut().zip(&rims[owner][index]) {
                // Both are below 2^31, so their difference fits with its sign.
                let gap = (low.wrapping_sub(distance) as i32).max(distance.wrapping_sub(high) as i32);
                *bound = gap.max(*bound as i32) as u32;
            }
        }
        for (bound, &cost) in bounds.iter_mut().zip(costs) {
            let excess = u32::from(cost) * TILT as u32 + (*bound / 64 + 1) * self.stretch;
            *bound = (*bound + self.target_level).saturating_sub(excess).min(FAR);
        }
        bounds
    }
}

/// Bounds for JPS.
#[derive(Clone, Copy)]
pub struct CellBounds<'a, const WORDS: usize> {
    cells: &'a [u64],
    goal: [u64; WORDS],
    usable: [u64; WORDS],
    /// What a gap of 64 stands for.
    unit: Cost,
    /// [`TILT`] times the cost of the goal.
    goal_level: Cost,
}

impl<const WORDS: usize> CellBounds<'_, WORDS> {
    /// The bound from a cell of this `cost`.
    #[inline(always)]
    pub fn at(&self, cell: Cell, cost: u8) -> Cost {
        let here: &[u16] = bytemuck::cast_slice(&self.cells[cell * WORDS..][..WORDS]);
        let (goal, usable): (&[u16], &[u16]) = (bytemuck::cast_slice(&self.goal), bytemuck::cast_slice(&self.usable));
        let mut gap = 0;
        for lane in 0..WORDS * TABLES_PER_WORD {
            gap = gap.max(here[lane].abs_diff(goal[lane]) & usable[lane]);
        }
        // Rounding can have widened the gap by one.
        (Cost::from(gap.saturating_sub(1)) * self.unit / 64 + self.goal_level).saturating_sub(Cost::from(cost) * TILT)
    }
}
