//! Any bytes as a script of calls to the C ABI, with good and bad arguments and failing allocations, against the model.

#![no_main]

#[path = "../tests/faults/allocator.rs"]
mod allocator;
#[path = "../tests/faults/fuse.rs"]
mod fuse;
#[path = "../tests/model/mod.rs"]
mod model;
#[path = "../tests/faults/script/mod.rs"]
mod script;

use script::{Setting, parse, play, usual_sides};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let setting = Setting { sides: usual_sides, fault: astar::ffi::ASTAR_ERROR_OUT_OF_MEMORY };
    allocator::assert_no_leak(|| play(setting, &parse(bytes)));
});
