//! Maps that wrap, have floors, or grow.

use astar::{
    Algorithm, Error, Field, FieldQuery, Form, Grid, Moves, Outcome, Point, Query, Rect, Rules, Search, Stagger, Wrap,
};
use fastrand::Rng;

use crate::model::{Map, Unit, index, points, same_cost};
use crate::picture::{Picture, cost, find, open_ground};

fn world(text: &str, wrap: Wrap, floor_height: u32) -> Grid {
    Map { wrap, floor_height, ..Picture::new(text).map }.grid(&Moves::Four.into())
}

#[test]
fn the_seam_cannot_be_told_from_anywhere_else() {
    let (bounds, mut random) = (Rect::new(0, 0, 64, 70), Rng::with_seed(3));
    for code in 0..16 {
        let unit =
            Unit { moves: Moves::from_code(code).unwrap(), size: if code < 4 { 2 } else { 1 }, ..Unit::default() };
        let values: Vec<_> = points(bounds).map(|_| if random.u8(..14) == 0 { 0 } else { random.u8(1..5) }).collect();
        let turned = |cell: Point| Point::new((cell.x + 22) % 64, (cell.y + 36) % 70);
        let rolled = points(bounds).map(|cell| values[index(bounds, turned(cell)).unwrap()]).collect();
        let [one, other] =
            [values, rolled].map(|values| Map { wrap: Wrap::BOTH, ..Map::new(bounds, values) }.grid(&unit));
        for _ in 0..30 {
            let [from, to] = [(); 2].map(|()| Point::new(random.i32(0..64), random.i32(0..70)));
            let costs = [cost(&one, &Query::new(turned(from), turned(to))), cost(&other, &Query::new(from, to))];
            assert!(
                same_cost(costs[0].unwrap_or(f64::INFINITY), costs[1].unwrap_or(f64::INFINITY)),
                "{code} {costs:?}"
            );
            assert_eq!(one.can_see(turned(from), turned(to)), other.can_see(from, to));
        }
    }
}

#[test]
fn waypoints_show_the_step_round_the_world() {
    let query = Query { form: Form::Waypoints, ..Query::new((2, 0), (9, 0)) };
    assert_eq!(find(&world("............", Wrap::X, 0), &query).1, [(2, 0), (0, 0), (11, 0), (9, 0)]);
}

#[test]
fn closest_looks_round_the_world() {
    let grid = world("###.....", Wrap::X, 0);
    assert_eq!(grid.closest_open((0, 0)), Ok(Some(Point::new(7, 0))));
    assert_eq!(find(&grid, &Query { nearest: true, ..Query::new((4, 0), (0, 0)) }).1.last(), Some(&(7, 0)));
}

#[test]
fn the_nearest_cell_is_on_the_floor_that_was_clicked() {
    let grid = world("...../...../#####/###..", Wrap::NONE, 2);
    let click = Query { nearest: true, ..Query::new((0, 0), (0, 2)) };
    assert_eq!(find(&grid, &click).1, [(0, 0)]);
    grid.set_link((4, 0), (4, 3), 1).unwrap();
    assert_eq!(find(&grid, &click).1.last(), Some(&(3, 3)));
}

#[test]
fn nothing_but_a_link_leads_to_another_floor() {
    let grid = world("../../../..", Wrap::BOTH, 2);
    let (above, below) = (Point::new(0, 1), Point::new(0, 2));
    assert_eq!(
        [grid.is_reachable(above, below), grid.can_see(above, below), grid.line_of_sight(above, below)],
        [Ok(false); 3]
    );
    assert_eq!(grid.check_path(&[above, below], Form::Smooth, false), Ok(Some(1)));
    assert_eq!(cost(&grid, &Query { range: Some(9.0), ..Query::new(above, below) }), None);
}

#[test]
fn stairs_leave_a_trip_within_a_floor_to_the_jump_search() {
    let values: Vec<_> =
        points(Rect::new(0, 0, 100, 300)).map(|cell| u8::from(cell.x != 50 || cell.y % 100 == 99)).collect();
    let grid = Map { floor_height: 100, ..Map::new(Rect::new(0, 0, 100, 300), values) }.grid(&Moves::Eight.into());
    let query = Query::new((40, 110), (60, 110));
    let plain = grid.effort(&query).unwrap();
    for (one, other) in [((42, 110), (42, 10)), ((58, 110), (58, 210))] {
        grid.set_link(one, other, 1).unwrap();
        grid.set_link(other, one, 1).unwrap();
    }
    assert_eq!((plain.algorithm, grid.effort(&query)), (Some(Algorithm::Jps), Ok(plain)));
}

#[test]
fn floors_and_wrap_must_fit_the_map() {
    let with = |rules: Rules| Grid::new(Rect::new(0, 0, 3, 6), &[1; 18], rules);
    let hex = Rules::from(Moves::Hex(Stagger::OddRows));
    assert_eq!(with(Rules { floor_height: 4, ..hex }).err(), Some(Error::InvalidArgument));
    assert_eq!(with(Rules { floor_height: 3, wrap: Wrap::Y, ..hex }).err(), Some(Error::Unsupported));
    let grid = with(Rules { floor_height: 2, wrap: Wrap::X, ..hex }).unwrap();
    assert_eq!(cost(&grid.share(Moves::Four).unwrap(), &Query::new((0, 0), (2, 0))), Some(1.0));
    for rules in
        [Rules { wrap: Wrap::Y, ..hex }, Rules { floor_height: 3, ..hex }, Moves::Hex(Stagger::OddColumns).into()]
    {
        assert_eq!(grid.share(rules).err(), Some(Error::Unsupported));
    }
    assert_eq!(grid.resize(Rect::new(0, 1, 3, 6)), Err(Error::InvalidArgument));
}

#[test]
fn handles_fields_and_searches_outlive_a_resize() {
    let (grid, base) = (open_ground(3, 1, Moves::Four), [Point::new(2, 0)]);
    let (other, query) = (grid.share(Moves::Eight).unwrap(), Query::new((-2, 1), base[0]));
    let mut field = Field::new(&other, &FieldQuery::toward(&base)).unwrap();
    let mut search = Search::new(&other, &Query::new((0, 0), base[0])).unwrap();
    let bounds = Rect::new(-200, -100, 300, 200);
    grid.resize(bounds).unwrap();
    assert_eq!((other.bounds(), field.is_stale(), field.cost((0, 0))), (bounds, true, Ok(Some(2.0))));
    assert_eq!((search.step(9), other.is_reachable((-1, 0), (0, 0))), (Ok(Outcome::Stale), Ok(false)));

    grid.set_cells(Rect::new(-2, 1, 3, 1), &[1; 3]).unwrap();
    field.update(&FieldQuery::toward(&base)).unwrap();
    search.restart(&query).unwrap();
    assert_eq!((search.step(99), field.cost((-2, 1))), (Ok(Outcome::Found), Ok(Some(5.0))));
}

#[test]
fn an_edge_goes_with_either_of_its_cells() {
    let [grid, new] =
        [4, 3].map(|width| Grid::new(Rect::new(0, 0, width, 1), &vec![1; width as usize], Moves::Four).unwrap());
    grid.set_edge((2, 0), (3, 0), 9).unwrap();
    grid.resize(new.bounds()).unwrap();
    let (mut saved, mut saved_new) = (Vec::new(), Vec::new());
    grid.save(&mut saved).unwrap();
    new.save(&mut saved_new).unwrap();
    assert_eq!(saved, saved_new);
}
