//! Of all the shortest paths, the library picks one that looks natural.

use astar::{BakeOptions, Form, Grid, Moves, Point, Query, Rect};
use fastrand::Rng;

use crate::model::{points, same_cost};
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
