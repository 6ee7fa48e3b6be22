//! Where a body fits within an open cell.

use super::{Body, DOWN, Fixed, LEAST_RADIUS, LEFT, ONE, RIGHT, UP, corner_of_cell, signs};
use crate::grid::{Cell, Direction, Moves, directions};

impl Body<'_> {
    /// The open cell that holds a position.
    pub fn open_cell(self, at: Fixed) -> Option<Cell> {
        at.cell(&self.view.layer.lattice).filter(|&cell| self.view.is_open(cell))
    }

    pub(super) fn fit_in_own_cell(self, at: Fixed) -> Option<Fixed> {
        self.open_cell(at).map(|cell| self.fit_in(cell, at.fraction()))
    }

    pub fn fits(self, at: Fixed) -> bool {
        self.fit_in_own_cell(at) == Some(at)
    }

    /// Whether only rounding parts a `fit` from the position that was wished for, as on the border of a wall.
    pub fn is_as_good_as(self, fit: Fixed, wish: Fixed) -> bool {
        let miss = fit.toward(wish, self.lattice());
        miss.x.abs().max(miss.y.abs()) <= LEAST_RADIUS + 1 && fit.moved(miss, self.lattice()) == wish
    }

    /// The fit in an open cell that is closest to `wish`, which counts from the cell's top left corner.
    pub fn fit_in(self, cell: Cell, wish: Fixed) -> Fixed {
        let (barriers, origin) = (self.barriers(cell), Fixed::corner(&self.view.layer.lattice.shape, cell));
        let mut at = self.clear_of_sides(barriers, wish);
        if at != wish && wish == wish.fraction() && self.pinches_at(cell, wish).next().is_some() {
            return origin + wish;
        }
        for corner in directions(barriers & 0xF0) {
            let (post, inward) = (corner_of_cell(corner), -signs(corner));
            if (at - post).dot(at - post) < self.margin.pow(2) {
                let away = self.out_of_circle(Fixed::new((wish.x - post.x) * inward.x, (wish.y - post.y) * inward.y));
                at = post + Fixed::new(away.x * inward.x, away.y * inward.y);
            }
        }
        origin + at
    }

    /// The closest position in a cell that keeps the margin from some of its `sides`.
    pub fn clear_of_sides(self, sides: u8, wish: Fixed) -> Fixed {
        let keep = |at: i64, low: usize, high: usize| {
            let margin = |side: usize, least: i64| if sides >> side & 1 == 0 { least } else { self.margin };
            at.max(margin(low, 0)).min(ONE - margin(high, 1))
        };
        Fixed::new(keep(wish.x, LEFT, RIGHT), keep(wish.y, UP, DOWN))
    }

    /// The closest position on the quarter circle around the origin where both coordinates are positive.
    fn out_of_circle(self, wish: Fixed) -> Fixed {
        if wish.x <= 0 || wish.y <= 0 {
            return if wish.x > wish.y { Fixed::new(self.margin, 1) } else { Fixed::new(1, self.margin) };
        }
        // The length is rounded down and the result up, so that the body ends outside.
        let length = wish.fine_length(32) as i64;
        wish.scaled(self.margin << 16, length) + Fixed::new(1, 1)
    }

    /// The corners between two walls through which it is squeezing, or about to. It is then on their diagonal.
    pub(super) fn pinches_at(self, cell: Cell, at: Fixed) -> impl Iterator<Item = Direction> {
        let corners = if self.view.layer.lattice.moves == Moves::EightSqueeze { 0xF0 } else { 0 };
        directions(corners).filter(move |&corner| {
            let away = at - corner_of_cell(corner);
            away.x.abs() == away.y.abs() && away.x.abs() <= self.margin && self.is_pinch(cell, corner)
        })
    }
}
