//! Counts the places where a call could be interrupted, and tells at which one it is.

use std::cell::Cell;

thread_local! {
    /// How many places remain, the fatal one included. 0: the fuse is not lit.
    static LENGTH: Cell<u32> = const { Cell::new(0) };
}

/// Runs `work`, to be interrupted at its `length`th place on this thread, or never for 0. Tells whether it was.
pub fn burn<T>(length: u32, work: impl FnOnce() -> T) -> (T, bool) {
    LENGTH.set(length);
    let result = work();
    (result, LENGTH.replace(0) == 0 && length > 0)
}

/// Passes one place.
#[inline]
pub fn blows() -> bool {
    LENGTH.replace(LENGTH.get().saturating_sub(1)) == 1
}
