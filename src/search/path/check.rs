//! Whether an old path can still be walked.

use super::Form;
use crate::Result;
use crate::grid::{Cell, Point, View, directions};

/// The index of the first point that cannot be reached from the one before it, or 0 if the first is blocked.
pub fn first_illegal_point(
    view: View,
    points: &[Point],
    form: Form,
    allow_blocked_goal: bool,
) -> Result<Option<usize>> {
    let shape = &view.layer.lattice.shape;
    shape.check_points(points)?;
    let mut previous = None;
    Ok(points.iter().flat_map(|&point| shape.cell(point)).enumerate().position(|(index, to)| {
        let Some(from) = previous.replace(to) else { return !view.is_open(to) };
        if !(view.is_open(to) || allow_blocked_goal && index + 1 == points.len() && shape.fits(to, view.layer.size)) {
            return true;
        }
        let is_line = || form == Form::Smooth && view.line(from, to).is_some();
        let is_step = || directions(view.steps_into(to)).any(|side| view.layer.lattice.neighbour(to, side) == from);
        !(from == to || is_run(view, from, to, form) || is_step() || view.link_cost(from, to).is_some() || is_line())
    }))
}

/// Whether legal steps in one direction join the cells: exactly one step in [`Form::Cells`]. `to` may be a wall.
fn is_run(view: View, from: Cell, to: Cell, form: Form) -> bool {
    let lattice = &view.layer.lattice;
    let (start, end) = (lattice.place(from), lattice.place(to));
    let (du, dv) = (end.0 - start.0, end.1 - start.1);
    let steps = if lattice.shape.floor(from) == lattice.shape.floor(to) { view.steps_into(to) } else { 0 };
    directions(steps).any(|back| {
        let (u, v) = lattice.moves.vector(back);
        if u * dv != v * du || u * du + v * dv >= 0 {
            return false;
        }
        let mut cell = lattice.neighbour(to, back);
        while cell != from && form != Form::Cells && view.steps_into(cell) >> back & 1 != 0 {
            cell = lattice.neighbour(cell, back);
        }
        cell == from
    })
}
