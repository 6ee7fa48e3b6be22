//! What can go wrong. Having no path is an [`Outcome`](crate::Outcome), not an error.

use std::{collections::TryReserveError, ffi::CStr, fmt, sync::PoisonError};

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A count, size or value is not one that the call accepts.
    InvalidArgument,
    /// A point or rectangle lies outside the grid.
    OutOfBounds,
    /// A stated limit is exceeded.
    TooLarge,
    /// An allocation failed.
    OutOfMemory,
    /// An earlier edit panicked, so the grid can no longer be trusted.
    Internal,
    /// The settings have no meaning together, such as a unit size on a hex map.
    Unsupported,
    /// The bytes are not a whole, unspoiled save.
    Corrupt,
    /// A later version of the library made the save, in a format that this one does not know.
    NewerFormat,
}

/// The result of every call that can be refused.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn message(self) -> &'static CStr {
        match self {
            Self::InvalidArgument => {
                c"invalid argument: a count does not match its rectangle, a size is not positive, or a value, flag or struct_size is unknown"
            }
            Self::OutOfBounds => c"a point or rectangle lies outside the grid's bounds",
            Self::TooLarge => {
                c"past a limit: 32768 cells a side, 2^26 cells, unit size 64, 131072 links, a link, penalty or source that costs 65535, or a bake's memory limit"
            }
            Self::OutOfMemory => c"memory ran out; nothing was changed",
            Self::Internal => c"a bug in astar stopped the call; please report it, and create the grid again if this repeats",
            Self::Unsupported => c"these settings have no meaning together, or not for this call",
            Self::Corrupt => c"the bytes are not a save of this kind, or the save is cut short or spoiled",
            Self::NewerFormat => c"the save was made by a newer version of astar; update the library to load it",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message().to_string_lossy())
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

impl<T> From<PoisonError<T>> for Error {
    fn from(_: PoisonError<T>) -> Self {
        Self::Internal
    }
}
