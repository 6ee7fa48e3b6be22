//! A bake: many more landmarks than a grid has by itself. It is a cache, which makes the same searches look at less.

use super::choice::suits_jps;
use super::{Ground, Kind};
use crate::grid::Layer;
use crate::search::heuristic::alt::{Alt, Size};
use crate::search::sweep::Tiles;
use crate::thresholds::{
    BAKED_LANDMARKS_FOR_BLOCKS, BAKED_LANDMARKS_FOR_JPS, FEWEST_BLOCKS_FOR_LANDMARKS, LANDMARKS_FOR_BLOCKS, MOST_CREDIT,
};
use crate::{Error, Result};

/// How to bake.
#[derive(Clone, Copy, Debug, Default)]
pub struct BakeOptions {
    /// The most bytes that the finished bake may keep. `None`: 48 for each cell.
    pub memory_limit: Option<usize>,
}

/// A copy of the map, so that queries and edits need not wait for a bake.
pub struct Snapshot {
    layer: Layer,
    tiles: Tiles,
    for_jps: bool,
}

impl Snapshot {
    pub fn new(Ground { kind, .. }: Ground) -> Result<Self> {
        Ok(Self { for_jps: suits_jps(kind), layer: kind.layer.try_clone()?, tiles: kind.tiles.try_clone()? })
    }

    /// Gives no tables where they would not help. `proceed` hears of the progress, from 0 to 1, and gives up the bake by
    /// answering false.
    pub fn bake(&self, options: BakeOptions, mut proceed: impl FnMut(f32) -> bool) -> Result<Option<Alt>> {
        let Some(size) = self.size(options)? else { return Ok(None) };
        let (mut alt, mut progress) = (Alt::new(&self.layer, size)?, 0.0f32);
        while !alt.is_current() && proceed(progress) {
            alt.catch_up(&self.layer, &self.tiles, self.for_jps, MOST_CREDIT);
            progress = progress.max(alt.progress());
        }
        Ok(Some(alt).filter(Alt::is_informative))
    }

    /// The most tables that fit.
    fn size(&self, options: BakeOptions) -> Result<Option<Size>> {
        let usual = self.layer.lattice.shape.whole().cell_count().saturating_mul(48);
        let fits = |size: &Size| size.bytes(&self.layer) <= options.memory_limit.unwrap_or(usual);
        let for_jps = self.for_jps.then_some(Size { for_blocks: 0, for_jps: BAKED_LANDMARKS_FOR_JPS });
        let counts = (LANDMARKS_FOR_BLOCKS + 1..=BAKED_LANDMARKS_FOR_BLOCKS).rev();
        let size = for_jps.into_iter().chain(counts.map(|for_blocks| Size { for_blocks, for_jps: 0 })).find(fits);
        if size.is_none() && options.memory_limit.is_some_and(|limit| limit < usual) {
            return Err(Error::TooLarge);
        }
        let is_small = self.layer.chart.block_count() < FEWEST_BLOCKS_FOR_LANDMARKS;
        Ok(size.filter(|size| if self.for_jps { size.for_jps > 0 } else { !is_small }))
    }
}

impl Kind {
    pub fn keep_bake(&mut self, bake: Option<Alt>) {
        (self.bake, self.is_baked) = (bake, true);
    }
}
