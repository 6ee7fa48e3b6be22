//! Every bit of `flags` is taken, known to belong elsewhere, or unknown.

use super::*;

const PATH_ONLY: u32 = ASTAR_WAYPOINTS
    | ASTAR_NEAREST
    | ASTAR_SMOOTH
    | ASTAR_COST_ONLY
    | ASTAR_GOAL_LIST
    | ASTAR_IN_RANGE
    | ASTAR_ALLOW_BLOCKED_START;
const SHARED: u32 = ASTAR_LIMIT_COST | ASTAR_ALLOW_BLOCKED_GOAL;
const KNOWN: u32 = PATH_ONLY | SHARED | ASTAR_BLIND | ASTAR_FROM_SOURCES | ASTAR_FLEE;

fn assert_takes(taken: u32, call: impl Fn(u32) -> AstarStatus) {
    for flag in (0..32).map(|bit| 1 << bit) {
        if flag & taken != 0 {
            assert!(call(flag) >= 0, "flag {flag}");
        } else if flag & KNOWN != 0 {
            assert_eq!(call(flag), ASTAR_ERROR_UNSUPPORTED, "flag {flag}");
        } else {
            assert_eq!([call(flag), call(flag | KNOWN)], [ASTAR_ERROR_INVALID_ARGUMENT; 2], "flag {flag}");
        }
    }
}

#[test]
fn an_unknown_flag_is_invalid_wherever_it_lies_among_the_known() {
    let scene = Scene::new();
    assert_takes(PATH_ONLY | SHARED, |flags| {
        let (mut points, mut info) = ([UNTOUCHED; 8], INFO);
        unsafe { astar_find_path(scene.grid, &AstarQuery { flags, ..QUERY }, points.as_mut_ptr(), 8, &mut info) }
    });
    assert_takes(PATH_ONLY | SHARED | ASTAR_BLIND, |flags| unsafe {
        astar_search_restart(scene.search, &AstarQuery { flags, ..QUERY })
    });
    assert_takes(SHARED | ASTAR_FROM_SOURCES | ASTAR_FLEE, |flags| unsafe {
        astar_field_update(scene.field, &AstarFieldQuery { flags, ..FIELD_QUERY })
    });
}

#[test]
fn with_the_goal_list_flag_the_single_goal_is_not_read() {
    let (scene, mut info) = (Scene::new(), INFO);
    for goal in [GOAL, OUTSIDE] {
        let query = AstarQuery { flags: ASTAR_GOAL_LIST, goal, ..QUERY };
        assert_eq!(unsafe { astar_find_path(scene.grid, &query, null_mut(), 0, &mut info) }, ASTAR_NO_PATH);
    }
}
