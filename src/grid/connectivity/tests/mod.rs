//! A map with its regions, edited as the library edits it.

mod random;
mod work;

use super::{Reach, Regions};
use crate::grid::{Cell, Derived, Layer, Moves, Obstacles, Point, Rect, Rules, Shape, Terrain, View};

struct World {
    terrain: Terrain,
    layer: Layer,
    regions: Regions,
    obstacles: Obstacles,
}

impl World {
    fn new(bounds: Rect, rules: Rules, mut is_open: impl FnMut(Point) -> bool) -> Self {
        let terrain = Terrain::new(Shape::new(bounds).unwrap());
        let values: Vec<_> = bounds.points().map(|point| u8::from(is_open(point))).collect();
        let layer = Layer::new(&terrain, rules, &mut values.chunks(bounds.width as usize)).unwrap();
        Self { regions: Regions::new(&layer).unwrap(), terrain, layer, obstacles: Obstacles::default() }
    }

    fn square(side: i32, is_open: impl FnMut(Point) -> bool) -> Self {
        Self::new(Rect::new(0, 0, side, side), Moves::Eight.into(), is_open)
    }

    fn cell(&self, point: impl Into<Point>) -> Cell {
        self.terrain.shape.cell(point.into()).unwrap()
    }

    fn view(&self) -> View<'_> {
        View { layer: &self.layer, links: &self.terrain.links, obstacles: &self.obstacles }
    }

    fn set_cells(&mut self, area: Rect, values: &[u8]) {
        let area = self.terrain.shape.area(area, values.len()).unwrap();
        self.layer.update_costs(area, values, values.len(), &mut self.regions);
        self.regions.finish(&self.layer);
    }

    fn set_cell(&mut self, point: impl Into<Point>, value: u8) {
        self.set_cells(point.into().into(), &[value]);
    }

    fn set_exits(&mut self, area: Rect, exits: &[u8]) {
        let area = self.terrain.shape.area(area, exits.len()).unwrap();
        self.terrain.reserve_exits().unwrap();
        self.layer.reserve_exits(exits.len(), 0).unwrap();
        self.terrain.set_exits(area, exits);
        self.layer.update_exits(&self.terrain, area, &mut self.regions);
        self.regions.finish(&self.layer);
    }

    fn block(&mut self, points: &[Point]) {
        self.obstacles.set(&self.layer, points, &[]).unwrap();
    }

    fn explore(&self, point: impl Into<Point>) -> Reach {
        let mut reach = Reach::default();
        reach.explore(self.view(), &self.regions, self.cell(point), false).unwrap();
        reach
    }

    fn contains(&self, reach: &Reach, point: impl Into<Point>) -> bool {
        reach.contains(self.view(), &self.regions, self.cell(point))
    }
}
