//! The graph of a map's corners, joined wherever diagonal steps and then straight ones lead from one to the next.
//! It has the map's own paths, and far fewer vertices. Uras, Koenig and Hernández, "Subgoal Graphs for Optimal
//! Pathfinding in Eight-Neighbor Grids" (2013).

use super::super::pruning::Pruning;
use super::super::rank::Position;
use super::direct::DirectCorners;
use super::labels::heading;
use super::{IN, OUT};
use crate::Result;
use crate::grid::{Cell, Layer};
use crate::memory::{Grow, zeroed};

/// A corner's number. Small numbers keep the labels small.
pub type Corner = u16;
pub const NO_CORNER: Corner = Corner::MAX;

pub struct Corners {
    pub positions: Vec<Position>,
    /// One more than each cell's number; 0 for a cell that is no corner.
    numbers: Vec<Corner>,
}

impl Corners {
    /// `None` if there are more than `most`, or too many to number.
    pub fn new(layer: &Layer, pruning: &Pruning, most: usize) -> Result<Option<Self>> {
        let mut corners = Self { positions: Vec::new(), numbers: zeroed(layer.costs.len())? };
        for (cell, &around) in layer.around.iter().enumerate() {
            if layer.is_open(cell) && pruning.turns[usize::from(around)] != 0 {
                if corners.positions.len() == most.min(NO_CORNER.into()) {
                    return Ok(None);
                }
                corners.positions.try_push(Position::of(&layer.lattice.shape, cell))?;
                corners.numbers[cell] = corners.positions.len() as Corner;
            }
        }
        Ok(Some(corners))
    }

    /// [`NO_CORNER`] for a cell that is none.
    pub fn number(&self, cell: Cell) -> Corner {
        self.numbers[cell].wrapping_sub(1)
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub far: Corner,
    pub length: u32,
    /// The direction of its step at the near end, as a bit.
    pub heading: u8,
    /// The headings of those edges at the far end with which a path can go on.
    pub onward: u8,
}

/// The edges out of each corner, and those into it.
pub struct Graph([Vec<Vec<Edge>>; 2]);

impl Graph {
    pub fn new(layer: &Layer, pruning: &Pruning, corners: &Corners) -> Result<Self> {
        let direct = DirectCorners::new(layer, corners, true, &|_, around| pruning.turns[usize::from(around)] != 0)?;
        let (shape, positions) = (&layer.lattice.shape, &corners.positions);
        let onward = |way: usize, at: Position| pruning.onward[way][usize::from(layer.around[at.cell(shape)])];
        let mut edges = [empty_lists(positions.len())?, empty_lists(positions.len())?];
        for (&from, near) in positions.iter().zip(0..) {
            direct.for_each(direct.starts(from.cell(shape)), |far| {
                let to = positions[usize::from(far)];
                let (first, last, length) = (heading(OUT, from, to), heading(IN, to, from), from.length_to(to));
                let before = (0..8).fold(0, |ways, way| ways | (onward(way, from) >> first & 1) << way);
                edges[OUT][usize::from(near)].try_push(Edge {
                    far,
                    length,
                    heading: 1 << first,
                    onward: onward(last, to),
                })?;
                edges[IN][usize::from(far)].try_push(Edge { far: near, length, heading: 1 << last, onward: before })
            })?;
        }
        Ok(Self(edges))
    }

    pub fn edges(&self, side: usize, corner: Corner) -> &[Edge] {
        &self.0[side][usize::from(corner)]
    }
}

pub fn empty_lists<T>(count: usize) -> Result<Vec<Vec<T>>> {
    let mut lists = Vec::new();
    lists.try_hold(count)?;
    lists.resize_with(count, Vec::new);
    Ok(lists)
}
