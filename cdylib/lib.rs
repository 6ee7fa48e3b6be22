//! The shared library. It exports the functions of `src/ffi`.

pub use library::ffi::*;
