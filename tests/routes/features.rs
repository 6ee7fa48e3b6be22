//! Routes with ranges, penalties, edges, diagonal costs, wrap, floors and resizing.

use astar::{
    Error, Field, FieldQuery, Form, Grid, Moves, Outcome, Penalty, Point, Position, Query, Rect, RouteQuery, Rules,
    Stagger, Wrap,
};

use crate::examples::{answer, rounded, route};
use crate::picture::{Picture, find, open_ground};

fn grid(picture: &str, rules: Rules) -> Grid {
    let map = Picture::new(picture).map;
    Grid::new(map.bounds, &map.values, rules).unwrap()
}

fn open(width: i32, height: i32, rules: Rules) -> Grid {
    Grid::new(Rect::new(0, 0, width, height), &vec![1; (width * height) as usize], rules).unwrap()
}

fn cost(grid: &Grid, query: &RouteQuery) -> f64 {
    (grid.find_route(query, &mut Vec::new()).unwrap().cost * 1e3).round() / 1e3
}

#[test]
fn a_range_ends_at_a_centre_or_at_once() {
    let grid = Picture::new("......#.").grid(Moves::Eight);
    let within = |range| RouteQuery { range: Some(range), ..RouteQuery::new((0.7, 0.4), (6.9, 0.1), 0.3) };
    assert_eq!(answer(&grid, &within(2.0)), (Outcome::Found, vec![(0.7, 0.4), (4.5, 0.5)]));
    assert_eq!(answer(&grid, &within(6.0)), (Outcome::Found, vec![(0.7, 0.4)]));
    assert_eq!(answer(&grid, &within(0.5)).0, Outcome::NoPath);
    assert_eq!(
        answer(&grid, &RouteQuery { nearest: true, ..within(0.5) }),
        (Outcome::Partial, vec![(0.7, 0.4), (5.7, 0.3)])
    );
    let behind = RouteQuery { goal: Position::new(7.5, 0.5), ..within(3.0) };
    assert_eq!(
        [None, Some(&grid)].map(|sight| answer(&grid, &RouteQuery { sight, ..behind }).0),
        [Outcome::Found, Outcome::NoPath]
    );
}

#[test]
fn bad_options_are_refused_also_where_no_search_runs() {
    let (grid, huge) = (Picture::new(".#").grid(Moves::Eight), [Penalty { point: Point::new(0, 0), cost: 65_536 }]);
    for goal in [(0.5, 0.5), (1.5, 0.5)] {
        let query = RouteQuery::new((0.5, 0.5), goal, 0.3);
        let refusal = |query| grid.find_route(&query, &mut Vec::new()).unwrap_err();
        assert_eq!(refusal(RouteQuery { penalties: &huge, ..query }), Error::TooLarge);
        assert_eq!(refusal(RouteQuery { range: Some(f64::NAN), ..query }), Error::InvalidArgument);
        assert_eq!(refusal(RouteQuery { sight: Some(&grid), ..query }), Error::Unsupported);
    }
}

#[test]
fn a_penalty_is_shunned_or_paid() {
    let penalties = [Penalty { point: Point::new(2, 0), cost: 5 }];
    let query = RouteQuery { penalties: &penalties, ..RouteQuery::new((0.5, 0.5), (4.5, 0.5), 0.25) };
    assert_eq!(answer(&open_ground(5, 2, Moves::Four), &query).1, [(0.5, 0.5), (1.75, 1.25), (3.25, 1.25), (4.5, 0.5)]);
    assert_eq!(cost(&open_ground(5, 1, Moves::Four), &query), 9.0);
}

#[test]
fn a_river_is_crossed_in_one_line_and_paid_once() {
    for moves in [Moves::Four, Moves::Eight] {
        let grid = open_ground(14, 7, moves);
        (0..7).for_each(|y| grid.set_edge((4, y), (5, y), 3).unwrap());
        let query = RouteQuery::new((0.5, 0.5), (12.5, 5.5), 0.4);
        assert_eq!((answer(&grid, &query).1.len(), cost(&grid, &query)), (2, 16.0));
        let (info, path) = find(&grid, &Query { form: Form::Smooth, ..Query::new((0, 0), (12, 5)) });
        assert_eq!((path.len(), info.cost), (2, 16.0));
    }
    let hexagons = open_ground(9, 1, Moves::Hex(Stagger::OddRows));
    hexagons.set_edge((4, 0), (5, 0), 3).unwrap();
    let (info, path) = find(&hexagons, &Query { form: Form::Smooth, ..Query::new((0, 0), (8, 0)) });
    assert_eq!((path.len(), info.cost), (2, 11.0));
}

