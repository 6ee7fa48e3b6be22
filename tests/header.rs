//! The committed C header is the one that the source generates.

use std::{env, fs};

#[test]
fn the_committed_header_is_current() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/astar.h"));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/include/astar.h");
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(path, generated).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().lines().eq(generated.lines()),
        "include/astar.h is old: run `make header`"
    );
}
