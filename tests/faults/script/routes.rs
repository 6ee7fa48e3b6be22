//! Routes, and the moves of a round body. tests/routes judges the twin's answers.

use std::ptr::null_mut;

use astar::ffi::*;
use astar::{Error, Field, FieldQuery, Grid, Penalty, Position, Result, RouteQuery, Stop};

use super::paths::assert_reported;
use super::{Done, Session};

type RawMove =
    unsafe extern "C" fn(*const AstarGrid, AstarPosition, AstarPosition, f64, *mut AstarPosition) -> AstarStatus;
type Move = fn(&Grid, Position, Position, f64) -> Result<Option<Stop>>;

impl Session {
    /// A grid, and a radius for its unit. A map that has no routes spoils the call.
    fn body(&mut self) -> (usize, *mut AstarGrid, f64) {
        let (at, grid) = self.grid();
        let Some(handle) = self.grids.get(at) else { return (at, grid, 0.0) };
        let (most, share) = (f64::from(handle.unit.size.max(1)) / 2.0, self.dice.pick(&[0.0, 0.3, 0.8, 1.0]));
        self.is_spoiled |= self.judge(at).twin.check_route(&[], 0.0) == Err(Error::Unsupported);
        (at, grid, self.value(most * share, &[f64::NAN, f64::INFINITY, -0.1, most + 0.001]))
    }

    fn position(&mut self) -> Position {
        let cell = self.sore_cell();
        let [right, down] = [(); 2].map(|()| f64::from(self.dice.0.u8(..8)) / 8.0);
        let good = Position::new(f64::from(cell.x) + right, f64::from(cell.y) + down);
        self.value(good, &[Position { x: f64::NAN, ..good }, Position { y: f64::NEG_INFINITY, ..good }])
    }

    pub fn find_route(&mut self) -> Done {
        let ((at, grid, radius), start, goal) = (self.body(), self.position(), self.position());
        let flags =
            self.flags(ASTAR_NEAREST | ASTAR_COST_ONLY | ASTAR_LIMIT_COST | ASTAR_IN_RANGE | ASTAR_ALLOW_BLOCKED_START);
        let (mut blocked, max_cost) = (self.points(0, Self::sore_cell), self.limit(flags));
        let cost = self.value(3, &[65_536, u32::MAX]);
        let mut penalties = [Penalty { point: self.sore_cell(), cost }];
        let range = (flags & ASTAR_IN_RANGE != 0).then(|| self.value(2.5, &[-1.0, f64::NAN]));
        let raw = AstarRouteQuery {
            flags,
            start: start.into(),
            goal: goal.into(),
            radius,
            max_cost: max_cost.unwrap_or(0.0),
            range: range.unwrap_or(0.0),
            blocked_count: blocked.len() as u32,
            penalty_count: 1,
            blocked: self.array(&mut blocked).cast(),
            penalties: self.array(&mut penalties).cast(),
            ..unsafe { std::mem::zeroed() }
        };
        let (mut raw, mut info, mut room) = (self.versioned(&raw, 48), self.info(), self.room::<AstarPosition>());
        let (query, out, positions) = (self.pointer(raw.raw()), self.pointer(info.raw()), self.array(&mut room));
        let status = self.call(|| unsafe { astar_find_route(grid, query, positions, room.len(), out) })?;

        let (nearest, plain, mut route) =
            (flags & ASTAR_NEAREST != 0, RouteQuery::new(start, goal, radius), Vec::new());
        let query = RouteQuery { blocked: &blocked, penalties: &penalties, max_cost, nearest, range, ..plain };
        let right = self.judge(at).twin.find_route(&query, &mut route).unwrap();
        let written = room.get(..if flags & ASTAR_COST_ONLY == 0 { route.len() } else { 0 });
        assert!(written.iter().copied().flatten().zip(route).all(|(&seen, right)| seen == right.into()));
        let expected = AstarPathInfo {
            point_count: right.point_count as u32,
            cost: right.cost,
            status: written.map_or(ASTAR_ERROR_BUFFER_TOO_SMALL, |_| right.outcome as AstarStatus),
            ..AstarPathInfo::default()
        };
        assert_reported(status, &info, expected);
        Some(())
    }

    pub fn check_route(&mut self) -> Done {
        let ((at, grid, radius), mut route) = (self.body(), [(); 3].map(|()| self.position()));
        let (positions, count) = (self.array(&mut route).cast(), self.value(3, &[usize::MAX, usize::MAX / 16]));
        let legal = self.ask_ok(|out| unsafe { astar_check_route(grid, positions, count, radius, out) })?;
        assert_eq!(legal, self.judge(at).twin.check_route(&route, radius).unwrap().unwrap_or(count));
        Some(())
    }

    pub fn closest_position(&mut self) -> Done {
        let ((at, grid, radius), wish) = (self.body(), self.position());
        let answer = self.ask(|out| unsafe { astar_closest_position(grid, wish.into(), radius, out) })?;
        assert_eq!(answer, found(self.judge(at).twin.closest_position(wish, radius), wish));
        Some(())
    }

    pub fn advance_body(&mut self) -> Done {
        self.move_body(astar_advance, Grid::advance)
    }

    pub fn slide(&mut self) -> Done {
        self.move_body(astar_slide, Grid::slide)
    }

    fn move_body(&mut self, call: RawMove, right: Move) -> Done {
        let ((at, grid, radius), from, to) = (self.body(), self.position(), self.position());
        let (status, end) = self.ask(|out| unsafe { call(grid, from.into(), to.into(), radius, out) })?;
        let expected = match right(&self.judge(at).twin, from, to, radius).unwrap() {
            Some(Stop { position, has_arrived }) => (if has_arrived { ASTAR_OK } else { ASTAR_PARTIAL }, position),
            None => (ASTAR_START_BLOCKED, from),
        };
        assert_eq!((status, end.into()), expected);
        Some(())
    }

    /// On a field that is made for the call.
    pub fn field_next_position(&mut self) -> Done {
        let ((at, grid, radius), from, source) = (self.body(), self.position(), self.cell());
        let (struct_size, sources, mut field) = (size_of::<AstarFieldQuery>() as u32, [source], null_mut());
        let query = AstarFieldQuery {
            struct_size,
            source_count: 1,
            sources: sources.as_ptr().cast(),
            ..unsafe { std::mem::zeroed() }
        };
        if unsafe { astar_field_create(grid, &raw const query, &raw mut field) } == ASTAR_ERROR_INTERNAL {
            assert!(self.has_panicked());
            return None;
        }
        let answer = self.ask(|out| unsafe { astar_field_next_position(field, from.into(), radius, out) });
        unsafe { astar_field_free(field) };
        let (answer, twin) = (answer?, Field::new(&self.judge(at).twin, &FieldQuery::toward(&sources)).unwrap());
        assert_eq!(answer, found(twin.next_position(from, radius), from));
        Some(())
    }
}

fn found(answer: Result<Option<Position>>, given: Position) -> (AstarStatus, AstarPosition) {
    answer.unwrap().map_or((ASTAR_NO_PATH, given.into()), |position| (ASTAR_OK, position.into()))
}
