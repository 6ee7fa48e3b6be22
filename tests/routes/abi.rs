//! The C calls: their statuses, their buffers, and what they refuse.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "each pointer is null or to a local value")]

use std::mem::zeroed;
use std::ptr::{null, null_mut};

use astar::ffi::*;

const START: AstarPosition = AstarPosition { x: 0.5, y: 0.5 };
const GOAL: AstarPosition = AstarPosition { x: 2.5, y: 0.5 };
const UNTOUCHED: AstarPosition = AstarPosition { x: -7.0, y: -7.0 };

/// `.#.` above `...`, and a field toward the top right.
struct Handles(*mut AstarGrid, *mut AstarField);

impl Handles {
    fn new(moves: i32) -> Self {
        let (mut handles, source) = (Self(null_mut(), null_mut()), AstarPoint { x: 2, y: 0 });
        let (bounds, cells) = (AstarRect { x: 0, y: 0, width: 3, height: 2 }, [1, 0, 1, 1, 1, 1]);
        unsafe {
            let rules = AstarRules { struct_size: size_of::<AstarRules>() as u32, moves, ..zeroed() };
            let struct_size = size_of::<AstarFieldQuery>() as u32;
            let toward = AstarFieldQuery { struct_size, source_count: 1, sources: &raw const source, ..zeroed() };
            assert_eq!(
                astar_create(&raw const bounds, cells.as_ptr(), 6, &raw const rules, &raw mut handles.0),
                ASTAR_OK
            );
            assert_eq!(astar_field_create(handles.0, &raw const toward, &raw mut handles.1), ASTAR_OK);
        }
        handles
    }

    /// The status, the count, and the buffer afterwards.
    fn route(&self, query: &AstarRouteQuery, capacity: usize) -> (AstarStatus, u32, Vec<AstarPosition>) {
        let mut info = AstarPathInfo { struct_size: size_of::<AstarPathInfo>() as u32, ..Default::default() };
        let mut buffer = vec![UNTOUCHED; capacity + 1];
        let status = unsafe { astar_find_route(self.0, query, buffer.as_mut_ptr(), capacity, &raw mut info) };
        assert_eq!((info.status, buffer.pop()), (status, Some(UNTOUCHED)));
        (status, info.point_count, buffer)
    }

    /// The status of every call that takes a position and a radius. A refusal must write nothing.
    fn statuses(&self, at: AstarPosition, radius: f64) -> [AstarStatus; 6] {
        let (mut outs, mut count) = ([UNTOUCHED; 4], 0);
        let statuses = unsafe {
            [
                astar_closest_position(self.0, at, radius, &raw mut outs[0]),
                astar_advance(self.0, at, GOAL, radius, &raw mut outs[1]),
                astar_slide(self.0, at, GOAL, radius, &raw mut outs[2]),
                astar_field_next_position(self.1, at, radius, &raw mut outs[3]),
                astar_check_route(self.0, [GOAL, START, at].as_ptr(), 3, radius, &raw mut count),
                self.route(&AstarRouteQuery { start: at, radius, ..query() }, 8).0,
            ]
        };
        assert!(outs.iter().zip(statuses).all(|(&out, status)| (out == UNTOUCHED) == (status < 0)));
        statuses
    }
}

impl Drop for Handles {
    fn drop(&mut self) {
        unsafe {
            astar_free(self.0);
            astar_field_free(self.1);
        }
    }
}

fn query() -> AstarRouteQuery {
    let struct_size = size_of::<AstarRouteQuery>() as u32;
    AstarRouteQuery { struct_size, start: START, goal: GOAL, radius: 0.25, ..unsafe { zeroed() } }
}

#[test]
fn a_route_is_written_whole_or_not_at_all() {
    let handles = Handles::new(ASTAR_MOVES_8);
    let bends = [0.75, 2.25].map(|x| AstarPosition { x, y: 1.25 });
    assert_eq!(handles.route(&query(), 4), (ASTAR_OK, 4, vec![START, bends[0], bends[1], GOAL]));
    assert_eq!(handles.route(&query(), 3), (ASTAR_ERROR_BUFFER_TOO_SMALL, 4, vec![UNTOUCHED; 3]));
    assert_eq!(
        handles.route(&AstarRouteQuery { flags: ASTAR_COST_ONLY, ..query() }, 1),
        (ASTAR_OK, 4, vec![UNTOUCHED])
    );
}

#[test]
fn the_smallest_query_ends_with_the_radius() {
    let handles = Handles::new(ASTAR_MOVES_8);
    let short = |struct_size| AstarRouteQuery { struct_size, blocked_count: 9, ..query() };
    assert_eq!([48, 47].map(|size| handles.route(&short(size), 4).0), [ASTAR_OK, ASTAR_ERROR_INVALID_ARGUMENT]);
}

