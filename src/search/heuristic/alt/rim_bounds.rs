//! Lower bounds for the block search, on the cost of a way without links.
//!
//! The tables hold [`Metric::Symmetric`](crate::search::sweep::Metric) distances. A real way costs [`TILT`] more for each
//! unit by which the cell at its end is dearer than the one at its start.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use super::Alt;
use super::storage::Rims;
use crate::grid::{Cell, Layer, Rim, SIDE, Spot};
use crate::search::homes::Homes;
use crate::search::sweep::{FAR, Kernel, Lanes, Row, Sweeper, TILT, Tile, Tiles, Vector, run};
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
    /// The home block of the cell, or the last of several.
    pub block: u32,
}

impl Span {
    const EMPTY: Self = Self { low: [FAR; MOST_TABLES], high: [0; MOST_TABLES], cost: u8::MAX, block: 0 };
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
    /// The span of a search's targets. It takes a sweep for each of their blocks, and is `None` if those are too many.
    pub fn span(&self, sweeper: &mut Sweeper, homes: &Homes) -> Option<Span> {
        let mut span = homes.blocks().nth(MOST_LANDMARK_BLOCKS).is_none().then_some(Span::EMPTY)?;
        for block in homes.blocks() {
            self.widen(sweeper, block, &mut homes.within(block).map(|(spot, _)| spot), &mut span);
        }
        Some(span)
    }

    /// The span of one cell.
    pub fn span_of(&self, sweeper: &mut Sweeper, cell: Cell) -> Span {
        let (home, mut span) = (self.layer.chart.home(cell), Span::EMPTY);
        self.widen(sweeper, home.block, &mut [home].into_iter(), &mut span);
        span
    }

    /// The same for the end of a link, which is remembered for later queries.
    pub fn span_of_link_end(&self, sweeper: &mut Sweeper, cell: Cell) -> Span {
        Span { cost: self.layer.costs[cell], ..self.alt.link_ends.get_or_find(cell, || self.span_of(sweeper, cell)) }
    }

    fn widen(&self, sweeper: &mut Sweeper, block: usize, spots: &mut dyn Iterator<Item = Spot>, span: &mut Span) {
        let (mut walks, mut to_rims) = ([[FAR; SIDE]; SIDE], [[FAR; SIDE]; 4]);
        for Spot { x, y, .. } in spots {
            walks[y][x] = 0;
            (span.block, span.cost) = (block as u32, span.cost.min(self.tiles.costs[block][y][x]));
        }
        sweeper.cells[0] = self.alt.floor[block];
        sweeper.price(self.layer, self.tiles, block, self.alt.metric());
        sweeper.settle(&mut walks, false, &mut to_rims, 0);
        run(Widening { bounds: self, block, walks: &to_rims, span });
        self.widen_by_ports(block, &walks, span);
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

    /// The bounds to a span along a rim, whose cells have these `costs`.
    #[inline(always)]
    pub fn along<V: Vector>(&self, block: usize, rim: Rim, costs: V, to: &Span) -> V {
        let mut gap = costs.splat(0);
        let Some((owner, index)) = self.layer.chart.rim_owner(block, rim) else { return gap };
        for (rims, (&low, &high)) in self.rims[..self.count].iter().zip(to.low.iter().zip(&to.high)) {
            let distances = gap.load(&rims[owner][index]);
            gap = gap.greater(gap.splat(low).above(distances)).greater(distances.above(gap.splat(high)));
        }
        self.bound(gap, costs, to.cost)
    }

    pub fn at_port(&self, port: usize, to: &Span) -> u32 {
        let gap = self.gap(|table| [self.ports[table][port]; 2], to);
        self.bound(gap, self.layer.costs[self.layer.chart.seam.ports[port].cell].into(), to.cost)
    }

    /// The bound from one cell to another, or to several that have their homes in other blocks.
    pub fn between(&self, from: &Span, to: &Span) -> u32 {
        // Within a block, a way need not pass a rim.
        if from.block == to.block {
            return 0;
        }
        self.bound(self.gap(|table| [from.low[table], from.high[table]], to), from.cost.into(), to.cost)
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
    fn bound<L: Lanes>(&self, gap: L, from: L, to: u8) -> L {
        let stretch = ((gap >> 6) + gap.splat(1)) * gap.splat(self.alt.stretch);
        (gap + gap.splat(u32::from(to) * TILT as u32))
            .above(from * gap.splat(TILT as u32) + stretch)
            .lesser(gap.splat(FAR))
    }
}

/// Takes the rims of a block into a span, whose cells are so far from them.
struct Widening<'a> {
    bounds: &'a RimBounds<'a>,
    block: usize,
    walks: &'a [Row<u32>; 4],
    span: &'a mut Span,
}

impl Kernel for Widening<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        let Self { bounds, block, walks, span } = self;
        for (table, rims) in bounds.rims[..bounds.count].iter().enumerate() {
            let (mut low, mut high) = (zero.splat(span.low[table]), zero.splat(span.high[table]));
            for (rim, walks) in walks.iter().enumerate() {
                let Some((owner, index)) = bounds.layer.chart.rim_owner(block, rim) else { continue };
                let (distances, walks) = (zero.load(&rims[owner][index]), zero.load(walks));
                (low, high) = (low.lesser(distances + walks), high.greater(distances.above(walks)));
            }
            (span.low[table], span.high[table]) = (low.least(), FAR - (zero.splat(FAR) - high).least());
        }
    }
}
