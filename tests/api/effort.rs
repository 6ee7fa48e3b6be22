//! How much work a call takes, counted in visits to a block. Each test fails if a speed-up is switched off.

use astar::{Algorithm, BakeOptions, Field, FieldQuery, Grid, Moves, Outcome, Point, Query, Rect, Search, Stagger};
use fastrand::Rng;

use crate::model::{Map, Model, index, points};
use crate::picture::{find, open_ground};

const SIDE: i32 = 300;
const BOUNDS: Rect = Rect { x: 0, y: 0, width: SIDE, height: SIDE };
const HEX: Moves = Moves::Hex(Stagger::OddRows);

fn draw(value: impl FnMut(Point) -> u8) -> Map {
    Map::new(BOUNDS, points(BOUNDS).map(value).collect())
}

/// Patches of ground that cost from 1 to 9.
fn terrain() -> Map {
    let mut rng = Rng::with_seed(1);
    let patches: Vec<_> = (0..SIDE * SIDE).map(|_| rng.u8(1..=9)).collect();
    draw(|cell| patches[(cell.y / 5 * SIDE + cell.x / 5) as usize])
}

/// The walls of a maze with one way between any two of its rooms, which are `pitch` cells apart.
fn maze_walls(pitch: i32) -> Vec<Point> {
    let (mut rng, rooms) = (Rng::with_seed(2), Rect::new(0, 0, SIDE / pitch, SIDE / pitch));
    let mut map = draw(|cell| u8::from(cell.x % pitch != pitch - 1 && cell.y % pitch != pitch - 1));
    let (mut trail, mut seen) = (vec![Point::new(0, 0)], vec![Point::new(0, 0)]);
    while let Some(&room) = trail.last() {
        let around = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| Point::new(room.x + x, room.y + y));
        let unseen: Vec<_> = around.into_iter().filter(|&next| rooms.contains(next) && !seen.contains(&next)).collect();
        let Some(next) = rng.choice(unseen) else {
            trail.pop();
            continue;
        };
        let length = |from: i32, to: i32| ((from - to).abs() + 1) * pitch - 1;
        let (x, y) = (room.x.min(next.x) * pitch, room.y.min(next.y) * pitch);
        let both = Rect::new(x, y, length(room.x, next.x), length(room.y, next.y));
        map.set_cells(both, &vec![1; points(both).count()]);
        trail.push(next);
        seen.push(next);
    }
    points(BOUNDS).zip(map.values).filter(|(_, value)| *value == 0).map(|(cell, _)| cell).collect()
}

/// A maze that lacks so many of each hundred wall cells, and so has several ways.
fn ruined_maze(gaps: u8) -> Vec<Point> {
    let mut rng = Rng::with_seed(6);
    maze_walls(10).into_iter().filter(|_| rng.u8(..100) >= gaps).collect()
}

fn with_walls(mut map: Map, walls: &[Point]) -> Map {
    for &wall in walls {
        map.set_cells(wall.into(), &[0]);
    }
    map
}

/// Trips between cells that no wall of these tests covers.
fn trips() -> impl Iterator<Item = Query<'static>> {
    let mut rng = Rng::with_seed(3);
    let mut spot = move || (rng.i32(0..SIDE / 10) * 10 + 2, rng.i32(0..SIDE / 10) * 10 + 2);
    (0..60).map(move |_| Query::new(spot(), spot()))
}

fn work_of_trips(grid: &Grid) -> usize {
    trips().map(|trip| grid.effort(&trip).unwrap().work).sum()
}

/// Queries pay for the repair of landmarks, so this is the work once a game has gone on for a while.
fn settled_work(grid: &Grid) -> usize {
    for _ in 0..4 {
        work_of_trips(grid);
    }
    work_of_trips(grid)
}

/// The work of looking at the whole map once.
fn flood(grid: &Grid) -> usize {
    Field::new(grid, &FieldQuery::toward(&[Point::new(2, 2)])).unwrap().work()
}

#[track_caller]
fn assert_at_most(work: usize, most: usize, moves: Moves) {
    assert!(work <= most, "{moves:?}: {work} visits, and {most} are allowed");
}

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

