use std::fmt::{Debug, Display};

use knightly::count;
use knightly::count::{Count, Figure};
use serde::Serialize;
use serde::de::DeserializeOwned;

const _: fn(Count) -> num_bigint::BigUint = |same| same;
constant!(count::MAX_SAFE_INTEGER, u64);

variants!(Figure { Exact(u64), About { lead: u32, exponent: u32 } });
implements!(Figure: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(&Count) -> Figure = Figure::of;
const _: fn(Figure) -> bool = Figure::is_exact;
const _: fn(Figure, usize) -> Option<String> = Figure::within;
implements!(Figure: Display);
const _: fn(&Count) -> f64 = count::log10;
const _: fn(&Count, &Count) -> f64 = count::ratio;
const _: fn(&Count, &Count) -> String = count::decimal;

fn _count_digit_groups(digits: &str) -> impl Iterator<Item = &str> {
    count::digit_groups(digits)
}

fn _count_grouped(number: impl Display) -> String {
    count::grouped(number)
}

const _: fn(u64, &str) -> String = count::counted;
const _: fn(u32, u32) -> Count = count::binomial;
