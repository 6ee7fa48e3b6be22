//! Crowds on all that a map can have: costs, kinds, sizes, fences, links, floors, wrap, and new bounds.

use astar::{Crowd, CrowdMode, Error, Grid, Moves, Order, Outcome, Position, Rect, Rules, Stagger, Unit, Wrap, exits};

use crate::stage::{MODES, Stage, centre, distance};

fn open_ground(width: i32, height: i32, rules: Rules) -> Grid {
    Grid::new(Rect::new(0, 0, width, height), &vec![1; (width * height) as usize], rules).unwrap()
}

#[test]
fn each_kind_takes_its_own_way() {
    for mode in MODES {
        let mut stage = Stage::drawn("....999..../....999..../....999..../...........", mode);
        let hovering =
            stage.grid.share(Rules { moves: stage.moves, costs: Some(&[1; 256]), ..Rules::default() }).unwrap();
        let kind = stage.crowd.add_kind(&hovering).unwrap();
        let (walker, hoverer) = (stage.add(0, 1), stage.enlist(Unit { kind, ..Unit::new(centre(0, 0), 0.2, 0.4) }));
        stage.send(&[walker], 10, 1);
        stage.send(&[hoverer], 10, 0);
        while stage.step() {
            assert!(!Rect::new(4, 0, 3, 3).contains(stage.state(walker).cell), "{mode:?}");
            assert_eq!(stage.state(hoverer).cell.y, 0);
        }
        stage.assert_at(walker, 10, 1);
    }
}

#[test]
fn a_large_unit_takes_the_wide_door_and_small_ones_make_room() {
    for mode in MODES {
        let mut stage = Stage::open(24, 16, mode);
        stage.build(Rect::new(12, 0, 1, 11), 0);
        stage.build(Rect::new(12, 2, 1, 2), 1);
        let large = stage.grid.share(Rules { moves: stage.moves, agent_size: 3, ..Rules::default() }).unwrap();
        let kind = stage.crowd.add_kind(&large).unwrap();
        let giant = stage.enlist(Unit { kind, ..Unit::new(centre(2, 2), 0.2, 1.4) });
        let idlers = stage.squad(Rect::new(12, 11, 2, 5));
        stage.send(&[giant], 20, 2);
        for _ in 0..600 {
            stage.step();
            let gap = |&id: &u32| {
                let (one, other) = (stage.state(id).position, stage.state(giant).position);
                if mode == CrowdMode::Free {
                    distance(one, other) / 1.8
                } else {
                    (one.x - other.x).abs().max((one.y - other.y).abs()) / 2.0
                }
            };
            assert!(idlers.iter().all(|id| gap(id) > 0.8), "{mode:?}");
        }
        stage.assert_at(giant, 20, 2);
    }
}

#[test]
fn a_fence_holds_against_a_pushing_crowd() {
    for mode in MODES {
        let mut stage = Stage::open(16, 10, mode);
        stage.grid.set_exits(Rect::new(7, 0, 1, 10), &[!exits::RIGHT; 10]).unwrap();
        stage.grid.set_exits(Rect::new(8, 0, 1, 10), &[!exits::LEFT; 10]).unwrap();
        let army = stage.squad(Rect::new(0, 0, 4, 10));
        stage.send(&army, 12, 5);
        stage.settle(500);
        assert!(stage.states().iter().all(|state| state.status == Outcome::Partial && state.position.x <= 7.601));
    }
}

#[test]
fn groups_take_the_stairs_in_both_directions() {
    for mode in MODES {
        let grid = open_ground(12, 20, Rules { moves: Moves::Eight, floor_height: 10, ..Rules::default() });
        grid.set_link((10, 8), (1, 11), 2).unwrap();
        grid.set_link((1, 11), (10, 8), 2).unwrap();
        let mut stage = Stage { has_jumps: true, ..Stage::on(grid, Moves::Eight, mode) };
        let (up, down) = (stage.squad(Rect::new(1, 1, 3, 3)), stage.squad(Rect::new(7, 15, 3, 3)));
        stage.send(&up, 8, 16);
        stage.send(&down, 2, 2);
        stage.settle(900);
        assert!(up.iter().all(|&id| distance(stage.state(id).position, centre(8, 16)) < 2.0), "{:?}", stage.states());
        assert!(down.iter().all(|&id| distance(stage.state(id).position, centre(2, 2)) < 2.0), "{:?}", stage.states());
    }
}

fn round_world(width: i32, height: i32, mode: CrowdMode) -> Stage {
    let cells = vec![1; (width * height) as usize];
    Stage::new(Rect::new(0, 0, width, height), &cells, Moves::Four, Wrap { x: true, y: true }, mode)
}

#[test]
fn a_free_unit_goes_straight_across_both_seams() {
    let mut stage = round_world(30, 20, CrowdMode::Free);
    let id = stage.enlist(Unit::new(centre(1, 1), 0.25, 0.4));
    stage.send(&[id], 27, 18);
    stage.run(12);
    let state = stage.state(id);
    assert!(distance(state.position, Position::new(29.1, 19.7)) < 0.001, "{state:?}");
    assert!(distance(state.velocity, Position::new(-0.2, -0.15)) < 0.001, "{state:?}");
    assert!(stage.settle(20) <= 9);
    stage.assert_at(id, 27, 18);
}

