//! The shortest queries through the C ABI, and long ones on two threads.

use std::hint::black_box;
use std::time::Duration;
use std::{ptr, thread};

use astar::Moves;
use astar::ffi::{ASTAR_MOVES_4, ASTAR_MOVES_8, ASTAR_OK, AstarPathInfo, AstarPoint, AstarQuery, AstarRules};
use astar::ffi::{astar_create, astar_find_path, astar_free};

use crate::maps::Map;
use crate::{find_all, heading, median_of};

pub fn short() {
    heading("A query of 5 to 15 cells on 32², through the C ABI", &["Map", "4-way", "8-way"]);
    for map in [Map::town, Map::rooms, Map::noise, Map::weighted].map(|generate| generate(32)) {
        let [four, eight] = [ASTAR_MOVES_4, ASTAR_MOVES_8].map(|moves| short_query_time(&map, moves));
        println!("| {} | {} ns | {} ns |", map.name, four.as_nanos(), eight.as_nanos());
    }
}

#[allow(unsafe_code)]
fn short_query_time(map: &Map, moves: i32) -> Duration {
    let grid = map.grid(Moves::from_code(moves).unwrap());
    let journeys = map.journeys(&grid, 1000).into_iter();
    let queries: Vec<_> = (journeys.filter(|query| (5..=15).contains(&grid.path_info(query).unwrap().point_count)))
        .map(|query| AstarQuery {
            struct_size: size_of::<AstarQuery>() as u32,
            flags: 0,
            start: query.start.into(),
            goal: query.goal.into(),
            max_cost: 0.0,
            goal_count: 0,
            blocked_count: 0,
            goals: ptr::null(),
            blocked: ptr::null(),
            range: 0.0,
            penalty_count: 0,
            reserved: 0,
            penalties: ptr::null(),
            sight: ptr::null(),
        })
        .collect();
    let struct_size = size_of::<AstarRules>() as u32;
    // SAFETY: zero is every field's default.
    let rules = AstarRules { struct_size, moves, ..unsafe { std::mem::zeroed() } };
    let mut info = AstarPathInfo { struct_size: size_of::<AstarPathInfo>() as u32, ..AstarPathInfo::default() };
    let (bounds, mut grid, mut path) = (map.bounds().into(), ptr::null_mut(), [AstarPoint::default(); 64]);
    // Through a pointer, so that the call is as opaque as it is from C.
    let find_path = black_box(astar_find_path as unsafe extern "C" fn(*const _, *const _, _, _, _) -> _);
    // SAFETY: every pointer is valid for its call, and the grid is freed last.
    unsafe {
        let created =
            astar_create(&raw const bounds, map.cells.as_ptr(), map.cells.len(), &raw const rules, &raw mut grid);
        assert_eq!(created, ASTAR_OK);
        let time = median_of(201, || {
            for query in &queries {
                assert_eq!(find_path(grid, query, path.as_mut_ptr(), path.len(), &raw mut info), ASTAR_OK);
            }
        });
        astar_free(grid);
        time / queries.len() as u32
    }
}

/// Shows where JPS should give way to the block search: the times should not jump at the change.
pub fn clutter() {
    heading("Scattered walls on 512²", &["One wall in", "4-way", "8-way"]);
    for cells in [5, 10, 15, 20, 25, 30, 40, 60, 100, 500] {
        let map = Map::scattered("noise", 512, cells);
        let [four, eight] = [Moves::Four, Moves::Eight].map(|moves| {
            let grid = map.grid(moves);
            let queries = map.journeys(&grid, 200);
            let algorithm = grid.effort(&queries[0]).unwrap().algorithm.unwrap();
            format!("{:.1?}, {algorithm:?}", median_of(3, || find_all(&grid, &queries)) / 200)
        });
        println!("| {cells} | {four} | {eight} |");
    }
}

pub fn threads() {
    heading("Long queries on one handle, 1024², 8-way", &["Map", "Answers a second, one thread", "Two", "Ratio"]);
    for map in [Map::town, Map::noise, Map::weighted].map(|generate| generate(1024)) {
        let grid = map.grid(Moves::Eight);
        let queries = map.journeys(&grid, 32);
        let rounds = (0.1 / median_of(3, || find_all(&grid, &queries)).as_secs_f64()).ceil() as usize;
        let queries = queries.repeat(rounds);
        let [one, two] = [1, 2].map(|threads| {
            let time = median_of(5, || {
                thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(|| find_all(&grid, &queries)))));
            });
            (threads * queries.len()) as f64 / time.as_secs_f64()
        });
        println!("| {} | {one:.0} | {two:.0} | {:.2} |", map.name, two / one);
    }
}
