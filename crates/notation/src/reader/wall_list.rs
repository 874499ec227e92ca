//! A size, and under it one wall to a line.

use engine::board::{Size, Square, SquareSet};

use super::limits::admits;
use super::reading::{Found, Reading};
use super::surroundings::is_written;
use super::text::numbers_in;

/// Every reading that fits: the numbers do not say whether they count from 0, nor always which is the count.
pub fn read(lines: &[&str]) -> Vec<Found> {
    let rows: Option<Vec<Vec<u32>>> =
        lines.iter().filter(|line| is_written(line)).map(|line| numbers_in(line)).collect();
    let Some((head, mut walls)) = rows.as_deref().and_then(<[_]>::split_first) else { return Vec::new() };
    let mut head = head.clone();
    if let Some((count, rest)) = walls.split_first().filter(|(line, _)| line.len() == 1) {
        head.push(count[0]);
        walls = rest;
    }
    // Without a count, rows of 0 and 1 are a grid that disagrees with its size.
    let is_binary = walls.iter().flatten().all(|&number| number < 2);
    let mut sizes = match head[..] {
        _ if walls.iter().any(|wall| wall.len() != 2) => Vec::new(),
        [rows, cols, count] if count as usize == walls.len() => vec![Size::new(rows, cols)],
        [side, count] if !is_binary && count as usize == walls.len() => {
            vec![Size::new(side, side), Size::new(side, count)]
        }
        [rows, cols] if !is_binary => vec![Size::new(rows, cols)],
        _ => Vec::new(),
    };
    sizes.dedup();
    sizes.retain(|&size| admits(size) && !size.is_empty());
    let bases = if walls.is_empty() { &[1][..] } else { &[1, 0] };
    let mut all: Vec<Found> =
        sizes.iter().flat_map(|&size| bases.iter().filter_map(move |&base| numbered_from(base, size, walls))).collect();
    let doubt = match &all[..] {
        [first, second, ..] if first.reading.marks.size() == second.reading.marks.size() => {
            "The walls may be numbered from 0 or from 1. Give the board as rows of . and #."
        }
        [_, _, ..] => "The second number may count the columns or the walls. Give the board as rows of . and #.",
        _ => return all,
    };
    all[0].doubt = Some(doubt.into());
    all
}

fn numbered_from(base: u32, size: Size, walls: &[Vec<u32>]) -> Option<Found> {
    let mut marks = SquareSet::new(size);
    for wall in walls {
        let square = Square::new(wall[0].checked_sub(base)?, wall[1].checked_sub(base)?);
        marks.insert(size.contains(square).then_some(square)?);
    }
    let form = format!("a size and a list numbered from {base}");
    Some(Reading { marks, form, marked_by: String::new(), note: None }.into())
}
