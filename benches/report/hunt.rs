//! A seeded search for slow calls: random mixes of all features on large maps, with the worst of each call.
//!
//! `SIDE=4096 SEEDS=20 cargo bench --bench report -- hunt` changes the maps' size and number.

use std::collections::BTreeMap;
use std::time::Duration;

use astar::{
    Field, FieldQuery, Form, Grid, Moves, Penalty, Point, Position, Query, Rect, RouteQuery, Rules, Search, exits,
};
use fastrand::Rng;

use crate::maps::Map;
use crate::{heading, percentile, timed};

/// One timed call, with the size of its answer or change.
struct Call {
    time: Duration,
    size: usize,
    story: String,
}

struct Hunt {
    rng: Rng,
    map: Map,
    grid: Grid,
    moves: Moves,
    setting: String,
    calls: BTreeMap<&'static str, Vec<Call>>,
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect("a number"))
}

pub fn report() {
    let (side, mut calls) = (setting("SIDE", 1024) as i32, BTreeMap::new());
    for seed in 0..setting("SEEDS", 100) {
        let mut hunt = Hunt::new(seed, side, calls);
        (0..20).for_each(|_| hunt.play_round());
        hunt.manage();
        calls = hunt.calls;
    }
    let columns =
        ["Call", "Median", "99th percentile", "Worst", "Its size", "Where", "Worst for its size", "Its size", "Where"];
    heading(&format!("Slow calls on {side}²"), &columns);
    for (name, calls) in calls {
        let [median, high] = [50, 99].map(|percent| percentile(calls.iter().map(|call| call.time).collect(), percent));
        let worst = calls.iter().max_by_key(|call| call.time).unwrap();
        let dearest = calls.iter().max_by_key(|call| call.time / (call.size as u32 + 20)).unwrap();
        let [worst, dearest] =
            [worst, dearest].map(|call| format!("{:.1?} | {} | {}", call.time, call.size, call.story));
        println!("| {name} | {median:.1?} | {high:.1?} | {worst} | {dearest} |");
    }
}

impl Hunt {
    fn new(seed: u64, side: i32, calls: BTreeMap<&'static str, Vec<Call>>) -> Self {
        let mut rng = Rng::with_seed(seed);
        let kinds = [Map::town, Map::rooms, Map::noise, Map::weighted, Map::weighted_maze, Map::few_dear, Map::ponds];
        let map = kinds[seed as usize % kinds.len()](side);
        let code = if rng.bool() { rng.i32(0..4) } else { rng.i32(0..16) };
        let agent_size = if code < 4 && rng.u8(..4) == 0 { rng.u32(2..=4) } else { 1 };
        let moves = Moves::from_code(code).unwrap();
        let grid = map.grid(Rules { agent_size, ..moves.into() });
        let [links, ledges] =
            [[0, 0, 0, 4, 64, 1000], [0, 0, 0, 0, 20, 5000]].map(|counts| rng.choice(counts).unwrap());
        for (from, to) in
            (0..links).map(|_| (map.open_cell(&mut rng), map.open_cell(&mut rng))).filter(|(from, to)| from != to)
        {
            grid.set_link(from, to, 1).unwrap();
        }
        (0..ledges).for_each(|_| grid.set_exits(map.cell(&mut rng), &[!exits::UP]).unwrap());
        let setting =
            format!("seed {seed}, {}, rule {code}, size {agent_size}, {links} links, {ledges} ledges", map.name);
        Self { rng, map, grid, moves, setting, calls }
    }

    /// Times `work`, which gives its size. One that changes nothing is run `twice`, so that the scratch is warm.
    fn time(&mut self, name: &'static str, story: &str, twice: bool, mut work: impl FnMut(&Grid) -> usize) {
        let (time, size) = (0..=u8::from(twice)).map(|_| timed(|| work(&self.grid))).min().unwrap();
        self.calls.entry(name).or_default().push(Call { time, size, story: format!("{}{story}", self.setting) });
    }

    fn manage(&mut self) {
        let doubled = std::array::from_fn(|value| (value as u8).saturating_mul(2));
        let rules = Rules { costs: Some(&doubled), ..self.moves.into() };
        self.time("share, a new kind", "", false, |grid| grid.share(rules).map(|_| 1).unwrap());
        let mut bytes = Vec::new();
        self.time("save", "", true, |grid| grid.save(&mut bytes).map(|()| 1).unwrap());
        self.time("memory_usage", "", false, |grid| grid.memory_usage().map(|_| 1).unwrap());
        self.time("trim_memory", "", false, |grid| grid.trim_memory().map(|()| 1).unwrap());
    }

    fn near(&mut self, centre: Point, reach: i32) -> Point {
        let mut vary = |at: i32| (at + self.rng.i32(-reach..=reach)).clamp(0, self.map.side - 1);
        Point::new(vary(centre.x), vary(centre.y))
    }

