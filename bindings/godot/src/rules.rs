use astar::{Grid, Moves, Rules, Wrap};
use godot::prelude::*;

use crate::arguments::narrow;
use crate::failure::{Failure, Result};
use crate::layout::Tiling;

/// The library's rules, in the order of `AStarGrid2D.DiagonalMode`.
const DIAGONAL_MODES: [Moves; 4] = [Moves::EightSqueeze, Moves::Four, Moves::EightCutCorners, Moves::Eight];

/// How one kind of unit moves over an [AstarGrid].
///
/// A grid copies its rules when it is made. Later changes do not reach it.
#[derive(GodotClass, Debug)]
#[class(init, tool, base = Resource)]
pub struct AstarRules {
    /// When a step may cross a corner, at [member diagonal_cost] times the cost: one of [enum AStarGrid2D.DiagonalMode].
    /// The default is never.
    #[export(enum = (Always, Never, AtLeastOneWalkable, OnlyIfNoObstacles))]
    #[init(val = 1)]
    diagonal_mode: i64,

    /// The side of the unit's square footprint, in cells. Its position is the cell with the least x and y, and it pays
    /// for the dearest cell under it. Hexagonal, half-offset and stacked isometric maps take 1 only.
    #[export(range = (1.0, 64.0))]
    #[init(val = 1)]
    agent_size: i64,

    /// What this unit pays to enter a cell, by the cell's value, both from 0 to 255. A cost of 0 cannot be entered,
    /// and a value that is not listed costs itself. With `{0: 1}` a unit flies over walls.
    #[export]
    costs: VarDictionary,

    /// What this unit pays to cross an edge, by the value from [method AstarGrid.set_edge], both from 0 to 255.
    /// [constant AstarGrid.EDGE_CLOSED] cannot be crossed, and a value that is not listed costs itself.
    #[export]
    edge_costs: VarDictionary,

    /// How many straight steps a diagonal one costs, from 1 to 2, or 0 for √2. Most roguelikes have 1.
    #[export(range = (0.0, 2.0))]
    diagonal_cost: f64,

    /// The map's first and last columns are neighbours. A grid from [method AstarGrid.share] inherits this.
    #[export]
    wrap_x: bool,

    /// The first and last rows of each floor are neighbours. A grid from [method AstarGrid.share] inherits this.
    #[export]
    wrap_y: bool,

    /// Unless it is 0, the map's rows are floors of this height, one below the other, which only links join.
    /// A grid from [method AstarGrid.share] inherits this.
    #[export(range = (0.0, 32768.0))]
    floor_height: i64,
}

/// Makes a grid under the given rules, or the default ones.
pub fn apply(
    rules: Option<Gd<AstarRules>>,
    tiling: &Tiling,
    make: impl FnOnce(Rules) -> astar::Result<Grid>,
) -> Result<Grid> {
    let rules = rules.unwrap_or_default();
    let rules = rules.bind();
    let mode = rules.diagonal_mode;
    let Some(&square) = usize::try_from(mode).ok().and_then(|index| DIAGONAL_MODES.get(index)) else {
        return Err(Failure::invalid(format!(
            "{mode} is not a diagonal_mode: use AStarGrid2D.DIAGONAL_MODE_NEVER for four directions, or for eight \
             DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES, DIAGONAL_MODE_AT_LEAST_ONE_WALKABLE or DIAGONAL_MODE_ALWAYS"
        )));
    };
    let (costs, edge_costs) = (table(&rules.costs, "costs")?, table(&rules.edge_costs, "edge_costs")?);
    if costs[0] != 0 && tiling.is_renumbered() {
        return Err(Failure::unsupported("walls pad this tile layout, so costs cannot open the value 0"));
    }
    if (rules.wrap_x || rules.wrap_y || rules.floor_height != 0) && tiling.is_renumbered() {
        return Err(Failure::unsupported("walls pad this tile layout, so it can neither wrap nor have floors"));
    }
    Ok(make(Rules {
        moves: tiling.moves(square)?,
        costs: Some(&costs),
        agent_size: narrow(rules.agent_size, "agent_size")?,
        edge_costs: Some(&edge_costs),
        diagonal_cost: (rules.diagonal_cost != 0.0).then_some(rules.diagonal_cost),
        wrap: Wrap { x: rules.wrap_x, y: rules.wrap_y },
        floor_height: narrow(rules.floor_height, "floor_height")?,
    })?)
}

/// The cost of each value. One that is not listed costs itself.
fn table(costs: &VarDictionary, name: &str) -> Result<[u8; 256]> {
    let mut table = [0; 256];
    table.iter_mut().zip(0..=u8::MAX).for_each(|(cost, value)| *cost = value);
    for (value, cost) in costs.iter_shared() {
        let (Ok(value), Ok(cost)) = (value.try_to::<u8>(), cost.try_to()) else {
            return Err(Failure::invalid(format!("{name} has {value}: {cost}, but takes ints from 0 to 255 only")));
        };
        table[usize::from(value)] = cost;
    }
    Ok(table)
}
