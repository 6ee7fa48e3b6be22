//! One-way steps where the fast searches meet them, which random games seldom arrange.

use astar::{BakeOptions, Grid, Moves, Point, Query, Rect};
use fastrand::Rng;

use crate::model::{Map, Model, Unit, points};

const SQUARE: [Moves; 4] = [Moves::Four, Moves::Eight, Moves::EightCutCorners, Moves::EightSqueeze];

fn spot(rng: &mut Rng, area: Rect) -> Point {
    Point::new(area.x + rng.i32(0..area.width), area.y + rng.i32(0..area.height))
}

fn assert_shortest(model: &Model, grid: &Grid, query: &Query) {
    let mut path = Vec::new();
    let info = grid.find_path(query, &mut path).unwrap();
    model.assert_path(query, info, &path);
}

#[test]
fn a_lone_ledge_among_walls() {
    let (bounds, middle, mut rng) = (Rect::new(0, 0, 11, 11), Rect::new(3, 3, 5, 5), Rng::with_seed(1));
    for moves in SQUARE.repeat(100) {
        let (mut map, unit) = (Map::new(bounds, vec![1; 121]), Unit::from(moves));
        (0..4).for_each(|_| map.set_cells(spot(&mut rng, middle).into(), &[0]));
        map.set_exits(Point::new(5, 5).into(), &[rng.u8(..)]);
        let (model, grid) = (Model::new(&map, &unit), map.grid(&unit));
        for _ in 0..20 {
            assert_shortest(&model, &grid, &Query::new(spot(&mut rng, middle), spot(&mut rng, middle)));
        }
    }
}

#[test]
fn ledges_all_over_a_baked_weighted_map() {
    let (bounds, mut rng) = (Rect::new(0, 0, 70, 70), Rng::with_seed(2));
    for (moves, has_corridors) in SQUARE.into_iter().flat_map(|moves| [(moves, false), (moves, true)]) {
        let is_wall = |Point { x, y }| has_corridors && y % 8 == 7 && (if y % 16 == 7 { x > 5 } else { x < 64 });
        let values = points(bounds).map(|cell| if is_wall(cell) { 0 } else { rng.u8(1..=9) });
        let (mut map, unit) = (Map::new(bounds, values.collect()), Unit::from(moves));
        (0..1500).for_each(|_| map.set_exits(spot(&mut rng, bounds).into(), &[rng.u8(..) | rng.u8(..)]));
        // A wall that can be entered from one cell alone.
        let niche = Point::new(0, 0);
        map.set_cells(Rect::new(0, 0, 2, 2), &[0, 1, 0, 0]);
        map.set_exits(Rect::new(1, 0, 2, 1), &[u8::MAX; 2]);
        let (model, grid) = (Model::new(&map, &unit), map.grid(&unit));
        assert_eq!(grid.bake(BakeOptions::default()), Ok(true));
        for trip in 0..30 {
            let goal = if trip < 5 { niche } else { spot(&mut rng, bounds) };
            let query = Query { allow_blocked_goal: true, ..Query::new(spot(&mut rng, bounds), goal) };
            assert_shortest(&model, &grid, &query);
        }
    }
}
