//! Counts the ways from some roots to every cell, keeping only the counts that are yet to be handed on.

use std::collections::VecDeque;

use super::Cell;
use super::model::Model;
use crate::count::Count;
use crate::effort;
use crate::job::Meter;

/// How many cells that nothing reaches are passed between two words to the meter.
const BATCH: u64 = 4_096;

/// `visit` is given each cell that is reached, with its count, and says which of its reads that goes on to.
/// The cells come in the reverse of the order of filling, so a count is whole when it is visited.
pub(super) async fn flow(
    model: &Model,
    roots: &[Cell],
    meter: &Meter,
    visit: &mut dyn FnMut(Cell, &Count) -> Vec<Cell>,
) {
    // Roots lie along a line, or in the order of filling, so their places rise or fall throughout.
    let mut roots: Vec<u64> = roots.iter().map(|&root| model.place(root)).collect();
    if roots.first() > roots.last() {
        roots.reverse();
    }
    let (mut ahead, mut place) = (VecDeque::<Count>::new(), 0u64);
    loop {
        let Some(next) = (if ahead.is_empty() { roots.last().copied() } else { place.checked_sub(1) }) else { return };
        place = next;
        let mut own = ahead.pop_front().unwrap_or_default();
        if roots.pop_if(|root| *root == place).is_some() {
            own += 1u32;
        }
        if place % BATCH == 0 {
            meter.spend(BATCH * effort::ENTRY).await;
            meter.report(1.0 - place as f32 / model.cells() as f32);
        }
        if own.bits() == 0 {
            continue;
        }
        meter.spend(model.leaps.len() as u64 * effort::handling(&own)).await;
        for read in visit(model.cell_at(place), &own) {
            let gap = (place - model.place(read) - 1) as usize;
            ahead.resize(ahead.len().max(gap + 1), Count::ZERO);
            ahead[gap] += &own;
        }
    }
}
