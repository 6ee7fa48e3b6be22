//! Tables that take long to build and make queries faster, for maps that seldom change.

mod survey;

use super::Ground;
use super::job::Target;
use crate::Result;
use crate::grid::{Layer, Links};
use crate::memory::heap_bytes;
use survey::{Bounds, Survey};

/// How to bake.
#[derive(Clone, Copy, Debug, Default)]
pub struct BakeOptions {
    /// The most bytes that the finished bake may keep. `None`: 48 for each cell.
    pub memory_limit: Option<usize>,
}

/// A copy of the map, so that queries and edits need not wait for a bake.
pub struct Snapshot {
    layer: Layer,
    links: Links,
}

impl Snapshot {
    pub fn new(ground: Ground) -> Result<Self> {
        let layer = &ground.kind.layer;
        Ok(Self { layer: layer.try_clone()?, links: ground.links.try_clone(layer.costs.len())? })
    }
}

pub struct Bake {
    survey: Survey,
}
heap_bytes!(Bake: survey);

impl Bake {
    /// `proceed` hears of the progress, from 0 to 1, and gives up the bake by answering false.
    pub fn new(snapshot: &Snapshot, options: BakeOptions, proceed: &dyn Fn(f32) -> bool) -> Result<Option<Self>> {
        let limit = options.memory_limit.unwrap_or(snapshot.layer.costs.len().saturating_mul(48));
        Ok(Survey::new(snapshot, limit, proceed)?.map(|survey| Self { survey }))
    }

    pub(super) fn bounds<'a>(&'a self, layer: &'a Layer, targets: &[Target]) -> Option<Bounds<'a>> {
        let [target] = targets else { return None };
        Some(self.survey.bounds(layer, target.cell))
    }
}
