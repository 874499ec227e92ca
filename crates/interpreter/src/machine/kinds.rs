//! The kinds of value that an operation has met, so that a listing in JavaScript can spell out only what it must.

use engine::count::MAX_SAFE_INTEGER;

use crate::value::{Collection, Value};

/// An operation that only ever took the [quick](super::quick) way has none noted.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Kinds(u16);

impl Kinds {
    pub const WHOLE: Self = Self(1);
    pub const NEGATIVE: Self = Self(2);
    /// Past what a double holds exactly.
    pub const HUGE: Self = Self(4);
    pub const TRUTH: Self = Self(8);
    pub const FLOAT: Self = Self(16);
    pub const TEXT: Self = Self(32);
    /// A list, a tuple or a range.
    pub const LIST: Self = Self(64);
    pub const SET: Self = Self(128);
    pub const DICT: Self = Self(256);

    #[inline]
    pub fn of(value: &Value) -> Self {
        match *value {
            Value::Int(number) if number.unsigned_abs() > MAX_SAFE_INTEGER => Self::WHOLE | Self::NEGATIVE | Self::HUGE,
            Value::Int(..0) => Self::WHOLE | Self::NEGATIVE,
            Value::Int(_) => Self::WHOLE,
            Value::Bool(_) => Self::TRUTH,
            Value::Float(_) => Self::FLOAT,
            Value::Unset | Value::None => Self::default(),
            _ => match value.items() {
                Some((Collection::Set, _)) => Self::SET,
                Some((Collection::Dict, _)) => Self::DICT,
                _ if value.is_number() => Self::WHOLE | Self::NEGATIVE | Self::HUGE,
                _ if value.letters().is_some() => Self::TEXT,
                _ => Self::LIST,
            },
        }
    }

    pub fn has(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }
}

impl std::ops::BitOr for Kinds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
