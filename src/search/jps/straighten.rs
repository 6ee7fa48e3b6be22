//! Takes the staircases out of a path. JPS follows every slanted wall step by step, but steps in two directions cost the
//! same in any order, so a staircase gives way to two long legs wherever the ground allows.
#![allow(clippy::inline_always, reason = "a call for each leg takes 3% of a search's time")]

use super::rays::Rays;
use crate::Result;
use crate::grid::{Cell, Cost, Direction, Lattice, Moves, View, opposite};
use crate::memory::{Grow, heap_bytes};
use crate::search::path::Legs;
use crate::thresholds::LONGEST_SHORTCUT;

/// Steps in one direction, on the way back from the end of the path.
#[derive(Clone, Copy)]
struct Leg {
    way: Direction,
    steps: usize,
    cost: Cost,
}

/// The first `count` legs of a staircase, as one leg in each of its two directions.
#[derive(Clone, Copy)]
struct Shortcut {
    count: usize,
    legs: [Leg; 2],
}

#[derive(Default)]
pub struct Straightener {
    legs: Vec<Leg>,
}
heap_bytes!(Straightener: legs);

impl Straightener {
    pub fn clear(&mut self) {
        self.legs.clear();
    }

    /// Puts the two legs of a jump, over ground of this `price`, before those that it has.
    #[inline(always)]
    pub fn prepend(&mut self, lattice: &Lattice, jump: [(Direction, usize); 2], price: u8) -> Result<()> {
        for (direction, steps) in [jump[1], jump[0]] {
            let cost = steps as Cost * lattice.lengths[direction % 8] * Cost::from(price);
            match self.legs.last_mut() {
                _ if steps == 0 => (),
                Some(last) if last.way == opposite(direction) => {
                    (last.steps, last.cost) = (last.steps + steps, last.cost + cost);
                }
                _ => self.legs.try_push(Leg { way: opposite(direction), steps, cost })?,
            }
        }
        Ok(())
    }

    /// Writes the path, which leads to `end`, with fewer turns.
    pub fn write(&mut self, view: View, rays: &Rays, end: Cell, path: &mut Legs) -> Result<()> {
        let (lattice, legs) = (&view.layer.lattice, &mut self.legs[..]);
        let (mut next, mut last_way) = (0, None);
        path.end_at(end);
        while next < legs.len() {
            // With diagonals, two straight directions can take turns only where a wall keeps them apart.
            let is_staircase = matches!(legs[next..], [a, b, c, ..] if a.way == c.way && (lattice.moves == Moves::Four || a.way / 4 != b.way / 4));
            if is_staircase {
                if let Some(Shortcut { count, legs: [first, mut second] }) =
                    best_shortcut(view, rays, path.start(), &legs[next..], last_way)
                {
                    next += count - 2;
                    if let Some(after) = legs.get(next + 2).filter(|after| after.way == second.way) {
                        (second.steps, second.cost, next) =
                            (second.steps + after.steps, second.cost + after.cost, next + 1);
                    }
                    (legs[next], legs[next + 1]) = (first, second);
                }
            }
            let Leg { way, steps, .. } = legs[next];
            path.prepend(
                path.start().wrapping_add_signed(lattice.square_offsets()[way] * steps as isize),
                opposite(way),
                steps,
            )?;
            (next, last_way) = (next + 1, Some(way));
        }
        Ok(())
    }
}

/// The shortcut that saves the most turns, counting one that goes on in the `last_way`.
#[inline(always)]
fn best_shortcut(view: View, rays: &Rays, cell: Cell, stairs: &[Leg], last_way: Option<Direction>) -> Option<Shortcut> {
    let ahead = shortcut(view, rays, cell, stairs, 0);
    let is_whole =
        |ahead: &Shortcut| stairs.get(ahead.count).is_none_or(|next| next.way != stairs[ahead.count % 2].way);
    let bonus = usize::from(last_way == Some(stairs[1].way));
    if bonus == 0 && ahead.as_ref().is_some_and(is_whole) {
        return ahead;
    }
    let aside = shortcut(view, rays, cell, stairs, 1);
    aside.filter(|aside| ahead.is_none_or(|ahead| aside.count + bonus > ahead.count)).or(ahead)
}

/// The longest shortcut from `cell` that begins in the direction of `stairs[first]`.
#[inline]
fn shortcut(view: View, rays: &Rays, cell: Cell, stairs: &[Leg], first: usize) -> Option<Shortcut> {
    let (lattice, price) = (&view.layer.lattice, Cost::from(view.layer.costs[cell]));
    let reach = rays.length(view, cell, stairs[first].way, usize::MAX);
    let (mut sums, mut count) = ([0, 1].map(|index| Leg { steps: 0, cost: 0, ..stairs[index] }), 0);
    for leg in stairs.iter().take(LONGEST_SHORTCUT) {
        let sum = &mut sums[count % 2];
        // On other ground the staircase could be the cheaper way.
        let is_alike = leg.way == sum.way && leg.cost == leg.steps as Cost * lattice.lengths[leg.way] * price;
        if !is_alike || count % 2 == first && sum.steps + leg.steps > reach {
            break;
        }
        (sum.steps, sum.cost, count) = (sum.steps + leg.steps, sum.cost + leg.cost, count + 1);
    }
    // Each miss gives up more legs than the last, so that a long staircase takes few tries.
    let mut retreat = 1;
    while count >= 3 {
        let legs = [sums[first], sums[1 - first]];
        let corner = cell.wrapping_add_signed(lattice.square_offsets()[legs[0].way] * legs[0].steps as isize);
        if rays.length(view, corner, legs[1].way, legs[1].steps) == legs[1].steps {
            return Some(Shortcut { count, legs });
        }
        let shorter = count.saturating_sub(retreat);
        while count > shorter || count > 0 && count % 2 != first {
            count -= 1;
            let sum = &mut sums[count % 2];
            (sum.steps, sum.cost) = (sum.steps - stairs[count].steps, sum.cost - stairs[count].cost);
        }
        retreat = (retreat + 1 + retreat / 2).min(count / 3 + 1);
    }
    None
}
