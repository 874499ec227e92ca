//! Counts the ways from some roots to every cell, keeping only the counts that are yet to be handed on.

use std::collections::VecDeque;

use super::PathModel;
use crate::count::Count;
use crate::effort;
use crate::job::Meter;
use crate::table::{Cell, Table};

/// `visit` is given each cell that is reached, with its count, and says which of its reads that goes on to.
/// The cells come in the reverse of the order of filling, so a count is whole when it is visited.
pub(super) async fn flow(
    model: &PathModel,
    roots: &[Cell],
    meter: &Meter,
    visit: &mut dyn FnMut(Cell, &Count) -> Vec<Cell>,
) {
    // Roots lie along a line, or in the order of filling, so their places rise or fall throughout.
    let mut roots: Vec<u64> = roots.iter().map(|&root| model.place(root)).collect();
    if roots.first() > roots.last() {
        roots.reverse();
    }
    // The cells that are reached and yet to be visited, by falling place.
    let mut ahead = VecDeque::<(u64, Count)>::new();
    while let Some(place) = ahead.front().map(|next| next.0).max(roots.last().copied()) {
        let handed = if ahead.front().is_some_and(|next| next.0 == place) { ahead.pop_front() } else { None };
        let mut own = handed.unwrap_or_default().1;
        if roots.pop_if(|root| *root == place).is_some() {
            own += 1u32;
        }
        meter.spend(model.leaps.len() as u64 * effort::handling(&own)).await;
        meter.report(1.0 - place as f32 / model.cells() as f32);
        for read in visit(model.cell_at(place), &own).into_iter().map(|read| model.place(read)) {
            // Where every cell is reached, its place says where it stands.
            let guess = (place - read - 1) as usize;
            let is_at = |at: usize| ahead.get(at).is_some_and(|other| other.0 == read);
            let at = if is_at(guess) { guess } else { ahead.partition_point(|other| other.0 > read) };
            if is_at(at) {
                ahead[at].1 += &own;
            } else {
                ahead.insert(at, (read, own.clone()));
            }
        }
    }
}
