//! The handle of a crowd.

use super::Grid;
use super::queries::refill;
use super::world::State;
use crate::crowd::{Maps, Simulation};
use crate::memory::{Grow, boxed};
use crate::query::Scratch;
use crate::{CrowdMode, Error, MAX_KINDS, Order, Position, Result, Unit, UnitId, UnitState};

/// Units that find their own way, and make way for each other.
///
/// The same calls move a crowd the same way on every platform.
///
/// ```
/// # use astar::{Crowd, CrowdMode, Grid, Moves, Order, Outcome, Position, Rect, Unit};
/// let grid = Grid::new(Rect::new(0, 0, 8, 8), &[1; 64], Moves::Eight)?;
/// let mut crowd = Crowd::new(&grid, CrowdMode::Free)?;
/// let scout = crowd.add(&Unit::new((0.5, 0.5), 0.25, 0.4))?;
/// crowd.order(&[scout], Order::to((6.0, 3.5)))?;
/// while crowd.state(scout)?.status == Outcome::InProgress {
///     crowd.step()?;
/// }
/// assert_eq!(crowd.state(scout)?.position, Position::new(6.0, 3.5));
/// # Ok::<(), astar::Error>(())
/// ```
pub struct Crowd {
    /// A handle for each kind of unit. There is at least one.
    kinds: Vec<Grid>,
    simulation: Box<[Simulation; 1]>,
}

/// Runs `work` on one state of the map.
fn with_maps<T>(kinds: &[Grid], mut work: impl FnMut(&Maps, &State) -> Result<T>) -> Result<T> {
    let mut result = Err(Error::Internal);
    visit_maps(kinds, &mut |maps, state| result = work(maps, state))?;
    result
}

/// The part that is the same for every type of answer.
fn visit_maps(kinds: &[Grid], visit: &mut dyn FnMut(&Maps, &State)) -> Result<()> {
    let state = kinds[0].read()?;
    let others = kinds[1..].iter().map(|kind| state.ground(kind.handle.slot).kind);
    visit(&Maps::new(state.ground(kinds[0].handle.slot), others, kinds[0].handle.world.version()), &state);
    Ok(())
}

impl Crowd {
    /// An empty crowd, for which `grid` is kind 0. It keeps the grid alive, and follows its edits.
    ///
    /// # Errors
    /// [`Unsupported`](Error::Unsupported) for free units on cells that are not square, on floors that wrap from top to
    /// bottom, or with fewer than 3 cells round the world.
    pub fn new(grid: &Grid, mode: CrowdMode) -> Result<Self> {
        let mut kinds = Vec::new();
        kinds.try_push(grid.clone())?;
        let simulation = with_maps(&kinds, |maps, _| boxed(Simulation::new(mode, maps)?))?;
        Ok(Self { kinds, simulation })
    }

    /// Lets units have the costs, moves and size of a [shared](Grid::share) handle. Gives the number for [`Unit::kind`].
    ///
    /// # Errors
    /// [`InvalidArgument`](Error::InvalidArgument) for a handle of another map; [`Unsupported`](Error::Unsupported) if its
    /// cells have another form; [`TooLarge`](Error::TooLarge) past [`MAX_KINDS`].
    pub fn add_kind(&mut self, grid: &Grid) -> Result<u32> {
        if !triomphe::Arc::ptr_eq(&grid.handle.world, &self.kinds[0].handle.world) {
            return Err(Error::InvalidArgument);
        }
        if !self.simulation[0].suits(&grid.read()?.ground(grid.handle.slot).kind.layer.lattice) {
            return Err(Error::Unsupported);
        }
        if self.kinds.len() == MAX_KINDS {
            return Err(Error::TooLarge);
        }
        self.kinds.try_push(grid.clone())?;
        Ok(self.kinds.len() as u32 - 1)
    }

    /// Adds a unit at rest. On tiles it takes the nearest cell that no other has, and free units that overlap move apart.
    /// One that is put in a wall walks out.
    ///
    /// # Errors
    /// [`OutOfBounds`](Error::OutOfBounds); [`InvalidArgument`](Error::InvalidArgument) for a bad number or kind;
    /// [`TooLarge`](Error::TooLarge) past [`MAX_UNITS`](crate::MAX_UNITS), or if no tile is left for it.
    pub fn add(&mut self, unit: &Unit) -> Result<UnitId> {
        self.on_the_map(|simulation, maps| simulation.add(maps, unit))
    }

