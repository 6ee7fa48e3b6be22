//! Limits on cost, as games compute them.

use std::f32::consts::SQRT_2;

use astar::{Field, FieldQuery, Moves, Outcome, Point, Query, Search};

use crate::picture::open_ground;

#[test]
fn a_limit_in_single_precision_holds() {
    let (grid, start) = (open_ground(101, 101, Moves::Eight), Point::new(0, 0));
    for steps in 1..=100 {
        let limit = f64::from(steps as f32 * SQRT_2);
        for (limit, outcome) in [(limit, Outcome::Found), (limit * (1.0 - 2e-6), Outcome::TooFar)] {
            let query = Query { max_cost: Some(limit), ..Query::new(start, (steps, steps)) };
            assert_eq!(grid.path_info(&query).unwrap().outcome, outcome, "{steps} steps");
            assert_eq!(Search::new(&grid, &query).unwrap().step(usize::MAX), Ok(outcome), "{steps} steps");
            let range = Field::new(&grid, &FieldQuery::range(&[start], limit)).unwrap();
            assert_eq!(range.cost(query.goal).unwrap().is_some(), outcome == Outcome::Found, "{steps} steps");
        }
    }
}
