//! Replaces several lines with one, where that is clear, costs no more and enters no dearer ground.

use super::super::body::{Body, Crossings, Fixed, WHOLE};
use super::{Bend, COST_BITS, Taut};
use crate::grid::STRAIGHT;

/// What it takes to walk a line.
struct Price {
    cost: u64,
    dearest: u8,
}

impl Taut {
    pub(super) fn take_shortcuts(&mut self, body: Body) {
        let bends = &mut self.bends;
        let (mut from, mut kept, mut last, mut next_link) = (0, 1, bends[0], 0);
        while from + 1 < bends.len() {
            if next_link <= from {
                next_link = (from + 1..bends.len()).find(|&index| bends[index].is_link).unwrap_or(bends.len());
            }
            let (count, Price { cost, dearest }) = longest_line(body, &bends[from..next_link.max(from + 2)]);
            // A bend's cost changes only once it has been read as the start of the next line.
            bends[kept - 1] = last;
            from += count;
            (last, kept) = (Bend { cost: last.cost.saturating_add(cost), dearest, ..bends[from] }, kept + 1);
        }
        bends[kept - 1] = last;
        bends.truncate(kept);
    }
}

/// How many lines one can replace at the start of `bends`, and its price.
/// Doubling and then halving keeps a long path from taking quadratic time.
fn longest_line(body: Body, bends: &[Bend]) -> (usize, Price) {
    let (mut good, mut price) = (1, Price { cost: bends[1].cost - bends[0].cost, dearest: bends[1].dearest });
    let mut bad = bends.len();
    while bad - good > 1 {
        let count = if bad == bends.len() { (2 * good).min(bad - 1) } else { good.midpoint(bad) };
        match shortcut(body, &bends[..=count]) {
            Some(line) => (good, price) = (count, line),
            None => bad = count,
        }
    }
    (good, price)
}

fn shortcut(body: Body, bends: &[Bend]) -> Option<Price> {
    let (first, last, lattice) = (bends.first()?, bends.last()?, &body.view.layer.lattice);
    let dearest = bends[1..].iter().map(|bend| bend.dearest).max()?;
    let price = if lattice.moves.is_square() {
        price_of_line(body, first.at, last.at, dearest).filter(|_| body.is_clear(first.at, last.at))?
    } else {
        let line = body.view.line(first.at.cell(lattice)?, last.at.cell(lattice)?)?;
        Price { cost: (line.cost / STRAIGHT as f64 * f64::from(1 << COST_BITS)) as u64, dearest: line.dearest }
    };
    // The margin covers rounding, so that lines in one direction always merge.
    let replaced = last.cost - first.cost;
    (price.dearest <= dearest && price.cost <= replaced.saturating_add(replaced >> 25)).then_some(price)
}

/// Each cell costs its value times the line's length in it. The first is priced as the last, so that a single step
/// costs what it does on the grid. It gives up at a wall, or a cell that is dearer than `limit`.
fn price_of_line(body: Body, from: Fixed, to: Fixed, limit: u8) -> Option<Price> {
    let (layer, line) = (body.view.layer, to - from);
    let (mut cell, mut crossings) = (body.open_cell(from)?, Crossings::new(from, line));
    let mut price = layer.costs[body.open_cell(to)?];
    let (mut dearest, mut priced, mut sum) = (price, 0, 0);
    loop {
        let crossing = crossings.advance();
        let Some(way) = crossing.way else { break };
        cell = layer.lattice.neighbour(cell, way);
        let cost = layer.costs[cell];
        if cost != price {
            if cost == 0 || cost > limit {
                return None;
            }
            let parts = crossing.share.parts();
            sum += (parts - priced) * i64::from(price);
            (dearest, priced, price) = (dearest.max(cost), parts, cost);
        }
    }
    sum += (WHOLE - priced) * i64::from(price);
    Some(Price { cost: (u128::from(line.fine_length(COST_BITS)) * sum as u128 / WHOLE as u128) as u64, dearest })
}
