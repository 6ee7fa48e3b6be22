//! What tests may see of the inside. It is hidden from the docs, and may change with any version.

use super::Grid;
use crate::query::{Algorithm, find_path};
use crate::{Query, Result};

/// How a query was answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The search that ran last, if any was needed.
    pub algorithm: Option<Algorithm>,
    /// The work of all its searches, in visits to a block.
    pub work: usize,
}

#[doc(hidden)]
#[allow(clippy::missing_errors_doc, reason = "for tests only")]
impl Grid {
    pub fn effort(&self, query: &Query) -> Result<Effort> {
        self.query(|ground, scratch| {
            scratch.algorithm = None;
            find_path(ground, query, scratch)?;
            Ok(Effort { algorithm: scratch.algorithm, work: scratch.work() })
        })
    }

    /// Panics unless every derived table agrees with the cells.
    pub fn validate(&self) -> Result<()> {
        self.read()?.ground(self.handle.slot).validate()
    }
}
