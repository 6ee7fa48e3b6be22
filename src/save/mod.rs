//! The stored formats, which docs/saves.md describes. Every later version must still open what is written here.

pub mod frame;
pub mod map;
