//! The C ABI, called as a C program calls it.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "every pointer is null, misaligned or valid")]
#![allow(clippy::borrow_as_ptr, clippy::wildcard_imports, reason = "so that the calls read as they do in C")]

mod buffers;
mod flags;
mod refusals;
mod statuses;
mod versions;

use std::ptr::{null, null_mut};

use astar::ffi::*;

const BOUNDS: AstarRect = rect(-1, -1, 4, 3);
#[rustfmt::skip]
const CELLS: [u8; 12] = [
    1, 1, 0, 1,
    1, 3, 0, 1,
    1, 1, 1, 1,
];
const START: AstarPoint = point(-1, -1);
const GOAL: AstarPoint = point(2, -1);
const WALL: AstarPoint = point(1, -1);
const OUTSIDE: AstarPoint = point(3, 0);
/// The only shortest way from [`START`] to [`GOAL`], at cost 7.
const PATH: [AstarPoint; 8] =
    [START, point(-1, 0), point(-1, 1), point(0, 1), point(1, 1), point(2, 1), point(2, 0), GOAL];
/// What fills a buffer that must stay as it is.
const UNTOUCHED: AstarPoint = point(77, 77);

const RULES: AstarRules = AstarRules {
    struct_size: size_of::<AstarRules>() as u32,
    moves: ASTAR_MOVES_4,
    agent_size: 0,
    ..unsafe { std::mem::zeroed() }
};
const QUERY: AstarQuery = AstarQuery {
    struct_size: size_of::<AstarQuery>() as u32,
    flags: 0,
    start: START,
    goal: GOAL,
    ..unsafe { std::mem::zeroed() }
};
const INFO: AstarPathInfo = AstarPathInfo {
    struct_size: size_of::<AstarPathInfo>() as u32,
    point_count: 99,
    cost: 99.0,
    goal_index: 99,
    status: 99,
    offset: 99,
};
const FIELD_QUERY: AstarFieldQuery = AstarFieldQuery {
    struct_size: size_of::<AstarFieldQuery>() as u32,
    flags: 0,
    max_cost: 0.0,
    source_count: 1,
    blocked_count: 0,
    sources: &GOAL,
    ..unsafe { std::mem::zeroed() }
};
const BAKE_OPTIONS: AstarBakeOptions =
    AstarBakeOptions { struct_size: size_of::<AstarBakeOptions>() as u32, reserved: 0, memory_limit: 0 };

const fn point(x: i32, y: i32) -> AstarPoint {
    AstarPoint { x, y }
}

const fn rect(x: i32, y: i32, width: i32, height: i32) -> AstarRect {
    AstarRect { x, y, width, height }
}

/// The value that a call gives through its last argument, with `ASTAR_OK`.
#[track_caller]
fn answer<T: Default>(call: impl FnOnce(*mut T) -> AstarStatus) -> T {
    let mut value = T::default();
    assert_eq!(call(&mut value), ASTAR_OK);
    value
}

/// A baked grid, a field, and a search that has closed two cells. An edit would show in each of them.
struct Scene {
    grid: *mut AstarGrid,
    field: *mut AstarField,
    search: *mut AstarSearch,
}

impl Scene {
    fn new() -> Self {
        let mut scene = Self { grid: null_mut(), field: null_mut(), search: null_mut() };
        unsafe {
            assert_eq!(astar_create(&BOUNDS, CELLS.as_ptr(), CELLS.len(), null(), &mut scene.grid), ASTAR_OK);
            assert_eq!(astar_bake(scene.grid, null()), ASTAR_OK);
            assert_eq!(astar_field_create(scene.grid, &FIELD_QUERY, &mut scene.field), ASTAR_OK);
            assert_eq!(astar_search_create(scene.grid, &QUERY, &mut scene.search), ASTAR_OK);
            assert_eq!(astar_search_step(scene.search, 2), ASTAR_IN_PROGRESS);
        }
        scene
    }

    fn assert_unchanged(&self, call: &str) {
        let (mut cells, mut path, mut info, mut closed) = ([0; 12], [UNTOUCHED; 8], INFO, 0);
        unsafe {
            astar_get_cells(self.grid, &BOUNDS, cells.as_mut_ptr(), cells.len());
            astar_find_path(self.grid, &QUERY, path.as_mut_ptr(), path.len(), &mut info);
            astar_search_closed(self.search, null_mut(), 0, &mut closed);
            let baked = answer(|out| astar_is_baked(self.grid, out));
            let cost = answer(|out| astar_field_cost(self.field, START, out));
            assert_eq!((cells, path, closed, baked, cost), (CELLS, PATH, 2, 1, 7.0), "after {call}");
        }
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        unsafe {
            astar_free(self.grid);
            astar_field_free(self.field);
            astar_search_free(self.search);
        }
    }
}
