//! How much memory the library takes, and when.

use std::array;

use astar::{BakeOptions, Field, FieldQuery, Form, Grid, Outcome, Penalty, Point, Query, Rect, Search, exits};

use crate::allocator::{allocations, held};
use crate::scenes::{Scene, every_query};

#[test]
fn a_warm_query_allocates_nothing() {
    for scene in Scene::all(64) {
        let (grid, spots) = (scene.grid(), scene.spots(32));
        let (mut points, mut results) = (Vec::new(), Vec::new());
        let mut ask_everything = || {
            for spots in spots.chunks(8) {
                let queries = every_query(spots);
                grid.find_paths(&queries, &mut points, &mut results).unwrap();
                for query in &queries {
                    grid.find_path(query, &mut points).unwrap();
                }
                grid.check_path(&points, Form::Cells, false).unwrap();
                let penalties: [_; 6] = array::from_fn(|index| Penalty { point: spots[index + 1], cost: 9 });
                let attack = Query { range: Some(5.0), penalties: &penalties, ..queries[0] };
                let from_a_wall = Query { start: scene.wall(), allow_blocked_start: true, ..attack };
                for query in [attack, Query { sight: Some(&grid), ..attack }, from_a_wall] {
                    grid.find_path(&query, &mut points).unwrap();
                }
                grid.visible_cells(spots[0], 9.0, &mut points).unwrap();
                grid.closest_open(scene.wall()).unwrap();
                grid.is_reachable(spots[0], spots[1]).unwrap();
                grid.line_of_sight(spots[0], spots[1]).unwrap();
                grid.would_block(&spots[4..], &spots[1..4], spots[0]).unwrap();
                let has_choke_points = !matches!(scene.name, "large unit" | "links and fences");
                assert_eq!(grid.choke_points(&spots[1..], spots[0], &mut points).is_ok(), has_choke_points);
            }
        };
        assert!(allocations(&mut ask_everything) > 0);
        assert_eq!(allocations(&mut ask_everything), 0, "{}", scene.name);
        grid.bake(BakeOptions::default()).unwrap();
        ask_everything();
        assert_eq!(allocations(&mut ask_everything), 0, "{}, baked", scene.name);
    }
}

#[test]
fn warm_choke_points_on_a_fenced_map_allocate_nothing() {
    for moves in [astar::Moves::Four, astar::Moves::Eight, astar::Moves::EightSqueeze] {
        let (grid, mut points) = (Grid::new(Rect::new(0, 0, 16, 16), &[1; 256], moves).unwrap(), Vec::new());
        // Closed from both sides, with a gate in the last row.
        grid.set_exits(Rect::new(7, 0, 2, 15), &[!exits::RIGHT, !exits::LEFT].repeat(15)).unwrap();
        let mut ask = || grid.choke_points(&[Point::new(0, 0)], (15, 0), &mut points).unwrap();
        ask();
        assert_eq!(allocations(ask), 0, "{moves:?}");
        points.sort();
        assert_eq!(points, [(0, 0), (7, 15), (8, 15), (15, 0)].map(Point::from), "{moves:?}");
    }
}

#[test]
fn a_warm_field_moves_to_new_sources_and_is_repaired_without_allocating() {
    for scene in Scene::all(64) {
        let (grid, spots) = (scene.grid(), scene.spots(20));
        for max_cost in [None, Some(12.0)] {
            let query = |at: usize| FieldQuery { max_cost, ..FieldQuery::toward(&spots[at..=at]) };
            let mut field = Field::new(&grid, &query(0)).unwrap();
            let mut wander = || {
                for (at, &spot) in spots.iter().enumerate().skip(1) {
                    grid.set_cells(spot, &[1]).unwrap();
                    field.update(&query(at)).unwrap();
                    grid.set_cells(spots[at - 1], &[0]).unwrap();
                    field.update(&query(at)).unwrap();
                    assert!(field.cells().len() <= 64 * 64);
                }
                grid.set_cells(scene.map.bounds, &scene.map.values).unwrap();
            };
            wander();
            assert_eq!(allocations(wander), 0, "{}, {max_cost:?}", scene.name);
        }
    }
}

#[test]
fn a_warm_search_restarts_with_a_new_query_without_allocating() {
    for scene in Scene::all(64) {
        let (grid, spots) = (scene.grid(), scene.spots(40));
        let mut search = Search::new(&grid, &Query::new(spots[0], spots[0])).unwrap();
        let mut wander = || {
            for ends in spots.windows(2) {
                search.restart(&Query::new(ends[0], ends[1])).unwrap();
                search.step(usize::MAX).unwrap();
            }
        };
        wander();
        assert_eq!(allocations(wander), 0, "{}", scene.name);
    }
}

#[test]
fn an_edit_of_cells_never_allocates() {
    for scene in Scene::all(64) {
        let (grid, spots) = (scene.grid(), scene.spots(200));
        let _other_kind = grid.share(astar::Moves::Four).unwrap();
        let count = allocations(|| {
            for value in [0, 1, 9] {
                for &cell in &spots {
                    grid.set_cells(cell, &[value]).unwrap();
                }
                grid.set_cells(Rect::new(0, 30, 64, 2), &[value; 128]).unwrap();
                grid.set_cells(scene.map.bounds, &[value; 64 * 64]).unwrap();
                grid.set_cells(scene.map.bounds, &scene.map.values).unwrap();
            }
        });
        assert_eq!(count, 0, "{}", scene.name);
    }
}

