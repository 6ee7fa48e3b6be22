//! The C calls: what they refuse, and the sizes of their structs.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "every pointer is null or valid")]
#![allow(clippy::borrow_as_ptr, clippy::wildcard_imports, reason = "so that the calls read as they do in C")]

use std::mem::zeroed;
use std::ptr::{null, null_mut};

use astar::ffi::*;

const fn at(x: f64, y: f64) -> AstarPosition {
    AstarPosition { x, y }
}

const UNIT: AstarUnit =
    AstarUnit { struct_size: 48, position: at(1.5, 1.5), speed: 0.5, radius: 0.4, ..unsafe { zeroed() } };
const ORDER: AstarOrder = AstarOrder { struct_size: 40, goal: at(6.5, 1.5), ..unsafe { zeroed() } };
const INVALID: AstarStatus = ASTAR_ERROR_INVALID_ARGUMENT;

/// A crowd with two units, which outlives its grid's handle.
unsafe fn crowd(mode: i32) -> (*mut AstarCrowd, [u32; 2]) {
    let (mut grid, mut crowd, mut ids) = (null_mut(), null_mut(), [0; 2]);
    unsafe {
        astar_create(&AstarRect { x: 0, y: 0, width: 8, height: 4 }, [1; 32].as_ptr(), 32, null(), &mut grid);
        assert_eq!(astar_crowd_create(grid, &AstarCrowdOptions { struct_size: 8, mode: 2 }, &mut crowd), INVALID);
        assert_eq!(astar_crowd_create(grid, &AstarCrowdOptions { struct_size: 8, mode }, &mut crowd), ASTAR_OK);
        astar_free(grid);
        assert_eq!(astar_crowd_add(crowd, &UNIT, &mut ids[0]), ASTAR_OK);
        assert_eq!(
            astar_crowd_add(
                crowd,
                &AstarUnit { struct_size: 40, position: at(1.5, 3.5), kind: 9, ..UNIT },
                &mut ids[1]
            ),
            ASTAR_OK
        );
    }
    (crowd, ids)
}

unsafe fn saved(crowd: *const AstarCrowd) -> Vec<u8> {
    let mut count = 0;
    assert_eq!(unsafe { astar_crowd_save(crowd, null_mut(), 0, &mut count) }, ASTAR_ERROR_BUFFER_TOO_SMALL);
    let mut bytes = vec![0; count];
    assert_eq!(unsafe { astar_crowd_save(crowd, bytes.as_mut_ptr(), count, &mut count) }, ASTAR_OK);
    bytes
}

#[test]
fn bad_values_are_refused_and_change_nothing() {
    for mode in [ASTAR_CROWD_FREE, ASTAR_CROWD_TILES] {
        unsafe {
            let ((crowd, ids), mut id) = (crowd(mode), 77);
            let before = saved(crowd);
            for bad in [f64::NAN, f64::INFINITY, -0.1, 1e-9, 1.01] {
                assert_eq!(astar_crowd_add(crowd, &AstarUnit { speed: bad, ..UNIT }, &mut id), INVALID);
                assert_eq!(astar_crowd_add(crowd, &AstarUnit { radius: bad / 2.0, ..UNIT }, &mut id), INVALID);
                assert_eq!(astar_crowd_set_speed(crowd, ids[0], bad), INVALID);
            }
            let outside = ASTAR_ERROR_OUT_OF_BOUNDS;
            for (bad, status) in [(at(f64::NAN, 1.0), INVALID), (at(8.0, 1.0), outside), (at(1.0, -1e300), outside)] {
                assert_eq!(astar_crowd_add(crowd, &AstarUnit { position: bad, ..UNIT }, &mut id), status);
                assert_eq!(astar_crowd_order(crowd, ids.as_ptr(), 2, &AstarOrder { goal: bad, ..ORDER }), status);
                assert_eq!(astar_crowd_place(crowd, ids[0], bad), status);
                assert_eq!(astar_crowd_near(crowd, bad, 1.0, null_mut(), 0, &mut 0), status);
            }
            for bad in
                [AstarUnit { flags: 1, ..UNIT }, AstarUnit { kind: 1, ..UNIT }, AstarUnit { struct_size: 32, ..UNIT }]
            {
                assert_eq!(astar_crowd_add(crowd, &bad, &mut id), INVALID);
            }
            let follow = |target| AstarOrder { flags: ASTAR_ORDER_FOLLOW, target, ..ORDER };
            let both = AstarOrder { flags: ASTAR_ORDER_STOP | ASTAR_ORDER_HOLD, ..ORDER };
            for bad in [
                AstarOrder { range: -1.0, ..ORDER },
                AstarOrder { reserved: 1, ..ORDER },
                both,
                follow(0),
                follow(ids[1]),
            ] {
                assert_eq!(astar_crowd_order(crowd, ids.as_ptr(), 2, &bad), INVALID);
            }
            assert_eq!(astar_crowd_order(crowd, [ids[0], 0].as_ptr(), 2, &ORDER), INVALID);
            assert_eq!(astar_crowd_order(crowd, null(), 2, &ORDER), ASTAR_ERROR_NULL_POINTER);
            assert_eq!(astar_crowd_add(crowd, &UNIT, null_mut()), ASTAR_ERROR_NULL_POINTER);
            assert_eq!(astar_crowd_remove(crowd, ids[1] + 1), INVALID);
            assert_eq!(astar_crowd_step(null_mut()), ASTAR_ERROR_NULL_POINTER);
            assert_eq!(astar_crowd_load(crowd, before.as_ptr(), 20), ASTAR_ERROR_CORRUPT);
            assert_eq!((saved(crowd), id), (before, 77));
            astar_crowd_free(crowd);
        }
    }
}

#[test]
fn read_touches_only_the_size_of_each_state() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    struct Soldier([u32; 2], [f64; 2], u64);
    unsafe {
        let (crowd, ids) = crowd(ASTAR_CROWD_TILES);
        astar_crowd_order(crowd, ids.as_ptr(), 1, &AstarOrder { struct_size: 24, range: -1.0, ..ORDER });
        astar_crowd_step(crowd);
        let blank = [Soldier([24, 9], [0.0; 2], 7), Soldier([0, 9], [0.0; 2], 8)];
        let mut soldiers = blank;
        assert_eq!(astar_crowd_read(crowd, ids.as_ptr(), 2, soldiers.as_mut_ptr().cast(), 16), INVALID);
        assert_eq!(astar_crowd_read(crowd, [ids[0], 5].as_ptr(), 2, soldiers.as_mut_ptr().cast(), 32), INVALID);
        assert_eq!(soldiers, blank);
        assert_eq!(astar_crowd_read(crowd, ids.as_ptr(), 2, soldiers.as_mut_ptr().cast(), 32), ASTAR_OK);
        assert_eq!(soldiers, [Soldier([24, 5], [2.0, 1.5], 7), Soldier([24, 0], [1.5, 3.5], 8)]);
        astar_crowd_free(crowd);
    }
}
