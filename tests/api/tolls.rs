//! What a step costs beyond its ground: penalties, edges and the price of a diagonal.

use astar::{Algorithm, CLOSED_EDGE, Error, Grid, MAX_PENALTY, Moves, Penalty, Point, Query, Rect, Rules};

use crate::model::Unit;
use crate::picture::{Picture, cost, find, open_ground};

const SQUARES: [Moves; 4] = [Moves::Four, Moves::Eight, Moves::EightCutCorners, Moves::EightSqueeze];

fn set_both_ways(grid: &Grid, one: (i32, i32), other: (i32, i32), value: u8) {
    grid.set_edge(one, other, value).unwrap();
    grid.set_edge(other, one, value).unwrap();
}

#[test]
fn a_unit_queues_behind_an_ally_unless_the_way_round_is_short() {
    let picture = Picture::new("S.G/.#./.#./...");
    let ally = |cost| [Penalty { point: Point::new(1, 0), cost }];
    let with = |penalties: &[Penalty]| cost(&picture.grid(Moves::Four), &Query { penalties, ..picture.query() });
    assert_eq!([with(&ally(3)), with(&[ally(2), ally(3)].concat()), with(&ally(9))], [Some(5.0), Some(7.0), Some(8.0)]);
    let too_high = Query { penalties: &ally(MAX_PENALTY + 1), ..picture.query() };
    assert_eq!(picture.grid(Moves::Four).path_info(&too_high), Err(Error::TooLarge));
}

#[test]
fn tolls_beside_the_path_leave_it_to_the_jump_search() {
    let (grid, query) = (open_ground(200, 200, Moves::Eight), Query::new((5, 5), (190, 60)));
    let plain = grid.effort(&query).unwrap();
    (0..200).for_each(|x| set_both_ways(&grid, (x, 150), (x, 151), 4));
    let penalties: Vec<_> = (0..200).map(|x| Penalty { point: Point::new(x, 100), cost: 9 }).collect();
    assert_eq!(
        (plain.algorithm, grid.effort(&Query { penalties: &penalties, ..query })),
        (Some(Algorithm::Jps), Ok(plain))
    );
}

#[test]
fn no_rule_crosses_a_river_for_free_or_a_cliff_at_all() {
    for moves in SQUARES {
        for size in [1, 2] {
            let grid =
                Grid::new(Rect::new(0, 0, 8, 8), &[1; 64], Rules { moves, agent_size: size, ..Rules::default() })
                    .unwrap();
            let query = Query::new((0, 0), (6, 6));
            let dry = cost(&grid, &query).unwrap();
            (0..8).for_each(|y| set_both_ways(&grid, (3, y), (4, y), 10));
            assert!((cost(&grid, &query).unwrap() - dry - 10.0 * f64::from(size)).abs() < 1e-9, "{moves:?}");
            (0..8).for_each(|y| grid.set_edge((3, y), (4, y), CLOSED_EDGE).unwrap());
            assert_eq!([cost(&grid, &query).is_some(), grid.is_reachable((6, 6), (0, 0)).unwrap()], [false, true]);
        }
    }
}

#[test]
fn a_gate_holds_between_its_posts() {
    for moves in SQUARES {
        let picture = Picture::new("S../#.#/..G");
        let grid = picture.grid(moves);
        set_both_ways(&grid, (1, 0), (1, 1), CLOSED_EDGE);
        assert_eq!(cost(&grid, &picture.query()), None, "{moves:?}");
    }
}

#[test]
fn a_diagonal_pays_for_the_cheaper_way_round() {
    let grid =
        Grid::new(Rect::new(0, 0, 2, 2), &[1; 4], Rules { diagonal_cost: Some(1.0), ..Moves::Eight.into() }).unwrap();
    grid.set_edge((0, 0), (1, 0), CLOSED_EDGE).unwrap();
    grid.set_edge((0, 1), (1, 1), 3).unwrap();
    assert_eq!(find(&grid, &Query::new((0, 0), (1, 1))).1, [(0, 0), (1, 1)]);
    assert_eq!(cost(&grid, &Query::new((0, 0), (1, 1))), Some(4.0));
}

#[test]
fn a_cart_keeps_off_a_ladder() {
    const LADDER: u8 = 1;
    let picture = Picture::new("S#G");
    let (climber, mut edge_costs) = (picture.grid(Moves::Four), [0; 256]);
    edge_costs[usize::from(LADDER)] = CLOSED_EDGE;
    let cart = climber.share(Rules { edge_costs: Some(&edge_costs), ..Rules::default() }).unwrap();
    assert_eq!(climber.set_edge((0, 0), (2, 0), LADDER), Err(Error::InvalidArgument));
    climber.set_link((0, 0), (2, 0), 9).unwrap();
    climber.set_edge((0, 0), (2, 0), LADDER).unwrap();
    climber.set_link((0, 0), (2, 0), 3).unwrap();
    assert_eq!([cost(&climber, &picture.query()), cost(&cart, &picture.query())], [Some(4.0), None]);
}

#[test]
fn a_diagonal_costs_what_it_is_told() {
    let with = |moves, cost| {
        Grid::new(
            Rect::new(0, 0, 11, 11),
            &[1; 121],
            Unit { moves, diagonal_cost: Some(cost), ..Unit::default() }.rules(),
        )
    };
    for diagonal in [1.0, 1.4, 1.414, 1.5, 3.0_f64.sqrt(), 2.0] {
        let found = cost(&with(Moves::Eight, diagonal).unwrap(), &Query::new((0, 0), (10, 7))).unwrap();
        assert!((found - (3.0 + 7.0 * diagonal)).abs() < 1e-6 * found, "{diagonal}");
    }
    assert_eq!([0.9, 2.1, f64::NAN].map(|cost| with(Moves::Eight, cost).err()), [Some(Error::InvalidArgument); 3]);
    assert_eq!(with(Moves::Four, 1.0).err(), Some(Error::Unsupported));
}

#[test]
fn with_free_diagonals_a_path_keeps_to_the_straight_line() {
    let grid =
        Grid::new(Rect::new(0, 0, 41, 41), &[1; 1681], Rules { diagonal_cost: Some(1.0), ..Moves::Eight.into() })
            .unwrap();
    for rise in [0, 3, 12, 20] {
        let path = find(&grid, &Query::new((0, 20), (40, 20 + rise))).1;
        assert!(path.iter().all(|&(x, y)| (40 * (y - 20) - x * rise).abs() <= 20), "{path:?}");
    }
}

#[test]
fn an_edge_that_is_closed_towards_a_wall_leaves_choke_points_supported() {
    let grid = Grid::new(Rect::new(0, 0, 3, 3), &[1, 1, 1, 1, 1, 0, 1, 0, 1], Moves::EightCutCorners).unwrap();
    grid.set_edge((1, 1), (2, 1), astar::CLOSED_EDGE).unwrap();
    let mut chokes = Vec::new();
    grid.choke_points(&[Point::new(0, 2)], (2, 0), &mut chokes).unwrap();
    assert_eq!(chokes, [(1, 0), (2, 0), (0, 1), (0, 2)].map(Point::from));
}

/// Memory that is cleared is time that the frame loses.
#[test]
fn the_first_edge_takes_little_memory_on_a_large_map() {
    let grid = Grid::new(Rect::new(0, 0, 512, 512), &vec![1; 512 * 512], Moves::Eight).unwrap();
    let before = grid.memory_usage().unwrap();
    grid.set_edge((5, 5), (6, 5), 3).unwrap();
    assert!(grid.memory_usage().unwrap() - before < 512 * 512 * 3 / 2);
}
