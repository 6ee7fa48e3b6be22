//! The figures that a mean cannot give, as Markdown tables.
//!
//! `cargo bench --bench report -- SECTION...` prints only those sections.

mod edits;
mod features;
mod hunt;
#[path = "../maps/mod.rs"]
mod maps;
mod queries;
mod scale;

use std::hint::black_box;
use std::time::{Duration, Instant};

use astar::{Grid, Query};

const SECTIONS: [(&str, fn()); 8] = [
    ("edits", edits::report),
    ("short", queries::short),
    ("clutter", queries::clutter),
    ("threads", queries::threads),
    ("features", features::report),
    ("bake", scale::bake),
    ("scale", scale::scale),
    ("hunt", hunt::report),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let chosen = SECTIONS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name));
    if chosen.map(|(_, report)| report()).count() == 0 {
        eprintln!("No section of the report matches. It has {:?}.", SECTIONS.map(|(name, _)| name));
    }
}

fn heading(title: &str, columns: &[&str]) {
    println!("\n{title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// The result is dropped after the clock has stopped.
fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed(), result)
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() * percent).div_ceil(100) - 1]
}

fn median_of(count: usize, mut work: impl FnMut()) -> Duration {
    percentile((0..count).map(|_| timed(&mut work).0).collect(), 50)
}

fn find_all(grid: &Grid, queries: &[Query]) {
    let mut path = Vec::new();
    for query in queries {
        black_box(grid.find_path(query, &mut path).unwrap());
    }
}
