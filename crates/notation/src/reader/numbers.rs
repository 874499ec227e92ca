//! A matrix or a triangle of numbers, one for each square.

use engine::board::{Size, Square, SquareSet, Weights};
use engine::count::{counted, grouped};

use super::dialects::{without_indices, without_numpy_types};
use super::error::{ReadError, refuse};
use super::limits::check_length;
use super::normalise::normalise;
use super::reading::{Found, Reading};
use super::surroundings::{bare_lines, is_written};
use super::text::{excerpt, is_digit, is_space, number, pieces};
use crate::fields::signed;

const WALLS: [&str; 6] = ["#", "null", "none", "nil", "x", "nan"];

/// At least one reading. Where the first line could be a size or a row there are two, and the first has a doubt.
pub fn read(given: &str) -> Result<Vec<Found>, ReadError> {
    check_length(given.len())?;
    let text = without_numpy_types(&normalise(given));
    let bare = bare_lines(&text)
        .into_iter()
        .map(without_indices)
        .filter(|line| is_written(line))
        .collect::<Vec<_>>()
        .join("\n");
    if bare.contains(['[', '{']) || is_tuples(&bare) {
        return Ok(vec![matrix(&innermost_lists(&bare))?]);
    }
    if !bare.contains('\n') {
        return Ok(vec![matrix(&pieces(&bare, |c| c == ';').filter(|row| is_written(row)).collect::<Vec<_>>())?]);
    }
    let is_title = |line: &&str| !line.contains(is_digit) && !cells(line, divider(&[line])).all(is_wall);
    let rows: Vec<&str> = bare
        .lines()
        .filter(|line| line.contains(|c| !is_space(c) && !",;|".contains(c)))
        .skip_while(is_title)
        .collect();
    if rows.is_empty() {
        return Ok(vec![matrix(&bare.lines().collect::<Vec<_>>())?]);
    }
    match (under_its_size(&rows), matrix(&rows)) {
        (Some(sized), Ok(plain)) => {
            let doubt = "The first line could be a size or a row. Leave a size out, or put a ; between the rows.";
            Ok(vec![Found { doubt: Some(doubt.into()), ..sized }, plain])
        }
        (sized, plain) => Ok(vec![sized.map_or(plain, Ok)?]),
    }
}

/// The rows of a nested list. One list alone may divide its own, as MATLAB's does.
fn innermost_lists(text: &str) -> Vec<&str> {
    let mut rows = Vec::new();
    // What is declared, as in `int a[2][3] =`, is no row.
    let list =
        text.rsplit_once('=').filter(|(_, list)| list.trim_start().starts_with(['[', '{'])).map_or(text, |it| it.1);
    for part in list.split(['[', '{', '(']).skip(1) {
        rows.extend(part.split_once([']', '}', ')']).map(|(row, _)| row).filter(|row| is_written(row)));
    }
    match rows[..] {
        [only] if only.contains(';') => pieces(only, |c| c == ';').filter(|row| is_written(row)).collect(),
        _ => rows,
    }
}

/// Among other numbers, brackets are an accountant's minus.
fn is_tuples(text: &str) -> bool {
    let outside = |part: &str| part.rsplit('(').next_back().is_some_and(|it| it.contains(is_digit));
    text.contains('(') && !text.rsplit('=').next().unwrap_or(text).split(')').any(outside)
}

/// One sign divides all the cells, so that a comma or a space may stand within a number.
fn divider(rows: &[&str]) -> char {
    let has = |sign| rows.iter().any(|row| row.trim().contains(sign));
    let is_spaced = |row: &&str| {
        pieces(row, is_space)
            .collect::<Vec<_>>()
            .windows(2)
            .any(|pair| !pair[0].ends_with(',') && !pair[1].starts_with(','))
    };
    let commas = rows.iter().any(|row| row.contains(',') && !is_spaced(row));
    ['\t', '|', ';'].into_iter().find(|&sign| has(sign)).unwrap_or(if commas { ',' } else { ' ' })
}

