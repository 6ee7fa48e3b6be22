//! The shape and numbering of a `TileSet`'s cells.
//!
//! Every layout but the square one places its cells on a lattice of half tiles, through which they are converted.

use astar::{Moves, Point, Stagger, exits};
use godot::prelude::*;

use crate::failure::{Failure, Result};

/// `TileSet.TileShape`.
#[derive(GodotConvert, Clone, Copy, PartialEq)]
#[godot(via = i64)]
enum Shape {
    Square,
    Isometric,
    HalfOffsetSquare,
    Hexagon,
}

/// `TileSet.TileLayout`.
#[derive(GodotConvert, Clone, Copy, PartialEq)]
#[godot(via = i64)]
enum Numbering {
    Stacked,
    StackedOffset,
    StairsRight,
    StairsDown,
    DiamondRight,
    DiamondDown,
}

/// `TileSet.TileOffsetAxis`.
#[derive(GodotConvert, Clone, Copy, PartialEq)]
#[godot(via = i64)]
enum Axis {
    Horizontal,
    Vertical,
}

type Pair = (i64, i64);

impl Numbering {
    /// Where a cell lies, in half tiles.
    fn place(self, axis: Axis, (x, y): Pair) -> Pair {
        let flip = i64::from(self == Self::StackedOffset);
        match (self, axis) {
            (Self::Stacked | Self::StackedOffset, Axis::Horizontal) => (2 * x + (y & 1 ^ flip), y),
            (Self::Stacked | Self::StackedOffset, Axis::Vertical) => (x, 2 * y + (x & 1 ^ flip)),
            (Self::StairsRight, _) => (2 * x + y, y),
            (Self::StairsDown, _) => (x, x + 2 * y),
            (Self::DiamondRight, _) => (x + y, y - x),
            (Self::DiamondDown, _) => (x - y, x + y),
        }
    }

    /// The inverse of [`Self::place`].
    fn number(self, axis: Axis, (across, down): Pair) -> Pair {
        match (self, axis) {
            (Self::Stacked | Self::StackedOffset, Axis::Horizontal) => (across >> 1, down),
            (Self::Stacked | Self::StackedOffset, Axis::Vertical) => (across, down >> 1),
            (Self::StairsRight, _) => ((across - down) >> 1, down),
            (Self::StairsDown, _) => (across, (down - across) >> 1),
            (Self::DiamondRight, _) => ((across - down) >> 1, (across + down) >> 1),
            (Self::DiamondDown, _) => ((across + down) >> 1, (down - across) >> 1),
        }
    }
}

const COMPASS: [(u8, Pair); 8] = [
    (exits::DOWN, (0, 1)),
    (exits::LEFT, (-1, 0)),
    (exits::UP, (0, -1)),
    (exits::RIGHT, (1, 0)),
    (exits::DOWN_LEFT, (-1, 1)),
    (exits::UP_LEFT, (-1, -1)),
    (exits::UP_RIGHT, (1, -1)),
    (exits::DOWN_RIGHT, (1, 1)),
];

#[derive(Clone, Copy)]
pub struct Tiling {
    shape: Shape,
    axis: Axis,
    godot: Numbering,
    library: Numbering,
    /// The distance between places: tiles on a square map, else half tiles.
    spacing: Vector2,
    origin: Vector2,
}

impl Tiling {
    /// Square cells, whose positions are their coordinates.
    pub const PLAIN: Self = Self {
        shape: Shape::Square,
        axis: Axis::Horizontal,
        godot: Numbering::Stacked,
        library: Numbering::Stacked,
        spacing: Vector2::ONE,
        origin: Vector2::ZERO,
    };

    pub fn of(tile_set: &Gd<Object>) -> Self {
        let [shape, layout, axis, size] =
            ["tile_shape", "tile_layout", "tile_offset_axis", "tile_size"].map(|name| tile_set.get(name));
        Self::new(shape.to(), layout.to(), axis.to(), size.to())
    }

    /// What a save keeps of the `TileSet`, if there was one.
    pub fn numbers(&self) -> Option<[i32; 5]> {
        let size = (self.origin * 2.0).to_vector2i();
        (size != Vector2i::ZERO).then_some([self.shape as i32, self.godot as i32, self.axis as i32, size.x, size.y])
    }

    pub fn from_numbers([shape, layout, axis, width, height]: [i32; 5]) -> Option<Self> {
        fn choice<T: FromGodot<Via = i64>>(number: i32) -> Option<T> {
            T::try_from_godot(number.into()).ok()
        }
        let size = (width.min(height) > 0).then_some(Vector2i::new(width, height));
        Some(Self::new(choice(shape)?, choice(layout)?, choice(axis)?, size?))
    }

    fn new(shape: Shape, godot: Numbering, axis: Axis, size: Vector2i) -> Self {
        let size = size.to_vector2();
        let square = Self { spacing: size, origin: size / 2.0, ..Self::PLAIN };
        let overlap = match shape {
            Shape::Square => return square,
            Shape::Isometric => 0.5,
            Shape::Hexagon => 0.75,
            Shape::HalfOffsetSquare => 1.0,
        };
        let library = match (shape, godot) {
            (_, Numbering::Stacked | Numbering::StackedOffset)
            | (Shape::Isometric, Numbering::DiamondRight | Numbering::DiamondDown) => godot,
            (Shape::Isometric, _) => Numbering::DiamondDown,
            _ => Numbering::Stacked,
        };
        let fraction = if axis == Axis::Horizontal { Vector2::new(0.5, overlap) } else { Vector2::new(overlap, 0.5) };
        Self { shape, axis, godot, library, spacing: size * fraction, ..square }
    }

