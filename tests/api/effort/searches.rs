//! Which search runs, and what spares it work.

use super::*;

#[test]
fn each_kind_of_map_gets_its_search() {
    use Algorithm::{Blocks, Jps};
    let mut rng = Rng::with_seed(4);
    let (open, maze) = (draw(|_| 7), with_walls(draw(|_| 1), &maze_walls(10)));
    let pond = draw(|cell| if Rect::new(100, 100, 40, 40).contains(cell) { 5 } else { 1 });
    let noise = draw(|cell| u8::from(cell.x < 5 || cell.y < 5 || rng.u8(..4) > 0));
    let cases = [
        ("open", &open, Moves::Four, Jps),
        ("open", &open, Moves::Eight, Jps),
        ("open", &open, Moves::EightCutCorners, Jps),
        ("open", &open, Moves::EightSqueeze, Jps),
        ("maze", &maze, Moves::Four, Jps),
        ("maze", &maze, Moves::Eight, Jps),
        ("pond", &pond, Moves::Eight, Jps),
        ("noise", &noise, Moves::Eight, Blocks),
        ("terrain", &terrain(), Moves::Four, Blocks),
        ("terrain", &terrain(), Moves::Eight, Blocks),
        ("open", &open, HEX, Blocks),
        ("open", &open, Moves::StaggeredCorners(Stagger::EvenColumns), Blocks),
    ];
    for (name, map, moves, algorithm) in cases {
        let (grid, query) = (map.grid(&moves.into()), Query::new((2, 292), (292, 2)));
        assert_eq!(grid.effort(&query).unwrap().algorithm, Some(algorithm), "{name}, {moves:?}");
        grid.bake(BakeOptions::default()).unwrap();
        assert_eq!(grid.effort(&query).unwrap().algorithm, Some(algorithm), "{name}, {moves:?}, baked");
    }
}

#[test]
fn the_choice_of_search_follows_edits() {
    let (grid, query) = (open_ground(SIDE, SIDE, Moves::Eight), Query::new((2, 2), (292, 200)));
    let chosen = || grid.effort(&query).unwrap().algorithm;
    grid.set_cells(Rect::new(150, 0, 1, SIDE), &[0; SIDE as usize]).unwrap();
    assert_eq!(chosen(), None, "the regions tell that there is no way");
    grid.set_link((100, 100), (200, 100), 5).unwrap();
    assert_eq!(chosen(), Some(Algorithm::Blocks));
    grid.remove_link((100, 100), (200, 100)).unwrap();
    grid.set_cells(Point::new(150, 9), &[1]).unwrap();
    assert_eq!(chosen(), Some(Algorithm::Jps));
    grid.set_cells(BOUNDS, &terrain().values).unwrap();
    assert_eq!(chosen(), Some(Algorithm::Blocks));
}

/// A long sweep over open ground takes a node for each fan, and without fans twice as many.
#[test]
fn fans_spare_nodes_and_return_after_an_edit() {
    let walls: Vec<_> = points(Rect::new(150, 20, 1, 260)).chain(points(Rect::new(20, 150, 260, 1))).collect();
    let grid = with_walls(draw(|_| 1), &walls).grid(&Moves::Eight.into());
    let work = || -> usize {
        // Edits that keep coming leave no time for repairs.
        let after_an_edit = |trip| {
            for value in [0, 1] {
                grid.set_cells(Point::new(299, 299), &[value]).unwrap();
            }
            grid.effort(&trip).unwrap().work
        };
        trips().map(after_an_edit).sum()
    };
    let (new, paths): (_, Vec<_>) = (work_of_trips(&grid), trips().map(|trip| find(&grid, &trip)).collect());
    assert_at_most(new, work() * 9 / 10, Moves::Eight);
    assert!(trips().map(|trip| find(&grid, &trip)).eq(paths));
    assert_eq!(settled_work(&grid), new);
}

#[test]
fn a_long_query_works_in_proportion_to_the_area() {
    let rooms = |x: i32, y: i32| {
        let door = Rng::with_seed((y / 16 * 999 + x / 16) as u64).i32(1..16);
        u8::from((x % 16 != 0 || y % 16 == door) && (y % 16 != 0 || x % 16 == door))
    };
    let patches = |x: i32, y: i32| Rng::with_seed((y / 8 * 999 + x / 8) as u64).u8(1..=9);
    for value in [rooms as fn(i32, i32) -> u8, patches] {
        let [small, large] = [256, 1024].map(|side| {
            let (bounds, mut rng) = (Rect::new(0, 0, side, side), Rng::with_seed(8));
            let cells: Vec<_> = points(bounds).map(|cell| value(cell.x, cell.y)).collect();
            let grid = Grid::new(bounds, &cells, Moves::Eight).unwrap();
            let mut spot = || (rng.i32(0..16) * side / 16 + 5, rng.i32(0..16) * side / 16 + 5);
            (0..40).map(|_| grid.effort(&Query::new(spot(), spot())).unwrap().work).sum::<usize>()
        });
        assert_at_most(large, 20 * small, Moves::Eight);
    }
}

