//! Lower bounds on the cost between open cells, from the tables of a survey.

use std::array;

use super::format::{Format, MOST_INTERLEAVED, NARROW};
use super::places::Places;
use super::{Survey, read};
use crate::grid::{Cell, Cost, Layer};

/// How many landmarks a trip uses from behind its start, and as many from beyond its goal.
const ACTIVE: usize = 2;

/// For each table in use, a number that rises along any way by no more than the way's cost, in units.
type Heights = [i64; 2 * ACTIVE];

/// The few tables that know most about one trip.
#[derive(Clone, Copy)]
pub struct Bounds<'a> {
    tables: [&'a [u8]; 2 * ACTIVE],
    start: Heights,
    goal: Heights,
    places: &'a Places,
    place_bytes: u8,
    greatest: u64,
    costs: &'a [u8],
    format: &'a Format,
    /// The trip costs no less.
    pub least: Cost,
}

impl Survey {
    #[inline(never)]
    pub fn bounds<'a>(&'a self, layer: &'a Layer, start: Cell, goal: Cell) -> Bounds<'a> {
        let (format, greatest) = (&self.format, self.format.greatest());
        let table = |number: usize| &self.bytes[self.table_start(number)..];
        // From behind and from beyond: the widest gaps, each above the number of its table.
        let (mut best, ends) = ([i64::MIN; 2 * ACTIVE], [self.offset(start), self.offset(goal)]);
        for number in 0..format.tables {
            let gap = read(table(number), ends[0], greatest) - read(table(number), ends[1], greatest);
            for (side, best) in best.chunks_exact_mut(ACTIVE).enumerate() {
                if !format.is_directed || number % 2 == side {
                    let mut entrant = [gap, -gap][side] << 8 | number as i64;
                    for holder in best {
                        (*holder, entrant) = (entrant.max(*holder), entrant.min(*holder));
                    }
                }
            }
        }
        let mut bounds = Bounds {
            tables: best.map(|best| table(usize::from(best as u8))),
            start: Heights::default(),
            goal: Heights::default(),
            places: &self.places,
            place_bytes: format.place_bytes() as u8,
            greatest,
            costs: &layer.costs,
            format,
            least: cost_of(format, best[0].max(best[ACTIVE]) >> 8, layer.costs[start], layer.costs[goal]),
        };
        (bounds.start, bounds.goal) = (bounds.heights(start), bounds.heights(goal));
        bounds
    }

    /// Whether [`Self::estimates_to`] may be called, and is worth it.
    pub fn guides_jumps(&self) -> bool {
        self.is_winding && self.format.is_interleaved
    }

    /// The cost to `goal` from any cell, in multiples of the cheapest cost.
    #[inline]
    pub fn estimates_to<'a>(&'a self, layer: &'a Layer, goal: Cell) -> impl Fn(Cell) -> Cost {
        let (bytes, place_bytes) = (&self.bytes[self.first..], self.format.place_bytes());
        let entries = move |cell| -> [u16; MOST_INTERLEAVED] {
            bytemuck::pod_read_unaligned(&bytes[self.places.of(cell) * place_bytes..][..NARROW * MOST_INTERLEAVED])
        };
        let in_use: [u16; MOST_INTERLEAVED] = array::from_fn(|table| u16::from(table < self.format.tables) * u16::MAX);
        let (there, goal_cost, reciprocal) =
            (entries(goal), layer.costs[goal], (1 << 23) / Cost::from(layer.cheapest()));
        let (format, is_uniform) = (self.format, layer.is_uniform());
        move |cell| {
            let (here, cost) = (entries(cell), if is_uniform { goal_cost } else { layer.costs[cell] });
            let gaps: [u16; MOST_INTERLEAVED] =
                array::from_fn(|table| u16::from_le(here[table]).abs_diff(u16::from_le(there[table])) & in_use[table]);
            let gap = gaps.into_iter().fold(0, u16::max).into();
            (cost_of(&format, gap, cost, goal_cost).min(1 << 40) * reciprocal) >> 23
        }
    }
}

impl Bounds<'_> {
    /// For each cell, twice its estimate to the goal less twice its estimate from the start, give or take a constant.
    /// Along any way it falls by no more than four times the way's cost, and [`Self::error`]. `backward` flips the sign.
    #[inline]
    pub fn balance(self, backward: bool) -> impl Fn(Cell) -> i64 + Copy {
        let sign = if backward { -1 } else { 1 };
        let (unit, tilt) = (sign * self.format.unit as i64, sign * 2 * self.format.tilt as i64);
        move |cell| {
            let here = self.heights(cell);
            (climb(here, self.goal) - climb(self.start, here)) * unit - tilt * i64::from(self.costs[cell])
        }
    }

    pub fn error(&self) -> Cost {
        if self.format.is_exact { 0 } else { 2 * self.format.unit }
    }

    #[inline(always)]
    #[allow(clippy::inline_always, reason = "it is half of a search's work")]
    fn heights(&self, cell: Cell) -> Heights {
        let (mut heights, offset) = (Heights::default(), self.places.of(cell) * usize::from(self.place_bytes));
        for (lane, height) in heights.iter_mut().enumerate() {
            let entry = read(self.tables[lane], offset, self.greatest);
            *height = if lane < ACTIVE { -entry } else { entry };
        }
        heights
    }
}

#[inline]
fn climb(from: Heights, to: Heights) -> i64 {
    (1..2 * ACTIVE).fold(to[0] - from[0], |most, lane| most.max(to[lane] - from[lane]))
}

/// What a way costs at least that bridges a gap between entries, from a cell of one price to a cell of another.
#[inline]
fn cost_of(format: &Format, gap: i64, from: u8, to: u8) -> Cost {
    // Rounding can widen a gap by one.
    let level = (gap - i64::from(!format.is_exact)) * format.unit as i64;
    (level + format.tilt as i64 * (i64::from(to) - i64::from(from))).max(0) as Cost / 2
}
