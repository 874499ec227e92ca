//! Why a cell of a grid's table has its value.

use engine::paths::{Base, PathModel};
use engine::table::Case;

use super::GridInputs;
use crate::paths::PathNarrator;
use crate::puzzle::{Inputs, PuzzleOf, Strides};
use crate::steps::ExplainedCell;

pub(super) fn function(puzzle: &PuzzleOf<GridInputs>) -> &'static str {
    if puzzle.size().rows == 1 { "ways" } else { "paths" }
}

pub(super) fn narrator(puzzle: &PuzzleOf<GridInputs>, model: PathModel) -> PathNarrator {
    let usual = puzzle.inputs.strides.all() == Strides::USUAL;
    let is_stairs = is_stairs(puzzle);
    PathNarrator::new(model, function(puzzle), noun(puzzle), move |model, explained| match is_stairs {
        true => why_on_stairs(model.filled_from, explained),
        false => why(usual, model, explained),
    })
}

pub(super) fn is_stairs(puzzle: &PuzzleOf<GridInputs>) -> bool {
    puzzle.inputs.are_stairs(puzzle.size())
}

pub(super) fn noun(puzzle: &PuzzleOf<GridInputs>) -> &'static str {
    if is_stairs(puzzle) { "way" } else { "path" }
}

fn why_on_stairs(from: Base, &ExplainedCell { case, name, reads, .. }: &ExplainedCell<'_>) -> String {
    let those = if reads == 1 { "‹this one stair›".into() } else { format!("one of ‹these {reads} stairs›") };
    match (case, from) {
        (Case::Blocked, _) => format!("Stair «{name}» is broken, so no way goes by it."),
        (Case::Base, Base::Start) => {
            format!("Base case: there is one way to be at the foot, «{name}», and that is to stay there.")
        }
        (Case::Base, Base::Target) => {
            format!("Base case: there is one way on from the top, «{name}», and that is to stay there.")
        }
        _ if reads == 0 => format!("No whole stair is a step from «{name}», so there is nothing to add."),
        (_, Base::Start) => format!("Every way to stair «{name}» comes from {those}."),
        (_, Base::Target) => format!("Every way from stair «{name}» goes on to {those}."),
    }
}

fn why(usual: bool, model: &PathModel, &ExplainedCell { cell, case, name, reads, .. }: &ExplainedCell<'_>) -> String {
    let (forward, also_begins) = (model.filled_from == Base::Start, model.beginning(cell).is_some());
    let those = match reads {
        1 => "‹this one square›".into(),
        2 if usual && forward => "the square ‹above› or the square ‹to its left›".into(),
        2 if usual => "the square ‹below› or the square ‹to its right›".into(),
        _ => format!("one of ‹these {reads} squares›"),
    };
    match case {
        Case::Blocked => format!("«{name}» is a wall, so no path goes through it."),
        Case::Outside if forward && !usual => {
            format!("No stride leads from the start towards «{name}», so no path reaches it.")
        }
        Case::Outside if !usual => {
            format!("No stride leads from «{name}» towards the target, so no path leads from it.")
        }
        Case::Outside if forward => format!("«{name}» is above or to the left of the start, so no path reaches it."),
        Case::Outside => format!("«{name}» is below or to the right of the target, so no path leads from it."),
        Case::Base if forward => {
            format!("Base case: there is one path from the start to «{name}», the path of no steps.")
        }
        Case::Base => format!("Base case: there is one path from «{name}» to the target, the path of no steps."),
        Case::Recursive if also_begins && reads == 0 => {
            format!("«{name}» is on the edge, so it is ‹one› path by itself.")
        }
        Case::Recursive if also_begins && forward => {
            format!("‹One› path begins on «{name}», as it is on the edge. The others come from {those}.")
        }
        Case::Recursive if also_begins => {
            format!("‹One› path ends on «{name}», as it is on the edge. The others go on to {those}.")
        }
        Case::Recursive if reads == 0 => {
            format!("No open square is a stride from «{name}», so there is nothing to add.")
        }
        Case::Recursive if forward => format!("Every path to «{name}» comes from {those}."),
        Case::Recursive => format!("Every path from «{name}» goes on to {those}."),
    }
}
