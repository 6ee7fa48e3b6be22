//! Status codes, and the guard that turns errors and panics into them.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::c::c_char;
use crate::{Error, Outcome};

/// What a call did. A negative status is an error; the others are answers.
pub type AstarStatus = i32;

/// The call did what was asked.
pub const ASTAR_OK: AstarStatus = 0;
/// No goal can be reached.
pub const ASTAR_NO_PATH: AstarStatus = 1;
/// No goal can be reached, and the path leads to the nearest cell (ASTAR_NEAREST).
/// A body or a unit that stopped short of its goal has this status too.
pub const ASTAR_PARTIAL: AstarStatus = 2;
/// The unit cannot stand at the start. This is reported before a blocked goal.
pub const ASTAR_START_BLOCKED: AstarStatus = 3;
/// The unit cannot stand at any goal.
pub const ASTAR_GOAL_BLOCKED: AstarStatus = 4;
/// A stepped search has not ended yet.
pub const ASTAR_IN_PROGRESS: AstarStatus = 5;
/// An edit has outdated the field, search or bake.
pub const ASTAR_STALE: AstarStatus = 6;
/// There is a way to a goal, but none within the cost limit.
pub const ASTAR_TOO_FAR: AstarStatus = 7;
/// A pointer that the call needs is NULL.
pub const ASTAR_ERROR_NULL_POINTER: AstarStatus = -1;
/// A count, size, value, flag or alignment is not one that the call accepts.
pub const ASTAR_ERROR_INVALID_ARGUMENT: AstarStatus = -2;
/// A point or rectangle lies outside the grid.
pub const ASTAR_ERROR_OUT_OF_BOUNDS: AstarStatus = -3;
/// The answer does not fit. The count that it needs has been written.
pub const ASTAR_ERROR_BUFFER_TOO_SMALL: AstarStatus = -4;
/// A stated limit is exceeded.
pub const ASTAR_ERROR_TOO_LARGE: AstarStatus = -5;
/// An allocation failed.
pub const ASTAR_ERROR_OUT_OF_MEMORY: AstarStatus = -6;
/// A bug in the library. If it struck an edit, the grid refuses all later calls but astar_free.
pub const ASTAR_ERROR_INTERNAL: AstarStatus = -7;
/// The settings have no meaning together, or not for this call.
pub const ASTAR_ERROR_UNSUPPORTED: AstarStatus = -8;
/// The bytes are not a save of this kind, or the save is cut short or spoiled.
pub const ASTAR_ERROR_CORRUPT: AstarStatus = -9;
/// The save was made by a newer version of the library.
pub const ASTAR_ERROR_NEWER_FORMAT: AstarStatus = -10;

/// A static sentence that explains a status. Never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn astar_status_message(status: AstarStatus) -> *const c_char {
    let message = match status {
        ASTAR_OK => c"the call succeeded",
        ASTAR_NO_PATH => c"no path leads from the start to a goal",
        ASTAR_PARTIAL => c"no goal can be reached, so the path leads to the nearest cell",
        ASTAR_START_BLOCKED => c"the unit cannot stand at the start: a cell there is a wall",
        ASTAR_GOAL_BLOCKED => c"the unit cannot stand at the goal: a cell there is a wall or blocked",
        ASTAR_IN_PROGRESS => c"the search has not ended; step it again",
        ASTAR_STALE => c"the grid was edited meanwhile; restart the search, update the field or bake again",
        ASTAR_TOO_FAR => c"no path stays within the cost limit",
        ASTAR_ERROR_NULL_POINTER => c"a required pointer is null",
        ASTAR_ERROR_INVALID_ARGUMENT => Error::InvalidArgument.message(),
        ASTAR_ERROR_OUT_OF_BOUNDS => Error::OutOfBounds.message(),
        ASTAR_ERROR_BUFFER_TOO_SMALL => {
            c"the buffer is too small; call again with room for the count that was returned"
        }
        ASTAR_ERROR_TOO_LARGE => Error::TooLarge.message(),
        ASTAR_ERROR_OUT_OF_MEMORY => Error::OutOfMemory.message(),
        ASTAR_ERROR_INTERNAL => Error::Internal.message(),
        ASTAR_ERROR_UNSUPPORTED => Error::Unsupported.message(),
        ASTAR_ERROR_CORRUPT => Error::Corrupt.message(),
        ASTAR_ERROR_NEWER_FORMAT => Error::NewerFormat.message(),
        _ => c"this version of astar does not know the status",
    };
    message.as_ptr()
}

/// The library's version, such as "1.2.3", as a static string.
#[unsafe(no_mangle)]
pub extern "C" fn astar_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// A negative status, as an error that `?` can carry.
pub(super) struct Refusal(pub AstarStatus);

pub(super) type Checked<T> = Result<T, Refusal>;

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(match error {
            Error::InvalidArgument => ASTAR_ERROR_INVALID_ARGUMENT,
            Error::OutOfBounds => ASTAR_ERROR_OUT_OF_BOUNDS,
            Error::TooLarge => ASTAR_ERROR_TOO_LARGE,
            Error::OutOfMemory => ASTAR_ERROR_OUT_OF_MEMORY,
            Error::Internal => ASTAR_ERROR_INTERNAL,
            Error::Unsupported => ASTAR_ERROR_UNSUPPORTED,
            Error::Corrupt => ASTAR_ERROR_CORRUPT,
            Error::NewerFormat => ASTAR_ERROR_NEWER_FORMAT,
        })
    }
}

impl<T> From<std::sync::PoisonError<T>> for Refusal {
    fn from(poison: std::sync::PoisonError<T>) -> Self {
        Error::from(poison).into()
    }
}

pub(super) fn status_of(outcome: Outcome) -> AstarStatus {
    outcome as AstarStatus
}

/// Runs the body of an exported function, so that no panic reaches the host.
#[inline]
pub(super) fn guard(body: impl FnOnce() -> Checked<AstarStatus>) -> AstarStatus {
    // Whatever a panic leaves half changed is dropped, or lies behind a lock that it has poisoned.
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(status) | Err(Refusal(status))) => status,
        Err(payload) => discard(payload),
    }
}

#[cold]
fn discard(_payload: Box<dyn Any + Send>) -> AstarStatus {
    ASTAR_ERROR_INTERNAL
}
