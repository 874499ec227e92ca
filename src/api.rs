//! The short way in, for programs.

use crate::count::Count;
use crate::job::finish;
use crate::lesson::Answer;
use crate::settings::{Entries, Puzzle, SettingError, Settings, Value};
use crate::{practice, problems};

/// Reads and checks settings, and lays out the exercise if they have a seed.
///
/// # Errors
/// The first setting that is unknown, unreadable or past a limit.
pub fn read_settings(entries: &[(String, Value)]) -> Result<Settings, SettingError> {
    let mut settings = Settings::parse(entries)?;
    if let Some(seed) = settings.seed {
        let given = settings.puzzle;
        let exercise = practice::exercise(given.problem, settings.level, seed);
        settings.puzzle =
            Puzzle { modulus: given.modulus, method: given.method, base: given.base, mirror: given.mirror, ..exercise };
    }
    Ok(settings)
}

/// Solves a puzzle, given in the words of the element's attributes.
///
/// ```
/// let dialer = [("size", "4x3"), ("walls", "3,0 3,2"), ("start", "any"), ("target", "any"), ("moves", "3")];
/// assert_eq!(knightly::solve(&dialer).unwrap().count, 104u32.into());
/// ```
///
/// # Errors
/// As [`read_settings`].
pub fn solve(settings: &[(&str, &str)]) -> Result<Answer, SettingError> {
    let entries: Entries = settings.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let puzzle = read_settings(&entries)?.puzzle;
    Ok(finish(async |meter| problems::answer(&puzzle, meter).await))
}

/// The walks of a knight on a square board, in exactly `moves` moves, between two (row, column).
///
/// # Errors
/// An end is off the board, or the puzzle is past a limit.
pub fn knightly_number(side: u32, moves: u32, start: (u32, u32), target: (u32, u32)) -> Result<Count, SettingError> {
    let [start, target] = [start, target].map(|(row, col)| format!("{row},{col}"));
    let (side, moves) = (side.to_string(), moves.to_string());
    Ok(solve(&[("size", &side), ("moves", &moves), ("start", &start), ("target", &target)])?.count)
}

/// The paths across an open grid by steps right and down.
///
/// ```
/// assert_eq!(knightly::grid_traveler(18, 18).unwrap(), 2_333_606_220u32.into());
/// ```
///
/// # Errors
/// A side is past the limit.
pub fn grid_traveler(rows: u32, cols: u32) -> Result<Count, SettingError> {
    Ok(solve(&[("problem", "grid"), ("size", &format!("{rows}x{cols}"))])?.count)
}

/// Whether any two knights attack each other, on a board in any form that the reader takes.
///
/// ```
/// assert!(knightly::knights_attack("N..\n..N").unwrap());
/// ```
///
/// # Errors
/// The board cannot be read, or is past the limit.
pub fn knights_attack(board: &str) -> Result<bool, SettingError> {
    Ok(solve(&[("problem", "attacks"), ("board", board)])?.count.bits() > 0)
}
