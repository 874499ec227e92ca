use crate::dp::{Case, Cell};
use crate::lesson::Story;
use crate::settings::{Base, Puzzle};

pub static STORY: Story = Story { function: "paths", noun: "path", sentence };

fn sentence(puzzle: &Puzzle, _: Cell, case: Case, name: &str, reads: usize) -> String {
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
