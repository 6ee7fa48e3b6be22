//! Tables that take long to build and make queries faster, for maps that seldom change.

mod hubs;
mod survey;

pub use {
    hubs::Joiner,
    survey::{Bounds, Survey},
};

use super::Ground;
use crate::Result;
use crate::grid::{Layer, Links};
use crate::memory::HeapBytes;
use hubs::Hubs;

/// How to bake.
#[derive(Clone, Copy, Debug, Default)]
pub struct BakeOptions {
    /// The most bytes that the finished bake may keep. `None`: 48 for each cell.
    pub memory_limit: Option<usize>,
}

fn default_limit(layer: &Layer) -> usize {
    layer.lattice.shape.whole().cell_count().saturating_mul(48).max(4096)
}

/// A copy of the map, so that queries and edits need not wait for a bake.
pub struct Snapshot {
    layer: Layer,
    links: Links,
    suits_jumps: bool,
}

impl Snapshot {
    pub fn new(ground: Ground) -> Result<Self> {
        let layer = &ground.kind.layer;
        let suits_jumps = ground.kind.jumps.as_ref().is_some_and(|index| index.suits(layer, 0));
        Ok(Self { suits_jumps, layer: layer.try_clone()?, links: ground.links.try_clone(layer.costs.len())? })
    }
}

pub enum Bake {
    /// For a uniform square map without fences, if they fit.
    Hubs(Hubs),
    Survey(Survey),
}

impl HeapBytes for Bake {
    fn heap_bytes(&self) -> usize {
        match self {
            Self::Hubs(hubs) => hubs.heap_bytes(),
            Self::Survey(survey) => survey.heap_bytes(),
        }
    }
}

impl Bake {
    /// `proceed` hears of the progress, from 0 to 1, and gives up the bake by answering false.
    pub fn new(snapshot: &Snapshot, options: BakeOptions, proceed: &dyn Fn(f32) -> bool) -> Result<Option<Self>> {
        let layer = &snapshot.layer;
        let limit = options.memory_limit.unwrap_or(default_limit(layer));
        let reached = std::cell::Cell::new(0.0f32);
        if layer.lattice.moves.is_square() && layer.is_even() {
            let proceed = |progress: f32| {
                reached.set(reached.get().max(0.9 * progress));
                proceed(reached.get())
            };
            if let Some(hubs) = Hubs::new(layer, limit, &proceed)? {
                return Ok(Some(Self::Hubs(hubs)));
            }
        }
        let proceed = |progress: f32| proceed(reached.get() + (1.0 - reached.get()) * progress);
        Ok(Survey::new(snapshot, limit, &proceed)?.map(Self::Survey))
    }
}
