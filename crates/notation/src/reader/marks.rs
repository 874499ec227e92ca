//! Reads a table's cells as signs: which are open, which are marks, and which are the start and the target.

use engine::board::{Size, Square, SquareSet};

use super::cell::{Kind, plain_spelling};
use super::divider::Divider;
use super::error::{ReadError, admits, refuse, too_large};
use super::reading::{Found, Reading};
use super::table::Table;
use super::text::{excerpt, is_digit, is_frame, is_space, line_of};

/// The most signs of no fixed meaning in a board; input with more is prose or a table of numbers.
const MAX_OTHER_SIGNS: usize = 6;

/// The signs that mark the start wherever they stand, as `TARGETS` mark the target.
const STARTS: &[&str] = &["S", "s"];
const TARGETS: &[&str] = &["E", "e", "T", "t", "G", "g"];
/// These signs and those below are ends only beside the other end; a piece is also one among walls.
const PIECES: &[&str] = &["K", "k", "N", "n", "♘", "♞", "@"];
const PAIRED_STARTS: &[&str] = &["A", "P"];
const PAIRED_TARGETS: &[&str] = &["B", "D", "F", "H", "X", "$"];
const KINGS: &[&str] = &["K", "k", "♔", "♚"];

/// One thing that is written on squares.
struct Sign<'a> {
    text: &'a str,
    /// `None` for one that has no fixed meaning.
    kind: Option<Kind>,
    first: Square,
    squares: SquareSet,
}

impl Sign<'_> {
    fn is_open(&self) -> bool {
        self.kind.is_some_and(|kind| !kind.is_mark())
    }

    fn is_lone(&self) -> bool {
        self.squares.len() == 1
    }

    fn is_among(&self, signs: &[&str]) -> bool {
        signs.contains(&self.text)
    }
}

impl Found {
    /// Where the marks are to be walls, a lone piece is none of them but the one that moves.
    pub fn with_a_lone_piece_as_start(mut self) -> Self {
        let Reading { marks, marked_by, .. } = &mut self.reading;
        if self.start.is_none() && marks.len() == 1 && marked_by != "@" && PIECES.contains(&marked_by.as_str()) {
            self.start = marks.iter().next();
            (*marks, *marked_by) = (SquareSet::new(marks.size()), String::new());
        }
        self
    }
}

/// Where the signs' meaning is unsure, the reading has a doubt.
pub fn read(table: &mut Table<'_>) -> Result<Found, ReadError> {
    let size = table.size()?;
    if !admits(size) {
        return Err(too_large());
    }
    let signs = signs_of(table, size)?;
    check_spaces(table, &signs)?;
    let mut marks: Vec<&Sign<'_>> = signs.iter().filter(|sign| !sign.is_open()).collect();
    let has_kings = take_kings(&mut marks, size);
    let ends = if has_kings { Ok([None; 2]) } else { take_ends(&mut marks) };
    let [start, target] = ends.clone().unwrap_or_default();
    let open: Vec<&Sign<'_>> = signs.iter().filter(|sign| sign.is_open()).collect();
    let doubt = ends.and_then(|_| check_marks(&marks, &open, size)).and_then(|()| check_open(&open)).err();
    let reading = Reading {
        marks: marks.iter().fold(SquareSet::new(size), |all, sign| sign.squares.union(&all)),
        form: table.form.into(),
        marked_by: marks.iter().map(|sign| sign.text).collect::<Vec<_>>().join(", "),
        note: open.iter().any(|sign| sign.text.is_empty()).then(|| "Read empty cells as open squares.".into()),
    };
    has_kings.then(|| table.skipped.add("the kings", ""));
    let written = signs.into_iter().filter(|sign| !sign.text.is_empty()).map(|sign| (sign.text.into(), sign.squares));
    Ok(Found { start, target, signs: written.collect(), doubt, ..reading.into() })
}

/// The signs in a table, in the order in which they are met.
fn signs_of<'a>(table: &Table<'a>, size: Size) -> Result<Vec<Sign<'a>>, ReadError> {
    let (mut met, mut codes) = (Vec::new(), Vec::with_capacity(size.area() as usize));
    // Spares large boards a search for each square.
    let mut known = [None; 256];
    for cell in table.rows.iter().flat_map(|row| table.cells(row)) {
        let mut search = || code_of(plain_spelling(cell), size.square(codes.len()), &mut met);
        codes.push(match *cell.as_bytes() {
            [byte] => *known[usize::from(byte)].insert(known[usize::from(byte)].map_or_else(search, Ok)?),
            _ => search()?,
        });
    }
    let squares = |code| SquareSet::with_byte(size, &codes, code);
    let sign = |((text, first), code)| Sign { text, kind: Kind::of(text), first, squares: squares(code) };
    Ok(met.into_iter().zip(0..).map(sign).collect())
}

/// The place of a sign among those met so far, to which it is added if it is new.
fn code_of<'a>(text: &'a str, square: Square, met: &mut Vec<(&'a str, Square)>) -> Result<u8, ReadError> {
    let is_same = |&(other, _): &(&str, _)| other == text || text.len() > 2 && other.eq_ignore_ascii_case(text);
    if let Some(code) = met.iter().position(is_same) {
        return Ok(code as u8);
    }
    let others: Vec<_> = met.iter().filter(|(other, _)| Kind::of(other).is_none()).collect();
    let is_sign = text == "-1" || text.chars().nth(1).is_none() && !text.contains(|c| is_frame(c) || c == '\u{fffd}');
    match Kind::of(text) {
        None if !is_sign && text != " " => refuse!("{}", unknown(&excerpt(text), square)),
        None if others.len() == MAX_OTHER_SIGNS => refuse!("{}", unknown(others[0].0, others[0].1)),
        _ => met.push((text, square)),
    }
    Ok(met.len() as u8 - 1)
}

