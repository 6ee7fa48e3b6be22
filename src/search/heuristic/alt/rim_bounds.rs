//! Lower bounds for the block search, on the cost of a way without links.
//!
//! The tables hold [`Metric::Symmetric`](crate::search::sweep::Metric) distances. A real way costs [`TILT`] more for each
//! unit by which the cell at its end is dearer than the one at its start.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use super::Alt;
use super::measure::read_rims;
use super::storage::Rims;
use crate::grid::{Cell, Layer, Rim, SIDE, Spot};
use crate::search::sweep::{FAR, Row, Sweeper, TILT, Tile, Tiles, vectorized};
use crate::thresholds::{BAKED_LANDMARKS_FOR_BLOCKS, BAKED_LANDMARKS_FOR_JPS, MOST_LANDMARK_BLOCKS};

const MOST_TABLES: usize = BAKED_LANDMARKS_FOR_BLOCKS;
const _: () = assert!(BAKED_LANDMARKS_FOR_JPS <= MOST_TABLES);

/// Where some cells lie in each usable table.
///
/// The tables hold only rims and ports, and every way into a block passes one of those. If that one has the distance `d`,
/// and is `walk` from the closest of the cells, then `low <= d + walk` and `high >= d - walk`. So a way from a rim with
/// the distance `e` costs at least `low - e`, and at least `e - high`.
#[derive(Clone, Copy)]
pub struct Span {
    low: [u32; MOST_TABLES],
    high: [u32; MOST_TABLES],
    /// The cost of the cheapest of the cells.
    cost: u8,
}

/// The usable tables.
pub struct RimBounds<'a> {
    alt: &'a Alt,
    layer: &'a Layer,
    tiles: &'a Tiles,
    rims: [&'a [Rims]; MOST_TABLES],
    ports: [&'a [u32]; MOST_TABLES],
    count: usize,
}

impl Alt {
    /// `None` while no table may be used.
    pub fn rim_bounds<'a>(&'a self, layer: &'a Layer, tiles: &'a Tiles) -> Option<RimBounds<'a>> {
        let (rims, ports, usable) = ([&[][..]; MOST_TABLES], [&[][..]; MOST_TABLES], self.usable());
        let mut bounds = RimBounds { alt: self, layer, tiles, rims, ports, count: 0 };
        for table in (0..self.storage.tables).filter(|table| usable >> table & 1 != 0) {
            bounds.rims[bounds.count] = self.storage.rims(table);
            bounds.ports[bounds.count] = &self.ports[Self::port_slots(layer, table, 0..layer.chart.seam.ports.len())];
            bounds.count += 1;
        }
        (usable != 0).then_some(bounds)
    }
}

