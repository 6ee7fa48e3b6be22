//! Whether a wrapper offers the whole ABI: each function, each constant, and each field of a struct that may grow.

use std::{collections::HashSet, fs, path::Path};

use crate::{NOTICE, Result, constant, files};

pub fn check(c: &str, wrapper: &str) -> Result<()> {
    let mut code = String::new();
    for file in files(Path::new(wrapper))? {
        if file.extension().is_some_and(|extension| ["cs", "py", "pyx", "pxi"].iter().any(|known| extension == *known))
        {
            let text = fs::read_to_string(file)?;
            if !text.contains(NOTICE) {
                code.extend(text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(['/', '#'])));
            }
        }
    }
    let used: HashSet<_> = words(&code).collect();
    let missing: Vec<_> = names(c).filter(|name| !used.contains(name)).collect();
    if missing.is_empty() { Ok(()) } else { Err(format!("{wrapper} lacks {}", missing.join(", ")).into()) }
}

fn names(c: &str) -> impl Iterator<Item = &str> {
    let functions = words(c).filter(|word| word.starts_with("astar_"));
    // An error without an exception of its own gets the general one.
    let constants = c.lines().filter_map(constant).filter(|(_, value)| !value.starts_with('-')).map(|(name, _)| name);
    let bodies = c.split("struct_size;").skip(1).filter_map(|rest| rest.split('}').next());
    let fields = bodies.flat_map(|body| body.split(';')).filter_map(|field| words(field).last());
    functions.chain(constants).chain(fields.filter(|&field| field != "reserved"))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}
