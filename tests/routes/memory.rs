//! Every allocation fails in turn, and a warm call makes none.

use astar::{Error, Field, FieldQuery, Grid, Outcome, PathInfo, Point, Position, Result, RouteQuery};

use crate::allocator::{allocations, assert_no_leak};
use crate::fuse;
use crate::scene::Scene;

/// Random maps, each with a query whose route bends.
fn cases() -> impl Iterator<Item = (Scene, RouteQuery<'static>)> {
    let with_query = |mut scene: Scene| {
        let query = RouteQuery { nearest: true, ..RouteQuery::new(scene.position(), scene.position(), scene.radius()) };
        (scene.grid.find_route(&query, &mut Vec::new()).unwrap().point_count > 3).then_some((scene, query))
    };
    (0..).map(Scene::new).filter_map(with_query).take(60)
}

fn field_to(grid: &Grid, goal: Position) -> Field {
    Field::new(grid, &FieldQuery::toward(&[Point::new(goal.x.floor() as i32, goal.y.floor() as i32)])).unwrap()
}

#[test]
fn a_failed_allocation_is_reported_and_changes_nothing() {
    for (scene, query) in cases() {
        let field = field_to(&scene.grid, query.goal);
        let ask = |route: &mut Vec<Position>| -> Result<(Option<Position>, PathInfo)> {
            Ok((field.next_position(query.start, query.radius)?, scene.grid.find_route(&query, route)?))
        };
        let mut right_route = Vec::new();
        let right = ask(&mut right_route);
        let blows = |&length: &u32| {
            scene.grid.trim_memory().unwrap();
            assert_no_leak(|| {
                let mut route = vec![query.start];
                let (result, is_struck) = fuse::burn(length, || ask(&mut route));
                assert_eq!(result.err(), is_struck.then_some(Error::OutOfMemory));
                assert!(!is_struck || route == [query.start]);
                assert_eq!((ask(&mut route), &route), (right, &right_route));
                scene.grid.trim_memory().unwrap();
                is_struck
            })
        };
        assert!((1..u32::MAX).take_while(blows).count() > 5);
    }
}

#[test]
fn a_warm_call_allocates_nothing() {
    for (Scene { grid, .. }, query @ RouteQuery { start, goal, radius, .. }) in cases() {
        let (field, mut route) = (field_to(&grid, goal), Vec::new());
        let mut ask = || {
            assert_ne!(grid.find_route(&query, &mut route).unwrap().outcome, Outcome::NoPath);
            assert_eq!(grid.check_route(&route, radius), Ok(None));
            assert!(grid.closest_position(goal, radius).is_ok() && grid.slide(start, goal, radius).is_ok());
            field.next_position(start, radius).unwrap();
        };
        ask();
        assert_eq!(allocations(ask), 0);
    }
}
