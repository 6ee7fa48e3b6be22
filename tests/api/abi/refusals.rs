//! Every bad argument gets its status, and changes nothing.

use std::ptr::dangling_mut;

use astar::ffi::{
    ASTAR_ERROR_INVALID_ARGUMENT as INVALID, ASTAR_ERROR_NULL_POINTER as NULL, ASTAR_ERROR_OUT_OF_BOUNDS as OFF_MAP,
    ASTAR_ERROR_TOO_LARGE as TOO_LARGE, ASTAR_ERROR_UNSUPPORTED as UNSUPPORTED,
};

use super::*;

macro_rules! refuses {
    ($scene:expr, $($call:expr => $status:expr),+ $(,)?) => {$(
        assert_eq!(unsafe { $call }, $status, "{}", stringify!($call));
        $scene.assert_unchanged(stringify!($call));
    )+};
}

/// The status of a creation that must fail, and leave a null handle.
fn creating<T>(call: impl FnOnce(*mut *mut T) -> AstarStatus) -> AstarStatus {
    let mut handle = dangling_mut();
    let status = call(&mut handle);
    assert!(handle.is_null(), "status {status}");
    status
}

/// Each with a count of cells.
const BAD_AREAS: [(AstarRect, usize, AstarStatus); 11] = [
    (BOUNDS, 11, INVALID),
    (rect(0, 0, 1, 1), 2, INVALID),
    (rect(0, 0, 1, 1), 0, INVALID),
    (rect(0, 0, 1, 1), usize::MAX, INVALID),
    (rect(0, 0, 0, 1), 0, INVALID),
    (rect(0, 0, -1, -1), 1, INVALID),
    (rect(i32::MAX, 0, 2, 1), 2, INVALID),
    (rect(0, i32::MAX, 1, 2), 2, INVALID),
    (rect(-2, 0, 2, 1), 2, OFF_MAP),
    (rect(0, 1, 1, 2), 2, OFF_MAP),
    (rect(i32::MIN, i32::MIN, 1, 1), 1, OFF_MAP),
];

const BAD_POINTS: [AstarPoint; 6] =
    [OUTSIDE, point(-2, 0), point(0, -2), point(0, 2), point(i32::MIN, i32::MIN), point(i32::MAX, i32::MAX)];

#[test]
fn bad_bounds_and_cells() {
    let create = |bounds, cells, count| creating(|out| unsafe { astar_create(bounds, cells, count, null(), out) });
    for (area, count, status) in BAD_AREAS.into_iter().filter(|bad| bad.2 == INVALID) {
        assert_eq!(create(&raw const area, CELLS.as_ptr(), count), status, "{area:?} {count}");
    }
    assert_eq!(create(null(), CELLS.as_ptr(), 12), NULL);
    assert_eq!(create(&BOUNDS, null(), 12), NULL);
    assert_eq!(unsafe { astar_create(&BOUNDS, CELLS.as_ptr(), 12, null(), null_mut()) }, NULL);
    for (width, height) in [(32769, 1), (1, 32769), (8193, 8192), (i32::MAX, i32::MAX)] {
        assert_eq!(create(&rect(0, 0, width, height), null(), 5), TOO_LARGE, "{width} by {height}");
    }
}

#[test]
fn bad_rules() {
    let scene = Scene::new();
    for (rules, status) in [
        (AstarRules { moves: -1, ..RULES }, INVALID),
        (AstarRules { moves: 16, ..RULES }, INVALID),
        (AstarRules { reserved: 1, ..RULES }, INVALID),
        (AstarRules { struct_size: 7, ..RULES }, INVALID),
        (AstarRules { struct_size: u32::MAX, ..RULES }, INVALID),
        (AstarRules { agent_size: 65, ..RULES }, TOO_LARGE),
        (AstarRules { agent_size: 2, moves: ASTAR_MOVES_HEX_ODD_ROWS, ..RULES }, UNSUPPORTED),
        (AstarRules { agent_size: 2, moves: ASTAR_MOVES_STAGGERED_8_EVEN_COLUMNS, ..RULES }, UNSUPPORTED),
    ] {
        refuses!(scene,
            creating(|out| astar_create(&BOUNDS, CELLS.as_ptr(), 12, &rules, out)) => status,
            creating(|out| astar_share(scene.grid, &rules, out)) => status,
        );
    }
}

