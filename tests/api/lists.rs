//! Lists that are empty, or that hold cells off the map.

use astar::{Field, FieldQuery, Moves, Outcome, Point, Query, Search};

use crate::picture::{cost, find, open_ground, pairs};

const STRAYS: [Point; 3] = [Point::new(-1, 0), Point::new(3, 0), Point::new(i32::MIN, i32::MAX)];

fn after_strays(cell: (i32, i32)) -> Vec<Point> {
    [&STRAYS[..], &[cell.into()]].concat()
}

#[test]
fn a_blocked_cell_off_the_map_is_left_out() {
    let (grid, blocked) = (open_ground(3, 2, Moves::Four), after_strays((1, 0)));
    assert_eq!(cost(&grid, &Query { blocked: &blocked, ..Query::new((0, 0), (2, 0)) }), Some(4.0));
}

#[test]
fn one_of_several_goals_off_the_map_is_left_out() {
    let (grid, goals) = (open_ground(3, 2, Moves::Four), after_strays((2, 0)));
    let (info, _) = find(&grid, &Query { goals: &goals, ..Query::new((0, 0), (0, 0)) });
    assert_eq!((info.outcome, info.cost, info.goal_index), (Outcome::Found, 2.0, 3));
}

#[test]
fn fields_and_tower_checks_leave_out_cells_off_the_map() {
    let (grid, ends, mut chokes) = (open_ground(3, 1, Moves::Four), after_strays((2, 0)), Vec::new());
    let field = Field::new(&grid, &FieldQuery { blocked: &STRAYS, ..FieldQuery::toward(&ends) }).unwrap();
    assert_eq!(field.cost((0, 0)), Ok(Some(2.0)));
    assert_eq!(grid.would_block(&STRAYS, &ends, (0, 0)), Ok(false));
    assert_eq!(grid.would_block(&after_strays((1, 0)), &ends, (0, 0)), Ok(true));
    grid.choke_points(&ends, (0, 0), &mut chokes).unwrap();
    assert_eq!(pairs(&chokes), [(0, 0), (1, 0), (2, 0)]);
}

#[test]
fn a_field_without_a_source_is_empty() {
    for sources in [&[][..], &STRAYS] {
        let field = Field::new(&open_ground(3, 1, Moves::Four), &FieldQuery::toward(sources)).unwrap();
        assert_eq!((field.outcome(), field.cells(), field.cost((0, 0))), (Outcome::NoPath, &[][..], Ok(None)));
    }
}

#[test]
fn no_goals_means_no_path() {
    let (grid, none) = (open_ground(3, 1, Moves::Four), Query::to_any((2, 0), &[]));
    for query in [none, Query { nearest: true, ..none }, Query::to_any((2, 0), &STRAYS)] {
        assert_eq!(find(&grid, &query), (Outcome::NoPath.into(), vec![]));
        assert_eq!(Search::new(&grid, &query).unwrap().step(9), Ok(Outcome::NoPath));
    }
}
