//! The positions from which a goal is within range, and if asked in sight.

use super::{Ground, Query};
use crate::grid::{Area, Cell, Cost, Layer, Moves, Sight, View, can_see};
use crate::{Error, Result};

/// How close a unit must come.
#[derive(Clone, Copy)]
pub struct Range<'a> {
    /// The least distance that is out of range.
    pub bound: Cost,
    /// Whose walls stop sight, if it must also see the goal.
    pub sight: Option<&'a Layer>,
}

impl<'a> Range<'a> {
    /// What a query asks for, if anything.
    #[inline]
    pub fn of(ground: Ground<'a>, query: &Query) -> Result<Option<Self>> {
        if query.range.is_none() {
            return if query.sight.is_none() { Ok(None) } else { Err(Error::Unsupported) };
        }
        let lattice = &ground.kind.layer.lattice;
        let sight = query.sight.map(|handle| ground.others.of(handle).ok_or(Error::InvalidArgument)).transpose()?;
        let tiling = |moves: Moves| (moves.stagger(), moves.edges());
        if sight.is_some_and(|sight| tiling(sight.layer.lattice.moves) != tiling(lattice.moves)) {
            return Err(Error::Unsupported);
        }
        Ok(Some(Self { bound: lattice.unit.bound_above(query.range)?, sight: sight.map(|kind| &kind.layer) }))
    }

    /// Whether a unit at `position` is close enough.
    pub fn holds(self, layer: &Layer, position: Cell, goal: Cell) -> Result<bool> {
        let (lattice, shape) = (&layer.lattice, &layer.lattice.shape);
        let body = shape.body(position, layer.size).filter(|_| shape.floor(position) == shape.floor(goal));
        for cell in body.filter(|&cell| lattice.distance(cell, goal) < self.bound) {
            if self.sight.map_or(Ok(true), |sight| can_see(sight, cell, goal))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Visits open positions that are close enough, among them all that a step or a link enters from one that is not.
    pub fn for_each_entrance(
        self,
        view: View,
        goal: Cell,
        sight: &mut Sight,
        visit: &mut dyn FnMut(Cell) -> Result<()>,
    ) -> Result<()> {
        let (layer, shape) = (view.layer, &view.layer.lattice.shape);
        let mut visit = |cell: Cell| if view.is_open(cell) { visit(cell) } else { Ok(()) };
        if let Some(eyes) = self.sight {
            // A whole run of cells at once, since a large unit covers each of them from many positions.
            for run in sight.look(eyes, goal, layer.lattice.norm, self.bound)?.chunk_by(|a, b| a + 1 == *b) {
                let positions = shape.grown(shape.run(run[0] as Cell, run.len()), layer.size - 1, 0);
                positions.flat_map(Area::cells).try_for_each(&mut visit)?;
            }
            return Ok(());
        }
        for link in view.links.all() {
            if self.holds(layer, link.to(), goal)? {
                visit(link.to())?;
            }
        }
        self.for_each_on_the_rim(layer, goal, &mut visit)
    }

    /// Visits the positions in range that are at most one diagonal step from its end.
    fn for_each_on_the_rim(self, layer: &Layer, goal: Cell, visit: &mut dyn FnMut(Cell) -> Result<()>) -> Result<()> {
        let (lattice, shape, more) = (&layer.lattice, &layer.lattice.shape, layer.size as i64 - 1);
        let (across, down) = lattice.moves.places_per_cell();
        let (width, height) = (across * i64::from(shape.bounds.width), down * shape.floor_height() as i64);
        let inner_bound = self.bound.saturating_sub(lattice.unit.diagonal);
        // `du` and `dv` are gaps from the body, whose top left cell lies `more` further off on two of its sides.
        let offsets = |gap: i64| {
            if gap == 0 { (-more..=0).step_by(1) } else { (-gap - more..=gap).step_by((2 * gap + more) as usize) }
        };
        for dv in 0..height {
            let [inner, outer] = [inner_bound, self.bound].map(|bound| lattice.norm.reach(dv as u64, bound).min(width));
            if outer < 0 {
                break;
            }
            for du in (inner + 1..=outer).filter(|du| lattice.moves.is_square() || (du + dv) % 2 == 0) {
                let vectors = offsets(dv).flat_map(|dv| offsets(du).map(move |du| (du, dv)));
                vectors.filter_map(|vector| lattice.displaced(goal, vector)).try_for_each(&mut *visit)?;
            }
        }
        Ok(())
    }
}
