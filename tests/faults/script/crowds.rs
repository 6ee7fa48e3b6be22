//! Crowds. Each call gets a small one of its own, already under way, and a twin that meets no refusal or fault.

use std::ptr::null_mut;

use astar::ffi::*;
use astar::{Crowd, CrowdMode, Grid, Moves, Order, Point, Position, Rect, Unit};

use super::{Done, Session};

const BOUNDS: AstarRect = AstarRect { x: -2, y: 0, width: 9, height: 5 };
const CELLS: [u8; 45] = {
    let mut cells = [1; 45];
    (cells[4], cells[13], cells[31], cells[40]) = (0, 0, 0, 0);
    cells
};

struct Pair {
    grid: *mut AstarGrid,
    raw: *mut AstarCrowd,
    twin_grid: Grid,
    twin: Crowd,
    ids: Vec<u32>,
}

impl Drop for Pair {
    fn drop(&mut self) {
        unsafe {
            astar_free(self.grid);
            astar_crowd_free(self.raw);
        }
    }
}

fn unit(position: AstarPosition) -> AstarUnit {
    AstarUnit { struct_size: 48, position, speed: 0.5, ..unsafe { std::mem::zeroed() } }
}

fn order(goal: AstarPosition) -> AstarOrder {
    AstarOrder { struct_size: 40, goal, ..unsafe { std::mem::zeroed() } }
}

impl Session {
    fn spot(&mut self) -> Position {
        Position::new(self.dice.0.f64() * 9.0 - 2.0, self.dice.0.f64() * 5.0)
    }

    fn crowd_position(&mut self) -> Position {
        let good = self.spot();
        self.value(good, &[Position::new(f64::NAN, 1.0), Position::new(7.0, 1.0), Position::new(0.0, -1e300)])
    }

    fn unit_id(&mut self, pair: &Pair) -> u32 {
        self.value(pair.ids[0], &[0, pair.ids[2] + 1, u32::MAX])
    }

    fn pair(&mut self) -> Pair {
        let mode = if self.dice.0.bool() { CrowdMode::Free } else { CrowdMode::Tiles };
        let twin_grid = Grid::new(Rect::from(BOUNDS), &CELLS, Moves::Four).unwrap();
        let twin = Crowd::new(&twin_grid, mode).unwrap();
        let mut pair = Pair { grid: null_mut(), raw: null_mut(), twin_grid, twin, ids: vec![0; 3] };
        let goal = self.spot();
        unsafe {
            astar_create(&BOUNDS, CELLS.as_ptr(), CELLS.len(), std::ptr::null(), &raw mut pair.grid);
            astar_crowd_create(pair.grid, &AstarCrowdOptions { struct_size: 8, mode: mode as i32 }, &raw mut pair.raw);
            for id in &mut pair.ids {
                let position = self.spot();
                astar_crowd_add(pair.raw, &unit(position.into()), id);
                assert_eq!(pair.twin.add(&Unit::new(position, 0.5, 0.0)), Ok(*id));
            }
            astar_crowd_order(pair.raw, pair.ids.as_ptr(), 3, &order(goal.into()));
            pair.twin.order(&pair.ids, Order::to(goal)).unwrap();
            for _ in 0..self.dice.0.u8(..3) {
                astar_crowd_step(pair.raw);
                pair.twin.step().unwrap();
            }
        }
        pair
    }

    /// Makes a call, which `work` mirrors on the twin if it went through. The two must then go on alike.
    fn with_crowd(&mut self, work: impl FnOnce(&mut Self, &mut Pair, *mut AstarCrowd) -> Done) -> Done {
        let mut pair = self.pair();
        let raw = self.pointer(pair.raw);
        let done = work(self, &mut pair, raw);
        let (mut bytes, mut count) = ([0; 2048], 0);
        let status = unsafe {
            astar_crowd_step(pair.raw).min(astar_crowd_save(pair.raw, bytes.as_mut_ptr(), 2048, &raw mut count))
        };
        if !(self.has_panicked() && status == ASTAR_ERROR_INTERNAL) {
            pair.twin.step().unwrap();
            assert_eq!(bytes[..count], pair.twin.save().unwrap());
        }
        done
    }

    pub fn crowd_create(&mut self) -> Done {
        let pair = self.pair();
        let options = AstarCrowdOptions { struct_size: 0, mode: self.value(ASTAR_CROWD_TILES, &[-1, 2]) };
        let (grid, mut options) = (self.pointer(pair.grid), self.versioned(&options, 8));
        let (status, crowd) = self.make(|out| unsafe { astar_crowd_create(grid, options.raw(), out) })?;
        assert_eq!((status, unsafe { astar_crowd_step(crowd) }), (ASTAR_OK, ASTAR_OK));
        unsafe { astar_crowd_free(crowd) };
        Some(())
    }

    #[allow(clippy::unnecessary_wraps, reason = "as every scripted function")]
    pub fn crowd_free(&mut self) -> Done {
        let mut pair = self.pair();
        let raw = std::mem::replace(&mut pair.raw, null_mut());
        if crate::fuse::burn(self.call.fuse, || unsafe { astar_crowd_free(raw) }).1 {
            self.struck = Some(self.call.function);
        }
        Some(())
    }