    fn play_round(&mut self) {
        let (start, reach) = (self.map.open_cell(&mut self.rng), self.rng.choice([10, 50, self.map.side]).unwrap());
        let goal = self.near(start, reach);
        let (count, spread) = (self.rng.choice([0, 0, 3, 64, 225]).unwrap(), self.rng.choice([8, reach]).unwrap());
        let goals: Vec<_> = (0..count).map(|_| self.near(goal, spread)).collect();
        let ring = |centre: Point, radius: i32| {
            let sides = move |along| [(along, -radius), (along, radius), (-radius, along), (radius, along)];
            (-radius..=radius).flat_map(sides).map(|(x, y)| Point::new(centre.x + x, centre.y + y)).collect()
        };
        let blocked: Vec<_> = match self.rng.u8(..6) {
            0 => ring(goal, 9),
            1 => ring(start, 9),
            2 => (0..200).map(|_| self.near(start, reach)).collect(),
            _ => Vec::new(),
        };
        let penalties: Vec<_> = (0..self.rng.choice([0, 0, 200]).unwrap())
            .map(|_| Penalty { point: self.near(start, reach), cost: 9 })
            .collect();
        let (range, eyes) = ((self.rng.u8(..4) == 0).then(|| self.rng.f64() * 12.0), self.grid.clone());
        let query = Query {
            range,
            sight: (range.is_some() && self.rng.bool()).then_some(&eyes),
            penalties: &penalties,
            goals: &goals,
            blocked: &blocked,
            max_cost: (self.rng.u8(..4) == 0).then(|| self.rng.f64() * f64::from(4 * reach)),
            form: self.rng.choice([Form::Cells, Form::Waypoints, Form::Smooth]).unwrap(),
            nearest: self.rng.bool(),
            allow_blocked_goal: self.rng.u8(..4) == 0,
            ..Query::new(start, goal)
        };
        self.ask(&query);
        self.look_around(&query);
        self.edit(&query);
    }

    fn ask(&mut self, query: &Query) {
        let Query { start, goal, goals, blocked, max_cost, nearest, range, .. } = *query;
        let (cells, mut points) = (self.grid.path_info(&Query { form: Form::Cells, ..*query }).unwrap(), Vec::new());
        let story = format!(
            ", {} goals, {} blocked, limit {max_cost:.0?}, range {range:.0?}, nearest {nearest}, {:?}",
            goals.len(),
            blocked.len(),
            query.form
        );
        self.time("find_path", &story, true, |grid| {
            grid.find_path(query, &mut points).map(|_| cells.point_count).unwrap()
        });
        self.time("is_reachable", "", true, |grid| grid.is_reachable(start, goal).unwrap().into());
        self.time("line_of_sight", "", true, |grid| grid.line_of_sight(start, goal).unwrap().into());
        self.time("would_block", &story, true, |grid| {
            grid.would_block(blocked, &[start], goal).map(|_| blocked.len()).unwrap()
        });
        self.time("check_path", "", true, |grid| {
            grid.check_path(&points, query.form, true).map(|_| cells.point_count).unwrap()
        });
        self.time("search_create and 100 steps", &story, true, |grid| {
            Search::new(grid, query).unwrap().step(100).map(|_| 100).unwrap()
        });
        self.time("field_create, range 10", "", true, |grid| {
            Field::new(grid, &FieldQuery::range(&[start], 10.0)).unwrap().cells().len()
        });
        if self.rng.u8(..10) == 0 {
            self.time("choke_points", "", true, |grid| {
                grid.choke_points(&[start], goal, &mut points).map_or(0, |()| points.len())
            });
        }
    }

    fn look_around(&mut self, &Query { start, goal, blocked, penalties, .. }: &Query) {
        let (mut points, mut route) = (Vec::new(), Vec::new());
        self.time("can_see", "", true, |grid| grid.can_see(start, goal).unwrap().into());
        self.time("visible_cells, range 10", "", true, |grid| {
            grid.visible_cells(start, 10.0, &mut points).map(|()| points.len()).unwrap()
        });
        self.time("closest_open", "", true, |grid| grid.closest_open(goal).map(|_| 1).unwrap());
        self.time("field_create, fleeing within 20", "", true, |grid| {
            Field::new(grid, &FieldQuery { max_cost: Some(20.0), ..FieldQuery::flee(&[start]) }).unwrap().cells().len()
        });
        let [from, to] = [start, goal].map(|cell| Position::centre(cell, 1));
        let query = RouteQuery { blocked, penalties, nearest: true, ..RouteQuery::new(from, to, 0.4) };
        // Maps that are not square have no routes.
        if let Ok(info) = self.grid.find_route(&query, &mut route) {
            self.time("find_route", "", true, |grid| {
                grid.find_route(&query, &mut route).map(|_| info.cost as usize).unwrap()
            });
            self.time("slide", "", true, |grid| grid.slide(from, to, 0.4).map(|_| 1).unwrap());
        }
    }

    fn edit(&mut self, &Query { start, goal, .. }: &Query) {
        let (sources, mut field) = ([start], None);
        if self.rng.u8(..5) == 0 {
            self.time("field_create", "", true, |grid| {
                field.insert(Field::new(grid, &FieldQuery::toward(&sources)).unwrap()).work()
            });
        }
        let (cell, value) = (self.near(goal, 20), self.rng.choice([0, 0, 1, 5]).unwrap());
        self.time("set_cells, one cell", "", false, |grid| grid.set_cells(cell, &[value]).map(|()| 1).unwrap());
        if let Some(field) = &mut field {
            self.time("field_update after that", "", false, |_| {
                field.update(&FieldQuery::toward(&sources)).map(|_| 1).unwrap()
            });
        }
        let area = Rect::new(cell.x.min(self.map.side - 8), cell.y.min(self.map.side - 8), 8, 8);
        self.time("set_cells, 8×8", "", false, |grid| grid.set_cells(area, &[value; 64]).map(|()| 64).unwrap());
        let step = Query::new(start, self.near(start, 1));
        self.time("a short query after edits", "", false, |grid| grid.path_info(&step).unwrap().point_count);
        if self.rng.u8(..20) == 0 && start != goal {
            self.time("set_exits, one cell", "", false, |grid| {
                grid.set_exits(cell, &[!exits::UP]).map(|()| 1).unwrap()
            });
            let beside = self.near(cell, 1);
            self.time("set_edge", "", false, |grid| grid.set_edge(cell, beside, 3).is_ok().into());
            self.time("set_link", "", false, |grid| grid.set_link(start, goal, 10).map(|()| 1).unwrap());
        }
    }
}
