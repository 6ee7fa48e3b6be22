//! The statuses that are answers, and their messages.

use std::collections::HashSet;
use std::ffi::CStr;

use super::*;

#[test]
fn each_status_has_its_own_message() {
    let message = |status| unsafe { CStr::from_ptr(astar_status_message(status)) }.to_str().unwrap();
    let known: HashSet<_> = (ASTAR_ERROR_UNSUPPORTED..=ASTAR_TOO_FAR).map(message).collect();
    assert_eq!(known.len(), 16);
    for unknown in [ASTAR_ERROR_UNSUPPORTED - 1, ASTAR_TOO_FAR + 1, i32::MIN, i32::MAX] {
        assert!(!message(unknown).is_empty() && !known.contains(message(unknown)));
    }
    assert_eq!(unsafe { CStr::from_ptr(astar_version()) }.to_str(), Ok(env!("CARGO_PKG_VERSION")));
}

#[test]
fn each_flag_and_field_of_a_query_takes_effect() {
    let (scene, goals) = (Scene::new(), [GOAL, PATH[2]]);
    for (query, expected) in [
        (AstarQuery { start: WALL, goal: WALL, ..QUERY }, (ASTAR_START_BLOCKED, 0, 0)),
        (AstarQuery { goal: WALL, ..QUERY }, (ASTAR_GOAL_BLOCKED, 0, 0)),
        (AstarQuery { goal: WALL, flags: ASTAR_NEAREST, ..QUERY }, (ASTAR_PARTIAL, 2, 0)),
        (AstarQuery { goal: WALL, flags: ASTAR_ALLOW_BLOCKED_GOAL, ..QUERY }, (ASTAR_OK, 3, 0)),
        (AstarQuery { goal: PATH[2], flags: ASTAR_SMOOTH, ..QUERY }, (ASTAR_OK, 2, 0)),
        (AstarQuery { max_cost: 7.0, flags: ASTAR_LIMIT_COST, ..QUERY }, (ASTAR_OK, 8, 0)),
        (AstarQuery { max_cost: 6.99, flags: ASTAR_LIMIT_COST, ..QUERY }, (ASTAR_TOO_FAR, 0, 0)),
        (AstarQuery { max_cost: f64::NAN, ..QUERY }, (ASTAR_OK, 8, 0)),
        (AstarQuery { goal: OUTSIDE, goal_count: 2, goals: goals.as_ptr(), ..QUERY }, (ASTAR_OK, 3, 1)),
        (AstarQuery { blocked_count: 1, blocked: &PATH[4], ..QUERY }, (ASTAR_NO_PATH, 0, 0)),
        (AstarQuery { blocked_count: 1, blocked: &START, ..QUERY }, (ASTAR_OK, 8, 0)),
    ] {
        let (mut points, mut info) = ([UNTOUCHED; 8], INFO);
        let status = unsafe { astar_find_path(scene.grid, &query, points.as_mut_ptr(), 8, &mut info) };
        assert_eq!((status, info.point_count, info.goal_index), expected, "{query:?}");
    }
}

#[test]
fn a_field_tells_where_it_does_not_reach() {
    let _scene @ Scene { field, .. } = Scene::new();
    let (mut cost, mut next) = (0.0, UNTOUCHED);
    let walled = AstarFieldQuery { sources: &WALL, ..FIELD_QUERY };
    unsafe {
        assert_eq!((astar_field_cost(field, WALL, &mut cost), cost), (ASTAR_NO_PATH, f64::INFINITY));
        assert_eq!((astar_field_next(field, WALL, &mut next), next), (ASTAR_NO_PATH, WALL));
        assert_eq!(astar_field_update(field, &walled), ASTAR_GOAL_BLOCKED);
        let outward = AstarFieldQuery { flags: ASTAR_FROM_SOURCES, ..walled };
        assert_eq!(astar_field_update(field, &outward), ASTAR_START_BLOCKED);
        assert_eq!(answer(|out| astar_field_cells(field, null_mut(), 0, out)), 0);
    }
}

#[test]
fn after_an_edit_a_field_keeps_its_answers_and_a_search_has_none() {
    let _scene @ Scene { grid, field, search } = Scene::new();
    let (mut cost, mut next, mut count, mut info) = (0.0, UNTOUCHED, 9, INFO);
    unsafe {
        assert_eq!(astar_set_link(grid, START, GOAL, 2), ASTAR_OK);
        assert_eq!(answer(|out| astar_is_baked(grid, out)), 0);
        assert_eq!(answer(|out| astar_bake_progress(grid, out)), 0.0);
        assert_eq!(answer(|out| astar_field_is_stale(field, out)), 1);
        assert_eq!((astar_field_cost(field, START, &mut cost), cost), (ASTAR_STALE, 7.0));
        assert_eq!((astar_field_next(field, START, &mut next), next), (ASTAR_STALE, PATH[1]));
        assert_eq!(astar_search_step(search, 1), ASTAR_STALE);
        assert_eq!((astar_search_open(search, null_mut(), 0, &mut count), count), (ASTAR_STALE, 0));
        assert_eq!((astar_search_path(search, null_mut(), 0, &mut info), info.point_count), (ASTAR_STALE, 0));

        assert_eq!(astar_field_update(field, &FIELD_QUERY), ASTAR_OK);
        assert_eq!(answer(|out| astar_field_next(field, START, out)), GOAL);
    }
}

#[test]
fn handles_outlive_the_grid_that_they_came_from() {
    let (mut scene, mut shared) = (Scene::new(), null_mut());
    unsafe {
        assert_eq!(astar_share(scene.grid, null(), &mut shared), ASTAR_OK);
        astar_free(std::mem::replace(&mut scene.grid, shared));
        assert_eq!(astar_set_cells(shared, &rect(WALL.x, WALL.y, 1, 1), &1, 1), ASTAR_OK);
        assert_eq!(astar_field_update(scene.field, &FIELD_QUERY), ASTAR_OK);
        assert_eq!(answer(|out| astar_field_cost(scene.field, START, out)), 3.0);
        assert_eq!(astar_search_restart(scene.search, &QUERY), ASTAR_OK);
        assert_eq!(astar_search_step(scene.search, 4), ASTAR_OK);
    }
}
