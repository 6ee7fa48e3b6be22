//! Every kind of question, put to the first player's grid.

use astar::{Error, Field, FieldQuery, Form, Grid, MAX_PENALTY, Outcome, Penalty, Point, Query, Search};

use super::game::{Feature, Game};
use crate::model::{Model, Unit, points, same_cost};

const FORMS: [Form; 3] = [Form::Cells, Form::Waypoints, Form::Smooth];

/// A second kind of unit, whose walls stop sight: its model, and its handles on the edited and on the fresh grid.
struct Eyes {
    model: Model,
    grids: [Grid; 2],
}

impl Game {
    pub fn ask_all(&mut self, model: &Model, fresh: &Grid) {
        let grid = self.players[0].grid.clone();
        let mut values = vec![0; self.map.values.len()];
        grid.get_cells(self.map.bounds, &mut values).unwrap();
        assert_eq!(values, self.map.values);
        self.ask_contents(&grid);
        self.ask_sight(model, &grid);
        self.ask_surroundings(model, &grid);
        self.ask_old_path(model, &grid);
        self.ask_paths(model, &grid, fresh);
        self.ask_kept_field(model, &grid, fresh);
        self.ask_kept_search(model, &grid);
        self.ask_lines(model, &grid);
        match self.dice.0.u8(..4) {
            0 => self.ask_field(model, &grid, fresh),
            1 => self.ask_reachability(model, &grid),
            2 => self.ask_would_block(model, &grid),
            _ => self.ask_choke_points(model, &grid),
        }
    }

    pub fn several(&mut self, feature: Feature, mut one: impl FnMut(&mut Self) -> Point) -> Vec<Point> {
        let count = if self.uses(feature) { self.dice.pick(&[1, 2, 2, 3, 3, 5, 12, 32, 33, 45]) } else { 0 };
        let mut list: Vec<_> = (0..count).map(|_| one(self)).collect();
        for cell in list.iter_mut().filter(|_| self.dice.chance(0.04)) {
            cell.x = self.map.bounds.x.wrapping_sub(1);
        }
        list
    }

    pub fn penalties(&mut self) -> Vec<Penalty> {
        let mut cells = self.several(Feature::Penalties, Self::sore_spot);
        if !cells.is_empty() && self.dice.chance(0.2) {
            cells.extend(points(self.dice.area(self.map.bounds, 20, 20)));
        }
        let most = self.dice.pick(&[1, 5, 5, 100, MAX_PENALTY]);
        cells.into_iter().map(|point| Penalty { point, cost: self.dice.0.u32(..=most) }).collect()
    }

    pub fn range(&mut self) -> Option<f64> {
        self.uses(Feature::Ranges).then(|| self.dice.pick(&[0.0, 1.0, 1.5, 2.0, 3.0, 4.5, 7.0, 12.0]))
    }

    pub fn source_costs(&mut self, sources: &[Point]) -> Vec<u32> {
        let (most, count) =
            (self.dice.pick(&[3, 30, MAX_PENALTY]), if self.uses(Feature::SourceCosts) { sources.len() } else { 0 });
        (0..count).map(|_| self.dice.0.u32(..=most)).collect()
    }

    fn goal(&mut self, model: &Model, may_be_off_the_map: bool) -> Point {
        let goal = self.spot(model);
        let reach = self.dice.pick(&[3, 20, 200, i32::MAX]);
        let mut stray = |at: i32| at.saturating_add(self.dice.0.i32(-reach..=reach));
        let strayed = Point::new(stray(goal.x), stray(goal.y));
        if may_be_off_the_map && self.dice.chance(0.25) { strayed } else { goal }
    }

    /// Often the very cost of a path, which is where an inclusive limit can go wrong.
    pub fn limit(&mut self, model: &Model, source: Point, goal: Point, backward: bool) -> Option<f64> {
        if !self.uses(Feature::Limits) {
            return None;
        }
        let goal = if self.map.bounds.contains(goal) { goal } else { source };
        let cost = Some(model.costs(&[source], backward)[model.at(goal)]).filter(|cost| cost.is_finite());
        let (cost, share) = (cost.unwrap_or(20.0), self.dice.0.f64());
        Some(self.dice.pick(&[
            cost,
            cost,
            cost * 0.9999,
            (cost as f32).into(),
            cost.floor(),
            cost * share,
            cost * 2.0,
            0.0,
            f64::INFINITY,
        ]))
    }

