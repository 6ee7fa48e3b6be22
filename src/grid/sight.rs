//! What can be seen, by shadowcasting.
//!
//! One cell sees another if the line between their centres, moved a hair to its left or to its right, crosses no wall
//! but those two. So sight is symmetric, grazes a corner, and stops between two walls that touch.
//!
//! The cells around the eye fall into *sectors*: eight for squares and six for hexagons. A sector is a triangle of rows,
//! and its row `depth` has the cells 0 to `depth`. A *beam* is a range of slopes within it that no wall has shaded yet.

use super::{Cell, Cost, Layer, Moves, Norm, Place, STRAIGHT, directions};
use crate::Result;
use crate::memory::{Grow, heap_bytes};

/// Cells along a row for each row of depth, as a numerator and a denominator.
#[derive(Clone, Copy)]
struct Slope(i64, i64);

impl Slope {
    fn is_below(self, other: Self) -> bool {
        self.0 * other.1 < other.0 * self.1
    }
}

#[derive(Clone, Copy)]
struct Beam {
    depth: i64,
    low: Slope,
    high: Slope,
}

impl Beam {
    fn holds(self, slope: Slope) -> bool {
        !slope.is_below(self.low) && !self.high.is_below(slope)
    }
}

#[derive(Clone, Copy)]
struct Sector<'a> {
    layer: &'a Layer,
    eye: Cell,
    /// Up to this depth, the cells are squares that lie neither off the map nor round the world.
    plain_depth: i64,
    /// What one row of depth and one cell along a row add to a place.
    outward: Place,
    along: Place,
}

fn sectors(layer: &Layer, eye: Cell) -> impl Iterator<Item = Sector<'_>> {
    let (moves, shape) = (layer.lattice.moves, &layer.lattice.shape);
    let plain_depth = if moves.is_square() { shape.margin(eye) as i64 } else { 0 };
    let vectors = move || directions(moves.edges()).map(move |way| moves.vector(way));
    let pairs = vectors().flat_map(move |outward| vectors().map(move |along| (outward, along)));
    let is_sector = move |&(a, b): &(Place, Place)| {
        let (weights, turn) = (moves.metric(), a.0 * b.1 - a.1 * b.0);
        let dot = weights.0 * a.0 * b.0 + weights.1 * a.1 * b.1;
        if matches!(moves, Moves::Hex(_)) { dot < 0 && turn > 0 } else { dot == 0 }
    };
    pairs.filter(is_sector).map(move |(outward, along)| Sector { layer, eye, plain_depth, outward, along })
}

impl Sector<'_> {
    fn vector(&self, depth: i64, along: i64) -> Place {
        (depth * self.outward.0 + along * self.along.0, depth * self.outward.1 + along * self.along.1)
    }

    #[inline]
    fn cell(&self, depth: i64, vector: Place) -> Option<Cell> {
        let lattice = &self.layer.lattice;
        if depth > self.plain_depth {
            return lattice.displaced(self.eye, vector);
        }
        Some(self.eye.wrapping_add_signed((vector.1 * lattice.shape.stride as i64 + vector.0) as isize))
    }

    /// The least and the greatest slope of a cell's corners.
    fn shadow(&self, depth: i64, along: i64) -> [Slope; 2] {
        if !matches!(self.layer.lattice.moves, Moves::Hex(_)) {
            return [Slope(2 * along - 1, 2 * depth + 1), Slope(2 * along + 1, 2 * depth - 1)];
        }
        let corner = |(aside, ahead): (i64, i64)| Slope(3 * along + aside, 3 * depth + ahead);
        let ([a, b], [c, d]) = ([(-1, 1), (-2, -1)].map(corner), [(1, -1), (2, 1)].map(corner));
        [if a.is_below(b) { a } else { b }, if c.is_below(d) { d } else { c }]
    }

    /// Passes a beam through its row. `see` is given each cell whose centre it lights, and `go_on` each part that is left.
    fn scan(
        &self,
        mut beam: Beam,
        mut see: impl FnMut(Cell, Place) -> Result<()>,
        mut go_on: impl FnMut(Beam) -> Result<()>,
    ) -> Result<()> {
        let depth = beam.depth;
        let column = |slope: Slope| depth * slope.0 / slope.1;
        for along in column(beam.low).saturating_sub(1).max(0)..=(column(beam.high) + 1).min(depth) {
            let vector = self.vector(depth, along);
            let cell = self.cell(depth, vector);
            if let Some(cell) = cell.filter(|_| beam.holds(Slope(along, depth))) {
                see(cell, vector)?;
            }
            let [low, high] = self.shadow(depth, along);
            if cell.is_some_and(|cell| !self.layer.is_wall(cell))
                || !beam.low.is_below(high)
                || !low.is_below(beam.high)
            {
                continue;
            }
            if beam.low.is_below(low) {
                go_on(Beam { depth: depth + 1, high: low, ..beam })?;
            }
            if !high.is_below(beam.high) {
                return Ok(());
            }
            beam.low = high;
        }
        go_on(Beam { depth: depth + 1, ..beam })
    }

    /// Whether the cell that lies a `vector` from the eye is in this sector, and lit.
    fn lights(&self, vector: Place) -> Result<bool> {
        let cross = |a: Place, b: Place| a.0 * b.1 - a.1 * b.0;
        let area = cross(self.outward, self.along);
        let (depth, along) = (cross(vector, self.along) / area, cross(self.outward, vector) / area);
        // Any beam around the line would do, and a thin one meets the fewest cells.
        let (low, high) = (Slope((4 * along - 1).max(0), 4 * depth), Slope((4 * along + 1).min(4 * depth), 4 * depth));
        let (mut next, mut is_lit) = ((0..=depth).contains(&along).then_some(Beam { depth: 1, low, high }), false);
        while let Some(beam) = next.take().filter(|beam| beam.depth <= depth) {
            let see = |_, seen| {
                is_lit |= seen == vector;
                Ok(())
            };
            self.scan(beam, see, |part| {
                next = Some(part).filter(|part| part.holds(Slope(along, depth))).or(next);
                Ok(())
            })?;
        }
        Ok(is_lit)
    }
}

