//! Why a cell of a walk's table has its value.

use engine::count::{counted, grouped};
use engine::paths::{Base, PathModel};
use engine::table::Case;

use super::WalkInputs;
use crate::paths::PathNarrator;
use crate::puzzle::PuzzleOf;
use crate::steps::ExplainedCell;

/// Given what the piece is called.
type Why = fn(&str, &PathModel, &ExplainedCell<'_>) -> String;

pub(super) fn narrator(puzzle: &PuzzleOf<WalkInputs>, model: PathModel, why: Why) -> PathNarrator {
    let piece = puzzle.inputs.piece.noun();
    let mut narrator = PathNarrator::new(model, "ways", "walk", move |model, explained| why(piece, model, explained));
    narrator.mover = piece;
    narrator
}

pub(super) fn those(reads: usize) -> String {
    if reads == 1 { "‹this one square›".into() } else { format!("one of ‹these {reads} squares›") }
}

pub(super) fn of_walks(
    piece: &str,
    model: &PathModel,
    &ExplainedCell { cell, case, name, reads, .. }: &ExplainedCell<'_>,
) -> String {
    let (moves, before) = (counted(cell.layer.into(), "move"), cell.layer.saturating_sub(1));
    let (those, is_base) = (those(reads), model.is_base(cell.square));
    match (case, model.filled_from) {
        (Case::Blocked | Case::Outside, _) => format!("«{name}» is a wall, so no walk stands on it."),
        (Case::Base, Base::Start) if is_base => {
            format!("Base case: before any move, the {piece} is on «{name}» in exactly one way.")
        }
        (Case::Base, Base::Start) => format!("Base case: before any move, the {piece} cannot be on «{name}»."),
        (Case::Base, Base::Target) if is_base => {
            format!("Base case: with no moves left, a {piece} on «{name}» has arrived.")
        }
        (Case::Base, Base::Target) => {
            format!("Base case: with no moves left, a {piece} on «{name}» has missed the target.")
        }
        (Case::Recursive, _) if reads == 0 => {
            format!("No open square is one move from «{name}», so there is nothing to add.")
        }
        (Case::Recursive, Base::Start) => {
            format!("A walk that ends on «{name}» after {moves} stood on {those} after {}.", grouped(before))
        }
        (Case::Recursive, Base::Target) => {
            format!("With {moves} left, a walk from «{name}» goes to {those}, and has {before} left.")
        }
    }
}
