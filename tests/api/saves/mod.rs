//! The stored format. A sample of each released version stays here for good, and must open whole.

mod loading;

use astar::{CLOSED_EDGE, Error, Grid, Link, Moves, Query, Rect, Rules, Wrap, exits};

use crate::picture::cost;
use loading::load_with_checksum;

const VERSION_1: &[u8] = include_bytes!("version-1.astar");
const BOUNDS: Rect = Rect::new(-2, 10, 4, 4);
const CELLS: [u8; 16] = [1, 2, 0, 1, 1, 1, 0, 3, 1, 1, 1, 1, 9, 1, 1, 1];

/// What the sample was saved from: something of everything.
fn sample() -> Grid {
    let (mut costs, mut edge_costs) = (std::array::from_fn(|value| value as u8), [0; 256]);
    (costs[9], edge_costs[1], edge_costs[2]) = (4, 6, CLOSED_EDGE);
    let (costs, edge_costs) = (Some(&costs), Some(&edge_costs));
    let rules = Rules {
        moves: Moves::Eight,
        costs,
        edge_costs,
        diagonal_cost: Some(1.5),
        wrap: Wrap::X,
        floor_height: 2,
        agent_size: 1,
    };
    let grid = Grid::new(BOUNDS, &CELLS, rules).unwrap();
    grid.set_exits(Rect::new(-1, 12, 1, 1), &[exits::ALL & !exits::RIGHT]).unwrap();
    grid.set_edge((-2, 10), (1, 10), 2).unwrap();
    grid.set_link((1, 11), (1, 12), 5).unwrap();
    grid.set_edge((1, 11), (1, 12), 1).unwrap();
    grid
}

#[test]
fn version_1_opens_whole() {
    let (grid, mut cells, mut masks, mut links) = (Grid::load(VERSION_1).unwrap(), [0; 16], [0; 16], Vec::new());
    grid.get_cells(BOUNDS, &mut cells).unwrap();
    grid.get_exits(BOUNDS, &mut masks).unwrap();
    grid.links(&mut links).unwrap();
    assert_eq!((grid.bounds(), cells), (BOUNDS, CELLS));
    assert_eq!(masks, std::array::from_fn(|cell| if cell == 9 { !exits::RIGHT } else { exits::ALL }));
    assert_eq!(links, [Link { from: (1, 11).into(), to: (1, 12).into(), cost: 5, edge: 1 }]);
    assert_eq!([grid.edge((-2, 10), (1, 10)), grid.edge((1, 10), (-2, 10))], [Ok(2), Ok(0)]);
    // Down, round the world, by the link with its edge, and diagonally round the world into the cell of value 9.
    assert_eq!(cost(&grid, &Query::new((-2, 10), (-2, 13))), Some(1.0 + 3.0 + 11.0 + 5.0));
    assert_eq!(cost(&grid, &Query::new((-2, 12), (-1, 13))), Some(1.5));
}

#[test]
fn the_same_contents_give_the_same_bytes() {
    let (grid, mut bytes) = (sample(), Vec::new());
    grid.set_edge((0, 12), (0, 13), 7).unwrap();
    grid.set_edge((0, 12), (0, 13), 0).unwrap();
    grid.save(&mut bytes).unwrap();
    assert_eq!(bytes, VERSION_1);
}

#[test]
fn a_save_that_is_short_long_or_spoiled_is_corrupt() {
    for at in 0..VERSION_1.len() {
        let mut spoiled = VERSION_1.to_vec();
        spoiled[at] ^= 1 << (at % 8);
        assert_eq!([Grid::load(&VERSION_1[..at]).err(), Grid::load(&spoiled).err()], [Some(Error::Corrupt); 2]);
    }
    assert_eq!(Grid::load(&[VERSION_1, b"\n"].concat()).err(), Some(Error::Corrupt));
}

#[test]
fn a_newer_save_says_so() {
    assert_eq!(load_with_checksum(b"ASTARMAP\x02\0\0\0anything"), Err(Error::NewerFormat));
}

#[test]
fn a_right_checksum_vouches_for_nothing() {
    let (mut random, contents) = (fastrand::Rng::with_seed(1), &VERSION_1[..VERSION_1.len() - 4]);
    let is_loaded = |_: &u32| {
        let mut bytes = contents.to_vec();
        for _ in 0..random.u8(1..4) {
            // The two tables in the middle take any values.
            let at = if random.bool() { random.usize(8..53) } else { random.usize(564..bytes.len()) };
            bytes[at] = [0, 1, 2, 4, 127, 255, random.u8(..)][random.usize(..7)];
        }
        load_with_checksum(&bytes).is_ok()
    };
    assert!((500..2500).contains(&(0..3000).filter(is_loaded).count()));
}