/// Refuses a row such as `# #`, which has two squares or three.
fn check_spaces(table: &Table<'_>, signs: &[Sign<'_>]) -> Result<(), ReadError> {
    let is_spelt = signs.iter().any(|sign| sign.kind.is_some_and(|kind| kind.spells_open() || kind == Kind('1')));
    let is_suspect = |row: &&&str| match table.divider {
        Divider::Spaces | Divider::Characters if !is_spelt => row.contains(is_space),
        _ => table.divider == Divider::Characters && row.trim_matches(is_frame).contains(' '),
    };
    if let Some(row) = table.rows.iter().find(is_suspect) {
        refuse!("The spaces on line {} could be open squares. Write those as dots.", line_of(table.text, row));
    }
    Ok(())
}

/// Chess tools insist on kings, so beside knights they say nothing about the exercise.
fn take_kings(marks: &mut Vec<&Sign<'_>>, size: Size) -> bool {
    let is_king = |sign: &&Sign| sign.is_lone() && sign.is_among(KINGS);
    let kings = marks.iter().copied().filter(is_king).count();
    let knights = marks.iter().filter(|sign| sign.kind == Some(Kind('N'))).count();
    let is_position = size == Size::new(8, 8) && kings > 0 && knights > 0 && kings + knights == marks.len();
    marks.retain(|sign| !(is_position && is_king(sign)));
    is_position
}

fn take_ends(marks: &mut Vec<&Sign<'_>>) -> Result<[Option<Square>; 2], String> {
    let count = |among| marks.iter().filter(|sign| sign.is_among(among)).map(|sign| sign.squares.len()).sum::<usize>();
    let (starts, targets) = (count(STARTS), count(TARGETS));
    if starts > 1 {
        return Err("There is more than one start. Leave one S.".into());
    }
    let lone = |among| marks.iter().find(|sign| sign.is_lone() && sign.is_among(among)).copied();
    // A letter that stands on several squares is a wall, if nothing else is.
    let lone_targets = marks.iter().filter(|sign| sign.is_lone() && sign.is_among(TARGETS)).count();
    if lone_targets > 1 || lone_targets == 0 && targets > 1 && marks.len() > 1 {
        return Err("There is more than one target. Leave one E, T or G.".into());
    }
    let maybe_start = lone(STARTS).or(lone(PIECES)).or(lone(PAIRED_STARTS));
    // An X is a wall, unless something else is.
    let paired_target = lone(PAIRED_TARGETS).filter(|sign| sign.kind.is_none() || marks.len() > 2);
    let target = lone(TARGETS).or(maybe_start.and(paired_target));
    let among_walls = marks.iter().any(|sign| !sign.is_among(PIECES));
    let start = maybe_start.filter(|sign| starts == 1 || target.is_some() || sign.is_among(PIECES) && among_walls);
    let ends = [start, target].map(|end| end.map(|sign| sign.first));
    marks.retain(|sign| !ends.contains(&Some(sign.first)));
    Ok(ends)
}

/// One kind of mark, which may be any sign if the open squares are plain.
fn check_marks(marks: &[&Sign<'_>], open: &[&Sign<'_>], size: Size) -> Result<(), String> {
    // Pairs of numbers are more likely coordinates.
    let is_unsure = |sign: &Sign| open.is_empty() || size.cols == 2 && sign.text.starts_with(is_digit);
    match marks.iter().find(|sign| sign.kind.is_none()) {
        Some(sign) if marks.len() > 1 || is_unsure(sign) => Err(unknown(sign.text, sign.first)),
        _ => check_one_kind(marks, "marks"),
    }
}

fn check_open(open: &[&Sign<'_>]) -> Result<(), String> {
    let spelt: Vec<&Sign<'_>> = open.iter().copied().filter(|sign| sign.kind != Some(Kind(' '))).collect();
    check_one_kind(&spelt, "open squares")?;
    match open.iter().find(|sign| sign.kind == Some(Kind(' '))).zip(spelt.first()) {
        Some((blank, sign)) if sign.kind != Some(Kind('0')) => Err(format!(
            "Square {} is empty, so {} could be a mark. Write all open squares one way.",
            blank.first, sign.text
        )),
        _ => Ok(()),
    }
}

fn check_one_kind(signs: &[&Sign<'_>], meaning: &str) -> Result<(), String> {
    match signs.iter().find(|sign| sign.kind != signs[0].kind) {
        Some(Sign { text, first, .. }) => Err(format!(
            "The {text} on square {first} may not mean the same as the {} before it. Write all {meaning} one way.",
            signs[0].text
        )),
        None => Ok(()),
    }
}

fn unknown(cell: &str, square: Square) -> String {
    let advice = if cell.contains(is_digit) {
        "Give 0 or 1 for every square, not counts or coordinates"
    } else {
        "Write all marks with one sign, such as #, and open squares as 0 or a dot"
    };
    format!("The {cell} on square {square} is neither a mark nor an open square. {advice}.")
}
