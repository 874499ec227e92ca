//! Text for a message or a label.

/// The first `most` characters of a text, and "…" if it has more.
///
/// ```
/// use knightly_engine::text::abridged;
///
/// assert_eq!([abridged("naïve", 3), abridged("naïve", 5)], ["naï…", "naïve"]);
/// ```
pub fn abridged(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// "a", "a or b", "a, b or c".
pub fn listed(words: &[String], joint: &str) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => format!("{} {joint} {last}", others.join(", ")),
        _ => words.concat(),
    }
}

/// The noun as it follows this number: "1 move", but "0 moves".
pub fn plural(noun: &str, is_one: bool) -> String {
    format!("{noun}{}", if is_one { "" } else { "s" })
}
