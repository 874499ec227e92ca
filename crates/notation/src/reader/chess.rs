//! Positions on an 8×8 board: FEN, and lists of square names.

use engine::board::{Size, Square, SquareSet};

use super::cell::{Meaning, has_word};
use super::divider::stray_row;
use super::error::{ReadError, refuse, second_board};
use super::reading::{Found, Reading};
use super::table::Skipped;
use super::text::{excerpt, is_digit, is_frame, pieces, split_where};
use crate::digits::digits;

const CHESSBOARD: Size = Size::new(8, 8);

/// Fewer than this are more likely a date or a path than a position.
const MIN_SLASHES: usize = 5;

/// `None` if the text is no position.
pub fn read(text: &str, skipped: &mut Skipped) -> Result<Option<Vec<Found>>, ReadError> {
    // A board editor keeps its FEN in the path or the query of its address.
    let fen = text.contains("://").then(|| fen_in_address(text)).flatten();
    let reading =
        read_names(text).transpose().or_else(|| read_fen(fen.as_deref().unwrap_or(text), skipped).transpose());
    Ok(reading.transpose()?.map(|reading| vec![reading.into()]))
}

fn fen_in_address(address: &str) -> Option<String> {
    let plain = address.replace("%2F", "/").replace("%2f", "/").replace("%20", " ");
    let is_rank =
        |part: &&str| !part.is_empty() && part.chars().all(|c| "12345678pnbrqk".contains(c.to_ascii_lowercase()));
    let parts: Vec<&str> = plain.split(|c: char| !c.is_ascii_alphanumeric()).collect();
    parts.split(|part| !is_rank(part)).find(|run| run.len() >= 8).map(|ranks| ranks[..8].join("/"))
}

/// `None` unless the text is square names and nothing else, after a caption such as `Knights:`.
fn read_names(text: &str) -> Result<Option<Reading>, ReadError> {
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
        match (file.to_ascii_lowercase(), digits(rank)) {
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
    Ok((!marks.is_empty()).then(|| Reading { marks, form: "chess names".into(), marked_by: "name".into(), note: None }))
}

/// `None` unless the text holds something shaped like FEN.
fn read_fen(text: &str, skipped: &mut Skipped) -> Result<Option<Reading>, ReadError> {
    if !text.contains('/') {
        return Ok(None);
    }
    let mut positions = pieces(text, |c| !c.is_ascii_alphanumeric() && c != '/')
        .filter(|word| word.contains(|c| is_digit(c) || c == 'N' || c == 'n') && ranks(word).count() > MIN_SLASHES);
    let Some(position) = positions.next() else { return Ok(None) };
    if let Some(other) = positions.next().or_else(|| stray_row(text, Meaning::Marks)) {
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
    text.split(position).filter(|rest| has_word(rest)).for_each(|rest| skipped.add("the text around the FEN", rest));
    position.contains(['K', 'k']).then(|| skipped.add("the kings", ""));
    let marked_by: Vec<&str> = ["N", "n"].into_iter().filter(|knight| position.contains(knight)).collect();
    Ok(Some(Reading { marks, form: "FEN".into(), marked_by: marked_by.join(", "), note: None }))
}

fn ranks(position: &str) -> impl Iterator<Item = &str> {
    pieces(position, |c| c == '/')
}
