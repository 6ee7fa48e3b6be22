//! The estimate for one goal on a square map without links: the plain distance, and a toll for dear ground around the goal.
//!
//! Every way to the goal enters each square ring around it, and pays at least the lowest cost within that square.
//! For a short trip across dear ground that is most of what the way costs.

use crate::grid::{Cell, Cost, Layer, Ruler, STRAIGHT};

/// Further out, a square nearly always holds some of the cheapest ground.
const MOST_RINGS: usize = 31;

pub struct Rings {
    ruler: Ruler,
    price: Cost,
    /// For each ring, what it costs beyond the price to enter all those within it.
    tolls: [u32; MOST_RINGS + 1],
}

impl Rings {
    /// Looks no further than `start`.
    #[inline(never)]
    pub fn new(layer: &Layer, start: Cell, goal: Cell) -> Self {
        let (ruler, shape, cheapest) = (layer.lattice.ruler(goal), &layer.lattice.shape, layer.cheapest());
        let (mut tolls, mut toll, mut least) = ([0; MOST_RINGS + 1], 0, u8::MAX);
        let ((column, row), count) = (ruler.goal, (ruler.sides(start).0 as usize).min(MOST_RINGS));
        let mut radius = 0;
        while radius < count && least > 0 {
            let (left, right) = (column.saturating_sub(radius), (column + radius).min(shape.stride - 1));
            let (top, bottom) = (row.saturating_sub(radius), (row + radius).min(shape.padded_height() - 1));
            let square = &layer.costs[top * shape.stride + left..=bottom * shape.stride + right];
            // A wall wraps around to more than any open cell.
            let mut meet = |one: usize, other: usize| {
                least = square[one].wrapping_sub(cheapest).min(square[other].wrapping_sub(cheapest)).min(least);
            };
            let (width, height) = (right - left, bottom - top);
            (0..=width).for_each(|along| meet(along, height * shape.stride + along));
            (1..height).for_each(|down| meet(down * shape.stride, down * shape.stride + width));
            (toll, radius) = (toll + u32::from(least) * STRAIGHT as u32, radius + 1);
            tolls[radius] = toll;
        }
        tolls[radius..].fill(toll);
        Self { ruler, price: cheapest.into(), tolls }
    }

    #[inline]
    pub fn estimate(&self, cell: Cell) -> Cost {
        let sides = self.ruler.sides(cell);
        self.ruler.span(sides) * self.price + Cost::from(self.tolls[(sides.0 as usize).min(MOST_RINGS)])
    }
}
