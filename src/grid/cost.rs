//! Costs are integers, so that every platform adds and compares them alike.

use crate::{Error, Result};

/// The dearest possible path, 2^26 diagonal steps at cost 255 and every link, stays below 2^47.
pub type Cost = u64;

/// `DIAGONAL / STRAIGHT` is a convergent of √2, off by 4.4e-8 of it. A closer one would fill 32-bit lanes sooner.
pub const STRAIGHT: Cost = 2378;
pub const DIAGONAL: Cost = 3363;

/// Above the cost of every path.
pub const UNLIMITED: Cost = 1 << 47;

pub fn cost_as_float(cost: Cost) -> f64 {
    cost as f64 / STRAIGHT as f64
}

/// The least cost that is past an inclusive limit.
pub fn bound_above(limit: Option<f64>) -> Result<Cost> {
    match limit {
        None => Ok(UNLIMITED),
        // The margin lets n·√2 admit n diagonal steps, also if it was computed in single precision.
        Some(limit) if limit >= 0.0 => Ok(((limit * STRAIGHT as f64 * (1.0 + 1e-6)) as Cost).min(UNLIMITED - 1) + 1),
        Some(_) => Err(Error::InvalidArgument),
    }
}
