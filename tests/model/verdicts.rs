//! Judges the library's answers. Where several are right, any of them passes.

use astar::{Field, FieldQuery, Form, Outcome, PathInfo, Point, Query};

use super::{Model, points, same_cost};

fn is_within(cost: f64, limit: Option<f64>) -> bool {
    cost.is_finite() && limit.is_none_or(|limit| cost <= limit * (1.0 + 1e-6))
}

fn goals<'a>(query: &'a Query) -> &'a [Point] {
    if query.goals.is_empty() && !query.goal_list { std::slice::from_ref(&query.goal) } else { query.goals }
}

impl Model {
    /// Panics unless `info` and `path` are a right answer to a valid query.
    pub fn assert_path(&self, query: &Query, info: PathInfo, path: &[Point]) {
        let context = || format!("{query:?} gave {info:?} {path:?}");
        let model = self.without(query.blocked, &[query.start]);
        let costs = model.costs(&[query.start], false);
        let ends = |goal: Point| {
            let is_under_foot = query.blocked.contains(&goal) && model.body(query.start).any(|cell| cell == goal);
            if query.allow_blocked_goal && is_under_foot {
                vec![query.start]
            } else {
                model.ends(goal, query.allow_blocked_goal)
            }
        };
        let all_ends: Vec<_> = goals(query).iter().flat_map(|&goal| ends(goal)).collect();
        let cheapest = |costs: &[f64]| all_ends.iter().map(|&end| costs[self.at(end)]).fold(f64::INFINITY, f64::min);
        let is_any_goal_on_the_map = goals(query).iter().any(|&goal| self.bounds.contains(goal));
        let best = cheapest(&costs);
        let outcome = match () {
            () if !model.is_open(query.start) => Outcome::StartBlocked,
            () if is_within(best, query.max_cost) => Outcome::Found,
            () if query.nearest && !goals(query).is_empty() => Outcome::Partial,
            () if all_ends.is_empty() && is_any_goal_on_the_map => Outcome::GoalBlocked,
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

        let may_end_blocked = query.allow_blocked_goal && outcome == Outcome::Found;
        assert_eq!(model.check_path(path, query.form, may_end_blocked), None, "illegal: {}", context());
        let (low, high) = model.cost_range(path, query.form);
        let is_between = |cost| low <= cost && cost <= high || same_cost(low, cost) || same_cost(high, cost);
        assert!(is_between(info.cost), "the points cost {low} to {high}: {}", context());
        assert!(
            query.form != Form::Waypoints || !model.has_idle_waypoint(path),
            "no turn at a waypoint: {}",
            context()
        );
    }

    /// The squared distance from a goal of the nearest cells within the limit, and the cost of the cheapest of them.
    fn nearest(&self, query: &Query, costs: &[f64]) -> (i128, f64) {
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
            a.0 * b.1 == a.1 * b.0 && three.windows(2).all(|pair| self.link(pair[0], pair[1]).is_none())
        })
    }

    /// Panics unless `field` is a right answer to a valid query.
    pub fn assert_field(&self, query: &FieldQuery, field: &Field) {
        let model = self.without(query.blocked, if query.from_sources { query.sources } else { &[] });
        let sources: Vec<_> =
            query.sources.iter().flat_map(|&goal| model.ends(goal, query.allow_blocked_goal)).collect();
        let outcome = match (sources.is_empty(), query.from_sources) {
            (false, _) => Outcome::Found,
            _ if !query.sources.iter().any(|&source| self.bounds.contains(source)) => Outcome::NoPath,
            (true, true) => Outcome::StartBlocked,
            (true, false) => Outcome::GoalBlocked,
        };
        assert_eq!(field.outcome(), outcome, "{query:?}");

        let costs = model.costs(&sources, !query.from_sources);
        let is_reached = |&cell: &Point| {
            is_within(costs[self.at(cell)], query.max_cost) && (model.is_open(cell) || sources.contains(&cell))
        };
        let mut listed = field.cells().to_vec();
        listed.sort_by_key(|&cell| self.at(cell));
        assert_eq!(listed, points(self.bounds).filter(is_reached).collect::<Vec<_>>(), "{query:?}");

        for (cell, &least) in points(self.bounds).zip(&costs) {
            let (cost, next) = (field.cost(cell).unwrap(), field.next(cell).unwrap());
            let context = || format!("{query:?} has {cost:?} and {next:?} at {cell:?}, which costs {least}");
            assert_eq!([cost.is_some(), next.is_some()], [is_reached(&cell); 2], "{}", context());
            let (Some(cost), Some(next)) = (cost, next) else { continue };
            assert!(same_cost(cost, least), "{}", context());
            assert_eq!(next == cell, sources.contains(&cell), "{}", context());
            if next != cell {
                let hop = if query.from_sources { model.hop(next, cell) } else { model.hop(cell, next) };
                let is_shortest = hop.is_some_and(|hop| same_cost(hop + costs[self.at(next)], least));
                assert!(is_shortest && is_reached(&next), "{}", context());
                // Only links that cost nothing can lead round in a circle.
                let mut onward = std::iter::successors(Some(cell), |&at| field.next(at).unwrap()).take(listed.len());
                assert!(
                    onward.any(|at| costs[self.at(at)] < least || sources.contains(&at)),
                    "a circle: {}",
                    context()
                );
            }
        }
    }
}
