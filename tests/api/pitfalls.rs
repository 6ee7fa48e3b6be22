//! Kinds of fault that other pathfinders have had, each on the smallest map that shows it.

use std::array;
use std::f64::consts::SQRT_2;

use astar::{Field, FieldQuery, Form, Grid, Moves, Outcome, Point, Query, Rect, Search, Stagger, exits};

use crate::model::{Unit, same_cost};
use crate::picture::{Picture, cost, find, open_ground, pairs};

#[test]
fn the_estimate_allows_for_cheap_ground() {
    assert_eq!(Picture::new("S444G/11111").with('S', 4).with('G', 4).cost(Moves::Four), Some(9.0));
}

#[test]
fn the_search_goes_on_after_first_touching_the_goal() {
    assert_eq!(Picture::new("S./.G").with('G', 9).cost(Moves::Eight), Some(10.0));
}

#[test]
fn no_speed_up_ignores_costs() {
    assert_eq!(Picture::new("S5G/...").cost(Moves::Four), Some(4.0));
}

#[test]
fn dear_ground_that_touches_no_other_keeps_its_cost() {
    for moves in [Moves::Four, Moves::Eight] {
        assert_eq!(Picture::new("..........#S7G").with('S', 7).with('G', 7).cost(moves), Some(14.0));
    }
}

#[test]
fn a_straight_run_does_not_swerve() {
    let picture = Picture::new("S......G/........");
    let (info, path) = find(&picture.grid(Moves::Eight), &picture.query());
    assert_eq!((info.cost, path), (7.0, (0..8).map(|x| (x, 0)).collect()));
}

#[test]
fn a_search_leaves_nothing_for_the_next_to_see() {
    for picture in ["S.#../..#../....G", "S.#../.3#../...2G"].map(Picture::new) {
        let grid = picture.grid(Moves::Eight);
        let first = find(&grid, &picture.query());
        assert_eq!(find(&grid, &picture.query()), first);
        find(&grid, &Query::new((4, 0), (0, 2)));
        assert_eq!(find(&grid, &picture.query()), first);
    }
}

#[test]
fn each_short_answer_has_one_meaning() {
    let answer = |text, goal| {
        let (info, path) = find(&Picture::new(text).grid(Moves::Four), &Query::new((0, 0), (goal, 0)));
        (info.outcome, path.len(), info.cost)
    };
    assert_eq!(answer("..", 1), (Outcome::Found, 2, 1.0));
    assert_eq!(answer("..", 0), (Outcome::Found, 1, 0.0));
    assert_eq!(answer(".#.", 2), (Outcome::NoPath, 0, 0.0));
    assert_eq!(answer(".#", 1), (Outcome::GoalBlocked, 0, 0.0));
    assert_eq!(answer("##", 1), (Outcome::StartBlocked, 0, 0.0));
}

#[test]
fn each_corner_rule_is_kept() {
    let none = f64::INFINITY;
    for (text, costs) in [("S#/#G", [none, none, none, SQRT_2]), ("S#/.G", [2.0, 2.0, SQRT_2, SQRT_2])] {
        for (code, expected) in (0..).zip(costs) {
            let cost = Picture::new(text).cost(Moves::from_code(code).unwrap());
            assert!(same_cost(cost.unwrap_or(none), expected), "{text} under rule {code} costs {cost:?}");
        }
    }
}

#[test]
fn a_diagonal_between_blocks_is_found() {
    assert!(same_cost(Picture::new("S.##/..##/##../##.G").cost(Moves::EightSqueeze).unwrap(), 3.0 * SQRT_2));
}

#[test]
fn cells_may_be_negative() {
    let grid = Grid::new(Rect::new(-1, 0, 3, 1), &[1; 3], Moves::Four).unwrap();
    assert_eq!(find(&grid, &Query::new((-1, 0), (1, 0))).1, [(-1, 0), (0, 0), (1, 0)]);
}

#[test]
fn a_walled_in_goal_needs_no_search() {
    let (grid, query) = (open_ground(512, 512, Moves::Four), Query::new((5, 5), (401, 401)));
    grid.set_cells(Rect::new(400, 400, 3, 3), &[0, 0, 0, 0, 1, 0, 0, 0, 0]).unwrap();
    assert_eq!(Search::new(&grid, &query).unwrap().step(0), Ok(Outcome::NoPath));
    // A search of the whole map would need at least a bit for each cell.
    let before = grid.memory_usage().unwrap();
    assert_eq!(find(&grid, &query).0.outcome, Outcome::NoPath);
    assert!(grid.memory_usage().unwrap() - before < 512 * 512 / 8);
}