#[test]
fn fences_and_links_allocate_only_when_there_are_more_than_ever() {
    for scene in Scene::all(64) {
        let (grid, spots) = (scene.grid(), scene.spots(400));
        let come_and_go = |spots: &[Point]| {
            for &cell in spots {
                grid.set_exits(cell, &[exits::UP]).unwrap();
                grid.set_link(cell, ((cell.x + 1) % 64, 0), 3).unwrap();
            }
            for &cell in spots {
                grid.set_exits(cell, &[exits::ALL]).unwrap();
                grid.remove_link(cell, ((cell.x + 1) % 64, 0)).unwrap();
            }
        };
        come_and_go(&spots[..40]);
        assert_eq!(allocations(|| spots.chunks(10).for_each(come_and_go)), 0, "{}", scene.name);
    }
}

/// Compares a grid's own count with the allocator's, which began at `before`.
#[track_caller]
fn usage(scene: &Scene, grid: &Grid, before: isize) -> usize {
    let (counted, reported) = ((held() - before) as usize, grid.memory_usage().unwrap());
    // The handles themselves, and the rounding of hash tables, are not reported.
    assert!(counted.abs_diff(reported) <= 512, "{}: {reported} bytes reported, {counted} held", scene.name);
    counted
}

#[test]
fn the_reported_usage_is_what_the_allocator_counts() {
    for scene in Scene::all(96) {
        let (spots, before) = (scene.spots(8), held());
        let grid = scene.grid();
        let other = grid.share(astar::Moves::EightSqueeze).unwrap();
        let ask = || every_query(&spots).iter().for_each(|query| _ = grid.path_info(query).unwrap());
        let steps: [&dyn Fn(); 8] = [
            &ask,
            &|| drop(Field::new(&grid, &FieldQuery::toward(&spots)).unwrap()),
            &|| _ = other.choke_points(&spots, spots[0], &mut Vec::new()),
            &|| assert_eq!(grid.bake(BakeOptions::default()), Ok(true)),
            &ask,
            &|| grid.set_exits(Rect::new(9, 9, 40, 40), &[exits::DOWN; 1600]).unwrap(),
            &|| (1..96).for_each(|x| grid.set_link((0, 0), (x, 1), 1).unwrap()),
            &ask,
        ];
        for step in steps {
            step();
            usage(&scene, &grid, before);
        }
        drop(other);
        usage(&scene, &grid, before);
    }
}

#[test]
fn a_grid_takes_at_most_24_bytes_a_cell_and_a_bake_48_more() {
    let mut too_large = Vec::new();
    for scene in Scene::all(512) {
        let (cells, spots, before) = (scene.map.values.len(), scene.spots(12), held());
        let grid = scene.grid();
        let ask = || spots.windows(2).for_each(|ends| _ = grid.path_info(&Query::new(ends[0], ends[1])).unwrap());
        ask();
        let unbaked = usage(&scene, &grid, before);
        assert_eq!(grid.bake(BakeOptions::default()), Ok(true));
        ask();
        let bake = usage(&scene, &grid, before) - unbaked;
        println!(
            "{}: {:.1} and {:.1} bytes a cell",
            scene.name,
            unbaked as f64 / cells as f64,
            bake as f64 / cells as f64
        );
        if unbaked > 24 * cells || bake > 48 * cells {
            too_large.push(scene.name);
        }
    }
    assert_eq!(too_large, [""; 0]);
}

#[test]
fn a_short_range_and_a_short_stepped_search_take_little_on_a_large_map() {
    for name in ["open", "weighted", "hex"] {
        let (grid, start) = (Scene::new(name, 1024).grid(), [Point::new(500, 500)]);
        grid.set_cells(Rect::new(500, 500, 8, 8), &[1; 64]).unwrap();
        let before = held();
        let range = Field::new(&grid, &FieldQuery::range(&start, 6.0)).unwrap();
        assert!(range.cells().len() > 20);
        let for_range = held() - before;
        let mut search = Search::new(&grid, &Query::new(start[0], (507, 505))).unwrap();
        assert_eq!(search.step(usize::MAX), Ok(Outcome::Found));
        let for_search = held() - before - for_range;
        // A quarter of a byte for each cell, the grid's scratch included.
        assert!(for_range.max(for_search) < 256 << 10, "{name}: {for_range} and {for_search} bytes");
    }
}

#[test]
fn trimming_gives_the_scratch_back() {
    for scene in Scene::all(128) {
        let (spots, before) = (scene.spots(8), held());
        let grid = scene.grid();
        let cold = usage(&scene, &grid, before);
        let ask = || {
            drop(Field::new(&grid, &FieldQuery::toward(&spots)).unwrap());
            every_query(&spots).map(|query| grid.path_info(&query))
        };
        let answers = ask();
        assert!(usage(&scene, &grid, before) > cold + scene.map.values.len(), "{}", scene.name);
        assert_eq!(allocations(|| grid.trim_memory().unwrap()), 0);
        // The pool keeps its list.
        assert!(usage(&scene, &grid, before) <= cold + 128, "{}", scene.name);
        assert_eq!(ask(), answers, "{}", scene.name);
    }
}
