//! The heuristic that needs no table: the distance across the cheapest open ground, to a goal or to a link that helps.

use std::ops::Range;

use super::aim::Aim;
use crate::Result;
use crate::grid::{Cell, Cost, Layer, Place, View};
use crate::memory::{Grow, heap_bytes};
use crate::search::sweep::FAR;
use crate::search::{Target, Trip};
use crate::thresholds::{LINK_DETOUR_EIGHTHS, MOST_SEPARATE_GOALS, MOST_SEPARATE_LINKS};

/// A link that may help.
struct Candidate {
    ends: [Cell; 2],
    exit: Place,
    cost: Cost,
}

/// A second lower bound on the walk from one cell to another on its floor, or for `None` to the goals.
pub type Walk<'a> = &'a mut dyn FnMut(Cell, Option<Cell>) -> Cost;

const SETTLED: Cost = Cost::MAX;

#[derive(Default)]
pub struct Distance {
    /// The goals, and then the entrances of links.
    aims: Vec<Aim>,
    goal_count: usize,
    candidates: Vec<Candidate>,
    /// The least that remains from the entrance of each, until it is [`SETTLED`].
    rests: Vec<Cost>,
    /// The candidates that arrive on each floor, once a way to the goals is known from there.
    floors: Vec<Option<Range<usize>>>,
}
heap_bytes!(Distance: aims, candidates, rests, floors);

impl Distance {
    /// With no goals, every estimate is 0. On a map with links, [`Self::aim_at_links`] must follow.
    pub fn aim_at_goals(&mut self, view: View, goals: &[Target]) -> Result<()> {
        self.aims.clear();
        self.aims.try_hold(MOST_SEPARATE_GOALS + view.links.len().min(MOST_SEPARATE_LINKS) + 1)?;
        let aims = goals.iter().map(|goal| Aim::at(view.layer, goal.cell, goal.rest));
        if goals.len() <= MOST_SEPARATE_GOALS {
            self.aims.extend(aims);
        } else {
            self.aims.extend(aims.reduce(Aim::union));
        }
        self.goal_count = self.aims.len();
        Ok(())
    }

    /// Dijkstra's algorithm over the links, from the goals. It stops after the best few of very many, and with a `walk`
    /// also at those that are too far for this trip. One more aim stands in for the others.
    pub fn aim_at_links(&mut self, view: View, trip: Trip, mut walk: Option<Walk>) -> Result<()> {
        let (layer, shape) = (view.layer, &view.layer.lattice.shape);
        if view.links.is_empty() {
            return Ok(());
        }
        self.candidates.clear();
        self.rests.clear();
        self.floors.clear();
        self.floors.try_hold(shape.floor_count())?;
        self.floors.resize(shape.floor_count(), None);
        for goal in trip.targets {
            self.arrivals(view, shape.floor(goal.cell), &mut walk)?;
        }

        let (start, mut too_far) = (layer.lattice.place(trip.start), SETTLED);
        for settled in 0.. {
            let rest = self.rests.iter().copied().min().unwrap_or(SETTLED);
            let Some(best) = self.rests.iter().position(|&other| other == rest && rest != SETTLED) else { break };
            if rest > too_far
                || settled == MOST_SEPARATE_LINKS
                || settled * self.rests.len() > MOST_SEPARATE_LINKS.pow(2)
            {
                self.aims.extend(self.stand_in(view, start, rest));
                break;
            }
            self.rests[best] = SETTLED;
            let ends @ [from, _] = self.candidates[best].ends;
            // One that another link beats by the plain distance is dropped. A second bound may make it the better one.
            let entrance = layer.lattice.place(from);
            if walk.is_none() && self.aims().1.iter().any(|aim| aim.estimate(layer, entrance) <= rest) {
                continue;
            }
            let aim = Aim::at_link(layer, ends, rest);
            self.relax(view, &aim, &mut walk)?;
            self.aims.push(aim);
            if let Some(walk) = walk.as_mut().filter(|_| shape.floor(from) == shape.floor(trip.start)) {
                let whole = aim.estimate(layer, start).max(walk(trip.start, Some(from)) + rest);
                too_far = too_far.min(whole + whole * LINK_DETOUR_EIGHTHS / 8);
            }
        }
        Ok(())
    }

    /// One aim for all the links that have none, from whose entrances at least `rest` remains.
    fn stand_in(&self, view: View, start: Place, rest: Cost) -> Option<Aim> {
        let (layer, lattice) = (view.layer, &view.layer.lattice);
        // Ladders and bridges cost no less than their length, so the plain distance holds for ways that take them too.
        let is_no_short_cut = |(from, to, cost)| {
            lattice.shape.floor(from) == lattice.shape.floor(to)
                && cost >= lattice.distance(from, to) * Cost::from(layer.cheapest())
        };
        let goals = self.aims().0.iter().copied().reduce(Aim::union)?;
        if goals.estimate(layer, start) > rest && view.usable(view.links.all()).all(is_no_short_cut) {
            return Some(goals);
        }
        view.links.all().iter().map(|link| Aim::at(layer, link.from(), rest)).reduce(Aim::union)
    }

    /// Offers the link of an `aim` as the next one, to those that arrive on its floor.
    fn relax(&mut self, view: View, aim: &Aim, walk: &mut Option<Walk>) -> Result<()> {
        let [from, to] = aim.link.map(|cell| cell as Cell);
        let arrivals = self.arrivals(view, view.layer.lattice.shape.floor(from), walk)?;
        for (other, rest) in self.candidates[arrivals.clone()].iter().zip(&mut self.rests[arrivals]) {
            let plain = other.cost + aim.estimate(view.layer, other.exit);
            *rest = match walk {
                _ if plain >= *rest || *rest == SETTLED => continue,
                // No shortest way comes back to a cell.
                Some(_) if other.ends == [to, from] => continue,
                Some(walk) => plain.max(other.cost + walk(other.ends[1], Some(from)) + aim.rest).min(*rest),
                None => plain,
            };
        }
        Ok(())
    }

    /// The candidates that arrive on a floor. The first call lists them, each with its walk to the goals.
    fn arrivals(&mut self, view: View, floor: usize, walk: &mut Option<Walk>) -> Result<Range<usize>> {
        if let Some(known) = &self.floors[floor] {
            return Ok(known.clone());
        }
        let (layer, shape, first) = (view.layer, &view.layer.lattice.shape, self.candidates.len());
        let rows = shape.floor_rows(floor);
        for (from, to, cost) in view.usable(view.links.among(rows.start * shape.stride..rows.end * shape.stride, true))
        {
            let exit = layer.lattice.place(to);
            let plain = self.aims().0.iter().map(|aim| aim.estimate(layer, exit)).min().unwrap_or(0);
            let informed = walk.as_mut().filter(|_| plain < FAR.into()).map_or(0, |walk| walk(to, None));
            self.rests.try_push(cost + plain.max(informed))?;
            self.candidates.try_push(Candidate { ends: [from, to], exit, cost })?;
        }
        Ok(self.floors[floor].insert(first..self.candidates.len()).clone())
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
    pub fn estimate_with(&self, layer: &Layer, cell: Cell, without_links: Cost) -> Cost {
        let (place, (goals, links)) = (layer.lattice.place(cell), self.aims());
        let direct = goals.iter().map(|aim| aim.estimate(layer, place)).min().unwrap_or(0).max(without_links);
        links.iter().map(|aim| aim.estimate(layer, place)).fold(direct, Cost::min)
    }
}
