//! Which corner becomes the next hub: the one that lies on most of a sample of the paths that have none yet
//! (Delling, Goldberg, Pajor and Werneck, 2014). Labels are several times shorter than with a fixed order.

use std::collections::BinaryHeap;

use super::labelling::{Labelling, Twig};
use crate::Result;
use crate::memory::{Grow, sort, zeroed};

/// A sample has about this many twigs for each corner.
const SAMPLE_SIZE: usize = 4;

/// Trees of shortest paths, from which the paths through each new hub are taken away.
pub struct Sample {
    /// Here, a parent is an index into the whole forest.
    forest: Vec<Twig>,
    /// For each twig: how much of its subtree is left, and one more than the index of its corner's previous twig.
    notes: Vec<[u32; 2]>,
    /// For each corner: how many of the paths that are left pass through it, and one more than its last twig's index.
    corners: Vec<[u32; 2]>,
    /// The corners that are not hubs, by a count that may have fallen since.
    candidates: BinaryHeap<(u32, u32)>,
    paths_left: usize,
    /// A sample says little about the rest once it is down to so many paths.
    enough_paths: usize,
    pub mean_tree_size: usize,
}

impl Sample {
    /// Grows trees from some of the `waiting` corners, spread evenly.
    pub fn new(labelling: &mut Labelling, waiting: &[u32]) -> Result<Self> {
        let count = labelling.labels.len();
        let (mut forest, mut trees) = (Vec::new(), 0);
        while trees < waiting.len() && forest.len() < SAMPLE_SIZE * count {
            // Steps of a prime above any count visit every corner once.
            let root = waiting[(trees as u64 * 2_654_435_761 % waiting.len() as u64) as usize];
            let first = forest.len();
            labelling.grow(root as usize, &mut forest)?;
            forest[first..].iter_mut().for_each(|twig| twig.parent += first as u32);
            trees += 1;
        }
        let (mut notes, mut corners): (Vec<[u32; 2]>, Vec<[u32; 2]>) = (zeroed(forest.len())?, zeroed(count)?);
        for (index, twig) in forest.iter().enumerate() {
            let [paths, last] = &mut corners[twig.corner as usize];
            notes[index] = [twig.size, std::mem::replace(last, index as u32 + 1)];
            *paths += weight(twig, index, twig.size);
        }
        let mut candidates = BinaryHeap::new();
        candidates.try_reserve(waiting.len())?;
        candidates.extend(waiting.iter().map(|&corner| (corners[corner as usize][0], corner)));
        let enough_paths = if trees == waiting.len() { 0 } else { forest.len() / 5 };
        Ok(Self {
            paths_left: forest.len(),
            mean_tree_size: forest.len() / trees,
            forest,
            notes,
            corners,
            candidates,
            enough_paths,
        })
    }

    /// The best corner, until the sample is used up.
    #[inline(never)]
    pub fn next_hub(&mut self) -> Option<usize> {
        while self.paths_left >= self.enough_paths {
            let (paths, corner) = self.candidates.pop()?;
            let [paths_now, last] = self.corners[corner as usize];
            if paths_now == paths {
                let mut next = last;
                while let Some(index) = (next as usize).checked_sub(1) {
                    self.cut(index);
                    next = self.notes[index][1];
                }
                return Some(corner as usize);
            }
            self.candidates.push((paths_now, corner));
        }
        None
    }

    /// Replaces the contents of `waiting` with the corners that are still not hubs.
    pub fn into_waiting(self, waiting: &mut Vec<u32>) -> Result<()> {
        waiting.clear();
        self.candidates.into_iter().try_for_each(|(_, corner)| waiting.try_push(corner))?;
        // A heap's own order could differ between compilers, and it would decide the next sample.
        sort(waiting);
        Ok(())
    }

    /// Takes away the paths through a twig.
    #[inline(never)]
    fn cut(&mut self, top: usize) {
        let lost = self.notes[top][0];
        self.paths_left -= lost as usize;
        let mut index = top;
        while lost > 0 && self.forest[index].parent as usize != index {
            index = self.forest[index].parent as usize;
            self.shrink(index, lost);
        }
        index = top;
        while index < top + self.forest[top].size as usize {
            let left = self.notes[index][0];
            self.shrink(index, left);
            index += if left == 0 { self.forest[index].size as usize } else { 1 };
        }
    }

    fn shrink(&mut self, index: usize, lost: u32) {
        let (twig, left) = (&self.forest[index], &mut self.notes[index][0]);
        self.corners[twig.corner as usize][0] -= weight(twig, index, *left) - weight(twig, index, *left - lost);
        *left -= lost;
    }
}

/// What a twig with `size` left adds to its corner's count. A root lies on all of its tree's paths only by the luck of the draw.
fn weight(twig: &Twig, index: usize, size: u32) -> u32 {
    if twig.parent as usize == index { 0 } else { size }
}