/// A map for each search, with no walls yet.
fn grounds() -> [(Map, Moves); 3] {
    [(terrain(), Moves::Eight), (terrain(), HEX), (draw(|_| 1), Moves::Eight)]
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

#[track_caller]
fn assert_is_new(field: &Field, map: &Map, moves: Moves, query: &FieldQuery) {
    let new = Field::new(&map.grid(&moves.into()), query).unwrap();
    let is_same = |cell| (field.cost(cell), field.next(cell)) == (new.cost(cell), new.next(cell));
    assert!(field.cells() == new.cells() && points(map.bounds).all(is_same), "{moves:?}");
}

#[test]
fn a_field_is_repaired_after_a_tower() {
    for (mut map, moves) in grounds() {
        let (grid, base) = (map.grid(&moves.into()), [Point::new(2, 2)]);
        let (query, mut rng) = (FieldQuery::toward(&base), Rng::with_seed(5));
        let mut field = Field::new(&grid, &query).unwrap();
        let (whole, mut works) = (field.work(), Vec::new());
        for _ in 0..21 {
            let tower = Rect::new(rng.i32(9..SIDE - 2), rng.i32(9..SIDE - 2), 2, 2);
            map.set_cells(tower, &[0; 4]);
            grid.set_cells(tower, &[0; 4]).unwrap();
            field.update(&query).unwrap();
            works.push(field.work());
        }
        assert_is_new(&field, &map, moves, &query);
        // The median, since a tower on a main road changes much of the field.
        works.sort_unstable();
        assert_at_most(works[10], whole / 20, moves);
        field.update(&query).unwrap();
        assert_eq!(field.work(), 0, "nothing has changed");
    }
}

#[test]
fn a_field_whose_costs_outgrow_32_bits_is_flooded_once_and_repaired() {
    for moves in [Moves::Four, Moves::Eight] {
        let (base, walls) = ([Point::new(2, 2)], maze_walls(5));
        let (mut map, query) = (with_walls(draw(|_| 255), &walls), FieldQuery::toward(&base));
        let grid = map.grid(&moves.into());
        let mut field = Field::new(&grid, &query).unwrap();
        let cost = |cell: &Point| field.cost(*cell).unwrap().unwrap_or(0.0) as u64;
        let (whole, farthest) = (field.work(), points(BOUNDS).max_by_key(cost).unwrap());
        assert!(cost(&farthest) > 1_000_000);
        assert_at_most(whole, flood(&with_walls(draw(|_| 1), &walls).grid(&moves.into())) * 11 / 10, moves);

        let tower = field.next(field.next(farthest).unwrap().unwrap()).unwrap().unwrap();
        map.set_cells(tower.into(), &[0]);
        grid.set_cells(tower, &[0]).unwrap();
        field.update(&query).unwrap();
        assert_at_most(field.work(), whole / 100, moves);
        assert_is_new(&field, &map, moves, &query);
        Model::new(&map, &moves.into()).assert_field(&query, &field);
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

#[test]
fn a_repair_reaches_a_cell_that_opens_at_the_far_end_of_a_link() {
    let (base, near, far) = ([Point::new(2, 2)], Point::new(20, 20), Point::new(280, 280));
    for query in [FieldQuery::toward(&base), FieldQuery::range(&base, 5000.0)] {
        let mut map = with_walls(terrain(), &[far]);
        map.links.extend([((near, far), 3), ((far, near), 3)]);
        let grid = map.grid(&Moves::Eight.into());
        let mut field = Field::new(&grid, &query).unwrap();
        map.set_cells(far.into(), &[1]);
        grid.set_cells(far, &[1]).unwrap();
        field.update(&query).unwrap();
        assert_eq!(field.next(far), Ok(Some(near)));
        assert_is_new(&field, &map, Moves::Eight, &query);
    }
}

#[test]
fn far_edits_leave_a_stepped_search_running() {
    for (mut map, moves) in grounds() {
        let (grid, query) = (map.grid(&moves.into()), Query::new((10, 10), (50, 40)));
        let (mut search, mut path, mut frames) = (Search::new(&grid, &query).unwrap(), Vec::new(), 0);
        while search.step(4) == Ok(Outcome::InProgress) {
            let wall = Point::new(200 + frames % 100, 200 + frames / 100);
            map.set_cells(wall.into(), &[0]);
            grid.set_cells(wall, &[0]).unwrap();
            frames += 1;
        }
        assert!(frames >= 10);
        Model::new(&map, &moves.into()).assert_path(&query, search.path(&mut path).unwrap(), &path);
        grid.set_cells(path[9], &[0]).unwrap();
        assert_eq!(search.step(4), Ok(Outcome::Stale));
    }
}

#[test]
fn the_whole_array_with_one_cell_changed_is_an_edit_of_one_cell() {
    for (mut map, moves) in grounds() {
        let (grid, base) = (map.grid(&moves.into()), [Point::new(2, 2)]);
        let (query, toward) = (Query::new((10, 10), (50, 40)), FieldQuery::toward(&base));
        let (mut search, mut field) = (Search::new(&grid, &query).unwrap(), Field::new(&grid, &toward).unwrap());
        assert_eq!(search.step(10), Ok(Outcome::InProgress));
        let whole = field.work();

        map.set_cells(Point::new(280, 260).into(), &[0]);
        grid.set_cells(BOUNDS, &map.values).unwrap();
        assert_eq!(search.step(usize::MAX), Ok(Outcome::Found), "{moves:?}");
        field.update(&toward).unwrap();
        assert_at_most(field.work(), whole / 20, moves);
        assert_is_new(&field, &map, moves, &toward);
    }
}
