//! Time and memory as maps grow, without and with a bake.

use astar::{BakeOptions, Grid, Moves};

use crate::maps::Map;
use crate::{find_all, heading, query_time, timed};

fn bytes_per_cell(grid: &Grid, map: &Map) -> f64 {
    grid.memory_usage().unwrap() as f64 / map.cells.len() as f64
}

pub fn scale() {
    heading(
        "Scale, 8-way. Memory includes one thread's scratch.",
        &["Map", "Side", "Creation per million cells", "First query", "Query", "Per cell of its path", "Bytes a cell"],
    );
    for generate in [Map::town, Map::rooms, Map::noise, Map::weighted] {
        for map in [1024, 4096].map(generate) {
            let (creation, grid) = timed(|| map.grid(Moves::Eight));
            let queries = map.journeys(&grid, 8);
            let (first, ()) = timed(|| find_all(&grid, &queries[..1]));
            let points: usize = queries.iter().map(|query| grid.path_info(query).unwrap().point_count).sum();
            let (all, ()) = timed(|| find_all(&grid, &queries));
            println!(
                "| {} | {} | {:.1?} | {first:.1?} | {:.1?} | {:.1?} | {:.1} |",
                map.name,
                map.side,
                creation.div_f64(map.cells.len() as f64 / 1e6),
                all / queries.len() as u32,
                all / points as u32,
                bytes_per_cell(&grid, &map),
            );
        }
    }
}

pub fn bake() {
    heading(
        "Baking, 8-way",
        &["Map", "Side", "Bake per million cells", "More bytes a cell", "Query before", "After", "Gain"],
    );
    for generate in [Map::town, Map::rooms, Map::noise, Map::weighted] {
        for map in [256, 1024].map(generate) {
            let grid = map.grid(Moves::Eight);
            let queries = map.journeys(&grid, 32);
            let (before, bytes) = (query_time(&grid, &queries), bytes_per_cell(&grid, &map));
            let (time, baked) = timed(|| grid.bake(BakeOptions::default()));
            assert_eq!(baked, Ok(true));
            let after = query_time(&grid, &queries);
            println!(
                "| {} | {} | {:.2?} | {:.1} | {before:.1?} | {after:.1?} | {:.1} |",
                map.name,
                map.side,
                time.div_f64(map.cells.len() as f64 / 1e6),
                bytes_per_cell(&grid, &map) - bytes,
                before.div_duration_f64(after),
            );
        }
    }
}
