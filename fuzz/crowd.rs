//! Any bytes as the save of a crowd. They get a right checksum, so that the fuzzer comes past it.
//!
//! The map is that of the samples in tests/crowds, which make a good corpus to start from.

#![no_main]

#[path = "../tests/crowds/loading.rs"]
mod loading;

use astar::{Crowd, CrowdMode, Grid, Moves, Rect};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let cells: Vec<_> = (0..65).map(|index| u8::from(index % 13 != 6 || index / 13 == 2)).collect();
    for (mode, moves) in [(CrowdMode::Free, Moves::Eight), (CrowdMode::Tiles, Moves::Four)] {
        let grid = Grid::new(Rect::new(0, 0, 13, 5), &cells, moves).unwrap();
        // The place of the checksum is left out, so that a real save can be given as it is.
        loading::load_with_checksum(&mut Crowd::new(&grid, mode).unwrap(), &bytes[..bytes.len().saturating_sub(4)]);
    }
});
