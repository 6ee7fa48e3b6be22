use godot::prelude::*;

use super::AstarGrid;
use crate::failure::Result;

#[godot_api(secondary)]
impl AstarGrid {
    /// Returns whether two cells see each other. Only this grid's walls stop sight, and either end may be one.
    /// To see across water, ask a grid from [method share] whose costs open it.
    #[func(gd_self)]
    fn can_see(this: Gd<Self>, from: Vector2i, to: Vector2i) -> Result<bool> {
        let (grid, layout) = Self::open(&this);
        Ok(grid.can_see(layout.point(from)?, layout.point(to)?)?)
    }

    /// Returns the cells that `eye` [method can_see] `within` a range, which is measured as [member AstarQuery.range].
    #[func(gd_self)]
    fn get_visible_cells(this: Gd<Self>, eye: Vector2i, within: f64) -> Result<Array<Vector2i>> {
        let (grid, layout) = Self::open(&this);
        let mut points = Vec::new();
        grid.visible_cells(layout.point(eye)?, within, &mut points)?;
        // The walls of the padding can be seen too.
        points.retain(|&point| layout.contains(layout.tiling.cell(point)));
        Ok(layout.tiling.cells(&points))
    }
}
