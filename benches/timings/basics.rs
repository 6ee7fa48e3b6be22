//! Creation, edits, paths and fields.

use astar::{Field, FieldQuery, Moves, Point, Query, Rect, Stagger};
use criterion::Criterion;
use fastrand::Rng;

use crate::maps::Map;
use crate::{JOURNEYS, peer, time_each, time_paths};

pub fn all(criterion: &mut Criterion, side: i32) {
    for (rule, moves) in [("four", Moves::Four), ("eight", Moves::Eight)] {
        for map in [Map::town, Map::rooms, Map::noise, Map::weighted].map(|generate| generate(side)) {
            let name = format!("{}/{rule}/{side}", map.name);
            time_each(criterion, &format!("create/{name}"), &[moves], |&moves| map.grid(moves));
            paths(criterion, &name, &map, moves);
            if matches!(map.name, "town" | "weighted") {
                edits(criterion, &name, map.clone(), moves);
                fields(criterion, &name, &map, moves);
            }
        }
    }
    // Each compares with path/town/eight.
    for (name, map, moves) in [
        ("few-dear/eight", Map::few_dear(side), Moves::Eight),
        ("ponds/eight", Map::ponds(side), Moves::Eight),
        ("town/cut-corners", Map::town(side), Moves::EightCutCorners),
        ("town/squeeze", Map::town(side), Moves::EightSqueeze),
        ("town/hex", Map::town(side), Moves::Hex(Stagger::OddRows)),
        ("town/staggered", Map::town(side), Moves::StaggeredCorners(Stagger::OddRows)),
    ] {
        let grid = map.grid(moves);
        time_paths(criterion, &format!("path/{name}/{side}/astar"), &grid, &map.journeys(&grid, JOURNEYS));
    }
}

fn paths(criterion: &mut Criterion, name: &str, map: &Map, moves: Moves) {
    let grid = map.grid(moves);
    let queries = map.journeys(&grid, JOURNEYS);
    let (ours, theirs) = (grid.path_info(&queries[0]).unwrap().cost, peer::find_path(map, moves, &queries[0]).unwrap());
    assert!((ours - theirs).abs() <= 1e-6 * ours, "the two solve different problems on {name}");
    time_paths(criterion, &format!("path/{name}/astar"), &grid, &queries);
    time_each(criterion, &format!("path/{name}/pathfinding"), &queries, |query| peer::find_path(map, moves, query));
}

/// Each input comes twice: a tower is built, and then sold.
fn edits(criterion: &mut Criterion, name: &str, mut map: Map, moves: Moves) {
    let (grid, mut rng, mut path) = (map.grid(moves), Rng::with_seed(6), Vec::new());
    let turns: Vec<_> = (map.journeys(&grid, JOURNEYS).into_iter())
        .flat_map(|query| {
            let cell = map.open_cell(&mut rng);
            [(cell, 0, query), (cell, map.value(cell), query)]
        })
        .collect();
    time_each(criterion, &format!("edit/{name}"), &turns, |&(cell, value, _)| grid.set_cells(cell, &[value]).unwrap());
    time_each(criterion, &format!("edit-then-path/{name}/astar"), &turns, |(cell, value, query)| {
        grid.set_cells(*cell, &[*value]).unwrap();
        grid.find_path(query, &mut path).unwrap()
    });
    time_each(criterion, &format!("edit-then-path/{name}/pathfinding"), &turns, |(cell, value, query)| {
        map.fill((*cell).into(), *value);
        peer::find_path(&map, moves, query)
    });
}

fn fields(criterion: &mut Criterion, name: &str, map: &Map, moves: Moves) {
    let grid = map.grid(moves);
    // The source moves, or an update would find nothing to do.
    let sources = map.journeys(&grid, 1).iter().flat_map(|query| [query.start, query.goal]).collect::<Vec<_>>();
    let queries: Vec<_> =
        sources.chunks(1).map(|source| FieldQuery { from_sources: true, ..FieldQuery::toward(source) }).collect();
    let mut field = Field::new(&grid, &queries[0]).unwrap();
    assert_eq!(field.cells().len(), peer::field(map, moves, sources[0]), "the two solve different problems on {name}");
    time_each(criterion, &format!("field/{name}/astar"), &queries, |query| field.update(query).unwrap());
    time_each(criterion, &format!("field/{name}/pathfinding"), &sources, |&source| peer::field(map, moves, source));
}

/// The same 64 by 64 cells, alone and in the middle of a huge map that repeats them.
pub fn local_queries(criterion: &mut Criterion) {
    for tile in [Map::town(64), Map::weighted(64)] {
        let is_short = |query: &Query| query.start.x.abs_diff(query.goal.x) + query.start.y.abs_diff(query.goal.y) < 20;
        let is_inner = |query: &Query| Rect::new(16, 16, 32, 32).contains(query.start);
        let mut journeys = tile.journeys(&tile.grid(Moves::Eight), 500);
        journeys.retain(|query| is_short(query) && is_inner(query));
        for side in [64, 4096] {
            let grid = Map::from_fn(tile.name, side, |x, y| tile.value(Point::new(x % 64, y % 64))).grid(Moves::Eight);
            let shift = |cell: Point| Point::new(cell.x + side / 128 * 64, cell.y + side / 128 * 64);
            let queries: Vec<_> =
                journeys.iter().map(|query| Query::new(shift(query.start), shift(query.goal))).collect();
            time_paths(criterion, &format!("local/short-path/{}/{side}", tile.name), &grid, &queries);
            let mut field = Field::new(&grid, &FieldQuery::range(&[queries[0].start], 0.0)).unwrap();
            time_each(criterion, &format!("local/range/{}/{side}", tile.name), &queries, |query| {
                field.update(&FieldQuery::range(&[query.start], 12.0)).unwrap()
            });
        }
    }
}
