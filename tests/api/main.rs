//! The public API, through Rust and through the C ABI. One binary, to keep compiling short.

#[path = "../model/mod.rs"]
mod model;
mod property;
