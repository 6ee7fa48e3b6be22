//! What each order does.

use astar::{CrowdMode, Error, Order, Outcome, Position, Rect, Unit};

use crate::stage::{MODES, Stage, centre, distance};

#[test]
fn a_free_unit_walks_straight_to_the_very_spot() {
    let mut stage = Stage::open(40, 20, CrowdMode::Free);
    let (id, goal) = (stage.add(1, 1), Position::new(37.25, 15.75));
    stage.crowd.order(&[id], Order::to(goal)).unwrap();
    assert_eq!(stage.settle(300), (distance(centre(1, 1), goal) / 0.2).ceil() as usize);
    assert_eq!((stage.state(id).position, stage.state(id).status), (goal, Outcome::Found));
}

#[test]
fn a_unit_on_tiles_tells_how_far_it_is_between_two_cells() {
    let mut stage = Stage::drawn("..4.", CrowdMode::Tiles);
    let id = stage.enlist(Unit::new(centre(0, 0), 0.25, 0.0));
    stage.send(&[id], 3, 0);
    stage.run(8);
    let state = stage.state(id);
    assert_eq!((state.cell.x, state.next.x, state.progress), (1, 2, 0.25));
    assert_eq!((state.position, state.velocity), (Position::new(1.75, 0.5), Position::new(0.0625, 0.0)));
    assert_eq!(stage.settle(100), 16);
}

#[test]
fn a_group_settles_compactly_on_the_goals_side_of_a_wall() {
    for mode in MODES {
        let mut stage = Stage::open(40, 30, mode);
        stage.build(Rect::new(30, 0, 1, 26), 0);
        let army = stage.squad(Rect::new(2, 2, 8, 10));
        stage.send(&army, 28, 12);
        stage.settle(400);
        for state in stage.states() {
            assert!(state.status == Outcome::Found && state.position.x < 30.0, "{state:?}");
            assert!(distance(state.position, centre(28, 12)) < 6.5, "{state:?}");
        }
    }
}

#[test]
fn units_that_are_sent_to_one_cell_one_by_one_gather_round_it() {
    for mode in MODES {
        let mut stage = Stage::open(30, 30, mode);
        stage.squad(Rect::new(1, 1, 6, 6)).into_iter().for_each(|id| stage.send(&[id], 20, 20));
        stage.settle(600);
        let states = stage.states();
        assert_eq!(states.iter().filter(|state| state.status == Outcome::Found).count(), 1, "{mode:?}");
        assert!(states.iter().all(|state| distance(state.position, centre(20, 20)) < 6.4), "{mode:?}");
    }
}

#[test]
fn a_unit_gets_as_near_as_it_can_and_goes_on_when_the_way_opens() {
    for mode in MODES {
        let mut stage = Stage::drawn(".....#.../.....#.../.....#...", mode);
        let id = stage.add(0, 0);
        stage.send(&[id], 7, 2);
        stage.settle(100);
        assert_eq!((stage.state(id).status, stage.state(id).cell), (Outcome::Partial, (4, 2).into()));
        stage.build(Rect::new(5, 0, 1, 1), 1);
        stage.settle(100);
        stage.assert_at(id, 7, 2);
    }
}

#[test]
fn an_edit_elsewhere_does_not_stir_a_group_that_fell_short() {
    for mode in MODES {
        let mut stage = Stage::open(20, 12, mode);
        stage.build(Rect::new(15, 0, 1, 12), 0);
        let army = stage.squad(Rect::new(1, 1, 4, 4));
        stage.send(&army, 18, 6);
        stage.settle(300);
        stage.build(Rect::new(0, 11, 1, 1), 0);
        assert_eq!(stage.settle(10), 0);
        stage.build(Rect::new(15, 2, 1, 1), 1);
        stage.settle(400);
        assert!(
            stage.states().iter().all(|state| state.status == Outcome::Found && state.position.x > 16.0),
            "{mode:?}"
        );
    }
}

#[test]
fn a_unit_that_is_built_over_walks_out() {
    for (mode, order) in MODES.into_iter().flat_map(|mode| [(mode, Order::Stop), (mode, Order::Hold)]) {
        let mut stage = Stage::open(12, 12, mode);
        let id = stage.add(4, 5);
        stage.crowd.order(&[id], order).unwrap();
        stage.build(Rect::new(3, 2, 7, 8), 0);
        stage.settle(30);
        assert_eq!((stage.state(id).cell.x, stage.state(id).status), (2, Outcome::Found));
    }
}

