//! A traveller's steps, as numbers and in words.

use engine::board::Leap;
use engine::count::counted;
use engine::text::listed;

use super::fields::{is_matrix, signed};

pub const MAX_STRIDES: usize = 32;
pub const MAX_STRIDE: i64 = 4_000_000;

/// The directions and their names, in the order in which they are said.
const WAYS: [(Leap, &str); 8] = [
    (Leap::new(-1, 0), "up"),
    (Leap::new(0, 1), "right"),
    (Leap::new(1, 0), "down"),
    (Leap::new(0, -1), "left"),
    (Leap::new(-1, 1), "up-right"),
    (Leap::new(1, -1), "down-left"),
    (Leap::new(1, 1), "down-right"),
    (Leap::new(-1, -1), "up-left"),
];

/// `1,0 0,1`, or pairs in brackets. A repeat counts once.
pub fn read(text: &str) -> Option<Vec<Leap>> {
    let mut numbers = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || "[](){},;".contains(c)).filter(|word| !word.is_empty()) {
        numbers.push(signed(word).filter(|number| number.abs() <= MAX_STRIDE)? as i32);
    }
    // Each pair has its comma, or `1 2` would be one step where two were meant.
    let (pairs, []) = numbers.as_chunks() else { return None };
    let is_paired = text.matches(',').count() >= pairs.len() && !is_matrix(text);
    let mut strides = Vec::new();
    for &[down, right] in pairs.iter().take(100 * MAX_STRIDES) {
        strides.extend(Some(Leap::new(down, right)).filter(|stride| !strides.contains(stride)));
    }
    (is_paired && (1..=MAX_STRIDES).contains(&strides.len())).then_some(strides)
}

pub fn write(strides: &[Leap]) -> String {
    strides.iter().map(|stride| format!("{},{}", stride.down, stride.right)).collect::<Vec<_>>().join(" ")
}

/// What follows "moving": "right or down", "1 to 6 right", "by 4 strides".
pub fn in_words(strides: &[Leap]) -> String {
    let named: Vec<String> = WAYS.iter().filter(|way| strides.contains(&way.0)).map(|way| way.1.into()).collect();
    if named.len() == strides.len() && named.len() <= 3 {
        return listed(&named, "or");
    }
    let length = |stride: &Leap| stride.down.abs().max(stride.right.abs());
    let is_along = |way: Leap| strides.iter().all(|it| *it == Leap::new(way.down * length(it), way.right * length(it)));
    let lengths = || strides.iter().map(length);
    let (shortest, longest) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
    match WAYS.iter().find(|way| is_along(way.0)) {
        Some((_, way)) if strides.len() > 2 && (longest - shortest) as usize + 1 == strides.len() => {
            format!("{shortest} to {longest} {way}")
        }
        Some((_, way)) if strides.len() <= 4 => {
            let rising = std::iter::successors(Some(shortest), |&last| lengths().filter(|&other| other > last).min());
            format!("{} {way}", listed(&rising.map(|length| length.to_string()).collect::<Vec<_>>(), "or"))
        }
        _ => format!("by {}", counted(strides.len() as u64, "stride")),
    }
}
