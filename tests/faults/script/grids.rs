//! Creating, sharing, baking and freeing grids.

use std::ptr::null;
use std::rc::Rc;

use astar::ffi::*;
use astar::{BakeOptions, Error, Grid, MAX_AGENT_SIZE, MAX_SIDE, Moves, Rect, Wrap};

use super::arguments::Versioned;
use super::{Done, Session};
use crate::model::{Map, Model, Unit};

pub struct Handle {
    raw: *mut AstarGrid,
    pub unit: Unit,
    /// Dropped by every edit.
    pub judge: Option<Rc<Judge>>,
}

impl Drop for Handle {
    fn drop(&mut self) {
        unsafe { astar_free(self.raw) }
    }
}

/// What knows the right answers for one state of the map.
pub struct Judge {
    pub model: Model,
    /// A grid that has never met a refusal or a fault, nor an edit of its cells.
    pub twin: Grid,
}

impl Judge {
    pub fn new(map: &Map, unit: &Unit) -> Self {
        Self { model: Model::new(map, unit), twin: map.grid(unit) }
    }
}

impl Session {
    pub fn grid(&mut self) -> (usize, *mut AstarGrid) {
        self.choose(self.grids.len(), |session, at| session.grids[at].raw)
    }

    pub fn judge(&mut self, at: usize) -> Rc<Judge> {
        let Handle { unit, judge, .. } = &mut self.grids[at];
        judge.get_or_insert_with(|| Rc::new(Judge::new(&self.map, unit))).clone()
    }

    /// The unit is boxed because the rules point to its table.
    fn rules(&mut self, map: &Map) -> (Box<Unit>, Versioned) {
        let [square, tables, sizes] = [0.6, 0.25, 0.2].map(|chance| self.dice.chance(chance));
        let mut unit = Box::new(self.dice.unit(square, tables, sizes));
        unit.edge_costs = self.dice.chance(0.2).then(|| self.dice.edge_costs());
        unit.diagonal_cost = self.dice.diagonal_cost(unit.moves).filter(|_| self.dice.chance(0.2));
        self.is_spoiled |= !map.suits(unit.moves);
        let code = (0..16).find(|&code| Moves::from_code(code) == Some(unit.moves)).unwrap();
        let bad_sizes = [if code < 4 { MAX_AGENT_SIZE + 1 } else { 2 }, u32::MAX];
        let rules = AstarRules {
            struct_size: 0,
            moves: self.value(code, &[-1, 16, i32::MIN, i32::MAX]),
            agent_size: self.value(unit.size, &bad_sizes),
            reserved: self.value(0, &[1, u32::MAX]),
            costs: unit.costs.as_ref().map_or(null(), |table| table.as_ptr()),
            edge_costs: unit.edge_costs.as_ref().map_or(null(), |table| table.as_ptr()),
            diagonal_cost: self.value(unit.diagonal_cost.unwrap_or(0.0), &[0.99, 2.01, -1.5, f64::NAN, f64::INFINITY]),
            wrap: self.value(u32::from(map.wrap.x) + 2 * u32::from(map.wrap.y), &[4, u32::MAX]),
            floor_height: self.value(map.floor_height, &[map.bounds.height as u32 + 1, u32::MAX]),
        };
        (unit, self.versioned(&rules, 8))
    }