/// Between two dividers there is a cell, even if it is empty; but not between two spaces.
fn cells(row: &str, divider: char) -> impl Iterator<Item = &str> {
    let (row, mut quoted) = (row.trim_matches(|c| is_space(c) || c == '|').trim_end_matches(divider), false);
    let divides = move |c: char| {
        quoted ^= c == '"';
        !quoted && (c == divider || divider == ' ' && is_space(c))
    };
    row.split(divides)
        .filter(move |cell| divider != ' ' || !cell.is_empty())
        .map(|cell| cell.trim().trim_end_matches(','))
}

fn is_wall(cell: &str) -> bool {
    WALLS.iter().any(|wall| wall.eq_ignore_ascii_case(cell))
}

/// As a judge gives it: under its rows and columns, or under its side.
fn under_its_size(rows: &[&str]) -> Option<Found> {
    let cells = |row| cells(row, divider(&[row]));
    let rows = if rows.len() > 2 && rows[0].trim() == "1" && cells(rows[1]).count() < 3 && matrix(rows).is_err() {
        &rows[1..]
    } else {
        rows
    };
    let stated: Vec<u32> = cells(rows[0]).take(3).map(number).collect::<Option<_>>()?;
    let (count, width) = (rows.len() as u32 - 1, cells(rows.last()?).count() as u32);
    let agrees = match stated[..] {
        [side] => side == width && (count == side || count == 1),
        [first, second] => [first, second] == [count, width] || [second, first] == [count, width],
        _ => false,
    };
    let mut found = agrees.then(|| matrix(&rows[1..]).ok())??;
    found.reading.form += " under its size";
    Some(found)
}

fn matrix(rows: &[&str]) -> Result<Found, ReadError> {
    let divider = divider(rows);
    let widths: Vec<usize> = rows.iter().map(|row| cells(row, divider).count()).collect();
    let Some(&first) = widths.first() else { refuse!("There are no numbers here. Give rows such as 1 3 1;1 5 1.") };
    let is_triangle = widths.len() > 1 && widths.iter().zip(first..).all(|(&width, grown)| width == grown);
    let size = Size::new(rows.len() as u32, if is_triangle { widths[widths.len() - 1] } else { first } as u32);
    if size.area() > Weights::MAX_AREA {
        refuse!("It has {size} numbers, and the limit is {}.", grouped(Weights::MAX_AREA));
    }
    let (mut numbers, mut walls) = (Vec::with_capacity(size.area() as usize), SquareSet::new(size));
    for (text, row) in rows.iter().zip(0..) {
        if !is_triangle && widths[row as usize] != first {
            let has = counted(widths[row as usize] as u64, "number");
            refuse!("Row {} from the top has {has} where the first has {first}.", row + 1);
        }
        for (cell, col) in cells(text, divider).chain(std::iter::repeat("#")).zip(0..size.cols) {
            let number = weight(cell, Square::new(row, col))?;
            numbers.push(number.unwrap_or(Weights::USUAL));
            if number.is_none() {
                walls.insert(Square::new(row, col));
            }
        }
    }
    let form = if is_triangle { "a triangle of numbers" } else { "a matrix of numbers" };
    let reading = Reading { marks: walls, form: form.into(), marked_by: String::new(), note: None };
    Ok(Found { weights: Weights::of(size, numbers), is_triangle, ..reading.into() })
}

/// `None` for a wall.
fn weight(cell: &str, square: Square) -> Result<Option<i32>, ReadError> {
    let cell = cell.trim_matches(['"', '\'']);
    let whole = cell.split_once('.').filter(|(_, zeros)| zeros.len() < 3 && zeros.bytes().all(|digit| digit == b'0'));
    match signed(whole.map_or(cell, |(whole, _)| whole)) {
        Some(number) if number.abs() <= Weights::MAX.into() => Ok(Some(number as i32)),
        Some(_) => refuse!("The {} on square {square} is past the limit of ±{}.", excerpt(cell), grouped(Weights::MAX)),
        None if is_wall(cell) => Ok(None),
        None if cell.is_empty() => refuse!("Square {square} is empty. Give it a whole number, or # for a wall."),
        None => refuse!(
            "The “{}” on square {square} is not a whole number in plain digits, nor # for a wall.",
            excerpt(cell)
        ),
    }
}
