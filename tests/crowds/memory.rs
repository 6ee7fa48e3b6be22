//! What a crowd allocates, and what happens when it cannot.

use astar::{Crowd, Error, MAX_UNITS, Order, Outcome, Rect, Result, Unit};

use crate::allocator::{allocations, assert_no_leak, held};
use crate::fuse;
use crate::stage::{MODES, Stage, centre};

#[test]
fn a_warm_step_allocates_nothing() {
    for mode in MODES {
        let mut stage = Stage::open(50, 20, mode);
        stage.build(Rect::new(25, 0, 1, 18), 0);
        let groups = [stage.squad(Rect::new(2, 2, 6, 6)), stage.squad(Rect::new(40, 2, 6, 6))];
        let mut cross = |[one, other]: [i32; 2]| {
            allocations(|| {
                stage.send(&groups[0], one, 5);
                stage.send(&groups[1], other, 5);
                (0..700).for_each(|_| stage.crowd.step().unwrap());
            })
        };
        cross([43, 5]);
        cross([5, 43]);
        assert_eq!(cross([43, 5]), 0);
    }
}

#[test]
fn memory_grows_with_units_plus_map() {
    for mode in MODES {
        let (mut stage, before) = (Stage::open(256, 256, mode), held());
        stage.crowd = Crowd::new(&stage.grid, mode).unwrap();
        for index in 0..5000 {
            let id = stage.crowd.add(&Unit::new(centre(index % 100 * 2, index / 100 * 2), 0.5, 0.4)).unwrap();
            stage.send(&[id], index * 7 % 256, 255 - index / 50);
        }
        (0..40).for_each(|_| stage.crowd.step().unwrap());
        assert!(held() - before < 20 << 20, "{}", held() - before);
    }
}

#[test]
fn planning_is_spread_over_ticks() {
    let mut stage = Stage::open(256, 256, astar::CrowdMode::Free);
    let add = |index| stage.crowd.add(&Unit::new(centre(index % 100 * 2, index / 100 * 2), 0.1, 0.4)).unwrap();
    let ids: Vec<_> = (0..3000).map(add).collect();
    ids.iter().zip(0..).for_each(|(&id, index)| stage.send(&[id], index % 100 * 2, 150 + index / 100 * 2));
    let mut walking = |ticks| {
        (0..ticks).for_each(|_| stage.crowd.step().unwrap());
        ids.iter().filter(|&&id| stage.state(id).velocity.y > 0.0).count()
    };
    assert!((50..1000).contains(&walking(1)));
    assert!(walking(30) > 2500);
}

#[test]
fn the_limit_is_65536_units() {
    for mode in MODES {
        let mut stage = Stage::open(300, 300, mode);
        let mut add = |index| stage.crowd.add(&Unit::new(centre(index % 256, index / 256), 0.5, 0.4));
        let ids: Vec<_> = (0..MAX_UNITS as i32).map(|index| add(index).unwrap()).collect();
        assert_eq!(add(1 << 16), Err(Error::TooLarge));
        stage.send(&ids, 150, 150);
        (0..3).for_each(|_| stage.crowd.step().unwrap());
        assert_eq!(stage.state(ids[65_535]).status, Outcome::InProgress);
    }
}

/// Repeats a call that runs out of memory at each of its allocations in turn.
fn persist<T>(is_failing: bool, mut call: impl FnMut() -> Result<T>) -> T {
    for length in 1.. {
        let (result, has_failed) = if is_failing { fuse::burn(length, &mut call) } else { (call(), false) };
        match result {
            Ok(value) => return value,
            Err(error) => assert!(has_failed && error == Error::OutOfMemory),
        }
    }
    unreachable!()
}

#[test]
fn a_call_that_runs_out_of_memory_can_be_repeated_as_if_it_had_not() {
    for mode in MODES {
        let play = |is_failing| {
            let mut stage = Stage::open(60, 12, mode);
            stage.build(Rect::new(20, 0, 1, 11), 0);
            let mut crowd = persist(is_failing, || Crowd::new(&stage.grid, mode));
            let kind = persist(is_failing, || crowd.add_kind(&stage.grid));
            let mut add = |x, y| persist(is_failing, || crowd.add(&Unit { kind, ..Unit::new(centre(x, y), 0.5, 0.4) }));
            let (guard, ids) = (add(20, 11), (0..20).map(|index| add(index % 5, index / 5)).collect::<Vec<_>>());
            crowd.order(&[guard], Order::Hold).unwrap();
            crowd.order(&ids, Order::to(centre(50, 3))).unwrap();
            for tick in 0..80 {
                stage.grid.trim_memory().unwrap();
                if tick == 50 {
                    stage.grid.resize(Rect::new(-3, 0, 70, 12)).unwrap();
                }
                persist(is_failing, || crowd.step());
                let bytes = persist(is_failing, || crowd.save());
                persist(is_failing, || crowd.load(&bytes));
            }
            crc32fast::hash(&crowd.save().unwrap())
        };
        assert_eq!(assert_no_leak(|| play(true)), play(false));
    }
}

#[test]
fn a_jam_fits_a_small_stack() {
    let play = || {
        for mode in MODES {
            let mut stage = Stage::open(40, 40, mode);
            for index in 0..1500 {
                let id = stage.crowd.add(&Unit::new(centre(index % 40, index / 40), 1.0, 0.4)).unwrap();
                stage.send(&[id], 39 - index % 40, index / 40);
            }
            (0..30).for_each(|_| stage.crowd.step().unwrap());
            let bytes = stage.crowd.save().unwrap();
            stage.crowd.load(&bytes).unwrap();
        }
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(play).unwrap().join().unwrap();
}
