//! The kernel: it brings the costs within one block to rest, a whole row at a time.
//!
//! The block search, flow fields and the ALT tables all run on it. Its relatives are Yap, Burch, Holte and Schaeffer,
//! "Block A*: Database-Driven Search with Applications in Any-Angle Path-Planning" (2011), and Jeong and Whitaker,
//! "A Fast Iterative Method for Eikonal Equations" (2008).
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

mod kernel;
mod lanes;
mod parents;
#[cfg(not(feature = "simd"))]
mod plain;
mod prices;
mod queue;
#[cfg(feature = "simd")]
mod simd;
mod surcharge;
mod tiles;
mod wide;

pub use kernel::Sweeper;
pub(crate) use lanes::vectorized;
pub use lanes::{FAR, Kernel, Lanes, Row, Tile, Vector, differ, fallen, least, saturating};
pub use parents::NO_PARENT;
#[cfg(not(feature = "simd"))]
pub use plain::run;
pub use prices::{Metric, TILT};
pub use queue::Queue;
#[cfg(feature = "simd")]
pub use simd::run;
pub use tiles::Tiles;
pub use wide::{UNREACHED, WINDOW, is_past_window};
