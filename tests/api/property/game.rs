//! One random game: a map, kept both in the library and in the model, and the units that share it.

use std::fmt;

use astar::{BakeOptions, Error, Field, Grid, Moves, Point, Rules, Search, Wrap};
use fastrand::Rng;

use super::Mix;
use super::dice::{Dice, Ground};
use super::keeping::{KeptField, KeptSearch, Tally};
use crate::model::{Map, Model, Tiling, Unit, index};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    Sharing,
    Tables,
    Sizes,
    Fences,
    Ledges,
    Links,
    OneWayLinks,
    Blocked,
    Goals,
    Limits,
    Nearest,
    BlockedGoals,
    BlockedStarts,
    Ranges,
    Sight,
    Penalties,
    SourceCosts,
    Fleeing,
    Edges,
    Diagonals,
    Wrapping,
    Floors,
    Resizing,
    Saving,
}

pub struct Player {
    pub unit: Unit,
    pub grid: Grid,
    pub bake: Option<BakeOptions>,
    /// Kept from round to round, so that their memory is used again.
    pub field: Option<Field>,
    pub search: Option<Search>,
    /// Kept with their queries, so that they meet the edits.
    pub kept_field: Option<KeptField>,
    pub kept_search: Option<KeptSearch>,
}

pub struct Game {
    pub mix: Mix,
    pub dice: Dice,
    pub map: Map,
    pub ground: Ground,
    /// The first is the one that is being asked.
    pub players: Vec<Player>,
    /// The last path that was found, for edits and blocked cells to get in the way of.
    pub trail: Vec<Point>,
    pub tally: Tally,
    features: Vec<Feature>,
    rule: Option<Moves>,
    tuned: bool,
}

