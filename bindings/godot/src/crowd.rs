use astar::{Crowd, CrowdMode, Grid, MAX_UNITS, Order, Unit, UnitId, UnitState};
use godot::global::Error as Code;
use godot::meta::PackedElement;
use godot::prelude::*;

use crate::arguments::{integer, narrow};
use crate::failure::{Failure, Result};
use crate::grid::AstarGrid;
use crate::layout::Frame;

/// Units that find their own way, and make way for each other.
///
/// It comes from [method AstarGrid.create_crowd], and follows the grid's edits. Positions are those of
/// [method AstarGrid.get_point_position]. Speeds, radii and ranges are in cells.
///
/// ```gdscript
/// var id := crowd.add_unit($Soldier.position, 0.1)
/// crowd.send([id], $Flag.position)
///
/// func _physics_process(_delta):
///     crowd.step()
///     $Soldier.position = crowd.get_position(id)
/// ```
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct AstarCrowd {
    crowd: Crowd,
    frame: Frame,
    // The last answers. Once a script has let go of one, the next is written into the same memory.
    positions: PackedVector2Array,
    velocities: PackedVector2Array,
    statuses: PackedInt32Array,
}

#[godot_api]
impl AstarCrowd {
    /// Round bodies that move at any angle. It needs square tiles, or isometric ones in a diamond or stairs layout.
    #[constant]
    pub const MODE_FREE: i64 = CrowdMode::Free as i64;
    /// One unit to a cell, from centre to centre, on any tiles.
    #[constant]
    const MODE_TILES: i64 = CrowdMode::Tiles as i64;
    /// The most units that a crowd may have.
    #[constant]
    const MAX_UNITS: u64 = MAX_UNITS as u64;

    /// Lets units have the rules of a grid from [method AstarGrid.share]. Returns the `kind` for [method add_unit].
    #[func]
    fn add_kind(&mut self, grid: Option<Gd<AstarGrid>>) -> Result<i64> {
        let grid = grid.ok_or_else(|| Failure::invalid("expected an AstarGrid, but got null"))?;
        Ok(self.crowd.add_kind(&grid.bind().grid)?.into())
    }

    /// Adds a unit at rest, and returns its id, or 0 after an error. `speed` is in cells a step, at most 1.
    /// With 0, `speed` is 0.1 and `radius` is 0.4 of the unit's size. Only units of one `team` push each other.
    #[func]
    fn add_unit(
        &mut self,
        position: Vector2,
        #[opt(default = 0.0)] speed: f64,
        #[opt(default = 0.0)] radius: f64,
        #[opt(default = 0)] team: i64,
        #[opt(default = 0)] kind: i64,
    ) -> Result<i64> {
        let (team, kind) = (narrow(team, "a team")?, narrow(kind, "a kind")?);
        Ok(self.crowd.add(&Unit { position: self.frame.in_cells(position)?, speed, radius, team, kind })?.into())
    }

    /// Removes a unit. Its id is never given again.
    #[func]
    fn remove_unit(&mut self, id: i64) -> Result<Code> {
        self.crowd.remove(unit(id)?)?;
        Ok(Code::OK)
    }

    /// Returns whether `id` names a unit.
    #[func]
    fn has_unit(&self, id: i64) -> bool {
        unit(id).is_ok_and(|id| self.crowd.contains(id))
    }

    /// Returns the number of units.
    #[func]
    fn get_unit_count(&self) -> i64 {
        integer(self.crowd.unit_count())
    }

    /// Puts a unit elsewhere at once. It keeps its order.
    #[func]
    fn place(&mut self, id: i64, position: Vector2) -> Result<Code> {
        self.crowd.place(unit(id)?, self.frame.in_cells(position)?)?;
        Ok(Code::OK)
    }

    /// Changes a unit's speed.
    #[func]
    fn set_speed(&mut self, id: i64, speed: f64) -> Result<Code> {
        self.crowd.set_speed(unit(id)?, speed)?;
        Ok(Code::OK)
    }

    /// Sends one unit to `goal`, or several to settle around it. With `within`, each rests as soon as it is that near.
    #[func]
    fn send(&mut self, ids: PackedInt64Array, goal: Vector2, #[opt(default = 0.0)] within: f64) -> Result<Code> {
        self.order(&ids, Order::Go { goal: self.frame.in_cells(goal)?, range: within })
    }

    /// Keeps units `within` so many cells of the unit `target`, until that is removed.
    #[func]
    fn follow(&mut self, ids: PackedInt64Array, target: i64, #[opt(default = 0.0)] within: f64) -> Result<Code> {
        self.order(&ids, Order::Follow { target: unit(target)?, range: within })
    }

    /// Stops units. They still step aside for their own team.
    #[func]
    fn stop(&mut self, ids: PackedInt64Array) -> Result<Code> {
        self.order(&ids, Order::Stop)
    }

    /// Stops units for good: they are never pushed.
    #[func]
    fn hold(&mut self, ids: PackedInt64Array) -> Result<Code> {
        self.order(&ids, Order::Hold)
    }

    /// Runs one tick. Call it from `_physics_process`.
    #[func]
    fn step(&mut self) -> Result<Code> {
        self.crowd.step()?;
        Ok(Code::OK)
    }

    /// Returns [constant AstarPath.STATUS_IN_PROGRESS] under way, [constant AstarPath.STATUS_FOUND] at rest, and
    /// [constant AstarPath.STATUS_PARTIAL] at rest as near as the unit could get.
    #[func]
    fn get_status(&self, id: i64) -> i64 {
        let refused = crate::path::AstarPath::STATUS_REFUSED;
        state(&self.crowd, id).map_or_else(|failure| failure.report_as(refused), |state| state.status as i64)
    }

