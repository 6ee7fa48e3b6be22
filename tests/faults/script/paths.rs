//! Finding paths.

use std::mem;

use astar::ffi::*;
use astar::{Form, PathInfo, Penalty, Point, Query};

use super::arguments::Versioned;
use super::calling::assert_refused;
use super::{Done, Session};

pub const PATH_FLAGS: u32 = ASTAR_WAYPOINTS
    | ASTAR_NEAREST
    | ASTAR_SMOOTH
    | ASTAR_COST_ONLY
    | ASTAR_LIMIT_COST
    | ASTAR_ALLOW_BLOCKED_GOAL
    | ASTAR_IN_RANGE
    | ASTAR_ALLOW_BLOCKED_START
    | ASTAR_GOAL_LIST;

pub fn form(flags: u32) -> Form {
    match (flags & ASTAR_SMOOTH, flags & ASTAR_WAYPOINTS) {
        (0, 0) => Form::Cells,
        (0, _) => Form::Waypoints,
        _ => Form::Smooth,
    }
}

/// A query, and the arrays that it points to.
pub struct Request {
    pub raw: AstarQuery,
    goals: Vec<Point>,
    blocked: Vec<Point>,
    penalties: Vec<Penalty>,
}

impl Request {
    pub fn query(&self) -> Query<'_> {
        let has = |flag| self.raw.flags & flag != 0;
        Query {
            goals: &self.goals,
            goal_list: has(ASTAR_GOAL_LIST),
            blocked: &self.blocked,
            max_cost: has(ASTAR_LIMIT_COST).then_some(self.raw.max_cost),
            form: form(self.raw.flags),
            nearest: has(ASTAR_NEAREST),
            allow_blocked_goal: has(ASTAR_ALLOW_BLOCKED_GOAL),
            allow_blocked_start: has(ASTAR_ALLOW_BLOCKED_START),
            range: has(ASTAR_IN_RANGE).then_some(self.raw.range),
            penalties: &self.penalties,
            blind: has(ASTAR_BLIND),
            ..Query::new(self.raw.start, self.raw.goal)
        }
    }

    /// The info of a right answer whose points belong at `offset` in `room`, where they are if they fit.
    #[track_caller]
    pub fn expect(&self, (info, path): &(PathInfo, Vec<Point>), room: &[AstarPoint], offset: usize) -> AstarPathInfo {
        let mut status = info.outcome as AstarStatus;
        if self.length(path) > 0 {
            match room.get(offset..offset + path.len()) {
                Some(written) => assert_eq!(written.iter().map(|&point| point.into()).collect::<Vec<Point>>(), *path),
                None => status = ASTAR_ERROR_BUFFER_TOO_SMALL,
            }
        }
        let (point_count, goal_index) = (info.point_count as u32, info.goal_index as u32);
        AstarPathInfo {
            struct_size: INFO_SIZE,
            point_count,
            cost: info.cost,
            goal_index,
            status,
            offset: offset as u64,
        }
    }

    /// The room that a path takes.
    fn length(&self, path: &[Point]) -> usize {
        if self.raw.flags & ASTAR_COST_ONLY == 0 { path.len() } else { 0 }
    }
}

const INFO_SIZE: u32 = size_of::<AstarPathInfo>() as u32;

/// Compares as much of an info as the caller has room for.
#[track_caller]
pub fn assert_reported(status: AstarStatus, info: &Versioned, expected: AstarPathInfo) {
    let (words, known) = (unsafe { mem::transmute::<AstarPathInfo, [u32; 8]>(expected) }, info.0.len().min(8));
    assert_eq!((status, &info.0[1..known]), (expected.status, &words[1..known]), "{expected:?}");
}

