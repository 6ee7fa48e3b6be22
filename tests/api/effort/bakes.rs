//! A bake lowers the work, and changes no path.

use super::*;

/// A maze that lacks so many of each hundred wall cells, and so has several ways.
fn ruined_maze(gaps: u8) -> Vec<Point> {
    let mut rng = Rng::with_seed(6);
    maze_walls(10).into_iter().filter(|_| rng.u8(..100) >= gaps).collect()
}

#[test]
fn a_bake_lowers_the_work_also_after_a_door_has_opened_and_shut() {
    for (ground, moves) in [(terrain(), Moves::Eight), (terrain(), HEX), (draw(|_| 1), Moves::Four)] {
        let walls = ruined_maze(5);
        let door = *walls.iter().find(|wall| wall.x == 152 && wall.y > 150).unwrap();
        let map = with_walls(ground, &walls);
        let (plain, baked) = (map.grid(&moves.into()), map.grid(&moves.into()));
        assert_eq!(baked.bake(BakeOptions::default()), Ok(true));
        assert_at_most(work_of_trips(&baked), work_of_trips(&plain) * 19 / 20, moves);
        for value in [1, 0] {
            plain.set_cells(door, &[value]).unwrap();
            baked.set_cells(door, &[value]).unwrap();
            assert_at_most(settled_work(&baked), settled_work(&plain) * 19 / 20, moves);
            assert!(trips().all(|trip| find(&baked, &trip) == find(&plain, &trip)), "{moves:?}");
        }
    }
}

#[test]
fn hub_labels_spare_most_of_the_work_and_return_once_a_door_is_shut_again() {
    for moves in [Moves::Eight, Moves::EightCutCorners, Moves::EightSqueeze] {
        let walls = ruined_maze(1);
        let door = *walls.iter().find(|wall| wall.x == 152 && wall.y > 150).unwrap();
        let map = with_walls(draw(|_| 3), &walls);
        let (plain, baked) = (map.grid(&moves.into()), map.grid(&moves.into()));
        assert_eq!(baked.bake(BakeOptions::default()), Ok(true));
        for (value, share) in [(0, 5), (3, 1), (0, 5), (7, 1), (0, 5)] {
            plain.set_cells(door, &[value]).unwrap();
            baked.set_cells(door, &[value]).unwrap();
            assert_at_most(settled_work(&baked), settled_work(&plain) / share, moves);
            assert!(trips().all(|trip| find(&baked, &trip) == find(&plain, &trip)), "{moves:?}");
        }
    }
}

/// Rooms and pillars in rows make many paths tie, and round walls offer many corners to leave them at.
#[test]
fn hub_labels_give_the_very_path_of_the_search() {
    let mut rng = Rng::with_seed(7);
    let bounds = Rect::new(-9, 5, 120, 100);
    let discs: Vec<_> = (0..40).map(|_| (rng.i32(-9..111), rng.i32(5..105), rng.i32(1..70))).collect();
    let is_in_a_disc = |x: i32, y: i32| discs.iter().any(|disc| (x - disc.0).pow(2) + (y - disc.1).pow(2) < disc.2);
    let walls: [&dyn Fn(i32, i32) -> bool; 4] = [
        &|x, y| x % 12 == 0 && y % 12 != 6 || y % 12 == 0 && x.rem_euclid(12) != 6,
        &|x, y| x.rem_euclid(12) < 7 && y % 12 < 7,
        &|x, y| (x + y) % 20 < 2 && x % 32 > 5 || (x - y).rem_euclid(30) < 2 && y % 20 > 3,
        &is_in_a_disc,
    ];
    for (number, is_wall) in walls.into_iter().enumerate() {
        let map = Map::new(bounds, points(bounds).map(|cell| u8::from(!is_wall(cell.x, cell.y))).collect());
        for moves in [Moves::Eight, Moves::EightCutCorners, Moves::EightSqueeze] {
            let (plain, baked) = (map.grid(&moves.into()), map.grid(&moves.into()));
            assert_eq!(baked.bake(BakeOptions { memory_limit: Some(1 << 24) }), Ok(true));
            let (mut spot, mut served) = (|| (rng.i32(-9..111), rng.i32(5..105)), 0);
            for trip in (0..1500).map(|_| Query::new(spot(), spot())) {
                assert!(find(&baked, &trip) == find(&plain, &trip), "map {number}, {moves:?}, {trip:?}");
                // Hardly a trip is long enough to read baked landmarks, so it is hub labels that change the work.
                served += usize::from(baked.effort(&trip) != plain.effort(&trip));
            }
            assert!(served > 100, "map {number}, {moves:?}: {served}");
        }
    }
}

#[test]
fn a_bake_adds_no_work_in_a_maze_with_few_gaps() {
    for (ground, moves) in grounds() {
        let grid = with_walls(ground, &ruined_maze(1)).grid(&moves.into());
        let unbaked = work_of_trips(&grid);
        assert_eq!(grid.bake(BakeOptions::default()), Ok(true));
        assert_at_most(work_of_trips(&grid), unbaked * 11 / 10, moves);
    }
}
