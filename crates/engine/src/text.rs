//! Text for a message or a label.

/// Its first so many letters, and "…" if it has more.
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
