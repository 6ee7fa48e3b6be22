//! Reading and changing the map.

use astar::ffi::*;
use astar::{Grid, MAX_SIDE, Rect, Result};

use super::{Done, Session};
use crate::model::{Map, index, points};

type AreaCall = unsafe extern "C" fn(*mut AstarGrid, *const AstarRect, *const u8, usize) -> AstarStatus;

impl Session {
    pub fn get_cells(&mut self) -> Done {
        let (grid, (area, count)) = (self.grid().1, self.area());
        let (mut rect, mut values) = (area.into(), vec![0; count]);
        let (rect, out) = (self.pointer(&raw mut rect), self.array(&mut values));
        self.call_ok(|| unsafe { astar_get_cells(grid, rect, out, count) })?;
        assert!(points(area).map(|cell| self.map.values[index(self.map.bounds, cell).unwrap()]).eq(values));
        Some(())
    }

    pub fn set_cells(&mut self) -> Done {
        let walls = self.dice.pick(&[0.0, 0.2, 0.4, 1.0]);
        let value =
            |session: &mut Self| u8::from(!session.dice.chance(walls)) * session.dice.open_value(session.ground, 0.05);
        self.set_area(astar_set_cells, Map::set_cells, Grid::set_cells, value)
    }

    pub fn set_exits(&mut self) -> Done {
        let fences = self.dice.pick(&[0.0, 0.1, 1.0]);
        let mask =
            |session: &mut Self| if session.dice.chance(fences) { session.dice.0.u8(..) } else { ASTAR_EXIT_ALL };
        self.set_area(astar_set_exits, Map::set_exits, Grid::set_exits, mask)
    }

    fn set_area(
        &mut self,
        call: AreaCall,
        in_map: fn(&mut Map, Rect, &[u8]),
        in_twin: fn(&Grid, Rect, &[u8]) -> Result<()>,
        draw: impl Fn(&mut Self) -> u8,
    ) -> Done {
        let (grid, (area, count)) = (self.grid().1, self.area());
        let (mut rect, mut items) = (area.into(), (0..count).map(|_| draw(self)).collect::<Vec<_>>());
        let (rect, input) = (self.pointer(&raw mut rect), self.array(&mut items));
        self.call_ok(|| unsafe { call(grid, rect, input, count) })
            .map(|()| self.mirror(|map| in_map(map, area, &items), |twin| in_twin(twin, area, &items)))
    }

    pub fn get_exits(&mut self) -> Done {
        let (grid, (area, count)) = (self.grid().1, self.area());
        let (mut rect, mut exits) = (area.into(), vec![0; count]);
        let (rect, out) = (self.pointer(&raw mut rect), self.array(&mut exits));
        self.call_ok(|| unsafe { astar_get_exits(grid, rect, out, count) })?;
        assert!(points(area).map(|cell| self.map.exits[index(self.map.bounds, cell).unwrap()]).eq(exits));
        Some(())
    }

    /// The fields go, since they would still be read by the old bounds.
    pub fn resize(&mut self) -> Done {
        let ((at, grid), bounds) = (self.grid(), self.dice.resized(&self.map));
        self.is_spoiled |= bounds.width.max(bounds.height) > MAX_SIDE;
        let bad = [
            Rect { width: 0, ..bounds },
            Rect { width: MAX_SIDE + 1, ..bounds },
            Rect { y: i32::MAX, height: 2, ..bounds },
        ];
        let mut rect: AstarRect = self.value(bounds, &bad).into();
        let rect = self.pointer(&raw mut rect);
        self.call_ok(|| unsafe { astar_resize(grid, rect) })?;
        let moves = self.grids[at].unit.moves;
        self.searches.retain(|search| search.unit.moves == moves);
        (self.trail, self.fields) = Default::default();
        self.mirror(|map| map.resize(moves, bounds), |twin| twin.resize(bounds));
        Some(())
    }

    pub fn mirror(&mut self, in_map: impl FnOnce(&mut Map), in_twin: impl Fn(&Grid) -> Result<()>) {
        self.searches.iter().for_each(|search| in_twin(&search.run.ground).unwrap());
        let old = self.map.clone();
        in_map(&mut self.map);
        if old != self.map {
            self.version += 1;
            self.grids.iter_mut().for_each(|grid| grid.judge = None);
        }
    }
}