#[test]
fn bad_areas() {
    let scene @ Scene { grid, field, .. } = Scene::new();
    let (mut bytes, mut costs, mut next) = ([9; 12], [9.0; 12], [UNTOUCHED; 12]);
    for (area, count, status) in BAD_AREAS {
        refuses!(scene,
            astar_set_cells(grid, &area, bytes.as_ptr(), count) => status,
            astar_set_exits(grid, &area, bytes.as_ptr(), count) => status,
            astar_get_cells(grid, &area, bytes.as_mut_ptr(), count) => status,
            astar_field_read(field, &area, costs.as_mut_ptr(), null_mut(), count) => status,
            astar_field_read(field, &area, null_mut(), next.as_mut_ptr(), count) => status,
        );
    }
    assert_eq!((bytes, costs, next), ([9; 12], [9.0; 12], [UNTOUCHED; 12]));
}

#[test]
fn points_off_the_map() {
    let scene @ Scene { grid, field, .. } = Scene::new();
    let (mut yes, mut count, mut cost, mut next) = (9, 9, 9.0, UNTOUCHED);
    for bad in BAD_POINTS {
        let list = [WALL, bad];
        refuses!(scene,
            astar_set_link(grid, bad, GOAL, 1) => OFF_MAP,
            astar_set_link(grid, START, bad, 1) => OFF_MAP,
            astar_remove_link(grid, bad, GOAL) => OFF_MAP,
            astar_remove_link(grid, START, bad) => OFF_MAP,
            astar_is_reachable(grid, bad, GOAL, &mut yes) => OFF_MAP,
            astar_is_reachable(grid, WALL, bad, &mut yes) => OFF_MAP,
            astar_line_of_sight(grid, bad, GOAL, &mut yes) => OFF_MAP,
            astar_line_of_sight(grid, WALL, bad, &mut yes) => OFF_MAP,
            astar_check_path(grid, list.as_ptr(), 2, 0, &mut count) => OFF_MAP,
            astar_would_block(grid, &WALL, 1, &START, 1, bad, &mut yes) => OFF_MAP,
            astar_choke_points(grid, &START, 1, bad, &mut next, 1, &mut count) => OFF_MAP,
            astar_field_cost(field, bad, &mut cost) => OFF_MAP,
            astar_field_next(field, bad, &mut next) => OFF_MAP,
        );
    }
    assert_eq!((yes, cost, next), (9, 9.0, UNTOUCHED));
}

#[test]
fn bad_queries() {
    let scene @ Scene { grid, search, .. } = Scene::new();
    let (mut path, list) = ([UNTOUCHED; 8], [GOAL, OUTSIDE]);
    for (query, status) in [
        (AstarQuery { struct_size: 0, ..QUERY }, INVALID),
        (AstarQuery { struct_size: 23, ..QUERY }, INVALID),
        (AstarQuery { flags: 1 << 20, ..QUERY }, INVALID),
        (AstarQuery { flags: 1 << 31 | ASTAR_NEAREST, ..QUERY }, INVALID),
        (AstarQuery { flags: ASTAR_FROM_SOURCES, ..QUERY }, UNSUPPORTED),
        (AstarQuery { flags: ASTAR_LIMIT_COST, max_cost: -1.0, ..QUERY }, INVALID),
        (AstarQuery { flags: ASTAR_LIMIT_COST, max_cost: f64::NAN, ..QUERY }, INVALID),
        (AstarQuery { start: OUTSIDE, ..QUERY }, OFF_MAP),
        (AstarQuery { start: OUTSIDE, flags: ASTAR_NEAREST, ..QUERY }, OFF_MAP),
        (AstarQuery { start: WALL, goal: OUTSIDE, ..QUERY }, OFF_MAP),
        (AstarQuery { goal_count: 1, ..QUERY }, NULL),
        (AstarQuery { blocked_count: 1, ..QUERY }, NULL),
        (AstarQuery { goal_count: 1, goals: list.as_ptr().wrapping_byte_add(1), ..QUERY }, INVALID),
    ] {
        let mut info = INFO;
        refuses!(scene,
            astar_find_path(grid, &query, path.as_mut_ptr(), 8, &mut info) => status,
            creating(|out| astar_search_create(grid, &query, out)) => status,
            astar_search_restart(search, &query) => status,
        );
        assert_eq!((info.status, info.point_count, info.cost, path), (status, 0, 0.0, [UNTOUCHED; 8]), "{query:?}");
    }
}

