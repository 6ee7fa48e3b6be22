//! The scripts of the fuzz target, from seeded bytes.

use astar::ffi::ASTAR_ERROR_OUT_OF_MEMORY;
use fastrand::Rng;

use crate::allocator::assert_no_leak;
use crate::extremes::on_a_small_stack;
use crate::script::{FUNCTIONS, Setting, parse, play, usual_sides};

/// Each script leaves out some functions, so that it need not meet links or fences, say.
pub fn play_seed(seed: u64, length: usize, sides: fn(&mut Rng) -> (i32, i32)) {
    let mut random = Rng::with_seed(seed);
    let functions: Vec<u8> = (0..96).filter(|_| random.bool()).collect();
    let call = |_| {
        let mut bytes = random.u64(..).to_le_bytes();
        bytes[0] = functions[random.usize(..functions.len())];
        bytes
    };
    let calls = parse((0..length).map(call).collect::<Vec<_>>().as_flattened());
    assert_no_leak(|| play(Setting { sides, fault: ASTAR_ERROR_OUT_OF_MEMORY }, &calls));
}

#[test]
fn good_bad_and_interrupted_calls_on_a_small_stack() {
    on_a_small_stack(|| (0..300).for_each(|seed| play_seed(seed, 120, usual_sides)));
}

#[test]
fn the_scripts_call_every_function_that_has_a_handle() {
    let declarations = include_str!("../../include/astar.h").lines();
    let names =
        declarations.filter_map(|line| line.strip_prefix("AstarStatus astar_").or(line.strip_prefix("void astar_")));
    let mut declared: Vec<_> = names.map(|rest| rest.split_once('(').unwrap().0).collect();
    let mut called: Vec<_> = FUNCTIONS.iter().map(|function| function.0).collect();
    declared.sort_unstable();
    called.sort_unstable();
    assert_eq!(called, declared);
}
