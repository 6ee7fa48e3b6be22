//! The C ABI's handles, which unlike Rust's may be changed by several threads and freed by any.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "every pointer is valid")]
#![allow(clippy::borrow_as_ptr, clippy::wildcard_imports, reason = "so that the calls read as they do in C")]

use std::ptr::{null, null_mut};
use std::sync::Barrier;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use std::thread;

use astar::ffi::*;

use crate::allocator::{assert_no_leak, held};

const LENGTH: usize = 200;
const ROW: AstarRect = AstarRect { x: 0, y: 0, width: LENGTH as i32, height: 1 };
static ENDS: [AstarPoint; 2] = [AstarPoint { x: 0, y: 0 }, AstarPoint { x: LENGTH as i32 - 1, y: 0 }];

fn towards(end: usize) -> (AstarQuery, AstarFieldQuery) {
    let (mut query, mut field): (AstarQuery, AstarFieldQuery) = unsafe { std::mem::zeroed() };
    (query.struct_size, query.start, query.goal) = (size_of_val(&query) as u32, ENDS[1 - end], ENDS[end]);
    (field.struct_size, field.sources, field.source_count) = (size_of_val(&field) as u32, &ENDS[end], 1);
    (query, field)
}

fn new_info() -> AstarPathInfo {
    AstarPathInfo { struct_size: size_of::<AstarPathInfo>() as u32, ..AstarPathInfo::default() }
}

/// A row of cells, a second handle to it, and a field and a search of that. The handles are numbered in this order.
#[derive(Default)]
struct Family {
    grids: [AtomicPtr<AstarGrid>; 2],
    field: AtomicPtr<AstarField>,
    search: AtomicPtr<AstarSearch>,
}

impl Family {
    fn new() -> Self {
        let (family, (query, field_query)) = (Self::default(), towards(0));
        let [first, second] = &family.grids;
        let statuses = unsafe {
            [
                astar_create(&ROW, [1; LENGTH].as_ptr(), LENGTH, null(), first.as_ptr()),
                astar_share(first.load(Relaxed), null(), second.as_ptr()),
                astar_field_create(second.load(Relaxed), &field_query, family.field.as_ptr()),
                astar_search_create(second.load(Relaxed), &query, family.search.as_ptr()),
            ]
        };
        assert_eq!(statuses, [ASTAR_OK; 4]);
        family
    }

    /// Aims a handle at one end of the row. Its answer must be whole for either, as another thread may aim it too.
    fn exercise(&self, handle: usize, end: usize) {
        let ((query, field_query), mut info) = (towards(end), new_info());
        let (field, search) = (self.field.load(Relaxed), self.search.load(Relaxed));
        let (mut costs, mut path) = ([0.0; LENGTH], [AstarPoint::default(); LENGTH]);
        unsafe {
            match handle {
                0 | 1 => {
                    let grid = self.grids[handle].load(Relaxed);
                    assert_eq!(astar_bake(grid, null()), ASTAR_OK);
                    assert_eq!(astar_find_path(grid, &query, path.as_mut_ptr(), LENGTH, &mut info), ASTAR_OK);
                }
                2 => {
                    assert_eq!(astar_field_update(field, &field_query), ASTAR_OK);
                    assert_eq!(astar_field_read(field, &ROW, costs.as_mut_ptr(), null_mut(), LENGTH), ASTAR_OK);
                    path = costs.map(|cost| AstarPoint { x: cost as i32, y: 0 });
                }
                _ => {
                    assert_eq!(astar_search_restart(search, &query), ASTAR_OK);
                    while astar_search_path(search, path.as_mut_ptr(), LENGTH, &mut info) == ASTAR_IN_PROGRESS {
                        assert!(matches!(astar_search_step(search, 20), ASTAR_OK | ASTAR_IN_PROGRESS));
                    }
                }
            }
        }
        let columns = path.iter().map(|point| point.x);
        assert!(columns.clone().eq(0..ROW.width) || columns.rev().eq(0..ROW.width), "handle {handle}: {path:?}");
    }

    fn free(&self, handle: usize) {
        unsafe {
            match handle {
                0 | 1 => astar_free(self.grids[handle].load(Relaxed)),
                2 => astar_field_free(self.field.load(Relaxed)),
                _ => astar_search_free(self.search.load(Relaxed)),
            }
        }
    }
}

#[test]
fn handles_are_freed_in_every_order() {
    let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    for order in orders.filter(|order| (0..4).all(|handle| order.contains(&handle))) {
        assert_no_leak(|| {
            let family = Family::new();
            for (freed, &handle) in order.iter().enumerate() {
                order[freed..].iter().for_each(|&alive| family.exercise(alive, freed % 2));
                family.free(handle);
            }
        });
    }
}

#[test]
fn handles_are_freed_while_other_threads_use_their_kin() {
    for round in 0..200 {
        let before = held();
        let (family, start) = (&Family::new(), &Barrier::new(4));
        let created = held() - before;
        let live = |handle: usize| {
            let before = held();
            start.wait();
            (0..(round >> (2 * handle)) % 4).for_each(|turn| family.exercise(handle, turn % 2));
            family.free(handle);
            held() - before
        };
        let freed: isize = thread::scope(|scope| {
            [0, 1, 2, 3]
                .map(|handle| scope.spawn(move || live(handle)))
                .map(|thread| thread.join().unwrap())
                .iter()
                .sum()
        });
        assert_eq!(created + freed, 0, "bytes leaked");
    }
}

#[test]
fn threads_share_one_grid_field_and_search() {
    let family = &Family::new();
    thread::scope(|scope| {
        for thread in 0..4 {
            scope.spawn(move || (0..1000).for_each(|turn| family.exercise(turn % 4, thread % 2)));
        }
    });
    (0..4).for_each(|handle| family.free(handle));
}
