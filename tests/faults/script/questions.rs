//! Questions that need no path.

use astar::ffi::*;

use super::paths::form;
use super::{Done, Session};

impl Session {
    pub fn is_reachable(&mut self) -> Done {
        let ((at, grid), start, goal) = (self.grid(), self.point(Self::cell), self.point(Self::cell));
        let answer = self.ask_ok(|out| unsafe { astar_is_reachable(grid, start.into(), goal.into(), out) })?;
        assert_eq!(answer, self.judge(at).model.is_reachable(start, goal).into());
        Some(())
    }

    pub fn line_of_sight(&mut self) -> Done {
        let ((at, grid), from, to) = (self.grid(), self.point(Self::sore_cell), self.point(Self::sore_cell));
        let answer = self.ask_ok(|out| unsafe { astar_line_of_sight(grid, from.into(), to.into(), out) })?;
        assert_eq!(answer, self.judge(at).model.line_of_sight(from, to).into());
        Some(())
    }

    pub fn can_see(&mut self) -> Done {
        let ((at, grid), from, to) = (self.grid(), self.point(Self::sore_cell), self.point(Self::sore_cell));
        let answer = self.ask_ok(|out| unsafe { astar_can_see(grid, from.into(), to.into(), out) })?;
        assert_eq!(answer, i32::from(self.judge(at).model.can_see(from, to)));
        Some(())
    }

    pub fn visible_cells(&mut self) -> Done {
        let ((at, grid), eye, range) = (self.grid(), self.point(Self::sore_cell), self.range());
        let listing = self.list(|points, capacity, count| unsafe {
            astar_visible_cells(grid, eye.into(), range, points, capacity, count)
        })?;
        let mut right = Vec::new();
        self.judge(at).twin.visible_cells(eye, range, &mut right).unwrap();
        listing.assert_holds(ASTAR_OK, &right);
        Some(())
    }

    pub fn closest_open(&mut self) -> Done {
        let ((at, grid), point) =
            (self.grid(), if self.dice.chance(0.3) { self.off_the_map() } else { self.sore_cell() });
        let answer = self.ask(|out| unsafe { astar_closest_open(grid, point.into(), out) })?;
        let right = self.judge(at).twin.closest_open(point).unwrap();
        assert_eq!(answer, right.map_or((ASTAR_NO_PATH, point.into()), |cell| (ASTAR_OK, cell.into())));
        Some(())
    }

    pub fn steps(&mut self) -> Done {
        let ((at, grid), from, mut right) = (self.grid(), self.point(Self::cell), Vec::new());
        let listing =
            self.list(|steps, capacity, count| unsafe { astar_steps(grid, from.into(), steps, capacity, count) })?;
        self.judge(at).twin.steps(from, &mut right).unwrap();
        let right: Vec<_> = right.iter().map(|step| AstarStep { point: step.point.into(), cost: step.cost }).collect();
        listing.assert_holds(ASTAR_OK, &right);
        Some(())
    }

    pub fn check_path(&mut self) -> Done {
        let ((at, grid), flags) = (self.grid(), self.flags(ASTAR_WAYPOINTS | ASTAR_SMOOTH | ASTAR_ALLOW_BLOCKED_GOAL));
        let mut path = [self.trail.clone(), self.points(0, Self::sore_cell)].concat();
        self.is_spoiled |= path.iter().any(|&point| !self.map.bounds.contains(point));
        let (points, count) = (self.array(&mut path).cast(), self.value(path.len(), &[usize::MAX, usize::MAX / 8]));
        let legal = self.ask_ok(|out| unsafe { astar_check_path(grid, points, count, flags, out) })?;
        let first_illegal = self.judge(at).model.check_path(&path, form(flags), flags & ASTAR_ALLOW_BLOCKED_GOAL != 0);
        assert_eq!(legal, first_illegal.unwrap_or(count));
        Some(())
    }

    pub fn would_block(&mut self) -> Done {
        let ((at, grid), goal) = (self.grid(), self.point(Self::cell));
        let (mut cells, mut starts) = (self.points(1, Self::sore_cell), self.points(1, Self::cell));
        let (walls, from) = (self.array(&mut cells).cast(), self.array(&mut starts).cast());
        let blocks = self.ask_ok(|out| unsafe {
            astar_would_block(grid, walls, cells.len(), from, starts.len(), goal.into(), out)
        })?;
        assert_eq!(blocks, self.judge(at).model.would_block(&cells, &starts, goal).into());
        Some(())
    }

    pub fn choke_points(&mut self) -> Done {
        let ((at, grid), goal, mut starts) = (self.grid(), self.point(Self::cell), self.points(1, Self::cell));
        self.is_spoiled = self.is_spoiled || !self.judge(at).model.supports_choke_points();
        let from = self.array(&mut starts).cast();
        let listing = self.list(|points, capacity, count| unsafe {
            astar_choke_points(grid, from, starts.len(), goal.into(), points, capacity, count)
        })?;
        let (judge, mut chokes) = (self.judge(at), Vec::new());
        judge.twin.choke_points(&starts, goal, &mut chokes).unwrap();
        listing.assert_holds(ASTAR_OK, &chokes);
        // The model needs a search for each cell, so it judges a sample.
        for cell in self.dice.0.choice(chokes.clone()).into_iter().chain([self.sore_cell(), self.cell()]) {
            assert_eq!(chokes.contains(&cell), judge.model.would_block(&[cell], &starts, goal), "{cell:?}");
        }
        Some(())
    }
}
