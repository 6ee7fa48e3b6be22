//! The largest values that the header allows.

use std::f64::consts::SQRT_2;

use astar::{
    Algorithm, BakeOptions, Error, Field, FieldQuery, Form, Grid, MAX_AGENT_SIZE, MAX_LINK_COST, MAX_LINKS, MAX_SIDE,
    Moves, Point, Query, Rect, Rules, Stagger,
};
use fastrand::Rng;

use crate::model::{Map, Model, Unit, points, same_cost};
use crate::picture::{cost, find, open_ground};

/// Asks before and after a bake.
fn assert_cost(grid: &Grid, query: &Query, expected: f64) {
    let unbaked = cost(grid, query).unwrap();
    assert_eq!(grid.bake(BakeOptions::default()), Ok(true));
    let baked = cost(grid, query).unwrap();
    assert!(same_cost(unbaked, expected) && same_cost(baked, expected), "{unbaked} and {baked} for {expected}");
}

#[test]
fn the_longest_sides_work_under_every_rule() {
    for (code, (width, height)) in (0..16).flat_map(|code| [(code, (MAX_SIDE, 2)), (code, (2, MAX_SIDE))]) {
        let bounds = Rect::new(i32::MAX - (width - 1), i32::MIN, width, height);
        let (map, unit) = (Map::new(bounds, vec![255; 2 * MAX_SIDE as usize]), Moves::from_code(code).unwrap().into());
        let form = [Form::Cells, Form::Waypoints][(code % 2) as usize];
        let query = Query { form, ..Query::new((bounds.x, bounds.y), (i32::MAX, bounds.y + (height - 1))) };
        let mut path = Vec::new();
        let info = map.grid(&unit).find_path(&query, &mut path).unwrap();
        Model::new(&map, &unit).assert_path(&query, info, &path);
    }
}

#[test]
fn a_long_dear_path_overflows_nothing() {
    let bounds = Rect::new(0, 0, 1000, 201);
    let is_wall = |cell: Point| cell.y % 2 == 1 && cell.x != if cell.y % 4 == 1 { 999 } else { 0 };
    let query = Query::new((0, 0), (999, 200));
    let steps = 101.0 * 999.0 + 200.0;
    for (moves, odd_cost) in [(Moves::Four, 255), (Moves::Eight, 255), (Moves::Eight, 254)] {
        let value = |cell: Point| if cell.y % 2 == 1 { odd_cost } else { 255 };
        let cells: Vec<_> = points(bounds).map(|cell| if is_wall(cell) { 0 } else { value(cell) }).collect();
        let grid = Grid::new(bounds, &cells, moves).unwrap();
        let expected = 255.0 * steps - 100.0 * f64::from(255 - odd_cost);
        assert_cost(&grid, &query, expected);
        let field = Field::new(&grid, &FieldQuery::toward(&[query.goal])).unwrap();
        assert_eq!(field.cost(query.start), Ok(Some(expected)));
    }
}

#[test]
fn short_cuts_are_found_in_a_maze_whose_distances_need_more_than_16_bits() {
    // One road, three cells wide and strewn with rocks, winds for more than 70,000 steps.
    let (bounds, mut rng) = (Rect::new(0, 0, 600, 483), Rng::with_seed(1));
    let is_hedge = |cell: Point| cell.y % 4 == 3 && cell.x != if cell.y % 8 == 3 { 599 } else { 0 };
    let cells = points(bounds).map(|cell| u8::from(!is_hedge(cell) && (cell.y % 4 != 1 || rng.u8(..8) != 0)));
    let maze = Map::new(bounds, cells.collect());
    for unit in [Moves::Four, Moves::Eight].map(Unit::from) {
        let (mut map, grid, mut path) = (maze.clone(), maze.grid(&unit), Vec::new());
        for round in 0..6 {
            let model = Model::new(&map, &unit);
            let mut on_the_road = || (rng.i32(0..600), 4 * rng.i32(0..=120));
            let queries = [Query::new((0, 0), (599, 482)), Query::new(on_the_road(), on_the_road())];
            assert!(round < 5 || grid.bake(BakeOptions::default()) == Ok(true));
            for query in queries {
                let info = grid.find_path(&query, &mut path).unwrap();
                model.assert_path(&query, info, &path);
            }
            let short_cut = Rect::new(rng.i32(0..600), rng.i32(0..400), 1, 80);
            grid.set_cells(short_cut, &[1; 80]).unwrap();
            map.set_cells(short_cut, &[1; 80]);
        }
    }
}

