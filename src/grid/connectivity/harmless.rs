//! Tells from a cell's neighbours alone that a wall there changes no piece and no edge. That is so for most towers.

use super::blocks::{Blocks, SIDE, Spot};
use crate::grid::{Cell, Layer, Moves, exits};

/// The directions in the order in which they lie around a cell.
const RING: [usize; 8] = [0, 4, 1, 5, 2, 6, 3, 7];

/// Whether the directions of a mask form one unbroken arc of the ring.
const IS_ARC: [bool; 256] = {
    let mut table = [false; 256];
    let mut mask = 0;
    while mask < 256 {
        let (mut ends, mut at) = (0, 0);
        while at < 8 {
            ends += (mask >> RING[at] & !(mask >> RING[(at + 1) % 8])) & 1;
            at += 1;
        }
        table[mask] = ends <= 1;
        mask += 1;
    }
    table
};

/// If opening or closing the cell is harmless: the directions of its bonds within its block. Otherwise 0.
///
/// Open neighbours that follow one another in the ring are bonded. So if they form one arc, any way through the cell
/// can go round it. The same must hold of those in its own block, for their piece to stay whole.
#[inline]
pub fn harmless_bonds(layer: &Layer, blocks: &Blocks, cell: Cell, spot: Spot) -> u8 {
    let (moves, around) = (layer.lattice.moves, layer.flat_around(cell));
    let inside = around & !blocks.leaving(spot);
    // At a corner, the way round could pass through a third block, and then an edge would change.
    let is_at_corner = inside != around && [spot % SIDE, spot / SIDE].iter().all(|at| !(2..SIDE - 2).contains(at));
    let is_harmless = is_arc(moves, around)
        && is_arc(moves, inside)
        && (!is_at_corner || around == exits::ALL && moves.connecting() == Moves::Four.connecting())
        && !(layer.has_fences() && is_near_fence(layer, cell));
    if is_harmless { inside & moves.edges() } else { 0 }
}

/// Whether every way through the cell that takes no link there can go round it by its neighbours.
pub fn has_way_round(layer: &Layer, cell: Cell) -> bool {
    !layer.lattice.is_at_seam(cell)
        && is_arc(layer.lattice.moves, layer.flat_around(cell))
        && !(layer.has_fences() && is_near_fence(layer, cell))
}

#[inline]
fn is_arc(moves: Moves, mut open: u8) -> bool {
    if let Moves::Hex(_) = moves {
        // A hexagon lacks two of the eight directions. Each counts as open if both beside it are.
        let slants = open >> 4;
        open = open & moves.edges() | slants & (slants << 1 | slants >> 3) & !moves.edges();
    }
    IS_ARC[usize::from(open)]
}

fn is_near_fence(layer: &Layer, cell: Cell) -> bool {
    let beside = layer.lattice.flat_offsets(cell).iter().map(|&offset| layer.exits(cell.wrapping_add_signed(offset)));
    beside.fold(layer.exits(cell), |all, exits| all & exits) != exits::ALL
}
