//! A map that is built and torn down cell by cell, so that queries run while the landmarks are measured afresh.

use astar::{Grid, Moves, Point, Query, Rect};

#[test]
fn every_path_is_that_of_a_new_grid_while_the_tables_catch_up() {
    const SIDE: i32 = 60;
    let bounds = Rect::new(0, 0, SIDE, SIDE);
    for moves in [Moves::Four, Moves::Eight, Moves::EightCutCorners, Moves::EightSqueeze] {
        let mut rng = fastrand::Rng::with_seed(7);
        let mut point = || Point::new(rng.i32(0..SIDE), rng.i32(0..SIDE));
        let mut cells = vec![1; (SIDE * SIDE) as usize];
        let grid = Grid::new(bounds, &cells, moves).unwrap();
        let (mut path, mut expected) = (Vec::new(), Vec::new());
        for (value, edits, queries) in [(0, 900, 3), (1, 40, 3), (0, 20, 200), (1, 1500, 5), (0, 700, 200)] {
            for at in (0..edits).map(|_| point()) {
                cells[(at.y * SIDE + at.x) as usize] = value;
                grid.set_cells(at, &[value]).unwrap();
            }
            let fresh = Grid::new(bounds, &cells, moves).unwrap();
            for query in (0..queries).map(|_| Query::new(point(), point())) {
                assert_eq!(grid.find_path(&query, &mut path), fresh.find_path(&query, &mut expected));
                assert_eq!(path, expected, "{moves:?}, {query:?}");
            }
        }
    }
}
