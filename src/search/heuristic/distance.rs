//! The heuristic that needs no table: the distance across the cheapest open ground, to a goal or to a link that helps.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use crate::Result;
use crate::grid::{Cell, Cost, Lattice, Layer, Place, SIDE, View};
use crate::memory::{Grow, heap_bytes};
use crate::search::Target;
use crate::search::sweep::{FAR, Lanes, Vector, saturating};
use crate::thresholds::{MOST_SEPARATE_GOALS, MOST_SEPARATE_LINKS};

/// A box of places that a way may head for.
#[derive(Clone, Copy)]
pub struct Aim {
    low: Place,
    high: Place,
    /// Where its first floor begins and its last one ends, on the second axis. No walk leads to it from elsewhere.
    floors: (i64, i64),
    /// At least this much remains from there.
    pub rest: Cost,
    /// For the entrance of one link, its index among all.
    pub link: usize,
}

impl Aim {
    #[inline]
    fn at(layer: &Layer, cell: Cell, rest: Cost) -> Self {
        let (lattice, shape) = (&layer.lattice, &layer.lattice.shape);
        let (place, rows, down) =
            (lattice.place(cell), shape.floor_rows(shape.floor(cell)), lattice.moves.places_per_cell().1);
        Self { low: place, high: place, floors: (down * rows.start as i64, down * rows.end as i64), rest, link: 0 }
    }

    fn union(self, other: Self) -> Self {
        Self {
            low: (self.low.0.min(other.low.0), self.low.1.min(other.low.1)),
            high: (self.high.0.max(other.high.0), self.high.1.max(other.high.1)),
            floors: (self.floors.0.min(other.floors.0), self.floors.1.max(other.floors.1)),
            rest: self.rest.min(other.rest),
            link: 0,
        }
    }

    /// The distance across open ground of cost 1, or [`FAR`] from another floor. `u` and `v` are places plus [`BIAS`].
    #[inline(always)]
    fn distance<L: Lanes>(&self, lattice: &Lattice, u: L, v: L) -> L {
        let (shape, [one, other]) = (&lattice.shape, lattice.norm.0);
        let (mut du, mut dv) = (outside(u, self.low.0, self.high.0), outside(v, self.low.1, self.high.1));
        if shape.wraps() {
            du = du.lesser(u.splat((lattice.periods.0 - (self.high.0 - self.low.0)) as u32).above(du));
            dv = dv.lesser(u.splat((lattice.periods.1 - (self.high.1 - self.low.1)) as u32).above(dv));
        }
        let (one, other) =
            (du * u.splat(one[0]) + dv * u.splat(one[1]), du * u.splat(other[0]) + dv * u.splat(other[1]));
        let distance = one.greater(other) >> 1;
        if shape.has_floors() {
            distance | outside(v, self.floors.0, self.floors.1 - 1).far_where_zero() ^ u.splat(FAR)
        } else {
            distance
        }
    }

    #[inline]
    pub fn estimate(&self, layer: &Layer, (u, v): Place) -> Cost {
        let distance = self.distance(&layer.lattice, (u + BIAS) as u32, (v + BIAS) as u32);
        Cost::from(distance) * Cost::from(layer.cheapest()) + self.rest
    }

    /// False only if no walk leads to it from the places from `first` on that lie a `step` apart.
    #[inline(always)]
    pub fn shares_a_floor(&self, first: Place, step: Place) -> bool {
        first.1 < self.floors.1 && first.1 + SIDE as i64 * step.1 >= self.floors.0
    }

    /// The estimates for a row of [`places`]. They may be above [`FAR`].
    #[inline(always)]
    pub fn estimates<V: Vector>(&self, layer: &Layer, [u, v]: [V; 2]) -> V {
        let price = u32::from(layer.cheapest());
        let distance = self.distance(&layer.lattice, u, v).lesser(u.splat(FAR >> price.next_power_of_two().ilog2()));
        distance * u.splat(price) + u.splat(saturating(self.rest))
    }
}

/// Makes the places of a block that hangs over the map's edge positive.
const BIAS: i64 = 1 << 10;

