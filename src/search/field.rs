//! Fields: the cost and next step of every cell, to or from the closest of several sources.

use super::general::{Labels, OpenList};
use super::jump::Canonical;
use super::{Ground, Outcome, Scratch};
use crate::grid::{Cell, Cost, Point, Rect, STRAIGHT, Shape, View, bound_above, cost_as_float};
use crate::memory::{Grow, zeroed};
use crate::{Error, Result};

/// A request for a [`Field`](crate::Field).
#[derive(Clone, Copy, Debug, Default)]
pub struct FieldQuery<'a> {
    /// The cells that costs are counted to, or from. Those that are blocked or off the map are left out.
    pub sources: &'a [Point],
    /// Count the cost of leaving the sources (where can this unit move), not of reaching them (a crowd and its base).
    pub from_sources: bool,
    /// Leave out cells that cost more.
    pub max_cost: Option<f64>,
    /// Cells that are walls for this field only. With `from_sources`, those under a unit at a source are left out.
    pub blocked: &'a [Point],
    /// Let the way end on a source that is blocked. It has no meaning with `from_sources`.
    pub allow_blocked_goal: bool,
}

impl<'a> FieldQuery<'a> {
    /// The field that leads to `sources` from everywhere.
    #[must_use]
    pub fn toward(sources: &'a [Point]) -> Self {
        Self { sources, ..Self::default() }
    }

    /// The cells that a unit at one of `sources` reaches for at most `max_cost`.
    #[must_use]
    pub fn range(sources: &'a [Point], max_cost: f64) -> Self {
        Self { sources, from_sources: true, max_cost: Some(max_cost), ..Self::default() }
    }
}

/// A finished field. It covers only the rectangle that it reached, so a short range is small on any map.
pub struct FieldCells {
    shape: Shape,
    window: Rect,
    /// Over the window: one more than each cell's cost, and 0 where the field does not reach.
    costs: Vec<Cost>,
    next: Vec<u32>,
    reached: Vec<Point>,
}

