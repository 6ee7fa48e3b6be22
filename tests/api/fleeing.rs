//! Fields that lead away from threats, and sources that have a cost.

use astar::{Error, Field, FieldQuery, Moves, Point};

use crate::picture::{Picture, open_ground, pairs};

/// The way of a unit at `S` from a threat at `T`.
fn flight(text: &str, max_cost: Option<f64>) -> Vec<(i32, i32)> {
    let picture = Picture::new(text);
    let field =
        Field::new(&picture.grid(Moves::Eight), &FieldQuery { max_cost, ..FieldQuery::flee(&[picture.find('T')]) })
            .unwrap();
    let way = std::iter::successors(Some(picture.find('S')), |&at| field.next(at).unwrap().filter(|&next| next != at));
    pairs(&way.take(200).collect::<Vec<_>>())
}

#[test]
fn a_unit_takes_the_door_rather_than_the_corner() {
    let way = flight(
        "......#..................../\
         .S....#..................../\
         ...T..#..................../\
         .........................../\
         ......#....................",
        None,
    );
    assert!(way.contains(&(6, 3)) && !way.contains(&(3, 2)) && way[way.len() - 1].0 == 26, "{way:?}");
}

#[test]
fn it_never_runs_through_the_threat() {
    assert_eq!(flight("..S.T..............................", None), [(2, 0), (1, 0), (0, 0)]);
}

#[test]
fn with_a_limit_it_stops_where_it_is_safe() {
    assert_eq!(flight("T.S......", Some(4.0)), [(2, 0), (3, 0), (4, 0)]);
    assert_eq!(flight("T.....S..", Some(4.0)), [(6, 0)]);
}

#[test]
fn a_source_with_a_cost_draws_less_of_the_map() {
    let (grid, sources) = (open_ground(9, 1, Moves::Four), [Point::new(0, 0), Point::new(8, 0)]);
    let query = FieldQuery { source_costs: &[4, 0], ..FieldQuery::toward(&sources) };
    let field = Field::new(&grid, &query).unwrap();
    assert_eq!([0, 1, 2, 3, 8].map(|x| field.cost((x, 0)).unwrap().unwrap()), [4.0, 5.0, 6.0, 5.0, 0.0]);
    assert_eq!(Field::new(&grid, &FieldQuery { source_costs: &[4], ..query }).err(), Some(Error::InvalidArgument));
    assert_eq!(
        Field::new(&grid, &FieldQuery { flee: true, from_sources: true, ..query }).err(),
        Some(Error::Unsupported)
    );
}
