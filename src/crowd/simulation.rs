//! A whole crowd, and the calls that it answers.

use super::bands::{Bands, Near};
use super::free::{self, Free};
use super::plan::{Planner, nearest_vacancy};
use super::request::{CrowdMode, Order, Unit, UnitId, UnitState};
use super::review::{self, set_buried};
use super::tiles::{self, Glide, Tiles, WHOLE};
use super::troops::Troops;
use super::tuning::SPREADING_TICKS;
use super::unit::{Member, Status};
use super::{Maps, orders, space};
use crate::grid::Lattice;
use crate::query::Scratch;
use crate::route::{Fixed, ONE};
use crate::{Error, Outcome, Position, Result};

pub struct Simulation {
    pub(super) troops: Troops,
    pub(super) planner: Planner,
    tiles: Tiles,
    pub(super) free: Free,
    bands: Bands,
    /// The number of the last group.
    pub(super) groups: u32,
    /// The version of the map that the units know.
    pub(super) version: u64,
    /// No slot before it is vacant.
    pub(super) first_vacancy: usize,
}

impl Simulation {
    pub fn new(mode: CrowdMode, maps: &Maps) -> Result<Self> {
        let lattice = &maps.ground(0).kind.layer.lattice;
        if mode == CrowdMode::Free && !free::suits(lattice) {
            return Err(Error::Unsupported);
        }
        let (troops, planner) = (Troops::new(mode, lattice)?, Planner::new(&lattice.shape)?);
        let (tiles, free, bands) = Default::default();
        Ok(Self { troops, planner, tiles, free, bands, groups: 0, version: maps.version, first_vacancy: 0 })
    }

    pub fn len(&self) -> usize {
        self.troops.count
    }

    /// Whether a kind with this lattice lays its cells out as the crowd does.
    pub fn suits(&self, lattice: &Lattice) -> bool {
        let own = self.troops.lattice.moves;
        (lattice.moves.stagger(), lattice.moves.edges()) == (own.stagger(), own.edges())
    }

    pub(super) fn reserve(&mut self, slots: usize) -> Result<()> {
        self.troops.reserve(slots)?;
        self.planner.reserve(slots)?;
        self.bands.reserve(slots)?;
        if self.troops.is_tiled() { self.tiles.reserve(slots) } else { self.free.reserve(slots) }
    }

    pub fn add(&mut self, maps: &Maps, unit: &Unit) -> Result<UnitId> {
        let (mut member, at) = (orders::recruit(maps, unit)?, space::fixed(self.troops.shape(), unit.position)?);
        let (slot, id) = self.troops.vacancy(self.first_vacancy)?;
        self.reserve(self.troops.units.len().max(slot + 1))?;
        member.id = id;
        self.find_room(maps, &mut member, at)?;
        self.troops.enlist(slot, &member);
        self.first_vacancy = slot + 1;
        self.put_down(maps, slot);
        Ok(id)
    }

    pub fn remove(&mut self, id: UnitId) -> Result<()> {
        let slot = self.troops.slot_of(id)?;
        self.pick_up(slot);
        self.troops.discharge(slot);
        self.first_vacancy = self.first_vacancy.min(slot);
        Ok(())
    }

    pub fn place(&mut self, maps: &Maps, id: UnitId, position: Position) -> Result<()> {
        let (slot, at) = (self.troops.slot_of(id)?, space::fixed(self.troops.shape(), position)?);
        let mut member = self.troops.units[slot];
        self.find_room(maps, &mut member, at)?;
        self.pick_up(slot);
        self.troops.units[slot] = member;
        self.put_down(maps, slot);
        Ok(())
    }

    /// Gives the unit its place. On tiles that is the nearest cell that no other has.
    pub(super) fn find_room(&mut self, maps: &Maps, unit: &mut Member, at: Fixed) -> Result<()> {
        let troops = &self.troops;
        let cell = troops.cell_under(unit, at);
        (unit.glide, unit.velocity, unit.is_buried) = (Glide::default(), Fixed::default(), false);
        if troops.is_tiled() {
            let view = maps.view(unit.kind);
            unit.cell = nearest_vacancy(&mut self.planner.frontier, troops, view, unit, cell).ok_or(Error::TooLarge)?;
            unit.at = unit.centre_on(troops.shape(), unit.cell);
        } else {
            // A large body that would reach over the top or left border is moved in.
            let least = Fixed::corner(troops.shape(), cell) + unit.bulk();
            let off = space::line(troops.shape(), least, at);
            (unit.cell, unit.at) = (cell, least + Fixed::new(off.x.max(0), off.y.max(0)));
        }
        Ok(())
    }

