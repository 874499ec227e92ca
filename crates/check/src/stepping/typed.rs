//! Reading a call or its inputs as they were typed, in either language.

use crate::source::Language;

const LITERALS: [[&str; 2]; 3] = [["true", "True"], ["false", "False"], ["null", "None"]];

/// Each letter that is in no string, with its place and how many brackets are round it.
pub fn outside_strings(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    let (mut quote, mut is_escaped, mut depth) = (None, false, 0usize);
    text.char_indices().filter_map(move |(at, letter)| {
        let was_quoted = quote.is_some();
        match letter {
            _ if std::mem::take(&mut is_escaped) => {}
            '\\' if was_quoted => is_escaped = true,
            '"' | '\'' | '`' if quote.is_none_or(|open| open == letter) => quote = Some(letter).filter(|_| !was_quoted),
            '(' | '[' | '{' if !was_quoted => depth += 1,
            ')' | ']' | '}' if !was_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        (!was_quoted).then_some((at, letter, depth))
    })
}

/// The names that are in no string, each with the sign that follows it.
pub fn words(text: &str) -> impl Iterator<Item = (&str, char)> {
    let is_of_a_word = |letter: char| letter.is_alphanumeric() || "_$".contains(letter);
    let starts = outside_strings(text)
        .filter(move |&(at, letter, _)| is_of_a_word(letter) && !text[..at].ends_with(is_of_a_word));
    starts.map(move |(at, ..)| {
        let (word, rest) = text[at..].split_at(text[at..].find(|it| !is_of_a_word(it)).unwrap_or(text.len() - at));
        (word, rest.trim_start().chars().next().unwrap_or(' '))
    })
}

pub fn is_finished(text: &str) -> bool {
    outside_strings(text).last().is_none_or(|(_, letter, depth)| depth == 0 && letter != '=')
}

pub fn is_named_input(text: &str) -> bool {
    words(text).next().is_some_and(|(word, next)| next == '=' && text.starts_with(word))
}

pub fn unwrapped(call: &str) -> &str {
    ["print(", "console.log("].iter().find_map(|it| call.strip_prefix(it)?.strip_suffix(')')).unwrap_or(call)
}

/// Divided by commas and semicolons, or by the space that a pasted line's end has become.
pub fn items(text: &str) -> Vec<&str> {
    let ends_a_value = |letter: char| letter.is_alphanumeric() || "\"')]}".contains(letter);
    let begins_one = |letter: char| letter.is_alphanumeric() || "\"'[{-".contains(letter);
    let divides = |&(at, letter, depth): &(usize, char, usize)| {
        let is_a_gap = letter.is_whitespace()
            && text[..at].ends_with(ends_a_value)
            && text[at..].trim_start().starts_with(begins_one)
            && !text[at..].trim_start().starts_with("- ");
        depth == 0 && (",;".contains(letter) || is_a_gap)
    };
    let (mut items, mut start) = (Vec::new(), 0);
    for (at, letter, _) in outside_strings(text).filter(divides).chain([(text.len(), ' ', 0)]) {
        items.push(text[start..at].trim());
        start = at + letter.len_utf8();
    }
    items.retain(|item| !item.is_empty());
    items
}

/// Rewrites `true`, `false` and `null` in a value as the language spells them.
pub fn translated(value: &str, language: Language) -> String {
    let own = usize::from(language == Language::Python);
    let (mut text, mut done) = (String::new(), 0);
    for (word, _) in words(value) {
        if let Some(pair) = LITERALS.iter().find(|pair| pair.contains(&word)) {
            let at = word.as_ptr() as usize - value.as_ptr() as usize;
            text += &value[done..at];
            text += pair[own];
            done = at + word.len();
        }
    }
    text + &value[done..]
}
