//! Reading and changing the map.

use astar::ffi::*;
use astar::{Grid, MAX_LINK_COST, Point, Rect, Result};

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

    pub fn set_link(&mut self) -> Done {
        let (grid, (from, to)) = (self.grid().1, self.ends());
        let cost = self.dice.pick(&[0, 1, 2, 9, 300, MAX_LINK_COST]);
        let cost = self.value(cost, &[MAX_LINK_COST + 1, u32::MAX]);
        self.call_ok(|| unsafe { astar_set_link(grid, from.into(), to.into(), cost) })?;
        self.mirror(|map| _ = map.links.insert((from, to), cost), |twin| twin.set_link(from, to, cost));
        Some(())
    }

    pub fn remove_link(&mut self) -> Done {
        let (grid, (from, to)) = (self.grid().1, self.ends());
        self.call_ok(|| unsafe { astar_remove_link(grid, from.into(), to.into()) })?;
        self.mirror(|map| _ = map.links.remove(&(from, to)), |twin| twin.remove_link(from, to));
        Some(())
    }

    /// Often those of a link that there is, or of its way back.
    fn ends(&mut self) -> (Point, Point) {
        let new = (self.point(Self::sore_cell), self.point(Self::cell));
        let old = self.dice.0.choice(self.map.links.keys()).filter(|_| !self.is_spoiled);
        let ends = old.map_or(new, |&(from, to)| self.dice.pick(&[new, (from, to), (from, to), (to, from)]));
        self.is_spoiled |= ends.0 == ends.1;
        ends
    }

    fn mirror(&mut self, in_map: impl FnOnce(&mut Map), in_twin: impl Fn(&Grid) -> Result<()>) {
        self.searches.iter().for_each(|search| in_twin(&search.run.ground).unwrap());
        let old = self.map.clone();
        in_map(&mut self.map);
        if (&old.values, &old.exits, &old.links) != (&self.map.values, &self.map.exits, &self.map.links) {
            self.version += 1;
            self.grids.iter_mut().for_each(|grid| grid.judge = None);
        }
    }
}
