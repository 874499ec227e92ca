//! Words that several questions use.

use engine::board::End;
use engine::count::{Count, Figure, MAX_SAFE_INTEGER};
use engine::paths::Trip;

/// How the Export dialog heads a table.
pub(super) const WHOLE_TABLE: &str = "The table, with every digit";

/// Where a learner's own code would go wrong.
pub(super) fn overflow(count: &Count) -> Option<&'static str> {
    match u64::try_from(count).unwrap_or(u64::MAX) {
        count if count > i64::MAX as u64 => {
            Some("Too large for a signed 64-bit integer: your own code needs big integers here.")
        }
        count if count > MAX_SAFE_INTEGER => {
            Some("Past 2⁵³: a double, such as a JavaScript number, may round this count.")
        }
        count if count > i32::MAX as u64 => Some("Too large for a signed 32-bit integer: an int would overflow here."),
        _ => None,
    }
}

/// What a remainder is the remainder of.
pub fn whole_count(count: &Count) -> String {
    match Figure::of(count) {
        Figure::Exact(count) => format!("Before the remainder is taken, the count is «{count}»."),
        about => format!("Before the remainder is taken, the count is about «{about}»."),
    }
}

/// The zero that any paths have when an end is on a wall.
pub(super) fn walled_end(paths: &Trip) -> Option<String> {
    let is_walled = |end: End| end.square().is_some_and(|square| paths.walls.contains(square));
    if is_walled(paths.start) {
        Some("The start is on a wall.".into())
    } else {
        is_walled(paths.target).then(|| "The target is on a wall.".into())
    }
}

/// The noun to follow a count.
pub(super) fn plural(count: &Count, noun: &str) -> String {
    engine::text::plural(noun, count.bits() == 1)
}
