//! The closest position at which a body fits, from one whose centre is in a wall.

use super::{Body, Fixed, ONE, equal_run};
use crate::grid::{MAX_SIDE, Shape};

/// The best fit so far, and the square of its distance.
struct Best(Option<Fixed>, i64);

impl Body<'_> {
    /// A body whose centre is in an open cell stays in that cell, so it never gets past a fence this way.
    /// Any other stays on its floor.
    pub fn closest_fit(self, at: Fixed) -> Option<Fixed> {
        self.closest_fit_within(at, if self.view.layer.open_count() == 0 { 0 } else { MAX_SIDE.into() })
    }

    /// Looks no further than `reach` columns and rows from the cell that holds the position.
    pub fn closest_fit_within(self, at: Fixed, reach: i64) -> Option<Fixed> {
        self.fit_in_own_cell(at).or_else(|| self.search_rows(at, reach))
    }

    fn search_rows(self, at: Fixed, reach: i64) -> Option<Fixed> {
        let (layer, mut best) = (self.view.layer, Best(None, i64::MAX));
        let shape = &layer.lattice.shape;
        let centre = at.moved(Fixed::body_offset(layer), &layer.lattice);
        let rows = shape.floor_rows(shape.floor_of_row(centre.row() as usize));
        let within = |side: usize| reach.min((side + layer.size) as i64);
        for far in 0..=within(rows.len()) {
            if ((far - 1).max(0) * ONE).pow(2) >= best.1 {
                break;
            }
            for down in [-far, far].into_iter().skip((far == 0).into()) {
                if shape.wrap.y || rows.contains(&((at.row() + down) as usize)) {
                    self.search_row::<true>(at, down, within(shape.stride), &mut best);
                    self.search_row::<false>(at, down, within(shape.stride), &mut best);
                }
            }
        }
        best.0
    }

    /// Goes along the row that is so many `down`, from the position's column for as long as a cell could be the best.
    fn search_row<const LEFTWARD: bool>(self, at: Fixed, down: i64, reach: i64, best: &mut Best) {
        let (layer, within) = (self.view.layer, at.fraction());
        let gap = |offset: i64, within: i64| (offset - within).max(within - offset - ONE).max(0);
        let mut count = i64::from(LEFTWARD);
        while count <= reach {
            let offset = Fixed::new(if LEFTWARD { -count } else { count } * ONE, down * ONE);
            let least = Fixed::new(gap(offset.x, within.x), gap(offset.y, within.y));
            if least.dot(least) >= best.1 {
                return;
            }
            count += 1;
            let probe = at.moved(offset, &layer.lattice);
            let Some(cell) = probe.cell(&layer.lattice) else {
                if LEFTWARD || probe.column() > 0 {
                    return;
                }
                continue;
            };
            if self.view.is_open(cell) {
                let fit = self.fit_in(cell, within - offset);
                let miss = fit.fraction() + offset - within;
                if miss.dot(miss) < best.1 {
                    *best = Best(Some(fit), miss.dot(miss));
                }
            } else {
                let column = probe.column() as usize;
                let rest = if LEFTWARD { column } else { layer.lattice.shape.stride - 1 - column } - Shape::LEFT;
                count += equal_run::<LEFTWARD>(&layer.costs, cell, 0, rest) as i64;
            }
        }
    }
}
