//! Which steps a sweep-first shortest path can take next.

use crate::grid::{Direction, Moves, directions, opposite};

/// Whether a sweep ends in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SweepEnd {
    No,
    Wall,
    /// A wall forces a turn here.
    Corner,
}

/// What a rule allows after a step in each direction, by the open neighbours of the cell that it entered.
pub struct Pruning {
    pub onward: [[u8; 256]; 8],
    pub sweep_ends: [[SweepEnd; 256]; 8],
    /// The runs that a wall can force a turn from, by the open neighbours of their last cell.
    pub corners: [u8; 256],
    /// The steps that a wall can force after some step into a cell, by its open neighbours.
    pub turns: [u8; 256],
    /// The directions that sweep; the others run.
    pub sweeps: u8,
    /// The two runs that branch from each cell of a sweep.
    pub branches: [[u8; 2]; 8],
    /// For each direction: two neighbours, and the steps that each forces if it is odd.
    detours: [[(u8, u8); 2]; 8],
}

impl Pruning {
    pub fn new(moves: Moves) -> Self {
        let sweeps = if moves == Moves::Four { 0b0101 } else { 0xF0 };
        let mut pruning = Self {
            onward: [[0; 256]; 8],
            sweep_ends: [[SweepEnd::No; 256]; 8],
            corners: [0; 256],
            turns: [0; 256],
            sweeps,
            branches: [[0; 2]; 8],
            detours: [[(0, 0); 2]; 8],
        };
        let steps: [u8; 256] = std::array::from_fn(|around| moves.steps(around as u8));
        for direction in directions(moves.steps(u8::MAX)) {
            let (sides, is_sweep) =
                (if direction < 4 { across(direction) } else { moves.sides(direction) }, sweeps >> direction & 1 != 0);
            pruning.branches[direction] = sides.map(|side| side as u8);
            let natural = 1 << direction | if is_sweep { 1 << sides[0] | 1 << sides[1] } else { 0 };
            let turns = sides.map(|side| forced_turn(moves, direction, side));
            // An odd neighbour is no way round, but lets a diagonal step pass.
            let passing = if moves == Moves::Four { moves } else { Moves::EightSqueeze };
            pruning.detours[direction] = sides.map(|side| forced_turn(passing, direction, side));
            for (around, steps) in (0..=u8::MAX).zip(steps) {
                let forced =
                    turns.iter().fold(0, |forced, &(wall, turn)| forced | if around & wall == 0 { turn } else { 0 })
                        & steps;
                let is_corner = forced & !natural != 0 && around >> opposite(direction) & 1 != 0;
                let around = usize::from(around);
                pruning.onward[direction][around] = natural & steps | forced;
                pruning.corners[around] |= u8::from(is_corner && !is_sweep) << direction;
                pruning.turns[around] |= if is_corner { forced & !natural } else { 0 };
                pruning.sweep_ends[direction][around] = match (is_corner, steps >> direction & 1) {
                    (true, _) => SweepEnd::Corner,
                    (false, 0) => SweepEnd::Wall,
                    (false, _) => SweepEnd::No,
                };
            }
        }
        pruning
    }

    /// Whether a wall forces some turn after a step in `direction`.
    pub fn is_stop(&self, direction: Direction, around: u8) -> bool {
        self.sweep_ends[direction][usize::from(around)] == SweepEnd::Corner
    }

    /// Whether a wall forces a turn into `direction` after some step.
    pub fn is_turn(&self, direction: Direction, around: u8) -> bool {
        self.turns[usize::from(around)] >> direction & 1 != 0
    }

    /// [`Self::onward`] beside [`odd`](super::boundaries::odd_neighbours) neighbours. Some steps may be illegal.
    #[inline]
    pub fn onward_at_boundary(&self, direction: Direction, around: u8, odd: u8) -> u8 {
        let forced = self.detours[direction].map(|(neighbour, turn)| if odd & neighbour != 0 { turn } else { 0 });
        self.onward[direction][usize::from(around)] | forced[0] | forced[1] | odd
    }
}

const fn across(axis: Direction) -> [Direction; 2] {
    [(axis + 1) % 4, (axis + 3) % 4]
}

/// The bit of the diagonal between two axes.
const fn between(one: Direction, other: Direction) -> u8 {
    16 << if (one + 1) % 4 == other { one } else { other }
}

/// A neighbour, and the steps to one `side` that no earlier turn can make as cheaply if that neighbour is a wall.
fn forced_turn(moves: Moves, direction: Direction, side: Direction) -> (u8, u8) {
    let cuts_corners = matches!(moves, Moves::EightCutCorners | Moves::EightSqueeze);
    match (direction < 4, cuts_corners) {
        (true, false) => (between(opposite(direction), side), 1 << side | between(direction, side)),
        (true, true) => (1 << side, between(direction, side)),
        (false, false) => (0, 0),
        (false, true) => {
            let [one, other] = moves.sides(direction);
            let behind = opposite(one + other - side);
            (1 << behind, between(behind, side))
        }
    }
}
