//! The move rules. Every search derives its steps and estimates from here.

use super::{Cost, DIAGONAL, STRAIGHT};

/// A compass direction on the screen: the bit number of one of the [`exits`].
///
/// Down, left, up, right is the order of the classic lesson. Diagonal `4 + i` lies between `i` and `(i + 1) % 4`.
pub type Direction = usize;

/// The bits of a cell's exits: the directions, as seen on the screen, in which a step may leave it.
pub mod exits {
    /// Towards +y.
    pub const DOWN: u8 = 1;
    /// Towards -x.
    pub const LEFT: u8 = 2;
    /// Towards -y.
    pub const UP: u8 = 4;
    /// Towards +x.
    pub const RIGHT: u8 = 8;
    /// Between down and left.
    pub const DOWN_LEFT: u8 = 16;
    /// Between up and left.
    pub const UP_LEFT: u8 = 32;
    /// Between up and right.
    pub const UP_RIGHT: u8 = 64;
    /// Between down and right.
    pub const DOWN_RIGHT: u8 = 128;
    /// Every direction, as on a new grid.
    pub const ALL: u8 = 255;
}

const AXES: u8 = 0x0F;
const SLANTS: u8 = 0xF0;
const COMPASS: [(i64, i64); 8] = [(0, 1), (-1, 0), (0, -1), (1, 0), (-1, 1), (-1, -1), (1, -1), (1, 1)];

pub const fn opposite(direction: Direction) -> Direction {
    direction ^ 2
}

/// The directions whose bits are set, in order.
#[inline]
pub fn directions(mut mask: u8) -> impl Iterator<Item = Direction> {
    #[cfg(test)]
    crate::panics::fault_point();
    std::iter::from_fn(move || {
        let direction = (mask != 0).then(|| mask.trailing_zeros() as usize & 7);
        mask &= mask.wrapping_sub(1);
        direction
    })
}

/// Which lines of a hex or staggered map are shifted by half a tile: rows to the right, columns down.
///
/// Odd and even refer to the cell's own coordinate, wherever the grid's bounds begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stagger {
    /// Tiled's stagger axis Y, index odd.
    OddRows,
    /// Tiled's stagger axis Y, index even.
    EvenRows,
    /// Tiled's stagger axis X, index odd.
    OddColumns,
    /// Tiled's stagger axis X, index even.
    EvenColumns,
}

impl Stagger {
    pub(crate) const fn shifts_rows(self) -> bool {
        matches!(self, Self::OddRows | Self::EvenRows)
    }

    pub(crate) const fn shifts_odd(self) -> bool {
        matches!(self, Self::OddRows | Self::OddColumns)
    }
}

/// The steps that a unit may take. A step costs the value of the cell that it enters, times √2 across a corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Moves {
    /// Square cells, no diagonal steps.
    #[default]
    Four,
    /// Square cells; a diagonal step needs both cells beside it open.
    Eight,
    /// Square cells; a diagonal step needs one of the cells beside it open.
    EightCutCorners,
    /// Square cells; a diagonal step may pass between two walls.
    EightSqueeze,
    /// Hexagons, with six neighbours at one step each.
    Hex(Stagger),
    /// Staggered isometric diamonds, left through their four edges.
    Staggered(Stagger),
    /// Staggered isometric diamonds, also left through a corner if both cells beside it are open.
    StaggeredCorners(Stagger),
}

impl Moves {
    /// The rule that the C ABI numbers `code` (`ASTAR_MOVES_*`).
    #[must_use]
    pub fn from_code(code: i32) -> Option<Self> {
        let layout = (code & 3) as usize;
        let stagger = [Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns][layout];
        match code {
            0..4 => Some([Self::Four, Self::Eight, Self::EightCutCorners, Self::EightSqueeze][layout]),
            4..8 => Some(Self::Hex(stagger)),
            8..12 => Some(Self::Staggered(stagger)),
            12..16 => Some(Self::StaggeredCorners(stagger)),
            _ => None,
        }
    }

    pub(crate) const fn stagger(self) -> Option<Stagger> {
        match self {
            Self::Hex(stagger) | Self::Staggered(stagger) | Self::StaggeredCorners(stagger) => Some(stagger),
            _ => None,
        }
    }

    pub(crate) const fn is_square(self) -> bool {
        self.stagger().is_none()
    }

    /// The directions in which a cell shares an edge with its neighbour.
    pub(crate) const fn edges(self) -> u8 {
        match self {
            Self::Hex(stagger) if stagger.shifts_rows() => SLANTS | exits::LEFT | exits::RIGHT,
            Self::Hex(_) => SLANTS | exits::UP | exits::DOWN,
            Self::Staggered(_) | Self::StaggeredCorners(_) => SLANTS,
            _ => AXES,
        }
    }

    /// The legal steps from a cell, given the directions in which its neighbours are open.
    #[inline(never)]
    pub(crate) const fn steps(self, open: u8) -> u8 {
        let (axes, slants) = (open & AXES, open >> 4);
        let next_axes = axes >> 1 | axes << 3 & AXES;
        let previous_slants = slants << 1 & AXES | slants >> 3;
        let corners = match self {
            Self::Eight => (axes & next_axes) << 4,
            Self::EightCutCorners => (axes | next_axes) << 4,
            Self::EightSqueeze => SLANTS,
            Self::StaggeredCorners(_) => slants & previous_slants,
            _ => 0,
        };
        open & (self.edges() | corners)
    }

    /// The directions that alone decide what is connected, as long as no exit is closed.
    /// Any other legal step can be replaced by two of these.
    pub(crate) const fn connecting(self) -> u8 {
        if matches!(self, Self::EightSqueeze) { exits::ALL } else { self.edges() }
    }

    /// The two directions beside a step across a corner.
    pub(crate) const fn sides(self, corner: Direction) -> [Direction; 2] {
        if self.is_square() { [corner % 4, (corner + 1) % 4] } else { [4 + corner, 4 + (corner + 3) % 4] }
    }

    /// The cost of a step into a cell of cost 1.
    pub(crate) const fn length(self, direction: Direction) -> Cost {
        if self.edges() >> direction & 1 != 0 { STRAIGHT } else { DIAGONAL }
    }

    /// A step as a difference of [places](super::Place).
    #[inline]
    pub(crate) const fn vector(self, direction: Direction) -> (i64, i64) {
        let (u, v) = COMPASS[direction];
        if direction < 4 && !self.is_square() { (2 * u, 2 * v) } else { (u, v) }
    }

    /// The weights of u² and v² in a squared distance, which make hexagons regular.
    pub(crate) const fn metric(self) -> (i64, i64) {
        match self {
            Self::Hex(stagger) if stagger.shifts_rows() => (1, 3),
            Self::Hex(_) => (3, 1),
            _ => (1, 1),
        }
    }

    /// The cost of crossing open ground of cost 1, between places that are `du` and `dv` apart.
    #[inline]
    pub(crate) fn distance(self, du: u64, dv: u64) -> Cost {
        match self {
            Self::Four => (du + dv) * STRAIGHT,
            Self::Eight | Self::EightCutCorners | Self::EightSqueeze => {
                du.max(dv) * STRAIGHT + du.min(dv) * (DIAGONAL - STRAIGHT)
            }
            Self::Hex(stagger) => (du + dv).max(2 * if stagger.shifts_rows() { dv } else { du }) * STRAIGHT / 2,
            Self::Staggered(_) => du.max(dv) * STRAIGHT,
            Self::StaggeredCorners(_) => Cost::midpoint((du + dv) * STRAIGHT, du.abs_diff(dv) * (DIAGONAL - STRAIGHT)),
        }
    }
}
