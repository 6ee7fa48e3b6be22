//! A panic at one place after another, in every function of the C ABI.
//!
//! This is a module of the library's unit tests. Only they have [`fault_point`], so no other build holds a trace of it.

#[path = "fuse.rs"]
pub mod fuse;
#[path = "../model/mod.rs"]
pub mod model;
#[path = "script/mod.rs"]
mod script;

use std::env;
use std::panic::resume_unwind;
use std::process::Command;

use astar::ffi::{ASTAR_ERROR_INTERNAL, astar_bounds};
use script::{FUNCTIONS, Setting, sweep};

const ALOUD: &str = "ASTAR_PANIC_ALOUD";

/// A place where the library may be made to panic. It skips the panic hook, and so the message, unless asked.
#[inline]
pub fn fault_point() {
    if fuse::blows() {
        assert!(env::var_os(ALOUD).is_none(), "an injected bug");
        resume_unwind(Box::new(()));
    }
}

#[test]
fn a_panic_in_any_call_is_reported_and_leads_to_no_wrong_answer() {
    let sides = |random: &mut fastrand::Rng| (random.i32(3..14), random.i32(3..14));
    let setting = Setting { sides, fault: ASTAR_ERROR_INTERNAL };
    for &(function, _) in FUNCTIONS {
        let struck = (0..40).filter(|&seed| sweep(setting, function, seed, |fuse| fuse + 1 + fuse / 8)).count();
        assert!(struck > 0, "{function} met no fault point");
    }
}

/// The test runs itself again, as a host whose console can be read.
#[test]
#[allow(unsafe_code)]
fn a_panic_writes_its_message_to_standard_error() {
    if env::var_os(ALOUD).is_some() {
        // SAFETY: null is allowed for every pointer.
        let (status, _) = fuse::burn(1, || unsafe { astar_bounds(std::ptr::null(), std::ptr::null_mut()) });
        return assert_eq!(status, ASTAR_ERROR_INTERNAL);
    }
    let mut host = Command::new(env::current_exe().unwrap());
    let output = host.args(["a_panic_writes_its_message", "--nocapture"]).env(ALOUD, "1").output().unwrap();
    assert!(output.status.success() && String::from_utf8(output.stderr).unwrap().contains("an injected bug"));
}
