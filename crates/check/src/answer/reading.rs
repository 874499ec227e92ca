//! Finding the answer in what code returns or prints.

use super::Value;
use super::value::is_grouped;
use crate::runner::Outcome;

const NEGATING_WORDS: [&str; 9] =
    ["no", "not", "cannot", "can't", "none", "impossible", "unreachable", "blocked", "unable"];

/// Where the answer is. Places count from 0, or back from -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Returned,
    /// The opposite of what is returned.
    Opposite,
    /// The first item of a returned list.
    First,
    Length,
    /// One of the values in a returned sentence.
    Sentence(isize),
    /// One of the values on a printed line, counting only the lines that have any.
    Printed {
        line: isize,
        place: isize,
    },
}

/// What was read as the answer.
#[derive(Clone, Debug)]
pub struct Given {
    /// The answer as the code wrote it.
    pub text: String,
    pub value: Value,
    /// The sentence that it stood in, if any.
    pub sentence: Option<String>,
}

impl Given {
    pub fn bare(text: &str) -> Self {
        let value = Some(Value::read(text)).filter(|value| *value != Value::Other || !denies(text));
        Self { text: text.into(), value: value.unwrap_or(Value::Denial), sentence: None }
    }

    fn within(line: &str, place: isize) -> Self {
        let (line, values) = (line.trim(), values_in(line));
        if Value::read(line) != Value::Other || denies(line) {
            return Self::bare(line);
        }
        Self { sentence: Some(line.into()), ..Self::bare(nth(&values, place).unwrap_or_default()) }
    }

    /// A key that is equal for two sentences that differ only in their values.
    pub fn wording(&self) -> Option<(String, usize)> {
        let sentence = self.sentence.as_deref()?;
        let others = words(sentence).filter(|word| Value::read(word) == Value::Other);
        // Prompts stand on the same line, as often as there were rows to ask for.
        let mut letters: Vec<String> = others.map(|word| word.replace(|it: char| !it.is_alphabetic(), "")).collect();
        letters.sort_unstable();
        letters.dedup();
        Some((letters.join(" "), values_in(sentence.rsplit(':').next()?).len()))
    }
}

impl Reading {
    pub const LAST_PRINTED: Self = Self::Printed { line: -1, place: -1 };

    pub fn read(self, outcome: &Outcome) -> Given {
        let returned = outcome.returned.as_str();
        let is_list = returned.starts_with(['[', '(', '{']);
        match self {
            _ if outcome.failure.is_some() => Given::bare(""),
            Self::Opposite => match Value::read(returned) {
                Value::Flag(flag) => Given { value: Value::Flag(!flag), ..Given::bare(returned) },
                _ => Given::bare(returned),
            },
            Self::First if is_list => Given::bare(words(returned).next().unwrap_or_default()),
            Self::Length if is_list => Given::bare(&outcome.items.unwrap_or_default().to_string()),
            Self::Sentence(place) if !is_list => Given::within(returned, place),
            Self::Printed { line, place } => {
                let lines: Vec<&str> = outcome.printed.lines().filter(|line| may_answer(line)).collect();
                let last = outcome.printed.lines().rfind(|line| !line.trim().is_empty());
                let line = if lines.is_empty() { last } else { nth(&lines, line) };
                line.filter(|line| may_answer(line) || values_in(line).is_empty())
                    .map_or(Given::bare(""), |line| Given::within(line, place))
            }
            _ => Given::bare(returned),
        }
    }

    /// Describes this reading as an assumption, or gives `None` if it goes without saying.
    pub fn in_words(self) -> Option<String> {
        let ordinal = |at: isize| match at {
            0..=3 => ["first", "second", "third", "fourth"][at as usize],
            -1 => "last",
            -2 => "second last",
            -3 => "third last",
            _ => "fourth last",
        };
        Some(match self {
            Self::Returned | Self::LAST_PRINTED => return None,
            Self::Opposite => "true means that none attack, or that the first player loses".into(),
            Self::First => "the answer is the first of what it returns".into(),
            Self::Length => "the answer is the length of the list that it returns".into(),
            Self::Sentence(place) => format!("the answer is the {} number in the sentence", ordinal(place)),
            Self::Printed { line, place } => {
                format!("the answer is the {} number on the {} line that has one", ordinal(place), ordinal(line))
            }
        })
    }
}

fn nth<'a>(items: &[&'a str], place: isize) -> Option<&'a str> {
    items.get(usize::try_from(place).ok().or(items.len().checked_add_signed(place))?).copied()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|sign: char| sign.is_ascii_whitespace() || ";:=|[](){}\"".contains(sign));
    let parts = parts.map(|part| part.trim_end_matches(['.', ',', '!']).trim_matches('\''));
    parts.flat_map(|part| part.split(move |sign| sign == ',' && !is_grouped(part))).filter(|word| !word.is_empty())
}

pub fn values_in(text: &str) -> Vec<&str> {
    words(text).filter(|word| Value::read(word) != Value::Other).collect()
}

/// Whether it says in words that there is no way. "No of paths 6" does not.
fn denies(line: &str) -> bool {
    let said = line.rsplit(':').next().unwrap_or_default();
    let is_denial = |word: &str| NEGATING_WORDS.iter().any(|denial| denial.eq_ignore_ascii_case(word));
    words(said).any(is_denial) && !said.contains(|sign: char| sign.is_ascii_digit() || "[({".contains(sign))
}

/// A row of a table does not, or a right table would excuse a wrong answer after it.
fn may_answer(line: &str) -> bool {
    let values = values_in(line).len();
    values == 1 || values > 1 && words(line).count() > values || is_grouped(line.trim()) || denies(line)
}
