//! The name of each piece's region, and the floods that mend the names without allocating.
//!
//! Two floods take turns, and the side that ends first is renamed, so the work follows the smaller side or the detour.
//! After Even and Shiloach, "An On-Line Edge-Deletion Problem" (1981).

use std::mem;

use super::pieces::{Piece, Pieces, RIM_LIMIT};
use crate::Result;
use crate::memory::{heap_bytes, zeroed};

/// Every name is less than this.
pub const NAME_LIMIT: u32 = 1 << 30;
/// Names below this are [own names](own_name). Those from here on are handed out one by one.
const FIRST_NEW_NAME: u32 = 1 << 28;

/// While a flood holds a piece, its name is replaced by its place in the flood's queue:
///
/// ```text
/// | 31 |     30     |       29 .. 0        |
/// |  1 | which side | the next piece, or END |
/// ```
const MARKS: [u32; 2] = [0b10 << 30, 0b11 << 30];
const END: Piece = Piece(NAME_LIMIT - 1);

/// A name that no other piece can claim.
pub fn own_name(piece: Piece) -> u32 {
    piece.0 + 1
}

pub struct Names {
    /// The first piece of every block, then the second of every block, and so on, which keeps those in use together.
    /// A piece past the end is not on its block's rim. It is a region by itself, under its own name.
    slots: Vec<u32>,
    block_count: usize,
    pub next_name: u32,
    /// How many pieces floods have spread from.
    pub work: u64,
}
heap_bytes!(Names: slots);

struct Flood {
    /// It spreads among the pieces of this name.
    name: u32,
    mark: u32,
    first: Piece,
    /// The next piece to spread from.
    front: Piece,
    last: Piece,
}

impl Names {
    pub fn new(pieces: &Pieces) -> Result<Self> {
        let block_count = pieces.blocks.count();
        Ok(Self { slots: zeroed(block_count * RIM_LIMIT)?, block_count, next_name: FIRST_NEW_NAME, work: 0 })
    }

    #[inline]
    pub fn get(&self, piece: Piece) -> u32 {
        self.slots.get(self.index(piece)).copied().unwrap_or(own_name(piece))
    }

    /// Whether too few new names are left to be sure of another edit.
    pub fn are_running_out(&self) -> bool {
        self.next_name > NAME_LIMIT / 2
    }

    /// Gives each region the own name of its first piece.
    pub fn name_all(&mut self, pieces: &Pieces) {
        let all = || (0..pieces.blocks.count()).flat_map(|block| pieces.of(block).take(RIM_LIMIT));
        all().for_each(|piece| *self.slot(piece) = 0);
        for piece in all() {
            if self.get(piece) == 0 {
                let mut flood = self.begin(piece, MARKS[0]);
                while flood.front != END {
                    self.spread(pieces, &mut flood);
                }
                self.end(&flood, own_name(piece));
            }
        }
        self.next_name = FIRST_NEW_NAME;
    }

    /// Makes a region of one piece.
    pub fn name_anew(&mut self, piece: Piece) {
        *self.slot(piece) = self.new_name();
    }

    /// Floods from two pieces in turn, each among those of its own name, until they meet or one ends.
    /// One that ends takes the other's name, or a new name if they had the same.
    pub fn race(&mut self, pieces: &Pieces, one: Piece, other: Piece) {
        let mut floods = [self.begin(one, MARKS[0]), self.begin(other, MARKS[1])];
        let [mut running, mut waiting] = floods.each_mut();
        let may_meet = running.name == waiting.name;
        while !(self.spread(pieces, running) && may_meet) {
            if running.front == END {
                running.name = if may_meet { self.new_name() } else { waiting.name };
                break;
            }
            mem::swap(&mut running, &mut waiting);
        }
        for flood in &floods {
            self.end(flood, flood.name);
        }
    }

    fn begin(&mut self, piece: Piece, mark: u32) -> Flood {
        Flood { name: mem::replace(self.slot(piece), mark | END.0), mark, first: piece, front: piece, last: piece }
    }

    /// Spreads from one piece, and tells whether it lies beside the other flood.
    #[inline]
    fn spread(&mut self, pieces: &Pieces, flood: &mut Flood) -> bool {
        self.work += 1;
        let mut has_met = false;
        for next in pieces.neighbours(flood.front) {
            let name = self.slot(next);
            has_met |= (*name ^ flood.mark) / NAME_LIMIT == 1;
            if *name == flood.name {
                *name = flood.mark | END.0;
                *self.slot(flood.last) = flood.mark | next.0;
                flood.last = next;
            }
        }
        flood.front = Piece(*self.slot(flood.front) % NAME_LIMIT);
        has_met
    }

    fn end(&mut self, flood: &Flood, name: u32) {
        let mut piece = flood.first;
        while piece != END {
            piece = Piece(mem::replace(self.slot(piece), name) % NAME_LIMIT);
        }
    }

    fn new_name(&mut self) -> u32 {
        self.next_name += 1;
        self.next_name - 1
    }

    #[inline]
    fn index(&self, piece: Piece) -> usize {
        piece.label() * self.block_count + piece.block()
    }

    #[inline]
    fn slot(&mut self, piece: Piece) -> &mut u32 {
        let index = self.index(piece);
        &mut self.slots[index]
    }
}
