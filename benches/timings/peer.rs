//! The same searches with the `pathfinding` crate, in integers and with no allocation for the neighbours.

use astar::{Moves, Point, Query};
use pathfinding::prelude::{astar, dijkstra_all};

use crate::maps::Map;

const STRAIGHT: u32 = 985;
const DIAGONAL: u32 = 1393;
const STEPS: [(i32, i32); 8] = [(0, 1), (-1, 0), (0, -1), (1, 0), (-1, 1), (-1, -1), (1, -1), (1, 1)];

fn steps(map: &Map, moves: Moves, Point { x, y }: Point) -> impl Iterator<Item = (Point, u32)> {
    STEPS[..if moves == Moves::Four { 4 } else { 8 }].iter().filter_map(move |&(dx, dy)| {
        let (next, is_straight) = (Point::new(x + dx, y + dy), dx == 0 || dy == 0);
        let is_clear = is_straight || map.value(Point::new(x + dx, y)) != 0 && map.value(Point::new(x, y + dy)) != 0;
        let cost = u32::from(map.value(next)) * if is_straight { STRAIGHT } else { DIAGONAL };
        (is_clear && cost != 0).then_some((next, cost))
    })
}

/// The cost of a shortest path.
pub fn find_path(map: &Map, moves: Moves, query: &Query) -> Option<f64> {
    let diagonal_extra = if moves == Moves::Four { STRAIGHT } else { DIAGONAL - STRAIGHT };
    let estimate = |cell: &Point| {
        let (dx, dy) = (cell.x.abs_diff(query.goal.x), cell.y.abs_diff(query.goal.y));
        dx.max(dy) * STRAIGHT + dx.min(dy) * diagonal_extra
    };
    let found = astar(&query.start, |&cell| steps(map, moves, cell), estimate, |&cell| cell == query.goal);
    found.map(|(_, cost)| f64::from(cost) / f64::from(STRAIGHT))
}

/// The number of cells that the source reaches, itself included.
pub fn field(map: &Map, moves: Moves, source: Point) -> usize {
    dijkstra_all(&source, |&cell| steps(map, moves, cell)).len() + 1
}
