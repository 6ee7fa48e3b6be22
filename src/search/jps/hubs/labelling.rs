//! Corner after corner becomes a hub, and labels those corners whose path to or from it passes no earlier hub.
//! Akiba, Iwata and Yoshida, "Fast Exact Shortest-Path Distance Queries on Large Networks by Pruned Landmark
//! Labeling" (2013).

use std::{cmp::Reverse, collections::BinaryHeap};

use super::super::rank::{Position, Rank};
use super::graph::{Corner, Edge, Graph, empty_lists};
use super::labels::{Entry, Hop, Trees};
use super::order::{Sample, TreeNode};
use super::{IN, OUT};
use crate::Result;
use crate::memory::{Grow, zeroed};

/// One side's labels while they grow.
struct Draft {
    /// Each corner's, sorted by hub.
    lists: Vec<Vec<Entry>>,
    trees: Trees,
    /// For each hop, the rank of the path between its corner and the hub.
    ranks: Vec<Rank>,
}

impl Draft {
    fn new(count: usize) -> Result<Self> {
        Ok(Self { lists: empty_lists(count)?, trees: Trees::default(), ranks: Vec::new() })
    }

    fn rank(&self, entry: Entry) -> Rank {
        self.ranks[self.trees.index(entry)]
    }
}

/// Each corner's whole label on one side, and the trees that those refer to.
pub type Whole = (Vec<Vec<Entry>>, Trees);

/// The best way to a corner so far, while a tree grows.
#[derive(Clone, Copy)]
struct Reached {
    distance: u32,
    parent: u32,
    onward: u8,
    rank: Rank,
}

const UNREACHED: Reached = Reached { distance: u32::MAX, parent: 0, onward: u8::MAX, rank: 0 };

pub struct Labelling<'a> {
    graph: &'a Graph,
    pub positions: &'a [Position],
    drafts: [Draft; 2],
    /// Whether a distance has left too little room in 32 bits to add up a query's.
    has_overflowed: bool,
    /// While a tree grows: the entries of its root's label, by hub.
    root_label: Vec<Entry>,
    reached: Vec<Reached>,
    touched: Vec<Corner>,
    open: BinaryHeap<Reverse<u64>>,
    /// The tree that was grown last, parents first.
    pub tree: Vec<TreeNode>,
}

const NO_ENTRY: Entry = Entry { distance: u32::MAX, hub: 0, place: 0 };

fn filled<T: Copy>(item: T, count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_hold(count)?;
    items.resize(count, item);
    Ok(items)
}

impl<'a> Labelling<'a> {
    pub fn new(graph: &'a Graph, positions: &'a [Position]) -> Result<Self> {
        let (count, (touched, open, tree)) = (positions.len(), Default::default());
        let (drafts, root_label) = ([Draft::new(count)?, Draft::new(count)?], filled(NO_ENTRY, count)?);
        let reached = filled(UNREACHED, count)?;
        Ok(Self { graph, positions, drafts, has_overflowed: false, root_label, reached, touched, open, tree })
    }

    /// `None` if the labels outgrow so many entries or their types, or if `proceed` says no.
    pub fn label_all(mut self, most: usize, proceed: &mut dyn FnMut(f32) -> bool) -> Result<Option<[Whole; 2]>> {
        let count = self.positions.len();
        let mut is_hub: Vec<bool> = zeroed(count)?;
        while self.drafts[OUT].trees.starts.len() < count {
            let mut sample = Sample::new(&mut self, &is_hub)?;
            // Trees shrink by about the same factor from each sample to the next.
            let progress = 1.0 - (sample.mean_tree_size + 1).ilog2() as f32 / (count + 1).ilog2() as f32;
            while let Some(hub) = sample.next_hub() {
                self.grow(hub, IN)?;
                self.add_tree(IN)?;
                self.grow(hub, OUT)?;
                self.add_tree(OUT)?;
                is_hub[usize::from(hub)] = true;
                let entries = self.drafts[OUT].ranks.len() + self.drafts[IN].ranks.len();
                if entries > most || self.has_overflowed || !proceed(progress) {
                    return Ok(None);
                }
            }
        }
        Ok(Some(self.drafts.map(|draft| (draft.lists, draft.trees))))
    }

