//! The functions at the crate's root.

use engine::board::{Size, Square};
use engine::count::Count;
use engine::job::finish;
use teaching::problems::{Puzzle, classic, solving};
use teaching::puzzle::Setting;
use teaching::settings::{Entries, SettingError, Settings, Value, limits};

use super::{Answer, Solution};

/// Solves a puzzle, given in the words of the element's attributes.
///
/// ```
/// let dialer = [("size", "4x3"), ("walls", "3,0 3,2"), ("start", "any"), ("target", "any"), ("moves", "3")];
/// assert_eq!(knightly::solve(&dialer).unwrap().count, 104u32.into());
/// ```
///
/// # Errors
/// The first setting that is unknown, unreadable or past a limit.
pub fn solve(settings: &[(&str, &str)]) -> Result<Answer, SettingError> {
    solution(settings).map(Answer::from)
}

/// Like [`solve`], with what the questions `min`, `max` and `game`, and a recurrence, add to the count.
///
/// ```
/// let cheapest = knightly::solution(&[("problem", "grid"), ("question", "min"), ("weights", "1 3 1;1 5 1;4 2 1")])?;
/// assert_eq!(cheapest.best.and_then(|best| best.total), Some(7));
///
/// let edits = knightly::solution(&[("problem", "recurrence"), ("inputs", "a = 'cat'; b = 'cart'")])?;
/// assert_eq!(edits.recurrence.map(|it| it.value), Some(knightly::Value::whole(1)));
/// # Ok::<(), knightly::SettingError>(())
/// ```
///
/// # Errors
/// The first setting that is unknown, unreadable or past a limit.
pub fn solution(settings: &[(&str, &str)]) -> Result<Solution, SettingError> {
    let entries: Entries = settings.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let puzzle = Settings::read(&entries)?.puzzle;
    let answer = finish(async |meter| solving::answer(&puzzle, meter).await);
    if !answer.exists() {
        return Err(answer.mistake().map_or_else(SettingError::unasked, SettingError::in_recurrence));
    }
    // A `Count` is exact, and has no way to say otherwise.
    if answer.rounded.count {
        let remedy = "counting its best paths in full is limited to about a minute and a gigabyte; use a smaller board";
        return Err(SettingError::range("size", &puzzle.size().to_string(), remedy.into()));
    }
    if answer.rounded.calls {
        let remedy =
            "counting its calls in full is limited to about a minute and a gigabyte at most; use memo or table";
        return Err(SettingError::range("method", "recursion", remedy.into()));
    }
    Ok(answer.into())
}

/// The walks of a knight on a square board, in exactly `moves` moves, between two (row, column).
///
/// ```
/// assert_eq!(knightly::knightly_number(8, 3, (5, 2), (4, 4)).unwrap(), 21u32.into());
/// ```
///
/// # Errors
/// An end is off the board, or the puzzle is past a limit.
pub fn knightly_number(side: u32, moves: u32, start: (u32, u32), target: (u32, u32)) -> Result<Count, SettingError> {
    let [start, target] = [start, target].map(|(row, col)| Square::new(row, col));
    count(&classic::walks(Size::new(side, side), moves, start, target))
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
    count(&classic::paths(Size::new(rows, cols)))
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
    any_attack(&board.into())
}

pub(crate) fn any_attack(board: &Value) -> Result<bool, SettingError> {
    let mut settings = Settings { puzzle: classic::pairs(), ..Settings::default() };
    Setting::Board.key().read(&mut settings, board)?;
    Ok(count(&settings.puzzle)?.bits() > 0)
}

pub(crate) fn count(puzzle: &Puzzle) -> Result<Count, SettingError> {
    limits::check(puzzle)?;
    Ok(finish(async |meter| solving::answer(puzzle, meter).await).count)
}

#[cfg(test)]
mod tests {
    #[test]
    fn calls_that_would_be_rounded_are_refused() {
        let game = [("problem", "grid"), ("question", "game"), ("size", "1x600000"), ("strides", "0,1 0,2 0,90000")];
        let by = |method| super::solve(&[&game[..], &[("method", method)]].concat());
        assert!(by("recursion").unwrap_err().to_string().contains("limited to about a minute"));
        assert_eq!(by("memo").unwrap().calls, Some(1_800_001u32.into()));
    }
}