#[test]
fn a_group_gets_within_range_of_a_place() {
    for mode in MODES {
        let mut stage = Stage::open(40, 21, mode);
        stage.build(Rect::new(30, 10, 1, 1), 0);
        let archers = stage.squad(Rect::new(1, 8, 4, 5));
        stage.crowd.order(&archers, Order::Go { goal: centre(30, 10), range: 7.0 }).unwrap();
        stage.settle(300);
        for state in stage.states() {
            let gap = distance(state.position, centre(30, 10));
            assert!(state.status == Outcome::Found && (1.5..=7.0).contains(&gap), "{mode:?} {state:?}");
        }
    }
}

#[test]
fn followers_keep_up_with_an_enemy_and_stop_when_it_is_gone() {
    for mode in MODES {
        let mut stage = Stage::open(30, 30, mode);
        let prey = stage.enlist(Unit { team: 1, ..Unit::new(centre(15, 15), 0.1, 0.4) });
        let pack = stage.squad(Rect::new(1, 1, 3, 1));
        stage.crowd.order(&pack, Order::Follow { target: prey, range: 0.0 }).unwrap();
        for (x, y) in [(15, 15), (25, 25)] {
            stage.send(&[prey], x, y);
            stage.settle(900);
            let at = stage.state(prey).position;
            let has_caught_up =
                |&id: &u32| stage.state(id).status == Outcome::Found && distance(stage.state(id).position, at) <= 1.06;
            assert!(pack.iter().all(has_caught_up), "{mode:?} {:?}", stage.states());
        }
        stage.crowd.place(prey, centre(2, 2)).unwrap();
        stage.catch_up();
        stage.run(10);
        stage.crowd.remove(prey).unwrap();
        stage.catch_up();
        stage.settle(10);
    }
}

#[test]
fn attackers_surround_their_target() {
    for (mode, count, from) in
        MODES.into_iter().flat_map(|mode| (0..20).map(move |trial| (mode, 4 + trial % 2 * 8, trial)))
    {
        let mut stage = Stage::open(30, 30, mode);
        let prey = stage.enlist(Unit { team: 1, ..Unit::new(centre(15, 15), 0.1, 0.4) });
        let pack = stage.squad(Rect::new(1, from, count / 4, 4));
        stage.crowd.order(&pack, Order::Follow { target: prey, range: 0.0 }).unwrap();
        stage.settle(350);
        let touching = pack.iter().filter(|&&id| stage.state(id).status == Outcome::Found).count();
        assert!(touching >= 4, "{mode:?} {:?}", stage.states());
    }
}

#[test]
fn a_unit_can_be_stopped_slowed_and_moved() {
    for mode in MODES {
        let mut stage = Stage::open(30, 5, mode);
        let id = stage.enlist(Unit::new(centre(0, 2), 0.25, 0.4));
        stage.send(&[id], 29, 2);
        stage.run(12);
        stage.crowd.order(&[id], Order::Stop).unwrap();
        stage.settle(5);
        stage.assert_at(id, 3, 2);

        stage.send(&[id], 29, 2);
        stage.crowd.set_speed(id, 0.125).unwrap();
        stage.crowd.place(id, centre(27, 2)).unwrap();
        stage.catch_up();
        assert!((16..=17).contains(&stage.settle(30)));
        stage.assert_at(id, 29, 2);
    }
}

#[test]
fn units_that_are_added_on_one_spot_spread_out() {
    for mode in MODES {
        let mut stage = Stage::open(30, 30, mode);
        (0..60).for_each(|_| _ = stage.add(15, 15));
        stage.settle(600);
        let states = stage.states();
        for (index, state) in states.iter().enumerate() {
            assert!(distance(state.position, centre(15, 15)) < 8.0);
            assert!(states[..index].iter().all(|other| distance(state.position, other.position) > 0.64), "{mode:?}");
        }
    }
}

#[test]
fn near_lists_the_units_within_a_distance() {
    for mode in MODES {
        let mut stage = Stage::open(10, 10, mode);
        let (ids, mut near) = ([stage.add(1, 1), stage.add(4, 5), stage.add(5, 5)], Vec::new());
        stage.crowd.near(centre(1, 1), 5.0, &mut near).unwrap();
        assert_eq!(near, ids[..2]);
    }
}

#[test]
fn an_id_is_never_given_twice() {
    let mut stage = Stage::open(2, 1, CrowdMode::Free);
    let mut seen = std::collections::HashSet::new();
    for _ in 0..70_000 {
        let id = stage.crowd.add(&Unit::new(centre(0, 0), 0.0, 0.0)).unwrap();
        assert!(id != 0 && seen.insert(id));
        stage.crowd.remove(id).unwrap();
    }
    stage.add(0, 0);
    assert!(seen.iter().all(|&id| stage.crowd.state(id) == Err(Error::InvalidArgument)));
}
