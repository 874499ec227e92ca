//! Standing as many pieces in peace as there can be, or taking off as few as will do.

use std::rc::Rc;

use super::matching::pair_off;
use super::placements;
use super::scan::plain_pairs;
use crate::play::{Game, Outcome, Playable, Position, Record, TOO_LARGE, Turn};
use crate::puzzle::Puzzle;
use crate::steps::{Explanation, Fill, Read};
use engine::board::{Piece, Square, SquareSet};
use engine::count::{Figure, counted};
use engine::job::finish;

/// From the pieces that stand on this board.
struct Standing(Puzzle);

struct Removing;

pub(super) fn standing(puzzle: Puzzle) -> Playable {
    if puzzle.piece != Piece::KNIGHT && !placements::is_quick_for_each_square(&puzzle) {
        return Err(TOO_LARGE);
    }
    let free = placements::free_squares(&puzzle).ok_or("Some of these pieces attack each other already.")?;
    if free.is_empty() { Err("No square is left for another piece.") } else { Ok(Rc::new(Standing(puzzle))) }
}

pub(super) fn removing(puzzle: &Puzzle) -> Playable {
    if fewest_removals(&puzzle.marks) == 0 { Err("These knights are in peace already.") } else { Ok(Rc::new(Removing)) }
}

fn fewest_removals(knights: &SquareSet) -> u64 {
    finish(async |meter| pair_off(knights, meter).await).len() as u64
}

/// Those that stand included. For knights, it is what is left of a full board after the fewest removals.
fn most_in_peace(puzzle: &Puzzle) -> u64 {
    let free = placements::free_squares(puzzle).unwrap_or_default();
    let more = if puzzle.piece == Piece::KNIGHT {
        free.len() as u64 - fewest_removals(&free)
    } else {
        placements::most_further(puzzle)
    };
    puzzle.marks.len() as u64 + more
}

fn write_hint(position: &mut Position, sentence: &str, value: &dyn Fn(Puzzle, Square) -> u64) {
    let read = |&square: &Square| Read { square, value: Some(Figure::Exact(value(position.puzzle.clone(), square))) };
    position.frame.reads = position.legal.iter().map(read).collect();
    position.hint = Explanation::saying(sentence, None);
}

impl Game for Standing {
    fn play(&self, record: &Record, position: &mut Position) {
        let free = |puzzle: &Puzzle| placements::free_squares(puzzle).unwrap_or_default();
        position.puzzle = self.0.clone();
        for &square in &record.moves {
            if free(&position.puzzle).contains(square) {
                position.puzzle.marks.insert(square);
            }
        }
        let (puzzle, left) = (&position.puzzle, free(&position.puzzle));
        let (stood, most, noun) = (puzzle.marks.len() as u64, most_in_peace(&self.0), puzzle.piece.noun());
        let is_attacked =
            |square| !left.contains(square) && !puzzle.marks.contains(square) && !puzzle.closed.contains(square);
        position.frame.fills =
            puzzle.size().squares().map(|it| if is_attacked(it) { Fill::ATTACKED } else { Fill::PLAIN }).collect();
        (position.turn, position.legal) = (Turn::Toggle, left.iter().collect());
        position.task = format!("Stand as many {noun}s as you can.");
        position.help = "None may attack another. Click a square to stand one, and again to take it off.".into();
        position.score = [stood.to_string(), "in peace".into()];
        position.status = counted(left.len() as u64, "free square");
        if stood == most {
            position.complete = Some([most; 2]);
            position.tell(Outcome::Success, format!("«{most}»: no more than that can stand in peace."));
        } else if left.is_empty() {
            position.tell(
                Outcome::Miss,
                format!("There is no room for another, yet «{most}» can stand. Take some off, and try again."),
            );
        } else if record.hint {
            write_hint(
                position,
                "Each ‹ring› has the most that can stand in all, if the next stands there.",
                &|mut puzzle, square| {
                    puzzle.marks.insert(square);
                    most_in_peace(&puzzle)
                },
            );
        }
    }
}

impl Game for Removing {
    fn play(&self, record: &Record, position: &mut Position) {
        let (all, knights) = (position.puzzle.marks.clone(), &mut position.puzzle.marks);
        record.moves.iter().for_each(|&square| knights.remove(square));
        let (removed, fewest, pairs) =
            ((all.len() - knights.len()) as u64, fewest_removals(&all), plain_pairs(knights));
        position.legal = knights.iter().filter(|knight| pairs.as_flattened().contains(knight)).collect();
        let fill = |square| if position.legal.contains(&square) { Fill::IN_PAIR } else { Fill::PLAIN };
        position.frame.fills = all.size().squares().map(fill).collect();
        position.frame.missed = all.iter().filter(|&square| !knights.contains(square)).collect();
        (position.turn, position.task) = (Turn::Toggle, "Take off as few knights as you can.".into());
        position.help =
            "Each line is an attack, and none may be left. Click a knight to take it off, and again to put it back."
                .into();
        position.score = [removed.to_string(), "taken off".into()];
        position.status = format!("{} left", counted(pairs.len() as u64, "attack"));
        if pairs.is_empty() && removed == fewest {
            position.complete = Some([1, 1]);
            position.tell(Outcome::Success, format!("«{fewest}»: no fewer will do."));
        } else if pairs.is_empty() {
            position.tell(
                Outcome::Miss,
                format!("That is peace, with «{removed}» taken off. It can be done with «{fewest}»."),
            );
        } else if record.hint {
            write_hint(
                position,
                "Each ‹ring› has the fewest to take off in all, if that knight goes next.",
                &|mut puzzle, square| {
                    puzzle.marks.remove(square);
                    removed + 1 + fewest_removals(&puzzle.marks)
                },
            );
        }
        position.frame.links = pairs;
    }
}