#[test]
fn moves_tell_whether_they_arrived_and_a_field_whether_it_is_stale() {
    let handles = Handles::new(ASTAR_MOVES_8);
    assert_eq!(handles.statuses(START, 0.5), [ASTAR_OK, ASTAR_PARTIAL, ASTAR_PARTIAL, ASTAR_OK, ASTAR_OK, ASTAR_OK]);
    assert_eq!(handles.statuses(AstarPosition { x: 3.0, y: 2.0 }, 0.0), [ASTAR_OK; 6]);
    let all = AstarRect { x: 0, y: 0, width: 3, height: 2 };
    assert_eq!(unsafe { astar_set_cells(handles.0, &raw const all, [0; 6].as_ptr(), 6) }, ASTAR_OK);
    let stuck = ASTAR_START_BLOCKED;
    assert_eq!(handles.statuses(START, 0.5), [ASTAR_NO_PATH, stuck, stuck, ASTAR_STALE, ASTAR_OK, stuck]);
}

#[test]
fn bad_numbers_are_refused() {
    let (handles, invalid) = (Handles::new(ASTAR_MOVES_8), ASTAR_ERROR_INVALID_ARGUMENT);
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        for at in [AstarPosition { x: bad, ..START }, AstarPosition { y: bad, ..START }] {
            assert_eq!(handles.statuses(at, 0.25), [invalid; 6]);
            assert_eq!(handles.route(&AstarRouteQuery { goal: at, flags: ASTAR_NEAREST, ..query() }, 8).0, invalid);
            assert_eq!(unsafe { astar_slide(handles.0, START, at, 0.25, &mut START.clone()) }, invalid);
        }
    }
    for radius in [f64::NAN, f64::INFINITY, -1e-9, 0.500_001] {
        assert_eq!(handles.statuses(START, radius), [invalid; 6]);
    }
    for (max_cost, x) in [(f64::NAN, 2.5), (-1.0, 2.5), (-1.0, 1.5)] {
        let bad = AstarRouteQuery { flags: ASTAR_LIMIT_COST, max_cost, goal: AstarPosition { x, y: 0.5 }, ..query() };
        assert_eq!(handles.route(&bad, 8).0, invalid);
    }
}

#[test]
fn positions_off_the_map_are_refused_where_they_have_no_meaning() {
    let (handles, off) = (Handles::new(ASTAR_MOVES_8), ASTAR_ERROR_OUT_OF_BOUNDS);
    for x in [-0.01, 3.01, f64::MAX, f64::MIN] {
        let at = AstarPosition { x, y: 0.5 };
        assert_eq!(handles.statuses(at, 0.25), [ASTAR_OK, off, off, off, off, off]);
        let to = |flags| handles.route(&AstarRouteQuery { goal: at, flags, ..query() }, 8).0;
        assert_eq!([0, ASTAR_NEAREST].map(to), [off, ASTAR_PARTIAL]);
        let status = unsafe { astar_advance(handles.0, START, at, 0.25, &mut START.clone()) };
        assert_eq!(status, if x.abs() < 9.0 { ASTAR_PARTIAL } else { ASTAR_ERROR_TOO_LARGE });
    }
}

#[test]
fn hex_and_staggered_maps_and_the_flags_of_paths_are_unsupported() {
    for moves in ASTAR_MOVES_HEX_ODD_ROWS..=ASTAR_MOVES_STAGGERED_8_EVEN_COLUMNS {
        assert_eq!(Handles::new(moves).statuses(START, 0.25), [ASTAR_ERROR_UNSUPPORTED; 6]);
    }
    let with = |flags| Handles::new(ASTAR_MOVES_8).route(&AstarRouteQuery { flags, ..query() }, 8).0;
    for flag in
        [ASTAR_WAYPOINTS, ASTAR_SMOOTH, ASTAR_ALLOW_BLOCKED_GOAL, ASTAR_BLIND, ASTAR_FROM_SOURCES, ASTAR_GOAL_LIST]
    {
        assert_eq!(with(flag), ASTAR_ERROR_UNSUPPORTED);
    }
    assert_eq!(with(1 << 30), ASTAR_ERROR_INVALID_ARGUMENT);
}

#[test]
fn null_pointers_are_refused() {
    let (handles, mut out, mut count) = (Handles::new(ASTAR_MOVES_8), START, 0);
    let mut info = AstarPathInfo { struct_size: 16, ..Default::default() };
    let (grid, out, info) = (handles.0, &raw mut out, &raw mut info);
    let statuses = unsafe {
        [
            astar_find_route(null(), &query(), out, 1, info),
            astar_find_route(grid, null(), out, 1, info),
            astar_find_route(grid, &query(), null_mut(), 1, info),
            astar_find_route(grid, &query(), out, 1, null_mut()),
            astar_find_route(grid, &AstarRouteQuery { blocked_count: 1, ..query() }, out, 1, info),
            astar_check_route(null(), out, 1, 0.0, &raw mut count),
            astar_check_route(grid, null(), 1, 0.0, &raw mut count),
            astar_check_route(grid, out, 1, 0.0, null_mut()),
            astar_closest_position(null(), START, 0.0, out),
            astar_closest_position(grid, START, 0.0, null_mut()),
            astar_advance(null(), START, GOAL, 0.0, out),
            astar_slide(grid, START, GOAL, 0.0, null_mut()),
            astar_field_next_position(null(), START, 0.0, out),
            astar_field_next_position(handles.1, START, 0.0, null_mut()),
        ]
    };
    assert_eq!(statuses, [ASTAR_ERROR_NULL_POINTER; 14]);
}
