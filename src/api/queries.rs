//! Paths, and questions about them.

use super::Grid;
use crate::memory::Grow;
use crate::query::{Path, Step, choke_points, closest_open, find_path, is_reachable, steps_from, would_block};
use crate::{Error, Form, PathInfo, Point, Query, Result};

impl Grid {
    /// Finds a shortest path, and replaces the contents of `points` with it. Reuse the vector to avoid allocating.
    ///
    /// # Errors
    /// [`OutOfBounds`](Error::OutOfBounds) for a start or a single goal off the map; [`InvalidArgument`](Error::InvalidArgument)
    /// for a limit or range that is negative or not a number, or sight on another map; [`TooLarge`](Error::TooLarge) for a penalty;
    /// [`Unsupported`](Error::Unsupported) for a blind query, or for sight without a range or on another tiling.
    pub fn find_path(&self, query: &Query, points: &mut Vec<Point>) -> Result<PathInfo> {
        self.query(|ground, scratch| write_path(&find_path(ground, query, scratch)?, points, 0))
    }

    /// [`Self::find_path`] without the points.
    ///
    /// # Errors
    /// As [`Self::find_path`].
    pub fn path_info(&self, query: &Query) -> Result<PathInfo> {
        self.query(|ground, scratch| Ok(find_path(ground, query, scratch)?.info))
    }

    /// Answers many queries on one state of the grid. `points` receives the paths one after another.
    ///
    /// # Errors
    /// Only a lack of memory fails the whole batch. Each query has its own result.
    pub fn find_paths(
        &self,
        queries: &[Query],
        points: &mut Vec<Point>,
        results: &mut Vec<Result<PathInfo>>,
    ) -> Result<()> {
        results.try_hold(queries.len())?;
        self.query(|ground, scratch| {
            points.clear();
            results.clear();
            results.extend(
                queries.iter().map(|query| write_path(&find_path(ground, query, scratch)?, points, points.len())),
            );
            if results.contains(&Err(Error::OutOfMemory)) { Err(Error::OutOfMemory) } else { Ok(()) }
        })
    }

    /// Whether there is a path, without a search.
    ///
    /// # Errors
    /// [`OutOfBounds`](Error::OutOfBounds).
    pub fn is_reachable(&self, start: impl Into<Point>, goal: impl Into<Point>) -> Result<bool> {
        self.query(|ground, scratch| is_reachable(ground, start.into(), goal.into(), scratch))
    }

    /// The position closest to `point`, in a straight line, at which the unit can stand, whether or not it can get there.
    /// `point` may lie off the map. `None` if there is no such position.
    ///
    /// # Errors
    /// [`OutOfMemory`](Error::OutOfMemory).
    pub fn closest_open(&self, point: impl Into<Point>) -> Result<Option<Point>> {
        self.query(|ground, scratch| closest_open(ground, point.into(), scratch))
    }

    /// Replaces the contents of `steps` with the legal links and steps from a cell. A wall has none.
    ///
    /// # Errors
    /// [`OutOfBounds`](Error::OutOfBounds).
    pub fn steps(&self, from: impl Into<Point>, steps: &mut Vec<Step>) -> Result<()> {
        self.query(|ground, scratch| refill(steps, steps_from(ground, from.into(), scratch)?))
    }

    /// Whether the unit could walk the straight line between two cells' centres, in both directions.
    ///
    /// Through a corner, the line follows the rule for diagonal steps; a rule without those needs both cells beside it open.
    /// This is walking, not [seeing](Self::can_see): whatever the unit cannot enter stops the line, also at either end.
    ///
    /// # Errors
    /// [`OutOfBounds`](Error::OutOfBounds).
    pub fn line_of_sight(&self, from: impl Into<Point>, to: impl Into<Point>) -> Result<bool> {
        self.read()?.ground(self.handle.slot).line_of_sight(from.into(), to.into())
    }

    /// The index of the first point of an old path that can no longer be reached from the one before it,
    /// or 0 if the first is blocked. `None` if the whole path is legal.
    ///
    /// # Errors
    /// [`OutOfBounds`](Error::OutOfBounds).
    pub fn check_path(&self, points: &[Point], form: Form, allow_blocked_goal: bool) -> Result<Option<usize>> {
        self.read()?.ground(self.handle.slot).check_path(points, form, allow_blocked_goal)
    }

    /// Whether walls at `cells` would part `goal` from any of the `starts` that reach it now. The grid is not changed.
    /// Cells and starts off the map are left out.
    ///
    /// # Errors
    /// [`OutOfBounds`](Error::OutOfBounds) for the goal.
    pub fn would_block(&self, cells: &[Point], starts: &[Point], goal: impl Into<Point>) -> Result<bool> {
        self.query(|ground, scratch| would_block(ground, cells, starts, goal.into(), scratch))
    }

    /// Replaces the contents of `points` with every cell that alone [would block](Self::would_block), row by row.
    /// That includes the goal and the starts.
    ///
    /// # Errors
    /// [`OutOfBounds`](Error::OutOfBounds); [`Unsupported`](Error::Unsupported) for a unit larger than
    /// one cell, or on a map with a one-way step or link.
    pub fn choke_points(&self, starts: &[Point], goal: impl Into<Point>, points: &mut Vec<Point>) -> Result<()> {
        self.query(|ground, scratch| refill(points, choke_points(ground, starts, goal.into(), scratch)?))
    }
}

/// Makes the path the contents of `points` from `offset` on.
pub(super) fn write_path(path: &Path, points: &mut Vec<Point>, offset: usize) -> Result<PathInfo> {
    points.try_hold(offset + path.info.point_count)?;
    points.resize(offset + path.info.point_count, Point::default());
    path.write(&mut points[offset..]);
    Ok(path.info)
}

pub(super) fn refill<T>(list: &mut Vec<T>, items: impl Iterator<Item = T> + Clone) -> Result<()> {
    list.try_hold(items.clone().count())?;
    list.clear();
    list.extend(items);
    Ok(())
}
