//! Random maps of many blocks under every rule, compared with floods that take every legal step.

use fastrand::Rng;

use super::World;
use crate::grid::connectivity::{Nearest, Reach, Window, gap};
use crate::grid::{Cell, Moves, Obstacles, Passage, Point, Rect, Rules, View, directions, exits};

fn point(random: &mut Rng, area: Rect) -> Point {
    Point::new(area.x + random.i32(0..area.width), area.y + random.i32(0..area.height))
}

/// A cell, a patch, or a strip.
fn area(random: &mut Rng, bounds: Rect) -> Rect {
    let (width, height) = random.choice([(1, 1), (1, 1), (1, 1), (4, 4), (20, 20), (200, 1), (1, 200)]).unwrap();
    let (width, height) = (random.i32(1..=width).min(bounds.width), random.i32(1..=height).min(bounds.height));
    let room = Rect { width: bounds.width - width + 1, height: bounds.height - height + 1, ..bounds };
    let corner = point(random, room);
    Rect::new(corner.x, corner.y, width, height)
}

fn world(random: &mut Rng, seed: u64) -> World {
    let moves = Moves::from_code(seed as i32 % 16).unwrap();
    let agent_size = if moves.is_square() { random.choice([1, 1, 2, 3]).unwrap() } else { 1 };
    let bounds = Rect::new(random.i32(-3..3), random.i32(-3..3), random.i32(1..100), random.i32(1..100));
    let walls = random.choice([0.0, 0.02, 0.1, 0.3, 0.45]).unwrap() / f64::from(agent_size * agent_size);
    let pattern = random.u8(..8);
    World::new(bounds, Rules { moves, agent_size, ..Rules::default() }, |Point { x, y }| match pattern {
        0 => (x + y) % 2 == 0,
        1 => x % 2 == 0 && y % 2 == 0 || random.bool(),
        2 => x % 11 != 0 && y % 13 != 0 || random.f64() < 0.1,
        _ => random.f64() >= walls,
    })
}

fn edit(world: &mut World, random: &mut Rng, has_fences: bool) {
    let (shape, density) = (world.terrain.shape, random.choice([0.0, 0.1, 0.5, 1.0]).unwrap());
    let area = if random.u8(..50) == 0 { shape.bounds } else { area(random, shape.bounds) };
    let [from, to] = [0; 2].map(|_| world.cell(point(random, shape.bounds)));
    match random.u8(..12) {
        0 if from != to => {
            _ = world.terrain.links.set(from, to, Passage::new(from, to, 1, 0).ok(), shape.length()).unwrap();
        }
        1..5 if has_fences => {
            let mask = random.choice([0, !exits::UP, !exits::LEFT, random.clone().u8(..)]).unwrap();
            let masks: Vec<_> = area.points().map(|_| if random.f64() < density { mask } else { exits::ALL }).collect();
            world.set_exits(area, &masks);
        }
        _ => world.set_cells(area, &area.points().map(|_| u8::from(random.f64() >= density)).collect::<Vec<_>>()),
    }
}

fn flood(view: View, first: Cell, backward: bool) -> Vec<bool> {
    let (mut reached, mut stack) = (vec![false; view.layer.costs.len()], vec![first]);
    while let Some(cell) = stack.pop() {
        if view.is_open(cell) && !std::mem::replace(&mut reached[cell], true) {
            let steps = if backward { view.steps_into(cell) } else { view.steps_from(cell) };
            stack.extend(directions(steps).map(|direction| view.layer.lattice.neighbour(cell, direction)));
            stack.extend(view.open_links(cell, backward).map(|(other, _)| other));
        }
    }
    reached
}

