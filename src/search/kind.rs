//! Everything derived from the terrain for one kind of unit, and how it follows edits.

use super::Bake;
use crate::Result;
use crate::grid::{Area, Layer, Links, Obstacles, Regions, Rules, Terrain, View};
use crate::memory::heap_bytes;

pub struct Kind {
    pub layer: Layer,
    pub regions: Regions,
    pub bake: Option<Bake>,
}
heap_bytes!(Kind: layer, regions, bake);

impl Kind {
    pub fn new(terrain: &Terrain, rules: Rules) -> Result<Self> {
        let layer = Layer::new(terrain, rules)?;
        Ok(Self { regions: Regions::new(&layer)?, layer, bake: None })
    }

    /// Follows new values in `area`. It cannot fail, so an edit is never left half done.
    #[inline]
    pub fn update_costs(&mut self, terrain: &Terrain, area: Area) {
        // Past this share of the map, starting afresh is cheaper than going cell by cell.
        if area.cell_count() > terrain.values.len() / 4 {
            self.layer.rebuild(terrain);
            self.regions.rebuild(&self.layer);
            return;
        }
        self.layer.update_costs(terrain, area, |layer, cell| self.regions.mend(layer, cell));
        self.regions.finish(&self.layer);
    }

    /// Follows new exits in `area`, for which the layer has reserved room.
    pub fn update_exits(&mut self, terrain: &Terrain, area: Area) {
        self.layer.update_exits(terrain, area, |layer, cell| self.regions.mend(layer, cell));
        self.regions.finish(&self.layer);
    }
}

/// What a search runs on: one kind of unit, in one state of the grid.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub kind: &'a Kind,
    pub links: &'a Links,
}

impl<'a> Ground<'a> {
    pub fn view(self, obstacles: &'a Obstacles) -> View<'a> {
        View { layer: &self.kind.layer, links: self.links, obstacles }
    }
}
