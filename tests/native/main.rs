//! Compiles C and C++ against the library that cargo has just built, and runs it: the examples, the wrapper and the recipes.
//!
//! It needs GCC or Clang, as `cc` and `c++` or in `CC` and `CXX`.

mod example;
mod libraries;
mod toolchain;

use std::fmt::Write;
use std::fs;
use std::process::Command;

use toolchain::{Linking, build, compile, run, scratch};

#[test]
fn the_c_header_stands_alone_as_c99_and_as_cpp11() {
    for name in ["header.c", "header.cpp"] {
        let source = scratch(name);
        fs::write(&source, "#include \"astar.h\"\n#include \"astar.h\"\n").unwrap();
        run(compile(&source).arg("-fsyntax-only")).unwrap();
    }
}

#[test]
fn the_c_example_runs_on_the_static_and_the_shared_library() {
    for linking in [Linking::Static, Linking::Shared] {
        let output = run(&mut Command::new(build("examples/c/main.c", linking)));
        assert_eq!(output.unwrap(), "cost 6.83: (0,0) (1,1) (1,2) (2,2) (3,2) (3,1) (4,0)\n");
    }
}

#[test]
fn every_member_of_the_cpp_wrapper_works() {
    run(&mut Command::new(build("tests/native/wrapper.cpp", Linking::Shared))).unwrap();
}

#[test]
fn every_cpp_call_for_routes_works() {
    run(&mut Command::new(build("tests/native/routes.cpp", Linking::Shared))).unwrap();
}

#[test]
fn the_cpp_wrapper_does_no_needless_work() {
    run(&mut Command::new(build("tests/native/effort.cpp", Linking::Shared))).unwrap();
}

#[test]
fn the_recipes_do_what_they_say() {
    assert_eq!(run_code_of("docs/recipes.md"), 6, "each kind of game has its code");
}

#[test]
fn the_other_pages_do_what_they_say() {
    for (page, blocks) in
        [("README.md", 1), ("docs/crowds.md", 1), ("docs/routes.md", 2), ("docs/rules.md", 1), ("docs/saves.md", 1)]
    {
        assert_eq!(run_code_of(page), blocks, "{page}");
    }
}

/// Runs a page's C++ blocks, and tells how many there are.
fn run_code_of(file: &str) -> usize {
    let page = fs::read_to_string(file).unwrap();
    let mut blocks = String::new();
    for (at, fence) in page.match_indices("```cpp") {
        let (code, _) = page[at + fence.len()..].split_once("```").unwrap();
        let line = page[..at].lines().count() + 1;
        writeln!(blocks, "{{\n#line {line} \"{file}\"\n{code}}}").unwrap();
    }
    let source = scratch(&format!("{}.cpp", file.replace(['/', '.'], "_")));
    fs::write(&source, format!("#include <cassert>\n#include \"astar_crowd.hpp\"\nint main() {{\n{blocks}}}\n"))
        .unwrap();
    run(&mut Command::new(build(source, Linking::Shared))).unwrap();
    blocks.matches("#line").count()
}
