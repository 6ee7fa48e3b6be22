//! A stepped search follows the classic lesson, round by round.

use astar::{Moves, Outcome, Point, Search};

use crate::picture::{Picture, pairs};

const LESSON: &str = "........../....#...../..S.#...../....#...G./....#...../........../..........";

fn lesson() -> Search {
    let picture = Picture::new(LESSON);
    Search::new(&picture.grid(Moves::Four), &picture.query()).unwrap()
}

#[test]
fn the_first_rounds_give_the_lessons_table() {
    let table = [
        ((2, 2), "(3,2) 7, (2,3) 7, (2,1) 9, (1,2) 9"),
        ((3, 2), "(3,3) 7, (2,3) 7, (3,1) 9, (2,1) 9, (1,2) 9"),
        ((3, 3), "(2,3) 7, (3,4) 9, (3,1) 9, (2,1) 9, (1,2) 9"),
        ((2, 3), "(1,3) 9, (2,4) 9, (3,4) 9, (3,1) 9, (2,1) 9, (1,2) 9"),
        ((1, 3), "(2,4) 9, (3,4) 9, (3,1) 9, (2,1) 9, (1,2) 9, (0,3) 11, (1,4) 11"),
    ];
    let (mut search, mut nodes) = (lesson(), Vec::new());
    for (round, (closes, open)) in table.into_iter().enumerate() {
        assert_eq!(search.step(1), Ok(Outcome::InProgress));
        search.closed(&mut nodes).unwrap();
        assert_eq!((nodes.len(), nodes[round].point), (round + 1, closes.into()));
        search.open(&mut nodes).unwrap();
        let entries: Vec<_> =
            nodes.iter().map(|node| format!("({},{}) {}", node.point.x, node.point.y, node.f)).collect();
        assert_eq!(entries.join(", "), open);
    }
}

#[test]
fn a_node_has_the_lessons_figures_and_its_parent() {
    let (mut search, mut nodes) = (lesson(), Vec::new());
    search.step(1).unwrap();
    search.open(&mut nodes).unwrap();
    assert_eq!((nodes[0].f, nodes[0].g, nodes[0].h, nodes[0].parent), (7.0, 1.0, 6.0, Point::new(2, 2)));
}

#[test]
fn round_22_closes_the_goal() {
    let (mut search, mut path) = (lesson(), Vec::new());
    assert_eq!(search.step(21), Ok(Outcome::InProgress));
    assert_eq!(search.step(1), Ok(Outcome::Found));
    assert_eq!(search.path(&mut path).unwrap().cost, 11.0);
    assert_eq!(
        pairs(&path),
        [(2, 2), (3, 2), (3, 1), (3, 0), (4, 0), (5, 0), (6, 0), (7, 0), (8, 0), (8, 1), (8, 2), (8, 3)]
    );
}

#[test]
fn an_open_cell_takes_the_smaller_cost() {
    let picture = Picture::new("G#../...S");
    let mut search = Search::new(&picture.grid(Moves::Four), &picture.query()).unwrap();
    assert_eq!(search.step(usize::MAX), Ok(Outcome::Found));
    assert_eq!(search.path(&mut Vec::new()).unwrap().cost, 4.0);
}
