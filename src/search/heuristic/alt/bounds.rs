//! Lower bounds on the cost of a way without links, from the tables.
//!
//! The tables hold [`Metric::Symmetric`] distances. A real way costs [`TILT`] more for each unit by which the cell at
//! its end is dearer than the one at its start.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use super::Alt;
use super::measure::read_rims;
use super::storage::{Rims, TABLES_PER_WORD};
use crate::grid::{Cell, Layer, Rim, SIDE, Spot};
use crate::search::sweep::{FAR, Metric, Row, Sweeper, TILT, Tiles, vectorized};
use crate::thresholds::{BAKED_LANDMARKS_FOR_BLOCKS, BAKED_LANDMARKS_FOR_JPS, MOST_LANDMARK_BLOCKS};

const MOST_TABLES: usize = BAKED_LANDMARKS_FOR_BLOCKS;
const _: () = assert!(BAKED_LANDMARKS_FOR_JPS <= MOST_TABLES);

/// One table, and the least and greatest distance that it has for a target.
#[derive(Clone, Copy, Default)]
struct Active<'a> {
    rims: &'a [Rims],
    ports: &'a [u32],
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
    /// Bounds on the way to the closest of the `targets`. They are sorted by their spots in their home blocks.
    /// It takes a sweep for each target, or in a block with many of them a sweep for each table.
    pub fn rim_bounds(
        &self,
        layer: &Layer,
        tiles: &Tiles,
        sweeper: &mut Sweeper,
        targets: &[(Spot, usize)],
    ) -> Option<RimBounds<'_>> {
        let by_block = targets.chunk_by(|a, b| a.0.block == b.0.block);
        let usable =
            Some(self.usable()).filter(|&usable| usable != 0 && by_block.clone().count() <= MOST_LANDMARK_BLOCKS)?;
        let (mut spans, mut cheapest) = ([[u32::MAX, 0]; MOST_TABLES], u8::MAX);
        for targets in by_block {
            let (block, spots) = (targets[0].0.block, targets.iter().map(|target| target.0));
            cheapest = spots.clone().fold(cheapest, |least, spot| least.min(tiles.costs[block][spot.y][spot.x]));
            sweeper.cells[0] = self.floor[block];
            sweeper.price(layer, tiles, block, Metric::Symmetric { stretch: self.stretch });
            if targets.len() <= self.storage.tables && layer.chart.seam.of(block).is_empty() {
                for spot in spots {
                    let (mut tile, mut rims) = ([[FAR; SIDE]; SIDE], [[FAR; SIDE]; 4]);
                    tile[spot.y][spot.x] = 0;
                    sweeper.settle(&mut tile, false, &mut rims, 0);
                    vectorized!(self.widen_spans(layer, block, &rims, &mut spans));
                }
                continue;
            }
            for (table, span) in spans.iter_mut().enumerate().take(self.storage.tables) {
                let (mut tile, mut rims) =
                    ([[FAR; SIDE]; SIDE], read_rims(&layer.chart, self.storage.rims(table), block));
                self.load_ports(layer, table, block, &mut tile);
                sweeper.settle(&mut tile, false, &mut rims, 0);
                let distances = spots.clone().map(|spot| tile[spot.y][spot.x]);
                *span = distances.fold(*span, |[low, high], distance| [low.min(distance), high.max(distance)]);
            }
        }
        let mut tables = [Active::default(); MOST_TABLES];
        for (active, table) in tables.iter_mut().zip((0..MOST_TABLES).filter(|table| usable >> table & 1 != 0)) {
            let ports = &self.ports[Self::port_slots(layer, table, 0..layer.chart.seam.ports.len())];
            *active = Active { rims: self.storage.rims(table), ports, span: spans[table] };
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
        let unit = i64::from(64 - self.stretch) << self.storage.shift;
        Some(CellBounds {
            cells,
            mask: Cell::MAX,
            goal: *cells[goal * WORDS..].first_chunk()?,
            usable: std::array::from_fn(lanes),
            unit,
            // Rounding can have widened a gap by one.
            level: i64::from(cost) * TILT as i64 * 64 - unit,
        })
    }
}

