//! What stays only because it was released. Each item converts its arguments and calls the code that took over its
//! work. Other modules do no more than re-export these, at the paths that they always had.

#![allow(deprecated)]

/// Converts both ways between a released type and the one that has grown from it. What is new is left out.
macro_rules! alike {
    ($released:ident, $current:path, [$($variant:ident),*] else $otherwise:ident) => {
        impl From<$released> for $current {
            fn from(released: $released) -> Self {
                match released { $($released::$variant => Self::$variant,)* }
            }
        }

        impl From<$current> for $released {
            fn from(current: $current) -> Self {
                [$(Self::$variant),*].into_iter().find(|&it| current == it.into()).unwrap_or(Self::$otherwise)
            }
        }
    };
    ($released:ident, $current:path, { $($field:ident),* }) => {
        #[allow(clippy::useless_conversion, clippy::needless_update)]
        impl From<$released> for $current {
            fn from(released: $released) -> Self {
                Self { $($field: released.$field.into(),)* ..Default::default() }
            }
        }

        #[allow(clippy::useless_conversion)]
        impl From<$current> for $released {
            fn from(current: $current) -> Self {
                Self { $($field: current.$field.into(),)* }
            }
        }
    };
}

pub mod app;
pub mod board;
pub mod decode;
pub mod dp;
pub mod draw;
pub mod export;
pub mod frame;
mod keys;
pub mod lesson;
pub mod markup;
pub mod practice;
pub mod problems;
mod puzzle;
pub mod root;
pub mod settings;
pub mod view;
