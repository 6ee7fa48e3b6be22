//! Everything derived from the terrain for one kind of unit, and how it follows edits.

use super::Bake;
use super::jump::JumpIndex;
use crate::Result;
use crate::grid::{Area, Cell, Layer, Links, Obstacles, Regions, Terrain, View};
use crate::memory::heap_bytes;

pub struct Kind {
    pub layer: Layer,
    pub regions: Regions,
    pub(super) jumps: Option<JumpIndex>,
    pub bake: Option<Bake>,
}
heap_bytes!(Kind: layer, regions, jumps, bake);

impl Kind {
    pub fn new(layer: Layer) -> Result<Self> {
        let regions = Regions::new(&layer)?;
        let jumps = layer.lattice.moves.is_square().then(|| JumpIndex::new(&layer, &regions)).transpose()?;
        Ok(Self { regions, jumps, layer, bake: None })
    }

    /// The name of a cell's region; 0 for a wall.
    #[inline(never)]
    pub fn region(&self, cell: Cell) -> u32 {
        self.regions.name(&self.layer, cell)
    }

    /// Follows new values in `area`. It cannot fail, so an edit is never left half done.
    #[inline(never)]
    pub fn update_costs(&mut self, area: Area, values: &[u8]) {
        // Past this share of the map, starting afresh is cheaper than going cell by cell.
        if values.len() > self.layer.costs.len() / 4 {
            self.layer.rebuild(area, values);
            self.regions.rebuild(&self.layer);
            if let Some(jumps) = &mut self.jumps {
                jumps.rebuild(&self.layer, &self.regions);
            }
            return;
        }
        self.layer.update_costs(area, values, |layer, cell| {
            self.regions.toggle(layer, cell);
            if let Some(jumps) = &mut self.jumps {
                jumps.toggle(layer, cell);
            }
        });
        self.finish_edit(area);
        self.heal(64 + 2 * values.len(), None);
    }

    /// Spends about 15 ns for each unit of `budget` on repairs that edits have left. No answer depends on them.
    /// A query gives its start as `home`.
    #[inline]
    pub fn heal(&mut self, budget: usize, home: Option<Cell>) {
        if let Some(jumps) = &mut self.jumps {
            jumps.heal(&self.layer, budget, home);
        }
    }

    /// Makes room for `count` more cells of the terrain to lack an exit.
    pub fn reserve_exits(&mut self, count: usize) -> Result<()> {
        self.layer.reserve_exits(count)?;
        self.regions.reserve_exits(&self.layer)
    }

    /// Follows new exits in `area`, for which room has been reserved.
    pub fn update_exits(&mut self, terrain: &Terrain, area: Area) {
        self.layer.update_exits(terrain, area, |layer, cell, toggled| {
            if !toggled {
                return self.regions.mend(layer, cell, true);
            }
            self.regions.toggle(layer, cell);
            if let Some(jumps) = &mut self.jumps {
                jumps.toggle(layer, cell);
            }
        });
        self.finish_edit(terrain.shape.surroundings(area));
    }

    #[inline(never)]
    fn finish_edit(&mut self, area: Area) {
        self.regions.finish(&self.layer);
        if let Some(jumps) = &mut self.jumps {
            jumps.update_seams(&self.layer, self.layer.lattice.shape.anchors(area, self.layer.size));
        }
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
