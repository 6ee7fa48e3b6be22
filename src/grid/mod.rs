//! The map: cells, move rules and regions. Nothing here knows of searching.

mod bits;
mod change;
mod chart;
mod connectivity;
mod cost;
mod geometry;
mod lattice;
mod layer;
mod line;
mod links;
mod moves;
mod obstacles;
mod rules;
mod shape;
mod terrain;
mod view;

pub use bits::Bits;
pub use change::{Change, Derived, EditLog};
pub use chart::{Chart, PITCH, Rim, SIDE, Spot, rim_spot};
pub use connectivity::{ChokePoints, Nearest, Reach, Regions, Window, gap};
pub use cost::{Cost, DIAGONAL, STRAIGHT, UNLIMITED, bound_above, cost_as_float};
pub use geometry::{Point, Rect};
pub use lattice::{Lattice, Place, Ruler};
pub use layer::Layer;
pub use links::{Links, MAX_LINK_COST, MAX_LINKS};
pub use moves::{Corners, Direction, Moves, Norm, Stagger, directions, exits, opposite};
pub use obstacles::Obstacles;
pub use rules::{MAX_AGENT_SIZE, Rules};
pub use shape::{Area, Cell, MAX_CELLS, MAX_SIDE, Shape};
pub use terrain::Terrain;
pub use view::View;
