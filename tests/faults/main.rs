//! The library under bad arguments, failing allocations, threads and extremes. docs/guarantees.md is the index.
//!
//! panics.rs is not a part of this binary but of the library's unit tests, since only those have fault points.

mod allocator;
mod baking;
mod extremes;
mod finds;
mod footprint;
mod fuse;
#[path = "../model/mod.rs"]
mod model;
mod out_of_memory;
mod random_calls;
mod scenes;
mod script;
mod threads;
