//! Closing the exits across an edge is enough, under every rule.

use astar::{Field, FieldQuery, Form, Grid, Moves, Outcome, Point, Query, Rect, exits};

use crate::model::{Map, Tiling, Unit, points};
use crate::picture::{cost, find, open_ground};

fn rules_with_diagonals() -> impl Iterator<Item = Moves> {
    (0..16).map(|code| Moves::from_code(code).unwrap()).filter(|&moves| Tiling::new(moves).corner_needs().is_some())
}

/// Open ground, where a cell's exit across an edge is closed if `is_closed(cell, neighbour)`.
fn fenced(bounds: Rect, moves: Moves, is_closed: impl Fn(Point, Point) -> bool) -> Grid {
    let (mut map, tiling) = (Map::new(bounds, points(bounds).map(|_| 1).collect()), Tiling::new(moves));
    for (cell, mask) in points(bounds).zip(&mut map.exits) {
        for edge in tiling.neighbours(cell).iter().filter(|neighbour| neighbour.beside.is_none()) {
            if is_closed(cell, Point::new(cell.x + edge.offset.x, cell.y + edge.offset.y)) {
                *mask &= !edge.exit;
            }
        }
    }
    map.grid(&moves.into())
}

/// Asks in every way whether `to` can be reached.
fn assert_crossing(grid: &Grid, from: Point, to: Point, is_open: bool, moves: Moves) {
    let (query, context) = (Query::new(from, to), format!("{moves:?}, {from:?} to {to:?}"));
    let reaches = |query: &FieldQuery, cell| Field::new(grid, query).unwrap().cost(cell).unwrap().is_some();
    let answers = [
        cost(grid, &query).is_some(),
        cost(grid, &Query { form: Form::Smooth, ..query }).is_some(),
        grid.is_reachable(from, to).unwrap(),
        reaches(&FieldQuery::toward(&[to]), from),
        reaches(&FieldQuery::range(&[from], 99.0), to),
    ];
    assert_eq!(answers, [is_open; 5], "{context}");
    assert!(!grid.line_of_sight(from, to).unwrap(), "{context}");
    assert!(is_open || grid.check_path(&[from, to], Form::Smooth, false) == Ok(Some(1)), "{context}");
}

#[test]
fn a_fence_stops_a_diagonal_step_and_line() {
    let grid = open_ground(4, 4, Moves::Eight);
    grid.set_exits(Rect::new(1, 0, 2, 4), &[!exits::RIGHT, !exits::LEFT].repeat(4)).unwrap();
    assert_eq!(find(&grid, &Query::new((1, 1), (2, 2))).0.outcome, Outcome::NoPath);
    assert_eq!(grid.line_of_sight((1, 1), (2, 2)), Ok(false));
}

#[test]
fn fences_and_ledges_hold_under_every_rule_with_diagonals() {
    let bounds = Rect::new(0, 0, 6, 6);
    let parts: [fn(Point) -> bool; 4] =
        [|cell| cell.x < 3, |cell| cell.y < 3, |cell| cell.x + cell.y < 5, |cell| cell == Point::new(2, 3)];
    for (moves, is_inside) in rules_with_diagonals().flat_map(|moves| parts.map(|part| (moves, part))) {
        let fence = fenced(bounds, moves, |cell, other| is_inside(cell) != is_inside(other));
        let ledge = fenced(bounds, moves, |cell, other| is_inside(cell) && !is_inside(other));
        let tiling = Tiling::new(moves);
        for from in points(bounds).filter(|&cell| is_inside(cell)) {
            for to in points(bounds).filter(|&cell| !is_inside(cell)) {
                assert_crossing(&fence, from, to, false, moves);
                assert_crossing(&fence, to, from, false, moves);
                assert_crossing(&ledge, from, to, false, moves);
                if tiling.neighbour(to, from).is_some_and(|step| step.beside.is_none()) {
                    assert_crossing(&ledge, to, from, true, moves);
                }
            }
        }
    }
}

#[test]
fn steps_and_smooth_lines_go_round_the_end_of_a_fence() {
    for moves in rules_with_diagonals() {
        let (from, tiling) = (Point::new(3, 3), Tiling::new(moves));
        let moved = |offset: Point| Point::new(from.x + offset.x, from.y + offset.y);
        for corner in tiling.neighbours(from) {
            let Some([side, other_side]) = corner.beside.map(|sides| sides.map(moved)) else { continue };
            let to = moved(corner.offset);
            for (edge, way_round) in [([from, side], other_side), ([other_side, to], side)] {
                let grid = fenced(Rect::new(0, 0, 7, 7), moves, |a, b| edge == [a, b] || edge == [b, a]);
                for form in [Form::Cells, Form::Smooth] {
                    let mut path = Vec::new();
                    let info = grid.find_path(&Query { form, ..Query::new(from, to) }, &mut path).unwrap();
                    assert_eq!((info.cost, path), (2.0, vec![from, way_round, to]), "{moves:?}, {form:?}");
                }
            }
        }
    }
}

#[test]
fn no_body_stands_across_a_fence() {
    let tank = Unit { size: 2, ..Moves::Four.into() };
    let lanes = fenced(Rect::new(0, 0, 8, 4), Moves::Four, |a, b| a.y != b.y && a.x >= 2 && b.x >= 2);
    let grid = lanes.share(tank.rules()).unwrap();
    assert_eq!(cost(&lanes, &Query::new((0, 0), (6, 0))), Some(6.0));
    assert_eq!(find(&grid, &Query::new((0, 0), (6, 0))).0.outcome, Outcome::GoalBlocked);
    assert_eq!(Field::new(&grid, &FieldQuery::range(&[Point::new(0, 0)], 99.0)).unwrap().cells().len(), 3);
}

#[test]
fn a_large_unit_goes_down_a_ledge_and_not_up() {
    let tank = Unit { size: 2, ..Moves::Eight.into() };
    let grid = fenced(Rect::new(0, 0, 4, 6), Moves::Eight, |a, b| (a.y, b.y) == (3, 2)).share(tank.rules()).unwrap();
    assert_eq!(cost(&grid, &Query::new((0, 0), (0, 4))), Some(4.0));
    assert_eq!(cost(&grid, &Query::new((0, 4), (0, 0))), None);
}
