//! Why there are no walks.

use engine::board::{End, SquareSet};
use engine::count::counted;
use engine::job::Meter;
use engine::paths::Reach;

use super::WalkInputs;
use super::problem::walks_to;
use crate::problems::words::walled_end;
use crate::puzzle::PuzzleOf;
use crate::steps::Answer;

/// None unless the answer is 0.
pub(super) async fn remarks(answer: &Answer, puzzle: &PuzzleOf<WalkInputs>, target: End, meter: &Meter) -> Vec<String> {
    if answer.count.bits() == 0 { vec![explain(puzzle, target, meter).await] } else { Vec::new() }
}

async fn explain(puzzle: &PuzzleOf<WalkInputs>, target: End, meter: &Meter) -> String {
    if let Some(reason) = walled_end(&walks_to(target, puzzle)) {
        return reason;
    }
    let (piece, leaps, size) = (puzzle.inputs.piece.noun(), puzzle.inputs.piece.leaps(), puzzle.size());
    if puzzle.board.walls.len() as u64 == size.area() {
        return "Every square is a wall.".into();
    }
    let reach = Reach::spread(&puzzle.board.walls, &leaps, puzzle.inputs.route.start, u32::MAX, meter).await;
    let Some(distance) = reach.least_distance(target) else {
        let open = Reach::spread(&SquareSet::new(size), &leaps, puzzle.inputs.route.start, u32::MAX, meter).await;
        return match open.least_distance(target) {
            Some(_) => "Walled in: no number of moves gets past the walls to the target.".into(),
            None => format!("On this board the {piece} never reaches the target, in any number of moves."),
        };
    };
    let moves = counted(puzzle.inputs.moves.into(), "move");
    let wrong_parity = distance % 2 != puzzle.inputs.moves % 2;
    let both_fixed = puzzle.inputs.route.start.square().and(target.square()).is_some();
    let needed = if distance % 2 == 0 { "even" } else { "odd" };
    if both_fixed && wrong_parity && leaps.iter().all(|leap| leap.changes_colour()) {
        format!("Wrong colour: every move changes colour, so this target takes an {needed} number of moves.")
    } else if distance > puzzle.inputs.moves {
        format!("Too far for {moves}: the target is {} away.", counted(distance.into(), "move"))
    } else if both_fixed && wrong_parity && reach.alternates && reach.farthest() > 0 {
        format!("Every walk to this target takes an {needed} number of moves.")
    } else if both_fixed && wrong_parity && reach.farthest() > 0 {
        format!("The target is {} away, and no detour makes that exactly {moves}.", counted(distance.into(), "move"))
    } else {
        format!("The {piece} is stuck: it has no move to make.")
    }
}
