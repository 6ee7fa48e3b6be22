//! The labels, read as ways back to the sources.

use super::labels::{Labels, join};
use crate::grid::{Cell, Cost, Direction, Moves, PITCH, Spot, UNLIMITED, View, directions, opposite};
use crate::search::sweep::{FAR, Metric, Tile};

impl Labels {
    pub fn costs<'a>(&'a self, view: View<'a>, metric: Metric) -> Costs<'a> {
        Costs { labels: self, view, is_backward: metric == Metric::Backward }
    }
}

/// A reached cell, with what it takes to look at its neighbours quickly.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub cell: Cell,
    pub cost: Cost,
    spot: Spot,
    tile: &'a Tile<u32>,
    highs: Option<&'a Tile<u16>>,
}

#[derive(Clone, Copy)]
pub struct Costs<'a> {
    pub labels: &'a Labels,
    pub view: View<'a>,
    pub is_backward: bool,
}

impl<'a> Costs<'a> {
    pub fn of(&self, cell: Cell) -> Cost {
        self.labels.cost(self.view.layer.chart.home(cell))
    }

    /// `None` for a cell that has not been reached.
    pub fn cursor(&self, cell: Cell) -> Option<Cursor<'a>> {
        self.cursor_at(cell, self.view.layer.chart.home(cell))
    }

    #[inline]
    fn cursor_at(&self, cell: Cell, spot: Spot) -> Option<Cursor<'a>> {
        let (labels, index) = (self.labels, self.labels.find_filled(spot.block)?);
        let cost = Some(labels.cost_in(index, spot)).filter(|&cost| cost < UNLIMITED)?;
        let highs = labels.highs.get(index).map(|highs| &highs.tile);
        Some(Cursor { cell, cost, spot, tile: &labels.slots[index].tile, highs })
    }

    /// The directions of the neighbours that a sweep could have come from.
    #[inline]
    pub fn ways_in(&self, cell: Cell) -> u8 {
        if self.is_backward { self.view.steps_from(cell) } else { self.view.steps_into(cell) }
    }

    /// The neighbour in one of the [ways in](Self::ways_in), if coming from there costs no more than `at` does.
    #[inline]
    pub fn parent(&self, at: &Cursor<'a>, way: Direction) -> Option<Cursor<'a>> {
        let layer = self.view.layer;
        let (cell, (right, down)) =
            (layer.lattice.neighbour(at.cell, way), Moves::Eight.vector(layer.chart.charted[way]));
        let (x, y) = (at.spot.x.wrapping_add(right as usize), at.spot.y.wrapping_add(down as usize));
        let parent = if x | y <= PITCH && !layer.lattice.is_at_seam(at.cell) {
            let cost = join(at.tile[y][x], at.highs.map_or(0, |highs| highs[y][x]));
            Cursor { cell, cost, spot: Spot { y, x, ..at.spot }, ..*at }
        } else {
            self.cursor(cell)?
        };
        let (from, way, to) = if self.is_backward { (at.cell, way, cell) } else { (cell, opposite(way), at.cell) };
        let price = self.view.step_cost(from, way, to);
        (parent.cost + price <= at.cost).then_some(parent)
    }

    /// Goes on from parent to parent in one `way`, and counts the steps.
    #[inline]
    pub fn run(&self, mut at: Cursor<'a>, way: Direction) -> (Cursor<'a>, usize) {
        let (view, layer, lattice, mut steps) = (self.view, self.view.layer, &self.view.layer.lattice, 0);
        let is_narrow_square = lattice.moves.is_square() && !self.is_backward && at.highs.is_none();
        let is_bare = view.obstacles.is_empty() && !layer.has_fences() && !view.has_tolls();
        let ((right, down), length) = (Moves::Eight.vector(way), lattice.lengths[way]);
        loop {
            let (x, y) = (at.spot.x.wrapping_add(right as usize), at.spot.y.wrapping_add(down as usize));
            // Most steps stay in their block and cross no seam, and need no more than this.
            if is_narrow_square && x | y <= PITCH && !(lattice.shape.wraps() && at.tile[y][x] == FAR) {
                let (cell, cost) = (at.cell.wrapping_add_signed(lattice.square_offsets()[way]), at.tile[y][x].into());
                let least = cost + length * Cost::from(layer.costs[at.cell]);
                let is_parent = (layer.unfenced_steps(at.cell) >> way & 1 != 0) & (least <= at.cost)
                    && (is_bare
                        || view.steps_into(at.cell) >> way & 1 != 0
                            && (!view.has_tolls() || least + view.toll(cell, opposite(way), at.cell) <= at.cost));
                if !is_parent {
                    return (at, steps);
                }
                at = Cursor { cell, cost, spot: Spot { y, x, ..at.spot }, ..at };
            } else if let Some(parent) =
                (self.ways_in(at.cell) >> way & 1 != 0).then(|| self.parent(&at, way)).flatten()
            {
                at = parent;
            } else {
                return (at, steps);
            }
            steps += 1;
        }
    }

    /// Those of the ways in that may lead to a [parent](Self::parent), found without a branch on each.
    #[inline]
    pub fn likely_ways_in(&self, at: &Cursor<'a>) -> u8 {
        let (layer, Spot { x, y, .. }) = (self.view.layer, at.spot);
        let is_inner = (1..PITCH).contains(&x) && (1..PITCH).contains(&y) && !layer.lattice.is_at_seam(at.cell);
        if self.is_backward || !is_inner || at.highs.is_some() {
            return self.ways_in(at.cell);
        }
        let (ground, is_square) = (Cost::from(layer.costs[at.cell]), layer.lattice.moves.is_square());
        let is_low_enough = |way: Direction| {
            let (right, down) = Moves::Eight.vector(if is_square { way } else { layer.chart.charted[way] % 8 });
            Cost::from(at.tile[y.wrapping_add(down as usize)][x.wrapping_add(right as usize)])
                + ground * layer.lattice.lengths[way]
                <= at.cost
        };
        (0..8).fold(0, |ways, way| ways | u8::from(is_low_enough(way)) << way) & self.ways_in(at.cell)
    }

    pub fn has_parent_step(&self, at: &Cursor<'a>) -> bool {
        directions(self.ways_in(at.cell)).any(|way| self.parent(at, way).is_some())
    }

    /// The far ends and costs of the links by which coming to `at` costs no more than it does.
    pub fn parent_links(&self, at: &Cursor<'a>) -> impl Iterator<Item = (Cell, Cost)> {
        self.view.open_links(at.cell, !self.is_backward).filter(|&(other, cost)| self.of(other) + cost <= at.cost)
    }
}
