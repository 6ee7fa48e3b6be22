//! Judges the library's paths. Where several are right, any of them passes.

use astar::{Form, Outcome, PathInfo, Point, Query};

use super::{Model, points, same_cost};

pub fn is_within(cost: f64, limit: Option<f64>) -> bool {
    cost.is_finite() && limit.is_none_or(|limit| cost <= limit * (1.0 + 1e-6))
}

fn goals<'a>(query: &'a Query) -> &'a [Point] {
    if query.goals.is_empty() && !query.goal_list { std::slice::from_ref(&query.goal) } else { query.goals }
}

impl Model {
    /// Panics unless `info` and `path` are a right answer to a valid query.
    pub fn assert_path(&self, query: &Query, info: PathInfo, path: &[Point]) {
        self.assert_path_in_sight(query, None, info, path);
    }

    /// The same, given the model of the query's handle for sight.
    pub fn assert_path_in_sight(&self, query: &Query, sight: Option<&Self>, info: PathInfo, path: &[Point]) {
        let context = || format!("{query:?} gave {info:?} {path:?}");
        let model = self.without(query.blocked, &[query.start]).with_penalties(query.penalties);
        let may_start = query.allow_blocked_start || model.is_open(query.start);
        let (origins, steps_out) = if may_start { model.ways_out(query.start) } else { (Vec::new(), 0) };
        let costs = model.costs_from(&origins, false);
        let ends = |goal: Point| {
            let is_under_foot = query.blocked.contains(&goal) && model.body(query.start).any(|cell| cell == goal);
            let on_it = if query.allow_blocked_goal && is_under_foot && steps_out == 0 {
                vec![query.start]
            } else {
                model.ends(goal, query.allow_blocked_goal)
            };
            [on_it, model.positions_in_range(query, goal, sight)].concat()
        };
        let all_ends: Vec<_> = goals(query).iter().flat_map(|&goal| ends(goal)).collect();
        let cheapest = |costs: &[f64]| all_ends.iter().map(|&end| costs[self.at(end)]).fold(f64::INFINITY, f64::min);
        let is_any_goal_on_the_map = goals(query).iter().any(|&goal| self.bounds.contains(goal));
        let best = cheapest(&costs);
        let outcome = match () {
            () if origins.is_empty() => Outcome::StartBlocked,
            () if is_within(best, query.max_cost) => Outcome::Found,
            () if query.nearest && !goals(query).is_empty() => {
                if origins.iter().any(|origin| is_within(origin.1, query.max_cost)) {
                    Outcome::Partial
                } else {
                    Outcome::TooFar
                }
            }
            () if all_ends.is_empty() && is_any_goal_on_the_map && query.range.is_none() => Outcome::GoalBlocked,
            () if best.is_finite() => Outcome::TooFar,
            () => Outcome::NoPath,
        };
        assert_eq!((info.outcome, info.point_count), (outcome, path.len()), "{}", context());
        if !matches!(outcome, Outcome::Found | Outcome::Partial) {
            return assert_eq!(info, outcome.into(), "{}", context());
        }
        assert_eq!(path.first(), Some(&query.start), "{}", context());
        let (end, goal) = (path[path.len() - 1], goals(query)[info.goal_index]);
        let least = if outcome == Outcome::Found {
            assert!(ends(goal).contains(&end), "{}", context());
            best
        } else {
            let (gap, least) = model.nearest(query, &costs);
            assert_eq!(self.gap(end, goal), gap, "not the nearest: {}", context());
            least
        };
        assert!(same_cost(costs[self.at(end)], least), "another end costs {least}: {}", context());
        let is_shortcut = query.form == Form::Smooth && info.cost < least;
        assert!(is_shortcut || same_cost(info.cost, least), "the least cost is {least}: {}", context());

        // The way out of a wall is not one that the checks below know.
        let first_open = path.iter().position(|&cell| model.is_open(cell)).unwrap();
        assert!(first_open == steps_out || first_open <= steps_out && query.form != Form::Cells, "{}", context());
        if first_open > 0 && query.form != Form::Cells {
            return;
        }
        let escape = origins.iter().find(|origin| origin.0 == path[first_open]).unwrap().1;
        let steps = path[..=first_open].windows(2).map(|pair| {
            model
                .steps_in_a_wall(pair[0])
                .filter(|step| step.0 == pair[1])
                .map(|step| step.1)
                .fold(f64::INFINITY, f64::min)
        });
        assert!(same_cost(steps.sum::<f64>() + 1.0, escape + 1.0), "{}", context());
        let path = &path[first_open..];

        let may_end_blocked = query.allow_blocked_goal && outcome == Outcome::Found;
        assert_eq!(model.check_path(path, query.form, may_end_blocked), None, "illegal: {}", context());
        if query.form == Form::Smooth && !model.is_plain() {
            return;
        }
        let (low, high) = model.cost_range(path, query.form);
        let (low, high) = (low + escape, high + escape);
        let is_between = |cost| low <= cost && cost <= high || same_cost(low, cost) || same_cost(high, cost);
        assert!(is_between(info.cost), "the points cost {low} to {high}: {}", context());
        assert!(
            query.form != Form::Waypoints || !model.has_idle_waypoint(path),
            "no turn at a waypoint: {}",
            context()
        );
    }

    /// The gap from a goal of the nearest cells within the limit, and the cost of the cheapest of them.
    fn nearest(&self, query: &Query, costs: &[f64]) -> ((i128, i128), f64) {
        let gap = |cell| goals(query).iter().map(|&goal| self.gap(cell, goal)).min().unwrap();
        points(self.bounds)
            .zip(costs)
            .filter(|&(cell, &cost)| self.is_open(cell) && is_within(cost, query.max_cost))
            .map(|(cell, &cost)| (gap(cell), cost))
            .min_by_key(|&(gap, cost)| (gap, cost.to_bits()))
            .unwrap()
    }

    /// What a legal path may cost: its points do not tell a link from a walk between the same cells.
    fn cost_range(&self, path: &[Point], form: Form) -> (f64, f64) {
        path.windows(2).fold((0.0, 0.0), |(low, high), pair| {
            assert_ne!(pair[0], pair[1], "a point stands twice in {path:?}");
            let legs = self.legs(pair[0], pair[1], form).into_iter();
            (low + legs.clone().fold(f64::INFINITY, f64::min), high + legs.fold(0.0, f64::max))
        })
    }

    fn has_idle_waypoint(&self, path: &[Point]) -> bool {
        path.windows(3).any(|three| {
            let (a, b) = (self.tiling.vector(three[0], three[1]), self.tiling.vector(three[1], three[2]));
            let is_at_seam =
                |pair: &[Point]| self.surface.wrap != astar::Wrap::NONE && self.step(pair[0], pair[1]).is_some();
            a.0 * b.1 == a.1 * b.0
                && !three.windows(2).any(is_at_seam)
                && three.windows(2).all(|pair| self.link(pair[0], pair[1]).is_none())
        })
    }
}
