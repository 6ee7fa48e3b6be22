//! Pruned landmark labelling (Akiba, Iwata and Yoshida, 2013): corner after corner becomes a hub, and labels
//! those corners whose distance from it no earlier hub gives.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::corners::{Corner, CornerGraph};
use crate::Result;
use crate::memory::{Grow, zeroed};

/// A corner in a tree of shortest paths. Trees are laid out with each subtree in one piece,
/// and the largest right after its parent, so that a walk to the root stays in few cache lines.
#[derive(Clone, Copy, Default)]
pub struct Twig {
    pub corner: u32,
    pub distance: u32,
    /// Indices count from the root, which is its own parent.
    pub parent: u32,
    /// The size of its subtree.
    pub size: u32,
}

/// A hub in a corner's label.
#[derive(Clone, Copy)]
pub struct Entry {
    pub distance: u32,
    /// Hubs count up from 0 as they are chosen.
    pub hub: Corner,
    /// The corner's place in the hub's tree.
    pub twig: u16,
}

pub struct Labelling<'a> {
    graph: &'a CornerGraph,
    pub labels: Vec<Vec<Entry>>,
    hub_count: Corner,
    /// Set once a distance has not fitted in 32 bits.
    pub overflowed: bool,
    /// While a tree grows: the root's distance to each hub of its label, and each corner's distance and parent.
    /// Distances are kept inverted, so that zeroed memory stands for "none".
    to_hubs: Vec<u32>,
    reached: Vec<[u32; 2]>,
    touched: Vec<u32>,
    open: BinaryHeap<Reverse<u64>>,
    found: Vec<Twig>,
}

impl<'a> Labelling<'a> {
    pub fn new(graph: &'a CornerGraph) -> Result<Self> {
        let (count, mut labels) = (graph.corner_count(), Vec::new());
        labels.try_hold(count)?;
        labels.resize_with(count, Vec::new);
        let (touched, open, found) = Default::default();
        Ok(Self {
            graph,
            labels,
            hub_count: 0,
            overflowed: false,
            to_hubs: zeroed(count)?,
            reached: zeroed(count)?,
            touched,
            open,
            found,
        })
    }

    /// Makes a hub of the root of `tree`, which must have been grown since the last hub.
    pub fn add_hub(&mut self, tree: &[Twig]) -> Result<()> {
        for (twig, place) in tree.iter().zip(0..) {
            let entry = Entry { hub: self.hub_count, distance: twig.distance, twig: place };
            self.labels[twig.corner as usize].try_push(entry)?;
        }
        self.hub_count += 1;
        Ok(())
    }

    /// Appends to `forest` the shortest paths from `root` that no hub lies on.
    pub fn grow(&mut self, root: usize, forest: &mut Vec<Twig>) -> Result<()> {
        self.labels[root].iter().for_each(|entry| self.to_hubs[entry.hub as usize] = !entry.distance);
        self.found.clear();
        self.reach(root as u32, 0, 0)?;
        while let Some(Reverse(key)) = self.open.pop() {
            let (distance, corner) = ((key >> 32) as u32, key as u32);
            let [best, parent] = self.reached[corner as usize];
            let by_hub = |entry: &Entry| (!self.to_hubs[entry.hub as usize]).saturating_add(entry.distance) <= distance;
            if !best != distance || self.labels[corner as usize].iter().rev().any(by_hub) {
                continue;
            }
            let index = self.found.len() as u32;
            self.found.try_push(Twig { corner, distance, parent, size: 1 })?;
            for &(next, length) in self.graph.edges(corner as usize) {
                let distance = distance.saturating_add(length);
                self.overflowed |= distance == u32::MAX;
                if !distance > self.reached[next as usize][0] {
                    self.reach(next.into(), distance, index)?;
                }
            }
        }
        self.touched.drain(..).for_each(|corner| self.reached[corner as usize] = [0; 2]);
        self.labels[root].iter().for_each(|entry| self.to_hubs[entry.hub as usize] = 0);
        lay_out(&mut self.found, forest)
    }

    #[inline]
    fn reach(&mut self, corner: u32, distance: u32, parent: u32) -> Result<()> {
        self.touched.try_push(corner)?;
        self.open.try_reserve(1)?;
        self.reached[corner as usize] = [!distance, parent];
        self.open.push(Reverse(u64::from(distance) << 32 | u64::from(corner)));
        Ok(())
    }
}

/// Moves a tree in which parents come before their children to the end of `forest`, in the order that [`Twig`] describes.
fn lay_out(found: &mut [Twig], forest: &mut Vec<Twig>) -> Result<()> {
    let first = forest.len();
    forest.try_reserve(found.len())?;
    forest.resize(first + found.len(), Twig::default());
    // For each twig: the size of its largest child until that is placed, its own place, and the next free one below it.
    let mut places: Vec<[u32; 3]> = zeroed(found.len())?;
    for index in (1..found.len()).rev() {
        let Twig { parent, size, .. } = found[index];
        found[parent as usize].size += size;
        places[parent as usize][0] = places[parent as usize][0].max(size);
    }
    for (index, twig) in found.iter().enumerate() {
        let [largest, parent, free] = &mut places[twig.parent as usize];
        let (parent, mut place) = (*parent, *free);
        if index > 0 && twig.size == *largest {
            (place, *largest) = (parent + 1, 0);
        } else if index > 0 {
            *free += twig.size;
        }
        places[index] = [places[index][0], place, place + 1 + places[index][0]];
        forest[first + place as usize] = Twig { parent, ..*twig };
    }
    Ok(())
}