impl RimBounds<'_> {
    /// The span of some open cells, which are sorted by their spots in their home blocks.
    /// It takes a sweep for each of those, and is `None` if they are too many.
    pub fn span(&self, sweeper: &mut Sweeper, homes: &[(Spot, usize)]) -> Option<Span> {
        let by_block = || homes.chunk_by(|a, b| a.0.block == b.0.block);
        if by_block().nth(MOST_LANDMARK_BLOCKS).is_some() {
            return None;
        }
        let mut span = Span { low: [FAR; MOST_TABLES], high: [0; MOST_TABLES], cost: u8::MAX };
        for homes in by_block() {
            let (block, mut walks, mut to_rims) = (homes[0].0.block, [[FAR; SIDE]; SIDE], [[FAR; SIDE]; 4]);
            for &(Spot { x, y, .. }, _) in homes {
                walks[y][x] = 0;
                span.cost = span.cost.min(self.tiles.costs[block][y][x]);
            }
            sweeper.cells[0] = self.alt.floor[block];
            sweeper.price(self.layer, self.tiles, block, self.alt.metric());
            sweeper.settle(&mut walks, false, &mut to_rims, 0);
            vectorized!(self.widen_by_rims(block, &to_rims, &mut span));
            self.widen_by_ports(block, &walks, &mut span);
        }
        Some(span)
    }

    #[inline(always)]
    fn widen_by_rims(&self, block: usize, walks: &[Row<u32>; 4], span: &mut Span) {
        for (table, rims) in self.rims[..self.count].iter().enumerate() {
            let (rims, mut low, mut high) =
                (read_rims(&self.layer.chart, rims, block), span.low[table], span.high[table]);
            for (&distance, &walk) in rims.as_flattened().iter().zip(walks.as_flattened()) {
                (low, high) = (low.min(distance + walk), high.max(distance.saturating_sub(walk)));
            }
            (span.low[table], span.high[table]) = (low, high);
        }
    }

    fn widen_by_ports(&self, block: usize, walks: &Tile<u32>, span: &mut Span) {
        let seam = &self.layer.chart.seam;
        for port in seam.of(block) {
            let walk = walks[seam.ports[port].home.y][seam.ports[port].home.x];
            for (table, distances) in self.ports[..self.count].iter().enumerate() {
                span.low[table] = span.low[table].min(distances[port] + walk);
                span.high[table] = span.high[table].max(distances[port].saturating_sub(walk));
            }
        }
    }

    /// The span of one open cell.
    pub fn span_of(&self, sweeper: &mut Sweeper, cell: Cell) -> Option<Span> {
        self.span(sweeper, &[(self.layer.chart.home(cell), 0)])
    }

    /// The same for the end of a link, which is remembered for later queries.
    pub fn span_of_link_end(&self, sweeper: &mut Sweeper, cell: Cell) -> Option<Span> {
        let span = self.alt.link_ends.get_or_find(cell, || self.span_of(sweeper, cell))?;
        Some(Span { cost: self.layer.costs[cell], ..span })
    }

    /// The bounds to a span along a rim, whose cells have these `costs`.
    #[inline(always)]
    pub fn along(&self, block: usize, rim: Rim, costs: &Row<u8>, to: &Span) -> Row<u32> {
        let mut bounds = [0; SIDE];
        let Some((owner, index)) = self.layer.chart.rim_owner(block, rim) else { return bounds };
        for (table, rims) in self.rims[..self.count].iter().enumerate() {
            for (bound, &distance) in bounds.iter_mut().zip(&rims[owner][index]) {
                // All are below 2^31, so a difference fits with its sign.
                let gap =
                    (to.low[table].wrapping_sub(distance) as i32).max(distance.wrapping_sub(to.high[table]) as i32);
                *bound = gap.max(*bound as i32) as u32;
            }
        }
        for (bound, &cost) in bounds.iter_mut().zip(costs) {
            *bound = self.bound(*bound, cost, to.cost);
        }
        bounds
    }

    pub fn at_port(&self, port: usize, to: &Span) -> u32 {
        let gap = self.gap(|table| [self.ports[table][port]; 2], to);
        self.bound(gap, self.layer.costs[self.layer.chart.seam.ports[port].cell], to.cost)
    }

    /// The bound from one cell to some that have their homes in other blocks.
    pub fn between(&self, from: &Span, to: &Span) -> u32 {
        self.bound(self.gap(|table| [from.low[table], from.high[table]], to), from.cost, to.cost)
    }

    /// The widest gap that any table has between two spans.
    fn gap(&self, from: impl Fn(usize) -> [u32; 2], to: &Span) -> u32 {
        let gap = |table: usize| {
            let [low, high] = from(table);
            to.low[table].saturating_sub(high).max(low.saturating_sub(to.high[table]))
        };
        (0..self.count).map(gap).fold(0, u32::max)
    }

    /// What a gap proves between cells of these costs.
    #[inline(always)]
    fn bound(&self, gap: u32, from: u8, to: u8) -> u32 {
        let [from, to] = [u32::from(from) * TILT as u32, u32::from(to) * TILT as u32];
        (gap + to).saturating_sub(from + (gap / 64 + 1) * self.alt.stretch).min(FAR)
    }
}
