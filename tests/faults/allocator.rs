//! The global allocator. It keeps accounts for each thread, and fails where the fuse blows.

#![allow(unsafe_code, reason = "an allocator")]
#![allow(dead_code, reason = "the fuzz target uses a part")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;
use std::sync::Barrier;

use crate::fuse;

thread_local! {
    static COUNT: Cell<usize> = const { Cell::new(0) };
    static HELD: Cell<isize> = const { Cell::new(0) };
    static PAUSE: Cell<Option<&'static Barrier>> = const { Cell::new(None) };
}

/// How often `work` allocates, or changes the size of an allocation.
pub fn allocations(work: impl FnOnce()) -> usize {
    let before = COUNT.get();
    work();
    COUNT.get() - before
}

/// The bytes that this thread has allocated, less those that it has freed.
pub fn held() -> isize {
    HELD.get()
}

#[track_caller]
pub fn assert_no_leak<T: Copy>(work: impl FnOnce() -> T) -> T {
    let before = held();
    let result = work();
    assert_eq!(held() - before, 0, "bytes leaked");
    result
}

/// Makes this thread's next allocation wait at `barrier` twice: to say that it is there, and to be let go.
pub fn pause_in_next_allocation(barrier: &'static Barrier) {
    PAUSE.set(Some(barrier));
}

struct Accountant;

#[global_allocator]
static ALLOCATOR: Accountant = Accountant;

fn grant(old_size: usize, new_size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    if let Some(barrier) = PAUSE.take() {
        barrier.wait();
        barrier.wait();
    }
    let memory = if fuse::blows() { null_mut() } else { allocate() };
    if !memory.is_null() {
        COUNT.set(COUNT.get() + 1);
        HELD.set(HELD.get() + new_size as isize - old_size as isize);
    }
    memory
}

// SAFETY: every request goes to the system's allocator as it came, or fails.
#[allow(clippy::undocumented_unsafe_blocks, reason = "as above")]
unsafe impl GlobalAlloc for Accountant {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        grant(0, layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        grant(0, layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        grant(layout.size(), new_size, || unsafe { System.realloc(memory, layout, new_size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        unsafe { System.dealloc(memory, layout) }
    }
}
