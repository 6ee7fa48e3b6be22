//! A field and a stepped search that keep their queries while the map is edited.

use astar::{Field, FieldQuery, Form, Grid, Outcome, Penalty, Point, Query, Search};

use super::game::{Feature, Game};
use crate::model::{Model, points};

/// How often the cases that matter here have come up.
#[derive(Debug, Default)]
pub struct Tally {
    /// Updates after an edit that took less work than a new field.
    pub repairs: usize,
    /// Paths of searches that went on through an edit.
    pub survivals: usize,
}

pub struct KeptField {
    field: Field,
    /// The query, and apart from it its lists.
    options: FieldQuery<'static>,
    sources: Vec<Point>,
    source_costs: Vec<u32>,
    penalties: Vec<Penalty>,
    blocked: Vec<Point>,
}

pub struct KeptSearch {
    search: Search,
    options: Query<'static>,
    goals: Vec<Point>,
    blocked: Vec<Point>,
    /// An empty field, which is stale once the grid has been edited.
    witness: Field,
}

impl Game {
    fn new_field(&mut self, model: &Model, grid: &Grid) -> KeptField {
        let mut sources = self.several(Feature::Goals, |game| game.spot(model));
        let (source, far, from_sources) = (self.spot(model), self.sore_spot(), self.dice.chance(0.5));
        sources.push(source);
        let blocked = self.several(Feature::Blocked, Self::sore_spot);
        let options = FieldQuery {
            from_sources,
            max_cost: self.limit(model, source, far, !from_sources),
            allow_blocked_goal: !from_sources && self.uses(Feature::BlockedGoals),
            ..FieldQuery::default()
        };
        let (source_costs, penalties) = (self.source_costs(&sources), self.penalties());
        let query = FieldQuery {
            sources: &sources,
            blocked: &blocked,
            source_costs: &source_costs,
            penalties: &penalties,
            ..options
        };
        KeptField { field: Field::new(grid, &query).unwrap(), options, sources, source_costs, penalties, blocked }
    }

    pub fn ask_kept_field(&mut self, model: &Model, grid: &Grid, fresh: &Grid) {
        let Some(mut kept) = self.players[0].kept_field.take().filter(|_| self.dice.chance(0.9)) else {
            self.players[0].kept_field = Some(self.new_field(model, grid));
            return;
        };
        let query = FieldQuery {
            sources: &kept.sources,
            blocked: &kept.blocked,
            source_costs: &kept.source_costs,
            penalties: &kept.penalties,
            ..kept.options
        };
        let (was_stale, field, new) = (kept.field.is_stale(), &mut kept.field, Field::new(fresh, &query).unwrap());
        assert_eq!(field.update(&query), Ok(new.outcome()), "{query:?}");
        assert!(!field.is_stale() && field.cells() == new.cells(), "other cells than a new field: {query:?}");
        for cell in points(self.map.bounds) {
            assert_eq!((field.cost(cell), field.next(cell)), (new.cost(cell), new.next(cell)), "{cell:?} {query:?}");
        }
        self.tally.repairs += usize::from(was_stale && field.work() < new.work());
        self.players[0].kept_field = Some(kept);
    }

    /// A short trip as a rule, since it must leave room for edits that cannot affect it.
    fn new_search(&mut self, model: &Model, grid: &Grid) -> KeptSearch {
        let (start, reach) = (self.spot(model), self.dice.pick(&[4, 10, 10, 25, 200]));
        let nearby = |game: &mut Self| game.dice.near(game.map.bounds, start, reach);
        let (goal, goals) = (nearby(self), self.several(Feature::Goals, nearby));
        let blocked = self.several(Feature::Blocked, nearby);
        let options = Query {
            max_cost: self.limit(model, start, goal, false),
            form: self.dice.pick(&[Form::Cells, Form::Cells, Form::Waypoints, Form::Smooth]),
            nearest: self.uses(Feature::Nearest),
            allow_blocked_goal: self.uses(Feature::BlockedGoals),
            allow_blocked_start: self.uses(Feature::BlockedStarts),
            range: self.range(),
            blind: self.dice.chance(0.2),
            ..Query::new(start, goal)
        };
        let mut search = Search::new(grid, &Query { goals: &goals, blocked: &blocked, ..options }).unwrap();
        search.step(self.dice.pick(&[0, 1, 5, 20, 200])).unwrap();
        KeptSearch { search, options, goals, blocked, witness: Field::new(grid, &FieldQuery::default()).unwrap() }
    }

    /// A search may go stale after any edit. If it does not, its answer must be right for the map as it is now.
    pub fn ask_kept_search(&mut self, model: &Model, grid: &Grid) {
        let mut kept = self.players[0].kept_search.take().unwrap_or_else(|| self.new_search(model, grid));
        let (is_edited, mut path) = (kept.witness.is_stale(), Vec::new());
        kept.search.step(self.dice.pick(&[3, 30, usize::MAX])).unwrap();
        let info = kept.search.path(&mut path).unwrap();
        match info.outcome {
            Outcome::InProgress => (),
            Outcome::Stale => assert!(is_edited),
            _ => {
                model.assert_path(&Query { goals: &kept.goals, blocked: &kept.blocked, ..kept.options }, info, &path);
                self.tally.survivals += usize::from(is_edited);
            }
        }
        // A finished search meets some more edits, since it still gives its path.
        let is_over = info.outcome == Outcome::Stale || info.outcome != Outcome::InProgress && self.dice.chance(0.5);
        self.players[0].kept_search = Some(if is_over { self.new_search(model, grid) } else { kept });
    }
}
