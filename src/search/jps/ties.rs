//! Chooses among the equal ways into the nodes of a finished search.

use std::iter;

use super::nodes::Node;
use super::rank::{Position, Rank};
use crate::Result;
use crate::grid::{Cell, Lattice, Moves};
use crate::memory::{Grow, heap_bytes};

#[derive(Default)]
pub struct Ties {
    /// The nodes that wait for the ranks of their parents.
    stack: Vec<u32>,
    /// The least rank of each node that [has one](Node::is_ranked).
    ranks: Vec<Rank>,
}
heap_bytes!(Ties: stack, ranks);

fn equal_ways(nodes: &[Node], number: usize) -> impl Iterator<Item = &Node> {
    iter::successors(Some(&nodes[number]), |way| (way.tie() != 0).then(|| &nodes[way.tie()]))
}

impl Ties {
    /// Gives a node the parent and jump of the path of the least [rank](super::rank), and so all the nodes before it.
    /// Without diagonals it takes the least jump, which needs no look at those.
    pub fn settle(&mut self, lattice: &Lattice, nodes: &mut [Node], last: usize) -> Result<()> {
        if lattice.moves == Moves::Four {
            let best = equal_ways(nodes, last).min_by_key(|way| way.jump).map(|way| (way.jump, way.parent));
            (nodes[last].jump, nodes[last].parent) = best.unwrap_or_default();
            return Ok(());
        }
        let position = |node: &Node| Position::of(&lattice.shape, node.cell as Cell);
        self.ranks.clear();
        self.stack.clear();
        self.stack.try_push(last as u32)?;
        while let Some(number) = self.stack.last().map(|&number| number as usize) {
            let (waiting, to, mut best) = (self.stack.len(), position(&nodes[number]), None);
            for way in equal_ways(nodes, number).filter(|way| way.parent != 0) {
                let parent = &nodes[way.parent as usize];
                if !parent.is_ranked {
                    self.stack.try_push(way.parent)?;
                    break;
                }
                let offer = (self.ranks[parent.next as usize] + position(parent).rank_to(to), way.jump, way.parent);
                best = Some(offer.min(best.unwrap_or(offer)));
            }
            if self.stack.len() == waiting {
                let (node, (rank, jump, parent)) = (&mut nodes[number], best.unwrap_or_default());
                *node = Node { jump, parent, estimate: 0, next: self.ranks.len() as u32, is_ranked: true, ..*node };
                self.ranks.try_push(rank)?;
                self.stack.pop();
            }
        }
        Ok(())
    }
}
