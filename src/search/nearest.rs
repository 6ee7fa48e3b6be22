//! The cells closest to a goal in a straight line.

use super::job::Target;
use crate::Result;
use crate::grid::{Cell, Lattice, Layer, Place, Point, Shape};
use crate::memory::Grow;

#[inline(never)]
fn place(lattice: &Lattice, point: Point) -> Place {
    let (column, row) = lattice.position(point);
    lattice.place_at(column, row)
}

/// The squared distance to `goal` from the closest cell of a unit that stands at `anchor`.
fn body_gap(layer: &Layer, anchor: Place, goal: Place) -> u128 {
    let closest = |first: i64, goal: i64| goal.clamp(first, first + layer.size as i64 - 1);
    layer.lattice.squared_distance((closest(anchor.0, goal.0), closest(anchor.1, goal.1)), goal)
}

/// How far a unit at `cell` is from the closest of the goals, and which that is.
pub fn gap(layer: &Layer, goals: &[Point], cell: Cell) -> (u128, usize) {
    let lattice = &layer.lattice;
    let gaps = goals.iter().map(|&goal| body_gap(layer, lattice.place(cell), place(lattice, goal)));
    gaps.zip(0..).min().unwrap_or_default()
}

/// Fills `closest` with the accepted cells that no other is closer to a goal than.
///
/// Rows are tried outward from the goal, and each outward from the goal's column, so the work grows with the gap.
pub fn find(layer: &Layer, goals: &[Point], accept: impl Fn(Cell) -> bool, closest: &mut Vec<Target>) -> Result<()> {
    let (lattice, shape) = (&layer.lattice, &layer.lattice.shape);
    let (columns, rows) = (Shape::LEFT..shape.stride - Shape::LEFT, Shape::TOP..shape.padded_height() - Shape::TOP);
    // Along a line, distance grows only from one cell to the next but one where lines are shifted.
    let stride = if lattice.moves.is_square() { 1 } else { 2 };
    let least = std::cell::Cell::new(u128::MAX);
    for (goal_index, &goal) in goals.iter().enumerate() {
        let (goal_column, goal_row) = lattice.position(goal);
        let goal = place(lattice, goal);
        for rows in outward(rows.clone(), goal_row, stride) {
            for row in rows {
                let mut row_is_in_range = false;
                for columns in outward(columns.clone(), goal_column, stride) {
                    let gap = |column: usize| body_gap(layer, lattice.place_at(column as i64, row as i64), goal);
                    if columns.clone().next().is_none_or(|first| gap(first) > least.get()) {
                        continue;
                    }
                    row_is_in_range = true;
                    let cell = |column: usize| row * shape.stride + column;
                    let in_range =
                        columns.enumerate().take_while(|&(count, at)| count % 16 != 0 || gap(at) <= least.get());
                    // A body can be equally close from as many places in a row as it is wide.
                    for (_, column) in in_range.filter(|&(_, column)| accept(cell(column))).take(layer.size) {
                        if gap(column) < least.get() {
                            least.set(gap(column));
                            closest.clear();
                        }
                        if gap(column) == least.get() {
                            closest.try_push(Target::at(cell(column), goal_index))?;
                        }
                    }
                }
                if !row_is_in_range {
                    break;
                }
            }
        }
    }
    Ok(())
}

/// Splits a range into runs that lead away from `centre` in steps of `stride`.
#[inline(never)]
fn outward(
    range: std::ops::Range<usize>,
    centre: i64,
    stride: usize,
) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
    let centre = centre.clamp(range.start as i64, range.end as i64) as usize;
    (0..stride).flat_map(move |offset| {
        let runs = [
            (centre + offset, stride as isize, range.end - centre),
            (centre.wrapping_sub(1 + offset), -(stride as isize), centre - range.start),
        ];
        runs.map(|(first, step, span)| {
            (0..span.saturating_sub(offset).div_ceil(stride) as isize)
                .map(move |count| first.wrapping_add_signed(count * step))
        })
    })
}
