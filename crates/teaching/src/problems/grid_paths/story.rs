//! Why a cell of a grid's table has its value.

use crate::puzzle::{Base, Puzzle, USUAL_STRIDES};
use crate::steps::stepper::{Narration, Told};
use engine::dp::Case;

pub(super) fn function(puzzle: &Puzzle) -> &'static str {
    if puzzle.size().rows == 1 { "ways" } else { "paths" }
}

pub(super) fn narration(puzzle: &Puzzle) -> Narration {
    let puzzle = puzzle.clone();
    Narration { function: function(&puzzle), noun: "path", sentence: Box::new(move |told| tell(&puzzle, told)) }
}

fn tell(puzzle: &Puzzle, Told { case, name, reads, also_begins, .. }: Told<'_>) -> String {
    let (forward, usual) = (puzzle.base == Base::Start, puzzle.all_strides() == USUAL_STRIDES);
    let those = match reads {
        1 => "‹this one square›".into(),
        2 if usual && forward => "the square ‹above› or the square ‹to its left›".into(),
        2 if usual => "the square ‹below› or the square ‹to its right›".into(),
        _ => format!("one of ‹these {reads} squares›"),
    };
    match case {
        Case::Wall => format!("«{name}» is a wall, so no path goes through it."),
        Case::Outside if forward && !usual => {
            format!("No stride leads from the start towards «{name}», so no path reaches it.")
        }
        Case::Outside if !usual => {
            format!("No stride leads from «{name}» towards the target, so no path leads from it.")
        }
        Case::Outside if forward => format!("«{name}» is above or to the left of the start, so no path reaches it."),
        Case::Outside => format!("«{name}» is below or to the right of the target, so no path leads from it."),
        Case::Base(_) if forward => {
            format!("Base case: there is one path from the start to «{name}», the path of no steps.")
        }
        Case::Base(_) => format!("Base case: there is one path from «{name}» to the target, the path of no steps."),
        Case::Sum if also_begins && reads == 0 => format!("«{name}» is on the edge, so it is ‹one› path by itself."),
        Case::Sum if also_begins && forward => {
            format!("‹One› path begins on «{name}», as it is on the edge. The others come from {those}.")
        }
        Case::Sum if also_begins => {
            format!("‹One› path ends on «{name}», as it is on the edge. The others go on to {those}.")
        }
        Case::Sum if reads == 0 => format!("No open square is a stride from «{name}», so there is nothing to add."),
        Case::Sum if forward => format!("Every path to «{name}» comes from {those}."),
        Case::Sum => format!("Every path from «{name}» goes on to {those}."),
    }
}
