//! A move rule laid over a shape: which cell lies in which direction, and how far apart cells are.

use std::array;

use super::{Cell, Cost, Direction, Lengths, Moves, Norm, STRAIGHT, Shape, directions, exits, mask};

/// Where a cell's centre is. On hex and staggered maps the shifted axis counts half tiles,
/// so that a direction is the same vector from every cell.
pub type Place = (i64, i64);

/// The period of an axis that does not wrap. The way round by it is longer than any other.
const NO_PERIOD: i64 = 1 << 29;

#[derive(Clone)]
pub struct Lattice {
    pub shape: Shape,
    pub moves: Moves,
    /// Added to a padded row or column number, this is odd on the shifted lines.
    parity: i64,
    /// The distance in the array to each neighbour, from a line that is not shifted and from one that is.
    offsets: [[isize; 8]; 2],
    /// Whether every cell has the first of those.
    is_regular: bool,
    /// [`Moves::steps`] as a table.
    steps: [u8; 256],
    pub unit: Lengths,
    /// The cost of a step in each direction into a cell of cost 1.
    pub lengths: [Cost; 8],
    pub norm: Norm,
    /// The differences of places that lead once round the world.
    pub periods: Place,
}

impl Lattice {
    pub fn new(shape: Shape, moves: Moves, unit: Lengths) -> Self {
        let parity = moves.stagger().map_or(0, |stagger| {
            let (origin, padding) =
                if stagger.shifts_rows() { (shape.bounds.y, Shape::TOP) } else { (shape.bounds.x, Shape::LEFT) };
            i64::from(origin) - padding as i64 + i64::from(!stagger.shifts_odd())
        });
        let (across, down) = moves.places_per_cell();
        let period = |wraps: bool, length: i64| if wraps { length } else { NO_PERIOD };
        Self {
            shape,
            moves,
            parity,
            offsets: [0, 1].map(|shift| array::from_fn(|direction| flat_offset(moves, shape.stride, shift, direction))),
            is_regular: moves.is_square() && !shape.wraps(),
            steps: array::from_fn(|open| moves.steps(open as u8)),
            unit,
            lengths: array::from_fn(|way| if moves.edges() >> way & 1 != 0 { unit.straight } else { unit.diagonal }),
            norm: moves.norm(unit),
            periods: (
                period(shape.wrap.x, across * i64::from(shape.bounds.width)),
                period(shape.wrap.y, down * shape.floor_height() as i64),
            ),
        }
    }

    #[inline]
    pub fn steps(&self, open: u8) -> u8 {
        self.steps[usize::from(open)]
    }

    /// The offsets of every cell of a square map that does not wrap.
    #[inline]
    pub fn square_offsets(&self) -> &[isize; 8] {
        &self.offsets[0]
    }

    /// The offsets of a cell's neighbours as they would be without wrap.
    #[inline]
    pub fn flat_offsets(&self, cell: Cell) -> &[isize; 8] {
        &self.offsets[self.shift_of(cell) as usize]
    }

    #[inline]
    pub fn offsets(&self, cell: Cell) -> [isize; 8] {
        if self.is_at_seam(cell) { self.offsets_at_seam(cell) } else { *self.flat_offsets(cell) }
    }

    #[cold]
    fn offsets_at_seam(&self, cell: Cell) -> [isize; 8] {
        array::from_fn(|way| self.neighbour(cell, way) as isize - cell as isize)
    }