    fn ask_paths(&mut self, model: &Model, grid: &Grid, fresh: &Grid) {
        let count = self.mix.paths_per_round;
        let mut lists = vec![(Vec::new(), Vec::new(), Vec::new()); count];
        let eyes = Unit { size: 1, costs: self.dice.unit(true, true, false).costs, ..self.players[0].unit.clone() };
        let eyes = self.has(Feature::Sight).then(|| Eyes {
            model: Model::new(&self.map, &eyes),
            grids: [grid, fresh].map(|grid| grid.share(eyes.rules()).unwrap()),
        });
        let (mut queries, mut paths, mut infos) = (Vec::new(), Vec::new(), Vec::new());
        for (goals, blocked, penalties) in &mut lists {
            *penalties = self.penalties();
            let range =
                self.range().map(|range| if eyes.is_none() && self.dice.chance(0.1) { range * 9.0 } else { range });
            let nearest = self.uses(Feature::Nearest);
            *goals = self.several(Feature::Goals, |game| game.goal(model, nearest));
            *blocked = self.several(Feature::Blocked, Self::sore_spot);
            let (start, goal) = match self.dice.0.u8(..8) {
                0 | 1 => (self.trail[0], self.trail[self.trail.len() - 1]),
                2 => (self.sore_spot(), self.sore_spot()),
                _ => (self.spot(model), self.goal(model, nearest)),
            };
            let query = Query {
                goal_list: goals.is_empty() && self.has(Feature::Goals) && self.dice.chance(0.05),
                goals,
                blocked,
                max_cost: self.limit(model, start, *goals.first().unwrap_or(&goal), false),
                form: if self.dice.chance(0.4) { Form::Cells } else { self.dice.pick(&FORMS) },
                nearest,
                allow_blocked_goal: self.uses(Feature::BlockedGoals),
                allow_blocked_start: self.uses(Feature::BlockedStarts),
                range,
                sight: eyes.as_ref().filter(|_| range.is_some() && goals.len() < 6).map(|eyes| &eyes.grids[0]),
                penalties,
                ..Query::new(start, goal)
            };
            let path = self.ask_path(model, &query, eyes.as_ref(), [grid, fresh]);
            queries.push(query);
            infos.push(grid.path_info(&query));
            paths.extend(path);
        }
        let (mut batch_paths, mut batch_infos) = (self.trail.clone(), vec![Err(Error::Internal)]);
        grid.find_paths(&queries, &mut batch_paths, &mut batch_infos).unwrap();
        assert_eq!((batch_paths, batch_infos), (paths, infos), "a batch differs: {queries:?}");
        let blind = self.dice.chance(0.3);
        self.ask_stepped(model, &Query { blind, ..queries[count - 1] }, eyes.as_ref(), [grid, fresh]);
    }

    fn ask_path(&mut self, model: &Model, query: &Query, eyes: Option<&Eyes>, [grid, fresh]: [&Grid; 2]) -> Vec<Point> {
        let (mut path, mut fresh_path) = (self.trail.clone(), Vec::new());
        let info = grid.find_path(query, &mut path).unwrap();
        let eyes = eyes.filter(|_| query.sight.is_some());
        model.assert_path_in_sight(query, eyes.map(|eyes| &eyes.model), info, &path);
        let fresh_info =
            fresh.find_path(&Query { sight: eyes.map(|eyes| &eyes.grids[1]), ..*query }, &mut fresh_path).unwrap();
        assert_eq!((info, &path), (fresh_info, &fresh_path), "the history shows: {query:?}");
        assert_eq!(grid.path_info(query), Ok(info), "{query:?}");
        if model.is_open(query.start) {
            assert_eq!(grid.check_path(&path, query.form, query.allow_blocked_goal), Ok(None), "{query:?} {path:?}");
        }
        if path.len() > 1 {
            self.trail.clone_from(&path);
        }
        path
    }

    fn ask_stepped(&mut self, model: &Model, query: &Query, eyes: Option<&Eyes>, [grid, fresh]: [&Grid; 2]) {
        let search = self.players[0].search.get_or_insert_with(|| Search::new(grid, query).unwrap());
        search.restart(query).unwrap();
        let (mut nodes, mut path, mut fresh_path) = (Vec::new(), Vec::new(), Vec::new());
        while search.step(self.dice.0.usize(..=self.map.values.len() / 4 + 1)) == Ok(Outcome::InProgress) {
            search.open(&mut nodes).unwrap();
            assert!(nodes.is_sorted_by(|a, b| a.f <= b.f), "{query:?} {nodes:?}");
            assert!(nodes.iter().all(|node| same_cost(node.f, node.g + node.h) && (!query.blind || node.h == 0.0)));
        }
        let info = search.path(&mut path).unwrap();
        let eyes = eyes.filter(|_| query.sight.is_some());
        model.assert_path_in_sight(query, eyes.map(|eyes| &eyes.model), info, &path);

        let mut at_once = Search::new(fresh, &Query { sight: eyes.map(|eyes| &eyes.grids[1]), ..*query }).unwrap();
        assert_eq!(at_once.step(usize::MAX), Ok(info.outcome));
        assert_eq!((at_once.path(&mut fresh_path).unwrap(), fresh_path), (info, path), "the history shows: {query:?}");
    }

