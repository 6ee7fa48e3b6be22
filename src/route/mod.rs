//! Routes at any angle, and positions.

/// What the crate exports of this module.
pub mod public {}
