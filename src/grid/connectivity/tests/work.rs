//! What each action may cost, counted in pieces and windows.

use super::World;
use crate::grid::connectivity::names::NAME_LIMIT;
use crate::grid::connectivity::{ChokePoints, Nearest, Reach, Window};
use crate::grid::{Moves, Point, Rect, exits};
use crate::memory::HeapBytes;

const SIDE: i32 = 512;
const MID: i32 = SIDE / 2;
const BLOCKS: u64 = (SIDE as u64 / 16).pow(2);
const MAP: Rect = Rect::new(0, 0, SIDE, SIDE);

fn open() -> World {
    World::square(SIDE, |_| true)
}

/// Two halves, with an open door in the middle.
fn halves() -> World {
    World::square(SIDE, |Point { x, y }| x != MID || y == MID)
}

fn with_ledges(mut world: World) -> World {
    let mut random = fastrand::Rng::with_seed(0);
    let masks: Vec<_> = MAP.points().map(|_| if random.u8(..200) == 0 { !exits::UP } else { exits::ALL }).collect();
    world.set_exits(MAP, &masks);
    world
}

fn square(radius: i32) -> Rect {
    Rect::new(MID - radius, MID - radius, 2 * radius + 1, 2 * radius + 1)
}

fn ring(radius: i32) -> Vec<Point> {
    square(radius).points().filter(|&point| !square(radius - 1).contains(point)).collect()
}

fn edit_work(world: &mut World, edit: impl FnOnce(&mut World)) -> u64 {
    let before = world.regions.names.work;
    edit(world);
    world.regions.names.work - before
}

fn nearest_work(world: &World, start: (i32, i32), goals: &[Point]) -> u64 {
    let (mut nearest, mut found) = (Nearest::default(), Vec::new());
    nearest.closest(world.view(), &world.regions, &world.explore(start), goals, &mut found).unwrap();
    assert!(!found.is_empty());
    nearest.work
}

#[test]
fn the_first_fence_builds_nothing_anew() {
    let mut world = open();
    let bytes = world.regions.heap_bytes();
    assert!(edit_work(&mut world, |world| world.set_exits(square(0), &[!exits::UP])) < 100);
    assert_eq!(world.regions.heap_bytes(), bytes);
}

#[test]
fn a_tower_in_the_open_floods_nothing_even_with_a_fence_elsewhere() {
    for code in 0..16 {
        let mut world = World::new(Rect::new(0, 0, 64, 64), Moves::from_code(code).unwrap().into(), |_| true);
        world.set_exits(Rect::new(2, 2, 1, 1), &[0]);
        let floods = |&point: &Point| edit_work(&mut world, |world| _ = [0, 1].map(|v| world.set_cell(point, v))) > 0;
        // Under some rules, the corners of a block need a closer look.
        let most = if code < 3 { 0 } else { 16 };
        assert!(Rect::new(16, 16, 16, 16).points().filter(floods).count() <= most, "{code}");
    }
}

#[test]
fn a_door_between_halves_costs_one_visit_a_block() {
    let mut world = halves();
    for value in [0, 1] {
        assert!(edit_work(&mut world, |world| world.set_cell((MID, MID), value)) < BLOCKS + 32);
        world.regions.validate(&world.layer);
    }
}

#[test]
fn shutting_a_room_costs_the_room() {
    let mut world = open();
    for (value, wall) in [0, 1].into_iter().flat_map(|value| ring(12).into_iter().map(move |wall| (value, wall))) {
        assert!(edit_work(&mut world, |world| world.set_cell(wall, value)) < 64);
    }
}

#[test]
fn regions_take_three_bytes_a_cell() {
    assert!(open().regions.heap_bytes() < MAP.cell_count() as usize * 31 / 10);
}

#[test]
fn ringed_goals_are_found_out_from_their_own_side() {
    let mut world = with_ledges(open());
    world.block(&ring(8));
    let reach = world.explore((0, 0));
    assert!(!world.contains(&reach, (MID, MID)) && world.contains(&reach, (SIDE - 1, SIDE - 1)));
    assert!(reach.cuts.work < 8 && reach.suspects.len() < 24);
    assert!(nearest_work(&world, (0, 0), &square(7).points().collect::<Vec<_>>()) < 32);
}

