//! Which steps a sweep-first shortest path can take next.

use crate::grid::{Direction, Moves, opposite};

/// Whether a sweep ends in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SweepEnd {
    No,
    Wall,
    /// A wall forces a turn here.
    Corner,
}

/// What a rule allows after a step in each direction, by the open neighbours of the cell that it entered.
#[derive(Clone)]
pub struct Pruning {
    pub onward: [[u8; 256]; 8],
    pub sweep_ends: [[SweepEnd; 256]; 8],
    /// The runs that a wall can force a turn from, by the open neighbours of their last cell.
    pub corners: [u8; 256],
    /// The directions that sweep; the others run.
    pub sweeps: u8,
    /// The two runs that branch from each cell of a sweep.
    pub branches: [[u8; 2]; 8],
}

impl Pruning {
    pub fn of(moves: Moves) -> &'static Self {
        static ALL: [Pruning; 4] = [
            Pruning::new(Moves::Four),
            Pruning::new(Moves::Eight),
            Pruning::new(Moves::EightCutCorners),
            Pruning::new(Moves::EightSqueeze),
        ];
        match moves {
            Moves::Four => &ALL[0],
            Moves::Eight => &ALL[1],
            Moves::EightCutCorners => &ALL[2],
            _ => &ALL[3],
        }
    }

    /// The same, except that a cell that is a corner from any side ends every sweep and run.
    pub fn at_every_corner(moves: Moves) -> Self {
        let mut pruning = Self::of(moves).clone();
        for around in 0..256 {
            if pruning.corners[around] != 0 || pruning.sweep_ends.iter().any(|ends| ends[around] == SweepEnd::Corner) {
                pruning.corners[around] = 0x0F;
                pruning.sweep_ends.iter_mut().for_each(|ends| ends[around] = SweepEnd::Corner);
            }
        }
        pruning
    }

    const fn new(moves: Moves) -> Self {
        let sweeps = if matches!(moves, Moves::Four) { 0b0101 } else { 0xF0 };
        let mut pruning = Self {
            onward: [[0; 256]; 8],
            sweep_ends: [[SweepEnd::No; 256]; 8],
            corners: [0; 256],
            sweeps,
            branches: [[0; 2]; 8],
        };
        let mut direction = 0;
        while direction < 8 {
            let [one, other] = if direction < 4 { across(direction) } else { moves.sides(direction) };
            pruning.branches[direction] = [one as u8, other as u8];
            let natural = 1 << direction | if sweeps >> direction & 1 == 0 { 0 } else { 1 << one | 1 << other };
            let mut around = 0;
            while around < 256 {
                let open = around as u8;
                let forced = forced(moves, direction, one, open) | forced(moves, direction, other, open);
                pruning.onward[direction][around] = (natural | forced) & moves.steps(open);
                let is_corner = forced & !natural & moves.steps(open) != 0 && open >> opposite(direction) & 1 != 0;
                if sweeps >> direction & 1 == 0 {
                    pruning.corners[around] |= (is_corner as u8) << direction & 0x0F;
                } else if is_corner {
                    pruning.sweep_ends[direction][around] = SweepEnd::Corner;
                } else if moves.steps(open) >> direction & 1 == 0 {
                    pruning.sweep_ends[direction][around] = SweepEnd::Wall;
                }
                around += 1;
            }
            direction += 1;
        }
        pruning
    }
}

const fn across(axis: Direction) -> [Direction; 2] {
    [(axis + 1) % 4, (axis + 3) % 4]
}

/// The bit of the diagonal between two axes.
const fn between(one: Direction, other: Direction) -> u8 {
    16 << if (one + 1) % 4 == other { one } else { other }
}

/// The steps to one `side` that a wall keeps an earlier turn from making as cheaply.
const fn forced(moves: Moves, direction: Direction, side: Direction, open: u8) -> u8 {
    let cuts_corners = matches!(moves, Moves::EightCutCorners | Moves::EightSqueeze);
    let (wall, steps) = match (direction < 4, cuts_corners) {
        (true, false) => (between(opposite(direction), side), 1 << side | between(direction, side)),
        (true, true) => (1 << side, between(direction, side)),
        (false, false) => (0, 0),
        (false, true) => {
            let [one, other] = moves.sides(direction);
            let behind = opposite(one + other - side);
            (1 << behind, between(behind, side))
        }
    };
    if open & wall == 0 { steps } else { 0 }
}
