//! The safe API: handles, locks and scratch memory around the searches.

mod baking;
pub mod crowd;
mod edits;
mod field;
mod grid;
mod inspection;
mod kinds;
mod passages;
mod pool;
mod queries;
mod routes;
mod saving;
mod search;
mod sight;
mod world;

pub use field::Field;
pub use grid::Grid;
pub use inspection::Effort;
pub use search::Search;
