//! Crowds, watched as a game would watch them: every tick of every test is checked for speed, walls and overlap.

#![allow(
    clippy::needless_for_each,
    clippy::similar_names,
    reason = "a stage has states, and a scene reads best line by line"
)]

mod abi;
#[path = "../faults/allocator.rs"]
mod allocator;
#[path = "../faults/fuse.rs"]
mod fuse;
mod loading;
mod making_way;
mod maps;
mod memory;
mod orders;
mod property;
mod saves;
mod stage;
