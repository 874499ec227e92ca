//! Positions on an 8×8 board: FEN, and lists of square names.

use engine::board::{Size, Square, SquareSet};

use super::cells::{has_word, is_frame, stray_row};
use super::error::{ReadError, refuse, second_board};
use super::reading::Reading;
use super::text::{excerpt, is_digit, number, pieces, split_where};

const CHESSBOARD: Size = Size::new(8, 8);

/// Fewer than this are more likely a date or a path than a position.
const MIN_SLASHES: usize = 5;

/// `None` unless the text is square names and nothing else, after a caption such as `Knights:`.
pub fn read_names(text: &str) -> Result<Option<Reading>, ReadError> {
    let (caption, rest) = split_where(text, |c| matches!(c, ':' | '=' | '0'..='9'));
    let names = if rest.starts_with([':', '=']) && has_word(caption) { &rest[1..] } else { text };
    let mut marks = SquareSet::new(CHESSBOARD);
    let mut off_board = None;
    for name in pieces(names, |c| is_frame(c) || matches!(c, '[' | ']' | '(' | ')' | '{' | '}')) {
        let (letters, rank) = split_where(name, is_digit);
        let mut letters = letters.chars();
        let (Some(file), "" | "N" | "n" | "♘" | "♞") = (letters.next_back(), letters.as_str()) else {
            return Ok(None);
        };
        match (file.to_ascii_lowercase(), number(rank)) {
            (file @ 'a'..='h', Some(rank @ 1..=8)) => marks.insert(Square::new(8 - rank, file as u32 - 'a' as u32)),
            // These letters also spell squares of a grid, such as X0.
            ('k' | 'n' | 'o' | 'x', _) if marks.is_empty() => return Ok(None),
            ('a'..='z', Some(_)) => off_board = off_board.or(Some(name)),
            _ => return Ok(None),
        }
    }
    if let Some(name) = off_board {
        refuse!("{name} is not on the 8×8 board, where names run from a1 to h8.");
    }
    if marks.is_empty() {
        return Ok(None);
    }
    Ok(Some(Reading { marks, form: "chess names".into(), marked_by: "name".into(), note: None }))
}

/// `None` unless the text holds something shaped like FEN.
pub fn read_fen(text: &str) -> Result<Option<Reading>, ReadError> {
    if !text.contains('/') {
        return Ok(None);
    }
    let mut positions = pieces(text, |c| !c.is_ascii_alphanumeric() && c != '/')
        .filter(|word| word.contains(|c| is_digit(c) || c == 'N' || c == 'n') && ranks(word).count() > MIN_SLASHES);
    let Some(position) = positions.next() else { return Ok(None) };
    if let Some(other) = positions.next().or_else(|| stray_row(text)) {
        return Err(second_board(text, other));
    }
    let count = ranks(position).count();
    if count != 8 {
        refuse!("The FEN “{}” has {count} ranks where it needs 8.", excerpt(position));
    }
    let mut marks = SquareSet::new(CHESSBOARD);
    for (row, pieces) in (0..).zip(ranks(position)) {
        let (rank, mut col) = (8 - row, 0);
        for piece in pieces.chars() {
            match piece {
                '1'..='9' => col += piece as u32 - '1' as u32,
                'N' | 'n' => marks.insert(Square::new(row, col)),
                // Board editors insist on kings, so they say nothing about the exercise.
                'K' | 'k' => {}
                _ => refuse!("The {piece} on rank {rank} of the FEN is not a knight. Take it off."),
            }
            col += 1;
        }
        if col != 8 {
            refuse!("In the FEN, rank {rank} has {col} squares where it needs 8.");
        }
    }
    let marked_by = match (position.contains('N'), position.contains('n')) {
        (true, true) => "N, n",
        (true, false) => "N",
        (false, true) => "n",
        (false, false) => "",
    };
    let note = position.contains(['K', 'k']).then(|| "Skipped the kings.".into());
    Ok(Some(Reading { marks, form: "FEN".into(), marked_by: marked_by.into(), note }))
}

fn ranks(position: &str) -> impl Iterator<Item = &str> {
    pieces(position, |c| c == '/')
}
