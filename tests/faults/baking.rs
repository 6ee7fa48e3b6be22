//! What other threads can do during a bake.

use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use astar::{BakeOptions, Grid, Point, Query, Result};

use crate::allocator::pause_in_next_allocation;
use crate::model::Model;
use crate::scenes::Scene;

/// Bakes new grids on another thread, and calls `meanwhile` whenever it sees one under way, until that answers true
/// and `is_telling` says so of the bake's result. The scheduler may keep any one try from showing anything.
fn during_a_bake(
    scene: &Scene,
    mut meanwhile: impl FnMut(&Grid) -> bool,
    is_telling: impl Fn(&Grid, Result<bool>) -> bool,
) {
    let is_shown = (0..50).any(|_| {
        let grid = scene.grid();
        thread::scope(|scope| {
            let baker = scope.spawn(|| grid.bake(BakeOptions::default()));
            let mut is_seen = false;
            while !is_seen && !baker.is_finished() {
                is_seen = is_under_way(&grid) && meanwhile(&grid);
                thread::yield_now();
            }
            let result = baker.join().unwrap();
            is_seen && is_telling(&grid, result)
        })
    });
    assert!(is_shown, "{}", scene.name);
}

fn is_under_way(grid: &Grid) -> bool {
    let progress = grid.bake_progress().unwrap();
    assert!((0.0..=1.0).contains(&progress));
    0.0 < progress && progress < 1.0
}

/// Large enough that a bake lasts many turns of the scheduler, even on one core.
fn scenes() -> [Scene; 2] {
    ["rooms", "weighted"].map(|name| Scene::new(name, 512))
}

#[test]
fn queries_run_during_a_bake() {
    for scene in scenes() {
        let (spots, model) = (scene.spots(2), Model::new(&scene.map, &scene.unit));
        let (query, mut path, mut info) = (Query::new(spots[0], spots[1]), Vec::new(), None);
        let ask = |grid: &Grid| {
            info = Some(grid.find_path(&query, &mut path).unwrap());
            is_under_way(grid)
        };
        during_a_bake(&scene, ask, |_, result| result.unwrap());
        model.assert_path(&query, info.unwrap(), &path);
    }
}

#[test]
fn an_edit_stops_a_bake_that_is_under_way() {
    for scene in scenes() {
        let edit = |grid: &Grid| grid.set_cells(Point::new(0, 0), &[77]).is_ok();
        during_a_bake(&scene, edit, |grid, result| {
            assert_eq!((grid.is_baked(), grid.bake_progress()), (Ok(false), Ok(0.0)));
            !result.unwrap()
        });
    }
}

/// A paused query keeps the edit waiting until the bake has only to store its tables.
#[test]
fn an_edit_stops_a_bake_that_has_all_but_ended() {
    static PAUSES: [Barrier; 2] = [Barrier::new(2), Barrier::new(2)];
    let (grid, query) = (Scene::new("open", 16).grid(), Query::new((0, 0), (9, 0)));
    grid.path_info(&query).unwrap();
    thread::scope(|scope| {
        scope.spawn(|| {
            pause_in_next_allocation(&PAUSES[0]);
            grid.bake(BakeOptions::default()).unwrap();
        });
        scope.spawn(|| {
            pause_in_next_allocation(&PAUSES[1]);
            grid.find_path(&query, &mut Vec::new()).unwrap();
        });
        for pause in &PAUSES {
            pause.wait();
        }
        scope.spawn(|| grid.set_cells(Point::new(5, 0), &[0]).unwrap());
        for pause in &PAUSES {
            // In any other order the answer is the same, but proves less.
            thread::sleep(Duration::from_millis(100));
            pause.wait();
        }
    });
    assert_eq!(grid.is_baked(), Ok(false));
}

#[test]
fn progress_rises_from_0_to_1() {
    for scene in scenes() {
        assert_eq!(scene.grid().bake_progress(), Ok(0.0));
        let is_shown = (0..50).any(|_| {
            let (grid, mut seen) = (scene.grid(), vec![0.0]);
            thread::scope(|scope| {
                let baker = scope.spawn(|| grid.bake(BakeOptions::default()).unwrap());
                while !baker.is_finished() {
                    seen.push(grid.bake_progress().unwrap());
                    seen.dedup();
                    thread::yield_now();
                }
            });
            seen.push(grid.bake_progress().unwrap());
            assert!(seen.is_sorted() && seen.last() == Some(&1.0), "{}: {seen:?}", scene.name);
            seen.len() >= 5
        });
        assert!(is_shown, "{}", scene.name);
    }
}