    pub fn is_renumbered(&self) -> bool {
        self.godot != self.library
    }

    /// Whether the library sees squares, which the screen shows turned by 45°.
    fn is_turned(&self) -> bool {
        matches!(self.library, Numbering::DiamondRight | Numbering::DiamondDown)
    }

    #[inline]
    pub fn point(&self, cell: Vector2i) -> Point {
        self.renumber(self.godot, self.library, cell.to_tuple()).into()
    }

    #[inline]
    pub fn cell(&self, point: Point) -> Vector2i {
        Vector2i::from_tuple(self.renumber(self.library, self.godot, (point.x, point.y)))
    }

    #[inline]
    fn renumber(&self, from: Numbering, to: Numbering, (x, y): (i32, i32)) -> (i32, i32) {
        if from == to {
            return (x, y);
        }
        let (x, y) = to.number(self.axis, from.place(self.axis, (x.into(), y.into())));
        let saturate = |at: i64| i32::try_from(at).unwrap_or(if at < 0 { i32::MIN } else { i32::MAX });
        (saturate(x), saturate(y))
    }

    /// The centre of a cell, as `TileMapLayer.map_to_local` gives it.
    #[inline]
    #[expect(clippy::cast_precision_loss, reason = "the engine's positions are floats")]
    pub fn position(&self, cell: Vector2i) -> Vector2 {
        let cell = (cell.x.into(), cell.y.into());
        let (across, down) = if self.shape == Shape::Square { cell } else { self.godot.place(self.axis, cell) };
        self.origin + self.spacing * Vector2::new(across as real, down as real)
    }

    /// The position of one of the library's points.
    #[inline]
    pub fn centre(&self, point: Point) -> Vector2 {
        self.position(self.cell(point))
    }

    /// Whether the library sees squares.
    #[inline]
    pub fn has_squares(&self) -> bool {
        self.shape == Shape::Square || self.is_turned()
    }

    /// A line on the screen as it would be among regular tiles, where the nearest centre is that of the tile beneath.
    pub fn regular(&self, line: Vector2) -> Vector2 {
        let long = if self.shape == Shape::Isometric { 1.0 } else { real::sqrt(3.0) };
        let proportions = if self.axis == Axis::Horizontal { Vector2::new(1.0, long) } else { Vector2::new(long, 1.0) };
        line / self.spacing * proportions
    }

    pub fn cells(&self, points: &[Point]) -> Array<Vector2i> {
        Array::from(points.iter().map(|&point| self.cell(point)).collect::<Vec<_>>().as_slice())
    }

    pub fn positions(&self, points: &[Point]) -> PackedVector2Array {
        points.iter().map(|&point| self.centre(point)).collect()
    }

    /// The library's mask for exits that are named as the screen shows them.
    pub fn exits(&self, mask: u8) -> u8 {
        if !self.is_turned() {
            return mask;
        }
        let on_screen = |step: Pair| {
            let (across, down) = self.library.place(self.axis, step);
            (across.signum(), down.signum())
        };
        let is_open = |direction: Pair| COMPASS.iter().any(|&(bit, other)| other == direction && mask & bit != 0);
        COMPASS.iter().filter(|&&(_, step)| is_open(on_screen(step))).map(|&(bit, _)| bit).sum()
    }

    /// The inverse of [`Self::exits`].
    pub fn exits_on_screen(&self, mask: u8) -> u8 {
        if !self.is_turned() || mask == exits::ALL {
            return mask;
        }
        COMPASS.iter().map(|&(bit, _)| bit).filter(|&bit| self.exits(bit) & mask != 0).sum()
    }

    /// This tiling's counterpart of a rule for square cells.
    pub fn moves(&self, square: Moves) -> Result<Moves> {
        if self.has_squares() {
            return Ok(square);
        }
        let stagger = match (self.axis, self.library) {
            (Axis::Horizontal, Numbering::Stacked) => Stagger::OddRows,
            (Axis::Horizontal, _) => Stagger::EvenRows,
            (Axis::Vertical, Numbering::Stacked) => Stagger::OddColumns,
            (Axis::Vertical, _) => Stagger::EvenColumns,
        };
        match (self.shape, square) {
            (Shape::Isometric, Moves::Four) => Ok(Moves::Staggered(stagger)),
            (Shape::Isometric, Moves::Eight) => Ok(Moves::StaggeredCorners(stagger)),
            (Shape::Isometric, _) => Err(Failure::unsupported(
                "a stacked isometric map takes DIAGONAL_MODE_NEVER or DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES only",
            )),
            (_, Moves::Four) => Ok(Moves::Hex(stagger)),
            _ => Err(Failure::unsupported("cells with six neighbours have no diagonals: use DIAGONAL_MODE_NEVER")),
        }
    }
}
