//! Every public item with its exact types, a file for each module. The compiler is the test.
//!
//! A function is coerced to a pointer or, where it is generic or async, called by one that repeats its signature.

// The types are spelt as they were released.
#![allow(clippy::type_complexity)]

/// In a tuple, which is never coerced.
macro_rules! exactly {
    ($value:expr, $type:ty) => {
        let found = ($value,);
        let _: ($type,) = found;
    };
}

/// A struct that a program may build by literal and take apart whole, so it can gain no field.
macro_rules! all_fields {
    ($name:ident $(<$life:lifetime>)? { $($field:ident: $type:ty),+ $(,)? }) => {
        some_fields!($name $(<$life>)? { $($field: $type),+ });
        const _: () = {
            fn _rebuild $(<$life>)? ($name { $($field),+ }: $name $(<$life>)?) -> $name $(<$life>)? {
                $name { $($field),+ }
            }
        };
    };
}

/// Fields that a program may read and write.
macro_rules! some_fields {
    ($name:ident $(<$life:lifetime>)? { $($field:ident: $type:ty),+ $(,)? }) => {
        const _: () = {
            fn _borrow $(<$life>)? ($name { $($field,)+ .. }: &mut $name $(<$life>)?) {
                $(exactly!($field, &mut $type);)+
            }
        };
    };
}

/// An enum that a program may match with no wildcard, so it can gain no variant.
macro_rules! variants {
    ($name:ident $(<$life:lifetime>)? {
        $($variant:ident $(($($part:ty),+))? $({ $($field:ident: $type:ty),+ })?),+ $(,)?
    }) => {
        const _: () = {
            fn _match $(<$life>)? (value: $name $(<$life>)?) {
                match value {
                    $($name::$variant { $($($field,)+)? .. } => { $($(exactly!($field, $type);)+)? })+
                }
                $(variant!($name::$variant $(($($part),+))? $({ $($field: $type),+ })?);)+
            }
        };
    };
}

macro_rules! variant {
    ($name:ident::$variant:ident) => {
        let _: $name = $name::$variant;
    };
    ($name:ident::$variant:ident($($part:ty),+)) => {
        let _: fn($($part),+) -> _ = $name::$variant;
    };
    ($name:ident::$variant:ident { $($field:ident: $type:ty),+ }) => {
        let _ = |$($field: $type),+| $name::$variant { $($field),+ };
    };
}

/// Only the type: a limit may rise.
macro_rules! constant {
    ($name:path, $type:ty) => {
        const _: fn() = || {
            exactly!(&$name, &$type);
        };
    };
}

macro_rules! implements {
    ($type:ty: $($bound:path),+) => {
        const _: fn() = {
            fn bounded<T: $($bound +)+>() {}
            bounded::<$type>
        };
    };
}

mod app;
mod board;
mod count;
mod dp;
mod draw;
mod export;
mod job;
mod lesson;
mod markup;
mod notation;
mod practice;
mod problems;
mod random;
mod root;
mod settings;
mod view;