#[test]
fn bad_field_queries() {
    let scene @ Scene { grid, field, .. } = Scene::new();
    for (query, status) in [
        (AstarFieldQuery { struct_size: 31, ..FIELD_QUERY }, INVALID),
        (AstarFieldQuery { flags: 1 << 20, ..FIELD_QUERY }, INVALID),
        (AstarFieldQuery { flags: ASTAR_NEAREST, ..FIELD_QUERY }, UNSUPPORTED),
        (AstarFieldQuery { flags: ASTAR_FROM_SOURCES | ASTAR_ALLOW_BLOCKED_GOAL, ..FIELD_QUERY }, UNSUPPORTED),
        (AstarFieldQuery { flags: ASTAR_LIMIT_COST, max_cost: f64::NEG_INFINITY, ..FIELD_QUERY }, INVALID),
        (AstarFieldQuery { flags: ASTAR_LIMIT_COST, max_cost: f64::NAN, ..FIELD_QUERY }, INVALID),
        (AstarFieldQuery { sources: null(), ..FIELD_QUERY }, NULL),
        (AstarFieldQuery { blocked_count: 1, ..FIELD_QUERY }, NULL),
    ] {
        refuses!(scene,
            creating(|out| astar_field_create(grid, &query, out)) => status,
            astar_field_update(field, &query) => status,
        );
    }
}

#[test]
fn bad_values() {
    let scene @ Scene { grid, search, .. } = Scene::new();
    let (mut info, mut count, mut words) = (INFO, 9, [0_i32; 2]);
    refuses!(scene,
        astar_set_link(grid, START, START, 1) => INVALID,
        astar_remove_link(grid, START, START) => INVALID,
        astar_set_link(grid, START, GOAL, 65536) => TOO_LARGE,
        astar_find_path(grid, &AstarQuery { flags: ASTAR_BLIND, ..QUERY }, null_mut(), 0, &mut info) => UNSUPPORTED,
        astar_find_path(grid, &QUERY, null_mut(), 0, &mut AstarPathInfo { struct_size: 15, ..INFO }) => INVALID,
        astar_search_path(search, null_mut(), 0, &mut AstarPathInfo { struct_size: 0, ..INFO }) => INVALID,
        astar_check_path(grid, &START, 1, 1 << 20, &mut count) => INVALID,
        astar_check_path(grid, &START, 1, ASTAR_NEAREST, &mut count) => UNSUPPORTED,
        astar_check_path(grid, &START, usize::MAX, 0, &mut count) => INVALID,
        astar_is_baked(grid, words.as_mut_ptr().byte_add(1)) => INVALID,
        astar_bake(grid, &AstarBakeOptions { struct_size: 15, ..BAKE_OPTIONS }) => INVALID,
        astar_bake(grid, &AstarBakeOptions { reserved: 1, ..BAKE_OPTIONS }) => INVALID,
    );
    assert_eq!((count, words), (9, [0; 2]));
}

