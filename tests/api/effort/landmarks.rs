//! The landmarks keep searches narrow, and follow edits.

use super::*;

#[test]
fn landmarks_keep_the_block_search_narrow() {
    for moves in [Moves::Four, Moves::Eight, HEX] {
        let grid = terrain().grid(&moves.into());
        assert_at_most(work_of_trips(&grid) / trips().count(), flood(&grid) / 5, moves);
    }
}

#[test]
fn landmarks_keep_jps_out_of_dead_ends() {
    for moves in [Moves::Four, Moves::Eight] {
        let grid = with_walls(draw(|_| 1), &maze_walls(5)).grid(&moves.into());
        assert!(trips().all(|trip| grid.effort(&trip).unwrap().algorithm == Some(Algorithm::Jps)));
        assert_at_most(work_of_trips(&grid) / trips().count(), 55, moves);
    }
}

#[test]
fn landmarks_catch_up_after_a_wall_is_opened() {
    for (ground, moves) in grounds() {
        let walls = maze_walls(5);
        let grid = with_walls(ground.clone(), &walls).grid(&moves.into());
        let (gaps, rest): (Vec<_>, Vec<_>) = walls.iter().partition(|wall| wall.x % 100 == 52 && wall.y % 100 == 54);
        assert!(!gaps.is_empty());
        for gap in gaps {
            grid.set_cells(gap, &[ground.values[index(BOUNDS, gap).unwrap()]]).unwrap();
        }
        let new = with_walls(ground, &rest).grid(&moves.into());
        assert_at_most(settled_work(&grid), work_of_trips(&new) * 5 / 4, moves);
    }
}

#[test]
fn landmarks_catch_up_after_a_maze_is_built_cell_by_cell() {
    for (ground, moves) in grounds() {
        let (grid, walls) = (ground.grid(&moves.into()), maze_walls(5));
        for &wall in &walls {
            grid.set_cells(wall, &[0]).unwrap();
        }
        let new = with_walls(ground, &walls).grid(&moves.into());
        assert_at_most(settled_work(&grid), work_of_trips(&new) * 5 / 4, moves);
    }
}

/// The landmarks know nothing of links, so they must not keep the search from one that beats the real ground.
#[test]
fn landmarks_hide_no_link_that_is_dearer_than_the_straight_line() {
    for moves in [Moves::Four, Moves::Eight, HEX] {
        let mut map = terrain();
        map.links.insert((Point::new(20, 100), Point::new(280, 100)), 300);
        let (query, mut path) = (Query::new((20, 150), (280, 150)), Vec::new());
        let info = map.grid(&moves.into()).find_path(&query, &mut path).unwrap();
        Model::new(&map, &moves.into()).assert_path(&query, info, &path);
        assert!(path.contains(&Point::new(20, 100)), "{moves:?}");
    }
}

/// The middle floor is where the trips begin. Four stairs lead from each floor to the next.
fn with_stairs(moves: Moves, floors: i32) -> Grid {
    let rules = Rules { floor_height: SIDE as u32, ..moves.into() };
    let bounds = Rect::new(0, -(floors / 2) * SIDE, SIDE, floors * SIDE);
    let grid = Grid::new(bounds, &terrain().values.repeat(floors as usize), rules).unwrap();
    for (trip, top) in trips().zip((1..floors).flat_map(|floor| [bounds.y + floor * SIDE; 4])) {
        let [foot, head] = [top, top - SIDE].map(|top| Point::new(trip.goal.x + 4, trip.goal.y + top));
        grid.set_link(foot, head, 2).unwrap();
        grid.set_link(head, foot, 2).unwrap();
    }
    grid
}

fn work_of_climbs(grid: &Grid) -> usize {
    trips().map(|trip| grid.effort(&Query::new(trip.start, (trip.goal.x, trip.goal.y + SIDE))).unwrap().work).sum()
}

#[test]
fn landmarks_lead_the_way_to_stairs() {
    for (moves, floors) in [(Moves::Four, 3), (Moves::Eight, 3), (HEX, 3), (Moves::Eight, 9)] {
        let (grid, plain) = (with_stairs(moves, floors), work_of_trips(&terrain().grid(&moves.into())));
        assert_at_most(work_of_trips(&grid), plain * 5 / 4, moves);
        assert_at_most(work_of_climbs(&grid), plain * 3 / 2, moves);
    }
}

#[test]
fn landmarks_at_stairs_catch_up_after_a_cost_has_fallen() {
    let grid = with_stairs(Moves::Eight, 3);
    let before = work_of_climbs(&grid);
    grid.set_cells(Rect::new(150, 150, 8, 8), &[1; 64]).unwrap();
    for _ in 0..4 {
        work_of_climbs(&grid);
    }
    assert_at_most(work_of_climbs(&grid), before * 5 / 4, Moves::Eight);
}

#[test]
fn landmarks_know_of_rivers_and_of_a_toll_that_is_lifted() {
    let mut map = terrain();
    let (plain, grid) = (work_of_trips(&map.grid(&Moves::Eight.into())), map.grid(&Moves::Eight.into()));
    let banks = || points(BOUNDS).filter(|cell| cell.x % 10 == 5).map(|cell| (cell, Point::new(cell.x + 1, cell.y)));
    let mut set_tolls = |banks: &mut dyn Iterator<Item = (Point, Point)>, toll| {
        for (from, to) in banks.flat_map(|(left, right)| [(left, right), (right, left)]) {
            grid.set_edge(from, to, toll).unwrap();
            map.set_edge(Moves::Eight, from, to, toll);
        }
    };
    set_tolls(&mut banks(), 20);
    assert_at_most(settled_work(&grid), plain * 2, Moves::Eight);
    set_tolls(&mut banks().filter(|bank| bank.0.y == 150), 0);
    let (model, mut path) = (Model::new(&map, &Moves::Eight.into()), Vec::new());
    for trip in trips().take(10) {
        model.assert_path(&trip, grid.find_path(&trip, &mut path).unwrap(), &path);
    }
}

#[test]
fn landmarks_serve_all_the_cells_in_range() {
    for moves in [Moves::Four, Moves::Eight, HEX] {
        let grid = terrain().grid(&moves.into());
        let attacks = trips().map(|trip| grid.effort(&Query { range: Some(6.0), ..trip }).unwrap().work);
        assert_at_most(attacks.sum(), work_of_trips(&grid) * 5 / 4, moves);
    }
}

#[test]
fn a_new_ledge_leaves_the_landmarks_in_use() {
    let grid = terrain().grid(&Moves::Eight.into());
    let trip = Query::new((2, 2), (292, 292));
    let before = grid.effort(&trip).unwrap().work;
    grid.set_exits(Point::new(290, 5), &[!astar::exits::UP]).unwrap();
    assert_eq!(grid.effort(&trip).unwrap().work, before);
}
