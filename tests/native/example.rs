//! The C++ example, on map files as people save them.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, iter};

use crate::toolchain::{Linking, build, run, scratch};

static EXAMPLE: LazyLock<PathBuf> = LazyLock::new(|| build("examples/cpp/main.cpp", Linking::Shared));

const GRID: &str = ".#.\n.#.\n.3.\n";
const MOVING_AI: &str = "type octile\nheight 3\nwidth 3\nmap\n.@.\nGTS\n...\n";
const ACROSS: &str = "0 0 2 0";

/// What the example prints, up to its times.
fn solve(map: impl AsRef<[u8]>, ends: &str) -> Result<String, String> {
    static FILES: AtomicUsize = AtomicUsize::new(0);
    let file = scratch(&format!("map {}.txt", FILES.fetch_add(1, Ordering::Relaxed)));
    fs::write(&file, map).unwrap();
    let output = run(Command::new(&*EXAMPLE).arg(file).args(ends.split(' ')))?;
    Ok(output.split_once("time: ").unwrap().0.to_owned())
}

#[test]
fn it_has_a_map_of_its_own() {
    let output = run(&mut Command::new(&*EXAMPLE)).unwrap();
    assert!(["S", "*", "G", "cost 41.142,", " us "].iter().all(|part| output.contains(part)), "{output}");
}

#[test]
fn both_formats_are_read_however_they_were_saved() {
    for (map, cost) in [(GRID, 8), (MOVING_AI, 6)] {
        for text in [
            map.to_owned(),
            map.replace('\n', "\r\n"),
            map.replace('\n', "\r"),
            map.replace('\n', " \t\n\n"),
            map.trim_end().to_owned(),
            map.to_uppercase(),
            map.to_lowercase(),
            format!("\u{feff}\n{map}"),
        ] {
            assert_eq!(solve(&text, ACROSS), Ok(format!("S#G\n*#*\n***\ncost {cost}.000, 7 cells\n")), "{text:?}");
        }
    }
}

#[test]
fn a_large_map_is_drawn_smaller() {
    let output = solve(format!("{}\n", ".".repeat(300)).repeat(3), "0 1 299 1").unwrap();
    assert_eq!(output, format!("S{}G\n(one character is 3 by 3 cells)\ncost 299.000, 300 cells\n", "*".repeat(98)));
}

#[test]
fn a_failure_names_its_cause() {
    let utf16: Vec<_> = iter::once(0xFEFF).chain(GRID.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for (result, cause) in [
        (solve("", ACROSS), "empty"),
        (solve("\n \n", ACROSS), "no rows"),
        (solve(utf16, ACROSS), "save the file as UTF-8"),
        (solve("...\r\n\r\n..\r\n", ACROSS), "line 3 has 2 cells"),
        (solve("1,0,1\n", ACROSS), "line 1, column 2: ','"),
        (solve(MOVING_AI.replace("height 3", "height 4"), ACROSS), "says 3 by 4 cells, but there are 3 by 3"),
        (solve(MOVING_AI.replace("width 3", "width 3.5"), ACROSS), "line 3: expected"),
        (solve(MOVING_AI.replace("width 3\n", ""), ACROSS), "needs a height and a width"),
        (solve("type octile", ACROSS), "the line 'map'"),
        (solve(".".repeat(40000), ACROSS), "32768 cells a side"),
        (solve(".#.", ACROSS), "no path"),
        (solve(GRID, "1 0 2 0"), "cannot stand at the start"),
        (solve(GRID, "0 0 3 0"), "outside the grid's bounds (the map is 3 by 3"),
        (solve(GRID, "0 0 2"), "usage"),
        (solve(GRID, "0 0 2 0.5"), "usage"),
        (solve(GRID, "0 0 2 99999999999"), "usage"),
        (run(Command::new(&*EXAMPLE).arg("absent.map").args(ACROSS.split(' '))), "absent.map: the file is missing"),
    ] {
        assert!(result.as_ref().is_err_and(|complaint| complaint.contains(cause)), "{cause}: {result:?}");
    }
}