#[test]
fn bad_batches() {
    let scene @ Scene { grid, .. } = Scene::new();
    let (query_size, info_size) = (size_of::<AstarQuery>(), size_of::<AstarPathInfo>());
    let (good, unsized_query) = ([QUERY; 2], [QUERY, AstarQuery { struct_size: 0, ..QUERY }]);
    let (mut infos, mut short_infos) = ([INFO; 2], [INFO, AstarPathInfo { struct_size: 16, ..INFO }]);
    let (queries, out) = (good.as_ptr(), infos.as_mut_ptr());
    refuses!(scene,
        astar_find_paths(null(), queries, query_size, 2, null_mut(), 0, out, info_size) => NULL,
        astar_find_paths(grid, null(), query_size, 2, null_mut(), 0, out, info_size) => NULL,
        astar_find_paths(grid, queries, query_size, 2, null_mut(), 1, out, info_size) => NULL,
        astar_find_paths(grid, queries, query_size, 2, null_mut(), 0, null_mut(), info_size) => NULL,
        astar_find_paths(grid, queries, 0, 2, null_mut(), 0, out, info_size) => INVALID,
        astar_find_paths(grid, queries, query_size - 8, 2, null_mut(), 0, out, info_size) => INVALID,
        astar_find_paths(grid, queries, query_size, 2, null_mut(), 0, out, info_size - 8) => INVALID,
        astar_find_paths(grid, queries, query_size, usize::MAX, null_mut(), 0, out, info_size) => INVALID,
        astar_find_paths(grid, unsized_query.as_ptr(), query_size, 2, null_mut(), 0, out, info_size) => INVALID,
        astar_find_paths(grid, queries, query_size, 2, null_mut(), 0, short_infos.as_mut_ptr(), info_size) => INVALID,
    );
    assert_eq!((infos, short_infos[0]), ([INFO; 2], INFO));
}

#[test]
fn null_handles() {
    let scene = Scene::new();
    let (mut yes, mut count, mut info, mut bytes) = (9, 9, INFO, CELLS);
    refuses!(scene,
        creating(|out| astar_share(null(), null(), out)) => NULL,
        astar_bounds(null(), &mut AstarRect::default()) => NULL,
        astar_get_cells(null(), &BOUNDS, bytes.as_mut_ptr(), 12) => NULL,
        astar_set_cells(null_mut(), &BOUNDS, bytes.as_ptr(), 12) => NULL,
        astar_set_exits(null_mut(), &BOUNDS, bytes.as_ptr(), 12) => NULL,
        astar_set_link(null_mut(), START, GOAL, 1) => NULL,
        astar_remove_link(null_mut(), START, GOAL) => NULL,
        astar_memory_usage(null(), &mut count) => NULL,
        astar_find_path(null(), &QUERY, null_mut(), 0, &mut info) => NULL,
        astar_is_reachable(null(), START, GOAL, &mut yes) => NULL,
        astar_line_of_sight(null(), START, GOAL, &mut yes) => NULL,
        astar_check_path(null(), &START, 1, 0, &mut count) => NULL,
        astar_would_block(null(), &WALL, 1, &START, 1, GOAL, &mut yes) => NULL,
        astar_choke_points(null(), &START, 1, GOAL, null_mut(), 0, &mut count) => NULL,
        creating(|out| astar_field_create(null(), &FIELD_QUERY, out)) => NULL,
        astar_field_update(null_mut(), &FIELD_QUERY) => NULL,
        astar_field_is_stale(null(), &mut yes) => NULL,
        astar_field_cost(null(), START, &mut 0.0) => NULL,
        astar_field_next(null(), START, &mut point(0, 0)) => NULL,
        astar_field_read(null(), &rect(0, 0, 1, 1), &mut 0.0, null_mut(), 1) => NULL,
        astar_field_cells(null(), null_mut(), 0, &mut count) => NULL,
        creating(|out| astar_search_create(null(), &QUERY, out)) => NULL,
        astar_search_restart(null_mut(), &QUERY) => NULL,
        astar_search_step(null_mut(), 1) => NULL,
        astar_search_path(null(), null_mut(), 0, &mut info) => NULL,
        astar_search_open(null(), null_mut(), 0, &mut count) => NULL,
        astar_search_closed(null(), null_mut(), 0, &mut count) => NULL,
        astar_bake(null_mut(), null()) => NULL,
        astar_is_baked(null(), &mut yes) => NULL,
        astar_bake_progress(null(), &mut 0.0) => NULL,
    );
    drop(Scene { grid: null_mut(), field: null_mut(), search: null_mut() });
}

