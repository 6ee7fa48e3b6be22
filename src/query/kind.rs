//! Everything that is derived from the terrain for one kind of unit, and how edits reach it.

use super::choice::suits_jps;
use super::upkeep::Upkeep;
use crate::Result;
use crate::grid::{Area, Cell, Change, Derived, EditLog, Layer, Lengths, Links, Obstacles, Regions, Terrain, View};
use crate::memory::heap_bytes;
use crate::search::heuristic::alt::{Alt, Size};
use crate::search::jps::{HubLabels, JpsTables};
use crate::search::sweep::Tiles;
use crate::thresholds::{FEWEST_BLOCKS_FOR_LANDMARKS, LANDMARKS_FOR_BLOCKS, LANDMARKS_FOR_JPS, VISITS_PER_NEW_LINK};

pub struct Kind {
    pub layer: Layer,
    pub(super) regions: Regions,
    pub(super) tiles: Tiles,
    /// For square cells with the usual diagonals, unless the map wraps.
    pub(super) jps: Option<JpsTables>,
    /// The landmarks, unless the map is too small to need any.
    pub(super) alt: Option<Alt>,
    /// More landmarks, once baked. They follow edits as the others do.
    pub(super) bake: Option<Alt>,
    /// Landmarks at the ends of links, on a map with floors.
    pub(super) link_alt: Option<Alt>,
    /// What a bake keeps in place of landmarks, where they fit.
    pub(super) hubs: Option<HubLabels>,
    pub(super) log: EditLog,
    pub(super) upkeep: Upkeep,
    /// Whether the grid has been baked since its last edit.
    pub is_baked: bool,
}
heap_bytes!(Kind: layer, regions, tiles, jps, alt, bake, link_alt, hubs, log);

/// The tables that follow the layer's changes.
struct Tables<'a>(
    &'a mut Regions,
    &'a mut Tiles,
    &'a mut Option<JpsTables>,
    [&'a mut Option<Alt>; 3],
    &'a mut Option<HubLabels>,
    &'a mut EditLog,
);

impl Derived for Tables<'_> {
    #[inline]
    fn prefetch(&self, layer: &Layer, cell: Cell) {
        let Self(regions, tiles, jps, [alt, ..], ..) = self;
        jps.prefetch(layer, cell);
        regions.prefetch(layer, cell);
        tiles.prefetch(layer, cell);
        alt.prefetch(layer, cell);
    }

    #[inline]
    fn follow(&mut self, layer: &Layer, change: Change) {
        let Self(regions, tiles, jps, alts, hubs, log) = self;
        regions.follow(layer, change);
        tiles.follow(layer, change);
        jps.follow(layer, change);
        for alt in alts {
            alt.follow(layer, change);
        }
        hubs.follow(layer, change);
        log.follow(layer, change);
    }

    #[inline]
    fn finish(&mut self, layer: &Layer) {
        let Self(regions, tiles, jps, alts, hubs, log) = self;
        regions.finish(layer);
        tiles.finish(layer);
        jps.finish(layer);
        for alt in alts {
            alt.finish(layer);
        }
        hubs.finish(layer);
        log.finish(layer);
    }
}

impl Kind {
    pub fn new(layer: Layer, links: &Links) -> Result<Self> {
        let lattice = &layer.lattice;
        let takes_jps = lattice.moves.is_square() && !lattice.shape.wraps() && lattice.unit == Lengths::USUAL;
        let size = Size {
            for_blocks: if layer.chart.block_count() < FEWEST_BLOCKS_FOR_LANDMARKS { 0 } else { LANDMARKS_FOR_BLOCKS },
            for_jps: if takes_jps { LANDMARKS_FOR_JPS } else { 0 },
        };
        let mut kind = Self {
            regions: Regions::new(&layer)?,
            tiles: Tiles::new(&layer, links)?,
            jps: takes_jps.then(|| JpsTables::new(&layer)).transpose()?,
            alt: (size.most_tables() > 0).then(|| Alt::new(&layer, size)).transpose()?,
            bake: None,
            link_alt: (size.for_blocks > 0 && lattice.shape.has_floors()).then(|| Alt::at_links(&layer)).transpose()?,
            hubs: None,
            log: EditLog::new()?,
            upkeep: Upkeep::default(),
            is_baked: false,
            layer,
        };
        if let (true, Some(jps)) = (suits_jps(&kind), &mut kind.jps) {
            jps.add_fans(&kind.layer)?;
        }
        kind.measure_landmarks();
        kind.measure_from_links(links, usize::MAX);
        Ok(kind)
    }

