//! Replaces several pieces of a line with one, where that is clear, costs no more and enters no dearer ground.

use super::super::body::{Body, Crossings, Fixed, WHOLE};
use super::line::{Bend, COST_BITS, Price};
use crate::grid::Moves;

pub fn take_shortcuts(body: Body, bends: &mut Vec<Bend>) {
    let (mut from, mut kept, mut next_link) = (0, 1, 0);
    while from + 1 < bends.len() {
        if next_link <= from {
            next_link = (from + 1..bends.len()).find(|&index| bends[index].is_link).unwrap_or(bends.len());
        }
        let (count, price) = longest_piece(body, &bends[from..next_link.max(from + 2)]);
        from += count;
        bends[kept] = Bend { price, ..bends[from] };
        kept += 1;
    }
    bends.truncate(kept);
}

/// How many pieces one can replace at the start of `bends`, and its price.
/// Doubling and then halving keeps a long path from taking quadratic time.
fn longest_piece(body: Body, bends: &[Bend]) -> (usize, Price) {
    let (mut good, mut price, mut bad) = (1, bends[1].price, bends.len());
    while bad - good > 1 {
        let count = if bad == bends.len() { (2 * good).min(bad - 1) } else { good.midpoint(bad) };
        match shortcut(body, &bends[..=count]) {
            Some(piece) => (good, price) = (count, piece),
            None => bad = count,
        }
    }
    (good, price)
}

fn shortcut(body: Body, bends: &[Bend]) -> Option<Price> {
    let (from, to, lattice) = (bends.first()?.at, bends.last()?.at, body.lattice());
    let replaced = bends[1..].iter().fold(Price::default(), |sum, bend| sum.and(bend.price));
    // The margin covers rounding, so that pieces in one direction always merge.
    let is_no_worse = |price: &Price| {
        price.dearest <= replaced.dearest
            && price.tolls <= replaced.tolls
            && price.cost <= replaced.cost.saturating_add(replaced.cost >> 25)
    };
    if lattice.moves.is_square() {
        return price_on_squares(body, from, to, replaced.dearest)
            .filter(|price| is_no_worse(price) && body.is_clear(from, to));
    }
    let line = body.view.line(from.cell(lattice)?, to.cell(lattice)?)?;
    let ground = (line.cost * f64::from(1 << COST_BITS)) as u64;
    Some(Price::new(lattice, ground, line.dearest, line.tolls)).filter(is_no_worse)
}

/// Each cell costs its value times the piece's length in it. The first is priced as the last, so that a single step
/// costs what it does on the grid. It gives up at a wall, or a cell that is dearer than `limit`.
fn price_on_squares(body: Body, from: Fixed, to: Fixed, limit: u8) -> Option<Price> {
    let (view, lattice) = (body.view, body.lattice());
    let (mut cell, piece) =
        (body.open_cell(from)?, Some(from.toward(to, lattice)).filter(|piece| piece.is_short(lattice))?);
    let (mut crossings, mut cost) = (Crossings::new(from, piece), view.layer.costs[body.open_cell(to)?]);
    let (mut dearest, mut priced, mut sum, mut tolls) = (cost, 0, 0, 0);
    loop {
        let crossing = crossings.advance();
        let Some(way) = crossing.way else { break };
        let next = lattice.neighbour(cell, way);
        let entered = view.layer.costs[next];
        if entered != cost {
            if entered == 0 || entered > limit {
                return None;
            }
            let parts = crossing.share.parts();
            sum += (parts - priced) * i64::from(cost);
            (dearest, priced, cost) = (dearest.max(entered), parts, entered);
        }
        if view.has_tolls() {
            let [one, other] = Moves::Eight.sides(way);
            tolls += if way < 4 { view.toll(cell, way, next) } else { view.toll_between(cell, one, other) };
        }
        cell = next;
    }
    sum += (WHOLE - priced) * i64::from(cost);
    let ground = u128::from(piece.fine_length(COST_BITS)) * sum as u128 / WHOLE as u128;
    Some(Price::new(lattice, ground as u64, dearest, tolls))
}
