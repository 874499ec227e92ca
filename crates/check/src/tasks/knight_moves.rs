//! The plain solvers that both a knight's tasks and their known mistakes use.

use std::collections::VecDeque;
use std::ops::AddAssign;

use crate::question::{Case, End, Leap};

/// The walks from the start to each square.
pub fn last_layer<T: Clone + From<u32> + for<'a> AddAssign<&'a T>>(case: &Case, jumps: &[Leap]) -> Vec<T> {
    let mut layer: Vec<T> = case.squares().map(|square| u32::from(case.is_at(case.start, square)).into()).collect();
    for _ in 0..case.moves {
        let mut next = vec![T::from(0); case.area()];
        for from in case.squares() {
            for to in jumps.iter().filter_map(|&jump| case.step(from, jump)) {
                next[case.index(to)] += &layer[case.index(from)];
            }
        }
        layer = next;
    }
    layer
}

pub fn at_end(case: &Case, end: End, layer: &[f64]) -> f64 {
    case.squares_at(end).map(|square| layer[case.index(square)]).sum()
}

pub fn chance(case: &Case, layer: &[f64]) -> f64 {
    let starts = case.squares_at(case.start).count().max(1) as f64;
    at_end(case, case.target, layer) / (case.leaps.len() as f64).powi(case.moves as i32) / starts
}

pub fn fewest_moves(case: &Case, jumps: &[Leap]) -> Option<u32> {
    let mut is_seen = vec![false; case.area()];
    let mut queue: VecDeque<_> = case.squares_at(case.start).map(|start| (start, 0)).collect();
    while let Some((at, made)) = queue.pop_front() {
        if case.is_at(case.target, at) {
            return Some(made);
        }
        if !std::mem::replace(&mut is_seen[case.index(at)], true) {
            queue.extend(jumps.iter().filter_map(|&jump| Some((case.step(at, jump)?, made + 1))));
        }
    }
    None
}
