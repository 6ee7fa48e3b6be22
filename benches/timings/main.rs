//! Every call on a small and a large map, beside the `pathfinding` crate where it has one.
//!
//! `cargo bench --bench timings -- FILTER` runs those whose name matches. A time is that of one call, warm.

mod basics;
mod features;
#[path = "../maps/mod.rs"]
mod maps;
mod peer;
mod routes;

use std::hint::black_box;
use std::time::{Duration, Instant};

use astar::{Grid, Query};
use criterion::{Criterion, SamplingMode};

const SIDES: [i32; 2] = [64, 512];
const JOURNEYS: usize = 16;

/// Reports the mean time of `call` over all the inputs, so that each sample covers the same work.
fn time_each<T, R>(criterion: &mut Criterion, name: &str, inputs: &[T], mut call: impl FnMut(&T) -> R) {
    let (group, name) = name.split_once('/').unwrap();
    criterion.benchmark_group(group).sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
        bencher.iter_custom(|rounds| {
            let began = Instant::now();
            for input in (0..rounds).flat_map(|_| inputs) {
                black_box(call(black_box(input)));
            }
            began.elapsed() / inputs.len() as u32
        });
    });
}

fn time_paths(criterion: &mut Criterion, name: &str, grid: &Grid, queries: &[Query]) {
    let mut path = Vec::new();
    time_each(criterion, name, queries, |query| grid.find_path(query, &mut path).unwrap());
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(300))
        .configure_from_args();
    for side in SIDES {
        basics::all(&mut criterion, side);
        features::all(&mut criterion, side);
    }
    for side in [64, 512, 2048] {
        routes::all(&mut criterion, side);
    }
    basics::local_queries(&mut criterion);
    criterion.final_summary();
}