    /// Returns where the centre of a unit is.
    #[func]
    fn get_position(&self, id: i64) -> Result<Vector2> {
        Ok(self.frame.position_of(&state(&self.crowd, id)?))
    }

    /// Returns how far a unit walked or was pushed in the last step, in the units of [method get_position].
    #[func]
    fn get_velocity(&self, id: i64) -> Result<Vector2> {
        Ok(self.frame.velocity_of(&state(&self.crowd, id)?))
    }

    /// Returns the cell that a unit stands on, or on tiles is leaving.
    #[func]
    fn get_cell(&self, id: i64) -> Result<Vector2i> {
        Ok(self.frame.tiling.cell(state(&self.crowd, id)?.cell))
    }

    /// Returns the cell that a unit on tiles is entering, or else [method get_cell].
    #[func]
    fn get_next_cell(&self, id: i64) -> Result<Vector2i> {
        Ok(self.frame.tiling.cell(state(&self.crowd, id)?.next))
    }

    /// Returns how much of the way from [method get_cell] to [method get_next_cell] lies behind a unit, from 0 to 1.
    #[func]
    fn get_progress(&self, id: i64) -> f64 {
        state(&self.crowd, id).map_or_else(|failure| failure.report_as(0.0), |state| state.progress)
    }

    /// Returns [method get_position] for each of `ids`. With the ids in a [PackedInt64Array] and the answer in a local
    /// variable, it allocates nothing from one frame to the next.
    #[func]
    fn get_positions(&mut self, ids: PackedInt64Array) -> Result<PackedVector2Array> {
        read(&self.crowd, &ids, &mut self.positions, |state| self.frame.position_of(state))
    }

    /// Returns [method get_velocity] for each of `ids`, in the manner of [method get_positions].
    #[func]
    fn get_velocities(&mut self, ids: PackedInt64Array) -> Result<PackedVector2Array> {
        read(&self.crowd, &ids, &mut self.velocities, |state| self.frame.velocity_of(state))
    }

    /// Returns [method get_status] for each of `ids`, in the manner of [method get_positions].
    #[func]
    fn get_statuses(&mut self, ids: PackedInt64Array) -> Result<PackedInt32Array> {
        read(&self.crowd, &ids, &mut self.statuses, |state| state.status as i32)
    }

    /// Returns [method get_cell] for each of `ids`, as [member AstarQuery.blocked] takes them.
    #[func]
    fn get_cells(&self, ids: PackedInt64Array) -> Result<Array<Vector2i>> {
        let points = ids.as_slice().iter().map(|&id| Ok(state(&self.crowd, id)?.cell));
        Ok(self.frame.tiling.cells(&points.collect::<Result<Vec<_>>>()?))
    }

    /// Returns the units whose centres are `within` so many cells of `position`.
    #[func]
    fn get_units_near(&self, position: Vector2, within: f64) -> Result<PackedInt64Array> {
        let mut ids = Vec::new();
        self.crowd.near(self.frame.in_cells(position)?, within, &mut ids)?;
        Ok(ids.into_iter().map(i64::from).collect())
    }

    /// Returns all that is needed to go on exactly as this crowd would. The grid is not part of it.
    #[func]
    fn save_to_bytes(&mut self) -> Result<PackedByteArray> {
        Ok(self.crowd.save()?.into())
    }

    /// Replaces all the units by those of [method save_to_bytes], from a crowd of the same mode, region and kinds.
    #[func]
    fn load_from_bytes(&mut self, bytes: PackedByteArray) -> Result<Code> {
        self.crowd.load(bytes.as_slice())?;
        Ok(Code::OK)
    }
}

impl AstarCrowd {
    pub fn new(grid: &Grid, frame: Frame, mode: i64) -> Result<Gd<Self>> {
        let known = [CrowdMode::Free, CrowdMode::Tiles].into_iter().find(|&known| known as i64 == mode);
        let mode = known.ok_or_else(|| Failure::invalid(format!("{mode} is no mode of a crowd")))?;
        let (positions, velocities, statuses) = Default::default();
        let crowd = Crowd::new(grid, mode)?;
        Ok(Gd::from_object(Self { crowd, frame, positions, velocities, statuses }))
    }

    fn order(&mut self, ids: &PackedInt64Array, order: Order) -> Result<Code> {
        self.crowd.order(&ids.as_slice().iter().map(|&id| unit(id)).collect::<Result<Vec<_>>>()?, order)?;
        Ok(Code::OK)
    }
}

fn read<T: PackedElement>(
    crowd: &Crowd,
    ids: &PackedInt64Array,
    values: &mut PackedArray<T>,
    value_of: impl Fn(&UnitState) -> T,
) -> Result<PackedArray<T>> {
    values.resize(ids.len());
    for (value, &id) in values.as_mut_slice().iter_mut().zip(ids.as_slice()) {
        *value = value_of(&state(crowd, id)?);
    }
    Ok(values.clone())
}

#[inline]
fn state(crowd: &Crowd, id: i64) -> Result<UnitState> {
    crowd.state(unit(id)?).map_err(|_| Failure::invalid(format!("no unit has the id {id}")))
}

#[inline]
fn unit(id: i64) -> Result<UnitId> {
    narrow(id, "a unit's id")
}
