//! Costs are integers, so that every platform adds and compares them alike.

use crate::{Error, Result};

pub type Cost = u64;

/// `DIAGONAL / STRAIGHT` is a convergent of √2, off by 4.4e-8 of it. A closer one would fill 32-bit lanes sooner.
pub const STRAIGHT: Cost = 2378;
pub const DIAGONAL: Cost = 3363;

/// Above the cost of every path, short of one through hundreds of thousands of the highest penalties.
pub const UNLIMITED: Cost = 1 << 47;

/// What a straight and a diagonal step cost on ground of cost 1. The straight one is the unit of all other costs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lengths {
    /// From [`STRAIGHT`] to twice that.
    pub straight: Cost,
    pub diagonal: Cost,
}

impl Lengths {
    pub const USUAL: Self = Self { straight: STRAIGHT, diagonal: DIAGONAL };

    /// The first pair whose ratio is as good as `ratio`, or else the closest. Any ratio with three decimals is exact.
    pub fn with_diagonal(ratio: f64) -> Self {
        let with = |straight: Cost| Self { straight, diagonal: (straight as f64 * ratio + 0.5) as Cost };
        let error = |lengths: &Self| (lengths.as_float(lengths.diagonal) - ratio).abs().max(1e-7).to_bits();
        (STRAIGHT..2 * STRAIGHT).map(with).min_by_key(error).unwrap_or(Self::USUAL)
    }

    #[inline]
    pub fn as_float(self, cost: Cost) -> f64 {
        cost as f64 / self.straight as f64
    }

    /// The least cost that is past an inclusive limit.
    #[inline]
    pub fn bound_above(self, limit: Option<f64>) -> Result<Cost> {
        match limit {
            None => Ok(UNLIMITED),
            // The margin lets n·√2 admit n diagonal steps, also if it was computed in single precision.
            Some(limit) if limit >= 0.0 => {
                Ok(((limit * self.straight as f64 * (1.0 + 1e-6)) as Cost).min(UNLIMITED - 1) + 1)
            }
            Some(_) => Err(Error::InvalidArgument),
        }
    }
}
