//! Stepped searches: their budget, their life cycle, and how much they look at.

use astar::{Grid, Moves, Outcome, Point, Query, Rect, Search};

use crate::picture::{find, open_ground};

fn closed_count(search: &mut Search) -> usize {
    let mut nodes = Vec::new();
    search.closed(&mut nodes).unwrap();
    nodes.len()
}

fn effort(grid: &Grid, query: &Query) -> usize {
    let mut search = Search::new(grid, query).unwrap();
    assert_eq!(search.step(usize::MAX), Ok(Outcome::Found));
    closed_count(&mut search)
}

#[test]
fn searches_under_way_keep_to_their_own_budgets() {
    let grid = open_ground(40, 40, Moves::Four);
    let mut searches = [(39, 39), (0, 39)].map(|goal| Search::new(&grid, &Query::new((0, 0), goal)).unwrap());
    for round in 1..=5 {
        for (search, budget) in searches.iter_mut().zip([3, 7]) {
            assert_eq!(search.step(budget), Ok(Outcome::InProgress));
            assert_eq!(closed_count(search), round * budget);
            find(&grid, &Query::new((39, 0), (5, 5)));
        }
    }
    let costs =
        searches.map(|mut search| search.step(usize::MAX).and_then(|_| search.path(&mut Vec::new())).unwrap().cost);
    assert_eq!(costs, [78.0, 39.0]);
}

#[test]
fn a_blind_search_spreads_in_every_direction() {
    let (grid, query) = (open_ground(41, 41, Moves::Four), Query::new((20, 20), (30, 20)));
    assert_eq!(effort(&grid, &query), 11);
    // All the cells within 9 steps, and some of those at 10.
    assert!((182..=221).contains(&effort(&grid, &Query { blind: true, ..query })));
}

#[test]
fn a_few_links_do_not_make_the_search_blind() {
    let (grid, query) = (open_ground(200, 200, Moves::Eight), Query::new((60, 100), (140, 100)));
    for (from, to) in [((0, 0), (199, 199)), ((199, 0), (0, 199)), ((100, 5), (100, 195))] {
        grid.set_link(from, to, 0).unwrap();
        grid.set_link(to, from, 0).unwrap();
    }
    assert_eq!(effort(&grid, &query), 81);
}

#[test]
fn an_edit_takes_even_a_finished_path_away_until_a_restart() {
    let (grid, query, mut path) = (open_ground(3, 2, Moves::Four), Query::new((0, 0), (2, 0)), Vec::new());
    let mut search = Search::new(&grid, &query).unwrap();
    assert_eq!(search.path(&mut path).unwrap().outcome, Outcome::InProgress);
    assert_eq!(search.step(100), Ok(Outcome::Found));
    grid.set_cells(Point::new(1, 0), &[1]).unwrap();
    assert_eq!(search.path(&mut path).unwrap().cost, 2.0, "an edit that changes nothing is none");

    grid.set_cells(Point::new(1, 0), &[0]).unwrap();
    assert_eq!((search.path(&mut path).unwrap().outcome, path.len()), (Outcome::Stale, 0));
    assert_eq!(closed_count(&mut search), 0);
    drop(grid);
    search.restart(&query).unwrap();
    assert_eq!(search.step(100), Ok(Outcome::Found));
    assert_eq!(search.path(&mut path).unwrap().cost, 4.0);
}

/// Each edit lies away from the goal and from every open cell, yet makes a cheaper way.
#[test]
fn a_far_edit_that_makes_a_short_cut_leaves_the_search_stale() {
    let road = |grid: &Grid| grid.set_cells(Rect::new(0, 10, 60, 1), &[1; 60]).unwrap();
    let link = |grid: &Grid| grid.set_link((5, 10), (55, 10), 1).unwrap();
    for edit in [road, link] {
        let grid = Grid::new(Rect::new(0, 0, 60, 20), &[9; 1200], Moves::Four).unwrap();
        let query = Query::new((0, 2), (59, 2));
        let mut search = Search::new(&grid, &query).unwrap();
        assert_eq!(search.step(10), Ok(Outcome::InProgress));
        edit(&grid);
        assert!(find(&grid, &query).0.cost < 59.0 * 9.0);
        assert_eq!(search.step(usize::MAX), Ok(Outcome::Stale));
    }
}
