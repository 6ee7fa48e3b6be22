//! What the fuzzer has found, as plain cases that do not depend on how it reads its bytes.

use astar::{Field, FieldQuery, Moves, Rect};

use crate::model::{Map, Model, points};

/// Entering a wall costs 1, which is less than any step that the open list was sized for.
#[test]
fn a_field_towards_walls_on_dear_ground_lists_each_cell_once() {
    let wall = Rect::new(0, 2, 80, 1);
    let (mut map, unit) = (Map::new(Rect::new(0, 0, 80, 5), vec![255; 400]), Moves::EightSqueeze.into());
    map.set_cells(wall, &[0; 80]);
    let sources: Vec<_> = points(wall).collect();
    let query = FieldQuery { allow_blocked_goal: true, ..FieldQuery::toward(&sources) };
    Model::new(&map, &unit).assert_field(&query, &Field::new(&map.grid(&unit), &query).unwrap());
}
