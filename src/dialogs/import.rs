//! A pasted board, and what the user has said of how to read it.

use crate::board::End;
use crate::config::Settings;
use crate::notation::reader::{Found, read_all};
use crate::notation::writer::Mark;
use crate::problems::registry::{ProblemId, problems};
use crate::puzzle::Puzzle;
use crate::state::boards::first_board;

/// A text box lays out all that it holds, so more characters than this would stall the page.
pub(crate) const MAX_SHOWN_TEXT: usize = 20_000;

#[derive(Clone, Default)]
pub(crate) struct Import {
    pub text: String,
    /// `None` while there is no text.
    pub readings: Option<Result<Vec<Found>, String>>,
    pub inverted: bool,
    /// Whether a long text is being read elsewhere.
    pub awaited: bool,
    /// Each is `None` until the user chooses.
    pub sign: Option<String>,
    pub problem: Option<ProblemId>,
}

impl Import {
    pub fn of(text: Result<String, String>) -> Self {
        let readings = match &text {
            Ok(text) if text.trim().is_empty() => None,
            Ok(text) => Some(read_all(text).map_err(|error| error.0)),
            Err(error) => Some(Err(error.clone())),
        };
        let text = text.ok().filter(|text| text.len() <= MAX_SHOWN_TEXT).unwrap_or_default();
        Self { text, readings, ..Self::default() }
    }

    pub fn found(&self) -> &[Found] {
        self.readings.as_ref().and_then(|readings| readings.as_deref().ok()).unwrap_or_default()
    }

    /// The problem on show, unless it has no place for the board's ends.
    pub fn problem(&self, settings: &Settings) -> ProblemId {
        let has_ends = self.found().iter().any(Found::has_ends);
        let mut suited = [settings.puzzle.problem()].into_iter().chain(problems());
        self.problem.or_else(|| suited.find(|it| !has_ends || it.facts().mark == Mark::Wall)).unwrap_or_default()
    }

    /// A reading as the user has adjusted it, and the puzzle that it makes.
    pub fn outcome(&self, number: usize, settings: &Settings) -> Option<(Found, Puzzle)> {
        let (found, problem) = (self.found().get(number)?.clone(), self.problem(settings));
        let mut found = match &self.sign {
            Some(sign) => found.marked_by(sign),
            None if problem.facts().mark == Mark::Wall => found.with_a_lone_piece_as_start(),
            None => found,
        };
        if self.inverted {
            found.reading.marks = found.reading.marks.inverted();
            found.start.into_iter().chain(found.target).for_each(|end| found.reading.marks.remove(end));
        }
        let before = if problem == settings.puzzle.problem() { settings.clone() } else { first_board(problem) };
        let puzzle = imported(&before.puzzle, &found);
        Some((found, puzzle))
    }
}

/// The puzzle with a board that was read. An end that the board lacks is a corner where a judge means that, and
/// where the old ends do not fit.
pub(crate) fn imported(puzzle: &Puzzle, found: &Found) -> Puzzle {
    let (mut puzzle, marks) = (puzzle.clone(), &found.reading.marks);
    let off_board = |end: End| end.square().is_some_and(|square| !marks.size().contains(square));
    let new_ends = puzzle.facts().problem.corner_to_corner || off_board(puzzle.start) || off_board(puzzle.target);
    puzzle.set_board(marks.clone());
    if new_ends {
        let corners = Puzzle::open(puzzle.question, puzzle.size());
        (puzzle.start, puzzle.target) = (corners.start, corners.target);
    }
    puzzle.put_ends([found.start, found.target]);
    puzzle
}
