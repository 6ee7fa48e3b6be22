//! Replaces stretches of a path with straight lines.

use super::{LINK, Leg, Legs, steps};
use crate::Result;
use crate::grid::{Cell, Cost, STRAIGHT, View};
use crate::memory::Grow;

impl Legs {
    /// Turns the legs into lines, and returns their cost.
    pub(super) fn smooth(&mut self, view: View) -> Result<f64> {
        self.walked.clear();
        self.walked.try_hold(self.step_count + 1)?;
        self.walked.push((self.start as u32, 0));
        let mut cost = 0;
        for (from, via, to) in steps(self.start, &self.list, &view.layer.lattice) {
            cost += if via == LINK { view.links.cost(from, to).unwrap_or(0) } else { view.entry_cost(to, via) };
            self.walked.push((to as u32, cost));
        }
        self.list.clear();
        let (mut rest, mut total) = (&self.walked[..], 0.0);
        while rest.len() > 1 {
            let (length, cost) = longest_line(view, rest);
            self.list.try_push(Leg { to: rest[length].0, via: LINK as u16, steps: 1 })?;
            (rest, total) = (&rest[length..], total + cost);
        }
        self.list.reverse();
        Ok(total / STRAIGHT as f64)
    }
}

/// How many steps one line can replace at the start of `walked`, and at what cost.
/// Doubling and then halving keeps a long path from taking quadratic time.
fn longest_line(view: View, walked: &[(u32, Cost)]) -> (usize, f64) {
    let (mut good, mut cost) = (1, (walked[1].1 - walked[0].1) as f64);
    let mut bad = walked.len();
    while bad - good > 1 {
        let length = if bad == walked.len() { (2 * good).min(bad - 1) } else { good.midpoint(bad) };
        match shortcut(view, &walked[..=length]) {
            Some(line) => (good, cost) = (length, line),
            None => bad = length,
        }
    }
    (good, cost)
}

/// The cost of the line between the ends of `stretch`, unless it is dearer or enters dearer ground than the stretch.
fn shortcut(view: View, stretch: &[(u32, Cost)]) -> Option<f64> {
    let (&(from, before), &(to, after)) = (stretch.first()?, stretch.last()?);
    let line = view.line(from as Cell, to as Cell)?;
    let is_as_dear = |&(cell, _): &(u32, Cost)| view.layer.costs[cell as Cell] >= line.dearest;
    // The margin covers the error of our √2.
    (line.cost <= (after - before) as f64 * (1.0 + 1e-7) && stretch[1..].iter().any(is_as_dear)).then_some(line.cost)
}
