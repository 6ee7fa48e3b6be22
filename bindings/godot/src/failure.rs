//! Errors in Godot's way: the message goes to the debugger, and the call returns a value that stands for "nothing".

use astar::Error;
use godot::global::Error as Code;
use godot::meta::Element;
use godot::meta::error::{CallOutcome, ErrorToGodot};
use godot::prelude::*;

pub type Result<T> = std::result::Result<T, Failure>;

/// Why a call was refused.
#[derive(Debug)]
pub struct Failure {
    kind: Error,
    message: String,
}

impl Failure {
    pub fn invalid(message: impl Into<String>) -> Self {
        Self { kind: Error::InvalidArgument, message: message.into() }
    }

    pub fn unsupported(message: &str) -> Self {
        Self { kind: Error::Unsupported, message: message.into() }
    }

    pub fn outside(place: impl std::fmt::Display, region: Rect2i) -> Self {
        Self { kind: Error::OutOfBounds, message: format!("{}: {place} is not in {region}", Error::OutOfBounds) }
    }

    /// Pushes the message as an engine error.
    pub fn report(self) -> Code {
        godot_error!("astar: {}", self.message);
        match self.kind {
            Error::InvalidArgument => Code::ERR_INVALID_PARAMETER,
            Error::OutOfBounds | Error::TooLarge => Code::ERR_PARAMETER_RANGE_ERROR,
            Error::OutOfMemory => Code::ERR_OUT_OF_MEMORY,
            Error::Unsupported => Code::ERR_UNAVAILABLE,
            Error::Corrupt => Code::ERR_FILE_CORRUPT,
            Error::NewerFormat => Code::ERR_FILE_UNRECOGNIZED,
            _ => Code::ERR_BUG,
        }
    }

    /// Pushes the message, for a call whose type has no [`Fallback`] that would do.
    pub fn report_as<T>(self, value: T) -> T {
        self.report();
        value
    }
}

impl From<Error> for Failure {
    fn from(kind: Error) -> Self {
        Self { kind, message: kind.to_string() }
    }
}

/// A return type with a value for a refused call.
pub trait Fallback: ToGodot {
    fn fallback(code: Code) -> Self;
}

impl<T: Fallback> ErrorToGodot<T> for Failure {
    type Mapped = T;

    fn result_to_godot(result: Result<T>) -> CallOutcome<T> {
        CallOutcome::Return(result.unwrap_or_else(|failure| T::fallback(failure.report())))
    }
}

impl Fallback for Code {
    fn fallback(code: Code) -> Self {
        code
    }
}

impl<T: GodotClass> Fallback for Option<Gd<T>> {
    fn fallback(_: Code) -> Self {
        None
    }
}

impl<T: Element> Fallback for Array<T> {
    fn fallback(_: Code) -> Self {
        Self::new()
    }
}

macro_rules! fallbacks {
    ($($type:ty => $value:expr,)*) => {$(
        impl Fallback for $type {
            fn fallback(_: Code) -> Self {
                $value
            }
        }
    )*};
}

fallbacks! {
    bool => false,
    i64 => 0,
    f64 => f64::INFINITY,
    Vector2 => Self::ZERO,
    Vector2i => Self::ZERO,
    VarDictionary => Self::new(),
    PackedInt32Array => Self::new(),
    PackedInt64Array => Self::new(),
    PackedByteArray => Self::new(),
    PackedFloat64Array => Self::new(),
    PackedVector2Array => Self::new(),
}
