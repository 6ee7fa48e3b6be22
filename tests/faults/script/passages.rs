//! Links and edges.

use astar::ffi::*;
use astar::{MAX_LINK_COST, Point};

use super::{Done, Session};

impl Session {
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
        self.mirror(|map| map.remove_link(from, to), |twin| twin.remove_link(from, to));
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

    pub fn get_links(&mut self) -> Done {
        let grid = self.grid().1;
        let listing = self.list(|links, capacity, count| unsafe { astar_get_links(grid, links, capacity, count) })?;
        let links = self.map.list_links().into_iter();
        let links = links.map(|link| AstarLink {
            from: link.from.into(),
            to: link.to.into(),
            cost: link.cost,
            edge: link.edge.into(),
        });
        listing.assert_holds(ASTAR_OK, &links.collect::<Vec<_>>());
        Some(())
    }

    pub fn set_edge(&mut self) -> Done {
        let ((at, grid), value) = (self.grid(), self.dice.pick(&[0, 1, 7, 255]));
        let (from, to) = self.side(at)?;
        self.call_ok(|| unsafe { astar_set_edge(grid, from.into(), to.into(), value) })?;
        let moves = self.grids[at].unit.moves;
        self.searches.retain(|search| search.unit.moves == moves);
        self.mirror(|map| map.set_edge(moves, from, to, value), |twin| twin.set_edge(from, to, value));
        Some(())
    }

    pub fn get_edge(&mut self) -> Done {
        let (at, grid) = self.grid();
        let (from, to) = self.side(at)?;
        let value = self.ask_ok(|out| unsafe { astar_get_edge(grid, from.into(), to.into(), out) })?;
        let exit = *self.map.sides(self.grids[at].unit.moves, from, to).iter().min().unwrap();
        assert_eq!(value, self.map.edges.get(&(from, exit)).copied().unwrap_or(0));
        Some(())
    }

    /// Two cells that most often share a side. None that have a link, since a twin of another tiling could not copy that.
    fn side(&mut self, at: usize) -> Option<(Point, Point)> {
        let (from, moves) = (self.sore_cell(), self.grids.get(at)?.unit.moves);
        let tries = [(); 4].map(|()| self.dice.near(self.map.bounds, from, 1));
        let is_side = |&to: &Point| to != from && !self.map.sides(moves, from, to).is_empty();
        let to = tries.into_iter().find(is_side);
        self.is_spoiled |= to.is_none();
        let to = if self.spoils() { self.off_the_map() } else { to.unwrap_or(tries[0]) };
        Some((from, to)).filter(|ends| !self.map.links.contains_key(ends))
    }
}
