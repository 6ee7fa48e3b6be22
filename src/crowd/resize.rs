//! Carries a crowd over to a map whose bounds have changed, and with them every cell's index.

use super::board::Board;
use super::plan::Frontier;
use super::space::{cell_under, fixed};
use super::troops::Troops;
use super::{Maps, Simulation};
use crate::route::{Fixed, ONE};
use crate::{Position, Result};

impl Simulation {
    /// Units and goals that the map has lost move to its border. A unit for which no tile is left is removed.
    pub fn follow_resize(&mut self, maps: &Maps) -> Result<()> {
        let lattice = &maps.ground(0).kind.layer.lattice;
        let bounds = lattice.shape.bounds;
        if bounds == self.troops.shape().bounds {
            return Ok(());
        }
        let (board, mut frontier) = (Board::new(&lattice.shape)?, Frontier::new(&lattice.shape)?);
        frontier.reserve(self.troops.units.len())?;
        (0..self.troops.units.len()).for_each(|slot| self.troops.drop_path(slot));
        let old = std::mem::replace(&mut self.troops.lattice, lattice.clone()).shape;
        (self.troops.board, self.planner.frontier) = (board, frontier);
        self.free.forget();

        let carry = |troops: &Troops, at: Fixed| {
            let point = old.point(cell_under(&old, at, at));
            let within = |whole: i32, fraction: i64, first: i32, length: i32| {
                let (at, first) = (f64::from(whole) + fraction as f64 / ONE as f64, f64::from(first));
                if (first..first + f64::from(length)).contains(&at) {
                    at
                } else {
                    at.max(first + 0.5).min(first + f64::from(length) - 0.5)
                }
            };
            let x = within(point.x, at.fraction().x, bounds.x, bounds.width);
            fixed(troops.shape(), Position::new(x, within(point.y, at.fraction().y, bounds.y, bounds.height)))
        };
        for slot in 0..self.troops.units.len() {
            let mut unit = self.troops.units[slot];
            if !unit.is_alive {
                continue;
            }
            if unit.has_goal() {
                unit.task.goal = carry(&self.troops, unit.task.goal)?;
            }
            let at =
                carry(&self.troops, if self.troops.is_tiled() { Fixed::centre(&old, unit.cell) } else { unit.at })?;
            let at = if self.troops.is_tiled() { at + unit.bulk() } else { at };
            if self.find_room(maps, &mut unit, at).is_ok() {
                self.troops.units[slot] = unit;
                self.put_down(maps, slot);
            } else {
                self.troops.discharge(slot);
                self.first_vacancy = 0;
            }
        }
        Ok(())
    }
}
