//! Which corner becomes the next hub: the one that lies on most of a sample of the paths that have none yet. Labels are
//! several times shorter than with a fixed order. Delling, Goldberg, Pajor and Werneck, "Robust Distance Queries on
//! Massive Networks" (2014).

use std::collections::BinaryHeap;
use std::mem;

use super::graph::Corner;
use super::labelling::Labelling;
use crate::Result;
use crate::memory::{Grow, zeroed};
use crate::thresholds::{SAMPLE_NODES_PER_CORNER, SAMPLE_USED_UP};

/// A corner in a tree of paths.
#[derive(Clone, Copy, Default)]
pub struct TreeNode {
    pub corner: Corner,
    /// A root is its own parent.
    pub parent: u32,
    /// The size of its subtree.
    pub size: u32,
}

impl TreeNode {
    /// Appends to `forest` a tree in which parents come before their children. Each subtree then lies in one piece,
    /// and the largest right after its parent, so that a walk to the root stays in few cache lines.
    pub fn lay_out(tree: &mut [Self], forest: &mut Vec<Self>) -> Result<()> {
        let first = forest.len() as u32;
        forest.try_hold(forest.len() + tree.len())?;
        forest.resize(forest.len() + tree.len(), Self::default());
        // For each node: the size of its largest child until that is placed, its own place, and the next free one below it.
        let mut places: Vec<[u32; 3]> = zeroed(tree.len())?;
        for index in (1..tree.len()).rev() {
            let Self { parent, size, .. } = tree[index];
            tree[parent as usize].size += size;
            places[parent as usize][0] = places[parent as usize][0].max(size);
        }
        for (index, node) in tree.iter().enumerate() {
            let [largest, parent, free] = &mut places[node.parent as usize];
            let (parent, mut place) = (*parent, *free);
            if index > 0 && node.size == *largest {
                (place, *largest) = (parent + 1, 0);
            } else if index > 0 {
                *free += node.size;
            }
            places[index] = [places[index][0], place, place + 1 + places[index][0]];
            forest[(first + place) as usize] = Self { parent: first + parent, ..*node };
        }
        Ok(())
    }
}

#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Tally {
    paths: u32,
    /// One more than the index of a node of the same corner; 0 for none.
    node: u32,
}

/// Trees of paths, from which those through each new hub are taken away.
pub struct Sample {
    forest: Vec<TreeNode>,
    /// For each node: how much of its subtree is left, and its corner's previous node.
    nodes: Vec<Tally>,
    /// For each corner: how many of the paths that are left pass through it, and its last node.
    corners: Vec<Tally>,
    /// The corners that are not hubs, below a count that may have fallen since.
    candidates: BinaryHeap<u64>,
    paths_left: usize,
    /// A sample says little about the rest once it is down to so many paths.
    enough_paths: usize,
    pub mean_tree_size: usize,
}

impl Sample {
    /// Grows trees from some of the corners that are not hubs, spread evenly. There must be one.
    pub fn new(labelling: &mut Labelling, is_hub: &[bool]) -> Result<Self> {
        let (count, mut forest, mut trees) = (is_hub.len(), Vec::new(), 0);
        // Steps of a prime above any count come to every corner once.
        let roots = (0..count as u64).map(|number| (number * 2_654_435_761 % count as u64) as Corner);
        let roots = roots.filter(|&root| !is_hub[usize::from(root)]);
        for root in roots.clone() {
            labelling.grow(root, trees % 2)?;
            TreeNode::lay_out(&mut labelling.tree, &mut forest)?;
            trees += 1;
            if forest.len() >= SAMPLE_NODES_PER_CORNER * count {
                break;
            }
        }
        let (mut nodes, mut corners): (Vec<Tally>, Vec<Tally>) = (zeroed(forest.len())?, zeroed(count)?);
        for (index, node) in forest.iter().enumerate() {
            let corner = &mut corners[usize::from(node.corner)];
            nodes[index] = Tally { paths: node.size, node: mem::replace(&mut corner.node, index as u32 + 1) };
            corner.paths += weight(node, index, node.size);
        }
        let mut candidates = BinaryHeap::new();
        candidates.try_reserve(count)?;
        roots.for_each(|corner| candidates.push(candidate(corners[usize::from(corner)], corner)));
        let (paths_left, mean_tree_size) = (forest.len(), forest.len() / trees);
        let enough_paths = if trees == candidates.len() { 0 } else { paths_left / SAMPLE_USED_UP };
        Ok(Self { forest, nodes, corners, candidates, paths_left, enough_paths, mean_tree_size })
    }

    /// The best corner, until the sample is used up.
    pub fn next_hub(&mut self) -> Option<Corner> {
        while self.paths_left >= self.enough_paths {
            let best = self.candidates.pop()?;
            let (corner, tally) = (best as Corner, self.corners[usize::from(best as Corner)]);
            if candidate(tally, corner) == best {
                let mut next = tally.node;
                while let Some(index) = (next as usize).checked_sub(1) {
                    self.cut(index);
                    next = self.nodes[index].node;
                }
                return Some(corner);
            }
            self.candidates.push(candidate(tally, corner));
        }
        None
    }

    /// Takes away the paths through a node.
    fn cut(&mut self, top: usize) {
        let (lost, mut index) = (self.nodes[top].paths, top);
        self.paths_left -= lost as usize;
        while lost > 0 && self.forest[index].parent as usize != index {
            index = self.forest[index].parent as usize;
            self.shrink(index, lost);
        }
        index = top;
        while index < top + self.forest[top].size as usize {
            let left = self.nodes[index].paths;
            self.shrink(index, left);
            index += if left == 0 { self.forest[index].size as usize } else { 1 };
        }
    }

    fn shrink(&mut self, index: usize, lost: u32) {
        let node = &self.forest[index];
        self.corners[usize::from(node.corner)].paths -= weight(node, index, lost);
        self.nodes[index].paths -= lost;
    }
}

fn candidate(tally: Tally, corner: Corner) -> u64 {
    u64::from(tally.paths) << 32 | u64::from(corner)
}

/// What so many paths through a node add to its corner's count. A root lies on those of its tree only by the luck of the draw.
fn weight(node: &TreeNode, index: usize, paths: u32) -> u32 {
    if node.parent as usize == index { 0 } else { paths }
}