fn ask(world: &mut World, random: &mut Rng, reach: &mut Reach, nearest: &mut Nearest) {
    let shape = world.terrain.shape;
    let mut blocked: Vec<_> = (0..random.usize(..30)).map(|_| point(random, shape.bounds)).collect();
    (0..random.usize(..6)).for_each(|_| blocked.extend(area(random, shape.bounds).points()));
    world.block(&blocked[..random.choice([0, blocked.len().min(3), blocked.len(), blocked.len()]).unwrap()]);
    let (view, regions, home) = (world.view(), &world.regions, world.cell(point(random, shape.bounds)));

    let backward = random.bool();
    let reached = flood(view, home, backward);
    reach.explore(view, regions, home, backward).unwrap();
    assert!(shape.whole().cells().all(|cell| reach.contains(view, regions, cell) == reached[cell]));

    let range = random.choice([shape.bounds, Rect::new(-200, -200, 500, 500), Rect::new(i32::MIN, 0, 9, i32::MAX)]);
    let goals: Vec<_> = (0..random.usize(..5)).map(|_| point(random, range.unwrap())).collect();
    let closest = |is_in: &dyn Fn(Cell) -> bool| {
        let cells = shape.whole().cells().filter(|&cell| !goals.is_empty() && reached[cell] && is_in(cell));
        let gaps: Vec<_> = cells.map(|cell| (cell, gap(&view.layer.lattice, view.layer.size, &goals, cell))).collect();
        let least = gaps.iter().map(|&(_, (gap, _))| gap).min();
        gaps.iter().filter(|entry| Some(entry.1.0) == least).map(|&(cell, (_, goal))| (cell, goal)).collect::<Vec<_>>()
    };
    let mut found = Vec::new();
    nearest.closest(view, regions, reach, &goals, &mut found).unwrap();
    assert_eq!(found, closest(&|_| true));
    let windows = [0; 5].map(|_| {
        let (left, top) = (random.usize(..80), random.usize(..80));
        Window { left, top, right: left + random.usize(..50), bottom: top + random.usize(..50) }
    });
    nearest.closest_among(view.layer, &goals, windows, |cell| reached[cell], &mut found).unwrap();
    let holds =
        |at: &Window, (column, row)| (at.left..at.right).contains(&column) && (at.top..at.bottom).contains(&row);
    assert_eq!(found, closest(&|cell| windows.iter().any(|window| holds(window, shape.split(cell)))));

    let before = flood(View { obstacles: &Obstacles::default(), ..view }, home, true);
    let (after, starts) = (flood(view, home, true), [0; 3].map(|_| point(random, shape.bounds)));
    let blocks = starts.iter().any(|&start| before[world.cell(start)] != after[world.cell(start)]);
    assert_eq!(reach.would_block(view, regions, &starts, home), Ok(blocks));
}

/// `ASTAR_SEEDS=0..5000` plays more.
fn seeds() -> std::ops::Range<u64> {
    let seeds = std::env::var("ASTAR_SEEDS").unwrap_or("0..96".into());
    let (first, end) = seeds.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn every_answer_is_that_of_a_plain_flood() {
    for seed in seeds() {
        println!("seed {seed}");
        let random = &mut Rng::with_seed(seed);
        let (mut world, has_fences) = (world(random, seed), random.bool());
        let (mut reach, mut nearest) = (Reach::default(), Nearest::default());
        for _ in 0..12 {
            for _ in 0..4 {
                edit(&mut world, random, has_fences);
                world.regions.validate(&world.layer);
            }
            ask(&mut world, random, &mut reach, &mut nearest);
        }
    }
}

#[test]
fn towers_on_the_rims_and_corners_of_blocks_keep_the_edges_right() {
    for seed in seeds() {
        println!("seed {seed}");
        let random = &mut Rng::with_seed(seed);
        let (moves, open) = (Moves::from_code(seed as i32 % 16).unwrap(), random.choice([0.5, 0.7, 0.9]).unwrap());
        let bounds = Rect::new(random.i32(0..2), random.i32(0..2), 21, 21);
        let mut world = World::new(bounds, moves.into(), |_| random.f64() < open);
        for _ in 0..200 {
            world.set_cell(point(random, Rect::new(12, 12, 9, 9)), u8::from(random.f64() < open));
            world.regions.validate(&world.layer);
        }
    }
}
