//! Units get past each other, or know when they cannot.

use astar::{CrowdMode, Grid, Moves, Order, Outcome, Rect, Stagger, Unit};

use crate::stage::{MODES, Stage, centre, distance};

fn wall_with_doors(stage: &mut Stage, x: i32, doors: &[i32]) {
    stage.build(Rect::new(x, 0, 1, stage.grid.bounds().height), 0);
    doors.iter().for_each(|&y| stage.build(Rect::new(x, y, 1, 1), 1));
}

#[test]
fn opposing_groups_pass_a_corridor_one_cell_wide() {
    for mode in MODES {
        let mut stage = Stage::open(40, 15, mode);
        (16..24).for_each(|x| wall_with_doors(&mut stage, x, &[7]));
        let (west, east) = (stage.squad(Rect::new(5, 5, 4, 5)), stage.squad(Rect::new(30, 5, 4, 5)));
        stage.send(&west, 33, 7);
        stage.send(&east, 6, 7);
        stage.settle(700);
        assert!(west.iter().all(|&id| distance(stage.state(id).position, centre(33, 7)) < 3.0));
        assert!(east.iter().all(|&id| distance(stage.state(id).position, centre(6, 7)) < 3.0));
    }
}

#[test]
fn armies_on_tiles_cross_a_bridge_under_each_form_of_cell() {
    for (moves, limit) in [(Moves::Four, 800), (Moves::Eight, 1000), (Moves::Hex(Stagger::OddRows), 1500)] {
        let grid = Grid::new(Rect::new(0, 0, 40, 24), &[1; 960], moves).unwrap();
        let mut stage = Stage::on(grid, moves, CrowdMode::Tiles);
        (17..23).for_each(|x| wall_with_doors(&mut stage, x, &[11, 12]));
        let (west, east) = (stage.squad(Rect::new(2, 8, 6, 10)), stage.squad(Rect::new(32, 8, 6, 10)));
        stage.send(&west, 33, 11);
        stage.send(&east, 6, 12);
        stage.settle(limit);
        assert!(stage.states().iter().all(|state| state.status == Outcome::Found), "{moves:?}");
    }
}

#[test]
fn opposing_groups_pass_a_winding_corridor() {
    for (mode, speed) in [(CrowdMode::Tiles, 0.2), (CrowdMode::Free, 0.2), (CrowdMode::Free, 0.4)] {
        let mut stage = Stage::open(45, 16, mode);
        for wall in [Rect::new(16, 0, 3, 15), Rect::new(20, 1, 3, 15), Rect::new(24, 0, 2, 15)] {
            stage.build(wall, 0);
        }
        let armies = [(2, 36), (34, 6)].map(|(first, goal)| {
            let soldier = |index| Unit::new(centre(first + index % 5, 4 + index / 5), speed, 0.35);
            let army: Vec<_> = (0..30).map(|index| stage.enlist(soldier(index))).collect();
            stage.send(&army, goal, 7);
            (army, goal)
        });
        stage.settle((400.0 / speed) as usize);
        for (army, goal) in armies {
            assert!(army.iter().all(|&id| distance(stage.state(id).position, centre(goal, 7)) < 5.0), "{mode:?}");
        }
    }
}

#[test]
fn an_idle_unit_leaves_a_corner_to_one_that_is_sent_there() {
    for mode in MODES {
        let mut stage = Stage::open(8, 8, mode);
        let (_, walker) = (stage.add(0, 0), stage.add(6, 6));
        stage.send(&[walker], 0, 0);
        stage.settle(300);
        stage.assert_at(walker, 0, 0);
    }
}

#[test]
fn a_unit_gets_through_ranks_that_touch_and_they_close_again() {
    for mode in MODES {
        let mut stage = Stage::open(30, 8, mode);
        let mut post = |x, y, goal| {
            let id = stage.enlist(Unit::new(centre(x, y), 0.25, 0.5));
            stage.send(&[id], goal, y);
            (id, goal, y)
        };
        let mut trips: Vec<_> = (0..36).map(|index| post(12 + index % 6, 1 + index / 6, 12 + index % 6)).collect();
        trips.push(post(2, 4, 27));
        stage.settle(600);
        trips.into_iter().for_each(|(id, x, y)| stage.assert_at(id, x, y));
    }
}

#[test]
fn those_who_stay_close_ranks_when_the_rest_of_their_group_leaves_through_them() {
    for (mode, columns) in MODES.into_iter().flat_map(|mode| [6, 7, 8, 9].map(|columns| (mode, columns))) {
        let mut stage = Stage::open(50, 24, mode);
        let army = stage.squad(Rect::new(6, 7, columns, 10));
        stage.send(&army, 9, 12);
        stage.settle(200);
        let (rear, front): (Vec<_>, Vec<_>) = army.iter().partition(|&&id| stage.state(id).cell.x < 9);
        stage.send(&rear, 42, 12);
        stage.settle(900);
        let furthest = front.iter().map(|&id| distance(stage.state(id).position, centre(9, 12))).fold(0.0, f64::max);
        let radius = (army.len() as f64 / std::f64::consts::PI).sqrt();
        assert!(furthest < radius + 0.6, "{mode:?}: {furthest}");
    }
}

#[test]
fn a_unit_backs_out_of_a_dead_end_and_returns() {
    for mode in MODES {
        let mut stage = Stage::drawn("....######/........../....######", mode);
        let (guard, visitor) = (stage.add(7, 1), stage.add(0, 1));
        stage.send(&[guard], 7, 1);
        stage.settle(10);
        stage.send(&[visitor], 9, 1);
        stage.settle(400);
        stage.assert_at(visitor, 9, 1);
        stage.assert_at(guard, 7, 1);
    }
}

