//! When something was made, in words.

const MINUTE: u64 = 60_000;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// Both are in milliseconds since 1970. Work in the first format has only an order, and so a time in that first day.
pub fn ago(then: u64, now: u64) -> String {
    match now.saturating_sub(then) {
        _ if then < DAY => "Earlier".into(),
        age if age < 2 * MINUTE => "Just now".into(),
        age if age < 2 * HOUR => format!("{} minutes ago", age / MINUTE),
        age if age < 2 * DAY => format!("{} hours ago", age / HOUR),
        age => format!("{} days ago", age / DAY),
    }
}
