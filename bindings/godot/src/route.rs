use astar::{PathInfo, Position};
use godot::global::Error as Code;
use godot::prelude::*;

use crate::failure::Fallback;
use crate::layout::Frame;
use crate::path::AstarPath;

/// The answer to an [AstarRouteQuery]: straight lines at any angle, or the reason why there are none.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct AstarRoute {
    /// How the search ended: one of the constants of [AstarPath].
    #[var(no_set)]
    status: i64,
    /// The length of the lines in cells, times the cost of the ground under them. It is 0 without a route.
    #[var(no_set)]
    cost: f64,
    points: PackedVector2Array,
}

#[godot_api]
impl AstarRoute {
    /// Returns the positions that the lines join, both ends included. It is empty without a route.
    #[func]
    pub fn get_points(&self) -> PackedVector2Array {
        self.points.clone()
    }
}

impl AstarRoute {
    pub fn new(info: PathInfo, positions: &[Position], frame: &Frame) -> Self {
        let points = positions.iter().map(|&position| frame.on_screen(position)).collect();
        Self { status: info.outcome as i64, cost: info.cost, points }
    }
}

impl Fallback for Gd<AstarRoute> {
    fn fallback(_: Code) -> Self {
        Self::from_object(AstarRoute { status: AstarPath::STATUS_REFUSED, cost: 0.0, points: PackedArray::new() })
    }
}
