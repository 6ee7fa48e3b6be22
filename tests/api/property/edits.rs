//! Random edits, made through any of the handles and mirrored in the model.

use astar::{Grid, MAX_LINK_COST, Moves, Rect, exits};

use super::game::{Feature, Game};
use crate::model::{Tiling, index, points};

impl Game {
    pub fn edit(&mut self) {
        let player = &self.players[self.dice.0.usize(..self.players.len())];
        let (grid, moves) = (player.grid.clone(), player.unit.moves);
        let before = self.map.clone();
        let links = self.has(Feature::Links) || self.has(Feature::OneWayLinks);
        match self.dice.0.u8(..8) {
            0 | 1 if self.has(Feature::Fences) => self.edit_fences(&grid),
            2 if self.has(Feature::Ledges) => self.edit_ledges(&grid),
            3 | 4 if links => self.edit_links(&grid),
            5 | 6 if self.has(Feature::Edges) => self.edit_edges(&grid, moves),
            7 if self.has(Feature::Resizing) && self.dice.chance(0.3) => self.resize(&grid, moves),
            _ => self.edit_cells(&grid),
        }
        for player in self.players.iter_mut().filter(|_| before != self.map) {
            assert_eq!(player.grid.is_baked(), Ok(false));
            assert!(player.field.as_ref().is_none_or(astar::Field::is_stale));
        }
        // An edit that changes nothing may be made of parts that do.
        for player in &mut self.players {
            player.bake = player.bake.filter(|_| player.grid.is_baked().unwrap());
        }
    }

    fn edit_cells(&mut self, grid: &Grid) {
        let (bounds, open) = (self.map.bounds, self.dice.open_value(self.ground, 0.15));
        let fill = self.dice.pick(&[0, open]);
        let (area, values) = match self.dice.0.u8(..40) {
            0 => {
                self.ground = if self.mix.tuned < 1.0 { self.dice.ground(false) } else { self.ground };
                (bounds, self.dice.values(bounds, self.ground))
            }
            1..4 => {
                let area = self.dice.area(bounds, 20, 20);
                (area, self.dice.values(area, self.ground))
            }
            4..12 => {
                let area = if self.dice.chance(0.5) { self.dice.strip(bounds) } else { self.dice.area(bounds, 4, 4) };
                (area, points(area).map(|_| fill).collect())
            }
            _ => {
                let cell = self.sore_spot();
                (cell.into(), vec![if self.value(cell) == 0 || self.dice.chance(0.2) { open } else { 0 }])
            }
        };
        grid.set_cells(area, &values).unwrap();
        self.map.set_cells(area, &values);
    }

    /// Builds or clears fences that close both directions, for the first player's rule.
    fn edit_fences(&mut self, grid: &Grid) {
        let (tiling, bounds) = (Tiling::new(self.players[0].unit.moves), self.map.bounds);
        let area = if self.dice.chance(0.5) { self.sore_spot().into() } else { self.dice.strip(bounds) };
        let (sides, is_built) = (self.dice.0.u8(..), self.dice.chance(0.7));
        for cell in points(area) {
            for side in tiling.neighbours(cell).iter().filter(|side| side.exit & sides != 0) {
                let other =
                    self.map.surface().go(cell, side.offset).map(|other| (other, tiling.back(other, side).exit));
                for (end, exit) in [(cell, side.exit)].into_iter().chain(other) {
                    let at = index(bounds, end).unwrap();
                    let mask = if is_built { self.map.exits[at] & !exit } else { self.map.exits[at] | exit };
                    self.set_exits(grid, end.into(), &[mask]);
                }
            }
        }
        if self.dice.chance(0.1) {
            self.set_exits(grid, bounds, &vec![exits::ALL; self.map.exits.len()]);
        }
    }

    fn resize(&mut self, grid: &Grid, moves: Moves) {
        let bounds = self.dice.resized(&self.map);
        grid.resize(bounds).unwrap();
        self.map.resize(moves, bounds);
        self.trail.retain(|&cell| bounds.contains(cell));
        self.trail.push(self.dice.point(bounds));
    }

    /// A river along a strip, a single gate, or a ladder.
    fn edit_edges(&mut self, grid: &Grid, moves: Moves) {
        let (tiling, value) = (Tiling::new(moves), self.dice.pick(&[0, 1, 2, 9, 254, 255, 255]));
        let area = if self.dice.chance(0.5) { self.sore_spot().into() } else { self.dice.strip(self.map.bounds) };
        let (exits, is_both_ways) = (self.dice.0.u8(..), self.dice.chance(0.6));
        let mut pairs: Vec<_> = self.dice.0.choice(self.map.links.keys().copied()).into_iter().collect();
        for cell in points(area) {
            let sides = tiling.neighbours(cell).iter().filter(|side| side.exit & exits != 0 && side.beside.is_none());
            for other in
                sides.filter_map(|side| self.map.surface().go(cell, side.offset)).filter(|&other| other != cell)
            {
                pairs.extend([(cell, other), (other, cell)].into_iter().take(1 + usize::from(is_both_ways)));
            }
        }
        for (from, to) in pairs {
            grid.set_edge(from, to, value).unwrap();
            self.map.set_edge(moves, from, to, value);
            assert_eq!(grid.edge(from, to), Ok(value));
        }
    }

    fn edit_ledges(&mut self, grid: &Grid) {
        let bounds = self.map.bounds;
        let area = if self.dice.chance(0.5) { self.dice.area(bounds, 5, 5) } else { self.dice.strip(bounds) };
        let (random, single) = (self.dice.0.u8(..), 1 << self.dice.0.u8(..8));
        let same = self.dice.pick(&[None, Some(exits::ALL), Some(random), Some(single), Some(!single)]);
        let masks: Vec<_> = points(area).map(|_| same.unwrap_or(self.dice.0.u8(..))).collect();
        self.set_exits(grid, area, &masks);
    }

    fn set_exits(&mut self, grid: &Grid, area: Rect, masks: &[u8]) {
        grid.set_exits(area, masks).unwrap();
        self.map.set_exits(area, masks);
    }

    fn edit_links(&mut self, grid: &Grid) {
        let is_removal = self.dice.chance(0.3);
        for _ in 0..if self.dice.chance(0.06) { 40 } else { 1 } {
            let old: Vec<_> = self.map.links.keys().copied().collect();
            let (from, to) = if !old.is_empty() && (is_removal || old.len() > 90 || self.dice.chance(0.1)) {
                self.dice.pick(&old)
            } else {
                // Links in a chain, and links beside ordinary steps, are the hard cases.
                let from =
                    if !old.is_empty() && self.dice.chance(0.2) { self.dice.pick(&old).1 } else { self.sore_spot() };
                (from, if self.dice.chance(0.3) { self.dice.near(self.map.bounds, from, 2) } else { self.sore_spot() })
            };
            let ways = if self.uses(Feature::OneWayLinks) { 1 } else { 2 };
            for (from, to) in [(from, to), (to, from)].into_iter().take(ways).filter(|_| from != to) {
                if is_removal {
                    grid.remove_link(from, to).unwrap();
                    self.map.remove_link(from, to);
                } else {
                    let most = self.dice.pick(&[0, 1, 5, 40, 3000, MAX_LINK_COST]);
                    let cost = self.dice.0.u32(most / 2..=most);
                    grid.set_link(from, to, cost).unwrap();
                    self.map.links.insert((from, to), cost);
                }
            }
        }
    }
}