#[test]
fn goals_that_blocked_cells_seal_in_are_found_out_early() {
    for (map, moves) in grounds() {
        for side in [1, 15] {
            let (grid, room) = (map.grid(&moves.into()), Rect::new(200, 200, side, side));
            let goals: Vec<_> = points(room).collect();
            let ring: Vec<_> =
                points(Rect::new(199, 199, side + 2, side + 2)).filter(|&cell| !room.contains(cell)).collect();
            let sealed = Query { blocked: &ring, ..Query::to_any((190, 195), &goals) };
            for (query, outcome) in [
                (sealed, Outcome::NoPath),
                (Query { max_cost: Some(5.0), ..sealed }, Outcome::NoPath),
                (Query { nearest: true, ..sealed }, Outcome::Partial),
            ] {
                assert_eq!(grid.path_info(&query).unwrap().outcome, outcome, "{moves:?}");
                assert_at_most(grid.effort(&query).unwrap().work, flood(&grid) / 6, moves);
            }
        }
    }
}

/// Reading a whole region takes four bytes for each cell of the map, so the scratch tells which way was taken.
#[test]
fn choke_points_are_tried_along_a_path() {
    let rules = [Moves::Four, Moves::Eight, Moves::EightCutCorners, Moves::EightSqueeze, HEX];
    for moves in rules.into_iter().chain([Moves::StaggeredCorners(Stagger::OddRows)]) {
        // A passage that bends twice leads through a thick wall, so a path may cut corners that it cannot do without.
        let passage =
            [Rect::new(148, 90, 3, 2), Rect::new(150, 92, 1, 3), Rect::new(150, 95, 4, 1), Rect::new(151, 94, 1, 3)];
        let is_open = |cell: Point| !(148..154).contains(&cell.x) || passage.iter().any(|part| part.contains(cell));
        let mut map = draw(|cell| u8::from(is_open(cell)));
        if let Moves::StaggeredCorners(_) = moves {
            map.set_cells(Rect::new(148, 90, 6, 2), &[1; 12]);
        }
        let (grid, starts, goal) = (map.grid(&moves.into()), [Point::new(2, 2), Point::new(9, 290)], (290, 200));
        for start in starts {
            grid.path_info(&Query::new(start, goal)).unwrap();
        }
        let (before, mut chokes) = (grid.memory_usage().unwrap(), Vec::new());
        grid.choke_points(&starts, goal, &mut chokes).unwrap();
        assert!(grid.memory_usage().unwrap() - before < 4 * map.values.len(), "{moves:?}");
        let right: Vec<_> = points(BOUNDS).filter(|&cell| grid.would_block(&[cell], &starts, goal).unwrap()).collect();
        assert!(chokes == right && chokes.len() > 3, "{moves:?}: {chokes:?}, and not {right:?}");
    }
}

#[test]
fn the_cells_in_range_of_a_far_goal_take_one_search() {
    let grid = with_walls(draw(|_| 1), &maze_walls(10)).grid(&Moves::Eight.into());
    let attack =
        |range| grid.effort(&Query { range: Some(range), ..Query::new((2, 2), (292, 292)) }).unwrap().algorithm;
    assert_eq!([attack(1.5), attack(8.0)], [Some(Algorithm::Jps), Some(Algorithm::Blocks)]);
}

#[test]
fn a_thousand_ladders_leave_the_search_narrow() {
    let (grid, mut rng) = (open_ground(SIDE, SIDE, Moves::Eight), Rng::with_seed(4));
    for (x, y) in (0..1000).map(|_| (rng.i32(0..SIDE - 3), rng.i32(0..SIDE))) {
        grid.set_link((x, y), (x + 3, y), 3).unwrap();
    }
    grid.set_cells(Rect::new(150, 100, 20, 100), &[0; 2000]).unwrap();
    assert_at_most(grid.effort(&Query::new((2, 150), (292, 150))).unwrap().work, flood(&grid) / 2, Moves::Eight);
}
