//! Small maps with answers that can be worked out by hand.

use astar::{Field, FieldQuery, Form, Grid, Moves, Outcome, Point, Position, Query, Rect, RouteQuery, Stagger, exits};

use crate::geometry::distance;
use crate::model::Unit;
use crate::picture::{Picture, find, open_ground};

/// To a thousandth of a cell.
pub fn rounded(at: Position) -> (f64, f64) {
    ((at.x * 1e3).round() / 1e3, (at.y * 1e3).round() / 1e3)
}

pub fn answer(grid: &Grid, query: &RouteQuery) -> (Outcome, Vec<(f64, f64)>) {
    let mut route = Vec::new();
    (grid.find_route(query, &mut route).unwrap().outcome, route.into_iter().map(rounded).collect())
}

#[track_caller]
pub fn route(grid: &Grid, start: (f64, f64), goal: (f64, f64), radius: f64) -> Vec<(f64, f64)> {
    let (outcome, route) = answer(grid, &RouteQuery::new(start, goal, radius));
    assert_eq!(outcome, Outcome::Found);
    route
}

#[test]
fn open_ground_takes_one_line_under_every_square_rule() {
    for moves in [Moves::Four, Moves::Eight, Moves::EightCutCorners, Moves::EightSqueeze] {
        let grid = open_ground(50, 50, moves);
        let info = grid.find_route(&RouteQuery::new((1.25, 2.75), (41.25, 32.75), 0.4), &mut Vec::new()).unwrap();
        assert_eq!((info.point_count, info.cost), (2, 50.0));
        assert_eq!(route(&grid, (1.2, 2.2), (1.7, 2.9), 0.4), [(1.2, 2.2), (1.7, 2.9)]);
        assert_eq!(route(&grid, (1.2, 2.2), (1.2, 2.2), 0.4), [(1.2, 2.2)]);
    }
}

#[test]
fn a_point_grazes_the_walls_and_the_border() {
    let grid = Picture::new(".#./...").grid(Moves::Eight);
    assert_eq!(route(&grid, (0.0, 0.0), (3.0, 0.0), 0.0), [(0.0, 0.0), (1.0, 1.0), (2.0, 1.0), (3.0, 0.0)]);
    assert_eq!(route(&grid, (0.0, 0.5), (1.0, 0.5), 0.0), [(0.0, 0.5), (1.0, 0.5)]);
}

#[test]
fn a_body_goes_round_a_corner_that_its_steps_cut() {
    let grid = Picture::new(".#/..").grid(Moves::EightCutCorners);
    assert_eq!(route(&grid, (0.5, 0.5), (1.5, 1.5), 0.25), [(0.5, 0.5), (0.75, 1.25), (1.5, 1.5)]);
}

#[test]
fn only_a_rule_that_squeezes_passes_between_two_walls() {
    let (picture, query) = (Picture::new(".#/#."), RouteQuery::new((0.5, 0.5), (1.5, 1.5), 0.25));
    for moves in [Moves::Four, Moves::Eight, Moves::EightCutCorners] {
        assert_eq!(answer(&picture.grid(moves), &query).0, Outcome::NoPath);
        assert!(!picture.grid(moves).slide(query.start, query.goal, 0.0).unwrap().unwrap().has_arrived);
    }
    let grid = picture.grid(Moves::EightSqueeze);
    assert_eq!(answer(&grid, &query).1, [(0.5, 0.5), (1.5, 1.5)]);
    let toward = |at: Position| grid.slide(at, (at.x + 0.125, at.y + 0.0625), 0.25).unwrap().unwrap().position;
    assert_eq!(rounded((0..40).fold(query.start, |at, _| toward(at))), (1.75, 1.75));
}

#[test]
fn a_start_in_a_wall_is_moved_clear() {
    let grid = Picture::new("###../###../###..").grid(Moves::Eight);
    assert_eq!(route(&grid, (3.1, 1.5), (4.5, 1.5), 0.4), [(3.4, 1.5), (4.5, 1.5)]);
    assert_eq!(route(&grid, (0.5, 1.5), (4.5, 1.5), 0.4), [(3.4, 1.5), (4.5, 1.5)]);
    let rock = Picture::new("##").grid(Moves::Eight);
    assert_eq!(answer(&rock, &RouteQuery::new((0.5, 0.5), (1.5, 0.5), 0.0)).0, Outcome::StartBlocked);
    assert_eq!((rock.closest_position((0.5, 0.5), 0.0), rock.slide((0.5, 0.5), (1.0, 0.5), 0.0)), (Ok(None), Ok(None)));
}