    /// The same kind of unit on another `terrain`, whose cells have these `values`. No field can follow that edit.
    pub fn moved(&self, terrain: &Terrain, values: &[u8]) -> Result<Self> {
        let rows = &mut values.chunks(terrain.shape.bounds.width as usize);
        let mut kind = Self::new(Layer::new(terrain, self.layer.rules(), rows)?, &terrain.links)?;
        kind.log.succeed(&self.log);
        Ok(kind)
    }

    /// Whether two-way steps join two open cells.
    #[inline]
    pub fn are_joined(&self, one: Cell, other: Cell) -> bool {
        self.regions.name(&self.layer, one) == self.regions.name(&self.layer, other)
    }

    #[inline]
    fn edit(&mut self, change_layer: impl FnOnce(&mut Layer, &mut Tables)) {
        let Self { layer, regions, tiles, jps, alt, bake, link_alt, hubs, log, .. } = self;
        let mut tables = Tables(regions, tiles, jps, [alt, bake, link_alt], hubs, log);
        change_layer(layer, &mut tables);
        tables.finish(layer);
        self.is_baked = false;
    }

    /// Follows new values in `area`, of which so many differ from the old.
    pub fn update_costs(&mut self, area: Area, values: &[u8], differences: usize) {
        let is_large = self.layer.is_large_edit(area, differences);
        self.edit(|layer, tables| layer.update_costs(area, values, differences, tables));
        if is_large { self.measure_landmarks() } else { self.keep_up_after_edit() }
    }

    /// Makes room for `count` more cells of the terrain to lack an exit, and for so many more to have `edges`.
    pub fn reserve_exits(&mut self, count: usize, edges: usize) -> Result<()> {
        self.layer.reserve_exits(count, edges)
    }

    /// Follows new exits or edges in `area`, of which so many differ from the old. Room for them has been reserved.
    pub fn update_exits(&mut self, terrain: &Terrain, area: Area, differences: usize) {
        self.edit(|layer, tables| layer.update_exits(terrain, area, tables));
        self.keep_up_after_edit();
        self.repair_landmarks(differences / 2);
    }

    /// Follows a change to the link between two cells.
    pub fn update_link(&mut self, links: &Links, ends: [Cell; 2]) {
        self.edit(|layer, tables| {
            for cell in ends {
                tables.follow(layer, Change::Link { cell, is_linked: links.touch(cell) });
            }
        });
        self.measure_from_links(links, VISITS_PER_NEW_LINK);
    }
}

/// What a search runs on: one kind of unit, in one state of the grid.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub kind: &'a Kind,
    pub links: &'a Links,
    pub others: &'a dyn OtherKinds,
}

/// The kinds of unit that share a map.
pub trait OtherKinds {
    /// `None` for a handle of another map.
    fn of(&self, handle: &crate::Grid) -> Option<&Kind>;
}

impl<'a> Ground<'a> {
    pub fn view(self, obstacles: &'a Obstacles) -> View<'a> {
        View { layer: &self.kind.layer, links: self.links, obstacles }
    }

    /// Panics unless every derived table agrees with the cells.
    pub fn validate(self) -> Result<()> {
        let Kind { layer, regions, tiles, jps, .. } = self.kind;
        regions.validate(layer);
        tiles.validate(layer, self.links);
        self.kind.alts().chain(&self.kind.link_alt).try_for_each(|alt| alt.validate(layer, tiles))?;
        jps.iter().try_for_each(|jps| jps.validate(layer))
    }
}
