//! A bake: hub labels where they suit the map and fit, and else more landmarks than a grid has by itself.
//! Either is a cache, which gives the same paths for less work.

use super::choice::suits_jps;
use super::{Ground, Kind};
use crate::grid::Layer;
use crate::search::heuristic::alt::{Alt, Size};
use crate::search::jps::HubLabels;
use crate::search::sweep::Tiles;
use crate::thresholds::{
    BAKED_LANDMARKS_FOR_BLOCKS, BAKED_LANDMARKS_FOR_JPS, FEWEST_BLOCKS_FOR_LANDMARKS, LANDMARKS_FOR_BLOCKS,
    LANDMARKS_FOR_JPS, LEAST_BAKE_GAIN, MOST_CREDIT,
};
use crate::{Error, Result};

/// How to bake.
#[derive(Clone, Copy, Debug, Default)]
pub struct BakeOptions {
    /// The most bytes that the finished bake may keep. `None`: 48 for each cell.
    pub memory_limit: Option<usize>,
}

#[derive(Default)]
pub struct Bake {
    landmarks: Option<Alt>,
    hubs: Option<HubLabels>,
}

/// A copy of the map, so that queries and edits need not wait for a bake.
pub struct Snapshot {
    layer: Layer,
    tiles: Tiles,
    for_jps: bool,
    /// Whether the straight line tells as much as any table could.
    is_open_ground: bool,
}

impl Snapshot {
    pub fn new(Ground { kind, .. }: Ground) -> Result<Self> {
        let is_open_ground = kind.alt.as_ref().is_some_and(|alt| !alt.is_informative());
        Ok(Self {
            for_jps: suits_jps(kind),
            is_open_ground,
            layer: kind.layer.try_clone()?,
            tiles: kind.tiles.try_clone()?,
        })
    }

    /// Gives no tables where they would not help. `proceed` hears of the progress, from 0 to 1, and gives up the bake by
    /// answering false.
    pub fn bake(&self, options: BakeOptions, mut proceed: impl FnMut(f32) -> bool) -> Result<Bake> {
        let mut progress = 0.0f32;
        let mut proceed = |share: f32| {
            progress = progress.max(share);
            proceed(progress)
        };
        if self.for_jps && !self.is_open_ground && HubLabels::suit(&self.layer) {
            let limit = options.memory_limit.unwrap_or(self.usual_limit());
            if let hubs @ Some(_) = HubLabels::new(&self.layer, limit, &mut proceed)? {
                return Ok(Bake { landmarks: None, hubs });
            }
        }
        let Some(size) = self.size(options)? else { return Ok(Bake::default()) };
        let mut alt = Alt::new(&self.layer, size)?;
        while !alt.is_current() && proceed(alt.progress()) {
            alt.catch_up(&self.layer, &self.tiles, self.for_jps, MOST_CREDIT);
        }
        let usual = if self.for_jps { LANDMARKS_FOR_JPS } else { LANDMARKS_FOR_BLOCKS };
        let pays = |alt: &Alt| {
            alt.is_current() && alt.is_informative() && alt.gain_over(&self.layer, usual) >= LEAST_BAKE_GAIN
        };
        Ok(Bake { landmarks: Some(alt).filter(pays), hubs: None })
    }

    fn usual_limit(&self) -> usize {
        self.layer.lattice.shape.whole().cell_count().saturating_mul(48)
    }

    /// The most tables that fit.
    fn size(&self, options: BakeOptions) -> Result<Option<Size>> {
        let usual = self.usual_limit();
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
    pub fn keep_bake(&mut self, Bake { landmarks, hubs }: Bake) {
        (self.bake, self.hubs, self.is_baked) = (landmarks, hubs, true);
    }
}
