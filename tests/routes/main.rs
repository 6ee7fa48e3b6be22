//! Routes at any angle, and the moves of a round body.

#![allow(clippy::float_cmp, reason = "positions are binary fractions")]

mod abi;
#[path = "../faults/allocator.rs"]
mod allocator;
mod examples;
mod features;
#[path = "../faults/fuse.rs"]
mod fuse;
mod geometry;
mod memory;
#[path = "../model/mod.rs"]
mod model;
#[path = "../api/picture.rs"]
#[allow(dead_code, reason = "these tests use a part")]
mod picture;
mod property;
mod scene;
