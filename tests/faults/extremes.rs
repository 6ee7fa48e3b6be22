//! The smallest and longest maps and the longest lives, all on a small stack.

use std::thread;

use astar::{BakeOptions, Field, FieldQuery, Form, Grid, MAX_SIDE, Moves, Outcome, Point, Query, Rect, Search};

use crate::model::{Map, Model, points};
use crate::random_calls::play_seed;
use crate::scenes::{Scene, every_query};

pub fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_single_cell() {
    on_a_small_stack(|| (0..100).for_each(|seed| play_seed(seed, 100, |_| (1, 1))));
}

#[test]
fn the_longest_row_and_column() {
    let sides = [(MAX_SIDE, 1), (1, MAX_SIDE)];
    on_a_small_stack(move || {
        (0..3).for_each(|seed| play_seed(seed, 20, |_| (MAX_SIDE, 1)));
        (3..6).for_each(|seed| play_seed(seed, 20, |_| (1, MAX_SIDE)));
        for ((width, height), moves) in
            sides.into_iter().flat_map(|sides| [(sides, Moves::Four), (sides, Moves::Eight)])
        {
            let bounds = Rect::new(0, 0, width, height);
            assert_corridor(bounds, &vec![255; MAX_SIDE as usize], moves, Point::new(width - 1, height - 1));
        }
    });
}

#[test]
fn origins_at_the_ends_of_int32_under_every_rule() {
    on_a_small_stack(|| {
        let (scene, ends) = (Scene::new("puddles", 12), [i32::MIN, i32::MAX - 11]);
        for (code, corner) in (0..16).flat_map(|code| (0..4).map(move |corner| (code, corner))) {
            let bounds = Rect::new(ends[corner % 2], ends[corner / 2], 12, 12);
            let (map, unit) = (Map::new(bounds, scene.map.values.clone()), Moves::from_code(code).unwrap().into());
            let spots: Vec<_> =
                scene.spots(8).iter().map(|spot| Point::new(bounds.x + spot.x, bounds.y + spot.y)).collect();
            let (grid, model, mut path) = (map.grid(&unit), Model::new(&map, &unit), Vec::new());
            let opposite = Query { nearest: true, ..Query::new(spots[0], (!bounds.x, !bounds.y)) };
            for _unbaked_and_baked in 0..2 {
                for query in every_query(&spots).iter().chain([&opposite]) {
                    model.assert_path(query, grid.find_path(query, &mut path).unwrap(), &path);
                }
                grid.bake(BakeOptions::default()).unwrap();
            }
            let query = FieldQuery::toward(&spots[..2]);
            model.assert_field(&query, &Field::new(&grid, &query).unwrap());
        }
    });
}

/// Checks every kind of answer on a map whose open cells all cost 255 and form one corridor from (0, 0) to `goal`.
fn assert_corridor(bounds: Rect, cells: &[u8], moves: Moves, goal: Point) {
    let length = cells.iter().filter(|&&cell| cell != 0).count();
    let (grid, query) = (Grid::new(bounds, cells, moves).unwrap(), Query::new((0, 0), goal));
    let (cost, mut path, mut other) = (255.0 * (length - 1) as f64, Vec::new(), Vec::new());

    let info = grid.find_path(&query, &mut path).unwrap();
    assert_eq!((info.outcome, info.point_count, info.cost), (Outcome::Found, length, cost));
    assert_eq!((path[0], path[length - 1], grid.check_path(&path, Form::Cells, false)), (query.start, goal, Ok(None)));
    let smooth = grid.find_path(&Query { form: Form::Smooth, ..query }, &mut other).unwrap();
    assert_eq!((smooth.cost, grid.check_path(&other, Form::Smooth, false)), (cost, Ok(None)));
    let within = |limit| grid.path_info(&Query { max_cost: Some(limit), ..query }).unwrap().outcome;
    assert_eq!([cost, cost * (1.0 - 2e-6)].map(within), [Outcome::Found, Outcome::TooFar]);

    let mut search = Search::new(&grid, &query).unwrap();
    assert_eq!((search.step(usize::MAX), search.path(&mut other)), (Ok(Outcome::Found), Ok(info)));
    assert!(other == path);
    assert_eq!(Field::new(&grid, &FieldQuery::toward(&[goal])).unwrap().cost(query.start), Ok(Some(cost)));
    grid.choke_points(&[query.start], goal, &mut other).unwrap();
    assert_eq!(other.len(), length);

    assert_eq!(grid.bake(BakeOptions::default()), Ok(true));
    assert!(grid.find_path(&query, &mut other) == Ok(info) && other == path);
    for value in [0, 255] {
        grid.set_cells(path[length / 2], &[value]).unwrap();
        assert_eq!(grid.is_reachable(query.start, goal), Ok(value != 0));
    }
    assert_eq!(grid.path_info(&query), Ok(info));
}

#[test]
fn a_winding_path_of_two_million_steps_at_cost_255() {
    on_a_small_stack(|| {
        let bounds = Rect::new(0, 0, 2000, 2001);
        let is_open = |cell: Point| cell.y % 2 == 0 || cell.x == if cell.y % 4 == 1 { 1999 } else { 0 };
        let cells: Vec<_> = points(bounds).map(|cell| 255 * u8::from(is_open(cell))).collect();
        assert_corridor(bounds, &cells, Moves::Eight, Point::new(1999, 2000));
    });
}

/// The library's wider counters are driven to their ends by unit tests, beside them.
#[test]
fn more_queries_and_edits_than_16_bits_can_count() {
    on_a_small_stack(|| {
        for name in ["open", "weighted"] {
            let scene = Scene::new(name, 6);
            let (grid, spots) = (scene.grid(), scene.spots(8));
            let (queries, door) = (every_query(&spots), Rect::new(0, 3, 6, 1));
            let right = queries.map(|query| grid.path_info(&query).unwrap());
            let field = Field::new(&grid, &FieldQuery::toward(&spots)).unwrap();
            for round in 0..70_000 {
                grid.set_cells(door, &[0; 6]).unwrap();
                assert!(field.is_stale() && !grid.is_reachable((0, 0), (5, 5)).unwrap());
                grid.set_cells(door, &scene.map.values[18..24]).unwrap();
                assert!(field.is_stale());
                assert_eq!(grid.path_info(&queries[round % 8]), Ok(right[round % 8]), "{name}, round {round}");
            }
        }
    });
}