    fn ask_field(&mut self, model: &Model, grid: &Grid, fresh: &Grid) {
        let mut sources = self.several(Feature::Goals, |game| game.spot(model));
        sources.push(self.spot(model));
        let (blocked, far) = (self.several(Feature::Blocked, Self::sore_spot), self.spot(model));
        let (flee, penalties, source_costs) =
            (self.uses(Feature::Fleeing), self.penalties(), self.source_costs(&sources));
        let from_sources = !flee && self.dice.chance(0.5);
        let query = FieldQuery {
            sources: &sources,
            from_sources,
            max_cost: self.limit(model, sources[sources.len() - 1], far, !from_sources),
            blocked: &blocked,
            allow_blocked_goal: !from_sources && !flee && self.uses(Feature::BlockedGoals),
            source_costs: &source_costs,
            penalties: &penalties,
            flee,
        };
        let field = self.players[0].field.get_or_insert_with(|| Field::new(grid, &FieldQuery::toward(&[far])).unwrap());
        assert_eq!(field.update(&query), Ok(field.outcome()));
        assert!(!field.is_stale());
        model.assert_field(&query, field);

        let fresh = Field::new(fresh, &query).unwrap();
        assert_eq!(field.cells(), fresh.cells(), "the history shows: {query:?}");
        let area = self.dice.area(self.map.bounds, 200, 200);
        let (mut costs, mut next) = (vec![0.0; points(area).count()], vec![far; points(area).count()]);
        field.read(area, Some(&mut costs), Some(&mut next)).unwrap();
        let one_by_one = points(area).map(|cell| {
            (fresh.cost(cell).unwrap().unwrap_or(f64::INFINITY), fresh.next(cell).unwrap().unwrap_or(cell))
        });
        assert!(costs.into_iter().zip(next).eq(one_by_one), "{query:?} {area:?}");
    }

    fn ask_reachability(&mut self, model: &Model, grid: &Grid) {
        let goal = self.spot(model);
        let starts: Vec<_> = (0..100).map(|_| self.sore_spot()).collect();
        for (&start, is_reachable) in starts.iter().zip(model.reaching(&starts, goal)) {
            assert_eq!(grid.is_reachable(start, goal), Ok(is_reachable), "{start:?} to {goal:?}");
        }
    }

    fn ask_lines(&mut self, model: &Model, grid: &Grid) {
        for reach in [1, 2, 3, 5, 8, 40] {
            let from = self.spot(model);
            let to = self.dice.near(self.map.bounds, from, reach);
            assert_eq!(grid.line_of_sight(from, to), Ok(model.line_of_sight(from, to)), "{from:?} to {to:?}");
        }
    }

    /// The last path was found before this round's edits, and perhaps for another unit or in another form.
    fn ask_old_path(&mut self, model: &Model, grid: &Grid) {
        for form in FORMS {
            let mut path = self.trail.clone();
            match self.dice.0.u8(..4) {
                0 => path.reverse(),
                1 => path.retain(|_| self.dice.chance(0.8)),
                _ => (),
            }
            let blocked_goal = self.dice.chance(0.5);
            let expected = model.check_path(&path, form, blocked_goal);
            assert_eq!(grid.check_path(&path, form, blocked_goal), Ok(expected), "{form:?} {blocked_goal} {path:?}");
        }
    }

    fn creeps(&mut self, model: &Model) -> (Vec<Point>, Point) {
        let others = (0..self.dice.0.u8(..3)).map(|_| self.spot(model)).collect();
        ([vec![self.trail[0]], others].concat(), self.trail[self.trail.len() - 1])
    }

    fn ask_would_block(&mut self, model: &Model, grid: &Grid) {
        let (starts, goal) = self.creeps(model);
        let tower = self.dice.area(self.map.bounds, 3, 3);
        let wall = self.dice.strip(self.map.bounds);
        let scattered = (0..self.dice.0.u8(..5)).map(|_| self.sore_spot()).collect();
        for cells in [scattered, points(tower).collect(), points(wall).collect::<Vec<_>>()] {
            let expected = model.would_block(&cells, &starts, goal);
            assert_eq!(grid.would_block(&cells, &starts, goal), Ok(expected), "{cells:?} {starts:?} {goal:?}");
        }
    }

    /// A small map is compared whole with the model. A large one is compared with `would_block` along the last path.
    fn ask_choke_points(&mut self, model: &Model, grid: &Grid) {
        let (starts, goal) = self.creeps(model);
        let mut listed = vec![goal];
        let result = grid.choke_points(&starts, goal, &mut listed);
        if !model.supports_choke_points() {
            return assert_eq!(result, Err(Error::Unsupported));
        }
        assert!(result.is_ok() && listed.is_sorted_by(|a, b| (a.y, a.x) < (b.y, b.x)), "{result:?} {listed:?}");
        let is_small = self.map.values.len() <= 150;
        let suspects: Vec<_> = if is_small {
            points(self.map.bounds).collect()
        } else {
            (0..20).map(|_| self.sore_spot()).chain(listed.iter().copied().step_by(listed.len() / 20 + 1)).collect()
        };
        for cell in suspects {
            let blocks = grid.would_block(&[cell], &starts, goal).unwrap();
            assert!(!is_small || blocks == model.would_block(&[cell], &starts, goal), "{cell:?} {starts:?} {goal:?}");
            assert_eq!(listed.contains(&cell), blocks, "{cell:?} between {starts:?} and {goal:?}");
        }
    }
}
