//! The released `Puzzle` and `Settings`, and how they convert.

use serde::{Deserialize, Serialize};

use crate::board::{Piece, Size, SquareSet};
use crate::compat::board::End;
use crate::compat::board::Labels;
use crate::config::{self, Activity, Controls, Theme};
use crate::count::Count;
use crate::problems::facts::Ends;
use crate::problems::grid_paths::paths::Paths;
use crate::problems::knight_attacks::{pairs::Pairs, removals::Removals};
use crate::problems::knight_walks::{shortest::Shortest, survival::Survival, walks::Walks};
use crate::problems::registry::ProblemId;
use crate::puzzle::{self, Base, Level, Method, Overlay, QuestionId, Step};

#[deprecated(note = "use `knightly::solve`, which takes settings by name")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProblemKind {
    #[default]
    Knight,
    Grid,
    Attacks,
}

#[deprecated(note = "use `knightly::solve`, which takes settings by name")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// The problem's own count: walks, paths or attacking pairs.
    #[default]
    Count,
    Shortest,
    Survival,
    Removals,
}

/// All that decides the answer and the steps that lead to it.
#[deprecated(note = "use `knightly::solve`, which takes settings by name")]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub problem: ProblemKind,
    /// The knights where attacks are sought, and otherwise the walls. They carry the board's size.
    pub marks: SquareSet,
    pub start: End,
    pub target: End,
    pub moves: u32,
    pub piece: Piece,
    pub diagonal: bool,
    pub question: Question,
    pub modulus: Option<Count>,
    pub method: Method,
    pub base: Base,
    pub mirror: bool,
}

fn question_of(problem: ProblemKind, question: Question) -> QuestionId {
    QuestionId::of(match (problem, question) {
        (ProblemKind::Knight, Question::Shortest) => &Shortest,
        (ProblemKind::Knight, Question::Survival) => &Survival,
        (ProblemKind::Knight, _) => &Walks,
        (ProblemKind::Grid, _) => &Paths,
        (ProblemKind::Attacks, Question::Removals) => &Removals,
        (ProblemKind::Attacks, _) => &Pairs,
    })
}

impl From<ProblemKind> for ProblemId {
    fn from(problem: ProblemKind) -> Self {
        question_of(problem, Question::Count).problem()
    }
}

impl From<&Puzzle> for puzzle::Puzzle {
    fn from(puzzle: &Puzzle) -> Self {
        let Puzzle { problem, marks, start, target, moves, piece, diagonal, question, modulus, method, base, mirror } =
            puzzle.clone();
        let question = question_of(problem, question);
        let (start, target, usual) = (start.into(), target.into(), Self::open(question, marks.size()));
        Self { question, marks, start, target, moves, piece, diagonal, modulus, method, base, mirror, ..usual }
    }
}

impl From<&puzzle::Puzzle> for Puzzle {
    fn from(puzzle: &puzzle::Puzzle) -> Self {
        let mut problems = [ProblemKind::Knight, ProblemKind::Grid, ProblemKind::Attacks].into_iter();
        let problem = problems.find(|&problem| puzzle.problem() == problem.into()).unwrap_or_default();
        let mut questions = [Question::Count, Question::Shortest, Question::Survival, Question::Removals].into_iter();
        let question =
            questions.find(|&question| question_of(problem, question) == puzzle.question).unwrap_or_default();
        let puzzle::Puzzle { marks, start, target, moves, piece, diagonal, modulus, method, base, mirror, .. } =
            puzzle.clone();
        let (start, target) = (start.into(), target.into());
        Self { problem, marks, start, target, moves, piece, diagonal, question, modulus, method, base, mirror }
    }
}

impl Default for Puzzle {
    fn default() -> Self {
        (&puzzle::Puzzle::default()).into()
    }
}

impl Puzzle {
    /// An empty board, to be crossed from corner to corner.
    pub fn open(problem: ProblemKind, size: Size) -> Self {
        (&puzzle::Puzzle::open(question_of(problem, Question::Count), size)).into()
    }

    pub fn size(&self) -> Size {
        self.marks.size()
    }

    /// Whether there are paths to count, from a start to a target, past walls.
    pub fn has_paths(&self) -> bool {
        question_of(self.problem, self.question).facts().ends != Ends::None
    }

    /// Where the paths finish: a walk survives wherever it ends.
    pub fn finish(&self) -> End {
        puzzle::Puzzle::from(self).finish().into()
    }

    /// Whether memo and recursion are on offer.
    pub fn has_methods(&self) -> bool {
        question_of(self.problem, self.question).facts().has_methods()
    }

    /// The method in force.
    pub fn run_by(&self) -> Method {
        puzzle::Puzzle::from(self).run_by()
    }

    /// Puts in another board. A target in the far corner stays in the corner, and an end that
    /// would fall off moves to the nearest square.
    pub fn set_board(&mut self, marks: SquareSet) {
        let mut puzzle = puzzle::Puzzle::from(&*self);
        puzzle.set_board(marks);
        (self.marks, self.start, self.target) = (puzzle.marks, puzzle.start.into(), puzzle.target.into());
    }
}

#[deprecated(note = "use the `mode` setting, by name")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Explore,
    Practice,
}

/// A puzzle, and how it is shown.
#[deprecated(note = "use `knightly::solve`, which takes settings by name")]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub puzzle: Puzzle,
    pub step: Step,
    /// The number, from 1, of the path on show.
    pub path: Option<Count>,
    pub overlay: Overlay,
    /// Whether the methods' costs are compared.
    pub costs: bool,
    pub mode: Mode,
    pub seed: Option<u64>,
    pub level: Level,
    pub controls: Controls,
    pub labels: Labels,
    pub theme: Theme,
}

impl From<&Settings> for config::Settings {
    fn from(settings: &Settings) -> Self {
        let Settings { step, overlay, costs, seed, level, controls, labels, theme, .. } = *settings;
        let activity = if settings.mode == Mode::Practice { Activity::Practice } else { Activity::Explore };
        let (puzzle, path, labels) = ((&settings.puzzle).into(), settings.path.clone(), labels.into());
        Self { puzzle, step, path, overlay, costs, activity, seed, level, controls, labels, theme, ..Self::default() }
    }
}

impl From<&config::Settings> for Settings {
    fn from(settings: &config::Settings) -> Self {
        let config::Settings { step, overlay, costs, seed, level, controls, labels, theme, .. } = *settings;
        let mode = if settings.activity == Activity::Practice { Mode::Practice } else { Mode::Explore };
        let (puzzle, path, labels) = ((&settings.puzzle).into(), settings.path.clone(), labels.into());
        Self { puzzle, step, path, overlay, costs, mode, seed, level, controls, labels, theme }
    }
}
