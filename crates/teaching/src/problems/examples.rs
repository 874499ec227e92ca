//! Every question's examples, in teaching order.

use super::facts::Example;
use super::registry::questions;

pub fn examples() -> Vec<&'static Example> {
    let mut all: Vec<&Example> = questions().flat_map(|question| question.facts().examples).collect();
    all.sort_unstable_by_key(|example| (example.topic, example.place, example.title));
    all
}
