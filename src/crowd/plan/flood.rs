//! Visits the cells around one, the nearest first.

use super::frontier::Frontier;
use crate::crowd::path::Step;
use crate::crowd::troops::Troops;
use crate::grid::{Cell, Place, View, directions};

/// The distance between neighbouring cells.
pub const STEP: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// Straight lines, unless a wall is in the way. The flood then spreads as a disc.
    Lines,
    /// A diagonal counts as two steps, since a body may have to go round the corner.
    Steps,
}

/// `visit` gets each cell with its distance, and tells whether to go on. Gives the work that it took.
pub fn flood(
    frontier: &mut Frontier,
    troops: &Troops,
    (start, measure): (Cell, Measure),
    steps: &dyn Fn(Cell) -> u8,
    visit: &mut dyn FnMut(Cell, u32) -> bool,
) -> usize {
    let lattice = &troops.lattice;
    let squared = |(du, dv): Place| lattice.squared_distance(du.unsigned_abs(), dv.unsigned_abs()) as u64;
    let unit = squared(lattice.moves.vector(lattice.moves.edges().trailing_zeros() as usize));
    let straight = |cell| (squared(lattice.offset(start, cell)) * u64::from(STEP * STEP) / unit).isqrt() as u32;
    frontier.begin(start, troops.units.len());
    while let Some((index, node)) = frontier.take().filter(|(_, node)| visit(node.step.cell(), node.cost)) {
        for way in directions(steps(node.step.cell())) {
            let next = lattice.neighbour(node.step.cell(), way);
            if frontier.wants(next, node.cost) {
                let distance = match measure {
                    Measure::Steps if lattice.moves.edges() >> way & 1 != 0 => node.cost + STEP,
                    Measure::Steps => node.cost + 2 * STEP,
                    // A step that gains no distance is on its way round a wall.
                    Measure::Lines => {
                        Some(straight(next)).filter(|&line| line > node.cost).unwrap_or(node.cost + 2 * STEP)
                    }
                };
                if frontier.wants(next, distance) {
                    frontier.offer(Step::new(next, way, false), distance, index, distance);
                }
            }
        }
    }
    3 * frontier.nodes.len()
}

/// The steps from `cell`. For a unit that is hemmed in, they leave out those into the units that do it.
pub fn passable(troops: &Troops, view: View, slot: usize, cell: Cell) -> u8 {
    let steps = view.steps_from(cell);
    if !troops.units[slot].is_hemmed_in {
        return steps;
    }
    let is_barred = |&way: &usize| troops.is_barred(slot, view.layer.lattice.neighbour(cell, way));
    directions(steps).filter(is_barred).fold(steps, |steps, way| steps ^ 1 << way)
}
