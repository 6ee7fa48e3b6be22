//! Random mixes of all features, under edits, against the model and against a grid with no history.
//!
//! `ASTAR_SEEDS=0..100000 cargo test --test api property` tries more seeds, or repeats one that failed.

mod dice;
mod edits;
mod game;
mod keeping;
mod looking;
mod questions;

use std::ops::{Range, RangeInclusive};
use std::panic::{AssertUnwindSafe, catch_unwind};

use game::{Feature, Game};
use keeping::Tally;

/// What a test dwells on. Each game draws its own features, so that each is met alone as well as in company.
#[derive(Clone)]
struct Mix {
    /// The lengths of the two sides, either of which may be the width.
    sides: [RangeInclusive<i32>; 2],
    /// The chance that a game uses any one feature.
    features: f64,
    /// Those that every game has.
    always: &'static [Feature],
    /// The chance that a game has square cells that cost the same, or nearly.
    tuned: f64,
    /// The chance of a bake before a round's questions.
    bake: f64,
    /// Whether the seeds take the 16 rules in turn.
    every_rule: bool,
    rounds: usize,
    paths_per_round: usize,
}

fn seeds(usual_count: u64) -> Range<u64> {
    let Ok(text) = std::env::var("ASTAR_SEEDS") else { return 0..usual_count };
    let range = text.split_once("..").and_then(|(first, end)| Some(first.parse().ok()?..end.parse().ok()?));
    range.filter(|range| !range.is_empty()).expect("ASTAR_SEEDS is a range such as 0..1000")
}

fn play(mix: &Mix, usual_count: u64) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds(usual_count) {
        let mut game = Game::new(mix, seed);
        let result = catch_unwind(AssertUnwindSafe(|| (0..mix.rounds).for_each(|_| game.play_round())));
        assert!(result.is_ok(), "repeat with ASTAR_SEEDS={seed}..{}\n{game}", seed + 1);
        tally.repairs += game.tally.repairs;
        tally.survivals += game.tally.survivals;
    }
    tally
}

const SMALL: Mix = Mix {
    sides: [1..=12, 1..=12],
    features: 0.5,
    always: &[],
    tuned: 0.2,
    bake: 0.1,
    every_rule: false,
    rounds: 10,
    paths_per_round: 6,
};
const MEDIUM: Mix = Mix { sides: [10..=48, 10..=48], features: 0.3, tuned: 0.4, ..SMALL };
const LARGE: Mix = Mix { sides: [60..=150, 60..=150], features: 0.2, tuned: 0.6, rounds: 5, ..SMALL };

#[test]
fn small_maps() {
    play(&SMALL, 1000);
}

#[test]
fn medium_maps() {
    play(&MEDIUM, 120);
}

#[test]
fn large_maps() {
    play(&LARGE, 20);
}

#[test]
fn dear_cells_fences_and_blocked_cells_in_the_way_of_jumps() {
    play(&Mix { features: 0.4, tuned: 1.0, rounds: 4, paths_per_round: 20, ..MEDIUM }, 120);
}

#[test]
fn long_narrow_maps() {
    play(&Mix { sides: [200..=900, 1..=10], features: 0.1, tuned: 0.8, ..SMALL }, 25);
}

#[test]
fn long_histories_on_uniform_maps() {
    play(
        &Mix {
            sides: [6..=72, 6..=72],
            features: 0.08,
            tuned: 1.0,
            bake: 0.0,
            rounds: 40,
            paths_per_round: 5,
            ..SMALL
        },
        40,
    );
}

/// Only maps of many blocks have landmarks for the block search, and only long trips read them.
#[test]
fn long_trips_on_baked_maps() {
    let mix = Mix { features: 0.25, tuned: 0.15, bake: 1.0, rounds: 1, paths_per_round: 12, ..LARGE };
    play(&mix, 25);
    play(&Mix { sides: [200..=600, 4..=24], ..mix }, 50);
}

#[test]
fn baked_maps() {
    play(
        &Mix {
            sides: [2..=70, 2..=70],
            features: 0.15,
            tuned: 0.5,
            bake: 1.0,
            rounds: 2,
            paths_per_round: 25,
            ..SMALL
        },
        80,
    );
}

#[test]
fn maps_of_many_blocks_under_every_rule() {
    play(&Mix { sides: [110..=140, 110..=140], features: 0.35, tuned: 0.0, every_rule: true, rounds: 3, ..SMALL }, 32);
}

/// Only floors of many blocks have landmarks at their stairs.
#[test]
fn stairs_between_large_floors() {
    let mix = Mix { sides: [48..=48, 96..=96], always: &[Feature::Floors, Feature::Links], rounds: 8, ..MEDIUM };
    play(&Mix { features: 0.2, tuned: 0.2, ..mix }, 40);
}

/// Every path is compared with that of a grid that was never baked.
#[test]
fn edits_after_a_bake() {
    play(&Mix { sides: [110..=150, 110..=150], tuned: 0.5, bake: 0.4, rounds: 6, ..LARGE }, 12);
}

#[test]
fn fields_and_stepped_searches_outlive_edits() {
    let mix = Mix { sides: [20..=64, 20..=64], every_rule: true, rounds: 30, paths_per_round: 1, ..MEDIUM };
    let (tally, games) = (play(&mix, 48), seeds(48).count());
    // Any one game may have neither.
    assert!(tally.repairs >= games / 16 * 40 && tally.survivals >= games / 16 * 16, "{tally:?}");
}
