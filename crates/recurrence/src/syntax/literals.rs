//! Numbers and strings as they are written. Each reader is given the rest of the text, and says how much it took.

use crate::value::{Value, whole_from_digits};

/// The value, or a sentence on what is wrong.
type Read = (Result<Value, String>, usize);

pub fn number(rest: &str) -> Read {
    let base = match rest.as_bytes() {
        [b'0', b'x' | b'X', ..] => 16,
        [b'0', b'o' | b'O', ..] => 8,
        [b'0', b'b' | b'B', ..] => 2,
        _ => 10,
    };
    let mut last = 0;
    let goes_on = |&byte: &u8| {
        let follows_e = matches!(std::mem::replace(&mut last, byte), b'e' | b'E') && base == 10;
        byte.is_ascii_alphanumeric() || b"_.".contains(&byte) || follows_e && b"+-".contains(&byte)
    };
    let written = &rest[..rest.bytes().take_while(goes_on).count()];
    let has_loose_underscore = || {
        let is_digit = |at: usize| written.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        written.match_indices('_').any(|(at, _)| !is_digit(at - 1) || !is_digit(at + 1))
    };
    let value = match base {
        10 if written.contains(['.', 'e', 'E']) && !has_loose_underscore() => {
            written.replace('_', "").parse().map(Value::Float).map_err(|_| "is not a number.".into())
        }
        10 if written.starts_with('0') && written.contains(|digit| matches!(digit, '1'..='9')) => {
            Err("begins with a 0, which Python does not allow.".into())
        }
        10 => whole_from_digits(written, 10),
        _ => whole_from_digits(written[2..].strip_prefix('_').unwrap_or(&written[2..]), base),
    };
    let has_letters = base == 10 && written.contains(|letter: char| letter.is_ascii_alphabetic());
    let advice = if has_letters { " To multiply, write *, as in 2 * n." } else { "" };
    (value.map_err(|clause| format!("This {clause}{advice}")), written.len())
}

/// Reads a string literal, from its opening quote.
pub fn string(rest: &str, is_raw: bool) -> Read {
    let quote = &rest[..if rest.starts_with("'''") || rest.starts_with("\"\"\"") { 3 } else { 1 }];
    let (mut letters, mut left) = (Vec::new(), rest[quote.len()..].chars());
    while !left.as_str().starts_with(quote) {
        let taken = rest.len() - left.as_str().len();
        match left.next() {
            Some('\\') if is_raw => letters.extend(['\\'].into_iter().chain(left.next())),
            Some('\\') if escape(&mut left, &mut letters).is_none() => {
                return (Err("A recurrence cannot read this \\ escape. Type the letter itself.".into()), taken + 1);
            }
            Some('\\') => {}
            Some(letter) if letter != '\n' || quote.len() == 3 => letters.push(letter),
            _ => return (Err(format!("This text is never closed. End it with {quote}.")), taken),
        }
    }
    (Value::text(letters).map_err(|clause| format!("This {clause}")), rest.len() - left.as_str().len() + quote.len())
}

/// What follows a backslash.
fn escape(left: &mut std::str::Chars<'_>, letters: &mut Vec<char>) -> Option<()> {
    let rest = left.as_str();
    let (digits, base) = match left.next()? {
        '\n' => return Some(()),
        'N' => return None,
        'x' => (1..3, 16),
        'u' => (1..5, 16),
        'U' => (1..9, 16),
        '0'..='7' => (0..rest.bytes().take(3).take_while(|digit| matches!(digit, b'0'..=b'7')).count(), 8),
        other => {
            match "\\'\"abfnrtv".find(other) {
                Some(at) => letters.push(b"\\'\"\x07\x08\x0c\n\r\t\x0b"[at].into()),
                None => letters.extend(['\\', other]),
            }
            return Some(());
        }
    };
    let code = rest.get(digits.clone()).filter(|code| !code.starts_with('+'))?;
    letters.push(char::from_u32(u32::from_str_radix(code, base).ok()?)?);
    *left = rest[digits.end..].chars();
    Some(())
}
