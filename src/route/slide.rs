//! Moves a body for a game that steers by itself.

use super::tuning::MOST_SLIDES;
use super::{Body, Fixed};

impl Body<'_> {
    /// How far a body that fits at `from` gets toward `to`.
    pub fn advance(self, from: Fixed, to: Fixed) -> Fixed {
        self.follow(from, from.toward(to, self.lattice())).0
    }

    /// The same, but at a wall it goes on with the part of its move that runs along that wall.
    pub fn slide(self, mut from: Fixed, to: Fixed) -> Fixed {
        let mut wish = from.toward(to, self.lattice());
        let mut line = wish;
        for _ in 0..=MOST_SLIDES {
            let (stop, normal) = self.follow(from, line);
            let Some(normal) = normal else { return stop };
            // It goes no further than its move has left, and only while that brings it closer to `to`.
            let (along, walked) = (Fixed::new(-normal.y, normal.x), from.toward(stop, self.lattice()));
            wish = wish - walked;
            let [left, closer] = [line - walked, wish].map(|rest| rest.dot(along));
            (from, line) = (stop, along.scaled(left.clamp(closer.min(0), closer.max(0)), along.dot(along).max(1)));
            if line == Fixed::default() {
                break;
            }
            // Rounding must not turn it back into a corner.
            if line.dot(normal) < 0 {
                line = line + normal.signum();
            }
        }
        from
    }
}
