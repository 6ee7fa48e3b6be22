//! Fields.

use std::ptr::null_mut;

use astar::ffi::*;
use astar::{Field, FieldQuery, Penalty, Point};

use super::arguments::Versioned;
use super::grids::Judge;
use super::{Done, Session};
use crate::model::{Unit, points};

pub struct Handle {
    raw: *mut AstarField,
    unit: Unit,
    request: Request,
    twin: Field,
    version: u32,
}

impl Drop for Handle {
    fn drop(&mut self) {
        unsafe { astar_field_free(self.raw) }
    }
}

/// A field's query, and the arrays that it points to.
struct Request {
    raw: Versioned,
    flags: u32,
    max_cost: Option<f64>,
    sources: Vec<Point>,
    blocked: Vec<Point>,
    penalties: Vec<Penalty>,
    source_costs: Vec<u32>,
}

impl Session {
    fn field(&mut self) -> (usize, *mut AstarField) {
        self.choose(self.fields.len(), |session, at| session.fields[at].raw)
    }

    fn field_request(&mut self) -> Request {
        let flags = self.flags(ASTAR_LIMIT_COST | ASTAR_FROM_SOURCES | ASTAR_ALLOW_BLOCKED_GOAL | ASTAR_FLEE);
        self.is_spoiled |= (flags & !ASTAR_LIMIT_COST).count_ones() > 1;
        let (mut sources, mut blocked) = (self.points(0, Self::cell), self.points(0, Self::sore_cell));
        let max_cost = self.limit(flags);
        let (mut penalties, count) = (self.penalties(), if self.dice.chance(0.3) { sources.len() } else { 0 });
        let mut source_costs: Vec<_> = (0..count as u32).map(|index| self.value(3 * index, &[65_536])).collect();
        let query = AstarFieldQuery {
            struct_size: 0,
            flags,
            max_cost: max_cost.unwrap_or(0.0),
            source_count: sources.len() as u32,
            blocked_count: blocked.len() as u32,
            sources: self.array(&mut sources).cast(),
            blocked: self.array(&mut blocked).cast(),
            penalty_count: penalties.len() as u32,
            reserved: self.value(0, &[1]),
            penalties: self.array(&mut penalties).cast(),
            source_costs: if count == 0 { null_mut() } else { source_costs.as_mut_ptr() },
        };
        Request {
            raw: self.versioned(&query, std::mem::offset_of!(AstarFieldQuery, penalty_count)),
            flags,
            max_cost,
            sources,
            blocked,
            penalties,
            source_costs,
        }
    }

    fn right_field(&self, unit: &Unit, request: &Request, status: AstarStatus) -> Field {
        let query = FieldQuery {
            sources: &request.sources,
            from_sources: request.flags & ASTAR_FROM_SOURCES != 0,
            max_cost: request.max_cost,
            blocked: &request.blocked,
            allow_blocked_goal: request.flags & ASTAR_ALLOW_BLOCKED_GOAL != 0,
            penalties: &request.penalties,
            source_costs: &request.source_costs,
            flee: request.flags & ASTAR_FLEE != 0,
        };
        let judge = Judge::new(&self.map, unit);
        let field = Field::new(&judge.twin, &query).unwrap();
        judge.model.assert_field(&query, &field);
        assert_eq!(status, field.outcome() as AstarStatus);
        field
    }

    /// What a read returns in place of `fresh`. An edit that panicked may have made the field stale.
    fn read_status(&self, at: usize, fresh: AstarStatus, seen: AstarStatus) -> AstarStatus {
        let is_stale = self.fields[at].version != self.version || self.has_panicked() && seen == ASTAR_STALE;
        if is_stale { ASTAR_STALE } else { fresh }
    }

    pub fn field_create(&mut self) -> Done {
        let ((at, grid), mut request) = (self.grid(), self.field_request());
        let query = self.pointer(request.raw.raw());
        let (status, raw) = self.make(|out| unsafe { astar_field_create(grid, query, out) })?;
        let unit = self.grids[at].unit.clone();
        let twin = self.right_field(&unit, &request, status);
        self.fields.insert(0, Handle { raw, unit, request, twin, version: self.version });
        self.fields.truncate(2);
        Some(())
    }

