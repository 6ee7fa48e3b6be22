//! The static and the shared library, for C programs to link to. `cargo test` alone does not build the shared one.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

/// Where they lie, once they are up to date.
pub static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
    let mut cargo = Command::new(env!("CARGO"));
    // With a test among the targets, the dependencies get the same features as for this one, and are not built again.
    cargo.args(["build", "--quiet", "--lib", "--test", "header", "--target-dir"]).arg(folder.parent().unwrap());
    cargo.args(["--profile", if cfg!(debug_assertions) { "test" } else { "release" }]);
    cargo.args(cfg!(not(feature = "simd")).then_some("--no-default-features"));
    assert!(cargo.status().unwrap().success(), "{cargo:?} failed");
    folder
});
