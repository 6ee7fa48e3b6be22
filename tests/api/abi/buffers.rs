//! An answer that does not fit is never cut short, and tells the room that it needs.

use super::*;

/// Tries no buffer, one that is just too short, and one that just fits. Returns the list.
fn list<T: Copy + Default + PartialEq>(call: impl Fn(*mut T, usize, &mut usize) -> AstarStatus) -> Vec<T> {
    let (mut needed, mut count) = (0, 0);
    assert_eq!(call(null_mut(), 0, &mut needed), ASTAR_ERROR_BUFFER_TOO_SMALL);
    let mut items = vec![T::default(); needed + 1];
    assert_eq!((call(items.as_mut_ptr(), needed - 1, &mut count), count), (ASTAR_ERROR_BUFFER_TOO_SMALL, needed));
    assert!(items.iter().all(|&item| item == T::default()));
    assert_eq!((call(items.as_mut_ptr(), needed, &mut count), count), (ASTAR_OK, needed));
    assert!(items.pop() == Some(T::default()));
    items
}

/// As [`list`], for a path of cost 7.
fn path(call: impl Fn(*mut AstarPoint, usize, &mut AstarPathInfo) -> AstarStatus) -> Vec<AstarPoint> {
    list(|points, capacity, count| {
        let mut info = INFO;
        let status = call(points, capacity, &mut info);
        assert_eq!((info.status, info.cost, info.goal_index, info.offset), (status, 7.0, 0, 0));
        *count = info.point_count as usize;
        status
    })
}

#[test]
fn paths() {
    let _scene @ Scene { grid, search, .. } = Scene::new();
    let waypoints = AstarQuery { flags: ASTAR_WAYPOINTS, ..QUERY };
    unsafe {
        assert_eq!(path(|points, room, info| astar_find_path(grid, &QUERY, points, room, info)), PATH);
        let turns = path(|points, room, info| astar_find_path(grid, &waypoints, points, room, info));
        assert_eq!(turns, [START, point(-1, 1), point(2, 1), GOAL]);
        assert_eq!(astar_search_step(search, u32::MAX), ASTAR_OK);
        assert_eq!(path(|points, room, info| astar_search_path(search, points, room, info)), PATH);
    }
}

#[test]
fn lists() {
    let _scene @ Scene { grid, field, search } = Scene::new();
    unsafe {
        assert_eq!(list(|points, room, count| astar_field_cells(field, points, room, count)).len(), 10);
        assert_eq!(list(|nodes, room, count| astar_search_open(search, nodes, room, count)).len(), 2);
        assert_eq!(list(|nodes, room, count| astar_search_closed(search, nodes, room, count))[0].point, START);
        let chokes = list(|points, room, count| astar_choke_points(grid, &START, 1, GOAL, points, room, count));
        assert_eq!(chokes, [START, GOAL, point(2, 0), point(0, 1), point(1, 1), point(2, 1)]);
    }
}

#[test]
fn a_query_for_the_cost_writes_no_points() {
    let _scene @ Scene { grid, search, .. } = Scene::new();
    let (query, mut points, mut infos) = (AstarQuery { flags: ASTAR_COST_ONLY, ..QUERY }, [UNTOUCHED; 8], [INFO; 2]);
    unsafe {
        assert_eq!(astar_find_path(grid, &query, points.as_mut_ptr(), 8, &mut infos[0]), ASTAR_OK);
        assert_eq!(astar_search_restart(search, &query), ASTAR_OK);
        assert_eq!(astar_search_step(search, u32::MAX), ASTAR_OK);
        assert_eq!(astar_search_path(search, null_mut(), 0, &mut infos[1]), ASTAR_OK);
    }
    assert_eq!((infos.map(|info| (info.point_count, info.cost)), points), ([(8, 7.0); 2], [UNTOUCHED; 8]));
}

#[test]
fn each_query_of_a_batch_has_its_own_status_and_offset() {
    /// A game's own record, with the library's structs inside it.
    #[repr(C)]
    struct Order {
        query: AstarQuery,
        unit: u64,
        info: AstarPathInfo,
    }
    let scene = Scene::new();
    let mut orders = [
        QUERY,
        AstarQuery { goal: WALL, ..QUERY },
        AstarQuery { goal: OUTSIDE, ..QUERY },
        AstarQuery { flags: ASTAR_COST_ONLY, ..QUERY },
        AstarQuery { goal: PATH[2], ..QUERY },
    ]
    .map(|query| Order { query, unit: 42, info: INFO });
    let (mut points, stride) = ([UNTOUCHED; 11], size_of::<Order>());
    for (capacity, last) in [(10, ASTAR_ERROR_BUFFER_TOO_SMALL), (11, ASTAR_OK)] {
        let first = orders.as_mut_ptr();
        let status = unsafe {
            let (queries, infos) = (&raw const (*first).query, &raw mut (*first).info);
            astar_find_paths(scene.grid, queries, stride, 5, points.as_mut_ptr(), capacity, infos, stride)
        };
        let answers = orders.each_ref().map(|order| (order.info.status, order.info.point_count));
        let expected =
            [(ASTAR_OK, 8), (ASTAR_GOAL_BLOCKED, 0), (ASTAR_ERROR_OUT_OF_BOUNDS, 0), (ASTAR_OK, 8), (last, 3)];
        assert_eq!((status, answers, orders[0].info.offset, orders[4].info.offset), (last, expected, 0, 8));
        assert_eq!(points[..8], PATH);
        assert_eq!(points[8..], *if last == ASTAR_OK { &PATH[..3] } else { &[UNTOUCHED; 3] });
        assert!(orders.iter().all(|order| order.unit == 42));
    }
    assert_eq!(unsafe { astar_find_paths(scene.grid, null(), 0, 0, null_mut(), 0, null_mut(), 0) }, ASTAR_OK);
}
