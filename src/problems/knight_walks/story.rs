use crate::count::counted;
use crate::dp::{Case, Cell};
use crate::lesson::Story;
use crate::settings::{Base, Puzzle, Question};

pub static STORY: Story = Story { function: "ways", noun: "walk", sentence };

fn sentence(puzzle: &Puzzle, cell: Cell, case: Case, name: &str, reads: usize) -> String {
    let (piece, moves, before) =
        (puzzle.piece.noun(), counted(cell.layer.into(), "move"), cell.layer.saturating_sub(1));
    let those = if reads == 1 { "‹this one square›".into() } else { format!("one of ‹these {reads} squares›") };
    let (shortest, survival) = (puzzle.question == Question::Shortest, puzzle.question == Question::Survival);
    match (case, puzzle.base) {
        (Case::Wall | Case::Outside, _) => format!("«{name}» is a wall, so no walk stands on it."),
        (Case::Base(true), Base::Start) => {
            format!("Base case: before any move, the {piece} is on «{name}» in exactly one way.")
        }
        (Case::Base(false), Base::Start) => format!("Base case: before any move, the {piece} cannot be on «{name}»."),
        (Case::Base(_), Base::Target) if survival => {
            format!("Base case: with no moves left, a {piece} on «{name}» has survived.")
        }
        (Case::Base(true), Base::Target) => {
            format!("Base case: with no moves left, a {piece} on «{name}» has arrived.")
        }
        (Case::Base(false), Base::Target) => {
            format!("Base case: with no moves left, a {piece} on «{name}» has missed the target.")
        }
        (Case::Sum, _) if shortest && reads == 0 => format!("Wave {} adds nothing to «{name}».", cell.layer),
        (Case::Sum, _) if shortest => {
            format!(
                "«{name}» is {moves} away: each shortest walk passes {those} of wave {before}. The small numbers count those walks."
            )
        }
        (Case::Sum, _) if reads == 0 => {
            format!("No open square is one move from «{name}», so there is nothing to add.")
        }
        (Case::Sum, Base::Start) if survival => {
            format!("A walk that is still on the board, on «{name}», after {moves} stood on {those} after {before}.")
        }
        (Case::Sum, Base::Start) => {
            format!("A walk that ends on «{name}» after {moves} stood on {those} after {before}.")
        }
        (Case::Sum, Base::Target) => {
            format!("With {moves} left, a walk from «{name}» goes to {those}, and has {before} left.")
        }
    }
}
