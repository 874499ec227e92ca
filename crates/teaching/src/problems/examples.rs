//! Every question's examples, in teaching order.

use super::facts::Example;
use super::registry::questions;

pub fn examples() -> Vec<&'static Example> {
    let mut all: Vec<&Example> = questions().flat_map(|question| question.facts().examples).collect();
    all.sort_by_cached_key(|example| i64::from(example.place));
    all.sort_by_cached_key(|example| example.topic as i64);
    all
}
