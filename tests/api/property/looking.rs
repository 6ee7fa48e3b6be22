//! Questions that need no search: what was stored, what can be seen, and what lies around a cell.

use astar::{Grid, Point};

use super::game::Game;
use crate::model::{Model, points, same_cost};

impl Game {
    pub fn ask_contents(&mut self, grid: &Grid) {
        let (map, mut exits, mut links) = (&self.map, vec![0; self.map.exits.len()], Vec::new());
        grid.get_exits(map.bounds, &mut exits).unwrap();
        grid.links(&mut links).unwrap();
        assert_eq!((grid.bounds(), &exits), (map.bounds, &map.exits));
        assert_eq!(links, map.list_links());
    }

    pub fn ask_sight(&mut self, model: &Model, grid: &Grid) {
        let (eye, range, mut seen) = (self.sore_spot(), self.dice.pick(&[0.0, 1.0, 2.5, 6.0, 9.0]), Vec::new());
        grid.visible_cells(eye, range, &mut seen).unwrap();
        assert_eq!(seen, model.visible_cells(eye, range), "from {eye:?} within {range}");
        for reach in [1, 2, 3, 5, 8, 40] {
            let other = self.dice.near(self.map.bounds, eye, reach);
            let answers = [grid.can_see(eye, other), grid.can_see(other, eye)];
            assert_eq!(answers, [Ok(model.can_see(eye, other)); 2], "{eye:?} and {other:?}");
        }
    }

    pub fn ask_surroundings(&mut self, model: &Model, grid: &Grid) {
        let (cell, mut steps) = (self.sore_spot(), Vec::new());
        grid.steps(cell, &mut steps).unwrap();
        let links = self
            .map
            .links
            .keys()
            .filter(|ends| ends.0 == cell)
            .filter_map(|&(from, to)| Some((to, model.link(from, to)?)));
        let mut right: Vec<_> = model.steps(cell).chain(links).filter(|step| model.is_open(step.0)).collect();
        right.sort_by_key(|&(point, cost)| (point, cost.to_bits()));
        steps.sort_by_key(|step| (step.point, step.cost.to_bits()));
        let is_same =
            steps.iter().zip(&right).all(|(step, right)| step.point == right.0 && same_cost(step.cost, right.1));
        assert!(is_same && steps.len() == right.len(), "{cell:?} has {steps:?}, not {right:?}");

        let point = Point::new(
            cell.x.saturating_add(self.dice.pick(&[0, 0, -9])),
            cell.y.saturating_add(self.dice.pick(&[0, 0, 9])),
        );
        let least = points(model.bounds).filter(|&cell| model.is_open(cell)).map(|cell| model.gap(cell, point)).min();
        let closest = grid.closest_open(point).unwrap();
        assert_eq!(closest.filter(|&cell| model.is_open(cell)).map(|cell| model.gap(cell, point)), least, "{point:?}");
        assert!(!model.is_open(point) || closest == Some(point));
    }
}
