//! Union-find over pieces, in which each set is also a flood that can be taken up again.

use super::pieces::Piece;
use crate::Result;
use crate::memory::{Grow, heap_bytes};

/// The number of a member. A group goes by that of its root.
pub type Node = u32;
const NONE: Node = Node::MAX;

struct Member {
    piece: Piece,
    parent: Node,
    /// The members of a group form a circle.
    next: Node,
    /// Those that the flood has yet to spread from form a queue, whose ends the root holds.
    behind: Node,
    head: Node,
    tail: Node,
}

#[derive(Default)]
pub struct Groups {
    members: Vec<Member>,
}
heap_bytes!(Groups: members);

impl Groups {
    pub fn clear(&mut self) {
        self.members.clear();
    }

    pub fn next_node(&self) -> Node {
        self.members.len() as Node
    }

    /// Adds a group of one, with a flood that has yet to spread from it if `is_waiting`.
    pub fn add(&mut self, piece: Piece, is_waiting: bool) -> Result<()> {
        let node = self.next_node();
        let head = if is_waiting { node } else { NONE };
        self.members.try_push(Member { piece, parent: node, next: node, behind: NONE, head, tail: node })
    }

    pub fn piece(&self, node: Node) -> Piece {
        self.members[node as usize].piece
    }

    /// The next member of the same group, round and round.
    pub fn next_member(&self, node: Node) -> Node {
        self.members[node as usize].next
    }

    #[inline]
    pub fn root(&mut self, mut node: Node) -> Node {
        while self.at(node).parent != node {
            let parent = self.at(node).parent;
            self.at(node).parent = self.at(parent).parent;
            node = self.at(node).parent;
        }
        node
    }

    /// Takes the group of `node` into that of `root`, which stays the root.
    #[inline]
    pub fn absorb(&mut self, root: Node, node: Node) {
        let other = self.root(node);
        if other == root {
            return;
        }
        let Member { next, head, tail, .. } = *self.at(other);
        self.at(other).parent = root;
        self.at(other).next = std::mem::replace(&mut self.at(root).next, next);
        if head != NONE {
            let last = std::mem::replace(&mut self.at(root).tail, tail);
            if self.at(root).head == NONE {
                self.at(root).head = head;
            } else {
                self.at(last).behind = head;
            }
        }
    }

    /// Takes the next piece to spread from.
    #[inline]
    pub fn pop(&mut self, root: Node) -> Option<Piece> {
        let head = self.at(root).head;
        let &Member { piece, behind, .. } = self.members.get(head as usize)?;
        self.at(root).head = behind;
        Some(piece)
    }

    #[inline]
    fn at(&mut self, node: Node) -> &mut Member {
        &mut self.members[node as usize]
    }
}