#[test]
fn obstacles_far_apart_do_not_flood_the_ground_between_them() {
    let mut world = open();
    world.block(&[(20, 20), (21, 20), (490, 490), (490, 491), (20, 490), (21, 491)].map(Point::from));
    assert!(world.explore((0, 0)).cuts.work < 16);
}

#[test]
fn units_that_stand_alone_damage_no_block() {
    let mut world = open();
    world.block(&MAP.points().filter(|point| point.x % 7 == 3 && point.y % 7 == 3).collect::<Vec<_>>());
    assert_eq!(world.explore((0, 0)).cuts.overlay.damaged_block(0), None);
}

#[test]
fn ledges_that_can_be_walked_around_are_not_looked_at() {
    assert!(with_ledges(halves()).explore((0, 0)).suspects.len() < 4);
}

#[test]
fn would_block_costs_the_smaller_side() {
    let pocket = World::square(SIDE, |point| !ring(3).contains(&point) || point == Point::new(MID, MID - 3));
    let cases = [(with_ledges(open()), 0, false, 8), (pocket, -3, true, 8), (halves(), 0, true, BLOCKS + 32)];
    for (mut world, down, blocks, most) in cases {
        let (mut reach, start) = (Reach::default(), Point::new(MID - 1, MID + 1));
        world.block(&[Point::new(MID, MID + down)]);
        assert_eq!(reach.would_block(world.view(), &world.regions, &[start], world.cell((SIDE - 1, 0))), Ok(blocks));
        assert!(reach.cuts.work < most);
    }
}

#[test]
fn the_nearest_cell_of_a_shut_room_costs_the_room() {
    let goals: Vec<_> = (0..64).map(|index| Point::new(8 * index, index % 2 * (SIDE - 1))).collect();
    let walled = World::square(SIDE, |point| square(9).contains(point) || !square(10).contains(point));
    let mut ringed = open();
    ringed.block(&ring(10));
    assert!([walled, ringed].iter().all(|world| nearest_work(world, (MID, MID), &goals) < 16));
}

#[test]
fn a_goal_in_a_huge_wall_costs_less_than_the_blocks_of_the_wall() {
    let world = World::square(SIDE, |point| !square(200).contains(point));
    assert!(nearest_work(&world, (0, 0), &[Point::new(MID, MID)]) < BLOCKS / 4);
}

#[test]
fn only_windows_that_can_hold_the_answer_are_scanned() {
    let (world, mut nearest, mut found) = (open(), Nearest::default(), Vec::new());
    let windows = (0..30).map(|at| Window { left: 16 * at, top: 32, right: 16 * at + 16, bottom: 48 });
    nearest.closest_among(&world.layer, &[Point::new(100, 400)], windows, |_| true, &mut found).unwrap();
    assert_eq!((found, nearest.work), (vec![(world.cell((100, 45)), 0)], 1));
}

#[test]
fn choke_points_visit_each_cell_once_and_outlast_their_clock() {
    let (world, mut chokes) = (halves(), ChokePoints::default());
    for clock in [0, u32::MAX / 2, u32::MAX / 2 + 1] {
        chokes.clock = clock;
        let goal = world.layer.lattice.shape.cell(Point::new(SIDE - 1, 0)).unwrap();
        chokes.find(world.view(), &[Point::new(0, 0)], goal).unwrap();
        assert_eq!(chokes.found.len(), 5);
        assert_eq!((chokes.clock - 1) % (u32::MAX / 2), world.layer.open_count() as u32);
    }
}

#[test]
fn names_start_again_before_they_run_out() {
    let mut world = World::new(Rect::new(0, 0, 3, 1), Moves::Four.into(), |_| true);
    world.regions.names.next_name = NAME_LIMIT / 2 - 3;
    for value in [0, 1].repeat(5) {
        world.set_cell((1, 0), value);
        world.regions.validate(&world.layer);
    }
    assert!(!world.regions.names.are_running_out());
}