#[test]
fn a_closed_edge_is_a_fence_though_steps_pass_its_end() {
    let grid = open_ground(2, 2, Moves::Eight);
    grid.set_edge((0, 0), (1, 0), 255).and(grid.set_edge((1, 0), (0, 0), 255)).unwrap();
    assert_eq!(route(&grid, (0.5, 0.5), (1.5, 1.5), 0.25), [(0.5, 0.5), (0.75, 1.25), (1.5, 1.5)]);
}

#[test]
fn a_route_costs_its_length_whatever_a_diagonal_costs() {
    for (diagonal, smooth) in [(1.0, 4.0), (2.0, 5.0)] {
        let grid = open(5, 4, Rules { diagonal_cost: Some(diagonal), ..Moves::Eight.into() });
        assert_eq!(cost(&grid, &RouteQuery::new((0.5, 0.5), (4.5, 3.5), 0.4)), 5.0);
        let (info, path) = find(&grid, &Query { form: Form::Smooth, ..Query::new((0, 0), (4, 3)) });
        assert_eq!((path.len(), info.cost), (2, smooth));
    }
}

#[test]
fn a_line_goes_the_short_way_round_the_world() {
    let grid = open(20, 20, Rules { wrap: Wrap::BOTH, ..Moves::Eight.into() });
    let query = RouteQuery::new((18.5, 1.0), (2.5, 18.0), 0.4);
    assert_eq!((answer(&grid, &query).1, cost(&grid, &query)), (vec![(18.5, 1.0), (2.5, 18.0)], 5.0));
    assert_eq!(route(&grid, (-1.5, 21.0), (22.5, -2.0), 0.4), [(18.5, 1.0), (2.5, 18.0)]);
    assert_eq!([9.5, 10.5].map(|x| route(&grid, (0.5, 0.5), (x, 3.5), 0.4).len()), [2, 3]);
    let stop = grid.advance((19.9, 0.1), (20.1, -0.1), 0.4).unwrap().unwrap();
    assert_eq!((rounded(stop.position), stop.has_arrived), ((0.1, 19.9), true));
}

#[test]
fn the_long_way_round_takes_more_than_one_line() {
    let ring = grid(".#........", Rules { wrap: Wrap::X, ..Moves::Four.into() });
    let query = RouteQuery::new((2.5, 0.5), (0.5, 0.5), 0.4);
    assert!(answer(&ring, &query).1.len() > 2 && cost(&ring, &query) == 8.0);
    assert_eq!(ring.check_route(&[query.start, query.goal], 0.4), Ok(Some(1)));
    let tiny = open(2, 5, Rules { wrap: Wrap::X, ..Moves::Four.into() });
    assert_eq!(tiny.closest_position((0.5, 0.5), 0.0), Err(Error::Unsupported));
}

#[test]
fn only_a_link_leads_to_another_floor() {
    let tower = grid("..../.###/..../....", Rules { floor_height: 2, ..Moves::Eight.into() });
    assert_eq!(tower.closest_position((3.5, 1.9), 0.25).unwrap().map(rounded), Some((3.5, 0.75)));
    assert_eq!(rounded(tower.slide((0.5, 1.5), (0.5, 2.5), 0.25).unwrap().unwrap().position), (0.5, 1.75));
    assert_eq!(tower.check_route(&[(0.5, 1.5), (0.5, 2.5)].map(Position::from), 0.0), Ok(Some(1)));
    tower.set_link((3, 0), (3, 2), 1).unwrap();
    assert_eq!(route(&tower, (0.5, 0.4), (0.5, 3.6), 0.25), [(0.5, 0.4), (3.5, 0.5), (3.5, 2.5), (0.5, 3.6)]);
}

#[test]
fn a_field_aims_round_its_blocked_cells_and_outlives_a_resize() {
    let (grid, source, blocked) = (open_ground(3, 2, Moves::Eight), [Point::new(2, 0)], [Point::new(1, 0)]);
    let field = Field::new(&grid, &FieldQuery { blocked: &blocked, ..FieldQuery::toward(&source) }).unwrap();
    assert_eq!(field.next_position((0.5, 0.5), 0.25), Ok(Some(Position::new(0.75, 1.25))));
    grid.resize(Rect::new(-40, -40, 90, 90)).unwrap();
    grid.set_cells(Point::new(30, 30), &[1]).unwrap();
    assert_eq!(field.next_position((0.5, 0.5), 0.25), Ok(Some(Position::new(0.75, 1.25))));
    assert_eq!(field.next_position((30.5, 30.5), 0.25), Ok(None));
}
