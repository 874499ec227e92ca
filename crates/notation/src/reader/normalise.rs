//! One spelling for line ends, spaces and quotes.

use super::cells::has_word;
use super::text::split_where;

/// Undoes what editors and web pages do to line ends, spaces and quotes. Lines keep their numbers.
pub fn normalise(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    loop {
        let (ordinary, special) = split_where(rest, |c| matches!(c, '\r' | '`' | '\u{c}' | '\u{1a}') || !c.is_ascii());
        plain.push_str(ordinary);
        let mut chars = special.chars();
        let Some(first) = chars.next() else { return plain };
        rest = chars.as_str();
        match first {
            '\r' if rest.starts_with('\n') => {}
            '\r' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
            '`' => {
                if let Some(fenced) = rest.strip_prefix("``") {
                    let (language, after) = split_where(fenced, |c| !c.is_ascii_alphabetic() && c != '+');
                    let is_fence = after.starts_with(['\r', '\n']) && has_word(language);
                    rest = if is_fence { after } else { fenced };
                }
            }
            '‘' | '’' | '‚' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            '…' => plain.push_str("..."),
            '│' | '┃' | '║' => plain.push('|'),
            '\u{2500}'..='\u{256c}' => plain.push('+'),
            '\u{ff01}'..='\u{ff5e}' => plain.push(char::from((first as u32 - 0xfee0) as u8)),
            _ => plain.push(first),
        }
    }
}