    pub fn crowd_add_kind(&mut self) -> Done {
        self.with_crowd(|session, pair, crowd| {
            let grid = session.pointer(pair.grid);
            let kind = session.ask_ok(|out| unsafe { astar_crowd_add_kind(crowd, grid, out) })?;
            assert_eq!(pair.twin.add_kind(&pair.twin_grid), Ok(kind));
            Some(())
        })
    }

    pub fn crowd_add(&mut self) -> Done {
        self.with_crowd(|session, pair, crowd| {
            let (position, radius) = (session.crowd_position(), session.value(0.3, &[-1.0, 0.6, f64::NAN]));
            let new = AstarUnit { radius, kind: session.value(0, &[1, u32::MAX]), ..unit(position.into()) };
            let new = session.pointer(std::ptr::from_ref(&new).cast_mut());
            let id = session.ask_ok(|out| unsafe { astar_crowd_add(crowd, new, out) })?;
            assert_eq!(pair.twin.add(&Unit::new(position, 0.5, radius)), Ok(id));
            Some(())
        })
    }

    pub fn crowd_remove(&mut self) -> Done {
        self.with_crowd(|session, pair, crowd| {
            let id = session.unit_id(pair);
            session.call_ok(|| unsafe { astar_crowd_remove(crowd, id) }).map(|()| pair.twin.remove(id).unwrap())
        })
    }

    pub fn crowd_place(&mut self) -> Done {
        self.with_crowd(|session, pair, crowd| {
            let (id, position) = (session.unit_id(pair), session.crowd_position());
            session.call_ok(|| unsafe { astar_crowd_place(crowd, id, position.into()) })?;
            pair.twin.place(id, position).ok()
        })
    }

    pub fn crowd_set_speed(&mut self) -> Done {
        self.with_crowd(|session, pair, crowd| {
            let (id, speed) = (session.unit_id(pair), session.value(0.2, &[-0.2, 1.5, f64::NAN]));
            session.call_ok(|| unsafe { astar_crowd_set_speed(crowd, id, speed) })?;
            pair.twin.set_speed(id, speed).ok()
        })
    }

    pub fn crowd_order(&mut self) -> Done {
        self.with_crowd(|session, pair, crowd| {
            let (goal, mut ids) = (session.crowd_position(), [pair.ids[1], session.unit_id(pair)]);
            let new = AstarOrder { flags: session.value(0, &[3, 8]), ..order(goal.into()) };
            let (list, mut new) = (session.array(&mut ids), session.versioned(&new, 24));
            session.call_ok(|| unsafe { astar_crowd_order(crowd, list, 2, new.raw()) })?;
            pair.twin.order(&ids, Order::to(goal)).ok()
        })
    }

    pub fn crowd_step(&mut self) -> Done {
        self.with_crowd(|session, pair, crowd| {
            session.call_ok(|| unsafe { astar_crowd_step(crowd) }).map(|()| pair.twin.step().unwrap())
        })
    }

    pub fn crowd_read(&mut self) -> Done {
        self.with_crowd(|session, pair, crowd| {
            let (mut ids, mut state) =
                ([session.unit_id(pair)], AstarUnitState { struct_size: 64, ..unsafe { std::mem::zeroed() } });
            let (list, out, stride) =
                (session.array(&mut ids), session.pointer(&raw mut state), session.value(64, &[0, 63]));
            session.call_ok(|| unsafe { astar_crowd_read(crowd, list, 1, out, stride) })?;
            let twin = pair.twin.state(ids[0]).unwrap();
            assert_eq!((Position::from(state.position), Point::from(state.next)), (twin.position, twin.next));
            Some(())
        })
    }

    pub fn crowd_near(&mut self) -> Done {
        self.with_crowd(|session, pair, crowd| {
            let (position, distance, mut ids) =
                (session.crowd_position(), session.value(4.0, &[-1.0, f64::NAN]), Vec::new());
            let near =
                |out, room, count| unsafe { astar_crowd_near(crowd, position.into(), distance, out, room, count) };
            let listing = session.list::<u32>(near)?;
            pair.twin.near(position, distance, &mut ids).unwrap();
            listing.assert_holds(ASTAR_OK, &ids);
            Some(())
        })
    }

    pub fn crowd_save(&mut self) -> Done {
        self.with_crowd(|session, pair, crowd| {
            let listing =
                session.list::<u8>(|out, room, count| unsafe { astar_crowd_save(crowd, out, room, count) })?;
            listing.assert_holds(ASTAR_OK, &pair.twin.save().unwrap());
            Some(())
        })
    }

    pub fn crowd_load(&mut self) -> Done {
        self.with_crowd(|session, pair, crowd| {
            let before = pair.twin.save().unwrap();
            pair.twin.remove(pair.ids[0]).unwrap();
            let mut bytes = pair.twin.save().unwrap();
            let (list, count) = (session.array(&mut bytes), bytes.len());
            let done = session.call_ok(|| unsafe { astar_crowd_load(crowd, list, count) });
            pair.twin.load(if done.is_some() { &bytes } else { &before }).unwrap();
            done
        })
    }
}
