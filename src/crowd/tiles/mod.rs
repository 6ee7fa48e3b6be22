//! Units on tiles. At a cell's centre a unit chooses its next step (`pibt`), and then glides there (`glide`).

mod choices;
mod glide;
mod pibt;
mod wishes;

pub use glide::{Glide, WHOLE, occupy, turn_back, vacate};

use self::pibt::{Bid, Pibt, Turn};
use super::Maps;
use super::review::comes_to_rest;
use super::table::Table;
use super::troops::Troops;
use crate::Result;
use crate::memory::Grow;

/// The memory of one tick.
#[derive(Default)]
pub struct Tiles {
    strides: Table<glide::Stride>,
    turns: Table<Turn>,
    bids: Table<Bid>,
    /// The units that choose a step, each below its priority.
    queue: Vec<u64>,
}

impl Tiles {
    pub fn reserve(&mut self, slots: usize) -> Result<()> {
        self.strides.try_hold(slots)?;
        self.turns.try_hold(slots)?;
        self.bids.try_hold(slots.min(super::tuning::PUSH_DEPTH))?;
        self.queue.try_hold(slots)
    }

    pub fn step(&mut self, troops: &mut Troops, maps: &Maps, patience: i64) {
        glide::begin_tick(troops, &mut self.strides);
        glide::advance(troops, maps, &mut self.strides);

        self.queue.clear();
        self.turns.clear();
        self.turns.resize(troops.units.len(), Turn::Open);
        for slot in 0..troops.units.len() {
            let is_choosing = troops.units[slot].is_moving() && !troops.units[slot].glide.is_under_way();
            if !is_choosing || comes_to_rest(troops, maps, slot, patience) {
                continue;
            }
            if !self.strides[slot].has_time() {
                // It chooses in the next tick. Until then a weaker unit must not push it back.
                self.turns[slot] = Turn::Over;
            } else if !troops.paths[slot].is_empty() {
                let unit = &troops.units[slot];
                let age =
                    if unit.is_buried { i64::MAX } else { troops.tick - unit.since }.clamp(0, (1 << 30) - 1) as u64;
                let chance = 0xFFFF - unit.lot as u64;
                self.queue.push(!(age << 16 | chance) << 17 | slot as u64);
            }
        }
        self.queue.sort_unstable();
        let is_out_of_step = troops.units.iter().any(|unit| unit.glide.is_under_way());
        let mut pibt = Pibt { troops, maps, turns: &mut self.turns, bids: &mut self.bids, is_out_of_step };
        self.queue.iter().for_each(|&entry| pibt.lead(entry as usize % (1 << 17)));

        // What is left of the tick goes into the new steps.
        glide::advance(troops, maps, &mut self.strides);
    }
}
