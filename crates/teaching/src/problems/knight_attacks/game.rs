//! Standing as many pieces in peace as there can be, or taking off as few as will do.

use std::rc::Rc;

use engine::attacks::matching::pair_off;
use engine::attacks::scan::plain_pairs;
use engine::board::{Board, Piece, Square, SquareSet};
use engine::count::{Figure, counted};
use engine::job::finish;

use super::placements::most::{free_squares, is_quick_for_each_square, most_further};
use crate::play::{Game, Outcome, Playable, Position, Record, TOO_LARGE, Turn};
use crate::steps::{Explanation, Fill, Role};

/// From the pieces that stand on this board.
struct Standing(Board, Piece);

struct Removing;

pub(super) fn standing(board: Board, piece: Piece) -> Playable {
    if piece != Piece::KNIGHT && !is_quick_for_each_square(board.size(), piece) {
        return Err(TOO_LARGE);
    }
    let free = free_squares(&board, piece).ok_or("Some of these pieces attack each other already.")?;
    if free.is_empty() { Err("No square is left for another piece.") } else { Ok(Rc::new(Standing(board, piece))) }
}

pub(super) fn removing(knights: &SquareSet) -> Playable {
    if fewest_removals(knights) == 0 { Err("These knights are in peace already.") } else { Ok(Rc::new(Removing)) }
}

fn fewest_removals(knights: &SquareSet) -> u64 {
    finish(async |meter| pair_off(knights, meter).await).len() as u64
}

/// The most pieces that fit in peace, counting those placed; for knights, a full board less the fewest removals.
fn most_in_peace(board: &Board, piece: Piece) -> u64 {
    let free = free_squares(board, piece).unwrap_or_default();
    let more =
        if piece == Piece::KNIGHT { free.len() as u64 - fewest_removals(&free) } else { most_further(board, piece) };
    board.pieces.len() as u64 + more
}

fn write_hint(position: &mut Position, sentence: &str, value: impl Fn(Board, Square) -> u64) {
    for &square in &position.legal {
        position.frame.ring(Role::Read, square, Some(Figure::Exact(value(position.board.clone(), square))));
    }
    position.hint = Explanation::new(sentence, None);
}

impl Game for Standing {
    fn play(&self, record: &Record, position: &mut Position) {
        let free = |board: &Board| free_squares(board, self.1).unwrap_or_default();
        position.board = self.0.clone();
        for &square in &record.moves {
            if free(&position.board).contains(square) {
                position.board.pieces.insert(square);
            }
        }
        let (board, left) = (&position.board, free(&position.board));
        let (stood, most, noun) = (board.pieces.len() as u64, most_in_peace(&self.0, self.1), self.1.noun());
        let is_attacked = |square| !left.contains(square) && !board.is_occupied(square);
        position.frame.cells.fills =
            board.size().squares().map(|it| if is_attacked(it) { Fill::ATTACKED } else { Fill::PLAIN }).collect();
        (position.turn, position.legal) = (Turn::Toggle, left.iter().collect());
        position.settled_by = Some("placements");
        position.task = format!("Stand as many {noun}s as you can.");
        position.help = "None may attack another. Click a square to place one, and again to take it off.".into();
        position.score = [stood.to_string(), "placed".into()];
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
                |mut board, square| {
                    board.pieces.insert(square);
                    most_in_peace(&board, self.1)
                },
            );
        }
    }
}

impl Game for Removing {
    fn play(&self, record: &Record, position: &mut Position) {
        let (all, knights) = (position.board.pieces.clone(), &mut position.board.pieces);
        record.moves.iter().for_each(|&square| knights.remove(square));
        let (removed, fewest, pairs) =
            ((all.len() - knights.len()) as u64, fewest_removals(&all), plain_pairs(knights));
        position.legal = knights.iter().filter(|knight| pairs.as_flattened().contains(knight)).collect();
        let fill = |square| if position.legal.contains(&square) { Fill::IN_PAIR } else { Fill::PLAIN };
        position.frame.cells.fills = all.size().squares().map(fill).collect();
        position.frame.rings(Role::Missed, all.iter().filter(|&square| !knights.contains(square)));
        (position.turn, position.task) = (Turn::Toggle, "Take off as few knights as you can.".into());
        position.help =
            "Each line is an attack, and none may be left. Click a knight to take it off, and again to put it back."
                .into();
        position.score = [removed.to_string(), "taken off".into()];
        position.status = format!("{} left", counted(pairs.len() as u64, "attack"));
        if pairs.is_empty() && removed == fewest {
            position.complete = Some([1, 1]);
            position.tell(Outcome::Success, format!("«{fewest}»: no fewer will do."));
        } else if pairs.is_empty() && position.hides_answer {
            position
                .tell(Outcome::Miss, format!("That is peace, with «{removed}» taken off. It can be done with fewer."));
        } else if pairs.is_empty() {
            position.tell(
                Outcome::Miss,
                format!("That is peace, with «{removed}» taken off. It can be done with «{fewest}»."),
            );
        } else if record.hint {
            write_hint(
                position,
                "Each ‹ring› has the fewest to take off in all, if that knight goes next.",
                |mut board, square| {
                    board.pieces.remove(square);
                    removed + 1 + fewest_removals(&board.pieces)
                },
            );
        }
        pairs.into_iter().for_each(|pair| position.frame.arrow(Role::Attack, pair));
    }
}