impl Session {
    /// Half of all requests are plain, since those have the most searches to themselves.
    pub fn request(&mut self, takes: u32) -> Request {
        let is_plain = self.dice.chance(0.5);
        let flags = self.flags(takes) & if is_plain { !takes } else { u32::MAX };
        let (start, mut goal) = (
            self.point(if flags & ASTAR_ALLOW_BLOCKED_START == 0 { Self::cell } else { Self::sore_cell }),
            self.cell(),
        );
        let mut points = |draw| if is_plain { Vec::new() } else { self.points(0, draw) };
        let mut blocked = points(Self::sore_cell);
        let mut goals = if flags & ASTAR_NEAREST == 0 { points(Self::cell) } else { self.wishes() };
        if flags & ASTAR_NEAREST != 0 {
            goal = self.wishes().pop().unwrap_or(goal);
        } else if goals.is_empty() && flags & ASTAR_GOAL_LIST == 0 && self.spoils() {
            goal = self.off_the_map();
        }
        let mut penalties = if is_plain { Vec::new() } else { self.penalties() };
        let raw = AstarQuery {
            struct_size: size_of::<AstarQuery>() as u32,
            flags,
            start: start.into(),
            goal: goal.into(),
            max_cost: self.limit(flags).unwrap_or(0.0),
            goal_count: goals.len() as u32,
            blocked_count: blocked.len() as u32,
            goals: self.array(&mut goals).cast(),
            blocked: self.array(&mut blocked).cast(),
            range: if flags & ASTAR_IN_RANGE == 0 { 0.0 } else { self.range() },
            penalty_count: penalties.len() as u32,
            reserved: self.value(0, &[1]),
            penalties: self.array(&mut penalties).cast(),
            sight: std::ptr::null(),
        };
        Request { raw, goals, blocked, penalties }
    }

    /// Goals for the nearest cell, which may lie anywhere.
    fn wishes(&mut self) -> Vec<Point> {
        let count = self.dice.pick(&[0, 0, 1, 3]);
        (0..count).map(|_| if self.dice.chance(0.4) { self.off_the_map() } else { self.sore_cell() }).collect()
    }

    fn right_answer(&mut self, at: usize, request: &Request) -> (PathInfo, Vec<Point>) {
        let (judge, mut path) = (self.judge(at), Vec::new());
        let info = judge.twin.find_path(&request.query(), &mut path).unwrap();
        judge.model.assert_path(&request.query(), info, &path);
        self.trail.clone_from(&path);
        (info, path)
    }

    pub fn find_path(&mut self) -> Done {
        let ((at, grid), request, mut room) = (self.grid(), self.request(PATH_FLAGS), self.room());
        let (mut query, mut info) = (self.versioned(&request.raw, 24), self.info());
        let (query, out_info) = (self.pointer(query.raw()), self.pointer(info.raw()));
        let (points, capacity) = (self.array(&mut room), room.len());
        let status = self.call(|| unsafe { astar_find_path(grid, query, points, capacity, out_info) })?;
        assert_reported(status, &info, request.expect(&self.right_answer(at, &request), &room, 0));
        Some(())
    }

    pub fn find_paths(&mut self) -> Done {
        // A bad query spoils only its own answer.
        let count = self.dice.0.usize(1..5);
        let draw = |_| (self.request(PATH_FLAGS), mem::take(&mut self.is_spoiled));
        let requests: Vec<_> = (0..count).map(draw).collect();
        let mut queries: Vec<_> = requests.iter().map(|(request, _)| request.raw).collect();
        let mut infos = vec![AstarPathInfo { struct_size: INFO_SIZE, ..AstarPathInfo::default() }; count];
        infos[count - 1].struct_size = self.value(INFO_SIZE, &[0, 16, INFO_SIZE + 8]);
        let query_stride = self.value(size_of::<AstarQuery>(), &[0, 24, usize::MAX]);
        let info_stride = self.value(size_of::<AstarPathInfo>(), &[0, 16, usize::MAX]);
        let ((at, grid), mut room) = (self.grid(), self.room());
        let (queries, out_infos) = (self.array(&mut queries), self.array(&mut infos));
        let (points, capacity) = (self.array(&mut room), room.len());
        let status = self.call(|| unsafe {
            astar_find_paths(grid, queries, query_stride, count, points, capacity, out_infos, info_stride)
        })?;

        let mut offset = 0;
        for ((request, is_spoiled), info) in requests.iter().zip(infos) {
            if *is_spoiled {
                assert_refused(info.status);
            } else {
                let answer = self.right_answer(at, request);
                assert_eq!(info, request.expect(&answer, &room, offset));
                offset += request.length(&answer.1);
            }
        }
        assert_eq!(status, if offset <= capacity { ASTAR_OK } else { ASTAR_ERROR_BUFFER_TOO_SMALL });
        Some(())
    }
}
