//! The system's compilers, at their strictest.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const WARNINGS: &str = "-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wundef -Wcast-qual -Werror";
const C: &str = "-std=c99 -Wstrict-prototypes";
const CPP: &str = "-std=c++11 -fno-exceptions -fno-rtti -Wold-style-cast";

#[derive(Clone, Copy, Debug)]
pub enum Linking {
    Static,
    Shared,
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// What a command prints if it succeeds, or else its complaint. A crash is neither.
pub fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let [printed, complaint] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(output.status.code().is_some(), "{command:?} crashed: {complaint}");
    if output.status.success() { Ok(printed) } else { Err(complaint) }
}

pub fn compile(source: &Path) -> Command {
    let is_c = source.extension().is_some_and(|extension| extension == "c");
    let (variable, usual, dialect) = if is_c { ("CC", "cc", C) } else { ("CXX", "c++", CPP) };
    let compiler = env::var(variable).unwrap_or_else(|_| usual.to_owned());
    let mut words = [&compiler, dialect, WARNINGS].into_iter().flat_map(str::split_whitespace);
    let mut command = Command::new(words.next().unwrap());
    command.args(words).arg("-Iinclude").arg(source);
    command
}

/// Gives the path of the program.
pub fn build(source: impl AsRef<Path>, linking: Linking) -> PathBuf {
    let source = source.as_ref();
    let program = scratch(&format!("{}-{linking:?}", source.file_name().unwrap().to_string_lossy()));
    let libraries = &*crate::libraries::FOLDER;
    let mut command = compile(source);
    match linking {
        Linking::Static => command.arg(libraries.join("libastar.a")).args(["-lpthread", "-ldl", "-lm"]),
        Linking::Shared => {
            command.arg("-L").arg(libraries).arg("-lastar").arg(format!("-Wl,-rpath,{}", libraries.display()))
        }
    };
    run(command.arg("-o").arg(&program)).unwrap_or_else(|complaint| panic!("{complaint}"));
    program
}
