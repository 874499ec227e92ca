//! Reads a table's cells as a number on each square.

use engine::board::{Square, SquareSet, Weights};
use engine::count::grouped;

use super::cell::{Meaning, has_unit, is_wall, whole};
use super::divider::{Divider, without_bold};
use super::error::{ReadError, refuse};
use super::reading::{Found, Reading};
use super::table::Table;
use super::text::{excerpt, is_digit, is_frame, numbers_in, pieces};

pub fn read(table: &Table<'_>) -> Result<Found, ReadError> {
    let size = table.size()?;
    if size.area() > Weights::MAX_AREA {
        refuse!("It has {size} numbers, and the limit is {}.", grouped(Weights::MAX_AREA));
    }
    let (mut numbers, mut walls) = (Vec::with_capacity(size.area() as usize), SquareSet::new(size));
    // A program that prints three decimals prints them for every number.
    let mut cells = table.rows.iter().flat_map(|row| table.cells(row));
    let has_decimals = cells.all(|cell| cell.ends_with(".000") || !cell.contains(is_digit));
    for (text, row) in table.rows.iter().zip(0..) {
        // A triangle is set flush left, with walls beside it.
        for (cell, col) in table.cells(text).chain(std::iter::repeat("#")).zip(0..size.cols) {
            let cell = cell.strip_suffix(".000").filter(|_| has_decimals).unwrap_or(cell);
            let number = weight(cell, Square::new(row, col), table.divider)?;
            numbers.push(number.unwrap_or(Weights::USUAL));
            if number.is_none() {
                walls.insert(Square::new(row, col));
            }
        }
    }
    let is_triangle = table.divider.width(table.rows[0]) < size.cols as usize;
    let form = if is_triangle { "a triangle of numbers" } else { "a matrix of numbers" };
    let reading = Reading { marks: walls, form: form.into(), marked_by: String::new(), note: None };
    Ok(Found { weights: Weights::of(size, numbers), is_triangle, ..reading.into() })
}

/// `None` for a wall.
fn weight(cell: &str, square: Square, divider: Divider) -> Result<Option<i32>, ReadError> {
    // Each of these divides thousands in some countries, and decimals in others.
    let points = if divider == Divider::Sign(';') { &b".,"[..] } else { b"." };
    let end = cell.trim_start_matches('-').as_bytes();
    if matches!(end, [b'1'..=b'9', .., point, b'0'..=b'9', b'0'..=b'9', b'0'..=b'9'] if points.contains(point)) {
        refuse!("The “{}” on square {square} could have thousands or decimals. Use plain digits.", excerpt(cell));
    }
    match whole(cell) {
        Some(number) if number.unsigned_abs() <= Weights::MAX as u64 => Ok(Some(number as i32)),
        Some(_) => refuse!("The {} on square {square} is past the limit of ±{}.", excerpt(cell), grouped(Weights::MAX)),
        None if is_wall(cell) => Ok(None),
        None if cell.is_empty() => refuse!("Square {square} is empty. Give it a whole number, or # for a wall."),
        None if has_unit(cell) => refuse!("The “{}” on square {square} has a unit. Use plain digits.", excerpt(cell)),
        None => refuse!("The “{}” on square {square} is not a whole number, nor # for a wall.", excerpt(cell)),
    }
}

/// Whether most of a text's words are numbers, and whether one past a size is too large for a board of marks.
pub fn survey(text: &str) -> (bool, bool) {
    let words: Vec<&str> = pieces(text, |c| is_frame(c) || "[]{}()".contains(c)).take(10_000).collect();
    let is_number =
        |word: &str| word.contains(is_digit) && Meaning::Numbers.knows(without_bold(word)) || has_unit(word);
    let numbers = words.iter().filter(|word| is_number(word)).count();
    let size = text.trim().split_once('\n').and_then(|(line, _)| numbers_in(line)).map_or(0, |size| size.len() % 3);
    (
        numbers * 3 > words.len(),
        words.iter().skip(size).any(|word| word.contains(|c| matches!(c, '2'..='9')) || has_unit(word)),
    )
}
