//! Why a cell of a grid's table has its value.

use crate::dp::Case;
use crate::lesson::stepper::{Narration, Told};
use crate::puzzle::{Base, Puzzle};

pub(super) fn narration(puzzle: &Puzzle) -> Narration {
    let puzzle = puzzle.clone();
    Narration { function: "paths", noun: "path", sentence: Box::new(move |told| tell(&puzzle, told)) }
}

fn tell(puzzle: &Puzzle, Told { case, name, reads, .. }: Told<'_>) -> String {
    let forward = puzzle.base == Base::Start;
    let those = match reads {
        1 => "‹this one square›",
        2 if puzzle.diagonal => "one of ‹these 2 squares›",
        2 if forward => "the square ‹above› or the square ‹to its left›",
        2 => "the square ‹below› or the square ‹to its right›",
        _ => "one of ‹these 3 squares›",
    };
    match case {
        Case::Wall => format!("«{name}» is a wall, so no path goes through it."),
        Case::Outside if forward => format!("«{name}» is above or to the left of the start, so no path reaches it."),
        Case::Outside => format!("«{name}» is below or to the right of the target, so no path leads from it."),
        Case::Base(_) if forward => {
            format!("Base case: there is one path from the start to «{name}», the path of no steps.")
        }
        Case::Base(_) => format!("Base case: there is one path from «{name}» to the target, the path of no steps."),
        Case::Sum if reads == 0 => format!("Walls cut «{name}» off, so there is nothing to add."),
        Case::Sum if forward => format!("Every path to «{name}» comes from {those}."),
        Case::Sum => format!("Every path from «{name}» goes on to {those}."),
    }
}