    /// Removes a unit. Those that follow it stop.
    ///
    /// # Errors
    /// [`InvalidArgument`](Error::InvalidArgument) for an id that names no unit, here as in every call.
    pub fn remove(&mut self, id: UnitId) -> Result<()> {
        self.simulation[0].remove(id)
    }

    /// Puts a unit elsewhere at once, as [`Self::add`] would. It keeps its order.
    ///
    /// # Errors
    /// As [`Self::add`].
    pub fn place(&mut self, id: UnitId, position: impl Into<Position>) -> Result<()> {
        let position = position.into();
        self.on_the_map(|simulation, maps| simulation.place(maps, id, position))
    }

    /// Changes a unit's [speed](Unit::speed).
    ///
    /// # Errors
    /// [`InvalidArgument`](Error::InvalidArgument).
    pub fn set_speed(&mut self, id: UnitId, speed: f64) -> Result<()> {
        self.simulation[0].set_speed(id, speed)
    }

    /// Gives units an order. They plan in the steps that follow.
    ///
    /// # Errors
    /// [`OutOfBounds`](Error::OutOfBounds) for the goal; [`InvalidArgument`](Error::InvalidArgument) for a bad number,
    /// or a unit that is to follow itself.
    pub fn order(&mut self, ids: &[UnitId], order: Order) -> Result<()> {
        self.on_the_map(|simulation, _| simulation.order(ids, order))
    }

    /// Runs one tick.
    ///
    /// # Errors
    /// [`OutOfMemory`](Error::OutOfMemory). No unit has moved then, and the call may be repeated.
    pub fn step(&mut self) -> Result<()> {
        // An empty query lets each kind repair its landmarks.
        self.kinds.iter().try_for_each(|kind| kind.query(|_, _: &mut Scratch| Ok(())))?;
        let simulation = &mut self.simulation[0];
        with_maps(&self.kinds, |maps, state| {
            simulation.follow_resize(maps)?;
            state.pool.lend(|scratch| simulation.step(maps, scratch))
        })
    }

    /// Where a unit is, and how it fares.
    ///
    /// # Errors
    /// [`InvalidArgument`](Error::InvalidArgument).
    #[inline]
    pub fn state(&self, id: UnitId) -> Result<UnitState> {
        self.simulation[0].state(id)
    }

    /// Whether the id names a unit.
    #[must_use]
    #[inline]
    pub fn contains(&self, id: UnitId) -> bool {
        self.simulation[0].contains(id)
    }

    /// The number of units.
    #[must_use]
    pub fn unit_count(&self) -> usize {
        self.simulation[0].len()
    }

    /// Replaces the contents of `ids` with the units whose centres are within `distance` of a position, on its floor.
    ///
    /// # Errors
    /// [`OutOfBounds`](Error::OutOfBounds); [`InvalidArgument`](Error::InvalidArgument) for a bad number.
    pub fn near(&self, position: impl Into<Position>, distance: f64, ids: &mut Vec<UnitId>) -> Result<()> {
        refill(ids, self.units_near(position.into(), distance)?)
    }

    pub(crate) fn units_near(&self, position: Position, distance: f64) -> Result<impl Iterator<Item = UnitId> + Clone> {
        self.simulation[0].near(position, distance)
    }

    /// All that is needed to go on exactly as this crowd would. The map is not part of it.
    ///
    /// # Errors
    /// [`OutOfMemory`](Error::OutOfMemory).
    pub fn save(&mut self) -> Result<Vec<u8>> {
        self.on_the_map(Simulation::save)
    }

    /// Replaces all the units by those of a save. Their ids hold again.
    ///
    /// # Errors
    /// [`Corrupt`](Error::Corrupt); [`NewerFormat`](Error::NewerFormat); [`InvalidArgument`](Error::InvalidArgument)
    /// unless this crowd has the mode, the bounds and the kinds of the one that was saved.
    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        self.simulation[0] = with_maps(&self.kinds, |maps, _| self.simulation[0].loaded(maps, bytes))?;
        Ok(())
    }

    fn on_the_map<T>(&mut self, mut work: impl FnMut(&mut Simulation, &Maps) -> Result<T>) -> Result<T> {
        let simulation = &mut self.simulation[0];
        with_maps(&self.kinds, |maps, _| {
            simulation.follow_resize(maps)?;
            work(simulation, maps)
        })
    }
}
