//! Saves a crowd, and loads it so that it goes on exactly as it would have. docs/crowds.md describes the format.

mod codec;
mod fields;

use self::codec::Codec;
use super::path::Step;
use super::roster::MOST_SLOTS;
use super::tuning::PATH_STEPS;
use super::unit::{Member, NO_CELL};
use super::{Maps, Simulation, tiles};
use crate::grid::Shape;
use crate::save::frame::{Format, Reader, Writer};
use crate::{Error, MAX_UNITS, Result};

const FORMAT: Format = Format { magic: *b"ASTARCRD", version: 2 };
/// More than 500 years at 60 ticks a second.
const LAST_TICK: i64 = 1 << 40;

impl Simulation {
    /// It changes nothing.
    pub fn save(&mut self, maps: &Maps) -> Result<Vec<u8>> {
        let mut codec = Codec::Writing(Writer::new(&FORMAT, 256 * self.troops.units.len())?);
        self.transfer(&mut codec, maps)?;
        if let Codec::Writing(writer) = codec { writer.finish() } else { Err(Error::Internal) }
    }

    /// A crowd of the same mode as this one, in the saved state.
    pub fn loaded(&self, maps: &Maps, bytes: &[u8]) -> Result<Self> {
        let mut codec = Codec::Reading(Reader::new(&FORMAT, bytes)?);
        let mut crowd = Self::new(self.troops.mode, maps)?;
        crowd.transfer(&mut codec, maps)?;
        if let Codec::Reading(reader) = codec {
            reader.finish()?;
        }
        crowd.reserve(crowd.troops.units.len())?;
        crowd.note_places();
        // The map may have other walls than the one on which the crowd was saved.
        if crowd.troops.living().any(|(slot, unit)| !unit.is_buried && crowd.is_in_a_wall(maps, slot)) {
            crowd.version = !maps.version;
        }
        Ok(crowd)
    }

    fn transfer(&mut self, codec: &mut Codec, maps: &Maps) -> Result<()> {
        self.transfer_setting(codec, maps)?;
        let (agenda, mut is_edited) = (&mut self.planner.agenda, self.version != maps.version);
        codec.flags(&mut [&mut is_edited, &mut agenda.is_polishing])?;
        codec.number(&mut self.troops.tick, 0..=LAST_TICK)?;
        codec.word(&mut self.groups)?;
        codec.number(&mut agenda.spent, 0..=u32::MAX.into())?;
        agenda.cursors.iter_mut().try_for_each(|cursor| codec.index(cursor, MOST_SLOTS))?;
        codec.word(&mut agenda.lender)?;
        if is_edited && self.version == maps.version {
            self.version = !maps.version;
        }

        let (mut slots, mut steps) = (self.troops.units.len(), [Step::default(); PATH_STEPS]);
        codec.index(&mut slots, MOST_SLOTS)?;
        for slot in 0..slots {
            let mut unit = self.troops.units.get(slot).copied().unwrap_or_default();
            let path = self.troops.paths.get(slot).filter(|_| slot < self.troops.units.len());
            let (mut length, mut is_whole) = path.map_or((0, false), |path| (path.len(), path.is_whole));
            match path {
                Some(path) => _ = path.copy_to(&mut steps),
                None => steps.fill(Step::default()),
            }
            fields::unit(codec, &self.troops, maps, &mut unit)?;
            if unit.is_alive {
                codec.flags(&mut [&mut is_whole])?;
                codec.index(&mut length, PATH_STEPS)?;
                fields::steps(codec, &self.troops, &mut steps[..length])?;
            }
            if slot == self.troops.units.len() {
                self.restore(slot, &unit, &steps[..length], is_whole)?;
            }
        }
        Ok(())
    }

    /// The mode, the layout of the map and the sizes of the kinds.
    fn transfer_setting(&self, codec: &mut Codec, maps: &Maps) -> Result<()> {
        let (shape, moves) = (self.troops.shape(), self.troops.lattice.moves);
        let Shape { bounds, wrap, .. } = *shape;
        let layout = [moves.edges().into(), moves.stagger().map_or(0, |stagger| stagger as i32 + 1)];
        let map =
            [bounds.x, bounds.y, bounds.width, bounds.height, shape.floor_count() as i32, wrap.x.into(), wrap.y.into()];
        let mut setting =
            [self.troops.mode as i32].into_iter().chain(map).chain(layout).chain([maps.kind_count as i32]);
        setting.try_for_each(|number| codec.expect(number.into()))?;
        (0..maps.kind_count).try_for_each(|kind| codec.expect(maps.ground(kind).kind.layer.size as i64))
    }

    /// Puts a unit that has been read into the next slot, unless no crowd could have had it.
    fn restore(&mut self, slot: usize, unit: &Member, steps: &[Step], is_whole: bool) -> Result<()> {
        let troops = &mut self.troops;
        let is_placed = || {
            let (shape, board) = (troops.shape(), &troops.board);
            let held = if unit.glide.is_under_way() { unit.glide.next } else { unit.cell };
            let is_vacant = unit.footprint(shape, held).all(|cell| board[cell].holder.slot().is_none());
            let is_in_its_cell = unit.corner().cell(&troops.lattice) == Some(unit.cell);
            if troops.is_tiled() { is_vacant } else { is_in_its_cell }
        };
        let is_sound = unit.cell != NO_CELL && troops.count < MAX_UNITS && is_placed();
        if unit.id as usize % MOST_SLOTS != slot || (unit.id as usize) < MOST_SLOTS || unit.is_alive && !is_sound {
            return Err(Error::Corrupt);
        }
        troops.reserve(slot + 1)?;
        troops.enlist(slot, unit);
        troops.paths[slot].prepend_all(steps, &mut troops.board);
        troops.paths[slot].is_whole = is_whole;
        if unit.is_alive && troops.is_tiled() {
            tiles::occupy(troops, slot);
        }
        Ok(())
    }
}
