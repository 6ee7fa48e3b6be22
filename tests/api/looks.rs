//! Of all the shortest paths, the library picks one that looks natural.

use astar::{BakeOptions, Form, Grid, Moves, Point, Query, Rect, Stagger};
use fastrand::Rng;

use crate::model::{Map, Model, Tiling, points, same_cost};
use crate::picture::{Picture, find, open_ground};

const EIGHT_WAY: [Moves; 3] = [Moves::Eight, Moves::EightCutCorners, Moves::EightSqueeze];

fn assert_at_most_one_turn(grid: &Grid, start: Point, goal: Point) {
    let (_, path) = find(grid, &Query { form: Form::Waypoints, ..Query::new(start, goal) });
    assert!((1..=3).contains(&path.len()), "{path:?}");
}

/// Tries every pair of cells in a corner of `area`, and random pairs in all of it.
fn assert_open_ground(grid: &Grid, area: Rect) {
    let corner = Rect { width: 9, height: 7, ..area };
    for start in points(corner) {
        points(corner).for_each(|goal| assert_at_most_one_turn(grid, start, goal));
    }
    let (mut rng, cells) = (Rng::with_seed(1), points(area).collect::<Vec<_>>());
    for _ in 0..300 {
        assert_at_most_one_turn(grid, cells[rng.usize(..cells.len())], cells[rng.usize(..cells.len())]);
    }
}

#[test]
fn a_path_on_open_ground_turns_at_most_once() {
    for (moves, cost) in EIGHT_WAY.into_iter().zip([1, 3, 255]) {
        let grid = Grid::new(Rect::new(-20, -9, 150, 90), &vec![cost; 150 * 90], moves).unwrap();
        assert_open_ground(&grid, grid.bounds());
        assert_eq!(grid.bake(BakeOptions::default()), Ok(true));
        assert_open_ground(&grid, grid.bounds());
    }
}

#[test]
fn walls_and_swamps_elsewhere_add_no_turn() {
    let mut rng = Rng::with_seed(2);
    for moves in EIGHT_WAY {
        for values in [0..=1, 0..=9] {
            let grid = open_ground(80, 60, moves);
            let rough: Vec<_> = (0..20 * 60).map(|_| rng.u8(values.clone())).collect();
            grid.set_cells(Rect::new(60, 0, 20, 60), &rough).unwrap();
            assert_open_ground(&grid, Rect::new(0, 0, 58, 60));
        }
    }
}

#[test]
fn smoothing_crosses_open_ground_in_one_line() {
    for moves in [Moves::Four, Moves::Eight] {
        let (info, path) =
            find(&open_ground(50, 50, moves), &Query { form: Form::Smooth, ..Query::new((1, 2), (41, 32)) });
        assert!(path == [(1, 2), (41, 32)] && same_cost(info.cost, 50.0), "{info:?} {path:?}");
    }
}

#[test]
fn smoothing_keeps_to_the_road() {
    // The straight line would cost less than the road, though it cuts through the swamp.
    let grid = Picture::new("44444/55554/55554/55554/55554").grid(Moves::Four);
    let (_, path) = find(&grid, &Query { form: Form::Smooth, ..Query::new((0, 0), (4, 4)) });
    assert_eq!(path, [(0, 0), (4, 0), (4, 4)]);
}

fn turns(grid: &Grid, query: &Query) -> usize {
    find(grid, &Query { form: Form::Waypoints, ..*query }).1.len() - 2
}

#[test]
fn no_staircase_on_grass() {
    let grid = Picture::new(&format!("11111111{}", "/22222222".repeat(7))).grid(Moves::Four);
    assert_eq!(turns(&grid, &Query::new((1, 3), (7, 7))), 1);
}

#[test]
fn no_staircase_along_a_slanted_wall() {
    let picture = Picture::new("S......./#......./##....../###...../####..../#####.../######.G");
    assert_eq!(turns(&picture.grid(Moves::Four), &picture.query()), 1);
}

#[test]
fn a_hex_path_keeps_to_the_straight_line() {
    let (_, path) = find(&open_ground(13, 8, Moves::Hex(Stagger::OddColumns)), &Query::new((0, 4), (12, 4)));
    // The odd columns lie half a cell lower.
    let strays = path.iter().map(|&(x, y)| (f64::from(y - 4) + f64::from(x % 2) / 2.0).abs());
    assert!(path.len() == 13 && strays.fold(0.0, f64::max) <= 0.6, "{path:?}");
}

/// The fewest turns of any shortest path on a square map, if there is a path.
fn fewest_turns(model: &Model, tiling: &Tiling, bounds: Rect, query: &Query) -> Option<usize> {
    let costs = model.costs(&[query.start], false);
    let mut cells: Vec<_> = points(bounds).filter(|&cell| costs[model.at(cell)].is_finite()).collect();
    cells.sort_by(|&a, &b| costs[model.at(a)].total_cmp(&costs[model.at(b)]));
    // For each cell and each way of entering it, the fewest straight legs that lead there.
    let mut legs = vec![[usize::MAX; 8]; costs.len()];
    for cell in cells {
        let here = legs[model.at(cell)];
        let fewest = if cell == query.start { 0 } else { here.into_iter().min().unwrap() };
        for (way, side) in tiling.neighbours(cell).iter().enumerate() {
            let next = Point::new(cell.x + side.offset.x, cell.y + side.offset.y);
            if model.step(cell, next).is_some_and(|step| same_cost(costs[model.at(cell)] + step, costs[model.at(next)]))
            {
                legs[model.at(next)][way] = here[way].min(fewest + 1);
            }
        }
    }
    let fewest = legs[model.at(query.goal)].into_iter().min()?;
    (fewest < usize::MAX && model.is_open(query.goal)).then(|| fewest - 1)
}

#[test]
fn paths_take_close_to_the_fewest_turns() {
    let (bounds, mut rng) = (Rect::new(0, 0, 90, 90), Rng::with_seed(3));
    for (moves, dearest) in [(Moves::Four, 1), (Moves::Eight, 1), (Moves::Four, 4), (Moves::Eight, 4)] {
        let (mut made, mut fewest) = (0, 0);
        for _ in 0..6 {
            let mut map = Map::new(bounds, vec![1; 90 * 90]);
            for patch in 0..if dearest > 1 { 200 } else { 50 } {
                let area = Rect::new(rng.i32(0..80), rng.i32(0..80), rng.i32(1..=10), rng.i32(1..=10));
                map.set_cells(area, &[if patch % 4 == 0 || dearest == 1 { 0 } else { rng.u8(2..=dearest) }; 100]);
            }
            let (grid, model) = (map.grid(&moves.into()), Model::new(&map, &moves.into()));
            for _ in 0..20 {
                let query = Query::new((rng.i32(0..40), rng.i32(0..90)), (rng.i32(50..90), rng.i32(0..90)));
                if let Some(least) = fewest_turns(&model, &Tiling::new(moves), bounds, &query) {
                    assert!(turns(&grid, &query) >= least, "{query:?}");
                    (made, fewest) = (made + turns(&grid, &query), fewest + least);
                }
            }
        }
        assert!(fewest > 100 && made * 10 <= fewest * 13, "{moves:?} up to cost {dearest}: {made} turns for {fewest}");
    }
}
