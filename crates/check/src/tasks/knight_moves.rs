//! A knight's jumps, and the plain solvers that both its tasks and their known mistakes use.

use std::ops::AddAssign;

use crate::case::Case;

pub type Jump = (isize, isize);

/// Those that go down the board come first.
pub const JUMPS: [Jump; 8] = [(1, -2), (1, 2), (2, -1), (2, 1), (-1, 2), (-1, -2), (-2, 1), (-2, -1)];

/// The walks from the start to each square.
pub fn last_layer<T: Clone + From<u32> + for<'a> AddAssign<&'a T>>(case: &Case, jumps: &[Jump]) -> Vec<T> {
    let mut layer: Vec<T> = case.squares().map(|square| u32::from(square == case.start).into()).collect();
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

pub fn chance(case: &Case, layer: &[f64]) -> f64 {
    layer.iter().sum::<f64>() / 8f64.powi(case.moves as i32)
}

pub fn fewest_moves(case: &Case, jumps: &[Jump]) -> Option<u32> {
    let (mut moves, mut queue) = (vec![None; case.area()], std::collections::VecDeque::from([(case.start, 0)]));
    while let Some((at, made)) = queue.pop_front() {
        if moves[case.index(at)].is_none() {
            moves[case.index(at)] = Some(made);
            queue.extend(jumps.iter().filter_map(|&jump| Some((case.step(at, jump)?, made + 1))));
        }
    }
    moves[case.index(case.target)]
}
