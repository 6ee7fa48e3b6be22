//! Crowds.

mod types;

mod calls;

/// cbindgen:ignore
mod convert;

pub use {calls::*, types::*};
