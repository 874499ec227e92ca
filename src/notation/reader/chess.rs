//! Positions on an 8×8 board: FEN, and lists of square names.

use super::cells::{has_word, is_frame, stray_row};
use super::error::{ReadError, refuse, second_board};
use super::reading::Reading;
use super::text::{Pieces, excerpt, has, is_digit, number, pieces, scan, split, split_where};
use crate::board::{Size, Square, SquareSet};

const CHESSBOARD: Size = Size::new(8, 8);

/// Fewer than this are more likely a date or a path than a position.
const FEWEST_SLASHES: usize = 5;

/// `None` unless the text is square names and nothing else, after a caption such as `Knights:`.
pub fn read_names(text: &str) -> Result<Option<Reading>, ReadError> {
    let (caption, rest) = scan(text, |byte| matches!(byte, b':' | b'=' | b'0'..=b'9'));
    let names = if matches!(rest.as_bytes(), [b':' | b'=', ..]) && has_word(caption) { split(rest, 1).1 } else { text };
    let mut marks = SquareSet::new(CHESSBOARD);
    let mut off_board = None;
    for name in pieces(names, |byte| is_frame(byte) || matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}')) {
        let (letters, rank) = split_where(name, is_digit);
        // The two longer prefixes are ♘ and ♞.
        let ([file] | [b'N' | b'n', file] | [0xe2, 0x99, 0x98 | 0x9e, file]) = letters.as_bytes() else {
            return Ok(None);
        };
        match (file.to_ascii_lowercase(), number(rank)) {
            (file @ b'a'..=b'h', Some(rank @ 1..=8)) => marks.insert(Square::new(8 - rank, u32::from(file - b'a'))),
            // These letters also spell squares of a grid, such as X0.
            (b'k' | b'n' | b'o' | b'x', _) if marks.is_empty() => return Ok(None),
            (b'a'..=b'z', Some(_)) => off_board = off_board.or(Some(name)),
            _ => return Ok(None),
        }
    }
    if let Some(name) = off_board {
        refuse!("{name} is not on the 8×8 board, where names run from a1 to h8.");
    }
    Ok((!marks.is_empty()).then(|| Reading { marks, form: "chess names".into(), marked_by: "name".into(), note: None }))
}

/// `None` unless the text holds something shaped like FEN.
pub fn read_fen(text: &str) -> Result<Option<Reading>, ReadError> {
    if scan(text, |byte| byte == b'/').1.is_empty() {
        return Ok(None);
    }
    let mut positions = pieces(text, |byte| !byte.is_ascii_alphanumeric() && byte != b'/')
        .filter(|word| has(word, |byte| is_digit(byte) || byte | 0x20 == b'n') && ranks(word).count() > FEWEST_SLASHES);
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
        for piece in pieces.bytes() {
            match piece {
                b'1'..=b'9' => col += u32::from(piece - b'1'),
                b'N' | b'n' => marks.insert(Square::new(row, col)),
                // Board editors insist on kings, so they say nothing about the exercise.
                b'K' | b'k' => {}
                _ => refuse!("The {} on rank {rank} of the FEN is not a knight. Take it off.", char::from(piece)),
            }
            col += 1;
        }
        if col != 8 {
            refuse!("In the FEN, rank {rank} has {col} squares where it needs 8.");
        }
    }
    let marked_by = match (has(position, |byte| byte == b'N'), has(position, |byte| byte == b'n')) {
        (true, true) => "N, n",
        (true, false) => "N",
        (false, true) => "n",
        (false, false) => "",
    };
    let note = has(position, |byte| matches!(byte, b'K' | b'k')).then(|| "Skipped the kings.".into());
    Ok(Some(Reading { marks, form: "FEN".into(), marked_by: marked_by.into(), note }))
}

fn ranks(position: &str) -> Pieces<'_> {
    pieces(position, |byte| byte == b'/')
}
