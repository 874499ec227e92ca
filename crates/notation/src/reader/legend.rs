//! What the signs on a board mean: which are open, which are marks, and which are the start and the target.

use engine::board::{Size, Square, SquareSet};

use super::error::ReadError;
use super::reading::{Found, Reading};
use super::symbol::{Kind, Symbol};
use super::text::is_digit;

/// These are ends wherever they stand.
const STARTS: &[&str] = &["S", "s"];
const TARGETS: &[&str] = &["E", "e", "T", "t", "G", "g"];
/// These are ends only beside the other end, and a piece also among walls.
const PIECES: &[&str] = &["K", "k", "N", "n", "♘", "♞", "@"];
const PAIRED_STARTS: &[&str] = &["A", "P"];
const PAIRED_TARGETS: &[&str] = &["B", "D", "F", "H", "X", "$"];
const KINGS: &[&str] = &["K", "k", "♔", "♚"];

/// One thing that is written on squares.
pub struct Sign {
    pub text: String,
    /// `None` for one that has no fixed meaning.
    pub symbol: Option<Symbol>,
    pub first: Square,
    pub squares: SquareSet,
}

impl Sign {
    fn kind(&self) -> Option<Kind> {
        self.symbol.map(Symbol::kind)
    }

    fn is_open(&self) -> bool {
        self.symbol.is_some_and(|symbol| !symbol.is_mark())
    }

    fn is_lone(&self) -> bool {
        self.squares.len() == 1
    }

    fn is_among(&self, signs: &[&str]) -> bool {
        signs.contains(&self.text.as_str())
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

/// `signs` are in the order in which they were met. Where their meaning is unsure, the reading has a doubt.
pub fn interpret(signs: Vec<Sign>, size: Size, form: &str) -> Found {
    let mut marks: Vec<&Sign> = signs.iter().filter(|sign| !sign.is_open()).collect();
    let has_kings = take_kings(&mut marks, size);
    let ends = if has_kings { Ok([None; 2]) } else { take_ends(&mut marks) };
    let [start, target] = ends.clone().unwrap_or_default();
    let open: Vec<&Sign> = signs.iter().filter(|sign| sign.is_open()).collect();
    let doubt = ends.and_then(|_| check_marks(&marks, &open, size)).and_then(|()| check_open(&open)).err();
    let reading = Reading {
        marks: marks.iter().fold(SquareSet::new(size), |all, sign| sign.squares.union(&all)),
        form: form.into(),
        marked_by: marks.iter().map(|sign| sign.text.as_str()).collect::<Vec<_>>().join(", "),
        note: has_kings.then(|| "Skipped the kings.".into()),
    };
    let signs = signs.into_iter().filter(|sign| sign.kind() != Some(Kind::Blank)).map(|sign| (sign.text, sign.squares));
    Found { start, target, signs: signs.collect(), doubt, ..reading.into() }
}

/// Chess tools insist on kings, so beside knights they say nothing about the exercise.
fn take_kings(marks: &mut Vec<&Sign>, size: Size) -> bool {
    let is_king = |sign: &&Sign| sign.is_lone() && sign.is_among(KINGS);
    let (kings, knights) = (
        marks.iter().copied().filter(is_king).count(),
        marks.iter().filter(|sign| sign.kind() == Some(Kind::Knight)).count(),
    );
    let is_position = size == Size::new(8, 8) && kings > 0 && knights > 0 && kings + knights == marks.len();
    marks.retain(|sign| !(is_position && is_king(sign)));
    is_position
}

fn take_ends(marks: &mut Vec<&Sign>) -> Result<[Option<Square>; 2], String> {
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
    let paired_target = lone(PAIRED_TARGETS).filter(|sign| sign.symbol.is_none() || marks.len() > 2);
    let target = lone(TARGETS).or(maybe_start.and(paired_target));
    let among_walls = marks.iter().any(|sign| !sign.is_among(PIECES));
    let start = maybe_start.filter(|sign| starts == 1 || target.is_some() || sign.is_among(PIECES) && among_walls);
    let ends = [start, target].map(|end| end.map(|sign| sign.first));
    marks.retain(|sign| !ends.contains(&Some(sign.first)));
    Ok(ends)
}

/// One kind of mark, which may be any sign if the open squares are plain.
fn check_marks(marks: &[&Sign], open: &[&Sign], size: Size) -> Result<(), String> {
    // Pairs of numbers are more likely coordinates.
    let is_unsure = |sign: &Sign| open.is_empty() || size.cols == 2 && sign.text.starts_with(is_digit);
    match marks.iter().find(|sign| sign.symbol.is_none()) {
        Some(sign) if marks.len() > 1 || is_unsure(sign) => Err(unknown(&sign.text, sign.first).0),
        _ => check_one_kind(marks, "marks"),
    }
}

fn check_open(open: &[&Sign]) -> Result<(), String> {
    let spelt: Vec<&Sign> = open.iter().copied().filter(|sign| sign.kind() != Some(Kind::Blank)).collect();
    check_one_kind(&spelt, "open squares")?;
    match open.iter().find(|sign| sign.kind() == Some(Kind::Blank)).zip(spelt.first()) {
        Some((blank, sign)) if sign.kind() != Some(Kind::Zero) => Err(format!(
            "Square {} is empty, so {} could be a mark. Write all open squares one way.",
            blank.first, sign.text
        )),
        _ => Ok(()),
    }
}

fn check_one_kind(signs: &[&Sign], meaning: &str) -> Result<(), String> {
    match signs.iter().find(|sign| sign.kind() != signs[0].kind()) {
        Some(Sign { text, first, .. }) => Err(format!(
            "The {text} on square {first} may not mean the same as the {} before it. Write all {meaning} one way.",
            signs[0].text
        )),
        None => Ok(()),
    }
}

pub const CUT_SHORT: &str = "The ... stands for missing squares. Print the whole board";

pub fn unknown(cell: &str, square: Square) -> ReadError {
    if cell == "..." {
        return ReadError(format!("{CUT_SHORT}: it breaks off at square {square}."));
    }
    let advice = if cell.contains(is_digit) {
        "Give 0 or 1 for every square, not counts or coordinates"
    } else {
        "Write all marks with one sign, such as #, and open squares as 0 or a dot"
    };
    ReadError(format!("The {cell} on square {square} is neither a mark nor an open square. {advice}."))
}