/// The places from `first` on that lie a `step` apart.
#[inline(always)]
pub fn places<V: Vector>(zero: V, first: Place, step: Place) -> [V; 2] {
    let lanes = zero.load(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    // A step may be -1.
    let u = zero.splat((first.0 + BIAS) as u32) + lanes * zero.splat((step.0 + 1) as u32) - lanes;
    [u, zero.splat((first.1 + BIAS) as u32) + lanes * zero.splat(step.1 as u32)]
}

/// How far a place plus [`BIAS`] lies outside a range of places.
#[inline(always)]
fn outside<L: Lanes>(at: L, low: i64, high: i64) -> L {
    at.greater(at.splat((low + BIAS) as u32)) - at.lesser(at.splat((high + BIAS) as u32))
}

/// A link that may help.
struct Candidate {
    link: usize,
    from: Cell,
    exit: Place,
    cost: Cost,
    /// The least that remains from its entrance.
    rest: Cost,
}

/// A second lower bound on the walk from the exit of a link to the entrance of another, or for `None` to the goals.
/// It knows them by their indices.
pub type Walk<'a> = &'a dyn Fn(usize, Option<usize>) -> Cost;

#[derive(Default)]
pub struct Distance {
    /// The goals, and then the entrances of links.
    aims: Vec<Aim>,
    goal_count: usize,
    candidates: Vec<Candidate>,
}
heap_bytes!(Distance: aims, candidates);

impl Distance {
    /// With no goals, every estimate is 0.
    pub fn aim(&mut self, view: View, goals: &[Target]) -> Result<()> {
        self.aims.clear();
        self.aims.try_hold(MOST_SEPARATE_GOALS + view.links.len().min(MOST_SEPARATE_LINKS) + 1)?;
        let aims = goals.iter().map(|goal| Aim::at(view.layer, goal.cell, goal.rest));
        if goals.len() <= MOST_SEPARATE_GOALS {
            self.aims.extend(aims);
        } else {
            self.aims.extend(aims.reduce(Aim::union));
        }
        self.goal_count = self.aims.len();
        if goals.is_empty() || view.links.is_empty() { Ok(()) } else { self.aim_at_links(view, None) }
    }

    /// Dijkstra's algorithm over the links, from the goals. Of very many it settles the best few, and one box with the
    /// least rest of the others stands in for those.
    pub fn aim_at_links(&mut self, view: View, walk: Option<Walk>) -> Result<()> {
        let (layer, has_walk) = (view.layer, walk.is_some());
        let walk = |from, to| walk.map_or(0, |walk| walk(from, to));
        self.aims.truncate(self.goal_count);
        self.candidates.clear();
        for (link, passage) in view.links.all().chunks(1).enumerate() {
            let Some((from, to, cost)) = view.usable(passage).next() else { continue };
            let rest = cost + self.estimate(layer, to).max(walk(link, None));
            self.candidates.try_push(Candidate { link, from, exit: layer.lattice.place(to), cost, rest })?;
        }
        for _ in 0..MOST_SEPARATE_LINKS.min(MOST_SEPARATE_LINKS.pow(2) / view.links.len()) {
            let Some(best) = (0..self.candidates.len()).min_by_key(|&index| self.candidates[index].rest) else { break };
            let Candidate { link, from, rest, .. } = self.candidates.swap_remove(best);
            // One that another link beats by the plain distance is dropped. A second bound may make it the better one.
            let entrance = layer.lattice.place(from);
            if !has_walk && self.aims[self.goal_count..].iter().any(|aim| aim.estimate(layer, entrance) <= rest) {
                continue;
            }
            let aim = Aim { link, ..Aim::at(layer, from, rest) };
            self.aims.push(aim);
            for other in &mut self.candidates {
                let plain = other.cost + aim.estimate(layer, other.exit);
                if plain < other.rest {
                    other.rest = plain.max(other.cost + walk(other.link, Some(link)) + rest).min(other.rest);
                }
            }
        }
        self.aims.extend(self.candidates.iter().map(|link| Aim::at(layer, link.from, link.rest)).reduce(Aim::union));
        Ok(())
    }

    /// The aims at the goals, and those at links.
    #[inline]
    pub fn aims(&self) -> (&[Aim], &[Aim]) {
        self.aims.split_at(self.goal_count)
    }

    pub fn estimate(&self, layer: &Layer, cell: Cell) -> Cost {
        self.estimate_with(layer, cell, 0)
    }

    /// `without_links` is a second lower bound on the ways that take no link.
    #[inline]
    pub fn estimate_with(&self, layer: &Layer, cell: Cell, without_links: Cost) -> Cost {
        let (place, (goals, links)) = (layer.lattice.place(cell), self.aims());
        let direct = goals.iter().map(|aim| aim.estimate(layer, place)).min().unwrap_or(0).max(without_links);
        links.iter().map(|aim| aim.estimate(layer, place)).fold(direct, Cost::min)
    }
}
