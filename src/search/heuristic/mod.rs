//! Heuristics: lower bounds on the cost that remains. They decide how much a search looks at, never which path it finds.

mod aim;
pub mod alt;
mod distance;
mod guide;
mod shortcuts;
mod walks;

pub use alt::Alt;
pub use distance::Distance;
pub use guide::{Guide, LinkNotes};
pub use shortcuts::Shortcuts;