    /// Half the updates keep the query, and so ask for a repair.
    pub fn field_update(&mut self) -> Done {
        let (at, field) = self.field();
        let mut new = (self.fields.is_empty() || self.dice.chance(0.5)).then(|| self.field_request());
        let query = new.as_mut().unwrap_or_else(|| &mut self.fields[at].request).raw.raw();
        let query = self.pointer(query);
        let status = self.call(|| unsafe { astar_field_update(field, query) })?;
        if let Some(new) = new {
            self.fields[at].request = new;
        }
        self.fields[at].twin = self.right_field(&self.fields[at].unit, &self.fields[at].request, status);
        self.fields[at].version = self.version;
        Some(())
    }

    pub fn field_free(&mut self) -> Done {
        self.release(|session| &mut session.fields)
    }

    pub fn field_is_stale(&mut self) -> Done {
        let (at, field) = self.field();
        let seen = ASTAR_STALE * self.ask_ok(|out| unsafe { astar_field_is_stale(field, out) })?;
        assert_eq!(seen, self.read_status(at, ASTAR_OK, seen));
        Some(())
    }

    pub fn field_cost(&mut self) -> Done {
        let ((at, field), point) = (self.field(), self.point(Self::cell));
        let (status, cost) = self.ask(|out| unsafe { astar_field_cost(field, point.into(), out) })?;
        let right = self.fields[at].twin.cost(point).unwrap();
        let right_status = self.read_status(at, right.map_or(ASTAR_NO_PATH, |_| ASTAR_OK), status);
        assert_eq!((status, cost), (right_status, right.unwrap_or(f64::INFINITY)));
        Some(())
    }

    pub fn field_next(&mut self) -> Done {
        let ((at, field), point) = (self.field(), self.point(Self::cell));
        let (status, next) = self.ask(|out| unsafe { astar_field_next(field, point.into(), out) })?;
        let right = self.fields[at].twin.next(point).unwrap();
        let right_status = self.read_status(at, right.map_or(ASTAR_NO_PATH, |_| ASTAR_OK), status);
        assert_eq!((status, next), (right_status, right.unwrap_or(point).into()));
        Some(())
    }

    pub fn field_read(&mut self) -> Done {
        let (at, field) = self.field();
        let (area, count) = if self.dice.chance(0.5) { self.area() } else { (self.map.bounds, self.map.values.len()) };
        let (mut rect, mut costs, mut next) = (area.into(), vec![0.0; count], vec![AstarPoint::default(); count]);
        let both = (costs.as_mut_ptr(), next.as_mut_ptr());
        let outs = self.dice.pick(&[both, both, (both.0, null_mut()), (null_mut(), both.1)]);
        let outs = self.value(outs, &[(null_mut(), null_mut()), (both.0.wrapping_byte_add(1), both.1)]);
        let rect = self.pointer(&raw mut rect);
        let status = self.call(|| unsafe { astar_field_read(field, rect, outs.0, outs.1, count) })?;
        assert_eq!(status, self.read_status(at, ASTAR_OK, status));
        let twin = &self.fields[at].twin;
        let right_costs = points(area).map(|cell| twin.cost(cell).unwrap().unwrap_or(f64::INFINITY));
        let right_next = points(area).map(|cell| AstarPoint::from(twin.next(cell).unwrap().unwrap_or(cell)));
        assert!((outs.0.is_null() || right_costs.eq(costs)) && (outs.1.is_null() || right_next.eq(next)));
        Some(())
    }

    pub fn field_cells(&mut self) -> Done {
        let (at, field) = self.field();
        let listing =
            self.list(|points, capacity, count| unsafe { astar_field_cells(field, points, capacity, count) })?;
        listing.assert_holds(self.read_status(at, ASTAR_OK, listing.status), self.fields[at].twin.cells());
        Some(())
    }
}
