//! Hub labels over the corners of a uniform square map: each corner lists a few hubs and its distances to them,
//! such that any two corners share a hub on a shortest path between them. A query then needs no search.

mod corners;
mod labelling;
mod query;
mod ranking;
mod sights;

pub use query::Joiner;

use crate::Result;
use crate::grid::Layer;
use crate::memory::{Grow, HeapBytes, copied, heap_bytes};
use crate::search::jump::Pruning;
use corners::{Corner, CornerGraph, Corners};
use labelling::{Entry, Labelling};
use ranking::Sample;
use sights::Sights;

/// Labels are seldom shorter than this on average, so a map with too many corners for it is not worth a try.
const SHORTEST_LABEL: usize = 8;
const BYTES_PER_ENTRY: usize = size_of::<Entry>() + size_of::<Hop>();

/// A corner in a hub's tree, and the place there of the corner that jumps to it. The hub is at place 0.
#[derive(Clone, Copy)]
struct Hop {
    corner: Corner,
    parent: u16,
}

pub struct Hubs {
    sights: Sights,
    cells: Vec<u32>,
    /// Where each corner's label begins, and where the last one's ends.
    label_starts: Vec<u32>,
    entries: Vec<Entry>,
    /// Where each hub's tree begins.
    tree_starts: Vec<u32>,
    hops: Vec<Hop>,
}
heap_bytes!(Hubs: sights, cells, label_starts, entries, tree_starts, hops);

impl Hubs {
    /// `None` if the tables outgrow `memory_limit` or their number types, or if `proceed` says no.
    pub fn new(layer: &Layer, memory_limit: usize, proceed: &dyn Fn(f32) -> bool) -> Result<Option<Self>> {
        let moves = layer.lattice.moves;
        let Some(corners) = Corners::new(layer, memory_limit / (SHORTEST_LABEL * BYTES_PER_ENTRY))? else {
            return Ok(None);
        };
        let Some(sights) = Sights::new(layer, &Pruning::at_every_corner(moves), &corners)? else { return Ok(None) };
        let graph = CornerGraph::new(layer, &corners, &sights)?;
        drop(sights);
        let Some(sights) = Sights::new(layer, &Pruning::new(moves), &corners)? else { return Ok(None) };

        let (label_starts, entries, tree_starts, hops) = Default::default();
        let mut hubs = Self { sights, cells: copied(&corners.cells)?, label_starts, entries, tree_starts, hops };
        hubs.label_starts.try_reserve_exact(hubs.cells.len() + 1)?;
        hubs.tree_starts.try_reserve_exact(hubs.cells.len())?;
        let Some(room) = memory_limit.checked_sub(hubs.heap_bytes()) else { return Ok(None) };
        let is_whole = hubs.label_all(&graph, (room / BYTES_PER_ENTRY).min(u32::MAX as usize), proceed)?;
        Ok(is_whole.then_some(hubs))
    }

    fn label_all(&mut self, graph: &CornerGraph, most_entries: usize, proceed: &dyn Fn(f32) -> bool) -> Result<bool> {
        let (mut labelling, count) = (Labelling::new(graph)?, graph.corner_count());
        let (mut waiting, mut tree, mut hops) = (Vec::new(), Vec::new(), Vec::new());
        (0..count as u32).try_for_each(|corner| waiting.try_push(corner))?;
        while !waiting.is_empty() {
            let mut sample = Sample::new(&mut labelling, &waiting)?;
            // Trees shrink by about the same factor from each sample to the next.
            let progress = 1.0 - (sample.mean_tree_size + 1).ilog2() as f32 / (count + 1).ilog2() as f32;
            while let Some(hub) = sample.next_hub() {
                tree.clear();
                labelling.grow(hub, &mut tree)?;
                if hops.len() + tree.len() > most_entries || labelling.overflowed || !proceed(progress) {
                    return Ok(false);
                }
                labelling.add_hub(&tree)?;
                self.tree_starts.push(hops.len() as u32);
                tree.iter().try_for_each(|twig| {
                    hops.try_push(Hop { corner: twig.corner as Corner, parent: twig.parent as u16 })
                })?;
            }
            sample.into_waiting(&mut waiting)?;
        }
        self.hops = copied(&hops)?;
        self.entries.try_reserve_exact(hops.len())?;
        self.label_starts.push(0);
        for label in labelling.labels {
            self.entries.extend(label);
            self.label_starts.push(self.entries.len() as u32);
        }
        Ok(true)
    }

    #[inline]
    fn label(&self, corner: Corner) -> &[Entry] {
        let corner = usize::from(corner);
        &self.entries[self.label_starts[corner] as usize..self.label_starts[corner + 1] as usize]
    }

    /// The cells of the corners from a place in a hub's tree up to the hub.
    #[inline]
    fn way_to_hub(&self, hub: Corner, place: u16) -> impl Iterator<Item = u32> {
        let tree = &self.hops[self.tree_starts[usize::from(hub)] as usize..];
        let places = std::iter::successors(Some(place), |&place| (place != 0).then(|| tree[usize::from(place)].parent));
        places.map(|place| self.cells[usize::from(tree[usize::from(place)].corner)])
    }
}
