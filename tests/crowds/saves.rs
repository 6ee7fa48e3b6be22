//! A loaded crowd goes on exactly as the saved one does.

use astar::{BakeOptions, Crowd, CrowdMode, Error, Outcome, Rect};

use crate::loading::load_with_checksum;
use crate::property::{Game, for_each_game};
use crate::stage::{MODES, Stage, centre, distance};

#[test]
fn saving_loading_and_baking_never_change_what_happens() {
    for_each_game(12, |game| {
        let (seed, mode) = (game.rng.u64(..), game.stage.mode);
        let (mut plain, mut twin) = (Game::new(seed, mode), Game::new(seed, mode));
        if seed % 2 == 0 {
            (plain, twin) = (plain.round_the_world(), twin.round_the_world());
        }
        twin.stage.grid.bake(BakeOptions::default()).unwrap();
        for _ in 0..60 {
            plain.meddle();
            twin.meddle();
            for _ in 0..game.rng.u8(0..8) {
                let bytes = twin.stage.crowd.save().unwrap();
                assert!(bytes == plain.stage.crowd.save().unwrap());
                twin.stage.crowd = Crowd::new(&twin.stage.grid, mode).unwrap();
                twin.stage.crowd.load(&bytes).unwrap();
                plain.stage.step();
                twin.stage.step();
                assert_eq!(plain.stage.states(), twin.stage.states());
            }
        }
    });
}

/// Two groups on their way through a door. The samples of version 1 are of this scene, 30 ticks in.
fn crossing(mode: CrowdMode) -> Stage {
    let mut stage = Stage::drawn("......#....../......#....../............./......#....../......#......", mode);
    let (west, east) = (stage.squad(Rect::new(0, 1, 2, 3)), stage.squad(Rect::new(11, 1, 2, 3)));
    stage.send(&west, 10, 2);
    stage.send(&east, 2, 2);
    stage.run(30);
    stage
}

#[test]
fn a_rollback_repeats_the_same_ticks() {
    for mode in MODES {
        let mut stage = crossing(mode);
        let bytes = stage.crowd.save().unwrap();
        let replay = |stage: &mut Stage| {
            stage.crowd.load(&bytes).unwrap();
            stage.catch_up();
            stage.run(50);
            (stage.states(), stage.crowd.add(&astar::Unit::new(centre(0, 0), 0.0, 0.0)))
        };
        assert_eq!(replay(&mut stage), replay(&mut stage));
    }
}

#[test]
fn saves_of_the_first_format_still_open() {
    for (mode, bytes) in MODES.into_iter().zip([&include_bytes!("free-1.save")[..], include_bytes!("tiles-1.save")]) {
        let mut stage = crossing(mode);
        stage.crowd = Crowd::new(&stage.grid, mode).unwrap();
        stage.crowd.load(bytes).unwrap();
        // Only the version and the checksum differ when it is saved again.
        assert!(resealed(&stage.crowd.save().unwrap(), 8, 1) == bytes);
        stage.catch_up();
        stage.settle(400);
        let goals = [[centre(10, 2); 6], [centre(2, 2); 6]].concat();
        let has_arrived = |(state, goal): (astar::UnitState, _)| {
            state.status == Outcome::Found && distance(state.position, goal) < 1.8
        };
        assert_eq!(stage.states().into_iter().zip(goals).filter(|&pair| has_arrived(pair)).count(), 12);
    }
}

#[test]
fn saves_of_the_second_format_still_open() {
    // They were made while the units stood by.
    for (mode, bytes) in MODES.into_iter().zip([&include_bytes!("free-2.save")[..], include_bytes!("tiles-2.save")]) {
        let mut stage = Stage::dead_end(mode);
        stage.crowd.load(bytes).unwrap();
        assert!(stage.crowd.save().unwrap() == bytes);
        stage.catch_up();
        stage.settle(1500);
        assert!(stage.states().iter().all(|state| state.status == Outcome::Found));
    }
}

#[test]
fn a_save_for_another_crowd_or_a_damaged_one_changes_nothing() {
    let (mut stage, mut other) = (crossing(CrowdMode::Tiles), Stage::open(14, 5, CrowdMode::Tiles));
    let bytes = stage.crowd.save().unwrap();
    assert_eq!(other.crowd.load(&bytes), Err(Error::InvalidArgument));
    assert_eq!(stage.crowd.load(&crossing(CrowdMode::Free).crowd.save().unwrap()), Err(Error::InvalidArgument));
    assert!((0..bytes.len()).all(|length| stage.crowd.load(&bytes[..length]) == Err(Error::Corrupt)));
    assert_eq!(stage.crowd.load(&resealed(&bytes, 8, 3)), Err(Error::NewerFormat));
    assert_eq!(stage.crowd.save().unwrap(), bytes);
}

/// With one byte changed, and the checksum made to fit.
fn resealed(bytes: &[u8], index: usize, value: u8) -> Vec<u8> {
    let mut bytes = bytes[..bytes.len() - 4].to_vec();
    bytes[index] = value;
    let checksum = crc32fast::hash(&bytes);
    [&bytes[..], &checksum.to_le_bytes()].concat()
}

#[test]
fn any_contents_are_refused_or_can_be_played() {
    let mut rng = fastrand::Rng::with_seed(1);
    for mode in MODES {
        let mut stage = crossing(mode);
        let (bytes, mut loaded) = (stage.crowd.save().unwrap(), 0);
        for index in (12..bytes.len() - 4).flat_map(|index| [index; 3]) {
            let mut changed = bytes[..bytes.len() - 4].to_vec();
            changed[index] = if rng.bool() { bytes[index] ^ 1 << rng.u8(0..8) } else { rng.u8(0..16) };
            loaded += usize::from(load_with_checksum(&mut stage.crowd, &changed));
        }
        assert!(loaded > 100);
    }
}

#[test]
fn units_walk_out_of_walls_that_the_saved_map_did_not_have() {
    for mode in MODES {
        let mut stage = Stage::open(9, 9, mode);
        let id = stage.add(4, 4);
        let bytes = stage.crowd.save().unwrap();
        stage.build(Rect::new(3, 3, 3, 3), 0);
        stage.crowd.load(&bytes).unwrap();
        stage.settle(30);
        assert!(!stage.is_wall(stage.state(id).cell));
    }
}
