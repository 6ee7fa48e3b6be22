//! The finished labels of one side: of the paths from corners to hubs, or of those from hubs to corners.
//!
//! A path bends only towards the wall. So a corner has a label for each direction in which a query's own end can lie,
//! with only those hubs that such a path may go on to. Most labels shrink to a small part of the corner's whole.

use std::iter;

use super::super::pruning::Pruning;
use super::super::rank::Position;
use super::graph::Corner;
use super::labelling::Whole;
use super::{IN, OUT};
use crate::Result;
use crate::grid::{Direction, Layer};
use crate::memory::{Grow, copied, heap_bytes, prefetch};

/// A hub in a corner's label.
#[derive(Clone, Copy)]
pub struct Entry {
    pub distance: u32,
    /// Hubs count up from 0 as they are chosen.
    pub hub: u16,
    /// The corner's place in the hub's tree.
    pub place: u16,
}

/// A corner in a hub's tree, and the place there of the next corner at which its path turns. The hub is at place 0.
#[derive(Clone, Copy)]
pub struct Hop {
    pub corner: Corner,
    pub next: u16,
}

/// For each hub, the tree of its paths.
#[derive(Default)]
pub struct Trees {
    pub starts: Vec<u32>,
    pub hops: Vec<Hop>,
}
heap_bytes!(Trees: starts, hops);

impl Trees {
    #[inline]
    pub fn index(&self, Entry { hub, place, .. }: Entry) -> usize {
        self.starts[usize::from(hub)] as usize + usize::from(place)
    }

    /// The corners from that of an entry to its hub.
    #[inline]
    pub fn way_to_hub(&self, entry: Entry) -> impl Iterator<Item = Corner> {
        let tree = &self.hops[self.index(Entry { place: 0, ..entry })..];
        let places = iter::successors(Some(entry.place), |&place| (place != 0).then(|| tree[usize::from(place)].next));
        places.map(|place| tree[usize::from(place)].corner)
    }
}

#[derive(Default)]
pub struct Labels {
    /// Where the label of each corner and direction begins, and where the last one ends. A label is sorted by hub.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    pub trees: Trees,
}
heap_bytes!(Labels: starts, entries, trees);

/// The direction of the step at `corner`, on a path that leaves it for `other` if the side is [`OUT`], else comes from there.
#[inline]
pub fn heading(side: usize, corner: Position, other: Position) -> Direction {
    let [diagonal, straight] = if side == OUT { corner.legs_to(other) } else { other.legs_to(corner) };
    let [near, far] = if side == OUT { [diagonal, straight] } else { [straight, diagonal] };
    if near.1 > 0 { near.0 } else { far.0 }
}

impl Labels {
    pub fn new(layer: &Layer, pruning: &Pruning, positions: &[Position], side: usize, whole: Whole) -> Result<Self> {
        let ((lists, trees), mut starts, mut entries) = (whole, Vec::new(), Vec::new());
        starts.try_reserve_exact(8 * positions.len() + 1)?;
        for (list, &position) in lists.into_iter().zip(positions) {
            let around = layer.around[position.cell(&layer.lattice.shape)];
            for way in 0..8 {
                starts.push(entries.len() as u32);
                let is_gate = if side == IN { pruning.is_turn(way, around) } else { pruning.is_stop(way, around) };
                for &entry in list.iter().filter(|_| is_gate) {
                    let may_follow = trees.way_to_hub(entry).nth(1).is_none_or(|next| {
                        let other = heading(side, position, positions[usize::from(next)]);
                        let (before, after) = if side == OUT { (way, other) } else { (other, way) };
                        // The goal sees past a corner in a straight line, so there only a right angle needs the label.
                        let is_seen_past = side == IN && way < 4 && (before >= 4 || before == after);
                        pruning.onward[before][usize::from(around)] >> after & 1 != 0 && !is_seen_past
                    });
                    if may_follow {
                        entries.try_push(entry)?;
                    }
                }
            }
        }
        starts.push(entries.len() as u32);
        let trees = Trees { starts: copied(&trees.starts)?, hops: copied(&trees.hops)? };
        Ok(Self { starts, entries: copied(&entries)?, trees })
    }

    #[inline]
    pub fn prefetch(&self, corner: Corner, way: Direction) {
        prefetch(&self.entries, self.starts[8 * usize::from(corner) + way] as usize);
    }

    /// The label of a corner that a query's start enters in this direction, or that is left so for its goal.
    #[inline]
    pub fn of(&self, corner: Corner, way: Direction) -> &[Entry] {
        let index = 8 * usize::from(corner) + way;
        &self.entries[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}
