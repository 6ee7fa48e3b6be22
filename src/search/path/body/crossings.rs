//! The cells along a line between two positions.
//! Amanatides and Woo, "A Fast Voxel Traversal Algorithm for Ray Tracing" (1987).

use std::cmp::Ordering;

use super::{Fixed, ONE, direction};
use crate::grid::Direction;

/// The whole of a line, as a share of it.
pub const WHOLE: i64 = 1 << 31;

/// A place on a line, as an exact share of its length.
#[derive(Clone, Copy)]
pub struct Share {
    pub numerator: i64,
    pub denominator: i64,
}

impl Share {
    pub fn is_before(self, other: Self) -> bool {
        self.numerator * other.denominator < other.numerator * self.denominator
    }

    /// In parts of [`WHOLE`], rounded down.
    pub fn parts(self) -> i64 {
        self.numerator * WHOLE / self.denominator
    }
}

/// How a line leaves one cell.
#[derive(Clone, Copy)]
pub struct Crossing {
    /// How far the cell's two sides ahead are from the start of the line.
    pub sides: Fixed,
    /// Diagonal if it passes exactly through a corner, and `None` where the line ends.
    pub way: Option<Direction>,
    pub share: Share,
}

pub struct Crossings {
    signs: Fixed,
    extent: Fixed,
    sides: Fixed,
    /// The columns and rows that are left to cross.
    left: (i64, i64),
}

impl Crossings {
    pub fn new(from: Fixed, line: Fixed) -> Self {
        let (within, to) = (from.fraction(), from + line);
        let side = |within: i64, way: i64| if way < 0 { within } else { ONE - within };
        Self {
            signs: line.signum(),
            extent: Fixed::new(line.x.abs(), line.y.abs()),
            sides: Fixed::new(side(within.x, line.x), side(within.y, line.y)),
            left: ((to.column() - from.column()).abs(), (to.row() - from.row()).abs()),
        }
    }

    /// Goes on to the next cell.
    #[inline]
    pub fn advance(&mut self) -> Crossing {
        let Self { signs, extent, sides, .. } = *self;
        let order = match self.left {
            (0, 0) => return Crossing { sides, way: None, share: Share { numerator: 1, denominator: 1 } },
            (_, 0) => Ordering::Less,
            (0, _) => Ordering::Greater,
            _ => sides.cross(extent).cmp(&0),
        };
        let (across, down) = (i64::from(order.is_le()), i64::from(order.is_ge()));
        self.left = (self.left.0 - across, self.left.1 - down);
        self.sides = sides + Fixed::new(across * ONE, down * ONE);
        let is_by_column = order.then(extent.y.cmp(&extent.x)).is_le();
        let (numerator, denominator) = if is_by_column { (sides.x, extent.x) } else { (sides.y, extent.y) };
        let way = direction(Fixed::new(across * signs.x, down * signs.y));
        Crossing { sides, way: Some(way), share: Share { numerator, denominator } }
    }
}
