//! Each feature, 8-way in the town. A query with a feature compares with feature/plain.

use std::{array, iter};

use astar::{Field, FieldQuery, Form, Grid, Moves, Point, Query, Rules, Search, exits};
use criterion::Criterion;
use fastrand::Rng;

use crate::maps::Map;
use crate::{JOURNEYS, time_each, time_paths};

struct Town<'a> {
    criterion: &'a mut Criterion,
    map: Map,
    grid: Grid,
    queries: Vec<Query<'static>>,
    rng: Rng,
}

pub fn all(criterion: &mut Criterion, side: i32) {
    let map = Map::town(side);
    let grid = map.grid(Moves::Eight);
    let mut town = Town { criterion, queries: map.journeys(&grid, JOURNEYS), map, grid, rng: Rng::with_seed(7) };
    town.options();
    town.blocked_cells();
    town.kinds_of_unit();
    town.links_and_exits();
    town.batches_and_steps();
    town.fields();
    town.questions();
}

impl Town<'_> {
    fn time<T, R>(&mut self, feature: &str, inputs: &[T], call: impl FnMut(&T) -> R) {
        time_each(self.criterion, &format!("feature/{feature}/{}", self.map.side), inputs, call);
    }

    fn time_paths(&mut self, feature: &str, grid: &Grid, queries: &[Query]) {
        time_paths(self.criterion, &format!("feature/{feature}/{}", self.map.side), grid, queries);
    }

    /// Times the usual journeys, each changed by `change`, which is also given its number.
    fn time_changed<'a>(&mut self, feature: &str, change: impl Fn(Query<'a>, usize) -> Query<'a>) {
        let queries: Vec<_> = self.queries.iter().zip(0..).map(|(&query, number)| change(query, number)).collect();
        self.time_paths(feature, &self.grid.clone(), &queries);
    }

    fn cells(&mut self, count: usize, accept: impl Fn(&Map, Point) -> bool) -> Vec<Point> {
        let cells = iter::repeat_with(|| self.map.cell(&mut self.rng));
        cells.filter(|&cell| accept(&self.map, cell)).take(count).collect()
    }

    fn open_cells(&mut self, count: usize) -> Vec<Point> {
        self.cells(count, |map, cell| map.value(cell) != 0)
    }

    fn paths(&self, form: Form) -> Vec<Vec<Point>> {
        let find = |&query: &Query| {
            let mut path = Vec::new();
            self.grid.find_path(&Query { form, ..query }, &mut path).unwrap();
            path
        };
        self.queries.iter().map(find).collect()
    }

    fn options(&mut self) {
        let (goals, walls) = (self.open_cells(64), self.cells(JOURNEYS, |map, cell| map.value(cell) == 0));
        let costs: Vec<_> = self.queries.iter().map(|query| self.grid.path_info(query).unwrap().cost).collect();
        let paths = self.paths(Form::Cells);
        self.time_changed("plain", |query, _| query);
        self.time_changed("waypoints", |query, _| Query { form: Form::Waypoints, ..query });
        self.time_changed("smooth", |query, _| Query { form: Form::Smooth, ..query });
        self.time_changed("4-goals", |query, _| Query { goals: &goals[..4], ..query });
        self.time_changed("64-goals", |query, _| Query { goals: &goals, ..query });
        self.time_changed("limit-met", |query, at| Query { max_cost: Some(costs[at]), ..query });
        self.time_changed("limit-missed", |query, at| Query { max_cost: Some(costs[at] * 0.95), ..query });
        self.time_changed("nearest-to-wall", |query, at| Query { goal: walls[at], nearest: true, ..query });
        self.time_changed("nearest-within-limit", |query, at| Query {
            max_cost: Some(costs[at] / 2.0),
            nearest: true,
            ..query
        });
        self.time_changed("blocked-goal", |query, at| Query {
            blocked: &paths[at][paths[at].len() - 1..],
            allow_blocked_goal: true,
            ..query
        });
    }

    fn blocked_cells(&mut self) {
        let paths = self.paths(Form::Cells);
        let is_apart = |path: &[Point], cell: Point| {
            path.iter().all(|step| step.x.abs_diff(cell.x) > 1 || step.y.abs_diff(cell.y) > 1)
        };
        let mut crowds: Vec<_> =
            paths.iter().map(|path| self.cells(20, |map, cell| map.value(cell) != 0 && is_apart(path, cell))).collect();
        self.time_changed("20-blocked-off-path", |query, at| Query { blocked: &crowds[at], ..query });
        for (crowd, path) in crowds.iter_mut().zip(&paths) {
            crowd[0] = path[path.len() / 2];
        }
        self.time_changed("20-blocked-on-path", |query, at| Query { blocked: &crowds[at], ..query });
    }

    fn kinds_of_unit(&mut self) {
        let (weighted, flat) =
            (Map::weighted(self.map.side).grid(Moves::Eight), array::from_fn(|value| value.min(1) as u8));
        let table = Rules { costs: Some(&flat), ..Moves::Eight.into() };
        for (name, rules) in [("table", table), ("size-3", Rules { agent_size: 3, ..table })] {
            self.time(&format!("{name}-share"), &[rules], |&rules| weighted.share(rules).unwrap());
            let grid = weighted.share(rules).unwrap();
            self.time_paths(name, &grid, &self.map.journeys(&grid, JOURNEYS));
            let cell = self.open_cells(1)[0];
            self.time(&format!("{name}-edit"), &[0, 1], |&value| grid.set_cells(cell, &[value]).unwrap());
        }
    }

    fn links_and_exits(&mut self) {
        let queries = self.queries.clone();
        for count in [4, 64] {
            let (grid, ends) = (self.map.grid(Moves::Eight), self.open_cells(2 * count));
            for pair in ends.chunks(2).filter(|pair| pair[0] != pair[1]) {
                grid.set_link(pair[0], pair[1], 5).unwrap();
            }
            self.time_paths(&format!("{count}-links"), &grid, &queries);
            self.time(&format!("{count}-links-edit"), &[6, 5], |&cost| grid.set_link(ends[0], ends[1], cost).unwrap());
        }
        let (grid, ledges) = (self.map.grid(Moves::Eight), self.open_cells(self.map.cells.len() / 200));
        let ledge = !(exits::UP | exits::UP_LEFT | exits::UP_RIGHT);
        for &cell in &ledges {
            grid.set_exits(cell, &[ledge]).unwrap();
        }
        self.time_paths("ledges", &grid, &queries);
        self.time("ledges-edit", &[exits::ALL, ledge], |&mask| grid.set_exits(ledges[0], &[mask]).unwrap());
        let wall = self.cells(1, |map, cell| map.value(cell) == 0)[0];
        self.time("ledges-unreachable", &queries, |query| grid.is_reachable(query.start, wall).unwrap());
    }

    fn batches_and_steps(&mut self) {
        let (grid, queries) = (self.grid.clone(), self.queries.clone());
        let (mut points, mut infos) = (Vec::new(), Vec::new());
        let name = format!("batch-of-{JOURNEYS}");
        self.time(&name, &[&queries], |queries| grid.find_paths(queries, &mut points, &mut infos).unwrap());
        let mut search = Search::new(&grid, &queries[0]).unwrap();
        self.time("stepped", &queries, |query| search.restart(query).and_then(|()| search.step(usize::MAX)).unwrap());
    }

    fn fields(&mut self) {
        let (sources, bounds) = (self.open_cells(16), self.map.bounds());
        let mut field = Field::new(&self.grid, &FieldQuery::toward(&sources)).unwrap();
        self.time("field-next", &self.queries.clone(), |query| field.next(query.start).unwrap());
        let (mut costs, mut next) = (vec![0.0; self.map.cells.len()], vec![Point::default(); self.map.cells.len()]);
        self.time("field-read", &[bounds], |&area| field.read(area, Some(&mut costs), Some(&mut next)).unwrap());
        let (grid, others) = (self.grid.clone(), self.open_cells(16));
        let queries = [FieldQuery::toward(&others), FieldQuery::toward(&sources)];
        assert_ne!(others, sources, "an update with the same sources would find nothing to do");
        self.time("field-of-16-sources", &queries, |query| field.update(query).unwrap());
        let towers = self.open_cells(JOURNEYS).into_iter().flat_map(|cell| [(cell, 0), (cell, 1)]);
        self.time("field-after-a-tower", &towers.collect::<Vec<_>>(), |&(cell, value)| {
            grid.set_cells(cell, &[value]).and_then(|()| field.update(&queries[1])).unwrap()
        });
    }

    fn questions(&mut self) {
        let (grid, queries, mut chokes) = (self.grid.clone(), self.queries.clone(), Vec::new());
        self.time("is-reachable", &queries, |query| grid.is_reachable(query.start, query.goal).unwrap());
        self.time("line-of-sight", &queries, |query| grid.line_of_sight(query.start, query.goal).unwrap());
        for (name, form) in [("cells", Form::Cells), ("waypoints", Form::Waypoints), ("smooth", Form::Smooth)] {
            self.time(&format!("check-{name}"), &self.paths(form), |path| grid.check_path(path, form, false).unwrap());
        }
        self.time("choke-points", &queries[..2], |query| grid.choke_points(&[query.start], query.goal, &mut chokes));

        // A tower in the open is judged by its neighbours. One in a doorway needs a look at the rest of the map.
        let is_doorway = |map: &Map, Point { x, y }| {
            [-1, 0, 1].map(|dx| map.value(Point::new(x + dx, y)) != 0) == [false, true, false]
        };
        for (name, towers) in [("open", self.open_cells(JOURNEYS)), ("doorway", self.cells(JOURNEYS, is_doorway))] {
            let inputs: Vec<_> = towers.into_iter().zip(&queries).collect();
            self.time(&format!("would-block-{name}"), &inputs, |&(tower, query)| {
                grid.would_block(&[tower], &[query.start], query.goal).unwrap()
            });
        }
    }
}
