//! What the edges add to the steps from one position, for one kind of unit.

use super::{Cell, Corners, Direction, Lattice, Terrain, directions, exits};

/// The cost, in a table of edge costs, of an edge that cannot be crossed.
pub const CLOSED_EDGE: u8 = 255;
/// The same for a way round a corner. It is above the sum of any two open edges.
const CLOSED: u16 = 1 << 10;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tolls {
    /// For a step across a corner, the toll of the way round by each of its [sides](super::Moves::sides).
    /// For a step through an edge, its toll twice.
    ways: [[u16; 2]; 8],
    /// The directions in which a step may have a toll.
    pub directions: u8,
    /// The steps past the end of a closed edge. The layer's exits count them as closed, as they do at a fence.
    /// Any that is legal can be replaced by the open way round, so they never decide what is connected.
    pub ajar: u8,
}

impl Tolls {
    /// For a unit of this `size`, which pays for the dearest edge that any cell of its body crosses.
    pub fn at(terrain: &Terrain, lattice: &Lattice, table: &[u8; 256], cell: Cell, size: usize) -> Self {
        let (moves, shape, mut tolls) = (lattice.moves, &lattice.shape, Self::default());
        let toll = |from: Cell, way: Direction| {
            let cost = |cell| table[usize::from(terrain.edge(cell, way))];
            // A way round may pass through padding.
            let dearest =
                if size == 1 || !shape.is_on_the_map(from) { None } else { shape.body(from, size).map(cost).max() };
            Some(dearest.unwrap_or_else(|| cost(from))).filter(|&toll| toll != CLOSED_EDGE).map_or(CLOSED, u16::from)
        };
        for way in directions(lattice.steps(exits::ALL)) {
            let [one, other] = moves.sides(way);
            let round = |first, then| toll(cell, first) + toll(lattice.neighbour(cell, first), then);
            let mut ways = if moves.edges() >> way & 1 != 0 {
                [toll(cell, way); 2]
            } else {
                [round(one, other), round(other, one)]
            };
            let (least, most) = (ways[0].min(ways[1]), ways[0].max(ways[1]));
            let is_fenced =
                || shape.body(cell, size).any(|cell| terrain.closed_steps(lattice, cell, None) >> way & 1 != 0);
            if least >= CLOSED {
                continue;
            }
            // Whether a position has tolls follows from the edges alone, so that an edit of exits needs no room for any.
            tolls.ways[way] = ways;
            if most >= CLOSED && is_fenced() {
                continue;
            }
            if moves.corners() == Some(Corners::Rounded) {
                ways = [least; 2];
            }
            tolls.ways[way] = ways;
            tolls.directions |= u8::from(ways != [0; 2]) << way;
            tolls.ajar |= u8::from(most >= CLOSED) << way;
        }
        tolls
    }

    /// The least that a step can pay, whichever cells beside it are open.
    #[inline]
    pub fn least(&self, way: Direction) -> u16 {
        let [one, other] = self.ways[way % 8];
        if self.directions >> way & 1 == 0 { 0 } else { one.min(other) }
    }

    /// The toll of a step, or `None` if an edge closes it. `is_open` tells of each of the two cells beside it.
    ///
    /// A way round through a wall is no way, or a gate could be passed by cutting the corner of its post.
    #[inline]
    pub fn price(&self, way: Direction, is_open: impl FnOnce() -> [bool; 2]) -> Option<u16> {
        let [one, other] = self.ways[way % 8];
        let toll = match (one != other).then(is_open) {
            None | Some([true, false]) => one,
            Some([false, true]) => other,
            Some([false, false]) if one.max(other) >= CLOSED => CLOSED,
            Some(_) => one.min(other),
        };
        (toll < CLOSED).then_some(toll)
    }
}