    /// Off the map, that is a cell of the padding.
    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        if self.is_regular {
            cell.wrapping_add_signed(self.offsets[0][direction])
        } else {
            self.irregular_neighbour(cell, direction)
        }
    }

    fn irregular_neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        if self.is_at_seam(cell) {
            self.displaced(cell, self.moves.vector(direction)).unwrap_or(0)
        } else {
            cell.wrapping_add_signed(self.flat_offsets(cell)[direction])
        }
    }

    /// Whether a cell is so close to a side that wraps that a step may cross it.
    #[inline]
    pub fn is_at_seam(&self, cell: Cell) -> bool {
        let shape = &self.shape;
        shape.wraps() && {
            let (column, row) = shape.split(cell);
            let rows = shape.floor_rows(shape.floor_of_row(row));
            shape.wrap.x && (column < Shape::LEFT + 2 || column + Shape::LEFT + 2 >= shape.stride)
                || shape.wrap.y && (row < rows.start + 2 || row + 2 >= rows.end)
        }
    }

    /// The directions in which the neighbour lies round the world.
    #[inline]
    pub fn crossings(&self, cell: Cell) -> u8 {
        if self.is_at_seam(cell) { self.find_crossings(cell) } else { 0 }
    }

    #[cold]
    fn find_crossings(&self, cell: Cell) -> u8 {
        let (offsets, vector) = (self.flat_offsets(cell), |way| self.moves.vector(way));
        let crosses = |&way: &Direction| {
            self.displaced(cell, vector(way)).is_some_and(|next| next != cell.wrapping_add_signed(offsets[way]))
        };
        mask(directions(exits::ALL).filter(crosses))
    }

    /// The cell whose centre lies a `vector` from that of `cell`, on the same floor.
    pub fn displaced(&self, cell: Cell, vector: Place) -> Option<Cell> {
        let (right, down) = columns_and_rows(self.moves, self.shift_of(cell), vector);
        self.shape.shifted(cell, right, down)
    }

    /// The shortest vector from one cell to another. Half way round the world, it is the one that crosses no seam.
    #[inline]
    pub fn offset(&self, from: Cell, to: Cell) -> Place {
        let (from, to) = (self.place(from), self.place(to));
        let shortest =
            |flat: i64, period: i64| if 2 * flat.abs() > period { flat - flat.signum() * period } else { flat };
        (shortest(to.0 - from.0, self.periods.0), shortest(to.1 - from.1, self.periods.1))
    }

    #[inline]
    pub fn place(&self, cell: Cell) -> Place {
        let (column, row) = self.shape.split(cell);
        self.place_at(column as i64, row as i64)
    }

    #[inline]
    pub fn place_at(&self, column: i64, row: i64) -> Place {
        match self.moves.stagger() {
            None => (column, row),
            Some(stagger) if stagger.shifts_rows() => (2 * column + self.shift(row), row),
            Some(_) => (column, 2 * row + self.shift(column)),
        }
    }

    /// The padded column and row of a place. They are rounded down where no centre lies there.
    #[inline]
    pub fn position_of(&self, place: Place) -> (i64, i64) {
        columns_and_rows(self.moves, 0, place)
    }

    /// The cost from one cell to another on its floor, across open ground of cost 1.
    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> Cost {
        let (du, dv) = self.offset(from, to);
        self.distance_across(du.unsigned_abs(), dv.unsigned_abs())
    }

    /// The same between places that are `du` and `dv` apart.
    #[inline]
    pub fn distance_across(&self, du: u64, dv: u64) -> Cost {
        self.norm.of(du as u32, dv as u32).into()
    }

    /// The same for every cell to one `goal`, on a square map that does not wrap.
    #[inline]
    pub fn ruler(&self, goal: Cell) -> Ruler {
        Ruler { shape: self.shape, goal: self.shape.split(goal), turn: self.distance_across(1, 1) - STRAIGHT }
    }

    /// Grows with the straight-line distance between places that are `du` and `dv` apart.
    pub fn squared_distance(&self, du: u64, dv: u64) -> u128 {
        let (across, down) = self.moves.metric();
        across as u128 * u128::from(du).pow(2) + down as u128 * u128::from(dv).pow(2)
    }

    #[inline]
    fn shift(&self, line: i64) -> i64 {
        (line + self.parity) & 1
    }

    /// 1 if the cell's line is shifted.
    #[inline]
    fn shift_of(&self, cell: Cell) -> i64 {
        self.moves.stagger().map_or(0, |stagger| {
            let (column, row) = self.shape.split(cell);
            self.shift(if stagger.shifts_rows() { row } else { column } as i64)
        })
    }
}

/// The distance in the array to a neighbour, from a line with this `shift`.
/// Where this is inlined, the compiler tests the stagger that a square rule lacks, and valgrind reports that.
#[inline(never)]
fn flat_offset(moves: Moves, stride: usize, shift: i64, direction: Direction) -> isize {
    let (right, down) = columns_and_rows(moves, shift, moves.vector(direction));
    down as isize * stride as isize + right as isize
}

/// The columns and rows that a vector moves by, from a line with this `shift`.
#[inline]
fn columns_and_rows(moves: Moves, shift: i64, (du, dv): Place) -> (i64, i64) {
    match moves.stagger() {
        None => (du, dv),
        Some(stagger) if stagger.shifts_rows() => ((du + shift) >> 1, dv),
        Some(_) => (du, (dv + shift) >> 1),
    }
}

/// [`Lattice::distance`] to one cell of a square map, without a branch.
#[derive(Clone, Copy)]
pub struct Ruler {
    shape: Shape,
    /// Its column and row.
    pub goal: (usize, usize),
    /// What it adds to a straight step to move one cell sideways as well.
    turn: Cost,
}

impl Ruler {
    #[inline]
    pub fn distance(&self, cell: Cell) -> Cost {
        let (column, row) = self.shape.split(cell);
        self.distance_from(column, row)
    }

    #[inline]
    pub fn distance_from(&self, column: usize, row: usize) -> Cost {
        let (across, down) = (column.abs_diff(self.goal.0) as Cost, row.abs_diff(self.goal.1) as Cost);
        across.max(down) * STRAIGHT + across.min(down) * self.turn
    }
}
