//! Moves a body along a line until it touches something.

use super::crossings::{Crossing, Share};
use super::{Body, Crossings, Fixed, LEAST_RADIUS, ONE, WHOLE, corner_of_cell, direction, signs};
use crate::grid::{Cell, Direction, Moves, directions};

/// Where a line is stopped.
#[derive(Clone, Copy)]
pub struct Contact {
    /// In parts of [`WHOLE`].
    pub parts: i64,
    pub obstacle: Obstacle,
}

#[derive(Clone, Copy)]
pub enum Obstacle {
    /// A wall, fence or ledge that lies in this direction.
    Side(Direction),
    /// A corner, which lies so far from the start of the line.
    Post(Fixed),
}

impl Body<'_> {
    /// Whether a body that fits at `from` gets to `to`.
    pub fn is_clear(self, from: Fixed, to: Fixed) -> bool {
        let line = from.toward(to, self.lattice());
        from.moved(line, self.lattice()) == to && self.first_contact(from, line).is_none()
    }

    /// Where a body that fits at `from` ends if it follows a `line`, and if that stops it, the direction out of the wall.
    pub fn follow(self, from: Fixed, line: Fixed) -> (Fixed, Option<Fixed>) {
        let Some(Contact { parts, obstacle }) = self.first_contact(from, line) else {
            return (from.moved(line, self.lattice()), None);
        };
        let covered = |whole: i64| (whole * parts + WHOLE / 2).div_euclid(WHOLE);
        let walked = Fixed::new(covered(line.x), covered(line.y));
        let normal = match obstacle {
            Obstacle::Side(side) => -signs(side),
            Obstacle::Post(post) => walked - post,
        };
        // Rounding may have left it a hair too close.
        (self.fit_in_own_cell(from.moved(walked, self.lattice())).unwrap_or(from), Some(normal))
    }

    /// Whether there is a contact is decided exactly. Only its place is rounded.
    fn first_contact(self, from: Fixed, line: Fixed) -> Option<Contact> {
        let Some(mut cell) = self.open_cell(from) else {
            return Some(Contact { parts: 0, obstacle: Obstacle::Side(direction(line.signum())) });
        };
        if let Some(side) = self.side_of_pinch(cell, from, line) {
            return Some(Contact { parts: 0, obstacle: Obstacle::Side(side) });
        }
        let (mut crossings, mut origin) = (Crossings::new(from, line), -from.fraction());
        let mut first: Option<Contact> = None;
        loop {
            let (crossing, barriers) = (crossings.advance(), self.barriers(cell));
            let mut note = |parts: i64, obstacle| {
                if first.is_none_or(|first| parts < first.parts) {
                    first = Some(Contact { parts: parts.max(0), obstacle });
                }
            };
            if barriers != 0 {
                self.meet_sides(cell, barriers, line, crossing, &mut note);
                for post in directions(barriers & 0xF0).map(|corner| origin + corner_of_cell(corner)) {
                    meets_circle(line, post, self.margin).inspect(|&parts| note(parts, Obstacle::Post(post)));
                }
            }
            let Some(way) = crossing.way else { return first };
            let Some(next) = self.cross(cell, way) else {
                let short = Share { numerator: crossing.share.numerator - LEAST_RADIUS, ..crossing.share };
                note(short.parts(), Obstacle::Side(way));
                return first;
            };
            if first.is_some_and(|first| first.parts < crossing.share.parts()) {
                return first;
            }
            (cell, origin) = (next, origin + signs(way).scaled(ONE, 1));
        }
    }

    /// A body that squeezes between two walls is held to the diagonal. This is the side on which the line would leave it.
    fn side_of_pinch(self, cell: Cell, from: Fixed, line: Fixed) -> Option<Direction> {
        let corner = self.pinches_at(cell, from.fraction()).max_by_key(|&corner| signs(corner).dot(line))?;
        let (inward, is_at_the_mouth) =
            (signs(corner), (from.fraction() - corner_of_cell(corner)).x.abs() == self.margin);
        let (turn, leaves) = (inward.cross(line).signum(), line.x * inward.x <= 0 && line.y * inward.y <= 0);
        (turn != 0 && !(is_at_the_mouth && leaves)).then(|| direction(Fixed::new(-inward.y * turn, inward.x * turn)))
    }

    /// Where the centre gets to as it leaves a cell, unless a ledge or the corner rule forbids that.
    #[inline]
    fn cross(self, cell: Cell, way: Direction) -> Option<Cell> {
        if way < 4 {
            return self.view.step(cell, way);
        }
        let [one, other] = Moves::Eight.sides(way);
        self.view.pass_between(cell, one, other)
    }

    fn meet_sides(
        self,
        cell: Cell,
        barriers: u8,
        line: Fixed,
        crossing: Crossing,
        note: &mut impl FnMut(i64, Obstacle),
    ) {
        let (ahead, sides) = (line.signum(), crossing.sides);
        if line.x != 0 && line.x.abs() == line.y.abs() && sides.x == sides.y && self.is_pinch(cell, direction(ahead)) {
            return;
        }
        for (toward, distance, extent) in
            [(Fixed::new(ahead.x, 0), sides.x, line.x.abs()), (Fixed::new(0, ahead.y), sides.y, line.y.abs())]
        {
            let (side, share) = (direction(toward), Share { numerator: distance - self.margin, denominator: extent });
            if extent != 0 && barriers >> side & 1 != 0 && share.is_before(crossing.share) {
                note(share.parts(), Obstacle::Side(side));
            }
        }
    }
}

/// Where a `line` from the origin enters the circle around a `post`, in parts of [`WHOLE`].
pub fn meets_circle(line: Fixed, post: Fixed, radius: i64) -> Option<i64> {
    let wide = i128::from;
    let (across, down) = (wide(line.x), wide(line.y));
    let (along, aside) = (wide(post.x) * across + wide(post.y) * down, wide(post.x) * down - wide(post.y) * across);
    let square = across * across + down * down;
    let depth = wide(radius * radius) * square - aside * aside;
    let ends_short = || along > square && (post - line).dot(post - line) >= radius * radius;
    (along > 0 && depth > 0 && !ends_short()).then(|| ((along - depth.isqrt()) * wide(WHOLE) / square) as i64)
}