impl FieldCells {
    pub fn new(shape: Shape) -> Self {
        Self { shape, window: Rect::default(), costs: Vec::new(), next: Vec::new(), reached: Vec::new() }
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    pub fn reached(&self) -> &[Point] {
        &self.reached
    }

    /// The cost and next cell of a point in the field.
    #[inline]
    pub fn get(&self, point: Point) -> Option<(f64, Point)> {
        let index = self.window.index(point)?;
        Some((cost_as_float(self.costs[index].checked_sub(1)?), self.shape.point(self.next[index] as Cell)))
    }

    /// Empties the field and moves it to `window`, with room for `room` cells. A refusal changes nothing.
    fn clear(&mut self, window: Rect, room: usize) -> Result<()> {
        self.reached.try_hold(room)?;
        if self.costs.len() < room {
            (self.costs, self.next) = (zeroed(room)?, zeroed(room)?);
        } else if self.reached.len() > self.window.cell_count() as usize / 8 {
            self.costs[..self.window.cell_count() as usize].fill(0);
        } else {
            self.reached.iter().filter_map(|&point| self.window.index(point)).for_each(|index| self.costs[index] = 0);
        }
        self.reached.clear();
        self.window = window;
        Ok(())
    }

    /// Copies the labels of `cells` into the empty field.
    #[inline(never)]
    fn fill(&mut self, view: View, cells: &[u32], labels: &Labels) {
        let Self { shape, window, .. } = *self;
        let (costs, next, is_plain) = (&mut self.costs[..], &mut self.next[..], view.is_plain());
        let offsets = view.layer.lattice.square_offsets();
        self.reached.extend(cells.iter().filter_map(|&cell| {
            let (cell, via) = (cell as Cell, labels.via(cell as Cell));
            let point = shape.point(cell);
            let index = (point.y - window.y) as usize * window.width as usize + (point.x - window.x) as usize;
            let parent = match offsets.get(via) {
                Some(offset) if is_plain => cell.wrapping_add_signed(-offset),
                _ => labels.parent(&view.layer.lattice, cell).0,
            };
            next[index] = parent as u32;
            // A link or a step into a wall can cost less than any ground, and so make the search close a cell twice.
            (std::mem::replace(&mut costs[index], labels.cost(cell)? + 1) == 0).then_some(point)
        }));
    }
}

impl Scratch {
    pub fn fill_field(&mut self, ground: Ground, query: &FieldQuery, field: &mut FieldCells) -> Result<Outcome> {
        let (layer, lattice) = (&ground.kind.layer, &ground.kind.layer.lattice);
        let shape = &lattice.shape;
        let bound = bound_above(query.max_cost)?;
        let sources = surround(query.sources.iter().copied().filter(|&point| shape.bounds.contains(point)));
        let (has_sources, sources) = (sources.is_some(), sources.unwrap_or_default());
        if query.from_sources && query.allow_blocked_goal {
            return Err(Error::Unsupported);
        }
        self.job.obstacles.set(layer, query.blocked, if query.from_sources { query.sources } else { &[] })?;
        let view = ground.view(&self.job.obstacles);

        // Room for the same query anywhere on the map, so that it can be asked again without allocating.
        let reach = bound / (STRAIGHT * Cost::from(layer.cheapest())) * if lattice.moves.is_square() { 2 } else { 4 };
        let side = |sources: i32, map: i32| (sources as u64 + reach + 3 + layer.size as u64).min(map as u64) as usize;
        let (width, height) = (side(sources.width, shape.bounds.width), side(sources.height, shape.bounds.height));
        let room = width * height;
        let Self { frontier, cells, .. } = self;
        cells.clear();
        cells.try_hold(room)?;
        let seeds = query.sources.iter().flat_map(|&point| shape.cell(point));
        let seeds = seeds.filter(|&cell| query.allow_blocked_goal || view.is_open(cell));
        let seeds = seeds.flat_map(|cell| shape.covering(cell, if view.is_open(cell) { 1 } else { layer.size }));
        frontier.begin(view, seeds, bound)?;
        frontier.open.reserve(room.min(16 * (width + height)))?;
        let arrive = &mut |closed: &[(Cell, Cost)], _: &mut Cost| {
            cells.try_hold(cells.len() + closed.len())?;
            cells.extend(closed.iter().map(|&(cell, _)| cell as u32));
            Ok(())
        };
        let is_even = layer.is_uniform() && view.is_plain() && !query.allow_blocked_goal;
        match ground.kind.jumps.as_ref().filter(|_| is_even) {
            Some(index) => frontier.advance(&Canonical::new(layer, index), usize::MAX, |_, cost| cost, arrive)?,
            None => frontier.flood(view, !query.from_sources, usize::MAX, arrive)?,
        };

        let points = cells.iter().map(|&cell| shape.point(cell as Cell));
        let is_large = room == shape.whole().cell_count() && 8 * cells.len() > room;
        let window = if is_large { shape.bounds } else { surround(points).unwrap_or_default() };
        field.clear(window, room.max(window.cell_count() as usize))?;
        field.fill(view, cells, &frontier.labels);
        Ok(match (cells.is_empty(), query.from_sources) {
            (false, _) => Outcome::Found,
            _ if !has_sources => Outcome::NoPath,
            (true, true) => Outcome::StartBlocked,
            (true, false) => Outcome::GoalBlocked,
        })
    }
}

/// The smallest rectangle around points of one map.
fn surround(points: impl Iterator<Item = Point>) -> Option<Rect> {
    let corners = points.map(|point| (point, point)).reduce(|(low, high), (point, _)| {
        (Point::new(low.x.min(point.x), low.y.min(point.y)), Point::new(high.x.max(point.x), high.y.max(point.y)))
    });
    corners.map(|(low, high)| Rect::new(low.x, low.y, high.x - low.x + 1, high.y - low.y + 1))
}
