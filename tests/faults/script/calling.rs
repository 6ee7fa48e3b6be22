//! Making a call, and what must hold for every call of its shape.

use astar::ffi::*;

use super::{Done, Session};
use crate::fuse;

impl Session {
    /// Gives the status of a call that had good arguments and ran to its end.
    #[track_caller]
    pub fn call(&mut self, call: impl FnOnce() -> AstarStatus) -> Option<AstarStatus> {
        let (status, is_struck) = fuse::burn(self.call.fuse, call);
        if is_struck {
            self.struck = Some(self.call.function);
            assert_eq!(status, self.setting.fault);
        } else if self.has_panicked() && status == ASTAR_ERROR_INTERNAL {
            // A handle may refuse every call after a panic.
        } else if self.is_spoiled {
            assert_refused(status);
        } else {
            return Some(status);
        }
        None
    }

    #[track_caller]
    pub fn call_ok(&mut self, call: impl FnOnce() -> AstarStatus) -> Done {
        self.call(call).map(|status| assert_eq!(status, ASTAR_OK))
    }

    /// A call that gives a value through its last argument.
    #[track_caller]
    pub fn ask<T: Default>(&mut self, call: impl FnOnce(*mut T) -> AstarStatus) -> Option<(AstarStatus, T)> {
        let mut value = T::default();
        let out = self.pointer(&raw mut value);
        self.call(|| call(out)).map(|status| (status, value))
    }

    #[track_caller]
    pub fn ask_ok<T: Default>(&mut self, call: impl FnOnce(*mut T) -> AstarStatus) -> Option<T> {
        self.ask(call).inspect(|answer| assert_eq!(answer.0, ASTAR_OK)).map(|answer| answer.1)
    }

    /// A call that makes a handle.
    #[track_caller]
    pub fn make<T>(&mut self, call: impl FnOnce(*mut *mut T) -> AstarStatus) -> Option<(AstarStatus, *mut T)> {
        let mut handle = std::ptr::dangling_mut();
        let out = self.pointer(&raw mut handle);
        let status = self.call(|| call(out));
        if out == &raw mut handle && !self.has_panicked() {
            assert_eq!(handle.is_null(), status.is_none());
        }
        status.map(|status| (status, handle))
    }

    /// A call that lists items in the caller's room.
    #[track_caller]
    pub fn list<T: Default + Clone>(
        &mut self,
        call: impl FnOnce(*mut T, usize, *mut usize) -> AstarStatus,
    ) -> Option<Listing<T>> {
        let mut room = self.room();
        let (items, capacity) = (self.array(&mut room), room.len());
        let (status, count) = self.ask(|out| call(items, capacity, out))?;
        Some(Listing { status, count, room })
    }

    /// Frees one of `handles`, which has no status to return.
    pub fn release<T>(&mut self, handles: fn(&mut Self) -> &mut Vec<T>) -> Done {
        let at = usize::from(self.call.handle).checked_rem(handles(self).len())?;
        let handle = handles(self).remove(at);
        if fuse::burn(self.call.fuse, || drop(handle)).1 {
            self.struck = Some(self.call.function);
        }
        Some(())
    }

    pub fn has_panicked(&self) -> bool {
        self.struck.is_some() && self.setting.fault == ASTAR_ERROR_INTERNAL
    }
}

pub struct Listing<T> {
    pub status: AstarStatus,
    count: usize,
    room: Vec<T>,
}

impl<T: PartialEq + std::fmt::Debug> Listing<T> {
    #[track_caller]
    pub fn assert_holds<U: Copy + Into<T>>(&self, status: AstarStatus, items: &[U]) {
        let fits = items.len() <= self.room.len();
        assert_eq!((self.status, self.count), (if fits { status } else { ASTAR_ERROR_BUFFER_TOO_SMALL }, items.len()));
        if fits {
            assert_eq!(self.room[..items.len()], items.iter().map(|&item| item.into()).collect::<Vec<T>>());
        }
    }
}

#[track_caller]
pub fn assert_refused(status: AstarStatus) {
    let is_refusal = matches!(
        status,
        ASTAR_ERROR_NULL_POINTER
            | ASTAR_ERROR_INVALID_ARGUMENT
            | ASTAR_ERROR_OUT_OF_BOUNDS
            | ASTAR_ERROR_TOO_LARGE
            | ASTAR_ERROR_UNSUPPORTED
            | ASTAR_ERROR_CORRUPT
    );
    assert!(is_refusal, "a bad argument gave {status}");
}
