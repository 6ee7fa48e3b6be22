//! Lower bounds for the block search, on the cost of a way without links.
//!
//! The tables hold [`Metric::Symmetric`](crate::search::sweep::Metric) distances. A real way costs [`TILT`] more for each
//! unit by which the cell at its end is dearer than the one at its start.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use super::Alt;
use super::storage::Rims;
use crate::grid::{Cell, Layer, Rim, SIDE, Spot, ones};
use crate::memory::prefetch;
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
#[derive(Clone, Copy)]
pub struct RimBounds<'a> {
    pub alt: &'a Alt,
    layer: &'a Layer,
    tiles: &'a Tiles,
    /// Those of all tables, one table after another.
    rims: &'a [Rims],
    usable: u32,
}

impl Alt {
    /// `None` while no table may be used.
    pub fn rim_bounds<'a>(&'a self, layer: &'a Layer, tiles: &'a Tiles) -> Option<RimBounds<'a>> {
        let usable = self.usable() as u32;
        (usable != 0).then(|| RimBounds { alt: self, layer, tiles, rims: self.storage.all_rims(), usable })
    }
}

impl RimBounds<'_> {
    #[inline(always)]
    fn tables(&self) -> impl Iterator<Item = usize> + use<> {
        ones(self.usable).map(|table| table % MOST_TABLES)
    }

    /// Where one table has the rim that a block [owns](crate::grid::Chart::rim_owner), counted in rows.
    #[inline(always)]
    fn row_number(&self, table: usize, (owner, index): (usize, usize)) -> usize {
        2 * (table * self.tiles.costs.len() + owner) + index
    }

    #[inline(always)]
    fn row(&self, table: usize, rim: (usize, usize)) -> &Row<u32> {
        &self.rims.as_flattened()[self.row_number(table, rim)]
    }

    fn port(&self, table: usize, port: usize) -> u32 {
        self.alt.ports[Alt::port_slots(self.layer, table, port..port).start]
    }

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
        let mut walks = [[FAR; SIDE]; SIDE];
        for Spot { x, y, .. } in spots {
            walks[y][x] = 0;
            (span.block, span.cost) = (block as u32, span.cost.min(self.tiles.costs[block][y][x]));
        }
        sweeper.cells[0] = self.alt.lowest[block];
        let to_rims = sweeper.walk_to_rims(self.layer, self.tiles, block, self.alt.metric(), &mut walks);
        run(Widening { bounds: self, block, walks: &to_rims, span });
        self.widen_by_ports(block, &walks, span);
    }

    fn widen_by_ports(&self, block: usize, walks: &Tile<u32>, span: &mut Span) {
        let seam = &self.layer.chart.seam;
        for port in seam.of(block) {
            let walk = walks[seam.ports[port].home.y][seam.ports[port].home.x];
            for table in self.tables() {
                span.low[table] = span.low[table].min(self.port(table, port) + walk);
                span.high[table] = span.high[table].max(self.port(table, port).saturating_sub(walk));
            }
        }
    }

    /// The bounds to a span along a rim, whose cells have these `costs`.
    #[inline(always)]
    pub fn along<V: Vector>(&self, block: usize, rim: Rim, costs: V, to: &Span) -> V {
        let mut gap = costs.splat(0);
        let Some(rim) = self.layer.chart.rim_owner(block, rim) else { return gap };
        for table in self.tables() {
            let (distances, low, high) = (gap.load(self.row(table, rim)), to.low[table], to.high[table]);
            gap = gap.greater(gap.splat(low).above(distances)).greater(distances.above(gap.splat(high)));
        }
        self.bound(gap, costs, to.cost)
    }

    #[inline]
    pub fn prefetch(&self, block: usize) {
        for rim in (0..4).filter_map(|rim| self.layer.chart.rim_owner(block, rim)) {
            self.tables().for_each(|table| prefetch(self.rims.as_flattened(), self.row_number(table, rim)));
        }
    }

    pub fn at_port(&self, port: usize, to: &Span) -> u32 {
        let gap = self.gap(|table| [self.port(table, port); 2], to);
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
        self.tables().map(gap).fold(0, u32::max)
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
        for table in bounds.tables() {
            let (mut low, mut high) = (zero.splat(span.low[table]), zero.splat(span.high[table]));
            for (rim, walks) in walks.iter().enumerate() {
                let Some(rim) = bounds.layer.chart.rim_owner(block, rim) else { continue };
                let (distances, walks) = (zero.load(bounds.row(table, rim)), zero.load(walks));
                (low, high) = (low.lesser(distances + walks), high.greater(distances.above(walks)));
            }
            (span.low[table], span.high[table]) = (low.least(), FAR - (zero.splat(FAR) - high).least());
        }
    }
}
