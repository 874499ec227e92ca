//! The code that is shown beside the steps, and that learners take away.
//!
//! A template's line may begin with conditions, `[memo !deep]`, and end with the part that it plays,
//! `@sum`. `$NAME` is replaced by a value. Templates see only numbers and squares, never a user's text.

use engine::board::{Board, Square, SquareSet, Weights};
use engine::paths::Base;
use engine::table::Method;
use serde::{Deserialize, Serialize};

use crate::puzzle::Solver;

/// A program with more squares than this written into it is of no use to a learner.
pub const MAX_LISTED_SQUARES: usize = 20_000;
/// Python stops at a depth of 1,000, and JavaScript at some thousands.
const SAFE_DEPTH: u32 = 900;
/// Past this even a raised limit is not to be trusted.
pub const UNSAFE_DEPTH: u32 = 5_000;
/// JavaScript's limit cannot be raised, and a stack of the usual size ends near 5,000 of these calls.
const UNSAFE_JAVASCRIPT_DEPTH: u32 = 2_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// Pseudocode, or a recurrence's own text.
    #[default]
    Pseudocode,
    Python,
    JavaScript,
}

impl Language {
    /// Whether a chain of so many calls may overflow its stack.
    pub fn overflows_at(self, depth: u64) -> bool {
        depth > if self == Self::JavaScript { UNSAFE_JAVASCRIPT_DEPTH } else { UNSAFE_DEPTH }.into()
    }
}

/// The part that a line plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    Blocked,
    Base,
    Hit,
    Sum,
    Return,
    /// A recurrence's lines go by their numbers, from 1.
    Numbered(usize),
}

const TAGS: [(&str, Line); 5] = [
    ("blocked", Line::Blocked),
    ("base", Line::Base),
    ("hit", Line::Hit),
    ("sum", Line::Sum),
    ("return", Line::Return),
];

pub type Listing = Vec<(String, Option<Line>)>;

/// A problem's templates, with what one puzzle puts into them.
pub struct Source {
    /// A template for each language, in the order of [`Language`].
    templates: [&'static str; 3],
    flags: Vec<&'static str>,
    /// Written as Python; JavaScript gets square brackets for round ones.
    values: Vec<(&'static str, String)>,
    pieces: SquareSet,
    walls: SquareSet,
    weights: Option<Weights>,
    /// How deep the plain recursion goes.
    pub depth: u32,
}

impl Source {
    pub fn new(templates: [&'static str; 3], board: &Board, solver: &Solver, depth: u32) -> Self {
        let source = Self {
            templates,
            flags: Vec::new(),
            values: Vec::new(),
            pieces: board.pieces.clone(),
            walls: board.walls.clone(),
            weights: None,
            depth,
        };
        let (base, root) = if solver.base == Base::Start { ("start", "target") } else { ("target", "start") };
        source
            .flag("table", solver.method == Method::Table)
            .flag("memo", solver.method == Method::Memo)
            .flag("recursion", solver.method == Method::Recursion)
            .flag("walls", !board.walls.is_empty())
            .flag("deep", depth > SAFE_DEPTH)
            .flag("modulus", solver.modulus.is_some())
            .value("$ROWS", &board.size().rows)
            .value("$COLS", &board.size().cols)
            .value("$MODULUS", &solver.modulus.clone().unwrap_or_default())
            .value("$BASE", &base)
            .value("$ROOT", &root)
    }

    pub fn flag(mut self, name: &'static str, set: bool) -> Self {
        self.flags.extend(set.then_some(name));
        self
    }

    pub fn value(mut self, name: &'static str, value: &dyn std::fmt::Display) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    pub fn weighing(self, weights: Option<Weights>) -> Self {
        Self { weights: weights.clone(), ..self }.flag("weights", weights.is_some())
    }

    /// How many walls or knights it lists, or numbers if those are more.
    pub fn squares(&self) -> usize {
        self.pieces.len().max(self.walls.len()).max(self.weights.as_ref().map_or(0, |weights| weights.numbers().len()))
    }

    /// Whether the plain recursion may overflow this language's stack.
    fn overflows(&self, language: Language) -> bool {
        language.overflows_at(self.depth.into())
    }

    /// Lists at most `most` of the walls or knights. `None` if the board has more than [`MAX_LISTED_SQUARES`].
    pub fn listing(&self, language: Language, most: usize) -> Option<Listing> {
        let mut values = self.values.clone();
        if language != Language::Pseudocode {
            if self.squares() > MAX_LISTED_SQUARES {
                return None;
            }
            for (name, set) in [("$STANDING", &self.pieces), ("$WALLS", &self.walls)] {
                let cut = if set.len() > most { ", …" } else { "" };
                values.push((name, set.iter().take(most).map(tuple).collect::<Vec<_>>().join(", ") + cut));
            }
            values.extend(self.weights.as_ref().map(|weights| ("$NUMBERS", rows(weights, most))));
        }
        if language == Language::JavaScript {
            values.iter_mut().for_each(|(_, value)| *value = value.replace("(", "[").replace(")", "]"));
        }
        let lines = self.templates[language as usize].trim_end().split('\n');
        let fill_in = |line: &str| {
            let (line, part) = line.split_once('@').unwrap_or((line, ""));
            let text = values.iter().fold(line.trim_end().to_owned(), |text, (name, value)| text.replace(name, value));
            (text, TAGS.iter().find(|(tag, _)| *tag == part).map(|tag| tag.1))
        };
        Some(lines.filter_map(|line| self.wanted(line, language)).map(fill_in).collect())
    }

    fn wanted<'a>(&self, line: &'a str, language: Language) -> Option<&'a str> {
        let Some((conditions, text)) = line.strip_prefix('[').and_then(|line| line.split_once(']')) else {
            return Some(line);
        };
        let is_set = |name| if name == "overflows" { self.overflows(language) } else { self.flags.contains(&name) };
        let holds = |condition: &'a str| match condition.strip_prefix('!') {
            Some(name) => !is_set(name),
            None => is_set(condition),
        };
        conditions.split(' ').all(holds).then_some(text)
    }
}

fn rows(weights: &Weights, most: usize) -> String {
    let (all, cols) = (weights.numbers(), weights.size().cols.max(1) as usize);
    let row = |row: &[i32]| format!("[{}]", row.iter().map(i32::to_string).collect::<Vec<_>>().join(", "));
    let rows: Vec<String> = all[..all.len().min(most)].chunks(cols).map(row).collect();
    rows.join(",\n          ") + if all.len() > most { ", …" } else { "" }
}

pub fn tuple(square: Square) -> String {
    format!("({}, {})", square.row, square.col)
}

/// A listing as a file.
pub fn text(listing: &Listing) -> String {
    listing.iter().fold(String::new(), |text, (line, _)| text + line + "\n")
}
