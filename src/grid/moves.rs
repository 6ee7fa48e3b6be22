//! The move rules. Every search derives its steps and estimates from here.

use std::ops::{BitAnd, BitOr};

use super::{Lengths, ones};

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
pub fn directions(mask: u8) -> impl Iterator<Item = Direction> + Clone {
    #[cfg(test)]
    crate::panics::fault_point();
    ones(mask).map(|direction| direction % 8)
}

/// The inverse of [`directions`].
#[inline]
pub fn mask(directions: impl Iterator<Item = Direction>) -> u8 {
    directions.fold(0, |mask, direction| mask | 1 << direction)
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

/// The steps that a unit may take. A step costs the value of the cell that it enters, times √2 across a corner
/// unless the rules set another [diagonal cost](crate::Rules::diagonal_cost).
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

    pub(crate) fn code(self) -> u8 {
        (0..16).find(|&code| Self::from_code(code.into()) == Some(self)).unwrap_or(0)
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
    pub(crate) const fn steps(self, open: u8) -> u8 {
        let (axes, slants) = (open & AXES, open >> 4);
        let next_axes = axes >> 1 | axes << 3 & AXES;
        let previous_slants = slants << 1 & AXES | slants >> 3;
        // The two cells beside a step across a corner.
        let (one, other, shift) = if self.is_square() { (axes, next_axes, 4) } else { (slants, previous_slants, 0) };
        let corners = match self.corners() {
            Some(Corners::Rounded) => one & other,
            Some(Corners::Cut) => one | other,
            Some(Corners::Squeezed) => AXES,
            None => 0,
        };
        open & (self.edges() | corners << shift)
    }

    /// How a step across a corner treats the two cells beside it, if the rule has such steps.
    pub(crate) const fn corners(self) -> Option<Corners> {
        match self {
            Self::Eight | Self::StaggeredCorners(_) => Some(Corners::Rounded),
            Self::EightCutCorners => Some(Corners::Cut),
            Self::EightSqueeze => Some(Corners::Squeezed),
            Self::Four | Self::Hex(_) | Self::Staggered(_) => None,
        }
    }

    /// The rule as it looks on the [chart](super::Chart), where diamonds are squares.
    pub(crate) const fn charted(self) -> Self {
        match self {
            Self::Staggered(_) => Self::Four,
            Self::StaggeredCorners(_) => Self::Eight,
            other => other,
        }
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

    /// How many [places](super::Place) a column and a row take.
    pub(crate) const fn places_per_cell(self) -> (i64, i64) {
        match self.stagger() {
            None => (1, 1),
            Some(stagger) if stagger.shifts_rows() => (2, 1),
            Some(_) => (1, 2),
        }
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

    pub(crate) const fn norm(self, lengths: Lengths) -> Norm {
        let (straight, diagonal) = (lengths.straight as u32, lengths.diagonal as u32);
        let [long, short] = match self {
            Self::Four => [2 * straight, 2 * straight],
            Self::Eight | Self::EightCutCorners | Self::EightSqueeze => [2 * straight, 2 * (diagonal - straight)],
            Self::Hex(stagger) if stagger.shifts_rows() => return Norm([[straight, straight], [0, 2 * straight]]),
            Self::Hex(_) => return Norm([[straight, straight], [2 * straight, 0]]),
            Self::Staggered(_) => [2 * straight, 0],
            Self::StaggeredCorners(_) => [diagonal, 2 * straight - diagonal],
        };
        Norm([[long, short], [short, long]])
    }
}

/// What a step across a corner needs of the two cells beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Corners {
    /// Both are open.
    Rounded,
    /// One of them is.
    Cut,
    /// Nothing.
    Squeezed,
}

impl Corners {
    /// The bits at which the walls on one side and on the other forbid the step.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]
    pub fn forbid<T: BitAnd<Output = T> + BitOr<Output = T>>(self, none: T, one: T, other: T) -> T {
        match self {
            Self::Rounded => one | other,
            Self::Cut => one & other,
            Self::Squeezed => none,
        }
    }
}

/// The cost of crossing open ground of cost 1. Under every rule it is the greater of two weighted sums of the distances
/// along the axes: Manhattan, octile or hex distance. The weights are doubled, which makes them whole.
#[derive(Clone, Copy)]
pub struct Norm(pub [[u32; 2]; 2]);

impl Norm {
    /// For places of one map that are `du` and `dv` apart.
    #[inline]
    pub fn of(self, du: u32, dv: u32) -> u32 {
        let [one, other] = self.0;
        (one[0] * du + one[1] * dv).max(other[0] * du + other[1] * dv) / 2
    }

    /// The greatest `du` at which, with this `dv`, the cost is below `bound`. It is negative if there is none.
    pub fn reach(self, dv: u64, bound: u64) -> i64 {
        let reach = |[across, down]: [u32; 2]| match (2 * bound).checked_sub(u64::from(down) * dv + 1) {
            None => -1,
            Some(room) => room.checked_div(across.into()).map_or(i64::MAX, |du| du as i64),
        };
        reach(self.0[0]).min(reach(self.0[1]))
    }
}
