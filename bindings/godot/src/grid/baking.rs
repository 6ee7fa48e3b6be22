use astar::BakeOptions;
use godot::global::Error as Code;
use godot::prelude::*;

use super::AstarGrid;
use crate::arguments::narrow;
use crate::failure::{Failure, Result};

#[godot_api(secondary)]
impl AstarGrid {
    /// Spends time and memory now to make this grid's queries faster. It never changes a path, and its tables follow
    /// later edits. It is meant for large maps, and may run on a [WorkerThreadPool] while the game queries and edits.
    ///
    /// `memory_limit` is the most bytes that the bake may keep; 0 allows 48 for each cell.
    /// Returns `ERR_BUSY` if an edit made it give up.
    #[func(gd_self)]
    fn bake(this: Gd<Self>, #[opt(default = 0)] memory_limit: i64) -> Result<Code> {
        let memory_limit = Some(narrow(memory_limit, "memory_limit")?).filter(|&limit| limit != 0);
        Ok(if this.bind().grid.bake(BakeOptions { memory_limit })? { Code::OK } else { Code::ERR_BUSY })
    }

    /// Returns whether this grid has been baked since the last edit.
    #[func]
    fn is_baked(&self) -> Result<bool> {
        Ok(self.grid.is_baked()?)
    }

    /// Returns how far a running [method bake] has come, from 0 to 1. With none running: 1 if the grid is baked, else 0.
    #[func]
    fn get_bake_progress(&self) -> f32 {
        self.grid.bake_progress().unwrap_or_else(|error| Failure::from(error).report_as(0.0))
    }
}
