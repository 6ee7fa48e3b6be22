//! The handle of a field.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::Grid;
use crate::grid::{Cell, Lattice};
use crate::query::FieldState;
use crate::route::{Body, aim, fixed_radius, from_position, to_position};
use crate::{FieldQuery, Outcome, Point, Position, Rect, Result};

/// The cost and next step of every cell, to or from the closest of several sources.
///
/// A field is a snapshot: after an edit it [is stale](Self::is_stale), and answers as before until it is updated.
///
/// ```
/// # use astar::{Field, FieldQuery, Grid, Moves, Point, Rect};
/// let grid = Grid::new(Rect::new(0, 0, 5, 1), &[1; 5], Moves::Four)?;
/// let field = Field::new(&grid, &FieldQuery::toward(&[Point::new(4, 0)]))?;
/// assert_eq!(field.cost((1, 0))?, Some(3.0));
/// assert_eq!(field.next((1, 0))?, Some(Point::new(2, 0)));
/// # Ok::<(), astar::Error>(())
/// ```
pub struct Field {
    grid: Grid,
    version: u64,
    state: FieldState,
    /// The list of its cells is made when it is first asked for, in room that the last update has reserved.
    cells: OnceLock<Vec<Point>>,
    room: Mutex<Vec<Point>>,
    work: usize,
}

impl Field {
    /// Computes a field. It keeps the grid alive.
    ///
    /// # Errors
    /// As [`Self::update`].
    pub fn new(grid: &Grid, query: &FieldQuery) -> Result<Self> {
        let state = FieldState::new(grid.read()?.ground(grid.handle.slot));
        let mut field =
            Self { grid: grid.clone(), version: 0, state, cells: OnceLock::new(), room: Mutex::default(), work: 0 };
        field.update(query)?;
        Ok(field)
    }

    /// Makes it the field of `query` on the grid as it is now, in the memory that it has. Returns the [outcome](Self::outcome).
    /// With the same query as before, it repairs only what the edits have touched, and gives what a new field would.
    ///
    /// # Errors
    /// [`InvalidArgument`](crate::Error::InvalidArgument) for a bad limit or the wrong number of costs;
    /// [`TooLarge`](crate::Error::TooLarge) for a penalty or a source's cost;
    /// [`Unsupported`](crate::Error::Unsupported) for more than one of `allow_blocked_goal`, `from_sources` and `flee`.
    pub fn update(&mut self, query: &FieldQuery) -> Result<Outcome> {
        let room = self.room.get_mut()?;
        if let Some(cells) = self.cells.take() {
            *room = cells;
        }
        (self.version, self.work) = self.grid.query(|ground, scratch| {
            self.state.update(ground, query, scratch, room)?;
            Ok((self.grid.handle.world.version(), scratch.take_work()))
        })?;
        Ok(self.state.outcome)
    }

    /// For tests: how many visits to a block the last update took.
    #[doc(hidden)]
    #[must_use]
    pub fn work(&self) -> usize {
        self.work
    }

    /// `Found`, unless every source is blocked and the field is empty: then `GoalBlocked`, or `StartBlocked` with `from_sources`.
    /// With no source on the map it is `NoPath`.
    #[must_use]
    pub fn outcome(&self) -> Outcome {
        self.state.outcome
    }

    /// Whether the grid has been edited since the field was computed.
    #[must_use]
    pub fn is_stale(&self) -> bool {
        self.version != self.grid.handle.world.version()
    }

    /// The cost between a cell and its source, if the field reaches it.
    ///
    /// # Errors
    /// [`OutOfBounds`](crate::Error::OutOfBounds).
    pub fn cost(&self, point: impl Into<Point>) -> Result<Option<f64>> {
        Ok(self.state.field.at(self.cell(point.into())?).map(|(cost, _)| self.lattice().unit.as_float(cost)))
    }

    /// The neighbour, or far end of a link, that is one step nearer to the source. At a source it is the cell itself.
    /// With `from_sources`, that retraces the way by which the unit comes.
    ///
    /// # Errors
    /// [`OutOfBounds`](crate::Error::OutOfBounds).
    pub fn next(&self, point: impl Into<Point>) -> Result<Option<Point>> {
        Ok(self.state.field.at(self.cell(point.into())?).map(|(_, next)| self.lattice().shape.point(next)))
    }

    /// Where a body at `position` should head: a straight line at any angle leads there. `None` if the field does not
    /// reach the body. In the cell of a source, or one that it leaves by a link, that is the centre.
    ///
    /// # Errors
    /// As [`Grid::find_route`].
    pub fn next_position(&self, position: impl Into<Position>, radius: f64) -> Result<Option<Position>> {
        let position = position.into();
        self.grid.query(|ground, scratch| {
            let (layer, (legs, obstacles)) = (&ground.kind.layer, scratch.last_path());
            let (radius, at) = (fixed_radius(layer, radius)?, from_position(layer, position)?);
            self.state.restore(ground, obstacles)?;
            // The map may have been resized since.
            let (old, new) = (&self.lattice().shape, &layer.lattice.shape);
            let is_same = old == new;
            let read = |cell| {
                let (cost, next) =
                    self.state.field.at(if is_same { cell } else { old.cell(new.point(cell)).ok()? })?;
                Some((cost, if is_same { next } else { new.cell(old.point(next)).unwrap_or(cell) }))
            };
            let target = aim(Body::new(ground.view(obstacles), radius), legs, at, &read)?;
            Ok(target.map(|target| to_position(layer, target)))
        })
    }

    /// Reads `area` row by row into either or both arrays. Where the field does not reach,
    /// the cost is infinite and the next cell is the cell itself.
    ///
    /// # Errors
    /// As [`Grid::set_cells`].
    pub fn read(&self, area: Rect, mut costs: Option<&mut [f64]>, mut next: Option<&mut [Point]>) -> Result<()> {
        let lengths = [costs.as_deref().map(<[_]>::len), next.as_deref().map(<[_]>::len)];
        let (shape, field, mut cells) = (&self.lattice().shape, &self.state.field, None);
        for length in lengths.into_iter().flatten() {
            cells = Some(shape.area(area, length)?);
        }
        let Some(cells) = cells else { return Ok(()) };
        let mut index = 0;
        field.read(cells, |cell, entry| {
            if let Some(costs) = &mut costs {
                costs[index] = entry.map_or(f64::INFINITY, |(cost, _)| self.lattice().unit.as_float(cost));
            }
            if let Some(next) = &mut next {
                next[index] = shape.point(entry.map_or(cell, |(_, next)| next));
            }
            index += 1;
        });
        Ok(())
    }

    /// Every cell that the field reaches, sources included, in an order that is the same on every platform.
    #[must_use]
    pub fn cells(&self) -> &[Point] {
        self.cells.get_or_init(|| {
            let mut cells = std::mem::take(&mut *self.room.lock().unwrap_or_else(PoisonError::into_inner));
            cells.clear();
            self.state.field.for_each_cell(|cell| cells.push(self.lattice().shape.point(cell)));
            cells
        })
    }

    /// That of the map as it was when the field was computed.
    #[inline]
    fn lattice(&self) -> &Lattice {
        &self.state.field.chart.lattice
    }

    fn cell(&self, point: Point) -> Result<Cell> {
        self.lattice().shape.cell(point)
    }
}