#[test]
fn units_reverse_their_order_in_a_dead_end() {
    for mode in MODES {
        let mut stage = Stage::dead_end(mode);
        stage.settle(1500);
        for (index, actor) in stage.actors.iter().enumerate() {
            stage.assert_at(actor.id, 17 - index as i32, 2);
        }
    }
}

#[test]
fn two_units_use_a_bay_to_pass() {
    for mode in MODES {
        let mut stage = Stage::drawn("............./######.######", mode);
        let (one, other) = (stage.add(0, 0), stage.add(12, 0));
        stage.send(&[one], 12, 0);
        stage.send(&[other], 0, 0);
        stage.settle(300);
        stage.assert_at(one, 12, 0);
        stage.assert_at(other, 0, 0);
    }
}

#[test]
fn two_that_cannot_pass_give_up() {
    for mode in MODES {
        let mut stage = Stage::open(8, 1, mode);
        let (one, other) = (stage.add(0, 0), stage.add(7, 0));
        stage.send(&[one], 7, 0);
        stage.send(&[other], 0, 0);
        stage.settle(3000);
        assert!([one, other].iter().all(|&id| stage.state(id).status == Outcome::Partial), "{:?}", stage.states());
    }
}

#[test]
fn idle_units_step_out_of_a_door() {
    for mode in MODES {
        let mut stage = Stage::open(15, 9, mode);
        wall_with_doors(&mut stage, 7, &[4]);
        stage.squad(Rect::new(6, 4, 3, 1));
        let runner = stage.add(1, 4);
        stage.send(&[runner], 13, 4);
        stage.settle(130);
        stage.assert_at(runner, 13, 4);
    }
}

#[test]
fn a_fast_unit_overtakes() {
    for mode in MODES {
        let mut stage = Stage::open(40, 3, mode);
        let (slow, fast) =
            (stage.enlist(Unit::new(centre(5, 1), 0.03, 0.4)), stage.enlist(Unit::new(centre(0, 1), 0.4, 0.4)));
        stage.send(&[slow], 30, 1);
        stage.send(&[fast], 39, 1);
        stage.run(115);
        stage.assert_at(fast, 39, 1);
    }
}

/// The unit in the near door, who holds it or is an enemy, and one who wants to pass.
fn barred_door(stage: &mut Stage, is_enemy: bool, doors: &[i32]) -> [u32; 2] {
    wall_with_doors(stage, 7, doors);
    let guard = stage.enlist(Unit { team: is_enemy.into(), ..Unit::new(centre(7, 2), 0.2, 0.4) });
    stage.crowd.order(&[guard], if is_enemy { Order::Stop } else { Order::Hold }).unwrap();
    let runner = stage.add(1, 2);
    stage.send(&[runner], 13, 2);
    stage.settle(1200);
    assert_eq!(stage.state(guard).position, centre(7, 2));
    [guard, runner]
}

#[test]
fn holders_and_enemies_are_walked_round() {
    for (mode, is_enemy) in MODES.into_iter().flat_map(|mode| [(mode, false), (mode, true)]) {
        let mut stage = Stage::open(15, 80, mode);
        let [_, runner] = barred_door(&mut stage, is_enemy, &[2, 75]);
        stage.assert_at(runner, 13, 2);
    }
}

#[test]
fn a_unit_waits_at_a_barred_door_until_it_is_free() {
    for (mode, is_enemy) in MODES.into_iter().flat_map(|mode| [(mode, false), (mode, true)]) {
        let mut stage = Stage::open(15, 9, mode);
        let [guard, runner] = barred_door(&mut stage, is_enemy, &[2]);
        let state = stage.state(runner);
        assert!(state.status == Outcome::Partial && distance(state.position, centre(6, 2)) < 0.6, "{state:?}");
        stage.send(&[guard], 10, 8);
        stage.settle(200);
        stage.assert_at(runner, 13, 2);
    }
}

#[test]
fn enemies_pass_each_other_in_the_open() {
    for mode in MODES {
        let mut stage = Stage::open(30, 16, mode);
        let lane = |y: i32| [(0, 2, 27, y), (1, 27, 2, y)];
        let trips: Vec<_> = (3..13).flat_map(lane).collect();
        let ids: Vec<_> = trips
            .iter()
            .map(|&(team, x, _, y)| stage.enlist(Unit { team, ..Unit::new(centre(x, y), 0.2, 0.4) }))
            .collect();
        ids.iter().zip(&trips).for_each(|(&id, &(.., x, y))| stage.send(&[id], x, y));
        stage.settle(500);
        ids.iter().zip(&trips).for_each(|(&id, &(.., x, y))| stage.assert_at(id, x, y));
    }
}

#[test]
fn a_jam_sends_units_through_another_door() {
    for mode in MODES {
        let mut stage = Stage::open(41, 30, mode);
        wall_with_doors(&mut stage, 20, &[10, 22]);
        let army = stage.squad(Rect::new(4, 5, 10, 10));
        stage.send(&army, 32, 10);
        let mut by_the_far_door = std::collections::BTreeSet::<u32>::new();
        while stage.step() {
            by_the_far_door.extend(army.iter().filter(|&&id| stage.state(id).cell == (20, 22).into()));
        }
        assert!((10..60).contains(&by_the_far_door.len()), "{mode:?}: {}", by_the_far_door.len());
    }
}

#[test]
fn a_crowd_too_dense_to_move_stays_valid_and_comes_to_rest() {
    for mode in MODES {
        let mut stage = Stage::open(5, 5, mode);
        let all = stage.squad(Rect::new(0, 0, 5, 5));
        all.iter().zip((0..25).rev()).for_each(|(&id, cell)| stage.send(&[id], cell % 5, cell / 5));
        stage.settle(20_000);
    }
}