    fn pick_up(&mut self, slot: usize) {
        if self.troops.is_tiled() {
            tiles::vacate(&mut self.troops, slot);
        }
    }

    pub(super) fn put_down(&mut self, maps: &Maps, slot: usize) {
        if self.troops.is_tiled() {
            tiles::occupy(&mut self.troops, slot);
        }
        self.bands.note(slot, &self.troops.units[slot]);
        self.troops.units[slot].push.alert = SPREADING_TICKS;
        self.troops.units[slot].is_buried = self.is_in_a_wall(maps, slot);
        orders::restart(&mut self.troops, slot);
    }

    pub(super) fn is_in_a_wall(&self, maps: &Maps, slot: usize) -> bool {
        let unit = &self.troops.units[slot];
        let view = maps.view(unit.kind);
        if self.troops.is_tiled() {
            !view.is_open(unit.cell) || !view.is_open(self.troops.origin(slot))
        } else {
            !free::fits(unit, unit.body(view))
        }
    }

    pub fn set_speed(&mut self, id: UnitId, speed: f64) -> Result<()> {
        let slot = self.troops.slot_of(id)?;
        let (unit, speed) = (&mut self.troops.units[slot], orders::speed(speed)?);
        (unit.glide.rate, unit.speed) = ((unit.glide.rate * speed / unit.speed).clamp(1, WHOLE), speed);
        Ok(())
    }

    pub fn order(&mut self, ids: &[UnitId], order: Order) -> Result<()> {
        let group = self.groups.wrapping_add(1).max(1);
        orders::give(&mut self.troops, ids, order, group)?;
        self.groups = group;
        Ok(())
    }

    /// If memory runs out, no unit has moved, and the next call goes on as this one would have.
    pub fn step(&mut self, maps: &Maps, scratch: &mut Scratch) -> Result<()> {
        if std::mem::replace(&mut self.version, maps.version) != maps.version {
            review::note_edit(&mut self.troops);
            self.meet_walls(maps);
        }
        let troops = &mut self.troops;
        if !troops.is_tiled() {
            self.free.survey(troops);
        }
        self.planner.run(troops, maps, scratch)?;
        let patience = review::patience(troops);
        if troops.is_tiled() {
            self.tiles.step(troops, maps, patience);
        } else {
            self.free.step(troops, maps);
        }
        review::review(troops, maps, patience);
        troops.tick += 1;
        self.note_places();
        Ok(())
    }

    pub(super) fn note_places(&mut self) {
        self.troops.living().for_each(|(slot, unit)| self.bands.note(slot, unit));
    }

    /// Finds the units that have been built over.
    pub(super) fn meet_walls(&mut self, maps: &Maps) {
        for slot in 0..self.troops.units.len() {
            if self.troops.units[slot].is_alive {
                tiles::turn_back(&mut self.troops, maps, slot);
                let is_buried = self.is_in_a_wall(maps, slot);
                set_buried(&mut self.troops, slot, is_buried);
            }
        }
    }

    #[inline]
    pub fn contains(&self, id: UnitId) -> bool {
        self.troops.slot_of(id).is_ok()
    }

    #[inline]
    pub fn state(&self, id: UnitId) -> Result<UnitState> {
        let (troops, slot) = (&self.troops, self.troops.slot_of(id)?);
        let unit = &troops.units[slot];
        let status = match unit.status {
            Status::Arrived => Outcome::Found,
            Status::Short => Outcome::Partial,
            Status::Moving => Outcome::InProgress,
        };
        let cells = |length: i64| length as f64 / ONE as f64;
        // On tiles, a step across a seam leads off the map until it ends, so that a game can tell its direction.
        let at = if troops.is_tiled() { unit.at } else { unit.at.moved(Fixed::default(), &troops.lattice) };
        Ok(UnitState {
            status,
            position: space::position(troops.shape(), unit.cell, at),
            velocity: Position::new(cells(unit.velocity.x), cells(unit.velocity.y)),
            cell: troops.shape().point(unit.cell),
            next: troops.shape().point(troops.origin(slot)),
            progress: unit.glide.progress as f64 / WHOLE as f64,
        })
    }

    pub fn near(&self, position: Position, distance: f64) -> Result<Near<'_>> {
        let at = space::fixed(self.troops.shape(), position)?;
        Ok(self.bands.near(&self.troops, at, orders::distance(distance)?))
    }
}