#[test]
fn a_goal_that_the_body_does_not_fit_needs_nearest() {
    let grid = Picture::new("...#./...#./...#.").grid(Moves::Eight);
    for (goal, outcome) in [(2.9, Outcome::GoalBlocked), (3.5, Outcome::GoalBlocked), (4.5, Outcome::NoPath)] {
        let query = RouteQuery::new((0.5, 1.5), (goal, 1.5), 0.25);
        assert_eq!(answer(&grid, &query), (outcome, vec![]));
        assert_eq!(
            answer(&grid, &RouteQuery { nearest: true, ..query }),
            (Outcome::Partial, vec![(0.5, 1.5), (2.75, 1.5)])
        );
    }
    let beyond = RouteQuery { nearest: true, ..RouteQuery::new((0.5, 1.5), (1.25, -1e300), 0.25) };
    assert_eq!(answer(&grid, &beyond), (Outcome::Partial, vec![(0.5, 1.5), (1.25, 0.25)]));
}

#[test]
fn blocked_cells_and_a_limit_apply() {
    let (grid, blocked) = (open_ground(3, 2, Moves::Eight), [Point::new(1, 0)]);
    let query = RouteQuery { blocked: &blocked, ..RouteQuery::new((0.5, 0.5), (2.5, 0.5), 0.25) };
    assert_eq!(answer(&grid, &query).1, [(0.5, 0.5), (0.75, 1.25), (2.25, 1.25), (2.5, 0.5)]);
    assert_eq!(answer(&grid, &RouteQuery { max_cost: Some(3.9), ..query }).0, Outcome::TooFar);
    assert_eq!(answer(&grid, &RouteQuery { max_cost: Some(4.0), ..query }).0, Outcome::Found);
}

#[test]
fn a_fence_is_rounded_at_the_radius_and_a_ledge_holds_one_way() {
    let grid = open_ground(4, 2, Moves::Eight);
    grid.set_exits(Point::new(1, 0), &[!exits::RIGHT]).unwrap();
    assert_eq!(route(&grid, (3.5, 0.25), (0.5, 0.25), 0.25), [(3.5, 0.25), (0.5, 0.25)]);
    assert_eq!(rounded(grid.advance((0.5, 0.5), (3.5, 0.5), 0.25).unwrap().unwrap().position), (2.0, 0.5));
    grid.set_exits(Point::new(2, 0), &[!exits::LEFT]).unwrap();
    assert_eq!(route(&grid, (0.5, 0.5), (3.5, 0.5), 0.25), [(0.5, 0.5), (1.75, 1.25), (2.25, 1.25), (3.5, 0.5)]);
    assert_eq!(rounded(grid.advance((0.5, 0.5), (3.5, 0.5), 0.25).unwrap().unwrap().position), (1.75, 0.5));
}

#[test]
fn a_link_leads_from_centre_to_centre() {
    let grid = Picture::new("..#../..#..").grid(Moves::Eight);
    grid.set_link((1, 0), (3, 1), 7).unwrap();
    let mut route = Vec::new();
    let info = grid.find_route(&RouteQuery::new((0.25, 0.5), (4.75, 1.5), 0.25), &mut route).unwrap();
    assert_eq!((info.cost, grid.check_route(&route, 0.25)), (9.5, Ok(None)));
    assert_eq!(route, [(0.25, 0.5), (1.5, 0.5), (3.5, 1.5), (4.75, 1.5)].map(Position::from));
    grid.remove_link((1, 0), (3, 1)).unwrap();
    assert_eq!(grid.check_route(&route, 0.25), Ok(Some(2)));
}

#[test]
fn a_route_keeps_to_the_road() {
    let grid = Picture::new("44444/55554/55554/55554/55554").grid(Moves::Four);
    assert_eq!(route(&grid, (0.5, 0.5), (4.5, 4.5), 0.0), [(0.5, 0.5), (4.0, 1.0), (4.5, 4.5)]);
}

