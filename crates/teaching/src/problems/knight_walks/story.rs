//! Why a cell of a walk's table has its value.

use crate::puzzle::{Base, Puzzle};
use crate::steps::stepper::{Narration, Told};
use engine::count::{counted, grouped};
use engine::dp::Case;

pub(super) fn narration(puzzle: &Puzzle, tell: fn(&Puzzle, Told<'_>) -> String) -> Narration {
    let puzzle = puzzle.clone();
    Narration { function: "ways", noun: "walk", sentence: Box::new(move |told| tell(&puzzle, told)) }
}

pub(super) fn those(reads: usize) -> String {
    if reads == 1 { "‹this one square›".into() } else { format!("one of ‹these {reads} squares›") }
}

pub(super) fn of_walks(puzzle: &Puzzle, Told { cell, case, name, reads, .. }: Told<'_>) -> String {
    let (piece, moves, before) =
        (puzzle.piece.noun(), counted(cell.layer.into(), "move"), cell.layer.saturating_sub(1));
    let those = those(reads);
    match (case, puzzle.base) {
        (Case::Wall | Case::Outside, _) => format!("«{name}» is a wall, so no walk stands on it."),
        (Case::Base(true), Base::Start) => {
            format!("Base case: before any move, the {piece} is on «{name}» in exactly one way.")
        }
        (Case::Base(false), Base::Start) => format!("Base case: before any move, the {piece} cannot be on «{name}»."),
        (Case::Base(true), Base::Target) => {
            format!("Base case: with no moves left, a {piece} on «{name}» has arrived.")
        }
        (Case::Base(false), Base::Target) => {
            format!("Base case: with no moves left, a {piece} on «{name}» has missed the target.")
        }
        (Case::Sum, _) if reads == 0 => {
            format!("No open square is one move from «{name}», so there is nothing to add.")
        }
        (Case::Sum, Base::Start) => {
            format!("A walk that ends on «{name}» after {moves} stood on {those} after {}.", grouped(before))
        }
        (Case::Sum, Base::Target) => {
            format!("With {moves} left, a walk from «{name}» goes to {those}, and has {before} left.")
        }
    }
}