    /// Starts afresh, and frees all the old handles.
    pub fn create(&mut self) -> Done {
        let (width, height) = (self.setting.sides)(&mut self.dice.0);
        let (bounds, is_tuned) = (self.dice.bounds(width, height), self.dice.chance(0.5));
        let ground = self.dice.ground(is_tuned);
        let mut values = self.dice.values(bounds, ground);
        let bad_bounds = [
            Rect { width: width + 1, ..bounds },
            Rect { width: -width, height: -height, ..bounds },
            Rect { height: 0, ..bounds },
            Rect { x: i32::MAX, y: i32::MAX, width: 2, height: 2 },
            Rect { width: MAX_SIDE + 1, ..bounds },
            Rect { width: MAX_SIDE, height: MAX_SIDE, ..bounds },
            Rect { width: i32::MAX, height: i32::MAX, ..bounds },
        ];
        let mut rect: AstarRect = self.value(bounds, &bad_bounds).into();
        let (rect, cells, count) = (self.pointer(&raw mut rect), self.array(&mut values), values.len());
        let mut map = Map::new(bounds, values.clone());
        map.wrap = Wrap::from_code(self.dice.0.u32(..16)).unwrap_or_default();
        map.floor_height = if self.dice.chance(0.2) && height < 1000 { self.dice.floor_height(height) } else { 0 };
        let (unit, mut rules) = self.rules(&map);
        let (status, raw) = self.make(|out| unsafe { astar_create(rect, cells, count, rules.raw(), out) })?;
        assert_eq!(status, ASTAR_OK);
        self.grids = vec![Handle { raw, unit: *unit, judge: None }];
        (self.map, self.ground) = (map, ground);
        (self.trail, self.fields, self.searches) = Default::default();
        Some(())
    }

    pub fn share(&mut self) -> Done {
        let (grid, (unit, mut rules)) = (self.grid().1, self.rules(&self.map.clone()));
        let (status, raw) = self.make(|out| unsafe { astar_share(grid, rules.raw(), out) })?;
        assert_eq!(status, ASTAR_OK);
        self.grids.insert(0, Handle { raw, unit: *unit, judge: None });
        self.grids.truncate(3);
        Some(())
    }

    /// Seldom the last grid, after which only fields and searches have anything to do.
    pub fn free(&mut self) -> Done {
        (self.grids.len() > 1 || self.dice.chance(0.1)).then(|| self.release(|session| &mut session.grids))?
    }

    pub fn bounds(&mut self) -> Done {
        let grid = self.grid().1;
        assert_eq!(self.ask_ok(|out| unsafe { astar_bounds(grid, out) })?, self.map.bounds.into());
        Some(())
    }

    pub fn memory_usage(&mut self) -> Done {
        let grid = self.grid().1;
        assert!(self.ask_ok(|out| unsafe { astar_memory_usage(grid, out) })? > self.map.values.len());
        Some(())
    }

    /// The twins keep their scratch, so later answers show that none depends on it.
    pub fn trim_memory(&mut self) -> Done {
        let grid = self.grid().1;
        self.call_ok(|| unsafe { astar_trim_memory(grid) })
    }

    pub fn bake(&mut self) -> Done {
        let (at, grid) = self.grid();
        let tight = self.dice.0.u64(1..64 * self.map.values.len() as u64);
        let memory_limit = self.dice.pick(&[0, 0, 0, tight, u64::MAX]);
        let options = AstarBakeOptions { struct_size: 0, reserved: self.value(0, &[1]), memory_limit };
        let mut options = self.versioned(&options, 16);
        let status = self.call(|| unsafe { astar_bake(grid, options.raw()) })?;
        let baked = self
            .judge(at)
            .twin
            .bake(BakeOptions { memory_limit: Some(memory_limit as usize).filter(|&limit| limit > 0) });
        let is_refused = memory_limit == tight && baked == Err(Error::TooLarge);
        assert_eq!(status, if is_refused { ASTAR_ERROR_TOO_LARGE } else { ASTAR_OK });
        Some(())
    }

    pub fn is_baked(&mut self) -> Done {
        let (at, grid) = self.grid();
        let baked = self.ask_ok(|out| unsafe { astar_is_baked(grid, out) })?;
        assert_eq!(baked, self.judge(at).twin.is_baked().unwrap().into());
        Some(())
    }

    pub fn bake_progress(&mut self) -> Done {
        let (at, grid) = self.grid();
        let progress = self.ask_ok(|out| unsafe { astar_bake_progress(grid, out) })?;
        assert_eq!(progress.to_bits(), f32::from(self.judge(at).twin.is_baked().unwrap()).to_bits());
        Some(())
    }
}