impl Game {
    pub fn new(mix: &Mix, seed: u64) -> Self {
        use Feature::*;
        let mut dice = Dice(Rng::with_seed(seed));
        let mut features = vec![Sharing, Tables, Sizes, Fences, Links, Blocked, Goals, Limits, Nearest, BlockedGoals];
        features.extend([BlockedStarts, Ranges, Sight, Penalties, SourceCosts, Fleeing, Edges, Floors]);
        features.retain(|_| dice.chance(mix.features));
        let rarer = [Ledges, OneWayLinks, Diagonals, Wrapping, Resizing, Saving];
        features.extend(rarer.into_iter().filter(|_| dice.chance(mix.features * 0.6)));
        features.extend(mix.always);
        let mut sides = mix.sides.clone().map(|lengths| dice.0.i32(lengths));
        dice.0.shuffle(&mut sides);
        let (bounds, tuned) = (dice.bounds(sides[0], sides[1]), dice.chance(mix.tuned));
        let ground = dice.ground(tuned);
        let mut map = Map::new(bounds, dice.values(bounds, ground));
        if features.contains(&Floors) {
            map.floor_height = dice.floor_height(bounds.height);
        }
        if features.contains(&Wrapping) {
            map.wrap = dice.pick(&[Wrap::X, Wrap::X, Wrap::Y, Wrap::BOTH]);
        }
        let trail = vec![dice.point(bounds)];
        let rule = Moves::from_code((seed % 16) as i32).filter(|_| mix.every_rule);
        let (players, tally) = Default::default();
        Self { mix: mix.clone(), dice, map, ground, players, trail, tally, features, rule, tuned }
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    /// Whether to use a feature this time.
    pub fn uses(&mut self, feature: Feature) -> bool {
        self.has(feature) && self.dice.chance(0.6)
    }

    pub fn play_round(&mut self) {
        if self.players.is_empty() || self.uses(Feature::Sharing) && self.dice.chance(0.5) {
            self.add_player();
        }
        for _ in 0..self.dice.pick(&[0, 1, 1, 1, 2, 3, 8, 30]) {
            self.edit();
        }
        self.dice.0.shuffle(&mut self.players);
        self.players.truncate(3);
        if self.dice.chance(self.mix.bake) {
            self.bake();
        }
        let is_saved = self.uses(Feature::Saving);
        let Player { unit, grid, bake, .. } = &self.players[0];
        let (model, mut fresh) = (Model::new(&self.map, unit), self.map.grid(unit));
        if is_saved {
            let (mut bytes, mut again) = (Vec::new(), Vec::new());
            grid.save(&mut bytes).unwrap();
            fresh = Grid::load(&bytes).unwrap();
            fresh.save(&mut again).unwrap();
            assert!(bytes == again, "a save changes on loading");
            fresh.validate().unwrap();
        }
        assert_eq!(grid.is_baked(), Ok(bake.is_some()));
        grid.validate().unwrap();
        self.ask_all(&model, &fresh);
    }

    fn add_player(&mut self) {
        let square = self.tuned || self.dice.chance(0.2);
        let (tables, sizes) = (self.has(Feature::Tables), self.uses(Feature::Sizes));
        let mut unit = self.dice.unit(square, tables, sizes);
        if let Some(moves) = self.rule {
            let takes_sizes =
                matches!(moves, Moves::Four | Moves::Eight | Moves::EightCutCorners | Moves::EightSqueeze);
            unit = Unit { moves, size: if takes_sizes { unit.size } else { 1 }, ..unit };
        }
        unit.edge_costs = self.uses(Feature::Edges).then(|| self.dice.edge_costs());
        if !self.map.suits(unit.moves) {
            let rules = Rules { wrap: self.map.wrap, floor_height: self.map.floor_height, ..unit.rules() };
            assert_eq!(Grid::new(self.map.bounds, &self.map.values, rules).err(), Some(Error::Unsupported));
            unit.moves = Moves::Eight;
        }
        // An edge is set between two cells, and those of one tiling may be no neighbours in another.
        if let Some(first) = self.players.first().filter(|_| self.has(Feature::Edges)) {
            let is_square = |moves| Tiling::new(moves).squared_step() == 1;
            if !is_square(first.unit.moves) || !is_square(unit.moves) {
                (unit.moves, unit.size) = (first.unit.moves, first.unit.size);
            }
        }
        unit.diagonal_cost = self.dice.diagonal_cost(unit.moves).filter(|_| self.uses(Feature::Diagonals));
        let grid =
            self.players.last().map_or_else(|| self.map.grid(&unit), |last| last.grid.share(unit.rules()).unwrap());
        self.players.push(Player {
            unit,
            grid,
            bake: None,
            field: None,
            search: None,
            kept_field: None,
            kept_search: None,
        });
    }

    fn bake(&mut self) {
        let is_tight = self.dice.chance(0.25);
        let memory_limit = is_tight.then(|| self.dice.0.usize(1..48 * self.map.values.len()));
        let (player, options) = (&mut self.players[0], BakeOptions { memory_limit });
        match player.grid.bake(options) {
            Ok(true) => player.bake = Some(options),
            refusal => assert!(is_tight && refusal == Err(Error::TooLarge), "{options:?} gave {refusal:?}"),
        }
    }

    /// A cell that is nearly always open.
    pub fn spot(&mut self, model: &Model) -> Point {
        let tries: [_; 5] = std::array::from_fn(|_| self.dice.point(self.map.bounds));
        let is_choosy = self.dice.chance(0.9);
        tries.into_iter().find(|&cell| is_choosy && model.is_open(cell)).unwrap_or(tries[0])
    }

    /// A cell anywhere, or on or beside the last path.
    pub fn sore_spot(&mut self) -> Point {
        let (centre, reach) = (self.dice.pick(&self.trail), self.dice.pick(&[0, 0, 1, 2]));
        if self.dice.chance(0.6) {
            self.dice.near(self.map.bounds, centre, reach)
        } else {
            self.dice.point(self.map.bounds)
        }
    }

    pub fn value(&self, cell: Point) -> u8 {
        self.map.values[index(self.map.bounds, cell).unwrap()]
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { map, ground, features, .. } = self;
        writeln!(formatter, "{:?} {:?} floors of {} {ground:?} {features:?}", map.bounds, map.wrap, map.floor_height)?;
        if let Some(Player { unit, bake, .. }) = self.players.first() {
            writeln!(formatter, "{unit:?}, bake {bake:?}")?;
        }
        let symbol = |&value: &u8| b"#.23456789+"[usize::from(value.min(10))] as char;
        for row in map.values.chunks(map.bounds.width as usize) {
            writeln!(formatter, "{}", row.iter().map(symbol).collect::<String>())?;
        }
        let fenced = crate::model::points(map.bounds).zip(&map.exits).filter(|(_, mask)| **mask != u8::MAX);
        write!(
            formatter,
            "exits {:?}\nlinks {:?} {:?}\nedges {:?}",
            fenced.collect::<Vec<_>>(),
            map.links,
            map.link_edges,
            map.edges
        )
    }
}
