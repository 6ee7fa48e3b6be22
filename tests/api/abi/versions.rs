//! Structs from an older header are smaller, and those from a newer one larger.

use super::*;

const POISON: u8 = 0xA5;

/// A struct of `size` bytes, zero where it is longer than ours, and followed by poison.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(8))]
struct Resized([u8; 128]);

impl Resized {
    fn new<T>(value: T, size: usize) -> Self {
        let mut resized = Self([0; 128]);
        unsafe { resized.pointer::<T>().write(value) };
        resized.0[size..].fill(POISON);
        resized.0[..4].copy_from_slice(&(size as u32).to_ne_bytes());
        resized
    }

    fn pointer<T>(&mut self) -> *mut T {
        (&raw mut *self).cast()
    }
}

/// Tries every size. What follows the struct must not be read, and a part that is unknown must be zero.
fn assert_grows<T: Copy>(value: T, smallest: usize, call: impl Fn(*const T) -> AstarStatus) {
    for size in (0..=size_of::<T>() + 24).step_by(4) {
        let mut resized = Resized::new(value, size);
        let expected = if size < smallest { ASTAR_ERROR_INVALID_ARGUMENT } else { ASTAR_OK };
        assert_eq!(call(resized.pointer()), expected, "size {size}");
        if size > size_of::<T>() {
            resized.0[size - 1] = 1;
            assert_eq!(call(resized.pointer()), ASTAR_ERROR_INVALID_ARGUMENT, "size {size} with an unknown setting");
        }
    }
}

#[test]
fn rules() {
    assert_grows(AstarRules { moves: ASTAR_MOVES_8_SQUEEZE, ..RULES }, 8, |rules| unsafe {
        let mut grid = null_mut();
        let status = astar_create(&rect(0, 0, 2, 2), [1, 0, 0, 1].as_ptr(), 4, rules, &mut grid);
        assert!(grid.is_null() || answer(|out| astar_is_reachable(grid, point(0, 0), point(1, 1), out)) == 1);
        astar_free(grid);
        status
    });
}

#[test]
fn queries() {
    let scene = Scene::new();
    assert_grows(QUERY, 24, |query| {
        let (mut points, mut info) = ([UNTOUCHED; 8], INFO);
        let status = unsafe { astar_find_path(scene.grid, query, points.as_mut_ptr(), 8, &mut info) };
        assert_eq!(points == PATH, status == ASTAR_OK);
        status
    });
    assert_grows(QUERY, 24, |query| unsafe { astar_search_restart(scene.search, query) });
    assert_grows(FIELD_QUERY, if cfg!(target_pointer_width = "64") { 40 } else { 32 }, |query| unsafe {
        astar_field_update(scene.field, query)
    });
    assert_grows(BAKE_OPTIONS, 16, |options| unsafe { astar_bake(scene.grid, options) });
}

#[test]
fn an_info_is_written_only_within_its_size() {
    let scene = Scene::new();
    let expected = AstarPathInfo { point_count: 8, cost: 7.0, ..AstarPathInfo::default() };
    for size in [16, 24, 32, 48] {
        let (mut points, mut info) = ([UNTOUCHED; 8], Resized::new(INFO, size));
        assert_eq!(unsafe { astar_find_path(scene.grid, &QUERY, points.as_mut_ptr(), 8, info.pointer()) }, ASTAR_OK);
        assert_eq!(info, Resized::new(expected, size));
    }
}

#[test]
fn a_batch_takes_the_first_versions_queries_packed_tightly() {
    let (scene, mut infos) = (Scene::new(), [INFO; 2]);
    let queries = [GOAL, PATH[2]].map(|goal| [24, ASTAR_COST_ONLY as i32, START.x, START.y, goal.x, goal.y]);
    let (first, stride) = (queries.as_ptr().cast(), 32);
    assert_eq!(
        unsafe { astar_find_paths(scene.grid, first, 24, 2, null_mut(), 0, infos.as_mut_ptr(), stride) },
        ASTAR_OK
    );
    assert_eq!(infos.map(|info| info.cost), [7.0, 2.0]);
}
