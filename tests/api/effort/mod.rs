//! How much work a call takes, counted in visits to a block. Each test fails if a speed-up is switched off.

mod bakes;
mod landmarks;
mod repairs;
mod searches;

use astar::{
    Algorithm, BakeOptions, Field, FieldQuery, Grid, Moves, Outcome, Point, Query, Rect, Rules, Search, Stagger,
};
use fastrand::Rng;

use crate::model::{Map, Model, index, points};
use crate::picture::{find, open_ground};

const SIDE: i32 = 300;
const BOUNDS: Rect = Rect { x: 0, y: 0, width: SIDE, height: SIDE };
const HEX: Moves = Moves::Hex(Stagger::OddRows);

fn draw(value: impl FnMut(Point) -> u8) -> Map {
    Map::new(BOUNDS, points(BOUNDS).map(value).collect())
}

/// Patches of ground that cost from 1 to 9.
fn terrain() -> Map {
    let mut rng = Rng::with_seed(1);
    let patches: Vec<_> = (0..SIDE * SIDE).map(|_| rng.u8(1..=9)).collect();
    draw(|cell| patches[(cell.y / 5 * SIDE + cell.x / 5) as usize])
}

/// The walls of a maze with one way between any two of its rooms, which are `pitch` cells apart.
fn maze_walls(pitch: i32) -> Vec<Point> {
    let (mut rng, rooms) = (Rng::with_seed(2), Rect::new(0, 0, SIDE / pitch, SIDE / pitch));
    let mut map = draw(|cell| u8::from(cell.x % pitch != pitch - 1 && cell.y % pitch != pitch - 1));
    let (mut trail, mut seen) = (vec![Point::new(0, 0)], vec![Point::new(0, 0)]);
    while let Some(&room) = trail.last() {
        let around = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| Point::new(room.x + x, room.y + y));
        let unseen: Vec<_> = around.into_iter().filter(|&next| rooms.contains(next) && !seen.contains(&next)).collect();
        let Some(next) = rng.choice(unseen) else {
            trail.pop();
            continue;
        };
        let length = |from: i32, to: i32| ((from - to).abs() + 1) * pitch - 1;
        let (x, y) = (room.x.min(next.x) * pitch, room.y.min(next.y) * pitch);
        let both = Rect::new(x, y, length(room.x, next.x), length(room.y, next.y));
        map.set_cells(both, &vec![1; points(both).count()]);
        trail.push(next);
        seen.push(next);
    }
    points(BOUNDS).zip(map.values).filter(|(_, value)| *value == 0).map(|(cell, _)| cell).collect()
}

fn with_walls(mut map: Map, walls: &[Point]) -> Map {
    for &wall in walls {
        map.set_cells(wall.into(), &[0]);
    }
    map
}

/// Trips between cells that no wall of these tests covers.
fn trips() -> impl Iterator<Item = Query<'static>> {
    let mut rng = Rng::with_seed(3);
    let mut spot = move || (rng.i32(0..SIDE / 10) * 10 + 2, rng.i32(0..SIDE / 10) * 10 + 2);
    (0..60).map(move |_| Query::new(spot(), spot()))
}

fn work_of_trips(grid: &Grid) -> usize {
    trips().map(|trip| grid.effort(&trip).unwrap().work).sum()
}

/// Queries pay for the repair of landmarks, so this is the work once a game has gone on for a while.
fn settled_work(grid: &Grid) -> usize {
    for _ in 0..4 {
        work_of_trips(grid);
    }
    work_of_trips(grid)
}

/// The work of looking at the whole map once.
fn flood(grid: &Grid) -> usize {
    Field::new(grid, &FieldQuery::toward(&[Point::new(2, 2)])).unwrap().work()
}

#[track_caller]
fn assert_at_most(work: usize, most: usize, moves: Moves) {
    assert!(work <= most, "{moves:?}: {work} visits, and {most} are allowed");
}

/// A map for each search, with no walls yet.
fn grounds() -> [(Map, Moves); 3] {
    [(terrain(), Moves::Eight), (terrain(), HEX), (draw(|_| 1), Moves::Eight)]
}
