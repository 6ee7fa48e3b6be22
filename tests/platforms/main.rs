//! The golden hash and the released ABI, on this machine. `tests/platforms/run` repeats them on other platforms.
#![cfg(unix)]

#[path = "../native/libraries.rs"]
mod libraries;

use std::{env, fs, path::Path, process::Command};

const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/platforms");

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{command:?}: {}\n{out}{err}", output.status);
    out.into_owned()
}

fn compiler() -> Command {
    let mut command = Command::new(env::var_os("CC").unwrap_or("cc".into()));
    command.current_dir(HERE).args(["-std=c11", "-O1", "-I../../include"]);
    command
}

/// Links C files with the shared library, and runs them.
fn run(name: &str, sources: &[&str]) -> String {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let library = libraries::FOLDER.join(format!("libastar{}", env::consts::DLL_SUFFIX));
    output_of(compiler().args(sources).arg(library).arg("-o").arg(&program));
    output_of(&mut Command::new(program))
}

#[test]
fn the_golden_hash_is_unchanged() {
    let line =
        run("golden", &["golden/main.c", "golden/golden.c", "golden/answers.c", "golden/crowds.c", "golden/maps.c"]);
    let expected = Path::new(HERE).join("golden/expected.txt");
    if env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(&expected, &line).unwrap();
    }
    assert_eq!(
        line.trim(),
        fs::read_to_string(expected).unwrap().trim(),
        "some answer changed, which breaks replays; if that is meant, run `UPDATE_GOLDEN=1 cargo test --test platforms`"
    );
}

#[test]
fn the_released_abi_is_unchanged() {
    output_of(compiler().args(["-fsyntax-only", "-Wpadded", "-Werror", "abi/frozen.c"]));
}

#[test]
fn every_name_in_the_header_is_frozen() {
    fn words(source: &str) -> impl Iterator<Item = &str> {
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
    }
    let frozen: Vec<_> = words(include_str!("abi/frozen.c")).chain(["ASTAR_H"]).collect();
    let missing: Vec<_> = words(include_str!("../../include/astar.h"))
        .filter(|word| word.to_lowercase().starts_with("astar") && !frozen.contains(word))
        .collect();
    assert!(missing.is_empty(), "add {missing:?} to tests/platforms/abi/frozen.c");
}

#[test]
fn a_caller_with_the_smallest_structs_works() {
    assert_eq!(run("smallest", &["abi/smallest.c"]), "");
}
