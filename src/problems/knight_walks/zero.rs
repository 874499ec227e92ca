//! Why there are no walks.

use crate::board::SquareSet;
use crate::count::counted;
use crate::dp::Reach;
use crate::job::Meter;
use crate::problems::walled_end;
use crate::settings::{Puzzle, Question};

pub async fn explain(puzzle: &Puzzle, meter: &Meter) -> String {
    if let Some(reason) = walled_end(puzzle) {
        return reason;
    }
    let (piece, leaps, size) = (puzzle.piece.noun(), puzzle.piece.leaps(), puzzle.size());
    if puzzle.marks.len() as u64 == size.area() {
        return "Every square is a wall.".into();
    }
    let reach = Reach::search(&puzzle.marks, &leaps, puzzle.start, u32::MAX, meter).await;
    let Some(distance) = reach.distance_to(puzzle.finish()) else {
        let open = Reach::search(&SquareSet::new(size), &leaps, puzzle.start, u32::MAX, meter).await;
        return match open.distance_to(puzzle.finish()) {
            Some(_) => "Walled in: no number of moves gets past the walls to the target.".into(),
            None => format!("On this board the {piece} never reaches the target, in any number of moves."),
        };
    };
    let moves = counted(puzzle.moves.into(), "move");
    let wrong_parity = puzzle.question != Question::Shortest && distance % 2 != puzzle.moves % 2;
    let both_fixed = puzzle.start.square().and(puzzle.finish().square()).is_some();
    let needed = if distance % 2 == 0 { "even" } else { "odd" };
    if both_fixed && wrong_parity && leaps.iter().all(|leap| leap.changes_colour()) {
        format!("Wrong colour: every move changes colour, so this target takes an {needed} number of moves.")
    } else if distance > puzzle.moves {
        format!("Too far for {moves}: the target is {} away.", counted(distance.into(), "move"))
    } else if both_fixed && wrong_parity && reach.alternates && reach.farthest() > 0 {
        format!("Every walk to this target takes an {needed} number of moves.")
    } else if both_fixed && wrong_parity && reach.farthest() > 0 {
        format!("The target is {} away, and no detour makes that exactly {moves}.", counted(distance.into(), "move"))
    } else {
        format!("The {piece} is stuck: it has no move to make.")
    }
}
