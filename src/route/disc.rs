//! A large unit keeps the room of its square, but the disc of its radius fits into more places.
//! A route that begins or ends in one of those has one more line, which only the disc has to fit along.

use super::{Fixed, ONE};
use crate::Result;
use crate::grid::{Cell, Layer, Point};
use crate::search::path::Line;
use crate::search::path::body::{LEAST_RADIUS, meets_circle};

#[derive(Clone, Copy)]
pub struct Disc<'a> {
    pub layer: &'a Layer,
    pub radius: i64,
    /// More walls.
    pub blocked: &'a [Point],
}

impl Disc<'_> {
    /// Lengthens a line to the `ends` that were asked for, where the disc gets there. `cells` are those of its own ends.
    pub fn lengthen(self, line: &mut Line, [start, goal]: [Fixed; 2], cells: [Cell; 2]) -> Result<()> {
        let (lattice, [first, last]) = (&self.layer.lattice, cells.map(|cell| self.layer.costs[cell]));
        let (from, to) = (line.bends[0].at, line.end());
        if (from, to) != (start, goal) && cells[0] == cells[1] && self.is_clear(start, goal) {
            return line.begin(start).and_then(|()| line.add(lattice, goal, last, 0));
        }
        if from != start && self.is_clear(start, from) {
            line.prepend(lattice, start, first)?;
        }
        if to != goal && self.is_clear(to, goal) { line.append(lattice, goal, last) } else { Ok(()) }
    }

    /// Whether a large unit's disc gets along a short line. It does not if a closed exit is close by.
    pub fn is_clear(self, from: Fixed, to: Fixed) -> bool {
        let (layer, lattice, size) = (self.layer, &self.layer.lattice, self.layer.size as i64);
        let (centre, line) = (from.moved(Fixed::body_offset(layer), lattice), from.toward(to, lattice));
        let reach = line.x.abs().max(line.y.abs()) / ONE + size + 1;
        let is_free = |offset: Fixed| {
            let cell = centre.moved(offset, lattice).cell(lattice).filter(|&cell| lattice.shape.is_on_the_map(cell));
            let is_wall = |cell| layer.is_wall(cell) || self.blocked.contains(&lattice.shape.point(cell));
            cell.is_none_or(|cell| layer.exits(cell) == u8::MAX)
                && !(self.touches(offset - centre.fraction(), line) && cell.is_none_or(is_wall))
        };
        size > 1
            && reach <= 2 * size + 2
            && from.moved(line, lattice) == to
            && (-reach..=reach).all(|down| (-reach..=reach).all(|across| is_free(Fixed::new(across * ONE, down * ONE))))
    }

    /// Whether the disc overlaps the cell whose top left `corner` is so far from the start of its `line`.
    fn touches(self, corner: Fixed, line: Fixed) -> bool {
        let radius = self.radius.max(LEAST_RADIUS);
        let corners = [(0, 0), (ONE, 0), (0, ONE), (ONE, ONE)].map(|(x, y)| corner + Fixed::new(x, y));
        let is_near = |end: Fixed| {
            let gap = Fixed::new(end.x.clamp(corner.x, corner.x + ONE), end.y.clamp(corner.y, corner.y + ONE)) - end;
            gap.dot(gap) < radius * radius
        };
        let spans = |first: i64, length: i64| first < length.max(0) && first + ONE > length.min(0);
        let has_corner_on = |side: i64| corners.iter().any(|&corner| line.cross(corner).signum() == side);
        [Fixed::default(), line].into_iter().any(is_near)
            || corners.iter().any(|&corner| meets_circle(line, corner, radius).is_some())
            || spans(corner.x, line.x) && spans(corner.y, line.y) && has_corner_on(1) && has_corner_on(-1)
    }
}
