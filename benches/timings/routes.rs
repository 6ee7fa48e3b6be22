//! Routes and positions for a body of radius 0.4, 8-way. A route compares with the path of the same journey.

use astar::{Field, FieldQuery, Form, Grid, Moves, Penalty, Point, Position, Query, RouteQuery, Rules, Wrap, exits};
use criterion::Criterion;
use fastrand::Rng;

use crate::maps::Map;
use crate::{JOURNEYS, time_each, time_paths};

const RADIUS: f64 = 0.4;

pub fn all(criterion: &mut Criterion, side: i32) {
    for map in [Map::town(side), Map::meadow(side), Map::noise(side), Map::weighted(side)] {
        let grid = map.grid(Moves::Eight);
        routes(criterion, &format!("{}/{side}", map.name), &grid, &map.journeys(&grid, JOURNEYS));
    }
    let (town, mut rng) = (Map::town(side), Rng::with_seed(7));
    let grid = town.grid(Moves::Eight);
    let journeys = town.journeys(&grid, JOURNEYS);
    positions(criterion, &town, &grid, &journeys);

    let crowd: Vec<_> = (0..20).map(|_| town.cell(&mut rng)).collect();
    let among_a_crowd: Vec<_> = journeys.iter().map(|&query| Query { blocked: &crowd, ..query }).collect();
    routes(criterion, &format!("20-blocked/{side}"), &grid, &among_a_crowd);
    let penalties: Vec<_> = crowd.iter().map(|&point| Penalty { point, cost: 5 }).collect();
    let in_danger: Vec<_> = journeys.iter().map(|&query| Query { penalties: &penalties, ..query }).collect();
    routes(criterion, &format!("20-penalties/{side}"), &grid, &in_danger);
    let torus = town.grid(Rules { wrap: Wrap::BOTH, ..Moves::Eight.into() });
    routes(criterion, &format!("wrap/{side}"), &torus, &journeys);
    for _ in 0..side {
        grid.set_exits(town.cell(&mut rng), &[!exits::UP]).unwrap();
    }
    routes(criterion, &format!("ledges/{side}"), &grid, &journeys);
}

fn as_route<'a>(query: &Query<'a>) -> RouteQuery<'a> {
    let [start, goal] = [query.start, query.goal].map(|cell| Position::centre(cell, 1));
    RouteQuery { blocked: query.blocked, penalties: query.penalties, ..RouteQuery::new(start, goal, RADIUS) }
}

fn routes(criterion: &mut Criterion, name: &str, grid: &Grid, journeys: &[Query]) {
    let smooth: Vec<_> = journeys.iter().map(|&query| Query { form: Form::Smooth, ..query }).collect();
    let (queries, mut route): (Vec<_>, _) = (journeys.iter().map(as_route).collect(), Vec::new());
    time_paths(criterion, &format!("routes/path/{name}"), grid, journeys);
    time_paths(criterion, &format!("routes/smooth/{name}"), grid, &smooth);
    time_each(criterion, &format!("routes/route/{name}"), &queries, |query| {
        grid.find_route(query, &mut route).unwrap()
    });
}

fn positions(criterion: &mut Criterion, map: &Map, grid: &Grid, journeys: &[Query]) {
    let (name, mut rng) = (|call: &str| format!("routes/{call}/{}", map.side), Rng::with_seed(8));
    let mut anywhere = || Position::new(rng.f64() * f64::from(map.side), rng.f64() * f64::from(map.side));
    let places: Vec<_> = (0..256).map(|_| anywhere()).collect();
    time_each(criterion, &name("closest"), &places, |&at| grid.closest_position(at, RADIUS).unwrap());

    let fits: Vec<_> = places.iter().filter_map(|&at| grid.closest_position(at, RADIUS).unwrap()).collect();
    time_each(criterion, &name("slide"), &fits, |&at| grid.slide(at, (at.x + 0.2, at.y - 0.1), RADIUS).unwrap());
    time_each(criterion, &name("advance"), &fits, |&at| grid.advance(at, places[0], RADIUS).unwrap());

    let find = |query: &Query| {
        let mut route = Vec::new();
        grid.find_route(&as_route(query), &mut route).unwrap();
        route
    };
    let routes: Vec<_> = journeys.iter().map(find).collect();
    time_each(criterion, &name("check"), &routes, |route| grid.check_route(route, RADIUS).unwrap());

    let field = Field::new(grid, &FieldQuery::toward(&[journeys[0].goal])).unwrap();
    time_each(criterion, &name("field"), &fits, |&at| field.next_position(at, RADIUS).unwrap());

    let mut rock = Map::from_fn("rock", map.side, |_, _| 0);
    rock.fill(Point::new(0, 0).into(), 1);
    let (grid, deep) = (rock.grid(Moves::Eight), Position::centre((map.side - 1, map.side - 1), 1));
    time_each(criterion, &name("closest-in-solid-rock"), &[deep], |&at| grid.closest_position(at, RADIUS).unwrap());
}
