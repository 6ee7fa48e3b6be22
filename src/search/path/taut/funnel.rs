//! The shortest line past corners on its left and right, which come in the order of their rows.
//! Lee and Preparata, "Euclidean Shortest Paths in the Presence of Rectilinear Barriers" (1984).

use super::super::body::Fixed;
use crate::Result;
use crate::memory::{Grow, heap_bytes};

/// On the screen, whichever way the line runs.
#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
}

/// The corners around which the line would bend on its way from the apex to the last of them.
#[derive(Default)]
struct Chain {
    corners: Vec<Fixed>,
    /// Those before it are behind the apex.
    first: usize,
}
heap_bytes!(Chain: corners);

impl Chain {
    fn clear(&mut self) {
        self.corners.clear();
        self.first = 0;
    }
}

#[derive(Default)]
pub struct Funnel {
    /// The line as far as it is settled. It ends at the apex.
    line: Vec<Fixed>,
    left: Chain,
    right: Chain,
    /// 1 while the line runs down, and -1 while it runs up.
    way: i64,
}
heap_bytes!(Funnel: line, left, right);

impl Funnel {
    /// Makes room for so many `corners` on each side.
    pub fn begin(&mut self, from: Fixed, corners: usize) -> Result<()> {
        self.line.clear();
        self.line.try_hold(3 * corners + 2)?;
        self.left.corners.try_hold(corners + 1)?;
        self.right.corners.try_hold(corners + 1)?;
        self.line.push(from);
        Ok(())
    }

    pub fn head(&mut self, way: i64) {
        self.way = way;
    }

    pub fn apex(&self) -> Fixed {
        self.line[self.line.len() - 1]
    }

    pub fn bends(&self) -> &[Fixed] {
        &self.line[1..]
    }

    #[inline]
    pub fn add(&mut self, side: Side, corner: Fixed) {
        let mut apex = self.apex();
        let (own, other, inward) = match side {
            Side::Left => (&mut self.left, &mut self.right, 1),
            Side::Right => (&mut self.right, &mut self.left, -1),
        };
        // Positive if the new corner lies further in than the line from `from` through `past`.
        let juts = |from: Fixed, past: Fixed| (corner - from).cross(past - from) * inward * self.way;
        while let [ref before @ .., last] = own.corners[own.first..] {
            if juts(before.last().copied().unwrap_or(apex), last) < 0 {
                return own.corners.push(corner);
            }
            own.corners.pop();
        }
        while let Some(&next) = other.corners.get(other.first).filter(|&&next| juts(apex, next) > 0) {
            self.line.push(next);
            (apex, other.first) = (next, other.first + 1);
        }
        if corner.y != apex.y {
            return own.corners.push(corner);
        }
        // Level with the apex, a corner has no slope to compare: the line moves sideways to it, or is past it already.
        other.clear();
        if (corner.x - apex.x) * inward > 0 {
            self.line.push(corner);
        }
    }

    /// Settles the line up to `end`, which becomes the apex.
    pub fn end_at(&mut self, end: Fixed) {
        if !self.left.corners.is_empty() || !self.right.corners.is_empty() {
            self.add(Side::Left, end);
            self.line.extend_from_slice(&self.left.corners[self.left.first..]);
            self.left.clear();
            self.right.clear();
        }
        if self.apex() != end {
            self.line.push(end);
        }
    }
}
