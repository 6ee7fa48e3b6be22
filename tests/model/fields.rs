//! Judges the library's fields.

use astar::{Field, FieldQuery, Outcome, Point};

use super::verdicts::is_within;
use super::{Model, points, same_cost};

impl Model {
    /// Panics unless `field` is a right answer to a valid query.
    pub fn assert_field(&self, query: &FieldQuery, field: &Field) {
        let is_forward = query.from_sources || query.flee;
        let model = self.without(query.blocked, if is_forward { query.sources } else { &[] });
        let model = model.with_penalties(if query.flee { &[] } else { query.penalties });
        let starting_costs = query.source_costs.iter().chain(std::iter::repeat(&0));
        let sources = query.sources.iter().zip(starting_costs).flat_map(|(&source, &cost)| {
            model.ends(source, query.allow_blocked_goal).into_iter().map(move |end| (end, f64::from(cost)))
        });
        let sources: Vec<_> = sources.collect();
        let outcome = match (sources.is_empty(), is_forward) {
            (false, _) => Outcome::Found,
            _ if !query.sources.iter().any(|&source| self.bounds.contains(source)) => Outcome::NoPath,
            (true, true) => Outcome::StartBlocked,
            (true, false) => Outcome::GoalBlocked,
        };
        assert_eq!(field.outcome(), outcome, "{query:?}");

        let costs = model.costs_from(&sources, !is_forward);
        let is_source =
            |cell: Point| sources.iter().any(|source| source.0 == cell && same_cost(source.1, costs[self.at(cell)]));
        let is_reached = |&cell: &Point| {
            is_within(costs[self.at(cell)], query.max_cost) && (model.is_open(cell) || !is_forward && is_source(cell))
        };
        if query.flee {
            let danger: Vec<_> =
                points(self.bounds).filter(is_reached).map(|cell| (cell, costs[self.at(cell)])).collect();
            return self.assert_flight(query, &danger, field);
        }
        let mut listed = field.cells().to_vec();
        listed.sort_by_key(|&cell| self.at(cell));
        assert_eq!(listed, points(self.bounds).filter(is_reached).collect::<Vec<_>>(), "{query:?}");

        for (cell, &least) in points(self.bounds).zip(&costs) {
            let (cost, next) = (field.cost(cell).unwrap(), field.next(cell).unwrap());
            let context = || format!("{query:?} has {cost:?} and {next:?} at {cell:?}, which costs {least}");
            assert_eq!([cost.is_some(), next.is_some()], [is_reached(&cell); 2], "{}", context());
            let (Some(cost), Some(next)) = (cost, next) else { continue };
            assert!(same_cost(cost, least), "{}", context());
            assert!(if next == cell { is_source(cell) } else { least > 0.0 || !is_source(cell) }, "{}", context());
            if next != cell {
                let hop = if query.from_sources { model.hop(next, cell) } else { model.hop(cell, next) };
                let is_shortest = hop.is_some_and(|hop| same_cost(hop + costs[self.at(next)], least));
                assert!(is_shortest && is_reached(&next), "{}", context());
                // Only links that cost nothing can lead round in a circle.
                let mut onward = std::iter::successors(Some(cell), |&at| field.next(at).unwrap()).take(listed.len());
                assert!(onward.any(|at| costs[self.at(at)] < least || is_source(at)), "a circle: {}", context());
            }
        }
    }

    /// Every cell of the `danger` is a refuge, at 1.6 times the cost by which it is closer to the threats than the farthest.
    fn assert_flight(&self, query: &FieldQuery, danger: &[(Point, f64)], field: &Field) {
        let model = self.without(&[query.blocked, query.sources].concat(), &[]).with_penalties(query.penalties);
        let farthest = danger.iter().map(|cell| cell.1).fold(0.0, f64::max);
        let open = danger.iter().filter(|cell| model.is_open(cell.0));
        let refuges: Vec<_> = open.map(|&(cell, cost)| (cell, 1.6 * (farthest - cost))).collect();
        let costs = model.costs_from(&refuges, true);
        assert_eq!(field.cells().len(), refuges.len(), "{query:?}");
        for (cell, own) in refuges {
            let (cost, next, least) =
                (field.cost(cell).unwrap().unwrap(), field.next(cell).unwrap().unwrap(), costs[self.at(cell)]);
            let by_next = if next == cell { own } else { model.hop(cell, next).unwrap() + costs[self.at(next)] };
            let is_right = |cost: f64| (cost - least).abs() <= 1e-3 + 1e-6 * farthest.max(least);
            assert!(
                is_right(cost) && is_right(by_next),
                "{query:?} has {cost} and {next:?} at {cell:?}, which costs {least}"
            );
        }
    }
}