impl RimBounds<'_> {
    /// The bounds along a rim, whose cells have these `costs`.
    #[inline(always)]
    pub fn along(&self, layer: &Layer, block: usize, rim: Rim, costs: &Row<u8>) -> Row<u32> {
        let mut bounds = [0; SIDE];
        let Some((owner, index)) = layer.chart.rim_owner(block, rim) else { return bounds };
        for &Active { rims, span: [low, high], .. } in &self.tables[..self.count] {
            for (bound, &distance) in bounds.iter_mut().zip(&rims[owner][index]) {
                // Both are below 2^31, so their difference fits with its sign.
                let gap = (low.wrapping_sub(distance) as i32).max(distance.wrapping_sub(high) as i32);
                *bound = gap.max(*bound as i32) as u32;
            }
        }
        for (bound, &cost) in bounds.iter_mut().zip(costs) {
            *bound = self.bound(*bound, u32::from(cost) * TILT as u32);
        }
        bounds
    }

    pub fn at_port(&self, layer: &Layer, port: usize) -> u32 {
        let gap = self.gap(|index| self.tables[index].ports[port]);
        self.bound(gap, u32::from(layer.costs[layer.chart.seam.ports[port].cell]) * TILT as u32)
    }

    /// The bound from the one target of `other`.
    pub fn from(&self, other: &Self) -> u32 {
        self.bound(self.gap(|index| other.tables[index].span[0]), other.target_level)
    }

    /// The greatest difference between the targets and a cell that has this `distance` in each active table.
    fn gap(&self, distance: impl Fn(usize) -> u32) -> u32 {
        let gap = |index: usize| {
            let ([low, high], distance) = (self.tables[index].span, distance(index));
            low.saturating_sub(distance).max(distance.saturating_sub(high))
        };
        (0..self.count).map(gap).fold(0, u32::max)
    }

    /// What a gap proves from a cell whose cost is `level` / [`TILT`].
    #[inline(always)]
    fn bound(&self, gap: u32, level: u32) -> u32 {
        (gap + self.target_level).saturating_sub(level + (gap / 64 + 1) * self.stretch).min(FAR)
    }
}

/// Bounds for JPS.
#[derive(Clone, Copy)]
pub struct CellBounds<'a, const WORDS: usize> {
    cells: &'a [u64],
    /// 0 makes every cell read the first.
    mask: Cell,
    goal: [u64; WORDS],
    usable: [u64; WORDS],
    /// What a gap of 64 stands for.
    unit: i64,
    /// 64 times what the goal's cost adds to every bound.
    level: i64,
}

impl<const WORDS: usize> CellBounds<'_, WORDS> {
    /// Bounds that tell nothing, so that a search without landmarks needs no code of its own.
    pub const NONE: Self =
        Self { cells: &[0; WORDS], mask: 0, goal: [0; WORDS], usable: [0; WORDS], unit: 0, level: 0 };

    /// The bound from a cell of this `cost`. It may be negative.
    #[inline(always)]
    pub fn at(&self, cell: Cell, cost: u8) -> i64 {
        let here: &[u16] = bytemuck::cast_slice(&self.cells[(cell & self.mask) * WORDS..][..WORDS]);
        let (goal, usable): (&[u16], &[u16]) = (bytemuck::cast_slice(&self.goal), bytemuck::cast_slice(&self.usable));
        let mut gap = 0;
        for lane in 0..WORDS * TABLES_PER_WORD {
            gap = gap.max(here[lane].abs_diff(goal[lane]) & usable[lane]);
        }
        (i64::from(gap) * self.unit + (self.level - i64::from(cost) * TILT as i64 * 64)) >> 6
    }
}