#[test]
fn a_large_unit_is_measured_from_the_centre_of_its_body() {
    let grid = Picture::new("..#../...../..#../...../.....").grid(Unit { size: 2, ..Moves::Eight.into() });
    assert_eq!(route(&grid, (1.0, 1.0), (4.0, 1.0), 0.75), [(1.0, 1.0), (1.25, 3.75), (3.75, 3.75), (4.0, 1.0)]);
}

#[test]
fn a_body_slides_along_a_wall_and_round_its_end() {
    let grid = Picture::new("...../###../.....").grid(Moves::Eight);
    let ends =
        |from, to| [Grid::advance, Grid::slide].map(|go| rounded(go(&grid, from, to, 0.25).unwrap().unwrap().position));
    assert_eq!(ends((0.5, 0.5), (1.5, 1.5)), [(0.75, 0.75), (1.5, 0.75)]);
    assert_eq!(ends((0.5, 0.5), (-5.0, 6.0)), [(0.25, 0.75); 2]);
    // It meets the corner at (3, 1) with a slope of 3 to 4.
    assert_eq!(ends((3.15, 0.5), (3.15, 1.3)), [(3.15, 0.8), (3.39, 0.98)]);
}

#[test]
fn a_creep_crosses_open_ground_in_one_line() {
    for moves in [Moves::Four, Moves::Eight] {
        let field = Field::new(&open_ground(70, 30, moves), &FieldQuery::toward(&[Point::new(65, 22)])).unwrap();
        for at in [(2.5, 2.5), (30.2, 11.9), (65.1, 22.8)] {
            assert_eq!(field.next_position(at, 0.4), Ok(Some(Position::new(65.5, 22.5))));
        }
    }
}

#[test]
fn a_stale_field_aims_no_body_through_a_new_wall() {
    let grid = open_ground(9, 1, Moves::Eight);
    let field = Field::new(&grid, &FieldQuery::toward(&[Point::new(8, 0)])).unwrap();
    grid.set_cells(Point::new(5, 0), &[0]).unwrap();
    assert_eq!(field.next_position((0.5, 0.5), 0.4), Ok(Some(Position::new(4.5, 0.5))));
}

#[test]
fn a_smooth_path_does_not_graze_a_corner() {
    let picture = Picture::new("S......../####....G");
    let (_, path) = find(&picture.grid(Moves::Eight), &Query { form: Form::Smooth, ..picture.query() });
    assert_eq!(path, [(0, 0), (4, 0), (8, 1)]);
}

#[test]
fn hex_and_staggered_paths_are_still_smoothed() {
    for stagger in [Stagger::OddRows, Stagger::EvenColumns] {
        for moves in [Moves::Hex(stagger), Moves::Staggered(stagger), Moves::StaggeredCorners(stagger)] {
            let query = Query { form: Form::Smooth, ..Query::new((2, 3), (31, 12)) };
            assert_eq!(find(&open_ground(40, 20, moves), &query).1, [(2, 3), (31, 12)], "{moves:?}");
        }
    }
}

#[test]
fn the_longest_lines_work_at_the_ends_of_the_coordinates() {
    for (x, y, width, height) in [(i32::MIN, i32::MAX - 4, 32_768, 5), (i32::MAX - 4, i32::MIN, 5, 32_768)] {
        let grid = Grid::new(Rect::new(x, y, width, height), &vec![1; 5 * 32_768], Moves::Eight).unwrap();
        let (start, goal) = (Position::centre((x, y), 1), Position::centre((x + (width - 1), y + (height - 1)), 1));
        let mut route = Vec::new();
        let cost = grid.find_route(&RouteQuery::new(start, goal, 0.5), &mut route).unwrap().cost;
        assert!(route == [start, goal] && (cost - distance(start, goal)).abs() < 1e-4);
        assert_eq!(grid.slide(start, goal, 0.5).unwrap().unwrap().position, goal);
        let stop = grid.slide(start, (start.x + 32_768.0, start.y + 32_768.0), 0.5).unwrap().unwrap();
        assert!(distance(stop.position, goal) < 1e-4, "{stop:?}");
    }
}
