//! Every allocation fails in turn.

use std::fmt::Debug;

use astar::ffi::ASTAR_ERROR_OUT_OF_MEMORY;
use astar::{BakeOptions, Error, Field, FieldQuery, Grid, Moves, PathInfo, Point, Query, Rect, Result, Search};

use crate::allocator::assert_no_leak;
use crate::fuse;
use crate::model::points;
use crate::scenes::{Scene, every_query};
use crate::script::{FUNCTIONS, Setting, sweep};

#[test]
fn in_every_function_of_the_c_abi() {
    let sides = |random: &mut fastrand::Rng| (random.i32(3..14), random.i32(3..14));
    let setting = Setting { sides, fault: ASTAR_ERROR_OUT_OF_MEMORY };
    let allocates = |function: &&'static str| {
        (0..50).filter(|&seed| assert_no_leak(|| sweep(setting, function, seed, |fuse| fuse + 1))).count() > 0
    };
    let allocating: Vec<_> = FUNCTIONS.iter().map(|function| function.0).filter(allocates).collect();
    let expected = "create share bake set_exits resize set_link set_edge save load visible_cells closest_open steps \
        find_path find_paths is_reachable would_block choke_points \
        find_route field_next_position \
        field_create field_update search_create search_restart search_step search_open \
        crowd_create crowd_add crowd_step crowd_save crowd_load";
    assert_eq!(allocating.join(" "), expected);
}

/// After each failure on a new grid, `work` must give the answer that it gives where nothing has failed.
#[track_caller]
fn fail_each<T: PartialEq + Debug>(scene: &Scene, work: impl Fn(&Grid) -> Result<T>) {
    let right = work(&scene.grid()).unwrap();
    let blows = |&length: &u32| {
        assert_no_leak(|| {
            let grid = scene.grid();
            let (result, is_struck) = fuse::burn(length, || work(&grid));
            assert_eq!(result.err(), is_struck.then_some(Error::OutOfMemory), "{}, allocation {length}", scene.name);
            assert_eq!(work(&grid).as_ref(), Ok(&right), "{}, allocation {length}", scene.name);
            is_struck
        })
    };
    assert!((1..u32::MAX).take_while(blows).count() > 0);
}

fn batch(grid: &Grid, queries: &[Query]) -> Result<(Vec<Point>, Vec<Result<PathInfo>>)> {
    let (mut points, mut results) = (Vec::new(), Vec::new());
    grid.find_paths(queries, &mut points, &mut results).map(|()| (points, results))
}

/// On small maps, most lists never outgrow their first allocation.
#[test]
fn in_searches_whose_lists_grow() {
    for scene in Scene::all(80) {
        let spots = scene.spots(8);
        let queries = every_query(&spots);
        fail_each(&scene, |grid| batch(grid, &queries));
        fail_each(&scene, |grid| Field::new(grid, &FieldQuery::toward(&spots))?.cost((0, 0)));
        fail_each(&scene, |grid| Search::new(grid, &Query { blind: true, ..queries[2] })?.step(usize::MAX));
    }
}

/// Trimming the scratch makes the repair allocate.
#[test]
fn in_the_repair_of_a_field() {
    for scene in Scene::all(48) {
        let spots = scene.spots(4);
        let query = FieldQuery::toward(&spots[..1]);
        let read = |field: &Field| -> Vec<_> {
            points(scene.map.bounds).map(|cell| (field.cost(cell), field.next(cell))).collect()
        };
        let blows = |&length: &u32| {
            let grid = scene.grid();
            let mut field = Field::new(&grid, &query).unwrap();
            let old = read(&field);
            spots[1..].iter().for_each(|&tower| grid.set_cells(tower, &[0]).unwrap());
            grid.trim_memory().unwrap();
            let (result, is_struck) = fuse::burn(length, || field.update(&query));
            assert_eq!(result.err(), is_struck.then_some(Error::OutOfMemory), "{}, allocation {length}", scene.name);
            assert!(!is_struck || field.is_stale() && read(&field) == old, "{}, allocation {length}", scene.name);
            field.update(&query).unwrap();
            assert!(read(&field) == read(&Field::new(&grid, &query).unwrap()), "{}, allocation {length}", scene.name);
            is_struck
        };
        assert!((1..u32::MAX).take_while(blows).count() > 0);
    }
}

#[test]
fn in_a_repair_whose_costs_outgrow_32_bits() {
    let (bounds, base, door, end) = (Rect::new(0, 0, 120, 81), [Point::new(0, 0)], Point::new(60, 2), (119, 80));
    let is_road = |cell: Point| cell.y % 2 == 0 || cell.x == if cell.y % 4 == 1 { 119 } else { 0 };
    let cells: Vec<_> = points(bounds).map(|cell| if is_road(cell) && cell != door { 255 } else { 0 }).collect();
    let blows = |&length: &u32| {
        let (grid, query) = (Grid::new(bounds, &cells, Moves::Four).unwrap(), FieldQuery::toward(&base));
        let mut field = Field::new(&grid, &query).unwrap();
        grid.set_cells(door, &[255]).unwrap();
        grid.trim_memory().unwrap();
        let (result, is_struck) = fuse::burn(length, || field.update(&query));
        assert_eq!(result.err(), is_struck.then_some(Error::OutOfMemory));
        assert_eq!(field.cost((9, 0)), Ok(Some(9.0 * 255.0)));
        assert_eq!(field.cost(end), Ok((!is_struck).then_some(f64::from(41 * 119 + 80) * 255.0)));
        is_struck
    };
    assert!((1..u32::MAX).take_while(blows).count() > 0);
}

#[test]
fn in_a_bake_and_the_queries_after_it() {
    // A small weighted map's bake keeps nothing.
    for scene in Scene::all(24).chain([Scene::new("weighted", 120)]) {
        let spots = scene.spots(12);
        let queries: Vec<_> = spots.windows(2).map(|ends| Query::new(ends[0], ends[1])).collect();
        fail_each(&scene, |grid| Ok((grid.bake(BakeOptions::default())?, batch(grid, &queries)?)));
    }
}
