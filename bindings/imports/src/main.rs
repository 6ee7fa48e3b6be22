//! Generates each language's declarations of the C ABI from `src/ffi`.
//!
//! `cargo run --manifest-path bindings/imports/Cargo.toml` writes them. With `-- --check` it fails if one is old,
//! or if the C#, Python or C++ wrapper leaves out a part of the ABI.

mod coverage;

use std::path::{Path, PathBuf};
use std::{env, error::Error, fmt::Write, fs, process};

use cbindgen::{Config, Language, Style};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const NOTICE: &str = "Generated from src/ffi by `cargo run --manifest-path bindings/imports/Cargo.toml`.";

fn main() -> Result<()> {
    env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))?;
    let check = env::args().any(|argument| argument == "--check");
    let c = declarations(Language::C)?;
    for (path, text) in [
        ("bindings/unity/Runtime/Core/Native/Imports.g.cs", csharp(&c)?),
        ("bindings/python/src/astar/_abi.pxd", cython()?),
        ("bindings/python/src/astar/_constants.py", python(&c)?),
        ("examples/lua/astar_abi.lua", lua(&c)),
    ] {
        if !check {
            fs::write(path, text)?;
        } else if !fs::read_to_string(path)?.lines().eq(text.lines()) {
            return Err(format!("{path} is old. {NOTICE}").into());
        }
    }
    if check {
        coverage::check(coverage::names(&c), "bindings/unity/Runtime/Core")?;
        coverage::check(coverage::names(&c), "bindings/python/src/astar")?;
        // C++ uses the constants, the structs and the version as C has them.
        coverage::check(coverage::functions(&c).filter(|&name| name != "astar_version"), "include")?;
    }
    Ok(())
}

/// Every file below a folder, in a fixed order.
fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        found.extend(if path.is_dir() { files(&path)? } else { vec![path] });
    }
    found.sort();
    Ok(found)
}

fn csharp(c: &str) -> Result<String> {
    // csbindgen leaves out negative constants, and writes only to files.
    let mut errors = String::new();
    for (name, value) in c.lines().filter_map(constant).filter(|(_, value)| value.starts_with('-')) {
        writeln!(errors, "        internal const int {name} = {value};")?;
    }
    let file = env::temp_dir().join(format!("astar-imports-{}.cs", process::id()));
    files(Path::new("src/ffi"))?
        .iter()
        .fold(csbindgen::Builder::new(), csbindgen::Builder::input_extern_file)
        .csharp_file_header(format!("// {NOTICE}\nusing size_t = System.UIntPtr;"))
        .csharp_file_footer(format!(
            "namespace Astar.Native\n{{\n    internal static partial class Imports\n    {{\n{errors}    }}\n}}"
        ))
        .csharp_namespace("Astar.Native")
        .csharp_class_name("Imports")
        .csharp_dll_name("astar")
        .csharp_dll_name_if("(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", "__Internal")
        .csharp_type_rename(|name| name.replace("Astar", "Raw"))
        .csharp_generate_const_filter(|name| name.starts_with("ASTAR_"))
        .generate_csharp_file(&file)?;
    let text = fs::read_to_string(&file)?;
    fs::remove_file(file)?;
    // The header is the manual of the raw calls.
    let code = text.lines().map(str::trim_end).filter(|line| !line.trim_start().starts_with("///"));
    Ok(code.collect::<Vec<_>>().join("\n").trim().to_owned() + "\n")
}

fn cython() -> Result<String> {
    let body = declarations(Language::Cython)?
        .replace("cdef extern from *:", "cdef extern from \"astar.h\" nogil:")
        // A keyword there, as a parameter and as a field.
        .replace(" from,", " from_,")
        .replace(" from;", " from_ \"from\";");
    Ok(format!("# {NOTICE}\nfrom libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t\n\n{body}"))
}

fn python(c: &str) -> Result<String> {
    let mut text = format!("# {NOTICE}\nfrom typing import Final\n\n");
    for (name, value) in c.lines().filter_map(constant) {
        writeln!(text, "{name}: Final = {value}")?;
    }
    Ok(text)
}

/// The FFI has no preprocessor, so each `#define` becomes an enum.
fn lua(c: &str) -> String {
    let lines = c.lines().filter(|line| !line.is_empty()).map(|line| match constant(line) {
        Some((name, value)) => format!("enum {{ {name} = {value} }};"),
        None => line.to_owned(),
    });
    format!("-- {NOTICE}\nrequire(\"ffi\").cdef([[\n{}\n]])\n", lines.collect::<Vec<_>>().join("\n"))
}

fn constant(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("#define ")?.split_once(' ')
}

fn declarations(language: Language) -> Result<String> {
    let mut config = Config::default();
    (config.language, config.style, config.line_length) = (language, Style::Type, 120);
    (config.no_includes, config.documentation) = (true, false);
    let mut text = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs").generate()?.write(&mut text);
    Ok(String::from_utf8(text)?)
}
