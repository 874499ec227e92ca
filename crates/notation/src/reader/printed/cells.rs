//! Divides a printed row into cells, and tells values from the words of a title.

use crate::reader::cell::{Kind, Meaning};
use crate::reader::divider::Divider;
use crate::reader::text::{is_digit, is_space, is_written, pieces};

/// Besides those that a board may have.
const VALUES: &str = "inf infinity undefined win won lose loss lost wall blocked yes no max n/a unreachable impossible";
const TITLE_WORDS: &str = "after ans answer are at board col cols column columns cost count distance dp final for grid \
    in is iteration java layer level matrix maximum memo minimum move moves node number of output path paths \
    probability python result round row rows size step steps sum table the time to total turn ways with";

/// What a comma between two digits does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Commas {
    Divide,
    /// A comma marks thousands or decimals.
    Group,
}

impl Commas {
    /// A text's commas group if they can in every number, and something else divides a row or a group begins with 0.
    pub fn of(text: &str) -> Self {
        let mut has_evidence = false;
        for line in text.lines() {
            let words = pieces(line, |c| is_space(c) || "|;[]{}".contains(c)).map(|word| word.trim_matches(','));
            let values: Vec<&str> = words.filter(|word| word.split(',').all(is_value)).collect();
            for number in values.iter().filter(|word| word.contains(',')) {
                if !(has_thousands(number) || values.len() > 1 && has_decimal_comma(number)) {
                    return Self::Divide;
                }
                has_evidence |= values.len() > 1 || number.contains(",0");
            }
        }
        if has_evidence { Self::Group } else { Self::Divide }
    }
}

fn has_thousands(word: &str) -> bool {
    let mut groups = word.trim_start_matches('-').split('.').next().unwrap_or("").split(',');
    matches!(groups.next().map(str::as_bytes), Some(first @ [b'1'..=b'9', ..]) if first.len() <= 3)
        && groups.all(|group| group.len() == 3 && group.chars().all(is_digit))
}

fn has_decimal_comma(word: &str) -> bool {
    word.trim_start_matches('-').split_once(',').is_some_and(|(a, b)| a.chars().chain(b.chars()).all(is_digit))
}

/// A row may mix its dividers, as in `| 1, 2 |`. Where a sign has nothing before it, the cell is empty.
pub fn divide(row: &str, commas: Commas) -> Vec<&str> {
    let is_quoted = |sign| row.split(['"', '\'']).skip(1).step_by(2).any(|quoted| quoted.contains(sign));
    let signs = ['|', ';', ',', '\t'].into_iter().filter(|&sign| sign != ',' || commas == Commas::Divide);
    // Spaces divide `'1,024', '2'` well enough, and a tab after another sign only lines the columns up.
    let sign = signs.filter(|&sign| !is_quoted(sign) || !row.contains(' ')).find(|&sign| row.contains(sign));
    let Some(sign) = sign else { return split(row, Divider::Spaces) };
    let within = |cell| if is_written(cell) && !str::contains(cell, sign) { divide(cell, commas) } else { vec![cell] };
    split(row, Divider::Sign(sign)).into_iter().flat_map(within).collect()
}

/// Unlike a board's cells, these keep their decimal commas.
fn split(row: &str, divider: Divider) -> Vec<&str> {
    std::iter::successors(divider.first_cell(row), |(_, rest)| divider.first_cell((*rest)?)).map(|it| it.0).collect()
}

/// Whether the word is surely a cell: a number, a sign, a letter, or a word that programs print for a value.
pub fn is_value(word: &str) -> bool {
    let bare = word.trim_start_matches(['-', '+']);
    bare.chars().nth(1).is_none()
        || !bare.contains(char::is_alphabetic)
        || Meaning::Numbers.knows(bare.strip_suffix('n').unwrap_or(bare))
        || Meaning::Numbers.knows(bare)
        || Kind::of(bare).is_some()
        || is_among(VALUES, bare)
}

pub fn is_title_word(word: &str) -> bool {
    is_among(TITLE_WORDS, word.trim_matches(|c: char| !c.is_alphabetic()))
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