#[test]
fn groups_meet_in_a_door_on_the_seam_and_settle_across_it() {
    for mode in MODES {
        let mut stage = round_world(30, 12, mode);
        stage.build(Rect::new(15, 0, 1, 12), 0);
        stage.build(Rect::new(0, 1, 1, 11), 0);
        let (west, east) = (stage.squad(Rect::new(22, 4, 4, 4)), stage.squad(Rect::new(4, 4, 4, 4)));
        stage.send(&west, 7, 0);
        stage.send(&east, 23, 0);
        stage.settle(700);
        for (group, x) in [(west, 7), (east, 23)] {
            assert!(group.iter().all(|&id| stage.distance(stage.state(id).position, centre(x, 0)) < 2.5), "{mode:?}");
        }
    }
}

#[test]
fn a_large_free_unit_parts_small_ones_on_the_seam() {
    let mut stage = round_world(20, 16, CrowdMode::Free);
    let large = stage.grid.share(Rules { moves: stage.moves, agent_size: 3, ..Rules::default() }).unwrap();
    let kind = stage.crowd.add_kind(&large).unwrap();
    let giant = stage.enlist(Unit { kind, ..Unit::new((3.5, 0.25), 0.2, 1.4) });
    assert_eq!(stage.state(giant).position, Position::new(3.5, 0.25));
    for area in [Rect::new(0, 0, 1, 16), Rect::new(19, 0, 1, 16)] {
        stage.squad(area);
    }
    for (x, y) in [(16, 15), (0, 0)] {
        stage.send(&[giant], x, y);
        stage.settle(300);
        stage.assert_at(giant, x, y);
    }
}

#[test]
fn a_crowd_comes_to_rest_when_its_round_world_shrinks_to_nothing() {
    for (mode, side) in MODES.into_iter().flat_map(|mode| [1, 2, 3].map(|side| (mode, side))) {
        let mut stage = round_world(12, 12, mode);
        let squad = stage.squad(Rect::new(9, 9, 3, 3));
        stage.send(&squad, 3, 3);
        stage.run(8);
        stage.grid.resize(Rect::new(0, 0, side, side)).unwrap();
        (0..3000).for_each(|_| stage.crowd.step().unwrap());
        stage.catch_up();
        assert!(stage.states().iter().all(|state| state.status != Outcome::InProgress), "{mode:?}, {side}");
    }
}

#[test]
fn free_units_are_refused_where_the_short_way_round_is_unclear() {
    let wrap = Wrap { x: true, y: true };
    for (width, floor_height) in [(2, 0), (8, 4)] {
        let grid = open_ground(width, 8, Rules { wrap, floor_height, ..Rules::default() });
        assert_eq!(Crowd::new(&grid, CrowdMode::Free).err(), Some(Error::Unsupported));
    }
}

#[test]
fn units_on_tiles_go_round_the_world() {
    let mut stage = round_world(30, 5, CrowdMode::Tiles);
    let id = stage.enlist(Unit::new(centre(1, 2), 0.25, 0.0));
    stage.send(&[id], 28, 2);
    stage.run(5);
    assert_eq!((stage.state(id).position, stage.state(id).next), (Position::new(0.25, 2.5), (29, 2).into()));
    stage.run(2);
    assert_eq!(stage.state(id).position, Position::new(-0.25, 2.5));
    assert_eq!(stage.settle(20), 5);
    let mut near = Vec::new();
    stage.crowd.near(centre(1, 2), 3.0, &mut near).unwrap();
    assert_eq!(near, [id]);
}

#[test]
fn kinds_must_share_the_map_and_the_form_of_its_cells() {
    let mut stage = Stage::open(4, 4, CrowdMode::Tiles);
    assert_eq!(stage.crowd.add_kind(&open_ground(4, 4, Rules::default())), Err(Error::InvalidArgument));
    let hexagons = stage.grid.share(Moves::Hex(Stagger::OddRows)).unwrap();
    assert_eq!(stage.crowd.add_kind(&hexagons), Err(Error::Unsupported));
    assert_eq!(Crowd::new(&hexagons, CrowdMode::Free).err(), Some(Error::Unsupported));
    let kinds: Vec<_> = (0..32).map(|_| stage.crowd.add_kind(&stage.grid)).collect();
    assert_eq!(kinds[30..], [Ok(31), Err(Error::TooLarge)]);
}

#[test]
fn a_crowd_follows_new_bounds() {
    for mode in MODES {
        let mut stage = Stage::open(20, 10, mode);
        let (walker, outsider) = (stage.add(2, 2), stage.add(18, 8));
        stage.send(&[walker], 9, 4);
        stage.run(10);
        stage.grid.resize(Rect::new(-7, -3, 19, 15)).unwrap();
        stage.crowd.order(&[outsider], Order::Stop).unwrap();
        stage.catch_up();
        stage.settle(100);
        stage.assert_at(walker, 9, 4);
        stage.assert_at(outsider, 11, 8);
    }
}

#[test]
fn a_full_map_of_tiles_takes_no_more_units() {
    let mut stage = Stage::open(3, 3, CrowdMode::Tiles);
    (0..9).for_each(|_| _ = stage.add(0, 0));
    assert_eq!(stage.crowd.add(&Unit::new(centre(0, 0), 0.0, 0.0)), Err(Error::TooLarge));
    stage.grid.resize(Rect::new(0, 0, 2, 2)).unwrap();
    stage.crowd.step().unwrap();
    assert_eq!(stage.crowd.unit_count(), 4);
}
