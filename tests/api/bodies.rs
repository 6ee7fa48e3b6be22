//! Large units at goals that they cannot stand on.

use astar::{Field, FieldQuery, Grid, Moves, Outcome, Point, Query, Rect};

use crate::model::Unit;
use crate::picture::{Picture, cost, find, open_ground};

fn sized(size: u32) -> Unit {
    Unit { size, ..Moves::Four.into() }
}

fn attack_cost(grid: &Grid, query: &Query) -> Option<f64> {
    let found = cost(grid, &Query { allow_blocked_goal: true, ..*query });
    let goals = [query.goal];
    let toward = FieldQuery { allow_blocked_goal: true, blocked: query.blocked, ..FieldQuery::toward(&goals) };
    assert_eq!(Field::new(grid, &toward).unwrap().cost(query.start), Ok(found));
    found
}

#[test]
fn a_large_unit_attacks_a_long_wall_from_both_sides() {
    let grid = open_ground(20, 20, Moves::Four).share(sized(2).rules()).unwrap();
    grid.set_cells(Rect::new(10, 0, 1, 20), &[0; 20]).unwrap();
    for start in [(4, 10), (15, 10)] {
        assert_eq!(attack_cost(&grid, &Query::new(start, (10, 10))), Some(5.0));
    }
}

#[test]
fn a_large_unit_attacks_another_unit_from_both_sides() {
    let (grid, enemy) = (Picture::new("......./.......").grid(sized(2)), Point::new(3, 0));
    for start in [(0, 0), (5, 0)] {
        assert_eq!(attack_cost(&grid, &Query { blocked: &[enemy], ..Query::new(start, enemy) }), Some(2.0));
    }
}

#[test]
fn closest_is_measured_from_the_body() {
    let rows = [[".....#....."; 4], ["..........."; 4]].concat();
    let grid = Picture::new(&rows.join("/")).grid(sized(4));
    let (info, path) = find(&grid, &Query { nearest: true, ..Query::new((0, 0), (4, 1)) });
    assert_eq!((info.outcome, info.cost, path), (Outcome::Partial, 1.0, vec![(0, 0), (1, 0)]));
}
