//! Many threads on related handles.

mod crowd;
mod handles;

use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use astar::{Moves, Point, Query};

use crate::allocator::pause_in_next_allocation;
use crate::scenes::Scene;

#[test]
fn a_query_runs_beside_another_and_an_edit_waits_for_it() {
    static PAUSE: Barrier = Barrier::new(2);
    let (grid, query) = (&Scene::new("open", 8).grid(), &Query::new((0, 0), (7, 0)));
    let right = grid.path_info(query);
    let (answers, answer) = channel();
    let (edits, edit) = channel();
    thread::scope(|scope| {
        // The grid is warm, so the first allocation is that of the points, in mid-query.
        let paused = scope.spawn(|| {
            pause_in_next_allocation(&PAUSE);
            grid.find_path(query, &mut Vec::new())
        });
        PAUSE.wait();
        scope.spawn(move || answers.send(grid.path_info(query)));
        let beside = answer.recv_timeout(Duration::from_secs(300));
        scope.spawn(move || edits.send(grid.set_cells(Point::new(7, 0), &[0])));
        let too_early = edit.recv_timeout(Duration::from_millis(100));
        PAUSE.wait();
        assert_eq!((beside, too_early.ok(), paused.join().unwrap()), (Ok(right), None, right));
    });
    assert_eq!(edit.recv(), Ok(Ok(())));
}

#[test]
fn memory_usage_trimming_sharing_and_freeing_do_not_wait_for_a_query() {
    static PAUSE: Barrier = Barrier::new(2);
    let (grid, query) = (&Scene::new("open", 8).grid(), &Query::new((0, 0), (7, 0)));
    let (right, older) = (grid.path_info(query), grid.share(Moves::Four).unwrap());
    let (answers, answer) = channel();
    let shared_usage = thread::scope(|scope| {
        let paused = scope.spawn(|| {
            pause_in_next_allocation(&PAUSE);
            grid.find_path(query, &mut Vec::new())
        });
        PAUSE.wait();
        let beside = scope.spawn(move || {
            let newer = grid.share(Moves::EightSqueeze).unwrap();
            let (usage, theirs) = (grid.memory_usage().unwrap(), newer.path_info(query));
            drop((older, newer));
            grid.trim_memory().unwrap();
            answers.send([theirs, grid.path_info(query)]).unwrap();
            usage
        });
        let in_time = answer.recv_timeout(Duration::from_secs(300));
        PAUSE.wait();
        assert_eq!((in_time, paused.join().unwrap()), (Ok([right; 2]), right));
        beside.join().unwrap()
    });
    grid.trim_memory().unwrap();
    assert!(
        grid.memory_usage().unwrap() < shared_usage / 2,
        "the freed kinds go with the first call that finds the grid idle"
    );
}

/// Eight threads ask long queries without a break, so that the grid is never idle of itself.
#[test]
fn an_edit_is_never_starved() {
    const PATIENCE: u32 = 20_000;
    let (grid, query) = (Scene::new("weighted", 100).grid(), Query { nearest: true, ..Query::new((0, 0), (99, 99)) });
    grid.set_cells(astar::Rect::new(0, 0, 3, 3), &[1; 9]).unwrap();
    let (since_the_last_edit, is_over) = (AtomicU32::new(0), AtomicBool::new(false));
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                while !is_over.load(SeqCst) && since_the_last_edit.fetch_add(1, SeqCst) < PATIENCE {
                    grid.path_info(&query).unwrap();
                }
            });
        }
        let wait = |value| {
            while since_the_last_edit.load(SeqCst) < 16 {
                thread::yield_now();
            }
            grid.set_cells(Point::new(50, 50), &[value]).unwrap();
            since_the_last_edit.swap(0, SeqCst)
        };
        let is_served = (1..=20).map(wait).all(|queries| queries < PATIENCE);
        is_over.store(true, SeqCst);
        assert!(is_served);
    });
}
