//! What can reach what, answered without a search.
//!
//! The map is tiled with blocks of 16×16 cells. A *piece* is a connected part of one block, and a *region* is a
//! connected set of pieces. Floods go from piece to piece, so they cross open ground 256 cells at a time. This is the
//! sector abstraction of Sturtevant, "Memory-Efficient Abstractions for Pathfinding" (2007).
//!
//! Only steps that can be taken both ways, called *bonds*, connect. A link, a one-way step or a step round the world
//! is a *gate* if it leads from one region into another. Only the directions of [`Moves::connecting`](super::Moves::connecting) are followed, so a step
//! depends on no cell but its two ends.

mod blocks;
mod choke;
mod cuts;
mod edges;
mod footprint;
mod gaps;
mod groups;
mod harmless;
mod labels;
mod names;
mod nearest;
mod overlay;
mod pieces;
mod reach;
mod regions;
#[cfg(test)]
mod tests;
mod validate;

pub use choke::ChokePoints;
pub use gaps::{Window, gap};
pub use harmless::has_way_round;
pub use nearest::Nearest;
pub use reach::Reach;
pub use regions::Regions;