#[test]
fn a_click_on_a_wall_leads_to_the_nearest_cell() {
    let query = Query { nearest: true, ..Query::new((0, 0), (2, 0)) };
    let (info, path) = find(&Picture::new("S.#").grid(Moves::Four), &query);
    assert_eq!((info.outcome, path), (Outcome::Partial, vec![(0, 0), (1, 0)]));
}

#[test]
fn the_nearest_cell_is_the_cheapest_of_equals() {
    let query = Query { nearest: true, ..Query::new((2, 2), (1, 1)) };
    let (info, _) = find(&Picture::new(".../.#./..S").grid(Moves::Four), &query);
    assert_eq!((info.outcome, info.cost), (Outcome::Partial, 1.0));
}

#[test]
fn smoothing_cuts_no_wall() {
    let picture = Picture::new("S#/.G");
    let query = Query { form: Form::Smooth, ..picture.query() };
    assert_eq!(find(&picture.grid(Moves::Eight), &query).1, [(0, 0), (0, 1), (1, 1)]);
}

#[test]
fn the_estimate_sees_a_teleporter() {
    let picture = Picture::new("P.S.......G");
    let grid = picture.grid(Moves::Four);
    grid.set_link(picture.find('P'), picture.find('G'), 1).unwrap();
    assert_eq!(cost(&grid, &picture.query()), Some(3.0));
}

#[test]
fn a_fence_parts_two_open_cells() {
    let picture = Picture::new("SG/..");
    let grid = picture.grid(Moves::Four);
    grid.set_exits(Rect::new(0, 0, 2, 1), &[!exits::RIGHT, !exits::LEFT]).unwrap();
    assert_eq!(cost(&grid, &picture.query()), Some(3.0));
}

#[test]
fn a_big_unit_goes_round_a_narrow_gap() {
    let picture = Picture::new("S.#G./...../..#../...../.....");
    assert_eq!([1, 2].map(|size| picture.cost(Unit { size, ..Unit::default() })), [Some(5.0), Some(9.0)]);
}

#[test]
fn one_map_serves_every_kind_of_unit() {
    const DOOR: usize = 200;
    let picture = Picture::new("SDG/.#./...").with('D', DOOR as u8);
    let unit = |door| Unit {
        costs: Some(array::from_fn(|value| if value == DOOR { door } else { value as u8 })),
        ..Unit::default()
    };
    let with_key = picture.grid(unit(1));
    let without_key = with_key.share(unit(0).rules()).unwrap();
    assert_eq!([with_key, without_key].map(|grid| cost(&grid, &picture.query())), [Some(2.0), Some(6.0)]);
}

#[test]
fn a_new_tower_spoils_the_old_path() {
    let picture = Picture::new("S.G/.#./...");
    let (grid, mut path) = (picture.grid(Moves::Four), Vec::new());
    grid.find_path(&picture.query(), &mut path).unwrap();
    grid.set_cells(Point::new(1, 0), &[0]).unwrap();
    assert_eq!(grid.check_path(&path, Form::Cells, false), Ok(Some(1)));
    assert_eq!(cost(&grid, &picture.query()), Some(6.0));
}

#[test]
fn a_tower_may_not_seal_the_only_way() {
    let picture = Picture::new("S..G/.##./....");
    let (grid, query) = (picture.grid(Moves::Four), picture.query());
    let would_block = |x, y| grid.would_block(&[Point::new(x, y)], &[query.start], query.goal).unwrap();
    assert!(!would_block(1, 0));
    grid.set_cells(Point::new(1, 0), &[0]).unwrap();
    assert!(would_block(1, 2));
    assert_eq!(cost(&grid, &query), Some(7.0));
}

#[test]
fn a_field_leads_to_the_closest_of_several_goals() {
    let goals = [Point::new(0, 0), Point::new(4, 0)];
    let field = Field::new(&open_ground(5, 1, Moves::Four), &FieldQuery::toward(&goals)).unwrap();
    assert_eq!([0, 1, 2, 3, 4].map(|x| field.cost((x, 0)).unwrap().unwrap()), [0.0, 1.0, 2.0, 1.0, 0.0]);
}

#[test]
fn a_movement_range_counts_costs() {
    let grid = Picture::new("S3./...").grid(Moves::Four);
    let mut cells = pairs(Field::new(&grid, &FieldQuery::range(&[Point::new(0, 0)], 2.0)).unwrap().cells());
    cells.sort_unstable();
    assert_eq!(cells, [(0, 0), (0, 1), (1, 1)]);
}

#[test]
fn a_hex_map_has_its_own_neighbours() {
    let grid = open_ground(2, 2, Moves::Hex(Stagger::OddRows));
    assert_eq!(cost(&grid, &Query::new((0, 1), (1, 0))), Some(1.0));
    assert_eq!(cost(&grid, &Query::new((0, 0), (1, 1))), Some(2.0));
}
