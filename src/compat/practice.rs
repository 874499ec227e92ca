//! A run of questions, as it was released.

use serde::{Deserialize, Serialize};

use super::board::Names;
use super::frame::Frame;
use super::puzzle::{ProblemKind, Puzzle};
use crate::board::Square;
use crate::practice::quiz::{self, Asked, Entry};
use crate::practice::{diagnosis, session};
use crate::problems;
use crate::problems::registry::ProblemId;
use crate::puzzle::Level;

/// The first random board that fits the level.
#[deprecated(note = "use `knightly::solve`, with `seed` and `level`")]
pub fn exercise(problem: ProblemKind, level: Level, seed: u64) -> Puzzle {
    (&problems::exercise::exercise(ProblemId::from(problem).usual_question(), level, seed)).into()
}

/// How a question is answered.
#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Squares,
    Number,
    HitOrCompute,
    Pairs,
}

alike!(Input, quiz::Input, [Squares, Number, HitOrCompute, Pairs] else Number);

#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Diagnosis {
    MissedSquare,
    NotAMove,
    WallCounted,
    WrongLayer,
    MaxNotSum,
    ProductNotSum,
    WrongBase,
    Arithmetic,
    MissedHit,
    FalseHit,
    MissedPair,
}

alike!(
    Diagnosis,
    diagnosis::Diagnosis,
    [MissedSquare, NotAMove, WallCounted, WrongLayer, MaxNotSum, ProductNotSum, WrongBase, Arithmetic, MissedHit, FalseHit, MissedPair]
    else Arithmetic
);

impl Diagnosis {
    /// Its name in `knightly-answer`, and its words in a summary.
    pub fn words(self) -> (&'static str, &'static str) {
        diagnosis::Diagnosis::from(self).words()
    }
}

#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    pub correct: bool,
    /// Whether the question is done with: a right pair may leave others to find.
    pub finished: bool,
    pub diagnosis: Option<Diagnosis>,
    pub message: String,
    pub mistaken: Vec<Square>,
    pub missed: Vec<Square>,
}

impl From<diagnosis::Verdict> for Verdict {
    fn from(
        diagnosis::Verdict { correct, finished, diagnosis, message, mistaken, missed }: diagnosis::Verdict,
    ) -> Self {
        Self { correct, finished, diagnosis: diagnosis.map(Into::into), message, mistaken, missed }
    }
}

impl From<Verdict> for diagnosis::Verdict {
    fn from(Verdict { correct, finished, diagnosis, message, mistaken, missed }: Verdict) -> Self {
        Self { correct, finished, diagnosis: diagnosis.map(Into::into), message, mistaken, missed }
    }
}

/// One try at a question, as `knightly-answer` reports it.
#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub input: Input,
    pub question: String,
    pub answer: String,
    pub correct: bool,
    pub diagnosis: Option<Diagnosis>,
}

impl From<session::Attempt> for Attempt {
    fn from(session::Attempt { input, question, answer, correct, diagnosis }: session::Attempt) -> Self {
        Self { input: input.into(), question, answer, correct, diagnosis: diagnosis.map(Into::into) }
    }
}

/// Programs may write its fields, so they are laid over the run whenever it is used.
#[deprecated(note = "use the element's `mode=practice`")]
#[derive(Clone)]
pub struct Session {
    pub at: usize,
    pub entry: Entry,
    /// The latest, until the entry changes.
    pub verdict: Option<Verdict>,
    pub hints_taken: usize,
    run: session::Session,
}

impl From<session::Session> for Session {
    fn from(run: session::Session) -> Self {
        let (entry, verdict) = (run.entry.clone(), run.verdict.clone().map(Into::into));
        Self { at: run.at, entry, verdict, hints_taken: run.hints_taken, run }
    }
}

impl Session {
    /// # Errors
    /// The board is too large to work by hand, or has nothing to ask.
    pub fn new(puzzle: &Puzzle) -> Result<Self, String> {
        problems::exercise::session(&puzzle.into(), Asked::ByPlace).map(Into::into)
    }

    pub(super) fn current(&self) -> session::Session {
        let mut run = self.run.clone();
        (run.at, run.entry, run.hints_taken) = (self.at, self.entry.clone(), self.hints_taken);
        run.verdict = self.verdict.clone().map(Into::into);
        run
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut session::Session) -> T) -> T {
        let mut run = self.current();
        let outcome = change(&mut run);
        *self = run.into();
        outcome
    }

    pub fn questions(&self) -> usize {
        self.run.questions()
    }

    /// `None` once the run is over.
    pub fn input(&self) -> Option<Input> {
        self.current().input().map(Into::into)
    }

    pub fn is_solved(&self) -> bool {
        self.current().is_solved()
    }

    /// The question, or at the end the summary.
    pub fn prompt(&self, names: Names) -> String {
        self.current().prompt(names.into())
    }

    pub fn hints(&self, names: Names) -> Vec<String> {
        self.current().hints(names.into())
    }

    /// Picks a square or puts it back. The second knight of a pair is an attempt.
    pub fn pick(&mut self, square: Square, names: Names) -> Option<Attempt> {
        self.change(|run| run.pick(square, names.into())).map(Into::into)
    }

    /// Judges the entry, unless it cannot be read.
    pub fn check(&mut self, names: Names) -> Option<Attempt> {
        self.change(|run| run.check(names.into())).map(Into::into)
    }

    /// The next hint, and after the last, the answer.
    pub fn help(&mut self, names: Names) {
        self.change(|run| run.help(names.into()));
    }

    pub fn advance(&mut self) {
        self.change(session::Session::advance);
    }

    pub fn frame(&self) -> Frame {
        self.current().frame().into()
    }
}
