//! The map: cells, move rules and regions. Nothing here knows of searching.

mod bits;
mod cost;
mod geometry;
mod lattice;
mod layer;
mod line;
mod links;
mod moves;
mod obstacles;
mod reach;
mod regions;
mod rules;
mod shape;
mod terrain;
mod view;

pub use bits::Bits;
pub use cost::{Cost, DIAGONAL, STRAIGHT, UNLIMITED, bound_above, cost_as_float};
pub use geometry::{Point, Rect};
pub use lattice::{Lattice, Place, Ruler};
pub use layer::Layer;
pub use links::{Links, MAX_LINK_COST, MAX_LINKS};
pub use moves::{Direction, Moves, Stagger, directions, exits, opposite};
pub use obstacles::Obstacles;
pub use reach::{Reach, one_way_steps};
pub use regions::Regions;
pub use rules::{MAX_AGENT_SIZE, Rules};
pub use shape::{Area, Cell, MAX_CELLS, MAX_SIDE, Shape};
pub use terrain::Terrain;
pub use view::View;