#[test]
fn a_near_tie_between_diagonal_and_straight_steps_goes_to_the_cheaper() {
    // 408·√2 is 576.9991 and 169·√2 is 239.0021. A link of whole cost stands for the straight steps.
    for (diagonals, link) in [(408, 577), (169, 239)] {
        let grid = open_ground(diagonals + 1, diagonals + 1, Moves::Eight);
        let query = Query::new((0, 0), (diagonals, diagonals));
        grid.set_link(query.start, query.goal, link).unwrap();
        assert_cost(&grid, &query, (f64::from(diagonals) * SQRT_2).min(link.into()));
    }
}

#[test]
fn a_chain_of_the_dearest_links_adds_up() {
    let cells: Vec<_> = (0..401).map(|x| u8::from(x % 2 == 0)).collect();
    let grid = Grid::new(Rect::new(0, 0, 401, 1), &cells, Moves::Four).unwrap();
    (0..200).for_each(|hop| grid.set_link((2 * hop, 0), (2 * hop + 2, 0), MAX_LINK_COST).unwrap());
    assert_cost(&grid, &Query::new((0, 0), (400, 0)), 200.0 * f64::from(MAX_LINK_COST));
    assert_eq!(grid.is_reachable((400, 0), (0, 0)), Ok(false));
}

#[test]
fn a_grid_holds_the_most_links_and_no_more() {
    let grid = open_ground(512, 257, Moves::Four);
    let entrances = points(grid.bounds()).take(MAX_LINKS);
    entrances.for_each(|cell| grid.set_link(cell, (cell.x, cell.y + 1), 0).unwrap());
    assert_eq!(grid.set_link((0, 0), (511, 0), 0), Err(Error::TooLarge));
    grid.set_link((0, 0), (0, 1), 5).unwrap();
    assert_eq!(cost(&grid, &Query::new((0, 0), (3, 256))), Some(3.0));
}

#[test]
fn the_largest_unit_needs_a_gap_of_its_own_size() {
    let infantry = open_ground(200, 100, Moves::Eight);
    let giant = infantry.share(Rules { agent_size: MAX_AGENT_SIZE, ..Rules::default() }).unwrap();
    let query = Query::new((0, 0), (136, 0));
    infantry.set_cells(Point::new(100, 35), &[0]).unwrap();
    assert_eq!(cost(&giant, &query), Some(136.0 + 2.0 * 36.0));
    infantry.set_cells(Point::new(100, 36), &[0]).unwrap();
    assert_eq!(cost(&giant, &query), None);
    assert_eq!(find(&infantry, &query).0.cost, 136.0);
}

/// The block search counts in 32 bits, which hold about 900,000. Edits take this corridor back and forth across that.
#[test]
fn costs_outgrow_the_narrow_lanes_in_paths_fields_and_repairs() {
    let bounds = Rect::new(0, 0, 120, 81);
    let is_open = |cell: Point| cell.y % 2 == 0 || cell.x == if cell.y % 4 == 1 { 119 } else { 0 };
    let value = |cell: Point| if is_open(cell) { 250 + (cell.x % 5) as u8 } else { 0 };
    for moves in [Moves::Four, Moves::Eight, Moves::Hex(Stagger::EvenRows)] {
        let mut map = Map::new(bounds, points(bounds).map(value).collect());
        let (grid, base, mut path) = (map.grid(&moves.into()), [Point::new(0, 0)], Vec::new());
        let queries = [FieldQuery::toward(&base), FieldQuery::range(&base, 1e6)];
        let mut fields = queries.map(|query| Field::new(&grid, &query).unwrap());
        let trip = Query::new(base[0], (119, 80));
        // Each of these doors saves two rows.
        let doors = |value| (0..6).map(move |door| (Point::new(0, 1 + 4 * door), value));
        // Taking this wall away makes no cell dearer, so it is a repair that runs out of bits.
        let (wall, mut costs) = ([0, 255].map(|value| (Point::new(60, 50), value)), Vec::new());
        for (cell, value) in wall.into_iter().chain(doors(255)).chain(doors(0)) {
            map.set_cells(cell.into(), &[value]);
            grid.set_cells(cell, &[value]).unwrap();
            let model = Model::new(&map, &moves.into());
            for query in
                [trip, Query { max_cost: Some(1e6), ..trip }, Query { max_cost: Some(1e6), nearest: true, ..trip }]
            {
                model.assert_path(&query, grid.find_path(&query, &mut path).unwrap(), &path);
            }
            costs.push(grid.path_info(&trip).unwrap().cost);
            for (field, query) in fields.iter_mut().zip(&queries) {
                field.update(query).unwrap();
                model.assert_field(query, field);
                assert!(field.cells() == Field::new(&grid, query).unwrap().cells());
            }
        }
        assert_eq!(grid.effort(&trip).unwrap().algorithm, Some(Algorithm::Blocks));
        assert!(costs[1] > 1e6 && costs[7] < 890_000.0 && costs[13] > 1e6, "{costs:?}");
    }
}
