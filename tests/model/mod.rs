//! What the header promises, in the plainest code: Dijkstra in `f64`, and brute force.
//!
//! It takes only plain data types from the library, so the two cannot share a mistake.
//! Mirror each edit in a [`Map`], take a [`Model`] of it, and hand the library's answers to the `assert_*` methods.

#![allow(dead_code, reason = "each binary that includes the model uses a part of it")]

mod fields;
mod lines;
mod searching;
mod sight;
mod surface;
mod tiling;
mod verdicts;
mod walking;

use std::collections::BTreeMap;

use astar::{Grid, Link, Moves, Point, Rect, Rules, Wrap, exits};

pub use surface::Surface;
pub use tiling::Tiling;
pub use walking::Model;

/// What a caller has stored in a grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub bounds: Rect,
    pub values: Vec<u8>,
    pub exits: Vec<u8>,
    pub links: BTreeMap<(Point, Point), u32>,
    /// The values that are not 0: of edges by their cell and exit, and of links by their ends.
    pub edges: BTreeMap<(Point, u8), u8>,
    pub link_edges: BTreeMap<(Point, Point), u8>,
    pub wrap: Wrap,
    pub floor_height: u32,
}

/// [`Rules`] that own their tables.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    pub moves: Moves,
    pub costs: Option<[u8; 256]>,
    pub size: u32,
    pub edge_costs: Option<[u8; 256]>,
    pub diagonal_cost: Option<f64>,
}

impl Unit {
    pub fn rules(&self) -> Rules<'_> {
        Rules {
            moves: self.moves,
            costs: self.costs.as_ref(),
            agent_size: self.size,
            edge_costs: self.edge_costs.as_ref(),
            diagonal_cost: self.diagonal_cost,
            ..Rules::default()
        }
    }
}

impl From<Moves> for Unit {
    fn from(moves: Moves) -> Self {
        Self { moves, ..Self::default() }
    }
}

impl Map {
    pub fn new(bounds: Rect, values: Vec<u8>) -> Self {
        let (links, edges, link_edges, wrap, floor_height) = Default::default();
        Self { bounds, exits: vec![exits::ALL; values.len()], values, links, edges, link_edges, wrap, floor_height }
    }

    pub fn surface(&self) -> Surface {
        let floor_height = if self.floor_height == 0 { self.bounds.height } else { self.floor_height as i32 };
        Surface { bounds: self.bounds, wrap: self.wrap, floor_height }
    }

    /// Whether the shifted lines of these moves fit the map's wrap.
    pub fn suits(&self, moves: Moves) -> bool {
        let (tiling, origin, surface) = (Tiling::new(moves), Point::new(0, 0), self.surface());
        let is_straight = |offset: (i32, i32)| {
            let vector = tiling.vector(origin, offset.into());
            vector.0 == 0 || vector.1 == 0
        };
        (!self.wrap.x || is_straight((self.bounds.width, 0)))
            && (!self.wrap.y || is_straight((0, surface.floor_height)))
    }

    /// The exits through which one cell shares a side with another.
    pub fn sides(&self, moves: Moves, from: Point, to: Point) -> Vec<u8> {
        let tiling = Tiling::new(moves);
        let sides = tiling.neighbours(from).iter().filter(|side| side.beside.is_none());
        sides.filter(|side| self.surface().go(from, side.offset) == Some(to)).map(|side| side.exit).collect()
    }

    pub fn set_edge(&mut self, moves: Moves, from: Point, to: Point, value: u8) {
        for exit in self.sides(moves, from, to) {
            self.edges.insert((from, exit), value);
        }
        self.link_edges.extend(self.links.get(&(from, to)).map(|_| ((from, to), value)));
        self.edges.retain(|_, value| *value != 0);
        self.link_edges.retain(|_, value| *value != 0);
    }

