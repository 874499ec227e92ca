//! Every question's examples, in teaching order.

use super::facts::Example;
use super::registry::questions;

pub fn examples() -> Vec<&'static Example> {
    let (mut all, order) = (Vec::<&Example>::new(), |example: &Example| (example.topic, example.place));
    // There are few, and a sort's code is large.
    for example in questions().flat_map(|question| question.facts().examples) {
        all.insert(all.partition_point(|other| order(other) < order(example)), example);
    }
    all
}