    /// The rank of the edge between a corner and the next one towards its hub.
    fn edge_rank(&self, side: usize, corner: Corner, next: Corner) -> Rank {
        let [corner, next] = [corner, next].map(|corner| self.positions[usize::from(corner)]);
        if side == OUT { corner.rank_to(next) } else { next.rank_to(corner) }
    }

    fn edge_length(&self, one: Corner, other: Corner) -> u32 {
        self.positions[usize::from(one)].length_to(self.positions[usize::from(other)])
    }

    /// Finds the paths that pass no hub: those to `root` for the labels of the ways out, else those from it.
    pub fn grow(&mut self, root: Corner, side: usize) -> Result<()> {
        self.touched.drain(..).for_each(|corner| self.reached[usize::from(corner)] = UNREACHED);
        self.tree.clear();
        for &entry in &self.drafts[1 - side].lists[usize::from(root)] {
            self.root_label[usize::from(entry.hub)] = entry;
        }
        self.reach(root, Reached { distance: 0, ..UNREACHED })?;
        while let Some(Reverse(key)) = self.open.pop() {
            let (corner, way) = (key as Corner, self.reached[usize::from(key as Corner)]);
            if way.distance != (key >> 32) as u32 || self.passes_a_hub(side, corner, way) {
                continue;
            }
            let parent = self.tree.len() as u32;
            self.tree.try_push(TreeNode { corner, parent: way.parent, size: 1 })?;
            for &Edge { far: next, length, heading, onward } in self.graph.edges(1 - side, corner) {
                if way.onward & heading == 0 {
                    continue;
                }
                let (distance, known) = (way.distance.saturating_add(length), self.reached[usize::from(next)]);
                self.has_overflowed |= distance >= u32::MAX / 8;
                if distance <= known.distance {
                    let offer =
                        Reached { distance, parent, onward, rank: way.rank + self.edge_rank(side, next, corner) };
                    if distance < known.distance {
                        self.reach(next, offer)?;
                    } else if offer.rank < known.rank {
                        self.reached[usize::from(next)] = offer;
                    }
                }
            }
        }
        for entry in &self.drafts[1 - side].lists[usize::from(root)] {
            self.root_label[usize::from(entry.hub)] = NO_ENTRY;
        }
        Ok(())
    }

    fn reach(&mut self, corner: Corner, way: Reached) -> Result<()> {
        self.touched.try_push(corner)?;
        self.open.try_reserve(1)?;
        self.reached[usize::from(corner)] = way;
        self.open.push(Reverse(u64::from(way.distance) << 32 | u64::from(corner)));
        Ok(())
    }

    /// Whether the labels give a way between the root and `corner` that is no worse than `way`.
    fn passes_a_hub(&self, side: usize, corner: Corner, way: Reached) -> bool {
        self.drafts[side].lists[usize::from(corner)].iter().rev().any(|&entry| {
            let other = self.root_label[usize::from(entry.hub)];
            let distance = entry.distance.saturating_add(other.distance);
            distance < way.distance
                || distance == way.distance
                    && self.drafts[side].rank(entry) + self.drafts[1 - side].rank(other) <= way.rank
        })
    }

    /// Makes the root of the last tree the next hub of one side.
    fn add_tree(&mut self, side: usize) -> Result<()> {
        let (trees, mut tree) = (&mut self.drafts[side].trees, Vec::new());
        let (hub, first) = (trees.starts.len() as u16, trees.hops.len());
        trees.starts.try_push(first as u32)?;
        TreeNode::lay_out(&mut self.tree, &mut tree)?;
        for (node, place) in tree.iter().zip(0..) {
            let TreeNode { corner, parent, .. } = *node;
            let (Reached { distance, rank, .. }, mut next) = (self.reached[usize::from(corner)], parent as u16);
            // A corner that the path only passes needs no hop.
            if let Some(&Hop { next: beyond, .. }) = self.drafts[side].trees.hops.get(first + usize::from(next)) {
                let far = tree[usize::from(beyond)].corner;
                let there = self.reached[usize::from(far)];
                if (
                    there.distance.saturating_add(self.edge_length(corner, far)),
                    there.rank + self.edge_rank(side, corner, far),
                ) == (distance, rank)
                {
                    next = beyond;
                }
            }
            let draft = &mut self.drafts[side];
            draft.lists[usize::from(corner)].try_push(Entry { distance, hub, place })?;
            draft.trees.hops.try_push(Hop { corner, next })?;
            draft.ranks.try_push(rank)?;
        }
        Ok(())
    }
}
