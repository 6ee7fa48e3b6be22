//! The corridor of a stretch of level ground: the openings through which the path passes from row to row.
//!
//! The body counts as the square around it. Between two openings, it then has a rectangle to itself.

use super::super::body::{Fixed, ONE};
use super::funnel::{Funnel, Side};
use super::level::Level;
use crate::Result;
use crate::grid::{Cell, Lattice};
use crate::memory::{Grow, heap_bytes};

/// The first and the last.
type Columns = (i32, i32);

/// An opening in the border between two rows.
#[derive(Clone, Copy)]
struct Portal {
    /// The row below the border.
    row: i32,
    /// 1 if the path passes downward, and else -1.
    way: i32,
    /// The first and last column. Until they are measured, both are the one in which the path passes.
    left: i32,
    right: i32,
}

impl Portal {
    fn is_same(self, other: Self) -> bool {
        self.row == other.row && self.left <= other.right && other.left <= self.right
    }

    /// Where the body is level with a wall's corner, as it enters the opening (-1) or leaves it (1).
    fn corner(self, side: Side, phase: i64, margin: i64) -> Fixed {
        let x = match side {
            Side::Left => i64::from(self.left) * ONE + margin,
            Side::Right => i64::from(self.right + 1) * ONE - margin,
        };
        Fixed::new(x, i64::from(self.row) * ONE + phase * i64::from(self.way) * margin)
    }
}

#[derive(Default)]
pub struct Corridor {
    portals: Vec<Portal>,
    funnel: Funnel,
    /// Where it begins. Columns and rows count on from there, also past a seam.
    cell: Cell,
    from: Fixed,
    /// The column and row that the path has come to, and the first and last that it has been in.
    at: [i64; 2],
    spans: [(i64, i64); 2],
}
heap_bytes!(Corridor: portals, funnel);

impl Corridor {
    pub fn begin(&mut self, cell: Cell, from: Fixed) {
        self.portals.clear();
        (self.cell, self.from, self.at) = (cell, from, [from.column(), from.row()]);
        self.spans = self.at.map(|at| (at, at));
    }

    /// Whether after such a step every line in it still goes the short way round the world.
    #[inline]
    pub fn may_grow(&self, signs: Fixed, lattice: &Lattice) -> bool {
        let fits = |at: i64, (first, last): (i64, i64), period: i64| 2 * (last.max(at) - first.min(at) + 1) <= period;
        fits(self.at[0] + signs.x, self.spans[0], lattice.periods.0)
            && fits(self.at[1] + signs.y, self.spans[1], lattice.periods.1)
    }

    /// Takes `steps` in the direction of `signs`.
    #[inline]
    pub fn walk(&mut self, signs: Fixed, steps: usize) -> Result<()> {
        if signs.y != 0 {
            self.portals.try_hold(self.portals.len() + steps)?;
            let (column, row) = (self.at[0] as i32, (self.at[1] + signs.y.max(0)) as i32);
            let (across, way) = (signs.x as i32, signs.y as i32);
            self.portals.extend((0..steps as i32).map(|step| {
                let column = column + step * across;
                Portal { row: row + step * way, way, left: column, right: column }
            }));
        }
        for ((at, span), sign) in self.at.iter_mut().zip(&mut self.spans).zip([signs.x, signs.y]) {
            *at += sign * steps as i64;
            *span = (span.0.min(*at), span.1.max(*at));
        }
        Ok(())
    }

    /// The bends of the shortest line through the corridor, and its end, which lies so far `within` the last cell.
    /// The body's square has room at both ends.
    pub fn pull(&mut self, level: Level, within: Fixed) -> Result<&[Fixed]> {
        let (from, to, margin) =
            (self.from, Fixed::new(self.at[0] * ONE, self.at[1] * ONE) + within, level.body.margin);
        self.measure(level);
        if let Some(portal) = self.straddled(level, from, 1) {
            if self.portals.first().is_none_or(|first| !first.is_same(portal)) {
                self.portals.try_reserve(1)?;
                self.portals.insert(0, portal);
            }
        }
        if let Some(portal) = self.straddled(level, to, -1) {
            if self.portals.last().is_none_or(|last| !last.is_same(portal)) {
                self.portals.try_push(portal)?;
            }
        }
        self.funnel.begin(from, 2 * self.portals.len())?;
        let mut pieces = self.portals.chunk_by(|one, next| one.way == next.way).peekable();
        while let Some(piece) = pieces.next() {
            let Some(&&[back, ..]) = pieces.peek() else {
                pass(&mut self.funnel, piece, margin, to);
                break;
            };
            // The line turns back around the wall between two openings, and touches both of its corners.
            let last = piece[piece.len() - 1];
            let (near, far) = if back.left > last.left { (Side::Right, Side::Left) } else { (Side::Left, Side::Right) };
            pass(&mut self.funnel, piece, margin, last.corner(near, 1, margin));
            self.funnel.end_at(back.corner(far, -1, margin));
        }
        self.funnel.end_at(to);
        Ok(self.funnel.bends())
    }

