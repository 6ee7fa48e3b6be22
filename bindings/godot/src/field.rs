use astar::{Field, Grid, Point};
use godot::global::Error as Code;
use godot::prelude::*;

use crate::failure::Result;
use crate::field_query::{AstarFieldQuery, with_query};
use crate::layout::{Frame, Layout, SharedLayout, filled};

/// The cost and next step of every cell, to or from the closest of several sources.
///
/// It comes from [method AstarGrid.create_field], and steers any number of units, or shows where one can move.
/// It is a snapshot: after an edit of the grid it answers as before, until [method update] is called.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct AstarField {
    field: Field,
    /// That of the map as it was when the field was computed.
    layout: Layout,
    current: SharedLayout,
}

#[godot_api]
impl AstarField {
    /// Computes the field for `query`, on the grid as it is now. With the same query as before, it repairs only what
    /// edits have touched.
    #[func(gd_self)]
    fn update(mut this: Gd<Self>, query: Option<Gd<AstarFieldQuery>>) -> Result<Code> {
        let mut this = this.bind_mut();
        let layout = this.current.get();
        with_query(query.as_ref(), &layout, |query| this.field.update(query))?;
        this.layout = layout;
        Ok(Code::OK)
    }

    /// Returns [constant AstarPath.STATUS_FOUND], unless no source is open and on the map, which leaves the field empty.
    #[func]
    fn get_status(&self) -> i64 {
        self.field.outcome() as i64
    }

    /// Returns whether the grid has been edited since the field was computed.
    #[func]
    fn is_stale(&self) -> bool {
        self.field.is_stale()
    }

    /// Returns the cost between `cell` and its source, or `INF` where the field does not reach.
    #[func]
    fn get_cost(&self, cell: Vector2i) -> Result<f64> {
        Ok(self.field.cost(self.layout.point(cell)?)?.unwrap_or(f64::INFINITY))
    }

    /// Returns the cell one step nearer to the source. At a source, and where the field does not reach, that is `cell`.
    #[func]
    fn get_next(&self, cell: Vector2i) -> Vector2i {
        self.layout.point(cell).and_then(|point| self.next(point)).unwrap_or_else(|failure| failure.report_as(cell))
    }

    /// Returns the position that a round body should head for: a clear straight line at any angle leads there.
    /// Where the field does not reach, that is `position`. See [method AstarGrid.get_route] for the units.
    #[func]
    fn get_next_position(&self, position: Vector2, #[opt(default = 0.0)] radius: f64) -> Vector2 {
        let frame = Frame::new(&self.layout);
        let next = frame.in_cells(position).and_then(|position| Ok(self.field.next_position(position, radius)?));
        next.unwrap_or_else(|failure| failure.report_as(None)).map_or(position, |next| frame.on_screen(next))
    }

    /// Returns [method get_cost] for each cell of `area`, row by row.
    #[func]
    fn get_costs(&self, area: Rect2i) -> Result<PackedFloat64Array> {
        let mut costs = filled(self.layout.count(area)?, 0.0)?;
        self.layout
            .for_each_piece(area, costs.len(), |piece, part| self.field.read(piece, Some(&mut costs[part]), None))?;
        Ok(costs.into())
    }

    /// Returns [method get_next] for each cell of `area`, row by row.
    #[func]
    fn get_next_cells(&self, area: Rect2i) -> Result<Array<Vector2i>> {
        let mut next = filled(self.layout.count(area)?, Point::default())?;
        self.layout
            .for_each_piece(area, next.len(), |piece, part| self.field.read(piece, None, Some(&mut next[part])))?;
        Ok(self.layout.tiling.cells(&next))
    }

    /// Returns every cell that the field reaches, sources included.
    #[func]
    fn get_cells(&self) -> Array<Vector2i> {
        self.layout.tiling.cells(self.field.cells())
    }
}

impl AstarField {
    pub fn new(grid: &Grid, current: SharedLayout, query: Option<&Gd<AstarFieldQuery>>) -> Result<Gd<Self>> {
        let layout = current.get();
        let field = with_query(query, &layout, |query| Field::new(grid, query))?;
        Ok(Gd::from_object(Self { field, layout, current }))
    }

    fn next(&self, point: Point) -> Result<Vector2i> {
        Ok(self.layout.tiling.cell(self.field.next(point)?.unwrap_or(point)))
    }
}
