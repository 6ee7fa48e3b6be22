//! Time and memory as maps grow, without and with a bake.

use std::hint::black_box;
use std::time::Duration;

use astar::{BakeOptions, Grid, Moves};

use crate::maps::Map;
use crate::{find_all, heading, percentile, timed};

fn bytes_per_cell(grid: &Grid, map: &Map) -> f64 {
    grid.memory_usage().unwrap() as f64 / map.cells.len() as f64
}

/// A small map stays in the caches from one query to the next, and a large one cannot. This treats them alike.
fn with_cold_caches(work: impl FnOnce()) -> Duration {
    black_box(vec![1u8; 128 << 20]);
    timed(work).0
}

pub fn scale() {
    heading(
        "Scale, 8-way. Memory includes one thread's scratch.",
        &[
            "Map",
            "Side",
            "Creation per million cells",
            "First query",
            "Query",
            "With cold caches",
            "Its visits",
            "Per visit, cold",
            "Bytes a cell",
        ],
    );
    for generate in [Map::town, Map::rooms, Map::noise, Map::weighted] {
        for map in [1024, 4096].map(generate) {
            let (creation, grid) = timed(|| map.grid(Moves::Eight));
            let queries = map.journeys(&grid, 32);
            let (first, ()) = timed(|| find_all(&grid, &queries[..1]));
            let work: usize = queries.iter().map(|query| grid.effort(query).unwrap().work).sum();
            let (all, ()) = timed(|| find_all(&grid, &queries));
            let cold: Duration = queries.chunks(1).map(|query| with_cold_caches(|| find_all(&grid, query))).sum();
            println!(
                "| {} | {} | {:.1?} | {first:.1?} | {:.1?} | {:.1?} | {} | {:.1?} | {:.1} |",
                map.name,
                map.side,
                creation.div_f64(map.cells.len() as f64 / 1e6),
                all / queries.len() as u32,
                cold / queries.len() as u32,
                work / queries.len(),
                cold / work.max(1) as u32,
                bytes_per_cell(&grid, &map),
            );
        }
    }
}

pub fn bake() {
    heading(
        "Baking. The gains are for trips of at most so many columns and rows, and for any.",
        &["Map", "Moves", "Side", "Bake per million cells", "More bytes a cell", "10", "100", "300", "Any"],
    );
    let uniform = [Map::town, Map::rooms, Map::noise, Map::meadow].map(|generate| (generate, Moves::Eight));
    let weighted =
        [Map::weighted, Map::weighted_maze].map(|generate| [(generate, Moves::Four), (generate, Moves::Eight)]);
    for &(generate, moves) in uniform.iter().chain(weighted.as_flattened()) {
        for map in [256, 1024].map(generate) {
            let (unbaked, baked) = (map.grid(moves), map.grid(moves));
            let (time, result) = timed(|| baked.bake(BakeOptions::default()));
            assert_eq!(result, Ok(true));
            let gains = [(2000, 10), (400, 100), (200, 300), (32, map.side)].map(|(count, reach)| {
                let queries = map.journeys_within(&unbaked, count, reach);
                // Turn about, so that both meet the same noise.
                let times = [(); 7].map(|()| [&unbaked, &baked].map(|grid| timed(|| find_all(grid, &queries)).0));
                let [before, after] = [0, 1].map(|side| percentile(times.map(|pair| pair[side]).into(), 50));
                format!("{:.2}", before.div_duration_f64(after))
            });
            println!(
                "| {} | {moves:?} | {} | {:.2?} | {:.1} | {} |",
                map.name,
                map.side,
                time.div_f64(map.cells.len() as f64 / 1e6),
                bytes_per_cell(&baked, &map) - bytes_per_cell(&unbaked, &map),
                gains.join(" | "),
            );
        }
    }
}
