//! Whether a wrapper offers the whole ABI: each function, each constant, and each field of a struct that may grow.

use std::{collections::HashSet, fs, path::Path};

use crate::{NOTICE, Result, constant, files};

const SOURCES: [&str; 5] = ["cs", "hpp", "py", "pyx", "pxi"];

/// Fails unless the code in the wrapper's folder uses all the names.
pub fn check<'a>(names: impl Iterator<Item = &'a str>, wrapper: &str) -> Result<()> {
    let mut code = String::new();
    for file in files(Path::new(wrapper))? {
        if file.extension().is_some_and(|extension| SOURCES.iter().any(|known| extension == *known)) {
            let text = fs::read_to_string(file)?;
            if !text.contains(NOTICE) {
                code.extend(text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(['/', '#'])));
            }
        }
    }
    let used: HashSet<_> = words(&code).collect();
    let missing: Vec<_> = names.filter(|name| !used.contains(name)).collect();
    if missing.is_empty() { Ok(()) } else { Err(format!("{wrapper} lacks {}", missing.join(", ")).into()) }
}

pub fn functions(c: &str) -> impl Iterator<Item = &str> {
    words(c).filter(|word| word.starts_with("astar_"))
}

pub fn names(c: &str) -> impl Iterator<Item = &str> {
    // An error without an exception of its own gets the general one.
    let constants = c.lines().filter_map(constant).filter(|(_, value)| !value.starts_with('-')).map(|(name, _)| name);
    let bodies = c.split("struct_size;").skip(1).filter_map(|rest| rest.split('}').next());
    let fields = bodies.flat_map(|body| body.split(';')).filter_map(|field| words(field).last());
    functions(c).chain(constants).chain(fields.filter(|&field| field != "reserved"))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}