#[test]
fn null_inputs_and_outputs() {
    let scene @ Scene { grid, field, search } = Scene::new();
    let (mut yes, mut count, mut info, mut bytes) = (9, 9, INFO, [0; 12]);
    refuses!(scene,
        astar_share(grid, null(), null_mut()) => NULL,
        astar_bounds(grid, null_mut()) => NULL,
        astar_get_cells(grid, null(), bytes.as_mut_ptr(), 12) => NULL,
        astar_get_cells(grid, &BOUNDS, null_mut(), 12) => NULL,
        astar_set_cells(grid, null(), bytes.as_ptr(), 12) => NULL,
        astar_set_cells(grid, &BOUNDS, null(), 12) => NULL,
        astar_set_exits(grid, null(), bytes.as_ptr(), 12) => NULL,
        astar_set_exits(grid, &BOUNDS, null(), 12) => NULL,
        astar_memory_usage(grid, null_mut()) => NULL,
        astar_find_path(grid, null(), null_mut(), 0, &mut info) => NULL,
        astar_find_path(grid, &QUERY, null_mut(), 1, &mut info) => NULL,
        astar_find_path(grid, &QUERY, null_mut(), 0, null_mut()) => NULL,
        astar_is_reachable(grid, START, GOAL, null_mut()) => NULL,
        astar_line_of_sight(grid, START, GOAL, null_mut()) => NULL,
        astar_check_path(grid, null(), 1, 0, &mut count) => NULL,
        astar_check_path(grid, &START, 1, 0, null_mut()) => NULL,
        astar_would_block(grid, null(), 1, &START, 1, GOAL, &mut yes) => NULL,
        astar_would_block(grid, &WALL, 1, null(), 1, GOAL, &mut yes) => NULL,
        astar_would_block(grid, &WALL, 1, &START, 1, GOAL, null_mut()) => NULL,
        astar_choke_points(grid, null(), 1, GOAL, null_mut(), 0, &mut count) => NULL,
        astar_choke_points(grid, &START, 1, GOAL, null_mut(), 1, &mut count) => NULL,
        astar_choke_points(grid, &START, 1, GOAL, null_mut(), 0, null_mut()) => NULL,
        creating(|out| astar_field_create(grid, null(), out)) => NULL,
        astar_field_create(grid, &FIELD_QUERY, null_mut()) => NULL,
        astar_field_update(field, null()) => NULL,
        astar_field_is_stale(field, null_mut()) => NULL,
        astar_field_cost(field, START, null_mut()) => NULL,
        astar_field_next(field, START, null_mut()) => NULL,
        astar_field_read(field, null(), &mut 0.0, null_mut(), 1) => NULL,
        astar_field_read(field, &BOUNDS, null_mut(), null_mut(), 12) => NULL,
        astar_field_cells(field, null_mut(), 1, &mut count) => NULL,
        astar_field_cells(field, null_mut(), 0, null_mut()) => NULL,
        creating(|out| astar_search_create(grid, null(), out)) => NULL,
        astar_search_create(grid, &QUERY, null_mut()) => NULL,
        astar_search_restart(search, null()) => NULL,
        astar_search_path(search, null_mut(), 1, &mut info) => NULL,
        astar_search_path(search, null_mut(), 0, null_mut()) => NULL,
        astar_search_open(search, null_mut(), 1, &mut count) => NULL,
        astar_search_open(search, null_mut(), 0, null_mut()) => NULL,
        astar_search_closed(search, null_mut(), 1, &mut count) => NULL,
        astar_search_closed(search, null_mut(), 0, null_mut()) => NULL,
        astar_is_baked(grid, null_mut()) => NULL,
        astar_bake_progress(grid, null_mut()) => NULL,
    );
}
