//! Moves a body for a game that steers by itself.

use super::tuning::MOST_SLIDES;
use super::{Body, Fixed};

impl Body<'_> {
    /// How far a body that fits at `from` gets toward `to`.
    pub fn advance(self, from: Fixed, to: Fixed) -> Fixed {
        self.follow(from, to - from).0
    }

    /// The same, but at a wall it goes on with the part of its move that runs along that wall.
    pub fn slide(self, mut from: Fixed, to: Fixed) -> Fixed {
        let wish = to - from;
        let mut line = wish;
        for _ in 0..=MOST_SLIDES {
            let (stop, Some(normal)) = self.follow(from, line) else { return self.advance(from, from + line) };
            let (rest, along) = (line - (stop - from), Fixed::new(-normal.y, normal.x));
            line = along.scaled(rest.dot(along), along.dot(along).max(1));
            // Rounding must not turn it back into a corner.
            if line.dot(normal) < 0 {
                line = line + normal.signum();
            }
            from = stop;
            if line.scaled(1, 2).dot(wish) <= 0 {
                break;
            }
        }
        from
    }
}
