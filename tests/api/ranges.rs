//! Attacking from range, seeing, and walking out of a wall.

use astar::{Error, Grid, Moves, Outcome, Point, Query, Rect, Rules, Search, Stagger};

use crate::model::{Unit, points};
use crate::picture::{Picture, cost, find, open_ground};

#[test]
fn a_range_has_the_shape_of_the_move_rule() {
    for (moves, count) in [(Moves::Four, 13), (Moves::Eight, 13), (Moves::Hex(Stagger::OddRows), 19)] {
        let grid = open_ground(9, 9, moves);
        let is_in_range =
            |&start: &Point| cost(&grid, &Query { range: Some(2.0), ..Query::new(start, (4, 4)) }) == Some(0.0);
        assert_eq!(points(grid.bounds()).filter(is_in_range).count(), count, "{moves:?}");
    }
}

#[test]
fn an_archer_shoots_over_water_at_a_turret_but_not_through_a_wall() {
    let picture = Picture::new("S.9.#T/..9.../..9...").with('T', 0);
    let mut costs = [1; 256];
    costs[0] = 0;
    let eyes = picture.grid(Unit { costs: Some(costs), ..Unit::default() });
    costs[9] = 0;
    let archer = eyes.share(Rules { costs: Some(&costs), ..Rules::default() }).unwrap();
    let attack = Query { range: Some(6.0), ..Query::new((0, 0), picture.find('T')) };
    assert_eq!(cost(&archer, &attack), Some(0.0));
    assert_eq!(find(&archer, &Query { sight: Some(&archer), ..attack }).0.outcome, Outcome::NoPath);
    assert_eq!(find(&archer, &Query { sight: Some(&eyes), range: Some(7.0), ..attack }).0.outcome, Outcome::NoPath);
    eyes.set_cells(Point::new(4, 0), &[1]).unwrap();
    assert_eq!(cost(&archer, &Query { sight: Some(&eyes), ..attack }), Some(0.0));
}

#[test]
fn a_large_unit_attacks_with_any_part_of_its_body() {
    let grid = Grid::new(Rect::new(0, 0, 21, 21), &[1; 441], Rules { agent_size: 3, ..Rules::default() }).unwrap();
    for start in [(0, 9), (18, 9), (9, 0), (9, 18)] {
        assert_eq!(cost(&grid, &Query { range: Some(3.0), ..Query::new(start, (10, 10)) }), Some(5.0), "{start:?}");
    }
}

#[test]
fn bad_ranges_and_eyes_are_refused() {
    let (grid, query) = (open_ground(4, 4, Moves::Four), Query { range: Some(1.0), ..Query::new((0, 0), (3, 3)) });
    let (stranger, hex) = (open_ground(4, 4, Moves::Four), grid.share(Moves::Hex(Stagger::OddRows)).unwrap());
    for (query, error) in [
        (Query { range: Some(f64::NAN), ..query }, Error::InvalidArgument),
        (Query { range: Some(-1.0), ..query }, Error::InvalidArgument),
        (Query { sight: Some(&stranger), ..query }, Error::InvalidArgument),
        (Query { sight: Some(&hex), ..query }, Error::Unsupported),
        (Query { sight: Some(&grid), range: None, ..query }, Error::Unsupported),
    ] {
        assert_eq!(grid.path_info(&query), Err(error), "{query:?}");
    }
}

#[test]
fn sight_grazes_a_corner_but_stops_between_two_walls() {
    for (text, sees) in [("S#/.G", true), ("S#/#G", false), ("S#G", false), ("S.#../..#.G", false), ("S.../.#.G", true)]
    {
        let picture = Picture::new(text);
        let (grid, Query { start, goal, .. }) = (picture.grid(Moves::Four), picture.query());
        assert_eq!([grid.can_see(start, goal), grid.can_see(goal, start)], [Ok(sees); 2], "{text}");
    }
}

#[test]
fn from_inside_a_room_all_its_floor_is_seen_and_nothing_beyond() {
    let grid = Picture::new("......./.#####./.#...#./.#...#./.#####./.......").grid(Moves::Eight);
    let mut seen = Vec::new();
    for eye in points(Rect::new(2, 2, 3, 2)) {
        grid.visible_cells(eye, f64::INFINITY, &mut seen).unwrap();
        assert!(points(Rect::new(2, 2, 3, 2)).chain([Point::new(eye.x, 1)]).all(|cell| seen.contains(&cell)));
        assert!(seen.iter().all(|&cell| Rect::new(1, 1, 5, 4).contains(cell)));
    }
}

#[test]
fn an_edit_that_only_the_eyes_notice_outdates_a_stepped_search() {
    let walker = Picture::new("..#.")
        .grid(Unit { costs: Some(std::array::from_fn(|value| u8::from(value == 1))), ..Unit::default() });
    let eyes = walker.share(Moves::Four).unwrap();
    let mut search =
        Search::new(&walker, &Query { range: Some(2.0), sight: Some(&eyes), ..Query::new((0, 0), (3, 0)) }).unwrap();
    walker.set_cells(Point::new(2, 0), &[2]).unwrap();
    assert_eq!(search.step(9), Ok(Outcome::Stale));
}

fn walk_out(text: &str) -> (Outcome, f64, Vec<(i32, i32)>) {
    let picture = Picture::new(text).with('S', 0);
    let (info, path) = find(&picture.grid(Moves::Four), &Query { allow_blocked_start: true, ..picture.query() });
    (info.outcome, info.cost, path)
}

#[test]
fn a_unit_leaves_a_wall_on_the_side_of_its_goal() {
    assert_eq!(walk_out(".#S#.G"), (Outcome::Found, 3.0, vec![(2, 0), (3, 0), (4, 0), (5, 0)]));
    assert_eq!(walk_out("G3#S#.").1, 5.0);
}

#[test]
fn it_tunnels_no_further_than_it_must() {
    assert_eq!(walk_out(".S##G").0, Outcome::NoPath);
    assert_eq!(walk_out(".S##G/.###./.....").1, 9.0);
}
