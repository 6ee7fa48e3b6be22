//! The handle of a field.

use super::Grid;
use crate::search::FieldCells;
use crate::{FieldQuery, Outcome, Point, Rect, Result};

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
    outcome: Outcome,
    cells: FieldCells,
}

impl Field {
    /// Computes a field. It keeps the grid alive.
    ///
    /// # Errors
    /// As [`Self::update`].
    pub fn new(grid: &Grid, query: &FieldQuery) -> Result<Self> {
        let mut field = Self {
            grid: grid.clone(),
            version: 0,
            outcome: Outcome::NoPath,
            cells: FieldCells::new(grid.handle.shape),
        };
        field.update(query)?;
        Ok(field)
    }

    /// Computes the field anew, in the memory that it has. Returns the [outcome](Self::outcome).
    ///
    /// # Errors
    /// [`InvalidArgument`](crate::Error::InvalidArgument) for a bad limit;
    /// [`Unsupported`](crate::Error::Unsupported) for `allow_blocked_goal` with `from_sources`.
    pub fn update(&mut self, query: &FieldQuery) -> Result<Outcome> {
        (self.outcome, self.version) = self.grid.query(|ground, scratch| {
            Ok((scratch.fill_field(ground, query, &mut self.cells)?, self.grid.handle.world.version()))
        })?;
        Ok(self.outcome)
    }

    /// `Found`, unless every source is blocked and the field is empty: then `GoalBlocked`, or `StartBlocked` with `from_sources`.
    /// With no source on the map it is `NoPath`.
    #[must_use]
    pub fn outcome(&self) -> Outcome {
        self.outcome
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
        Ok(self.get(point.into())?.map(|(cost, _)| cost))
    }

    /// The neighbour, or far end of a link, that is one step nearer to the source. At a source it is the cell itself.
    /// With `from_sources`, that retraces the way by which the unit comes.
    ///
    /// # Errors
    /// [`OutOfBounds`](crate::Error::OutOfBounds).
    pub fn next(&self, point: impl Into<Point>) -> Result<Option<Point>> {
        Ok(self.get(point.into())?.map(|(_, next)| next))
    }

    /// Reads `area` row by row into either or both arrays. Where the field does not reach,
    /// the cost is infinite and the next cell is the cell itself.
    ///
    /// # Errors
    /// As [`Grid::set_cells`].
    pub fn read(&self, area: Rect, mut costs: Option<&mut [f64]>, mut next: Option<&mut [Point]>) -> Result<()> {
        let lengths = [costs.as_deref().map(<[_]>::len), next.as_deref().map(<[_]>::len)];
        lengths.into_iter().flatten().try_for_each(|length| self.cells.shape().area(area, length).map(drop))?;
        for (index, point) in area.points().enumerate().take(lengths.into_iter().flatten().max().unwrap_or(0)) {
            let (cost, step) = self.cells.get(point).unwrap_or((f64::INFINITY, point));
            if let Some(costs) = &mut costs {
                costs[index] = cost;
            }
            if let Some(next) = &mut next {
                next[index] = step;
            }
        }
        Ok(())
    }

    /// Every cell that the field reaches, sources included, in an order that is the same on every platform.
    #[must_use]
    pub fn cells(&self) -> &[Point] {
        self.cells.reached()
    }

    fn get(&self, point: Point) -> Result<Option<(f64, Point)>> {
        self.cells.shape().cell(point)?;
        Ok(self.cells.get(point))
    }
}
