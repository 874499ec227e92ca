//! A step in words, and as a formula.
//!
//! Text marks its stresses: «this is strong», ‹this is what the cell reads›, ⟦this is the read that wins⟧, and ⟨this is
//! an input, such as a square's own number⟩.

use serde::{Deserialize, Serialize};

use super::code::Line;

/// The most that a part of a frame tells a learner from whom things are hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum GivesAway {
    Nothing,
    Table,
    Answer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub sentence: String,
    /// What the step goes to show, in smaller type.
    pub moral: String,
    pub formula: Formula,
    pub line: Option<Line>,
    /// Every digit of a value that the formula had to shorten.
    pub exact: Option<String>,
    /// Whether it has the answer in it, though its step is neither the last nor on the answer's cell.
    pub tells_answer: bool,
}

impl Explanation {
    pub fn new(sentence: impl Into<String>, line: Option<Line>) -> Self {
        Self { sentence: sentence.into(), line, ..Self::default() }
    }

    pub fn with_formula(self, formula: impl Into<Formula>) -> Self {
        Self { formula: formula.into(), ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Formula(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Part {
    text: String,
    /// What this part gives away when its cell holds the answer.
    gives_away: GivesAway,
}

impl Formula {
    /// An equation whose left side may be shown to one who is to work out its right side.
    pub fn equation(left: String, right: &str) -> Self {
        Self(vec![Part { text: left, gives_away: GivesAway::Nothing }]).followed_by(format!(" = {right}"))
    }

    pub fn followed_by(mut self, text: String) -> Self {
        self.0.push(Part { text, gives_away: GivesAway::Answer });
        self
    }

    /// The formula as a question, keeping only the parts that give nothing away.
    pub fn asked(mut self) -> Self {
        self.0.retain(|part| part.gives_away == GivesAway::Nothing);
        if self.0.is_empty() { self } else { self.followed_by(" = «?»".into()) }
    }
}

/// No part of it is known to be safe.
impl From<String> for Formula {
    fn from(text: String) -> Self {
        Self::default().followed_by(text)
    }
}

impl std::fmt::Display for Formula {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|part| f.write_str(&part.text))
    }
}

/// A term as it follows a plus or a minus: in brackets, if it has a sign of its own.
pub fn operand(term: &str) -> String {
    if unmarked(term).starts_with('-') { format!("({term})") } else { term.into() }
}

const MARKS: [char; 8] = ['«', '»', '‹', '›', '⟦', '⟧', '⟨', '⟩'];
/// Before a letter that is no mark, though it looks like one.
pub const VERBATIM: char = '\u{2060}';

/// A user's text, to stand in a sentence or a formula just as it is.
pub fn verbatim(text: &str) -> String {
    let guard = |letter: char| (MARKS.contains(&letter) || letter == VERBATIM).then_some(VERBATIM);
    text.chars().flat_map(|letter| guard(letter).into_iter().chain([letter])).collect()
}

/// A sentence or a formula without its marks of stress.
pub fn unmarked(text: impl std::fmt::Display) -> String {
    let (text, mut plain) = (text.to_string(), String::new());
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        plain.extend(if letter == VERBATIM { letters.next() } else { Some(letter).filter(|it| !MARKS.contains(it)) });
    }
    plain
}
