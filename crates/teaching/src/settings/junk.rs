//! What mail and chat add to a link: the punctuation of the sentence around it, and tracking codes.

use notation::reader::read_one;

use super::link::is_free_text;
use super::{Entries, Value};

const TRACKERS: [&str; 9] = ["fbclid", "gclid", "dclid", "msclkid", "yclid", "igshid", "mc_cid", "mc_eid", "_hsenc"];

fn is_tracker(name: &str) -> bool {
    name.starts_with("utm_") || TRACKERS.contains(&name)
}

fn is_punctuation(c: char) -> bool {
    ".,;:!?)]>*\"'”’…".contains(c)
}

/// Takes it out of a link's entries, and returns it. A name that is merely unknown stays, to be refused.
pub fn strip(entries: &mut Entries) -> Vec<String> {
    let mut junk = Vec::new();
    for (name, value) in entries.iter_mut().filter(|entry| !is_free_text(&entry.0)) {
        let Value::Text(value) = value else { continue };
        // Some put their codes after a ? even in a hash.
        let text = if value.is_empty() || name.contains('?') { name } else { value };
        if let Some((own, added)) = text.split_once('?')
            && let Some(tracker) = added.split('=').next().filter(|name| is_tracker(name))
        {
            junk.push(tracker.to_owned());
            text.truncate(own.len());
        }
    }
    entries.retain(|(name, _)| {
        let is_junk = is_tracker(name) || name.chars().all(is_punctuation) && !name.is_empty();
        junk.extend(is_junk.then(|| name.clone()));
        !is_junk
    });
    if let Some((name, Value::Text(value))) = entries.last_mut().filter(|entry| !is_free_text(&entry.0)) {
        let is_board = name == "board";
        let text = if value.is_empty() { name } else { value };
        let end = own_length(text, is_board);
        junk.extend((end < text.len()).then(|| text.split_off(end)));
    }
    junk
}

/// A board may end in a dot or a star of its own, and any value in a bracket that it opened.
fn own_length(text: &str, is_board: bool) -> usize {
    let is_whole = |own: &str| match own.chars().next_back() {
        _ if is_board => read_one(own).is_ok(),
        Some(')') => own.matches('(').count() >= own.matches(')').count(),
        Some(']') => own.matches('[').count() >= own.matches(']').count(),
        last => !last.is_some_and(is_punctuation),
    };
    let cuts = text.char_indices().rev().take(3).take_while(|&(_, c)| is_punctuation(c)).map(|(at, _)| at);
    let mut ends = cuts.peekable();
    if ends.peek().is_none() {
        return text.len();
    }
    std::iter::once(text.len()).chain(ends).find(|&end| end > 0 && is_whole(&text[..end])).unwrap_or(text.len())
}
