//! A pasted board, and what the user has said of how to read it.

use engine::board::{Edge, End, Leap, Square, SquareSet};
use notation::reader::{Found, read_all};
use notation::writer::Mark;
use teaching::problems::registry::{ProblemId, problems};
use teaching::problems::{Puzzle, QuestionId};
use teaching::puzzle::{Route, Setting, Strides};
use teaching::settings::Settings;

use crate::state::boards::first_board;

/// A text box lays out all that it holds, so more characters than this would stall the page.
pub(crate) const MAX_SHOWN_TEXT: usize = 20_000;

const TRIANGLE_STRIDES: [Leap; 2] = [Leap::new(1, 0), Leap::new(1, 1)];
const TRIANGLE_ROUTE: Route = Route { start: End::Edge(Edge::Top), target: End::Edge(Edge::Bottom) };

#[derive(Clone, Default)]
pub(crate) struct Import {
    pub text: String,
    /// `None` while there is no text.
    pub readings: Option<Result<Vec<Found>, String>>,
    pub inverted: bool,
    /// Whether the worker is reading a long text.
    pub awaited: bool,
    /// Each is `None` until the user chooses.
    pub sign: Option<String>,
    pub problem: Option<ProblemId>,
}

impl Import {
    pub fn of(text: Result<String, String>) -> Self {
        let readings = Some(text.as_ref().map_err(String::clone).and_then(|text| read_all(text).map_err(|it| it.0)));
        let text = text.ok().filter(|text| text.len() <= MAX_SHOWN_TEXT).unwrap_or_default();
        Self { text, readings, ..Self::default() }
    }

    /// A box that the user has emptied is no fault, as an empty file is.
    pub fn allow_blank(&mut self, typed: &str) {
        self.readings.take_if(|readings| readings.is_err() && typed.trim().is_empty());
    }

    /// Readings as a matrix of weights are left out if the text also reads as a board and the question has no weights.
    fn found(&self, settings: &Settings) -> Vec<&Found> {
        let all = self.readings.as_ref().and_then(|readings| readings.as_deref().ok()).unwrap_or_default();
        let (boards, numbers): (Vec<&Found>, Vec<&Found>) = all.iter().partition(|found| found.weights.is_none());
        let is_board = boards.iter().any(|board| board.doubt.is_none()) || self.sign.is_some();
        let is_for_walls = self.problem.is_some_and(|problem| weighing(problem).is_none());
        match (is_board, settings.puzzle.facts().weighs()) {
            _ if numbers.is_empty() || is_for_walls && !boards.is_empty() => boards,
            (true, true) => [numbers, boards].concat(),
            (true, false) => boards,
            (false, _) => numbers,
        }
    }

    /// The problem on show, unless it has no place for what the board has.
    fn problem(&self, found: &Found, settings: &Settings) -> ProblemId {
        let suits = |it: &ProblemId| it.has_board() && (found.weights.is_none() || weighing(*it).is_some());
        let has_room = |it: &ProblemId| {
            !found.has_ends() || it.facts().mark == Mark::Wall || has_walls_among_pieces(&settings.puzzle, found)
        };
        let mut usual = [settings.puzzle.problem()].into_iter().chain(problems()).filter(suits);
        self.problem.filter(suits).or_else(|| usual.find(has_room)).unwrap_or_default()
    }

    /// A reading as the user has adjusted it, and the puzzle that it makes.
    pub fn outcome(&self, number: usize, settings: &Settings) -> Option<(Found, Puzzle)> {
        let found = (*self.found(settings).get(number)?).clone();
        let problem = self.problem(&found, settings);
        let mut found = match &self.sign {
            Some(sign) => found.marked_by(sign),
            None if problem.facts().mark == Mark::Wall => found.with_a_lone_piece_as_start(),
            None => found,
        };
        if self.inverted && found.weights.is_none() {
            found.reading.marks = found.reading.marks.inverted();
            found.start.into_iter().chain(found.target).for_each(|end| found.reading.marks.remove(end));
        }
        let before = if problem == settings.puzzle.problem() { settings.clone() } else { first_board(problem) };
        let puzzle = imported(&before.puzzle, &found);
        Some((found, puzzle))
    }
}

/// A problem's first question in which the squares' numbers count.
fn weighing(problem: ProblemId) -> Option<QuestionId> {
    problem.questions().find(|question| question.facts().weighs())
}

/// The puzzle with a board that was read. An end that the board lacks is a corner where a judge means that, and
/// where the old ends do not fit.
pub(crate) fn imported(puzzle: &Puzzle, found: &Found) -> Puzzle {
    let (mut puzzle, marks) = (puzzle.clone(), &found.reading.marks);
    let has_strides = |puzzle: &Puzzle, wanted: &[Leap]| puzzle.inputs.strides().is_some_and(|it| it.listed == wanted);
    // These strides came with an imported triangle, so they do not carry over to another board.
    let was_triangle = has_strides(&puzzle, &TRIANGLE_STRIDES)
        && puzzle.inputs.route().is_some_and(|route| route.target == TRIANGLE_ROUTE.target);
    if let Some(strides) = puzzle.inputs.strides_mut().filter(|_| was_triangle) {
        strides.listed = Strides::USUAL.into();
    }
    let ends: Vec<Option<Square>> =
        puzzle.inputs.route().iter().flat_map(|it| [it.start.square(), it.target.square()]).collect();
    // Edges, and ends that were chosen for other strides, stay.
    let is_usual = has_strides(&puzzle, &Strides::USUAL) && (was_triangle || !ends.contains(&None));
    let off_board = ends.iter().flatten().any(|&square| !marks.size().contains(square));
    puzzle.board.walls = SquareSet::new(puzzle.size());
    puzzle.set_marked(marks.clone());
    if puzzle.facts().problem.corner_to_corner && is_usual || off_board {
        puzzle.reroute(|_| Route::across(marks.size()));
    }
    if found.weights.is_some() {
        puzzle.board.weights.clone_from(&found.weights);
        puzzle
            .set_question(weighing(puzzle.problem()).filter(|_| !puzzle.facts().weighs()).unwrap_or(puzzle.question()));
    }
    if found.is_triangle {
        puzzle.set_strides(TRIANGLE_STRIDES.into());
        puzzle.reroute(|_| TRIANGLE_ROUTE);
    }
    if has_walls_among_pieces(&puzzle, found) {
        puzzle.board.walls = std::mem::replace(&mut puzzle.board.pieces, SquareSet::of(marks.size(), found.start));
    }
    puzzle.reroute(|route| route.with([found.start, found.target]));
    puzzle
}

/// Where a board may have both, bricks are walls and a lone letter is a piece.
pub(super) fn has_walls_among_pieces(puzzle: &Puzzle, found: &Found) -> bool {
    let takes_both = puzzle.facts().takes(Setting::Walls) && puzzle.facts().takes(Setting::Knights);
    takes_both && found.target.is_none() && found.reading.marked_by.contains(['#', '■', '█', '⬛'])
}
