//! Fields and stepped searches keep what an edit leaves true.

use super::*;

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