/// Sight takes the short way round the world, and either where the two are as long.
pub fn can_see(layer: &Layer, from: Cell, to: Cell) -> Result<bool> {
    let lattice = &layer.lattice;
    if from == to || lattice.shape.floor(from) != lattice.shape.floor(to) {
        return Ok(from == to);
    }
    let ways = |short: i64, period: i64| [short, -short].into_iter().take(1 + usize::from(2 * short.abs() == period));
    let (du, dv) = lattice.offset(from, to);
    for vector in ways(du, lattice.periods.0).flat_map(|du| ways(dv, lattice.periods.1).map(move |dv| (du, dv))) {
        for sector in sectors(layer, from) {
            if sector.lights(vector)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

#[derive(Default)]
pub struct Sight {
    beams: Vec<Beam>,
    seen: Vec<u32>,
}
heap_bytes!(Sight: beams, seen);

impl Sight {
    /// The cells that `eye` [can see](can_see) and whose `distance` is below `bound`, row by row.
    pub fn look(&mut self, layer: &Layer, eye: Cell, distance: Norm, bound: Cost) -> Result<&[u32]> {
        let (Self { beams, seen }, periods) = (self, layer.lattice.periods);
        let is_near = |(du, dv): Place| {
            2 * du.abs() <= periods.0
                && 2 * dv.abs() <= periods.1
                && Cost::from(distance.of(du.unsigned_abs() as u32, dv.unsigned_abs() as u32)) < bound
        };
        let shape = &layer.lattice.shape;
        let deepest = (bound / STRAIGHT).min(2 * (shape.stride + shape.floor_height()) as Cost) as i64;
        beams.clear();
        seen.clear();
        seen.try_push(eye as u32)?;
        for sector in sectors(layer, eye) {
            beams.try_push(Beam { depth: 1, low: Slope(0, 1), high: Slope(1, 1) })?;
            while let Some(beam) = beams.pop() {
                // Round the world a beam never ends, so it is dropped once both its sides are half way round.
                let side = |slope: Slope| sector.vector(beam.depth, beam.depth * slope.0 / slope.1);
                let is_past = |a: i64, b: i64, period: i64| a.min(b) > period / 2 + 4 || a.max(b) < -period / 2 - 4;
                let (one, other) = (side(beam.low), side(beam.high));
                if beam.depth <= deepest && !is_past(one.0, other.0, periods.0) && !is_past(one.1, other.1, periods.1) {
                    let see = |cell, vector| if is_near(vector) { seen.try_push(cell as u32) } else { Ok(()) };
                    sector.scan(beam, see, |part| beams.try_push(part))?;
                }
            }
        }
        seen.sort_unstable();
        seen.dedup();
        Ok(seen)
    }
}