    /// Finds the width of each opening, and drops those that the path goes through and straight back.
    fn measure(&mut self, level: Level) {
        let (mut count, mut known) = (0, None);
        for index in 0..self.portals.len() {
            let portal = self.portals[index];
            if count > 0 && self.portals[count - 1].is_same(portal) {
                (count, known) = (count - 1, None);
            } else {
                (self.portals[count], known) = self.measured(level, portal, known);
                count += 1;
            }
        }
        self.portals.truncate(count);
    }

    /// On bare ground an opening is what two runs share. It then also gives the run that is entered, which is `known` next.
    #[inline]
    fn measured(&self, level: Level, portal: Portal, known: Option<Columns>) -> (Portal, Option<Columns>) {
        let (shape, column) = (&level.body.lattice().shape, portal.left);
        // The line stays among the path's columns, so what lies further out than the body reaches does not matter.
        let most = [i64::from(column) + 1 - self.spans[0].0, self.spans[0].1 + 1 - i64::from(column)]
            .map(|most| most as usize);
        let columns = |left: usize, right: usize| (column - left as i32, column + right as i32);
        if !level.is_bare {
            let (across, down) = (i64::from(column) - self.from.column(), i64::from(portal.row - 1) - self.from.row());
            let upper = shape.shifted(self.cell, across, down).unwrap_or(self.cell);
            let (left, right) = columns(level.opening::<true>(upper, most[0]), level.opening::<false>(upper, most[1]));
            return (Portal { left, right, ..portal }, None);
        }
        let run = |way: i32| {
            let cell = (portal.row - i32::from(way < 0)) as Cell * shape.stride + column as Cell;
            columns(level.run::<true>(cell, most[0]), level.run::<false>(cell, most[1]))
        };
        let (behind, ahead) = (known.unwrap_or_else(|| run(-portal.way)), run(portal.way));
        (Portal { left: behind.0.max(ahead.0), right: behind.1.min(ahead.1), ..portal }, Some(ahead))
    }

    /// The opening that the body stands in at an end of the line, passed into the row of its centre (1) or out of it (-1).
    fn straddled(&self, level: Level, at: Fixed, way: i32) -> Option<Portal> {
        let (within, margin) = (at.fraction().y, level.body.margin);
        let (row, way) = if within < margin { (at.row(), way) } else { (at.row() + 1, -way) };
        let portal = Portal { row: row as i32, way, left: at.column() as i32, right: at.column() as i32 };
        (within < margin || within > ONE - margin).then(|| self.measured(level, portal, None).0)
    }
}

/// Pulls the line through openings that all lead one way. Only a corner that juts out from its neighbours can bend it.
fn pass(funnel: &mut Funnel, portals: &[Portal], margin: i64, end: Fixed) {
    let wide = Portal { left: i32::MIN, right: i32::MAX, ..portals[0] };
    let (way, start) = (i64::from(wide.way), funnel.apex().y);
    funnel.head(way);
    let mut offer = |portal: Portal, other: Portal, phase: i64| {
        for (side, juts) in [(Side::Left, portal.left > other.left), (Side::Right, portal.right < other.right)] {
            let corner = portal.corner(side, phase, margin);
            if juts && (corner.y - start) * way >= 0 && (end.y - corner.y) * way >= 0 {
                funnel.add(side, corner);
            }
        }
    };
    for (index, &portal) in portals.iter().enumerate() {
        offer(portal, *portals.get(index.wrapping_sub(1)).unwrap_or(&wide), -1);
        offer(portal, *portals.get(index + 1).unwrap_or(&wide), 1);
    }
    funnel.end_at(end);
}