    /// As [`Grid::links`].
    pub fn list_links(&self) -> Vec<Link> {
        let link = |(&(from, to), &cost)| Link {
            from,
            to,
            cost,
            edge: self.link_edges.get(&(from, to)).copied().unwrap_or(0),
        };
        let mut links: Vec<_> = self.links.iter().map(link).collect();
        links.sort_by_key(|link| (link.from.y, link.from.x, link.to.y, link.to.x));
        links
    }

    pub fn remove_link(&mut self, from: Point, to: Point) {
        self.links.remove(&(from, to));
        self.link_edges.remove(&(from, to));
    }

    /// As a handle with these `moves` resizes it.
    pub fn resize(&mut self, moves: Moves, bounds: Rect) {
        let (old, tiling) = (self.clone(), Tiling::new(moves));
        let kept = |items: &[u8], new| {
            points(bounds).map(|cell| index(old.bounds, cell).map_or(new, |at| items[at])).collect()
        };
        (self.bounds, self.values, self.exits) = (bounds, kept(&old.values, 0), kept(&old.exits, exits::ALL));
        self.links.retain(|&(from, to), _| bounds.contains(from) && bounds.contains(to));
        self.link_edges.retain(|ends, _| self.links.contains_key(ends));
        let surface = self.surface();
        self.edges.retain(|&(cell, exit), _| {
            let side = tiling.neighbours(cell).iter().find(|side| side.exit == exit && side.beside.is_none());
            let far = |surface: Surface, side: &tiling::Neighbour| {
                surface.go(cell, side.offset).filter(|&far| bounds.contains(far))
            };
            bounds.contains(cell)
                && side.is_none_or(|side| far(surface, side).is_some_and(|new| far(old.surface(), side) == Some(new)))
        });
    }

    pub fn set_cells(&mut self, area: Rect, values: &[u8]) {
        points(area).zip(values).for_each(|(point, &value)| self.values[index(self.bounds, point).unwrap()] = value);
    }

    pub fn set_exits(&mut self, area: Rect, exits: &[u8]) {
        points(area).zip(exits).for_each(|(point, &mask)| self.exits[index(self.bounds, point).unwrap()] = mask);
    }

    /// A grid with these contents and no history.
    pub fn grid(&self, unit: &Unit) -> Grid {
        let grid = Grid::new(
            self.bounds,
            &self.values,
            Rules { wrap: self.wrap, floor_height: self.floor_height, ..unit.rules() },
        )
        .unwrap();
        if self.exits.iter().any(|&mask| mask != exits::ALL) {
            grid.set_exits(self.bounds, &self.exits).unwrap();
        }
        let tiling = Tiling::new(unit.moves);
        for (&(from, exit), &value) in &self.edges {
            let side = tiling.neighbours(from).iter().find(|side| side.exit == exit && side.beside.is_none());
            side.and_then(|side| self.surface().go(from, side.offset))
                .inspect(|&to| grid.set_edge(from, to, value).unwrap());
        }
        self.links.iter().for_each(|(&(from, to), &cost)| grid.set_link(from, to, cost).unwrap());
        // A link that has a value and also lies across a side was given it together with that side.
        self.link_edges.iter().for_each(|(&(from, to), &value)| grid.set_edge(from, to, value).unwrap());
        grid
    }
}

/// The cells of a rectangle, row by row.
pub fn points(area: Rect) -> impl Iterator<Item = Point> {
    (0..area.height).flat_map(move |row| (0..area.width).map(move |column| Point::new(area.x + column, area.y + row)))
}

/// Where a point stands in an array over a rectangle.
pub fn index(area: Rect, point: Point) -> Option<usize> {
    let (column, row) = (i64::from(point.x) - i64::from(area.x), i64::from(point.y) - i64::from(area.y));
    let (width, height) = (i64::from(area.width), i64::from(area.height));
    (column >= 0 && column < width && row >= 0 && row < height).then(|| (row * width + column) as usize)
}

/// Whether two costs agree, ten times more closely than the library promises.
pub fn same_cost(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-7 * a.min(b) || a.is_infinite() && b.is_infinite()
}
