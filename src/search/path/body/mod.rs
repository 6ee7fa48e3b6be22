//! A round body on a square map: where it fits, and how far it gets along a line.
//!
//! The layer has already grown the walls by the unit's size, so the radius that is left is at most half a cell.
//! A body can then touch only the four sides and four corners of the cell that holds its centre.

mod closest;
mod crossings;
mod fit;
mod fixed;
mod runs;
mod sweep;

pub use crossings::{Crossings, WHOLE};
pub use fixed::{Fixed, ONE};
pub use runs::equal_run;
pub use sweep::meets_circle;

use crate::grid::{Cell, Direction, Lattice, Moves, View, directions, opposite};

/// A point is a body of this radius. It then never lies on a wall's border, and rounding cannot put it inside.
pub const LEAST_RADIUS: i64 = 4;

pub const DOWN: Direction = 0;
pub const LEFT: Direction = 1;
pub const UP: Direction = 2;
pub const RIGHT: Direction = 3;
pub const DOWN_LEFT: Direction = 4;
const UP_LEFT: Direction = 5;
const UP_RIGHT: Direction = 6;
pub const DOWN_RIGHT: Direction = 7;

#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub view: View<'a>,
    /// What is left of the radius beyond the centres of the unit's outer cells.
    pub margin: i64,
}

impl<'a> Body<'a> {
    pub fn new(view: View<'a>, radius: i64) -> Self {
        Self { view, margin: (radius - (view.layer.size as i64 - 1) * ONE / 2).clamp(LEAST_RADIUS, ONE / 2) }
    }

    pub fn lattice(self) -> &'a Lattice {
        &self.view.layer.lattice
    }

    /// The sides and corners of `cell` that a wall or fence touches, as directions. A ledge stops only the centre.
    #[inline]
    fn barriers(self, cell: Cell) -> u8 {
        !self.view.around(cell) | if self.view.layer.has_fences() { self.fences(cell) } else { 0 }
    }

    fn fences(self, cell: Cell) -> u8 {
        let layer = self.view.layer;
        let beside = |cell, side| layer.lattice.neighbour(cell, side);
        let is_fence =
            |cell, side| (layer.exits(cell) >> side | layer.exits(beside(cell, side)) >> opposite(side)) & 1 == 0;
        directions(0x0F).fold(0, |fences, side| {
            let next = (side + 1) % 4;
            let has_post = is_fence(beside(cell, side), next) || is_fence(beside(cell, next), side);
            fences | u8::from(is_fence(cell, side)) << side | u8::from(has_post) << (4 + side)
        })
    }

    /// Whether the rule lets the body squeeze between two walls at this corner of the cell.
    fn is_pinch(self, cell: Cell, corner: Direction) -> bool {
        let (view, around) = (self.view, self.view.around(cell));
        let is_passed = || {
            let beyond = view.layer.lattice.neighbour(cell, corner);
            view.step(cell, corner).or_else(|| view.step(beyond, opposite(corner))).is_some()
        };
        Moves::Eight.sides(corner).iter().all(|side| around >> side & 1 == 0)
            && around >> corner & 1 != 0
            && is_passed()
    }
}

/// The side or corner of a cell that lies toward `signs`.
pub fn direction(signs: Fixed) -> Direction {
    let ways = [[UP_LEFT, UP, UP_RIGHT], [LEFT, DOWN, RIGHT], [DOWN_LEFT, DOWN, DOWN_RIGHT]];
    ways[(signs.y + 1) as usize][(signs.x + 1) as usize]
}

/// A direction as a difference of columns and rows.
pub fn signs(direction: Direction) -> Fixed {
    let (x, y) = Moves::Eight.vector(direction);
    Fixed::new(x, y)
}

/// Where a corner lies within its cell.
fn corner_of_cell(corner: Direction) -> Fixed {
    (signs(corner) + Fixed::new(1, 1)).scaled(ONE, 2)
}
