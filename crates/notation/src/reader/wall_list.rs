//! A size, and under it one wall to a line.

use engine::board::{Size, Square, SquareSet};

use super::error::admits;
use super::reading::{Found, Reading};
use super::surroundings::comment_in;
use super::text::{is_written, numbers_in, offset_of};

/// Every reading that fits: the numbers do not say whether they count from 0, nor always which is the count.
pub fn read(text: &str) -> Option<Vec<Found>> {
    let lines = text.lines().map(|line| &line[..comment_in(line).map_or(line.len(), |it| offset_of(line, it))]);
    let short = |line: &str| (line.len() < 100).then(|| numbers_in(line)).flatten();
    let rows: Vec<Vec<u32>> = lines.filter(|line| is_written(line)).map(short).collect::<Option<_>>()?;
    // A first line of 0 and 1 is a row.
    let (head, mut walls) = rows.split_first().filter(|(head, _)| head.iter().any(|&number| number > 1))?;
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
    // Under 3 2 3, three pairs of 0 and 1 may also be the rows.
    let size = Size::new(walls.len() as u32, 2);
    if is_binary && sizes == [size] {
        let marks = SquareSet::of(size, size.squares().filter(|at| walls[at.row as usize][at.col as usize] == 1));
        all.push(Reading { marks, form: "rows under their size".into(), marked_by: "1".into(), note: None }.into());
    }
    let ambiguity = all.get(1).map(|second| match &second.reading {
        other if other.marks.size() != all[0].reading.marks.size() => {
            "The second number may count the columns or the walls."
        }
        other if other.marked_by.is_empty() => "The walls may be numbered from 0 or from 1.",
        _ => "The pairs could be coordinates or rows.",
    });
    all.iter_mut().for_each(|found| found.ambiguity = ambiguity.map(String::from));
    (!all.is_empty()).then_some(all)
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
