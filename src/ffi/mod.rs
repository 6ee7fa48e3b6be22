//! The C ABI, and the only place that sees a raw pointer: check, convert, call, catch.
//!
//! The doc comments here become `include/astar.h`, whose opening states what every call requires of its pointers.
#![allow(clippy::missing_safety_doc, clippy::doc_markdown, reason = "these docs are written for the C header")]

mod status;

mod types;

mod grid;

mod passages;

mod saving;

mod paths;

mod questions;

mod routes;
pub use routes::*;

mod fields;

mod searches;

mod crowds;
pub use crowds::*;

mod baking;

/// cbindgen:ignore
mod c {
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub use libc::{c_char, size_t};
    // Bare WebAssembly has no C library to take these from.
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    pub use std::{ffi::c_char, primitive::usize as size_t};
}

mod convert;
mod pointers;

pub use {
    baking::*, fields::*, grid::*, passages::*, paths::*, questions::*, saving::*, searches::*, status::*, types::*,
};
